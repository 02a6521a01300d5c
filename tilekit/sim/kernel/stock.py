"""The tiles that are not on the board: dealing the pile, drawing, hands and the market."""

from tilekit.sim.jit.bits import unsigned as uint64
from tilekit.sim.jit.chance import mix, pick
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.memory import copy_list
from tilekit.sim.kernel.log import DISCARDED, DRAWN, SET_ASIDE, UNLAID, note_tile
from tilekit.sim.kernel.rules import HAND, MARKET, Copy, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Bucket, Game, Stock


@compiled
def deal(rules: Rules, game: Game, round_seed: int) -> None:
    """Order the pile as model/pile.py does. Keys are evenly spread, so a bucket sort suits them."""
    buckets, tiles = game.desk.buckets, len(rules.copies)
    for index in range(tiles):
        buckets[index].size = 0
    for copy in rules.copies:
        buckets[_bucket_of(copy, mix(round_seed ^ copy.salt))].size += 1
    start = 0
    for index in range(tiles):
        buckets[index].start = start
        start += buckets[index].size
        buckets[index].size = 0
    game.stock.pile.length = tiles
    for copy in rules.copies:
        key = mix(round_seed ^ copy.salt)
        _insert(game, buckets[_bucket_of(copy, key)], key, copy.tile)


@compiled
def _bucket_of(copy: Copy, key: int) -> int:
    return copy.group_start + pick(key, copy.group_size)


@compiled
def _insert(game: Game, bucket: Bucket, key: int, tile: int) -> None:
    keys, pile, place = game.desk.keys, game.stock.pile, bucket.start + bucket.size
    while place > bucket.start and uint64(keys[place - 1]) > uint64(key):
        keys[place], pile[place] = keys[place - 1], pile[place - 1]
        place -= 1
    keys[place], pile[place] = key, tile
    bucket.size += 1


@compiled
def tiles_left(stock: Stock) -> int:
    return len(stock.pile) - stock.taken


@compiled
def draw(game: Game, seat: int) -> int:
    tile = game.stock.pile[game.stock.taken]
    game.stock.taken += 1
    note_tile(game.log, DRAWN, seat, tile)
    return tile


@compiled
def holder_for(rules: Rules, seat: int) -> int:
    return seat if rules.laying.draw == HAND else 0


@compiled
def deal_to(rules: Rules, game: Game, seat: int) -> None:
    """Add to a seat's hand or to the market, if the pile has a tile."""
    if tiles_left(game.stock):
        tile = draw(game, NONE if rules.laying.draw == MARKET else seat)
        game.stock.held[holder_for(rules, seat)].append(tile)


@compiled
def put_away(rules: Rules, game: Game, seat: int, tile: int) -> None:
    """Be rid of a tile that fits nowhere."""
    if rules.laying.sets_aside:
        game.stock.set_aside.append(tile)
    note_tile(game.log, SET_ASIDE if rules.laying.sets_aside else DISCARDED, seat, tile)


@compiled
def note_unlaid(rules: Rules, game: Game) -> None:
    stock = game.stock
    for tile in stock.set_aside:
        note_tile(game.log, UNLAID, NONE, tile)
    for holder in range(rules.players):
        for tile in stock.held[holder]:
            note_tile(game.log, UNLAID, NONE, tile)
    for place in range(stock.taken, len(stock.pile)):
        note_tile(game.log, UNLAID, NONE, stock.pile[place])


@compiled
def clear_stock(rules: Rules, stock: Stock) -> None:
    stock.drawn, stock.taken = NONE, 0
    stock.set_aside.clear()
    for holder in range(rules.players):
        stock.held[holder].clear()


@compiled
def copy_stock(rules: Rules, twin: Stock, stock: Stock) -> None:
    twin.drawn, twin.taken = stock.drawn, stock.taken
    copy_list(twin.pile, stock.pile)
    copy_list(twin.set_aside, stock.set_aside)
    for holder in range(rules.players):
        copy_list(twin.held[holder], stock.held[holder])
