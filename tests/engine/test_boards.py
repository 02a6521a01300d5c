"""Private boards, spans, rims, large tiles, and tiles that are covered or taken away."""

import pytest

from tests.engine.patches import cells_offered, patches, played
from tests.helpers import choices
from tilekit.engine.game import Game
from tilekit.model.move import IllegalMoveError

AROUND_THE_KEEP = {(0, -1), (1, 0), (0, 1), (-1, 0)}
OWN_BOARDS = "board: {each: seat}\n"
HUT = "pieces: {hut: {count: 1}}\n"


def test_each_seat_lays_on_its_own_board():
    game = played(patches(OWN_BOARDS), "wheat 1,0 r0", then=["wood"])
    assert cells_offered(game) == AROUND_THE_KEEP
    assert [set(board.tiles) for board in game.position.boards] == [{(0, 0), (1, 0)}, {(0, 0)}]


def test_a_formula_reads_the_board_of_the_seat_that_it_is_about():
    rows = "scoring: {barns: {for: me, at_end: 10 * board.cells.barn + my.next.board.cells}}"
    game = played(patches(OWN_BOARDS + rows), "wood 1,0 r0", "pair 1,0 r0")
    assert game.scores == (10 + 3, 0 + 2)


def test_a_span_holds_wherever_the_map_lies():
    rules = patches("board: {span: [3, 1]}")
    game = played(rules, "wheat 1,0 r0", then=["wheat"])
    assert cells_offered(game) == {(-1, 0), (2, 0)}
    with pytest.raises(IllegalMoveError, match="must fit in 3 by 1"):
        game.play("wheat 0,1 r0")


def test_a_tile_that_would_pass_the_span_fits_nowhere():
    game = played(patches("board: {span: [3, 1]}"), "wheat 1,0 r0", then=["pair", "wheat"])
    assert (game.on_offer(), game.table.stock.discarded) == (["wheat"], ["pair"])


def test_a_rim_is_printed_round_the_bounds_and_is_no_part_of_the_pile():
    rules = patches("""
        board: {x: [0, 1], y: [0, 0], rim: wood}
        scoring: {shore: {for: me, at_end: board.rim}}
    """)
    game = played(rules, "wheat 1,0 r0")
    assert game.scores == (6, 6)
    assert "wood" not in Game(rules, seed=0).record().rounds[0].pile


def test_a_large_tile_turns_about_its_first_cell_and_fills_all_its_cells():
    rules = patches("scoring: {spot: {laid: sum(10 * c.x + c.y for c in tile.cells)}}")
    # Turned once, the cells 1,0 and 0,1 come to 0,1 and -1,0.
    assert played(rules, "ell 1,1 r1").scores == ((10 + 1) + (10 + 2) + (0 + 1), 0)


def test_a_domino_has_six_places_at_each_side_of_a_lone_tile():
    """Either half may touch, and the other lie in one of three cells."""
    assert len(played(patches(), then=["pair"]).placements()) == 4 * 2 * 3


def test_an_upright_tile_is_never_turned():
    game = played(patches(), then=["sign"])
    assert {lay.rotation for lay in game.placements()} == {0}
    assert cells_offered(game) == {(0, -2), (0, 1), (-1, -1), (-1, 0), (1, -1), (1, 0)}


def test_a_large_tile_may_not_overlap_another():
    with pytest.raises(IllegalMoveError, match="keep lies there"):
        played(patches(), "pair -1,0 r0")


def test_a_feature_counts_cells_and_whole_tiles_apart():
    rules = patches("""
        scoring: {fields: {for: board.features(wheat), at_end: 100 * barn + 10 * cells + tiles}}
    """)
    assert played(rules, "ell 1,0 r0", "pair 3,0 r0").scores == (142, 142)


def test_one_side_must_match_and_a_wild_one_matches_any():
    rules = patches(min_matches="1", wild="[keep]")
    game = played(rules, "wheat 1,0 r0", then=["wood"])
    assert cells_offered(game) == AROUND_THE_KEEP - {(1, 0)}


@pytest.mark.parametrize(
    ("ends", "cells"), [("segment", {(-1, 0)}), ("feature", {(-1, 0), (1, -1)})]
)
def test_a_tile_may_have_to_extend_a_segment_or_a_feature(ends, cells):
    rules = patches(
        HUT + "setup: ['lane 0,0 r0', {by: seats, move: my.hut, to: first(board.segments(road))}]",
        unplayable="null",
        until="not pile",
        turn=f"{{lay: first(pile), onto: my.hut.{ends}.spaces}}",
    )
    assert cells_offered(played(rules, "bend 1,0 r0", then=["lane"])) == cells


@pytest.mark.parametrize(
    ("avoided", "cells"), [("tile.cell.x", {(0, -1), (0, 1)}), ("tile.cost", AROUND_THE_KEEP)]
)
def test_a_choice_to_avoid_is_offered_only_if_there_is_no_other(avoided, cells):
    turn = f"{{lay: first(pile), avoid: {avoided}}}"
    rules = patches(unplayable="null", until="not pile", turn=turn)
    assert cells_offered(played(rules, then=["wheat"])) == cells


def covering(keys=""):
    return patches(
        HUT + "setup: ['lane 0,0 r0', {move: my.hut, to: first(board.segments(road))}]",
        unplayable="null",
        until="not pile",
        turn=f"{{lay: first(pile), over: board.cells, {keys} else: {{draw: 1, to: box}}}}",
    )


def test_a_covered_tile_goes_to_the_box_and_its_pieces_go_home():
    game = played(covering(), "wood 0,0 r0")
    assert (game.position.tiles, game.table.stock.discarded) == ({(0, 0): ("wood", 0)}, ["lane"])
    assert game.in_hand(1) == {"hut": 1}


def test_a_cover_carries_on_the_terrain_that_it_keeps_with_its_pieces():
    game = played(covering("keeps: [road],"), then=["bend", "lane", "wood"])
    assert choices(game) == ["lane 0,0 r0"]
    game.play("lane 0,0 r0")
    assert game.in_hand(1) == {"hut": 0}


def test_a_feature_parts_where_a_tile_is_taken_away():
    rules = patches("""
        rules:
          flood: {after: lay, if: tile.cell.x == 3, do: {remove: "board.cells(mid)", to: box}}
        words: {cell.mid: x == 2}
        scoring: {fields: {for: board.features(wheat), at_end: 10 + cells}}
    """)
    game = played(rules, "wheat 1,0 r0", "wheat 2,0 r0", "wheat 3,0 r0")
    assert game.scores == (11 + 11, 11 + 11)
    assert set(game.position.tiles) == {(0, 0), (1, 0), (3, 0)}


def test_all_the_cells_of_a_large_tile_go_together():
    rules = patches(
        "rules: {flood: {after: lay, if: tile is wood, do: {remove: board.tiles(ell)}}}"
    )
    game = played(rules, "ell 1,0 r0", "wood -1,0 r0", then=["wheat"])
    assert cells_offered(game) == {(1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1), (-2, 0)}


def test_an_actions_lay_may_be_written_with_its_name_or_without():
    rules = patches("rules: {rebuild: {after: lay, optional: true, do: {lay: first(pile)}}}")
    plain, named = (
        played(rules, "wheat 1,0 r0", move, pile=["wheat", "wood"])
        for move in ("wood 2,0 r0", "do rebuild wood 2,0 r0")
    )
    assert named.record() == plain.record()
