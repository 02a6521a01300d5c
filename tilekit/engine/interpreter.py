"""Running a game's program, from one decision to the next."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tilekit.engine import effects
from tilekit.engine.deciding import Decider
from tilekit.engine.effects import Effect
from tilekit.engine.events import ExtraTurnBegan, PhaseBegan
from tilekit.engine.formulas import ME_AT, NEW_TILE_AT, Formulas
from tilekit.engine.patterns import TooManyToSplitError
from tilekit.engine.paying import Payer, gathered
from tilekit.engine.table import Table
from tilekit.engine.tracing import Tracer
from tilekit.language import log
from tilekit.language import program as do
from tilekit.language.log import NONE, Entry
from tilekit.language.lowering import program_of
from tilekit.model.ruleset import Ruleset

STOPPED = -1


def interpreter_of(rules: Ruleset, players: int) -> "Interpreter":
    return rules.derived(Interpreter, players)


class Interpreter:
    """It keeps nothing of a game in play: all that changes is on the table."""

    def __init__(self, rules: Ruleset, players: int) -> None:
        self._made_from = rules, players
        self.program, self.formulas = program_of(rules, players), Formulas()
        instructions = list(enumerate(self.program.instructions))
        self.deciders = {
            at: Decider(one, self.formulas)
            for at, one in instructions
            if isinstance(one, do.Decide)
        }
        self._effects = [
            self.deciders[at].ask if at in self.deciders else self._effect(one, at)
            for at, one in instructions
        ]

    def __reduce__(self) -> tuple[Callable[..., "Interpreter"], tuple[Ruleset, int]]:
        return interpreter_of, self._made_from

    def begin(self, table: Table) -> None:
        table.values = [None] * self.formulas.size
        table.values[ME_AT] = table.turns.mover
        table.log.append(Entry(log.ROUND_BEGAN, table.turns.mover - 1))
        self._run(table)

    def choose(self, table: Table, number: int) -> None:
        """Take a choice of the table's decision, and do all that follows by itself."""
        self.decider(table).take(table, number)
        self._run(table)

    def decider(self, table: Table) -> Decider:
        return self.deciders[table.at - 1]

    def _run(self, table: Table) -> None:
        effects, told = self._effects, len(table.events)
        while table.decision is None and table.at != STOPPED:
            table.at += 1
            try:
                effects[table.at - 1](table)
            except TooManyToSplitError:
                raise self.program.error(do.TOO_MANY_TO_SPLIT, table.at - 1) from None
        if table.is_scoring_the_end:
            table.events[told:] = list(gathered(table.events[told:], table.rules))

    def _effect(self, instruction: do.Instruction, at: int) -> Effect:
        program, formulas, rule = self.program, self.formulas, self.program.origins[at].rule
        if type(instruction) in _CONTROL:
            return _CONTROL[type(instruction)](instruction, formulas)
        effect = _CHANGES[type(instruction)](instruction, program, formulas)
        return _caused_by(rule, effect) if rule else effect


def _caused_by(rule: str, effect: Effect) -> Effect:
    def caused(table: Table) -> None:
        told = len(table.events)
        effect(table)
        table.events[told:] = [replace(event, cause=rule) for event in table.events[told:]]

    return caused


def _let(let: do.Let, formulas: Formulas) -> Effect:
    place, value = formulas.place_of(let.variable), formulas.reader(let.value)

    def effect(table: Table) -> None:
        table.values[place] = value(table)

    return effect


def _jump(jump: do.Jump, formulas: Formulas) -> Effect:
    stays = formulas.reader(jump.unless) if jump.unless else None

    def effect(table: Table) -> None:
        if stays is None or not stays(table):
            if jump.cost:
                _spend(table, jump.cost)
            table.at = jump.to.at

    return effect


def _next(loop: do.Next, formulas: Formulas) -> Effect:
    item, items, taken = map(formulas.place_of, (loop.variable, loop.items, loop.taken))

    def effect(table: Table) -> None:
        values = table.values
        if values[taken] == len(values[items]):
            table.at = loop.done.at
        else:
            _spend(table, loop.cost)
            values[item] = values[items][values[taken]]
            values[taken] += 1

    return effect


def _spend(table: Table, cost: int) -> None:
    table.turns.items += cost
    if table.turns.items > do.MOST_ITEMS:
        raise table.program.error(do.LOOPS_FOR_EVER, table.at - 1)


def _next_finished(loop: do.NextFinished, formulas: Formulas) -> Effect:
    place = formulas.place_of(loop.variable)

    def effect(table: Table) -> None:
        while table.unscored and table.rules.removes_tiles and _is_undone(table, table.unscored[0]):
            table.unscored = table.unscored[1:]
        if not table.unscored:
            table.at = loop.done.at
            return
        feature, table.unscored = table.unscored[0], table.unscored[1:]
        table.values[place] = feature
        terrain = table.program.numbers["terrain"][table.graph.segment(feature).terrain]
        table.log.append(Entry(log.FINISHED, table.values[ME_AT] - 1, feature, terrain))

    return effect


