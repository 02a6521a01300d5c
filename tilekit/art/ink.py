"""Any drawing as black lines on white, to save toner.

What has a thin outline is kept, and so is a dashed line. Washes and shadows are left out.
"""

from dataclasses import replace
from functools import lru_cache

from tilekit.art.colours import BLACK, WHITE
from tilekit.art.shapes import Group, Paragraph, Path, Shape, Style, Text

THICKEST_LINE = 1.5


def styled(group: Group, style: Style) -> Group:
    return _inked(group) if style == "ink" else group


@lru_cache(maxsize=4096)
def _inked(group: Group) -> Group:
    shapes = [inked for shape in group.shapes if (inked := _ink(shape))]
    return replace(group, shapes=tuple(shapes))


def _ink(shape: Shape) -> Shape | None:
    if isinstance(shape, Group):
        return _inked(shape) if _inked(shape).shapes else None
    if isinstance(shape, Text | Paragraph):
        return replace(shape, colour=BLACK)
    if not isinstance(shape, Path):
        return shape
    if not shape.stroke or shape.opacity < 1 or (shape.width > THICKEST_LINE and not shape.dash):
        return None
    width = shape.width if shape.dash else shape.width * 0.75
    return replace(shape, fill=shape.fill and WHITE, stroke=BLACK, width=width)
