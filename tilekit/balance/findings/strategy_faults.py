"""What chasing and shunning show: a dominant strategy, a trap, an action that nobody needs."""

from tilekit.balance.duels import Duel
from tilekit.balance.figures.wording import stated
from tilekit.balance.findings.faults import Found
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.findings.skill_faults import HARMLESS, HOPELESS, told
from tilekit.balance.strategies import Strategy
from tilekit.balance.study import Study
from tilekit.model.words import capital

LEAST_GAIN = 0.05
"""Of the way from a plain bot's win rate to winning every game."""
NO_LOSS = 0.01
"""Of a player's score."""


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
        message = told(duel, risk, f"A bot that {verb} {strategy}", "plain")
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
    run = next(run for run in study.runs if run.players == shunned.players)
    if shunned.points and run.traits.points_decide:
        size, least = shunned.points, -NO_LOSS * abs(run.overall["mean_score"].value)
        message = (
            f"A bot that never takes {strategy} ends {stated(size, risk, signed=True)} points "
            f"from one that may."
        )
    else:
        size, least = shunned.win_rate, HARMLESS * shunned.par
        message = told(shunned, risk, f"A bot that never takes {strategy}", "plain")
    if size.above(least, risk) and not run.rules.rules[strategy.name].may_be_idle:
        title, players = f"Nobody needs {strategy}", (shunned.players,)
        hint = "Make it cheaper or worth more, or take it out."
        yield BalanceFinding(
            "useless_action", strategy.name, 60, title, message, size, risk, hint, players
        )
