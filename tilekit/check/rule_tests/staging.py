"""Playing a rule test's moves, from piles that bring their tiles up in turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tilekit.check.rule_tests.declining import after, at_rest, waiting_for
from tilekit.check.rule_tests.piles import PileArranger, as_read, pile_for
from tilekit.check.rule_tests.slips import check_names
from tilekit.check.wording import fault
from tilekit.engine.chance import Chance
from tilekit.engine.game import Game, TracedGame
from tilekit.files.rule_tests import Moment, RuleTest, WrittenMove, WrittenRound
from tilekit.language.lowering import program_of
from tilekit.language.program import Program
from tilekit.model.findings import Source, TilekitError
from tilekit.model.move import IllegalMoveError, MoveError
from tilekit.model.pile import check_pile
from tilekit.model.ruleset import Ruleset

_GIVE_A_PILE = " If the wrong tiles came up, give the test a `pile`."


class StagedTest:
    """A test's game. `game` is as far as it got, even after a fault."""

    def __init__(
        self, test: RuleTest, rules: Ruleset, moment: Moment, then: WrittenMove | None = None
    ) -> None:
        """The pile also allows for a move that is to be tried `then`."""
        self.test, players = test, test.players or rules.min_players
        with placed_at(test.sources.get("players")):
            rules.check_players(players)
        program = program_of(rules, players)
        if len(test.rounds) > program.rules.rounds:
            rounds = f"{len(test.rounds)} rounds, and {rules.name} has {program.rules.rounds}"
            raise fault(
                f"the test has {rounds}", "Take the later ones out.", test.sources.get("rounds")
            )
        *earlier, last = test.rounds
        piles = [_pile(program, played, None, goes_on=False) for played in earlier]
        piles.append(_pile(program, last, then, goes_on=moment != "at_end"))
        self._rules, self._players, self._piles = rules, players, piles
        self._moment, self._then = moment, then
        self._arrangers = {
            number: PileArranger(pile)
            for number, (played, pile) in enumerate(zip(test.rounds, piles, strict=True), 1)
            if played.pile is None and program.rules.laying.turn
        }
        self.game = self._new_game()

    def play(self) -> Game:
        """The game at the test's moment, or where the move that is to be tried `then` is due."""
        while not self._plays_through():
            self.game = self._new_game()
        last_round = len(self.test.rounds)
        if self._then:
            self.game = waiting_for(self.game, self._then.move)
        elif self._moment == "at_end":
            self._finish_round(last_round, self.test.sources.get("at_end"))
        elif self._moment == "expect" and self.game.round == last_round:
            self.game = at_rest(self.game)
        return self.game

    def _new_game(self) -> Game:
        luck = [played.luck for played in self.test.rounds]
        with placed_at(_source_of_luck(self.test.rounds[0])):
            # Not game 0, whose deal lies beneath: the pile that was dealt is shuffled by chance.
            return TracedGame(self._rules, self._players, game=1, piles=self._piles, luck=luck)

    def _plays_through(self) -> bool:
        """It doesn't if a pile has to be rearranged."""
        for number, played in enumerate(self.test.rounds, 1):
            with placed_at(_source_of_luck(played)):
                self._finish_round(number - 1, played.source)
                if self.game.round < number:
                    message = f"the game is over after round {self.game.round}"
                    raise fault(message, "Take the rest out.", played.source)
                for written in played.moves:
                    if self._rearranges_for(written, number):
                        return False
                    self._make(written, number)
        return not (self._then and self._rearranges_for(self._then, len(self.test.rounds)))

    def _rearranges_for(self, written: WrittenMove, number: int) -> bool:
        arranger = self._arrangers.get(number) if self.game.round == number else None
        move = as_read(self._rules, written).move
        return arranger is not None and arranger.rearranges_for(self.game, move)

    def _make(self, written: WrittenMove, number: int) -> None:
        try:
            if self.game.round > number:
                remedy = "Leave the move out, or begin another of the test's `rounds` with it."
                raise IllegalMoveError(f"round {number} is over", remedy)
            self.game = after(self.game, written.move)
        except MoveError as error:
            is_guessed = self.test.rounds[number - 1].pile is None and self._rules.removes_tiles
            remedy = error.remedy + _GIVE_A_PILE * (is_guessed or number in self._arrangers)
            raise fault(f"the move is refused: {error.message}", remedy, written.source) from None

    def _finish_round(self, number: int, source: Source | None) -> None:
        if self.game.round == number:
            self.game = game = at_rest(self.game, to_the_end=True)
            if game.round == number and not game.over:
                raise fault(
                    f"round {number} is not over: seat {game.seat} can still move",
                    f"Add the missing moves, such as {game.legal_moves()[0]}.",
                    source,
                )


def _pile(
    program: Program, played: WrittenRound, then: WrittenMove | None, *, goes_on: bool
) -> list[str]:
    rules = program.rules
    moves = [as_read(rules, move) for move in played.moves]
    then = then and as_read(rules, then)
    for written in (*moves, *filter(None, [then])):
        check_names(program, written)
    with placed_at(played.sources.get("cards")):
        Chance(given=played.luck).cards(rules)
    if played.pile is None:
        return pile_for(program, moves, then, goes_on=goes_on)
    with placed_at(played.source):
        check_pile(rules, played.pile)
    return list(played.pile)


def _source_of_luck(played: WrittenRound) -> Source | None:
    return played.sources.get("draws") or played.sources.get("shuffles")


@contextmanager
def placed_at(source: Source | None) -> Iterator[None]:
    """Give a place to the faults that have none."""
    try:
        yield
    except TilekitError as error:
        findings = (replace(found, source=found.source or source) for found in error.findings)
        raise TilekitError(*findings) from None
