"""The river start, whose spring flows east, and taverns and citadels."""

import pytest

from tests.helpers import play, shipped
from tilekit.model.move import IllegalMoveError
from tilekit.model.pile import deal

RIVER, TAVERNS = "midgard-river", "midgard-taverns"


def test_the_river_comes_first_then_the_lake_then_the_rest():
    rules = shipped(RIVER)
    pile = deal(rules, seed=3, game=0, round_index=0)
    groups = [rules.tileset.tiles[tile].group for tile in pile]
    assert groups == ["river"] * 10 + ["lake"] + [None] * 72


def test_a_river_tile_must_continue_the_river():
    with pytest.raises(IllegalMoveError, match="it must continue the river"):
        play(RIVER, "straight 0,1 r0")


def test_each_bend_turns_the_other_way_from_the_one_before():
    game = play(RIVER, "bend 1,0 r0", "straight 1,1 r1", then=["bend"])  # right, and on south
    assert [str(lay) for lay in game.placements()] == ["bend 1,2 r2"]
    with pytest.raises(IllegalMoveError, match="the river last turned right"):
        game.play("bend 1,2 r1")


def test_a_river_tile_that_fits_nowhere_is_discarded():
    game = play(RIVER, "lake 1,0 r0", then=["straight", "U"])
    assert str(game.events[-1]) == "Seat 2 discards straight, which fits nowhere"


def test_a_river_cannot_be_claimed():
    with pytest.raises(IllegalMoveError, match="the river is not a feature that can be claimed"):
        play(RIVER, "straight 1,0 r0 river")


def test_a_river_parts_fields():
    game = play(RIVER, then=["straight"])
    assert [str(claim) for claim in game.claims(game.placements()[0])] == ["field@N", "field@S"]


def test_a_sixth_player_may_join_and_each_has_a_champion():
    assert play(TAVERNS, players=6).in_hand(seat=6) == {"adventurer": 7, "champion": 1}


def test_a_champion_counts_as_two():
    moves = ("U 1,0 r0", "E 1,-1 r3 champion:fort", "U -1,0 r0", "B 1,-2 r0", "E -1,-1 r1 fort")
    assert play(TAVERNS, *moves, "R 0,-1 r2").scores == (0, 8)


def test_a_road_with_a_tavern_scores_double_or_nothing():
    moves = ("TO 1,0 r0 road", "A 2,0 r1")
    assert play(TAVERNS, *moves).scores == (0, 0)
    assert play(TAVERNS, *moves, "A -1,0 r3").scores == (8, 0)


def test_a_fort_with_a_citadel_scores_three_a_tile_and_flag_or_nothing():
    moves = ("TA 0,-1 r0 fort", "E 1,-1 r3", "E -1,-1 r1", "F 0,-2 r1")
    assert play(TAVERNS, *moves).scores == (0, 0)
    assert play(TAVERNS, *moves, "E 0,-3 r2").scores == (3 * 6 + 3 * 1, 0)


def test_a_field_that_reaches_no_side_can_be_claimed_and_scores():
    assert play(TAVERNS, "TC 0,-1 r0 field").scores == (3, 0)
