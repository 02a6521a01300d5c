"""Playing a rule test's moves, from piles that bring their tiles up in turn."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from tilekit.check.declining import after, at_rest
from tilekit.check.slips import actions_of, check_names
from tilekit.check.wording import fault
from tilekit.engine.game import Game, TracedGame
from tilekit.files.rule_tests import Moment, RuleTest, WrittenMove, WrittenRound
from tilekit.language.lowering import program_of
from tilekit.language.program import BeginPhase, Program
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import Act, IllegalMoveError, Lay, Move, MoveError, Spread, parse_placement
from tilekit.model.pile import check_pile, deal, pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted


class Stage:
    """A test's game. `game` is as far as it got, even after a fault."""

    def __init__(
        self, test: RuleTest, rules: Ruleset, moment: Moment, then: WrittenMove | None = None
    ) -> None:
        """The pile also allows for a move that is to be tried `then`."""
        self.test, players = test, test.players or rules.min_players
        try:
            rules.check_players(players)
        except TilekitError as error:
            raise located(error, test.sources.get("players")) from None
        program = program_of(rules, players)
        if len(test.rounds) > program.rules.rounds:
            rounds = f"{len(test.rounds)} rounds, and {rules.name} has {program.rules.rounds}"
            raise fault(
                f"the test has {rounds}", "Take the later ones out.", test.sources.get("rounds")
            )
        *earlier, last = test.rounds
        piles = [_pile(program, played, None, goes_on=False) for played in earlier]
        piles.append(_pile(program, last, then, goes_on=moment == "expect"))
        # Not game 0, whose deal lies beneath: a pile that is the one dealt is shuffled by chance.
        self.game: Game = TracedGame(rules, players, game=1, piles=piles)

    def play(self) -> None:
        for number, played in enumerate(self.test.rounds, 1):
            self.finish_round(number - 1, played.source)
            if self.game.round < number:
                message = f"the game is over after round {self.game.round}"
                raise fault(message, "Take the rest out.", played.source)
            for move, source in played.moves:
                try:
                    if self.game.round > number:
                        remedy = (
                            "Leave the move out, or begin another of the test's `rounds` with it."
                        )
                        raise IllegalMoveError(f"round {number} is over", remedy)
                    self.game = after(self.game, move)
                except MoveError as error:
                    message = f"the move is refused: {error.message}"
                    raise fault(message, error.remedy, source) from None

    def finish_round(self, number: int, source: Source | None) -> None:
        if self.game.round == number:
            self.game = game = at_rest(self.game, to_the_end=True)
            if game.round == number and not game.over:
                raise fault(
                    f"round {number} is not over: seat {game.seat} can still move",
                    f"Add the missing moves, such as {game.legal_moves()[0]}.",
                    source,
                )


def located(error: TilekitError, source: Source | None) -> TilekitError:
    return TilekitError(*(Finding(f.message, f.remedy, source) for f in error.findings))


def _pile(
    program: Program, played: WrittenRound, then: WrittenMove | None, *, goes_on: bool
) -> list[str]:
    """Hands and markets are dealt and refilled in turn, so the moves' order serves them too."""
    rules = program.rules
    moves = [_as_read(rules, move) for move in (*played.moves, *filter(None, [then]))]
    for written in moves:
        check_names(program, written)
    if played.pile is not None:
        try:
            check_pile(rules, played.pile)
        except TilekitError as error:
            raise located(error, played.source) from None
        return list(played.pile)
    if not goes_on or _passes_the_pile(program, moves):
        return _tiles_of(rules, moves[: len(played.moves)])
    pile = _tiles_of(rules, moves)
    left, beneath = pile_counts(rules) - Counter(pile), []
    for name in deal(rules, seed=0, game=0, round_index=0):
        left[name] -= 1
        beneath += [name] * (left[name] >= 0)
    return pile + beneath


def _as_read(rules: Ruleset, written: WrittenMove) -> WrittenMove:
    """A tile's or a piece's name may begin with `do`."""
    with suppress(MoveError):
        move = parse_placement(str(written.move))
        if (
            move.tile in rules.tileset.tiles
            if isinstance(move, Lay)
            else move.piece in rules.pieces
        ):
            return written._replace(move=move)
    return written


def _tiles_of(rules: Ruleset, moves: Sequence[WrittenMove]) -> list[str]:
    counts, tiles = pile_counts(rules), list[str]()
    for move, source in moves:
        if (tile := _tile_laid(move)) in rules.tileset.tiles:
            tiles.append(tile)
            if tiles.count(tile) > counts[tile]:
                raise fault(
                    f"the pile has only {counted(counts[tile], 'tile')} {tile}",
                    f"Use another, or give the test more with `set: [tiles.{tile}.count=9]`.",
                    source,
                )
    return tiles


def _tile_laid(move: Move) -> str:
    if isinstance(move, Act):
        with suppress(MoveError):
            move = parse_placement(move.target)
    return move.tile if isinstance(move, Lay) else ""


def _passes_the_pile(program: Program, moves: Sequence[WrittenMove]) -> bool:
    """Whether the moves go on into a phase that only begins once the pile is empty."""
    laying = program.rules.laying
    following = program.rules.phases.index(laying) + 1
    begins = (
        at
        for at, instruction in enumerate(program.instructions)
        if isinstance(instruction, BeginPhase) and instruction.phase == following
    )
    if (end := next(begins, None)) is None or laying.until or laying.laps:
        return False
    earlier = {name for at, name in actions_of(program) if at < end}
    return any(
        isinstance(move, Spread) or (isinstance(move, Act) and move.name not in earlier)
        for move, _ in moves
    )
