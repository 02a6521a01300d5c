"""A game's twin in the kernel, which follows it choice by choice for a bot to think on."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from tilekit.engine.chance import Chance
from tilekit.engine.interpreter import interpreter_of
from tilekit.engine.table import Table
from tilekit.language.log import CHOSE, PASS, Entry
from tilekit.model.ruleset import Ruleset
from tilekit.players.mirroring import mirror
from tilekit.sim import runs
from tilekit.sim.bots import Bot
from tilekit.sim.calling import interruptibly, results, warm_up
from tilekit.sim.jit.bits import signed
from tilekit.sim.kernel import state
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.seating import take_seats
from tilekit.sim.tables.flatten import tables_of

_NO_NUMBERS, _NO_WINS, _NO_ENDS = results(0, 1)


@dataclass(frozen=True)
class _Followed:
    """All that decides a position: the deal, how chance falls, and what has happened since."""

    kinds: list[str]
    """The stock's own list, which a table shares with its copies and with no other deal."""
    chance: Chance
    log: list[Entry]


class Twin:
    """It has one bot in every seat, and serves one thread at a time."""

    def __init__(self, rules: Ruleset, players: int, bot: Bot) -> None:
        self.rules, self.players, self.bot = rules, players, bot
        self._tables = tables_of(rules, players)
        self._game, self._run = state.Game.blank(), runs.RunState.blank()
        self._followed: _Followed | None = None
        warm_up()
        take_seats(self._run, self._tables, [bot] * players)

    def leads_to(self, table: Table) -> bool:
        """Whether the table has come from the twin's position by choices alone."""
        followed = self._followed
        return (
            followed is not None
            and followed.kinds is table.stock.kinds
            and followed.chance is table.chance
            and followed.log == table.log[: len(followed.log)]
        )

    def advice(self, table: Table, seed: int) -> tuple[int, int | None]:
        """The bot's choice at the table's decision, and the claim to go with it if it has one."""
        assert table.decision
        run, now = self._run, self._game.now
        run.players[table.decision.seat - 1].seed = signed(seed)
        choices = self._choices_up_to(table)
        self._followed = None
        if choices is None:
            places = interpreter_of(self.rules, self.players).formulas.places
            at = mirror(table, places, self._tables, self._game, run)
            self._perform(runs.ADVISE, at, _NO_NUMBERS)
        else:
            self._perform(runs.FOLLOW, 0, np.array(choices, np.int64).reshape(-1, 1))
        if now.fault:
            raise self._tables.error(now.fault, now.fault_at)
        assert (now.moves, now.choices) == (table.moves_played, table.decision.size)
        if not _has_luck_to_come(table):
            self._followed = _Followed(table.stock.kinds, table.chance, table.log.copy())
        return run.choice, None if run.claim == NONE else run.claim

    def _choices_up_to(self, table: Table) -> list[int] | None:
        """Without the forced passes, which the kernel makes by itself."""
        if not (self._followed and self.leads_to(table)):
            return None
        news = table.log[len(self._followed.log) :]
        return [it.place for it in news if it.kind == CHOSE and (it.name, it.amount) != (PASS, 1)]

    def _perform(self, task: int, first: int, numbers: NDArray[np.int64]) -> None:
        kernel = self._tables.flat, self._game, self._run
        work = partial(runs.perform, *kernel, task, first, numbers, _NO_WINS, _NO_ENDS)
        if self.bot.kind == "mcts":
            interruptibly(work, self._run.search)
        else:
            work()  # It is over sooner than a thread could start.


def _has_luck_to_come(table: Table) -> bool:
    """Shuffles or draws that a record gives, where the kernel would go by the seed."""
    given, used = table.chance.given, table.luck
    return len(given.shuffles) > len(used.shuffles) or len(given.draws) > len(used.draws)
