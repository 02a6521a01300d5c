"""A position as it would lie on the table."""

from tilekit.art.cells import cell_centre, corners, on_board, step_angle, tile_box, tile_outline
from tilekit.art.colours import BLACK, CARDBOARD, INK
from tilekit.art.pieces import draw_piece, piece_kinds
from tilekit.art.shapes import Group, Path, Picture, Shape, Style, box_around, placed, polygon
from tilekit.art.tiles import draw_tile
from tilekit.model.grid import Cell, Grid
from tilekit.model.position import Position
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

_MARGIN = 12.0
_PIECE_SCALE = 1.4
"""A whole board is seen from further away than one tile."""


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
    kinds = piece_kinds(rules)
    for (cell, segment), (seat, piece) in position.pieces.items():
        name, rotation = position.tiles[cell]
        at = on_board(grid, arts[name].spots[segment], cell, rotation)
        drawing = draw_piece(seat, kinds[piece], style)
        shapes.append(placed(drawing, at, scale=_PIECE_SCALE))
    reach = [on_board(grid, corner, cell, 0) for cell in cells for corner in corners(grid)]
    box = box_around(reach) if cells else tile_box(grid)
    title = f"A board of {counted(len(cells), 'tile')} and {counted(len(position.pieces), 'piece')}"
    return Picture(Group(tuple(shapes)), box.grown(_MARGIN), title)


def _shadow(grid: Grid, cells: list[Cell]) -> list[Shape]:
    """The tiles' cardboard edge, and the shade that it casts."""
    outline = tuple(
        polygon([on_board(grid, corner, cell, 0) for corner in corners(grid)])[0] for cell in cells
    )
    return [
        placed(Path(outline, INK, opacity=0.14), (3.5, 5.5)),
        placed(Path(outline, CARDBOARD), (1.2, 2.2)),
    ]
