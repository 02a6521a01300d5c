"""Faults in how a game flows: each is one figure that is clearly past a limit."""

from dataclasses import dataclass

from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.wording import stated
from tilekit.balance.findings.finding import BalanceFinding, Found


@dataclass(frozen=True)
class _Limit:
    figure: str
    rate: float
    worst: float
    """The end of the scale that is bad: 0 or 1."""
    weights: tuple[float, float]
    """At the limit, and at the worst."""
    title: str
    message: str


LIMITS = (
    _Limit(
        "tie_rate", 0.1, 1, (20, 85), "Ties are common",
        "The win is shared in {} of games.",
    ),
    _Limit(
        "stall_rate", 0.1, 1, (20, 75), "Games often stall",
        "In {} of games a round ends with over a fifth of its tiles unlaid.",
    ),
    _Limit(
        "forced_move_rate", 0.5, 1, (30, 65), "Most moves are forced",
        "There is only one thing to do on {} of moves.",
    ),
    _Limit(
        "no_piece_rate", 0.6, 1, (10, 35), "Pieces run out",
        "A player has no piece to claim with on {} of turns.",
    ),
    _Limit(
        "comeback_rate", 0.1, 0, (15, 35), "The early leader runs away",
        "Only {} of games are won by a seat that was behind at halfway.",
    ),
)  # fmt: skip


def poor_flow(run: Run, risk: float) -> Found:
    risk /= len(LIMITS)
    for limit in LIMITS:
        rate = run.overall.get(limit.figure)
        if rate is None or limit.figure in run.rules.targets:
            continue
        if (rate.above if limit.worst else rate.below)(limit.rate, risk):
            least, most = limit.weights
            how_far = (rate.value - limit.rate) / (limit.worst - limit.rate)
            weight = least + (most - least) * how_far
            message = limit.message.format(stated(rate))
            yield BalanceFinding(limit.figure, "", weight, limit.title, message, rate, risk)
