"""The usual sizes of things, which a pupil takes from its first rounds."""

from tilekit.language.log import PAID
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.state import Game
from tilekit.sim.learning.pupil import Pupil, is_still_kept, position_at, round_at
from tilekit.sim.thinking.outlook import margin
from tilekit.sim.thinking.valuation import UNITS, Facts, Notes, Valuation, Worths, fact_at, part_at

SIGHTINGS = 500
"""A usual size is the mean of the first so many."""
RECENT_ROUNDS = 64
"""The length of a phase changes with skill, so it is the mean of about so many."""
FIRST_ROUNDS, FIRST_WEIGHT = 4, 0.8
"""The inputs that these rounds meet start with weights up to this size. All others start at 0."""
SPREAD_SHARE = 0.6
"""Of the usual lead, which is the nets' scale where that is more than a usual payment."""
MOST_EARLIER = 1000
"""A game that was learned before counts as no more rounds, or the bot would be slow to adapt."""


@compiled
def begin_learning(rules: Rules, valuation: Valuation, pupil: Pupil) -> None:
    """From what the valuation knows already. Its usual sizes stay, as its weights rest on them."""
    pupil.earlier_rounds, pupil.zeros_left = min(valuation.rounds, MOST_EARLIER), 1.0
    pupil.payments = SIGHTINGS * (valuation.payment > 0)
    for number in range(rules.judging.facts):
        pupil.weights[number] = pupil.facts[number].start = valuation.weights[number]
        pupil.facts[number].sightings = SIGHTINGS * (valuation.usual[number] > 0)


@not_inlined
def measure(rules: Rules, game: Game, valuation: Valuation, notes: Notes, pupil: Pupil) -> None:
    """The round that has just been played."""
    for event in game.log.events:
        if event.kind == PAID and event.amount and pupil.payments < SIGHTINGS:
            pupil.payments += 1
            valuation.payment += (abs(event.amount) - valuation.payment) / pupil.payments
    for phase in range(len(rules.phases)):
        change, pupil.turns[phase] = pupil.turns[phase] - valuation.turns[phase], 0
        valuation.turns[phase] += change / min(pupil.rounds + 1, RECENT_ROUNDS)
    played = round_at(pupil, pupil.rounds)
    if valuation.rounds < RECENT_ROUNDS:
        _measure_spread(rules, valuation, played.outcome)
    for index in range(played.first_position, played.first_position + played.positions):
        position = position_at(pupil, index)
        for number in range(position.parts * is_still_kept(notes, pupil, index)):
            part = part_at(notes, position.first_part + number)
            _measure_facts(valuation, pupil, notes.inputs, part.first_input, part.inputs, True)
            _measure_facts(valuation, pupil, notes.amounts, part.first_amount, part.amounts, False)


@compiled
def _measure_spread(rules: Rules, valuation: Valuation, outcome: Worths) -> None:
    """Only between rivals, where the mean outcome is 0."""
    if rules.players > 1 and not rules.ending.is_team:
        lead = SPREAD_SHARE * abs(margin(rules, outcome.seats, 0))
        valuation.spread += (lead - valuation.spread) / (valuation.rounds + 1)


@compiled
def _measure_facts(
    valuation: Valuation, pupil: Pupil, facts: Facts, first: int, count: int, are_inputs: bool
) -> None:
    for index in range(first, first + count):
        number, size = fact_at(facts, index).number, abs(fact_at(facts, index).size)
        known = pupil.facts[number]
        known.is_input = are_inputs
        if are_inputs and not known.sightings and valuation.rounds < FIRST_ROUNDS:
            _start_at_random(valuation, pupil, number)
        if known.sightings < SIGHTINGS:
            known.sightings += 1
            valuation.usual[number] += (size - valuation.usual[number]) / known.sightings


@not_inlined
def _start_at_random(valuation: Valuation, pupil: Pupil, number: int) -> None:
    for unit in range(UNITS):
        roll = pick(branch(branch(~pupil.seed, number), unit), 2001) / 1000 - 1
        pupil.weights[number].units[unit] = FIRST_WEIGHT * roll
    valuation.weights[number] = pupil.weights[number]
