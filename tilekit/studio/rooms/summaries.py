"""A saved room as one line in the list of games."""

from functools import lru_cache
from pathlib import Path

from tilekit.files.snapshot import load_snapshot
from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.studio.requests import Json, refusal
from tilekit.studio.rooms.results import outcome
from tilekit.studio.rooms.room_file import RoomFile, reading
from tilekit.studio.rooms.seats import Seats
from tilekit.studio.rooms.state import RoomState


def summary_of(path: Path, images: Path) -> Json | None:
    """None for a room that nobody sat down in, or that was left before its game for another."""
    try:
        status = path.stat()
    except FileNotFoundError:  # It was moved just now.
        return None
    return _summary(path, images, status.st_mtime, status.st_size)


@lru_cache(maxsize=4096)
def _summary(path: Path, images: Path, changed: float, _size: int) -> Json | None:
    try:
        with reading(path):
            found = _read(path, images)
    except TilekitError as error:
        found = {"fault": refusal(error)}
    return found and {"room": path.stem, "created": changed, **found}


def _read(path: Path, images: Path) -> Json | None:
    _, heading, entries = RoomFile.open(path)
    seats, moves = Seats(), None
    for entry in entries:
        seats.apply(entry)
        if entry["do"] in ("start", "undo"):
            moves = entry.get("moves", 0)
        elif entry["do"] == "move":
            moves = (moves or 0) + 1
    if not seats.sitters or (moves is None and any(entry["do"] == "again" for entry in entries)):
        return None
    about: Json = {key: heading[key] for key in ("name", "version", "created") if key in heading}
    result = entries[-1].get("result")
    # The first release wrote none of these, so its rooms have to be played through.
    if "name" not in about or (entries[-1].get("over") and not result):
        state = RoomState(load_snapshot(heading["rules"], images), entries)
        about |= {"name": state.rules.name, "version": fingerprint(state.rules)}
        result = outcome(state, state.game) if state.game and state.is_over else None
    games = sum(entry["do"] == "start" for entry in entries)
    return {**about, "games": games, "players": seats.names, "moves": moves, "result": result}
