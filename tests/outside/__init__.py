"""Plays an outside engine's games on both of ours: `python -m tests.outside NAME FILE`.

Each game gets a line of JSON with our `scores` and `winners`, and the steps that disagreed.
"""

import json
from pathlib import Path

from tests.outside import cascadia, expansions, kingdomino, tsuro

ADAPTERS = {
    **{name: (ours, expansions.played) for name, ours in expansions.GAMES.items()},
    "kingdomino": ("crownland", kingdomino.played),
    "tsuro": ("windpaths", tsuro.played),
    "cascadia": ("foxwood", cascadia.played),
}
"""By their name for a game: ours, and what plays one of their lines."""


def games_in(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines() if line.strip()]
