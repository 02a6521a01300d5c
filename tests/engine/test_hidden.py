"""Shuffles, and what a seat can and can't tell about face-down tiles."""

from dataclasses import replace

import pytest

from tests.helpers import choices, midgard_with, play, sentences
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.engine.replay import replay
from tilekit.language.things import PILE
from tilekit.model.findings import TilekitError
from tilekit.model.record import Luck

STACKS = """
stacks:
  shop: {seen_by: all}
  deck: {seen_by: nobody}
  sleeve: {each: seat, seen_by: owner}
counters: {pick: {holds: tile}, mark: {each: tile}}
"""


def set_up(steps, *moves):
    rules = midgard_with(f"{STACKS}setup: ['D 0,0 r0', {steps}]")
    return play(rules, *moves, players=3, pile=["A", "B", "E", "U", "V", "W", "X"])


def could_hold(game, seat, name, owner=0):
    """All the tiles that a stack might have, as far as a seat knows."""
    stack = PILE if name == "pile" else game.rules.stacks[name]
    views = (game.as_seen_by(seat) for _ in range(60))
    return "".join(sorted({t for view in views for t in view.table.stock.kinds_in(stack, owner)}))


@pytest.mark.parametrize(
    "steps",
    [
        "{draw: 1, to: deck}",
        "{move: first(pile), to: deck}",
        "{draw: 1, to: deck}, {shuffle: deck}",
        "{draw: 1, to: my.sleeve}, {shuffle: my.sleeve}, {move: my.sleeve, to: deck}",
    ],
)
def test_a_tile_that_nobody_saw_could_be_any_unseen_one(steps):
    """Seat 1 has since drawn the B, face up."""
    assert could_hold(set_up(steps), 2, "deck") == "AEUVWX"


@pytest.mark.parametrize(
    "steps",
    [
        "{draw: 2, to: shop}, {move: shop, to: deck}, {shuffle: deck}",
        "{move: pile(dungeon), to: deck}",
    ],
)
def test_tiles_that_were_seen_or_sorted_out_are_known_to_be_where_they_went(steps):
    assert could_hold(set_up(steps), 2, "deck") == "AB"


def test_once_shuffled_in_they_could_be_anywhere():
    game = set_up("{move: pile(dungeon), to: deck}, {draw: 1, to: deck}, {shuffle: deck}")
    tops = {
        game.as_seen_by(2).table.stock.kinds_in(game.rules.stacks["deck"])[0] for _ in range(60)
    }
    assert tops == set("ABEVWX")


def test_a_tile_that_is_drawn_into_the_box_stays_unseen():
    game = set_up("{draw: 1, to: box}, {draw: 1, to: shop}, {move: shop, to: box}")
    boxes = {tuple(game.as_seen_by(2).stack("box")) for _ in range(60)}
    assert boxes == {(unseen, "B") for unseen in "AUVWX"}


def test_only_its_owner_sees_a_hand():
    game = set_up("{draw: 2, to: my.sleeve}")
    assert (could_hold(game, 1, "sleeve", 1), could_hold(game, 2, "sleeve", 1)) == ("AB", "ABUVWX")


def test_a_seat_sees_the_face_down_tiles_that_it_chooses_from():
    game = set_up("{draw: 2, to: deck}, {choose: found, from: deck}")
    for _ in range(10):
        assert sorted(choices(game.as_seen_by(1))) == ["do found tile A", "do found tile B"]
    assert could_hold(game, 2, "deck") == "ABEUVWX"


def test_nothing_tells_the_others_which_hidden_tile_was_chosen():
    game = set_up(
        "{draw: 2, to: my.sleeve}, {choose: gift, from: my.sleeve}, {set: pick, to: gift},"
        "{add: 1, to: gift.mark}, {move: gift, to: my.next.sleeve}",
        "do gift tile B",
    )
    assert sentences(game.events) == [
        "Seat 1 chooses gift: a hidden tile",
        "Pick: now a hidden tile",
        "Mark on a hidden tile: now 1",
        "1 tile goes to Seat 2's sleeve",
    ]
    assert sentences(game.record().rounds[0].moves) == ["do gift tile B"]
    assert sentences(game.as_seen_by(3).record().rounds[0].moves) == ["do gift"]
    assert could_hold(game, 3, "sleeve", 2) == "ABUVWX"


RESHUFFLED = "rules: {stir: {after: turn, do: {shuffle: pile}}}\nphases: {build: {laps: 3}}"


def test_a_record_keeps_its_shuffles_and_needs_no_seed():
    rules = midgard_with(RESHUFFLED)
    game = random_game(rules, 2, seed=5)
    (played,) = game.record().rounds
    assert [len(order) for order in played.luck.shuffles] == [70, 69, 68, 67, 66, 65]
    assert [move.tile for move in played.moves] != list(played.pile[:6])
    assert replay(replace(game.record(), seed=None), rules).game.events == game.events


THIRD_FIRST = Luck(shuffles=((3, 1, 2),))


def test_a_shuffle_says_where_each_tile_comes_from():
    game = Game(midgard_with(RESHUFFLED), piles=[["U", "A", "B", "E"]], luck=[THIRD_FIRST])
    game.play("U 1,0 r0")
    assert game.table.stock.kinds_in(PILE) == ["A", "B"]
    assert game.on_offer() == ["E"]


def test_a_pile_that_was_written_by_hand_stays_in_its_order():
    assert play(midgard_with(RESHUFFLED), "U 1,0 r0", then=["A", "B", "E"]).on_offer() == ["A"]


def test_a_shuffle_of_the_wrong_size_is_refused():
    game = Game(midgard_with(RESHUFFLED), piles=[["U", "A", "B"]], luck=[THIRD_FIRST])
    with pytest.raises(TilekitError, match="shuffle 1 is not an order of 2 things"):
        game.play("U 1,0 r0")
