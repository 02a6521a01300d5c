"""Calling the kernel from Python."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tilekit.sim import runs
from tilekit.sim.jit.compiling import prepare
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.state import Game
from tilekit.sim.tables.flatten import Tables


@cache
def warm_up() -> None:
    """Load the kernel, or compile it if this is the first time."""
    prepare(runs.perform, Rules.blank(), Game.blank(), runs.Run.blank(), 0, 0, *results(0, 1))


def perform(tables: Tables, game: Game, run: runs.Run, task: int, first: int = 0) -> int:
    """A task that has no results to fill in."""
    return runs.perform(tables.flat, game, run, task, first, *results(0, 1))


def results(
    games: int, players: int
) -> tuple[NDArray[np.int64], NDArray[np.bool], NDArray[np.int64]]:
    shape = games, players
    return np.zeros(shape, np.int64), np.zeros(shape, np.bool), np.zeros(games + 1, np.int64)
