"""Laying a tile in play, shifting one, and taking one off the board."""

from collections.abc import Mapping

from tilekit.engine.decision import Place
from tilekit.engine.events import PieceMoved, TileShifted, TilesMoved
from tilekit.engine.finishing import finished_by
from tilekit.engine.formulas import ME_AT, NEW_TILE_AT
from tilekit.engine.naming import spot_text, stack_text, thing_text
from tilekit.engine.table import Spot, Table
from tilekit.language import log, things
from tilekit.language.program import MOST_REMOVALS, REMOVES_FOR_EVER, Offer
from tilekit.model.grid import Cell, on_board_of


def lay(table: Table, offer: Offer, tile: int, place: Place) -> None:
    """On the board of the seat that is deciding."""
    kind, written, rotation = place
    cell = on_board_of(table.board_of(table.values[ME_AT]), written)
    carried: dict[int, int] = {}
    if offer.covers:
        new = table.rules.tileset.tiles[kind].turned(rotation)
        heirs = new.heirs(table.board.tiles[cell], offer.keeps) or {}
        first, first_new = table.graph.firsts[cell], len(table.graph.nodes)
        kept = {first + old: first_new + heir for old, heir in heirs.items()}
        carried = remove(table, table.tile_at[cell], table.program.stack_number(things.BOX), kept)
    table.values[NEW_TILE_AT] = tile
    _put_down(table, tile, cell, rotation)
    for piece, segment in carried.items():
        table.put(piece, "segment", segment)


def shift(table: Table, tile: int, cell: Cell, rotation: int) -> None:
    """Lift a tile of one cell and put it down again, with its pieces as they stood."""
    old, kind = table.cell_of[tile], table.stock.kinds[tile]
    carried = {piece: spot for piece, spot in table.spots.items() if spot.cell == old}
    renumbered = len(table.graph.nodes) - table.graph.firsts[old]
    table.events.append(TileShifted(kind, old, cell, rotation))
    seat, number = table.values[ME_AT] - 1, kind_number(table, tile)
    table.log.append(log.Entry(log.SHIFTED, seat, tile, number, amount=rotation))
    for piece in carried:
        table.move(piece, table.program.pieces[piece].home)
    table.take_off(tile)
    _put_down(table, tile, cell, rotation)
    for piece, (_, segment, carrier) in carried.items():
        spot = Spot(cell, None if segment is None else segment + renumbered, carrier)
        table.move(piece, table.stock.placed, spot)


def _put_down(table: Table, tile: int, cell: Cell, rotation: int) -> None:
    for filled in table.laying_tile(tile, cell, rotation):
        table.unscored += tuple(finished_by(table, filled))


def remove(table: Table, tile: int, stack: int, kept: Mapping[int, int] = {}) -> dict[int, int]:
    """The pieces on it go home. Those on a `kept` segment are to come back, onto its heir."""
    stock, cells = table.stock, table.cells_of(tile)
    there = {piece: spot for piece, spot in table.spots.items() if spot.cell in cells}
    carried = {
        p: kept[at.segment]
        for p, at in there.items()
        if at.segment is not None and at.segment in kept
    }
    origin = f"from {thing_text(table, cells[0], 'cell')}"
    table.events.append(
        TilesMoved(1, (stock.kinds[tile],), stack_text(table, stack), origin=origin)
    )
    for piece, spot in there.items():
        if piece not in carried:
            where = f"on {spot_text(table, spot._replace(carrier=None))}"
            table.events.append(PieceMoved(table.owner(piece), stock.kinds[piece], where, "home"))
            note_move(table, piece, table.program.pieces[piece].home)
        table.move(piece, table.program.pieces[piece].home)
    note_move(table, tile, stack)
    table.take_off(tile)
    stock.move(tile, stack)
    stock.note_seen([tile], stack)
    return carried


def count_removals(table: Table) -> None:
    if sum(change.cell is None for change in table.history) > MOST_REMOVALS:
        raise table.program.error(REMOVES_FOR_EVER, table.at - 1)


def note_move(table: Table, thing: int, stack: int) -> None:
    """Before it is made."""
    kind, source = kind_number(table, thing), table.stock.stack_of[thing]
    table.log.append(log.Entry(log.MOVED, table.values[ME_AT] - 1, thing, kind, stack, source))


def kind_number(table: Table, thing: int) -> int:
    return table.program.numbers[table.program.sort_of(thing)][table.stock.kinds[thing]]
