"""Seeded random games at each player count, audited after every move."""

from collections import Counter
from dataclasses import dataclass, field, replace

from tilekit.check.assumptions import limits_lays
from tilekit.check.effort import Effort
from tilekit.check.playing.coverage import Seen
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

WORK_OF_DEALING = 10
"""What setting a round up costs, in moves."""
RULES_PER_MOVE = 12
"""Trying so many of the designer's rules costs as much as the move itself."""
WORK_OF_LIMITS = 3
"""Where more than its neighbours may refuse a lay, every placement has to be tried out."""
USUAL_TILES = 150
"""Beyond so many, a move costs more, since there are more cells to try."""


@dataclass
class Playthrough:
    """What the games came to."""

    rules: Ruleset
    holes: Holes
    seen: Seen
    games: Counter[int] = field(default_factory=Counter)
    """By player count."""
    moves: int = 0
    dealt: Counter[str] = field(default_factory=Counter)
    """Without the tiles that the setup put in the box."""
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
            self.discarded.update(fates.discarded)
            self.left_over.update(fates.left_over)
        self.seen.add(game)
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
    played = Playthrough(rules, Holes(rules), Seen(rules))
    all_work = 0
    for players in rules.player_counts:
        work = 0
        while work * len(rules.player_counts) < effort.random_moves:
            number = played.games.total()
            try:
                game = played.seen.kind_of_game(rules, players, seed=effort.seed, game=number)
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


def work_of(game: Game) -> int:
    """What a game cost, in moves. A tile that fits nowhere takes as long as one that is laid."""
    moves = game.moves_played + unlaid_in(game) + WORK_OF_DEALING * game.round
    return work_in_play(game.rules, moves)


def work_in_play(rules: Ruleset, moves: int) -> int:
    """What moves cost under the designer's own rules."""
    moves += moves * len(rules.rules) // RULES_PER_MOVE
    is_slow = limits_lays(rules) or not rules.lays_simply
    return work_of_moves(rules, moves * (WORK_OF_LIMITS if is_slow else 1))


def work_of_moves(rules: Ruleset, moves: int) -> int:
    return moves * max(rules.tileset.tile_count, USUAL_TILES) // USUAL_TILES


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
