"""The stacks and counters that every game has, or that its keys imply."""

from tilekit.model.phases import LayTiles
from tilekit.model.ruleset import Ruleset, Stack
from tilekit.model.steps import DrawStep
from tilekit.model.terms import Call

PILE = Stack("pile", seen_by="nobody")
BOX = Stack("box")
"""Tiles that are out of play."""

LAID_TILES = Stack("laid tiles")
PLACED_PIECES = Stack("placed pieces", "piece")
PIECES_ON_TILES = Stack("pieces on tiles", "piece")
"""On tiles that have not been laid."""
BOXED_PIECES = Stack("boxed pieces", "piece")
BOXED_CARDS = Stack("boxed cards", "card")
UNNAMED = LAID_TILES, PLACED_PIECES, BOXED_PIECES, PIECES_ON_TILES, BOXED_CARDS
"""No formula can spell their names."""
BOXES = {"tile": BOX, "piece": BOXED_PIECES, "card": BOXED_CARDS}

ASIDE = Stack("aside")
MARKET = Stack("market")
HAND = "hand"


def built_in_stacks(laying: LayTiles) -> list[Stack]:
    """Those that formulas may name. The tile of a one-tile turn is held face up, in `hand`."""
    stacks = [PILE, BOX]
    if laying.turn is None:
        stacks += [held_stack(laying), *[ASIDE] * (laying.unplayable == "set_aside")]
    return stacks


def named_stacks(rules: Ruleset) -> list[Stack]:
    """Where tiles are drawn straight into the box, nobody may look through it."""
    targets = (step.target.term for step in rules.steps() if isinstance(step, DrawStep))
    is_shut = any(isinstance(to, Call) and to.name == BOX.name for to in targets)
    box = Stack(BOX.name, seen_by="nobody") if is_shut else BOX
    built_in = (box if stack is BOX else stack for stack in built_in_stacks(rules.laying))
    return [*built_in, *rules.stacks.values()]


def held_stack(laying: LayTiles) -> Stack:
    """What the usual turn lays from."""
    if laying.draw and laying.draw.kind == "market":
        return MARKET
    return Stack(HAND, each_seat=True, seen_by="owner" if laying.draw else "all")


def is_box(stack: Stack) -> bool:
    return any(stack.name == box.name for box in BOXES.values())


def tells_apart(stack: Stack) -> bool:
    """Whether like things in it are different choices, since each has a place of its own."""
    return bool(stack.slots) or stack in (LAID_TILES, PLACED_PIECES, PIECES_ON_TILES)
