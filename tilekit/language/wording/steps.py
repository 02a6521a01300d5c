"""Rules and their steps, as instructions to a player."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tilekit.language.formula_wording import quoted_unless_plain, rates_in_words
from tilekit.language.hooks import EVENTS
from tilekit.language.wording.counts import counted_by_players
from tilekit.language.wording.forms import word_of
from tilekit.language.wording.nouns import (
    but_for,
    chosen_name,
    counter_name,
    quoted,
    sort_noun,
    titled,
)
from tilekit.language.wording.phrases import Phrases
from tilekit.model import steps as s
from tilekit.model.formula import Formula
from tilekit.model.terms import (
    ME,
    NUMBER,
    SEAT,
    Call,
    Listed,
    Name,
    Number,
    Operation,
    Term,
    Variable,
    worked_out,
)
from tilekit.model.words import capital, counted, listed, plural, spaced

WHEN_CALLED = "when a step calls for it"
_DECIDING = {"lay": "laying a tile", "claim": "claiming", "place": "placing a piece"}
_STOPPING = s.ChooseStep, s.SpendStep
"""The steps that can leave out the rest of their list."""
_FORBIDDEN = {"lay": "lay a tile", "claim": "claim a segment", "place": "place a piece"}


class Line(NamedTuple):
    text: str
    under: tuple["Line", ...] = ()
    """What its colon leads to or, under the designer's sentence, our reading of that."""
    is_designers: bool = False

    def in_one(self, is_inner: bool = False) -> str:
        """As running text."""
        if self.is_designers or not self.under:
            return self.text
        rest = " ".join(line.in_one(True) for line in self.under)
        return f"{self.text} ({rest})" if is_inner else f"{self.text} {rest}"


def rule_line(rule: s.Rule, phrases: Phrases) -> Line:
    for variable in rule.given.values():
        if variable.type != NUMBER and variable.name != "drawn":
            phrases = phrases.calling(variable, _given_name(rule, variable))
    reading, title = StepWording(phrases).rule(rule), capital(spaced(rule.name))
    if rule.says:
        return Line(f"{title}: {rule.says}", (reading,), is_designers=True)
    return reading._replace(text=f"{title}: {reading.text}")


def _given_name(rule: s.Rule, variable: Variable) -> str:
    noun = sort_noun(variable)
    if rule.hooks[0].timing == "forbids":
        return f"that {noun}"
    if all(hook.event == "finish" for hook in rule.hooks):
        return f"the finished {noun}"
    return "the piece just placed" if noun == "piece" else f"the {noun} in question"


