"""Where pieces spread: the segments that each seat would reach first."""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Bits, List, Real, Short, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.features import bands_of, node_across
from tilekit.sim.kernel.measures import mark_node
from tilekit.sim.kernel.outlook import Outlook
from tilekit.sim.kernel.rules import Phase, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.spreading import spreads_from
from tilekit.sim.kernel.state import Game


@struct
class Arrival(Struct):
    seats: Bits
    """Those that get here soonest."""
    steps: Short


@struct
class Race(Struct):
    """All seats spreading at once, a step at a time."""

    won: Array[Real] = room(sizes.MOST_PLAYERS)
    queue: List[Short] = room(sizes.MOST_NODES)
    arrivals: Array[Arrival] = room(sizes.MOST_NODES)


@compiled
def territory_worth(rules: Rules, game: Game, outlook: Outlook, race: Race) -> float:
    worth = 0.0
    for index in range(game.now.phase, len(rules.phases)):
        phase = rules.phases[index]
        if phase.spreads:
            _run(rules, game, race, phase)
            for seat in range(rules.players):
                pieces = min(race.won[seat], game.seats[seat].in_hand[phase.piece])
                worth += outlook.favour[seat] * pieces * rules.pieces[phase.piece].worth
    return worth


@compiled
def _run(rules: Rules, game: Game, race: Race, phase: Phase) -> None:
    _line_up(rules, game, race, phase)
    goes_on = has(phase.from_pieces, phase.piece)
    index = 0
    while index < len(race.queue):
        node = race.queue[index]
        arrival = race.arrivals[node]
        if arrival.steps:
            for seat in each(arrival.seats):
                race.won[seat] += 1.0 / count(arrival.seats)
        if goes_on or not arrival.steps:
            _step_from(rules, game, race, node)
        index += 1


@compiled
def _line_up(rules: Rules, game: Game, race: Race, phase: Phase) -> None:
    for seat in range(rules.players):
        race.won[seat] = 0.0
    race.queue.clear()
    game.desk.mark += 1
    for node in game.pieces:
        stand = game.board.nodes[node]
        if spreads_from(phase, stand):
            race.arrivals[node].seats, race.arrivals[node].steps = 1 << stand.seat, 0
            race.queue.append(node)


@compiled
def _step_from(rules: Rules, game: Game, race: Race, node: int) -> None:
    board, here = game.board, race.arrivals[node]
    for band in each(bands_of(rules, board, node)):
        joined = node_across(rules, board, node, band)
        if joined != NONE and board.nodes[joined].piece == NONE:
            there = race.arrivals[joined]
            if mark_node(game.desk, joined):
                there.seats, there.steps = here.seats, here.steps + 1
                race.queue.append(joined)
            elif there.steps > here.steps:
                there.seats |= here.seats
