"""Holding a game to what a rule test expects of it."""

from collections import Counter as Multiset

from tilekit.check.wording import fault
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.files.rule_tests import Expectation, Kinds, written
from tilekit.files.writer import flow
from tilekit.model.findings import Finding, Source
from tilekit.model.ruleset import NOBODY, Counter, Seat, Stack
from tilekit.model.words import counted, did_you_mean

Amounts = tuple[int, ...] | tuple[Kinds, ...]


def can_be_expected(counter: Counter) -> bool:
    return counter.each in (None, "seat") and counter.holds.sort in ("number", "seat")


def counter_values(table: Table, counter: Counter) -> tuple[int, ...]:
    """Each seat's, or the table's one. A seat is its number, and nothing is 0."""
    owners = table.seats if counter.each else [None]
    return tuple(table.counter(counter.name, owner) or 0 for owner in owners)


def named_stacks(table: Table) -> dict[str, Stack]:
    return {stack.name: stack for stack, _ in table.program.stacks if stack.name.isidentifier()}


def contents(table: Table, stack: Stack) -> tuple[Kinds, ...]:
    """Each seat's, or the table's one."""
    owners = table.seats if stack.each_seat else [NOBODY]
    return tuple(tuple(table.stock.kinds_in(stack, owner)) for owner in owners)


def seats_out(table: Table) -> tuple[Seat, ...]:
    return tuple(seat for seat in table.seats if table.turns.fate_of(seat) < 0)


def miss(expected: Expectation, game: Game, round_number: int) -> Finding | None:
    """How the game differs from what is expected, if it does."""
    key, name, values = expected.key, expected.name, expected.values
    found = _found(expected, game, round_number)
    if key in ("winners", "out"):
        is_met = Multiset(values) == Multiset(found)
    else:
        _check_length(expected, found, game.players)
        is_bag = key == "stacks" and named_stacks(game.table)[name or ""].is_bag
        is_met = _unordered(values) == _unordered(found) if is_bag else values == found
    if is_met:
        return None
    titles = {"counters": "the counter", "stacks": "the stack", "sizes": "the size of"}
    what = f"{titles.get(key, f'{key} of')} {name}" if name else key
    wanted, got = (flow(written(key, each)) for each in (values, found))
    return Finding(f"expected {what} {wanted}, but the rules give {got}", source=expected.source)


def _unordered(stacks: Amounts) -> list[Multiset[str]]:
    return [Multiset(kinds) for kinds in stacks if isinstance(kinds, tuple)]


def _check_length(expected: Expectation, found: Amounts, players: int) -> None:
    if len(expected.values) == len(found):
        return
    this = counted(len(expected.values), "list" if expected.key == "stacks" else "number")
    if len(found) == 1 and expected.key in ("counters", "stacks", "sizes"):
        remedy = f"Give one, as in {flow(written(expected.key, found))}."
        raise fault(f"this has {this}, but there is one {expected.name}", remedy, expected.source)
    raise fault(
        f"this has {this}, but the test has {counted(players, 'player')}",
        "Give one for each seat, or say how many `players` the test has.",
        expected.source,
    )


def _found(expected: Expectation, game: Game, round_number: int) -> Amounts:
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
        case "stacks":
            return contents(table, _stack(table, name, source))
        case "sizes":
            return tuple(map(len, contents(table, _stack(table, name, source))))
        case "out":
            return seats_out(table)
        case "winners":
            if not game.over:
                remedy = "Put `winners` under `at_end`, and play every round."
                raise fault("the game is not over, so it has no winners yet", remedy, source)
            return game.winners
        case "to_move" | "choices":
            if not (decision := game.table.decision):
                raise fault("the game is over, so nobody is to move", "Leave it out.", source)
            return (game.seat if expected.key == "to_move" else decision.size,)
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


def _stack(table: Table, name: str, source: Source | None) -> Stack:
    if name not in (stacks := named_stacks(table)):
        raise fault(f'there is no stack "{name}"', did_you_mean(name, stacks), source)
    return stacks[name]
