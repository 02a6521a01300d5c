"""Turning a record into a rule test that expects things to stand as they do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from tilekit.check.declining import at_rest
from tilekit.check.rule_tests import can_be_expected, counter_values, failures
from tilekit.engine.game import Game
from tilekit.engine.replay import replay
from tilekit.engine.table import Table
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
from tilekit.language.log import DREW
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import Pass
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
    """Piles and passes are written out only where they don't follow from the other moves."""
    game = replay(record, rules).game
    recorded, game = game.record().rounds, at_rest(game)
    rounds = [
        WrittenRound(tuple(map(WrittenMove, played.moves)), _as_drawn(table))
        for played, table in zip(recorded, game.rounds, strict=False)
    ]
    whole = RuleTest(
        name, (), tuple(_standing(game)), players=game.players, settings=record.settings
    )
    for with_piles, with_passes in product((False, True), repeat=2):
        written = (
            WrittenRound(
                tuple(move for move in played.moves if with_passes or move.move != Pass()),
                played.pile if with_piles else None,
            )
            for played in rounds
        )
        if not failures(test := replace(whole, rounds=tuple(written)), rules):
            return test
    remedy = "Keep it as a record, which `tilekit replay` holds to its scores."
    raise TilekitError(Finding("this game depends on shuffles, which a rule test lacks", remedy))


def _as_drawn(table: Table) -> tuple[str, ...]:
    """A test's pile is never shuffled, so it lists the tiles in the order that they came."""
    stock = table.stock
    if not table.luck.shuffles:
        return stock.dealt
    drawn = (entry.thing for entry in table.log if entry.kind == DREW)
    tiles = dict.fromkeys([*drawn, *stock.stacks[stock.pile], *range(len(stock.kinds))])
    return tuple(stock.kinds[tile] for tile in tiles if tile >= stock.first_dealt)


def _standing(game: Game) -> Iterator[Expectation]:
    moment: Moment = "at_end" if game.over else "expect"
    yield Expectation(moment, "scores", game.scores)
    for row, points in game.points.items():
        if any(points):
            yield Expectation(moment, "points", points, row)
    for piece in game.in_hand(1):
        counts = tuple(game.in_hand(seat)[piece] for seat in game.table.seats)
        yield Expectation(moment, "in_hand", counts, piece)
    for counter in filter(can_be_expected, game.rules.counters.values()):
        yield Expectation(moment, "counters", counter_values(game.table, counter), counter.name)
    if game.over:
        yield Expectation(moment, "winners", game.winners)


def _name_of(game: str) -> str:
    return Path(game).stem if is_path(game) else game
