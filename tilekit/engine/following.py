"""From the numbers of choices, as bots and the simulator give them, to moves."""

from collections.abc import Sequence

from tilekit.engine.game import Game
from tilekit.engine.notation import claim_of, move_of, plain_claims
from tilekit.engine.table import Table
from tilekit.language.log import CHOSE, Entry
from tilekit.model.move import Lay, Move


def move_with_claim(game: Game, choice: int, following: int | None) -> Move:
    """A choice as a move. A lay takes along the following choice, if that is its claim."""
    assert game.table.decision
    move = move_of(game.table, game.table.decision, choice)
    if isinstance(move, Lay) and following is not None:
        return with_claim(move, game.mover.after_lay(game.table, move), following)
    return move


def with_claim(lay: Lay, laid: Table, choice: int) -> Lay:
    for pair, number in plain_claims(laid).items():
        if number == choice:
            return lay.claiming(claim_of(laid, *pair))
    return lay


def follow(game: Game, entries: Sequence[Entry]) -> None:
    """Make the choices of a log, for as long as this game's own log agrees with it."""
    made = [(at, entry) for at, entry in enumerate(entries) if entry.kind == CHOSE]
    told = 0
    for number, (at, entry) in enumerate(made):
        own = game.log
        if game.over or own[told:] != entries[told : len(own)] or len(own) < at:
            return
        decision, told = game.table.decision, len(own)
        if told == at and decision and entry.place < decision.size:
            following = made[number + 1][1].place if number + 1 < len(made) else None
            game.play(move_with_claim(game, entry.place, following))
