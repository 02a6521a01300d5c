"""How often each of a game's own rules fires, in the first games of a reading."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from tilekit.engine.random_play import random_game
from tilekit.language.log import FIRED, Entry
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Bot
from tilekit.sim.limits import LimitError, check_limits
from tilekit.sim.simulator import Simulator
from tilekit.studio.requests import Json

FEWEST_GAMES, MOST_GAMES, SECONDS = 50, 200, 0.7


def firing(rules: Ruleset, players: int, bots: Sequence[str | Bot], most_games: int) -> Json:
    """For each rule, the times in all, and the games in which it fired at all."""
    times, games, played = Counter[int](), Counter[int](), 0
    until = time.monotonic() + SECONDS
    for log in islice(_logs(rules, players, bots), min(most_games, MOST_GAMES)):
        fired = Counter(entry.name for entry in log if entry.kind == FIRED)
        times.update(fired)
        games.update(fired.keys())
        played += 1
        if played >= FEWEST_GAMES and time.monotonic() > until:
            break
    counts = [{"times": times[n], "games": games[n]} for n in range(len(rules.rules))]
    return {"games": played, "rules": dict(zip(rules.rules, counts, strict=True))}


def _logs(rules: Ruleset, players: int, bots: Sequence[str | Bot]) -> Iterator[list[Entry]]:
    try:
        check_limits(rules, players)
    except LimitError:
        return (random_game(rules, players, 0, game).log for game in range(MOST_GAMES))
    return map(Simulator(rules, players, bots).entries, range(MOST_GAMES))
