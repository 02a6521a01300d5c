"""The board of a bounded game at true size, with all that is on it as a game begins."""

from collections.abc import Iterator

from tilekit.art.board import MOST_CELLS, board_cells, draw_setup, setup_cells
from tilekit.art.cells import SIZE
from tilekit.art.colours import WHITE
from tilekit.art.footprint import Footprint
from tilekit.art.shapes import Box, Group, Path, Style, Text, placed, rectangle
from tilekit.model.findings import Finding
from tilekit.model.ruleset import Ruleset
from tilekit.printing.component import Component, Panel
from tilekit.printing.page import GREY

_RIM = 3.0
"""Around the cells, in mm."""
_NAME_SIZE = 7.0


def board_components(rules: Ruleset, style: Style, tile_size: float) -> Iterator[Component]:
    if not (inside := board_cells(rules)):
        return
    grid, laid, scale = rules.grid, setup_cells(rules), tile_size / SIZE
    cells = tuple(dict.fromkeys([*inside, *laid]))
    x, y, width, height = Footprint(grid, cells).box()
    origin = (-(x + width / 2) * scale, -(y + height / 2) * scale)
    drawing = placed(draw_setup(rules, style, _NAME_SIZE), origin, scale=scale)
    box = Box.centred(width * scale, height * scale).grown(_RIM)

    def front(bleed: float, mark: str) -> Group:
        note = [Text(mark, (box.x + 1.5, box.y + 2.3), 2.2, GREY, "start")] if mark else []
        return Group((Path(rectangle(box.grown(bleed)), WHITE), drawing, *note))

    panels = tuple(
        Panel(list(map(drawing.transform.moved, Footprint(grid, (cell,)).rings[0])), cell in laid)
        for cell in cells
    )
    yield Component("board", "board", rules.boards, (box.width, box.height), front, panels=panels)


def board_left_out(rules: Ruleset) -> Iterator[Finding]:
    board = rules.board
    if (board.x or board.y or board.radius is not None) and not board_cells(rules):
        message = f"the board is open on one side or has over {MOST_CELLS} cells"
        remedy = "The kit leaves it out. Its rules say where the board ends."
        yield Finding(message, remedy, rules.sources.get("board"), "warning")
