"""The fonts that text is set in, and what they can't set."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import accumulate, groupby
from pathlib import Path

from font_roboto import font_files
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted, listed
from tilekit.printing.filenames import digest

MOST_EXAMPLES = 6

_SHAPED_SCRIPTS = (range(0x0590, 0x0E00), range(0x0F00, 0x10A0), range(0x1780, 0x18B0))
"""Hebrew and Arabic to Sinhala; Tibetan and Myanmar; Khmer and Mongolian."""


class Fonts:
    """The designer's own font, if any, and Roboto for every letter that it lacks."""

    def __init__(self, own: Path | None = None) -> None:
        first = [_own_font(own)] if own else []
        self._choices = {
            False: [*first, _roboto("Roboto")],
            True: [*first, _roboto("RobotoBold")],
        }
        self.usual = _roboto("Roboto").fontName
        """A canvas that starts with any other font names Helvetica, which it doesn't embed."""
        self._missing: dict[str, str] = {}
        self._unshaped: dict[str, None] = {}

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(font.stringWidth(run, size) for font, run in self._runs(text, bold))

    def fitting(self, text: str, size: float, room: float, bold: bool = False) -> float:
        """That size, or the smaller one at which the text fits the room."""
        return size * room / max(self.width(text, size, bold), room)

    def shortened(self, text: str, size: float, room: float, bold: bool = False) -> str:
        if self.width(text, size, bold) <= room:
            return text
        widths = accumulate(self.width(letter, size, bold) for letter in text)
        return text[: sum(width <= room - size for width in widths)] + "…"

    def typeset(self, text: str, bold: bool) -> list[tuple[TTFont, str]]:
        """The text in runs of one font. What will print wrongly is kept for `warnings`."""
        runs = list(self._runs(text, bold))
        for font, run in runs:
            for letter in run:
                if not _has(font, letter):
                    self._missing.setdefault(letter, text)
                elif any(ord(letter) in script for script in _SHAPED_SCRIPTS):
                    self._unshaped[text] = None
        return runs

    def warnings(self) -> Iterator[Finding]:
        if self._missing:
            letters = _examples([f"{c} (U+{ord(c):04X})" for c in self._missing])
            text = next(iter(self._missing.values()))
            message = f'the font has no glyph for {letters}, as in "{text}"'
            remedy = "Give `tilekit print` a TrueType font that has them, with --font FILE.ttf."
            yield Finding(message, remedy, severity="warning")
        if self._unshaped:
            texts = _examples([f'"{text}"' for text in self._unshaped])
            message = f"{texts} will print letter by letter from the left, without joining"
            remedy = "Write SVG sheets, and print those from a browser or a drawing program."
            yield Finding(message, remedy, severity="warning")

    def _runs(self, text: str, bold: bool) -> Iterator[tuple[TTFont, str]]:
        choices = self._choices[bold]

        def font_for(letter: str) -> TTFont:
            return next((font for font in choices if _has(font, letter)), choices[-1])

        for font, letters in groupby(_printable(text), font_for):
            yield font, "".join(letters)


def _printable(text: str) -> str:
    """Accents joined to their letters, any blank as a space, and nothing that is invisible."""
    letters = (" " if c.isspace() else c for c in unicodedata.normalize("NFC", text))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def _has(font: TTFont, letter: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(letter)))


def _examples(items: list[str]) -> str:
    others = len(items) - MOST_EXAMPLES
    return listed([*items[:MOST_EXAMPLES], counted(others, "other")] if others > 0 else items)


@cache
def _roboto(face: str) -> TTFont:
    return _registered(Path(font_files[face]).read_bytes())


def _own_font(path: Path) -> TTFont:
    try:
        return _registered(path.read_bytes())
    except OSError as error:
        cause = error.strerror
    except Exception as error:  # A damaged font can fail anywhere in ReportLab's parser.
        outlines = "postscript outlines" in str(error).lower()
        cause = "it has PostScript outlines" if outlines else "it is no TrueType font to embed"
    remedy = "Give --font the path of a .ttf or .ttc file."
    raise TilekitError(Finding(f"can't use the font {path}: {cause}", remedy))


def _registered(data: bytes) -> TTFont:
    name = f"F{digest(data, 8)}"
    if name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(name, BytesIO(data)))
    font = pdfmetrics.getFont(name)
    assert isinstance(font, TTFont)
    return font
