"""The tiles that are left when a bounded board is full. They are no misfits, and aren't tallied."""

from itertools import islice

import numpy as np

from tilekit.language import log
from tilekit.model.ruleset import Ruleset
from tilekit.sim.tally_books import Records


def free_cells(rules: Ruleset, most: int) -> int | None:
    """Those that the setup leaves on a board, unless it has no bounds or more than so many."""
    board = rules.board
    taken = {lay.cell for lay in rules.setup}
    free = list(islice((cell for cell in board.cells(rules.grid) if cell not in taken), most + 1))
    return len(free) if board.ranges and len(free) <= most else None


def lays_to_fill(rules: Ruleset, tiles: int) -> int | None:
    """If so many tiles can fill every board, and each stays where it is laid."""
    if rules.removes_tiles:
        return None
    span = rules.board.span
    limits = free_cells(rules, tiles), span and span[0] * span[1] - len(rules.setup)
    return min((free * rules.boards for free in limits if free), default=None)


def pass_over_leftovers(events: Records, lays: int, first_tile: int) -> None:
    """After so many lays of a round, each tile's events become ones that the tally ignores."""
    kinds = events["kind"]
    laid = np.cumsum(kinds == log.LAID)
    is_full = laid - np.maximum.accumulate(laid * (kinds == log.ROUND_BEGAN)) >= lays
    is_of_a_tile = np.isin(kinds, (log.DREW, log.MOVED, log.UNLAID)) & (
        events["thing"] >= first_tile
    )
    kinds[is_full & is_of_a_tile] = log.SHUFFLED
