"""Decisions, as instructions. All that a seat could do at one moment is one decision."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from tilekit.language import making
from tilekit.language.code import giving, term
from tilekit.language.log import ACT, CHOOSE, CLAIM, LAY, PLACE
from tilekit.language.prices import as_action
from tilekit.language.program import Decide, Jump, Label, Limit, Offer
from tilekit.language.writer import StepWriter
from tilekit.model.formula import Formula
from tilekit.model.phases import Claiming
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import (
    PLACING,
    ByStep,
    ChooseStep,
    ClaimStep,
    DecisionStep,
    DoStep,
    LayStep,
    MayStep,
    OneOfStep,
    PlaceStep,
    Rule,
    Steps,
)
from tilekit.model.terms import (
    CELL,
    ME,
    NEW_TILE,
    PIECE,
    SEGMENT,
    Choice,
    Each,
    Listed,
    Operation,
    Term,
    Variable,
    nothing,
)
from tilekit.model.words import one

_EVENTS = {LAY: "lay", CLAIM: "claim", PLACE: "place"}
_OPENINGS = LayStep | ClaimStep | PlaceStep | ChooseStep


@dataclass(frozen=True)
class Branch:
    """An offer, and what follows it."""

    offer: Offer
    steps: Steps = ()
    rule: Rule | None = None


def claiming_of(rules: Ruleset) -> Claiming:
    """The phase's `claim`, joined by the pieces that say where they go."""
    owned = {name: piece for name, piece in rules.pieces.items() if not piece.is_neutral}
    rule = rules.laying.claim or Claiming(tuple(owned), tuple(rules.features))
    more = (name for name, piece in owned.items() if piece.goes_on is not None)
    return replace(rule, pieces=tuple(dict.fromkeys([*rule.pieces, *more])))


