"""Seeded random games at each player count, audited after every move."""

from collections import Counter
from dataclasses import dataclass, field

from tilekit.check.effort import Effort
from tilekit.check.holes import Holes
from tilekit.check.invariants import Audit
from tilekit.engine.events import Scored
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import Lay, MoveError
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

WORK_OF_DEALING = 10
"""What setting a round up costs, in moves."""
USUAL_TILES = 150
"""Beyond so many, a move costs more, since there are more cells to try."""


@dataclass
class Playthrough:
    """What the games came to."""

    rules: Ruleset
    holes: Holes
    games: Counter[int] = field(default_factory=Counter)
    """By player count."""
    rounds: int = 0
    moves: int = 0
    discarded: Counter[str] = field(default_factory=Counter)
    left_over: Counter[str] = field(default_factory=Counter)
    scored: Counter[str] = field(default_factory=Counter)
    """How often each row came up, even for no points."""
    paid: set[str] = field(default_factory=set)
    best: Game | None = None
    worst: Game | None = None
    """The games with the fewest and the most unlaid tiles."""

    def add(self, game: Game) -> None:
        self.games[game.players] += 1
        self.rounds += game.round
        self.moves += game.moves_played
        for table in game.rounds:
            self.discarded.update(table.stock.discarded)
            self.left_over.update(table.stock.left_over())
        scores = [event for event in game.events if isinstance(event, Scored)]
        self.scored.update(score.row for score in scores)
        self.paid.update(score.row for score in scores if score.points)
        self.best = min(self.best or game, game, key=unlaid_in)
        self.worst = max(self.worst or game, game, key=unlaid_in)
        self.holes.end_game()

    def rates(self, unlaid: Counter[str]) -> dict[str, float]:
        """For each tile of the pile, the share of its dealt copies that went this way."""
        counts = pile_counts(self.rules)
        return {name: unlaid[name] / (count * self.rounds) for name, count in counts.items()}

    @property
    def mean_unlaid(self) -> float:
        return (self.discarded.total() + self.left_over.total()) / self.games.total()

    @property
    def most_unlaid(self) -> int:
        return unlaid_in(self.worst) if self.worst else 0


def play_through(rules: Ruleset, effort: Effort) -> Playthrough:
    """Raises TilekitError at the first breach of an invariant."""
    played = Playthrough(rules, Holes(rules))
    all_work = 0
    for players in rules.player_counts:
        work = 0
        while work * len(rules.player_counts) < effort.random_moves:
            game = Game(rules, players, seed=effort.seed, game=played.games.total())
            _play_audited(game, effort.seed, played.holes)
            played.add(game)
            work += work_of(game)
        if (all_work := all_work + work) > effort.most_work:
            break
    return played


def unlaid_in(game: Game) -> int:
    return sum(len(table.stock.discarded + table.stock.left_over()) for table in game.rounds)


def work_of(game: Game) -> int:
    """What a game cost, in moves. A tile that fits nowhere takes as long as one that is laid."""
    moves = game.moves_played + unlaid_in(game) + WORK_OF_DEALING * game.round
    return work_of_moves(game.rules, moves)


def work_of_moves(rules: Ruleset, moves: int) -> int:
    return moves * max(rules.tileset.tile_count, USUAL_TILES) // USUAL_TILES


def _play_audited(game: Game, seed: int, holes: Holes) -> None:
    audits = [Audit(table) for table in game.rounds]
    _hold_to(audits, game)
    while not game.over:
        move, table, round_number = random_move(game, seed, game.game), game.table, game.round
        try:
            game.play(move)
        except MoveError as error:
            raise _breach(game, f"it offered {move}, and then refused it") from error
        audits = [audits[-1], *map(Audit, game.rounds[round_number:])]
        _hold_to(audits, game)
        if isinstance(move, Lay):
            holes.look_beside(table.board, move.cell)


def _hold_to(audits: list[Audit], game: Game) -> None:
    for audit in audits:
        for breach in audit.breaches():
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
