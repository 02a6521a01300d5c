"""What kind of game a ruleset is, so that figures which mean nothing for it can stay silent."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tilekit.language import things
from tilekit.language.lowering import program_of
from tilekit.language.program import Decide, EndPlay, OutOrWin, Pay, Program
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import (
    ChooseStep,
    EndStep,
    Hook,
    LayStep,
    MoveStep,
    Rule,
    SetStep,
    SpendStep,
    Step,
    Steps,
    steps_within,
)
from tilekit.model.terms import Call, Sort


def traits_of(rules: Ruleset, players: int) -> "Traits":
    return rules.derived(_traits, players)


def _traits(rules: Ruleset, players: int) -> "Traits":
    return Traits(program_of(rules, players))


@dataclass(frozen=True)
class Traits:
    program: Program

    @property
    def rules(self) -> Ruleset:
        return self.program.rules

    @property
    def has_points(self) -> bool:
        return bool(self.rules.row_names)

    @cached_property
    def has_fates(self) -> bool:
        """Whether a seat can go out or win outright."""
        return any(isinstance(one, OutOrWin) for one in self.program.instructions)

    @property
    def points_decide(self) -> bool:
        return self.has_points and not self.has_fates

    @cached_property
    def has_a_lead(self) -> bool:
        """Whether the score track says who is ahead before the game is over."""
        play = takewhile(lambda one: not isinstance(one, EndPlay), self.program.instructions)
        is_paid_early = self.rules.rounds > 1 or any(isinstance(one, Pay) for one in play)
        return self.points_decide and is_paid_early

    @property
    def has_own_order(self) -> bool:
        """Whether the first turns may go otherwise than round the table."""
        return self.program.players > 1 and self.rules.phases[0].order is not None

    @cached_property
    def lays_whole_pile(self) -> bool:
        """Whether laying goes on while it can, so that a tile left over found no place."""
        rules, laying, board = self.rules, self.rules.laying, self.rules.board
        stops_it = any(isinstance(step, EndStep) for step in rules.steps()) or self.has_fates
        is_bounded = board.radius is not None or (board.x and board.y)
        fills_up = board.span or (is_bounded and (board.each_seat or rules.tileset.has_large_tiles))
        is_timed = laying.until or laying.laps or laying.order
        return not (stops_it or fills_up or is_timed or self._hides_misfits)

    @cached_property
    def actions(self) -> list[str]:
        """The rules that a seat may choose."""
        decisions = (one for one in self.program.instructions if isinstance(one, Decide))
        offered = {offer.rule for decision in decisions for offer in decision.offers}
        return [name for name in self.rules.rules if name in offered]

    @cached_property
    def empty_actions(self) -> list[str]:
        """Those on offer beside passing that only change counters which nothing else reads."""
        return [name for name in self.actions if self._is_empty(self.rules.rules[name])]

    @property
    def has_actions_among_claims(self) -> bool:
        """Then the log counts their choices and the claims as one."""
        return any(Hook("instead_of", "claim") in rule.hooks for rule in self.rules.rules.values())

    @cached_property
    def misfit_stacks(self) -> set[str]:
        """Where the tiles go that fit nowhere. None, if they can't be told from others."""
        return set() if self._hides_misfits else self._misfit_stacks

    @cached_property
    def rules_that_put_away(self) -> set[str]:
        """Those that send a tile where the misfits go, though it may have fitted."""
        laying, instead = self.rules.laying, Hook("instead_of", "lay")
        drops_the_draw = laying.turn is None and laying.draw is None
        return {
            name
            for name, rule in self.rules.rules.items()
            if self._puts_away(rule.steps) or (drops_the_draw and instead in rule.hooks)
        }

    @cached_property
    def stacks_of_chosen_cards(self) -> set[str]:
        """Those to which only a card that a seat has chosen is ever moved."""
        steps = list(self.rules.steps())
        chosen = {step.variable for step in steps if isinstance(step, ChooseStep)}
        moves = [(_target(m), m.things.term in chosen) for m in _moves_of("card", steps)]
        return {stack for stack, _ in moves} - {stack for stack, is_one in moves if not is_one}

    @cached_property
    def _misfit_stacks(self) -> set[str]:
        laying = self.rules.laying
        usual = things.ASIDE if laying.unplayable == "set_aside" else things.BOX
        written = map(_target, _misfit_moves(tuple(self.rules.steps())))
        return {*written, *[usual.name] * (laying.turn is None)}

    @cached_property
    def _hides_misfits(self) -> bool:
        """The log says which rule has fired, but not which of a rule's or a turn's steps ran."""
        turns = (phase.turn or () for phase in self.rules.phases)
        mixed = (rule.steps for rule in self.rules.rules.values() if _misfit_moves(rule.steps))
        return any(map(self._puts_away, (*turns, *mixed)))

    def _is_empty(self, rule: Rule) -> bool:
        formulas = (formula for formula in self.rules.formulas if formula is not rule.condition)
        read = {term.name for f in formulas for term in f.terms() if isinstance(term, Call)}
        read |= {step.counter for step in self.rules.steps() if isinstance(step, SpendStep)}
        is_free = rule.optional or rule.hooks == (Hook("instead_of", "claim"),)
        return is_free and all(isinstance(s, SetStep) and s.counter not in read for s in rule.steps)

    def _puts_away(self, steps: Steps) -> bool:
        misfits = set(map(id, _misfit_moves(steps)))
        others = (m for m in _moves_of("tile", list(steps_within(steps))) if id(m) not in misfits)
        return any(_target(move) in self._misfit_stacks for move in others)


def _misfit_moves(steps: Steps) -> list[MoveStep]:
    lays = (step for step in steps_within(steps) if isinstance(step, LayStep) and not step.optional)
    return list(_moves_of("tile", [step for lay in lays for step in steps_within(lay.otherwise)]))


def _moves_of(sort: Sort, steps: list[Step]) -> Iterator[MoveStep]:
    return (step for step in steps if isinstance(step, MoveStep) and step.things.type.sort == sort)


def _target(move: MoveStep) -> str:
    """The name of the stack that some tiles or cards go to."""
    if isinstance(move.to, Formula) and isinstance(move.to.term, Call):
        return move.to.term.name or ""
    return things.BOXES[move.things.type.sort].name
