"""Turning a record into a rule test that expects things to stand as they do."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tilekit.check.rule_tests import failures
from tilekit.engine.game import Game
from tilekit.engine.replay import replay
from tilekit.files.rule_tests import (
    Expectation,
    Moment,
    RuleTest,
    WrittenMove,
    WrittenRound,
    append_rule_test,
    path_of_tests,
    rule_tests_text,
)
from tilekit.files.search import is_file, is_path
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.record import Record
from tilekit.model.ruleset import Ruleset


def rule_test_text(record: Record, rules: Ruleset, name: str) -> str:
    """A whole file of rule tests, to be saved beside the ruleset."""
    game = record.ruleset
    return rule_tests_text([as_rule_test(record, rules, name)], _name_of(game))


def add_rule_test(record: Record, rules: Ruleset, name: str) -> Path:
    """Add the test to the file beside the ruleset, and say which file that is."""
    game = rules.origin.game
    if not (is_path(game) and is_file(Path(game))):
        remedy = "Make a game of your own from it with `tilekit new NAME --from GAME`."
        raise TilekitError(Finding(f"{rules.name} has no file of yours to keep tests by", remedy))
    path = path_of_tests(Path(game))
    append_rule_test(path, as_rule_test(record, rules, name))
    return path


def as_rule_test(record: Record, rules: Ruleset, name: str) -> RuleTest:
    """The piles are written out only where they don't follow from the moves."""
    game = replay(record, rules).game
    rounds = tuple(
        WrittenRound(tuple(map(WrittenMove, played.moves)), played.pile)
        for played in game.record().rounds
    )
    expectations = tuple(_standing(game))
    whole = RuleTest(name, rounds, expectations, players=game.players, settings=record.settings)
    short = replace(whole, rounds=tuple(replace(played, pile=None) for played in rounds))
    return whole if failures(short, rules) else short


def _standing(game: Game) -> Iterator[Expectation]:
    moment: Moment = "at_end" if game.over else "expect"
    yield Expectation(moment, "scores", game.scores)
    for row, points in game.points.items():
        if any(points):
            yield Expectation(moment, "points", points, row)
    for piece in game.in_hand(1):
        counts = tuple(game.in_hand(seat)[piece] for seat in game.table.seats)
        yield Expectation(moment, "in_hand", counts, piece)
    if game.over:
        yield Expectation(moment, "winners", game.winners)


def _name_of(game: str) -> str:
    return Path(game).stem if is_path(game) else game
