"""The phase in which tiles are drawn, laid and claimed."""

from tilekit.sim.jit.bits import count
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.log import CHOSE_TO_DRAW, CLAIMED, LAID, note
from tilekit.sim.kernel.pieces import claimers_in_hand, note_piece, put
from tilekit.sim.kernel.placing import add_placements, clear_options
from tilekit.sim.kernel.rules import HAND, ONE_TILE, Rules
from tilekit.sim.kernel.scoring import score_laid_tile
from tilekit.sim.kernel.sizes import MOST_SIDES, NONE
from tilekit.sim.kernel.state import Desk, Game
from tilekit.sim.kernel.stock import deal_to, draw, holder_for, put_away, tiles_left


@compiled
def begin_laying(rules: Rules, game: Game) -> None:
    holders = rules.players if rules.laying.draw == HAND else 1
    for dealt in range(rules.laying.held_tiles * holders):
        deal_to(rules, game, (game.now.seat + dealt) % rules.players)


@compiled
def offer_tiles(rules: Rules, game: Game, seat: int) -> bool:
    """Do what is forced on a seat, list its placements, and say whether it has any."""
    if rules.laying.draw != ONE_TILE:
        return _renew_held(rules, game, seat)
    stock = game.stock
    if stock.drawn != NONE and _offer_drawn(rules, game, seat, stock.drawn):
        return True
    if len(stock.set_aside) and tiles_left(stock) and _offer_face_up(rules, game, NONE, True):
        game.now.may_draw = True
        return True
    while tiles_left(stock):
        if _offer_drawn(rules, game, seat, draw(game, seat)):
            return True
    return False


@compiled
def _offer_drawn(rules: Rules, game: Game, seat: int, tile: int) -> bool:
    clear_options(game)
    add_placements(rules, game, tile)
    game.stock.drawn = tile if game.now.placements else NONE
    if not game.now.placements:
        put_away(rules, game, seat, tile)
    return game.now.placements > 0


@compiled
def _renew_held(rules: Rules, game: Game, seat: int) -> bool:
    holder = holder_for(rules, seat)
    while not _offer_face_up(rules, game, holder, False):
        if not tiles_left(game.stock):
            return False
        oldest = game.stock.held[holder][0]
        game.stock.held[holder].remove(oldest)
        put_away(rules, game, seat, oldest)
        deal_to(rules, game, seat)
    return not len(game.stock.set_aside) or _offer_face_up(rules, game, holder, True)


@compiled
def _offer_face_up(rules: Rules, game: Game, holder: int, with_set_aside: bool) -> bool:
    game.desk.offer.clear()
    if holder != NONE:
        for tile in game.stock.held[holder]:
            _add_to_offer(game.desk, tile)
    if with_set_aside:
        for tile in game.stock.set_aside:
            _add_to_offer(game.desk, tile)
    clear_options(game)
    for tile in game.desk.offer:
        add_placements(rules, game, tile)
    return game.now.placements > 0


@compiled
def _add_to_offer(desk: Desk, tile: int) -> None:
    """The offer has each tile once, in the tile set's order."""
    for index in range(len(desk.offer)):
        if desk.offer[index] == tile:
            return
        desk.offer[index], tile = min(tile, desk.offer[index]), max(tile, desk.offer[index])
    desk.offer.append(tile)


@compiled
def draw_by_choice(game: Game) -> None:
    if game.log.is_kept:
        note(game.log, CHOSE_TO_DRAW, game.now.seat).placements = game.now.placements
    game.stock.drawn = draw(game, game.now.seat)


@compiled
def finish_laying(rules: Rules, game: Game, cell: int, claim: int) -> None:
    """All that follows a tile's coming down. A claim past those on the desk is no claim."""
    if game.log.is_kept:
        _note_laid(rules, game, cell)
    if claim < len(game.desk.claims):
        chosen = game.desk.claims[claim]
        put(game, game.now.seat, chosen.piece, chosen.node)
        note_piece(game, CLAIMED, chosen.node)
    _take(rules, game, game.board.cells[cell].turn // MOST_SIDES)
    score_laid_tile(rules, game, cell)


@compiled
def _take(rules: Rules, game: Game, tile: int) -> None:
    stock = game.stock
    if stock.drawn != NONE:
        stock.drawn = NONE
    elif not stock.set_aside.remove(tile):
        stock.held[holder_for(rules, game.now.seat)].remove(tile)
        deal_to(rules, game, game.now.seat)


@compiled
def _note_laid(rules: Rules, game: Game, index: int) -> None:
    cell, event = game.board.cells[index], note(game.log, LAID, game.now.seat)
    event.tile, event.rotation = cell.turn // MOST_SIDES, cell.turn % MOST_SIDES
    event.x, event.y = cell.x, cell.y
    event.placements, event.may_draw = game.now.placements, game.now.may_draw
    event.claims, event.in_hand = len(game.desk.claims), claimers_in_hand(rules, game)
    event.places = 0
    for options in game.options:
        event.places += count(options.places) * (options.turn // MOST_SIDES == event.tile)
