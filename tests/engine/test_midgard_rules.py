"""The rules of Midgard Roads. The start tile D has a fort to the north and a road east-west."""

import pytest

from tests.helpers import explanations, play, shipped
from tilekit.model.findings import TilekitError
from tilekit.model.move import AmbiguousMoveError, IllegalMoveError

# Two forts, one for each seat, that both face the empty cell 0,-1.
RIVALS = ("U 1,0 r0", "E 1,-1 r3 fort", "U -1,0 r0", "B 1,-2 r0", "E -1,-1 r1 fort")


def test_the_game_starts_with_tile_d_and_seven_adventurers_each():
    game = play("midgard", players=5, then=["U"])
    assert game.position.tiles == {(0, 0): ("D", 0)}
    assert game.in_hand(seat=5) == {"adventurer": 7}


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_may_play(players):
    with pytest.raises(TilekitError, match="2 to 5 players"):
        play("midgard", players=players)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("U 2,0 r0", "a tile must touch another"),
        ("U 1,0 r1", "sides must match, and its W side is field, not road"),
        ("U 0,0 r0", "tile D lies there"),
        ("U 1,0 r4", "turns from r0 to r3"),
        ("V 1,0 r0", "seat 1 has no tile V to lay"),
        ("U 1,0 r0 fort", "tile U has no fort"),
        ("U 1,0 r0 road@N", "no road@N as it lies"),
        ("U 1,0 r0 champion:road", "no champion can claim"),
        ("draw", "has to lay a tile"),
        ("adventurer 0,0", "has to lay a tile"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(move, rule):
    game = play("midgard", then=["U", "V"])
    before = game.record(), game.position, game.in_hand(1), game.legal_moves(), game.events
    with pytest.raises(IllegalMoveError, match=rule):
        game.play(move)
    assert (
        game.record(),
        game.position,
        game.in_hand(1),
        game.legal_moves(),
        game.events,
    ) == before


def test_a_claim_must_say_which_of_two_segments():
    with pytest.raises(AmbiguousMoveError, match="Write field@N or field@S"):
        play("midgard", "U 1,0 r0 field")


def test_any_band_names_a_segment_and_any_equal_rotation_lays_the_tile():
    by_side = play("midgard", "U 1,0 r0 field@N").record()
    assert play("midgard", "U 1,0 r0 field@W3").record() == by_side
    assert play("midgard", "U 1,0 r2 field@north").scores == (0, 0)


def test_a_tile_that_fits_nowhere_is_discarded_and_the_same_seat_draws_again():
    game = play("midgard", "E 0,-1 r2", then=["C", "U"])
    assert str(game.events[-1]) == "Seat 2 discards C, which fits nowhere"
    assert (game.seat, game.on_offer()) == (2, ["U"])


def test_tiles_are_left_over_and_not_discarded_once_the_board_is_full():
    game = play(shipped("midgard", "board={x: [0, 1], y: [0, 0]}"), "U 1,0 r0", then=["V"])
    assert "Seat 2 has V left over, since the board is full" in map(str, game.events)


def test_a_held_feature_cannot_be_claimed_again():
    with pytest.raises(IllegalMoveError, match="a piece already stands on that road"):
        play("midgard", "U 1,0 r0 road", "U -1,0 r0 road")


def test_a_segment_is_held_through_another_segment_of_its_own_tile():
    # A's field wraps round the road's end. So the U at 1,0 joins its own north and south fields
    # through A, and its south field joins the Hunter's on D.
    moves = ("B 0,1 r0 field", "B 1,1 r0", "A 2,1 r0", "B 3,1 r0", "B 3,0 r0", "A 2,0 r1")
    with pytest.raises(IllegalMoveError, match="already stands"):
        play("midgard", *moves, "U 1,0 r0 field@N")


def test_a_seat_with_no_adventurer_left_cannot_claim():
    rules = shipped("midgard", "pieces.adventurer.count=1")
    with pytest.raises(IllegalMoveError, match="seat 1 has no adventurer left"):
        play(rules, "U 1,0 r0 road", "U 2,0 r0", "B 0,1 r0 dungeon")


def test_a_fort_closed_and_claimed_in_one_turn_returns_its_knight():
    game = play("midgard", "E 0,-1 r2 fort")
    assert game.scores == (4, 0)
    assert game.in_hand(seat=1) == {"adventurer": 7}


def test_a_road_is_finished_when_both_ends_stop():
    game = play("midgard", "A 1,0 r1 road", "W -1,0 r0", then=["U"])
    assert explanations(game) == ["Seat 1's Merchant: road of 3 tiles, 3 points"]


def test_a_road_that_loops_is_finished():
    game = play("midgard", "V 0,1 r3 road", "V 1,1 r0", "V 1,2 r1", "V 0,2 r2", then=["U"])
    assert game.scores == (4, 0)


def test_a_road_through_one_tile_twice_counts_it_once():
    game = play("midgard", "W 1,0 r0 road@E", "V 2,0 r0", "V 2,1 r1", "V 1,1 r2", then=["U"])
    assert game.scores == (4, 0)


def test_a_tie_for_a_fort_pays_both_in_full():
    assert play("midgard", *RIVALS, "R 0,-1 r2").scores == (8, 8)


def test_a_fort_is_stolen_by_joining_a_second_knight_to_it():
    game = play("midgard", *RIVALS, "B 0,1 r0", "E 0,-2 r2 fort", "C 0,-1 r0")
    assert explanations(game) == [
        "Seat 1's 2 Knights: fort of 5 tiles and 1 flag, 2 × 5 + 2 × 1 = 12"
    ]
    assert game.in_hand(seat=2) == {"adventurer": 7}


def test_a_dungeon_with_all_eight_cells_around_it_scores_nine():
    ring = ("U 1,0 r0", "U -1,0 r0", "B 1,1 r0", "B -1,1 r0", "B 0,2 r0", "E 1,2 r2")
    assert play("midgard", "B 0,1 r0 dungeon", *ring, then=["U"]).scores == (0, 0)
    game = play("midgard", "B 0,1 r0 dungeon", *ring, "E -1,2 r2", then=["U"])
    assert game.scores == (9, 0)
    assert game.in_hand(seat=1) == {"adventurer": 7}


def test_unfinished_features_score_less_at_the_end():
    game = play("midgard", "F 0,-1 r1 fort", "U 1,0 r0 road", "B 0,1 r0 dungeon")
    assert game.points == {"road": (0, 2), "fort": (3, 0), "dungeon": (3, 0), "field": (0, 0)}


def test_a_field_that_meets_one_fort_twice_counts_it_once():
    game = play("midgard", "E 0,-1 r2 field", "U 1,0 r0", "B 1,-1 r0")
    assert explanations(game) == [
        "Seat 1's Hunter: field with 1 finished fort beside it, 3 × 1 = 3"
    ]


def test_a_field_scores_nothing_for_an_unfinished_fort():
    assert play("midgard", "U 1,0 r0 field@N").scores == (0, 0)


def test_a_hunter_stays_until_the_end():
    game = play("midgard", "E 0,-1 r2 field", then=["U"])
    assert (game.scores, game.in_hand(seat=1)) == ((0, 0), {"adventurer": 6})


def test_the_highest_total_wins_and_a_tie_is_shared():
    assert play("midgard", "E 0,-1 r2 fort").winners == (1,)
    assert play("midgard", *RIVALS, "R 0,-1 r2").winners == (1, 2)


def test_no_move_follows_the_last():
    with pytest.raises(IllegalMoveError, match="the game is over"):
        play("midgard", "U 1,0 r0").play("U 2,0 r0")
