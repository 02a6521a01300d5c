"""The shipped games are what their comments and docs say. Their rules have tests in YAML."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import shipped
from tilekit.files.search import shipped_games

PAGE = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", shipped_games())
def test_the_docs_give_each_game_its_players_and_tiles(name):
    rules = shipped(name)
    players = " to ".join(map(str, sorted({rules.min_players, rules.max_players})))
    assert f"| `{name}` | {players} | {rules.tileset.tile_count} {rules.grid.name}" in PAGE


@pytest.mark.parametrize("name", ["fjords-market", "saffron-road"])
def test_the_pile_shares_out_evenly_at_every_player_count(name):
    rules = shipped(name)
    pile = rules.tileset.tile_count - len(rules.setup)
    assert [pile % players for players in rules.player_counts] == [0, 0, 0]


def test_saffron_road_has_seven_of_each_kind_of_goods():
    goods = Counter()
    for tile in shipped("saffron-road").tileset.tiles.values():
        goods.update([symbol for s in tile.segments for symbol in s.symbols] * tile.count)
    assert goods == {"saffron": 7, "silk": 7, "salt": 7}


def test_the_docs_give_the_goals_that_are_played_to():
    wardens, solo = shipped("midgard-wardens").team_target, shipped("willowmere").team_target
    goals = re.search(r"the goal: (\d+) for two, (\d+) for three and (\d+) for four", PAGE)
    assert [int(goal) for goal in goals.groups()] == [wardens.value_for(n) for n in (2, 3, 4)]
    assert f"You win with {solo.value_for(1)} points" in PAGE
