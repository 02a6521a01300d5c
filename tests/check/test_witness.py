from collections import Counter

import pytest

from tests.check.helpers import ISLAND, QUICK, said, village
from tests.helpers import shipped
from tilekit.check.effort import USUAL
from tilekit.check.witness.finding import Witness, find_witness
from tilekit.engine.random_play import random_game
from tilekit.engine.replay import replay
from tilekit.files.search import shipped_games
from tilekit.model.pile import pile_counts


def replayed(rules, shows):
    """The search alone finds it, and its record is a whole deal that replays."""
    witness = find_witness(rules, USUAL)
    assert isinstance(witness, Witness), witness
    assert witness.shows == shows
    again = replay(witness.game.record(), rules)
    assert again.game.over
    assert not list(again.findings())
    whole = pile_counts(rules.for_players(again.game.players))
    assert all(Counter(played.pile) == whole for played in again.record.rounds)
    return again.game


SOME_TILES_STAY_OUT = {
    "allotment": ("board_full", 2 * 16),
    "allotment-solo": ("board_full", 16),
    "crownland": ("all_laid", 2 * 25),
    "foxwood": ("ended_by_rule", 2 * (3 + 20)),
    "saltmarsh": ("all_laid", 64 - 3),
}
"""What the witness shows, and how many cells it fills."""
END_WHEN_THEY_WILL = ("night-mail", "windpaths")


@pytest.mark.parametrize("name", SOME_TILES_STAY_OUT)
def test_a_witness_needs_only_the_tiles_that_are_in_play(name):
    shows, cells = SOME_TILES_STAY_OUT[name]
    rules = shipped(name, f"players.max={shipped(name).min_players}", "start_points=[]")
    assert len(replayed(rules, shows).table.board.tiles) == cells


@pytest.mark.parametrize("name", END_WHEN_THEY_WILL)
def test_a_witness_may_end_by_a_rule_with_no_tile_discarded(name):
    table = replayed(shipped(name), "ended_by_rule").table
    covered = [laying.kind for laying in table.history if laying.cell is None]
    assert table.stock.discarded == covered


def test_seats_that_are_stuck_make_no_witness():
    rules = "{board: {each: seat}, setup: null, phases: {build: {laps: 9, unplayable: set_aside}}}"
    assert not isinstance(find_witness(village(rules, ISLAND.replace("2", "1")), QUICK), Witness)


@pytest.mark.parametrize(
    "name", sorted(set(shipped_games()).difference(SOME_TILES_STAY_OUT, END_WHEN_THEY_WILL))
)
def test_each_shipped_game_has_a_witness(name):
    rules = shipped(name, "end=null") if shipped(name).end_score else shipped(name)
    game = replayed(rules, "all_laid")
    assert [len(t.board.tiles) for t in game.rounds] == [rules.tileset.tile_count] * rules.rounds


def test_a_witness_keeps_the_groups_of_the_pile_in_order():
    rules = shipped("midgard-river")
    (played,) = replayed(rules, "all_laid").record().rounds
    groups = [rules.tileset.tiles[name].group for name in played.pile]
    assert groups == ["river"] * 10 + ["lake"] + [None] * 72


def test_the_search_finds_what_random_play_does_not():
    rules = shipped("midgard", "board={x: [-4, 4], y: [-4, 3]}")
    assert all(len(random_game(rules, 2, 0, n).position.tiles) < 72 for n in range(5))
    assert len(replayed(rules, "all_laid").position.tiles) == 9 * 8


def test_on_a_board_smaller_than_the_set_a_witness_fills_the_board():
    game = replayed(shipped("fjords", "board={radius: 2}"), "board_full")
    assert [len(table.board.tiles) for table in game.rounds] == [19, 19, 19]


def test_where_a_score_ends_the_game_a_witness_wastes_no_tile_until_then():
    game = replayed(village("end: {score: 3}\nscoring: {tile: {laid: 1}}"), "score_reached")
    assert (game.moves_played, game.table.stock.discarded) == (5, [])


def test_no_witness_is_a_warning_and_no_error():
    # The setup has four free sides, and each of five tiles closes one for good.
    tiles = """
        edges: {half: [grass, town]}
        tiles:
          cap: null
          end: null
          lawn: {count: 1}
          plug:
            count: 5
            edges: [grass, half, half, half]
            segments: [town: [E], town: [S], town: [W]]
    """
    game = village(tiles=tiles)
    assert said(game, "error") == []
    warning = find_witness(game, QUICK)
    assert warning.severity == "warning"
    assert "the best laid 4 of 5 tiles, and then had no place for plug" in warning.message
    assert warning.message in said(game, "warning")
