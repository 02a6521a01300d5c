"""The kernel, stepped move by move beside the networkx engine."""

from dataclasses import replace

from tests.helpers import shipped
from tilekit.files.search import shipped_games
from tilekit.model.move import Draw, Lay
from tilekit.model.naming import find_segment
from tilekit.sim.bots import Bot
from tilekit.sim.jit.compiling import entry
from tilekit.sim.kernel import game as kernel
from tilekit.sim.kernel import standings, state
from tilekit.sim.kernel.sizes import NONE, WORD
from tilekit.sim.numbering import Numbering
from tilekit.sim.tables import flatten

begin_round, play, winners = map(entry, (kernel.begin_round, kernel.play, standings.winners))

SHIPPED_TABLES = [(name, n) for name in shipped_games() for n in shipped(name).player_counts]


class Lockstep:
    """Plays each move on both engines, and asserts that they agree before and after it."""

    def __init__(self, game):
        self.game, self.numbering = game, Numbering(game.rules)
        self.tables = flatten(game.rules, [Bot("random")] * game.players)
        self.twin = state.Game.blank()
        kernel.begin_game(self.tables, self.twin)
        self.twin.now.round_is_over = True
        self._catch_up()

    def play(self, move):
        game, now = self.game, self.twin.now
        placements = game.placements()
        assert (now.seat + 1, now.may_draw) == (game.seat, game.may_draw)
        assert self._placements() == [self._numbered(placement) for placement in placements]
        if isinstance(move, Lay):
            self._lay(move, placements)
        else:
            places = [*map(self._numbered, placements)]
            choice = len(places) if move == Draw() else places.index(self._numbered(move))
            play(self.tables, self.twin, choice, kernel.NO_CLAIM)
            game.play(move)
        self._catch_up()

    def _lay(self, lay, placements):
        rotations = len(self.game.rules.tileset.tiles[lay.tile].rotations)
        lay = replace(lay, rotation=lay.rotation % rotations)
        claims = [self._numbered_claim(lay, claim) for claim in self.game.claims(lay)]
        claim = claims.index(self._numbered_claim(lay, lay.claim)) if lay.claim else len(claims)
        play(self.tables, self.twin, placements.index(lay.claiming(None)), claim)
        assert [(claim.node, claim.piece) for claim in self.twin.desk.claims] == claims
        self.game.play(lay)

    def _catch_up(self):
        game, twin = self.game, self.twin
        while twin.now.round_is_over and not twin.now.is_over:
            twin.stock.pile.clear()
            for tile in game.rounds[twin.now.round].stock.order:
                twin.stock.pile.append(self.numbering.tiles.number[tile])
            kernel.set_table(self.tables, twin)
            begin_round(self.tables, twin)
        assert tuple(seat.score for seat in twin.seats) == game.scores
        assert twin.now.is_over == game.over
        if game.over:
            assert winners(self.tables, twin) == sum(1 << seat - 1 for seat in game.winners)

    def _placements(self):
        found = []
        for options in self.twin.options:
            bits = options.places % 2**WORD
            while bits:
                place = options.first_place + (bits & -bits).bit_length() - 1
                bits &= bits - 1
                if options.turn != NONE:
                    place = self.twin.board.cells[place].x, self.twin.board.cells[place].y
                found.append((place, options.turn))
        return found

    def _numbered(self, move):
        if isinstance(move, Lay):
            return move.cell, self.numbering.turn(move.tile, move.rotation)
        rules, table = self.game.rules, self.game.table
        over = rules.phases[self.game.phase_index].over
        segment = find_segment(rules.grid, table.board.tiles[move.cell], over, move.which)
        return list(table.graph.joins).index((move.cell, segment)), NONE

    def _numbered_claim(self, lay, claim):
        rules = self.game.rules
        segment = find_segment(rules.grid, rules.tile_as_laid(lay), claim.terrain, claim.which)
        piece = self.numbering.pieces.number[claim.piece or rules.laying.claim.pieces[0]]
        return len(self.game.table.graph.joins) + segment, piece


def multiplied(name, times):
    """A shipped game with so many times its tiles."""
    tiles = shipped(name).tileset.tiles.values()
    return shipped(name, *(f"tiles.{tile.name}.count={tile.count * times}" for tile in tiles))
