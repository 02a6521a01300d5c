"""Whose turn it is, and when a phase, a round or a runaway rule ends."""

import pytest

from tests.helpers import choices, midgard_with, play, sentences
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.language.program import RuleError

ROAD = ("U 1,0 r0", "U 2,0 r0", "U 3,0 r0", "U 4,0 r0", "U 5,0 r0")
BID = "bid: {turn: [{choose: n, from: '[1]', optional: true}, {score: n}]%s}"


def movers(changes, players=3):
    """Who lays each of five tiles."""
    game, seats = play(midgard_with(changes), players=players, pile="UUUUU"), []
    for move in ROAD:
        if not game.over:
            seats.append(game.seat)
            game.play(move)
    return seats


def after_first_lay(steps):
    return f"rules: {{test: {{after: lay, if: board.tiles == 2, do: {steps}}}}}\n"


@pytest.mark.parametrize(
    ("steps", "seats"),
    [
        ("extra_turn", [1, 1, 2, 3, 1]),
        ("[extra_turn, extra_turn]", [1, 1, 1, 2, 3]),
        ("{by: my.next.next, do: extra_turn}", [1, 3, 2, 3, 1]),
        ("{by: '[my.next.next, me]', do: extra_turn}", [1, 1, 3, 2, 3]),
    ],
)
def test_extra_turns_go_round_the_table_and_then_play_goes_on_as_before(steps, seats):
    assert movers(after_first_lay(steps)) == seats


def test_a_rule_can_tell_an_extra_turn():
    rules = "rules: {again: {after: lay, if: not in_extra_turn, do: extra_turn}}"
    assert movers(rules) == [1, 1, 2, 2, 3]


def test_laps_give_each_seat_so_many_turns_besides_extra_ones():
    assert movers("phases: {build: {laps: 1}}") == [1, 2, 3]
    assert movers(after_first_lay("extra_turn") + "phases: {build: {laps: 1}}") == [1, 1, 2, 3]


def test_a_phase_with_no_decision_goes_on_to_its_until():
    rules = midgard_with("phases: {rain: {turn: {score: 1}, until: my.score == 3}}")
    assert play(rules, "U 1,0 r0").scores == (3, 3)


def test_until_is_asked_before_each_turn_even_the_first_or_an_extra_one():
    assert movers("phases: {build: {until: board.tiles == 3}}") == [1, 2]
    assert movers("phases: {build: {until: board.tiles == 1}}") == []
    assert movers(after_first_lay("extra_turn") + "phases: {build: {until: board.tiles > 1}}") == [
        1
    ]


@pytest.mark.parametrize(
    ("what", "then"), [("phase", (1, "bid", False)), ("round", (2, "build", False)), ("game", None)]
)
def test_end_waits_for_the_turn_to_be_over(what, then):
    changes = after_first_lay(f"{{end: {what}}}") + f"rounds: {{count: 2}}\nphases: {{{BID % ''}}}"
    game = play(midgard_with(changes), "E 0,-1 r2 fort", then=["U"])
    assert game.scores == (4, 0)
    assert game.over if then is None else (game.round, game.phase, game.over) == then


def test_the_end_is_still_scored_when_a_rule_ends_the_game():
    game = play(midgard_with(after_first_lay("{end: game}")), "U 1,0 r0 road", then=["U"])
    assert (game.over, game.scores) == (True, (2, 0))


def test_a_phase_of_steps_ends_when_everyone_has_passed_in_a_row():
    game = play(midgard_with(f"phases: {{{BID % ''}}}"), "U 1,0 r0")
    assert (game.phase, game.seat) == ("bid", 2)
    for move in ("pass", "do n 1", "pass"):
        game.play(move)
        assert not game.over
    game.play("pass")
    assert (game.over, game.scores) == (True, (1, 0))


def test_with_laps_it_goes_on_though_everyone_passes():
    rules = midgard_with(f"phases: {{{BID % ', laps: 2'}}}")
    game = play(rules, "U 1,0 r0", "pass", "pass", "do n 1", "do n 1")
    assert (game.over, game.scores) == (True, (1, 1))


def test_a_turn_of_ones_own_is_settled_at_its_end():
    rules = midgard_with("""
        stacks: {shop: {holds: tiles}}
        phases:
          build:
            unplayable: null
            turn: [{draw: 2 - count(shop), to: shop}, {lay: shop}, claim]
    """)
    game = play(rules, pile=["U", "E", "V"])
    assert game.on_offer() == ["E", "U"]
    game.play("E 0,-1 r2 fort")
    assert (game.scores, game.seat, game.on_offer()) == ((4, 0), 2, ["U", "V"])


