"""What the bots' duels show: luck, a dominant strategy, a trap, and what nobody needs."""

from tilekit.balance.duels import Duel
from tilekit.balance.figures.measures import run_with
from tilekit.balance.figures.wording import number, stated
from tilekit.balance.findings.finding import BalanceFinding, Found
from tilekit.balance.strategies import Strategy
from tilekit.balance.study import Study
from tilekit.model.words import capital

HOPELESS, HARMLESS = 0.1, 0.9
"""Of an equal bot's win rate."""
LEAST_GAIN = 0.05
"""Of the way from a plain bot's win rate to winning every game."""
NO_LOSS = 0.01
"""Of a player's score."""


def told(duel: Duel, who: str = "", rivals: str = "") -> str:
    par = number(duel.par, "rate")
    return f"{result(duel, who, rivals)}; chance alone would give {par}."


def result(duel: Duel, who: str = "", rivals: str = "") -> str:
    who, rivals = who or f"A {duel.challenger} bot", rivals or str(duel.rival)
    if duel.is_contest:
        return f"{who} wins {stated(duel.win_rate)} of its games against {rivals} bots"
    return f"{who} scores more than {rivals} play from {stated(duel.win_rate)} of piles"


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
        message = f"{told(first)} A searching bot does no better."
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
        message, players = told(duel, "A bot barred from that claim"), (duel.players,)
        yield BalanceFinding(name, str(kind), weight, title, message, rate, risk, hint, players)


def lopsided_strategies(study: Study, risk: float) -> Found:
    risk /= 2 * len(study.strategies) or 1
    for strategy in study.strategies:
        kind, duel, verb = "dominant_strategy", strategy.shunned, "shuns"
        hint = "If it should be a choice, make it pay less or cost more."
        if _gains(strategy.chased, risk):
            title, duel, verb = f"Chasing {strategy} wins", strategy.chased, "chases"
        elif _is_a_must(strategy, risk):
            title = f"Nobody wins without {strategy}"
        elif _gains(strategy.shunned, risk):
            kind, title = "trap", f"{capital(str(strategy))} is a trap"
            hint = "It tempts players to their cost. Unless that is meant, make it pay more."
        else:
            yield from _useless(study, strategy, risk) if strategy.sort == "action" else ()
            continue
        rate, players = duel.win_rate, (duel.players,)
        weight = min(30 + 120 * abs(rate.value - duel.par), 85)
        message = told(duel, f"A bot that {verb} {strategy}", "plain")
        yield BalanceFinding(kind, strategy.name, weight, title, message, rate, risk, hint, players)


def _gains(duel: Duel, risk: float) -> bool:
    return duel.win_rate.above(duel.par + LEAST_GAIN * (1 - duel.par), risk)


def _is_a_must(strategy: Strategy, risk: float) -> bool:
    """To shun it loses, and to take it every time costs nothing. Of a row, that is no news."""
    chased, shunned = strategy.chased, strategy.shunned
    is_needed = shunned.win_rate.below(2 * HOPELESS * shunned.par, risk)
    return strategy.sort != "row" and is_needed and chased.win_rate.value >= HARMLESS * chased.par


def _useless(study: Study, strategy: Strategy, risk: float) -> Found:
    shunned = strategy.shunned
    run = run_with(shunned.players, study.runs)
    if shunned.points and run.traits.points_decide:
        size, least = shunned.points, -NO_LOSS * abs(run.overall["mean_score"].value)
        message = (
            f"A bot that never takes {strategy} ends {stated(size, signed=True)} points "
            f"from one that may."
        )
    else:
        size, least = shunned.win_rate, HARMLESS * shunned.par
        message = told(shunned, f"A bot that never takes {strategy}", "plain")
    if size.above(least, risk) and not run.rules.rules[strategy.name].may_be_idle:
        title, players = f"Nobody needs {strategy}", (shunned.players,)
        hint = "Make it cheaper or worth more, or take it out."
        yield BalanceFinding(
            "useless_action", strategy.name, 60, title, message, size, risk, hint, players
        )
