"""A ruleset's files as plain data, from which it loads again whatever becomes of them."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from tilekit.files.atomic import write_bytes
from tilekit.files.formats import FORMATS
from tilekit.files.limits import LARGEST_IMAGE
from tilekit.files.load import ruleset_from
from tilekit.files.resolver import Resolver
from tilekit.files.search import is_file, real
from tilekit.files.text import read_bytes
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset

Snapshot = dict[str, Any]


def take_snapshot(game: str | Path, settings: Sequence[str] = ()) -> tuple[Ruleset, Snapshot]:
    """A ruleset, and all that was read to load it, ready for `json.dumps`."""
    resolver = Resolver()
    rules = ruleset_from(resolver, game, settings, None)
    snapshot = {
        "game": rules.origin.game,
        "set": list(settings),
        "files": [
            {"path": path, "text": text, "links": resolver.links.get(path, {})}
            for path, text in resolver.texts.items()
        ],
        "images": {
            path: b64encode(read_bytes(Path(path), LARGEST_IMAGE)).decode()
            for path in resolver.images()
        },
    }
    return rules, {"format": FORMATS["snapshot"].lowest_for(snapshot), **snapshot}


def load_snapshot(snapshot: Snapshot, image_folder: Path) -> Ruleset:
    """The snapshot's images, if it has any, are unpacked into `image_folder`."""
    try:
        snapshot = FORMATS["snapshot"].migrated(snapshot, snapshot["format"])
        images = {
            path: _unpacked(Path(path).suffix, b64decode(content), image_folder)
            for path, content in snapshot["images"].items()
        }
        resolver = Resolver()
        for file in snapshot["files"]:
            path = str(Path(file["path"]))
            resolver.texts[path] = str(file["text"])
            resolver.links[path] = {k: images.get(to, str(to)) for k, to in file["links"].items()}
        first, game = Path(snapshot["files"][0]["path"]), str(snapshot["game"])
        settings = [str(setting) for setting in snapshot["set"]]
    except (LookupError, TypeError, ValueError, AttributeError):
        remedy = "Start again from the game's own files."
        raise TilekitError(Finding("the saved copy of the rules is damaged", remedy)) from None
    rules = ruleset_from(resolver, first, settings, None)
    return replace(rules, origin=replace(rules.origin, game=game))


def _unpacked(suffix: str, content: bytes, folder: Path) -> str:
    path = real(folder) / f"{sha256(content).hexdigest()[:32]}{suffix}"
    if not is_file(path):
        write_bytes(path, content)
    return str(path)
