"""The square and hex grids, and the bounds of a board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
"""x grows to the east and y to the south (on hexes, the south-east)."""
ORIGIN: Cell = (0, 0)

_COMPASS = {"NORTH": "N", "EAST": "E", "SOUTH": "S", "WEST": "W", "-": "", "_": "", " ": ""}


@dataclass(frozen=True)
class Grid:
    """Sides and corners are numbered clockwise from 0; side n runs from corner n to the next."""

    name: str
    sides: tuple[str, ...]
    corners: tuple[str, ...]
    steps: tuple[Cell, ...]
    steps_around: tuple[Cell, ...]

    @cached_property
    def opposites(self) -> tuple[int, ...]:
        return tuple(map(self.opposite, range(len(self.sides))))

    def opposite(self, side: int) -> int:
        return (side + len(self.sides) // 2) % len(self.sides)

    def across(self, cell: Cell, side: int) -> Cell:
        dx, dy = self.steps[side]
        return cell[0] + dx, cell[1] + dy

    def around(self, cell: Cell) -> list[Cell]:
        x, y = cell
        return [(x + dx, y + dy) for dx, dy in self.steps_around]

    def ring(self, cell: Cell) -> int:
        """Which ring of cells around 0,0 this one lies in."""
        x, y = cell
        return max(abs(x), abs(y), abs(x + y) if self.name == "hex" else 0)

    def side_named(self, name: str) -> int | None:
        """The side that `NE`, `ne` or `north-east` names."""
        short = name.upper()
        for word, letter in _COMPASS.items():
            short = short.replace(word, letter)
        return self.sides.index(short) if short in self.sides else None


_SQUARE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_HEX_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))

SQUARE = Grid(
    name="square",
    sides=("N", "E", "S", "W"),
    corners=("NW", "NE", "SE", "SW"),
    steps=_SQUARE_STEPS,
    steps_around=(*_SQUARE_STEPS, (1, -1), (1, 1), (-1, 1), (-1, -1)),
)
HEX = Grid(
    name="hex",
    sides=("NE", "E", "SE", "SW", "W", "NW"),
    corners=("N", "NE", "SE", "S", "SW", "NW"),
    steps=_HEX_STEPS,
    steps_around=_HEX_STEPS,
)
GRIDS = {grid.name: grid for grid in (SQUARE, HEX)}


@dataclass(frozen=True)
class Bounds:
    """The cells of a board. Each limit is inclusive, and None leaves that way open."""

    x: tuple[int, int] | None = None
    y: tuple[int, int] | None = None
    radius: int | None = None
    span: tuple[int, int] | None = None
    """The columns and rows that the map must fit in, wherever it lies."""
    each_seat: bool = False
    has_rim: bool = False
    """Whether the cells just outside the limits are on the board too, with printed tiles."""

    @property
    def ranges(self) -> tuple[range, range] | None:
        """The columns and the rows that its cells lie in, unless it is open some way."""
        around = None if self.radius is None else (-self.radius, self.radius)
        xs, ys = self.x or around, self.y or around
        return (range(xs[0], xs[1] + 1), range(ys[0], ys[1] + 1)) if xs and ys else None

    def cells(self, grid: Grid) -> Iterator[Cell]:
        """Row by row, without the rim. An open board gives none."""
        xs, ys = self.ranges or ((), ())
        return ((x, y) for y in ys for x in xs if self.is_inside(grid, (x, y)))

    def hold(self, grid: Grid, cell: Cell) -> bool:
        return self.is_inside(grid, cell) or (
            self.has_rim and bool(self.sides_facing_in(grid, cell))
        )

    def is_inside(self, grid: Grid, cell: Cell) -> bool:
        x, y = cell = as_written(cell) if self.each_seat else cell
        return (
            (self.x is None or self.x[0] <= x <= self.x[1])
            and (self.y is None or self.y[0] <= y <= self.y[1])
            and (self.radius is None or grid.ring(cell) <= self.radius)
        )

    def sides_facing_in(self, grid: Grid, cell: Cell) -> list[int]:
        sides = range(len(grid.sides))
        return [side for side in sides if self.is_inside(grid, grid.across(cell, side))]

    def fit_in_span(self, cells: Iterable[Cell]) -> bool:
        if self.span is None:
            return True
        axes = zip(zip(*cells, strict=True), self.span, strict=False)
        return all(max(places) - min(places) < most for places, most in axes)


BOARD_GAP = 100_000
"""The seats' own boards lie in one plane, so far apart that they can never meet."""


def on_board_of(seat: int, cell: Cell) -> Cell:
    """Where a cell of a seat's own board lies in that plane. A shared board lies as seat 1's."""
    return cell[0] + (seat - 1) * BOARD_GAP, cell[1]


def seat_of(cell: Cell) -> int:
    return (cell[0] + BOARD_GAP // 2) // BOARD_GAP + 1


def as_written(cell: Cell) -> Cell:
    """A cell of the plane, as its own board counts it."""
    return (cell[0] + BOARD_GAP // 2) % BOARD_GAP - BOARD_GAP // 2, cell[1]


def shifted(cell: Cell, offset: Cell, times: int = 1) -> Cell:
    return cell[0] + times * offset[0], cell[1] + times * offset[1]


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
