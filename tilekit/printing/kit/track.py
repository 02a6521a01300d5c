"""A score track from 0 to 99, with a row for the hundreds and one for the rounds."""

from collections.abc import Iterator, Sequence

from tilekit.art.colours import BLACK, GOLD, WHITE, mix
from tilekit.art.shapes import Box, Group, Path, Shape, Text, line, placed, rectangle
from tilekit.model.ruleset import Ruleset
from tilekit.printing.job import Job
from tilekit.printing.kit.frame import WIDTH, tint, whole_page
from tilekit.printing.page import GREY, Page
from tilekit.printing.prose import Block, paragraph, stacked

_ACROSS = 10
_SPACE = WIDTH / _ACROSS
_HUNDREDS = range(-100, 900, 100)


def track_page(job: Job, rules: Ruleset) -> Page:
    fonts, frame = job.writer.fonts, whole_page(job)
    advice = "Your score is where your points marker stands, plus where your hundreds marker does."
    blocks = [_track(job), paragraph(fonts, advice, 3.4, WIDTH, GREY), _row(job, _HUNDREDS)]
    if rules.rounds > 1:
        blocks.append(paragraph(fonts, "Round", 3.4, WIDTH, GREY))
        rounds = range(1, rules.rounds + 1)
        blocks += [_row(job, rounds[i : i + _ACROSS]) for i in range(0, len(rounds), _ACROSS)]
    whole = stacked(blocks, gap=2.5)
    scale = min(1, frame.room / whole.height)
    drawing = placed(whole.drawing, (WIDTH * (1 - scale) / 2, 0), scale=scale)
    return Page("score", frame.around("Score track", drawing))


def _track(job: Job) -> Block:
    """It winds to and fro, so that a marker never has to jump."""
    shapes: list[Shape] = []
    for points in range(_ACROSS**2):
        row, step = divmod(points, _ACROSS)
        shapes += _space(job, points, _ACROSS - 1 - step if row % 2 else step, row, points % 5 == 0)
    starts = [(0 if row % 2 else _SPACE, row * _SPACE) for row in range(1, _ACROSS)]
    walls = [line([(x, y), (x + WIDTH - _SPACE, y)])[0] for x, y in starts]
    shapes.append(Path((*walls, *rectangle(Box(0, 0, WIDTH, WIDTH))), stroke=BLACK, width=0.9))
    return Block(Group(tuple(shapes)), WIDTH + 2)


def _row(job: Job, numbers: Sequence[int]) -> Block:
    shapes = [shape for i, n in enumerate(numbers) for shape in _space(job, n, i, 0, n == 0)]
    rim = Path(rectangle(Box(0, 0, len(numbers) * _SPACE, _SPACE)), stroke=BLACK, width=0.9)
    return Block(Group((*shapes, rim)), _SPACE + 2)


def _space(job: Job, number: int, column: int, row: int, marked: bool) -> Iterator[Shape]:
    x, y = column * _SPACE, row * _SPACE
    fill = mix(GOLD, WHITE, 0.35) if marked and job.options.style == "colour" else tint(job)
    yield Path(rectangle(Box(x, y, _SPACE, _SPACE)), fill, GREY, 0.15)
    at = (x + _SPACE / 2, y + _SPACE / 2 + 2.3)
    yield Text(str(number).replace("-", "−"), at, 6.5, BLACK if marked else GREY, bold=marked)
