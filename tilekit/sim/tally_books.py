"""The arrays that a log of games is reduced to. They hold whole numbers, so they add exactly."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilekit.language import things
from tilekit.language.log import NONE
from tilekit.language.lowering import program_of
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.sim.tables.numbering import set_of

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
    first_card: int
    first_tile: int
    box: int
    aside: int
    claimers: int
    """The kinds of piece that claim, as a set."""
    claimers_each: int


class TallyRoom(NamedTuple):
    start_points: Counts
    totals: Counts
    wins: Counts
    at_home: Counts
    """Each seat's pieces that claim."""
    owners: Counts
    homes: Counts
    is_home: Counts
    claim_of: Counts
    """These four are by piece."""
    is_move: NDArray[np.bool_]
    """By event."""


def new_books(rules: Ruleset, players: int, games: int) -> Books:
    tiles = len(rules.tileset.tiles)
    return Books(
        np.zeros(games, GAME),
        np.zeros((games, players), np.int64),
        np.zeros((games, len(rules.row_names), players), np.int64),
        np.zeros((GROUPS, tiles), TILE),
        np.zeros((GROUPS, tiles, players), np.int64),
        np.zeros((GROUPS, len(kinds_of_claim(rules))), CLAIM),
    )


def new_scratch(rules: Ruleset, players: int, events: int) -> TallyRoom:
    pieces = program_of(rules, players).pieces
    return TallyRoom(
        np.array(rules.starting_points(players), np.int64),
        np.zeros(players, np.int64),
        np.zeros(players, np.int64),
        np.zeros(players, np.int64),
        np.array([piece.owner - 1 for piece in pieces], np.int64),
        np.array([piece.home for piece in pieces], np.int64),
        np.ones(len(pieces), np.int64),
        np.full(len(pieces), NONE, np.int64),
        np.zeros(events, np.bool_),
    )


def terms_of(rules: Ruleset, players: int) -> Terms:
    program = program_of(rules, players)
    rules = program.rules
    return Terms(
        len(rules.tileset.terrains),
        int(np.ceil(FULL_ROUND * _room(rules))),
        rules.end_score.value_for(players) if rules.end_score else NEVER,
        rules.team_target is not None,
        len(program.pieces),
        program.first_tile,
        program.stack_number(things.BOX),
        program.stack_numbers.get((things.ASIDE.name, NOBODY), NONE),
        set_of(program, "piece", program.claimers),
        sum(rules.pieces[kind].count for kind in program.claimers),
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
