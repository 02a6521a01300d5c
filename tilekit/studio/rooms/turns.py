"""During a game: each request to move or to undo, checked and turned into an entry."""

from tilekit.engine.game import Game
from tilekit.engine.judging import as_this_game_reads
from tilekit.model.move import parse_move
from tilekit.studio.requests import Json, RefusedError, given
from tilekit.studio.rooms.options import chooses_from_face_down
from tilekit.studio.rooms.room import Room, Visitor
from tilekit.studio.rooms.seating import check_version
from tilekit.studio.rooms.state import RoomState


def own_turn(room: Room, visitor: Visitor, request: Json) -> Game:
    """The game, if this browser is to move in the very position that it was looking at."""
    check_version(room, request)
    game, mover = room.state.game, room.state.mover
    if game is None or mover is None or mover.holder != visitor.holder:
        raise RefusedError("it isn't your turn")
    return game


def move(room: Room, visitor: Visitor, request: Json) -> Json:
    return _entry(own_turn(room, visitor, request), given(request, "move", str))


def move_after_lay(room: Room, request: Json) -> Json:
    """What the seat that has just laid a tile does in place of its claim."""
    game = room.state.game
    if not (game and game.table.decision and game.table.decision.follows_lay):
        raise RefusedError("nothing more goes with that move")
    return _entry(game, given(request, "then", str))


def _entry(game: Game, move: str) -> Json:
    meant = as_this_game_reads(game.table, parse_move(move))
    if chooses_from_face_down(game.table) and meant not in game.legal_moves():
        # The usual remedy would list the choices in the order in which they lie.
        raise RefusedError("that is not on offer")
    return {"do": "move", "move": str(meant)}


def undo(room: Room, visitor: Visitor, request: Json) -> Json:
    """It may cross a bot's move on the way, so it answers the move and not the version."""
    point = undo_point(room.state, visitor.holder)
    if point is None or given(request, "to", int) != point:
        raise RefusedError("that move can't be taken back")
    return {"do": "undo", "moves": point}


def undo_point(state: RoomState, holder: str) -> int | None:
    """How many moves came before this browser's last, if nobody else is in the game."""
    is_final = state.is_called_off or state.is_given_up or state.next_room
    seats = state.seats.played_by(holder) if state.is_alone(holder) and not is_final else []
    latest_first = reversed(range(len(state.moves) if seats else 0))
    own = (n for n in latest_first if state.moves[n].seat in seats)
    return next((n for n in own if not state.moves[n].follows_lay), None)
