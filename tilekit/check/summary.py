"""A check's result in a few lines."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap

from tilekit.check.assumptions import tiles_vary
from tilekit.check.playing.playthrough import Playthrough
from tilekit.check.report import CheckReport
from tilekit.check.tiles import loose_count, loose_tiles
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, listed, some_of

HEAD_WIDTH = 11
MOST_TILES_NAMED = 24
GLUE = "\N{NO-BREAK SPACE}"
"""Keeps a tile on one line with its share."""


def verdict(report: CheckReport) -> str:
    severities = Counter(finding.severity for finding in report.findings)
    faults = [counted(severities[kind], kind) for kind in ("error", "warning") if severities[kind]]
    return f"{report.asked}: {listed(faults) or 'all is well'}"


def details(report: CheckReport, width: int) -> Iterator[str]:
    for head, text in _headed(report):
        first = f"  {head:<{HEAD_WIDTH}}"
        lines = wrap(text, width, initial_indent=first, subsequent_indent=" " * len(first))
        yield from (line.replace(GLUE, " ") for line in lines)


def _headed(report: CheckReport) -> Iterator[tuple[str, str]]:
    if not (played := report.played):
        return
    rules = played.rules
    tiles = f"{counted(loose_count(rules), 'tile')} of "
    tiles += counted(len(loose_tiles(rules)), "kind")
    if tiles_vary(rules):
        counts = {n: loose_count(rules.for_players(n)) for n in rules.player_counts}
        tiles += f" at most: {listed(f'{count:,} for {n}' for n, count in counts.items())} players"
    yield "tiles", tiles
    tried = replace(rules, max_players=max(played.games))
    players = f" with {tried.players_in_words}" if isinstance(report.game, Ruleset) else ""
    games = counted(played.games.total(), "random game")
    sides = "" if rules.laying.must_match == () or rules.shifts_tiles else ", and no sides clashed"
    yield "played", f"{games}{players}; nothing was lost{sides}"
    if tried.max_players < rules.max_players:
        yield "not played", "more players, as each game is so long; raise --effort for those"
    if rules.rules and report.ok:
        idle = some_of((name for name in rules.rules if name not in played.coverage.worked), "or")
        some = f"{len(played.coverage.worked)} of {len(rules.rules)}"
        yield "rules", f"{some} came into play{idle and f', and not {idle}'}"
    if report.witness:
        yield "witness", str(report.witness)
    yield "unlaid", _unlaid(played)
    for head, unlaid in (("discarded", played.discarded), ("left over", played.left_over)):
        if unlaid:
            yield head, _shares(played.rates(unlaid))


def _unlaid(played: Playthrough) -> str:
    if not played.most_unlaid:
        return "none, in any game"
    return f"{played.mean_unlaid:,.2f} tiles a game, and {played.most_unlaid:,} in the worst"


def _shares(rates: dict[str, float]) -> str:
    names = sorted(filter(rates.__getitem__, rates), key=lambda name: -rates[name])
    shares = [f"{name}{GLUE}{rates[name]:.{0 if rates[name] >= 0.1 else 1}%}" for name in names]
    if len(shares) > MOST_TILES_NAMED:
        shares[MOST_TILES_NAMED:] = [f"and {len(shares) - MOST_TILES_NAMED:,} more in --json"]
    return ", ".join(shares)
