"""Steps, as instructions. A rule is written out in full wherever it can fire.

So a rule can't set itself off: while it runs, the events that it causes pass it by.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from tilekit.language import making
from tilekit.language import program as do
from tilekit.language.code import Code, term, test
from tilekit.language.lower_decisions import Decisions
from tilekit.language.lower_rows import Rows
from tilekit.language.prices import can_pay, with_priced_choices
from tilekit.language.program import MOST_ITEMS, MOST_REPEATS, Jump, Label, Let, WrittenAs
from tilekit.model import steps as written
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Ruleset, Stack
from tilekit.model.steps import Hook, Rule, Step, Steps, Timing
from tilekit.model.terms import (
    CARD,
    ME,
    NEW_TILE,
    NUMBER,
    TILE,
    Call,
    Each,
    Number,
    Operation,
    Term,
    Variable,
    nothing,
)

DEEPEST_RULES = 12
"""How many rules may run inside each other."""
DEEPEST_STEPS = 100
"""And how many lists of steps, through all those rules."""

_REPEAT_COST = MOST_ITEMS // MOST_REPEATS


class Lowering:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.code = Code(WrittenAs("the setup", rules.sources.get("setup")))
        self.running: list[Rule] = []
        self.depth = 0
        self.may_be_unsettled = False
        """Whether a tile may have been laid since the finished features were last scored."""
        self.rule_may_have_laid = False
        """Since the turn began. A `settle` that follows may be passed by, so it doesn't count."""
        self.has_pieces_on_tiles = any(map(_puts_pieces_on_tiles, rules.steps()))
        self.decisions = Decisions(self)
        self.rows = Rows(self)

    def hooked(self, timing: Timing, event: str) -> list[Rule]:
        rules = (rule for rule in self.rules.rules.values() if Hook(timing, event) in rule.hooks)
        return [rule for rule in rules if timing == "forbids" or rule not in self.running]

    def hooks(self, timing: Timing, event: str, given: Mapping[str, Term] = {}) -> None:
        for rule in self.hooked(timing, event):
            for name, variable in rule.given.items():
                self.code.add(Let(variable, given[name]))
            self.rule(rule)

    def forget_event(self, rule: Rule) -> None:
        """Where a step names a rule, the names of its event hold nothing."""
        for variable in rule.given.values():
            self.code.add(Let(variable, nothing(variable.type)))

    @contextmanager
    def inside(self, rule: Rule) -> Iterator[None]:
        if rule in self.running or len(self.running) == DEEPEST_RULES:
            chain = " -> ".join(other.name for other in (*self.running, rule))
            how = "itself" if rule in self.running else f"{DEEPEST_RULES} others, the limit"
            message = f"the rule {rule.name} would run inside {how}: {chain}"
            raise TilekitError(Finding(message, "To do steps again, use `repeat`.", rule.source))
        self.running.append(rule)
        with self.code.coming_from(_written_as(rule)):
            yield
        self.running.pop()

    def rule(self, rule: Rule, stop: Label | None = None) -> None:
        if rule.by:
            with self.code.coming_from(_written_as(rule)), self.code.by(rule.by.term, cost=1):
                self._fire(rule, None)
        else:
            self._fire(rule, stop)

    def _fire(self, rule: Rule, stop: Label | None) -> None:
        if rule.optional:
            self.decisions.may(rule, stop)
            return
        with self.inside(rule):
            skip = Label()
            self.code.add(do.Fire(rule.name, rule.condition, skip))
            self.steps(rule.steps, stop)
            self.code.here(skip)

    def steps(self, steps: Steps, stop: Label | None = None) -> None:
        """`stop` leaves the `repeat` whose own list this is."""
        if self.depth == DEEPEST_STEPS:
            what, source, _ = self.code.origin
            message = f"{what} has steps inside too many others: the limit is {DEEPEST_STEPS}"
            raise TilekitError(Finding(message, "Put fewer inside each other.", source))
        end = Label()
        self.depth += 1
        for step in with_priced_choices(steps):
            if isinstance(step, written.ChooseStep):
                self.decisions.decide(step, stop or end)
            elif isinstance(step, written.SpendStep):
                self._spend(step, stop or end)
            else:
                self._step(step, stop if len(steps) == 1 else None)
        self.depth -= 1
        self.code.here(end)

    def _step(self, step: Step, stop: Label | None) -> None:
        code = self.code
        match step:
            case written.DecisionStep():
                self.decisions.decide(step, stop)
            case written.DoStep(name):
                self.forget_event(self.rules.rules[name])
                self.rule(self.rules.rules[name], stop)
            case written.GroupStep(steps):
                self.steps(steps)
            case written.IfStep():
                self._if(step)
            case written.ByStep(seats, steps):
                with code.by(seats.term, cost=1):
                    self.steps(steps)
            case written.ForStep(variable, items, steps, where):
                with code.each(variable, items.term, cost=1), code.when(_term_of(where)):
                    self.steps(steps)
            case written.RepeatStep():
                self._repeat(step)
            case written.DrawStep(count, source, target):
                self.draw_many(self._room_for(count.term, target.term), source.term, target.term)
                self._tidy(target.term)
            case written.MoveStep(moved, to):
                self._move(moved.term, to if isinstance(to, str) else to.term)
            case written.RemoveStep(tiles, to):
                code.add(do.Remove(making.as_list(tiles.term), to.term))
                self._tidy(to.term)
            case written.SlideStep(tile, to):
                code.add(do.Shift(tile.term, to.term))
                self.note_board_change()
            case written.RotateStep(tiles):
                with code.each(each := code.variable(TILE), tiles.term, cost=1):
                    code.add(do.Shift(each))
                self.note_board_change()
            case written.ShuffleStep(stack):
                code.add(do.Shuffle(stack.term))
                self._tidy(stack.term)
            case written.RollStep(die):
                code.add(do.Roll(die, face := code.variable(NUMBER)))
                code.add(do.Set(die, None, face))
            case written.OutStep(seats):
                code.add(do.OutOrWin(making.as_list(seats.term), wins=False))
            case written.WinStep(seats):
                winners = code.kept(term("some(not out)", some=making.as_list(seats.term)))
                with code.when(making.count(winners)):
                    code.add(do.OutOrWin(winners, wins=True))
                    code.add(do.End("game"))
            case written.SetStep(counter, owners, value, adds):
                code.add(do.Set(counter, _term_of(owners), value.term, adds))
            case written.ScoreStep(points, row):
                self.rows.pay(do.Pay(row, ME, points, about=_card_in(points)))
            case written.SettleStep():
                self.settle()
            case written.CashInStep():
                self.rows.cash_in(step)
            case written.ExtraTurnStep():
                code.add(do.ExtraTurn())
            case written.EndStep(what):
                code.add(do.End(what))

    def _move(self, moved: Term, to: Term | Literal["home", "box"]) -> None:
        if to == "box" and moved.type.one == TILE and self.has_pieces_on_tiles:
            self.clear_off(moved := self.code.kept(moved))
        self.code.add(do.Move(moved, to))
        if not isinstance(to, str):
            self._tidy(to)
        self.hooks("after", "move")

    def _spend(self, step: written.SpendStep, unpaid: Label) -> None:
        self.code.add(Jump(unpaid, unless=can_pay(step)))
        cost = Operation("-", making.FALSE, step.amount.term)
        self.code.add(do.Set(step.counter, _term_of(step.owner), cost, adds=True))

    def _stack_named(self, place: Term) -> Stack | None:
        is_stack = isinstance(place, Call) and place.word == "stack"
        return self.rules.stacks.get(getattr(place, "name", "")) if is_stack else None

    def _room_for(self, count: Term, target: Term) -> Term:
        if (stack := self._stack_named(target)) and stack.slots:
            return term("min(n, slots - held)", n=count, slots=Number(stack.slots), held=target)
        return count

    def _tidy(self, place: Term) -> None:
        stack = self._stack_named(place)
        if stack and stack.sorted_by:
            self.code.add(do.Tidy(place, Each("list", stack.item, place, stack.sorted_by.term)))
        elif stack and stack.slots and not stack.closes_up:
            self.code.add(do.Tidy(place))

    def clear_off(self, tiles: Term) -> None:
        """Send home the pieces that stood on some tiles before those are laid or boxed."""
        if self.has_pieces_on_tiles:
            some = "tiles.pieces(not placed)" if self.rules.removes_tiles else "tiles.pieces"
            pieces = term(some, tiles=tiles)
            self.code.add(do.Move(pieces, "home", is_told=False))

    def _if(self, step: written.IfStep) -> None:
        after = Label()
        with self.code.when(step.test.term):
            self.steps(step.steps)
            if step.otherwise:
                self.code.add(Jump(after))
        self.steps(step.otherwise)
        self.code.here(after)

    def _repeat(self, step: written.RepeatStep) -> None:
        code, done = self.code, Label()
        outer = code.kept(ME) if step.in_turn else None
        left = code.kept(step.times.term) if step.times else None
        again = code.here()
        if left:
            code.add(Jump(done, unless=test("left > 0", left=left)))
            code.add(Let(left, term("left - 1", left=left)))
        if step.while_:
            code.add(Jump(done, unless=step.while_.term))
        self.steps(step.steps, done)
        if step.in_turn:
            code.add(Let(ME, making.word("seat.next", ME)))
        code.add(Jump(again, cost=_REPEAT_COST))
        code.here(done)
        if outer:
            code.add(Let(ME, outer))

    def draw_many(self, count: Term, source: Term, target: Term) -> None:
        code, done = self.code, Label()
        if count == Number(1):
            self.draw(source, target, done)
        else:
            left, again = code.kept(count), code.here()
            code.add(Jump(done, unless=Operation(">", left, making.FALSE)))
            code.add(Let(left, Operation("-", left, making.TRUE)))
            self.draw(source, target, done)
            code.add(Jump(again, cost=1))
        code.here(done)

    def draw(self, source: Term, target: Term, empty: Label) -> None:
        """One thing, and another for each that a rule takes away as it is drawn."""
        code = self.code
        again, drawn = code.here(), code.variable(source.type.one)
        code.add(do.Draw(source, target, drawn, empty))
        if drawn.type == TILE and self.hooked("after", "draw"):
            self.hooks("after", "draw", {"drawn": drawn})
            with code.coming_from(_written_as(self.hooked("after", "draw")[0])):
                self.draw_again(again, unless=making.among(drawn, target))

    def draw_again(self, again: Label, unless: Term | None = None) -> None:
        """At a cost, since a rule could put the tiles back into the pile for ever."""
        cost = MOST_ITEMS // (do.MOST_REDRAWS * max(self.rules.tileset.tile_count, 1))
        self.code.add(Jump(again, unless, cost, draws_again=True))

    def note_board_change(self) -> None:
        self.may_be_unsettled = True
        self.rule_may_have_laid |= bool(self.running)

    def score_new_tile(self) -> None:
        self.rows.score_new_tile()

    def settle(self) -> None:
        self.hooks("before", "settle")
        self.rows.score_finished()
        self.hooks("after", "settle")

    def settle_the_rest(self) -> None:
        """So that a tile which a late rule lays is scored for whoever laid it."""
        if self.may_be_unsettled or self.rule_may_have_laid:
            self.rows.score_finished()
        self.may_be_unsettled = self.rule_may_have_laid = False


def _term_of(formula: Formula | None) -> Term | None:
    return formula.term if formula else None


def _puts_pieces_on_tiles(step: Step) -> bool:
    """On tiles that may not have been laid, as the new one has."""
    match step:
        case written.PlaceStep(onto=place):
            return place.type.one == TILE and place.term != NEW_TILE
        case written.MoveStep(to=Formula() as place):
            return place.type == TILE and place.term != NEW_TILE
    return False


def _card_in(points: Formula) -> Term | None:
    """The chosen card that some points are read from, if there is just one."""
    variables = (part for part in points.terms() if isinstance(part, Variable))
    cards = {part for part in variables if part.type == CARD and part.scope.startswith("written")}
    return cards.pop() if len(cards) == 1 else None


def _written_as(rule: Rule) -> WrittenAs:
    return WrittenAs(f"the rule {rule.name}", rule.source, rule.name)
