"""Seeded random games at each player count, audited after every move."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tilekit.check.effort import Effort, work_of
from tilekit.check.playing.coverage import Coverage
from tilekit.check.playing.holes import Holes
from tilekit.check.playing.invariants import Audit
from tilekit.check.unlaid import fates_of, unlaid_in
from tilekit.check.wording import play_command
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.language.program import RuleError
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.grid import on_board_of
from tilekit.model.move import Lay, MoveError
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted


@dataclass
class Playthrough:
    """What the games came to."""

    rules: Ruleset
    holes: Holes
    coverage: Coverage
    games: Counter[int] = field(default_factory=Counter)
    """By player count."""
    moves: int = 0
    dealt: Counter[str] = field(default_factory=Counter)
    """Without the tiles that were boxed on purpose, or stayed in a side pile."""
    in_reserve: Counter[str] = field(default_factory=Counter)
    discarded: Counter[str] = field(default_factory=Counter)
    left_over: Counter[str] = field(default_factory=Counter)
    best: Game | None = None
    worst: Game | None = None
    """The games with the fewest and the most unlaid tiles."""

    def add(self, game: Game) -> None:
        self.games[game.players] += 1
        self.moves += game.moves_played
        for fates in map(fates_of, game.rounds):
            self.dealt.update(fates.in_play)
            self.in_reserve.update(fates.in_reserve)
            self.discarded.update(fates.discarded)
            self.left_over.update(fates.left_over)
        self.coverage.add(game)
        self.best = min(self.best or game, game, key=unlaid_in)
        self.worst = max(self.worst or game, game, key=unlaid_in)
        self.holes.end_game()

    def rates(self, unlaid: Counter[str]) -> dict[str, float]:
        """For each tile of the pile, the share of its dealt copies that went this way."""
        return {name: unlaid[name] / (self.dealt[name] or 1) for name in pile_counts(self.rules)}

    @property
    def mean_unlaid(self) -> float:
        return (self.discarded.total() + self.left_over.total()) / self.games.total()

    @property
    def most_unlaid(self) -> int:
        return unlaid_in(self.worst) if self.worst else 0


def play_through(rules: Ruleset, effort: Effort) -> Playthrough:
    """Raises TilekitError at the first breach of an invariant, or if a rule never stops."""
    played = Playthrough(rules, Holes(rules), Coverage(rules))
    all_work = 0
    for players in rules.player_counts:
        work = 0
        while work * len(rules.player_counts) < effort.random_moves:
            number = played.games.total()
            try:
                game = played.coverage.game_class(rules, players, seed=effort.seed, game=number)
                _play_audited(game, effort.seed, played.holes)
            except RuleError as error:
                options = ["--players", str(players), "--seed", str(effort.seed)]
                how = play_command(rules, *options, "--game", str(number), "--trace")
                found = (replace(f, remedy=f"{f.remedy}\nTo see it: {how}") for f in error.findings)
                raise RuleError(*found) from None
            played.add(game)
            work += work_of(game)
        if (all_work := all_work + work) > effort.most_work:
            break
    return played


def _play_audited(game: Game, seed: int, holes: Holes) -> None:
    audits: list[Audit] = []
    _audit(game, audits)
    while not game.over:
        move, number = random_move(game, seed, game.game), game.round
        board = game.table.board_of(game.seat)
        try:
            game.play(move)
        except MoveError as error:
            raise _breach(game, f"it offered {move}, and then refused it") from error
        _audit(game, audits)
        if isinstance(move, Lay):
            holes.look_beside(game.rounds[number - 1].board, on_board_of(board, move.cell), number)


def _audit(game: Game, audits: list[Audit]) -> None:
    """The round of the last move, and any that have begun since."""
    first = max(len(audits) - 1, 0)
    audits += map(Audit, game.rounds[len(audits) :])
    for audit, table in zip(audits[first:], game.rounds[first:], strict=True):
        for breach in audit.breaches(table):
            raise _breach(game, breach)


def _breach(game: Game, what: str) -> TilekitError:
    when = f"game {game.game} of seed {game.seed}, with {counted(game.players, 'player')}"
    return TilekitError(
        Finding(
            f"the engine broke a rule after {counted(game.moves_played, 'move')} of {when}: {what}",
            "This is a fault in tilekit, not in your files. Please report it, and send them along.",
            game.rules.source,
        )
    )
