"""The simulator is held to the networkx engine, which defines the rules."""

from dataclasses import replace

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.sim.helpers import SHIPPED_TABLES, Lockstep, multiplied
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.engine.replay import replay
from tilekit.files.records import read_records
from tilekit.sim.simulator import Simulator


def assert_same_random_game(rules, players, seed, number):
    game = Game(rules, players, seed=seed, game=number)
    both = Lockstep(game)
    while not game.over:
        both.play(random_move(game, seed, number))
    record = Simulator(rules, players, ["random"], seed).record(number)
    assert (record.rounds, record.expect) == (game.record().rounds, game.record().expect)


def assert_engine_accepts(record, rules):
    replayed = replay(record, rules)
    assert replayed.game.over
    assert not list(replayed.findings())


@pytest.mark.parametrize("name", ["midgard", "midgard-river", "midgard-taverns", "fjords"])
def test_the_engines_agree_on_every_move_of_the_reference_games(shared, name):
    records = read_records(shared / "reference" / f"{name}.jsonl")
    assert records
    for record in records:
        game = Game(shipped(name), record.players, piles=[round.pile for round in record.rounds])
        both = Lockstep(game)
        for round in record.rounds:
            for move in round.moves:
                both.play(move)
        assert [seat.score for seat in both.twin.seats] == record.expect["scores"]


@pytest.mark.parametrize(("name", "players"), SHIPPED_TABLES)
def test_the_engines_play_a_shipped_game_alike(name, players):
    assert_same_random_game(shipped(name), players, seed=players, number=7)
    assert_engine_accepts(Simulator(shipped(name), players, ["greedy"]).record(0), shipped(name))


@pytest.mark.parametrize("seed", range(120))
def test_the_engines_play_a_generated_game_alike(seed):
    rules = generated_game(seed)
    players = rules.player_counts[seed % len(rules.player_counts)]
    assert_same_random_game(rules, players, seed, number=0)
    # Random play finishes little, so the bots that try to must be heard as well.
    for bot in ("greedy", "mcts:5"):
        assert_engine_accepts(Simulator(rules, players, [bot], seed).record(1), rules)


@pytest.mark.parametrize("seed", [-1, 2**63, 2**64 + 5, 10**30])
def test_any_whole_number_seeds_both_engines_alike(seed):
    assert_same_random_game(generated_game(3), generated_game(3).min_players, seed, 2**63 + 1)


def test_the_engines_agree_on_ten_times_the_tiles_for_eight_players():
    rules = replace(multiplied("midgard", 10), max_players=8)
    assert_engine_accepts(Simulator(rules, 8, ["random", "greedy"] * 4).record(0), rules)
