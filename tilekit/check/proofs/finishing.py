"""A proof, where there is one, that no feature of a terrain can be finished."""

from collections.abc import Collection

from tilekit.model.grid import Bounds
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Segment, Tile
from tilekit.model.words import counted


def why_never_finished(rules: Ruleset, terrain: str, mateless: Collection[Edge]) -> str | None:
    finish, must_match = rules.finish_of(terrain), rules.laying.must_match
    tiles = rules.tileset.tiles.values()
    found = [(tile, tile.segments[i]) for tile in tiles for i in tile.segments_of([terrain])]
    # The rim of a board closes whatever reaches it.
    if finish == "never" or not found or rules.board != Bounds():
        return None
    # Nor is an outline any guide where tiles are large or wild, or may be taken away.
    if not rules.lays_simply or rules.laying.wild:
        return None
    around = len(rules.grid.steps_around)
    if finish == "surrounded" and rules.tileset.tile_count <= around:
        return f"it needs {around} around it, of only {counted(rules.tileset.tile_count, 'tile')}"
    if must_match is not None and terrain not in must_match:
        return None
    closable = [(tile, segment) for tile, segment in found if _has_mates(tile, segment, mateless)]
    if not closable:
        return f"every {terrain} reaches a side that no tile fits"
    # A finished feature has an outline, which makes one full turn at its outermost tiles.
    turning = sum(tile.count * _turn_at(tile, segment) for tile, segment in closable)
    if turning < len(rules.grid.sides):
        return f"too few tiles end a {terrain} or turn it back, so it always runs on"
    return None


def _has_mates(tile: Tile, segment: Segment, mateless: Collection[Edge]) -> bool:
    return not any(tile.edges[band.side] in mateless for band in segment.bands)


def _turn_at(tile: Tile, segment: Segment) -> int:
    """How many steps a feature's outline can turn at a segment: half a full turn at a dead end,
    less as its sides spread apart, and none where it runs straight through."""
    steps, sides = len(tile.edges), {band.side for band in segment.bands}
    if not sides:
        return steps
    spread = min(max((side - first) % steps for side in sides) for first in sides)
    return max(0, steps // 2 - spread)
