"""Faults in how a game flows: each is one figure that is clearly past a limit."""

from collections.abc import Callable
from dataclasses import dataclass

from tilekit.balance.figures.measures import Run, claims_allowed
from tilekit.balance.figures.wording import stated
from tilekit.balance.findings.faults import Found
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.rules.traits import traits_of
from tilekit.model.ruleset import Ruleset

Remedy = tuple[str, tuple[str, ...]]
"""Advice, and the settings that would try it."""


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
    remedy: Callable[[Ruleset], Remedy]


def _break_ties(rules: Ruleset) -> Remedy:
    if not traits_of(rules, rules.max_players).points_decide:
        return "If it shouldn't be, break ties with a formula in `winner.ties`.", ()
    if rules.rounds > 1 and "rounds_won" not in rules.winner_ties:
        return "Let the most rounds won break a tie.", ("winner.ties=[rounds_won,shared]",)
    return "Let the rows pay larger and more varied amounts, or add to `winner.ties`.", ()


def _loosen(rules: Ruleset) -> Remedy:
    if (neighbours := rules.laying.min_neighbours) > 1:
        return "Let a tile touch fewer others.", (
            _in_phase(rules, "min_neighbours", neighbours - 1),
        )
    return "Add tiles with the edges that are left open, or drop those that go unlaid.", ()


def _more_choice(rules: Ruleset) -> Remedy:
    draw = rules.laying.draw
    more = f"{{{draw.kind}: {draw.size + 1}}}" if draw else "{hand: 3}"
    settings = (_in_phase(rules, "draw", more),) if rules.laying.turn is None else ()
    return "Give the players more tiles to choose from.", settings


def _more_pieces(rules: Ruleset) -> Remedy:
    piece = rules.pieces[claims_allowed(rules)[0].piece]
    advice = "If they shouldn't be so scarce, give each player more."
    return advice, (f"pieces.{piece.name}.count={piece.count + 2}",)


def _in_phase(rules: Ruleset, key: str, value: object) -> str:
    return f"phases.{rules.laying.name}.{key}={value}"


def _score_later(_: Ruleset) -> Remedy:
    return "Move some points to the end of the round, with `at_end`.", ()


LIMITS = (
    _Limit(
        "tie_rate", 0.1, 1, (20, 85), "Ties are common",
        "The win is shared in {} of games.", _break_ties,
    ),
    _Limit(
        "stall_rate", 0.1, 1, (20, 75), "Games often stall",
        "In {} of games a round ends with over a fifth of its tiles unlaid.", _loosen,
    ),
    _Limit(
        "forced_move_rate", 0.5, 1, (30, 65), "Most moves are forced",
        "There is only one thing to do on {} of moves.", _more_choice,
    ),
    _Limit(
        "no_piece_rate", 0.6, 1, (10, 35), "Pieces run out",
        "A player has no piece to claim with on {} of turns.", _more_pieces,
    ),
    _Limit(
        "comeback_rate", 0.1, 0, (15, 35), "The early leader runs away",
        "Only {} of games are won by a seat that was behind at halfway.", _score_later,
    ),
)  # fmt: skip


def poor_flow(run: Run, risk: float) -> Found:
    risk /= len(LIMITS)
    for limit in LIMITS:
        rate = run.overall.get(limit.figure)
        if rate is None or limit.figure in run.rules.targets:
            continue
        if (rate.above if limit.worst else rate.below)(limit.rate, risk):
            (least, most), how_far = (
                limit.weights,
                (rate.value - limit.rate) / (limit.worst - limit.rate),
            )
            weight, message = (
                least + (most - least) * how_far,
                limit.message.format(stated(rate, risk)),
            )
            remedy = limit.remedy(run.rules)
            yield BalanceFinding(
                limit.figure, "", weight, limit.title, message, rate, risk, *remedy
            )
