"""Seating bots and other players at a game, and playing it out."""

from collections.abc import Sequence

from tilekit.engine.game import Game
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import Move, parse_move
from tilekit.players.bots import BotPlayer, Player, bot
from tilekit.sim.bots import seated

Players = str | Player | Sequence[str | Player]
"""A bot's name or a callable for each seat, or one for them all."""


def play_out(game: Game, players: Players) -> Game:
    """Play a game to its end, and return it.

    The bots play as they do in a balance run with the game's seed. A callable is shown only a
    copy of the game as its seat sees it, so it can neither peek nor meddle.
    """
    listed = [players] if isinstance(players, str) or callable(players) else players
    seats = [
        bot(player, game.seed or 0, game.game) if isinstance(player, str) else _with_view(player)
        for player in seated(listed, game.players)
    ]
    while not game.over:
        game.play(_as_move(seats[game.seat - 1](game), game.seat))
    return game


def _with_view(player: Player) -> Player:
    """A bot hides from itself what its seat can't see, and is quicker on the game than on views."""
    if isinstance(player, BotPlayer):
        return player
    return lambda game: player(game.as_seen_by(game.seat))


def _as_move(answer: object, seat: int) -> Move:
    if isinstance(answer, str):
        return parse_move(answer)
    if not isinstance(answer, Move):
        message = f"the player in seat {seat} answered {answer!r}, which is not a move"
        raise TilekitError(Finding(message, "Return one of game.legal_moves(), or its text."))
    return answer
