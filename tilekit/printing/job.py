"""What every format needs to know of a printout, and the tiles drawn for it."""

from collections.abc import Callable
from dataclasses import dataclass

from tilekit.art.backs import draw_back
from tilekit.art.cells import SIZE
from tilekit.art.footprint import footprint_of
from tilekit.art.shapes import Group
from tilekit.art.tiles import draw_tile, name_tag
from tilekit.model.findings import Finding
from tilekit.model.ruleset import Ruleset
from tilekit.model.scenes import Scenes
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.printing.component import Component, Sort
from tilekit.printing.options import MOST_BLEED, PrintOptions
from tilekit.printing.typesetting.typesetter import Typesetter


@dataclass(frozen=True)
class PrintJob:
    """One printout in the making."""

    tileset: TileSet
    rules: Ruleset | None
    counts: dict[str, int]
    """How many of each tile to print."""
    components: list[Component]
    """The others to print."""
    output: str
    """The file's name as it was asked for."""
    options: PrintOptions
    typesetter: Typesetter
    warnings: list[Finding]
    tile_done: Callable[[], None]
    scenes: Scenes | None = None

    @property
    def title(self) -> str:
        return (self.rules or self.tileset).name

    @property
    def with_kit(self) -> bool:
        return self.options.kit and not self.options.drift_test

    @property
    def size(self) -> float:
        return self.options.size_of(self.tileset)

    @property
    def most_bleed(self) -> float:
        return self.size * MOST_BLEED

    @property
    def tiles(self) -> list[Tile]:
        return [self.tileset.tiles[name] for name in self.counts]

    def components_that_are(self, *sorts: Sort) -> list[Component]:
        return [component for component in self.components if component.sort in sorts]

    def units(self, millimetres: float) -> float:
        """A length on paper in the units that tiles are drawn in."""
        return millimetres * SIZE / self.size

    def front(self, tile: Tile, bleed: float, inset: float = 0) -> Group:
        """`inset` keeps the name that far inside the cut. Both lengths are in units."""
        style = self.options.style
        art = draw_tile(self.tileset, tile, style, bleed)
        self.warnings.extend(art.problems)
        self.typesetter.owners |= {face.text: f"tile {tile.name}" for _, face in tile.cells}
        words = (tile.name if self.options.names else "", self.options.prototype_mark)
        name = [name_tag(self.tileset, tile, style, inset, *words)] if any(words) else []
        # The clip hides nothing. It lets the typesetter know the whole as one thing to copy.
        return Group(
            (art.drawing, *name), clip=footprint_of(self.tileset.grid, tile).outline(bleed + 1)
        )

    def back(self, tile: Tile, bleed: float) -> Group:
        return draw_back(self.tileset, tile, self.options.style, bleed)
