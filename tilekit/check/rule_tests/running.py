"""Running a designer's rule tests."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from tilekit.check.fitting import kinds_left
from tilekit.check.rule_tests.declining import refusal_of
from tilekit.check.rule_tests.expecting import miss
from tilekit.check.rule_tests.slips import check_wording
from tilekit.check.rule_tests.staging import StagedTest, placed_at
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
from tilekit.files.load import load_ruleset
from tilekit.files.rule_tests import MOMENTS, RuleTest, RuleTests, WrittenMove
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import Act, Lay, Move
from tilekit.model.ruleset import Ruleset

MOST_LINES_TOLD = 30
_HEADINGS = Moved | Unplayable | RoundBegan | RoundEnded | GameEnded


@dataclass
class RuleTestResult:
    test: RuleTest
    failures: list[Finding] = field(default_factory=list)
    game: Game | None = None
    """Traced. It is the one that failed first, if the test's keys needed several."""
    refusal: str = ""
    """Why the rules refuse the test's `refused` move, if they do."""


def results_of(file: RuleTests) -> Iterator[RuleTestResult]:
    """A ruleset that doesn't load raises TilekitError."""

    @cache
    def rules_with(settings: tuple[str, ...]) -> Ruleset:
        beside = file.path.parent if isinstance(file.game, str) else None
        return load_ruleset(file.game, settings, beside=beside)

    with placed_at(file.source):
        rules_with(())
    return (result_of(test, rules_with) for test in file.tests)


def failures(test: RuleTest, rules: Ruleset) -> list[Finding]:
    """Why a test fails, or nothing if it passes. The rules have its settings already."""
    return result_of(test, lambda _: rules).failures


def result_of(test: RuleTest, rules_with: Callable[[tuple[str, ...]], Ruleset]) -> RuleTestResult:
    """`rules_with` gives the rules under some settings."""
    try:
        rules = rules_with(test.settings)
    except TilekitError as error:
        source = test.sources.get("set")
        return RuleTestResult(test, [replace(found, source=source) for found in error.findings])
    result, staged = RuleTestResult(test), None

    def note(found: list[Finding]) -> None:
        if staged and not result.failures:
            result.game = staged.game
        result.failures += found

    try:
        for moment in MOMENTS:
            if expected := [e for e in test.expectations if e.moment == moment]:
                game = (staged := StagedTest(test, rules, moment)).play()
                misses = filter(None, (miss(e, game, len(test.rounds)) for e in expected))
                note(_explained(list(misses), game))
        if test.refused:
            game = (staged := StagedTest(test, rules, "expect", test.refused)).play()
            with placed_at(test.refused.source):
                refusal = refusal_of(game, test.refused.move)
            result.refusal = refusal.message if refusal else ""
            note(_not_refused(test, test.refused, game, result.refusal))
    except TilekitError as error:
        note(list(error.findings))
    return result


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


def _not_refused(test: RuleTest, refused: WrittenMove, game: Game, refusal: str) -> list[Finding]:
    if not test.because and _comes_too_late(refused.move, game):
        message = "the pile has run out before this move, so any move would be refused"
        return [Finding(message, "Add its tile to the test's `pile`.", refused.source)]
    if not refusal:
        message = f"{refused.move} should be refused, but the rules allow it"
        return _explained([Finding(message, source=refused.source)], game)
    check_wording(game.table, refused)
    if not test.because and _must_decide_first(refused.move, game):
        message = (
            f"seat {game.seat} has to decide on {game.decision} first, so any lay would be refused"
        )
        remedy = f"Add the missing moves, such as {game.legal_moves()[0]}, or give `because`."
        return [Finding(message, remedy, refused.source)]
    if _plain(test.because) in _plain(refusal):
        return []
    message = f'the move is refused, but not because "{test.because}"'
    return [Finding(message, f"The refusal is: {refusal}.", test.sources.get("because"))]


def _must_decide_first(move: Move, game: Game) -> bool:
    return isinstance(move, Lay) and not (game.over or game.on_offer() or game.placements())


def _comes_too_late(move: Move, game: Game) -> bool:
    stock = game.table.stock
    unlaid = (*stock.discarded, *kinds_left(game.table))
    return game.over and isinstance(move, Lay) and move.tile not in unlaid


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())
