"""The learned valuation: what a part of a position is worth, from the facts about it.

A position's worth to a seat is the sum of its *parts*: the seat itself, its features and its
pieces. A part is worth its *base*, which the rules give, and what a small net adds. The net's
*inputs* pass through a layer of rectifiers, which sets a rate for each of its *amounts*.

Every fact has a number, a row of weights and a usual size, so none needs a scale of its own.
"""

from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.memory import add_scaled, wipe
from tilekit.sim.jit.structs import Array, Byte, Int, Long, Real, Struct, room, struct
from tilekit.sim.kernel.sizes import MOST_PHASES, MOST_PLAYERS
from tilekit.sim.kernel.state import Turns

UNITS = 16
LEAK = 0.1
"""The slope of a rectifier below 0, so that none is ever dead."""
MOST_FACTS = 2**14
_PHASES, _TURNS = 4, 256
CLOCKS = _PHASES * _TURNS
NOTED_FACTS, NOTED_PARTS = 2**22, 2**19
"""Once there are more, the oldest are written over."""
_LARGEST = 2**31 - 1


@struct
class Row(Struct):
    units: Array[Real] = room(UNITS)


@struct
class Worths(Struct):
    seats: Array[Real] = room(MOST_PLAYERS)


@struct
class Valuation(Struct):
    """All zeros is a bot that plays for the points that it can see."""

    rounds: Long
    """How many it was learned from."""
    width: Long
    """How many of the likeliest placements are tried, or 0 for all."""
    budget: Long
    """Of trials for a decision, or 0 for the usual."""
    payment: Real
    """The size of a usual one, in points."""
    spread: Real
    """A share of the usual lead at a round's end."""
    turns: Array[Real] = room(MOST_PHASES)
    """How many each phase usually has."""
    expected: Array[Worths] = room(CLOCKS)
    """What seats still stand to gain at each turn, from the mover on, whatever the position.

    It sways no choice. Without it, any fact that grows as a game goes on would get the blame.
    """
    usual: Array[Real] = room(MOST_FACTS)
    """Each fact's mean size, when it isn't 0."""
    weights: Array[Row] = room(MOST_FACTS)


@struct
class Fact(Struct):
    number: Int
    size: Int


@struct
class Facts(Struct):
    count: Long
    items: Array[Fact] = room(NOTED_FACTS)


@struct
class Part(Struct):
    base: Real
    first_input: Long
    first_amount: Long
    inputs: Int
    amounts: Int
    seat: Byte


@struct
class WeightedSums(Struct):
    """A part's inputs and its amounts, each times its row."""

    inputs: Row
    amounts: Row


@struct
class Notes(Struct):
    """The facts of the part that is being valued, after those of the parts that were kept."""

    kept: Long
    first_input: Long
    first_amount: Long
    sums: WeightedSums
    inputs: Facts
    amounts: Facts
    parts: Array[Part] = room(NOTED_PARTS)


@inlined
def note(facts: Facts, number: int, size: int) -> None:
    fact = fact_at(facts, facts.count)
    fact.number, fact.size = number, max(-_LARGEST, min(size, _LARGEST))
    facts.count += size != 0


@inlined
def note_both(notes: Notes, number: int, size: int) -> None:
    """As an input, and as the amount with the next number."""
    note(notes.inputs, number, size)
    note(notes.amounts, number + 1, size)


@inlined
def fact_at(facts: Facts, index: int) -> Fact:
    return facts.items[index & NOTED_FACTS - 1]


@inlined
def part_at(notes: Notes, index: int) -> Part:
    return notes.parts[index & NOTED_PARTS - 1]


@compiled
def clock_of(turns: Turns) -> int:
    return min(turns.phase, _PHASES - 1) * _TURNS + min(turns.taken, _TURNS - 1)


@compiled
def usual_payment(valuation: Valuation) -> float:
    return max(valuation.payment, 1.0)


@compiled
def scale_of(valuation: Valuation) -> float:
    """Of the nets. Where points come in ones, a move can be worth many payments."""
    return max(usual_payment(valuation), valuation.spread)


@inlined
def rectified(total: float) -> float:
    return max(total, LEAK * total)


@inlined
def as_input(valuation: Valuation, fact: Fact) -> float:
    """1 at its usual size, and never 2."""
    return 2.0 * fact.size / (valuation.usual[fact.number] + abs(fact.size))


@inlined
def as_amount(valuation: Valuation, fact: Fact) -> float:
    return fact.size / max(valuation.usual[fact.number], 1.0)


@inlined
def worth_of(
    valuation: Valuation, weights: Array[Row], notes: Notes, part: Part, to: WeightedSums
) -> float:
    wipe(to)
    for index in range(part.first_input, part.first_input + part.inputs):
        fact = fact_at(notes.inputs, index)
        add_scaled(to.inputs.units, weights[fact.number].units, as_input(valuation, fact))
    for index in range(part.first_amount, part.first_amount + part.amounts):
        fact = fact_at(notes.amounts, index)
        add_scaled(to.amounts.units, weights[fact.number].units, as_amount(valuation, fact))
    even = odd = 0.0
    for unit in range(0, UNITS, 2):
        even += rectified(to.inputs.units[unit]) * to.amounts.units[unit]
        odd += rectified(to.inputs.units[unit + 1]) * to.amounts.units[unit + 1]
    return part.base + scale_of(valuation) * (even + odd)


@compiled
def value_part(valuation: Valuation, notes: Notes, seat: int, base: float, keeps: bool) -> float:
    """The worth of the part whose facts have just been noted."""
    part, inputs, amounts = part_at(notes, notes.kept), notes.inputs, notes.amounts
    part.seat, part.base = seat, base
    part.first_input, part.inputs = notes.first_input, inputs.count - notes.first_input
    part.first_amount, part.amounts = notes.first_amount, amounts.count - notes.first_amount
    if keeps:
        notes.kept += 1
        notes.first_input, notes.first_amount = inputs.count, amounts.count
    inputs.count, amounts.count = notes.first_input, notes.first_amount
    return worth_of(valuation, valuation.weights, notes, part, notes.sums)
