"""A designer's own images: read, checked, and put in a form that every writer draws alike."""

import io
import re
import warnings
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple
from xml.etree import ElementTree

from tilekit.art.shapes import Box, Image
from tilekit.model.findings import Finding, Source, TilekitError

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

LONGEST_SIDE = 2400
"""In pixels. That is 600 dpi on a tile of 100 mm, and more only swells the files."""
MOST_PIXELS = 64_000_000
"""A small file can unpack to more than memory holds."""

_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_SVG = "http://www.w3.org/2000/svg"
_LINK = re.compile(r"""(?:url\(|@import(?!\s*url\())\s*['"]?\s*([^'")\s;]+)""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,")
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"(\d{{0,9}}\.?\d{{1,20}}(?:e[+-]?0*\d)?)({'|'.join(_PIXELS_IN)})")
_JPEG_QUALITY = 92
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
    return _bitmap(data) if data.startswith((_PNG, _JPEG)) else _vector(data)


def _bitmap(data: bytes) -> Artwork:
    from PIL import ImageOps

    kind: Literal["png", "jpeg"] = "png" if data.startswith(_PNG) else "jpeg"
    with _blaming_damage():
        image = _opened(data)
        is_small = max(image.size) <= LONGEST_SIDE
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # A JPEG can shrink as it unpacks.
        _check_pixels(image)
        image.load()
        if not (is_small and _is_plain(image)):
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # Converting would clip its 16 bits to white.
                image = image.point(lambda level: level / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            image.save(saved := io.BytesIO(), kind, quality=_JPEG_QUALITY)
            data = saved.getvalue()
    return Artwork(data, kind, image.width / image.height)


def _opened(data: bytes) -> "Bitmap":
    from PIL import Image as Pillow

    return Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG"))


@contextmanager
def _blaming_damage() -> Iterator[None]:
    """Pillow unpacks lazily, so damage may show at any use of the image."""
    from PIL import Image as Pillow

    try:
        with warnings.catch_warnings(action="ignore"):  # They would name no file.
            yield
    except Pillow.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, SyntaxError, ValueError):
        raise _UnusableError("is damaged", _EXPORT_AGAIN) from None


def _is_plain(image: "Bitmap") -> bool:
    """Whether a PDF and a browser show it alike. A camera's notes may turn it, or be private."""
    return (
        image.mode in ("RGB", "RGBA", "L")
        and image.info.keys().isdisjoint(("transparency", "exif"))
        and not getattr(image, "is_animated", False)
    )


def _check_pixels(image: "Bitmap") -> None:
    if image.width * image.height > MOST_PIXELS:
        raise _too_many_pixels()


def _too_many_pixels() -> _UnusableError:
    return _UnusableError(
        "has too many pixels", f"Save it smaller: {LONGEST_SIDE} across is plenty."
    )


def _vector(data: bytes) -> Artwork:
    """It is written out afresh, so that what is drawn is just what was checked."""
    root = _parsed(data)
    for link in _links(root):
        _check_link(link.strip())
    width, height = _size(root)
    root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    root.attrib |= {"xmlns": _SVG, "width": str(width), "height": str(height)}
    try:
        return Artwork(ElementTree.tostring(root, "utf-8"), "svg", width / height)
    except RecursionError:
        raise _UnusableError("has groups nested too deeply", _EXPORT_AGAIN) from None


def _parsed(data: bytes) -> ElementTree.Element:
    """With bare tags. Expat reads no outside entity, and stops one that swells without end."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        fault = f"is damaged ({error})" if b"<svg" in data else "isn't a PNG, JPEG or SVG"
        raise _UnusableError(fault, _EXPORT_AGAIN) from None
    if root.tag != f"{{{_SVG}}}svg":
        raise _UnusableError("isn't an SVG that a browser would show", _EXPORT_AGAIN)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    return root


def _links(root: ElementTree.Element) -> Iterator[str]:
    for element in root.iter():
        for name, value in element.attrib.items():
            is_link = name.rpartition("}")[2] == "href" and element.tag != "a"
            yield from [value] if is_link else _LINK.findall(value)
        if element.tag == "style":
            yield from _LINK.findall(element.text or "")


def _check_link(link: str) -> None:
    if embedded := _EMBEDDED.match(link):
        with _blaming_damage():
            _check_pixels(_opened(b64decode(link[embedded.end() :] + "==")))
    elif link and not link.startswith(("#", "data:")):
        remedy = "Embed that in the SVG, or take it out."
        raise _UnusableError(f"links to {link:.80}", remedy)


def _size(root: ElementTree.Element) -> tuple[float, float]:
    """In CSS pixels: its width and height if it gives both outright, or else its viewBox."""
    view = root.get("viewBox", "").replace(",", " ").split()
    for written in ((root.get("width", ""), root.get("height", "")), view[2:]):
        found = filter(None, (_LENGTH.fullmatch(text.strip().lower()) for text in written))
        lengths = [float(length[1]) * _PIXELS_IN[length[2]] for length in found]
        if len(lengths) == 2 and all(lengths):
            return lengths[0], lengths[1]
    raise _UnusableError("has no size", "Give its <svg> a viewBox, or a width and a height.")
