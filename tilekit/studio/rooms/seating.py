"""Before a game: each request to change the seats, checked and turned into an entry."""

import secrets
from itertools import count

from tilekit.model.record import Record
from tilekit.studio.limits import LONGEST_NAME, MOST_SEAT_CHANGES
from tilekit.studio.requests import Json, RefusedError, given, given_line
from tilekit.studio.rooms.bots import BOTS
from tilekit.studio.rooms.room import Room

SEED_BITS = 53
"""Too many to find by trying them against the tiles seen, and still exact in JSON."""


def sit(room: Room, holder: str, request: Json) -> Json:
    _check_free_seat(room)
    if holder != room.host and room.state.seats_of(holder):
        raise RefusedError("you have a seat already")
    name = given_line(request, "name", LONGEST_NAME)
    if _is_taken(room, name):
        raise RefusedError("someone here has that name", "Choose another.")
    return {"do": "sit", "name": name, "holder": holder}


def add_bot(room: Room, holder: str, request: Json) -> Json:
    _check_host(room, holder)
    _check_free_seat(room)
    if (bot := given(request, "bot", str)) not in BOTS:
        raise RefusedError("there is no such bot")
    room.bots.are_ready_for(bot)
    names = (f"{BOTS[bot]} bot {number}".removesuffix(" 1") for number in count(1))
    return {"do": "sit", "name": next(n for n in names if not _is_taken(room, n)), "bot": bot}


def leave(room: Room, holder: str, request: Json) -> Json:
    seat = _given_seat(room, request, first=1)
    if seat not in room.state.seats_of(holder):
        _check_host(room, holder)
    return {"do": "leave", "seat": seat}


def raise_seat(room: Room, holder: str, request: Json) -> Json:
    _check_host(room, holder)
    return {"do": "raise", "seat": _given_seat(room, request, first=2)}


def start(room: Room, holder: str, request: Json) -> Json:
    """Also starts another game with the same seats, once one is over."""
    _check_host(room, holder)
    if room.state.mover:
        raise RefusedError("the game has begun already")
    quick = given(request, "quick", bool, room.state.start.get("quick", False))
    return {"do": "start", "seed": secrets.randbits(SEED_BITS), "quick": quick}


def entries_of(record: Record, holder: str) -> list[Json]:
    """A room in which a record has been played, with every seat in one browser."""
    seats = range(1, record.players + 1)
    piles = [recorded.pile for recorded in record.rounds]
    begin: Json = {"do": "start", "seed": record.seed, "game": record.game or 0, "piles": piles}
    if any(shuffles := [recorded.shuffles for recorded in record.rounds]):
        begin["shuffles"] = shuffles
    return [
        *({"do": "sit", "name": f"Seat {seat}", "holder": holder} for seat in seats),
        begin,
        *({"do": "move", "move": str(move)} for r in record.rounds for move in r.moves),
    ]


def check_version(room: Room, request: Json) -> None:
    if given(request, "at", int) != room.state.version:
        raise RefusedError("the game has moved on since then", "Look again.")


def _check_host(room: Room, holder: str) -> None:
    if holder != room.host:
        raise RefusedError("only the host can do that")


def _check_not_begun(room: Room) -> None:
    if room.state.game:
        raise RefusedError("the game has begun", "You can watch it.")


def _check_free_seat(room: Room) -> None:
    _check_not_begun(room)
    if len(room.state.sitters) >= room.state.rules.max_players:
        raise RefusedError("every seat is taken", "You can watch.")
    if room.state.version >= MOST_SEAT_CHANGES:
        raise RefusedError("the seats of this room have changed too often", "Create a new one.")


def _given_seat(room: Room, request: Json, first: int) -> int:
    _check_not_begun(room)
    check_version(room, request)
    if not first <= (seat := given(request, "seat", int)) <= len(room.state.sitters):
        raise RefusedError("there is no such seat")
    return seat


def _is_taken(room: Room, name: str) -> bool:
    return any(sitter.name.casefold() == name.casefold() for sitter in room.state.sitters)
