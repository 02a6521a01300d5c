"""The grid and the tiles, flattened for the kernel."""

from itertools import count, groupby
from math import isqrt

from tilekit.language.program import Program
from tilekit.language.words import MOST_CELLS_OF_A_TILE
from tilekit.model.grid import as_written, seat_of, shifted
from tilekit.model.phases import bend
from tilekit.model.pile import card_copies, pile_copies
from tilekit.model.tile import Band, Edge, Tile, joining_bands
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel.sizes import GRID_ROW, MOST_BANDS, MOST_SIDES, NONE
from tilekit.sim.tables.appraisals import words_read
from tilekit.sim.tables.numbering import Numbered, bits_of, orientation_of, set_of

_FINISHES = {"never": tables.NEVER, "closed": tables.CLOSED, "surrounded": tables.SURROUNDED}
_FAR = 2**40
_NEARBY = "around", "neighbours", "spaces", "faced_by"


class TileWriter:
    def __init__(self, flat: tables.Rules, program: Program) -> None:
        self.flat, self.program, self.numbers = flat, program, program.numbers
        self.rules = rules = program.rules
        kinds = rules.tileset.tiles.values()
        self.faces = [*kinds, *(face for tile in kinds for _, face in tile.other_cells)]
        self.edges = Numbered(edge for face in self.faces for edge in face.edges)
        self.sorts = Numbered(map(self._sort, self.edges.things))
        self.watching = _watching_terrains(program)

    def write(self) -> None:
        self._write_grid()
        self._write_bounds()
        self._write_edges()
        for face in self.faces:
            self._write_tile(face)
        others = count(len(self.rules.tileset.tiles))
        for number, tile in enumerate(self.rules.tileset.tiles.values()):
            self._write_mates(tile, [number, *(next(others) for _ in tile.other_cells)])
        self._write_deal()
        for lay in self.rules.setup_lays:
            laid = self.flat.setup.grow()
            (laid.x, laid.y), laid.seat = as_written(lay.cell), seat_of(lay.cell) - 1
            laid.orientation = orientation_of(self.program, lay.tile, lay.rotation)

    def _sort(self, edge: Edge) -> tuple[str | None, ...]:
        """All that decides what an edge fits. Two fit when one's sort is the other's reversed."""
        bound = self.rules.laying.must_match
        sort = tuple(terrain if bound is None or terrain in bound else None for terrain in edge)
        return sort if any(sort) else ()

    def _demand(self, side: int, edge: Edge) -> int:
        """The place of the demand for such an edge. One more sort stands for any that none has."""
        sorts = len(self.sorts.things)
        return MOST_SIDES + side * (sorts + 1) + self.sorts.number.get(self._sort(edge), sorts)

    def _match(self, side: int, edge: Edge) -> int:
        """The place of the set that faces just this edge. One spare set takes all the rest."""
        spare = self.flat.grid.wild + 1
        if not self.rules.laying.min_matches or edge not in self.edges.number:
            return spare
        return spare + 1 + side * len(self.edges.things) + self.edges.number[edge]

    def _write_grid(self) -> None:
        grid, flat = self.rules.grid, self.flat.grid
        flat.sides = len(grid.sides)
        flat.all_bands = (1 << flat.sides * MOST_BANDS) - 1
        flat.wild = MOST_SIDES + flat.sides * (len(self.sorts.things) + 1)
        matches = flat.sides * len(self.edges.things) * bool(self.rules.laying.min_matches)
        flat.each_seat, flat.boards = self.rules.board.each_seat, self.rules.boards
        flat.demands = flat.wild + 2 + matches
        abreast = isqrt(flat.boards - 1) + 1
        width = GRID_ROW // abreast
        flat.reach = width // 2 - 2 * MOST_CELLS_OF_A_TILE
        for board in range(flat.boards):
            flat.origins[board] = width * (board % abreast + board // abreast * GRID_ROW)
        for side in range(flat.sides):
            flat.opposite[side] = grid.opposite(side)
        for x, y in grid.steps_around:
            step = flat.around.grow()
            step.x, step.y, step.place = x, y, x + y * GRID_ROW

    def _write_bounds(self) -> None:
        board, flat = self.rules.board, self.flat.grid
        radius = _FAR if board.radius is None else min(board.radius, _FAR)
        (left, right), (top, bottom) = board.x or (-_FAR, _FAR), board.y or (-_FAR, _FAR)
        flat.is_bounded = (board.x, board.y, board.radius) != (None, None, None)
        flat.has_rim = board.has_rim
        flat.left, flat.right = max(left, -radius), min(right, radius)
        flat.top, flat.bottom = max(top, -radius), min(bottom, radius)
        flat.diagonal = radius if self.rules.grid.name == "hex" else 2 * _FAR

    def _write_edges(self) -> None:
        for ours in self.edges.things:
            edge = self.flat.edges.grow()
            edge.bands, edge.match = len(ours), self.edges.number.get(ours[::-1], NONE)
            edge.is_wild = self.rules.laying.is_wild(ours)
            for number, theirs in enumerate(self.edges.things):
                edge.joins[number] = bits_of(here for here, _ in joining_bands(ours, theirs))

    def _write_tile(self, tile: Tile) -> None:
        flat, first_segment = self.flat.tiles.grow(), len(self.flat.segments)
        flat.rotations, flat.is_printed = len(tile.rotations), tile.name in self.rules.printed
        flat.is_upright = tile.upright
        flat.terrains = set_of(self.program, "terrain", (s.terrain for s in tile.segments))
        for symbol in tile.cell_symbols:
            flat.symbols[self.numbers["symbol"][symbol]] += 1
        for index in range(len(tile.segments)):
            self._write_segment(tile, index)
        for rotation in range(len(tile.edges)):
            turned = self.flat.orientations[(len(self.flat.tiles) - 1) * MOST_SIDES + rotation]
            turned.first_segment = first_segment
            self._write_orientation(turned, tile.turned(rotation))
            self._write_limits(turned, tile.turned(rotation))

    def _write_mates(self, tile: Tile, faces: list[int]) -> None:
        for rotation in range(len(tile.edges)):
            offsets = [offset for offset, _ in tile.turned(rotation).cells]
            for part, (own, face) in enumerate(zip(offsets, faces, strict=True)):
                flat = self.flat.orientations[face * MOST_SIDES + rotation]
                flat.part, flat.fits_span = part, self.rules.board.fit_in_span(offsets)
                for offset, other in zip(offsets, faces, strict=True):
                    mate, (x, y) = flat.mates.grow(), shifted(offset, own, -1)
                    mate.x, mate.y, mate.place = x, y, x + y * GRID_ROW
                    mate.orientation = other * MOST_SIDES + rotation

    def _write_segment(self, tile: Tile, index: int) -> None:
        segment, number = tile.segments[index], len(self.flat.segments)
        flat = self.flat.segments.grow()
        flat.node.segment, flat.node.size = number, 1
        flat.node.terrain = self.numbers["terrain"][segment.terrain]
        flat.node.finish = _FINISHES[self.rules.finish_of(segment.terrain)]
        flat.borders = bits_of(tile.bordering(index))
        beside = (tile.segments[other].terrain for other in tile.bordering(index))
        flat.terrains_beside = set_of(self.program, "terrain", beside)
        flat.symbols = len(segment.symbols)
        for symbol in segment.symbols:
            self.flat.symbols[self.numbers["symbol"][symbol]][number] += 1

    def _write_orientation(self, flat: tables.Orientation, tile: Tile) -> None:
        flat.segments = len(tile.segments)
        flat.closers = bits_of(tile.segments_of(self.rules.terrains_finished["closed"]))
        flat.watchers = bits_of(tile.segments_of(self.watching))
        for side, edge in enumerate(tile.edges):
            flat.edges[side] = self.edges.number[edge]
            back, is_wild = self.rules.grid.opposite(side), self.rules.laying.is_wild(edge)
            # A wild side meets the demand of merely being touched, and makes none.
            flat.needs[side] = side if is_wild else self._demand(side, edge)
            flat.needs_match[side] = side if is_wild else self._match(side, edge)
            flat.binds[side] = self.flat.grid.wild if is_wild else back
            flat.makes[side] = self._demand(back, edge[::-1])
            flat.makes_match[side] = self._match(back, edge[::-1])
        for band, index in tile.segment_at.items():
            flat.segment_at[_band_number(band)] = index
            flat.bands[index] |= 1 << _band_number(band)

    def _write_limits(self, flat: tables.Orientation, tile: Tile) -> None:
        laying = self.rules.laying
        for whole in tile.wholes(laying.keep_connected):
            flat.wholes.append(sum(flat.bands[index] for index in whole))
        for index in tile.segments_of([laying.continuing.terrain] if laying.continuing else []):
            flat.continues = True
            flat.entries |= flat.bands[index]
            for band in tile.segments[index].bands:
                flat.bends[_band_number(band)] = bend(tile, band)

    def _write_deal(self) -> None:
        for sort, dealt in (("card", card_copies), ("tile", pile_copies)):
            for _, copies in groupby(sorted(dealt(self.rules)), key=lambda copy: copy.rank):
                group, start = list(copies), len(self.flat.copies)
                for copy in group:
                    flat = self.flat.copies.grow()
                    flat.salt, flat.kind = signed(copy.salt), self.numbers[sort][copy.kind]
                    flat.group_start, flat.group_size = start, len(group)


def _watching_terrains(program: Program) -> set[str]:
    """Those whose features can be changed by a tile that they don't join."""
    return {
        name
        for name in program.rules.tileset.terrains
        if program.rules.finish_of(name) == "surrounded"
        or any(word.endswith(_NEARBY) for word in words_read(program, name))
    }


def _band_number(band: Band) -> int:
    return band.side * MOST_BANDS + band.position
