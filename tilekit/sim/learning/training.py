"""Learning from a round that has been played, by temporal differences.

Each position's worth is drawn towards a blend of those of the positions that followed it. Only
sums, products and square roots are used, which every processor rounds alike.
"""

from math import sqrt

from tilekit.language.log import PAID
from tilekit.sim.jit.chance import branch, pick
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.memory import add_scaled, wipe
from tilekit.sim.jit.structs import Array, Flag, Int, Long, Real, Struct, room, struct
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import MOST_NODES, MOST_PHASES
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.outlook import margin
from tilekit.sim.thinking.valuation import (
    CLOCKS,
    MOST_FACTS,
    NOTED_FACTS,
    NOTED_PARTS,
    UNITS,
    Facts,
    Notes,
    Part,
    Row,
    Sums,
    Valuation,
    Worths,
    as_amount,
    as_input,
    fact_at,
    part_at,
    usual_payment,
    worth_of,
)

KEPT_POSITIONS, KEPT_ROUNDS = 2**17, 256
SIGHTINGS = 500
"""A usual size is the mean of the first so many."""
FIRST_ROUNDS, FIRST_WEIGHT = 4, 0.4
"""The inputs that these rounds meet start with weights up to this size. All others start at 0."""
MOST_EARLIER = 1000
WIDEST = 64
PART_WORK, FACT_WORK = 50, 12
_SPARE = 2**14
"""Facts that are noted and not kept lie just after the newest."""


@struct
class KeptPosition(Struct):
    first_part: Long
    parts: Int
    clock: Int
    mover: Int
    follows_whim: Flag
    """Whether a random move led here, so that it says nothing of the position before."""
    is_ranking: Flag
    """Whether its parts are glances at placements, each with the worth that trying it showed."""


@struct
class Round(Struct):
    first_position: Long
    positions: Long
    outcome: Worths


@struct
class Pupil(Struct):
    """A bot that is learning. It plays by a moving mean of these weights."""

    seed: Long
    rounds: Long
    earlier_rounds: Long
    """What those of a game that it learned first count as."""
    work: Long
    halfway: Long
    """How much it is to do, and where its valuation is copied on the way."""
    positions: Long
    steps: Long
    payments: Long
    study_work: Long
    has_had_whim: Flag
    knobs: Array[Real] = room(32)
    fading: Real
    """What is left of the zeros that the squares began as."""
    choosing_gain: Real
    losses: Array[Real] = room(WIDEST + 1)
    """Running totals: what choosing a placement gains, and what trying only so many would lose."""
    turns: Array[Int] = room(MOST_PHASES)
    """In the round under way."""
    worths: Worths
    targets: Worths
    errors: Worths
    active: Row
    played: Array[Round] = room(KEPT_ROUNDS)
    visits: Array[Int] = room(CLOCKS)
    is_input: Array[Flag] = room(MOST_FACTS)
    sightings: Array[Int] = room(MOST_FACTS)
    weights: Array[Row] = room(MOST_FACTS)
    slopes: Array[Row] = room(MOST_FACTS)
    momenta: Array[Row] = room(MOST_FACTS)
    squares: Array[Row] = room(MOST_FACTS)
    seen: Array[KeptPosition] = room(KEPT_POSITIONS)
    sums: Array[Sums] = room(MOST_NODES)


@inlined
def position_at(pupil: Pupil, index: int) -> KeptPosition:
    return pupil.seen[index & KEPT_POSITIONS - 1]


@inlined
def round_at(pupil: Pupil, index: int) -> Round:
    return pupil.played[index & KEPT_ROUNDS - 1]


@compiled
def begin(rules: Rules, valuation: Valuation, pupil: Pupil) -> None:
    """From what the valuation knows already. Its usual sizes stay, as its weights rest on them."""
    pupil.earlier_rounds = min(valuation.rounds, MOST_EARLIER)
    pupil.payments = SIGHTINGS * (valuation.payment > 0)
    for number in range(rules.judging.facts):
        pupil.weights[number] = valuation.weights[number]
        pupil.sightings[number] = SIGHTINGS * (valuation.usual[number] > 0)


