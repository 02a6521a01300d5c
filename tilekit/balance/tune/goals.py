"""What `tune` may vary, what it aims for, and how far a figure is from that."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.figures.labels import LABELS
from tilekit.balance.rules.sources import sources_of
from tilekit.balance.rules.traits import traits_of
from tilekit.balance.variants.new_tiles import NewTile
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset, Target, TargetName
from tilekit.model.words import did_you_mean

MOST_VALUES = 100_000
COPIES_OF_A_NEW_TILE = range(4)
_WHOLE, _NUMBER = r"[-+]?[0-9]{1,15}", r"[-+]?[0-9]{1,15}(?:\.[0-9]+)?"
_RANGE = re.compile(rf"({_WHOLE})\.\.({_WHOLE})(?::([1-9][0-9]{{0,9}}))?")
_GOAL = re.compile(
    rf"=(?P<min>{_NUMBER})?\.\.(?P<max>{_NUMBER})?|(?P<sign>[<>]?)=?(?P<at>{_NUMBER})"
)
_BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


@dataclass(frozen=True)
class VariedKey:
    key: str
    values: Sequence[int | str]
    tile: NewTile | None = None
    """A tile that the game doesn't have, whose count this is."""

    def settings(self, value: int | str) -> list[str]:
        if self.tile is None:
            return [f"{self.key}={value}"]
        return [self.tile.setting(value)] if value else []


def copies_of(tile: NewTile) -> VariedKey:
    return VariedKey(f"tiles.{tile.name}.count", COPIES_OF_A_NEW_TILE, tile)


def parse_varied(text: str) -> VariedKey:
    """`KEY=4..10`, `KEY=100..200:5` or `KEY=a,b,c`."""
    key, _, values = (part.strip() for part in text.partition("="))
    remedy = "Write KEY=4..10, or KEY=100..200:5 for steps of five, or KEY=a,b,c."
    if found := _RANGE.fullmatch(values.replace(" ", "")):
        choices: Sequence[int | str] = range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))
    else:
        choices = [] if ".." in values else list(dict.fromkeys(filter(None, _split(values))))
    if not key or len(choices) < 2:
        raise TilekitError(Finding(f'"{text}" is not a key with values to choose from', remedy))
    if len(choices) > MOST_VALUES:
        raise TilekitError(Finding(f"{key} has over {MOST_VALUES:,} values", remedy))
    return VariedKey(key, choices)


def _split(text: str) -> list[str]:
    """At the commas that are in no brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += _BRACKETS.get(character, 0)
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


def parse_goal(text: str, rules: Ruleset) -> tuple[str, Target]:
    """`NAME=45..55`, `NAME=..3`, `NAME<3` or `NAME=50`. A bare name is the ruleset's target."""
    name = re.split("[<>=]", text)[0]
    wanted, name = re.sub(r"[\s%]", "", text[len(name) :]), name.strip()
    known = _goal_names(rules)
    if name not in known:
        raise TilekitError(Finding(f'there is no figure "{name}"', did_you_mean(name, known)))
    if not wanted and name in rules.targets:
        return name, rules.targets[name]
    ends: list[str | None] = [None, None]
    if found := _GOAL.fullmatch(wanted):
        at, sign = found["at"], found["sign"]
        ends = [found["min"], found["max"]]
        ends = [None if sign == "<" else at, None if sign == ">" else at] if at else ends
    least, most = (None if end is None else float(end) for end in ends)
    if ends == [None, None] or (least is not None and most is not None and least > most):
        remedy = f"Write {name}=45..55, {name}=..3 for at most 3, or {name}=3.. for at least 3."
        raise TilekitError(Finding(f'"{text}" is not a goal', remedy))
    return name, Target(least, most)


def _goal_names(rules: Ruleset) -> list[str]:
    parts: dict[str, Iterable[str]] = {
        "card": rules.cards,
        "action": traits_of(rules, rules.max_players).actions,
        "counter": sources_of(rules, rules.max_players).counters,
    }
    own = (f"{p}.{name}.{figure}" for p in parts for name in parts[p] for figure in LABELS[p])
    shares = (f"share.{row}" for row in rules.row_names)
    return [*get_args(TargetName), "order_advantage", *shares, *own]


def shortfall(
    values: NDArray[np.float64], least: float, most: float, is_rate: bool
) -> NDArray[np.float64]:
    """Falling outside costs most. Inside, the middle is best, as chance can't push it out."""
    finite = [abs(end) for end in (least, most) if math.isfinite(end)]
    scale = 0.05 if is_rate else max(0.1 * max(finite), 0.1)
    inset = min(scale, (most - least) / 2)

    def outside(by: float) -> NDArray[np.float64]:
        return np.maximum(np.maximum(least + by - values, values - most + by), 0) / scale

    return outside(0) + outside(0) ** 2 + outside(inset) ** 2 / 4
