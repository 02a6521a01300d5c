"""Having the kernel play a game against itself, and what it knows afterwards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.model.pile import MASK, mix
from tilekit.sim import runs
from tilekit.sim.calling import perform, warm_up, watched
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.tables.flatten import Tables
from tilekit.sim.tables.judging import FactName
from tilekit.sim.thinking.valuation import UNITS, Valuation

USUAL_WORK = 13 * 10**8
"""In the time of an operation. It takes about ten seconds."""
_OWN_PILES = 0x1EA2
"""So that no run's seed deals the piles that were learned from."""
_NUMBERS = "payment", "spread", "width", "budget", "rounds"


@dataclass(frozen=True)
class Learned:
    """A valuation, outside the kernel."""

    weights: NDArray[np.float64]
    usual: NDArray[np.float64]
    turns: NDArray[np.float64]
    expected: NDArray[np.float64]
    payment: float
    spread: float
    width: int
    budget: int
    rounds: int

    @classmethod
    def read(cls, valuation: Valuation, facts: int) -> "Learned":
        arrays = {name: array.copy() for name, array in _arrays(valuation, facts).items()}
        return cls(**arrays, **{name: getattr(valuation, name) for name in _NUMBERS})

    def write(self, valuation: Valuation) -> None:
        for name, array in _arrays(valuation, len(self.usual)).items():
            array[:] = getattr(self, name)
        for name in _NUMBERS:
            setattr(valuation, name, getattr(self, name))

    def carried_over(self, old: Sequence[FactName], new: Sequence[FactName]) -> "Learned":
        """To a game with other facts. Those that it has never met count for nothing."""
        numbers = {name: number for number, name in enumerate(old)}
        rows = [numbers.get(name, len(old)) for name in new]
        weights, usual = np.vstack([self.weights, np.zeros(UNITS)]), np.append(self.usual, 0)
        return replace(self, weights=weights[rows], usual=usual[rows])


def _arrays(valuation: Valuation, facts: int) -> dict[str, Any]:
    """Views of its memory."""
    weights, usual, turns, expected = (
        np.frombuffer(memoryview(getattr(valuation, name)).cast("B"), np.float64)
        for name in ("weights", "usual", "turns", "expected")
    )
    rows = weights.reshape(-1, UNITS)[:facts]
    return {"weights": rows, "usual": usual[:facts], "turns": turns, "expected": expected}


def play_itself(
    tables: Tables, start: Learned, amount: float, seed: int, progress: Callable[[float], None]
) -> tuple[Learned, Learned]:
    """What is known after half of the amount, and after all of it."""
    warm_up()
    game, run = Game.blank(), runs.RunState.blank()
    start.write(run.valuations[0])
    run.seed = run.pupil.seed = signed(mix(mix((seed + _OWN_PILES) & MASK) ^ start.rounds))
    run.pupil.halfway, run.pupil.work = (int(USUAL_WORK * part) for part in (amount / 2, amount))
    for seat in range(tables.program.players):
        player = run.players[seat]
        player.kind = runs.PUPIL
        player.leaning.row = player.leaning.action = player.leaning.card = NONE
    learning = partial(perform, tables, game, run, runs.LEARN)
    watched(learning, run.search, lambda: progress(min(game.work / max(run.pupil.work, 1), 1)))
    whole, half = (Learned.read(run.valuations[n], len(tables.facts)) for n in range(2))
    return half, whole
