"""The valuation that some learning leads to, kept in memory and on disk."""

from collections.abc import Callable

from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning

Progress = Callable[[float], None]
"""Told what fraction is done, several times a second. It may raise to cancel."""


def learn(
    rules: Ruleset, players: int, learning: Learning, progress: Progress | None = None
) -> object:
    if progress:
        progress(1.0)
    return None


def work_left(rules: Ruleset, players: int, learning: Learning) -> float:
    """The amount of self-play that `learn` would have to do, which is 0 if it has been kept."""
    return 0.0
