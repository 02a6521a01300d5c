"""Setting the kernel's game to the engine's.

The position is copied and not played again, because a game as one seat sees it has other hidden
tiles than those that its moves were made with.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from tilekit.engine.table import Table, Value
from tilekit.model.terms import Variable
from tilekit.sim import runs
from tilekit.sim.kernel import state
from tilekit.sim.kernel.rules import ON_CELL, ON_PIECE, ON_SEGMENT
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.simulator import results
from tilekit.sim.tables.flatten import Tables
from tilekit.sim.tables.numbering import orientation_of

_KINDS = {"terrain": "terrain", "kind of tile": "tile", "kind of piece": "piece"}
_COUNTS = "taken", "regular_taken", "items", "idle", "phase", "ending"
_FLAGS = "is_extra", "has_moved", "has_drawn", "was_asked"


def mirror(
    table: Table, places: Mapping[Variable, int], tables: Tables, twin: state.Game, run: runs.Run
) -> int:
    """Return the operation from which the twin comes to the table's decision.

    `places` says where the table has each variable.
    """
    rows = np.array(list(_arrangement(table)), np.int64).reshape(-1, runs.ORIENTATION + 1)
    runs.perform(tables.flat, twin, run, runs.ARRANGE, 0, rows, *results(0, 1)[1:])
    _copy_values(table, places, tables, twin)
    for feature in table.unscored:
        twin.finished.append(feature)
    for seat, kept in zip(table.seats, twin.seats, strict=True):
        kept.score, kept.round_score = table.total(seat), table.scores[seat]
        kept.extra_turns = table.turns.extra.count(seat)
    now, turns = twin.now, table.turns
    now.moves, now.round, now.just_laid = (
        table.moves_played,
        table.round - 1,
        (table.just_laid or 0) - 1,
    )
    for name in (*_COUNTS, *_FLAGS):
        setattr(now.turns, name, getattr(turns, name))
    now.turns.mover, now.turns.regular = turns.mover - 1, turns.regular - 1
    now.turns.carries_over, now.turns.extras = turns.carries_over - 1, len(turns.extra)
    return tables.starts[table.at - 1]


def _arrangement(table: Table) -> Iterator[tuple[int, ...]]:
    stock, numbers = table.stock, table.program.numbers
    for stack, things in enumerate(stock.stacks):
        for thing in things:
            kind = stock.kinds[thing]
            if thing < stock.first_tile:
                yield thing, numbers["piece"][kind], stack, stock.pile, *_spot(table, thing), 0, 0
            elif thing >= stock.first_dealt:
                cell = table.cell_of.get(thing)
                turned = orientation_of(table.program, *table.board.laid[cell]) if cell else 0
                yield (
                    thing,
                    numbers["tile"][kind],
                    stack,
                    stock.pool_of(thing),
                    0,
                    *(cell or (0, 0)),
                    turned,
                )


def _spot(table: Table, piece: int) -> tuple[int, int]:
    spot = table.spots.get(piece)
    if spot is None:
        return 0, 0
    if spot.carrier is not None:
        return ON_PIECE, spot.carrier
    return (
        (ON_CELL, table.tile_at[spot.cell]) if spot.segment is None else (ON_SEGMENT, spot.segment)
    )


def _copy_values(
    table: Table, places: Mapping[Variable, int], tables: Tables, twin: state.Game
) -> None:
    program = table.program

    def number(value: Value, sort: str | None) -> int:
        if value is None:
            return NONE
        if sort == "cell":
            return twin.things[table.tile_at[value]].cell
        return (
            program.numbers[_KINDS[sort]][value]
            if sort in _KINDS
            else int(value) - (sort == "seat")
        )

    for variable, at in places.items():
        place, value, (sort, is_list) = (
            tables.variables.get(variable),
            table.values[at],
            variable.type,
        )
        if place is not None and is_list:
            twin.values[place] = len(value or ())
            for offset, item in enumerate(value or (), 1):
                twin.values[place + offset] = number(item, sort)
        elif place is not None:
            twin.values[place] = number(value, sort)
    for (name, owner), value in table.counters.items():
        counter, first = (
            program.counters[name],
            tables.flat.counters[program.numbers["counter"][name]].first,
        )
        twin.values[first + max(number(owner, counter.each), 0)] = number(value, counter.holds.sort)
