"""The fonts that text is set in: the designer's choice, ours, then any on the computer."""

import shutil
import weakref
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp

import typst

from tilekit.art.svg import FONT
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import did_you_mean

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_A_FILE = "Give --font a .ttf, .otf or .ttc file, or the name of an installed font."


class Fonts:
    def __init__(self, choice: str | Path | None = None) -> None:
        """`choice` is a font's file, or the name of an installed one."""
        self.known = _installed()
        self.family = FONT
        if choice and (Path(choice).suffix.lower() in _SUFFIXES or Path(choice).is_file()):
            self._read(Path(choice))
        elif choice:
            self._find(str(choice))

    def can_set(self, text: str) -> bool:
        """Typst draws a box for a letter that no font has. Only for PDF/A does it say so."""
        probe = b"#sys.inputs.text"
        try:
            typst.compile(
                probe, font_paths=self.known, sys_inputs={"text": text}, pdf_standards="a-2b"
            )
        except typst.TypstError as error:
            return "could not be displayed" not in error.message
        return True

    def _find(self, name: str) -> None:
        families = {family.casefold(): family for family in self.known.families()}
        if name.casefold() not in families:
            remedy = f"{did_you_mean(name, families.values())} Or give --font a font's file."
            raise TilekitError(Finding(f'no font called "{name}" is installed', remedy))
        self.family = families[name.casefold()]

    def _read(self, file: Path) -> None:
        # Typst looks for fonts in folders, and reads one only when it needs it.
        folder = Path(mkdtemp(prefix="tilekit-font-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        try:
            shutil.copyfile(file, folder / "chosen.ttf")
        except OSError as error:
            message = f"can't use the font {file}: {error.strerror}"
            raise TilekitError(Finding(message, _A_FILE)) from None
        faces = typst.Fonts(False, False, [folder]).fonts()
        if not faces:
            message = f"can't use the font {file}: it is damaged, or isn't a font"
            raise TilekitError(Finding(message, _A_FILE))
        self.family = faces[0].family
        self.known = typst.Fonts(font_paths=[folder, _our_folder()])


@cache
def _installed() -> typst.Fonts:
    return typst.Fonts(font_paths=[_our_folder()])


def _our_folder() -> Path:
    """The package is found but not imported, since it takes its own path for a glob."""
    package = find_spec("font_source_sans_pro")
    assert package and package.origin
    return Path(package.origin).parent / "files"
