"""What to print and how. Every length is in millimetres."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tilekit.art.shapes import Box, Point, Style
from tilekit.model.findings import TilekitError
from tilekit.model.tileset import TileSet
from tilekit.model.words import listed

if TYPE_CHECKING:
    from tilekit.model.ruleset import Ruleset

Backs = Literal["long-edge", "short-edge", "fold", "images"]
Marks = Literal["crop", "outline", "both", "none"]

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
FORMATS = {
    ".pdf": "PDF sheets",
    ".svg": "SVG sheets",
    ".png": "PNG tiles",
    ".json": "a Tabletop Simulator object",
}
INCH = 25.4
POINTS_PER_MM = 72 / INCH
SMALLEST_TILE = 10
SMALLEST_AREA = 50
LARGEST_PAPER = 5000
"""PDF readers refuse a page of more than 200 inches."""
MOST_BLEED = 1 / 4
"""Of a tile's size. A safe zone has the same limit."""
MOST_OFFSET = 10
MOST_PIXELS = 8000
LONGEST_PROTOTYPE = 8

_SHEETS = (".pdf", ".svg")
_ONLY_FOR = {
    "paper": _SHEETS,
    "margin": _SHEETS,
    "offset": _SHEETS,
    "drift_test": _SHEETS,
    "byline": _SHEETS,
    "rulebook": _SHEETS,
    "sell_sheet": _SHEETS,
    "size": (*_SHEETS, ".png"),
    "bleed": (*_SHEETS, ".png"),
    "marks": (*_SHEETS, ".png"),
    "backs": (*_SHEETS, ".png"),
    "dpi": (".png",),
    "pixels": (".png", ".json"),
    "safe_zone": (".png",),
    "flat_top": (".png",),
    "base_url": (".json",),
}


class OptionError(TilekitError):
    """Options that make no sense together, whatever the game."""


@dataclass(frozen=True)
class PrintOptions:
    """Each is the flag of the same name. None leaves the choice to the game and the format."""

    paper: tuple[float, float] = PAPERS["a4"]
    margin: float = 6
    size: float | None = None
    style: Style = "colour"
    bleed: float = 0
    marks: Marks | None = None
    names: bool = True
    font: str | Path | None = None
    """A font's file, or the name of an installed one."""
    backs: Backs | None = None
    offset: Point = (0, 0)
    drift_test: bool = False
    only: tuple[str, ...] = ()
    changed_from: "Ruleset | TileSet | None" = None
    kit: bool = False
    dpi: int | None = None
    pixels: tuple[int, int] | None = None
    safe_zone: float | None = None
    flat_top: bool = False
    base_url: str | None = None
    prototype: str | None = None
    byline: str | None = None
    rulebook: bool = False
    sell_sheet: bool = False

    @property
    def page(self) -> Box:
        return Box(0, 0, *self.paper)

    @property
    def printable(self) -> Box:
        return self.page.grown(-self.margin)

    @property
    def two_sided(self) -> bool:
        return self.backs in ("long-edge", "short-edge")

    @property
    def only_reading(self) -> bool:
        return self.rulebook or self.sell_sheet

    def needs_scenes(self, suffix: str) -> bool:
        wanted = self.only_reading or (self.kit and not self.drift_test)
        return wanted and suffix.lower() in _SHEETS

    @property
    def prototype_mark(self) -> str:
        return self.prototype or ""

    @property
    def flip(self) -> str:
        """As a printer's dialogue calls it."""
        return str(self.backs).replace("-", " ")

    def size_of(self, tileset: TileSet) -> float:
        return self.size or tileset.size

    def check(self, suffix: str) -> None:
        if fault := next(self._faults(suffix), None):
            raise OptionError(fault)

    def _faults(self, suffix: str) -> Iterator[str]:
        if suffix not in FORMATS:
            yield f"the name given to -o must end with {listed(FORMATS, 'or')}"
        for field in fields(self):
            suffixes = _ONLY_FOR.get(field.name, FORMATS)
            if getattr(self, field.name) != field.default and suffix not in suffixes:
                flag = field.name.replace("_", "-")
                yield f"--{flag} is for {listed(suffixes)} files, not for {FORMATS[suffix]}"
        if self.backs and (self.backs == "images") != (suffix == ".png"):
            choices = "images" if suffix == ".png" else "long-edge, short-edge or fold"
            yield f"for {FORMATS[suffix]}, --backs must be {choices}"
        if (self.drift_test or any(self.offset)) and not self.two_sided:
            flag = "--drift-test" if self.drift_test else "--offset"
            yield f"{flag} needs --backs long-edge or --backs short-edge"
        if self.only_reading and (self.kit or self.only or self.changed_from or self.drift_test):
            flag = "--rulebook" if self.rulebook else "--sell-sheet"
            yield f"{flag} prints no components; leave it out, since --kit has those pages too"
        if max(map(abs, self.offset)) > MOST_OFFSET:
            yield f"--offset may be {MOST_OFFSET} mm at most, either way"
        if suffix == ".png" and self.marks in ("crop", "both"):
            yield "PNG tiles have no crop marks; --marks outline draws the cut and the safe zone"
        if self.size is not None and self.size < SMALLEST_TILE:
            yield f"--size must be at least {SMALLEST_TILE} mm"
        if self.dpi is not None and not 1 <= self.dpi <= MOST_PIXELS:
            yield f"--dpi must be from 1 to {MOST_PIXELS}"
        if self.pixels and not 1 <= min(self.pixels) <= max(self.pixels) <= MOST_PIXELS:
            yield f"--pixels must be from 1 to {MOST_PIXELS}"
        if suffix == ".json" and self.pixels and self.pixels[0] != self.pixels[1]:
            yield "Tabletop Simulator's tiles take square images, so give --pixels one number"
        if self.base_url and not self.base_url.startswith(("http://", "https://")):
            yield "--base-url must start with https:// or http://"
        if len(self.prototype_mark) > LONGEST_PROTOTYPE:
            yield f"--prototype may be {LONGEST_PROTOTYPE} letters long at most, to fit a counter"
        if max(self.paper) > LARGEST_PAPER:
            yield f"--paper may be {LARGEST_PAPER} mm long at most"
        if min(self.printable.width, self.printable.height) < SMALLEST_AREA:
            yield f"--paper and --margin must leave {SMALLEST_AREA} mm each way to print on"


def millimetres(length: float) -> str:
    return f"{round(length, 2):g} mm"