@not_inlined
def measure(rules: Rules, game: Game, valuation: Valuation, notes: Notes, pupil: Pupil) -> None:
    """Take the usual sizes of things from the round that has just been played."""
    for event in game.log.events:
        if event.kind == PAID and event.amount and pupil.payments < SIGHTINGS:
            pupil.payments += 1
            valuation.payment += (abs(event.amount) - valuation.payment) / pupil.payments
    for phase in range(len(rules.phases)):
        change = pupil.turns[phase] - valuation.turns[phase]
        valuation.turns[phase] += change / min(pupil.rounds + 1, KEPT_ROUNDS // 4)
    played = round_at(pupil, pupil.rounds)
    for index in range(played.first_position, played.first_position + played.positions):
        position = position_at(pupil, index)
        for number in range(position.parts * _is_kept(notes, pupil, index)):
            part = part_at(notes, position.first_part + number)
            _measure(valuation, pupil, notes.inputs, part.first_input, part.inputs, True)
            _measure(valuation, pupil, notes.amounts, part.first_amount, part.amounts, False)


@compiled
def _measure(
    valuation: Valuation, pupil: Pupil, facts: Facts, first: int, count: int, are_inputs: bool
) -> None:
    for index in range(first, first + count):
        number, size = fact_at(facts, index).number, abs(fact_at(facts, index).size)
        pupil.is_input[number] = are_inputs
        if pupil.sightings[number] < SIGHTINGS:
            is_early = pupil.earlier_rounds + pupil.rounds < FIRST_ROUNDS
            if are_inputs and is_early and not pupil.sightings[number]:
                _scatter(valuation, pupil, number)
            pupil.sightings[number] += 1
            valuation.usual[number] += (size - valuation.usual[number]) / pupil.sightings[number]


@not_inlined
def _scatter(valuation: Valuation, pupil: Pupil, number: int) -> None:
    for unit in range(UNITS):
        roll = pick(branch(branch(~pupil.seed, number), unit), 2001) / 1000 - 1
        weight = pupil.knobs[5] * roll
        pupil.weights[number].units[unit] = valuation.weights[number].units[unit] = weight


@compiled
def _is_kept(notes: Notes, pupil: Pupil, index: int) -> bool:
    first = position_at(pupil, index).first_part
    if pupil.positions - index >= KEPT_POSITIONS or notes.kept - first >= NOTED_PARTS:
        return False
    part, most = part_at(notes, first), NOTED_FACTS - _SPARE
    return max(notes.first_input - part.first_input, notes.first_amount - part.first_amount) < most


@not_inlined
def study(
    rules: Rules, game: Game, valuation: Valuation, notes: Notes, pupil: Pupil, played: Round
) -> None:
    """Go through one round from its end, and take one step."""
    pupil.targets, is_wanted = played.outcome, True
    worths, targets, errors = pupil.worths.seats, pupil.targets.seats, pupil.errors.seats
    for index in range(played.first_position + played.positions - 1, played.first_position - 1, -1):
        position = position_at(pupil, index)
        if not _is_kept(notes, pupil, index):
            break
        if position.is_ranking:
            _study_ranking(game, valuation, notes, pupil, position)
            continue
        wipe(pupil.worths)
        for number in range(position.parts):
            part = part_at(notes, position.first_part + number)
            sums = pupil.sums[number % MOST_NODES]
            worths[part.seat] += worth_of(valuation, pupil.weights, notes, part, sums)
        expected = valuation.expected[position.clock].seats
        pupil.visits[position.clock] += is_wanted
        pace = is_wanted / max(min(pupil.visits[position.clock], pupil.knobs[11]), 1)
        for after in range(rules.players):
            seat = (position.mover + after) % rules.players
            expected[after] += pace * (targets[seat] - worths[seat] - expected[after])
            worths[seat] += expected[after]
            errors[seat] = (targets[seat] - worths[seat]) / usual_payment(valuation) * is_wanted
            targets[seat] = worths[seat] + pupil.knobs[0] * is_wanted * (
                targets[seat] - worths[seat]
            )
        for number in range(position.parts * is_wanted):
            part = part_at(notes, position.first_part + number)
            error = margin(rules, errors, part.seat)
            _blame(valuation, notes, pupil, part, pupil.sums[number % MOST_NODES], error)
        is_wanted = not position.follows_whim
        game.work += PART_WORK * position.parts
    _step(rules, game, valuation, pupil)


@not_inlined
def _study_ranking(
    game: Game, valuation: Valuation, notes: Notes, pupil: Pupil, position: KeptPosition
) -> None:
    """The best placement should seem better than each other one by what it is, up to a point."""
    first, best, payment = position.first_part, 0, usual_payment(valuation)
    for number in range(position.parts):
        if part_at(notes, first + number).base > part_at(notes, first + best).base:
            best = number
    top, shortfalls = part_at(notes, first + best), 0.0
    top_guess = worth_of(valuation, pupil.weights, notes, top, pupil.sums[0]) - top.base
    for number in range(position.parts):
        part = part_at(notes, first + number)
        guess = worth_of(valuation, pupil.weights, notes, part, pupil.sums[1]) - part.base
        shortfall = (
            min(top.base - part.base, pupil.knobs[8] * payment) - (top_guess - guess)
        ) / payment
        if shortfall > 0 and number != best:
            _blame(valuation, notes, pupil, part, pupil.sums[1], -shortfall)
            shortfalls += shortfall
    _blame(valuation, notes, pupil, top, pupil.sums[0], shortfalls)
    game.work += PART_WORK * position.parts // 2


@not_inlined
def _blame(
    valuation: Valuation, notes: Notes, pupil: Pupil, part: Part, sums: Sums, error: float
) -> None:
    active, slopes = pupil.active.units, pupil.slopes
    for unit in range(UNITS):
        active[unit] = sums.amounts.units[unit] * (sums.inputs.units[unit] > 0)
    for index in range(part.first_input, part.first_input + part.inputs):
        fact = fact_at(notes.inputs, index)
        add_scaled(slopes[fact.number].units, active, error * as_input(valuation, fact))
    for unit in range(UNITS):
        active[unit] = max(sums.inputs.units[unit], 0.0)
    for index in range(part.first_amount, part.first_amount + part.amounts):
        fact = fact_at(notes.amounts, index)
        add_scaled(slopes[fact.number].units, active, error * as_amount(valuation, fact))


@compiled
def _step(rules: Rules, game: Game, valuation: Valuation, pupil: Pupil) -> None:
    """By Adam's rule."""
    pupil.steps += 1
    pupil.fading = 0.999 * (pupil.fading if pupil.steps > 1 else 1.0)
    rounds = pupil.earlier_rounds + pupil.rounds
    pace = pupil.knobs[1] / sqrt(1 + rounds / pupil.knobs[2]) * sqrt(1 - pupil.fading)
    decay = pupil.knobs[13] + pupil.knobs[14] * 100 / (rounds + 10) / (rounds + 10)
    following = min(pupil.knobs[3] / (pupil.steps + pupil.earlier_rounds), 1.0)
    for number in range(rules.judging.facts):
        if pupil.sightings[number]:
            weights, slopes = pupil.weights[number].units, pupil.slopes[number].units
            momenta, squares = pupil.momenta[number].units, pupil.squares[number].units
            means = valuation.weights[number].units
            for unit in range(UNITS):
                momenta[unit] += pupil.knobs[12] * (slopes[unit] - momenta[unit]) + 1e-30
                squares[unit] += 0.001 * (slopes[unit] * slopes[unit] - squares[unit])
                weights[unit] += pace * momenta[unit] / (sqrt(squares[unit]) + pupil.knobs[6])
                weights[unit] -= (
                    pace
                    * decay
                    * weights[unit]
                    * (pupil.knobs[16] if pupil.is_input[number] else 1.0)
                )
                means[unit] += following * (weights[unit] - means[unit])
                slopes[unit] = 0.0
            game.work += FACT_WORK
