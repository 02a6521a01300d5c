"""A two-sided test sheet that measures how far a printer puts the back from the front."""

from tilekit.art.colours import BLACK
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Point,
    Shape,
    Text,
    circle,
    line,
    placed,
    polygon,
)
from tilekit.printing.options import MOST_OFFSET, PrintOptions
from tilekit.printing.page import GREY, HAIRLINE, Page, body, footer
from tilekit.printing.sheets import turned_over

_SCALE_AT = 12.5
"""How far from a target's middle its scales lie, which keeps them clear of each other."""
_TARGET_RADIUS = 24.0
_STEPS = (
    "1. Print both pages on one sheet, at actual size, flipped on the {edge}.",
    "2. Hold it to a light, with this side towards you and this text upright.",
    "3. The black triangle should show inside the empty one. If not, choose the other flip.",
    "4. Read X and Y where the cross from the other side passes through the middle scales.",
    "5. Print with --offset X,Y. With the right offset, the cross passes through the ring.",
    "If the scales in the corners disagree, the printer twists the sheet: add a --bleed.",
)


def drift_pages(options: PrintOptions) -> list[Page]:
    area, (width, height) = body(options), options.paper
    middle, targets = (width / 2, height / 2), _targets(options)
    # Off both middle lines, so that only the right flip brings the two triangles together.
    x, y = width / 4, height / 2 + min(height / 8, _TARGET_RADIUS)
    front: list[Shape] = [
        *(placed(_cross(), at) for at in (middle, *targets)),
        Path(_triangle((x, y), 2.5), BLACK),
        footer(options, "Drift test", f"front · flip on the {options.flip}"),
    ]
    top = area.y + (2 * _TARGET_RADIUS + 4 if targets else 0)
    room = Box(area.x, top, area.width, height / 2 - _TARGET_RADIUS - top)
    back = [
        *(placed(_scales(options.offset), at) for at in (middle, *targets)),
        turned_over(Path(_triangle((width - x, y), 4), None, BLACK, 0.25), options),
        _instructions(room, options.flip),
    ]
    return [Page("front", Group(tuple(front))), Page("back", Group(tuple(back)))]


def _targets(options: PrintOptions) -> list[Point]:
    """In the corners, if there is room. Each lies behind another, whichever the flip."""
    (width, height), area = options.paper, body(options)
    side = options.margin + _TARGET_RADIUS
    end = height - area.y - area.height + _TARGET_RADIUS
    if area.width < 6 * _TARGET_RADIUS or area.height < 10 * _TARGET_RADIUS:
        return []
    return [(x, y) for x in (side, width - side) for y in (end, height - end)]


def _cross() -> Path:
    reach = _TARGET_RADIUS - 1
    arms = line([(-reach, 0), (reach, 0)]) + line([(0, -reach), (0, reach)])
    return Path(arms, stroke=BLACK, width=0.3)


def _scales(offset: Point) -> Group:
    """They stay put, so that they read the whole offset. Only the ring moves with it."""
    shapes: list[Shape] = [Path(circle(offset, 1), None, BLACK, 0.2)]
    for halves in range(-2 * MOST_OFFSET, 2 * MOST_OFFSET + 1):
        mm, far = halves / 2, _SCALE_AT + (0.9 if halves % 2 else 1.8 if halves % 4 else 2.6)
        ticks = line([(mm, -_SCALE_AT), (mm, -far)]) + line([(_SCALE_AT, mm), (far, mm)])
        shapes.append(Path(ticks, stroke=BLACK, width=HAIRLINE))
        if halves % 4 == 0:
            number = Text(f"{mm:g}", (0.5, 0.65), 1.8, BLACK, "start")
            shapes += [placed(number, (mm, -far), turn=-90), placed(number, (far, mm))]
    names = (("X", (-MOST_OFFSET - 3, -_SCALE_AT)), ("Y", (_SCALE_AT + 1.5, MOST_OFFSET + 5)))
    return Group((*shapes, *(Text(name, at, 3.5, GREY, bold=True) for name, at in names)))


def _triangle(centre: Point, reach: float) -> Outline:
    x, y = centre
    return polygon(
        [(x, y - reach), (x + 0.87 * reach, y + reach / 2), (x - 0.87 * reach, y + reach / 2)]
    )


def _instructions(room: Box, edge: str) -> Shape:
    lines = [Text("Drift test", (0, 6), 6, BLACK, "start", bold=True)]
    for number, step in enumerate(_STEPS):
        lines.append(Text(step.format(edge=edge), (0, 13 + 6 * number), 3.8, BLACK, "start"))
    width, height = 160, lines[-1].at[1] + 2
    scale = max(min(1, room.width / width, room.height / height), 0.3)
    left = room.x + (room.width - width * scale) / 2
    top = room.y + max(room.height - height * scale, 0) / 2
    return placed(Group(tuple(lines)), (left, top), scale=scale)
