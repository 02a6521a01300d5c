"""Where pieces spread: the segments that each seat would reach first."""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.structs import Array, Bits, List, Real, Short, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.features import joining_bands, node_across
from tilekit.sim.kernel.rules import Phase, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.spreading import is_source
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.kernel.words import mark_node
from tilekit.sim.thinking.outlook import Outlook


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
    for index in range(game.now.turns.phase, len(rules.phases)):
        phase = rules.phases[index]
        if phase.spreads:
            _run(rules, game, race, phase)
            for seat in range(rules.players):
                pieces = min(
                    race.won[seat], game.stack_sizes[rules.pieces[phase.piece].first_supply + seat]
                )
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
    game.scratch.mark += 1
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece, node = game.things[number], game.things[number].node
        if is_source(game, phase, piece) and mark_node(game.scratch, node):
            race.arrivals[node].seats, race.arrivals[node].steps = 1 << piece.owner, 0
            race.queue.append(node)
        number = piece.next


@compiled
def _step_from(rules: Rules, game: Game, race: Race, node: int) -> None:
    board, here = game.board, race.arrivals[node]
    for band in each(joining_bands(rules, board, node)):
        joined = node_across(rules, board, node, band)
        if joined != NONE and not board.nodes[joined].standing:
            there = race.arrivals[joined]
            if mark_node(game.scratch, joined):
                there.seats, there.steps = here.seats, here.steps + 1
                race.queue.append(joined)
            elif there.steps > here.steps:
                there.seats |= here.seats
