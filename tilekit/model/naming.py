"""How a segment of a tile is named, in moves and in files: `fort`, `field@E1`, `field#2`."""

from string import digits

from tilekit.model.grid import Grid
from tilekit.model.move import AmbiguousMoveError, IllegalMoveError
from tilekit.model.tile import Band, Tile
from tilekit.model.words import did_you_mean, listed


def band_name(grid: Grid, band: Band) -> str:
    return f"{grid.sides[band.side]}{band.position + 1}"


def which_of(grid: Grid, tile: Tile, segment: int) -> str:
    """The shortest ending that tells a segment from the others of its terrain."""
    alike = tile.segments_of([tile.segments[segment].terrain])
    bands = tile.segments[segment].bands
    if len(alike) == 1:
        return ""
    if not bands:
        return f"#{_without_bands(tile, alike).index(segment) + 1}"
    for side, _ in bands:
        if _reaching(tile, alike, side, None) == [segment]:
            return f"@{grid.sides[side]}"
    return f"@{band_name(grid, bands[0])}"


def segment_name(grid: Grid, tile: Tile, segment: int) -> str:
    return tile.segments[segment].terrain + which_of(grid, tile, segment)


def find_segment(grid: Grid, tile: Tile, terrain: str, which: str = "") -> int:
    """The one segment that a name means, on the tile as it lies."""
    alike = tile.segments_of([terrain])
    if not alike:
        terrains = dict.fromkeys(segment.terrain for segment in tile.segments)
        raise IllegalMoveError(
            f"tile {tile.name} has no {terrain}", did_you_mean(terrain, terrains)
        )
    meant = _meant(grid, tile, alike, which)
    if len(meant) == 1:
        return meant[0]
    remedy = f"Write {listed((segment_name(grid, tile, i) for i in meant or alike), 'or')}."
    if meant:
        raise AmbiguousMoveError(f"tile {tile.name} has more than one {terrain}{which}", remedy)
    raise IllegalMoveError(f"tile {tile.name} has no {terrain}{which} as it lies", remedy)


def _meant(grid: Grid, tile: Tile, alike: list[int], which: str) -> list[int]:
    if not which:
        return alike
    letters = which[1:].rstrip(digits)
    number = int(which[1 + len(letters) :]) if which[-1] in digits else None
    if which.startswith("#"):
        return [i for n, i in enumerate(_without_bands(tile, alike), 1) if n == number]
    side = grid.side_named(letters)
    return [] if side is None else _reaching(tile, alike, side, number)


def _reaching(tile: Tile, segments: list[int], side: int, number: int | None) -> list[int]:
    return [
        i
        for i in segments
        if any(b.side == side and number in (None, b.position + 1) for b in tile.segments[i].bands)
    ]


def _without_bands(tile: Tile, segments: list[int]) -> list[int]:
    return [i for i in segments if not tile.segments[i].bands]
