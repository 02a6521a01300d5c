"""Who has a stake in what is being scored, and which of them a row pays."""

from tilekit.sim.jit.bits import count, each
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.formulas import work_out
from tilekit.sim.kernel.rules import (
    EVERYONE,
    FINISHER,
    MAJORITY,
    PIECES,
    TIES_NONE,
    TIES_SPLIT,
    Formula,
    Row,
    Rules,
)
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Desk, Game


@compiled
def _clear_stakes(desk: Desk) -> None:
    for seat in each(desk.stakeholders):
        desk.stakes[seat].strength = desk.stakes[seat].pieces = 0
    desk.stakeholders = 0


@compiled
def count_pieces(rules: Rules, game: Game, feature: int) -> None:
    """Take the stakes from the pieces on a feature, whose nodes are on the desk."""
    desk = game.desk
    _clear_stakes(desk)
    if game.board.nodes[feature].pieces:
        for node in desk.members:
            stand = game.board.nodes[node]
            if stand.piece != NONE:
                add_stake(rules, desk, stand.seat, stand.piece)
                desk.stakes[stand.seat].node = node


@compiled
def add_stake(rules: Rules, desk: Desk, seat: int, piece: int) -> None:
    desk.stakeholders |= 1 << seat
    desk.stakes[seat].strength += rules.pieces[piece].strength
    desk.stakes[seat].pieces += 1


@compiled
def count_goods(rules: Rules, game: Game, symbol: int) -> None:
    _clear_stakes(game.desk)
    for seat in range(rules.players):
        game.desk.stakes[seat].strength = game.seats[seat].goods[symbol]
        game.desk.stakeholders |= (game.seats[seat].goods[symbol] > 0) << seat


@compiled
def paid_seats(rules: Rules, desk: Desk, row: Row, finisher: int) -> int:
    if row.pays == FINISHER:
        return 0 if finisher == NONE else 1 << finisher
    if row.pays == EVERYONE or count(desk.stakeholders) <= 1:
        return desk.stakeholders
    best, leaders = 0, 0
    for seat in each(desk.stakeholders):
        best = max(best, desk.stakes[seat].strength)
    for seat in each(desk.stakeholders):
        leaders |= (desk.stakes[seat].strength == best) << seat
    return 0 if rules.ties == TIES_NONE and count(leaders) > 1 else leaders


@compiled
def share(rules: Rules, desk: Desk, row: Row, formula: Formula, seat: int, paid: int) -> int:
    """What a row's formula gives one of the seats that it pays."""
    desk.values[PIECES] = desk.stakes[seat].pieces
    points = work_out(rules, desk, formula)
    return points // count(paid) if rules.ties == TIES_SPLIT and row.pays == MAJORITY else points
