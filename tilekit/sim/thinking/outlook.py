"""What the mover knows of the rest of the round, which bears on every part of the position."""

from tilekit.sim.jit.bits import WORD, count, each, has
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.memory import wipe
from tilekit.sim.jit.structs import Array, Bits, Byte, Flag, Int, Long, Real, Struct, room, struct
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Game, Progress
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.thinking.valuation import Notes, Valuation, Worths, clock_of, note

ALWAYS, RATE, TURNS, LAST_TURNS, TILES, TO_END_SCORE, LATER_PHASE, IS_MOVER = range(OUTLOOK := 8)
"""The facts with which every net begins."""

QUARTERS = 4
"""Turns are counted in these, for one seat."""
LAST_LAPS = 4
COUNT_BITS = 4


@struct
class Outlook(Struct):
    mover: Byte
    is_later_phase: Flag
    keeps_parts: Flag
    """Whether a learner wants to keep the facts."""
    hoarder: Int
    hoarded: Int
    hoard_price: Real
    """A pupil's seat that puts this much too much on one of its readings, for a round."""
    turns: Int
    tiles: Int
    to_end_score: Long
    at_hand: Bits
    """The kinds of tile that the mover can see, and could lay later."""
    to_come: Array[Bits] = room(COUNT_BITS)
    """How many of each kind are still to be laid, in binary. The first 64 kinds stand for all."""


@compiled
def look_ahead(rules: Rules, game: Game, valuation: Valuation, outlook: Outlook, laid: int) -> None:
    """For the seat that must decide, if it lays that tile."""
    turns, outlook.mover = game.now.turns, game.now.seat
    tiles = _count_tiles(rules, game, outlook, laid) if turns.phase <= rules.laying.phase else 0
    outlook.tiles, outlook.is_later_phase = QUARTERS * tiles // rules.players, turns.phase > 0
    left = max(valuation.turns[turns.phase] - turns.taken, 0.0)
    outlook.turns = int(QUARTERS * left / rules.players + 0.5)
    if turns.phase == rules.laying.phase:
        outlook.turns = min(outlook.turns, outlook.tiles)
    best = total = 0
    for seat in game.seats:
        best, total = max(best, seat.score), total + seat.score
    reached = total if rules.ending.is_team else best
    outlook.to_end_score = max(rules.ending.score - reached, 0) if rules.ending.score else 0


@compiled
def _count_tiles(rules: Rules, game: Game, outlook: Outlook, laid: int) -> int:
    wipe(outlook.to_come)
    tiles = outlook.at_hand = 0
    for number in range(len(rules.stacks)):
        stack, tile = rules.stacks[number], top_of(rules, game, number)
        is_in_reach = stack.owner == outlook.mover or stack.owner == NONE
        is_at_hand = is_in_reach and not has(stack.hidden_from, outlook.mover)
        while stack.holds_tiles_to_come and tile < rules.first_stack:
            kind = game.things[tile].kind
            tiles += tile != laid
            if tile != laid and kind < WORD:
                _count_one(outlook, kind)
                outlook.at_hand |= int(is_at_hand) << kind
            tile = game.things[tile].next
    return tiles


@inlined
def _count_one(outlook: Outlook, kind: int) -> None:
    """A count that is full stays so."""
    carry = 1 << kind
    for bit in range(COUNT_BITS):
        outlook.to_come[bit], carry = outlook.to_come[bit] ^ carry, outlook.to_come[bit] & carry
    for bit in range(COUNT_BITS):
        outlook.to_come[bit] |= carry


@inlined
def tiles_among(outlook: Outlook, kinds: int) -> int:
    tiles = 0
    for bit in range(COUNT_BITS):
        tiles += count(outlook.to_come[bit] & kinds) << bit
    return tiles


@inlined
def note_outlook(notes: Notes, outlook: Outlook, first: int, seat: int) -> None:
    inputs = notes.inputs
    note(inputs, first + ALWAYS, 1)
    note(notes.amounts, first + RATE, 1)
    note(inputs, first + TURNS, outlook.turns)
    note(inputs, first + LAST_TURNS, max(LAST_LAPS * QUARTERS - outlook.turns, 0))
    note(inputs, first + TILES, outlook.tiles - outlook.turns)
    note(inputs, first + TO_END_SCORE, outlook.to_end_score)
    note(inputs, first + LATER_PHASE, int(outlook.is_later_phase))
    note(inputs, first + IS_MOVER, int(seat == outlook.mover))


@compiled
def margin(rules: Rules, worths: Array[float], seat: int) -> float:
    """What a seat wants: its team's worth, or its own less the mean of its rivals'."""
    total = 0.0
    for other in each((1 << rules.players) - 1):
        total += worths[other]
    if rules.ending.is_team or rules.players == 1:
        return total
    return worths[seat] - (total - worths[seat]) / (rules.players - 1)


@compiled
def add_expected(
    rules: Rules, valuation: Valuation, now: Progress, to: Worths, sign: float
) -> None:
    expected = valuation.expected[clock_of(now.turns)].seats
    for after in range(rules.players):
        to.seats[(now.seat + after) % rules.players] += sign * expected[after]
