"""Playing a record again, and holding the result to what it expects."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tilekit.engine.events import Scored
from tilekit.engine.game import Game
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import is_fingerprint_of
from tilekit.model.move import IllegalMoveError, Move, MoveError
from tilekit.model.record import Record
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

PER_MOVE = ("placements", "claims", "running")


@dataclass
class Replay:
    """A replayed record: the game as it then stands, and what was counted at each move."""

    record: Record
    game: Game
    placements: list[int] = field(default_factory=list)
    claims: list[int] = field(default_factory=list)
    running: list[list[int]] = field(default_factory=list)

    @property
    def result(self) -> dict[str, object]:
        """As JSON, with the keys that a record's `expect` may hold."""
        return {
            "finished": self.game.over,
            "scores": list(self.game.scores),
            "winners": list(self.game.winners),
            "points": {row: list(points) for row, points in self.game.points.items()},
            "placements": self.placements,
            "claims": self.claims,
            "running": self.running,
        }

    def findings(self) -> Iterator[Finding]:
        """A warning if the rules have changed, and an error for each expectation that failed."""
        record, result = self.record, self.result
        yield from _changed_rules(record, self.game.rules)
        for key, expected in record.expect.items():
            if expected != result[key]:
                remedy = "If the rules are right, change `expect` in the record."
                yield Finding(_difference(key, expected, result[key]), remedy, record.source)

    def play(self, move: Move) -> None:
        game = self.game
        placements, running, before = len(game.placements()), list(game.scores), game.claims(move)
        for event in game.play(move):
            if isinstance(event, Scored) and not event.at_end:
                running[event.seat - 1] += event.points
        self.placements.append(placements)
        self.claims.append(len(before))
        self.running.append(running)


def replay(record: Record, rules: Ruleset, kind: type[Game] = Game) -> Replay:
    """Play a record's moves. One that the rules refuse raises an error that says which it was."""
    try:
        return _replay(record, rules, kind)
    except TilekitError as error:
        located = (replace(finding, source=record.source) for finding in error.findings)
        raise TilekitError(*located, *_changed_rules(record, rules)) from error


def _changed_rules(record: Record, rules: Ruleset) -> Iterator[Finding]:
    if record.fingerprint is not None and not is_fingerprint_of(record.fingerprint, rules):
        yield Finding(
            f"the rules of {record.ruleset} have changed since this game was recorded",
            "It was replayed under the rules as they are now.",
            record.source,
            "warning",
        )


def _replay(record: Record, rules: Ruleset, kind: type[Game]) -> Replay:
    if len(record.rounds) > rules.rounds:
        rounds = counted(rules.rounds, "round")
        message = f"the record has {len(record.rounds)} rounds, and {rules.name} has {rounds}"
        raise TilekitError(Finding(message, "Take the later rounds out."))
    piles = [recorded.pile for recorded in record.rounds]
    luck, number = [recorded.luck for recorded in record.rounds], record.game or 0
    game = kind(rules, record.players, seed=record.seed, game=number, piles=piles, luck=luck)
    replayed = Replay(record, game)
    for round_number, recorded in enumerate(record.rounds, 1):
        for number, move in enumerate(recorded.moves, 1):
            try:
                _check_round(game, round_number)
                replayed.play(move)
            except MoveError as error:
                where = f"round {round_number}, " if rules.rounds > 1 else ""
                message = f"{where}move {number} ({move}): {error.message}"
                raise TilekitError(Finding(message, error.remedy)) from error
    return replayed


def _check_round(game: Game, round_number: int) -> None:
    if game.round > round_number:
        raise IllegalMoveError("the round is over", "Leave the move out, or lengthen the pile.")
    if game.round < round_number and not game.over:
        raise IllegalMoveError(f"round {game.round} is not over", "Add its missing moves.")


def _difference(key: str, expected: object, found: object) -> str:
    if key in PER_MOVE and isinstance(expected, list) and isinstance(found, list):
        for number, (wanted, got) in enumerate(zip(expected, found, strict=False), 1):
            if wanted != got:
                return f"expected {key} {wanted} at move {number}, but the replay gives {got}"
        return f"expected {key} for {counted(len(expected), 'move')}, but there are {len(found)}"
    return f"expected {key} {expected}, but the replay gives {found}"
