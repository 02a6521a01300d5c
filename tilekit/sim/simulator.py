"""Playing many games between bots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.pile import MASK, deal, mix
from tilekit.model.record import Record, RecordedRound
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Bot, seat_bots
from tilekit.sim.jit.compiling import prepare
from tilekit.sim.kernel import runs
from tilekit.sim.kernel.game import begin_game, set_table
from tilekit.sim.kernel.log import EVENT
from tilekit.sim.kernel.pieces import put
from tilekit.sim.kernel.placing import lay_at
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.scoring import hold_back
from tilekit.sim.kernel.sizes import MOST_EVENTS
from tilekit.sim.kernel.state import Game
from tilekit.sim.limits import LimitError
from tilekit.sim.notation import logged_rounds
from tilekit.sim.tables import flatten
from tilekit.sim.tile_tables import signed
from tilekit.sim.waiting import interruptibly

_KINDS = {"random": runs.RANDOM, "greedy": runs.GREEDY, "mcts": runs.MCTS}
_MOST_IN_A_LOG = 1024


class StoppedError(TilekitError):
    """The simulator was told to stop."""


@dataclass(frozen=True)
class Results:
    """Each array has a row for each game, and a column for each seat."""

    games: range
    scores: NDArray[np.int64]
    winners: NDArray[np.bool]


@dataclass(frozen=True)
class Log(Results):
    events: NDArray[Any]
    """Of kernel.log.EVENT. They hold good until the simulator plays again."""
    starts: NDArray[np.int64]
    """Game k's events are `events[starts[k] : starts[k + 1]]`."""


class Simulator:
    """Plays the numbered games of a seed. A game is the same whichever others are played with it.

    It plays without the GIL. Give each thread its own.
    """

    def __init__(
        self, rules: Ruleset, players: int, bots: Sequence[str | Bot] = ("greedy",), seed: int = 0
    ) -> None:
        rules.check_players(players)
        self.rules, self.players, self.seed = rules, players, seed
        self.bots = seat_bots(bots, players)
        self._tables = flatten(rules, self.bots)
        self._game, self._run = Game.blank(), runs.Run.blank()
        self._run.seed = signed(mix(seed & MASK))
        for seat, bot in enumerate(self.bots):
            seat_bot(self._run.players[seat], bot)

    def play(self, games: range) -> Results:
        return self._play(games, logged=False)

    def logs(self, games: range) -> Iterator[Log]:
        """The games with all that happened in them, a few at a time."""
        while games:
            log = self._play(games[:_MOST_IN_A_LOG], logged=True)
            games = games[len(log.games) :]
            yield log

    def record(self, game: int) -> Record:
        """One game, move by move, expecting the result that it had here."""
        log = self._play(range(game, game + 1), logged=True)
        rounds = tuple(
            RecordedRound(deal(self.rules, self.seed, game, index), moves)
            for index, moves in enumerate(logged_rounds(self.rules, log.events))
        )
        winners = [seat for seat, won in enumerate(log.winners[0], 1) if won]
        return Record(
            self.rules.origin.game,
            self.players,
            rounds,
            expect={"scores": log.scores[0].tolist(), "winners": winners},
            seed=self.seed,
            game=game,
            bots=tuple(map(str, self.bots)),
            settings=self.rules.origin.settings,
            fingerprint=fingerprint(self.rules),
        )

    def stop(self) -> None:
        """From any thread: make the call in progress, and all later ones, raise StoppedError."""
        self._run.mind.is_stopped = True

    def _play(self, games: range, *, logged: bool) -> Log:
        if games.step != 1:
            raise ValueError("games are played in order, so their range can't have a step")
        warm_up()
        scores, won, starts = _results(len(games), self.players)
        log = self._game.log
        log.is_kept, log.overflowed = logged, False
        batch = partial(runs.play_games, self._tables, self._game, self._run, signed(games.start))
        played = interruptibly(partial(batch, scores, won, starts[1:]), self._run.mind)
        if self._run.mind.is_stopped:
            raise StoppedError("the games were stopped")
        if log.overflowed:
            most = MOST_EVENTS - runs.LOG_CHUNK
            raise LimitError(f"the simulator has room for {most:,} events in one game")
        items: Any = log.events.items
        events = np.frombuffer(memoryview(items).cast("B"), EVENT, len(log.events))
        return Log(games[:played], scores[:played], won[:played], events, starts[: played + 1])


def seat_bot(player: runs.Player, bot: Bot) -> None:
    player.kind, player.playouts = _KINDS[bot.kind], bot.playouts


@cache
def warm_up() -> None:
    """Load the kernel, or compile it if this is the first time."""
    rules, game, run = Rules.blank(), Game.blank(), runs.Run.blank()
    prepare(runs.play_games, rules, game, run, 0, *_results(0, 1))
    # The rest are for a position that is set up from outside.
    prepare(begin_game, rules, game)
    prepare(set_table, rules, game)
    prepare(lay_at, rules, game, 0, 0, 0)
    prepare(put, game, 0, 0, 0)
    prepare(hold_back, game, 0, 0, 0, 0)
    prepare(runs.advise, rules, game, run.mind, run.players[0])


def _results(
    games: int, players: int
) -> tuple[NDArray[np.int64], NDArray[np.bool], NDArray[np.int64]]:
    shape = games, players
    return np.zeros(shape, np.int64), np.zeros(shape, np.bool), np.zeros(games + 1, np.int64)
