"""A game's matches, played under changed rules by bots that start from the game's own."""

from collections.abc import Sequence
from dataclasses import replace

from tilekit.balance.running.match import Match, check_playable
from tilekit.files.load import load_ruleset
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset


def variant_of(rules: Ruleset, settings: Sequence[str]) -> Ruleset:
    return load_ruleset(rules.origin.game, [*rules.origin.settings, *settings])


def matches_under(rules: Ruleset, matches: Sequence[Match], adapting: float) -> tuple[Match, ...]:
    """`adapting` is a share of the bots' learning. It raises if the rules can't be played so."""
    for match in matches:
        check_playable(rules, match.players, match.engine)
    base = matches[0].rules
    taught = (m.taught(lambda old: replace(old, base=base, adapting=adapting)) for m in matches)
    return tuple(replace(match, rules=rules) for match in taught)


def alters_play(rules: Ruleset, variant: Ruleset) -> bool:
    """Bots play for points, so they have nothing to learn from who wins with those points."""
    return fingerprint(_without_winning(rules)) != fingerprint(_without_winning(variant))


def _without_winning(rules: Ruleset) -> Ruleset:
    rules = replace(rules, winner_ties=(), team_target=rules.team_target and rules.end_score)
    if rules.end_score:
        return rules
    varying = {key: formula for key, formula in rules.varying.items() if key[0] != "start_points"}
    return replace(rules, start_points=(), varying=varying)
