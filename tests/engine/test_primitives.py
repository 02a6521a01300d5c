"""The general rules, each shown as a change to Midgard Roads."""

import pytest

from tests.helpers import explanations, play, shipped
from tilekit.engine.game import Game
from tilekit.language.things import held_stack
from tilekit.model.move import IllegalMoveError

# Two forts, one for each seat, that both face the empty cell 0,-1.
RIVALS = ("U 1,0 r0", "E 1,-1 r3 fort", "U -1,0 r0", "B 1,-2 r0", "E -1,-1 r1 fort")
TIED = (*RIVALS, "R 0,-1 r2")
# Seat 2 finishes a fort of 5 tiles and 1 flag, in which it has one Knight against two.
OUTNUMBERED = (*RIVALS, "B 0,1 r0", "E 0,-2 r2 fort", "C 0,-1 r0")


def midgard(*settings):
    return shipped("midgard", *settings)


@pytest.mark.parametrize(
    ("ties", "scores"), [("full", (7, 7)), ("split", (3, 3)), ("none", (0, 0))]
)
def test_a_tied_majority(ties, scores):
    rules = midgard(f"majority.ties={ties}", "scoring.fort.finished=7")
    assert play(rules, *TIED).scores == scores


@pytest.mark.parametrize(
    ("pays", "scores"), [("majority", (12, 0)), ("everyone", (12, 12)), ("finisher", (0, 12))]
)
def test_who_a_row_pays(pays, scores):
    rules = midgard(f"scoring.fort.pays={pays}", "scoring.fort.at_end=null")
    assert play(rules, *OUTNUMBERED).scores == scores


def test_a_finisher_needs_no_piece():
    rules = midgard("scoring.tip={feature: fort, finished: 1, pays: finisher}")
    assert explanations(play(rules, "E 0,-1 r2")) == ["Seat 1: tip: fort, 1 point"]


def test_pieces_counts_the_scorers_own():
    rules = midgard("scoring.fort.pays=everyone", "scoring.fort.finished=10 * pieces")
    assert play(rules, *OUTNUMBERED).scores == (20, 10)


def test_open_ends_counts_the_bands_that_face_an_empty_cell():
    rules = midgard("scoring.fort.at_end=-open_ends")
    assert play(rules, "C 0,-1 r0 fort").scores == (-3, 0)


def test_touching_symbols_counts_those_in_the_bordering_features():
    moves = ("F 0,-1 r1 field@E", "M 0,-2 r3")
    assert play(midgard("scoring.field.at_end=touching_symbols(flag)"), *moves).scores == (2, 0)
    finished = midgard("scoring.field.at_end=touching_symbols(flag, finished)")
    assert play(finished, *moves).scores == (0, 0)
    assert play(finished, *moves, "E -1,-2 r1").scores == (2, 0)


def test_each_scores_the_one_segment_under_a_piece():
    rules = midgard("scoring.camp={piece: adventurer, each: 10 * tiles + flag}")
    assert play(rules, "F 0,-1 r1 fort", "M 0,-2 r3").points["camp"] == (11, 0)


LONGEST = "scoring.longest={feature: road, finished: 10, at_end: 10, largest: tiles}"


def test_the_largest_feature_is_paid_at_the_end_even_if_it_finished_earlier():
    moves = ("A 1,0 r1 road", "A -1,0 r3", "U 0,1 r0", "U 1,1 r0 road")
    assert play(midgard(LONGEST), *moves, then=["U"]).points["longest"] == (0, 0)
    assert play(midgard(LONGEST), *moves).points["longest"] == (10, 0)
    assert play(midgard(LONGEST), *moves, "U 2,1 r0").points["longest"] == (10, 10)
    assert play(midgard(LONGEST), *moves, "U 2,1 r0", "U 3,1 r0").points["longest"] == (0, 10)


def test_a_seat_with_two_largest_features_is_paid_once():
    moves = ("U 1,0 r0 road", "U 0,1 r0", "U 1,1 r0 road")
    assert play(midgard(LONGEST), *moves).points["longest"] == (10, 0)


def test_goods_go_to_the_finisher_and_the_most_earn_the_bonus():
    rules = midgard("features.fort.goods=[flag]", "scoring.guild={goods: flag, at_end: 5 * flag}")
    game = play(rules, *OUTNUMBERED)
    assert "Seat 2 collects 1 × flag" in map(str, game.events)
    assert game.points["guild"] == (0, 5)


def test_nobody_has_the_most_of_goods_that_nobody_collected():
    rules = midgard("features.fort.goods=[flag]", "scoring.guild={goods: flag, at_end: 5}")
    assert play(rules, "E 0,-1 r2").scores == (0, 0)


def test_no_tile_goes_off_the_board():
    with pytest.raises(IllegalMoveError, match="off the board"):
        play(midgard("board.radius=1"), "U 1,0 r0", "U 2,0 r0")


