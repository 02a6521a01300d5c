"""How a room's game came out, and why, where the scores alone don't say."""

from tilekit.engine.game import Game
from tilekit.model.ruleset import Seat
from tilekit.model.words import counted, listed
from tilekit.studio.requests import Json
from tilekit.studio.rooms.state import RoomState


def closing_keys(state: RoomState) -> Json:
    """For the latest entry of a room's file, so that the list of games need replay nothing."""
    game = state.game
    return {"over": True, "result": outcome(state, game)} if game and state.is_over else {}


def outcome(state: RoomState, game: Game) -> Json:
    winners, why = _verdict(state, game)
    return {"scores": list(game.scores), "winners": winners, "why": why, "played_out": game.over}


def result_view(state: RoomState, game: Game) -> Json:
    rows = list(game.points.items())
    if any(start := game.rules.starting_points(game.players)):
        rows.insert(0, ("starting points", start))
    return {
        **outcome(state, game),
        "rows": [{"name": name, "points": points} for name, points in rows],
        "rounds": [list(table.scores.values()) for table in game.rounds],
    }


def _verdict(state: RoomState, game: Game) -> tuple[list[Seat], str | None]:
    left, is_team = state.seats.contenders, bool(game.rules.team_target)
    gone = [sitter.owner.name for sitter in state.seats.sitters if sitter.resigned]
    resigned = f"{listed(gone)} resigned." if gone else None
    if state.is_called_off:
        return [], "The host ended the game early."
    if not game.over:
        return left if len(left) == 1 and not is_team else [], resigned
    winners = [seat for seat in game.winners if seat in left]
    if not (winners or is_team):
        best = max(game.scores[seat - 1] for seat in left)
        winners = [seat for seat in left if game.scores[seat - 1] == best]
    return winners, resigned or (None if is_team else _beyond_points(game))


def _beyond_points(game: Game) -> str | None:
    table, best = game.table, max(game.scores)
    leaders = tuple(seat for seat in table.seats if game.scores[seat - 1] == best)
    if game.winners == leaders:
        return None
    if any(map(table.turns.fate_of, table.seats)):
        return "To win outright, or to outlast the others, counts before points."
    tie = f"The tie at {counted(best, 'point')}"
    if table.program.tie_breaks == (None,):
        return f"{tie} goes to whoever won the most rounds."
    return f"{tie} is broken as How to play says."
