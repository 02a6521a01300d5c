"""A designer's images in a PDF: PNG and JPEG as they are, and SVG as vectors."""

import logging
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from logging.handlers import BufferingHandler
from typing import TYPE_CHECKING

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tilekit.art.shapes import Image
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import listed

if TYPE_CHECKING:
    from svglib.fonts import FontMap

_LOST_FROM_SVG = {
    "patterns": r"<(\w+:)?pattern\b",
    "filters": r"<(\w+:)?filter\b",
    "masks": r"<(\w+:)?mask\b",
    "embedded HTML": r"<(\w+:)?foreignObject\b",
    "text beyond Latin-1": r"<(\w+:)?(text|tspan|textPath)\b[^>]*>[^<]*([^\x00-\xff]|&#x?\w{4})",
}
"""What svglib leaves out without a word."""
_SVGLIB_LOG = threading.Lock()


def embed(canvas: Canvas, image: Image) -> list[Finding]:
    """Draw an image on a canvas whose y grows downwards. Returns warnings of what was lost."""
    lost = []
    x, y, width, height = image.box
    canvas.saveState()
    canvas.transform(width, 0, 0, -height, x, y + height)
    try:
        if image.kind == "svg":
            lost = _embed_svg(canvas, image.data)
        else:
            canvas.drawImage(ImageReader(BytesIO(image.data)), 0, 0, 1, 1, mask="auto")
    except Exception as error:  # Neither Pillow nor svglib keeps to one kind of error.
        remedy = "Save it again from a drawing program, as PNG."
        raise TilekitError(Finding(f"can't print {_called(image)}: {error}", remedy)) from None
    canvas.restoreState()
    message = f"{_called(image)} has {listed(lost)}, which a PDF or PNG will not show as drawn"
    return [Finding(message, "Save it as PNG, and use that.", severity="warning")] if lost else []


def _called(image: Image) -> str:
    return f"the image {image.name}".rstrip()


def _embed_svg(canvas: Canvas, data: bytes) -> list[str]:
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    # Given a stream and no path, svglib follows no link to another file.
    with _complaints() as complaints:
        drawing = svg2rlg(BytesIO(data), font_map=_installed_fonts())
    if drawing is None or not drawing.width or not drawing.height:
        raise ValueError("it has no size")
    frame = canvas.beginPath()
    frame.rect(0, 0, 1, 1)
    canvas.clipPath(frame, stroke=0)
    canvas.scale(1 / drawing.width, 1 / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)
    text = data.decode(errors="ignore")
    lost = [what for what, pattern in _LOST_FROM_SVG.items() if re.search(pattern, text)]
    return lost or [f"an unusual part ({record.getMessage()})" for record in complaints[:1]]


@cache
def _installed_fonts() -> "FontMap":
    """Left to itself, svglib takes a font's name for a path, and embeds whatever file is there."""
    from svglib.fonts import FontMap

    class InstalledFonts(FontMap):
        def find_font(
            self, font_name: str, weight: str = "normal", style: str = "normal"
        ) -> tuple[str, bool]:
            return super().find_font(re.sub(r"[/\\:]", " ", font_name), weight, style)

    return InstalledFonts()


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """What svglib logs, which would otherwise reach the terminal with no file's name."""
    log, handler = logging.getLogger("svglib"), BufferingHandler(sys.maxsize)
    handler.setLevel(logging.WARNING)
    with _SVGLIB_LOG:
        log.addHandler(handler)
        try:
            yield handler.buffer
        finally:
            log.removeHandler(handler)
