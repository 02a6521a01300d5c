"""The `random` bot. It rolls as the simulator's does, so both play the very same games."""

from tilekit.engine.game import Game
from tilekit.model.move import Draw, Lay, Move
from tilekit.model.pile import branch, stream_seed
from tilekit.model.ruleset import Ruleset


def random_move(game: Game, seed: int, number: int = 0) -> Move:
    """Choose evenly among the placements and `draw`, then among the claims and no claim."""
    roll = branch(stream_seed(seed, number, game.seat), game.moves_played)
    high, low = divmod(roll, 2**32)
    placements = game.placements()
    choice = high * (len(placements) + game.may_draw) >> 32
    move = placements[choice] if choice < len(placements) else Draw()
    if not isinstance(move, Lay):
        return move
    claims = [*game.claims(move), None]
    return move.claiming(claims[low * len(claims) >> 32])


def random_game(rules: Ruleset, players: int, seed: int, number: int = 0) -> Game:
    """One game of a seed's run, played to its end."""
    game = Game(rules, players, seed=seed, game=number)
    while not game.over:
        game.play(random_move(game, seed, number))
    return game
