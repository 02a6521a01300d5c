"""A change that a designer might make."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Remedy:
    words: str
    """Such as `give each player 9 workers`."""
    settings: tuple[str, ...]
    removes: bool = False
    """Whether it takes out what the finding is about, which is the last resort."""
    keeps_play: bool = False
    """Whether the bots need not adapt to it, though it is a change to the play."""

    def clashes_with(self, other: "Remedy") -> bool:
        """Whether one would undo some of the other."""
        pairs = ((_key(a), _key(b)) for a in self.settings for b in other.settings if a != b)
        return any(a.startswith(b) or b.startswith(a) for a, b in pairs)


def combined(remedies: Iterable[Remedy | None]) -> Remedy:
    parts = list(dict.fromkeys(filter(None, remedies)))
    settings = dict.fromkeys(setting for part in parts for setting in part.settings)
    words, keeps_play = "; ".join(p.words for p in parts), all(p.keeps_play for p in parts)
    return Remedy(words, tuple(settings), keeps_play=keeps_play)


def by_players(numbers: Mapping[int, int]) -> int | str:
    """A count's formula, from its number for each player count."""
    values = list(numbers.values())
    usual = max(values, key=lambda value: (values.count(value), value == 0))
    match [(players, value) for players, value in numbers.items() if value != usual]:
        case []:
            return usual
        case [(players, value)]:
            return f"{value} if players == {players} else {usual}"
    return f"by_table(players, {[numbers.get(n, 0) for n in range(1, max(numbers) + 1)]})"


def _key(setting: str) -> str:
    return setting.partition("=")[0] + "."
