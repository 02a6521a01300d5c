"""A ruleset as one program. The keys of its phases become the steps that they are short for."""

from collections.abc import Iterator
from dataclasses import replace

from tilekit.language import making, things
from tilekit.language import program as do
from tilekit.language.code import term, test
from tilekit.language.log import ACT
from tilekit.language.lower_decisions import Branch, claiming_of
from tilekit.language.lower_rows import origin_of_row
from tilekit.language.lower_steps import Lowering
from tilekit.language.program import Jump, Label, Offer, Program, StackCopy, WrittenAs, supply_name
from tilekit.language.rewriting import rewritten, without_detours
from tilekit.model.formula import Formula
from tilekit.model.phases import LayTiles, Phase, SpreadPieces
from tilekit.model.rows import GoodsRow
from tilekit.model.ruleset import COUNTER_LIMIT, NOBODY, Counter, Ruleset, Stack
from tilekit.model.steps import (
    ClaimStep,
    DecisionStep,
    DoStep,
    ExtraTurnStep,
    LayStep,
    PlaceStep,
    SettleStep,
    steps_within,
)
from tilekit.model.terms import (
    ME,
    NUMBER,
    SEAT,
    SEGMENT,
    Call,
    Each,
    Fold,
    Listed,
    Number,
    Operation,
    Term,
    Variable,
)

_MORE_THAN_ALLOWED = 10**6
_PILE = making.stack_of(things.PILE)


def program_of(rules: Ruleset, players: int) -> Program:
    return rules.derived(_lowered, players)


def _lowered(rules: Ruleset, players: int) -> Program:
    rules = rules.for_players(players)
    lowering = Lowering(rules)
    tie_breaks = _round(lowering)
    other_pay = tuple(_other_pay(lowering))
    claiming = claiming_of(rules)
    pieces = rules.pieces.items()
    instructions = without_detours(lowering.code.instructions)
    return Program(
        rules,
        players,
        rewritten(rules, instructions),
        tuple(lowering.code.origins),
        {**rules.counters, **_goods(rules), **lowering.rows.counters},
        tuple(_stacks(rules, players)),
        claiming.pieces if _has_claims(rules) else (),
        {name: claiming.features if p.goes_on is None else p.goes_on for name, p in pieces},
        frozenset(name for name, p in pieces if claiming.only_unclaimed and not p.where),
        rewritten(rules, tuple(lowering.rows.feature_payments())),
        other_pay,
        tie_breaks,
    )


def _has_claims(rules: Ruleset) -> bool:
    return bool(rules.laying.claim) or any(isinstance(step, ClaimStep) for step in rules.steps())


def _round(lowering: Lowering) -> tuple[str | None, ...]:
    """It gives the tie-breaks that it has noted."""
    rules, code, round_over = lowering.rules, lowering.code, Label()
    lowering.steps(rules.setup_steps)
    lowering.settle_the_rest()
    for number, phase in enumerate(rules.phases):
        with code.coming_from(WrittenAs(f"the phase {phase.name}", phase.source)):
            code.add(do.BeginPhase(number, round_over))
            _phase(lowering, phase)
    code.here(round_over)
    code.add(do.EndPlay())
    lowering.hooks("before", "end")
    lowering.settle_the_rest()
    lowering.rows.score_the_end()
    lowering.hooks("after", "end")
    _end_at_score(lowering, None)
    tie_breaks = tuple(lowering.rows.note_tie_breaks())
    code.add(do.Stop())
    return tie_breaks


def _other_pay(lowering: Lowering) -> Iterator[tuple[str, int]]:
    """A move seldom changes what a rival's own board is worth, so a bot looks only at its own."""
    code, listing = lowering.code, ME if lowering.rules.board.each_seat else making.word("seating")
    for row in lowering.rules.scoring:
        start = len(code.instructions)
        with code.coming_from(origin_of_row(row)):
            for payment in lowering.rows.other_payments(row, listing):
                code.add(payment)
        if len(code.instructions) > start:
            code.add(do.Stop())
            yield row.name, start


def _phase(lowering: Lowering, phase: Phase) -> None:
    code, phase_over = lowering.code, Label()
    ends = [phase.until.term] if phase.until else []
    if isinstance(phase, LayTiles) and phase.turn is None:
        _deal(lowering, phase)
        ends.append(_out_of_tiles(phase))
    until = making.chained("or", ends) if ends else None
    has_lap_rules = any(lowering.hooked(timing, "lap") for timing in ("before", "after"))
    if phase.order or has_lap_rules:
        _lap_by_lap(lowering, phase, until, phase_over)
    else:
        again = code.here()
        code.add(do.BeginTurn(until, _laps(phase), phase_over))
        _whole_turn(lowering, phase)
        code.add(do.EndTurn(again))
    code.here(phase_over)


