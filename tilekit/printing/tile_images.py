"""A PNG of each kind of tile and of each other component, as print-on-demand services take them."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from shapely import contains_xy

from tilekit.art.cells import SIZE, tile_box
from tilekit.art.footprint import Footprint, footprint_of
from tilekit.art.icons import ICON_RADIUS
from tilekit.art.shapes import Box, Group, Path, Picture, Shape, box_around, placed, rectangle
from tilekit.art.tiles import draw_tile
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import listed
from tilekit.printing.filenames import safe_names
from tilekit.printing.job import PrintJob
from tilekit.printing.lattice import FLAT_TOP
from tilekit.printing.options import INCH, MOST_PIXELS, millimetres
from tilekit.printing.raster import to_png

USUAL_DPI = 300

_CUT, _SAFE = "#e0001b", "#0057d9"


class ImageSize(NamedTuple):
    pixels: tuple[int, int]
    dpi: float


def tile_images(job: PrintJob) -> dict[str, bytes]:
    options, output, image = job.options, PurePath(job.output), image_size(job)
    grid, bleed = job.tileset.grid, job.units(options.bleed)
    inset, turn = job.units(_safe_zone(job)), FLAT_TOP if _flat_top(job) else 0
    per_pixel = job.units(INCH / image.dpi)
    files = {}

    def add(ending: str, drawing: Shape, footprint: Footprint) -> None:
        """A tile of several cells has the same margin around it as one of a single cell."""
        guides = _guides(footprint, inset) if options.marks == "outline" else ()
        turned = placed(Group((drawing, *guides)), turn=turn)
        x, y, width, height = box_around(map(turned.transform.moved, footprint.centres))
        pixels = (
            image.pixels[0] + round(width / per_pixel),
            image.pixels[1] + round(height / per_pixel),
        )
        name = f"{output.stem}{ending}{output.suffix}"
        _check_pixels(name, pixels)
        box = Box(x + width / 2, y + height / 2, 0, 0).grown(pixels[0] * per_pixel / 2)
        files[name] = to_png(
            Picture(turned, box), pixels, job.typesetter, transparent=True, dpi=image.dpi
        )

    names = safe_names(job.tileset.tiles)
    for tile in job.tiles:
        add(f"-{names[tile.name]}", job.front(tile, bleed, inset), footprint_of(grid, tile))
        job.tile_done()
    job.warnings.extend(_outside_safe_zone(job, inset))
    if options.backs:
        for name, tile in dict(back_names(job.tileset, job.tiles)).items():
            add(f".{name}", job.back(tile, bleed), footprint_of(grid, tile).mirrored)
    return files


def component_images(job: PrintJob) -> dict[str, bytes]:
    """At the tiles' scale, with the same bleed."""
    options, output, dpi = job.options, PurePath(job.output), image_size(job).dpi
    names = safe_names(it.name.replace(" ", "-") for it in job.components)
    decks = safe_names(it.family for it in job.components)
    files = {}

    def add(ending: str, drawing: Shape, box: Box) -> None:
        name, whole = f"{output.stem}.{ending}{output.suffix}", box.grown(options.bleed)
        width, height = (max(round(length / INCH * dpi), 1) for length in whole[2:])
        _check_pixels(name, (width, height))
        if options.marks == "outline":
            drawing = Group((drawing, Path(rectangle(box), stroke=_CUT, width=0.2)))
        if name not in files:
            files[name] = to_png(Picture(drawing, whole), (width, height), job.typesetter, dpi=dpi)

    for it in job.components:
        front = it.front(options.bleed, options.prototype_mark)
        add(names[it.name.replace(" ", "-")], front, it.box)
        if options.backs and it.back and it.sort == "card":
            add(f"deck.{decks[it.family]}", it.back(options.bleed), it.box)
    return files


