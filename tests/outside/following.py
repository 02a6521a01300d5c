"""Following an outside game on the networkx engine, and then replaying that on the simulator."""

from dataclasses import dataclass, field

from tilekit.engine import standings
from tilekit.engine.chance import Chance
from tilekit.engine.interpreter import interpreter_of
from tilekit.engine.table import Table
from tilekit.language import log
from tilekit.model.findings import TilekitError
from tilekit.model.record import Luck


class LostError(Exception):
    """Their decision is none that we offer, so the game can't be followed further."""


@dataclass(frozen=True)
class NotedChance(Chance):
    """It notes each outcome for the simulator. A shuffle gives `next_order`, or changes nothing."""

    places: list = field(default_factory=list)
    next_order: list = field(default_factory=list)

    def order(self, number, things):
        wanted = [thing for thing in self.next_order if thing in things]
        places = [things.index(thing) for thing in dict.fromkeys([*wanted, *things])]
        self.places.extend(places)
        return tuple(place + 1 for place in places)

    def pick(self, number, names, source):
        self.places.append(super().pick(number, names, source))
        return self.places[-1]


class Follower:
    def __init__(self, rules, players, pile, draws=()):
        self.rules, self.pile, self.chance = (
            rules,
            pile,
            NotedChance(given=Luck(draws=tuple(draws))),
        )
        self.table = Table(rules, players, pile, chance=self.chance)
        self.interpreter = interpreter_of(rules, players)
        self.interpreter.begin(self.table)
        self.step, self.theirs, self.errors = 0, {}, []
        self.asked = []
        """For each of our decisions: their step, its seat, and how many choices they had."""

    def follow(self, decisions, take):
        for self.step, self.theirs in enumerate(decisions):
            try:
                take(self, self.theirs)
            except (LostError, TilekitError) as error:
                self._differ("networkx", self.theirs, str(error))
                break
        else:
            if self.table.decision:
                self._differ("networkx", "the end", "a decision")
        return self._result()

    def is_asked(self, name):
        return bool(self.table.decision) and self.table.decision.rule.name == name

    def choices(self, name):
        offers = self.table.decision.offers if self.table.decision else ()
        return [choice for o in offers if o.offer.name == name for choice in o.choices]

    def choose(self, name, is_it=lambda _: True, among=None):
        for offered in self.table.decision.offers if self.table.decision else ():
            for number, choice in enumerate(offered.choices if offered.offer.name == name else ()):
                if is_it(choice):
                    return self._take(self.table.decision.first_of(offered) + number, among)
        raise LostError(f"no such choice of {name}")

    def decline(self, name, among=None):
        if not (self.is_asked(name) and self.table.decision.rule.optional):
            raise LostError(f"no {name} to decline")
        self._take(self.table.decision.size - 1, among)

    def check(self, **found):
        """Against those of these keys that their step has."""
        if wrong := {k: value for k, value in found.items() if self.theirs.get(k, value) != value}:
            self._differ("networkx", {key: self.theirs[key] for key in wrong}, wrong)

    def stack(self, name, seat=0):
        return self.table.stock.stacks[self.table.program.stack_numbers[name, seat]]

    def kinds(self, name, seat=0):
        return [self.table.stock.kinds[thing] for thing in self.stack(name, seat)]

    def _take(self, number, among):
        self.asked.append((self.step, self.theirs.get("seat"), among))
        self.interpreter.choose(self.table, number)

    def _differ(self, engine, expected, found, step=None):
        step = self.step if step is None else step
        self.errors.append({"step": step, "engine": engine, "expected": expected, "found": found})

    def _check_decisions(self, engine, entries):
        made = (entry for entry in entries if entry.kind == log.CHOSE)
        for (step, seat, among), entry in zip(self.asked, made, strict=False):
            expected = {"seat": seat, "choices": among}
            found = {"seat": entry.seat + 1, "choices": entry.amount}
            if any(value not in (None, found[key]) for key, value in expected.items()):
                self._differ(engine, expected, found, step)

    def _result(self):
        from tilekit.sim.kernel.standings import winners
        from tilekit.sim.simulator import Simulator

        table, rules = self.table, self.rules
        choices = [entry.place for entry in table.log if entry.kind == log.CHOSE]
        simulator = Simulator(rules, len(table.seats), ["random"])
        simulated = simulator.replay([self.pile], choices, luck=self.chance.places)
        self._check_decisions("networkx", table.log)
        self._check_decisions("simulator", simulated)
        scores = [table.total(seat) for seat in table.seats]
        won = list(standings.winners(rules, scores, [table]))
        theirs = winners(simulator.tables.flat, simulator.game)
        if simulated != table.log or theirs != sum(1 << seat - 1 for seat in won):
            self._differ("simulator", "the same events and winners", "others")
        return {"scores": scores, "winners": won, "points": points_in(table), "errors": self.errors}


def points_in(table):
    rows = table.rules.row_names
    points = {row: [0] * len(table.seats) for row in rows}
    for entry in table.log:
        if entry.kind == log.PAID:
            points[rows[entry.name]][entry.seat] += entry.amount
    return points
