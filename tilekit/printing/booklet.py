"""All the pages of a printout in order, as one PDF or as an SVG each."""

from collections.abc import Iterator
from itertools import chain
from pathlib import PurePath

from tilekit.art.shapes import Group, Picture
from tilekit.printing.drift import drift_pages
from tilekit.printing.job import Job
from tilekit.printing.kit.aid import aid_pages
from tilekit.printing.kit.counters import counter_pages
from tilekit.printing.kit.tile_list import tile_list_pages, with_tile_list
from tilekit.printing.kit.track import track_page
from tilekit.printing.options import millimetres
from tilekit.printing.page import Page
from tilekit.printing.sheets import SURROUND, Cutout, lay_out
from tilekit.printing.svg_sheets import sheet_svg

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def pages_of(job: Job) -> list[Page]:
    if job.options.drift_test:
        return drift_pages(job.options, job.writer.fonts)
    return [*_tile_pages(job), *(_kit_pages(job) if job.options.kit else ())]


def as_pdf(job: Job, pages: list[Page]) -> dict[str, bytes]:
    pictures = [Picture(page.drawing, job.options.page, job.title) for page in pages]
    return {job.output: job.writer.write(pictures, duplex=_DUPLEX.get(job.options.backs or ""))}


def as_svg(job: Job, pages: list[Page]) -> dict[str, bytes]:
    output, files = PurePath(job.output), {}
    for page in pages:
        name = f"{output.stem}-{page.label}{output.suffix}" if len(pages) > 1 else job.output
        files[name] = sheet_svg(page, job.options.paper).encode()
    return files


def _tile_pages(job: Job) -> Iterator[Page]:
    options, bleed = job.options, job.units(job.options.bleed)
    layout = lay_out(job.tileset.grid, job.size, options)
    cutouts: list[Cutout] = []
    for tile in job.tiles:
        back = job.back(tile, bleed) if options.backs else None
        surround = job.back(tile, job.units(SURROUND)) if back and not bleed else None
        cutouts += [Cutout(job.front(tile, bleed), back, surround)] * job.counts[tile.name]
        job.tile_done()
    return layout.pages(cutouts, job.writer.fonts, job.title, f"{millimetres(job.size)} tiles")


def _kit_pages(job: Job) -> Iterator[Page]:
    if job.rules is None:
        return _one_sided(job, tile_list_pages(job))
    sheets = list(counter_pages(job, job.rules))
    pages = [track_page(job, job.rules), *aid_pages(job, job.rules)]
    last_front = -2 if job.options.two_sided else -1
    if shared := with_tile_list(job, sheets[last_front]):
        sheets[last_front] = shared
    else:
        pages += tile_list_pages(job)
    return chain(sheets, _one_sided(job, pages))


def _one_sided(job: Job, pages: list[Page]) -> Iterator[Page]:
    for page in pages:
        yield page
        # The track lies on the table while the rules are read, so they can't share a sheet.
        if job.options.two_sided and job.output.lower().endswith(".pdf"):
            yield Page(f"{page.label}-back", Group(()))
