"""What each built-in word means. No function here is ever asked about nothing.

One that asks about a symbol, a counter or the like gets that name last. Lists with no order of
their own run from the oldest thing.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tilekit.engine.table import Table, Value
from tilekit.language.printed import PRINTED, by_kind
from tilekit.language.program import supply_name
from tilekit.model.grid import Cell, as_written, seat_of, shifted
from tilekit.model.phases import SpreadPieces
from tilekit.model.ruleset import COUNTER_LIMIT, NOBODY, Seat

F = TypeVar("F", bound=Callable[..., Value])

MEANINGS: dict[str, Callable[..., Value]] = {}


def word(key: str) -> Callable[[F], F]:
    def register(meaning: F) -> F:
        MEANINGS[key] = meaning
        return meaning

    return register


@word("players")
def players(table: Table) -> int:
    return len(table.seats)


@word("round")
def round_number(table: Table) -> int:
    return table.round


@word("mover")
def mover(table: Table) -> Seat:
    return table.turns.mover


@word("in_extra_turn")
def in_extra_turn(table: Table) -> int:
    return int(table.turns.is_extra)


@word("has moved")
def has_moved(table: Table) -> int:
    return int(table.turns.has_moved)


@word("busy until")
def busy_until(table: Table) -> int:
    """A number that rises in each turn with a move or a draw, and in no other."""
    return table.turns.regular_taken - table.turns.idle


@word("is ending")
def is_ending(table: Table) -> int:
    return table.turns.ending


@word("cell still there")
def cell_still_there(table: Table, cell: Cell) -> Cell | None:
    return cell if cell in table.tile_at else None


@word("space still there")
def space_still_there(table: Table, space: Cell) -> Cell | None:
    return space if space not in table.tile_at and cell_neighbours(table, space) else None


@word("segment still there")
@word("feature still there")
def segment_still_there(table: Table, segment: int) -> int | None:
    return segment if segment in table.graph.joins else None


@word("seating")
def seating(table: Table) -> Sequence[Seat]:
    return table.seats


@word("distance")
def distance(table: Table, one: Cell, other: Cell) -> int:
    x, y = shifted(as_written(one), as_written(other), -1)
    return table.rules.grid.ring((x, y)) if table.rules.grid.name == "hex" else abs(x) + abs(y)


@word("in_line")
def in_line(table: Table, one: Cell, other: Cell) -> int:
    return int(as_written(one) == as_written(other) or direction(table, one, other) > 0)


@word("direction")
def direction(table: Table, one: Cell, other: Cell) -> int:
    steps = distance(table, one, other)
    ends = (shifted(as_written(one), step, steps) for step in table.rules.grid.steps)
    return next((side for side, end in enumerate(ends, 1) if steps and end == as_written(other)), 0)


@word("counter")
def counter(table: Table, *owner_and_name: Value) -> Value:
    *owner, name = owner_and_name
    return table.counter(name, *owner)


@word("stack")
def stack(table: Table, *seat_and_name: Value) -> Sequence[int]:
    seat, name = seat_and_name if len(seat_and_name) == 2 else (NOBODY, seat_and_name[0])
    return table.stock.stacks[table.program.stack_numbers[name, seat]]


@word("home")
def home(table: Table, seat: Seat, kind: str) -> Sequence[int]:
    return table.stock.stacks[table.program.stack_numbers[supply_name(kind), seat]]


@word("pieces of a kind")
def pieces_of_a_kind(table: Table, *seat_and_kind: Value) -> Sequence[int]:
    *seat, kind = NOBODY, *seat_and_kind
    return table.program.piece_numbers[kind, seat[-1]]


@word("reached by spreading")
def reached_by_spreading(table: Table, seat: Seat, name: str) -> list[int]:
    phase, graph = next(p for p in table.rules.phases if p.name == name), table.graph
    assert isinstance(phase, SpreadPieces)
    reached = {
        joined
        for piece, (cell, segment, _) in table.spots.items()
        if seat_of(cell) == table.board_of(seat)
        if table.owner(piece) == seat and table.stock.kinds[piece] in phase.from_pieces
        if segment is not None and graph.segment(segment).terrain == phase.over
        for joined in graph.joins.neighbors(segment)
    }
    return sorted(reached - {spot.segment for spot in table.spots.values()})


@word("seat.slot")
def seat_slot(_: Table, seat: Seat) -> int:
    return seat


@word("total")
def total(table: Table, seat: Seat) -> int:
    return table.total(seat)


@word("seat.score")
def seat_score(table: Table, seat: Seat) -> int:
    return max(-COUNTER_LIMIT, min(table.total(seat), COUNTER_LIMIT))


@word("seat.next")
def seat_next(table: Table, seat: Seat) -> Seat:
    return next(iter(seat_rivals(table, seat)), seat)


@word("seat.rivals")
def seat_rivals(table: Table, seat: Seat) -> list[Seat]:
    return [rival for rival in table.seats_from(seat)[1:] if not seat_out(table, rival)]


@word("seat.seats")
def seat_seats(table: Table, seat: Seat) -> list[Seat]:
    return [other for other in table.seats_from(seat) if not seat_out(table, other)]


@word("seat.out")
def seat_out(table: Table, seat: Seat) -> int:
    return int(table.turns.fate_of(seat) < 0)


@word("seat.board")
def seat_board(_: Table, seat: Seat) -> Seat:
    """A seat's own board goes by the seat. The name `board` stands for all that there are."""
    return seat


