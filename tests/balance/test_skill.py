import pytest

from tests.balance.helpers import FEW_TILES, as_json, flags
from tilekit.balance import probes


@pytest.fixture
def deep(tilekit, monkeypatch):
    monkeypatch.setattr(probes, "LADDER_PLAYOUTS", (20,))
    monkeypatch.setattr(probes, "PLAYOUTS_FOR_A_PILE", 0.2)
    return lambda *words: as_json(tilekit("balance", *words, "--deep", "--json"))


def test_barring_exposes_a_dominant_and_a_useless_claim(deep):
    rich = "scoring.fort={finished: 40 * tiles, at_end: 20 * tiles}"
    poor = "scoring.dungeon={finished: 0, at_end: 0}"
    report = deep("midgard", "--players", 2, "--games", 500, *flags(*FEW_TILES, rich, poor))
    found = {(finding["kind"], finding["subject"]) for finding in report["findings"]}
    assert ("dominant_claim", "adventurer on fort") in found
    assert ("useless_claim", "adventurer on dungeon") in found
    skill = report["skill"]
    duels = [(duel["bot"], duel["against"]) for duel in skill["duels"]]
    assert duels == [("greedy", "random"), ("mcts:20", "greedy")]
    assert [rung["bots"][0] for rung in skill["rungs"]] == ["random", "greedy", "mcts:20"]
    assert all("seat_advantage_ci" in rung for rung in skill["rungs"])


def test_a_team_game_has_a_win_rate_for_each_skill_and_player_count(deep):
    report = deep("midgard-wardens", "--games", 40, *flags(*FEW_TILES, "winner.team=20"))
    won = {(r["bots"][0], r["players"]): r["team_win_rate"] for r in report["skill"]["rungs"]}
    assert len(won) == 9
    assert all(won["greedy", players] > won["random", players] for players in (2, 3, 4))
    assert report["skill"]["duels"][0]["win_rate"] > 0.9
