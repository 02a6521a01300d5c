"""Guessing the tiles and cards that a seat can't see. A guess owes nothing to their true order."""

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Int, List, Short, Struct, room, struct
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_DEALT
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of


@struct
class Unseen(Struct):
    things: List[Int] = room(MOST_DEALT)
    """By pool, and then as they lie."""
    true_kinds: List[Short] = room(MOST_DEALT)
    kinds: List[Short] = room(MOST_DEALT)
    """By pool, and then in the order written, which forgets which is whose."""


@compiled
def list_unseen(rules: Rules, game: Game, unseen: Unseen) -> None:
    unseen.things.clear()
    unseen.kinds.clear()
    for stack in range(len(rules.stacks)):
        number = top_of(rules, game, stack)
        while number < rules.first_stack and has(rules.stacks[stack].hidden_from, game.now.seat):
            if not _is_on_offer(rules, game, number):
                _add(game, unseen, number)
            number = game.things[number].next
    unseen.true_kinds.clear()
    for number in unseen.things:
        unseen.true_kinds.append(game.things[number].kind)


@compiled
def _is_on_offer(rules: Rules, game: Game, number: int) -> bool:
    """A seat sees what it chooses from."""
    found = False
    for options in game.options:
        is_chosen = rules.offers[options.offer].chooses_things & (options.first == number)
        found |= is_chosen | (options.item == number)
    return found


@compiled
def _add(game: Game, unseen: Unseen, number: int) -> None:
    listed, kinds, things, new = unseen.things, unseen.kinds, game.things, game.things[number]
    place = len(listed)
    listed.append(number)
    kinds.append(new.kind)
    while place and things[listed[place - 1]].pool > new.pool:
        listed[place], kinds[place] = listed[place - 1], kinds[place - 1]
        place -= 1
    listed[place] = number
    while place and things[listed[place - 1]].pool == new.pool and kinds[place - 1] > new.kind:
        kinds[place] = kinds[place - 1]
        place -= 1
    kinds[place] = new.kind


@compiled
def guess_unseen(game: Game, unseen: Unseen, seed: int) -> None:
    """Deal the unseen kinds afresh within each pool."""
    things, listed, start = game.things, unseen.things, 0
    for place in range(len(listed)):
        if things[listed[place]].pool != things[listed[start]].pool:
            start = place
        other = listed[start + pick(branch(seed, place), place - start + 1)]
        things[listed[place]].kind = things[other].kind
        things[other].kind = unseen.kinds[place]


@compiled
def put_back_unseen(game: Game, unseen: Unseen) -> None:
    for place in range(len(unseen.things)):
        game.things[unseen.things[place]].kind = unseen.true_kinds[place]
