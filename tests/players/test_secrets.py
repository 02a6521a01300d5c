"""Reshuffling what a seat hasn't seen changes neither its view nor its bot's move."""

from random import Random

import pytest

from tests.generate_tables import table_game
from tests.helpers import shipped
from tilekit.engine.chance import Chance
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.players.bots import bot

GAMES = ["crownland", "windpaths", "foxwood", "allotment", "night-mail", "saltmarsh", 4, 20, 22]


def reshuffled(game):
    other = game.copy()
    table, decider = other.table, other.mover.interpreter.decider(other.table)
    table.stock.redeal_unseen(game.seat, Random(1), decider.things_shown(table))
    table.chance, table.decision = Chance(1, is_pile_given=False), decider.decision(table)
    return other


@pytest.mark.parametrize("name", GAMES)
def test_nothing_unseen_reaches_a_seat_or_its_bot(name):
    game = Game(table_game(name) if isinstance(name, int) else shipped(name), seed=3)
    changes = 0
    while not game.over and game.moves_played < 20:
        if game.moves_played % 3 == 1:
            other = reshuffled(game)
            changes += other.table.stock.kinds != game.table.stock.kinds
            views = [each.copy().as_seen_by(game.seat) for each in (game, other)]
            assert views[0].record() == views[1].record()
            assert views[0].table.stock.stacks == views[1].table.stock.stacks
            for player in map(bot, ("greedy", "mcts:3")):
                assert player(game) == player(other)
        game.play(random_move(game, 3))
    assert changes
