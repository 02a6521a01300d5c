"""What tells one printing from another: the prototype's mark, and the byline of each page."""

import json
from datetime import date
from hashlib import sha256

from tilekit.model.about import About
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.model.tileset import TileSet

_LETTERS = "abcdefghjkmnpqrstuvwxyz"
_PLACES = (_LETTERS, "23456789", _LETTERS)
"""So it spells no word, and no sign in it can be taken for another."""


def mark_of(game: Ruleset | TileSet) -> str:
    """It changes with the game's name and with all that affects play."""
    play = fingerprint(game) if isinstance(game, Ruleset) else _tiles(game)
    digest = sha256(json.dumps([game.name, play]).encode()).digest()
    return "".join(signs[digest[n] % len(signs)] for n, signs in enumerate(_PLACES))


def _tiles(tileset: TileSet) -> list[object]:
    return [
        [tile.name, tile.count, tile.group, tile.edges, tile.borders, tile.symbols]
        + [[it.terrain, it.bands, it.symbols, it.ends_at] for it in tile.all_segments]
        + [[offset, face.symbols] for offset, face in tile.other_cells]
        + [list(value) for value in tile.values]
        for tile in tileset.tiles.values()
    ]


def byline_of(game: Ruleset | TileSet) -> str:
    about = game.about if isinstance(game, Ruleset) else About()
    version = f"version {about.version}" if about.version[:1].isdigit() else about.version
    return " · ".join(filter(None, (about.author, version, about.date or date.today().isoformat())))
