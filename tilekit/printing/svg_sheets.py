"""A page as SVG for a cutting machine: the art on one layer, and the cuts on another."""

from tilekit.art.shapes import Outline
from tilekit.art.svg import path_data, svg_fragment
from tilekit.printing.options import INCH
from tilekit.printing.page import Page

_MM_PER_PIXEL = INCH / 96
_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)


def sheet_svg(page: Page, paper: tuple[float, float], font: str) -> str:
    layers = [_layer("art", svg_fragment(page.drawing, font=font))]
    # Laser cutters tell their jobs apart by colour, and commonly cut pure red.
    jobs = (
        ("registration", page.targets, "#00a000"),
        ("fold", page.folds, "#0000ff"),
        ("cut", page.cuts, "#ff0000"),
    )
    for name, lines, colour in jobs:
        if lines:
            layers.append(_layer(name, _hairlines(lines, colour)))
    return _document(layers, paper)


def leaflet_svg(page: str, paper: tuple[float, float]) -> str:
    """A page as Typst writes it, with its letters as outlines, in the form of the other sheets."""
    art = f'<g transform="scale({_MM_PER_PIXEL})">{page}</g>'
    return _document([_layer("art", art)], paper)


def _document(layers: list[str], paper: tuple[float, float]) -> str:
    width, height = (f"{length:g}" for length in paper)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<svg {_NAMESPACES} width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">\n'
        f"{''.join(layers)}</svg>\n"
    )


def _layer(name: str, elements: str) -> str:
    return f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}">{elements}</g>\n'


def _hairlines(lines: Outline, colour: str) -> str:
    return f'<path d="{path_data(lines)}" fill="none" stroke="{colour}" stroke-width="0.025"/>'
