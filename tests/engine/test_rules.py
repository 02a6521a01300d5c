"""When rules fire, and what they know, shown as changes to Midgard Roads."""

import pytest

from tests.generate_rules import HOOKS
from tests.helpers import choices, midgard_with, play, sentences
from tilekit.engine.events import RoundEnded, Scored
from tilekit.model.findings import TilekitError
from tilekit.model.move import IllegalMoveError

GHOST = "pieces: {ghost: {each: table, count: 1}}\n"


def ruled(*rules, more=""):
    return midgard_with(more + "rules:\n" + "".join(f"  {rule}\n" for rule in rules))


def rows_paid(game):
    return [event.row for event in game.events if isinstance(event, Scored)]


def test_the_events_of_a_turn_come_in_this_order():
    hooks = [h for h in HOOKS if h.timing in ("before", "after") and h.event != "score"]
    rules = [f"{h.timing}_{h.event}: {{{h.timing}: {h.event}, do: {{score: 0}}}}" for h in hooks]
    haunt = "haunt: {after: turn, do: {place: ghost, onto: tile}}"
    game = play(ruled(*rules, haunt, more=GHOST), "E 0,-1 r2 fort", "do place ghost on 0,-1")
    assert rows_paid(game) == [
        "before_lap",
        *("before_turn", "after_draw", "after_lay", "after_claim"),
        *("before_settle", "before_finish", "fort", "after_finish", "after_settle", "after_turn"),
        *("after_place", "before_end", "after_end"),
    ]


def test_rules_on_one_event_fire_in_the_order_written_and_see_what_the_earlier_did():
    add, double = "add: {after: lay, do: {score: 1}}", "double: {after: lay, do: {score: my.score}}"
    assert play(ruled(add, double), "U 1,0 r0").scores == (2, 0)
    assert play(ruled(double, add), "U 1,0 r0").scores == (1, 0)


def test_there_is_no_tile_until_the_turn_has_laid_one():
    rules = ruled("early: {before: [turn, end], if: tile, do: {score: 1}}")
    assert play(rules, "U 1,0 r0", "U 2,0 r0").scores == (0, 0)


def test_after_a_claim_the_rule_knows_the_piece_and_its_place():
    points = "1000 * piece.mine + 100 * feature.tiles + 10 * segment.flag - cell.y"
    rules = ruled(f"tip: {{after: claim, do: {{score: {points}}}}}")
    assert play(rules, "F 0,-1 r1 fort", "U 1,0 r0").points["tip"] == (1211, 0)


def test_the_pieces_are_on_a_finished_feature_before_it_is_scored_and_gone_after():
    rules = ruled(
        "early: {before: finish, do: {score: count(feature.pieces)}}",
        "late: {after: finish, do: {score: 10 + count(feature.pieces)}}",
    )
    points = play(rules, "F 0,-1 r1 fort", "E 0,-2 r2").points
    assert (points["early"], points["late"]) == ((0, 1), (0, 10))


def test_a_piece_taken_off_before_the_scoring_earns_nothing():
    rules = ruled("sack: {before: finish, do: {move: feature.pieces, to: home}}")
    assert play(rules, "E 0,-1 r2 fort").scores == (0, 0)


def test_after_a_score_me_is_the_seat_that_was_paid_and_the_rule_does_not_set_itself_off():
    rules = ruled("tithe: {after: score, do: {score: -points // 2}}")
    assert play(rules, "F 0,-1 r1 fort", "E 0,-2 r2").scores == (8 - 4, 0)


def test_after_a_move_a_rule_sees_where_the_thing_went():
    sack = "sack: {before: finish, do: {move: feature.pieces, to: home}}"
    rules = ruled(sack, "count: {after: move, do: {score: my.pieces(home)}}")
    assert play(rules, "U 1,0 r0 road", "E 0,-1 r2 fort").points["count"] == (0, 7)


def test_a_test_that_builds_on_none_builds_on_one_that_holds():
    assert play(
        ruled("tip: {after: lay, if: was and tile, do: {score: 1}}"), "U 1,0 r0"
    ).scores == (1, 0)


