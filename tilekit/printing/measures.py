"""Lengths, papers and pixel sizes as people type them. Each raises ValueError with the remedy."""

import re

from tilekit.art.shapes import Point
from tilekit.printing.options import INCH, PAPERS

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": INCH}
_NUMBER = r"(?:[0-9]{1,6}/[1-9][0-9]{0,3}|[0-9]{0,6}[.,][0-9]{1,9}|[0-9]{1,6})"
_UNIT = r"\s*(mm|cm|in|)"
_BY = r"\s*[x×]\s*"


def length(text: str) -> float:
    """`3`, `3mm`, `0,3cm` or `1/8in`, in millimetres."""
    if found := re.fullmatch(f"({_NUMBER}){_UNIT}", text.strip().lower()):
        above, _, below = found[1].replace(",", ".").partition("/")
        return float(above) / float(below or 1) * _UNITS[found[2]]
    raise ValueError(f'"{text}" is not a length. Write 3mm, 0.3cm or 1/8in.')


def paper(text: str) -> tuple[float, float]:
    """A name, or a width and a height. A unit after the height serves for both."""
    name = text.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if found := re.fullmatch(f"({_NUMBER}){_UNIT}{_BY}({_NUMBER}){_UNIT}", name):
        width, width_unit, height, unit = found.groups()
        return length(width + (width_unit or unit)), length(height + (unit or width_unit))
    raise ValueError(f'"{text}" is not a paper. Write {", ".join(PAPERS)}, 200x300mm or 12x12in.')


def offset(text: str) -> Point:
    signed = r"\s*([+-]?(?:[0-9]{0,6}\.)?[0-9]{1,9})\s*(?:mm)?\s*"
    if found := re.fullmatch(f"{signed},{signed}", text.lower().replace("−", "-")):
        return float(found[1]), float(found[2])
    raise ValueError(f'"{text}" is not an offset. Write X,Y in millimetres, such as 1.5,-0.5.')


def pixels(text: str) -> tuple[int, int]:
    if found := re.fullmatch(
        f"([0-9]{{1,6}})(?:{_BY}([0-9]{{1,6}}))?(?:px)?", text.strip().lower()
    ):
        return int(found[1]), int(found[2] or found[1])
    raise ValueError(f'"{text}" is not a size in pixels. Write 675, or 675x600.')
