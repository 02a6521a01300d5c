"""The sheets of a game's tiles."""

from collections.abc import Iterator
from dataclasses import replace

from tilekit.art.cells import SIZE, step_angle
from tilekit.art.footprint import footprint_of
from tilekit.model.tile import Tile
from tilekit.printing.job import PrintJob
from tilekit.printing.lattice import lay_out
from tilekit.printing.options import millimetres
from tilekit.printing.packing import packed_pages
from tilekit.printing.page import Page
from tilekit.printing.sheets import SURROUND, Cutout


def tile_pages(job: PrintJob) -> Iterator[Page]:
    """Those of one cell, and then the larger ones."""
    grid, size = job.tileset.grid, millimetres(job.size)
    if small := [tile for tile in job.tiles if not tile.other_cells]:
        layout = lay_out(grid, job.size, job.options)
        yield from layout.pages(_cutouts(job, small), job.title, f"{size} tiles")
    if large := [tile for tile in job.tiles if tile.other_cells]:
        turns = range(0, 180, 90 if step_angle(grid) == 90 else 30)
        cutouts, kind = _cutouts(job, large), f"tiles with cells of {size}"
        prefix, options = "large-" if small else "", job.options
        # Crop marks can't show an inner corner, and a PDF has no layer of cuts.
        has_inner_corners = not all(footprint_of(grid, tile).is_rectangle for tile in large)
        if has_inner_corners and options.marks == "crop" and job.output.lower().endswith(".pdf"):
            options = replace(options, marks="both")
        yield from packed_pages(options, cutouts, job.title, kind, prefix, job.size / SIZE, turns)


def _cutouts(job: PrintJob, tiles: list[Tile]) -> list[Cutout]:
    bleed, cutouts = job.units(job.options.bleed), []
    for tile in tiles:
        back = job.back(tile, bleed) if job.options.backs else None
        surround = job.back(tile, job.units(SURROUND)) if back and not bleed else None
        rings = footprint_of(job.tileset.grid, tile).rings
        cutout = Cutout(job.front(tile, bleed), back, surround, rings, f"tile {tile.name}")
        cutouts += [cutout] * job.counts[tile.name]
        job.tile_done()
    return cutouts
