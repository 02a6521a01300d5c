"""What the bots' duels show: luck, a shallow game, and claims that are needed or useless."""

from tilekit.balance.duels import Duel
from tilekit.balance.figures.wording import number, stated
from tilekit.balance.findings.faults import Found
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.study import Study

HOPELESS, HARMLESS = 0.1, 0.9
"""Of an equal bot's win rate."""


def told(duel: Duel, risk: float, who: str = "", rivals: str = "") -> str:
    par = number(duel.par, "rate")
    return f"{result(duel, risk, who, rivals)}; chance alone would give {par}."


def result(duel: Duel, risk: float, who: str = "", rivals: str = "") -> str:
    who, rivals = who or f"A {duel.challenger} bot", rivals or str(duel.rival)
    if duel.is_contest:
        return f"{who} wins {stated(duel.win_rate, risk)} of its games against {rivals} bots"
    return f"{who} scores more than {rivals} play from {stated(duel.win_rate, risk)} of piles"


def luck(study: Study, risk: float) -> Found:
    """The game is blamed only if a search finds no skill in it either."""
    search = study.search
    if not (study.runs[0].traits.points_decide and search and search.win_rate.is_enough):
        return
    first = study.duels[0]
    if first.win_rate.below(first.par, risk):
        return  # Luck alone can't make a bot play worse than chance.
    if first.win_rate.below(first.skill_bar, risk) and search.win_rate.value < search.skill_bar:
        hint = "Let the points depend on where a tile goes or what is claimed."
        title, players = "Luck decides the game", (first.players,)
        message = f"{told(first, risk)} A searching bot does no better."
        yield BalanceFinding("luck", "", 95, title, message, first.win_rate, risk, hint, players)


def barred_claims(study: Study, risk: float) -> Found:
    """With one kind of terrain to claim, it is no news that a bot needs it."""
    if len({kind.terrain for kind in study.bars}) < 2:
        return
    risk /= len(study.bars)
    for kind, duel in study.bars.items():
        rate = duel.win_rate
        if rate.below(HOPELESS * duel.par, risk):
            name, weight, title = "dominant_claim", 45, f"Nobody wins without {kind}"
            hint = f"If there should be other ways to win, make the {kind.terrain} pay less."
        elif rate.above(HARMLESS * duel.par, risk):
            name, weight, title = "useless_claim", 35, f"Nobody needs {kind}"
            hint = f"Make the {kind.terrain} pay more."
        else:
            continue
        message, players = told(duel, risk, "A bot barred from that claim"), (duel.players,)
        yield BalanceFinding(name, str(kind), weight, title, message, rate, risk, hint, players)
