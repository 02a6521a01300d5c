"""A tile: its edges, the segments that reach them, and how two edges meet."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from tilekit.model.fields import cosmetic, written_at
from tilekit.model.findings import Source
from tilekit.model.grid import HEX, ORIGIN, Cell, shifted

Edge = tuple[str, ...]
"""The terrains of the bands along one side, read clockwise."""


class Band(NamedTuple):
    """One band of a tile's rim. Both numbers count clockwise from 0."""

    side: int
    position: int


@dataclass(frozen=True)
class Segment:
    """A connected piece of one terrain on one tile."""

    terrain: str
    bands: tuple[Band, ...] = ()
    """Sorted. A site has none, and nor has fill that is shut in."""
    symbols: tuple[str, ...] = ()
    """Sorted, with a name repeated for each copy."""
    ends_at: int | None = cosmetic(None)
    """For a path with one end: the segment at which it stops, as written or as derived."""
    derived: bool = cosmetic(False)
    """Fill that tilekit worked out."""
    source: Source | None = written_at()

    @cached_property
    def sides(self) -> set[int]:
        return {band.side for band in self.bands}


@dataclass(frozen=True)
class Tile:
    """A kind of tile. Its segments are known by their index, which turning keeps.

    A tile of several cells has here the edges and segments of its cell 0,0.
    """

    name: str
    edges: tuple[Edge, ...]
    segments: tuple[Segment, ...]
    borders: tuple[tuple[int, int], ...] = ()
    """Sorted pairs of segments that lie next to each other, the lower first."""
    count: int = 1
    group: str | None = None
    art: Path | None = cosmetic(None)
    source: Source | None = written_at()
    symbols: tuple[str, ...] = ()
    """Those of the whole tile, on no segment. Sorted, with a name repeated for each copy."""
    other_cells: tuple[tuple[Cell, "Tile"], ...] = ()
    """Each with its offset from 0,0, and written as a tile of one cell."""
    upright: bool = False
    values: tuple[tuple[str, int], ...] = ()
    text: str = cosmetic("")

    @cached_property
    def cells(self) -> tuple[tuple[Cell, "Tile"], ...]:
        return ((ORIGIN, self), *self.other_cells)

    def cells_at(self, cell: Cell) -> list[tuple[Cell, "Tile"]]:
        """Where each of its cells comes, if its cell 0,0 lies at this one."""
        return [(shifted(cell, offset), face) for offset, face in self.cells]

    def turned(self, rotation: int) -> "Tile":
        """This tile as it lies after so many steps clockwise."""
        return self._turns[rotation % len(self.edges)]

    @cached_property
    def rotations(self) -> tuple[int, ...]:
        """The rotations that give different tiles. They are always the first few."""
        return tuple(range(1 if self.upright else len({turn.pattern for turn in self._turns})))

    def earliest_like(self, cell: Cell, rotation: int) -> tuple[Cell, int]:
        """The cell, and the one of `rotations`, that put the same picture in the same place."""
        earliest = rotation % len(self.rotations)
        corner, other = (min(dict(self.turned(r).cells)) for r in (rotation, earliest))
        return shifted(shifted(cell, corner), other, -1), earliest

    @cached_property
    def segment_at(self) -> dict[Band, int]:
        return {band: i for i, segment in enumerate(self.segments) for band in segment.bands}

    @cached_property
    def rim(self) -> tuple[tuple[tuple[Band, int], ...], ...]:
        """For each side, its bands in order, each with its segment."""
        bands = sorted(self.segment_at.items())
        return tuple(tuple(b for b in bands if b[0].side == s) for s in range(len(self.edges)))

    @cached_property
    def turned_edges(self) -> tuple[tuple[Edge, ...], ...]:
        """The edges in each of `rotations`."""
        return tuple(self.turned(rotation).edges for rotation in self.rotations)

    @property
    def cell_symbols(self) -> tuple[str, ...]:
        """Those of its cell 0,0: each segment's in turn, and then the whole tile's."""
        return (*(name for segment in self.segments for name in segment.symbols), *self.symbols)

    @property
    def all_symbols(self) -> tuple[str, ...]:
        return tuple(name for _, face in self.cells for name in face.cell_symbols)

    @property
    def all_segments(self) -> tuple[Segment, ...]:
        return tuple(segment for _, face in self.cells for segment in face.segments)

    def heirs(self, old: "Tile", terrains: Collection[str]) -> dict[int, int] | None:
        """For each segment of these terrains on a covered tile, this tile's that carries it on.

        None if one of them would be lost.
        """
        heirs = {}
        for index in old.segments_of(terrains):
            terrain, bands = old.segments[index].terrain, set(old.segments[index].bands)
            alike = (i for i in self.segments_of([terrain]) if bands <= {*self.segments[i].bands})
            if (heir := next(alike, None)) is None:
                return None
            heirs[index] = heir
        return heirs

    def terrain_at(self, band: Band) -> str:
        return self.edges[band.side][band.position]

    def bordering(self, segment: int) -> list[int]:
        return [a + b - segment for a, b in self.borders if segment in (a, b)]

    def segments_of(self, terrains: Collection[str]) -> list[int]:
        return [i for i, segment in enumerate(self.segments) if segment.terrain in terrains]

    def wholes(self, terrains: Collection[str]) -> list[set[int]]:
        """The segments of these terrains, gathered where they border each other."""
        wholes: list[set[int]] = []
        for segment in self.segments_of(terrains):
            beside = [whole for whole in wholes if not whole.isdisjoint(self.bordering(segment))]
            wholes = [whole for whole in wholes if whole not in beside]
            wholes.append({segment}.union(*beside))
        return wholes

    @cached_property
    def pattern(self) -> Hashable:
        """Equal for two tiles that play the same as they lie, whatever their names."""
        corner = min(dict(self.cells))
        cells = ((shifted(offset, corner, -1), face._cell_pattern) for offset, face in self.cells)
        return frozenset(cells), self.values, self.upright

    @property
    def _cell_pattern(self) -> Hashable:
        keys = [(segment.terrain, segment.bands, segment.symbols) for segment in self.segments]
        beside = [tuple(sorted(keys[j] for j in self.bordering(i))) for i in range(len(keys))]
        return self.symbols, tuple(sorted(zip(keys, beside, strict=True)))

    @cached_property
    def _turns(self) -> tuple["Tile", ...]:
        return tuple(self._turn(rotation) for rotation in range(len(self.edges)))

    def _turn(self, rotation: int) -> "Tile":
        sides = len(self.edges)

        def turn(segment: Segment) -> Segment:
            bands = (Band((side + rotation) % sides, position) for side, position in segment.bands)
            return replace(segment, bands=tuple(sorted(bands)))

        edges = tuple(self.edges[side - rotation] for side in range(sides))
        others = tuple(
            (_turned_offset(offset, rotation, sides), face.turned(rotation))
            for offset, face in self.other_cells
        )
        segments = tuple(map(turn, self.segments))
        return replace(self, edges=edges, segments=segments, other_cells=others)


def _turned_offset(offset: Cell, rotation: int, sides: int) -> Cell:
    x, y = offset
    for _ in range(rotation):
        x, y = -y, x + y if sides == len(HEX.sides) else x
    return x, y


def edges_match(ours: Edge, theirs: Edge) -> bool:
    return ours == theirs[::-1]


@lru_cache(maxsize=4096)
def joining_bands(ours: Edge, theirs: Edge) -> tuple[tuple[int, int], ...]:
    """The positions, on our side and on theirs, of the bands that face their own terrain."""
    if len(ours) != len(theirs):
        return ()
    facing = enumerate(reversed(range(len(theirs))))
    return tuple((here, there) for here, there in facing if ours[here] == theirs[there])


def edges_fit(ours: Edge, theirs: Edge, must_match: Collection[str] | None) -> bool:
    """Whether two sides may touch: every band of a terrain that must match has to join."""
    if must_match is None:
        return edges_match(ours, theirs)
    bound = sum(terrain in must_match for terrain in ours + theirs)
    return bound == 2 * sum(ours[here] in must_match for here, _ in joining_bands(ours, theirs))
