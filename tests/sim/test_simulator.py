import os
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.sim.helpers import record_of
from tilekit.balance.running.books import terms_of
from tilekit.engine.events import RoundEnded
from tilekit.engine.replay import replay
from tilekit.language import log
from tilekit.model.move import Lay
from tilekit.sim.calling import warm_up
from tilekit.sim.simulator import Simulator, StoppedError

ENDLESS = ["mcts:10000000"]


def events_of(simulator, games):
    return np.concatenate([chunk.events.copy() for chunk in simulator.logs(games)])


@pytest.mark.parametrize("bot", ["random", "greedy", "mcts:8"])
def test_a_game_is_the_same_alone_as_in_any_batch(bot):
    def simulator():
        return Simulator(shipped("midgard"), 3, [bot], seed=4)

    together = simulator().play(range(6))
    with ThreadPoolExecutor(3) as threads:
        parts = threads.map(lambda games: simulator().play(games), [range(1), range(1, 6)])
    assert np.array_equal(together.scores, np.concatenate([part.scores for part in parts]))
    assert record_of(simulator(), 5).expect["scores"] == together.scores[5].tolist()
    assert len({tuple(scores) for scores in together.scores}) == 6


def test_logged_games_come_in_order_and_play_as_unlogged_ones():
    simulator = Simulator(shipped("fjords"), 2, ["random"])
    chunks = [(chunk.games, chunk.scores) for chunk in simulator.logs(range(10, 200))]
    assert len(chunks) > 1
    assert [game for games, _ in chunks for game in games] == list(range(10, 200))
    scores = np.concatenate([scores for _, scores in chunks])
    assert np.array_equal(scores, simulator.play(range(10, 200)).scores)


def test_changing_a_bot_changes_no_pile():
    piles = [
        [round.pile for round in record_of(Simulator(shipped("fjords"), 2, bots, 9), 2).rounds]
        for bots in (["random"], ["greedy", "random"])
    ]
    assert piles[0] == piles[1]


@pytest.mark.parametrize("seed", range(25))
def test_the_log_tells_what_the_engine_saw(seed):
    rules = generated_game(seed)
    simulator = Simulator(rules, rules.max_players, ["greedy"], seed)
    replayed = replay(record_of(simulator, 0), rules)
    events, terms = events_of(simulator, range(1)), terms_of(rules, rules.max_players)

    def of_kind(kind):
        return events[events["kind"] == kind]

    def tiles(entries):
        return Counter(list(rules.tileset.tiles)[tile] for tile in entries["name"])

    moves = [move for played in replayed.record.rounds for move in played.moves]
    lays = [n for move, n in zip(moves, replayed.placements, strict=True) if isinstance(move, Lay)]
    assert of_kind(log.LAID)["amount"].tolist() == lays
    points = np.zeros((len(rules.scoring), rules.max_players), int)
    paid, moved = of_kind(log.PAID), of_kind(log.MOVED)
    np.add.at(points, (paid["name"], paid["seat"]), paid["amount"])
    assert points.tolist() == [list(row) for row in replayed.game.points.values()]
    ends = [event for event in replayed.game.events if isinstance(event, RoundEnded)]
    assert tiles(of_kind(log.UNLAID)) == Counter(tile for end in ends for tile in end.left_over)
    discards = moved[moved["place"] == terms.box]
    assert tiles(discards) == Counter(tile for end in ends for tile in end.discarded)
    standing = len(of_kind(log.PLACED)) - (moved["thing"] < terms.first_tile).sum()
    assert standing == sum(len(end.position.pieces) for end in ends)


def test_random_midgard_matches_the_figures_of_jcloisterzone():
    # Its 10,000 games gave 19.47 ± 0.06 points, 0.019 discards and 51.3 ± 0.5% for seat 1.
    simulator, games = Simulator(shipped("midgard"), 2, ["random"]), range(20_000)
    results = simulator.play(games)
    box, logs = terms_of(shipped("midgard"), 2).box, (c.events for c in simulator.logs(games))
    discards = sum(((e["kind"] == log.MOVED) & (e["place"] == box)).sum() for e in logs)
    first_seat = (results.winners[:, 0] / results.winners.sum(axis=1)).mean()
    assert results.scores.mean() == pytest.approx(19.47, abs=3 * 0.074)
    assert discards / len(games) == pytest.approx(0.019, abs=3 * 0.0017)
    assert first_seat == pytest.approx(0.513, abs=3 * 0.006)


def test_random_fjords_matches_the_figures_of_the_reference_implementation():
    # Its 900 rounds gave 13.9 fields a player, and laid every tile in 39%.
    simulator, games = Simulator(shipped("fjords"), 2, ["random"]), range(1000)
    kinds = events_of(simulator, games)["kind"]
    last = kinds[np.flatnonzero(kinds == log.ROUND_ENDED) - 1]
    assert simulator.play(games).scores.mean() / 3 == pytest.approx(13.9, abs=0.3)
    assert (last != log.UNLAID).mean() == pytest.approx(0.39, abs=3 * 0.019)


def test_another_thread_can_stop_a_search():
    warm_up()
    simulator = Simulator(shipped("midgard"), 2, ENDLESS)
    threading.Timer(0.05, simulator.stop).start()
    with pytest.raises(StoppedError):
        simulator.play(range(1000))


def test_ctrl_c_gets_through_and_leaves_the_simulator_fit_to_play():
    warm_up()
    simulator = Simulator(shipped("midgard"), 2, ["greedy"])
    before = record_of(simulator, 0)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        simulator.play(range(1_000_000))
    assert record_of(simulator, 0) == before
