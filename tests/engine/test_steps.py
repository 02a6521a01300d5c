"""What each step does, shown as a change to Midgard Roads, whose first tile is D."""

import pytest

from tests.helpers import choices, explanations, midgard_with, play, sentences
from tilekit.model.move import AmbiguousMoveError, IllegalMoveError

THINGS = """
pieces:
  ghost: {each: table, count: 1}
  stone: {each: table, count: 3}
counters:
  luck: {start: 2}
  coins: {each: seat, start: players}
  soot: {each: cell}
  holder: {holds: seat}
stacks:
  shop: {holds: tiles}
  jail: {each: seat, holds: pieces}
words:
  start: first(board.cells)
  knight: first(board.pieces)
"""
PILE = ["V", "B", "E", "U"]


def after(steps, *moves, rules="", players=2, first="F 0,-1 r1 fort"):
    """The game once seat 1 has put a Knight in an open fort of 2 tiles, and a rule has followed."""
    rule = f"rules:\n  test: {{after: turn, if: board.tiles == 2, do: {steps}}}\n  {rules}"
    game = play(midgard_with(THINGS + rule), first, players=players, then=PILE)
    for move in moves:
        game.play(move)
    return game


def told(game):
    return sentences(game.events[1:])


def extras(game):
    return [(extra.piece.piece, extra.cell) for extra in game.position.extras]


def test_score_pays_under_the_rules_name_or_the_row_that_it_names():
    game = after("[{score: 3}, {score: -1, row: fort}, {score: 2, row: tips}]")
    assert game.scores == (4, 0)
    assert [game.points[row] for row in ("test", "fort", "tips")] == [(3, 0), (-1, 0), (2, 0)]


def test_a_counter_starts_where_it_says_and_is_set_or_added_to():
    game = after("[{score: luck}, {set: luck, to: 10}, {add: -3, to: luck}, {score: 10 * luck}]")
    assert game.scores == (72, 0)


def test_each_seat_has_its_own_counter():
    game = after("[{add: my.coins, to: rivals.coins}, {by: seats, score: my.coins}]", players=3)
    assert game.scores == (3, 6, 6)


def test_a_value_is_worked_out_once_for_all_the_counters_that_it_goes_to():
    assert after("[{add: my.coins, to: seats.coins}, {by: seats, score: my.coins}]").scores == (
        4,
        4,
    )


def test_a_counter_may_lie_on_each_cell():
    steps = "[{add: 1, to: board.cells.soot}, {add: 5, to: tile.cell.soot},"
    steps += "{score: start.soot + 10 * tile.cell.soot}]"
    assert after(steps).scores == (61, 0)


def test_a_counter_may_hold_a_thing_or_nothing():
    steps = "[{set: holder, to: my.next}, {by: holder, score: 1},"
    steps += "{set: holder, to: nothing}, {by: holder, score: 10}]"
    assert after(steps).scores == (0, 1)


def test_a_counter_stops_at_a_million():
    assert after("[{add: 5000000, to: luck}, {score: luck}]").scores == (1_000_000, 0)


def test_a_counter_of_nothing_is_left_alone():
    assert after("[{add: 1, to: holder.coins}, {score: sum(seats.coins)}]").scores == (4, 0)


def test_if_takes_one_branch():
    steps = "[{if: tile.flag, score: 1, else: {score: 2}}, {if: box, score: 10, else: {score: 20}}]"
    assert after(steps).scores == (21, 0)


def test_by_makes_each_seat_me_and_asks_its_if_of_each():
    game = after("[{by: seats, if: me != mover, score: my.slot}, {score: 10}]", players=3)
    assert game.scores == (10, 2, 3)


def test_for_goes_through_the_list_as_it_was_and_asks_where_as_it_goes():
    steps = (
        "{for: n, in: '[luck, luck, luck]', where: luck > 0, do: [{add: -1, to: luck}, {score: n}]}"
    )
    assert after(steps).scores == (2 + 2, 0)


@pytest.mark.parametrize(
    ("loop", "scores"),
    [
        ("repeat: 3", (3, 0)),
        ("repeat: -1", (0, 0)),
        ("repeat: 3, in_turn: true", (2, 1)),
        ("while: my.score < 4", (4, 0)),
        ("repeat: 2, while: my.score < 4", (2, 0)),
        ("repeat: my.score + 2", (2, 0)),
    ],
)
def test_a_loop_repeats(loop, scores):
    assert after(f"{{{loop}, score: 1}}").scores == scores


def test_after_a_loop_in_turn_me_is_who_it_was():
    assert after("[{repeat: 1, in_turn: true, score: 0}, {score: 5}]").scores == (5, 0)


