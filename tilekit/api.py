"""What `import tilekit` gives."""

from collections.abc import Sequence
from pathlib import Path

from tilekit.engine import replay as replaying
from tilekit.engine.arguments import as_rules
from tilekit.engine.events import Scored as Scored
from tilekit.engine.game import Game as Game
from tilekit.files.load import load_ruleset
from tilekit.files.records import read_records as read_records
from tilekit.files.records import write_records as write_records
from tilekit.files.search import shipped_games as shipped_games
from tilekit.model.findings import TilekitError as TilekitError
from tilekit.model.move import Act as Act
from tilekit.model.move import AmbiguousMoveError as AmbiguousMoveError
from tilekit.model.move import Claim as Claim
from tilekit.model.move import Draw as Draw
from tilekit.model.move import IllegalMoveError as IllegalMoveError
from tilekit.model.move import Lay as Lay
from tilekit.model.move import MalformedMoveError as MalformedMoveError
from tilekit.model.move import Move as Move
from tilekit.model.move import MoveError as MoveError
from tilekit.model.move import Pass as Pass
from tilekit.model.move import Spread as Spread
from tilekit.model.move import parse_move as parse_move
from tilekit.model.record import Luck as Luck
from tilekit.model.record import Record as Record
from tilekit.model.ruleset import Ruleset as Ruleset
from tilekit.players.bots import bot as bot
from tilekit.players.playing import play_out as play_out


def load(game: str | Path, settings: Sequence[str] = ()) -> Ruleset:
    """Load a shipped game by name, or a ruleset by path, with each `KEY=VALUE` setting made."""
    return load_ruleset(game, [settings] if isinstance(settings, str) else settings)


def replay(record: Record, rules: Ruleset | None = None) -> Game:
    """The game that a record's moves lead to, under the rules that it names or under `rules`."""
    rules = rules or load_ruleset(record.ruleset, record.settings, beside=record.folder)
    return replaying.replay(record, as_rules(rules)).game
