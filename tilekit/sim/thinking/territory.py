"""Where pieces spread: the segments that each seat would reach first."""

from tilekit.sim.jit.bits import count, each, has
from tilekit.sim.jit.compiling import compiled, not_inlined
from tilekit.sim.jit.memory import wipe
from tilekit.sim.jit.structs import Array, Bits, Int, List, Short, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.features import bands_of, joining_bands, node_across
from tilekit.sim.kernel.rules import Phase, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.spreading import is_source
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.kernel.words import mark_node

WORK = 8


@struct
class Arrival(Struct):
    seats: Bits
    """Those that get here soonest."""
    steps: Short


@struct
class Land(Struct):
    """The free segments that one seat would reach first."""

    nearest: Int
    shared: Int
    """Alone, and as soon as another seat."""
    steps: Int
    front: Int
    """Their joins with segments that another seat would reach first."""
    open_ends: Int
    pieces: Int
    """Those that it has to spread."""
    sources: Int
    """Those that it has still to claim with, and could spread from."""


@struct
class Race(Struct):
    """All seats spreading at once, a step at a time."""

    lands: Array[Land] = room(sizes.MOST_PLAYERS)
    queue: List[Short] = room(sizes.MOST_NODES)
    arrivals: Array[Arrival] = room(sizes.MOST_NODES)


@not_inlined
def run_race(rules: Rules, game: Game, race: Race) -> None:
    """For each phase of spreading that is still to end."""
    for seat in range(rules.players):
        wipe(race.lands[seat])
    for index in range(game.now.turns.phase, len(rules.phases)):
        if rules.phases[index].spreads:
            _run(rules, game, race, rules.phases[index])


@compiled
def _run(rules: Rules, game: Game, race: Race, phase: Phase) -> None:
    _line_up(rules, game, race, phase)
    board, goes_on = game.board, has(phase.from_pieces, phase.piece)
    for node in race.queue:
        arrival, front = race.arrivals[node], 0
        if goes_on or not arrival.steps:
            front = _step_from(rules, game, race, node)
        is_free, is_alone = arrival.steps > 0, count(arrival.seats) == 1
        open_bands = bands_of(rules, board, node) & board.cells[board.nodes[node].cell].open_bands
        for seat in each(arrival.seats):
            land = race.lands[seat]
            land.nearest += is_free & is_alone
            land.shared += not is_alone
            land.steps += arrival.steps * is_alone
            land.front += front * is_free * is_alone
            land.open_ends += count(open_bands) * is_alone
    game.work += WORK * len(race.queue)


@compiled
def _line_up(rules: Rules, game: Game, race: Race, phase: Phase) -> None:
    for seat in range(rules.players):
        race.lands[seat].pieces += game.stack_sizes[rules.pieces[phase.piece].first_supply + seat]
        for kind in rules.laying.claimers:
            at_home = game.stack_sizes[rules.pieces[kind].first_supply + seat]
            race.lands[seat].sources += at_home * has(phase.from_pieces, kind)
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
def _step_from(rules: Rules, game: Game, race: Race, node: int) -> int:
    """Return how many of its joins lead to where other seats come first."""
    board, here, front = game.board, race.arrivals[node], 0
    for band in each(joining_bands(rules, board, node)):
        joined = node_across(rules, board, node, band)
        if joined != NONE and not board.nodes[joined].standing:
            there = race.arrivals[joined]
            if mark_node(game.scratch, joined):
                there.seats, there.steps = here.seats, here.steps + 1
                race.queue.append(joined)
            elif there.steps > here.steps:
                there.seats |= here.seats
            front += there.seats != here.seats
    return front
