"""The first release played game after game in one room. Each but the last gets its own here."""

from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from tilekit.studio.rooms.room_file import RoomFile


def copy_out_earlier_games(path: Path, folder: Path, taken: set[str]) -> None:
    """The room itself stays as it is. A copy's name follows from it, so none is made twice."""
    _, heading, entries = RoomFile.open(path)
    heading = {**heading, "created": round(path.stat().st_mtime)}
    starts = [number for number, entry in enumerate(entries) if entry["do"] == "start"]
    for start, end in pairwise(starts):
        name = sha256(f"{path.stem} {start}".encode()).hexdigest()[: len(path.stem)]
        if name not in taken:
            game = [*entries[: starts[0]], *entries[start:end]]
            RoomFile.create(folder / f"{name}.jsonl", heading, game)