def _lap_by_lap(lowering: Lowering, phase: Phase, until: Term | None, phase_over: Label) -> None:
    """For turns that don't simply go round the table. Between laps, `me` is whoever began."""
    code, laps, busy_until = lowering.code, _laps(phase), Call("busy until", (), NUMBER)
    turn, lap_over, no_more_laps = Label(), Label(), Label()
    starter, laps_left = code.kept(making.word("mover")), code.kept(Number(laps or 0))
    code.add(do.GiveTurn(starter))
    lap = code.here()
    is_over = making.chained("or", [Call("is ending", (), NUMBER), *filter(None, [until])])
    code.add(Jump(no_more_laps, unless=making.negated(is_over)))
    lowering.hooks("before", "lap")
    order = code.kept(making.as_list(phase.order.term) if phase.order else term("seats"))
    code.add(Jump(no_more_laps, unless=making.count(order)))
    before, taken = code.kept(busy_until), code.kept(making.FALSE)
    next_entry, entry = code.here(), code.variable(order.type.one)
    code.add(do.Next(entry, order, taken, lap_over))
    seat = entry if entry.type == SEAT else making.word("piece.owner", entry)
    code.add(do.GiveTurn(seat, next_entry))
    code.here(turn)
    code.add(do.BeginTurn(until, _MORE_THAN_ALLOWED, phase_over))
    _whole_turn(lowering, phase)
    code.add(do.EndTurn(turn_over := Label()))
    code.here(turn_over)
    has_extra_turns = any(isinstance(step, ExtraTurnStep) for step in lowering.rules.steps())
    if has_extra_turns:
        code.add(Jump(turn, unless=test("not in_extra_turn")))
    code.add(Jump(next_entry))
    code.here(lap_over)
    code.add(do.GiveTurn(starter))
    lowering.hooks("after", "lap")
    lowering.settle_the_rest()
    code.add(do.Let(laps_left, Operation("-", laps_left, making.TRUE)))
    code.add(Jump(no_more_laps, unless=laps_left if laps else Operation(">", busy_until, before)))
    code.add(Jump(lap, cost=1))
    code.here(no_more_laps)
    code.add(do.End("phase"))
    code.add(Jump(turn))


def _whole_turn(lowering: Lowering, phase: Phase) -> None:
    lowering.hooks("before", "turn")
    _turn(lowering, phase)
    lowering.hooks("after", "turn")
    lowering.settle_the_rest()
    _end_at_score(lowering, Call("has moved", (), NUMBER))


def _laps(phase: Phase) -> int | None:
    """Where nobody is ever asked anything, an idle lap must not cut an `until` short."""
    may_ask = any(
        isinstance(step, DecisionStep | DoStep) for step in steps_within(phase.turn or ())
    )
    waits = phase.until and phase.turn is not None and not may_ask
    return phase.laps or (_MORE_THAN_ALLOWED if waits else None)


def _turn(lowering: Lowering, phase: Phase) -> None:
    if phase.turn is not None:
        lowering.steps(phase.turn)
        if any(isinstance(step, SettleStep) for step in steps_within(phase.turn)):
            lowering.may_be_unsettled = True
        elif lowering.may_be_unsettled:
            lowering.settle()
    elif isinstance(phase, LayTiles):
        _lay_tiles(lowering, phase)
    elif isinstance(phase, SpreadPieces):
        _spread(lowering, phase)


def _end_at_score(lowering: Lowering, also: Term | None) -> None:
    rules = lowering.rules
    if rules.end_score:
        seat = Variable("s", SEAT, "totals")
        fold: Fold = "sum" if rules.team_target else "max"
        best = Each(fold, seat, making.word("seating"), Call("total", (seat,), NUMBER))
        with lowering.code.when(making.all_of(also, Operation(">=", best, rules.end_score.term))):
            lowering.code.add(do.End("game"))


def _held(phase: LayTiles, seat: Term = ME) -> Term:
    stack = things.held_stack(phase)
    return making.stack_of(stack, *[seat] * stack.each_seat)


def _deal(lowering: Lowering, phase: LayTiles) -> None:
    """Hands are dealt a tile at a time, round the table."""
    if phase.draw and phase.draw.kind == "market":
        lowering.draw_many(Number(phase.draw.size), _PILE, _held(phase))
    elif phase.draw:
        code = lowering.code
        times = Listed((making.TRUE,) * phase.draw.size, NUMBER.several)
        with code.each(code.variable(NUMBER), times), code.by(term("seats")):
            lowering.draw_many(making.TRUE, _PILE, _held(phase))


