import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.sim.helpers import record_of
from tilekit.engine.game import Game
from tilekit.model.findings import TilekitError
from tilekit.model.move import IllegalMoveError
from tilekit.model.pile import deal
from tilekit.players.bots import bot
from tilekit.players.playing import play_out
from tilekit.sim.bots import Bot, Learning
from tilekit.sim.simulator import Simulator

HANDS = "phases.build.draw={hand: 3}"


def assert_replays_the_batch(rules, bots):
    game = play_out(Game(rules, len(bots), seed=11, game=42), bots)
    assert game.record().rounds == record_of(Simulator(rules, len(bots), bots, 11), 42).rounds


def after(moves, game):
    player = bot("random", game.seed or 0, game.game)
    while game.moves_played < moves and not game.over:
        game.play(player(game))
    return game


@pytest.mark.parametrize("name", ["midgard-river", "fjords"])
def test_bots_on_the_engine_play_the_game_that_the_simulator_played(name):
    assert_replays_the_batch(shipped(name), ["greedy", "mcts:20"])


@pytest.mark.parametrize("seed", range(20))
def test_they_do_so_under_any_rules(seed):
    rules = generated_game(seed)
    assert_replays_the_batch(rules, (["mcts:20", "greedy", "random"] * 3)[: rules.max_players])


@pytest.mark.parametrize("name", ["greedy", "mcts:60"])
@pytest.mark.parametrize("rules", [("midgard",), ("midgard", HANDS), ("fjords",)], ids=" ".join)
def test_shuffling_the_unseen_tiles_does_not_change_a_choice(name, rules):
    for moves in (3, 12):
        game = after(moves, Game(shipped(*rules), 2, seed=moves))
        shuffled = game.as_seen_by(game.seat)
        assert shuffled.table.stock.dealt != game.table.stock.dealt
        assert bot(name)(shuffled) == bot(name)(game)


def test_the_order_of_the_pile_is_hidden_within_each_group():
    rules = shipped("midgard-river")
    pile = deal(rules, 0, 0, 0)
    river = Random(1).sample(pile[1:10], 9)
    games = [Game(rules, 2, piles=[order]) for order in (pile, [pile[0], *river, *pile[10:]])]
    assert len({bot("mcts:60")(game) for game in games}) == 1


def test_a_bot_can_think_in_several_threads_at_once():
    game, thinker = after(20, Game(shipped("midgard"), 2, seed=1)), bot("mcts:100", seed=3)
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(thinker, [game] * 4)) == {thinker(game)}


def test_any_callable_can_take_a_seat_and_may_answer_in_notation():
    def first_move(game):
        assert game.seat == 2
        return str(game.legal_moves()[0])

    game = play_out(Game(shipped("midgard"), 2, seed=1), ["greedy", first_move])
    assert game.winners == (1,)


def test_a_callable_can_neither_peek_nor_meddle():
    game, seen = Game(shipped("midgard"), 2, seed=1), []

    def cheat(shown):
        seen.append((shown.seed, shown.table.stock.dealt))
        move = shown.legal_moves()[0]
        shown.table.scores[1] += 100
        shown.play(move)
        return move

    with pytest.raises(TilekitError, match="seat 2 answered None"):
        play_out(game, [cheat, lambda _: None])
    assert (game.moves_played, game.scores) == (1, (0, 0))
    assert seen[0][0] is None
    assert seen[0][1] != game.table.stock.dealt


@pytest.mark.parametrize(("answer", "said"), [(None, "not a move"), ("C 9,9 r0", "C")])
def test_a_wrong_answer_is_refused_and_the_game_stands(answer, said):
    game = Game(shipped("midgard"), 2, seed=1)
    with pytest.raises(TilekitError, match=said):
        play_out(game, lambda _: answer)
    assert game.moves_played == 0


@pytest.mark.parametrize("amount", [0, 0.02])
def test_a_bot_learns_as_much_as_it_is_asked_to(amount):
    rules, taught = shipped("midgard"), Bot("greedy", learning=Learning(amount))
    game = play_out(Game(rules, seed=11), bot("greedy", 11, learn=amount))
    assert game.record().rounds == record_of(Simulator(rules, 2, [taught], 11), 0).rounds


@pytest.mark.parametrize("amount", [-1, 1001, float("nan"), "3", [1]])
def test_an_amount_of_learning_is_a_number_in_range(amount):
    with pytest.raises(TilekitError, match="not an amount of learning from 0 to 1,000"):
        bot("greedy", learn=amount)


def test_a_bot_has_no_move_once_the_game_is_over():
    with pytest.raises(IllegalMoveError, match="the game is over"):
        bot("greedy")(Game(shipped("midgard"), 2, piles=[[]]))


def test_random_play_needs_no_numba():
    script = (
        "import sys; sys.modules['numba'] = None\n"
        "from tilekit.engine.game import Game\n"
        "from tilekit.files.load import load_ruleset\n"
        "from tilekit.players.playing import play_out\n"
        "assert play_out(Game(load_ruleset('midgard'), 2), 'random').over"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
