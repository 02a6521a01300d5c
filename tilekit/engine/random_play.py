"""The `random` bot. It rolls as the simulator's does, so both play the very same games."""

from tilekit.engine.following import with_claim
from tilekit.engine.game import Game
from tilekit.engine.notation import move_of
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move
from tilekit.model.pile import branch, stream_seed
from tilekit.model.ruleset import Ruleset


def random_move(game: Game, seed: int, number: int = 0) -> Move:
    """Choose evenly at each decision: first a placement, and then a claim or none."""
    table = game.table
    assert table.decision
    move = move_of(table, table.decision, random_choice(table, seed, number))
    if isinstance(move, Lay):
        laid = game.mover.after_lay(table, move)
        if laid.decision and laid.decision.follows_lay and laid.decision.size > 1:
            return with_claim(move, laid, random_choice(laid, seed, number))
    return move


def random_choice(table: Table, seed: int, number: int) -> int:
    """A lay and its claim share one roll, and take a half of it each."""
    decision = table.decision
    assert decision
    roll = branch(
        stream_seed(seed, number, decision.seat), table.moves_played - decision.follows_lay
    )
    return (roll % 2**32 if decision.follows_lay else roll >> 32) * decision.size >> 32


def random_game(rules: Ruleset, players: int, seed: int, number: int = 0) -> Game:
    """One game of a seed's run, played to its end."""
    game = Game(rules, players, seed=seed, game=number)
    while not game.over:
        game.play(random_move(game, seed, number))
    return game
