"""A ruleset's `board`: its bounds, and the tiles that are printed on it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report, sound
from tilekit.files.ruleset.setup import lay_written
from tilekit.files.tileset.reading import Draft
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay

WIDEST_WITH_A_RIM = 50
WIDEST_TO_LAY_ANYWHERE = 20


def bounds(node: Node) -> Bounds:
    def ends(key: str) -> tuple[int, int] | None:
        if key not in node:
            return None
        low, high = (end.number for end in node[key])
        if low > high:
            remedy = f"Write the lower first: [{high}, {low}]."
            raise node[key].fault(f"the board's `{key}` runs backwards", remedy)
        return low, high

    columns, rows = (size.number for size in node["span"]) if "span" in node else (0, 0)
    span, each_seat = (columns, rows) if columns else None, node.get("each") == "seat"
    return Bounds(ends("x"), ends("y"), node.get("radius"), span, each_seat, "rim" in node)


def check_room_to_lay_anywhere(phase: Node, board: Bounds) -> None:
    if not board.ranges or max(map(len, board.ranges)) > WIDEST_TO_LAY_ANYWHERE:
        most = WIDEST_TO_LAY_ANYWHERE
        message = f"tiles can go anywhere only on a board of up to {most} cells across"
        raise phase["min_neighbours"].fault(
            message, "Give `board` an `x` and a `y`, or a `radius`."
        )


def printed_lays(node: Node, board: Bounds, draft: Draft, report: Report) -> list[tuple[Node, Lay]]:
    """The rim's, and then the others, each with where it was written."""
    rim = [(node["rim"], lay) for lay in _rim(node["rim"], board, draft)] if "rim" in node else []
    return [*rim, *report.each(lambda item: (item, lay_written(item, draft)), node.part("printed"))]


def with_printed_counts(draft: Draft, lays: list[tuple[Node, Lay]], boards: int) -> Draft:
    """A tile that is printed on the board has just the copies that this takes."""
    tiles = dict(draft.tiles.things)
    for name, count in Counter(lay.tile for _, lay in lays).items():
        tiles[name] = replace(sound(tiles[name]), count=count * boards)
    return replace(draft, tiles=replace(draft.tiles, things=tiles))


def _rim(node: Node, board: Bounds, draft: Draft) -> Iterator[Lay]:
    """Each copy has its first side facing in, and on hexes perhaps its second too."""
    tile, grid = draft.tiles.thing(node), sound(draft.words.grid)
    if not board.ranges or max(map(len, board.ranges)) > WIDEST_WITH_A_RIM:
        message = f"only a board of up to {WIDEST_WITH_A_RIM} cells across can have a `rim`"
        raise node.name().fault(message, "Give it `x` and `y`, or a `radius`.")
    if tile.other_cells or tile.upright:
        remedy = "Use a tile of one cell that isn't `upright`."
        raise node.fault(f"tile {tile.name} can't be turned to face in all round the rim", remedy)
    xs, ys = (range(within.start - 1, within.stop + 1) for within in board.ranges)
    for y, x in product(ys, xs):
        inward = [] if board.is_inside(grid, (x, y)) else board.sides_facing_in(grid, (x, y))
        for side in inward:
            if (side - 1) % len(grid.sides) not in inward:
                yield Lay(tile.name, (x, y), side)
