"""Where each figure should lie. A change aims to bring some there, and must drive none out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from statistics import median_low

from tilekit.balance.figures.estimates import which_is_furthest
from tilekit.balance.figures.labels import Figure, figures_of
from tilekit.balance.figures.measures import Run
from tilekit.balance.findings.agreement import TOO_STRONG, TOO_WEAK
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.findings.targets import limits

Range = tuple[float, float]

_WANTED: dict[str, Range] = {
    "game.seat_advantage": (-inf, 0.01),
    "game.order_advantage": (-inf, 0.01),
    "game.team_win_rate": (0.4, 0.6),
    "game.tie_rate": (-inf, 0.07),
    "game.stall_rate": (-inf, 0.05),
    "game.forced_move_rate": (-inf, 0.4),
    "game.no_piece_rate": (-inf, 0.5),
    "game.comeback_rate": (0.15, inf),
    "row.paid_rate": (0.15, inf),
    "claim.made": (0.1, inf),
    "claim.points": (0.5, inf),
    "tile.draw_effect": (-0.03, 0.03),
    "card.hold_effect": (-0.07, 0.07),
    "card.taken_rate": (0.15, inf),
    "card.paid_rate": (0.15, inf),
    "action.taken": (0.1, inf),
}
"""These lie a little inside the limits of the findings, so that what is mended stays mended."""
_OF_STRENGTH = "card.{}.hold_effect", "card.{}.points", "row.{}.share"
_OF_WEAKNESS = (
    "action.{}.taken", "card.{}.hold_effect", "card.{}.taken_rate", "card.{}.paid_rate",
    "row.{}.paid_rate", "row.{}.share", "claim.{}.made", "claim.{}.points",
)  # fmt: skip
_OF_A_MISFIT = "tile.{}.unlaid_rate", "tile.{}.fits_nowhere"
"""A finding about some part is about the first of such figures that is out of range."""


@dataclass(frozen=True)
class Aim:
    players: int
    figure: Figure
    """As the report's own games gave it."""
    least: float
    most: float

    @property
    def is_too_low(self) -> bool:
        return self.figure.estimate.value < self.least

    @property
    def need(self) -> float:
        return self.shortfall(self.figure.estimate.value)

    def shortfall(self, value: float) -> float:
        return max(self.least - value, value - self.most, 0)


@lru_cache(maxsize=32)
def figures_by_key(run: Run) -> dict[str, Figure]:
    return {figure.key: figure for figure in figures_of(run) if figure.estimate.known}


def guards_of(runs: Sequence[Run]) -> list[Aim]:
    """What no change may make worse. Not a tile's luck, which grows whenever games get closer."""
    return [aim for aim in _ranges_of(runs) if aim.figure.name != "draw_effect"]


def _ranges_of(runs: Sequence[Run]) -> list[Aim]:
    return [
        Aim(run.players, figure, *wanted)
        for run in runs
        for figure in figures_by_key(run).values()
        if (wanted := _wanted(run, figure))
    ]


def aims_of(finding: BalanceFinding, runs: Sequence[Run]) -> list[Aim]:
    """The neediest first. What only a duel between bots shows has none."""
    if "seat_advantage" in (finding.kind, finding.subject):
        aims = [_furthest_seat(run) for run in runs if "seat_advantage" in run.overall]
    else:
        needy = [aim for aim in _ranges_of(runs) if aim.need and aim.players in finding.players]
        key = next(_keys(finding, needy), None)
        aims = [aim for aim in needy if aim.figure.key == key]
    return sorted(aims, key=lambda aim: -aim.need)


def _keys(finding: BalanceFinding, needy: Sequence[Aim]) -> Iterator[str]:
    def among(keys: Sequence[str], *, too_low: bool) -> Iterator[str]:
        found = {aim.figure.key for aim in needy if aim.is_too_low == too_low}
        return (own for key in keys if (own := key.format(finding.subject)) in found)

    if finding.kind in TOO_STRONG:
        yield from among(_OF_STRENGTH, too_low=False)
    elif finding.kind in (*TOO_WEAK, "idle_claim"):
        yield from among(_OF_WEAKNESS, too_low=True)
    elif finding.kind == "misfit_tile":
        yield from among(_OF_A_MISFIT, too_low=False)
    elif finding.kind == "lucky_tile":
        draws = (aim.figure for aim in needy if aim.figure.name == "draw_effect")
        yield from (draw.key for draw in draws if draw.estimate.value == finding.estimate.value)
    elif finding.kind == "missed_target":
        yield from (aim.figure.key for aim in needy if aim.figure.target_name == finding.subject)
    else:
        yield finding.kind


def _furthest_seat(run: Run) -> Aim:
    """One seat's wins show a change far sooner than the furthest of them all does."""
    fair = 1 / run.players
    seat = which_is_furthest({seat: own["win_rate"] for seat, own in run.seats.items()}, fair)
    return Aim(run.players, figures_by_key(run)[f"seat.{seat}.win_rate"], fair, fair)


def _wanted(run: Run, figure: Figure) -> Range | None:
    if target := run.rules.targets.get(figure.target_name):
        return limits(target, figure.estimate)
    match figure.part, figure.name:
        case "row", "share" if (rows := len(run.rows)) > 1:
            return min(0.03, 0.2 / rows), max(0.55, 1.5 / rows)
        case "tile", "unlaid_rate" | "fits_nowhere":
            usual = _typical(run, figure, list(run.tiles))
            return -inf, min(2 * usual + 0.05, (1 + 2 * usual) / 3)
        case "card", "points":
            deck = run.rules.decks[run.rules.cards[figure.subject].deck]
            usual = _typical(run, figure, [card.name for card in deck])
            return -inf, max(2 * abs(usual), abs(run.overall["mean_score"].value) / 5)
    return _WANTED.get(f"{figure.part}.{figure.name}")


def _typical(run: Run, like: Figure, subjects: Sequence[str]) -> float:
    figures = (figures_by_key(run).get(like._replace(subject=name).key) for name in subjects)
    return median_low(figure.estimate.value for figure in figures if figure)
