import pytest

from tests.helpers import shipped
from tilekit.balance import study
from tilekit.files import load
from tilekit.files.search import shipped_games


@pytest.fixture(autouse=True)
def quick_commands(monkeypatch):
    """Load each shipped game once, and keep the duel that follows every run short."""
    from_disk, names = load.load_ruleset, shipped_games()

    def load_once(game, settings=(), **more):
        is_shipped = game in names and not more
        return shipped(game, *settings) if is_shipped else from_disk(game, settings, **more)

    monkeypatch.setattr(load, "load_ruleset", load_once)
    monkeypatch.setattr(study, "SKILL_PILES", study.FEWEST_SKILL_PILES)