def test_a_claim_on_the_first_turn_is_no_part_of_a_lay_in_the_setup():
    rules = midgard_with("""
        setup: ['D 0,0 r0', {draw: 1, to: my.hand}, {lay: my.hand}]
        rules: {squat: {before: turn, do: {claim: any, onto: board.segments(fort)}}}
    """)
    game = play(rules, "U 1,0 r0", then=["V"])
    assert choices(game) == ["do claim adventurer on fort 0,0", "pass"]


def test_each_round_begins_with_its_setup_and_fresh_counters():
    rules = midgard_with("""
        rounds: {count: 2}
        counters: {pot: {start: 1}}
        setup: ['D 0,0 r0', {add: 10 * round, to: pot}, {score: pot}]
    """)
    assert Game(rules, piles=[[], []]).scores == (11, 21)


@pytest.mark.parametrize(("players", "pieces", "tiles"), [(2, 6, 72), (5, 3, 75)])
def test_counts_may_depend_on_the_players(players, pieces, tiles):
    rules = midgard_with("""
        pieces: {adventurer: {count: 8 - players}}
        tiles: {U: {count: was + players - 2}}
        start_points: [0, players]
    """)
    game = Game(rules, players, seed=0)
    assert (game.in_hand(1), game.scores[1]) == ({"adventurer": pieces}, players)
    assert len(game.record().rounds[0].pile) + 1 == tiles


@pytest.mark.parametrize(
    ("rule", "turn", "blamed"),
    [
        ("after: lay, do: {while: 1, add: 0, to: n}", "[]", "the rule spin"),
        ("after: lay, do: {repeat: 10001, add: 0, to: n}", "[]", "the rule spin"),
        ("after: lay, do: {draw: 999999, from: pile, to: pile}", "[]", "the rule spin"),
        ("after: draw, do: {move: drawn, to: pile}", "[]", "the rule spin"),
        ("after: turn, do: extra_turn", "[]", "the rule spin"),
        ("after: draw, do: {move: box, to: pile}", "[]", "the phase build"),
        ("do: []", "{draw: 1, from: box, to: box}", "the phase idle"),
    ],
)
def test_a_rule_that_never_stops_is_named(rule, turn, blamed):
    rules = midgard_with(f"""
        counters: {{n: {{start: 0}}}}
        phases: {{idle: {{turn: {turn}}}}}
        rules:
          fussy: {{forbids: lay, if: tile is C}}
          spin: {{{rule}}}
        tiles: {{C: {{count: 3}}}}
    """)
    with pytest.raises(RuleError, match=rf"\.yaml:\d+:.* {blamed} never stops"):
        play(rules, "V 1,0 r0", then="CCC")


@pytest.mark.parametrize("draw", ["null", "{hand: 1}"])
def test_tiles_that_are_put_back_for_ever_are_told_from_a_loop(draw):
    rules = midgard_with(f"""
        phases: {{build: {{draw: {draw}}}}}
        rules:
          unwilling: {{forbids: lay, if: 1}}
          hopeful: {{after: draw, do: {{move: box, to: pile}}}}
    """)
    with pytest.raises(RuleError, match="the phase build never stops drawing"):
        play(rules, pile="UUU")


def test_a_loop_may_repeat_ten_thousand_times_in_each_turn():
    rules = midgard_with("""
        counters: {n: {start: 0}}
        rules: {tally: {after: turn, do: [{repeat: 10000, add: 1, to: n}, {score: n}]}}
    """)
    assert play(rules, *ROAD[:2]).scores == (10_000, 20_000)


def test_a_laid_tile_cannot_be_moved():
    rules = midgard_with("rules: {quake: {after: lay, do: {move: tile, to: box}}}")
    with pytest.raises(RuleError, match="the rule quake moves a tile that is on the board"):
        random_game(rules, 2, seed=0)


@pytest.mark.parametrize("when", ["tile", "round == 2"])
def test_a_move_that_meets_a_rule_error_changes_nothing(when):
    rules = midgard_with(f"""
        rounds: {{count: 2}}
        rules: {{quake: {{before: [turn, settle], if: {when}, do: {{move: board.tiles, to: box}}}}}}
    """)
    game = play(rules, pile=["U"])
    before = sentences(game.events), choices(game)
    with pytest.raises(RuleError):
        game.play("U 1,0 r0")
    assert (sentences(game.events), choices(game)) == before
