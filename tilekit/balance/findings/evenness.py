"""What can be said of the seats and the turn order, where no advantage was found."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from tilekit.balance.figures.estimates import RISK, games_for
from tilekit.balance.figures.sums import Figures
from tilekit.balance.figures.wording import number, with_players
from tilekit.balance.findings.understanding import more_learning
from tilekit.balance.study import Study
from tilekit.model.words import capital

FAIR_ENOUGH = 0.03
_WHOSE = {"seat_advantage": "the seats", "order_advantage": "the places in the first turn order"}


class Remark(NamedTuple):
    text: str
    bots_disagree: bool = False


def on_evenness(study: Study, found: Collection[str]) -> Iterator[Remark]:
    """`found` are the kinds of finding that the report has."""
    match = study.runs[0].match
    if match.is_contest and not match.is_even:
        yield Remark("The seats have different bots, so their win rates don't show fairness.")
    for kind in _WHOSE:
        if kind not in found and any(kind in run.overall for run in study.runs):
            yield _on_advantage(study, kind)


def _on_advantage(study: Study, kind: str) -> Remark:
    runs, whose = [run for run in study.runs if kind in run.overall], _WHOSE[kind]
    risk = RISK / len(runs)
    bounds = {run: run.overall[kind].interval(risk)[1] for run in runs}
    run = max(runs, key=bounds.__getitem__)
    bound = f"{number(bounds[run], 'gap')} percentage points from a fair share of the wins"
    if bounds[run] <= FAIR_ENOUGH:
        return Remark(f"{capital(whose)} are fair: none is more than {bound}.")
    who, results = ("seat", run.seats) if kind == "seat_advantage" else ("place", run.places)
    if disputed := _disputed(results, risk):
        return Remark(
            f"The two bots disagree about whether {whose} are fair: {with_players([run.players])}, "
            f"{who} {disputed}. More games won't settle it, but more learning may: try "
            f"{more_learning(study)}.",
            bots_disagree=True,
        )
    enough = max(round(games_for(FAIR_ENOUGH / 3), -3), 2 * run.games)
    return Remark(
        f"Too few games to tell whether {whose} are fair: one could be up to {bound}. "
        f"Try --games {enough}."
    )


def _disputed(results: Mapping[int, Figures], risk: float) -> str | None:
    for which, figures in results.items():
        if (rate := figures["win_rate"]).bots_disagree(risk / len(results)):
            one, other = (f"{own:.0%}" for own in rate.by_bot)
            return f"{which} wins about {one} of one bot's games and {other} of the other's"
    return None