def _is_on(board: Value, cell: Cell) -> bool:
    return isinstance(board, str) or seat_of(cell) == board


@word("seat.pieces")
def seat_pieces(table: Table, seat: Seat) -> list[int]:
    return [number for number, piece in enumerate(table.program.pieces) if piece.owner == seat]


@word("board.tiles")
def board_tiles(table: Table, board: Value) -> list[int]:
    return [tile for tile, cell in table.cell_of.items() if _is_on(board, cell)]


@word("board.cells")
def board_cells(table: Table, board: Value) -> list[Cell]:
    return [cell for cell in table.tile_at if _is_on(board, cell)]


@word("board.rim")
def board_rim(table: Table, board: Value) -> list[Cell]:
    bounds, grid = table.rules.board, table.rules.grid
    return [cell for cell in board_cells(table, board) if not bounds.is_inside(grid, cell)]


@word("board.segments")
def board_segments(table: Table, board: Value) -> Sequence[int]:
    return [s for cell in board_cells(table, board) for s in table.graph.segments_on(cell)]


@word("board.features")
def board_features(table: Table, board: Value) -> list[int]:
    return table.graph.features_of(board_segments(table, board))


@word("board.pieces")
def board_pieces(table: Table, board: Value) -> list[int]:
    return [piece for piece, spot in table.spots.items() if _is_on(board, spot.cell)]


@word("tile.kind")
@word("piece.kind")
@word("card.kind")
def kind(table: Table, thing: int) -> str:
    return table.stock.kinds[thing]


@word("tile.slot")
@word("piece.slot")
@word("card.slot")
def slot(table: Table, thing: int) -> int:
    return table.stock.slot_of(thing)


def _printed(key: str) -> Callable[..., int]:
    def meaning(table: Table, thing: int, name: str | None = None) -> int:
        return table.rules.derived(by_kind, key, name)[kind(table, thing)]

    return meaning


MEANINGS.update({key: _printed(key) for key in PRINTED})


@word("tile.cell")
def tile_cell(table: Table, tile: int) -> Cell | None:
    return table.cell_of.get(tile)


@word("tile.cells")
def tile_cells(table: Table, tile: int) -> list[Cell]:
    return table.cells_of(tile)


@word("tile.pieces")
def tile_pieces(table: Table, tile: int) -> list[int]:
    laid = (piece for piece, spot in table.spots.items() if table.tile_at[spot.cell] == tile)
    return [*laid, *(piece for piece, under in table.riders.items() if under == tile)]


