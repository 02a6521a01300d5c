import math

import pytest

from tests.helpers import shipped
from tilekit.balance import probes
from tilekit.balance.advice import advising
from tilekit.balance.advice.advising import SHARE
from tilekit.files import load
from tilekit.files.search import shipped_games


@pytest.fixture(autouse=True)
def quick_commands(monkeypatch):
    """Load each shipped game once, and of the games that follow a run play only a short duel."""
    from_disk, names = load.load_ruleset, shipped_games()

    def load_once(game, settings=(), **more):
        is_shipped = game in names and not more
        return shipped(game, *settings) if is_shipped else from_disk(game, settings, **more)

    monkeypatch.setattr(load, "load_ruleset", load_once)
    monkeypatch.setattr(probes, "SKILL_PILES", probes.FEWEST_SKILL_PILES)
    monkeypatch.setattr(probes, "FEWEST_GAMES", math.inf)
    monkeypatch.setattr(advising, "SHARE", 0)
    monkeypatch.setattr(advising, "DEEP_SHARE", 0)


@pytest.fixture
def trying(quick_commands, monkeypatch):
    """Try changes, as the commands do."""
    monkeypatch.setattr(advising, "SHARE", SHARE)


@pytest.fixture
def probing(quick_commands, monkeypatch):
    """Measure the bots, and chase and shun, as the commands do."""
    monkeypatch.setattr(probes, "FEWEST_GAMES", probes.FEWEST_CASES)
