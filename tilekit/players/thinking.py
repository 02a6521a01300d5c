"""Putting the engine's position to a compiled bot."""

from tilekit.engine.game import Game
from tilekit.engine.stock import MARKET, Stock
from tilekit.engine.table import Table
from tilekit.model.move import Draw, Lay, Move
from tilekit.model.pile import stream_seed
from tilekit.model.position import Node
from tilekit.sim.bots import Bot
from tilekit.sim.kernel import runs, state
from tilekit.sim.kernel.game import begin_game, set_table
from tilekit.sim.kernel.pieces import put
from tilekit.sim.kernel.placing import lay_at
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import hold_back
from tilekit.sim.kernel.search import Mind
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.numbering import Numbering
from tilekit.sim.simulator import seat_bot, warm_up
from tilekit.sim.tables import flatten
from tilekit.sim.tile_tables import signed
from tilekit.sim.waiting import interruptibly


def think(bot: Bot, game: Game, seed: int, number: int) -> Move:
    tables = flatten(game.rules, [bot] * game.players)
    warm_up()
    twin, mind, player = _twin_of(game, tables), Mind.blank(), runs.Player.blank()
    seat_bot(player, bot)
    player.seed = signed(stream_seed(seed, number, game.seat))
    choice, claim = interruptibly(lambda: runs.advise(tables, twin, mind, player), mind)
    # Both engines list placements and claims in the same order.
    moves: list[Move] = [*game.placements(), Draw()]
    move, claims = moves[choice], game.claims(moves[choice])
    return move.claiming(claims[claim]) if isinstance(move, Lay) and claim < len(claims) else move


def _twin_of(game: Game, tables: Rules) -> state.Game:
    """The kernel's game as it would be, had it played the same moves."""
    twin, numbering, table = state.Game.blank(), Numbering(game.rules), game.table
    begin_game(tables, twin)
    set_table(tables, twin)
    for (x, y), laid in list(table.board.laid.items())[len(game.rules.setup) :]:
        lay_at(tables, twin, x, y, numbering.turn(*laid))
    nodes: dict[Node, int] = {node: number for number, node in enumerate(table.graph.joins)}
    for node, (seat, piece) in table.pieces.items():
        put(twin, seat - 1, numbering.pieces.number[piece], nodes[node])
    _copy_stock(twin.stock, table.stock, numbering)
    _copy_winnings(twin, table, game.scores, numbering)
    now = twin.now
    now.seat, now.starter, now.phase = game.seat - 1, game.starter - 1, game.phase_index
    now.round, now.moves = game.round - 1, game.moves_played
    return twin


def _copy_stock(twin: state.Stock, stock: Stock, numbering: Numbering) -> None:
    number = numbering.tiles.number
    twin.drawn = NONE if stock.drawn is None else number[stock.drawn]
    for tile in stock.order[stock.taken :]:
        twin.pile.append(number[tile])
    for tile in stock.set_aside:
        twin.set_aside.append(number[tile])
    for holder in stock.holders:
        for tile in stock.held(holder):
            twin.held[0 if holder == MARKET else holder - 1].append(number[tile])


def _copy_winnings(
    twin: state.Game, table: Table, scores: tuple[int, ...], numbering: Numbering
) -> None:
    for seat, kept in zip(table.seats, twin.seats, strict=True):
        kept.score, kept.round_score = scores[seat - 1], table.scores[seat]
        for symbol, count in table.goods[seat].items():
            kept.goods[numbering.symbols.number[symbol]] = count
    for size, score in table.held_back:
        hold_back(twin, numbering.rows.number[score.row], size, score.seat - 1, score.points)
