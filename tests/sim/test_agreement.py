"""The simulator is held to the networkx engine, which defines the rules."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from tests.engine.patches import patches
from tests.generate import generated_game
from tests.generate_rules import LANGUAGE_SEEDS, language_game
from tests.generate_tables import TABLE_SEEDS, table_game
from tests.helpers import shipped
from tests.outside import expansions
from tests.sim.helpers import ALL_ADDONS, SHIPPED_TABLES, Lockstep, multiplied
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game, random_move
from tilekit.files.records import read_records
from tilekit.language.program import RuleError
from tilekit.model.move import Lay
from tilekit.players.playing import play_out
from tilekit.players.simulated import played_again
from tilekit.sim.simulator import Simulator

# Each of a bot's trials runs every rule, so of the games that have rules, they play the quick ones.
BOTS_SEEDS = {
    generated_game: {"greedy": range(120), "mcts:5": range(0, 120, 3)},
    language_game: {
        "greedy": (0, 4, 6, 8, 9, 10, 11, 12, 14, 15, 16, 19, 22, 24),
        "mcts:5": (9, 12, 14, 16, 19),
    },
    table_game: {"greedy": (1, 4, 5, 9, 12, 15, 16, 20, 22, 26, 38), "mcts:5": (14, 16, 30, 36)},
}


def assert_same_random_game(rules, players, seed, number):
    """After each decision: the choices, events, scores, pieces, counters and stacks."""
    game = Game(rules, players, seed=seed, game=number)
    both = Lockstep(game)
    while not game.over:
        both.check()
        move = random_move(game, seed, number)
        if isinstance(move, Lay) and (laid := game.mover.after_lay(game.table, move)).decision:
            both.check(laid)
        game.play(move)
    both.check()
    assert_engine_agrees(Simulator(rules, players, ["random"], seed), number, game.log)


def assert_engine_agrees(simulator, number, expected=None):
    game, entries = played_again(simulator, number)
    assert entries == game.log == (expected or entries)
    result = simulator.play(range(number, number + 1))
    assert game.over
    assert tuple(result.scores[0]) == game.scores
    assert tuple(seat for seat, won in enumerate(result.winners[0], 1) if won) == game.winners
    return entries


@pytest.mark.parametrize("name", ["midgard", "midgard-river", "midgard-taverns", "fjords"])
def test_the_engines_agree_on_every_move_of_the_reference_games(shared, name):
    records = read_records(shared / "reference" / f"{name}.jsonl")
    assert records
    for record in records:
        piles = [round.pile for round in record.rounds]
        game = Game(shipped(name), record.players, piles=piles)
        for round in record.rounds:
            for move in round.moves:
                game.play(move)
        both = Lockstep(game, piles)
        both.check()
        assert [seat.score for seat in both.twin.seats] == record.expect["scores"]


@pytest.mark.parametrize(("name", "players"), SHIPPED_TABLES)
def test_the_engines_play_a_shipped_game_alike(name, players):
    assert_same_random_game(shipped(name), players, seed=players, number=7)
    assert_engine_agrees(Simulator(shipped(name), players, ["greedy"]), 0)


@pytest.mark.parametrize("players", [2, 5])
def test_all_the_addons_together_play_through(players):
    assert_same_random_game(shipped("midgard", ALL_ADDONS), players, seed=1, number=0)
    assert_engine_agrees(Simulator(shipped("midgard", ALL_ADDONS), players, ["greedy"]), 0)


@pytest.mark.parametrize("pair", list(map(",".join, combinations(expansions.GAMES, 2))))
def test_any_two_addons_combine(pair):
    assert_engine_agrees(Simulator(shipped("midgard-taverns", f"with=[{pair}]"), 3, ["random"]), 0)


@pytest.mark.parametrize(
    ("generate", "seed"),
    [
        *product([generated_game], range(120)),
        *product([language_game], LANGUAGE_SEEDS),
        *product([table_game], TABLE_SEEDS),
    ],
)
def test_the_engines_play_a_generated_game_alike(generate, seed):
    rules = generate(seed)
    players = rules.player_counts[seed % len(rules.player_counts)]
    try:
        random_game(rules, players, seed)
    except RuleError as error:
        with pytest.raises(RuleError) as same:
            Simulator(rules, players, ["random"], seed).play(range(1))
        assert same.value.findings == error.findings
        return
    assert_same_random_game(rules, players, seed, number=0)
    # Random play finishes little, so the bots that try to must be heard as well.
    for bot in [bot for bot, seeds in BOTS_SEEDS[generate].items() if seed in seeds]:
        entries = assert_engine_agrees(Simulator(rules, players, [bot], seed), 1)
        # This bot gets each position afresh, which also shows that its trials leave no trace.
        assert play_out(Game(rules, players, seed=seed, game=1), bot).log == entries


@pytest.mark.parametrize(
    "steps",
    [
        "{while: 1, do: {score: 1}}",
        "extra_turn",
        "{move: first(board.tiles), to: box}",
        "{for: a, in: board.segments, do: {repeat: 9000, score: 0}}",
    ],
)
def test_the_engines_name_the_same_rule_that_cannot_go_on(steps):
    idle = "phases.after={turn: [{choose: n, from: '[1, 2]'}], until: round > 1, laps: 1}"
    rules = shipped("midgard-king", idle, f"rules.stuck={{after: turn, do: [{steps}]}}")
    with pytest.raises(RuleError, match="the rule stuck") as on_the_engine:
        random_game(rules, 2, seed=0)
    with pytest.raises(RuleError) as simulated:
        Simulator(rules, 2, ["random"]).play(range(5))
    assert simulated.value.findings == on_the_engine.value.findings


@pytest.mark.parametrize("seed", [-1, 2**63, 2**64 + 5, 10**30])
def test_any_whole_number_seeds_both_engines_alike(seed):
    assert_same_random_game(generated_game(3), generated_game(3).min_players, seed, 2**63 + 1)


@pytest.mark.parametrize("seed", [7, 11])
def test_large_tiles_that_are_only_tried_take_no_cells_of_another_seats_board(seed):
    """In these games a trial runs over the end of a board's block of cells."""
    rules = patches("""
        board: {each: seat}
        tiles: {ell: {count: 30}, wheat: {count: 0}, lane: {count: 0}, bend: {count: 0}}
        rules: {far: {forbids: lay, if: tile.cell.x == 99}}
    """)
    assert_engine_agrees(Simulator(rules, 2, ["random"], seed), 0)


def test_the_engines_agree_on_the_last_of_sixteen_seats():
    assert_same_random_game(replace(shipped("midgard"), max_players=16), 16, seed=0, number=0)


def test_the_engines_agree_on_ten_times_the_tiles_for_eight_players():
    rules = replace(multiplied("midgard", 10), max_players=8)
    assert_engine_agrees(Simulator(rules, 8, ["random", "greedy"] * 4), 0)
