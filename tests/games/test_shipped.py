"""The shipped games are what their comments and docs say. Their rules have tests in YAML."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from tests.helpers import shipped
from tilekit.files.search import shipped_games

PAGE = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", shipped_games())
def test_the_docs_give_each_game_its_players_and_tiles(name):
    rules = shipped(name)
    players = " to ".join(map(str, sorted({rules.min_players, rules.max_players})))
    tiles = sum(it.count for it in rules.tileset.tiles.values() if it.name not in rules.printed)
    assert f"| `{name}` | {players} | {tiles} {rules.grid.name}" in PAGE


@pytest.mark.parametrize("name", ["fjords-market", "saffron-road"])
def test_the_pile_shares_out_evenly_at_every_player_count(name):
    rules = shipped(name)
    pile = rules.tileset.tile_count - len(rules.setup)
    assert [pile % players for players in rules.player_counts] == [0, 0, 0]


@pytest.mark.parametrize(("name", "events"), [("night-mail", ()), ("saltmarsh", ("tide",))])
def test_the_tiles_to_lay_share_out_evenly_among_two_three_or_four(name, events):
    rules = shipped(name)
    tiles = [it for it in rules.tileset.tiles.values() if it.name not in (*rules.printed, *events)]
    start = [lay for lay in rules.setup if lay.tile not in rules.printed]
    assert (sum(tile.count for tile in tiles) - len(start)) % 12 == 0


def test_night_mail_has_a_ticket_for_each_pair_of_towns_that_says_what_it_pays_for():
    rules = shipped("night-mail")
    towns = sorted(tile.name for tile in rules.tileset.tiles.values() if tile.group == "town")
    assert set(rules.cards) == {f"{a}_{b}" for a, b in combinations(towns, 2)}
    for name, card in rules.cards.items():
        here, there = name.split("_")
        assert card.title == f"{here.title()} to {there.title()}"
        assert f"linked({here}, {there})" in dict(card.formulas)["worth"].text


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
    hard = [shipped("midgard-wardens-hard").team_target.value_for(n) for n in (2, 3, 4)]
    assert "they need {} for two, {} for three and {} for four".format(*hard) in PAGE
    assert f"`willowmere-hard` with {shipped('willowmere-hard').team_target.value_for(1)}." in PAGE
    assert f"rosette with {shipped('allotment-solo').team_target.value_for(1)} points" in PAGE
