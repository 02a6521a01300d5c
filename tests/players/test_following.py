"""A bot follows a game in the kernel, and copies the whole position only when it must."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.generate_rules import language_game
from tests.generate_tables import table_game
from tests.helpers import shipped
from tests.sim.helpers import record_of
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.files.search import shipped_games
from tilekit.players import thinking, twin
from tilekit.players.bots import bot
from tilekit.players.playing import play_out
from tilekit.sim.simulator import Simulator

UNTRAINED = 0
"""Following doesn't depend on what a bot has learned, and learning would be most of the cost."""
GAMES = [
    *((shipped, name) for name in shipped_games()),
    *((table_game, seed) for seed in (4, 20, 22)),
    *((language_game, seed) for seed in range(3)),
]


@pytest.fixture(autouse=True)
def copies(monkeypatch):
    """The round of each position that has been copied whole."""
    rounds, mirror = [], twin.mirror

    def counted(table, *rest):
        rounds.append(table.round)
        return mirror(table, *rest)

    monkeypatch.setenv("TILEKIT_LEARN", str(UNTRAINED))
    monkeypatch.setattr(twin, "mirror", counted)
    thinking._idle.clear()
    return rounds


def afresh(player, game):
    """The move that it makes without having seen the game before."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(twin.Twin, "leads_to", lambda *_: False)
        return player(game)


@pytest.mark.parametrize(("make", "name"), GAMES, ids=lambda it: getattr(it, "__name__", it))
def test_a_followed_game_is_the_simulators_and_is_copied_once_a_round(make, name, copies):
    rules = make(name)
    bots = (["greedy", "random"] * 4)[: rules.min_players]
    game = Game(rules, seed=5, game=2)
    expected = record_of(Simulator(rules, len(bots), bots, 5), 2)
    assert play_out(game, bots).record().rounds == expected.rounds
    assert len(copies) == len(set(copies))


@pytest.mark.parametrize("name", ["midgard-dragon", "night-mail", "foxwood", "saltmarsh"])
@pytest.mark.parametrize("player", ["greedy", "mcts:6"])
def test_advice_that_is_not_taken_and_a_late_start_change_no_move(name, player, copies):
    game, adviser, positions = Game(shipped(name), seed=4), bot(player), []
    while game.moves_played < 24:
        if game.moves_played % 5 == 3:
            positions.append((game.copy(), adviser(game)))
        game.play(random_move(game, 4))
    assert len(copies) < len(positions)
    assert all(afresh(adviser, position) == move for position, move in positions)


def test_an_undo_another_line_of_play_and_a_view_are_each_copied_whole(copies):
    game, player = Game(shipped("midgard"), seed=1), bot("greedy")
    for _ in range(10):
        game.play(random_move(game, 1))
    earlier, aside = game.copy(), game.copy()
    game.play(game.legal_moves()[0])
    aside.play(aside.legal_moves()[-1])
    shown = [game, aside, earlier, game.as_seen_by(game.seat)]
    moves = list(map(player, shown))
    assert len(copies) == len(shown)
    assert moves == [afresh(player, each) for each in shown]


def test_luck_that_a_record_gives_is_not_taken_from_the_seed():
    rules = shipped("foxwood")
    record = play_out(Game(rules, seed=1), "random").record()
    (only,) = record.rounds
    assert only.luck.draws
    game, player = Game(rules, seed=2, piles=[only.pile], luck=[only.luck]), bot("greedy")
    for move in only.moves[:20]:
        assert player(game) == player(game.as_seen_by(game.seat))
        game.play(move)


def test_games_in_several_threads_are_each_followed(copies):
    rules, player = shipped("midgard"), bot("greedy", seed=3)

    def played(seed):
        return play_out(Game(rules, seed=seed), player).record().rounds

    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(played, range(4)))
    assert len(copies) == 4
    assert together == list(map(played, range(4)))


def test_only_a_few_games_are_remembered():
    references = []
    for seed in range(2 * thinking.MOST_TWINS):
        rules = replace(shipped("midgard"))
        bot("greedy")(Game(rules, seed=seed))
        references.append(weakref.ref(rules))
    del rules
    gc.collect()
    assert sum(it() is not None for it in references) == thinking.MOST_TWINS
