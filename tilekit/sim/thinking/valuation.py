"""What a position is worth to one seat, judged from the scoring table alone.

Worth is in points. Each seat's points are weighed by its favour: the viewer's own count in full,
a rival's count against it, and a team mate's count as its own.
"""

from math import sqrt

from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.kernel.board import empty_around
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.machine import run
from tilekit.sim.kernel.rules import CLOSED, ME, NEVER, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.thinking.outlook import MOST_WANTED, Outlook


@not_inlined
def feature_worth(rules: Rules, game: Game, outlook: Outlook, feature: int) -> float:
    """A blend of what a feature pays as it stands, and what it would if it were finished."""
    root = game.board.nodes[feature]
    if not root.holders:
        return 0.0
    game.values[rules.appraised] = feature
    run(rules, game, rules.terrains[root.terrain].appraisal)
    as_it_stands, hoped = (
        _take_estimate(rules, game, outlook, 0),
        _take_estimate(rules, game, outlook, 1),
    )
    chance = _chance_of_finishing(rules, game, outlook, feature)
    if as_it_stands * hoped < 0:
        # Left alone it costs its holders points, so they will go out of their way to finish it.
        chance = sqrt(chance)
    coming_home = 0.0 if root.finish == NEVER else _pieces_worth(rules, game, outlook, feature)
    return as_it_stands + chance * (hoped + coming_home - as_it_stands)


@compiled
def other_rows_worth(rules: Rules, game: Game, outlook: Outlook) -> float:
    """What the rows that score no held feature would pay if the round ended now."""
    if rules.other_pay == NONE:
        return 0.0
    me, game.values[ME] = game.values[ME], outlook.viewer
    run(rules, game, rules.other_pay)
    game.values[ME] = me
    return _take_estimate(rules, game, outlook, 0)


@compiled
def _take_estimate(rules: Rules, game: Game, outlook: Outlook, number: int) -> float:
    worth, estimate = 0.0, game.scratch.estimates[number]
    for seat in range(rules.players):
        worth += outlook.favour[seat] * estimate[seat]
        estimate[seat] = 0
    return worth


@compiled
def _pieces_worth(rules: Rules, game: Game, outlook: Outlook, feature: int) -> float:
    """The newest pieces are looked at first, since a claim is what is most often tried."""
    worth, left = 0.0, game.board.nodes[feature].pieces
    piece = game.things[game.things[top_of(rules, game, rules.placed)].previous]
    while left:
        piece = game.things[piece.previous]
        if piece.node != NONE and feature_of(game.board, piece.node) == feature:
            left -= 1
            if piece.owner != NONE:
                worth += outlook.favour[piece.owner] * outlook.piece_worth[piece.owner][piece.kind]
    return worth


@compiled
def _chance_of_finishing(rules: Rules, game: Game, outlook: Outlook, feature: int) -> float:
    node = game.board.nodes[feature]
    if node.is_finished:
        waits = False
        for index in range(game.now.scored, len(game.finished)):
            waits |= game.finished[index] == feature
        return 1.0 if waits else 0.0
    if node.finish == NEVER:
        return outlook.neighbours_chance
    if node.finish == CLOSED:
        return outlook.closing_chance[min(node.open_ends, MOST_WANTED)]
    wanted = 0
    for _ in range(node.size):
        wanted += empty_around(rules.grid, game.board, game.board.cells[node.cell])
        node = game.board.nodes[node.next]
    return outlook.surrounding_chance[min(wanted, MOST_WANTED)]
