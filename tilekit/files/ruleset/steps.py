"""Steps: a verb with its own keys, inside any of `by`, `if`, a loop and `optional`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from tilekit.files.names import Known, fits_in_formulas, spelt_for_formulas
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.language import making, things
from tilekit.language.bounds import GREATEST_RESULT
from tilekit.language.code import term
from tilekit.language.scope import Scope
from tilekit.model import steps
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Counter
from tilekit.model.steps import PLACING, Step, Steps
from tilekit.model.terms import (
    CELL,
    NUMBER,
    PIECE,
    SEGMENT,
    SPACE,
    STACKED,
    TILE,
    Call,
    Each,
    Number,
    Sort,
    Type,
    Variable,
)
from tilekit.model.words import did_you_mean, listed, plural

VERBS = {
    "lay": ("onto", "over", "keeps", "where", "avoid"),
    "claim": ("onto", "where", "avoid"),
    "place": ("onto", "where", "avoid"),
    "choose": ("from", "where", "avoid"),
    "one_of": (),
    "draw": ("from", "to"),
    "move": ("to",),
    "remove": ("to",),
    "slide": ("to",),
    "rotate": (),
    "shuffle": (),
    "roll": (),
    "set": ("to",),
    "add": ("to",),
    "spend": ("from",),
    "score": ("row",),
    "cash_in": ("pay",),
    "end": (),
    "out": (),
    "win": (),
    "do": (),
}
"""Each with the keys that go with it."""
LONE_VERBS: dict[str, Step] = {
    "claim": steps.ClaimStep(optional=True),
    "settle": steps.SettleStep(),
    "extra_turn": steps.ExtraTurnStep(),
}
_FORMS = {
    "place": "place: PIECE, onto: PLACES",
    "choose": "choose: NAME, from: LIST",
    "draw": "draw: NUMBER, to: STACK",
    "move": "move: THINGS, to: PLACE",
    "slide": "slide: TILE, to: SPACE",
    "set": "set: COUNTER, to: VALUE",
    "add": "add: NUMBER, to: COUNTER",
    "spend": "spend: NUMBER, from: COUNTER",
    "for": "for: NAME, in: LIST, do: STEPS",
}
_MODIFIERS = ("by", "if", "else", "for", "in", "repeat", "while", "in_turn", "optional")
_NEEDS = {"in": ("for",), "keeps": ("over",), "in_turn": ("repeat", "while")}


@dataclass(frozen=True)
class StepReader:
    formulas: FormulaReader
    rules: Collection[str]
    report: Report
    row: str = ""
    """Where a `score` goes unless it says otherwise."""
    greatest_pay: int = GREATEST_RESULT
    """The most that a row can pay for an unfinished feature."""
    may_vanish: tuple[Sort, ...] = ("space",)
    """The sorts whose things may be gone by the time that a later step names them."""
    numbers: Iterator[int] = field(default_factory=count)
    rows_scored: list[str] = field(default_factory=list)

    def steps(self, written: Node, scope: Scope) -> Steps:
        return self.in_order(written.items if isinstance(written.value, list) else [written], scope)

    def in_order(self, nodes: list[Node], scope: Scope) -> Steps:
        read = []
        for node in nodes:
            step = self.report.attempt(self.step, node, scope)
            read.append(step)
            if isinstance(step, steps.ChooseStep):
                scope = scope.choosing(step.variable)
            elif step is None and isinstance(node.value, dict) and "choose" in node.value:
                break  # The rest would be blamed for using its name.
        return tuple(map(sound, read))

    def step(self, node: Node, scope: Scope) -> Step:
        if not isinstance(node.value, dict):
            return LONE_VERBS.get(node.text) or steps.DoStep(self.rule_name(node, LONE_VERBS))
        verb, formulas = _verb_of(node), self.formulas
        step = self.looped(verb, node, scope)
        if "if" in node:
            otherwise = self.steps(node["else"], scope) if "else" in node else ()
            step = steps.IfStep(formulas.test(node["if"], scope), _inside(step), otherwise)
        if "by" in node:
            step = steps.ByStep(formulas.things(node["by"], scope, "seat"), _inside(step))
        return step

    def looped(self, verb: str, node: Node, scope: Scope) -> Step:
        formulas = self.formulas
        if "for" in node:
            items = formulas.anything(node["in"], scope)
            variable = self.variable(node["for"], items)
            scope = scope.choosing(variable)
            where = None if "where" in VERBS[verb] else self.where(node, scope)
            return steps.ForStep(variable, items, _inside(self.optional(verb, node, scope)), where)
        step = self.optional(verb, node, scope)
        if "repeat" in node or "while" in node:
            is_counted = "repeat" in node and node["repeat"].text != "any"
            times = formulas.number(node["repeat"], scope) if is_counted else None
            while_ = formulas.test(node["while"], scope) if "while" in node else None
            return steps.RepeatStep(times, while_, _inside(step), node.get("in_turn", False))
        return step

    def optional(self, verb: str, node: Node, scope: Scope) -> Step:
        step: Step = getattr(self, f"_{verb}")(node, scope)
        is_optional = node.get("optional", verb == "claim")
        has_else = "else" in node and "if" not in node
        otherwise = self.steps(node["else"], scope) if has_else else ()
        if isinstance(step, steps.DecisionStep) and verb != "do":
            return replace(step, optional=is_optional, otherwise=otherwise)
        if is_optional:
            return steps.MayStep(_inside(step), optional=True, otherwise=otherwise)
        if has_else:
            remedy = "`else` goes with `if`, with a decision or with `optional: true`."
            raise (
                node["else"].name().fault(f"a `{verb}` always happens, so it has no `else`", remedy)
            )
        return step

    def rule_name(self, node: Node, others: Collection[str] = ()) -> str:
        name = node.text
        if name in self.rules:
            return name
        if not self.formulas.knows_all_names:
            raise AlreadyReportedError
        remedy = did_you_mean(name, [*others, *self.rules]) or "Define it under `rules`."
        verb, _, rest = name.partition(" ")
        if verb in VERBS:
            remedy = f"Write `{verb}: {shortened(rest) or '...'}`, with a colon."
        if not name:
            raise node.fault(f"`{node.key}` has no step", remedy, node.place)
        raise node.fault(f'there is no {"step or " * bool(others)}rule "{shortened(name)}"', remedy)

    def variable(self, name: Node, items: Formula) -> Variable:
        if not fits_in_formulas(name.text) or name.text in ("me", "my", "nothing"):
            spelt = spelt_for_formulas(name.text, "the")
            remedy = f"Make up a name for it, such as {'the_one' if spelt == name.text else spelt}."
            raise name.fault(f'"{shortened(name.text)}" can\'t name what is chosen', remedy)
        if items.type in (NUMBER, Type("board")):
            message = f'"{shortened(items.text)}" is a {items.type.sort}, not a list'
            raise name.fault(message, "Write a list, such as [1, 2, 3] or seats.", items.source)
        scope, is_sure = f"written {next(self.numbers)}", items.type.sort not in self.may_vanish
        variable = Variable(name.text, items.type.one, scope, is_sure)
        self.formulas.sizes.variables[variable] = self.formulas.sizes.greatest(items.term)
        return variable

    def where(self, node: Node, scope: Scope) -> Formula | None:
        return self.formulas.test(node["where"], scope) if "where" in node else None

    def avoid(self, node: Node, scope: Scope) -> Formula | None:
        return self.formulas.test(node["avoid"], scope) if "avoid" in node else None

    def _do(self, node: Node, scope: Scope) -> Step:
        inner = self.steps(node["do"], scope)
        is_alone = len(inner) == 1 and not isinstance(inner[0], steps.ChooseStep | steps.SpendStep)
        return inner[0] if is_alone else steps.GroupStep(inner)

    def _lay(self, node: Node, scope: Scope) -> Step:
        tiles = self.formulas.things(node["lay"], scope, "tile")
        step = steps.LayStep(tiles, self.where(node, scope), avoid=self.avoid(node, scope))
        if "over" in node and "onto" in node:
            message = "a tile can't both cover another and fill a space"
            raise node["onto"].name().fault(message, "Keep `over` or `onto`.")
        if "onto" in node:
            return replace(step, onto=self.formulas.things(node["onto"], scope, "space"))
        if "over" in node:
            covered = self.formulas.things(node["over"], scope, "cell", "tile")
            terrains = Known("terrain", dict.fromkeys(self.formulas.names.terrains, True))
            keeps = terrains.names(node.part("keeps"), self.report)
            return replace(step, over=_part_of(covered, tile="cell"), keeps=keeps)
        return step

    def _claim(self, node: Node, scope: Scope) -> Step:
        is_usual = node["claim"].is_blank or node["claim"].text == "any"
        pieces = None if is_usual else self.formulas.things(node["claim"], scope, "piece")
        onto = self.formulas.things(node["onto"], scope, "segment") if "onto" in node else None
        scope = scope.giving(PLACING)
        return steps.ClaimStep(pieces, onto, self.where(node, scope), avoid=self.avoid(node, scope))

    def _place(self, node: Node, scope: Scope) -> Step:
        pieces = self.formulas.things(node["place"], scope, "piece")
        onto = self.formulas.things(node["onto"], scope, "segment", "cell", "piece", "tile")
        scope = scope.giving(PLACING)
        return steps.PlaceStep(pieces, onto, self.where(node, scope), avoid=self.avoid(node, scope))

    def _choose(self, node: Node, scope: Scope) -> Step:
        for key in ("by", "if", "for", "repeat", "while"):
            if key in node:
                message = f"`choose` can't have `{key}`, or the steps after it might lack its name"
                remedy = f"Write `{key}` with a `do` that holds the `choose` and those steps."
                raise node[key].name().fault(message, remedy)
        items = self.formulas.anything(node["from"], scope)
        variable = self.variable(node["choose"], items)
        scope = scope.choosing(variable)
        where, avoid = self.where(node, scope), self.avoid(node, scope)
        return steps.ChooseStep(variable, items, where, avoid=avoid)

    def _one_of(self, node: Node, _: Scope) -> Step:
        return steps.OneOfStep(
            tuple(dict.fromkeys(self.report.each(self.rule_name, node["one_of"])))
        )

    def _draw(self, node: Node, scope: Scope) -> Step:
        pile = Formula(making.stack_of(things.PILE), "pile")
        source = self.stack(node["from"], scope) if "from" in node else pile
        target = self.stack(node["to"], scope, source.type)
        return steps.DrawStep(self.formulas.number(node["draw"], scope), source, target)

    def _move(self, node: Node, scope: Scope) -> Step:
        moved, to = self.formulas.things(node["move"], scope, *STACKED), node["to"]
        if to.text == "supply" and "supply" not in self.formulas.names.stacks:
            raise to.fault('there is no stack "supply"', "For a piece's supply, write `home`.")
        if to.text == "box":
            return steps.MoveStep(moved, "box")
        if to.text == "home" and moved.type.one != PIECE:
            raise to.fault(
                f"a {moved.type.sort} has no home", "Move it to the `box`, or to a stack."
            )
        if to.text == "home":
            return steps.MoveStep(moved, "home")
        if moved.type.one != PIECE or _is_stack(self.formulas.anything(to, scope)):
            return steps.MoveStep(moved, self.stack(to, scope, moved.type.several))
        return steps.MoveStep(moved, self.formulas.typed(to, scope, SEGMENT, CELL, PIECE, TILE))

    def _remove(self, node: Node, scope: Scope) -> Step:
        tiles = _part_of(self.formulas.things(node["remove"], scope, "tile", "cell"), cell="tile")
        box = Formula(making.stack_of(things.BOX), "box")
        return steps.RemoveStep(
            tiles, self.stack(node["to"], scope, box.type) if "to" in node else box
        )

    def _slide(self, node: Node, scope: Scope) -> Step:
        tile = _part_of(self.formulas.typed(node["slide"], scope, TILE, CELL), cell="tile")
        return steps.SlideStep(tile, self.formulas.typed(node["to"], scope, SPACE))

    def _rotate(self, node: Node, scope: Scope) -> Step:
        tiles = self.formulas.things(node["rotate"], scope, "tile", "cell")
        return steps.RotateStep(_part_of(tiles, cell="tile"))

    def _roll(self, node: Node, _: Scope) -> Step:
        dice = {name: die for name, die in self.formulas.names.counters.items() if die.faces}
        known = Known[Counter]("die", {**dice}, self.formulas.knows_all_names)
        return steps.RollStep(known.name(node["roll"]))

    def _spend(self, node: Node, scope: Scope) -> Step:
        counter, owner = self.counter(node["from"], scope)
        if counter.type != NUMBER or (owner and owner.type.many):
            remedy = "Name one counter that holds a number, such as my.coins."
            raise node["from"].fault(f"nothing can be spent from {node['from'].text}", remedy)
        amount = self.formulas.number(node["spend"], scope)
        return steps.SpendStep(counter.name or "", owner, amount)

    def _out(self, node: Node, scope: Scope) -> Step:
        return steps.OutStep(self.formulas.things(node["out"], scope, "seat"))

    def _win(self, node: Node, scope: Scope) -> Step:
        return steps.WinStep(self.formulas.things(node["win"], scope, "seat"))

    def _shuffle(self, node: Node, scope: Scope) -> Step:
        return steps.ShuffleStep(self.stack(node["shuffle"], scope))

    def _set(self, node: Node, scope: Scope) -> Step:
        counter, owners = self.counter(node["set"], scope)
        if counter.type == NUMBER:
            value = self.formulas.number(node["to"], scope)
        else:
            value = self.formulas.typed(node["to"], scope, counter.type)
        return steps.SetStep(counter.name or "", owners, value)

    def _add(self, node: Node, scope: Scope) -> Step:
        counter, owners = self.counter(node["to"], scope)
        if counter.type != NUMBER:
            message = f"{counter.name} holds a {counter.type.sort}, so nothing can be added to it"
            raise node["to"].fault(message, f"Write `set: {counter.name}`.")
        amount = self.formulas.number(node["add"], scope)
        return steps.SetStep(counter.name or "", owners, amount, adds=True)

    def _score(self, node: Node, scope: Scope) -> Step:
        self.rows_scored.append(row := node.get("row") or self.row)
        return steps.ScoreStep(self.formulas.number(node["score"], scope), row)

    def _cash_in(self, node: Node, scope: Scope) -> Step:
        features = self.formulas.things(node["cash_in"], scope, "feature")
        was = Variable("was", NUMBER, f"written {next(self.numbers)}")
        self.formulas.sizes.variables[was] = self.greatest_pay
        pay = self.formulas.number(node["pay"], scope.choosing(was)) if "pay" in node else None
        return steps.CashInStep(features, was, pay)

    def _end(self, node: Node, _: Scope) -> Step:
        return steps.EndStep(sound(node.get("end")))

    def stack(self, node: Node, scope: Scope, holds: Type | None = None) -> Formula:
        formula = self.formulas.anything(node, scope)
        if not _is_stack(formula):
            stacks = self.formulas.names.stacks.values()
            known = listed((f"{'my.' * s.each_seat}{s.name}" for s in stacks), "or")
            raise node.fault(f'"{shortened(formula.text)}" is not a stack', f"Write {known}.")
        if holds not in (None, formula.type):
            assert holds
            held, wanted = plural(formula.type.sort), plural(holds.sort)
            remedy = f"Use a stack that has `holds: {wanted}`."
            raise node.fault(f"{shortened(formula.text)} holds {held}, not {wanted}", remedy)
        return formula

    def counter(self, node: Node, scope: Scope) -> tuple[Call, Formula | None]:
        """A counter, and whose it is."""
        formula = self.formulas.anything(node, scope)
        match formula.term:
            case Call("counter", ()) as counter:
                return counter, None
            case Call("counter", (owners,)) as counter:
                return counter, replace(formula, term=owners)
            case Each("list", item, owners, Call("counter", (owner,)) as counter, None) if (
                owner == item
            ):
                return counter, replace(formula, term=owners)
        remedy = "Name it under `counters`. For points, write `score`."
        if isinstance(formula.term, Number) and formula.term.param:
            remedy = "A param never changes. Name it under `counters`, with a `start`."
        elif isinstance(formula.term, Number):
            remedy = f"Write {{{_FORMS[{'set': 'set', 'from': 'spend'}.get(node.key, 'add')]}}}."
        raise node.fault(f'"{shortened(formula.text)}" is not a counter', remedy)


def lifts_tiles(written: object) -> bool:
    """Whether some step among a file's plain data can take a tile from its place."""
    if isinstance(written, dict):
        lifts = written.keys() & {"remove", "slide", "rotate"} or {"lay", "over"} <= written.keys()
        return bool(lifts) or lifts_tiles(list(written.values()))
    return isinstance(written, list) and any(map(lifts_tiles, written))


