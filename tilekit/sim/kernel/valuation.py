"""What a position is worth to one seat, judged from the scoring table alone.

Worth is in points. Each seat's points are weighed by its favour: the viewer's own count in full,
a rival's count against it, and a team mate's count as its own.
"""

from math import sqrt

from tilekit.sim.jit.bits import each, has
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.kernel.board import empty_around
from tilekit.sim.kernel.formulas import work_out
from tilekit.sim.kernel.measures import gather_feature, read, symbols_gathered, touching
from tilekit.sim.kernel.outlook import MOST_WANTED, Outlook
from tilekit.sim.kernel.rules import (
    AROUND,
    CLOSED,
    NEVER,
    OPEN_ENDS,
    TILES,
    Formula,
    Rules,
    Terrain,
)
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.stakes import add_stake, count_pieces, paid_seats, share
from tilekit.sim.kernel.state import Game, HeldBack, Node


@compiled
def feature_worth(rules: Rules, game: Game, outlook: Outlook, feature: int, claim: int) -> float:
    """A blend of what a feature pays as it stands, and what it would if it were finished.

    `claim` is a piece that the mover would add to it, or NONE.
    """
    root = game.board.nodes[feature]
    terrain = rules.terrains[root.terrain]
    if not (terrain.rows or terrain.goods or root.finish != NEVER):
        return 0.0
    gather_feature(game, feature)
    count_pieces(rules, game, feature)
    coming_home = _pieces_worth(game, outlook, root)
    if claim != NONE:
        add_stake(rules, game.desk, game.now.seat, claim)
        coming_home += outlook.piece_worth[game.now.seat][claim] * (root.finish != NEVER)
    read(rules, game, terrain.measures)
    game.desk.values[OPEN_ENDS] = root.open_ends
    if root.is_finished:
        payout = _payout(rules, game, outlook, terrain, True, game.now.seat)
        return payout + coming_home + _goods_worth(rules, game, outlook, terrain)
    as_it_stands = _payout(rules, game, outlook, terrain, False, NONE)
    chance = _imagine_finished(rules, game, outlook, root)
    hoped = _payout(rules, game, outlook, terrain, root.finish != NEVER, NONE)
    if as_it_stands * hoped < 0:
        # Left alone it costs its holders points, so they will go out of their way to finish it.
        chance = sqrt(chance)
    return as_it_stands + chance * (hoped + coming_home - as_it_stands)


@compiled
def _pieces_worth(game: Game, outlook: Outlook, root: Node) -> float:
    worth = 0.0
    if root.pieces and root.finish != NEVER:
        for node in game.desk.members:
            stand = game.board.nodes[node]
            if stand.piece != NONE:
                worth += outlook.favour[stand.seat] * outlook.piece_worth[stand.seat][stand.piece]
    return worth


@compiled
def _imagine_finished(rules: Rules, game: Game, outlook: Outlook, root: Node) -> float:
    """Change the desk's readings to those hoped for, and return the chance of getting there."""
    values = game.desk.values
    for index in each(rules.terrains[root.terrain].measures & rules.touching_measures):
        values[index] = touching(rules, game, rules.measures[index], False)
    if root.finish == NEVER:
        return outlook.neighbours_chance
    values[OPEN_ENDS] = 0
    if root.finish == CLOSED:
        values[TILES] += root.open_ends
        return outlook.closing_chance[min(root.open_ends, MOST_WANTED)]
    wanted = 0
    for node in game.desk.members:
        wanted += empty_around(
            rules.grid, game.board, game.board.cells[game.board.nodes[node].cell]
        )
    values[AROUND] += wanted
    return outlook.surrounding_chance[min(wanted, MOST_WANTED)]


@compiled
def _payout(
    rules: Rules, game: Game, outlook: Outlook, terrain: Terrain, finished: bool, finisher: int
) -> float:
    worth = 0.0
    for index in each(terrain.rows):
        row = rules.rows[index]
        formula = row.in_play if finished else row.at_end
        if formula.given:
            worth += _row_payout(rules, game, outlook, index, formula, finisher)
    return worth


@compiled
def _row_payout(
    rules: Rules, game: Game, outlook: Outlook, index: int, formula: Formula, finisher: int
) -> float:
    row, desk, worth = rules.rows[index], game.desk, 0.0
    paid = paid_seats(rules, desk, row, finisher)
    for seat in each(paid):
        points = float(share(rules, desk, row, formula, seat, paid))
        if row.largest.given:
            size = work_out(rules, desk, row.largest)
            points = outlook.lasting_chance * _record_gain(
                game.held_back[index], size, seat, points
            )
        worth += outlook.favour[seat] * points
    return worth


@compiled
def _record_gain(held: HeldBack, size: int, seat: int, points: float) -> float:
    """A `largest` row pays only for the record, and each seat only once."""
    if held.seats and size < held.size:
        return 0.0
    return max(points - held.points[seat], 0.0) if has(held.seats, seat) else points


@compiled
def _goods_worth(rules: Rules, game: Game, outlook: Outlook, terrain: Terrain) -> float:
    worth = 0.0
    for symbol in each(terrain.goods):
        worth += outlook.goods_worth[symbol] * symbols_gathered(rules, game, symbol)
    return worth
