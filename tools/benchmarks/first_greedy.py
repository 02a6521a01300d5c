"""Games between today's bots and the first release's `greedy`, which runs in its own process.

Both kernels deal the same piles and number choices alike, so they play each game in step.
"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.files.load import load_ruleset
from tilekit.model.pile import mix, stream_seed
from tilekit.sim import runs
from tilekit.sim.bots import Bot
from tilekit.sim.calling import perform, results
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.seating import take_seats
from tilekit.sim.tables.flatten import Tables, tables_of

_RIVAL = '''
import json, sys
from tilekit.files.load import load_ruleset
from tilekit.sim.compiling import entry
from tilekit.sim.kernel.chance import branch
from tilekit.sim.kernel.game import begin_game, begin_round, play, set_table
from tilekit.sim.kernel.greedy import rate_moves
from tilekit.sim.kernel.stock import deal
from tilekit.sim.simulator import Simulator

@entry
def step(rules, game, run, number, choice, claim):
    """A choice of -2 begins the game, and -1 leaves the move to greedy."""
    seed, judge = branch(run.seed, number), run.mind.judge
    if choice == -1:
        rate_moves(rules, game, judge, branch(branch(seed, game.now.seat + 1), game.now.moves), 1)
        choice, claim = judge.best[0].choice, judge.best[0].claim
    if choice == -2:
        begin_game(rules, game)
    else:
        play(rules, game, choice, claim)
    if choice == -2 or (game.now.round_is_over and not game.now.is_over):
        deal(rules, game, branch(branch(seed, 0), game.now.round))
        set_table(rules, game)
        begin_round(rules, game)
    return choice, claim

for order in map(json.loads, sys.stdin):
    if isinstance(order[0], str):
        own, move = Simulator(load_ruleset(order[0]), order[1], seed=order[2]), []
    else:
        move = step(own._tables, own._game, own._run, *order)
    print(json.dumps([*move, [seat.score for seat in own._game.seats]]), flush=True)
'''
_BEGIN, _THINK = -2, -1


class FirstGreedy:
    def __init__(self, checkout: Path, cache: Path, stack: ExitStack) -> None:
        script = checkout / "rival" / "rival.py"
        script.parent.mkdir(exist_ok=True)
        script.write_text(_RIVAL, encoding="utf-8")
        process = subprocess.Popen(
            [sys.executable, script],
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": str(checkout), "TILEKIT_CACHE": str(cache)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        stack.enter_context(process)
        assert process.stdin and process.stdout
        self.orders, self.answers = process.stdin, process.stdout

    def margins(
        self, name: str, players: int, bot: Bot, piles: int, seed: int
    ) -> NDArray[np.float64]:
        """The bot's score less the mean of its rivals', for each pile and each seat."""
        self._ask(name, players, seed)
        tables = tables_of(load_ruleset(name), players)
        game, script, thinking = Game.blank(), runs.RunState.blank(), runs.RunState.blank()
        take_seats(thinking, tables, [bot] * players, lambda _: None)
        game.always_waits, script.seed = True, signed(mix(seed))
        for seat in range(players):
            script.players[seat].kind = runs.SCRIPTED
        margins = np.zeros((piles, players))
        for pile, seat in np.ndindex(margins.shape):
            thinking.players[seat].seed = signed(stream_seed(seed, pile, seat + 1))
            scores = self._play(tables, game, script, thinking, pile, seat)
            margins[pile, seat] = scores[seat] - (sum(scores) - scores[seat]) / (players - 1)
        return margins

    def _play(
        self,
        tables: Tables,
        game: Game,
        script: runs.RunState,
        thinking: runs.RunState,
        pile: int,
        seat: int,
    ) -> list[int]:
        outcome = results(1, tables.program.players)

        def replay(*choices: int) -> None:
            for choice in choices:
                script.script.append(choice)
            script.followed = 0
            runs.perform(tables.flat, game, script, runs.PLAY, pile, *outcome)

        script.script.clear()
        replay()
        *_, scores = self._ask(pile, _BEGIN, 0)
        while not game.now.is_over:
            if is_ours := game.now.seat == seat:
                perform(tables, game, thinking, runs.ADVISE, NONE)
                choice, claim = thinking.choice, thinking.claim
            else:
                choice, claim, scores = self._ask(pile, _THINK, 0)
            replay(choice)
            if game.now.follows_lay and game.now.decision != NONE:
                claim = game.now.choices - 1 if claim == NONE else min(claim, game.now.choices - 1)
                replay(claim)
            if is_ours:
                *_, scores = self._ask(pile, choice, max(claim, 0))
        assert scores == [own.score for own in game.seats], "the two releases fell out of step"
        return list(scores)

    def _ask(self, *order: object) -> list[Any]:
        print(json.dumps(order), file=self.orders, flush=True)
        return list(json.loads(self.answers.readline()))
