"""The rules of Fjords. A tile is named by its corners: Farmland, Mountain and Sea."""

import pytest

from tests.helpers import play, shipped
from tilekit.engine.game import Game
from tilekit.language.things import ASIDE
from tilekit.model.move import IllegalMoveError

EAST, WEST = "FFFFFF 1,0 r0", "FFFFFF -1,0 r0"
FARM = " farmland"


def from_one(tile, *settings):
    """Fjords grown from one tile, so that a position takes few moves."""
    alone = (f'setup=["{tile} 0,0 r0"]', "phases.discovery.min_neighbours=1")
    return shipped("fjords", *alone, *settings)


def test_three_start_tiles_lie_in_a_triangle():
    game = play("fjords", then=["FFFFFF"])
    assert set(game.position.tiles) == {(0, 0), (-1, 1), (0, 1)}
    assert game.in_hand(seat=2) == {"farm": 4, "field": 20}


def test_a_tile_must_touch_two_others():
    with pytest.raises(IllegalMoveError, match="must touch 2 tiles, and would touch 1"):
        play("fjords", "FFFFFF 1,1 r0")


def test_the_sea_may_not_cut_land_off():
    with pytest.raises(IllegalMoveError, match="all farmland and mountain must stay connected"):
        play(from_one("FSSSSS"), "FFSSSS 1,0 r0")


def test_mountains_may_cut_farmland_off():
    game = play(from_one("FMMMMM"), "FFMMMM 1,0 r0", then=["FFFFMM"])
    assert (1, 0) in game.position.tiles


def test_a_drawn_tile_that_fits_must_be_laid():
    with pytest.raises(IllegalMoveError, match="has to lay a tile"):
        play("fjords", "draw", then=["FFFFFF", "FFFFFF"])


def test_a_tile_that_fits_nowhere_is_set_aside_and_the_turn_goes_on():
    game = play(from_one("start3"), pile=["MMMMMM", "FFFFMM"])
    assert (game.seat, game.on_offer(), game.table.stock.kinds_in(ASIDE)) == (
        1,
        ["FFFFMM"],
        ["MMMMMM"],
    )


def test_a_face_up_tile_may_be_laid_instead_of_drawing_but_never_has_to_be():
    game = play(from_one("start3"), "FFFFMM -1,0 r0", pile=["MMMMMM", "FFFFMM", "FFFFFF"])
    assert [str(move) for move in game.legal_moves()] == ["MMMMMM -2,0 r0", "draw"]
    drawing = game.copy()
    drawing.play("draw")
    assert (drawing.seat, drawing.on_offer()) == (2, ["FFFFFF"])
    game.play("MMMMMM -2,0 r0")
    assert (game.seat, game.on_offer()) == (1, ["FFFFFF"])


def test_a_farm_may_go_on_farmland_that_already_has_one():
    assert len(play(from_one("start3"), EAST + FARM, WEST + FARM).position.pieces) == 2


def test_the_all_mountain_tile_never_gets_a_farm():
    with pytest.raises(IllegalMoveError, match="tile MMMMMM has no farmland"):
        play(from_one("FMMMMM"), "MMMMMM 1,0 r0 farmland")


def test_when_the_last_tile_is_laid_the_other_player_begins_land_taking():
    game = play(from_one("start3"), EAST + FARM, WEST + FARM, "FFFFFM 0,1 r5")
    assert (game.phase, game.seat) == ("land_taking", 2)


def test_when_the_last_tile_is_set_aside_whoever_drew_it_begins():
    game = play(from_one("start3"), EAST + FARM, WEST + FARM, then=["MMMMMM"])
    assert (game.phase, game.seat) == ("land_taking", 1)


def test_face_up_tiles_stay_out_once_the_pile_is_empty():
    game = play(from_one("start3"), "FFFFMM -1,0 r0 farmland", pile=["MMMMMM", "FFFFMM"])
    assert game.phase == "land_taking"


def test_a_field_goes_on_an_empty_tile_that_joins_an_own_farm_or_field():
    game = play(from_one("start3"), EAST + FARM, WEST)
    assert [str(move) for move in game.legal_moves()] == ["field 0,0"]
    for move, rule in (("field -1,0", "joins none that holds"), ("field 1,0", "already stands")):
        with pytest.raises(IllegalMoveError, match=rule):
            game.play(move)
    game.play("field 0,0")
    assert [str(move) for move in game.legal_moves()] == ["field -1,0"]


def test_a_side_that_is_half_farmland_joins_and_a_mountain_side_does_not():
    half = play(from_one("FFMMMM"), "FMMMMM 1,0 r5 farmland")
    assert [str(move) for move in half.legal_moves()] == ["field 0,0"]
    assert play(from_one("FMMMMM", "rounds.count=1"), "FFMMMM 1,0 r0 farmland").over


def test_a_seat_that_cannot_place_is_skipped_and_only_fields_score():
    game = play(from_one("start3"), EAST + FARM, WEST, "field 0,0")
    assert str(game.events[-1]) == "Seat 2 can't move"
    game.play("field -1,0")
    assert (game.round, game.scores) == (2, (2, 0))


def test_fields_run_out():
    game = play(from_one("start3", "pieces.field.count=1"), EAST + FARM, WEST, "field 0,0")
    assert (game.round, game.scores) == (2, (1, 0))


def rounds(*farmers):
    """Rounds of two tiles. A lone farmer scores 2; if both farm, whoever started scores 1."""
    game = Game(from_one("start3"), piles=[["FFFFFF"] * 2] * 3)
    for number, seats in enumerate(farmers, 1):
        for lay in (EAST, WEST):
            game.play(lay + FARM * (game.seat in seats))
        while game.round == number and not game.over:
            game.play(game.legal_moves()[0])
    return game


def test_each_round_has_a_new_map_and_all_pieces_back():
    game = rounds({1})
    assert (len(game.position.tiles), game.in_hand(seat=1)) == (1, {"farm": 4, "field": 20})


def test_the_loser_of_a_round_starts_the_next():
    assert rounds({1}).seat == 2
    assert rounds({2}).seat == 1


def test_after_a_drawn_round_the_other_player_starts():
    assert rounds(set()).seat == 2
    assert rounds(set(), set()).seat == 1


def test_the_highest_total_over_three_rounds_wins():
    game = rounds({1, 2}, {2}, set())
    assert (game.scores, game.winners) == ((1, 2), (2,))


def test_a_tie_goes_to_whoever_won_more_rounds():
    game = rounds({1, 2}, {2}, {1, 2})
    assert (game.scores, game.winners) == ((2, 2), (1,))


def test_if_that_ties_too_the_game_is_drawn():
    game = rounds({1}, {2}, set())
    assert (game.scores, game.winners) == ((2, 2), (1, 2))
