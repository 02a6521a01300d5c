"""All that Python asks of the kernel: the games of a seed, a replay, a bot's advice, or learning.

They share one entry, since each entry is compiled with all that it calls.
"""

import numpy as np
from numpy.typing import NDArray

from tilekit.sim.jit.bits import has
from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import compiled, entry, not_inlined
from tilekit.sim.jit.structs import Array, Byte, Int, List, Long, Short, Struct, room, struct
from tilekit.sim.kernel import machine, sizes
from tilekit.sim.kernel.board import cell_at
from tilekit.sim.kernel.game import (
    begin_game,
    begin_round,
    end_round,
    lay_setup,
    load_constants,
    random_choice,
    roll_number,
    set_table,
)
from tilekit.sim.kernel.laying import lay, remove
from tilekit.sim.kernel.rules import ON_CELL, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.standings import winners
from tilekit.sim.kernel.state import Game, Leaning, Setup
from tilekit.sim.kernel.stock import deal, put, restack, unlink
from tilekit.sim.learning.measuring import SIGHTINGS, begin_learning
from tilekit.sim.learning.practice import keep_position, learn_from_round, now_and_then_random
from tilekit.sim.learning.pupil import Pupil
from tilekit.sim.learning.widths import keep_ranking, wants_ranking
from tilekit.sim.thinking.gambles import best_gamble
from tilekit.sim.thinking.greedy import is_gamble, rate_moves
from tilekit.sim.thinking.search import Search, best_move
from tilekit.sim.thinking.trying import is_barred
from tilekit.sim.thinking.unseen import Unseen, guess_unseen, list_unseen, put_back_unseen
from tilekit.sim.thinking.valuation import Valuation

PLAY, ARRANGE, ADVISE, FOLLOW, LEARN = range(5)
RANDOM, GREEDY, MCTS, SCRIPTED, PUPIL = range(5)
PILE_STREAM = 0
MOST_ROUNDS = 100
EMPTY_GAMES = 100
"""If so many have no choice in them, there is nothing to learn."""
LOG_CHUNK = 2**14
"""A logged run pauses after this many events, so that they are read while still in the cache."""
THING, KIND, STACK, POOL, SLOT, ONTO, PLACE, SEAT, X, Y = range(COLUMNS := 10)
"""Of an arrangement. PLACE is a tile's orientation, or what a piece is on unless that is a cell."""


@struct
class SeatedBot(Struct):
    kind: Byte
    valuation: Byte
    leaning: Leaning
    playouts: Long
    seed: Long
    """Of its stream in the game being played."""


@struct
class RunState(Struct):
    """All that a task needs besides the rules and the game."""

    seed: Long
    """Already mixed."""
    choice: Int
    claim: Int
    """The last move that a bot thought of."""
    followed: Int
    """How much of the script has been played."""
    players: Array[SeatedBot] = room(sizes.MOST_PLAYERS)
    piles: List[List[Short]] = room(MOST_ROUNDS, sizes.MOST_TILES)
    """For the first rounds, in place of those that the seed would deal."""
    script: List[Int] = room(sizes.MOST_EVENTS)
    setup: Setup
    unseen: Unseen
    search: Search
    valuations: Array[Valuation] = room(sizes.MOST_PLAYERS)
    pupil: Pupil


@entry
def perform(
    rules: Rules,
    game: Game,
    run: RunState,
    task: int,
    first: int,
    numbers: NDArray[np.int64],
    won: NDArray[np.bool],
    ends: NDArray[np.int64],
) -> int:
    """PLAY fills in `numbers` with scores, from the game `first`, and says how many it played.

    ARRANGE sets the things out as `numbers` has them. ADVISE goes on from the operation `first`
    to its decision, and has that seat's bot think. FOLLOW makes the choices in the column
    `numbers`, has the bot think in the same way, and says how many it could make. LEARN teaches
    the first valuation, and leaves the second as that was halfway.
    """
    if task == FOLLOW:
        return _follow(rules, game, run, numbers)
    load_constants(rules, game)
    if task != ADVISE:
        lay_setup(rules, game, run.setup)
    if task == PLAY:
        return _play_games(rules, game, run, first, numbers, won, ends)
    if task == ARRANGE:
        _arrange(rules, game, run.setup, numbers)
    elif task == LEARN:
        _learn(rules, game, run)
    else:
        machine.run(rules, game, first)
        if game.now.decision != NONE:
            _think(rules, game, run)
    return 0


