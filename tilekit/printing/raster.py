"""Shapes to PNG, by way of PDF, so that both show the same. PDFium is also the faster at it."""

import threading
from io import BytesIO

import pypdfium2

from tilekit.art.shapes import Box, Picture, placed
from tilekit.printing.typesetting.typesetter import Typesetter

_PDFIUM = threading.Lock()
"""No two threads may be inside PDFium at once, even with different documents."""


def to_png(
    picture: Picture,
    pixels: tuple[int, int],
    typesetter: Typesetter,
    *,
    transparent: bool = False,
    dpi: float | None = None,
) -> bytes:
    """The picture's box, as wide as the image and in the middle of it."""
    x, y, width, height = picture.box
    scale = pixels[0] / width
    origin = (-x * scale, pixels[1] / 2 - (y + height / 2) * scale)
    page = Picture(placed(picture.drawing, origin, scale=scale), Box(0, 0, *pixels))
    pdf = typesetter.pictures([page], scale=1)
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[0].render(fill_color=(255, 255, 255, 0 if transparent else 255))
        image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
        bitmap.close()  # Left to the garbage collector, this could happen outside the lock.
    png = BytesIO()
    image.save(png, "PNG", dpi=(dpi, dpi) if dpi else None)
    return png.getvalue()
