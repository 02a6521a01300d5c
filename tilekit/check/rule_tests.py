"""Running a designer's rule tests."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from tilekit.check.declining import at_rest, refusal_of, waiting_for
from tilekit.check.slips import check_wording
from tilekit.check.staging import Stage, located
from tilekit.check.supply import kinds_left
from tilekit.check.wording import fault
from tilekit.engine.events import (
    GameEnded,
    Moved,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    RuleTried,
    Scored,
    Skipped,
    Unplayable,
)
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.files.load import load_ruleset
from tilekit.files.rule_tests import MOMENTS, Expectation, RuleTest, RuleTests, WrittenMove
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import Act, AmbiguousMoveError, Lay, Move
from tilekit.model.ruleset import Counter, Ruleset
from tilekit.model.words import counted, did_you_mean

MOST_LINES_TOLD = 30
_HEADINGS = Moved | Unplayable | RoundBegan | RoundEnded | GameEnded


@dataclass
class Result:
    test: RuleTest
    failures: list[Finding] = field(default_factory=list)
    game: Game | None = None
    """Traced. It is the one that failed first, if the test's keys needed several."""


def run_tests(file: RuleTests) -> Iterator[tuple[RuleTest, list[Finding]]]:
    """Each test with its failures. A ruleset that doesn't load raises TilekitError."""
    return ((result.test, result.failures) for result in results_of(file))


def results_of(file: RuleTests) -> Iterator[Result]:
    @cache
    def rules_with(settings: tuple[str, ...]) -> Ruleset:
        beside = file.path.parent if isinstance(file.game, str) else None
        return load_ruleset(file.game, settings, beside=beside)

    try:
        rules_with(())
    except TilekitError as error:
        findings = (replace(f, source=f.source or file.source) for f in error.findings)
        raise TilekitError(*findings) from None
    for test in file.tests:
        try:
            result = _result(test, rules_with(test.settings))
        except TilekitError as error:
            result = Result(test, list(located(error, test.sources.get("set")).findings))
        yield result


def failures(test: RuleTest, rules: Ruleset) -> list[Finding]:
    """Why a test fails, or nothing if it passes."""
    return _result(test, rules).failures


def _result(test: RuleTest, rules: Ruleset) -> Result:
    result, stage = Result(test), None

    def note(found: list[Finding]) -> None:
        if stage and not result.failures:
            result.game = stage.game
        result.failures += found

    try:
        for moment in MOMENTS:
            if expected := [e for e in test.expectations if e.moment == moment]:
                (stage := Stage(test, rules, moment)).play()
                if moment == "at_end":
                    stage.finish_round(len(test.rounds), test.sources.get(moment))
                elif stage.game.round == len(test.rounds):
                    stage.game = at_rest(stage.game)
                misses = filter(None, (_miss(e, stage.game, len(test.rounds)) for e in expected))
                note(_explained(list(misses), stage.game))
        if test.refused:
            (stage := Stage(test, rules, "expect", test.refused)).play()
            stage.game = waiting_for(stage.game, test.refused.move)
            note(_not_refused(test, test.refused, stage.game))
    except TilekitError as error:
        note(list(error.findings))
    return result


def can_be_expected(counter: Counter) -> bool:
    return counter.each in (None, "seat") and counter.holds.sort in ("number", "seat")


def counter_values(table: Table, counter: Counter) -> tuple[int, ...]:
    """Each seat's, or the table's one. A seat is its number, and nothing is 0."""
    owners = table.seats if counter.each else [None]
    return tuple(table.counter(counter.name, owner) or 0 for owner in owners)


def _miss(expected: Expectation, game: Game, round_number: int) -> Finding | None:
    found, values = _found(expected, game, round_number), expected.values
    if expected.key == "winners":
        values = tuple(sorted(values))
    elif expected.key == "counters" and len(found) == 1 != len(values):
        message = f"this has {counted(len(values), 'number')}, but there is one {expected.name}"
        raise fault(message, f"Give one, as in [{found[0]}].", expected.source)
    elif len(values) != len(found):
        raise fault(
            f"this has {counted(len(values), 'number')}, but the test has "
            f"{counted(game.players, 'player')}",
            "Give one for each seat, or say how many `players` the test has.",
            expected.source,
        )
    if values == found:
        return None
    what = (
        f"the counter {expected.name}"
        if expected.key == "counters"
        else " of ".join(filter(None, (expected.key, expected.name)))
    )
    wanted, got = (str(v[0] if expected.key == "to_move" else list(v)) for v in (values, found))
    return Finding(f"expected {what} {wanted}, but the rules give {got}", source=expected.source)