@dataclass(frozen=True)
class StepWording:
    phrases: Phrases

    def rule(self, rule: s.Rule) -> Line:
        test, timings = rule.condition and self.test(rule.condition), {h.timing for h in rule.hooks}
        if "forbids" in timings:
            acts = listed((_FORBIDDEN[hook.event] for hook in rule.hooks), "or")
            laid = ", once it lies there," * (acts == _FORBIDDEN["lay"])
            return Line(f"You may not {acts} if{laid} {test}.")
        is_action = timings == {"instead_of"}
        moments = [
            f"{'if you wish ' * (not is_action)}instead of {_DECIDING[hook.event]}"
            if hook.timing == "instead_of"
            else f"{hook.timing} {EVENTS[hook.event].says}"
            for hook in rule.hooks
        ]
        parts = [", and ".join(moments) or WHEN_CALLED]
        parts += [self._as_each(rule.by)] if rule.by else []
        parts += [f"if {test}"] if test else []
        may = rule.optional or is_action
        parts += ["you may do this"] * may
        return _headed(", ".join(parts), self.steps(rule.steps, opens=may))

    def steps(self, steps: s.Steps, *, opens: bool = False, repeats: bool = False) -> list[Line]:
        """`opens` if they are on offer only when their first decision has a choice."""
        lines: list[Line] = []
        for number, step in enumerate(steps):
            stop = ""
            if repeats and (isinstance(step, s.ChooseStep) or len(steps) == 1):
                stop = "stop repeating"
            elif isinstance(step, s.ChooseStep) and step is not steps[-1]:
                stop = "leave out the rest of these steps"
            is_sure = opens and number == 0
            if is_sure and isinstance(step, s.ClaimStep) and not step.otherwise:
                step = replace(step, optional=False)
            lines += self._step(step)
            if isinstance(step, s.DecisionStep):
                lines += self._unmade(step, stop, is_sure)
            elif isinstance(step, s.SpendStep):
                lines += _unpaid(steps[:number], steps[number + 1 :])
        return lines

    def test(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.clause)

    def order(self, turns: Formula) -> str:
        who = re.sub("^every ", "each ", self._all(turns))
        taker = who if turns.type.sort == "seat" else f"the owner of {who}"
        you = " Here “you” are whoever began the phase." * bool(re.search(r"\byour?s?\b", who))
        return f"In a lap, {taker} takes a turn. Their order is settled as the lap begins.{you}"

    def _told(self, formula: Formula, tell: Callable[[Term], str]) -> str:
        return quoted_unless_plain(formula, self.phrases, tell)

    def _any(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.any_of)

    def _one_from(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.one_from)

    def _all(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.anything)

    def _number(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.number)

    def _stack(self, formula: Formula) -> str:
        return self._told(formula, self.phrases.stack)

    def _as_each(self, seats: Formula) -> str:
        return f"with “you” as {self._each(seats)}"

    def _each(self, items: Formula) -> str:
        return re.sub("^every ", "each ", self._all(items)) + " in turn" * items.type.many

    def _limits(self, step: s.DecisionStep) -> Iterator[str]:
        if isinstance(step, s.LayStep) and step.over:
            if kept := listed(step.keeps):
                yield f"The new tile's {kept} must reach every side that the old one's did."
            pieces = f"pieces on its {kept} stay, and others" if kept else "any pieces on it"
            yield f"The old tile goes to the box. {capital(pieces)} go home."
        if step.avoid:
            laid = ", once it lies there," * isinstance(step, s.LayStep)
            test = self.test(step.avoid)
            yield f"Unless there is no other choice, you may not do so if{laid} {test}."

    def _unmade(self, step: s.DecisionStep, stop: str, is_sure: bool) -> Iterator[Line]:
        if is_sure and not step.otherwise and not step.optional:
            return
        lines = [*self.steps(step.otherwise), *[Line(f"{capital(stop)}.")] * bool(stop)]
        if lines:
            yield _headed("if you don't" if step.optional else "if you can't", lines)

    def _step(self, step: s.Step) -> list[Line]:
        match step:
            case s.GroupStep(steps) if not any(isinstance(one, _STOPPING) for one in steps):
                return self.steps(steps)
            case s.GroupStep(steps):
                return [_headed("take these steps", self.steps(steps))]
            case s.IfStep(test, steps, otherwise):
                lines = [_headed(f"if {self.test(test)}", self.steps(steps))]
                return lines + [_headed("otherwise", self.steps(otherwise))] * bool(otherwise)
            case s.ByStep(seats, steps):
                return [_headed(self._as_each(seats), self.steps(steps))]
            case s.ForStep(variable, items, steps, where):
                head = f"with {chosen_name(variable)} as {self._each(items)}"
                return [_headed(head + self._where(where), self.steps(steps))]
            case s.RepeatStep(None, None, (s.DecisionStep(otherwise=()) as only,), False):
                how_long = "as often as you like" if only.optional else "for as long as you can"
                return [_headed(how_long, self._step(only))]
            case s.RepeatStep():
                return [_headed(self._repeating(step), self.steps(step.steps, repeats=True))]
            case s.MayStep(steps):
                return [_headed("you may do this", self.steps(steps, opens=True))]
            case s.DecisionStep(optional=optional):
                decision = _sentence("you may " * optional + self._decision(step))
                return [Line(" ".join([decision.text, *self._limits(step)]))]
        return [_sentence(self._effect(step))]

    def _repeating(self, step: s.RepeatStep) -> str:
        parts = []
        if step.times:
            fixed = _constant(step.times)
            times = (
                f"({self._number(step.times)}) times" if fixed is None else counted(fixed, "time")
            )
            may_stop = len(step.steps) == 1 and isinstance(step.steps[0], s.DecisionStep)
            parts.append(f"up to {times}" if step.while_ or may_stop else times)
        if step.while_:
            parts.append(f"for as long as {self.test(step.while_)}")
        turns = ", first you and then each next player as “you”" * step.in_turn
        return f"do this {', '.join(parts) or 'again and again'}{turns}"

    def _where(self, where: Formula | None) -> str:
        return f", but only if {self.test(where)}" if where else ""

    def _decision(self, step: s.DecisionStep) -> str:
        match step:
            case s.LayStep(tiles, where, onto, over):
                place = f" on {self._any(onto)}" if onto else ""
                place += f" in place of {self._any(over)}" if over else ""
                return f"lay {self._one_from(tiles)}{place}{self._where(where)}"
            case s.ClaimStep(pieces, onto, where):
                place = self._any(onto) if onto else "a segment of the new tile"
                piece = f", using {self._any(pieces)}" if pieces else ""
                return f"claim {place}{piece}{self._where(where)}"
            case s.PlaceStep(pieces, onto, where):
                place = self._any(onto) + self._where(where)
                return f"take {self._one_from(pieces)}, and put it on {place}"
            case s.ChooseStep(variable, items, where):
                return (
                    f"choose {chosen_name(variable)}: {self._one_from(items)}{self._where(where)}"
                )
        assert isinstance(step, s.OneOfStep)
        return f"follow one rule: {listed(map(titled, step.rules), 'or')}"

    def _effect(self, step: s.Step) -> str:
        match step:
            case s.DrawStep():
                return self._drawing(step)
            case s.MoveStep(things, to):
                return self._moving(self._all(things), to)
            case s.RemoveStep(tiles, to):
                return f"take {self._all(tiles)} off the board, into {self._stack(to)}"
            case s.SlideStep(tile, to):
                return f"slide {self._all(tile)}, with any pieces on it, onto {self._all(to)}"
            case s.RotateStep(tiles):
                return f"turn {self._all(tiles)} one side clockwise"
            case s.SpendStep(counter, owner, amount):
                purse = self._counter(s.SetStep(counter, owner, amount))
                return f"pay {self._all(amount)} from {purse}"
            case s.RollStep(die):
                return f"roll the {quoted(die)} die"
            case s.OutStep(seats):
                return "you are out" if _is_you(seats) else f"{self._all(seats)} is out"
            case s.WinStep(seats):
                who = "you win" if _is_you(seats) else f"{self._all(seats)} wins"
                return f"{who} outright, and the game ends once this turn is over"
            case s.ShuffleStep(stack):
                return f"shuffle {self._stack(stack)}"
            case s.SetStep():
                return self._setting(step)
            case s.ScoreStep(points):
                return self._scoring(points)
            case s.CashInStep(features, _, pay):
                worth = f", but for {self._number(pay)}" if pay else ""
                home = f"send its pieces home{but_for(self.phrases.staying_pieces)}"
                return f"score {self._all(features)} as at the end{worth}, and {home}"
            case s.EndStep(what):
                return f"end the {what} once this turn is over"
            case s.DoStep(rule):
                return f"follow the rule {titled(rule)}"
            case s.ExtraTurnStep():
                return "take an extra turn after this one"
        assert isinstance(step, s.SettleStep)
        return "score every feature that has been finished"

    def _drawing(self, step: s.DrawStep) -> str:
        way = f"from {self._stack(step.source)} into {self._stack(step.target)}"
        sort, count = step.source.type.sort, step.count.term
        match count:
            case Operation("-", Call("count", (source,)), left) if source == step.source.term:
                if counts := self.phrases.by_players(left):
                    return f"draw {way}, to leave {counted_by_players(counts, sort)}"
        if counts := self.phrases.by_players(count):
            return f"draw {counted_by_players(counts, sort)} {way}"
        return f"draw ({self._number(step.count)}) {plural(sort)} {way}"

    def _moving(self, things: str, to: Formula | str) -> str:
        if isinstance(to, str):
            verb, where = ("send", "home") if to == "home" else ("take", "out of play")
            is_short = things.count(" ") < 3
            return f"{verb} {things} {where}" if is_short else f"{verb} {where} {things}"
        if word_of(to.term)[0] == "stack":
            under = "under" if getattr(to.term, "name", "") == "pile" else "into"
            return f"put {things} {under} {self._stack(to)}"
        return f"move {things} onto {self._all(to)}"

    def _setting(self, step: s.SetStep) -> str:
        counter, value, fixed = self._counter(step), self._all(step.value), _constant(step.value)
        if step.adds and fixed is not None and fixed < 0:
            return f"take {-fixed} from {counter}"
        if step.adds:
            return f"add {value} to {counter}"
        if step.value.term == ME and not step.owners:
            return f"become {counter}"
        if step.value.type == SEAT and not step.owners and not isinstance(step.value.term, Name):
            return f"{value} becomes {counter}"
        return f"set {counter} to {value}"

    def _counter(self, step: s.SetStep) -> str:
        def of(*owners: Term) -> str:
            if owners and owners[0].type.many:
                return counter_name(step.counter, self.phrases.things(owners[0]), *owners)
            counter = Call("counter", owners, step.value.type, step.counter)
            return self.phrases.thing(counter)

        return self._told(step.owners, of) if step.owners else of()

    def _scoring(self, points: Formula) -> str:
        if (fixed := _constant(points)) is not None:
            return f"{'lose' if fixed < 0 else 'score'} {counted(abs(fixed), 'point')}"
        return f"score {self._told(points, lambda term: rates_in_words(term, self.phrases))}"


