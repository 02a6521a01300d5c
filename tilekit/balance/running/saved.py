"""Keeping a run as it goes: in a folder from which it can resume, and as a CSV file."""

import io
import json
import os
import tempfile
import time
import zipfile
import zlib
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import IO, Any

import numpy as np

from tilekit.balance.running.batch import Job, play_batch
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import Done, Effort, Keeper
from tilekit.balance.running.sheet import headings
from tilekit.balance.running.tallies import Tally
from tilekit.files.atomic import write_bytes, write_text
from tilekit.files.formats import FORMATS
from tilekit.model.findings import Finding, Source, TilekitError

SECONDS_BETWEEN_SAVES = 2.0
GAMES_PLAYED_AGAIN = 3
_START_AFRESH = "Give --out another folder, or delete this one to start afresh."
_WHAT_DIFFERS = {
    "rules": "the rules have changed",
    "order": "the order of the tiles, terrains or pieces has changed",
    "bots": "the bots or the number of players have changed",
    "seed": "the seed has changed",
    "engine": "the engine has changed",
}


def open_folder(folder: Path, matches: Sequence[Match]) -> None:
    """Begin a run in a folder, or see that the one there is of these matches."""
    path, wanted = folder / "run.json", [match.identity() for match in matches]
    if not path.exists():
        write_text(
            path,
            json.dumps({"format": FORMATS["run"].lowest_for(wanted), "matches": wanted}) + "\n",
        )
        return
    try:
        saved = json.loads(path.read_bytes())
        saved = FORMATS["run"].migrated(saved, saved["format"], Source(str(path)))
        for key, change in _WHAT_DIFFERS.items():
            if _each_once(saved["matches"], key) != _each_once(wanted, key):
                message = f"{change} since the run in {folder} began, so it can't go on"
                raise TilekitError(Finding(message, _START_AFRESH))
    except (ValueError, KeyError, TypeError):
        raise _damaged(path) from None


def mark_of(matches: Sequence[Match]) -> str:
    return sha256(json.dumps([match.identity() for match in matches]).encode()).hexdigest()[:16]


class Saving(Keeper):
    """Saves the tallies of some matches, and the lines of their CSV file."""

    def __init__(
        self,
        matches: Sequence[Match],
        path: Path | None,
        csv: Path | None = None,
        *,
        is_side_run: bool = False,
    ) -> None:
        """A side run that can't go on begins again, so as not to hold up the main one's report."""
        self._matches, self._path, self._csv, self._is_side_run = matches, path, csv, is_side_run
        self._lines: IO[bytes] | None = None
        self._lengths: dict[int, int] = {}
        """How long the lines were after so many games. More may follow that were never tallied."""
        self._saved_at = time.monotonic()

    def resume(self, effort: Effort) -> Done:
        done, length = self._load() if self._path and self._path.exists() else (Done(), 0)
        if done.games > effort.games:
            message = f"the saved run already has {done.games:,} games"
            raise TilekitError(Finding(message, f"Ask for at least that many. {_START_AFRESH}"))
        if done.games and not effort.is_spent(done.games, done.seconds) and self._is_stale(done):
            if self._is_side_run:
                return Done()
            message = "the bots of this tilekit play differently from those of the saved run"
            remedy = f"--games {done.games} reports what it holds. {_START_AFRESH}"
            raise TilekitError(Finding(message, remedy))
        if self._csv and done.games and not length:
            message = "the saved run was begun without --csv, so its games' rows are gone"
            raise TilekitError(Finding(message, f"Leave --csv out. {_START_AFRESH}"))
        if self._csv or length:
            self._lines, self.wants_lines = self._open_lines(length), True
            self._lengths = {done.games: self._lines.tell()}
        return done

    def add(self, done: Done, lines: bytes) -> None:
        if self._lines:
            self._lines.write(lines)
            before = max(self._lengths.items())
            self._lengths = dict([before, (done.games, self._lines.tell())])
        if time.monotonic() - self._saved_at > SECONDS_BETWEEN_SAVES:
            self._save(done)

    def finish(self, done: Done) -> None:
        self._save(done)
        if self._lines:
            with self._lines as lines:
                lines.truncate(self._lengths[done.games])
                lines.seek(0)
                if self._csv and done.games:
                    write_bytes(self._csv, lines)

    def _is_stale(self, done: Done) -> bool:
        """Its first games are played again, since a new release may have changed the bots."""
        games = min(done.games, GAMES_PLAYED_AGAIN)
        again = play_batch(Job(tuple(self._matches), range(games))).tallies
        pairs = zip(again, done.tallies, strict=True)
        return not all(np.array_equal(new.sample, old.sample[:games]) for new, old in pairs)

    def _open_lines(self, length: int) -> IO[bytes]:
        if self._path is None:
            lines: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        else:
            lines = self._path.with_suffix(".csv").open("a+b")
        if lines.seek(0, os.SEEK_END) < length:
            lines.close()
            raise _damaged(Path(lines.name))
        lines.truncate(length)
        lines.seek(length)
        if not length:
            lines.write(headings(self._matches))
        return lines

    def _save(self, done: Done) -> None:
        if self._path is None or not done.games:
            return
        if self._lines:
            self._lines.flush()
            os.fsync(self._lines.fileno())
        arrays: dict[str, Any] = {"seconds": done.seconds, "games": done.games}
        arrays["matches"] = mark_of(self._matches)
        arrays["csv_bytes"] = self._lengths.get(done.games, 0)
        for i, tally in enumerate(done.tallies):
            arrays |= {f"{i}.sums.{name}": sums for name, sums in tally.sums.items()}
            arrays |= {f"{i}.sample": tally.sample, f"{i}.extremes": [tally.closest, tally.widest]}
        archive = io.BytesIO()
        np.savez_compressed(archive, **arrays)
        write_bytes(self._path, archive.getvalue())
        self._saved_at = time.monotonic()

    def _load(self) -> tuple[Done, int]:
        assert self._path is not None
        try:
            with np.load(io.BytesIO(self._path.read_bytes())) as arrays:
                if str(arrays["matches"]) != mark_of(self._matches):
                    raise TilekitError(Finding(f"{self._path} is of another run", _START_AFRESH))
                tallies = tuple(_tally(arrays, i) for i in range(len(self._matches)))
                return Done(tallies, float(arrays["seconds"])), int(arrays["csv_bytes"])
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error):
            raise _damaged(self._path) from None


def _tally(arrays: Any, i: int) -> Tally:
    prefix = f"{i}.sums."
    sums = {name.removeprefix(prefix): arrays[name] for name in arrays if name.startswith(prefix)}
    closest, widest = map(tuple, arrays[f"{i}.extremes"].tolist())
    return Tally(int(arrays["games"]), sums, arrays[f"{i}.sample"], closest, widest)


def _each_once(identities: list[dict[str, object]], key: str) -> set[str]:
    return {json.dumps(identity[key]) for identity in identities}


def _damaged(path: Path) -> TilekitError:
    return TilekitError(Finding(f"{path} is damaged, or is not of a saved run", _START_AFRESH))
