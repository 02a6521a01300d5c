"""The tallies of a saved run as a NumPy archive, and back."""

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from tilekit.balance.running.batch import (
    LARGEST_BATCH,
    BatchOrder,
    Simulators,
    example_tallies,
    play_batch,
)
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import Done
from tilekit.balance.running.tallies import LATER_SUMS, Tally
from tilekit.files.atomic import write_bytes
from tilekit.files.formats import FORMATS
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.fingerprint import FINGERPRINTS

BOTS_EDITION = 3
"""Raised by a release in which any bot plays differently. `random` never does."""
FIRST_TO_LEARN = 3
START_AFRESH = "Give --out another folder, or delete this one to start afresh."

Arrays = dict[str, Any]


@dataclass(frozen=True)
class Archive:
    done: Done
    csv_bytes: int = 0
    """How much of the run's CSV file is of these games. More may follow that was never tallied."""
    csv_crc: int | None = None
    """Of those bytes. The first release kept none."""
    bots_edition: int = BOTS_EDITION


def marks_of(matches: Sequence[Match]) -> list[str]:
    """The hash that an archive of these matches bears, and those that earlier releases gave it."""
    forms = product((Match.identity, Match.first_identity), FINGERPRINTS)
    identities = ([identity(match, hashed) for match in matches] for identity, hashed in forms)
    return [sha256(json.dumps(each).encode()).hexdigest()[:16] for each in identities]


def write_archive(path: Path, matches: Sequence[Match], archive: Archive) -> None:
    arrays: Arrays = {
        "matches": marks_of(matches)[0],
        "games": archive.done.games,
        "seconds": archive.done.seconds,
        "csv_bytes": archive.csv_bytes,
        "csv_crc": archive.csv_crc or 0,
        "bots_edition": archive.bots_edition,
    }
    for i, tally in enumerate(archive.done.tallies):
        arrays |= {f"{i}.sums.{name}": sums for name, sums in tally.sums.items()}
        arrays |= {f"{i}.sample": tally.sample, f"{i}.extremes": [tally.closest, tally.widest]}
    content = io.BytesIO()
    np.savez_compressed(content, format=FORMATS["tallies"].lowest_for(arrays), **arrays)
    write_bytes(path, content.getvalue())


def read_archive(path: Path, matches: Sequence[Match]) -> Archive:
    arrays, examples = _arrays(path), example_tallies(matches)
    try:
        version = int(arrays.get("format", 1))
        arrays = FORMATS["tallies"].migrated(arrays, version, Source(str(path)))
        if str(arrays["matches"]) not in marks_of(matches):
            raise TilekitError(Finding(f"{path} is of another run", START_AFRESH))
        tallies = tuple(_tally(arrays, i, example, path) for i, example in enumerate(examples))
        return Archive(
            Done(tallies, float(arrays["seconds"])),
            int(arrays["csv_bytes"]),
            int(arrays["csv_crc"]) if "csv_crc" in arrays else None,
            int(arrays.get("bots_edition", 1)),
        )
    except (ValueError, KeyError, TypeError):
        raise damaged(path) from None


def completed(done: Done, matches: Sequence[Match]) -> Done:
    """With the sums that an earlier release didn't keep, for which its games are played again."""
    pairs = zip(done.tallies, example_tallies(matches), strict=False)
    if all(saved.sums.keys() == example.sums.keys() for saved, example in pairs):
        return done
    again, games, simulators = Done(), range(done.games), Simulators()
    same = tuple(matches)  # The simulators are kept for as long as this is the same object.
    for start in games[::LARGEST_BATCH]:
        order = BatchOrder(same, games[start : start + LARGEST_BATCH])
        again = again.then(play_batch(order, simulators), 0)
    pairs = zip(done.tallies, again.tallies, strict=True)
    return replace(
        done, tallies=tuple(replace(old, sums=new.sums | old.sums) for old, new in pairs)
    )


def damaged(path: Path) -> TilekitError:
    return TilekitError(Finding(f"{path} is damaged, or is not of a saved run", START_AFRESH))


def _arrays(path: Path) -> Arrays:
    content = io.BytesIO(path.read_bytes())
    try:
        # NumPy may stop reading an array short of its checksum.
        if zipfile.ZipFile(content).testzip() is None:
            content.seek(0)
            with np.load(content) as arrays:
                return dict(arrays)
    except Exception:  # Each decompressor has errors of its own, and damage can choose any.
        raise damaged(path) from None
    raise damaged(path)


def _tally(arrays: Arrays, i: int, example: Tally, path: Path) -> Tally:
    sums = {}
    for name, column in example.sums.items():
        if name.startswith(LATER_SUMS) and f"{i}.sums.{name}" not in arrays:
            continue
        sums[name] = arrays.get(f"{i}.sums.{name}", ())
        if np.shape(sums[name]) != column.shape:
            message = f'{path} lacks the tally "{name}", which the report needs'
            raise TilekitError(Finding(message, START_AFRESH))
    closest, widest = map(tuple, arrays[f"{i}.extremes"].tolist())
    return Tally(int(arrays["games"]), sums, arrays[f"{i}.sample"], closest, widest)
