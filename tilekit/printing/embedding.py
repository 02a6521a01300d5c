"""A designer's images in a PDF: PNG and JPEG as they are, and SVG as vectors."""

import re
from collections.abc import Iterator
from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tilekit.art.shapes import Image
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import listed

_LOST_FROM_SVG = {
    "patterns": r"<(\w+:)?pattern\b",
    "filters": r"<(\w+:)?filter\b",
    "masks": r"<(\w+:)?mask\b",
    "embedded HTML": r"<(\w+:)?foreignObject\b",
    "text beyond Latin-1": r"<(\w+:)?(text|tspan|textPath)\b[^>]*>[^<]*[^\x00-\xff]",
}
"""What svglib leaves out without a word."""


def embed(canvas: Canvas, image: Image) -> None:
    """Draw an image on a canvas whose y grows downwards."""
    x, y, width, height = image.box
    canvas.saveState()
    canvas.transform(width, 0, 0, -height, x, y + height)
    try:
        if image.kind == "svg":
            _embed_svg(canvas, image.data)
        else:
            canvas.drawImage(ImageReader(BytesIO(image.data)), 0, 0, 1, 1, mask="auto")
    except Exception as error:  # Neither Pillow nor svglib keeps to one kind of error.
        remedy = "Save it again from a drawing program, as PNG."
        raise TilekitError(Finding(f"can't print {_called(image)}: {error}", remedy)) from None
    canvas.restoreState()


def losses(image: Image) -> Iterator[Finding]:
    text = image.data.decode(errors="ignore") if image.kind == "svg" else ""
    if lost := [what for what, pattern in _LOST_FROM_SVG.items() if re.search(pattern, text)]:
        message = f"{_called(image)} has {listed(lost)}, which a PDF or PNG will not show"
        yield Finding(message, "Save the image as PNG, and use that.", severity="warning")


def _called(image: Image) -> str:
    return f"an {image.kind.upper()} image"


def _embed_svg(canvas: Canvas, data: bytes) -> None:
    from reportlab.graphics import renderPDF
    from svglib.svglib import svg2rlg

    # Given a stream and no path, svglib follows no link to another file.
    drawing = svg2rlg(BytesIO(data))
    if drawing is None or not drawing.width or not drawing.height:
        raise ValueError("it has no size")
    frame = canvas.beginPath()
    frame.rect(0, 0, 1, 1)
    canvas.clipPath(frame, stroke=0)
    canvas.scale(1 / drawing.width, 1 / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)