@compiled
def _follow(rules: Rules, game: Game, run: RunState, choices: NDArray[np.int64]) -> int:
    for index in range(len(choices)):
        if game.now.round_is_over or choices[index, 0] >= game.now.choices:
            return index
        machine.choose(rules, game, choices[index, 0])
    if not game.now.round_is_over:
        _think(rules, game, run)
    return len(choices)


@compiled
def _play_games(
    rules: Rules,
    game: Game,
    run: RunState,
    first: int,
    scores: NDArray[np.int64],
    won: NDArray[np.bool],
    ends: NDArray[np.int64],
) -> int:
    """A game for each row, or until the log is full. `ends` gets its length after each game."""
    game.log.events.clear()
    for index in range(len(scores)):
        _play_game(rules, game, run, first + index)
        winning = winners(rules, game)
        for seat in range(rules.players):
            scores[index, seat], won[index, seat] = game.seats[seat].score, has(winning, seat)
        ends[index] = len(game.log.events)
        is_cut_short = game.log.overflowed or run.search.is_stopped or game.now.fault != 0
        if len(game.log.events) >= LOG_CHUNK or is_cut_short:
            return index + 1
    return len(scores)


@compiled
def _learn(rules: Rules, game: Game, run: RunState) -> None:
    pupil, number = run.pupil, 0
    begin_learning(rules, run.valuations[0], pupil)
    while game.work < pupil.work and not run.search.is_stopped:
        game.log.is_kept = pupil.payments < SIGHTINGS
        _play_game(rules, game, run, number)
        number += 1
        if number == EMPTY_GAMES and not pupil.positions:
            break
    game.work = pupil.work
    _keep_halfway(game, run)


@not_inlined
def _keep_halfway(game: Game, run: RunState) -> None:
    if game.work >= run.pupil.halfway >= 0:
        run.valuations[1], run.pupil.halfway = run.valuations[0], NONE


@not_inlined
def _play_game(rules: Rules, game: Game, run: RunState, number: int) -> None:
    game_seed, now = branch(run.seed, number), game.now
    for seat in range(rules.players):
        run.players[seat].seed = branch(game_seed, seat + 1)
    begin_game(rules, game)
    while not now.is_over:
        set_table(rules, game, run.setup)
        now.shuffle_seed = branch(branch(game_seed, PILE_STREAM), now.round)
        now.is_pile_given = now.round < len(run.piles)
        deal(rules, game, now.shuffle_seed)
        if now.is_pile_given:
            _give_pile(rules, game, run.piles[now.round])
        begin_round(rules, game)
        _play_round(rules, game, run)
        if not now.round_is_over:
            return
        end_round(rules, game)
        if run.players[0].kind == PUPIL and game.work < run.pupil.work:
            _keep_halfway(game, run)
            learn_from_round(rules, game, run.valuations[0], run.search.rater, run.pupil)


@compiled
def _give_pile(rules: Rules, game: Game, pile: List[int]) -> None:
    for place in range(rules.first_stack - rules.first_dealt):
        if place < len(pile):
            game.things[rules.first_dealt + place].kind = pile[place]
        else:
            unlink(game, rules.first_dealt + place)


