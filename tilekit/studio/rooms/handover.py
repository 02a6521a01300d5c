"""During a game: each request to change who plays, checked and turned into an entry."""

from tilekit.model.ruleset import Seat
from tilekit.studio.requests import Json, RefusedError, given
from tilekit.studio.rooms.bots import STAND_IN_BOT
from tilekit.studio.rooms.room import Room, Visitor
from tilekit.studio.rooms.seating import bot_player, check_host, check_seat_changes, given_seat
from tilekit.studio.rooms.seats import Player, entry_keys


def resign(room: Room, visitor: Visitor, request: Json) -> Json:
    """A bot plays the seat on, so that the others can finish."""
    seat = _seat_in_play(room, request)
    if seat not in room.state.seats.played_by(visitor.holder):
        raise RefusedError("that is not your seat")
    return {"do": "resign", "seat": seat, **entry_keys(bot_player(STAND_IN_BOT))}


def hand_over(room: Room, visitor: Visitor, request: Json) -> Json:
    """To a `bot`, to a `watcher` by their number, or else to the host's own screen."""
    check_host(visitor)
    seat = _seat_in_play(room, request)
    if "bot" in request:
        player = bot_player(given(request, "bot", str))
    elif "watcher" in request:
        player = _watcher(room, given(request, "watcher", int))
    else:
        player = Player("The host", visitor.holder)
    if player.holder and player.holder == room.state.seats[seat].owner.holder:
        return {"do": "give back", "seat": seat}
    return {"do": "hand over", "seat": seat, **entry_keys(player)}


def give_back(room: Room, visitor: Visitor, request: Json) -> Json:
    """Its owner may take a seat back, unless they resigned it."""
    seat = _seat_in_play(room, request)
    sitter = room.state.seats[seat]
    if sitter.resigned or sitter.owner.holder != visitor.holder:
        check_host(visitor)
    if sitter.stand_in is None:
        raise RefusedError(f"{sitter.owner.name} has that seat already")
    return {"do": "give back", "seat": seat}


def end(room: Room, visitor: Visitor, _: Json) -> Json:
    check_host(visitor)
    _check_running(room)
    return {"do": "end"}


def _check_running(room: Room) -> None:
    if room.state.mover is None:
        raise RefusedError("no game is under way")


def _seat_in_play(room: Room, request: Json) -> Seat:
    _check_running(room)
    check_seat_changes(room)
    return given_seat(room, request)


def _watcher(room: Room, number: int) -> Player:
    for watcher in room.watchers:
        if watcher.number == number:
            return Player(watcher.name or "A guest", watcher.holder)
    raise RefusedError("that watcher has left")
