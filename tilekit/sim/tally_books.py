"""The arrays that a log of games is reduced to. They hold whole numbers, so they add exactly."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.sim.kernel.sizes import MOST_NODES

Counts = NDArray[np.int64]
Records = NDArray[Any]

GROUPS = 64
"""Game n counts towards group n % GROUPS. How the groups differ shows how sure a figure is."""
WIN = 27_720
"""One whole win. Any number of winners up to twelve divides it."""
NEVER = np.iinfo(np.int64).max
FULL_ROUND = 0.8
"""A round has stalled if it lays less than this share of the tiles that it has room for."""


def _record(fields: str) -> np.dtype[np.void]:
    return np.dtype([(field, np.int64) for field in fields.split()])


GAME = _record(
    "rounds moves lays placements claim_choices forced empty_handed discards unlaid stalled "
    "lead_changes uneven_at_half comeback settled_at"
)
TILE = _record("dealt fitted_nowhere laid places unlaid drawers_wins")
CLAIM = _record("made points moves_out finished")


class Books(NamedTuple):
    games: Records
    """A GAME for each game of a batch."""
    turns: Counts
    """By game and seat."""
    points: Counts
    """By game, scoring row and seat."""
    tiles: Records
    """A TILE for each group and tile."""
    draws: Counts
    """By group, tile and seat."""
    claims: Records
    """A CLAIM for each group and kind of claim: piece × terrains + terrain."""


class Terms(NamedTuple):
    """What the tally must know of the rules."""

    terrains: int
    fewest_lays: int
    end_score: int
    is_team: bool


class Scratch(NamedTuple):
    start_points: Counts
    totals: Counts
    wins: Counts
    standing: Counts
    """By kind of claim."""
    kind_at: Counts
    """By node."""


def new_books(rules: Ruleset, players: int, games: int) -> Books:
    tiles = len(rules.tileset.tiles)
    return Books(
        np.zeros(games, GAME),
        np.zeros((games, players), np.int64),
        np.zeros((games, len(rules.scoring), players), np.int64),
        np.zeros((GROUPS, tiles), TILE),
        np.zeros((GROUPS, tiles, players), np.int64),
        np.zeros((GROUPS, len(kinds_of_claim(rules))), CLAIM),
    )


def new_scratch(rules: Ruleset, players: int) -> Scratch:
    nodes = sum(tile.count * len(tile.segments) for tile in rules.tileset.tiles.values())
    return Scratch(
        np.array(rules.starting_points(players), np.int64),
        np.zeros(players, np.int64),
        np.zeros(players, np.int64),
        np.zeros(len(kinds_of_claim(rules)), np.int64),
        np.zeros(max(nodes, MOST_NODES), np.int64),
    )


def terms_of(rules: Ruleset, players: int) -> Terms:
    return Terms(
        len(rules.tileset.terrains),
        int(np.ceil(FULL_ROUND * _room(rules))),
        rules.end_score.value_for(players) if rules.end_score else NEVER,
        rules.team_target is not None,
    )


def kinds_of_claim(rules: Ruleset) -> list[tuple[str, str]]:
    return [(piece, terrain) for piece in rules.pieces for terrain in rules.tileset.terrains]


def _room(rules: Ruleset) -> int:
    """How many tiles a round could lay: the pile, or the free cells of a smaller board."""
    pile, board = pile_counts(rules).total(), rules.board
    within = None if board.radius is None else (-board.radius, board.radius)
    xs, ys = board.x or within, board.y or within
    if xs is None or ys is None:
        return pile
    free = -len(rules.setup)
    for x in range(xs[0], xs[1] + 1):
        free += sum(board.hold(rules.grid, (x, y)) for y in range(ys[0], ys[1] + 1))
        if free >= pile:
            return pile
    return free
