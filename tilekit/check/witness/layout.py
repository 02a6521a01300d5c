"""The search for an order and a place for every tile of one round.

Each attempt lays the tiles greedily, the most awkward first, and so as to leave room for the rest.
Tiles that an attempt strands become more urgent in the next, which may keep some of the best so
far. The pile's groups stay in their order, so the result is a deal that could really happen.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log
from random import Random

from tilekit.check.effort import Effort, work_on_the_map
from tilekit.check.fitting import FittingTiles, facings_after, neighbours_in
from tilekit.engine.board import Board, Facing
from tilekit.engine.placing import Placements, places
from tilekit.engine.table import Table
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay
from tilekit.model.pile import pile_copies
from tilekit.model.ruleset import Ruleset

FEWEST_ATTEMPTS = 3
MOST_TILES_TRIED = 8
MOST_LAYS_WEIGHED = 24
NOISES = (1, 1, 1, 8, 3, 1, 30)
"""How much is left to chance, attempt by attempt, so that greed can't keep leading astray."""
CRAMPED = 2
"""A board with less than this many cells to a tile has none to waste on holes."""


class LayoutSearch:
    def __init__(self, rules: Ruleset, seed: int) -> None:
        self.rules = rules
        self.chance = Random(seed)
        self.fitting = FittingTiles(rules, rules.laying.must_match)
        copies = pile_copies(rules)
        self.pile = Counter(copy.kind for copy in copies)
        self.ranks = {copy.kind: copy.rank for copy in copies}
        room = _empty_cells(self._new_table().board, CRAMPED * len(copies))
        self.is_cramped = room < CRAMPED * len(copies)
        self.goal = min(len(copies), room)
        """How many tiles a round can take."""
        self.urgency = _awkwardness(rules)
        self.noise = NOISES[0]

    def best(self, effort: Effort) -> list[Lay]:
        """The longest layout found."""
        best: list[Lay] = []
        attempts, steps = 0, effort.search_steps
        affordable = effort.most_work // (work_on_the_map(self.rules, self.goal) or 1)
        while len(best) < self.goal and (steps > 0 or attempts < min(FEWEST_ATTEMPTS, affordable)):
            self.noise = NOISES[attempts % len(NOISES)]
            kept = self.chance.randint(0, len(best)) if attempts % 2 else 0
            layout = self._attempt(best[:kept])
            best = max(layout, best, key=len)
            steps, attempts = steps - len(layout) - 1, attempts + 1
        return best

    def _jitter(self) -> float:
        return self.noise * self.chance.random()

    def _new_table(self) -> Table:
        return Table(self.rules, self.rules.min_players, ())

    def _attempt(self, kept: Sequence[Lay]) -> list[Lay]:
        table, left, layout = self._new_table(), self.pile.copy(), list[Lay]()
        noisy = {name: self.urgency[name] + self._jitter() for name in left}
        order = sorted(left, key=lambda name: (self.ranks[name], -noisy[name]))
        while order:
            due = [name for name in order if self.ranks[name] == self.ranks[order[0]]]
            lay = kept[len(layout)] if len(layout) < len(kept) else self._next(table, due, order)
            if lay is None:
                self._hurry(due)
                break
            table.lay(lay)
            layout.append(lay)
            left[lay.tile] -= 1
            if not left[lay.tile]:
                order.remove(lay.tile)
        return layout

    def _hurry(self, stranded: list[str]) -> None:
        """Old lessons fade, or one order would soon be the only one tried."""
        self.urgency = {name: urgency * 0.8 for name, urgency in self.urgency.items()}
        for name in stranded:
            self.urgency[name] += self.chance.random()

    def _next(self, table: Table, due: list[str], left: list[str]) -> Lay | None:
        if self.is_cramped:
            lays, wanted = self._for_the_tightest_cell(table, due), set(left)
            return self._best_of(table, lays, wanted, lambda tiles: log(tiles + 0.001))
        fitting = next(filter(None, (Placements(places(table, name)) for name in due)), ())
        return self._best_of(table, fitting, set(left[:MOST_TILES_TRIED]), lambda tiles: tiles**0.5)

    def _for_the_tightest_cell(self, table: Table, due: list[str]) -> list[Lay]:
        frontier, names = table.board.frontier, set(due)
        fitting = {cell: self.fitting.tiles_for(frontier[cell]) & names for cell in frontier}
        for cell in sorted(frontier, key=lambda cell: len(fitting[cell])):
            tried = [name for name in due if name in fitting[cell]][:MOST_TILES_TRIED]
            lays = [Lay(*at) for name in tried for at in places(table, name) if at[1] == cell]
            if lays:
                return lays
        return []

    def _best_of(
        self, table: Table, lays: Sequence[Lay], wanted: set[str], worth: Callable[[int], float]
    ) -> Lay | None:
        """The lay that leaves the best cells, going by how many wanted tiles each could take."""
        board, fewest = table.board, self.rules.laying.min_neighbours

        def value(facing: Facing | None) -> float:
            tiles = len(self.fitting.tiles_for(facing) & wanted) if facing else len(wanted)
            return worth(tiles) if self.is_cramped or neighbours_in(facing or ()) >= fewest else 0

        def gain(lay: Lay) -> float:
            after = facings_after(board, self.rules.tile_as_laid(lay), lay.cell)
            change = sum(value(facing) - value(board.frontier.get(cell)) for cell, facing in after)
            return change - value(board.frontier[lay.cell]) + self._jitter()

        weighed = self.chance.sample(lays, min(len(lays), MOST_LAYS_WEIGHED))
        return max(weighed, key=gain, default=None)


def _awkwardness(rules: Ruleset) -> dict[str, float]:
    """From 0 to 1, how few of all the set's sides a tile's sides match."""
    sides: Counter[tuple[str, ...]] = Counter()
    for tile in rules.tileset.tiles.values():
        sides.update(tile.edges * tile.count)
    return {
        name: 1 - sum(sides[edge[::-1]] for edge in set(tile.edges)) / sides.total()
        for name, tile in rules.tileset.tiles.items()
    }


def _empty_cells(board: Board, enough: int) -> int:
    """How many cells tiles could spread to, counting no further than `enough`."""
    if board.bounds == Bounds():
        return enough
    cells = list(filter(board.is_empty, board.frontier))
    seen = set(cells)
    for cell in cells:
        if len(cells) >= enough:
            return enough
        beside = (board.grid.across(cell, side) for side in range(len(board.grid.sides)))
        cells += (new := [near for near in beside if near not in seen and board.is_empty(near)])
        seen.update(new)
    return len(cells)
