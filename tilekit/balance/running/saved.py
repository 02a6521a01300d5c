"""Keeping a run as it goes: in a folder from which it can resume, and as a CSV file."""

import json
import os
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np

from tilekit.balance.running.archive import (
    BOTS_EDITION,
    FIRST_TO_LEARN,
    START_AFRESH,
    Archive,
    completed,
    damaged,
    marks_of,
    read_archive,
    write_archive,
)
from tilekit.balance.running.batch import BatchOrder, play_batch
from tilekit.balance.running.csv_rows import adds_up, headings
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import Done, Keeper, RunLength
from tilekit.files.atomic import write_bytes, write_text
from tilekit.files.formats import FORMATS
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.fingerprint import FINGERPRINTS

SECONDS_BETWEEN_SAVES = 2.0
GAMES_PLAYED_AGAIN = 3
_BLOCK = 2**20
_WHAT_DIFFERS = {
    "rules": "the rules have changed",
    "order": "the order of the tiles, terrains or pieces has changed",
    "bots": "the bots or the number of players have changed",
    "learning": "the bots' learning has changed",
    "two_bots": "the bots' learning has changed",
    "seed": "the seed has changed",
    "engine": "the engine has changed",
}


def open_folder(folder: Path, matches: Sequence[Match]) -> bool:
    """Begin a run in a folder, or see that the one there is of these matches.

    Says whether it was played by older bots, of which there was only one of each kind.
    """
    path = folder / "run.json"
    if not path.exists():
        run = {"bots_edition": BOTS_EDITION, "matches": [match.identity() for match in matches]}
        write_text(path, json.dumps({"format": FORMATS["run"].lowest_for(run), **run}) + "\n")
        return False
    saved, edition = _read_run(path)
    identity = Match.identity if edition >= FIRST_TO_LEARN else Match.first_identity
    wanted = [_each_once([identity(m, hashed) for m in matches]) for hashed in FINGERPRINTS]
    for key, change in _WHAT_DIFFERS.items():
        if all(saved[key] != each[key] for each in wanted):
            message = f"{change} since the run in {folder} began, so it can't go on"
            raise TilekitError(Finding(message, START_AFRESH))
    return edition != BOTS_EDITION and any(match.learnings for match in matches)


