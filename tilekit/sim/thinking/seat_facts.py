"""What a seat's score, counters, stacks and board are worth to it."""

from tilekit.language.program import FIRST_OUT, WON
from tilekit.sim.jit.chance import branch
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Long, Struct, room, struct
from tilekit.sim.kernel.machine import run
from tilekit.sim.kernel.rules import ME, OTHER_PAY, Rules
from tilekit.sim.kernel.sizes import MOST_PLAYERS, NONE, OTHER_ROWS_NOTED
from tilekit.sim.kernel.state import Game, Seat
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.kernel.words import slot
from tilekit.sim.thinking.empty_cells import ROOM_FACTS, note_room
from tilekit.sim.thinking.feature_facts import HOPE
from tilekit.sim.thinking.outlook import OUTLOOK, QUARTERS, Outlook, note_outlook
from tilekit.sim.thinking.territory import Race
from tilekit.sim.thinking.valuation import Notes, Valuation, note, note_both, usual_payment

# Each of these is an input, and the next number is the same fact as an amount.
(
    EXTRA_TURNS, TURNS_LEFT, NEXT_UP, SLOT,
    SPREAD, NEAREST, SHARED, STEPS, FRONT, OPEN_LAND, THEIR_LAND, THEIR_SOURCES, FIRST_STOP,
) = range(OUTLOOK, OUTLOOK + 26, 2)  # fmt: skip
STOPS = 32
FIRST_STACK, STACKS = FIRST_STOP + 2 * STOPS, 8
FIRST_ROOM = FIRST_STACK + 2 * STACKS
SEAT_FACTS = FIRST_ROOM + ROOM_FACTS
"""The ruleset's own come after these."""

PRIZE = 10
"""Winning outright, or going out, is worth so many usual payments."""


@inlined
def points_of(valuation: Valuation, seat: Seat) -> float:
    if not seat.fate:
        return float(seat.round_score)
    fate = 1.0 if seat.fate == WON else -seat.fate / FIRST_OUT
    return seat.round_score + PRIZE * usual_payment(valuation) * fate


@struct
class SharedFacts(Struct):
    """What is worked out for all seats at once."""

    map: Long
    """The board that the rows were last asked about: one of the judge's lays, and its seat."""
    pay: Array[Array[Long]] = room(OTHER_ROWS_NOTED, MOST_PLAYERS)
    race: Race


@not_inlined
def ask_other_pay(rules: Rules, game: Game, shared: SharedFacts, seat: int, lay: int) -> None:
    """What the rows that score no held feature would pay if the round ended now."""
    estimates, rows = game.scratch.estimates[OTHER_PAY], rules.judging.other_rows
    was, shared.map = shared.map, branch(lay * MOST_PLAYERS + seat, game.now.removals)
    for index in range(len(rows)):
        if not (rows[index].is_of_map and was == shared.map):
            _run_for(rules, game, seat, rows[index].estimate)
            for other in range(rules.players):
                shared.pay[index][other], estimates[other] = estimates[other], 0


@inlined
def _run_for(rules: Rules, game: Game, seat: int, at: int) -> None:
    me, game.values[ME] = game.values[ME], seat
    run(rules, game, at)
    game.values[ME] = me


@not_inlined
def note_seat(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    outlook: Outlook,
    notes: Notes,
    shared: SharedFacts,
    seat: int,
) -> float:
    """Return its base, but for the points scored. The other rows have been asked what they pay."""
    judging, pay = rules.judging, 0.0
    for row in range(len(judging.other_rows)):
        pay += shared.pay[row][seat]
    if game.seats[seat].fate:
        return pay
    note_outlook(notes, outlook, 0, seat)
    for row in range(len(judging.other_rows)):
        note_both(notes, SEAT_FACTS + 2 * row, shared.pay[row][seat])
    _run_for(rules, game, seat, judging.take_readings)
    for index in range(judging.readings if seat == outlook.mover else judging.own_readings):
        reading = game.values[judging.first_reading + index]
        note_both(notes, SEAT_FACTS + 2 * (len(judging.other_rows) + index), reading)
        if index == outlook.hoarded and seat == outlook.hoarder and not outlook.keeps_parts:
            pay += outlook.hoard_price * reading * outlook.turns / (outlook.turns + 2 * QUARTERS)
    _note_turn(rules, game, outlook, notes, seat)
    _note_holdings(rules, game, notes, seat, seat == outlook.mover)
    if judging.minds_room and (rules.grid.each_seat or seat == outlook.mover):
        waste = note_room(rules, game, notes, FIRST_ROOM, seat if rules.grid.each_seat else 0)
        pay -= HOPE * valuation.payment * waste * rules.grid.each_seat
    if rules.spreads:
        _note_territory(rules, notes, shared.race, seat)
    return pay


@inlined
def _note_turn(rules: Rules, game: Game, outlook: Outlook, notes: Notes, seat: int) -> None:
    note_both(notes, EXTRA_TURNS, game.seats[seat].extra_turns)
    note(notes.amounts, TURNS_LEFT + 1, outlook.turns)
    if rules.players > 2:
        note_both(notes, NEXT_UP, int(seat == (outlook.mover + 1) % rules.players))
    if seat == outlook.mover and game.now.turn_ended_at == NONE:
        # The rest of the turn is worth whatever it has usually brought from here.
        note_both(notes, FIRST_STOP + 2 * ((game.now.decision + 1) % STOPS), 1)


@inlined
def _note_holdings(rules: Rules, game: Game, notes: Notes, seat: int, is_mover: bool) -> None:
    for holding in rules.judging.holdings:
        number = top_of(rules, game, holding.stack + seat * holding.each_seat)
        while number < rules.first_stack and (holding.each_seat or is_mover):
            fact = holding.first_fact + 2 * game.things[number].kind
            note(notes.inputs, fact, int(number < rules.first_tile))
            note(notes.amounts, fact + 1, int(holding.each_seat))
            number = game.things[number].next
    number = top_of(rules, game, rules.on_tiles)
    while number < rules.first_stack:
        piece = game.things[number]
        if piece.owner == seat:
            _note_booked(rules, game, notes, piece.carrier)
        number = piece.next


@compiled
def _note_booked(rules: Rules, game: Game, notes: Notes, number: int) -> None:
    """A tile that the seat has a piece on. One that it only pictures as laid keeps its slot."""
    tile, is_pictured = game.things[number], number == game.now.pictured
    note_both(notes, SLOT, game.now.pictured_slot if is_pictured else slot(rules, game, number, 0))
    stack = game.now.pictured_stack if is_pictured else tile.stack
    note_both(notes, FIRST_STACK + 2 * (stack % STACKS), 1)
    note(notes.amounts, rules.judging.first_booked + tile.kind, int(not is_pictured))


@compiled
def _note_territory(rules: Rules, notes: Notes, race: Race, seat: int) -> None:
    land, theirs, sources = race.lands[seat], 0, 0
    for rival in range(rules.players):
        theirs += race.lands[rival].nearest * (rival != seat)
        sources += race.lands[rival].sources * (rival != seat)
    note(notes.inputs, THEIR_LAND, theirs)
    note(notes.inputs, THEIR_SOURCES, sources)
    note_both(notes, SPREAD, min(2 * land.nearest + land.shared, 2 * land.pieces))
    note_both(notes, NEAREST, land.nearest)
    note_both(notes, SHARED, land.shared)
    note_both(notes, STEPS, land.steps)
    note_both(notes, FRONT, land.front)
    note_both(notes, OPEN_LAND, land.open_ends)