@word("tile.matches")
def tile_matches(table: Table, tile: int) -> int:
    board, laying = table.board, table.rules.laying
    return sum(
        laying.match(board.tiles[cell].edges[side], other.edges[board.grid.opposite(side)])
        for cell in table.cells_of(tile)
        for side, there, other in board.neighbours(cell)
        if table.tile_at[there] != tile
    )


@word("cell.tile")
def cell_tile(table: Table, cell: Cell) -> int:
    return table.tile_at[cell]


@word("cell.symbol")
def cell_symbol(table: Table, cell: Cell, symbol: str) -> int:
    return table.board.tiles[cell].cell_symbols.count(symbol)


@word("cell.shows")
def cell_shows(table: Table, cell: Cell, terrain: str) -> int:
    return int(bool(table.board.tiles[cell].segments_of([terrain])))


@word("cell.owner")
def cell_owner(table: Table, cell: Cell) -> Seat | None:
    return seat_of(cell) if table.rules.board.each_seat else None


@word("cell.x")
@word("space.x")
def cell_x(_: Table, cell: Cell) -> int:
    return as_written(cell)[0]


@word("cell.y")
@word("space.y")
def cell_y(_: Table, cell: Cell) -> int:
    return cell[1]


@word("cell.segments")
def cell_segments(table: Table, cell: Cell) -> Sequence[int]:
    return table.graph.segments_on(cell)


@word("cell.pieces")
def cell_pieces(table: Table, cell: Cell) -> list[int]:
    return [piece for piece, spot in table.spots.items() if spot.cell == cell]


@word("cell.neighbours")
@word("space.neighbours")
def cell_neighbours(table: Table, cell: Cell) -> list[Cell]:
    return [there for _, there, _ in table.board.neighbours(cell)]


@word("cell.around")
def cell_around(table: Table, cell: Cell) -> list[Cell]:
    return [near for near in table.rules.grid.around(cell) if near in table.tile_at]


@word("cell.spaces")
def cell_spaces(table: Table, cell: Cell) -> list[Cell]:
    (x, y), gaps = cell, table.board.gaps
    return [there for dx, dy in table.rules.grid.steps if (there := (x + dx, y + dy)) in gaps]


@word("cell.faced_by")
@word("space.faced_by")
def faced_by(table: Table, cell: Cell) -> list[int]:
    graph, opposite = table.graph, table.rules.grid.opposite
    return [
        segment
        for side, there, _ in table.board.neighbours(cell)
        for segment in graph.segments_on(there)
        if opposite(side) in graph.segment(segment).sides
    ]


@word("segment.kind")
@word("feature.kind")
def terrain(table: Table, segment: int) -> str:
    return table.graph.segment(segment).terrain


@word("segment.cell")
def segment_cell(table: Table, segment: int) -> Cell:
    return table.graph.nodes[segment][0]


@word("segment.feature")
def segment_feature(table: Table, segment: int) -> int | None:
    return table.graph.feature_of(segment).oldest if segment in table.graph.joins else None


@word("segment.pieces")
def segment_pieces(table: Table, segment: int) -> list[int]:
    return [piece for piece, spot in table.spots.items() if spot.segment == segment]


@word("segment.sides")
def segment_sides(table: Table, segment: int) -> list[int]:
    return sorted({side + 1 for side in table.graph.segment(segment).sides})


def _across(table: Table, segment: int) -> list[Cell]:
    cell, grid = segment_cell(table, segment), table.rules.grid
    return [grid.across(cell, side - 1) for side in segment_sides(table, segment)]


@word("segment.neighbours")
def segment_neighbours(table: Table, segment: int) -> list[Cell]:
    return [cell for cell in _across(table, segment) if cell in table.tile_at]


@word("segment.spaces")
def segment_spaces(table: Table, segment: int) -> list[Cell]:
    return [cell for cell in _across(table, segment) if cell in table.board.gaps]


@word("segment.joined")
def segment_joined(table: Table, segment: int) -> list[int]:
    return sorted(table.graph.joins.neighbors(segment))


