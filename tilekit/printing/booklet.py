"""All the pages of a printout in order, as one PDF or as an SVG each."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePath
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from tilekit.art.shapes import Picture
from tilekit.printing.cards import card_pages
from tilekit.printing.drift import drift_pages
from tilekit.printing.job import PrintJob
from tilekit.printing.kit.counters import counter_pages
from tilekit.printing.kit.leaflets import Leaflet, leaflets
from tilekit.printing.kit.parts import flat_pages
from tilekit.printing.options import POINTS_PER_MM
from tilekit.printing.page import Page
from tilekit.printing.svg_sheets import leaflet_svg, sheet_svg
from tilekit.printing.tile_sheets import tile_pages

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


class Booklet(NamedTuple):
    files: dict[str, bytes]
    pages: int


def as_pdf(job: PrintJob) -> Booklet:
    options, book = job.options, PdfWriter()

    def add(pdf: bytes, *, blank_backs: bool) -> None:
        for page in PdfReader(BytesIO(pdf)).pages:
            book.add_page(page)
            if blank_backs:
                book.add_blank_page()
        if options.two_sided and len(book.pages) % 2:
            book.add_blank_page()

    # The board and the track lie on the table while the rules are read, so none shares a sheet.
    for pages, one_sided in ((_sheets(job), False), (flat_pages(job), options.two_sided)):
        if pictures := [Picture(page.drawing, options.page) for page in pages]:
            add(job.typesetter.pictures(pictures, POINTS_PER_MM), blank_backs=one_sided)
    for leaflet in _leaflets(job):
        add(job.typesetter.pdf(*leaflet), blank_backs=False)
    # Typst can't tell a printer's dialogue how to print.
    preferences = book.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if options.backs in _DUPLEX:
        preferences[NameObject("/Duplex")] = NameObject(_DUPLEX[options.backs])
    book.metadata = {"/Title": job.title.encode(errors="replace").decode(), "/Creator": "tilekit"}
    book.write(pdf := BytesIO())
    return Booklet({job.output: pdf.getvalue()}, len(book.pages))


def as_svg(job: PrintJob) -> Booklet:
    paper, font = job.options.paper, job.typesetter.fonts.family
    pages = {page.label: sheet_svg(page, paper, font) for page in (*_sheets(job), *flat_pages(job))}
    for leaflet in _leaflets(job):
        svgs = job.typesetter.svg_pages(*leaflet)
        for number, svg in enumerate(svgs, 1):
            label = f"{leaflet.name}-{number}" if len(svgs) > 1 else leaflet.name
            pages[label] = leaflet_svg(svg, paper)
    output = PurePath(job.output)
    files = {
        f"{output.stem}-{label}{output.suffix}" if len(pages) > 1 else job.output: svg.encode()
        for label, svg in pages.items()
    }
    return Booklet(files, len(files))


def _sheets(job: PrintJob) -> Iterator[Page]:
    """The pages that have their own backs."""
    if job.options.drift_test:
        yield from drift_pages(job.options)
        return
    yield from tile_pages(job)
    yield from card_pages(job)
    yield from counter_pages(job)


def _leaflets(job: PrintJob) -> list[Leaflet]:
    return leaflets(job) if job.with_kit or job.options.only_reading else []