def test_no_points_are_no_score():
    rules = ruled("idle: {after: lay, do: {score: 0}}", "cheer: {after: score, do: {score: 1}}")
    assert play(rules, "U 1,0 r0").scores == (0, 0)


def test_a_tile_that_a_rule_takes_as_it_is_drawn_is_replaced():
    rules = ruled("ban: {after: draw, if: drawn is dungeon, do: {move: drawn, to: box}}")
    assert play(rules, pile=["B", "A", "U"]).on_offer() == ["U"]


def test_before_the_end_a_rule_can_still_change_what_is_scored():
    rules = ruled(
        "recall: {before: end, do: {move: board.pieces(mine), to: home}}",
        "double: {after: end, by: seats, do: {score: my.score}}",
    )
    assert play(rules, "F 0,-1 r1 fort", "U 1,0 r0 road").scores == (0, 4)


def test_a_rule_run_by_its_name_gets_nothing_from_its_event():
    rules = ruled(
        "echo: {after: score, do: {score: points + 1}}",
        "size: {after: finish, do: {score: count(feature.tiles)}}",
        "again: {before: turn, if: board.tiles == 2, do: [size, echo]}",
    )
    game = play(rules, "E 0,-1 r2", then=["U"])
    assert (game.points["size"], game.points["echo"]) == ((2, 0), (3, 1))


def test_forbids_takes_choices_away_and_says_why():
    rules = ruled("west: {says: Never go west., forbids: lay, if: tile.cell.x < 0}")
    assert {move.cell for move in play(rules, pile=["U"]).placements()} == {(1, 0), (0, 1)}
    with pytest.raises(IllegalMoveError, match=r"the rule west forbids it \(Never go west.\)"):
        play(rules, "U -1,0 r0")


def test_a_tile_that_is_forbidden_everywhere_fits_nowhere():
    game = play(ruled("ban: {forbids: lay, if: tile is U}"), pile=["U", "V"])
    assert sentences(game.events) == ["Seat 1 discards U, which fits nowhere"]


def test_forbids_may_take_claims_and_places_away():
    rules = ruled(
        "tiny: {forbids: claim, if: feature.tiles < 2}",
        "home_ground: {forbids: place, if: cell.x == 0}",
        "haunt: {after: turn, do: {place: ghost, onto: board.cells}}",
        more=GHOST,
    )
    assert sentences(play(rules, pile=["A"]).claims("A 1,0 r1")) == ["road", "field"]
    assert choices(play(rules, "A 1,0 r1")) == ["do place ghost on 1,0"]


PRAY = "pray: {instead_of: claim, if: tile is dungeon, do: {score: 1}}"


def test_an_action_in_place_of_the_claim_is_a_move_of_its_own():
    game = play(ruled(PRAY), "B 0,1 r0", then=["U"])
    assert (game.seat, game.decision, choices(game)[-2:]) == (1, "claim", ["do pray", "pass"])
    game.play("do pray")
    assert (game.seat, game.scores, game.in_hand(1)) == (2, (1, 0), {"adventurer": 7})


@pytest.mark.parametrize(
    "moves",
    [
        ["B 0,1 r0 dungeon"],
        ["B 0,1 r0", "do claim adventurer on dungeon 0,1"],
        ["B 0,1 r0", "pass"],
        ["U 1,0 r0"],
    ],
)
def test_a_claim_or_a_pass_ends_the_turn_and_so_does_a_lay_with_no_action_on_offer(moves):
    game = play(ruled(PRAY), *moves, then=["U"])
    assert (game.seat, game.decision, game.scores) == (2, "lay", (0, 0))


def test_an_action_in_place_of_the_lay_gives_up_the_tile():
    game = play(ruled("sell: {instead_of: lay, do: {score: 2}}"), "do sell", pile=["U", "V"])
    assert (game.scores, game.seat, game.on_offer(), game.tiles_left) == ((2, 0), 2, ["V"], 0)


def test_a_rules_own_claim_has_no_action_in_its_place():
    rules = ruled(PRAY, "second: {after: turn, do: claim}")
    assert "do pray" not in choices(play(rules, "B 0,1 r0", "do pray"))


