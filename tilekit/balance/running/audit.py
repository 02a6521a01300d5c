"""Holding a sample of the simulator's games to the networkx engine, which defines the rules."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import PlayedGames
from tilekit.engine.replay import Replay
from tilekit.files.records import write_records
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.record import Record
from tilekit.players.simulated import played_again
from tilekit.sim.simulator import Simulator

EARLY_GAMES = (0, 30, 300, 3_000)
THEN_EVERY, OF_RANDOM_EVERY = 2_000, 50_000
"""A replay takes as long as some thirty greedy games, or a thousand random ones."""


class MismatchError(Exception):
    """The engines disagree. It carries the record, since a cluster's worker can't save it."""

    def __init__(self, record: Record, difference: str) -> None:
        super().__init__(record, difference)
        self.record, self.difference = record, difference

    def saved_in(self, folder: Path) -> TilekitError:
        name = f"mismatch-seed-{self.record.seed}-game-{self.record.game}.jsonl"
        try:
            write_records(folder / name, [self.record])
        except TilekitError:
            folder = Path(tempfile.mkdtemp(prefix="tilekit-"))
            write_records(folder / name, [self.record])
        return TilekitError(
            Finding(
                f"the simulator and the networkx engine disagree about game {self.record.game}: "
                f"{self.difference}",
                f"This is a fault in tilekit, so the run was stopped. Please report it with the "
                f"record {folder / name}. Meanwhile, --engine networkx plays random bots.",
            )
        )


def audited(match: Match, games: range) -> list[int]:
    step = OF_RANDOM_EVERY if set(match.names) == {"random"} else THEN_EVERY
    later = range(max(games.start + -games.start % step, step), games.stop, step)
    return [*(game for game in EARLY_GAMES if game in games), *later]


def audit(match: Match, simulator_of: Callable[[int], Simulator], played: PlayedGames) -> None:
    """The engine must give the same events, and the results that went into the figures."""
    for number in audited(match, played.games) if match.is_audited else ():
        line, simulator = number - played.games.start, simulator_of(number)
        game, entries = played_again(simulator, number)
        expect = {
            "finished": True,
            "scores": played.scores[line].tolist(),
            "winners": [seat for seat, won in enumerate(played.winners[line], 1) if won],
            "points": dict(
                zip(match.rules.row_names, played.books.points[line].tolist(), strict=True)
            ),
        }
        record = replace(game.record(), expect=expect, bots=tuple(map(str, simulator.bots)))
        if fault := next(Replay(record, game).findings(), None):
            raise MismatchError(record, fault.message)
        if game.log != entries:
            raise MismatchError(record, "their events differ")
