"""Any picture as the bytes of a file, in the format that the file's name asks for."""

import math
from pathlib import PurePath
from typing import NamedTuple

from tilekit.art.shapes import Picture
from tilekit.art.svg import to_svg
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import listed

PICTURE_SUFFIXES = (".svg", ".png", ".pdf")

_PIXELS_PER_UNIT = 2.4
_LONGER_SIDE = (1000, 6000)
"""The fewest and the most pixels along a PNG."""
_LONGEST_PAGE = 14_400
"""In points. PDF readers refuse more."""


class Encoded(NamedTuple):
    data: bytes
    warnings: tuple[Finding, ...] = ()


def encode_picture(picture: Picture, file: str | PurePath) -> Encoded:
    suffix = PurePath(file).suffix.lower()
    if suffix not in PICTURE_SUFFIXES:
        remedy = f"End its name with {listed(PICTURE_SUFFIXES, 'or')}."
        raise TilekitError(Finding(f"can't tell what kind of picture {file} should be", remedy))
    if suffix == ".svg":
        return Encoded(to_svg(picture).encode())

    from tilekit.printing.raster import to_png
    from tilekit.printing.typesetting.typesetter import Typesetter

    typesetter, longer = Typesetter(), max(picture.box.width, picture.box.height)
    if suffix == ".pdf":
        data = typesetter.pictures([picture], scale=min(1, _LONGEST_PAGE / longer))
    else:
        fewest, most = _LONGER_SIDE
        along = min(max(longer * _PIXELS_PER_UNIT, fewest), most)
        width = math.ceil(along * picture.box.width / longer)
        height = math.ceil(width * picture.box.height / picture.box.width)
        data = to_png(picture, (width, height), typesetter)
    return Encoded(data, tuple(typesetter.warnings()))