def test_seats_decide_out_of_turn_and_then_the_turn_goes_on():
    rules = ruled("bet: {after: lay, by: rivals, optional: true, do: {score: mover.slot}}")
    game = play(rules, "U 1,0 r0", players=3, then=["V"])
    assert (game.seat, choices(game)) == (2, ["do bet", "pass"])
    game.play("pass")
    assert game.seat == 3
    game.play("do bet")
    assert (game.seat, game.decision, game.scores) == (1, "claim", (0, 0, 1))
    with pytest.raises(IllegalMoveError, match="no claim comes straight after"):
        play(rules, "U 1,0 r0 road")


def test_an_optional_rule_that_is_run_by_name_is_each_seats_own_choice():
    rules = ruled("bet: {by: seats, optional: true, do: {score: 1}}", "go: {after: turn, do: bet}")
    assert play(rules, "U 1,0 r0", "do bet", "pass").scores == (1, 0)


def test_a_rule_chosen_from_one_of_keeps_its_by():
    rules = ruled(
        "gift: {before: end, by: rivals, do: {score: 1}}", "go: {after: turn, do: {one_of: [gift]}}"
    )
    assert play(rules, "U 1,0 r0", "do gift", then=["V"]).scores == (0, 1)


def test_rules_that_run_each_other_are_refused_on_loading():
    with pytest.raises(TilekitError, match="ping -> pong -> ping"):
        ruled("ping: {after: lay, do: pong}", "pong: {do: ping}")


def test_a_move_after_the_final_scoring_returns_all_that_followed_it():
    rules = ruled(
        "last_word: {after: end, optional: true, do: {score: 1}}",
        more="scoring: {land: {for: board.cells, at_end: 1}}\n",
    )
    game = play(rules, "U 1,0 r0")
    before, followed = game.events, game.play("do last_word")
    assert before + followed == game.events
    assert [str(followed[0]), type(followed[2])] == ["Seat 2 chooses last word", RoundEnded]


def test_a_piece_that_leaves_during_the_final_scoring_is_still_paid_for():
    rules = ruled(
        "leave: {after: score, do: {move: board.pieces, to: home}}",
        more="scoring: {camp: {piece: adventurer, each: 1}, fort: null, road: null}\n",
    )
    assert play(rules, "F 0,-1 r1 fort", "U 1,0 r0 road").scores == (1, 1)


def test_a_row_with_an_if_pays_only_where_it_holds():
    rules = midgard_with("scoring: {tip: {feature: any, if: flag, at_end: 10 * pieces}}")
    assert play(rules, "F 0,-1 r1 fort", "U 1,0 r0 road").points["tip"] == (10, 0)


def test_a_row_with_for_pays_each_seat_for_each_item():
    rules = midgard_with("scoring: {near: {for: board.cells, if: pieces, at_end: neighbours}}")
    moves = ("F 0,-1 r1 fort", "U 1,0 r0 road", "B 1,-1 r0 dungeon")
    assert play(rules, *moves).points["near"] == (2 + 2, 2)


def test_a_piece_goes_only_on_its_own_terrains_and_its_where_replaces_only_unclaimed():
    rules = midgard_with("pieces: {spy: {count: 1, goes_on: [road], where: feature.pieces}}")
    assert "spy:road" not in sentences(play(rules, pile=["U"]).claims("U 1,0 r0"))
    claims = sentences(play(rules, "U 1,0 r0 road", then=["U"]).claims("U 2,0 r0"))
    assert [claim for claim in claims if "road" in claim or "spy" in claim] == ["spy:road"]


def test_a_strength_may_be_a_formula_of_the_piece():
    rules = midgard_with("pieces: {adventurer: {strength: 1 + (cell.x < 0)}}")
    apart = ("U 1,0 r0", "E 1,-1 r3 fort", "U -1,0 r0", "B 1,-2 r0", "E -1,-1 r1 fort")
    assert play(rules, *apart, "R 0,-1 r2").scores == (8, 0)
