"""Which line's indent slipped. YAML's parser notices only at a later line, which is sound."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_SUSPECTS = 20
"""How many lines are tried before the one at which the parser stopped."""


class _Line(NamedTuple):
    indent: int
    opens: bool
    """It is a key whose value comes on the next lines."""
    is_item: bool


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def slipped_line(code: Sequence[str], stop: int) -> tuple[int, int] | None:
    """The line whose move would leave the tidiest outline, and the indent that it should have.

    `code` is lines without comments, and none is blank. The parser stopped at `code[stop]`.
    """
    lines = [_Line(indent_of(c), c.endswith(":"), c.lstrip().startswith("- ")) for c in code]
    steps = Counter(b.indent - a.indent for a, b in pairwise(lines) if b.indent > a.indent)
    step = max(steps, key=steps.__getitem__, default=2)
    indents = sorted({0, *(line.indent + more for line in lines for more in (0, step))})[:10]

    def flaws_after(move: tuple[int, int]) -> int:
        at, indent = move
        return _flaws([*lines[:at], lines[at]._replace(indent=indent), *lines[at + 1 :]], step)

    suspects = [*reversed(range(stop)[-_SUSPECTS:]), stop]  # Of equals, the first is likeliest.
    moves = [(at, indent) for at in suspects for indent in indents]
    best = min(moves, key=flaws_after)
    return best if flaws_after(best) < _flaws(lines, step) else None


def _flaws(lines: list[_Line], step: int) -> int:
    """What YAML refuses counts double what is only odd."""
    flaws, levels = 2 * (lines[0].indent > 0), [0]
    for above, line in pairwise(lines):
        inner = above.indent + 2 * above.is_item
        levels = [*(level for level in levels if level < above.indent), above.indent, inner]
        if line.indent > inner:
            flaws += (line.indent - inner != step) if above.opens else 2
        elif line.indent not in levels:
            flaws += 2
        elif above.opens and not line.is_item:
            flaws += 1
    return flaws
