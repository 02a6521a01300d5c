"""A tile set: a grid, terrains, symbols and tiles."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tilekit.model.fields import NOT_A_RULE, cosmetic, cosmetic_mapping, written_at
from tilekit.model.findings import Source
from tilekit.model.grid import Grid
from tilekit.model.tile import Edge, Tile
from tilekit.model.words import counted

Shape = Literal["area", "path", "site"]

Texture = Literal[
    "plain", "tufts", "crops", "trees", "reeds", "dunes", "rocks", "peaks", "waves", "ice",
    "walls", "houses", "verges", "stream", "rails", "warp", "tower", "well", "blossom",
    "rows", "vines", "flowers", "hives", "lilies", "heaps", "paving", "clouds",
]  # fmt: skip
Icon = Literal[
    "pennant", "tankard", "tower", "star", "coin", "gem", "crown", "shield", "barrel", "wheat",
    "cloth", "fish", "tree", "flower", "anchor", "key", "heart", "drop", "volcano", "claw",
    "swirl", "kite", "wave", "bird", "sheep", "deer", "bear", "fox", "rabbit", "pig", "cow",
    "horse", "bee", "hawk", "eel", "wood", "stone", "brick", "ingot", "apple", "grapes",
    "mushroom", "shell", "sack", "acorn", "carrot", "bean", "herb", "salt", "letter", "spade",
    "house", "castle", "windmill", "lighthouse", "tent", "temple", "bridge", "ship", "hive",
    "train",
]  # fmt: skip


@dataclass(frozen=True)
class Terrain:
    name: str
    shape: Shape = "area"
    fills: bool = False
    colour: str = cosmetic("#cccccc")
    """Always `#rrggbb`."""
    texture: Texture | None = cosmetic(None)
    """None leaves the choice to the shape."""
    source: Source | None = written_at()
    borders_end: bool = cosmetic(False)
    """Its tiles already have the borders that follow from this."""


@dataclass(frozen=True)
class Symbol:
    name: str
    icon: Icon | Path | None = cosmetic(None)
    """A built-in icon, the designer's image, or None for a lettered badge."""
    colour: str | None = cosmetic(None)
    source: Source | None = written_at()
    is_decorative: bool = cosmetic(False)


@dataclass(frozen=True)
class Back:
    """What is printed on the back of a tile or a card."""

    colour: str | None = None
    text: str | None = None
    art: Path | None = None


@dataclass(frozen=True)
class TileSet:
    grid: Grid
    terrains: Mapping[str, Terrain]
    tiles: Mapping[str, Tile]
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    name: str = cosmetic("")
    size: float = cosmetic(45.0)
    """Millimetres from side to side."""
    edges: Mapping[str, Edge] = cosmetic_mapping()
    """The designer's names for kinds of side."""
    back: Back = field(default=Back(), metadata=NOT_A_RULE)
    group_backs: Mapping[str, Back] = cosmetic_mapping()
    source: Source | None = written_at()

    @property
    def tile_count(self) -> int:
        return sum(tile.count for tile in self.tiles.values())

    @property
    def parts(self) -> int:
        return parts_in(self.tiles.values())

    @property
    def has_large_tiles(self) -> bool:
        return any(tile.other_cells for tile in self.tiles.values())

    def back_of(self, tile: Tile) -> Back:
        return self.group_backs.get(tile.group or "", self.back)

    def edge_name(self, edge: Edge) -> str:
        """What the designer calls a kind of side, or else its bands."""
        names = (name for name, bands in self.edges.items() if bands == edge)
        return next(names, "/".join(edge))


def parts_in(tiles: Iterable[Tile]) -> int:
    """How many segments, bands and symbols some tiles have, counting their copies."""
    return sum(
        tile.count * (sum(1 + len(s.bands) for s in tile.all_segments) + len(tile.all_symbols))
        for tile in tiles
    )


def tiles_summary(tileset: TileSet) -> str:
    return f"{counted(tileset.tile_count, 'tile')} of {counted(len(tileset.tiles), 'kind')}"
