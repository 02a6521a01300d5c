"""What a bot gains or loses by chasing or shunning a row, an action or a card."""

from dataclasses import dataclass
from typing import Any

from tilekit.balance.duels import Duel
from tilekit.balance.figures.estimates import RISK
from tilekit.balance.figures.measures import Run
from tilekit.balance.findings.faults import idle_rows
from tilekit.balance.findings.use_faults import dominant_cards, idle_actions
from tilekit.sim.bots import Leaning


@dataclass(frozen=True)
class Strategy:
    sort: str
    name: str
    chased: Duel
    """A bot that chases it, against plain ones."""
    shunned: Duel

    def __str__(self) -> str:
        return f"the {self.name} row" if self.sort == "row" else f"the {self.sort} {self.name}"

    def as_json(self) -> dict[str, Any]:
        duels = {"chased": self.chased.as_json(), "shunned": self.shunned.as_json()}
        return {"sort": self.sort, "name": self.name, **duels}


def leanings_to_try(run: Run) -> list[Leaning]:
    """Time may not allow them all, so those come first that the run's figures put in doubt."""
    actions = (name for name in run.actions if name not in run.traits.empty_actions)
    # An action's points make a row of its name, which would be the same rule again.
    rows = (name for name in run.rows if name not in run.actions)
    leanings = [
        *(Leaning("action", name, chases=True) for name in actions),
        # Doubling the only row changes nothing, and without it there is nothing to play for.
        *(Leaning("row", name, chases=True) for name in rows if len(run.rows) > 1),
        *(Leaning("card", name, chases=True) for name in run.cards),
    ]
    searches = dominant_cards, idle_actions, idle_rows
    doubts = {finding.subject: finding.weight for s in searches for finding in s(run, RISK)}
    return sorted(leanings, key=lambda leaning: -doubts.get(leaning.name, 0))