def _found(expected: Expectation, game: Game, round_number: int) -> tuple[int, ...]:
    name, source, table = expected.name or "", expected.source, game.rounds[round_number - 1]
    match expected.key:
        case "points":
            if name not in game.points:
                message = f'there is no scoring row "{name}"'
                raise fault(message, did_you_mean(name, game.points), source)
            return game.points[name]
        case "in_hand":
            if name in game.rules.pieces and name not in game.in_hand(1):
                raise fault(f"the {name} belongs to no seat", "Leave it out.", source)
            if name not in game.rules.pieces:
                message = f'there is no piece "{name}"'
                raise fault(message, did_you_mean(name, game.rules.pieces), source)
            return tuple(table.at_home(seat)[name] for seat in table.seats)
        case "counters":
            return counter_values(table, _counter(table, name, source))
        case "winners":
            if not game.over:
                remedy = "Put `winners` under `at_end`, and play every round."
                raise fault("the game is not over, so it has no winners yet", remedy, source)
            return game.winners
        case "to_move":
            if game.over:
                raise fault("the game is over, so nobody is to move", "Leave it out.", source)
            return (game.seat,)
    return game.scores


def _counter(table: Table, name: str, source: Source | None) -> Counter:
    counters, rules = table.program.counters, table.rules
    known = [each for each in counters if each in rules.counters or each in rules.tileset.symbols]
    if name not in known:
        raise fault(f'there is no counter "{name}"', did_you_mean(name, known), source)
    if not can_be_expected(counters[name]):
        raise fault(
            f"a test can't expect {name}: only a number or a seat, kept by each seat or the table",
            "Test what follows from it, such as a score or a move that is `refused`.",
            source,
        )
    return counters[name]


def _explained(misses: list[Finding], game: Game) -> list[Finding]:
    """The last miss tells how the game went, which explains them all."""
    if misses:
        misses[-1] = replace(misses[-1], remedy="\n".join(_story(game)))
    return misses


def _story(game: Game) -> list[str]:
    lines, is_ending = [], False
    for event in game.events:
        if isinstance(event, PhaseBegan | Skipped | RuleTried):
            continue
        if isinstance(event, Scored) and event.at_end and not is_ending:
            lines.append("At the round's end:")
            is_ending = True
        is_ending &= not isinstance(event, RoundEnded)
        lines.append(str(event) if isinstance(event, _HEADINGS) else f"  {event}")
    if len(lines) > MOST_LINES_TOLD:
        bare = {
            str(e)
            for e in game.events
            if isinstance(e, Moved) and not e.segment and not isinstance(e.move, Act)
        }
        lines = [line for line in lines if line not in bare]
    if not any(isinstance(event, Scored) for event in game.events):
        lines.append("Nothing has scored.")
    return lines


def _not_refused(test: RuleTest, refused: WrittenMove, game: Game) -> list[Finding]:
    if not test.because and _comes_too_late(refused.move, game):
        message = "the pile has run out before this move, so any move would be refused"
        return [Finding(message, "Add its tile to the test's `pile`.", refused.source)]
    try:
        refusal = refusal_of(game, refused.move)
    except AmbiguousMoveError as error:
        raise located(error, refused.source) from None
    if refusal is None:
        message = f"{refused.move} should be refused, but the rules allow it"
        return _explained([Finding(message, source=refused.source)], game)
    check_wording(game.table, refused)
    if not test.because and _must_decide_first(refused.move, game):
        message = (
            f"seat {game.seat} has to decide on {game.decision} first, so any lay would be refused"
        )
        remedy = f"Add the missing moves, such as {game.legal_moves()[0]}, or give `because`."
        return [Finding(message, remedy, refused.source)]
    if _plain(test.because) in _plain(refusal.message):
        return []
    message = f'the move is refused, but not because "{test.because}"'
    return [Finding(message, f"The refusal is: {refusal.message}.", test.sources.get("because"))]


def _must_decide_first(move: Move, game: Game) -> bool:
    return isinstance(move, Lay) and not (game.over or game.on_offer() or game.placements())


def _comes_too_late(move: Move, game: Game) -> bool:
    stock = game.table.stock
    unlaid = (*stock.discarded, *kinds_left(game.table))
    return game.over and isinstance(move, Lay) and move.tile not in unlaid


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())
