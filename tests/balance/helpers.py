import json
from functools import cache

from tests.helpers import shipped
from tilekit.balance.figures.measures import Run
from tilekit.balance.running.batch import Job, play_batch
from tilekit.balance.running.match import matches_of

QUICK = ("--bots", "random", "--players", 2)

FEW_TILES = tuple(
    f"tiles.{name}.count={count}"
    for name, count in {**dict.fromkeys("ACFGHIJKLNOQRSTWX", 0), "U": 3, "V": 3, "E": 3}.items()
)
"""Midgard with 21 tiles in the pile, for tests that need many games."""


def run_of(rules, games, bots=("random",), players=None, seed=0, engine="simulator", start=0):
    (match,) = matches_of(rules, [players or rules.min_players], bots, seed, engine)
    (tally,) = play_batch(Job((match,), range(start, start + games))).tallies
    return Run(match, tally)


@cache
def shipped_run(name, *settings, games=200, bots=("random",), players=None):
    return run_of(shipped(name, *settings), games, bots, players)


def flags(*settings):
    return [word for setting in settings for word in ("--set", setting)]


def as_json(ran):
    assert ran.code == 0, ran.err
    return json.loads(ran.out)
