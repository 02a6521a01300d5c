"""A designer's own images: read, checked, and fitted to a box."""

import io
import re
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from tilekit.art.shapes import Box, Image
from tilekit.model.findings import Finding, Source, TilekitError

MOST_PIXELS = 2400
"""Along one side. That is 600 dpi on a tile of 100 mm, and more only swells the files."""

_SVG = "{http://www.w3.org/2000/svg}svg"
_LINK = re.compile(r"""(?:url\(|@import(?!\s*url\())\s*['"]?\s*([^'")\s;]+)""")
_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(?:px|pt|pc|mm|cm|in)?\s*")
_EXIF_ORIENTATION = 274
_EXPORT_AGAIN = "Export it again as a PNG, JPEG or plain SVG."


class Artwork(NamedTuple):
    data: bytes
    kind: Literal["png", "jpeg", "svg"]
    aspect: float
    """Its width over its height."""
    name: str = ""

    def covering(self, box: Box) -> Image:
        return self._centred(box, max(box.height, box.width / self.aspect))

    def within(self, box: Box) -> Image:
        return self._centred(box, min(box.height, box.width / self.aspect))

    def _centred(self, box: Box, height: float) -> Image:
        width = height * self.aspect
        x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
        return Image(self.data, self.kind, Box(x, y, width, height), self.name)


class _UnusableError(Exception):
    """What is wrong with an image, and the remedy."""


def read_artwork(path: Path, source: Source | None) -> Artwork:
    try:
        status = path.stat()
        return _read(path, status.st_mtime_ns, status.st_size)._replace(name=path.name)
    except OSError as error:
        fault, remedy = f"can't be read: {error.strerror}", "Check its name and its folder."
    except _UnusableError as error:
        fault, remedy = error.args
    raise TilekitError(Finding(f"the image {path.name} {fault}", remedy, source))


@lru_cache(maxsize=256)
def _read(path: Path, _changed: int, _size: int) -> Artwork:
    data = path.read_bytes()
    return _bitmap(data) if data.startswith((b"\x89PNG", b"\xff\xd8")) else _vector(data)


def _bitmap(data: bytes) -> Artwork:
    """A photograph may lie on its side, be huge, or be in CMYK. All writers must see the same."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    kind: Literal["png", "jpeg"] = "png" if data.startswith(b"\x89PNG") else "jpeg"
    try:
        image: Pillow.Image = Pillow.open(io.BytesIO(data))
        image.load()
    except Pillow.DecompressionBombError:
        raise _UnusableError("has too many pixels", f"{MOST_PIXELS} across is plenty.") from None
    except (OSError, SyntaxError, ValueError):
        raise _UnusableError("is damaged", _EXPORT_AGAIN) from None
    upright = image.getexif().get(_EXIF_ORIENTATION, 1) == 1
    if not upright or max(image.size) > MOST_PIXELS or image.mode not in ("RGB", "RGBA", "L"):
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / 256)
        image = image.convert("RGBA" if kind == "png" else "RGB")
        image.thumbnail((MOST_PIXELS, MOST_PIXELS))
        image.save(saved := io.BytesIO(), kind, quality=92)
        data = saved.getvalue()
    return Artwork(data, kind, image.width / image.height)


def _vector(data: bytes) -> Artwork:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _UnusableError("isn't a PNG, JPEG or SVG", _EXPORT_AGAIN) from None
    if root.tag != _SVG:
        raise _UnusableError("isn't an SVG that a browser would show", _EXPORT_AGAIN)
    for link in _links(root):
        if not link.strip().startswith(("#", "data:")):
            raise _UnusableError(f"links to {link}", "Embed that in the SVG, or take it out.")
    return Artwork(data, "svg", _aspect(root))


def _links(root: ElementTree.Element) -> list[str]:
    links: list[str] = []
    for element in root.iter():
        for name, value in element.attrib.items():
            is_link = name.rpartition("}")[2] == "href" and not element.tag.endswith("}a")
            links += [value] if is_link else _LINK.findall(value)
        if element.tag.endswith("}style"):
            links += _LINK.findall(element.text or "")
    return links


def _aspect(root: ElementTree.Element) -> float:
    view = root.get("viewBox", "").replace(",", " ").split()
    for written in ((root.get("width", ""), root.get("height", "")), view[2:]):
        lengths = [float(found[1]) for text in written if (found := _LENGTH.fullmatch(text))]
        if len(lengths) == 2 and all(lengths):
            return lengths[0] / lengths[1]
    raise _UnusableError("has no size", "Give its <svg> a viewBox, or a width and a height.")
