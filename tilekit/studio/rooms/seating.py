"""Before a game: each request to change the seats, checked and turned into an entry."""

import secrets
from dataclasses import astuple
from itertools import count

from tilekit.model.record import Record
from tilekit.model.ruleset import Seat
from tilekit.studio.limits import LONGEST_NAME, MOST_SEAT_CHANGES
from tilekit.studio.requests import Json, RefusedError, given, given_line
from tilekit.studio.rooms.bots import BOTS
from tilekit.studio.rooms.room import Room, Visitor
from tilekit.studio.rooms.seats import Player

SEED_BITS = 53
"""Too many to find by trying them against the tiles seen, and still exact in JSON."""


def sit(room: Room, visitor: Visitor, request: Json) -> Json:
    _check_free_seat(room)
    if not visitor.is_host and room.state.seats.played_by(visitor.holder):
        raise RefusedError("you have a seat already")
    name = given_line(request, "name", LONGEST_NAME)
    if _is_taken(room, name):
        raise RefusedError("someone here has that name", "Choose another.")
    return {"do": "sit", "name": name, "holder": visitor.holder}


def add_bot(room: Room, visitor: Visitor, request: Json) -> Json:
    check_host(visitor)
    _check_free_seat(room)
    name = bot_player(bot := given(request, "bot", str)).name
    names = (f"{name} {number}".removesuffix(" 1") for number in count(1))
    return {"do": "sit", "name": next(n for n in names if not _is_taken(room, n)), "bot": bot}


def leave(room: Room, visitor: Visitor, request: Json) -> Json:
    seat = _seat_in_lobby(room, request, first=1)
    if seat in room.state.seats.played_by(visitor.holder):
        return {"do": "leave", "seat": seat}
    check_host(visitor)
    return {"do": "leave", "seat": seat, "removed": True}


def raise_seat(room: Room, visitor: Visitor, request: Json) -> Json:
    check_host(visitor)
    return {"do": "raise", "seat": _seat_in_lobby(room, request, first=2)}


def start(room: Room, visitor: Visitor, request: Json) -> Json:
    check_host(visitor)
    if room.state.game or room.state.next_room:
        raise RefusedError("the game has begun already")
    quick = given(request, "quick", bool, False)
    return {"do": "start", "seed": secrets.randbits(SEED_BITS), "quick": quick}


def device(room: Room, visitor: Visitor, holder: str) -> Json:
    """Lets another browser be this visitor too."""
    if not (visitor.is_host or visitor.holder in room.state.seats.holders):
        raise RefusedError("you have no seat to take with you")
    check_seat_changes(room)
    return {"do": "device", "holder": holder, "same_as": visitor.holder}


def bot_player(bot: str) -> Player:
    if bot not in BOTS:
        raise RefusedError("there is no such bot")
    return Player(f"{BOTS[bot]} bot", bot=bot)


def entries_of(record: Record, holder: str) -> list[Json]:
    """A room in which a record has been played, with every seat in one browser."""
    seats = range(1, record.players + 1)
    piles = [recorded.pile for recorded in record.rounds]
    begin: Json = {"do": "start", "seed": record.seed, "game": record.game or 0, "piles": piles}
    if any(map(any, luck := [astuple(recorded.luck) for recorded in record.rounds])):
        begin["luck"] = luck
    return [
        *({"do": "sit", "name": f"Seat {seat}", "holder": holder} for seat in seats),
        begin,
        *({"do": "move", "move": str(move)} for r in record.rounds for move in r.moves),
    ]


def check_version(room: Room, request: Json) -> None:
    if given(request, "at", int) != room.state.version:
        raise RefusedError("the game has moved on since then", "Look again.")


def check_host(visitor: Visitor) -> None:
    if not visitor.is_host:
        raise RefusedError("only the host can do that")


def check_seat_changes(room: Room) -> None:
    if room.state.seat_changes >= MOST_SEAT_CHANGES:
        raise RefusedError("the seats of this room have changed too often", "Create a new one.")


def given_seat(room: Room, request: Json, first: Seat = 1) -> Seat:
    if not first <= (seat := given(request, "seat", int)) <= len(room.state.seats.sitters):
        raise RefusedError("there is no such seat")
    return seat


def _check_not_begun(room: Room) -> None:
    if room.state.game:
        raise RefusedError("the game has begun", "You can watch it.")


def _check_free_seat(room: Room) -> None:
    _check_not_begun(room)
    if len(room.state.seats.sitters) >= room.state.rules.max_players:
        raise RefusedError("every seat is taken", "You can watch.")
    check_seat_changes(room)


def _seat_in_lobby(room: Room, request: Json, first: Seat) -> Seat:
    _check_not_begun(room)
    check_version(room, request)
    return given_seat(room, request, first)


def _is_taken(room: Room, name: str) -> bool:
    return name.casefold() in map(str.casefold, room.state.seats.names)