def _out_of_tiles(phase: LayTiles) -> Term:
    if phase.draw is None:
        return test("not pile", pile=_PILE)
    seat = Variable("s", SEAT, "holding")
    held = Each("any", seat, making.word("seating"), making.count(_held(phase, seat)))
    return test("not pile and not held", pile=_PILE, held=held)


def _lay_tiles(lowering: Lowering, phase: LayTiles) -> None:
    code, laid, turn_over = lowering.code, Label(), Label()
    (_lay_a_held_tile if phase.draw else _lay_a_drawn_tile)(lowering, phase, laid, turn_over)
    code.here(laid)
    if not phase.draw and lowering.hooked("instead_of", "lay"):
        code.add(do.Move(_held(phase), _put_away(phase)))
    if phase.claim:
        lowering.decisions.decide(ClaimStep(optional=True), None)
    lowering.settle()
    if phase.draw:
        missing = term("size - held", size=Number(phase.draw.size), held=_held(phase))
        lowering.draw_many(missing, _PILE, _held(phase))
    code.here(turn_over)


def _lay_a_drawn_tile(lowering: Lowering, phase: LayTiles, laid: Label, turn_over: Label) -> None:
    code, draw, unplayable = lowering.code, Label(), Label()
    again = code.here()
    if phase.unplayable == "set_aside":
        code.add(Jump(turn_over, unless=making.count(_PILE)))
        drawing = Offer(ACT, "draw", draw, is_built_in=True)
        _lay(lowering, making.stack_of(things.ASIDE), draw, laid, drawing)
    code.here(draw)
    lowering.draw(_PILE, _held(phase), turn_over)
    _lay(lowering, _held(phase), unplayable, laid)
    code.here(unplayable)
    code.add(do.Move(_held(phase), _put_away(phase), fits_nowhere=True))
    lowering.draw_again(again)


def _lay_a_held_tile(lowering: Lowering, phase: LayTiles, laid: Label, turn_over: Label) -> None:
    code, held, unplayable = lowering.code, _held(phase), Label()
    again, tiles = code.here(), held
    if phase.unplayable == "set_aside":
        own = lowering.decisions.offer(LayStep(Formula(held)))
        code.add(do.Decide("lay", (replace(own, then=again),), unplayable, only_looks=True))
        tiles = Listed((making.stack_of(things.ASIDE), held), held.type)
    _lay(lowering, tiles, unplayable, laid)
    code.here(unplayable)
    code.add(Jump(turn_over, unless=making.count(_PILE)))
    code.add(do.Move(making.first(held), _put_away(phase), fits_nowhere=True))
    lowering.draw(_PILE, held, again)
    lowering.draw_again(again)


def _lay(lowering: Lowering, tiles: Term, unmade: Label, laid: Label, *others: Offer) -> None:
    decisions, step = lowering.decisions, LayStep(Formula(tiles))
    offer = decisions.offer(step)
    branches = [Branch(offer), *decisions.instead_of(offer)]
    decisions.put("lay", branches, step, unmade, laid, others)


def _put_away(phase: LayTiles) -> Term:
    return making.stack_of(things.ASIDE if phase.unplayable == "set_aside" else things.BOX)


def _spread(lowering: Lowering, phase: SpreadPieces) -> None:
    piece = making.first(making.home_of(phase.piece, ME))
    reached = Call("reached by spreading", (ME,), SEGMENT.several, phase.name)
    step = PlaceStep(Formula(piece), Formula(reached))
    offer = replace(lowering.decisions.offer(step), is_built_in=True)
    branches = [Branch(offer), *lowering.decisions.instead_of(offer)]
    lowering.decisions.ask("spread", branches, step, None)


def _goods(rules: Ruleset) -> dict[str, Counter]:
    """Each symbol is a counter of every seat, in a game that has any goods."""
    has_goods = any(feature.goods for feature in rules.features.values())
    if not (has_goods or any(isinstance(row, GoodsRow) for row in rules.scoring)):
        return {}
    limit = goods_limit(rules.tileset.parts, has_steps=any(rules.steps()))
    return {name: Counter(name, "seat", limit=limit) for name in rules.tileset.symbols}


def goods_limit(parts: int, *, has_steps: bool) -> int:
    """Without steps, nobody can have more goods than the tiles show."""
    return max(parts, COUNTER_LIMIT) if has_steps else parts


def _stacks(rules: Ruleset, players: int) -> Iterator[StackCopy]:
    supplies = (
        Stack(supply_name(name), "piece", each_seat=not piece.is_neutral)
        for name, piece in rules.pieces.items()
    )
    for stack in (*things.UNNAMED, *things.named_stacks(rules), *supplies):
        seats = range(1, players + 1) if stack.each_seat else [NOBODY]
        yield from (StackCopy(stack, seat) for seat in seats)
