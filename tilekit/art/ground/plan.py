"""The ground plan of a tile: what each segment covers, and the things that belong to none."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

import numpy as np
from shapely import LineString

from tilekit.art.geometry import NOTHING, Area, Curve, enclosed, union
from tilekit.art.ground.curves import Plane
from tilekit.art.ground.rim import Stretch, stretches
from tilekit.art.looks import path_width
from tilekit.model.grid import Grid
from tilekit.model.tile import Tile
from tilekit.model.tileset import Terrain, Texture

HEDGE_WIDTH = 2.6


@dataclass(frozen=True)
class Subject:
    """All that a tile's ground plan depends on. The tuples go by segment."""

    grid: Grid
    tile: Tile
    terrains: tuple[Terrain, ...]
    textures: tuple[Texture, ...]
    fill: Terrain | None = None
    """The set's, with its texture."""
    has_loose_symbols: bool = False
    """Whether the set's symbols all belong to whole cells, and so can lie anywhere on them."""


@dataclass(frozen=True)
class Track:
    """The way that a path takes. Where it meets the rim, it runs on far past it."""

    lines: tuple[Curve, ...]
    width: float
    body: Area


@dataclass(frozen=True)
class Site:
    centre: complex
    radius: float


@dataclass(frozen=True)
class Hamlet:
    """Where paths end without joining."""

    centre: complex
    radius: float
    paths: tuple[int, ...]


@dataclass(frozen=True)
class Gate:
    """Where a path stops at another segment."""

    path: int
    target: int
    at: complex
    heading: complex
    zone: Area


@dataclass(frozen=True)
class Bridge:
    """Where a segment passes over others. A footbridge is no part of a track."""

    segment: int
    line: Curve
    width: float
    zone: Area
    on_foot: bool = False


@dataclass(frozen=True)
class Hedge:
    """What keeps two segments apart that would otherwise touch."""

    line: LineString
    between: tuple[int, int]


@dataclass
class GroundPlan:
    """Filled in step by step by `layout.lay_out`."""

    subject: Subject
    random: Random
    slimness: float = 1.0
    """Below 1 on a crowded tile, where paths and sites must make do with less room."""
    retreat: float = 0.0
    """The share of their depth that areas give up to leave room for a site. A path bows too."""
    ground: dict[int, Area] = field(default_factory=dict)
    """By segment, the lowest first. Two overlap only at a bridge."""
    tracks: dict[int, Track] = field(default_factory=dict)
    sites: dict[int, Site] = field(default_factory=dict)
    hamlets: list[Hamlet] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    pools: dict[int, complex] = field(default_factory=dict)
    """The middle of each that a stream ends in, by segment."""
    bridges: list[Bridge] = field(default_factory=list)
    hedges: list[Hedge] = field(default_factory=list)

    @property
    def tile(self) -> Tile:
        return self.subject.tile

    @cached_property
    def plane(self) -> Plane:
        return Plane(self.subject.grid, self.random)

    @cached_property
    def whole(self) -> Area:
        return enclosed(np.array(self.plane.corners))

    @cached_property
    def rim(self) -> list[Stretch]:
        looks = zip(self.subject.terrains, self.subject.textures, strict=True)
        widths = {terrain.name: path_width(t) for terrain, t in looks if terrain.shape == "path"}
        return stretches(self.plane, self.tile, widths)

    @cached_property
    def is_dense(self) -> bool:
        """Whether several paths share a side."""
        sides = [int(stretch.middle) for stretch in self.rim if stretch.width]
        return len(set(sides)) < len(sides)

    @property
    def segments(self) -> range:
        return range(len(self.tile.segments))

    def bands_of(self, segment: int) -> list[Stretch]:
        return [stretch for stretch in self.rim if stretch.segment == segment]

    def is_path(self, segment: int) -> bool:
        return self.subject.terrains[segment].shape == "path" and not self.is_inland(segment)

    def is_fill(self, segment: int) -> bool:
        return self.subject.terrains[segment].fills and not self.is_path(segment)

    def is_inland(self, segment: int) -> bool:
        return not self.tile.segments[segment].bands

    def is_island(self, segment: int) -> bool:
        """Whether it stands by itself like a site, rather than being what others leave."""
        shut_in = self.is_fill(segment) and len(self.tile.bordering(segment)) > 1
        return self.is_inland(segment) and not shut_in

    def border(self, one: int, other: int) -> bool:
        return (min(one, other), max(one, other)) in self.tile.borders

    def alike(self, one: int, other: int) -> bool:
        return self.tile.segments[one].terrain == self.tile.segments[other].terrain

    def fill_between(self, one: int, other: int) -> bool:
        """Whether fill reaches a corner at which these two segments meet."""
        fills = filter(self.is_fill, self.tile.bordering(one))
        return not self.is_fill(one) and any(self.border(fill, other) for fill in fills)

    def in_the_open(self) -> dict[int, Area]:
        """Each segment's ground, away from the bridges."""
        decks = union(bridge.zone for bridge in self.bridges)
        areas = {segment: self.ground.get(segment, NOTHING) for segment in self.segments}
        return {i: area.difference(decks) if self.bridges else area for i, area in areas.items()}

    def clear(self, zone: Area, *, sparing: tuple[int, ...] = ()) -> None:
        """Takes a zone away from every segment."""
        for segment, area in self.ground.items():
            if segment not in sparing and area.intersects(zone):
                self.ground[segment] = area.difference(zone)
