"""Setting the kernel's game to the engine's, whatever it held before.

The position is copied and not played again, because a game as one seat sees it has other hidden
tiles than those that its moves were made with.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from tilekit.engine.laying import kind_number
from tilekit.engine.table import Table, Value
from tilekit.language.program import KIND_NAMES
from tilekit.model.grid import Cell, as_written, seat_of
from tilekit.model.terms import Variable
from tilekit.sim import runs
from tilekit.sim.calling import results
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel import state
from tilekit.sim.kernel.board import place_of
from tilekit.sim.kernel.rules import ON_CELL, ON_PIECE, ON_SEGMENT, ON_TILE
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.tables.flatten import Tables
from tilekit.sim.tables.numbering import orientation_of

_COUNTS = "taken", "regular_taken", "items", "idle", "phase", "ending"
_FLAGS = "is_extra", "has_moved", "has_drawn", "was_asked"


def mirror(
    table: Table,
    places: Mapping[Variable, int],
    tables: Tables,
    twin: state.Game,
    run: runs.RunState,
) -> int:
    """Return the operation from which the twin comes to the table's decision.

    `places` says where the table has each variable.
    """
    rows = np.array(list(_arrangement(table)), np.int64).reshape(-1, runs.COLUMNS)
    runs.perform(tables.flat, twin, run, runs.ARRANGE, 0, rows, *results(0, 1)[1:])
    _copy_values(table, places, tables, twin)
    for feature in table.unscored:
        twin.finished.append(feature)
    for seat, kept in zip(table.seats, twin.seats, strict=True):
        kept.score, kept.round_score = table.total(seat), table.scores[seat]
        kept.extra_turns, kept.fate = table.turns.extra.count(seat), table.turns.fate_of(seat)
    now, turns = twin.now, table.turns
    now.moves, now.round = table.moves_played, table.round - 1
    now.just_laid = (table.just_laid or 0) - 1
    now.shuffle_seed, now.is_pile_given = signed(table.chance.seed), table.chance.is_pile_given
    now.shuffles, now.picks = len(table.luck.shuffles), len(table.luck.draws)
    for name in (*_COUNTS, *_FLAGS):
        setattr(now.turns, name, getattr(turns, name))
    now.turns.mover, now.turns.regular = turns.mover - 1, turns.regular - 1
    now.turns.carries_over, now.turns.extras = turns.carries_over - 1, len(turns.extra)
    return tables.starts[table.at - 1]


def _arrangement(table: Table) -> Iterator[tuple[int, ...]]:
    program, stock = table.program, table.stock
    for tile, kind, cell, rotation in table.history[len(program.rules.setup_lays) :]:
        stack, turned = stock.laid if cell else NONE, orientation_of(program, kind, rotation)
        yield tile, program.numbers["tile"][kind], stack, stock.pile, 0, 0, turned, *_where(cell)
    for stack, things in enumerate(stock.stacks):
        for thing in things if stack != stock.laid else ():
            pool = stock.pile if thing < stock.first_card else stock.pool_of(thing)
            slot = stock.slots.get(thing, 0)
            yield thing, kind_number(table, thing), stack, pool, slot, *_spot(table, thing)


def _spot(table: Table, piece: int) -> tuple[int, ...]:
    cell, segment, carrier = table.spots.get(piece) or (None, None, table.riders.get(piece))
    if carrier is not None:
        return ON_PIECE if cell else ON_TILE, carrier, *_where(None)
    return (ON_CELL, 0, *_where(cell)) if segment is None else (ON_SEGMENT, segment, *_where(None))


def _where(cell: Cell | None) -> tuple[int, int, int]:
    return (seat_of(cell) - 1, *as_written(cell)) if cell else (0, 0, 0)


def _copy_values(
    table: Table, places: Mapping[Variable, int], tables: Tables, twin: state.Game
) -> None:
    program = table.program

    def number(value: Value, sort: str | None) -> int:
        if value is None:
            return NONE
        if sort in ("cell", "space"):
            return twin.board.grid[place_of(tables.flat.grid, *_where(value))]
        if sort in KIND_NAMES:
            return program.numbers[KIND_NAMES[sort]][value]
        return 0 if isinstance(value, str) else int(value) - (sort == "seat")

    for variable, at in places.items():
        place, value = tables.variables.get(variable), table.values[at]
        sort, is_list = variable.type
        if place is not None and is_list:
            twin.values[place] = len(value or ())
            for offset, item in enumerate(value or (), 1):
                twin.values[place + offset] = number(item, sort)
        elif place is not None:
            twin.values[place] = number(value, sort)
    for (name, owner), value in table.counters.items():
        counter = program.counters[name]
        first = tables.flat.counters[program.numbers["counter"][name]].first
        twin.values[first + max(number(owner, counter.each), 0)] = number(value, counter.holds.sort)
