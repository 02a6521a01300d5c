"""Cards, bags, dice, markets and spending."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.engine.patches import patches, played
from tests.helpers import choices, play
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.engine.replay import replay
from tilekit.model.findings import TilekitError
from tilekit.model.record import Luck

QUESTS = patches("""
    cards:
      quests:
        farmer: {values: {worth: 2 * board.cells(wheat)}}
        miser: {values: {bonus: 3, worth: bonus + my.slot}}
        idler: {count: players}
    stacks: {quest: {each: seat, holds: cards, seen_by: owner}}
    setup: ["keep 0,0 r0", {by: seating, draw: 1, from: quests, to: my.quest}]
    scoring: {quests: {for: my.quest, at_end: worth}}
""")
DEALT = Luck(cards=("farmer", "miser", "idler", "idler"))
PURSE = "counters: {coins: {each: seat, start: 2}}\n"


def test_a_card_pays_its_holder_by_its_own_formula():
    game = Game(QUESTS, piles=[["ell"]], luck=[DEALT])
    game.play("ell 1,0 r0")
    assert game.scores == (2 * 3, 3 + 2)


def test_a_rivals_secret_card_could_be_any_that_a_seat_has_not_seen():
    game = Game(QUESTS, piles=[["ell"]], luck=[DEALT])
    views = [game.as_seen_by(1) for _ in range(40)]
    assert {(*view.stack("quest", 1), *view.stack("quest", 2)) for view in views} == {
        ("farmer", "miser"),
        ("farmer", "idler"),
    }


def test_a_deck_that_is_not_the_games_is_refused():
    with pytest.raises(TilekitError, match="card"):
        Game(QUESTS, piles=[["ell"]], luck=[Luck(cards=("farmer",) * 4)])


LUCKY = patches(
    """
    dice: {sky: {faces: [0, 0, 0, 7]}}
    pieces: {pearl: {each: table, count: 1}, pebble: {each: table, count: 3}}
    stacks: {bag: {holds: pieces, bag: true}, palm: {holds: pieces}}
    setup: ["keep 0,0 r0", {move: "[pearl, pebble]", to: bag}]
    rules:
      weather: {after: turn, do: [{roll: sky}, {score: sky}]}
      diving:
        after: turn
        do: [{draw: 1, from: bag, to: palm}, {score: palm(pearl)}, {move: palm, to: bag}]
    """,
    laps="10",
)


def test_each_face_and_each_thing_in_a_bag_is_as_likely():
    points = Counter()
    for seed in range(20):
        game = random_game(LUCKY, 2, seed)
        points.update({row: sum(paid) for row, paid in game.points.items()})
    # Each comes a quarter of 400 times, give or take three standard deviations.
    assert [points["weather"] / 7, points["diving"]] == pytest.approx([100, 100], abs=26)


def test_a_record_keeps_its_rolls_and_draws_and_needs_no_seed():
    game = random_game(LUCKY, 2, seed=5)
    assert replay(replace(game.record(), seed=None), LUCKY).game.log == game.log


def market(keys):
    rules = patches(
        f"{PURSE}stacks: {{stall: {{{keys}}}}}",
        unplayable="null",
        until="not stall and not pile",
        turn="""
          - {draw: 3 - stall, to: stall}
          - {choose: bought, from: stall}
          - {spend: bought.slot - 1, from: my.coins}
          - {lay: bought}
        """,
    )
    return played(rules, pile=["wood", "wheat", "ell", "lane"])


@pytest.mark.parametrize(
    ("keys", "stall"),
    [
        ("slots: 3", ["wood", "lane", "ell"]),
        ("slots: 3, closes_up: true", ["wood", "ell", "lane"]),
        ("sorted_by: cost", ["lane", "ell", "wood"]),
    ],
)
def test_where_a_newcomer_lies_in_a_market(keys, stall):
    game = market(keys)
    game.play(next(move for move in choices(game) if "wheat" in move))
    game.play("wheat 1,0 r0")
    assert game.stack("stall") == stall


def test_a_slot_may_be_a_price():
    game = market("slots: 3, closes_up: true")
    assert len(choices(game)) == 3
    for move in (choices(game)[1], "wheat 1,0 r0"):
        game.play(move)
    assert (game.counter("coins", 1), game.counter("coins", 2)) == (1, 2)


def test_only_what_can_be_paid_for_is_offered():
    poor = patches(
        PURSE,
        unplayable="null",
        laps="1",
        turn="[{choose: bid, from: '[1, 2, 3]'}, {spend: bid, from: my.coins}]",
    )
    assert choices(played(poor, then=["wheat"])) == ["do bid 1", "do bid 2"]


@pytest.mark.parametrize(("price", "left", "points"), [(2, 0, 5), (3, 2, 0)])
def test_too_high_a_price_takes_nothing_and_leaves_out_the_rest(price, left, points):
    steps = f"[{{spend: {price}, from: my.coins}}, {{score: 5}}]"
    game = played(patches(f"{PURSE}rules: {{toll: {{after: lay, do: {steps}}}}}"), "wheat 1,0 r0")
    assert (game.counter("coins", 1), game.scores[0]) == (left, points)


def test_an_action_is_on_offer_only_to_a_seat_that_can_pay():
    rules = patches(f"""
        {PURSE.strip()}
        rules:
          snack: {{do: [{{spend: 2, from: my.coins}}, {{score: 1}}]}}
          feast: {{do: [{{spend: 3, from: my.coins}}, {{score: 9}}]}}
          fast: {{do: {{add: 1, to: my.coins}}}}
          meal: {{after: lay, do: {{one_of: [snack, feast, fast]}}}}
    """)
    assert choices(play(rules, "wheat 1,0 r0")) == ["do snack", "do fast"]
