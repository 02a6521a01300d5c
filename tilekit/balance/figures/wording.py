"""Figures, and the commands that go with them, as text and as JSON."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from tilekit.balance.figures.estimates import RISK, Estimate, Unit
from tilekit.balance.running.match import Match
from tilekit.files.search import is_path
from tilekit.model.shells import command_line
from tilekit.model.words import counted, listed
from tilekit.sim.bots import MOST_LEARNING, usual_learning

UNKNOWN = "–"


def number(value: float, unit: Unit, *, signed: bool = False, fine: bool | None = None) -> str:
    """A gap between rates is in percentage points, which the words around it must say."""
    if not math.isfinite(value):
        return UNKNOWN
    shown = value if unit == "number" else 100 * value
    places = 2 if unit == "number" and (abs(shown) < 1 if fine is None else fine) else 1
    digits = f"{abs(shown):,.{places}f}"
    sign = "" if not digits.strip("0.") else "−" if shown < 0 else "+" * signed
    return f"{sign}{digits}{'%' * (unit == 'rate')}"


def value(estimate: Estimate, *, signed: bool = False) -> str:
    return number(estimate.value, estimate.unit, signed=signed)


def interval(estimate: Estimate, risk: float = RISK, *, signed: bool = False) -> str:
    ends = estimate.interval(risk)
    if not (estimate.known and all(map(math.isfinite, ends))):
        return "too few to tell" if estimate.known else UNKNOWN
    fine = abs(estimate.value) < 1
    return " to ".join(number(end, estimate.unit, signed=signed, fine=fine) for end in ends)


def amount(estimate: Estimate, *, signed: bool = False) -> str:
    """With its unit, for a sentence."""
    return value(estimate, signed=signed) + " percentage points" * (estimate.unit == "gap")


def stated(estimate: Estimate, risk: float = RISK, *, signed: bool = False) -> str:
    """`51.2% (50.1% to 52.3%)`."""
    return f"{amount(estimate, signed=signed)} ({interval(estimate, risk, signed=signed)})"


def with_players(counts: Iterable[int]) -> str:
    *others, last = sorted(set(counts))
    return f"with {listed([*others, counted(last, 'player')])}"


def who_played(match: Match) -> str:
    """`greedy bots`, or `greedy in seat 1 and random in seat 2`."""
    seats = (f"{name} in seat {seat}" for seat, name in enumerate(match.names, 1))
    bots = f"{match.names[0]} bots" if match.is_even else listed(seats)
    return bots + " on the networkx engine" * (match.engine == "networkx")


def set_flags(settings: Iterable[str]) -> list[str]:
    return [word for setting in settings for word in ("--set", setting)]


def as_flags(settings: Iterable[str]) -> str:
    return command_line(set_flags(settings))


def learn_flag(amount: float) -> str:
    return f"--learn {np.format_float_positional(min(amount, MOST_LEARNING), trim='-')}"


def replay_command(match: Match, game: int) -> str | None:
    """No command seats a bot that has adapted from another game's."""
    if any(learning.base for learning in match.learnings):
        return None
    origin = match.rules.origin
    bots = match.names[0] if match.is_even else ",".join(match.names)
    flags = ["--seed", match.seed, "--game", game, "--players", match.players, "--bots", bots]
    if amounts := {learning.amount for learning in match.learnings} - {usual_learning()}:
        flags += learn_flag(max(amounts)).split()
    words = ["tilekit", "play", short_name(origin.game), *map(str, flags)]
    return command_line([*words, *set_flags(origin.settings)])


def short_name(game: str) -> str:
    """A ruleset under the current folder goes by its path from there."""
    if not is_path(game) or not Path(game).is_relative_to(Path.cwd()):
        return game
    path = Path(game).relative_to(Path.cwd()).as_posix()
    return path if is_path(path) and not path.startswith("-") else f"./{path}"


def as_json(figures: Mapping[str, Estimate | None], risk: float = RISK) -> dict[str, Any]:
    """Each figure under its name, and its interval under NAME_ci. Rates are fractions."""
    data: dict[str, Any] = {}
    for name, estimate in figures.items():
        data[name] = data[f"{name}_ci"] = None
        if estimate and estimate.known:
            data[name] = _plain(estimate.value)
            data[f"{name}_ci"] = list(map(_plain, estimate.interval(risk)))
    return data


def _plain(figure: float) -> float | None:
    return round(float(figure), 12) + 0.0 if math.isfinite(figure) else None
