"""A program's instructions, as operations."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tilekit.language import log, things
from tilekit.language import program as do
from tilekit.language.program import Label
from tilekit.model.terms import (
    CARD,
    ME,
    NEW_TILE,
    STACKED,
    TILE,
    Call,
    Listed,
    Number,
    Term,
    Variable,
)
from tilekit.sim.kernel import effects, offers, sums, turns
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.tables.assembly import Assembly, Slot
from tilekit.sim.tables.formulas import ONTO, OUTERMOST, FormulaWriter, WorkedOut
from tilekit.sim.tables.numbering import set_of
from tilekit.sim.tables.simplifying import limits_of, open_ends_test, split_tests

MOST_AT_ONCE = 2**16


class ProgramWriter:
    def __init__(self, code: Assembly) -> None:
        self.code, self.program, self.formulas = code, code.program, FormulaWriter(code)
        self.labels: defaultdict[int, Label] = defaultdict(Label)
        """Where each instruction begins among the operations."""
        self.decisions: list[do.Decide] = []
        self.offers: list[do.Offer] = []
        self.offered_at: list[int] = []
        self.later_turns: dict[int, Label] = {}

    def write_instructions(self) -> None:
        instructions = self.program.instructions
        last_decision = max(
            (n for n, i in enumerate(instructions) if isinstance(i, do.Decide)), default=0
        )
        for number, instruction in enumerate(instructions):
            self.code.here(self.labels[number])
            self.code.passing.used = self.code.marks.used = 0
            if isinstance(instruction, do.Let):
                self._let(instruction, outlasts_decision=number < last_decision)
            elif number >= self.program.played and isinstance(instruction, do.Pay):
                self.estimate(instruction, tables.OTHER_PAY)
            elif number >= self.program.played and isinstance(instruction, do.Stop):
                self.code.add(sums.pause)
            else:
                self._instruction(instruction, number)

    def write_aside(self, decide: do.Decide, pays: list[do.Pay]) -> Label:
        """A decision that is no part of the game, and the payments that follow its one offer."""
        start, self.code.passing.used, self.code.marks.used = self.code.here(), 0, 0
        chosen, unmade = decide.offers[0].then, decide.otherwise
        chosen.at, unmade.at = (len(self.program.instructions) + n for n in range(2))
        self._decide(decide)
        self.code.here(self.label(chosen))
        for pay in pays:
            self._pay(pay)
        self.code.here(self.label(unmade))
        self.code.add(sums.pause)
        return start

    def label(self, label: Label) -> Label:
        return self.labels[label.at]

    def _let(self, let: do.Let, *, outlasts_decision: bool) -> None:
        formulas, variable = self.formulas, let.variable
        if variable.type.many:
            area = self.code.lasting if outlasts_decision else self.code.fixed
            formulas.rooms[variable] = formulas.room(let.value)
            formulas.variables[variable] = area.take(formulas.rooms[variable] + 2)
        # A value reads its own variable only in a first operation, as `left - 1` does.
        formulas.value(let.value, out=formulas.variable(variable))

    def _instruction(self, instruction: do.Instruction, number: int) -> None:
        code, formulas, label = self.code, self.formulas, self.label
        match instruction:
            case do.Jump(to, unless, 0) if unless:
                formulas.jump_if(unless, False, label(to))
            case do.Jump(to, unless, cost):
                if unless:
                    formulas.jump_if(unless, True, self.labels[number + 1])
                code.add(turns.spend, label(to), c=cost)
            case do.Next(variable, items, taken, done, cost):
                places = {"out": variable, "a": items, "b": taken}
                code.add(
                    sums.again,
                    more := Label(),
                    **{k: formulas.variable(v) for k, v in places.items()},
                )
                code.jump(label(done))
                code.here(more)
                if cost:
                    code.add(turns.spend, c=cost)
            case do.NextFinished(variable, done):
                code.add(turns.next_finished, label(done), out=formulas.variable(variable))
            case do.Fire(rule, condition, skip):
                if condition:
                    formulas.jump_if(condition.term, False, label(skip))
                code.add(turns.fire, c=self.program.numbers["rule"][rule])
            case do.Decide():
                self._decide(instruction)
            case do.Draw(source, target, drawn, empty):
                (a, b), (c, d) = formulas.stack(source), formulas.stack(target)
                code.add(
                    effects.draw, label(empty), out=formulas.variable(drawn), a=a, b=b, c=c, d=d
                )
            case do.Move():
                self._move(instruction)
            case do.Shuffle(stack):
                c, d = formulas.stack(stack)
                code.add(effects.shuffle, a=formulas.value(stack), c=c, d=d)
            case do.Remove(tiles, to):
                c, d = formulas.stack(to)
                code.add(effects.remove_tiles, a=formulas.value(tiles), c=c, d=d)
            case do.Shift(tile, to):
                shifted, space = formulas.value(tile), formulas.value(to or Number(0))
                code.add(effects.shift_tile, a=shifted, b=space, c=to is not None)
            case do.Tidy(stack, None):
                code.add(effects.fill_slots, a=formulas.value(stack), b=formulas.new_place(stack))
            case do.Tidy(stack, keys) if keys:
                code.add(effects.sort_stack, a=formulas.value(stack), b=formulas.value(keys))
            case do.Roll(die, face):
                faces = code.constant_list(list(self.program.counters[die].faces))
                die_number = self.program.numbers["counter"][die]
                code.add(effects.roll, out=formulas.variable(face), a=faces, c=die_number)
            case do.OutOrWin(seats, wins):
                code.add(turns.seal_fates, a=formulas.value(seats), c=wins)
            case do.GiveTurn(seat, instead):
                mover, onward = formulas.value(seat), label(instead) if instead else None
                code.add(turns.give_turn, onward, a=mover, c=bool(instead))
            case do.Set():
                self._set(instruction)
            case do.Pay():
                self._pay(instruction)
            case do.BeginPhase(phase, round_over):
                code.add(turns.begin_phase, label(round_over), c=phase)
            case do.BeginTurn():
                self._begin_turn(instruction, number)
            case do.EndTurn(again):
                code.add(turns.end_turn, self.later_turns.get(again.at) or label(again))
            case do.ExtraTurn():
                code.add(turns.extra_turn)
            case do.End(what):
                code.add(turns.end, c=do.ENDINGS.index(what) + 1)
            case do.EndPlay():
                code.add(turns.end_play)
            case do.Stop():
                code.add(turns.stop)

    def _begin_turn(self, begin: do.BeginTurn, number: int) -> None:
        code, first = self.code, Label()
        code.add(turns.first_turn, first)
        over = code.here()
        code.add(turns.end_phase, self.label(begin.phase_over))
        self.later_turns[number] = code.here(first)
        if begin.until:
            self.formulas.jump_if(begin.until, True, over)
        code.add(turns.begin_turn, over, c=(begin.laps or 0) * self.program.players)

    def _move(self, move: do.Move) -> None:
        code, formulas, sort = self.code, self.formulas, move.things.type.sort
        moved = formulas.as_list(move.things)
        if isinstance(move.to, str):
            box = self.program.stack_number(things.BOXES[sort])
            seat, stack = code.constant(0), effects.HOME if move.to == "home" else box
        elif move.to.type.many:
            seat, stack = formulas.stack(move.to)
        else:
            code.add(
                effects.stand_pieces, a=moved, b=formulas.value(move.to), c=ONTO[move.to.type.sort]
            )
            return
        if sort != "piece":
            code.add(effects.move_tiles, a=moved, b=move.sorts_out, c=seat, d=stack)
        else:
            code.add(effects.move_pieces, a=moved, c=seat, d=stack)

    def _set(self, change: do.Set) -> None:
        formulas, number = self.formulas, self.program.numbers["counter"][change.counter]
        value = formulas.value(change.value)
        owners = formulas.as_list(change.owners or Number(NONE))
        self.code.add(effects.set_counters, a=owners, b=value, c=number, d=change.adds)

    def _pay(self, pay: do.Pay) -> None:
        code, formulas = self.code, self.formulas

        def hand_over(points: Slot) -> None:
            code.add(effects.pay, **self._payment(pay, points))
            if pay.paid:
                code.add(sums.copy, out=formulas.variable(pay.paid), a=points)

        self._for_each_paid(pay, OUTERMOST, hand_over)

    def estimate(self, pay: do.Pay, number: int, scope: WorkedOut = OUTERMOST) -> None:
        def hand_over(points: Slot) -> None:
            self.code.add(effects.estimate, out=number, **self._payment(pay, points))

        self._for_each_paid(pay, scope, hand_over)

    def _payment(self, pay: do.Pay, points: Slot) -> dict[str, Any]:
        formulas, about, sort = self.formulas, points, NONE
        if (earner := pay.about) and (pay.by_pieces or earner.type == CARD):
            about = (
                formulas.variable(earner)
                if isinstance(earner, Variable)
                else formulas.value(earner)
            )
            sort = ONTO[earner.type.sort]
        return {"a": points, "b": about, "c": self.program.numbers["row"][pay.row], "d": sort}

    def _for_each_paid(
        self, pay: do.Pay, scope: WorkedOut, hand_over: Callable[[Slot], None]
    ) -> None:
        code, formulas, me = self.code, self.formulas, self.formulas.variable(ME)

        def pay_me(skip: Label, ways: Slot | None) -> None:
            if pay.condition:
                formulas.jump_if(pay.condition, False, skip, scope)
            points = formulas.value(pay.points.term, scope)
            if pay.splits and ways:
                whole, points = points, code.passing.take()
                code.add(sums.operate, out=points, a=whole, b=ways, c=sums.DIVIDE)
            hand_over(points)

        if pay.seats == ME:
            pay_me(after := Label(), None)
            code.here(after)
            return
        seats, outer = formulas.as_list(pay.seats, scope), code.passing.take()
        code.add(sums.copy, out=outer, a=me)
        with formulas.each_of(seats, me) as onward:
            pay_me(onward, seats)
        code.add(sums.copy, out=me, a=outer)

    def _decide(self, decide: do.Decide) -> None:
        code, otherwise = self.code, self.label(decide.otherwise)
        self.decisions.append(decide)
        for offer in decide.offers:
            self.offers.append(offer)
            self.offered_at.append(len(code.operations))
            self._offer(offer, len(self.offers) - 1, after := Label())
            code.here(after)
            if decide.needs_first and offer is decide.offers[0] and len(decide.offers) > 1:
                code.add(offers.jump_if_no_choice, otherwise)
        if decide.only_looks:
            code.add(offers.jump_if_no_choice, otherwise, d=True)
        else:
            code.add(offers.ask, c=len(self.decisions) - 1)

    def _offer(self, offer: do.Offer, number: int, after: Label) -> None:
        code, formulas = self.code, self.formulas
        if offer.condition:
            formulas.jump_if(offer.condition.term, False, after)
        if offer.avoid:
            self._choices(
                replace(offer, limits=(*offer.limits, offer.avoid)), number, none := Label()
            )
            code.add(offers.jump_if_any_passed, after, c=number)
            code.here(none)
        self._choices(offer, number, after)

    def _choices(self, offer: do.Offer, number: int, after: Label) -> None:
        code, formulas = self.code, self.formulas
        for_all, tests = limits_of(offer)
        for test in for_all:
            formulas.jump_if(test, False, after)
        if tests:
            code.add(offers.begin_judging)
        if offer.is_usual_claim:
            code.add(offers.offer_claims, c=number)
        elif offer.kind == log.LAY:
            assert offer.items
            tiles = formulas.value(offer.items)
            site = formulas.value(offer.onto) if offer.onto else tiles
            way = (
                offers.COVERING
                if offer.covers
                else offers.ONTO_SPACES
                if offer.onto
                else offers.ANYWHERE
            )
            code.add(offers.offer_lays, a=tiles, b=site, c=number, d=way)
        elif offer.onto:
            pieces = self._unlike(offer.items)
            if pieces not in code.lists:
                code.jump_if(pieces, sums.EQUAL, code.constant(0), after)
            code.add(offers.offer_pairs, a=pieces, b=formulas.value(offer.onto), c=number)
        else:
            are_numbers = offer.items is not None and offer.items.type.sort == "number"
            code.add(offers.offer_items, a=self._unlike(offer.items), c=number, d=are_numbers)
        if tests:
            self._judge(offer, number, tests)

    def _unlike(self, items: Term | None) -> Slot:
        """An action has one choice, which is anything."""
        listed = self.formulas.as_list(items or Number(0))
        is_one = (
            isinstance(items, Listed) and len(items.items) == 1 and not items.items[0].type.many
        )
        if items is None or is_one or items.type.sort not in STACKED:
            return listed
        self.code.add(offers.keep_unlike, out=(unlike := self.formulas.new_place(items)), a=listed)
        return unlike

    def _judge(self, offer: do.Offer, number: int, limits: list[Term]) -> None:
        code, done, refused = self.code, Label(), Label()
        tile, outer = self.formulas.variable(NEW_TILE), code.passing.take()
        if tests := self._judge_at_once(offer, limits, done):
            if offer.kind == log.LAY:
                code.add(sums.copy, out=outer, a=tile)
            again = code.here()
            code.add(offers.judge_next, done, c=number)
            for test in tests:
                self.formulas.jump_if(test, False, refused)
            code.add(offers.judge, again, a=code.constant(1), c=number)
            code.here(refused)
            code.add(offers.judge, again, a=code.constant(0), c=number)
        code.here(done)
        if tests and offer.kind == log.LAY:
            code.add(sums.copy, out=tile, a=outer)

    def _judge_at_once(self, offer: do.Offer, tests: list[Term], done: Label) -> list[Term]:
        """Apply the limits that ask only about the target, and return the others."""
        if not (offer.target and offer.items):
            return [test for test in tests if not self._judge_by_open_ends(offer, test)]
        at_once, rest = split_tests(offer.target, tests, offer.item)
        kinds = (
            len(self.program.claimers) if offer.is_usual_claim else self.formulas.room(offer.items)
        )
        room = kinds * self.code.most[offer.target.type.sort]
        if not at_once or room > MOST_AT_ONCE:
            return tests
        self.code.add(offers.list_targets, done, out=(targets := self.code.passing.take(room + 2)))
        columns: dict[tuple[Call, ...], Slot] = {}
        for words, when, right in at_once:
            if tuple(words) not in columns:
                columns[tuple(words)] = self.formulas.column(words, targets, room)
            bound = self.formulas.value(right)
            self.code.add(offers.judge_all, a=columns[tuple(words)], when=when, d=bound)
        return rest

    def _judge_by_open_ends(self, offer: do.Offer, test: Term) -> bool:
        is_simple = not (offer.covers or self.program.rules.tileset.has_large_tiles)
        if found := is_simple and open_ends_test(test):
            a, d = self.formulas.value(found[0]), self.formulas.value(found[2])
            self.code.add(offers.judge_by_open_ends, a=a, when=found[1], d=d)
        return bool(found)

    def reserve_variables(self) -> None:
        for offer in self.offers:
            for variable in filter(None, (offer.item, offer.target)):
                self.formulas.variable(variable)

    def write_decisions(self, flat: tables.Rules) -> None:
        """Once the assembly has been written, and so every place is known."""
        places = self.formulas.variables
        for decide in self.decisions:
            decision = flat.decisions.grow()
            decision.first_offer, decision.otherwise = (
                len(flat.offers),
                self.label(decide.otherwise).at,
            )
            decision.optional, decision.always_asks = decide.optional, decide.always_asks
            for rule in decide.offers:
                offer = flat.offers.grow()
                offer.kind, offer.is_move, offer.covers = rule.kind, rule.is_move, rule.covers
                offer.then, offer.written_at = (
                    self.label(rule.then).at,
                    self.offered_at[len(flat.offers) - 1],
                )
                offer.chooses_things = any(
                    named and named.type.sort in ("tile", "card")
                    for named in (rule.item, rule.target)
                )
                chosen = rule.target or rule.item
                offer.takes_tile = chosen is not None and chosen.type == TILE
                offer.is_usual_claim = rule.is_usual_claim
                offer.keeps = set_of(self.program, "terrain", rule.keeps)
                offer.rule = self.program.numbers["rule"][rule.rule] if rule.rule else NONE
                offer.item = int(places[rule.item]) if rule.item else 0
                if rule.target:
                    offer.target, offer.onto = int(places[rule.target]), ONTO[rule.target.type.sort]