def trial_path(folder: Path, matches: Sequence[Match], games: int) -> Path:
    """Where one of many trials is saved, by this release or by the one that began the run."""
    paths = [folder / f"{mark}-{games}.npz" for mark in marks_of(matches)]
    return next(filter(Path.exists, paths), paths[0])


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
        self._ends: dict[int, tuple[int, int]] = {}
        """The length and the checksum of the lines after so many games."""
        self._saved_games, self._saved_at = 0, time.monotonic()

    def resume(self, length: RunLength) -> Done:
        saved = self._load()
        done = saved.done
        if done.games > length.games:
            message = f"the saved run already has {done.games:,} games"
            raise TilekitError(Finding(message, f"Ask for at least that many. {START_AFRESH}"))
        if not length.is_spent(done.games, done.seconds) and self._is_stale(saved):
            if self._is_side_run:
                return Done()
            message = "the bots of this tilekit play differently from those of the saved run"
            report = f"--games {done.games} reports what it holds. " if done.games else ""
            raise TilekitError(Finding(message, report + START_AFRESH))
        if self._csv and done.games and not saved.csv_bytes:
            message = "the saved run was begun without --csv, so its games' rows are gone"
            raise TilekitError(Finding(message, f"Leave --csv out. {START_AFRESH}"))
        if done.games and not length.is_spent(done.games, done.seconds):
            done = completed(done, self._matches)
        if self._csv or saved.csv_bytes:
            self._open_lines(saved)
        self._saved_games = done.games
        return done

    def add(self, done: Done, lines: bytes) -> None:
        if self._lines:
            self._lines.write(lines)
            games, (length, crc) = max(self._ends.items())
            after = length + len(lines), zlib.crc32(lines, crc)
            self._ends = {games: (length, crc), done.games: after}
        if time.monotonic() - self._saved_at > SECONDS_BETWEEN_SAVES:
            self._save(done)

    def finish(self, done: Done) -> None:
        self._save(done)
        if self._lines:
            with self._lines as lines:
                lines.truncate(self._ends[done.games][0])
                lines.seek(0)
                if self._csv and done.games:
                    write_bytes(self._csv, lines)

    def _load(self) -> Archive:
        if self._path is None:
            return Archive(Done())
        if self._path.exists():
            return read_archive(self._path, self._matches)
        # A trial that was never played must still be compared with those that were.
        return Archive(Done(), bots_edition=_read_run(self._path.with_name("run.json"))[1])

    def _is_stale(self, saved: Archive) -> bool:
        """Whether games played now would be by other bots than the saved ones."""
        thinks = any(match.learnings for match in self._matches)
        if thinks and saved.bots_edition != BOTS_EDITION:
            return True
        if not (games := min(saved.done.games, GAMES_PLAYED_AGAIN)):
            return False
        again = play_batch(BatchOrder(tuple(self._matches), range(games))).tallies
        pairs = zip(again, saved.done.tallies, strict=True)
        return not all(np.array_equal(new.sample, old.sample[:games]) for new, old in pairs)

    def _open_lines(self, saved: Archive) -> None:
        if self._path is None:
            lines: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        else:
            lines = self._path.with_suffix(".csv").open("a+b")
        if saved.csv_bytes:
            length, crc = saved.csv_bytes, self._checksum(lines, saved)
            lines.truncate(length)
            lines.seek(length)
        else:
            first = headings(self._matches)
            lines.truncate(0)
            length, crc = lines.write(first), zlib.crc32(first)
        self._lines, self.wants_lines = lines, True
        self._ends = {saved.done.games: (length, crc)}

    def _checksum(self, lines: IO[bytes], saved: Archive) -> int:
        """That of the saved games' lines, which are refused unless they are as they were saved."""
        crc = 0
        for block in _blocks(lines, saved.csv_bytes):
            crc = zlib.crc32(block, crc)
        if saved.csv_crc is None:
            is_sound = adds_up(_blocks(lines, saved.csv_bytes), self._matches, saved.done.tallies)
        else:
            is_sound = crc == saved.csv_crc
        if not is_sound:
            lines.close()
            raise damaged(Path(lines.name))
        return crc

    def _save(self, done: Done) -> None:
        """An archive that has gained no games stays as it is, with the edition of its bots."""
        if self._path is None or done.games == self._saved_games:
            return
        if self._lines:
            self._lines.flush()
            os.fsync(self._lines.fileno())
        write_archive(self._path, self._matches, Archive(done, *self._ends.get(done.games, (0, 0))))
        self._saved_games, self._saved_at = done.games, time.monotonic()


def _read_run(path: Path) -> tuple[dict[str, set[str]], int]:
    """What a run's matches are, and the edition of the bots that began it."""
    try:
        run = json.loads(path.read_bytes())
        run = FORMATS["run"].migrated(run, run["format"], Source(str(path)))
        return _each_once(run["matches"]), int(run.get("bots_edition", 1))
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path) from None


def _each_once(identities: list[dict[str, Any]]) -> dict[str, set[str]]:
    whole = [{"learning": None, "two_bots": None, **identity} for identity in identities]
    return {key: {json.dumps(identity[key]) for identity in whole} for key in _WHAT_DIFFERS}


def _blocks(lines: IO[bytes], length: int) -> Iterator[bytes]:
    """A file's first bytes, in blocks that end with a line."""
    lines.seek(0)
    while block := lines.read(min(_BLOCK, length - lines.tell())):
        yield block + lines.readline(min(_BLOCK, length - lines.tell()))
