"""The author, version and date, which stand on every page."""

from datetime import date

from tilekit.model.about import About
from tilekit.model.ruleset import Ruleset
from tilekit.model.tileset import TileSet


def byline_of(game: Ruleset | TileSet) -> str:
    about = game.about if isinstance(game, Ruleset) else About()
    version = f"version {about.version}" if about.version[:1].isdigit() else about.version
    return " · ".join(filter(None, (about.author, version, about.date or date.today().isoformat())))
