"""A position as it would lie on the table, and the board on which a game begins."""

from itertools import islice, product
from math import copysign, dist

from tilekit.art.cells import cell_centre, corners, on_board, step_angle, tile_box, tile_outline
from tilekit.art.colours import BLACK, CARDBOARD, INK, PAPER, WHITE, mix
from tilekit.art.pieces import draw_named_piece
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Picture,
    Point,
    Shape,
    Style,
    box_around,
    placed,
    polygon,
    rectangle,
)
from tilekit.art.sketch import label, text_width
from tilekit.art.tiles import draw_tile
from tilekit.model.grid import Cell, Grid, cell_text
from tilekit.model.position import Position
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

MOST_CELLS = 400
"""On a board that is drawn. No table has room for more."""

_MARGIN = 12.0
_NAME_IN_A_DIAGRAM = 22.0
_PIECE_SCALE = 1.4
"""A whole board is seen from further away than one tile."""
_NEUTRAL_SCALE = 1.8
_ELBOW_ROOM = 24.0
_BESIDE = ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, 1), (1, -1), (-1, -1))


def board_picture(rules: Ruleset, position: Position, style: Style = "colour") -> Picture:
    grid, tileset, cells = rules.grid, rules.tileset, list(position.tiles)
    names = dict.fromkeys(laid.tile for laid in position.tiles.values())
    arts = {name: draw_tile(tileset, tileset.tiles[name], style) for name in names}
    shapes: list[Shape] = _shadow(grid, cells) if style == "colour" else []
    for cell, (name, rotation) in position.tiles.items():
        turn = rotation * step_angle(grid)
        shapes.append(placed(arts[name].drawing, cell_centre(grid, cell), turn=turn))
    seam = Group((Path(tile_outline(grid), stroke=BLACK, width=0.6, opacity=0.2),))
    shapes += [placed(seam, cell_centre(grid, cell)) for cell in cells]
    taken: list[Point] = []
    for cell, segment, (seat, piece) in (
        *((*node, piece) for node, piece in position.pieces.items()),
        *position.extras,
    ):
        name, rotation = position.tiles[cell]
        at = on_board(
            grid, (0, 0) if segment is None else arts[name].spots[segment], cell, rotation
        )
        is_extra = len(taken) >= len(position.pieces)
        taken.append(_free_place(at, cell_centre(grid, cell), taken) if is_extra else at)
        scale = _PIECE_SCALE if seat else _NEUTRAL_SCALE
        shapes.append(placed(draw_named_piece(rules, seat, piece, style), taken[-1], scale=scale))
    box = _box_around(grid, cells) if cells else tile_box(grid)
    title = f"A board of {counted(len(cells), 'tile')} and {counted(len(taken), 'piece')}"
    return Picture(Group(tuple(shapes)), box.grown(_MARGIN), title)


def board_cells(rules: Ruleset) -> list[Cell]:
    """Every cell of a bounded board. One that is open or too large to draw has none."""
    board = rules.board
    around = None if board.radius is None else (-board.radius, board.radius)
    across, down = board.x or around, board.y or around
    if not across or not down:
        return []
    every = product(range(across[0], across[1] + 1), range(down[0], down[1] + 1))
    cells = list(islice((cell for cell in every if board.hold(rules.grid, cell)), MOST_CELLS + 1))
    return cells if len(cells) <= MOST_CELLS else []


def setup_picture(rules: Ruleset, style: Style) -> Picture | None:
    """A small diagram of the table before the first turn, unless that is bare."""
    cells = board_cells(rules) or [lay.cell for lay in rules.setup]
    if not cells:
        return None
    drawing = draw_setup(rules, style, _NAME_IN_A_DIAGRAM)
    return Picture(drawing, _box_around(rules.grid, cells).grown(2), "The table, as a game begins")


def draw_setup(rules: Ruleset, style: Style, text_size: float) -> Group:
    """The board's cells with their numbers, and the first tiles on them with their names."""
    grid, tileset = rules.grid, rules.tileset
    paper, rule = (PAPER, CARDBOARD) if style == "colour" else (WHITE, BLACK)
    faint = mix(rule, paper, 0.25)
    shapes: list[Shape] = []
    for cell in board_cells(rules):
        at = cell_centre(grid, cell)
        shapes.append(placed(Path(tile_outline(grid), paper, rule, 1), at))
        shapes.append(label(cell_text(cell), at, text_size, 70, faint))
    for lay in rules.setup:
        art = draw_tile(tileset, tileset.tiles[lay.tile], style).drawing
        room = min(text_width(lay.tile, text_size), 80)
        tag = Box(-room / 2, 30 - text_size * 0.4, room, text_size * 0.8).grown(text_size / 6)
        laid = (
            placed(art, turn=lay.rotation * step_angle(grid)),
            Path(tile_outline(grid), stroke=rule, width=1),
            Path(rectangle(tag, text_size / 4), paper, rule, 0.4),
            label(lay.tile, (0, 30), text_size, room, BLACK),
        )
        shapes.append(placed(Group(laid), cell_centre(grid, lay.cell)))
    return Group(tuple(shapes))


def _free_place(wanted: Point, centre: Point, taken: list[Point]) -> Point:
    """It gives way towards its tile's centre, so as to stay on the tile."""
    across, down = (copysign(_ELBOW_ROOM, centre[axis] - wanted[axis]) for axis in (0, 1))
    near = ((wanted[0] + x * across, wanted[1] + y * down) for x, y in _BESIDE)
    free = (at for at in near if all(dist(at, other) > _ELBOW_ROOM - 1 for other in taken))
    return next(free, wanted)


def _box_around(grid: Grid, cells: list[Cell]) -> Box:
    return box_around(on_board(grid, corner, cell, 0) for cell in cells for corner in corners(grid))


def _shadow(grid: Grid, cells: list[Cell]) -> list[Shape]:
    """The tiles' cardboard edge, and the shade that it casts."""
    outline = tuple(
        polygon([on_board(grid, corner, cell, 0) for corner in corners(grid)])[0] for cell in cells
    )
    return [
        placed(Path(outline, INK, opacity=0.14), (3.5, 5.5)),
        placed(Path(outline, CARDBOARD), (1.2, 2.2)),
    ]
