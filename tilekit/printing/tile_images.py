"""A PNG of each kind of tile, as print-on-demand services take them."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from shapely import Polygon, contains_xy

from tilekit.art.cells import SIZE, corners, tile_box, tile_outline
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.shapes import Box, Group, Path, Picture, Shape, placed
from tilekit.art.tiles import draw_tile
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import listed
from tilekit.printing.filenames import safe_names
from tilekit.printing.job import Job
from tilekit.printing.lattice import FLAT_TOP
from tilekit.printing.options import INCH, MOST_PIXELS, millimetres
from tilekit.printing.raster import to_png

USUAL_DPI = 300

_CUT, _SAFE = "#e0001b", "#0057d9"


class Frame(NamedTuple):
    pixels: tuple[int, int]
    dpi: float


def tile_images(job: Job) -> dict[str, bytes]:
    options, output, frame = job.options, PurePath(job.output), frame_of(job)
    bleed = job.units(options.bleed)
    inset = job.units(_safe_zone(job))
    guides = _guides(job, inset) if options.marks == "outline" else ()
    width = job.units(frame.pixels[0] / frame.dpi * INCH)
    files = {}

    def add(ending: str, drawing: Shape) -> None:
        name = f"{output.stem}{ending}{output.suffix}"
        turned = placed(Group((drawing, *guides)), turn=FLAT_TOP if _flat_top(job) else 0)
        picture = Picture(turned, Box(0, 0, 0, 0).grown(width / 2))
        files[name] = to_png(picture, frame.pixels, job.typesetter, transparent=True, dpi=frame.dpi)

    names = safe_names(job.tileset.tiles)
    for tile in job.tiles:
        add(f"-{names[tile.name]}", job.front(tile, bleed, inset))
        job.tile_done()
    job.warnings.extend(_outside_safe_zone(job, inset))
    if options.backs:
        for name, tile in dict(back_names(job.tileset, job.tiles)).items():
            add(f".{name}", job.back(tile, bleed))
    return files


def back_names(tileset: TileSet, tiles: Iterable[Tile]) -> Iterator[tuple[str, Tile]]:
    """Each tile with a name for its back's file: `back`, or `back.GROUP`."""
    groups = safe_names(tileset.group_backs)
    for tile in tiles:
        yield f"back.{groups[tile.group]}" if tile.group in groups else "back", tile


def frame_of(job: Job) -> Frame:
    """The dpi sets the scale and the pixels set the image's size. Either follows from the other."""
    pixels, dpi = job.options.pixels, job.options.dpi
    width, height = _inches(job, job.options.bleed)
    if pixels is None:
        dpi = dpi or USUAL_DPI
        frame = Frame((max(round(width * dpi), 1), max(round(height * dpi), 1)), dpi)
    else:
        frame = Frame(pixels, dpi or min(pixels[0] / width, pixels[1] / height))
    across, down = (round(inches * frame.dpi) for inches in _inches(job, 0))
    tile = f"a tile of {millimetres(job.size)} at {frame.dpi:.0f} dpi is {across} × {down} pixels"
    if across > frame.pixels[0] or down > frame.pixels[1]:
        remedy = "Leave --dpi out, or choose a smaller --size or more --pixels."
        raise TilekitError(Finding(f"{tile}, which is more than --pixels has room for", remedy))
    if max(frame.pixels) > MOST_PIXELS:
        message = f"{tile}, and an image may be {MOST_PIXELS} with its bleed"
        raise TilekitError(Finding(message, "Choose a lower --dpi or a smaller --size."))
    return frame


def _inches(job: Job, bleed: float) -> tuple[float, float]:
    _, _, width, height = tile_box(job.tileset.grid, job.units(bleed))
    scale = job.size / SIZE / INCH
    return (height * scale, width * scale) if _flat_top(job) else (width * scale, height * scale)


def _flat_top(job: Job) -> bool:
    return job.options.flat_top and job.tileset.grid.name == "hex"


def _safe_zone(job: Job) -> float:
    """A cut that may stray outwards by the bleed may stray as far inwards."""
    if job.options.safe_zone is None:
        return min(job.options.bleed, job.most_bleed)
    if job.options.safe_zone > job.most_bleed:
        message = f"that safe zone leaves too little of a tile of {millimetres(job.size)}"
        raise TilekitError(Finding(message, f"Keep it to {millimetres(job.most_bleed)}."))
    return job.options.safe_zone


def _outside_safe_zone(job: Job, inset: float) -> Iterator[Finding]:
    """Names move to keep inside it, but a symbol has to stay on its own segment."""
    safe = Polygon(corners(job.tileset.grid, -inset - ICON_RADIUS))

    def is_safe(tile: Tile) -> bool:
        art = draw_tile(job.tileset, tile, job.options.style, job.units(job.options.bleed))
        return bool(tile.art) or all(contains_xy(safe, *spot) for spot in art.symbol_spots)

    if inset and (at_risk := [tile for tile in job.tiles if not is_safe(tile)]):
        names = listed(tile.name for tile in at_risk)
        message = f"a symbol reaches beyond the safe zone on {names}"
        remedy = "A stray cut may trim it. See it with --marks outline, or choose a larger --size."
        yield Finding(message, remedy, at_risk[0].source, "warning")


def _guides(job: Job, inset: float) -> tuple[Shape, ...]:
    grid = job.tileset.grid
    cut = Path(tile_outline(grid), stroke=_CUT, width=0.4)
    safe = Path(tile_outline(grid, -inset), stroke=_SAFE, width=0.4, dash=(2, 1.5))
    return (cut, safe) if inset else (cut,)