@word("segment.touching")
def segment_touching(table: Table, segment: int) -> list[int]:
    graph = table.graph
    own = graph.feature_of(segment).segments
    return graph.features_of(other for other in graph.bordering(segment) if other not in own)


@word("segment.open_ends")
def segment_open_ends(table: Table, segment: int) -> int:
    return len(table.board.open_ends(segment_cell(table, segment), table.graph.segment(segment)))


@word("segment.symbol")
def segment_symbol(table: Table, segment: int, symbol: str) -> int:
    return table.graph.segment(segment).symbols.count(symbol)


@word("feature.segments")
def feature_segments(table: Table, feature: int) -> list[int]:
    return sorted(table.graph.feature_of(feature).segments)


@word("feature.cells")
def feature_cells(table: Table, feature: int) -> list[Cell]:
    return table.graph.in_laid_order(table.graph.feature_of(feature).cells)


@word("feature.tiles")
def feature_tiles(table: Table, feature: int) -> list[int]:
    return list(dict.fromkeys(table.tile_at[cell] for cell in feature_cells(table, feature)))


@word("feature.pieces")
def feature_pieces(table: Table, feature: int) -> list[int]:
    return table.pieces_on(table.graph.feature_of(feature))


@word("feature.holders")
def feature_holders(table: Table, feature: int) -> list[Seat]:
    return sorted(set(map(table.owner, feature_pieces(table, feature))) - {NOBODY})


@word("feature.finished")
def feature_finished(table: Table, feature: int) -> int:
    return int(table.is_finished(table.graph.feature_of(feature)))


@word("feature.open_ends")
def feature_open_ends(table: Table, feature: int) -> int:
    return len(list(table.graph.feature_of(feature).open_ends()))


@word("feature.ends")
def feature_ends(table: Table, feature: int) -> list[int]:
    return [end for end in feature_segments(table, feature) if segment_open_ends(table, end)]


@word("feature.around")
def feature_around(table: Table, feature: int) -> list[Cell]:
    cells = table.graph.feature_of(feature).cells_around()
    return table.graph.in_laid_order(cell for cell in cells if cell in table.tile_at)


@word("feature.touching")
def feature_touching(table: Table, feature: int) -> list[int]:
    graph = table.graph
    own = graph.feature_of(feature).segments
    return graph.features_of({other for one in own for other in graph.bordering(one)} - own)


@word("feature.symbol")
def feature_symbol(table: Table, feature: int, symbol: str) -> int:
    return table.graph.feature_of(feature).count(symbol)


@word("piece.owner")
def piece_owner(table: Table, piece: int) -> Seat | None:
    return table.owner(piece) or None


@word("piece.strength")
def piece_strength(table: Table, piece: int) -> int:
    return table.rules.pieces[kind(table, piece)].strength


@word("piece.follower")
def piece_follower(table: Table, piece: int) -> int:
    return int(table.owner(piece) != NOBODY and piece_strength(table, piece) > 0)


@word("piece.home")
def piece_home(table: Table, piece: int) -> int:
    return int(table.stock.stack_of[piece] == table.program.pieces[piece].home)


@word("piece.placed")
def piece_placed(table: Table, piece: int) -> int:
    return int(piece in table.spots)


@word("piece.cell")
def piece_cell(table: Table, piece: int) -> Cell | None:
    return table.spots[piece].cell if piece in table.spots else None


@word("piece.tile")
def piece_tile(table: Table, piece: int) -> int | None:
    return (
        table.tile_at[table.spots[piece].cell] if piece in table.spots else table.riders.get(piece)
    )


@word("piece.segment")
def piece_segment(table: Table, piece: int) -> int | None:
    return table.spots[piece].segment if piece in table.spots else None


@word("piece.carrier")
def piece_carrier(table: Table, piece: int) -> int | None:
    return table.spots[piece].carrier if piece in table.spots else None


@word("piece.pieces")
def piece_pieces(table: Table, piece: int) -> list[int]:
    return [other for other, spot in table.spots.items() if spot.carrier == piece]
