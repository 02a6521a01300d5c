"""Runs Typst on our templates. All that a designer wrote reaches it as data, never as markup."""

import json
import math
import shutil
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import typst

from tilekit.art.shapes import Box, Group, Image, Paragraph, Picture, Shape, Text, box_around, uses
from tilekit.art.svg import FONT, to_svg
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import listed
from tilekit.printing.typesetting.fonts import Fonts
from tilekit.printing.typesetting.layers import Layer, layers

Data = Mapping[str, object]
"""What JSON can hold, and pictures."""

_TEMPLATES = Path(__file__).with_name("templates")
_SERIF = "Libertinus Serif"
"""It comes with Typst."""
_MOST_EXAMPLES = 6
_SIZES_TRIED = 9


class Typesetter:
    """Sets documents in some fonts, and gathers what didn't come out as it was written."""

    def __init__(self, font: str | Path | None = None) -> None:
        self.fonts = Fonts(font)
        self.owners: dict[str, str] = {}
        """For a text, the component that it is on."""
        self._sizes: dict[Paragraph, float | None] = {}
        self._texts: dict[str, None] = {}
        self._with_html: dict[str, None] = {}

    def pictures(self, pages: Sequence[Picture], scale: float) -> bytes:
        """A PDF with a page for each picture. `scale` is the points in one unit.

        Typst would write out every copy of a tile. So what is repeated is first set into a PDF
        of its own, whose pages it embeds only once.
        """
        counts, repeated = uses(*(page.drawing for page in pages)), dict[Group, int]()

        def part(layer: Layer, box: Box) -> Data:
            if not isinstance(layer.alone, Group):
                return {"picture": Picture(layer.drawing, box)}
            return _copy(layer, repeated.setdefault(layer.alone, len(repeated) + 1), box)

        sheets = [
            {"box": page.box, "parts": [part(it, page.box) for it in _copies_apart(page, counts)]}
            for page in pages
        ]
        originals = [Picture(group, _bounds(group)) for group in repeated]
        files = (
            {"originals.pdf": self.pdf("originals", {"pictures": originals})} if repeated else {}
        )
        return self.pdf("sheets", {"sheets": sheets, "scale": scale}, files)

    def pdf(self, template: str, data: Data, files: Mapping[str, bytes] | None = None) -> bytes:
        (document,) = self._compile(template, data, "pdf", files or {})
        return document

    def svg_pages(self, template: str, data: Data) -> list[str]:
        return [page.decode() for page in self._compile(template, data, "svg", {})]

    def sizes(self, paragraphs: Sequence[Paragraph]) -> list[float | None]:
        """The largest at which each has room in its box, if it has at any."""
        if new := [it for it in dict.fromkeys(paragraphs) if it not in self._sizes]:
            ask = partial(typst.query, selector="<answer>", field="value", one=True)
            answer = self._run(ask, "sizes", {"paragraphs": list(map(_paragraph, new))}, {})
            self._sizes |= zip(new, json.loads(answer), strict=True)
        return [self._sizes[paragraph] for paragraph in paragraphs]

    def warnings(self) -> Iterator[Finding]:
        if lacking := self._lacking_letters():
            text = next(text for text in self._texts if lacking[0] in text)
            shown = [f"{letter} (U+{ord(letter):04X})" for letter in lacking[:_MOST_EXAMPLES]]
            letters = listed(shown + ["others"] * (len(lacking) > len(shown)))
            message = f'no font on this computer has {letters}, as in "{text}"'
            owners = (f" on {owner}" for whole, owner in self.owners.items() if text in whole)
            message += next(owners, "")
            remedy = "Install a font that does, or give one to `tilekit print` with --font FILE."
            yield Finding(message, remedy, severity="warning")
        for name in self._with_html:
            message = f"the image {name} has embedded HTML, which a PDF or PNG will not show"
            yield Finding(message, "Save it as PNG, and use that.", severity="warning")

    def _lacking_letters(self) -> list[str]:
        unusual = [c for c in dict.fromkeys("".join(self._texts)) if c > "~" and c.isprintable()]
        if not unusual or self.fonts.can_set(" ".join(unusual)):
            return []
        return [letter for letter in unusual if not self.fonts.can_set(letter)]

    def _compile(
        self, template: str, data: Data, kind: Literal["pdf", "svg"], files: Mapping[str, bytes]
    ) -> list[bytes]:
        run = partial(typst.compile, format=kind, pdf_tags=False)
        result = self._run(run, template, data, files)
        return result if isinstance(result, list) else [result]

    def _run(
        self, run: Callable[..., Any], template: str, data: Data, files: Mapping[str, bytes]
    ) -> Any:
        """Typst's root is a new folder, so it can read nothing but what is put there."""
        written = json.dumps(self._plain(data), ensure_ascii=False).encode(errors="replace")
        with TemporaryDirectory(prefix="tilekit-") as folder:
            root = Path(folder)
            for source in _TEMPLATES.glob("*.typ"):
                shutil.copyfile(source, root / source.name)
            for name, content in {**files, "data.json": written}.items():
                (root / name).write_bytes(content)
            try:
                return run(
                    root / f"{template}.typ",
                    root=root,
                    font_paths=self.fonts.known,
                    sys_inputs={"font": self.fonts.family, "spare-font": FONT},
                )
            except typst.TypstError as error:
                remedy = "If the game has images or a font of its own, try it without them."
                raise TilekitError(
                    Finding(f"can't set the pages: {error.message}", remedy)
                ) from None

    def _plain(self, value: object) -> Any:
        """As JSON can hold it."""
        if isinstance(value, Picture):
            return self._picture(value)
        if isinstance(value, Mapping):
            return {key: self._plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._plain(item) for item in value]
        if isinstance(value, str):
            self._texts[value] = None
        return value

    def _picture(self, picture: Picture) -> Data:
        """Typst drops the text of an SVG that is an image within another, so that gets a layer."""
        shapes = [picture.drawing, *(it for group in uses(picture.drawing) for it in group.shapes)]
        for shape in shapes:
            if isinstance(shape, Text):
                self._texts[shape.text] = None
            elif _svg_with(b"<foreignObject", shape):
                self._with_html[getattr(shape, "name", "")] = None
        self.sizes([shape for shape in shapes if isinstance(shape, Paragraph)])
        found = [Layer(picture.drawing)]
        if any(map(_has_text, shapes)):
            found = layers(picture.drawing, _has_text, through_clips=True)
        return {"box": picture.box, "layers": [self._layer(layer, picture.box) for layer in found]}

    def _layer(self, layer: Layer, box: Box) -> Data:
        """Typst knows no generic families, so a layer has one font for all that it can't find."""
        if isinstance(text := layer.alone, Paragraph):
            size = self._sizes[text] or text.smallest
            return {**_paragraph(text), **_standing(text.box, layer, box), "size": size}
        svg = to_svg(Picture(layer.drawing, box), font=self.fonts.family, inline=bool(layer.alone))
        is_serif = layer.alone and not _svg_with(b"sans-serif", layer.alone)
        return {"svg": svg, "font": _SERIF if is_serif else FONT}