def _constant(formula: Formula) -> int | None:
    value = worked_out(formula.term, {})
    return value.value if isinstance(value, Number) else None


def _is_you(seats: Formula) -> bool:
    return seats.term in (ME, Listed((ME,), SEAT.several))


def _unpaid(before: s.Steps, after: s.Steps) -> Iterator[Line]:
    """Payments that follow each other are one price."""
    if after and isinstance(after[0], s.SpendStep):
        return
    last = next((step for step in reversed(before) if not isinstance(step, s.SpendStep)), None)
    if isinstance(last, s.ChooseStep):
        yield Line("You may choose only what you can pay for.")
    elif after and last is None:
        yield Line("If you can't pay, you can't do any of this.")
    elif after:
        yield Line("If you can't pay, leave out the rest of these steps.")


def _sentence(text: str) -> Line:
    return Line(f"{capital(text)}.")


def _headed(head: str, lines: list[Line]) -> Line:
    """One plain step goes on the line of its heading."""
    if len(lines) == 1 and not lines[0].under and not lines[0].text.startswith(("If ", "With ")):
        text = lines[0].text
        text = text[0].lower() + text[1:]
        if head.endswith("you may do this") and not text.startswith("you may "):
            return Line(f"{capital(head.removesuffix('do this'))}{text}")
        return Line(f"{capital(head)}: {text}")
    return Line(f"{capital(head)}:", tuple(lines) or (Line("Do nothing."),))
