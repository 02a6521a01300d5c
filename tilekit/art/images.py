"""A designer's own images: read, checked, and put in a form that every writer draws alike."""

import io
import json
import warnings
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal, NamedTuple
from xml.etree import ElementTree

from tilekit.art.shapes import Box, Image, Point
from tilekit.model.findings import Finding, Source, TilekitError

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

LONGEST_SIDE = 2400
"""In pixels. That is 600 dpi on a tile of 100 mm, and more only swells the files."""
MOST_PIXELS = 64_000_000
"""A small file can unpack to more than memory holds."""

_SVG = "http://www.w3.org/2000/svg"
_EMBEDDED = tuple(f"data:image/{kind};base64," for kind in ("png", "jpeg", "jpg"))
_MEASURE = b"""#context {
  let size = measure(image(bytes(sys.inputs.svg), format: "svg"))
  [#metadata((size.width.inches() * 96, size.height.inches() * 96)) <size>]
}"""
_JPEG_QUALITY = 92
_EXPORT_AGAIN = "Export it again as a PNG, JPEG or plain SVG."


class Artwork(NamedTuple):
    data: bytes
    kind: Literal["png", "jpeg", "svg"]
    size: Point
    """In pixels."""
    name: str = ""

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    def covering(self, box: Box) -> Image:
        return self._centred(box, max(box.height, box.width / self.aspect))

    def within(self, box: Box) -> Image:
        return self._centred(box, min(box.height, box.width / self.aspect))

    def _centred(self, box: Box, height: float) -> Image:
        width = height * self.aspect
        x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
        return Image(self.data, self.kind, Box(x, y, width, height), self.name, self.size)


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
    with _blaming_damage():
        image = _opened(data)
    return _bitmap(image, data) if image else _vector(data)


def _bitmap(image: "Bitmap", data: bytes) -> Artwork:
    from PIL import ImageOps

    kind: Literal["png", "jpeg"] = "png" if image.format == "PNG" else "jpeg"
    with _blaming_damage():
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
    return Artwork(data, kind, image.size)


def _opened(data: bytes) -> "Bitmap | None":
    from PIL import Image as Pillow
    from PIL import UnidentifiedImageError

    try:
        return Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG"))
    except UnidentifiedImageError:
        return None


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
    root.set("xmlns", _SVG)
    width, height = _size(root)
    root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    root.attrib |= {"width": str(width), "height": str(height)}
    return Artwork(_written(root).encode(), "svg", (width, height))


def _written(root: ElementTree.Element) -> str:
    try:
        return ElementTree.tostring(root, "unicode")
    except RecursionError:
        raise _UnusableError("has groups nested too deeply", _EXPORT_AGAIN) from None


def _parsed(data: bytes) -> ElementTree.Element:
    """With bare tags. Expat reads no outside entity, and stops one that swells without end."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        fault = f"is damaged, or isn't a PNG, JPEG or SVG ({error})"
        raise _UnusableError(fault, _EXPORT_AGAIN) from None
    if root.tag != f"{{{_SVG}}}svg":
        raise _UnusableError("isn't an SVG that a browser would show", _EXPORT_AGAIN)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    return root


def _links(root: ElementTree.Element) -> Iterator[str]:
    """Nothing would follow them, so the picture would print with a part missing."""
    for element in root.iter():
        for name, value in element.attrib.items():
            if name.rpartition("}")[2] == "href" and element.tag != "a":
                yield value


def _check_link(link: str) -> None:
    if link.startswith(_EMBEDDED):
        with _blaming_damage():
            image = _opened(b64decode(link.partition(",")[2] + "=="))
        if image is None:
            raise _UnusableError("is damaged", _EXPORT_AGAIN)
        _check_pixels(image)
    elif link and not link.startswith(("#", "data:")):
        remedy = "Embed that in the SVG, or take it out."
        raise _UnusableError(f"links to {link:.80}", remedy)


def _size(root: ElementTree.Element) -> Point:
    """Its width and height if it gives both outright, or else its viewBox."""
    given = {key: root.attrib.pop(key, "auto").strip().lower() for key in ("width", "height")}
    outright = not any(it.endswith(("%", "em", "auto")) for it in given.values())
    fault = "has no size", "Give its <svg> a viewBox, or a width and a height."
    for size in [given] * outright + [{}] * ("viewBox" in root.attrib):
        sized = ElementTree.Element(root.tag, root.attrib | size)
        sized.extend(root)
        try:
            return _measured(_written(sized))
        except RuntimeError as error:
            fault = f"is damaged ({str(error).partition(': ')[2]})", _EXPORT_AGAIN
    raise _UnusableError(*fault)


def _measured(svg: str) -> Point:
    """By Typst, which also proves that it can print it."""
    import typst

    fonts = typst.Fonts(include_system_fonts=False)
    with TemporaryDirectory(prefix="tilekit-") as empty:
        compiler = typst.Compiler(_MEASURE, root=empty, font_paths=fonts, sys_inputs={"svg": svg})
        width, height = json.loads(compiler.query("<size>", field="value", one=True))
    return width, height
