"""The arrays that a log of games is reduced to. They hold whole numbers, so they add exactly."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]
Records = NDArray[Any]

GROUPS = 64
"""Game n counts towards group n % GROUPS. How the groups differ shows how sure a figure is."""
WIN = 27_720
"""One whole win. Any number of winners up to twelve divides it."""


def _record(fields: str) -> np.dtype[np.void]:
    return np.dtype([(field, np.int64) for field in fields.split()])


GAME = _record(
    "rounds moves lays placements claim_choices forced empty_handed discards unlaid stalled "
    "lead_changes uneven_at_half comeback settled_at"
)
TILE = _record("dealt fitted_nowhere laid places unlaid drawers_wins takers_wins")
CLAIM = _record("made points moves_out finished")
CARD = _record("dealt taken games games_paid scored points holders_wins")
FLOW = _record("earned spent")


class Books(NamedTuple):
    games: Records
    """A GAME for each game of a batch."""
    turns: Counts
    """By game and seat."""
    points: Counts
    """By game, scoring row and seat."""
    actions: Counts
    """By game, action and seat."""
    places: Counts
    """By game and seat: its place in the first turn order, from 1. Empty if that isn't asked."""
    tiles: Records
    """A TILE for each group and tile."""
    draws: Counts
    takes: Counts
    """These two are by group, tile and seat. To take a tile is to lay it, or try to."""
    claims: Records
    """A CLAIM for each group and kind of claim: piece × terrains + terrain."""
    cards: Records
    """A CARD for each group and kind of card."""
    holds: Counts
    """By group, kind of card and seat."""
    flows: Records
    """A FLOW for each group and source of a counter."""
    left: Counts
    """By group and counter: what the seats had as their rounds ended."""


class Terms(NamedTuple):
    """What the tally must know of the rules."""

    terrains: int
    room: int
    """How many tiles the board has room for, or 0 if a round needn't lay its pile."""
    end_score: int
    is_team: bool
    first_card: int
    first_tile: int
    pile: int
    box: int
    board: int
    claimers: int
    """The kinds of piece that claim, as a set."""
    claimers_each: int
    own_turns: Flags
    """By phase: whether the designer wrote its steps."""
    takes_misfits: Flags
    """By stack: whether tiles that fit nowhere go there."""
    puts_away: Flags
    """By rule: whether it sends tiles there that may have fitted."""
    stack_owners: Counts
    is_deck: Flags
    """By stack: whether it is the table's and face down."""
    is_for_chosen: Flags
    """By stack: whether only cards that were chosen are moved there."""
    card_box: int
    action_of: Counts
    """By rule."""
    counter_of: Counts
    """For each of the program's counters, its place among those that are tallied."""
    counter_starts: Counts
    sources: Counts
    """By tallied counter, the last landmark, and 1 for a loss: the source of a change."""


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
    is_move: Flags
    """By event."""
    is_short: Flags
    """By round: whether it laid too few tiles."""
    states: Counts
    """By thing, for tiles and cards."""
    holders: Counts
    kinds: Counts
    """These two are by thing, for cards."""
    was_dealt: Flags
    was_paid: Flags
    """These two are by kind of card."""
    landmarks: Counts
    """By tallied counter."""
    amounts: Counts
    """By tallied counter and seat."""
