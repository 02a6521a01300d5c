"""A position as it would lie on the table, and the board on which a game begins."""

from itertools import islice, product
from math import ceil, copysign, dist, sqrt

from tilekit.art.cells import cell_centre, on_board, step_angle, tile_outline
from tilekit.art.colours import BLACK, CARDBOARD, INK, PAPER, WHITE, ink_on, mix
from tilekit.art.footprint import Footprint, footprint_of
from tilekit.art.lettering import label, text_width
from tilekit.art.pieces import draw_named_piece, draw_piece
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Picture,
    Point,
    Shape,
    Style,
    circle,
    placed,
    rectangle,
    shrunk_to_fit,
)
from tilekit.art.tiles import draw_cell, draw_tile
from tilekit.model.grid import ORIGIN, Cell, cell_text
from tilekit.model.move import Lay
from tilekit.model.position import Position
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

MOST_CELLS = 400
"""On a board that is drawn. No table has room for more."""

_MARGIN = 12.0
_NAME_IN_A_DIAGRAM = 22.0
_BETWEEN_BOARDS = 50.0
_SEAT_LINE = 50.0
_PIECE_SCALE = 1.4
"""A whole board is seen from further away than one tile."""
_NEUTRAL_SCALE = 1.8
_ALONE_SCALE = 2.7
"""Of a neutral piece that has a whole cell to itself."""
_ELBOW_ROOM = 24.0
_BESIDE = ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, 1), (1, -1), (-1, -1))


def board_picture(rules: Ruleset, position: Position, style: Style = "colour") -> Picture:
    """Where each seat has a board, all of them, each under its seat's number."""
    boards = position.boards or (position,)
    tiles = sum(len(_lays(board)) for board in boards)
    pieces = sum(len(board.pieces) + len(board.extras) for board in boards)
    what = counted(len(boards), "board") if position.boards else "A board"
    title = f"{what} of {counted(tiles, 'tile')} and {counted(pieces, 'piece')}"
    drawn = [(_draw_board(rules, it, style), _box_of(rules, list(it.tiles))) for it in boards]
    drawing, box = _side_by_side(drawn, style) if position.boards else drawn[0]
    return Picture(drawing, box.grown(_MARGIN), title)


def board_cells(rules: Ruleset) -> list[Cell]:
    """Every cell within a board's bounds. One that is open or too large to draw has none."""
    board = rules.board
    around = None if board.radius is None else (-board.radius, board.radius)
    across, down = board.x or around, board.y or around
    if not across or not down:
        return []
    every = product(range(across[0], across[1] + 1), range(down[0], down[1] + 1))
    cells = list(islice((it for it in every if board.is_inside(rules.grid, it)), MOST_CELLS + 1))
    return cells if len(cells) <= MOST_CELLS else []


def setup_cells(rules: Ruleset) -> list[Cell]:
    """Those that have a tile as a game begins, be it printed or laid."""
    return [cell for lay in rules.setup for cell, _ in rules.tile_as_laid(lay).cells_at(lay.cell)]


def setup_picture(rules: Ruleset, style: Style) -> Picture | None:
    """A small diagram of one board before the first turn, unless that is bare."""
    if not rules.setup and not board_cells(rules):
        return None
    drawing, box = draw_setup(rules, style, _NAME_IN_A_DIAGRAM), _box_of(rules, setup_cells(rules))
    return Picture(drawing, box.grown(2), "The table, as a game begins")


def draw_setup(rules: Ruleset, style: Style, text_size: float) -> Group:
    """The board's cells with their numbers, and the first tiles on them with their names.

    The rim needs no names, and nor does a printed tile that has a text, which stands upright.
    """
    grid, tileset = rules.grid, rules.tileset
    paper, rule = _board_colours(style)
    shapes = _empty_cells(rules, style)
    for cell in board_cells(rules):
        at = cell_centre(grid, cell)
        shapes.append(label(cell_text(cell), at, text_size, 70, mix(rule, paper, 0.25)))
    for lay in rules.setup:
        tile = tileset.tiles[lay.tile]
        is_labelled = bool(tile.text) and lay.tile in rules.printed
        drawn, turns = (rules.tile_as_laid(lay), 0) if is_labelled else (tile, lay.rotation)
        laid: list[Shape] = [
            placed(draw_tile(tileset, drawn, style).drawing, turn=turns * step_angle(grid)),
            Path(footprint_of(grid, rules.tile_as_laid(lay)).outline(), stroke=rule, width=1),
        ]
        if rules.board.is_inside(grid, lay.cell) and not is_labelled:
            room = min(text_width(lay.tile, text_size), 80)
            tag = Box(-room / 2, 30 - text_size * 0.4, room, text_size * 0.8).grown(text_size / 6)
            laid.append(Path(rectangle(tag, text_size / 4), paper, rule, 0.4))
            laid.append(label(lay.tile, (0, 30), text_size, room, BLACK))
        shapes.append(placed(Group(tuple(laid)), cell_centre(grid, lay.cell)))
    return Group(tuple(shapes))


def draw_map(rules: Ruleset, places: list[str], colour: str) -> Group:
    """The board within a radius of 1, with some of its printed tiles picked out."""
    grid = rules.grid
    lays = [it for it in rules.setup if rules.board.is_inside(grid, it.cell)]
    shapes = _empty_cells(rules, "colour")
    for lay in lays:
        at = cell_centre(grid, lay.cell)
        shapes.append(
            placed(Path(tile_outline(grid), mix(CARDBOARD, PAPER, 0.5), CARDBOARD, 1), at)
        )
    for lay in (it for it in lays if it.tile in places):
        at = cell_centre(grid, lay.cell)
        shapes.append(Path(circle(at, 62), colour, WHITE, 8))
        shapes.append(label(lay.tile[:1].upper(), at, 95, 95, ink_on(colour)))
    return shrunk_to_fit(Group(tuple(shapes)), _box_of(rules, [lay.cell for lay in lays]), 2.2)


