"""Counts that may depend on how many are playing."""

from collections.abc import Callable

from tilekit.model.formula import Formula
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, listed


def by_players(rules: Ruleset, formula: Formula) -> str:
    return varied({players: formula.value_for(players) for players in rules.player_counts})


def each_count(rules: Ruleset, count: Callable[..., int]) -> dict[int, int]:
    """A count in the rules as they are for each number of players."""
    return {players: count(rules.for_players(players)) for players in rules.player_counts}


def is_fixed(values: dict[int, int]) -> bool:
    return len(set(values.values())) == 1


def varied(values: dict[int, int]) -> str:
    if is_fixed(values):
        return str(min(values.values()))
    return listed((f"{value} for {counted(n, 'player')}" for n, value in values.items()), "or")


def counted_by_players(values: dict[int, int], noun: str) -> str:
    if is_fixed(values):
        return counted(min(values.values()), noun)
    (fewest, first), *rest = values.items()
    others = ", ".join(f"{value} for {players}" for players, value in rest)
    return f"{counted(first, noun)} for {counted(fewest, 'player')} ({others})"


def how_many(rules: Ruleset, count: Callable[..., int], noun: str) -> str:
    return counted_by_players(each_count(rules, count), noun)
