"""What must hold after every move.

The audit reads only what lies on the table and what the files say. It shares no logic with the
engine, nor even the model's ways of turning a tile and of matching two sides.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from tilekit.engine.table import Table
from tilekit.language.things import PIECES_ON_TILES
from tilekit.model.grid import Cell, as_written, cell_text, seat_of
from tilekit.model.position import LaidTile
from tilekit.model.ruleset import NOBODY, Seat
from tilekit.model.tile import Edge

Faces = dict[Cell, list[Edge]]
"""The edges that some cells show, by side."""


class Kind(NamedTuple):
    sort: str
    name: str
    owner: Seat = NOBODY


class Audit:
    """Follows one round, so that each tile is looked at once, when it has been laid.

    Every tile, card and piece has a number, which must turn up exactly once on the table.
    """

    def __init__(self, table: Table) -> None:
        self.rules = rules = table.rules
        self.things = list(range(len(table.stock.kinds)))
        self.laid: dict[Cell, LaidTile] = {}
        self.tile_at: dict[Cell, int] = {}
        self.faces: Faces = {}
        """These three are the board as it was last seen."""
        self.box = Counter({Kind("tile", t.name): t.count for t in rules.tileset.tiles.values()})
        self.box.update({Kind("card", card.name): card.count for card in rules.cards.values()})
        for name, piece in rules.pieces.items():
            for owner in [NOBODY] if piece.is_neutral else table.seats:
                self.box[Kind("piece", name, owner)] = piece.count
        self.is_all_dealt = not any(self._miscounts(table, self.things))

    def breaches(self, table: Table) -> Iterator[str]:
        yield from self._of_counts(table)
        yield from self._of_pieces(table)
        yield from self._of_old_tiles(table)
        new: defaultdict[int, list[Cell]] = defaultdict(list)
        for cell in sorted(table.board.laid.keys() - self.laid.keys()):
            if cell in table.tile_at:
                new[table.tile_at[cell]].append(cell)
            else:
                yield f"tile {table.board.laid[cell].tile} at {_text(cell)} came from no stack"
        for thing in sorted(new):
            yield from self._of_new_tile(table, thing, new[thing])

    def _of_counts(self, table: Table) -> Iterator[str]:
        stock, stacks = table.stock, list(table.stock.stacks)
        stacks[stock.laid], stacks[stock.placed] = (*{*table.tile_at.values()},), (*table.spots,)
        if (riding := table.program.stack_numbers.get((PIECES_ON_TILES.name, NOBODY))) is not None:
            stacks[riding] = (*table.riders,)
        things = sorted(chain.from_iterable(stacks))
        if things != self.things or not self.is_all_dealt:
            yield from list(self._miscounts(table, things)) or ["a thing is in two places"]

    def _miscounts(self, table: Table, things: list[int]) -> Iterator[str]:
        def kind_of(thing: int) -> Kind:
            sort = table.program.sort_of(thing)
            owner = table.owner(thing) if sort == "piece" else NOBODY
            return Kind(sort, table.stock.kinds[thing], owner)

        found, box = Counter(map(kind_of, things)), self.box
        for kind in (found - box) + (box - found):
            sort, name, owner = kind
            if sort == "piece":
                whose = f"seat {owner}'s" if owner else "the neutral"
                yield f"the table has {found[kind]} of {whose} {box[kind]} × {name}"
            else:
                whole = "set" if sort == "tile" else "deck"
                yield f"the table has {found[kind]} of {sort} {name}, and the {whole} {box[kind]}"

    def _of_pieces(self, table: Table) -> Iterator[str]:
        for cell, segment, carrier in table.spots.values():
            if cell not in table.board.laid:
                yield f"a piece stands at {_text(cell)}, where there is no tile"
            elif segment is not None and segment not in table.graph.joins:
                yield f"a piece at {_text(cell)} stands on a tile that has gone"
            if carrier is not None and carrier not in table.spots:
                yield f"a piece at {_text(cell)} stands on one that is off the board"
        for tile in table.riders.values():
            if tile in table.tile_at.values():
                yield f"a piece was left on tile {table.stock.kinds[tile]} when that was laid"

    def _of_old_tiles(self, table: Table) -> Iterator[str]:
        """A tile may leave the board only whole, and only where the rules can take it."""
        laid, tile_at = table.board.laid, table.tile_at
        if self.laid.items() <= laid.items() and self.tile_at.items() <= tile_at.items():
            return
        for cell, thing in list(self.tile_at.items()):
            if (laid.get(cell), tile_at.get(cell)) != (self.laid[cell], thing):
                may_go = self.rules.removes_tiles and self.laid[cell].tile not in self.rules.printed
                if not may_go or (thing in tile_at.values() and not self.rules.shifts_tiles):
                    yield "a tile that had been laid has moved"
                    return
                del self.laid[cell], self.tile_at[cell], self.faces[cell]

    def _of_new_tile(self, table: Table, thing: int, cells: list[Cell]) -> Iterator[str]:
        rules, lying = self.rules, table.board.laid[cells[0]]
        title = f"tile {lying.tile} at {_text(cells[0])}"
        faces, is_printed = self._faces(lying, cells[0]), lying.tile in rules.printed
        if table.stock.kinds[thing] != lying.tile:
            yield f"{title} came from no stack"
        if sorted(faces) != cells:
            yield f"{title} doesn't lie in its own shape"
        on_board = rules.board.hold if is_printed else rules.board.is_inside
        if not all(on_board(rules.grid, cell) and seat_of(cell) <= rules.boards for cell in cells):
            yield f"{title} lies off the board"
        yield from () if is_printed or rules.shifts_tiles else self._of_sides(lying.tile, faces)
        if thing >= table.stock.first_dealt:
            yield from (f"{title} {breach}" for breach in self._of_lay(lying, faces))
        self.faces |= faces
        self.laid |= dict.fromkeys(faces, lying)
        self.tile_at |= dict.fromkeys(faces, thing)

    def _of_sides(self, name: str, faces: Faces) -> Iterator[str]:
        for cell, side, there, theirs in self._contacts(faces):
            if not self._may_touch(faces[cell][side], theirs):
                yield (
                    f"the {self.rules.grid.sides[side]} side of tile {name} at {_text(cell)} "
                    f"doesn't match tile {self.laid[there].tile}"
                )

    def _of_lay(self, lying: LaidTile, faces: Faces) -> Iterator[str]:
        """The rules that the setup's tiles needn't keep."""
        rules, board = self.rules, seat_of(min(faces))
        if lying.rotation and rules.tileset.tiles[lying.tile].upright:
            yield "is turned, and must be upright"
        if not (rules.board.span or rules.laying.min_matches):
            return
        others = [cell for cell in self.faces if seat_of(cell) == board]
        for axis, most in enumerate(rules.board.span or ()):
            places = [cell[axis] for cell in (*others, *faces)]
            if max(places) - min(places) + 1 > most:
                yield "makes the map larger than its span"
        # A neighbour that it matched may have been taken away in the same move.
        if others and not rules.removes_tiles:
            sides = ((faces[cell][side], theirs) for cell, side, _, theirs in self._contacts(faces))
            if sum(self._match(*pair) for pair in sides) < rules.laying.min_matches:
                yield "matches too few of its neighbours"

    def _faces(self, lying: LaidTile, least: Cell) -> Faces:
        """What a tile shows, if the least of its cells lies at this one."""
        steps, turn = self.rules.grid.steps, lying.rotation
        east, south = (steps[(steps.index(step) + turn) % len(steps)] for step in ((1, 0), (0, 1)))
        faces = {
            (x * east[0] + y * south[0], x * east[1] + y * south[1]): face.edges
            for (x, y), face in self.rules.tileset.tiles[lying.tile].cells
        }
        left, top = min(faces)
        return {
            (least[0] + x - left, least[1] + y - top): [*edges[-turn:], *edges[:-turn]]
            for (x, y), edges in faces.items()
        }

    def _contacts(self, faces: Faces) -> Iterator[tuple[Cell, int, Cell, Edge]]:
        """Each cell and side that touches an older tile, with the cell and the edge across it."""
        steps = self.rules.grid.steps
        for x, y in faces:
            for side, (dx, dy) in enumerate(steps):
                if edges := self.faces.get(there := (x + dx, y + dy)):
                    yield (x, y), side, there, edges[steps.index((-dx, -dy))]

    def _match(self, ours: Edge, theirs: Edge) -> bool:
        wild = set(self.rules.laying.wild)
        return list(ours) == list(reversed(theirs)) or wild >= set(ours) or wild >= set(theirs)

    def _may_touch(self, ours: Edge, theirs: Edge) -> bool:
        if self._match(ours, theirs):
            return True
        if (bound := self.rules.laying.must_match) is None:
            return False
        if len(ours) != len(theirs):
            return not any(terrain in bound for terrain in (*ours, *theirs))
        facing = zip(ours, reversed(theirs), strict=True)
        return all(a == b or not (a in bound or b in bound) for a, b in facing)


def _text(cell: Cell) -> str:
    return cell_text(as_written(cell))
