"""What a program may hand to a game, and what it may not."""

import json
import pickle
import unicodedata

import numpy as np
import pytest

import tilekit
from tests.check.helpers import village
from tests.helpers import play, shipped
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.files.records import record_to_json
from tilekit.model.findings import TilekitError
from tilekit.model.move import Act, Claim, Lay, MalformedMoveError, MoveError, Spread, parse_move


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rules": "midgard"}, "needs a Ruleset"),
        ({"players": 2.0}, "whole number"),
        ({"seed": "1"}, "whole number"),
        ({"piles": 3}, "can't hold 3"),
        ({"piles": [None]}, "can't hold None"),
        ({"luck": [[3]]}, "one for each round"),
        ({"luck": 3}, "one for each round"),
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
@pytest.mark.parametrize("seat", [0, -1, 3, "1", None])
def test_a_seat_that_does_not_exist_is_refused(ask, seat):
    with pytest.raises(TilekitError, match=f"no seat {seat!r}"):
        ask(play("midgard", pile=["E"]), seat)


def test_no_piles_may_be_given_as_none():
    rules = shipped("midgard")
    assert Game(rules, seed=1, piles=None).record() == Game(rules, seed=1).record()


def test_a_replay_needs_a_ruleset_and_not_its_name():
    with pytest.raises(TilekitError, match="needs a Ruleset"):
        tilekit.replay(play("midgard", pile=["E"]).record(), "midgard")


@pytest.mark.parametrize("name", ["midgard", "midgard-dragon"])
def test_equal_rulesets_hash_alike_even_once_played_and_pickled(name):
    Game(rules := tilekit.load(name), seed=0)
    assert len({rules, tilekit.load(name), pickle.loads(pickle.dumps(rules))}) == 1
    assert len({rules, tilekit.load(name, ["players.max=3"])}) == 2


def test_each_view_has_a_shuffle_of_its_own():
    game = Game(shipped("midgard"), seed=0)
    piles = {game.as_seen_by(1).record().rounds[0].pile for _ in range(5)}
    assert len(piles - {game.record().rounds[0].pile}) == 5


@pytest.mark.parametrize("claim", ["field@N", " field @N", Claim("field", "@N")])
def test_a_claim_may_be_added_as_text(claim):
    assert Lay("U", (1, 0), 0).claiming(claim) == Lay("U", (1, 0), 0, Claim("field", "@N"))


@pytest.mark.parametrize(
    "move",
    [
        *(Lay("U", cell, 0) for cell in [(1.0, 0.0), (True, False), None, (1,), (1, 0, 0), "1,0"]),
        *(Lay("U", (1, 0), rotation) for rotation in [0.0, False, None, -1]),
        *(Lay("U", (1, 0), 0, claim) for claim in [3, Claim(None), Claim("road", 3)]),
        Lay("U", (1, 0), 0, Claim("road", piece=["adventurer"])),
        Lay(None, (1, 0), 0),
        Spread("adventurer", None),
        Act(None),
    ],
    ids=repr,
)
def test_a_move_with_a_part_of_the_wrong_kind_is_refused(move):
    game = play("midgard", pile=["U"])
    with pytest.raises(MoveError):
        game.play(move)
    assert game.moves_played == 0


@pytest.mark.parametrize("cell", [[1, 0], np.array([1, 0]), (np.int64(1), np.int8(0))])
def test_a_move_of_other_whole_numbers_is_recorded_plainly(cell):
    game = play("midgard", pile=["U"])
    game.play(Lay("U", cell, np.int64(0)))
    assert record_to_json(game.record())["rounds"][0]["moves"] == ["U 1,0 r0"]


@pytest.mark.parametrize("no_move", [None, 3, Claim("fort"), ("E", (0, -1), 2)])
def test_what_is_no_move_does_not_pass_the_turn(no_move):
    game = play("midgard", pile=["E"])
    with pytest.raises(MalformedMoveError):
        game.play(no_move)
    with pytest.raises(MalformedMoveError):
        parse_move(no_move)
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
