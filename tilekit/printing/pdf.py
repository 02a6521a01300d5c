"""Shapes to PDF. A group that stands in several places is written once, as a form."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from tilekit.art.colours import channels
from tilekit.art.shapes import (
    IDENTITY,
    Group,
    Image,
    Outline,
    Path,
    Picture,
    Shape,
    Text,
    numbers,
    uses,
)
from tilekit.model.findings import Finding
from tilekit.printing.embedding import embed
from tilekit.printing.fonts import Fonts
from tilekit.printing.options import INCH

POINTS_PER_MM = 72 / INCH

_ROUND = 1
_FORM_BOX = (-30_000, -30_000, 30_000, 30_000)
"""A form is clipped to its box, so this is as large as every reader allows."""
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_FONT_FILES = threading.Lock()
"""ReportLab reads a font through one file position, whichever document it is saving."""

rl_config.useA85 = 0  # ASCII streams are a quarter larger, and slow to write.


class PdfWriter:
    """Writes documents in some fonts, and gathers what didn't come out as it was drawn."""

    def __init__(self, fonts: Fonts | None = None) -> None:
        self.fonts = fonts or Fonts()
        self._losses: list[Finding] = []

    def write(
        self, pages: Sequence[Picture], scale: float = POINTS_PER_MM, duplex: str | None = None
    ) -> bytes:
        """`scale` is the points in one unit. `duplex` is a PDF viewer preference."""
        document = _Document(pages, self.fonts, self._losses)
        canvas = document.canvas
        canvas.setTitle(pages[0].title.encode(errors="replace").decode())
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", duplex)
        for page in pages:
            document.add_page(page, scale)
        return document.finish()

    def warnings(self) -> list[Finding]:
        return [*self.fonts.warnings(), *dict.fromkeys(self._losses)]


class _Canvas(Canvas):
    def endForm(self, **attributes: Any) -> None:
        """ReportLab leaves opacity and gradients out of a form's resources, and so loses them."""
        inner: Any = self
        resources = PDFResourceDictionary(
            ExtGState=inner._extgstate.getState() or {},
            XObject=inner._doc.xobjDict(inner._formsinuse),
        )
        resources.basicFonts()
        resources.allProcs()
        resources.setShading(inner._shadingUsed)
        super().endForm(Resources=resources, **attributes)


class _Document:
    def __init__(self, pages: Sequence[Picture], fonts: Fonts, losses: list[Finding]) -> None:
        # `invariant` leaves the date out, so that the same game gives the same bytes.
        self.canvas = _Canvas(
            "",
            pageCompression=1,
            invariant=1,
            pdfVersion=(1, 7),
            initialFontName=fonts.usual,  # type: ignore[arg-type]  # The stubs want a number.
        )
        self.canvas.setCreator("tilekit")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self._fonts, self._losses = fonts, losses
        self._uses = uses(*(page.drawing for page in pages))
        self._forms: dict[Group, str] = {}
        self._unwritten: list[Group] = []

    def add_page(self, page: Picture, scale: float) -> None:
        x, y, width, height = page.box
        self.canvas.setPageSize((width * scale, height * scale))
        self.canvas.transform(scale, 0, 0, -scale, -x * scale, (y + height) * scale)
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)
        self._draw(page.drawing)
        self.canvas.showPage()

    def finish(self) -> bytes:
        while self._unwritten:
            group = self._unwritten.pop()
            self.canvas.beginForm(self._forms[group], *_FORM_BOX)
            # A form should inherit these from the page, but not every reader lets it.
            self.canvas.setLineCap(_ROUND)
            self.canvas.setLineJoin(_ROUND)
            self._group(group)
            self.canvas.endForm()
        with _FONT_FILES:
            return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _draw(self, shape: Shape) -> None:
        if isinstance(shape, Path):
            self._path(shape)
        elif isinstance(shape, Text):
            self._text(shape)
        elif isinstance(shape, Image):
            self._losses += embed(self.canvas, shape)
        elif self._uses[shape] == 1:
            self._group(shape)
        else:
            if shape not in self._forms:
                self._forms[shape] = f"g{len(self._forms)}"
                self._unwritten.append(shape)
            self.canvas.doForm(self._forms[shape])

    def _group(self, group: Group) -> None:
        if group.clip == ():
            return
        # Operators are written directly, because the canvas's own take several times as long.
        move = "" if group.transform == IDENTITY else f" {numbers(group.transform, 6)} cm"
        clip = f" {_operators(group.clip)} W* n" if group.clip else ""
        self.canvas.addLiteral(f"q{move}{clip}")
        for shape in group.shapes:
            self._draw(shape)
        self.canvas.addLiteral("Q")

    def _path(self, path: Path) -> None:
        if not path.outline:
            return
        outline = _operators(path.outline)
        fill = f"{_colour(path.fill)} rg " if path.fill else ""
        stroke = f"{_colour(path.stroke)} RG {numbers([path.width])} w " if path.stroke else ""
        if fill and stroke and path.opacity == 1 and not path.dash:
            self.canvas.addLiteral(f"{fill}{stroke}{outline} B*")
            return
        dash = f"0 J [{numbers(path.dash)}] 0 d " if path.dash else ""
        paints = [fill and f"{fill}{outline} f*", stroke and f"{dash}{stroke}{outline} S"]
        if path.opacity == 1 and not dash:
            self.canvas.addLiteral("".join(paints))
            return
        self.canvas.saveState()
        self.canvas.setFillAlpha(path.opacity)
        self.canvas.setStrokeAlpha(path.opacity)
        self.canvas.addLiteral(" ".join(paints))
        self.canvas.restoreState()

    def _text(self, text: Text) -> None:
        x, y = text.at
        x -= _ANCHORS[text.anchor] * self._fonts.width(text.text, text.size, text.bold)
        writing = self.canvas.beginText()
        writing.setTextTransform(1, 0, 0, -1, x, y)
        for font, run in self._fonts.typeset(text.text, text.bold):
            writing.setFont(font.fontName, text.size)
            writing.textOut(run)
        self.canvas.addLiteral(f"{_colour(text.colour)} rg")
        self.canvas.drawText(writing)


def _operators(outline: Outline) -> str:
    words = []
    for start, steps, closed in outline:
        words.append(f"{numbers(start)} m")
        words += [f"{numbers(step)} {'l' if len(step) == 2 else 'c'}" for step in steps]
        if closed:
            words.append("h")
    return " ".join(words)


@cache
def _colour(colour: str) -> str:
    return numbers(channels(colour), 4)
