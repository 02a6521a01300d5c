"""A rule test says only what happens, so it declines the optional decisions that it leaves out."""

from itertools import takewhile

from tilekit.engine.events import Moved, RuleTried
from tilekit.engine.game import Game
from tilekit.engine.judging import as_this_game_reads
from tilekit.engine.notation import lays_of, spreads_of
from tilekit.engine.placing import check_placement
from tilekit.language import log
from tilekit.language.things import ASIDE
from tilekit.model.move import Act, Draw, IllegalMoveError, Lay, Move, Pass, Spread


def after(game: Game, move: Move) -> Game:
    """A copy in which a move has been made, at the first decision that has it as a choice.

    If there is none, the refusal is that of the decision which the move was meant for.
    """
    ahead = game.copy()
    while ahead.round == game.round:
        try:
            ahead.play(move)
        except IllegalMoveError:
            if not _may_decline(ahead):
                break
            ahead.play(Pass())
        else:
            return ahead
    refusal = refusal_of(waiting_for(game, move), move)
    assert refusal
    raise refusal


def waiting_for(game: Game, move: Move) -> Game:
    """The game at the decision that a move is meant for, or else where that should have come."""
    ahead = game
    while not _is_meant_for(ahead, move):
        if not _may_decline(ahead) or (ahead := _declined(ahead)).round != game.round:
            is_action = isinstance(move, Act) and not _why_not_offered(ahead, move)
            return game if is_action or ahead.round != game.round else ahead
    return ahead


def refusal_of(game: Game, move: Move) -> IllegalMoveError | None:
    """Why the rules refuse a move just now, in the words that help a designer most."""
    stock = game.table.stock
    try:
        # A tile that fits nowhere is gone before its move comes, so ask why it didn't fit.
        if isinstance(move, Lay) and move.tile not in game.on_offer():
            is_gone = move.tile in (*stock.discarded, *stock.kinds_in(ASIDE))
            if is_gone and (game.over or game.on_offer()):
                check_placement(game.table, move)
        game.copy().play(move)
    except IllegalMoveError as error:
        if isinstance(move, Act) and (why := _why_not_offered(game, move)):
            return IllegalMoveError(why, error.remedy)
        return error
    return None


def at_rest(game: Game, *, to_the_end: bool = False) -> Game:
    """The game once its moves have run out.

    A later turn is not declined whole, unless the round is to be played `to_the_end`: where
    every turn is optional, that would end the game.
    """
    began, turn = game.round, _turn_of_last_move(game)
    while game.round == began and _may_decline(game):
        ahead = _declined(game)
        is_later = _turns(game) > turn
        if is_later and not to_the_end and (ahead.over or _turns(ahead) > _turns(game)):
            break
        game = ahead
    return game


def _may_decline(game: Game) -> bool:
    return game.table.decision is not None and game.table.decision.rule.optional


def _declined(game: Game) -> Game:
    (ahead := game.copy()).play(Pass())
    return ahead


def _is_meant_for(game: Game, move: Move) -> bool:
    if (decision := game.table.decision) is None:
        return False
    match as_this_game_reads(game.table, move):
        case Lay():
            return lays_of(decision) is not None
        case Spread():
            return spreads_of(decision) is not None
        case Draw():
            return game.may_draw
        case Act(name):
            return any(offer.name == name for offer in decision.rule.offers)
    return True


def _why_not_offered(game: Game, act: Act) -> str:
    """The trace knows, even where the decision went by because it had nothing to offer."""
    since = takewhile(
        lambda event: not isinstance(event, Moved) or event.move == Pass(),
        reversed(game.table.events),
    )
    tried = next((e for e in since if isinstance(e, RuleTried) and e.rule == act.name), None)
    if tried and tried.outcome == "is not on offer":
        return f"{act.name} is not on offer: {tried.reason}"
    return ""


def _turns(game: Game) -> int:
    return sum(entry.kind == log.TURN_BEGAN for entry in game.log)


def _turn_of_last_move(game: Game) -> int:
    since = takewhile(
        lambda entry: entry.kind != log.CHOSE or (entry.name == log.PASS and entry.amount == 1),
        reversed(game.log),
    )
    return _turns(game) - sum(entry.kind == log.TURN_BEGAN for entry in since)
