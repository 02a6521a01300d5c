"""Which settings to try next, where there are too many to try them all."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.findings.targets import JudgedTarget, limits
from tilekit.balance.tune.goals import shortfall

Choice = tuple[int, ...]
"""For each varied key, which of its values."""
Numbers = NDArray[np.float64]

POOL = 4_000
PARENTS = 3


@dataclass(frozen=True)
class Candidate:
    choice: Choice
    games: int
    results: Sequence[JudgedTarget]

    @property
    def loss(self) -> float:
        """0 where every goal is met with room to spare."""
        return sum(
            float(_shortfall(result, np.array(result.estimate.value)))
            if result.estimate and result.estimate.known
            else np.inf
            for result in self.results
        )


def spread_out(sizes: Sequence[int], count: int, chance: np.random.Generator) -> list[Choice]:
    """A Latin hypercube: every key is tried evenly along its whole range."""
    columns = [chance.permutation(np.linspace(0, size - 1, count).round()) for size in sizes]
    return list(dict.fromkeys(map(tuple, np.array(columns, np.int64).T.tolist())))


def proposals(
    sizes: Sequence[int],
    candidates: Sequence[Candidate],
    tried: Container[Choice],
    count: int,
    chance: np.random.Generator,
) -> list[Choice]:
    """Neighbours of the best so far: half that a fitted line expects to do well, half by chance."""
    usable = sorted((each for each in candidates if np.isfinite(each.loss)), key=lambda c: c.loss)
    if not usable:
        return []
    pool = _neighbours(np.array(sizes), usable[:PARENTS], chance)
    pool = np.array([choice for choice in pool.tolist() if tuple(choice) not in tried], np.int64)
    if not len(pool):
        return []
    promising = pool[np.argsort(_expected_loss(np.array(sizes), usable, pool), kind="stable")]
    fitted = list(dict.fromkeys(map(tuple, promising.tolist())))[: count // 2]
    return list(dict.fromkeys([*fitted, *map(tuple, pool.tolist())]))[:count]


def _neighbours(
    sizes: NDArray[np.int64], parents: Sequence[Candidate], chance: np.random.Generator
) -> NDArray[np.int64]:
    """Steps of every length, from one value to a third of a range, are equally likely."""
    starts = np.array([each.choice for each in parents])[chance.integers(len(parents), size=POOL)]
    lengths = np.maximum(sizes / 3, 1) ** chance.random((POOL, 1))
    steps = np.rint(chance.normal(size=starts.shape) * lengths)
    return np.array(np.clip(starts + steps, 0, sizes - 1), np.int64)


def _expected_loss(
    sizes: NDArray[np.int64], candidates: Sequence[Candidate], pool: NDArray[np.int64]
) -> Numbers:
    """Each figure is fitted as a straight line of the keys. The better candidates count more."""

    def terms(choices: NDArray[np.int64]) -> Numbers:
        return np.column_stack([np.ones(len(choices)), (choices - candidates[0].choice) / sizes])

    known, asked = terms(np.array([candidate.choice for candidate in candidates])), terms(pool)
    games = np.array([candidate.games for candidate in candidates])
    trust = games / (1 + np.arange(len(candidates)) / len(sizes))
    loss = np.zeros(len(pool))
    for results in zip(*(candidate.results for candidate in candidates), strict=True):
        values = np.array([result.estimate.value for result in results if result.estimate])
        if results[0].estimate and results[0].estimate.unit == "rate":
            # A rate flattens out near its ends, where its log-odds still run straight.
            rates = (values * games + 0.5) / (games + 1)
            weights = trust * (rates * (1 - rates)) ** 2
            odds = asked @ _line(known, np.log(rates / (1 - rates)), weights)
            expected = (1 + np.tanh(odds / 2)) / 2
        else:
            expected = asked @ _line(known, values, trust)
        loss += _shortfall(results[0], expected)
    return loss


def _line(terms: Numbers, values: Numbers, weights: Numbers) -> Numbers:
    root = np.sqrt(weights)
    return np.linalg.lstsq(terms * root[:, None], values * root)[0].astype(np.float64)


def _shortfall(result: JudgedTarget, values: Numbers) -> Numbers:
    assert result.estimate is not None
    return shortfall(
        values, *limits(result.target, result.estimate), result.estimate.unit != "number"
    )
