"""The scoring table at work: who is paid, when and how much."""

from tilekit.sim.jit.bits import each, has
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.kernel.formulas import work_out
from tilekit.sim.kernel.log import PAID, note
from tilekit.sim.kernel.measures import (
    gather_feature,
    gather_held_features,
    gather_nodes,
    read,
    read_goods,
    symbols_gathered,
)
from tilekit.sim.kernel.pieces import send_home
from tilekit.sim.kernel.rules import PIECES, Formula, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.stakes import count_goods, count_pieces, paid_seats, share
from tilekit.sim.kernel.state import Game


@compiled
def score_laid_tile(rules: Rules, game: Game, cell: int) -> None:
    """Score the mover's new tile, and everything that it finished."""
    for row in each(rules.tile_rows):
        _pay(game, game.now.seat, row, tile_points(rules, game, row, cell), NONE)
    for feature in game.desk.features:
        root = game.board.nodes[feature]
        if root.pieces or rules.terrains[root.terrain].rewards_finisher:
            _score_feature(rules, game, feature, game.now.seat)
            for symbol in each(rules.terrains[root.terrain].goods):
                game.seats[game.now.seat].goods[symbol] += symbols_gathered(rules, game, symbol)
            send_home(game)


@compiled
def score_round_end(rules: Rules, game: Game) -> None:
    gather_held_features(game)
    for feature in game.desk.features:
        _score_feature(rules, game, feature, NONE)
    for node in game.pieces:
        stand = game.board.nodes[node]
        for row in each(rules.pieces[stand.piece].rows):
            _pay(game, stand.seat, row, piece_points(rules, game, row, node), node)
    for row in each(rules.largest_rows):
        for seat in each(game.held_back[row].seats):
            _pay(game, seat, row, game.held_back[row].points[seat], NONE)
    for row in each(rules.goods_rows):
        paid = paid_for_goods(rules, game, row)
        for seat in each(paid):
            _pay(game, seat, row, goods_points(rules, game, row, seat, paid), NONE)


@compiled
def _score_feature(rules: Rules, game: Game, feature: int, finisher: int) -> None:
    """With no finisher, this is the round's end. The feature's nodes stay on the desk."""
    terrain = rules.terrains[game.board.nodes[feature].terrain]
    if terrain.rows or finisher != NONE:
        gather_feature(game, feature)
        count_pieces(rules, game, feature)
        read(rules, game, terrain.measures)
    for row in each(terrain.rows):
        formula = rules.rows[row].at_end if finisher == NONE else rules.rows[row].in_play
        if formula.given:
            _pay_row(rules, game, row, formula, finisher)


@compiled
def _pay_row(rules: Rules, game: Game, index: int, formula: Formula, finisher: int) -> None:
    row, desk = rules.rows[index], game.desk
    paid = paid_seats(rules, desk, row, finisher)
    for seat in each(paid):
        points = share(rules, desk, row, formula, seat, paid)
        if row.largest.given:
            hold_back(game, index, work_out(rules, desk, row.largest), seat, points)
        else:
            node = desk.stakes[seat].node if has(desk.stakeholders, seat) else NONE
            _pay(game, seat, index, points, node)


@entry
def hold_back(game: Game, row: int, size: int, seat: int, points: int) -> None:
    held = game.held_back[row]
    if not held.seats or size > held.size:
        held.size, held.seats = size, 0
    if size == held.size:
        held.points[seat] = max(points, held.points[seat]) if has(held.seats, seat) else points
        held.seats |= 1 << seat


@compiled
def tile_points(rules: Rules, game: Game, row: int, cell: int) -> int:
    """For the newest tile."""
    gather_nodes(game.desk, game.board.cells[cell].first_node, len(game.board.nodes))
    read(rules, game, rules.rows[row].in_play.measures)
    return work_out(rules, game.desk, rules.rows[row].in_play)


@compiled
def piece_points(rules: Rules, game: Game, row: int, node: int) -> int:
    formula = rules.rows[row].at_end
    if formula.measures:
        gather_nodes(game.desk, node, node + 1)
        read(rules, game, formula.measures)
        game.desk.values[PIECES] = 1
    return work_out(rules, game.desk, formula)


@compiled
def paid_for_goods(rules: Rules, game: Game, row: int) -> int:
    count_goods(rules, game, rules.rows[row].goods)
    return paid_seats(rules, game.desk, rules.rows[row], NONE)


@compiled
def goods_points(rules: Rules, game: Game, row: int, seat: int, paid: int) -> int:
    read_goods(rules, game, rules.rows[row].at_end.measures, seat)
    return share(rules, game.desk, rules.rows[row], rules.rows[row].at_end, seat, paid)


@compiled
def _pay(game: Game, seat: int, row: int, points: int, node: int) -> None:
    game.seats[seat].score += points
    game.seats[seat].round_score += points
    if game.log.is_kept:
        event = note(game.log, PAID, seat)
        event.row, event.points, event.node = row, points, node
