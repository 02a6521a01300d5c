"""What must hold after every move.

The audit reads only what lies on the table and what the files say. It shares no logic with the
engine, nor even the model's ways of turning a tile and of matching two sides.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from operator import itemgetter

from tilekit.engine.table import Table
from tilekit.model.grid import Cell, cell_text
from tilekit.model.position import LaidTile
from tilekit.model.ruleset import NOBODY
from tilekit.model.tile import Edge


class Audit:
    """Follows one round, so that each pair of touching sides is looked at once."""

    def __init__(self, table: Table) -> None:
        self.rules = rules = table.rules
        self.tiles = +Counter({name: tile.count for name, tile in rules.tileset.tiles.items()})
        self.pieces = +Counter(
            {
                (owner, name): piece.count
                for name, piece in rules.pieces.items()
                for owner in ([NOBODY] if piece.is_neutral else table.seats)
            }
        )
        self.piece_kinds = [(piece.owner, piece.kind) for piece in table.program.pieces]
        self.sorts = [stack.holds for stack, _ in table.program.stacks]
        self.seen: dict[Cell, LaidTile] = {}

    def breaches(self, table: Table) -> Iterator[str]:
        yield from self._of_tiles(table)
        yield from self._of_pieces(table)
        yield from self._of_board(table)

    def _in_stacks(self, table: Table, sort: str, but: int) -> Iterator[int]:
        stacks = enumerate(table.stock.stacks)
        return chain(*[stack for n, stack in stacks if n != but and self.sorts[n] == sort])

    def _of_tiles(self, table: Table) -> Iterator[str]:
        stock = table.stock
        stacked = map(stock.kinds.__getitem__, self._in_stacks(table, "tile", stock.laid))
        found = Counter(chain(map(itemgetter(0), table.board.laid.values()), stacked))
        if found.items() != self.tiles.items():
            for name in (found - self.tiles) + (self.tiles - found):
                yield f"the table has {found[name]} of tile {name}, and the set {self.tiles[name]}"

    def _of_pieces(self, table: Table) -> Iterator[str]:
        pieces = chain(self._in_stacks(table, "piece", table.stock.placed), table.spots)
        found = Counter(map(self.piece_kinds.__getitem__, pieces))
        if found.items() != self.pieces.items():
            for owner, name in (found - self.pieces) + (self.pieces - found):
                whose = f"seat {owner}'s" if owner else "the neutral"
                yield (
                    f"the table has {found[owner, name]} of {whose} "
                    f"{self.pieces[owner, name]} × {name}"
                )
        laid = table.board.laid
        for cell, _, carrier in table.spots.values():
            if cell not in laid:
                yield f"a piece stands at {cell_text(cell)}, where there is no tile"
            if carrier is not None and carrier not in table.spots:
                yield f"a piece at {cell_text(cell)} stands on one that is off the board"

    def _of_board(self, table: Table) -> Iterator[str]:
        laid, grid = table.board.laid, self.rules.grid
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
