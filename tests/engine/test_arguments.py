"""What a program may hand to a game, and what it may not."""

import json
import unicodedata

import numpy as np
import pytest

from tests.check.helpers import village
from tests.helpers import play, shipped
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.files.records import record_to_json
from tilekit.model.findings import TilekitError
from tilekit.model.move import Claim, Lay, MalformedMoveError


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "midgard"}, "needs a Ruleset"),
        ({"players": 2.0}, "whole number"),
        ({"seed": "1"}, "whole number"),
        ({"game": -1}, "counts from 0"),
        ({"piles": ["E", "V"]}, "one name, not a pile"),
        ({"piles": [["E"], ["V"]]}, "2 piles, and Midgard Roads has 1 round"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(arguments, cause):
    with pytest.raises(TilekitError, match=cause):
        Game(**{"rules": shipped("midgard")} | arguments)


def test_numpy_integers_play_and_record_as_plain_ones():
    rules, numbers = shipped("midgard"), np.arange(4)
    record = Game(rules, numbers[2], seed=numbers[1], game=numbers[3]).record()
    assert record == Game(rules, 2, seed=1, game=3).record()
    assert json.loads(json.dumps(record_to_json(record)))["seed"] == 1


def test_piles_may_come_from_a_generator():
    assert Game(shipped("midgard"), piles=(iter(pile) for pile in [["E"]])).on_offer() == ["E"]


@pytest.mark.parametrize("ask", [Game.in_hand, Game.as_seen_by])
def test_a_seat_that_does_not_exist_is_refused(ask):
    with pytest.raises(TilekitError, match="no seat 3"):
        ask(play("midgard", pile=["E"]), 3)


@pytest.mark.parametrize("no_move", [None, 3, Claim("fort"), ("E", (0, -1), 2)])
def test_what_is_no_move_does_not_pass_the_turn(no_move):
    game = play("midgard", pile=["E"])
    with pytest.raises(MalformedMoveError):
        game.play(no_move)
    assert (game.seat, game.moves_played) == (1, 0)


def test_a_cell_may_be_a_list_and_a_placement_may_be_text():
    game = play("midgard", pile=["E"])
    assert game.claims("E 0,-1 r2") == [Claim("fort"), Claim("field")]
    game.play(Lay("E", [0, -1], 2, Claim("fort")))
    assert game.scores == (4, 0)


def test_an_accent_may_be_typed_as_a_character_of_its_own():
    rules = village(tiles="tiles: {pré: {edges: [grass, grass, grass, grass]}}")
    name = unicodedata.normalize("NFD", "pré")
    assert play(rules, f"{name} 1,0 r0", pile=[name]).position.tiles[1, 0].tile == "pré"


def test_a_seat_cannot_learn_the_next_rounds_pile_by_playing_on():
    game = Game(shipped("fjords"), seed=0)
    seen = game.as_seen_by(1)
    for played in (game, seen):
        while played.round == 1:
            played.play(random_move(played, 0))
    assert seen.record().rounds[1].pile != game.record().rounds[1].pile