def _copies_apart(page: Picture, counts: Counter[Group]) -> list[Layer]:
    def is_repeated(shape: Shape) -> bool:
        return isinstance(shape, Group) and bool(shape.clip) and counts[shape] > 1

    return layers(page.drawing, is_repeated, through_clips=False)


def _copy(layer: Layer, number: int, page: Box) -> Data:
    """Which original it is, and its place, size and turn on the page."""
    assert isinstance(layer.alone, Group)
    return {"original": number, **_standing(_bounds(layer.alone), layer, page)}


def _standing(box: Box, layer: Layer, page: Box) -> Data:
    transform = layer.transform
    x, y = transform.moved(box.middle)
    scale = math.hypot(transform.a, transform.b)
    return {
        "scale": scale,
        "centre": (x - page.x, y - page.y),
        "size": (box.width * scale, box.height * scale),
        "turn": math.degrees(math.atan2(transform.b, transform.a)),
    }


def _paragraph(paragraph: Paragraph) -> Data:
    """It runs the way that its first letter does."""
    ways = (unicodedata.bidirectional(letter) for letter in paragraph.text)
    largest = max(paragraph.size, paragraph.smallest)
    step = (paragraph.smallest / largest) ** (1 / (_SIZES_TRIED - 1))
    return {
        "text": paragraph.text,
        "room": paragraph.box[2:],
        "sizes": [largest * step**n for n in range(_SIZES_TRIED)],
        "colour": paragraph.colour,
        "bold": paragraph.bold,
        "from-right": next((way != "L" for way in ways if way in ("L", "R", "AL")), False),
    }


def _bounds(group: Group) -> Box:
    """Of a group that is clipped."""
    points = [
        (step[i], step[i + 1])
        for contour in group.clip or ()
        for step in (contour.start, *contour.steps)
        for i in range(0, len(step), 2)
    ]
    return box_around(map(group.transform.moved, points)).grown(1)


def _has_text(shape: Shape) -> bool:
    return isinstance(shape, Paragraph) or _svg_with(b"<text", shape)


def _svg_with(words: bytes, shape: Shape) -> bool:
    return isinstance(shape, Image) and shape.kind == "svg" and words in shape.data
