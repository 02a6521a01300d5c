"""Guessing the tiles that a seat can't see. A guess owes nothing to their true order."""

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Int, List, Short, Struct, room, struct
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_TILES
from tilekit.sim.kernel.state import Game


@struct
class Unseen(Struct):
    tiles: List[Int] = room(MOST_TILES)
    """By pool, and then by number."""
    kinds: List[Short] = room(MOST_TILES)
    """By pool, and then in the order of the tile set, which forgets which is whose."""


@compiled
def list_unseen(rules: Rules, game: Game, unseen: Unseen) -> None:
    tiles, kinds, things = unseen.tiles, unseen.kinds, game.things
    tiles.clear()
    kinds.clear()
    for number in range(rules.first_tile, rules.first_stack):
        tile = things[number]
        if tile.kind >= 0 and has(rules.stacks[tile.stack].hidden_from, game.now.seat):
            place = len(tiles)
            tiles.append(number)
            kinds.append(tile.kind)
            while place and things[tiles[place - 1]].pool > tile.pool:
                tiles[place], kinds[place] = tiles[place - 1], kinds[place - 1]
                place -= 1
            tiles[place] = number
            while (
                place
                and things[tiles[place - 1]].pool == tile.pool
                and kinds[place - 1] > tile.kind
            ):
                kinds[place] = kinds[place - 1]
                place -= 1
            kinds[place] = tile.kind


@compiled
def guess_unseen(game: Game, unseen: Unseen, seed: int) -> None:
    """Deal the unseen kinds afresh within each pool, and forget how any shuffle would go."""
    things, tiles, start = game.things, unseen.tiles, 0
    game.now.shuffle_seed, game.now.shuffles, game.now.is_pile_given = ~seed, 0, False
    for place in range(len(tiles)):
        if things[tiles[place]].pool != things[tiles[start]].pool:
            start = place
        other = tiles[start + pick(branch(seed, place), place - start + 1)]
        things[tiles[place]].kind = things[other].kind
        things[other].kind = unseen.kinds[place]
