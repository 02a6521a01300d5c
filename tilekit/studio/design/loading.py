"""Reading a game's files once: a design to show, or the faults that stand in the way."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tilekit.art.tiles import draw_tile
from tilekit.check.proofs.lints import lint
from tilekit.files.load import inspect
from tilekit.files.snapshot import take_snapshot
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.studio.design.describing import described, findings_view
from tilekit.studio.kit import Kit, new_kit
from tilekit.studio.requests import Json, our_fault


@dataclass(frozen=True)
class Design:
    """A game that loaded without a fault."""

    kit: Kit
    message: str
    fingerprint: str
    warnings: list[Json]
    """Of the loader and of the pictures."""
    lints: list[Json]
    """What can be seen without playing. The play-through repeats it."""


@dataclass(frozen=True)
class Attempt:
    files: Sequence[str]
    design: Design | None
    faults: list[Json]


def load_design(game: str | Path, settings: Sequence[str]) -> Attempt:
    """A fault in tilekit itself must not end the following of saves."""
    try:
        return _attempt(game, settings)
    except Exception as error:
        logging.getLogger(__name__).exception("Reading %s failed", game)
        return Attempt([str(game)], None, findings_view([our_fault("reading the game", error)]))


def _attempt(game: str | Path, settings: Sequence[str]) -> Attempt:
    loaded = inspect(game, settings)
    if loaded.game is None:
        return Attempt(loaded.files, None, findings_view(loaded.findings))
    try:
        return Attempt(loaded.files, _design(game, settings, loaded.findings), [])
    except TilekitError as error:
        return Attempt(loaded.files, None, findings_view(error.findings))


def _design(game: str | Path, settings: Sequence[str], warnings: Sequence[Finding]) -> Design:
    rules, snapshot = take_snapshot(game, settings)
    tileset = rules.tileset
    untrue = (f for tile in tileset.tiles.values() for f in draw_tile(tileset, tile).problems)
    return Design(
        new_kit(rules, snapshot),
        json.dumps(described(rules, snapshot)),
        fingerprint(rules),
        findings_view([*warnings, *untrue]),
        findings_view(lint(rules)),
    )