def test_draw_takes_from_the_top_and_stops_when_there_is_no_more():
    assert after("{draw: 2, to: shop}").on_offer() == ["E"]
    assert after("[{draw: 9, to: shop}, {score: count(shop)}]").points["test"] == (4, 0)


def test_a_moved_tile_goes_to_the_bottom():
    game = after("{move: first(pile), to: pile}")
    assert (game.on_offer(), game.tiles_left) == (["B"], 3)


def test_tiles_may_leave_the_game():
    game = after("{move: pile(road), to: box}")
    assert told(game) == ["2 tiles (V and U) go to the box"]
    assert (game.on_offer(), game.tiles_left) == (["B"], 1)


def test_a_piece_goes_home_without_scoring():
    game = after("{move: knight, to: home}")
    assert told(game) == ["Seat 1's adventurer on fort 0,-1 goes home"]
    assert (game.in_hand(1), game.scores) == ({"adventurer": 7}, (0, 0))


@pytest.mark.parametrize("away", ["box", "my.next.jail"])
def test_a_piece_in_the_box_or_a_stack_is_neither_placed_nor_at_home(away):
    game = after(f"{{move: knight, to: {away}}}")
    assert (game.in_hand(1), game.position.pieces) == ({"adventurer": 6}, {})


def test_a_piece_moved_to_a_segment_holds_its_feature():
    game = after("{move: knight, to: first(start.segments(road))}", "V 1,0 r0")
    assert "V 1,0 r0 road" not in choices(after("{move: knight, to: first(start.segments(road))}"))
    assert [node[0] for node in game.position.pieces] == [(0, 0)]


def test_a_move_to_nothing_moves_nothing():
    assert told(after("[{move: knight, to: ghost}, {move: knight, to: holder.jail}]")) == []


def test_a_piece_on_a_piece_stays_on_the_cell_when_that_one_leaves():
    steps = "[{move: ghost, to: knight}, {move: knight, to: start}, {score: 'count(tile.pieces)'}]"
    game = after(steps)
    assert (extras(game), game.scores) == ([("ghost", (0, -1)), ("adventurer", (0, 0))], (1, 0))


def test_two_pieces_never_stand_on_each_other():
    steps = "[{move: ghost, to: knight}, {move: knight, to: ghost}, {move: ghost, to: ghost}]"
    assert told(after(steps))[1:] == ["Seat 1's adventurer on fort 0,-1 goes to ghost on 0,-1"]


def test_a_neutral_piece_neither_holds_a_feature_nor_keeps_others_off():
    game = after("{move: ghost, to: first(start.segments(road))}", "V 1,0 r0 road")
    assert game.in_hand(2) == {"adventurer": 6}


def test_cash_in_pays_what_the_end_would_and_sends_the_pieces_home():
    game = after("{cash_in: knight.feature}")
    assert (game.points["fort"], game.in_hand(1)) == ((2 + 1, 0), {"adventurer": 7})


def test_cash_in_may_pay_something_else():
    assert after("{cash_in: board.features, pay: 10 * was + 1}").scores == (31, 0)


def test_choose_offers_what_passes_its_where_and_names_the_choice():
    steps = "[{choose: n, from: '[1, 2, 2, 3]', where: n > 1}, {score: n}]"
    assert (after(steps).decision, choices(after(steps))) == ("n", ["do n 2", "do n 3"])
    assert after(steps, "do n 3").scores == (3, 0)


def test_alike_things_off_the_board_are_one_choice():
    assert choices(after("{choose: who, from: my.pieces}")) == [
        "do who seat 1's adventurer on fort 0,-1",
        "do who seat 1's adventurer at home",
    ]


def test_a_target_may_be_cut_down_while_it_tells_the_choices_apart():
    steps = "[{choose: part, from: board.segments}, {score: part.flag}]"
    assert after(steps, "do part fort 0, -1").scores == (1, 0)
    with pytest.raises(AmbiguousMoveError, match="could mean 4 choices"):
        after(steps, "do part 0,0")
    with pytest.raises(IllegalMoveError, match="not among the choices"):
        after(steps, "do part 5,5")


def test_with_nothing_to_choose_the_rest_of_the_list_is_left_out():
    steps = "[{do: [{choose: t, from: box, else: {score: 1}}, {score: 10}]}, {score: 100}]"
    assert after(steps).scores == (101, 0)


def test_only_an_optional_choice_can_be_passed():
    steps = "[{choose: n, from: '[5]', optional: %s, else: {score: 1}}, {score: n}]"
    assert after(steps % "true", "pass").scores == (1, 0)
    with pytest.raises(IllegalMoveError, match="has to decide on n"):
        after(steps % "false", "pass")


