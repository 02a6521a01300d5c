"""The kernel, held beside the networkx engine."""

from dataclasses import replace

from tests.helpers import shipped
from tilekit.files.search import shipped_games
from tilekit.language import log
from tilekit.language.program import KIND_NAMES
from tilekit.model.grid import as_written, on_board_of, seat_of, shifted
from tilekit.players.simulated import played_again
from tilekit.sim.jit.bits import each
from tilekit.sim.kernel.board import place_of
from tilekit.sim.kernel.rules import ON_CELL
from tilekit.sim.kernel.sizes import MOST_CELLS, MOST_SIDES, NONE
from tilekit.sim.simulator import Simulator

SHIPPED_TABLES = [(name, n) for name in shipped_games() for n in shipped(name).player_counts]
ALL_ADDONS = "with=[builders,abbot,king,dragon,tower]"


def choices_in(entries):
    return [entry.place for entry in entries if entry.kind == log.CHOSE]


def record_of(simulator, number):
    """One game, move by move, expecting the result that it had on the simulator."""
    game, _ = played_again(simulator, number)
    result = simulator.play(range(number, number + 1))
    winners = [seat for seat, won in enumerate(result.winners[0], 1) if won]
    expect = {"scores": result.scores[0].tolist(), "winners": winners}
    return replace(game.record(), expect=expect, bots=tuple(map(str, simulator.bots)))


class Lockstep:
    """Asserts that the kernel comes to the same position as a game, by the same choices."""

    def __init__(self, game, piles=()):
        self.game, self.piles = game, piles
        self.simulator = Simulator(game.rules, game.players, ["random"], game.seed or 0)
        self.twin, self.flat = self.simulator.game, self.simulator.tables.flat

    def check(self, table=None):
        """A `table` may stand in for the game's last, to look between a lay and its claim."""
        table = table or self.game.table
        entries = [entry for earlier in self.game.rounds[:-1] for entry in earlier.log] + table.log
        assert self.simulator.replay(self.piles, choices_in(entries), self.game.game) == entries
        assert [seat.score for seat in self.twin.seats] == list(map(table.total, table.seats))
        assert self._stacks() == table.stock.stacks
        assert self._spots() == table.spots
        things = self.twin.things
        assert {p: things[p].carrier for p in self._stacks()[self.flat.on_tiles]} == table.riders
        assert {
            t: things[t].slot for t in range(self.flat.first_stack) if things[t].slot
        } == table.stock.slots
        self._check_counters(table)
        if table.decision:
            assert self.twin.now.seat + 1 == table.decision.seat
            choices = [choice for offered in table.decision.offers for choice in offered.choices]
            assert self._choices(table) == choices

    def _stacks(self):
        def members(end):
            thing = self.twin.things[end].next
            while thing != end:
                yield thing
                thing = self.twin.things[thing].next

        return [tuple(members(self.flat.first_stack + n)) for n in range(len(self.flat.stacks))]

    def _spots(self):
        pieces = ((piece, self.twin.things[piece]) for piece in self._stacks()[self.flat.placed])
        return {
            number: (self._value(p.cell, "cell"), self._value(p.node), self._value(p.carrier))
            for number, p in pieces
        }

    def _check_counters(self, table):
        owners = {
            None: [0],
            "seat": range(len(table.seats)),
            "cell": [self._cell_number(cell) for cell in table.tile_at],
            "segment": range(len(table.graph.nodes)),
            "tile": range(table.stock.first_tile, len(table.stock.kinds)),
            "card": range(table.stock.first_card, table.stock.first_tile),
            "piece": range(table.stock.first_card),
        }
        for rule, counter in zip(table.program.counters.values(), self.flat.counters, strict=True):
            for owner in owners[rule.each]:
                value = self._value(self.twin.values[counter.first + owner], rule.holds.sort)
                assert value == table.counter(
                    rule.name, rule.each and self._value(owner, rule.each)
                )

    def _choices(self, table):
        first = self.flat.decisions[self.twin.now.decision].first_offer
        found, kinds = [], list(table.rules.tileset.tiles)
        for options in self.twin.options:
            offer = table.decision.rule.offers[options.offer - first]
            for target in (options.first + bit for bit in each(options.targets)):
                if offer.kind == log.LAY:
                    own = self.flat.orientations[options.orientation].mates[0]
                    kind, rotation = divmod(own.orientation, MOST_SIDES)
                    cell = as_written(shifted(self._value(target, "cell"), (own.x, own.y)))
                    found.append((kinds[kind], cell, rotation))
                elif offer.target:
                    is_cell = self.flat.offers[options.offer].onto == ON_CELL
                    found.append((options.item, self._value(target, "cell" * is_cell)))
                else:
                    found.append(offer.item and self._value(target, offer.item.type.sort))
        return found

    def _cell_number(self, cell):
        return self.twin.board.grid[place_of(self.flat.grid, seat_of(cell) - 1, *as_written(cell))]

    def _value(self, number, sort=""):
        if sort == "number" or number == NONE:
            return number if sort == "number" else None
        if sort == "cell":
            cell = self.twin.board.cells[number]
            return on_board_of(cell.seat + 1, (cell.x, cell.y))
        if sort == "space":
            side, cell = divmod(number, MOST_CELLS)
            return self.game.rules.grid.across(self._value(cell, "cell"), side - 1)
        if sort in KIND_NAMES:
            return list(self.game.table.program.numbers[KIND_NAMES[sort]])[number]
        return number + (sort == "seat")


def multiplied(name, times):
    """A shipped game with so many times its tiles."""
    tiles = shipped(name).tileset.tiles.values()
    return shipped(name, *(f"tiles.{tile.name}.count={tile.count * times}" for tile in tiles))