def back_names(tileset: TileSet, tiles: Iterable[Tile]) -> Iterator[tuple[str, Tile]]:
    """Each tile with a name for its back's file: `back`, or `back.GROUP`.

    A tile of several cells adds the name of the first tile of its shape.
    """
    groups, names = safe_names(tileset.group_backs), safe_names(tileset.tiles)
    firsts = {footprint_of(tileset.grid, it): it.name for it in reversed([*tileset.tiles.values()])}
    for tile in tiles:
        name = f"back.{groups[tile.group]}" if tile.group in groups else "back"
        like = names[firsts[footprint_of(tileset.grid, tile)]]
        yield f"{name}.like-{like}" if tile.other_cells else name, tile


def image_size(job: PrintJob) -> ImageSize:
    """The dpi sets the scale and the pixels set the image's size. Either follows from the other."""
    pixels, dpi = job.options.pixels, job.options.dpi
    width, height = _inches(job, job.options.bleed)
    if pixels is None:
        dpi = dpi or USUAL_DPI
        image = ImageSize((max(round(width * dpi), 1), max(round(height * dpi), 1)), dpi)
    else:
        image = ImageSize(pixels, dpi or min(pixels[0] / width, pixels[1] / height))
    across, down = (round(inches * image.dpi) for inches in _inches(job, 0))
    tile = f"a tile of {millimetres(job.size)} at {image.dpi:.0f} dpi is {across} × {down} pixels"
    if across > image.pixels[0] or down > image.pixels[1]:
        remedy = "Leave --dpi out, or choose a smaller --size or more --pixels."
        raise TilekitError(Finding(f"{tile}, which is more than --pixels has room for", remedy))
    if max(image.pixels) > MOST_PIXELS:
        message = f"{tile}, and an image may be {MOST_PIXELS} with its bleed"
        raise TilekitError(Finding(message, "Choose a lower --dpi or a smaller --size."))
    return image


def _inches(job: PrintJob, bleed: float) -> tuple[float, float]:
    _, _, width, height = tile_box(job.tileset.grid, job.units(bleed))
    scale = job.size / SIZE / INCH
    return (height * scale, width * scale) if _flat_top(job) else (width * scale, height * scale)


def _flat_top(job: PrintJob) -> bool:
    return job.options.flat_top and job.tileset.grid.name == "hex"


def _safe_zone(job: PrintJob) -> float:
    """A cut that may stray outwards by the bleed may stray as far inwards."""
    if job.options.safe_zone is None:
        return min(job.options.bleed, job.most_bleed)
    if job.options.safe_zone > job.most_bleed:
        message = f"that safe zone leaves too little of a tile of {millimetres(job.size)}"
        raise TilekitError(Finding(message, f"Keep it to {millimetres(job.most_bleed)}."))
    return job.options.safe_zone


def _outside_safe_zone(job: PrintJob, inset: float) -> Iterator[Finding]:
    """Names move to keep inside it, but a symbol has to stay on its own segment."""

    def is_safe(tile: Tile) -> bool:
        safe = footprint_of(job.tileset.grid, tile).area(-inset - ICON_RADIUS)
        art = draw_tile(job.tileset, tile, job.options.style, job.units(job.options.bleed))
        return bool(tile.art) or all(contains_xy(safe, *spot) for spot in art.symbol_spots)

    if inset and (at_risk := [tile for tile in job.tiles if not is_safe(tile)]):
        names = listed(tile.name for tile in at_risk)
        message = f"a symbol reaches beyond the safe zone on {names}"
        remedy = "A stray cut may trim it. See it with --marks outline, or choose a larger --size."
        yield Finding(message, remedy, at_risk[0].source, "warning")


def _check_pixels(name: str, pixels: tuple[int, int]) -> None:
    if max(pixels) > MOST_PIXELS:
        message = (
            f"{name} would be {pixels[0]} × {pixels[1]} pixels, and the limit is {MOST_PIXELS}"
        )
        raise TilekitError(Finding(message, "Choose a lower --dpi or a smaller --size."))


def _guides(footprint: Footprint, inset: float) -> tuple[Shape, ...]:
    cut = Path(footprint.outline(), stroke=_CUT, width=0.4)
    safe = Path(footprint.outline(-inset), stroke=_SAFE, width=0.4, dash=(2, 1.5))
    return (cut, safe) if inset else (cut,)
