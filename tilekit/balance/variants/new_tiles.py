"""New tiles that would fill the holes which a game's bots leave most often."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from tilekit.balance.running.match import Match
from tilekit.check.playing.holes import Holes
from tilekit.engine.board import Board
from tilekit.files.writer import flow

GAMES = 16
"""Each is played again on the networkx engine, which is slow."""
MOST_NEW_TILES = 3


class NewTile(NamedTuple):
    name: str
    written: Mapping[str, object]

    def setting(self, copies: int | str) -> str:
        return f"tiles.{self.name}={flow({'count': copies, **self.written})}"


def hole_fillers(match: Match) -> list[NewTile]:
    """That for the commonest hole comes first."""
    rules = match.rules.for_players(match.players)
    holes, setup = Holes(rules), len(rules.setup_lays)
    for game in match.on_the_engine(range(GAMES)):
        for number, played in enumerate(game.rounds, 1):
            board = Board(rules.grid, rules.board)
            for laid, (cell, tile) in enumerate(played.board.tiles.items(), 1):
                board.lay(tile, cell, played.board.laid[cell].rotation)
                for new in board.tiles if laid == setup else [cell] * (laid > setup):
                    holes.look_beside(board, new, number)
        holes.end_game()
    names = (name for n in count(1) if (name := f"new{n}") not in match.rules.tileset.tiles)
    fillers = [filler for _, filler in holes.fillers() if filler]
    return [NewTile(next(names), filler.written) for filler in fillers[:MOST_NEW_TILES]]