def test_an_unmade_choice_ends_the_repeat_round_it():
    steps = "{repeat: 5, do: [{choose: n, from: '[4]', optional: true}, {score: n}]}"
    game = after(steps, "do n 4", "do n 4", "pass")
    assert (game.scores, game.decision) == ((8, 0), "lay")


def test_any_step_may_be_optional():
    steps = "{score: 5, optional: true, else: {score: 1}}"
    assert choices(after(steps)) == ["do test", "pass"]
    assert (after(steps, "do test").scores, after(steps, "pass").scores) == ((5, 0), (1, 0))


def test_place_offers_each_kind_of_piece_on_each_place_that_its_where_allows():
    steps = "{place: '[ghost, stone]', onto: board.cells, where: cell.free or piece is ghost}"
    offered = ["do place ghost on 0,0", "do place stone on 0,0", "do place ghost on 0,-1"]
    assert choices(after(steps)) == offered
    assert extras(after(steps, "do place stone on 0,0")) == [("stone", (0, 0))]


def test_place_may_join_a_held_feature_and_claim_may_not():
    onto = "my.pieces(home), onto: 'start.segments(not field)'"
    assert choices(after(f"{{claim: {onto}}}")) == ["do claim adventurer on road 0,0", "pass"]
    assert choices(after(f"{{place: {onto}}}")) == [
        "do place adventurer on fort 0,0",
        "do place adventurer on road 0,0",
    ]


def test_one_of_offers_each_rule_whose_if_holds():
    rules = """rest: {do: {score: 1}}
  loot: {if: box, do: {score: 9}}
  bet: {do: [{choose: n, from: '[2, 3]'}, {score: n}]}"""
    steps = "{one_of: [rest, loot, bet]}"
    assert choices(after(steps, rules=rules)) == ["do rest", "do bet 2", "do bet 3"]
    assert after(steps, "do bet 3", rules=rules).points["bet"] == (3, 0)
    with pytest.raises(IllegalMoveError, match="loot is not on offer: it needs box"):
        after(steps, "do loot", rules=rules)


def test_a_rule_may_be_run_by_its_name():
    assert after("[tip, tip]", rules="tip: {if: my.score < 3, do: {score: 3}}").scores == (3, 0)


def test_a_tile_that_a_late_rule_lays_is_scored_in_that_turn():
    game = after("[{move: pile(E), to: shop}, {lay: shop}]", "E 0,-2 r2")
    assert explanations(game) == ["Seat 1's Knight: fort of 3 tiles and 1 flag, 2 × 3 + 2 × 1 = 8"]
    assert (game.seat, game.on_offer()) == (2, ["V"])


def test_it_is_so_even_if_the_rule_settles_only_sometimes():
    game = after("[{move: pile(E), to: shop}, {lay: shop}, {if: box, do: settle}]", "E 0,-2 r2")
    assert game.scores == (8, 0)


def test_settle_scores_at_once():
    steps = "[{move: pile(E), to: shop}, {lay: shop}, {score: my.score}, settle, {score: my.score}]"
    assert after(steps, "E 0,-2 r2").points["test"] == (0 + 8, 0)


def test_a_lays_where_sees_the_tile_as_it_would_lie():
    steps = "[{move: pile(E), to: shop}, {lay: shop, where: 'tile.features(finished)'}]"
    assert choices(after(steps)) == ["E 0,-2 r2"]
    with pytest.raises(IllegalMoveError, match="may only go where"):
        after(steps, "E 0,1 r2")


def test_a_lay_with_no_tile_that_fits_takes_its_else():
    assert after("{lay: shop, else: {score: 1}}").scores == (1, 0)


def test_an_action_on_a_tall_tower_of_long_names_can_be_written_and_read():
    stone, rule = "s" * 60, "r" * 60
    rules = midgard_with(f"""
        pieces: {{{stone}: {{count: 400}}}}
        counters: {{top: {{holds: piece}}}}
        setup:
          - D 0,0 r0
          - {{move: first(my.{stone}), to: first(board.cells)}}
          - {{set: top, to: first(board.pieces)}}
          - {{for: one, in: my.{stone}(home), do: [{{move: one, to: top}}, {{set: top, to: one}}]}}
        rules:
          {rule}: {{before: turn, optional: true, do: {{place: top, onto: top.carrier}}}}
    """)
    game, on = play(rules, pile=["U"]), f"seat 1's {stone} on"
    move = f"do {rule} {stone} from {on} 0,0 on {on} {on} 0,0"
    assert choices(game) == [move, "pass"]
    game.play(move)