@compiled
def _play_round(rules: Rules, game: Game, run: RunState) -> None:
    now, run.claim = game.now, NONE
    while not now.round_is_over:
        player, choice = run.players[now.seat], 0
        if player.kind == SCRIPTED:
            if run.followed == len(run.script) or run.script[run.followed] >= now.choices:
                return
            choice, run.followed = run.script[run.followed], run.followed + 1
        elif player.kind == RANDOM:
            choice = random_choice(now, branch(player.seed, roll_number(now)))
            choice = now.choices - 1 if is_barred(rules, game, player.leaning, choice) else choice
        elif now.choices == 1:
            run.claim = NONE
        elif run.claim != NONE and now.follows_lay:
            choice, run.claim = run.claim, NONE
        else:
            _think(rules, game, run)
            choice = run.choice
        if player.kind == PUPIL and now.choices > 1:
            choice = _practise(rules, game, run, choice)
        if run.search.is_stopped or (player.kind == PUPIL and game.work >= run.pupil.work):
            return
        machine.choose(rules, game, choice)


@not_inlined
def _practise(rules: Rules, game: Game, run: RunState, best: int) -> int:
    choice = now_and_then_random(game, run.pupil, best)
    run.claim = run.claim if choice == best else NONE
    keep_position(rules, game, run.valuations[0], run.search.rater, run.pupil, choice)
    return choice


@not_inlined
def _think(rules: Rules, game: Game, run: RunState) -> None:
    """The bot has only a guess at what is unseen, and at how chance will go."""
    now, player, rater = game.now, run.players[game.now.seat], run.search.rater
    roll, valuation = branch(player.seed, now.moves), run.valuations[player.valuation]
    game.scratch.leaning = player.leaning
    list_unseen(rules, game, run.unseen)
    guess_unseen(game, run.unseen, ~roll)
    luck = now.shuffle_seed, now.picks, now.luck_used
    now.shuffle_seed, now.picks, now.luck_used = roll, 0, len(game.luck)
    if player.kind == MCTS:
        found = best_move(rules, game, valuation, run.search, roll, player.playouts)
        run.choice, run.claim = found.choice, found.claim
    else:
        rater.is_thorough = player.kind == PUPIL and wants_ranking(rules, game, run.pupil)
        rate_moves(rules, game, valuation, rater, roll, 1)
        run.choice, run.claim = rater.best[0].choice, rater.best[0].claim
        if rater.is_thorough:
            keep_ranking(rules, game, valuation, rater, run.pupil)
        if is_gamble(game, rater):
            run.choice = best_gamble(rules, game, valuation, rater, run.unseen, roll)
            run.claim = NONE
    now.shuffle_seed, now.picks, now.luck_used = luck
    put_back_unseen(game, run.unseen)


@compiled
def _arrange(rules: Rules, game: Game, setup: Setup, rows: NDArray[np.int64]) -> None:
    """First come the tiles as they were laid after the setup, with no stack for a removal.

    The other things follow stack by stack, and a piece's carrier comes before it.
    """
    begin_game(rules, game)
    set_table(rules, game, setup)
    for index in range(len(rows)):
        number, stack = rows[index, THING], rows[index, STACK]
        thing, onto, place = game.things[number], rows[index, ONTO], rows[index, PLACE]
        thing.kind = rows[index, KIND]
        if stack == rules.laid or (stack == rules.placed and onto == ON_CELL):
            cell = cell_at(
                rules.grid, game.board, rows[index, SEAT], rows[index, X], rows[index, Y]
            )
            if stack == rules.laid:
                lay(rules, game, number, cell, place)
            else:
                put(rules, game, number, onto, cell)
        elif stack == rules.placed or stack == rules.on_tiles:
            put(rules, game, number, onto, place)
        elif stack == NONE:
            remove(rules, game, number, rules.box, 0)
            game.now.removals += 1
        else:
            restack(rules, game, number, stack)
        thing.pool, thing.slot = rows[index, POOL], rows[index, SLOT]
    for number in range(rules.first_dealt, rules.first_stack):
        if game.things[number].kind == NONE:
            unlink(game, number)
    game.finished.clear()
