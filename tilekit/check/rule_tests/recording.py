"""Turning a record into a rule test that expects things to stand as they do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from tilekit.check.rule_tests.declining import at_rest
from tilekit.check.rule_tests.expecting import can_be_expected, contents, counter_values, seats_out
from tilekit.check.rule_tests.running import failures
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
from tilekit.model.record import Luck, Record
from tilekit.model.ruleset import Ruleset


def rule_test_text(record: Record, rules: Ruleset, name: str) -> str:
    """A whole file of rule tests, to be saved beside the ruleset."""
    game = Path(record.ruleset).stem if is_path(record.ruleset) else record.ruleset
    return rule_tests_text([as_rule_test(record, rules, name)], game)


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
    """Piles, shuffles and passes are written out only where the other moves don't imply them."""
    game = replay(record, rules).game
    recorded, game = game.record().rounds, at_rest(game)
    rounds = list(zip(recorded, game.rounds, strict=False))
    whole = RuleTest(
        name, (), tuple(_standing(game)), players=game.players, settings=record.settings
    )
    # What is on offer in a turn of the designer's own depends on tiles that no move names.
    ways = [_with_pile, _with_shuffles]
    for way, with_passes in product(ways if rules.laying.turn else [_bare, *ways], (False, True)):
        written = (
            replace(
                way(table),
                moves=tuple(WrittenMove(m) for m in played.moves if with_passes or m != Pass()),
            )
            for played, table in rounds
        )
        if not failures(test := replace(whole, rounds=tuple(written)), rules):
            return test
    remedy = "Keep it as a record, which `tilekit replay` holds to its scores."
    raise TilekitError(Finding("this game can't be written as a rule test", remedy))


def _bare(table: Table) -> WrittenRound:
    stock = table.stock
    drawn = dict.fromkeys(entry.thing for entry in table.log if entry.kind == DREW)
    cards = tuple(stock.kinds[thing] for thing in drawn if table.program.sort_of(thing) == "card")
    return WrittenRound(luck=Luck(cards, draws=table.luck.draws))


def _with_pile(table: Table) -> WrittenRound:
    return replace(_bare(table), pile=_as_drawn(table))


def _with_shuffles(table: Table) -> WrittenRound:
    stock = table.stock
    return WrittenRound(pile=stock.dealt, luck=replace(table.luck, cards=stock.cards_dealt))


def _as_drawn(table: Table) -> tuple[str, ...]:
    """Without `shuffles` a test's pile keeps its order, so it lists the tiles as they came."""
    stock = table.stock
    if not table.luck.shuffles:
        return stock.dealt
    drawn = (entry.thing for entry in table.log if entry.kind == DREW)
    tiles = dict.fromkeys([*drawn, *stock.stacks[stock.pile], *range(len(stock.kinds))])
    return tuple(stock.kinds[tile] for tile in tiles if tile >= stock.first_dealt)


def _standing(game: Game) -> Iterator[Expectation]:
    moment: Moment = "at_end" if game.over else "expect"
    table = game.table
    yield Expectation(moment, "scores", game.scores)
    for row, points in game.points.items():
        if any(points):
            yield Expectation(moment, "points", points, row)
    for piece in game.in_hand(1):
        counts = tuple(game.in_hand(seat)[piece] for seat in table.seats)
        yield Expectation(moment, "in_hand", counts, piece)
    for counter in filter(can_be_expected, game.rules.counters.values()):
        yield Expectation(moment, "counters", counter_values(table, counter), counter.name)
    for stack in game.rules.stacks.values():
        if stack.seen_by != "nobody" and not stack.is_bag and any(held := contents(table, stack)):
            yield Expectation(moment, "stacks", held, stack.name)
    if out := seats_out(table):
        yield Expectation(moment, "out", out)
    if game.over:
        yield Expectation(moment, "winners", game.winners)
