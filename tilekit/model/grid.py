"""The square and hex grids, and the bounds of a board."""

from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
"""x grows to the east and y to the south (on hexes, the south-east)."""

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

    def hold(self, grid: Grid, cell: Cell) -> bool:
        return (
            (self.x is None or self.x[0] <= cell[0] <= self.x[1])
            and (self.y is None or self.y[0] <= cell[1] <= self.y[1])
            and (self.radius is None or grid.ring(cell) <= self.radius)
        )


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
