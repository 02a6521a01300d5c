"""Guessing the tiles that a seat can't see. A guess owes nothing to their true order."""

from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, List, Short, Struct, room, struct
from tilekit.sim.kernel.rules import HAND, Rules
from tilekit.sim.kernel.sizes import MOST_TILES
from tilekit.sim.kernel.state import Game


@struct
class Unseen(Struct):
    tiles: List[Short] = room(MOST_TILES)
    """In the order of the rules' copies, and so of the pile's groups."""
    guess: Array[Short] = room(MOST_TILES)
    counts: Array[Short] = room(MOST_TILES)
    """By tile. All zero between uses."""


@compiled
def _is_hidden(rules: Rules, game: Game, holder: int) -> bool:
    return rules.laying.draw == HAND and holder != game.now.seat


@compiled
def list_unseen(rules: Rules, game: Game, unseen: Unseen) -> None:
    """Work out which tiles the mover can't see, and forget where they are."""
    stock = game.stock
    for place in range(stock.taken, len(stock.pile)):
        unseen.counts[stock.pile[place]] += 1
    for holder in range(rules.players):
        for tile in stock.held[holder]:
            unseen.counts[tile] += _is_hidden(rules, game, holder)
    unseen.tiles.clear()
    for copy in rules.copies:
        if unseen.counts[copy.tile]:
            unseen.counts[copy.tile] -= 1
            unseen.tiles.append(copy.tile)


@compiled
def guess_unseen(rules: Rules, game: Game, unseen: Unseen, seed: int) -> None:
    """Deal the unseen tiles afresh: to the other hands, which were dealt first, then the pile."""
    _shuffle_groups(rules, unseen, seed)
    stock, dealt = game.stock, 0
    for holder in range(rules.players):
        if _is_hidden(rules, game, holder):
            for place in range(len(stock.held[holder])):
                stock.held[holder][place] = unseen.guess[dealt]
                dealt += 1
    for place in range(stock.taken, len(stock.pile)):
        stock.pile[place] = unseen.guess[dealt + place - stock.taken]


@compiled
def _shuffle_groups(rules: Rules, unseen: Unseen, seed: int) -> None:
    guess, start = unseen.guess, 0
    for place in range(len(unseen.tiles)):
        tile = unseen.tiles[place]
        if rules.tiles[tile].rank != rules.tiles[unseen.tiles[start]].rank:
            start = place
        other = start + pick(branch(seed, place), place - start + 1)
        guess[place] = guess[other]
        guess[other] = tile