def _is_undone(table: Table, feature: int) -> bool:
    """Whether a tile has been taken away since it was finished."""
    graph = table.graph
    return feature not in graph.joins or not table.is_finished(graph.feature_of(feature))


def _fire(fire: do.Fire, formulas: Formulas) -> Effect:
    tracer = Tracer(fire.rule, fire.condition, formulas)

    def effect(table: Table) -> None:
        holds = tracer.holds(table)
        if table.is_traced:
            tracer.tell(table, "fires" if holds else "doesn't fire")
        if holds:
            rule = table.program.numbers["rule"][fire.rule]
            table.log.append(Entry(log.FIRED, table.values[ME_AT] - 1, name=rule))
        else:
            table.at = fire.skip.at

    return effect


def _begin_phase(begin: do.BeginPhase, _: Formulas) -> Effect:
    def effect(table: Table) -> None:
        if table.turns.ending > do.ENDINGS.index("phase") + 1:
            table.at = begin.round_over.at
            return
        table.turns.begin_phase(begin.phase)
        table.log.append(Entry(log.PHASE_BEGAN, name=begin.phase))
        if len(table.rules.phases) > 1:
            table.events.append(PhaseBegan(table.rules.phases[begin.phase].name))

    return effect


def _give_turn(give: do.GiveTurn, formulas: Formulas) -> Effect:
    seat = formulas.reader(give.seat)

    def effect(table: Table) -> None:
        mover = seat(table)
        if give.instead and (mover is None or table.turns.fate_of(mover) < 0):
            table.at = give.instead.at
            return
        table.values[ME_AT] = table.turns.mover = table.turns.regular = mover
        table.values[NEW_TILE_AT] = table.just_laid = None

    return effect


def _begin_turn(begin: do.BeginTurn, formulas: Formulas) -> Effect:
    until = begin.until and formulas.reader(begin.until)

    def effect(table: Table) -> None:
        turns, values = table.turns, table.values
        values[ME_AT], values[NEW_TILE_AT], table.just_laid = turns.mover, None, None
        if turns.is_phase_over(begin.laps) or (until and until(table)):
            turns.end_phase()
            table.at, values[ME_AT] = begin.phase_over.at, turns.mover
            return
        turns.begin_turn()
        if turns.taken > table.program.most_turns:
            raise table.program.error(
                do.TURNS_FOR_EVER, turns.blamed if turns.is_extra else table.at - 1
            )
        table.log.append(
            Entry(log.TURN_BEGAN, turns.mover - 1, NONE, NONE, NONE, int(turns.is_extra))
        )
        if turns.is_extra:
            table.events.append(ExtraTurnBegan(turns.mover))

    return effect


def _end_turn(end: do.EndTurn, _: Formulas) -> Effect:
    def effect(table: Table) -> None:
        if not table.turns.was_asked:
            table.log.append(Entry(log.SKIPPED, table.turns.mover - 1))
        table.turns.end_turn()
        table.at = end.again.at

    return effect


def _extra_turn(table: Table) -> None:
    table.turns.owe_turns((*table.turns.extra, table.values[ME_AT]))
    table.turns.blamed = table.at - 1


def _end(end: do.End, _: Formulas) -> Effect:
    def effect(table: Table) -> None:
        table.turns.ending = max(table.turns.ending, do.ENDINGS.index(end.what) + 1)

    return effect


def _end_play(table: Table) -> None:
    table.is_scoring_the_end = True
    table.log.append(Entry(log.PLAY_ENDED))


def _stop(table: Table) -> None:
    stock, numbers = table.stock, table.program.numbers["tile"]
    table.log += (Entry(log.UNLAID, NONE, t, numbers[stock.kinds[t]]) for t in stock.left_over())
    table.log.append(Entry(log.ROUND_ENDED))
    table.at = STOPPED


_CHANGES: dict[type, Callable[[Any, do.Program, Formulas], Effect]] = {
    do.Draw: effects.drawing,
    do.Move: effects.moving,
    do.Remove: effects.removing,
    do.Shift: effects.shifting,
    do.Shuffle: effects.shuffling,
    do.Tidy: effects.tidying,
    do.Roll: effects.rolling,
    do.Set: effects.setting,
    do.Pay: lambda pay, program, formulas: Payer(pay, program.rules, formulas).pay_each,
    do.OutOrWin: effects.going_out_or_winning,
}
_CONTROL: dict[type, Callable[[Any, Formulas], Effect]] = {
    do.Let: _let,
    do.Jump: _jump,
    do.Next: _next,
    do.NextFinished: _next_finished,
    do.Fire: _fire,
    do.BeginPhase: _begin_phase,
    do.GiveTurn: _give_turn,
    do.BeginTurn: _begin_turn,
    do.EndTurn: _end_turn,
    do.ExtraTurn: lambda *_: _extra_turn,
    do.End: _end,
    do.EndPlay: lambda *_: _end_play,
    do.Stop: lambda *_: _stop,
}
