"""Running a designer's rule tests."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from tilekit.check.staging import fault, located, play, staged, unfinished_round
from tilekit.check.supply import kinds_left
from tilekit.engine.events import Collected, Moved, PhaseBegan, RoundEnded, Scored, Skipped
from tilekit.engine.game import Game
from tilekit.files.load import load_ruleset
from tilekit.files.rule_tests import MOMENTS, Expectation, RuleTest, RuleTests, WrittenMove
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import AmbiguousMoveError, IllegalMoveError, Lay, Move
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, did_you_mean

MOST_LINES_TOLD = 30


def run_tests(file: RuleTests) -> Iterator[tuple[RuleTest, list[Finding]]]:
    """Each test with its failures. A ruleset that doesn't load raises TilekitError."""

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
            found = failures(test, rules_with(test.settings))
        except TilekitError as error:
            found = list(located(error, test.sources.get("set")).findings)
        yield test, found


def failures(test: RuleTest, rules: Ruleset) -> list[Finding]:
    """Why a test fails, or nothing if it passes."""
    found: list[Finding] = []
    try:
        for moment in MOMENTS:
            if expected := [e for e in test.expectations if e.moment == moment]:
                game = staged(test, rules, moment)
                if moment == "at_end" and not game.over and game.round == len(test.rounds):
                    raise unfinished_round(game, test.sources.get(moment))
                misses = filter(None, (_miss(e, game, len(test.rounds)) for e in expected))
                found += _explained(list(misses), game)
        if test.refused:
            found += _not_refused(test, test.refused, staged(test, rules, "expect", test.refused))
    except TilekitError as error:
        found += error.findings
    return found


def _miss(expected: Expectation, game: Game, round_number: int) -> Finding | None:
    found, values = _found(expected, game, round_number), expected.values
    if expected.key == "winners":
        values = tuple(sorted(values))
    elif len(values) != len(found):
        raise fault(
            f"this has {counted(len(values), 'number')}, but the test has "
            f"{counted(game.players, 'player')}",
            "Give one for each seat, or say how many `players` the test has.",
            expected.source,
        )
    if values == found:
        return None
    what = " of ".join(filter(None, (expected.key, expected.name)))
    wanted, got = (str(v[0] if expected.key == "to_move" else list(v)) for v in (values, found))
    return Finding(f"expected {what} {wanted}, but the rules give {got}", source=expected.source)


def _found(expected: Expectation, game: Game, round_number: int) -> tuple[int, ...]:
    name, source = expected.name or "", expected.source
    match expected.key:
        case "points":
            if name not in game.points:
                message = f'there is no scoring row "{name}"'
                raise fault(message, did_you_mean(name, game.points), source)
            return game.points[name]
        case "in_hand":
            if name not in game.rules.pieces:
                message = f'there is no piece "{name}"'
                raise fault(message, did_you_mean(name, game.rules.pieces), source)
            table = game.rounds[round_number - 1]
            return tuple(table.at_home(seat)[name] for seat in table.seats)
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


def _explained(misses: list[Finding], game: Game) -> list[Finding]:
    """The last miss tells how the game went, which explains them all."""
    if misses:
        misses[-1] = replace(misses[-1], remedy="\n".join(_story(game)))
    return misses


def _story(game: Game) -> list[str]:
    lines, is_ending = [], False
    for event in game.events:
        if isinstance(event, PhaseBegan | Skipped):
            continue
        if isinstance(event, Scored) and event.at_end and not is_ending:
            lines.append("At the round's end:")
            is_ending = True
        is_ending &= not isinstance(event, RoundEnded)
        lines.append(f"  {event}" if isinstance(event, Scored | Collected) else str(event))
    if len(lines) > MOST_LINES_TOLD:
        bare = {str(e) for e in game.events if isinstance(e, Moved) and not e.segment}
        lines = [line for line in lines if line not in bare]
    if not any(isinstance(event, Scored) for event in game.events):
        lines.append("Nothing has scored.")
    return lines


def _not_refused(test: RuleTest, refused: WrittenMove, game: Game) -> list[Finding]:
    if not test.because and _comes_too_late(refused.move, game):
        message = "the pile has run out before this move, so any move would be refused"
        return [Finding(message, "Add its tile to the test's `pile`.", refused.source)]
    try:
        play(game, refused.move)
    except AmbiguousMoveError as error:
        raise located(error, refused.source) from None
    except IllegalMoveError as error:
        if _plain(test.because) in _plain(error.message):
            return []
        message = f'the move is refused, but not because "{test.because}"'
        return [Finding(message, f"The refusal is: {error.message}.", test.sources.get("because"))]
    message = f"{refused.move} should be refused, but the rules allow it"
    return _explained([Finding(message, source=refused.source)], game)


def _comes_too_late(move: Move, game: Game) -> bool:
    stock = game.table.stock
    unlaid = (*stock.discarded, *kinds_left(game.table))
    return game.over and isinstance(move, Lay) and move.tile not in unlaid


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())
