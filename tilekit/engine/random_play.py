"""The `random` bot, on this engine."""

from random import Random

from tilekit.engine.game import Game
from tilekit.model.move import Draw, Lay, Move
from tilekit.model.pile import stream_seed
from tilekit.model.ruleset import Ruleset


def random_move(game: Game, chance: Random) -> Move:
    """Choose evenly among the placements and `draw`, then among the claims and no claim."""
    moves: list[Move] = [*game.placements(), *[Draw()] * game.may_draw]
    move = chance.choice(moves)
    if isinstance(move, Lay):
        return move.claiming(chance.choice([None, *game.claims(move)]))
    return move


def random_game(rules: Ruleset, players: int, seed: int, game: int = 0) -> Game:
    """Game number `game` of a seed's run, played to its end."""
    played = Game(rules, players, seed=seed, game=game)
    chances = {seat: Random(stream_seed(seed, game, seat)) for seat in played.table.seats}
    while not played.over:
        played.play(random_move(played, chances[played.seat]))
    return played
