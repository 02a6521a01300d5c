"""Rules, pieces and tiles that came into no game. Nothing here is proved, so each says how many."""

from collections import Counter
from collections.abc import Iterator

from tilekit.check.assumptions import limits_lays, moves_pieces, moves_tiles
from tilekit.check.effort import Effort
from tilekit.check.playing.playthrough import Playthrough
from tilekit.check.playing.steering import steered_games
from tilekit.check.proofs.unused import named_by_the_game, named_in, unnamed_pieces
from tilekit.check.wording import (
    LOOK_HARDER,
    USE_THE_PIECE,
    games_tried,
    play_command,
    warning,
)
from tilekit.model.findings import Finding
from tilekit.model.steps import Rule
from tilekit.model.words import counted, listed, some_of

FALSE_ALARMS = 0.01
"""The share of sound games that may be told of a tile that is never laid."""
_WHEN = "Look at when it runs, and at whether the game's turns ever get there."


def idle_rules(played: Playthrough, effort: Effort) -> Iterator[Finding]:
    rules, coverage = played.rules, played.coverage

    def idle() -> list[Rule]:
        """Without those that only wait on another idle rule."""
        reached = named_by_the_game(rules)
        for name, rule in rules.rules.items():
            if name in coverage.worked:
                reached.update(named_in(rule.steps))
        waiting = map(rules.rules.__getitem__, coverage.idle_rules)
        return [r for r in waiting if (r.hooks or r.name in reached) and not r.may_be_idle]

    at_first = len(idle())
    steered = steered_games(rules, idle, coverage, effort, effort.moves_for_rules)
    games = games_tried(played.games.total(), steered, "it" if at_first == 1 else "idle rules")
    for rule in idle():
        what, why, remedy = _what_came_of(rule, played)
        yield warning(f"{what} in {games}: {why}", f"{remedy}\n{LOOK_HARDER}", rule.source)


def _what_came_of(rule: Rule, played: Playthrough) -> tuple[str, str, str]:
    """What never happened, why, and the remedy."""
    failures, timings = played.coverage.failures[rule.name], {hook.timing for hook in rule.hooks}
    hooks = listed((f"`{hook.timing}: {hook.event}`" for hook in rule.hooks), "or")
    if "forbids" in timings:
        events = listed((hook.event for hook in rule.hooks), "or")
        why = f"`{rule.condition}` held for no {events} that was otherwise allowed"
        return f"the rule {rule.name} never forbids anything", why, "Look at its `if`."
    is_action = rule.optional or "instead_of" in timings
    is_action |= any(outcome == "is not on offer" for outcome, _ in failures)
    what = f"the action {rule.name} is never on offer"
    what = what if is_action else f"the rule {rule.name} never fires"
    if not failures:
        if rule.by and not is_action:
            return what, f"{hooks or 'its step'} never came with any seat in `{rule.by}`", _WHEN
        return what, f"{hooks or 'the step that names it'} never came", _WHEN
    (_, reason), count = failures.most_common(1)[0]
    times, watch = counted(failures.total(), "time"), ("--rule", rule.name)
    how = "each time" if len(failures) == 1 else f"in {count:,} of those"
    return (
        what,
        f"it was tried {times}, and {how} {reason}",
        f"To watch it: {play_command(played.rules, *watch)}",
    )


def idle_pieces(played: Playthrough) -> Iterator[Finding]:
    """Where steps move pieces that they don't name, only play can tell which."""
    rules, games = played.rules, counted(played.games.total(), "random game")
    for name in unnamed_pieces(rules) if moves_pieces(rules) else ():
        if name not in played.coverage.moved:
            yield warning(
                f"no rule names the piece {name}, and none was moved in {games}",
                USE_THE_PIECE,
                rules.pieces[name].source,
            )


def idle_tiles(played: Playthrough) -> Iterator[Finding]:
    """Where the designer's rules move tiles or refuse them, no proof can tell which are laid."""
    rules, unlaid = played.rules, played.discarded + played.left_over + played.in_reserve
    dealt = played.dealt + played.in_reserve
    never_laid = (name for name in rules.tileset.tiles if 0 < dealt[name] == unlaid[name])
    names = [name for name in never_laid if _is_no_accident(played, name, dealt, unlaid)]
    if not played.moves:
        message = f"nobody had a move in any of {counted(played.games.total(), 'random game')}"
        remedy = "Look at the phases' `turn` and `until`, and at what the setup gives them."
        yield warning(message, remedy, rules.laying.source)
    elif names and (moves_tiles(rules) or limits_lays(rules)):
        yield warning(
            f"tile {some_of(names)} {'were' if names[1:] else 'was'} laid in none of the "
            f"{counted(played.games.total(), 'random game')}",
            "The game's own rules say which tiles are laid, so this is not proved. Look at the "
            "rules that move tiles or forbid a lay.",
            rules.tileset.tiles[names[0]].source,
        )


def _is_no_accident(
    played: Playthrough, name: str, dealt: Counter[str], unlaid: Counter[str]
) -> bool:
    """Where many tiles go unlaid, as those of a side pile do, one may just have been unlucky."""
    alike = played.in_reserve if name in played.in_reserve else dealt
    own, others = dealt[name], [other for other in alike if other != name]
    if not others:
        return True
    usual = sum(unlaid[other] for other in others) / sum(dealt[other] for other in others)
    return usual == 1 or usual**own * len(dealt) < FALSE_ALARMS
