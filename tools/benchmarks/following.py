"""What a bot's move costs through the API, beside the same move in the simulator."""

import time
from collections.abc import Callable, Iterator
from statistics import mean

import tilekit
from benchmarks.figure import Figure, cpu_seconds
from tilekit.sim.bots import STINT
from tilekit.sim.simulator import Simulator

GAME = "midgard-dragon"
"""The longest shipped game on one board."""
GAMES = STINT
"""All of one bot, so that no learning is timed."""
STRETCH = 20
"""So many moves at each end of a game are early, and late."""

Costs = list[list[float]]
"""For each game, the CPU-seconds of each move."""


def _costs(shown: Callable[[tilekit.Game], tilekit.Game]) -> tuple[Costs, Costs]:
    """Those of a bot that is shown the game in some way, and those of the engine by itself."""
    rules = tilekit.load(GAME)
    choosing: Costs = []
    playing: Costs = []
    for number in range(GAMES):
        game, alone = (tilekit.Game(rules, 2, seed=1, game=number) for _ in range(2))
        player = tilekit.bot("greedy", 1, number)
        choosing.append([])
        playing.append([])
        while not game.over:
            position = shown(game)
            began = time.process_time()
            move = player(position)
            game.play(move)
            played = time.process_time()
            alone.play(move)
            playing[-1].append(time.process_time() - played)
            choosing[-1].append(played - began)
    return choosing, playing


def _early_and_late(title: str, costs: Costs) -> Iterator[Figure]:
    for when, moves in (("early", slice(1, 1 + STRETCH)), ("late", slice(-STRETCH, None))):
        yield Figure(f"{title}, {when}", 1e6 * mean(mean(it[moves]) for it in costs), "µs a move")


def run() -> Iterator[Figure]:
    simulator = Simulator(tilekit.load(GAME), 2, ["greedy"], 1)
    simulator.play(range(1))
    followed, engine = _costs(lambda game: game)
    copied, _ = _costs(lambda game: game.as_seen_by(game.seat))
    moves = sum(map(len, followed))
    own = cpu_seconds(lambda: simulator.play(range(GAMES))) / moves
    yield Figure(f"greedy in the simulator, over all of {GAME}", 1e6 * own, "µs a move")
    yield from _early_and_late("the engine making the move", engine)
    yield from _early_and_late("greedy through the API, with the engine", followed)
    yield from _early_and_late("the same on a view, which is copied whole", copied)
    ratio = sum(map(sum, followed)) / (sum(map(sum, engine)) + own * moves)
    yield Figure("a game through the API", ratio, "times the simulator and the engine", at_most=1.5)
