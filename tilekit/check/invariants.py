"""What must hold after every move.

The audit reads only what lies on the table and what the files say. It shares no logic with the
engine, nor even the model's ways of turning a tile and of matching two sides.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from tilekit.engine.table import Table
from tilekit.model.grid import Cell, cell_text
from tilekit.model.position import LaidTile
from tilekit.model.ruleset import NOBODY, Seat
from tilekit.model.tile import Edge


class Audit:
    """Follows one round, so that each pair of touching sides is looked at once.

    Every tile and piece has a number, which must turn up exactly once on the table.
    """

    def __init__(self, table: Table) -> None:
        self.rules, stock = table.rules, table.stock
        self.owners = [piece.owner for piece in table.program.pieces]
        self.things = list(range(len(stock.kinds)))
        self.seen: dict[Cell, LaidTile] = {}
        self.box: Counter[tuple[Seat | None, str]] = Counter(
            {(None, name): tile.count for name, tile in self.rules.tileset.tiles.items()}
        )
        for name, piece in self.rules.pieces.items():
            for owner in [NOBODY] if piece.is_neutral else table.seats:
                self.box[owner, name] = piece.count
        self.is_all_dealt = not any(self._miscounts(table, self.things))

    def breaches(self, table: Table) -> Iterator[str]:
        stock, laid = table.stock, table.board.laid
        stacks = list(stock.stacks)
        stacks[stock.laid], stacks[stock.placed] = (*table.tile_at.values(),), (*table.spots,)
        things = sorted(chain.from_iterable(stacks))
        if things != self.things or not self.is_all_dealt:
            yield from list(self._miscounts(table, things)) or ["a thing is in two places"]
        for cell, _, carrier in table.spots.values():
            if cell not in laid:
                yield f"a piece stands at {cell_text(cell)}, where there is no tile"
            if carrier is not None and carrier not in table.spots:
                yield f"a piece at {cell_text(cell)} stands on one that is off the board"
        yield from self._of_board(table)

    def _miscounts(self, table: Table, things: list[int]) -> Iterator[str]:
        owners, kinds, box = dict(enumerate(self.owners)), table.stock.kinds, self.box
        found = Counter((owners.get(thing), kinds[thing]) for thing in things)
        for kind in (found - box) + (box - found):
            owner, name = kind
            whose = f"seat {owner}'s" if owner else "the neutral"
            if owner is None:
                yield f"the table has {found[kind]} of tile {name}, and the set {box[kind]}"
            else:
                yield f"the table has {found[kind]} of {whose} {box[kind]} × {name}"

    def _of_board(self, table: Table) -> Iterator[str]:
        laid, grid = table.board.laid, self.rules.grid
        if not self.seen.items() <= laid.items() or len(laid) != len(table.tile_at):
            yield "a tile that had been laid has moved"
        for cell, tile in islice(laid.items(), len(self.seen), None):
            if cell not in table.tile_at or table.stock.kinds[table.tile_at[cell]] != tile.tile:
                yield f"tile {tile.tile} at {cell_text(cell)} came from no stack"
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
