"""The stacks and counters that every game has, or that its keys imply."""

from tilekit.model.phases import LayTiles
from tilekit.model.ruleset import Stack

PILE = Stack("pile", seen_by="nobody")
BOX = Stack("box")
"""Tiles that are out of play."""

LAID_TILES = Stack("laid tiles")
PLACED_PIECES = Stack("placed pieces", "piece")
BOXED_PIECES = Stack("boxed pieces", "piece")
"""No formula can spell these three names."""

ASIDE = Stack("aside")
MARKET = Stack("market")
HAND = "hand"


def built_in_stacks(laying: LayTiles) -> list[Stack]:
    """Those that formulas may name. The tile of a one-tile turn is held face up, in `hand`."""
    stacks = [PILE, BOX]
    if laying.turn is None:
        stacks += [held_stack(laying), *[ASIDE] * (laying.unplayable == "set_aside")]
    return stacks


def held_stack(laying: LayTiles) -> Stack:
    """What the usual turn lays from."""
    if laying.draw and laying.draw.kind == "market":
        return MARKET
    return Stack(HAND, each_seat=True, seen_by="owner" if laying.draw else "all")
