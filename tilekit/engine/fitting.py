"""Whether a tile may be laid at one place, and which rule stands in the way if not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tilekit.engine.decision import Place
from tilekit.engine.formulas import ME_AT
from tilekit.engine.table import Table, Value
from tilekit.model.grid import ORIGIN, Cell, as_written, cell_text, on_board_of, seat_of, shifted
from tilekit.model.move import Lay
from tilekit.model.phases import LEFT, STRAIGHT
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Tile
from tilekit.model.words import counted, listed, some_of


class Onto(NamedTuple):
    """The cells that a tile may cover, or else the spaces that it may fill."""

    targets: Sequence[Value]
    covers: bool
    keeps: tuple[str, ...] = ()


@dataclass(frozen=True)
class Map:
    """The board on which `me` lays. Its lays are in the plane of all boards."""

    table: Table
    onto: Onto | None = None

    @cached_property
    def seat(self) -> int:
        return self.table.board_of(self.table.values[ME_AT] if self.table.values else 1)

    @cached_property
    def filled(self) -> list[Cell]:
        return self.table.board.cells_of(self.seat)

    def in_plane(self, lay: Lay) -> Lay:
        return replace(lay, cell=on_board_of(self.seat, lay.cell))

    def places(self, tile: Tile) -> Iterator[Place]:
        """By rotation, by the first of its cells that makes contact, and then by frontier."""
        for rotation in tile.rotations:
            cells = tile.turned(rotation).cells
            tried = (
                shifted(at, offset, -1)
                for offset, face in cells
                for at in self._contacts(offset, face)
            )
            for cell in dict.fromkeys(tried):
                if not self.broken(Lay(tile.name, cell, rotation)):
                    yield tile.name, as_written(cell), rotation

    def _contacts(self, offset: Cell, face: Tile) -> Sequence[Cell]:
        """Where one cell of a tile would be the reason that the tile may lie there."""
        if self.onto and self.onto.covers:
            return self.onto.targets
        laying, gaps = self.table.rules.laying, self.table.board.gaps
        if laying.min_neighbours and not self.filled:
            return [on_board_of(self.seat, ORIGIN)] * (offset == ORIGIN)
        own = (cell for cell in gaps if seat_of(cell) == self.seat)
        frontier = [cell for cell in own if gaps[cell].faced or not laying.min_neighbours]
        if self.onto:
            return [cell for cell in frontier if cell in self.onto.targets]
        return [cell for cell in frontier if not laying.min_matches or self._matches(cell, face)]

    def broken(self, lay: Lay) -> str | None:
        rules = self.table.rules
        if not 0 <= lay.rotation < len(rules.grid.sides):
            return f"a {rules.grid.name} tile turns from r0 to r{len(rules.grid.sides) - 1}"
        if lay.rotation and rules.tileset.tiles[lay.tile].upright:
            return "it may not be turned"
        faces = dict(rules.tile_as_laid(lay).cells_at(lay.cell))
        if self.onto and self.onto.covers:
            return self._broken_cover(self.onto, lay) or self._broken_sides(faces)
        return (
            self._broken_room(faces)
            or self._broken_contact(lay, faces)
            or self._broken_sides(faces)
            or self.broken_limit(lay)
        )

    def _broken_cover(self, onto: Onto, lay: Lay) -> str | None:
        table, new = self.table, self.table.rules.tile_as_laid(lay)
        if lay.cell not in onto.targets or seat_of(lay.cell) != self.seat:
            return "that is not a tile that it may cover"
        old = table.board.tiles[lay.cell]
        if old.name in table.rules.printed:
            return f"{old.name} is printed on the board"
        if new.other_cells or table.rules.tileset.tiles[old.name].other_cells:
            return "only tiles of one cell can cover or be covered"
        if new.heirs(old, onto.keeps) is None:
            return f"it must keep all the {listed(onto.keeps)} of tile {old.name}"
        return None

    def _broken_room(self, faces: dict[Cell, Tile]) -> str | None:
        board = self.table.board
        for cell in faces:
            if seat_of(cell) != self.seat or not board.bounds.hold(board.grid, cell):
                return "that cell is off the board"
            if cell in board.tiles:
                return f"tile {board.tiles[cell].name} lies there"
        if board.bounds.span and not board.bounds.fit_in_span([*self.filled, *faces]):
            return f"the map must fit in {' by '.join(map(str, board.bounds.span))} cells"
        return None

    def _broken_contact(self, lay: Lay, faces: dict[Cell, Tile]) -> str | None:
        laying, gaps = self.table.rules.laying, self.table.board.gaps
        if self.onto and faces.keys().isdisjoint(self.onto.targets):
            return self._spaces_instead(self.onto)
        if laying.min_neighbours and not self.filled:
            return None if as_written(lay.cell) == ORIGIN else "the first tile goes at 0,0"
        touching = sum(len(gaps[cell].faced) for cell in faces if cell in gaps)
        if laying.min_neighbours and not touching:
            return "a tile must touch another"
        if touching < laying.min_neighbours:
            needed = counted(laying.min_neighbours, "tile")
            return f"it must touch {needed}, and would touch {touching}"
        if sum(self._matches(*face) for face in faces.items()) < laying.min_matches:
            return f"at least {counted(laying.min_matches, 'side')} of it must match a neighbour's"
        return None

    def _spaces_instead(self, onto: Onto) -> str:
        own = sorted({as_written(cell) for cell in onto.targets if seat_of(cell) == self.seat})
        if not own:
            return "there is no space that it may go onto"
        return f"it must go onto {some_of(map(cell_text, own), 'or')}"

    def _matches(self, cell: Cell, face: Tile) -> int:
        gap, laying = self.table.board.gaps.get(cell), self.table.rules.laying
        return sum(laying.match(face.edges[side], edge) for side, edge in gap.faced) if gap else 0

    def _broken_sides(self, faces: dict[Cell, Tile]) -> str | None:
        rules, board = self.table.rules, self.table.board
        for cell, face in faces.items() if rules.laying.must_match != () else ():
            for side, theirs in (board.gaps.get(cell) or board.gap_at(cell)).faced:
                if not rules.laying.may_touch(face.edges[side], theirs):
                    ours, needed = map(rules.tileset.edge_name, (face.edges[side], theirs[::-1]))
                    where = f"its {rules.grid.sides[side]} side"
                    return f"sides must match, and {where} is {ours}, not {needed}"
        return None

    def broken_limit(self, lay: Lay) -> str | None:
        return self._broken_connection(lay) or self._broken_continuation(lay)

    def _broken_connection(self, lay: Lay) -> str | None:
        rules, board = self.table.rules, self.table.board
        terrains, wholes = rules.laying.keep_connected, rules.derived(_wholes, lay.tile)
        if not wholes:
            return None
        # The board's share is one whole already, so each whole on the tile has to join it.
        joined = {segment for _, segment, _ in board.joins(rules.tile_as_laid(lay), lay.cell)}
        if all(whole & joined for whole in wholes):
            return None
        if len(wholes) == 1 and not any(board.tiles[c].segments_of(terrains) for c in self.filled):
            return None
        return f"all {listed(terrains)} must stay connected"

    def _broken_continuation(self, lay: Lay) -> str | None:
        table, rule = self.table, self.table.rules.laying.continuing
        if rule is None or not table.rules.tile_as_laid(lay).segments_of([rule.terrain]):
            return None
        if not table.entries_of(lay):
            return f"it must continue the {rule.terrain}"
        last_bend = table.last_bends.get(self.seat, STRAIGHT)
        if rule.bends == "alternate" and STRAIGHT != last_bend == table.bend_of(lay):
            hand = "left" if last_bend == LEFT else "right"
            return f"bends must alternate, and the {rule.terrain} last turned {hand}"
        return None


def _wholes(rules: Ruleset, tile: str) -> list[set[int]]:
    return rules.tileset.tiles[tile].wholes(rules.laying.keep_connected)