def _draw_board(rules: Ruleset, board: Position, style: Style) -> Group:
    grid, tileset = rules.grid, rules.tileset
    tiles, rims = list[Shape](), list[Shape]()
    names = dict.fromkeys(laid.tile for laid in board.tiles.values())
    arts = {name: draw_tile(tileset, tileset.tiles[name], style).drawing for name in names}
    for lay in _lays(board):
        at, tile = cell_centre(grid, lay.cell), rules.tile_as_laid(lay)
        tiles.append(placed(arts[lay.tile], at, turn=lay.rotation * step_angle(grid)))
        width, opacity = (1.2, 0.55) if tileset.has_large_tiles else (0.6, 0.2)
        rims.append(
            placed(Path(footprint_of(grid, tile).outline(), None, BLACK, width, (), opacity), at)
        )
    loose = [cell for cell, laid in board.tiles.items() if laid.tile not in rules.printed]
    shadow = _shadow(Footprint(grid, tuple(loose))) if loose and style == "colour" else []
    return Group(
        (*_empty_cells(rules, style), *shadow, *tiles, *rims, *_pieces(rules, board, style))
    )


def _lays(board: Position) -> list[Lay]:
    """Each tile once, by its cell 0,0."""
    firsts = ((cell, laid) for cell, laid in board.tiles.items() if not board.parts.get(cell))
    return [Lay(laid.tile, cell, laid.rotation) for cell, laid in firsts]


def _pieces(rules: Ruleset, board: Position, style: Style) -> list[Shape]:
    grid, tileset = rules.grid, rules.tileset
    standing = [*((*node, piece) for node, piece in board.pieces.items()), *board.extras]
    cells = [cell for cell, _, _ in standing]
    shapes, taken = list[Shape](), list[Point]()
    for cell, segment, (seat, piece) in standing:
        name, rotation = board.tiles[cell]
        spots = draw_cell(tileset, tileset.tiles[name], board.parts.get(cell, 0), style).spots
        at = on_board(grid, (0, 0) if segment is None else spots[segment], cell, rotation)
        is_extra = len(taken) >= len(board.pieces)
        taken.append(_free_place(at, cell_centre(grid, cell), taken) if is_extra else at)
        is_alone = segment is None and cells.count(cell) == 1
        scale = _PIECE_SCALE if seat else _ALONE_SCALE if is_alone else _NEUTRAL_SCALE
        shapes.append(placed(draw_named_piece(rules, seat, piece, style), taken[-1], scale=scale))
    return shapes


def _free_place(wanted: Point, centre: Point, taken: list[Point]) -> Point:
    """It gives way towards its tile's centre, so as to stay on the tile."""
    across, down = (copysign(_ELBOW_ROOM, centre[axis] - wanted[axis]) for axis in (0, 1))
    near = ((wanted[0] + x * across, wanted[1] + y * down) for x, y in _BESIDE)
    free = (at for at in near if all(dist(at, other) > _ELBOW_ROOM - 1 for other in taken))
    return next(free, wanted)


def _side_by_side(boards: list[tuple[Group, Box]], style: Style) -> tuple[Group, Box]:
    width = max(box.width for _, box in boards) + _BETWEEN_BOARDS
    height = max(box.height for _, box in boards) + _BETWEEN_BOARDS + _SEAT_LINE
    columns = len(boards) if len(boards) < 4 else ceil(sqrt(len(boards)))
    paper, rule = _board_colours(style)
    frame = Box(0, 0, width, height).grown(-_BETWEEN_BOARDS / 6)
    shapes: list[Shape] = []
    for index, (drawing, box) in enumerate(boards):
        x, y = (width - box.width) / 2, (height + _SEAT_LINE - box.height) / 2
        panel = (
            Path(rectangle(frame, 12), paper, mix(rule, paper, 0.5), 1),
            placed(draw_piece(index + 1, style=style, mark=""), (width / 2 - 42, 40), scale=1.9),
            label(f"Seat {index + 1}", (width / 2 + 16, 41), 26, 76, INK),
            placed(drawing, (x - box.x, y - box.y)),
        )
        shapes.append(placed(Group(panel), (index % columns * width, index // columns * height)))
    return Group(tuple(shapes)), Box(0, 0, columns * width, ceil(len(boards) / columns) * height)


def _board_colours(style: Style) -> tuple[str, str]:
    return (PAPER, CARDBOARD) if style == "colour" else (WHITE, BLACK)


def _empty_cells(rules: Ruleset, style: Style) -> list[Shape]:
    empty = Group((Path(tile_outline(rules.grid), *_board_colours(style), 1),))
    return [placed(empty, cell_centre(rules.grid, cell)) for cell in board_cells(rules)]


def _box_of(rules: Ruleset, cells: list[Cell]) -> Box:
    return Footprint(rules.grid, (*cells, *board_cells(rules)) or (ORIGIN,)).box()


def _shadow(tiles: Footprint) -> list[Shape]:
    """The tiles' cardboard edge, and the shade that it casts."""
    return [
        placed(Path(tiles.outline(), INK, opacity=0.14), (3.5, 5.5)),
        placed(Path(tiles.outline(), CARDBOARD), (1.2, 2.2)),
    ]