def _verb_of(node: Node) -> str:
    verbs = [entry for entry in node if entry.key in VERBS]
    if node.doubtful:
        raise AlreadyReportedError
    if not verbs:
        raise node.fault("this step does nothing", f"Give it one of {listed(VERBS, 'or')}.")
    if len(verbs) > 1:
        message = f"a step does one thing, and this has both `{verbs[0].key}` and `{verbs[1].key}`"
        raise verbs[1].name().fault(message, "Begin each step with a dash of its own.")
    verb = verbs[0].key
    for entry in node:
        if entry.key not in (verb, *VERBS[verb], *_MODIFIERS, *["where"] * ("for" in node)):
            own = listed(f"`{key}`" for key in VERBS[verb])
            remedy = f"It takes {own}." if own else "Take it out."
            if (verb, entry.key) == ("score", "to"):
                remedy = "To pay another seat, write `by`."
            remedy = (
                "To take a step only sometimes, write `if`." if entry.key == "where" else remedy
            )
            raise entry.name().fault(f"a `{verb}` step can't have `{entry.key}`", remedy)
        if entry.key in _NEEDS and not any(key in node for key in _NEEDS[entry.key]):
            needed = listed((f"`{key}`" for key in _NEEDS[entry.key]), "or")
            raise entry.name().fault(f"`{entry.key}` goes with {needed}", f"Add {needed}.")
        if entry.key in ("repeat", "while") and "for" in node:
            message = f"a step can't have both `for` and `{entry.key}`"
            raise entry.name().fault(message, "Put one loop in the other's `do`.")
    for owner, key in [("for", "in")] * ("for" in node) + [(verb, k) for k in _required(verb)]:
        if key not in node:
            raise node.fault(f"this `{owner}` has no `{key}`", f"Write {{{_FORMS[owner]}}}.")
    return verb


def _required(verb: str) -> tuple[str, ...]:
    needed = {"place": ("onto",), "choose": ("from",), "spend": ("from",), "remove": ()}
    return needed.get(verb, ("to",) * ("to" in VERBS[verb]))


def _inside(step: Step) -> Steps:
    return step.steps if isinstance(step, steps.GroupStep) else (step,)


def _is_stack(formula: Formula) -> bool:
    return isinstance(formula.term, Call) and formula.term.word == "stack"


def _part_of(formula: Formula, **parts: str) -> Formula:
    """For a formula of one of these sorts, the part that a step really needs."""
    part = parts.get(formula.type.sort)
    return replace(formula, term=term(f"it.{part}", it=formula.term)) if part else formula