def test_the_rim_of_the_board_closes_and_surrounds():
    strip = midgard("board={x: [-1, 1], y: [0, 1]}")
    assert play(strip, "U 1,0 r0 road", "U -1,0 r0", then=["B"]).scores == (3, 0)
    corner = ("B 0,1 r0", "B 1,1 r0 dungeon", "U 1,0 r0")
    assert play(strip, *corner, then=["U"]).scores == (0, 9)


def test_with_no_setup_the_first_tile_goes_in_the_middle():
    game = play(midgard("setup=[]"), then=["U"])
    assert [str(lay) for lay in game.placements()] == ["U 0,0 r0", "U 0,0 r1"]


def test_a_game_may_end_at_a_score():
    game = play(midgard("end.score=2 * players"), "U 1,0 r0 road", "E 0,-1 r2 fort", then=["U"])
    assert (game.over, game.scores) == (True, (2, 4))
    assert not play(midgard("end.score=5"), "E 0,-1 r2 fort", then=["U"]).over


def test_starting_points_count_in_the_total():
    game = play(midgard("start_points=[0, 5]"), "E 0,-1 r2 fort", players=3)
    assert (game.scores, game.winners) == ((4, 5, 0), (2,))


@pytest.mark.parametrize(("target", "winners"), [("8 * players", (1, 2)), ("17", ())])
def test_a_team_wins_or_loses_together(target, winners):
    assert play(midgard(f"winner.team={target}"), *TIED).winners == winners


def test_a_mismatch_is_legal_where_no_terrain_must_match_and_closes_the_feature():
    rules = midgard("phases.build.must_match=[road]")
    assert play(rules, "F 0,-1 r1 fort", "B 0,-2 r0", then=["U"]).scores == (6, 0)
    with pytest.raises(IllegalMoveError, match="sides must match"):
        play(rules, "B 1,0 r0")


def test_laying_a_tile_may_score_by_its_matching_sides():
    rules = midgard("phases.build.must_match=[]", "scoring.fit={laid: 10 * matches + neighbours}")
    game = play(rules, "U 1,0 r0", "B 1,-1 r0", "B 0,-1 r0")
    assert game.points["fit"] == (11 + 12, 11)


HAND, MARKET = "phases.build.draw={hand: 2}", "phases.build.draw={market: 2}"


def test_hands_are_dealt_round_the_table_and_refilled_at_once():
    game = play(midgard(HAND), pile=["U", "V", "B", "E", "A", "W"])
    assert game.on_offer() == ["B", "U"]
    game.play("U 1,0 r0")
    assert (game.on_offer(), game.table.stock.kinds_in(held_stack(game.rules.laying), 1)) == (
        ["E", "V"],
        ["B", "A"],
    )
    with pytest.raises(IllegalMoveError, match="seat 2 has no tile B"):
        game.play("B 0,1 r0")


def test_a_market_is_shared_and_equal_tiles_count_once():
    game = play(midgard(MARKET), pile=["B", "B", "U"])
    assert [str(lay) for lay in game.placements()] == ["B 0,1 r0"]
    game.play("B 0,1 r0")
    assert game.on_offer() == ["B", "U"]


def test_when_no_held_tile_fits_the_oldest_is_replaced():
    rules = midgard(MARKET, "tiles.C.count=2")
    game = play(rules, "E 0,-1 r2", pile=["E", "C", "C", "U"])
    assert (game.table.stock.discarded, game.on_offer()) == (["C"], ["C", "U"])


def test_hands_are_played_out_and_a_seat_with_nothing_that_fits_is_skipped():
    game = play(midgard(HAND), "E 0,-1 r2", pile=["E", "C", "U"])
    assert (game.seat, game.tiles_left) == (1, 0)
    game.play("U 1,0 r0")
    assert (game.over, game.events[-2].left_over) == (True, ("C",))


def test_a_seat_sees_its_own_hand_but_not_the_order_of_the_rest():
    pile = ["U", "V", "B", "E", "A", "W", "X", "K"]
    other = ["U", "K", "B", "X", "W", "A", "E", "V"]
    seen, seen_too = (Game(midgard(HAND), piles=[p]).as_seen_by(1) for p in (pile, other))
    assert seen.on_offer() == ["B", "U"]
    assert seen.record() == seen_too.record()
    assert Game(midgard(), seed=5).as_seen_by(1).seed is None


@pytest.mark.parametrize(
    ("formula", "points"),
    [
        ("tiles == touching(field)", 1),
        ("tiles != around", 1),
        ("touching(field) == pieces", 0),
        ("(touching(road) if flag else touching(field)) == tiles", 1),
    ],
)
def test_a_rows_counts_can_be_compared_with_each_other(formula, points):
    """The fort has 2 tiles, 1 piece, no tile around it, and a field beside it on each tile."""
    game = play(midgard(f"scoring.fort.at_end={formula}"), "N 0,-1 r2 fort")
    assert game.scores == (points, 0)


def test_a_formula_can_choose_between_two_lists_of_numbers():
    rules = midgard("scoring.fort.at_end=sum([1, 2] if flag else [3, 4])")
    assert play(rules, "N 0,-1 r2 fort").scores == (7, 0)
