"""The holes that no tile of the set can fill, and how often they arise."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from tilekit.check.fitting import FittingTiles, is_in_span
from tilekit.check.playing.filler import Filler, Needs, filler_for, fills
from tilekit.check.tiles import without_event_tiles
from tilekit.engine.board import Board, Facing
from tilekit.files.writer import flow
from tilekit.model.findings import Finding
from tilekit.model.grid import Cell
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import LayStep
from tilekit.model.words import counted, listed

MOST_HOLES = 10
MOST_NOTES = 3


@dataclass(frozen=True)
class Hole:
    needs: dict[str, str]
    """For each side that has a neighbour, the name of the edge that would match it."""
    games: int
    """In how many it arose."""
    tile: str | None
    """A line of YAML for a tile that fills it, if the set's words can write one."""


class Holes:
    """Counts each hole as it was when it first became impossible to fill, however it is turned."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.games = 0
        self._fitting = FittingTiles(without_event_tiles(rules), rules.laying.must_match)
        self._matter = _have_meaning(rules)
        self._arisen: Counter[Needs] = Counter()
        self._in_this_game: dict[tuple[int, Cell], Facing] = {}

    def look_beside(self, board: Board, laid: Cell, round_number: int = 1) -> None:
        """`laid` is in the plane of all boards."""
        for dx, dy in board.grid.steps if self._matter else ():
            cell = laid[0] + dx, laid[1] + dy
            facing = board.frontier.get(cell)
            if facing and not self._fitting.tiles_for(facing) and is_in_span(board, cell):
                self._in_this_game.setdefault((round_number, cell), facing)

    def end_game(self) -> None:
        self._arisen.update(dict.fromkeys(map(_needs, self._in_this_game.values()), 1))
        self._in_this_game.clear()
        self.games += 1

    def commonest(self) -> list[Hole]:
        tileset = self.rules.tileset
        names = (name for n in count(1) if (name := f"new{n}") not in tileset.tiles)
        holes = []
        for needs, filler in self.fillers():
            sides = zip(tileset.grid.sides, needs, strict=True)
            named = {side: tileset.edge_name(edge) for side, edge in sides if edge}
            line = f"{next(names)}: {flow(filler.written)}" if filler else None
            holes.append(Hole(named, self._arisen[needs], line))
        return holes

    def fillers(self) -> list[tuple[Needs, Filler | None]]:
        """The commonest holes, less those that the tile for a commoner one would fill too."""
        found: list[tuple[Needs, Filler | None]] = []
        for needs, _ in self._arisen.most_common():
            if len(found) == MOST_HOLES:
                break
            if not any(filler and fills(self.rules, filler.edges, needs) for _, filler in found):
                found.append((needs, filler_for(self.rules, needs)))
        return found

    def notes(self) -> Iterator[Finding]:
        """They point at the last tile, after which a new one would go."""
        *_, last = self.rules.tileset.tiles.values()
        for hole in self.commonest()[:MOST_NOTES]:
            needs = listed(f"{edge} on {side}" for side, edge in hole.needs.items())
            games = f"{hole.games} of {counted(self.games, 'game')}"
            message = f"no tile fills a hole that needs {needs} ({games})"
            if hole.tile:
                message += "; this one would:"
            yield Finding(message, hole.tile or "", last.source, "note")


def _have_meaning(rules: Ruleset) -> bool:
    """Whether it is the sides of one cell that say if a tile can fill it."""
    is_aimed = any(isinstance(step, LayStep) and step.onto for step in rules.steps())
    is_loose = rules.laying.must_match == () or rules.shifts_tiles
    return not (is_aimed or is_loose or rules.tileset.has_large_tiles)


def _needs(facing: Facing) -> Needs:
    """The edges that would match, turned so that equal holes read alike, with free sides last."""
    needs = tuple(edge and edge[::-1] for edge in facing)
    turns = (needs[side:] + needs[:side] for side in range(len(needs)))
    return min(turns, key=lambda turn: ([edge is None for edge in turn], [e or () for e in turn]))
