"""What must hold after every move.

The audit reads only what lies on the table and what the files say. It shares no logic with the
engine, nor even the model's ways of turning a tile and of matching two sides.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from tilekit.engine.table import Table
from tilekit.model.grid import Cell, cell_text
from tilekit.model.position import LaidTile
from tilekit.model.tile import Edge


class Audit:
    """Follows one round's table, so that each pair of touching sides is looked at once."""

    def __init__(self, table: Table) -> None:
        self.table, self.rules = table, table.rules
        self.box = Counter({name: tile.count for name, tile in self.rules.tileset.tiles.items()})
        self.seen: dict[Cell, LaidTile] = {}

    def breaches(self) -> Iterator[str]:
        yield from self._of_tiles()
        yield from self._of_pieces()
        yield from self._of_board()

    def _of_tiles(self) -> Iterator[str]:
        stock = self.table.stock
        found = Counter(map(itemgetter(0), self.table.board.laid.values()))
        found.update([*stock.discarded, *stock.set_aside, *stock.order[stock.taken :]])
        found.update([stock.order[place] for held in stock.holders.values() for place in held])
        if stock.drawn is not None:
            found[stock.drawn] += 1
        if found.items() != self.box.items():
            for name in (found - self.box) + (self.box - found):
                yield f"the table has {found[name]} of tile {name}, and the set {self.box[name]}"

    def _of_pieces(self) -> Iterator[str]:
        placed = Counter(self.table.pieces.values())
        for seat, hand in self.table.in_hand.items():
            for name, piece in self.rules.pieces.items():
                on_board = placed.pop((seat, name), 0)  # type: ignore[call-overload]
                if hand[name] < 0 or hand[name] + on_board != piece.count:
                    yield (
                        f"of seat {seat}'s {piece.count} × {name}, {hand[name]} are in hand "
                        f"and {on_board} on the board"
                    )
        for seat, name in placed:
            yield f"the board has a {name} of seat {seat}, which the game has not"
        for cell, _ in self.table.pieces:
            if cell not in self.table.board.laid:
                yield f"a piece stands at {cell_text(cell)}, where there is no tile"

    def _of_board(self) -> Iterator[str]:
        laid, grid = self.table.board.laid, self.rules.grid
        if not self.seen.items() <= laid.items():
            yield "a tile that had been laid has moved"
        for cell, tile in islice(laid.items(), len(self.seen), None):
            if not self.rules.board.hold(grid, cell):
                yield f"tile {tile.tile} lies off the board, at {cell_text(cell)}"
            for side, (dx, dy) in enumerate(grid.steps):
                if other := self.seen.get((cell[0] + dx, cell[1] + dy)):
                    back = grid.steps.index((-dx, -dy))
                    if not self._may_touch(self._edge(tile, side), self._edge(other, back)):
                        yield (
                            f"the {grid.sides[side]} side of tile {tile.tile} at "
                            f"{cell_text(cell)} doesn't match tile {other.tile}"
                        )
            self.seen[cell] = tile

    def _edge(self, laid: LaidTile, side: int) -> Edge:
        edges = self.rules.tileset.tiles[laid.tile].edges
        return edges[(side - laid.rotation) % len(edges)]

    def _may_touch(self, ours: Edge, theirs: Edge) -> bool:
        bound = self.rules.laying.must_match
        if bound is None:
            return list(ours) == list(reversed(theirs))
        if len(ours) != len(theirs):
            return not any(terrain in bound for terrain in (*ours, *theirs))
        facing = zip(ours, reversed(theirs), strict=True)
        return all(a == b or not (a in bound or b in bound) for a, b in facing)
