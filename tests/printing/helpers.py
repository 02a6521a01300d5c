"""Sets whose tiles can be found on a rendered page, and ways to read a page back."""

import colorsys
from typing import NamedTuple

import numpy as np
import pypdfium2
import yaml

from tilekit.files.load import load_any
from tilekit.printing.options import PrintOptions
from tilekit.printing.printout import print_game

MM = 25.4 / 72
SWATCH = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
    '<rect width="1" height="1" fill="rgb{}"/></svg>'
)


def write_set(path, tiles, grid="square", **more):
    """Each tile is all grass, unless it says otherwise."""
    plain = {"corners": ["grass"] * (4 if grid == "square" else 6)}
    data = {
        "format": 1,
        "kind": "tileset",
        "name": "Patches",
        "grid": grid,
        "size": "30mm",
        "terrains": {
            "grass": {"colour": "#88bb66", "fills": True, "texture": "plain"},
            "lake": {"colour": "#2255dd", "texture": "plain"},
        },
        "tiles": {name: tile if "edges" in tile else plain | tile for name, tile in tiles.items()},
    }
    path.write_text(yaml.dump(data | more, sort_keys=False), encoding="utf-8")
    return path


def hue(number, value=255):
    return tuple(round(channel) for channel in colorsys.hsv_to_rgb(number / 16, 1, value))


def swatches(folder, grid, kinds):
    """Tile n has the colour `hue(n)` on its front, and `hue(n, 128)` on its back."""
    for n in range(kinds):
        (folder / f"front{n}.svg").write_text(SWATCH.format(hue(n)))
        (folder / f"back{n}.svg").write_text(SWATCH.format(hue(n, 128)))
    tiles = {f"t{n}": {"art": f"front{n}.svg", "group": f"g{n}"} for n in range(kinds)}
    groups = {f"g{n}": {"back": {"art": f"back{n}.svg"}} for n in range(kinds)}
    return load_any(write_set(folder / "swatches.yaml", tiles, grid, groups=groups))


def pdf_of(game, **options):
    return print_game(game, "out.pdf", PrintOptions(**options)).files["out.pdf"]


def rendered(pdf, per_mm, pages=None):
    """Pages as RGB arrays."""
    with pypdfium2.PdfDocument(pdf) as document:
        numbers = range(len(document)) if pages is None else pages
        scale = per_mm * MM * (1 - 1e-6)  # PDFium rounds a page's pixels up.
        return [np.array(document[n].render(scale).to_pil().convert("RGB")) for n in numbers]


def texts(pdf):
    """Each page's text, with all blanks as one space."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def mask_of(page, colour):
    red, green, blue = colour
    return (page[..., 0] == red) & (page[..., 1] == green) & (page[..., 2] == blue)


def inked(page):
    return ~mask_of(page, (255, 255, 255))


class Patch(NamedTuple):
    """In mm."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self):
        return self.x + self.width / 2, self.y + self.height / 2


def patch_of(mask, per_mm):
    columns, rows = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    pixels = columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]
    return Patch(*(number / per_mm for number in pixels))


def line_centres(darkness, per_mm):
    """Where, in mm, a row of darknesses from 0 to 1 has its lines."""
    dark = np.flatnonzero(darkness > 0.1)
    runs = np.split(dark, np.flatnonzero(np.diff(dark) > 1) + 1)
    return [(np.average(run, weights=darkness[run]) + 0.5) / per_mm for run in runs]