@dataclass(frozen=True)
class Decisions:
    writer: StepWriter

    def decide(self, step: DecisionStep, stop: Label | None) -> None:
        """`stop` is where to go, after the step's `else`, if it isn't made."""
        rules = self.writer.rules.rules
        match step:
            case OneOfStep(names):
                self.ask("action", [self._called(rules[name]) for name in names], step, stop)
            case MayStep((DoStep(name),)):
                self.ask(name, [self._called(rules[name])], step, stop)
            case MayStep(steps):
                name = self.writer.running[-1].name if self.writer.running else "action"
                self.ask(name, [self._opening(name, steps, None)], step, stop)
            case LayStep() | ClaimStep() | PlaceStep() | ChooseStep():
                offer = self.offer(step)
                self.ask(offer.name, [Branch(offer), *self.instead_of(offer)], step, stop)

    def may(self, rule: Rule, stop: Label | None) -> None:
        """An optional rule, for one of the seats that it is `by`."""
        self.ask(rule.name, [self._action(rule)], DecisionStep(optional=True), stop)

    def instead_of(self, offer: Offer) -> list[Branch]:
        """Only the turn's own decisions have other actions in their place."""
        if offer.kind not in _EVENTS or any(rule.hooks for rule in self.writer.running):
            return []
        return [self._action(r) for r in self.writer.hooked("instead_of", _EVENTS[offer.kind])]

    def ask(
        self, name: str, branches: list[Branch], step: DecisionStep, stop: Label | None
    ) -> None:
        code, unmade, after = self.writer.code, Label(), Label()
        self.put(name, branches, step, unmade, after if step.otherwise or stop else unmade)
        code.here(unmade)
        self.writer.steps(step.otherwise)
        if stop:
            code.add(Jump(stop))
        code.here(after)

    def put(
        self,
        name: str,
        branches: list[Branch],
        step: DecisionStep,
        unmade: Label,
        after: Label,
        others: Sequence[Offer] = (),
    ) -> None:
        """The decision and its branches. The `others` lead to instructions of their own."""
        writer, offers = self.writer, (*(branch.offer for branch in branches), *others)
        is_claim, needs_first = isinstance(step, ClaimStep), isinstance(step, LayStep | PlaceStep)
        writer.code.add(
            Decide(name, offers, unmade, step.optional, is_claim and step.optional, needs_first)
        )
        for branch in branches:
            writer.code.here(branch.offer.then)
            with writer.inside(branch.rule) if branch.rule else nullcontext():
                self._follow(branch.offer)
                writer.steps(branch.steps)
            writer.code.add(Jump(after))

    def _follow(self, offer: Offer) -> None:
        if offer.kind == LAY:
            self.writer.note_board_change()
            self.writer.clear_off(NEW_TILE)
            self.writer.score_new_tile()
            self.writer.hooks("after", "lay")
        elif offer.item and offer.target:
            self.writer.hooks("after", _EVENTS[offer.kind], _placing(offer.item, offer.target))

    def _called(self, rule: Rule) -> Branch:
        self.writer.forget_event(rule)
        return self._action(rule, (ByStep(rule.by, rule.steps),) if rule.by else None)

    def _action(self, rule: Rule, steps: Steps | None = None) -> Branch:
        branch = self._opening(rule.name, steps or rule.steps, rule.condition)
        return Branch(replace(branch.offer, rule=rule.name), branch.steps, rule)

    def _opening(self, name: str, steps: Steps, condition: Formula | None) -> Branch:
        """Steps that begin with a decision are offered as its choices."""
        condition, steps = as_action(condition, steps)
        first = steps[0] if steps else None
        if (
            isinstance(first, _OPENINGS)
            and not first.otherwise
            and (isinstance(first, ClaimStep) or not first.optional)
        ):
            return Branch(replace(self.offer(first), name=name, condition=condition), steps[1:])
        return Branch(Offer(ACT, name, Label(), condition=condition), steps)

    def offer(self, step: _OPENINGS) -> Offer:
        if isinstance(step, ChooseStep):
            return Offer(CHOOSE, step.variable.name, Label(), _choices(step), item=step.variable)
        if isinstance(step, LayStep):
            limits = [*_own_limit(step.where), *self._forbidden("lay", {})]
            tiles, places = making.as_list(step.tiles.term), step.over or step.onto
            offer = Offer(
                LAY, "lay", Label(), tiles, making.as_list(places.term) if places else None
            )
            return replace(offer, limits=tuple(limits), avoid=_avoided(step, {}), keeps=step.keeps)
        kind = CLAIM if isinstance(step, ClaimStep) else PLACE
        pieces = making.as_list(step.pieces.term) if step.pieces else self._claimers()
        is_large = self.writer.rules.tileset.has_large_tiles
        on_new_tile = term("t.cells.segments" if is_large else "t.segments", t=NEW_TILE)
        onto = making.as_list(step.onto.term) if step.onto else on_new_tile
        piece, target = self.writer.code.variable(PIECE), self.writer.code.variable(onto.type.one)
        given = _placing(piece, target)
        own = [*(self._piece_limits(piece) if kind == CLAIM else ()), *_own_limit(step.where)]
        values = {PLACING[name]: value for name, value in given.items()}
        limits = [Limit(giving(values, limit.test), limit.refusal) for limit in own]
        limits += self._forbidden(_EVENTS[kind], given)
        offer = Offer(kind, _EVENTS[kind], Label(), pieces, onto, piece, target, tuple(limits))
        is_usual = not (step.pieces or step.onto or is_large)
        return replace(offer, is_usual_claim=is_usual, avoid=_avoided(step, values))

    def _claimers(self) -> Term:
        kinds = claiming_of(self.writer.rules).pieces
        return Listed(tuple(making.first(making.home_of(k, ME)) for k in kinds), PIECE.several)

    def _piece_limits(self, piece: Variable) -> Iterator[Limit]:
        for name, rule in self.writer.rules.pieces.items():
            if rule.where:
                is_other = making.negated(making.is_kind(piece, name))
                refusal = f"{one(name)} may only go where {rule.where}"
                yield Limit(Operation("or", is_other, rule.where.term), refusal)

    def _forbidden(self, event: str, given: dict[str, Term]) -> Iterator[Limit]:
        for rule in self.writer.hooked("forbids", event):
            assert rule.condition
            values = {variable: given[name] for name, variable in rule.given.items()}
            refusal = f"the rule {rule.name} forbids it" + (f" ({rule.says})" if rule.says else "")
            yield Limit(making.negated(giving(values, rule.condition.term)), refusal, rule.name)


def _choices(step: ChooseStep) -> Term:
    item, items = step.variable, making.as_list(step.items.term)
    if step.where:
        items = Each("list", item, items, item, step.where.term)
    if step.avoid is None:
        return items
    allowed = Variable("allowed", items.type, "avoiding")
    better = Each("list", item, allowed, item, making.negated(step.avoid.term))
    return giving({allowed: items}, Choice(making.count(better), better, allowed))


def _avoided(step: DecisionStep, values: dict[Variable, Term]) -> Limit | None:
    if step.avoid is None:
        return None
    refusal = f"while there is another choice, it may not go where {step.avoid}"
    return Limit(making.negated(giving(values, step.avoid.term)), refusal)


def _own_limit(where: Formula | None) -> list[Limit]:
    return [Limit(where.term, f"it may only go where {where}")] if where else []


def _placing(piece: Variable, target: Variable) -> dict[str, Term]:
    segment = target if target.type == SEGMENT else nothing(SEGMENT)
    return {
        "piece": piece,
        "cell": target if target.type == CELL else making.word(f"{target.type.sort}.cell", target),
        "segment": segment,
        "feature": making.word("segment.feature", segment),
    }
