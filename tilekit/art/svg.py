"""Shapes to SVG that stands alone as a file, and can share a page with any number of others."""

import json
import re
from base64 import b64encode
from hashlib import blake2s
from html import escape

from tilekit.art.lettering import lines_of_text
from tilekit.art.shapes import (
    IDENTITY,
    Group,
    Image,
    Outline,
    Paragraph,
    Path,
    Picture,
    Shape,
    Text,
    numbers,
    uses,
)

FONT = "Source Sans Pro"

_MEDIA = {"png": "image/png", "jpeg": "image/jpeg", "svg": "image/svg+xml"}
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def to_svg(picture: Picture, *, font: str = FONT, inline: bool = False) -> str:
    """It has no size of its own, and takes the room that it is given."""
    label = f' role="img" aria-label="{_safe(picture.title)}"' if picture.title else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{numbers(picture.box)}"{label}>'
        f"{svg_fragment(picture.drawing, font=font, inline=inline)}</svg>"
    )


def svg_fragment(shape: Shape, *, font: str = FONT, inline: bool = False) -> str:
    """Elements to put inside an `<svg>`.

    `inline` makes a designer's SVG part of this one. That is never safe in a browser.
    """
    writer = _Writer(shape, font, inline)
    body = writer.write(shape)
    return (
        '<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">'
        f"<defs>{''.join(writer.definitions.values())}</defs>{body}</g>"
    )


def path_data(outline: Outline) -> str:
    """The `d` of a path. Its fill rule is even-odd."""
    commands = []
    for start, steps, closed in outline:
        commands.append(f"M{numbers(start)}")
        last = "L"
        for step in steps:
            command = "L" if len(step) == 2 else "C"
            commands.append((" " if command == last else command) + numbers(step))
            last = command
        if closed:
            commands.append("Z")
    return "".join(commands).replace(" -", "-")


class _Writer:
    """Writes each group once, however often it stands in the picture."""

    def __init__(self, root: Shape, font: str, inline: bool) -> None:
        self._fonts = _safe(json.dumps(font, ensure_ascii=False)) + ",Arial,sans-serif"
        self._inline = inline
        self.definitions: dict[str, str] = {}
        self._uses = uses(root)
        self._ids: dict[Group, str] = {}

    def write(self, shape: Shape) -> str:
        if isinstance(shape, Path):
            return _path(shape)
        if isinstance(shape, Text):
            return _text(shape, self._fonts)
        if isinstance(shape, Paragraph):
            return "".join(map(self.write, lines_of_text(shape)))
        if isinstance(shape, Image):
            return _inlined(shape) if self._inline else _image(shape)
        if self._uses[shape] == 1:
            return self._group(shape)
        if shape not in self._ids:
            self._ids[shape] = self._define("g", self._group(shape))
        return f'<use href="#{self._ids[shape]}"/>'

    def _group(self, group: Group) -> str:
        body = "".join(map(self.write, group.shapes))
        if group.clip is not None:
            clip = f'<path clip-rule="evenodd" d="{path_data(group.clip)}"/>'
            body = f'<g clip-path="url(#{self._define("clipPath", clip)})">{body}</g>'
        if group.transform == IDENTITY:
            return body
        return f'<g transform="matrix({numbers(group.transform, 5)})">{body}</g>'

    def _define(self, tag: str, body: str) -> str:
        """An id follows from what it names, so two pictures that share one mean the same by it."""
        name = "t" + blake2s(f"{tag}{body}".encode(), digest_size=6).hexdigest()
        self.definitions[name] = f'<{tag} id="{name}">{body}</{tag}>'
        return name


def _path(path: Path) -> str:
    paint = f'fill="{path.fill or "none"}"'
    if path.stroke:
        paint += f' stroke="{path.stroke}" stroke-width="{numbers([path.width])}"'
    if path.dash:
        paint += f' stroke-dasharray="{numbers(path.dash)}" stroke-linecap="butt"'
    if path.opacity != 1:
        for part, colour in (("fill", path.fill), ("stroke", path.stroke)):
            paint += f' {part}-opacity="{numbers([path.opacity])}"' if colour else ""
    return f'<path d="{path_data(path.outline)}" {paint}/>'


def _text(text: Text, fonts: str) -> str:
    x, y, size = numbers([*text.at, text.size]).split()
    weight = ' font-weight="bold"' if text.bold else ""
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" font-family="{fonts}"{weight} '
        f'text-anchor="{text.anchor}" fill="{text.colour}">{_safe(text.text)}</text>'
    )


def _image(image: Image) -> str:
    """Inside `<image>`, a designer's SVG can run no script and load nothing."""
    x, y, width, height = numbers(image.box).split()
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'href="data:{_MEDIA[image.kind]};base64,{b64encode(image.data).decode()}"/>'
    )


def _inlined(image: Image) -> str:
    """With what it would inherit from our own shapes put back as it is by default."""
    x, y, width, height = numbers(image.box).split()
    return (
        f'<svg x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'viewBox="0 0 {numbers(image.size, 6)}" fill-rule="nonzero" stroke-linejoin="miter" '
        f'stroke-linecap="butt">{image.data.decode()}</svg>'
    )


def _safe(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))
