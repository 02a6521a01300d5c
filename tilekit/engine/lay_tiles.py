"""The phase in which tiles are drawn, laid and claimed."""

from dataclasses import dataclass

from tilekit.engine.claiming import checked_claim
from tilekit.engine.events import Moved, Unplayable
from tilekit.engine.placing import Placements, check_placement, places
from tilekit.engine.scoring import score_laid_tile
from tilekit.engine.stock import MARKET
from tilekit.engine.table import Table
from tilekit.model.move import Draw, IllegalMoveError, Lay, Move, Spread
from tilekit.model.phases import LayTiles
from tilekit.model.ruleset import Seat
from tilekit.model.words import listed


@dataclass(frozen=True)
class LayingTiles:
    rule: LayTiles

    def begin(self, table: Table, seat: Seat) -> None:
        if self.rule.draw:
            holders = dict.fromkeys(map(self._holder, table.seats_from(seat)))
            for holder in [*holders] * self.rule.draw.size:
                table.stock.deal_to(holder)

    def begin_turn(self, table: Table, seat: Seat) -> bool:
        return self._renew_held(table, seat) if self.rule.draw else self._draw_forced(table, seat)

    def on_offer(self, table: Table, seat: Seat) -> list[str]:
        """The tiles that a seat chooses from, each name once."""
        stock = table.stock
        if stock.drawn is not None:
            return [stock.drawn]
        offered = {*stock.held(self._holder(seat)), *stock.set_aside}
        return [tile for tile in table.rules.tileset.tiles if tile in offered]

    def placements(self, table: Table, seat: Seat) -> Placements:
        return Placements(table, self.on_offer(table, seat))

    def may_draw(self, table: Table) -> bool:
        return self.rule.draw is None and table.stock.drawn is None

    def play(self, table: Table, seat: Seat, move: Move) -> None:
        match move:
            case Lay():
                self._lay(table, seat, move)
            case Draw() if self.may_draw(table):
                table.events.append(Moved(seat, move))
                self._draw(table, seat)
            case Draw() | Spread():
                raise IllegalMoveError(
                    f'seat {seat} has to lay a tile now, so "{move}" is no move',
                    self._what_to_lay(table, seat),
                )

    def _holder(self, seat: Seat) -> int:
        return seat if self.rule.draw and self.rule.draw.kind == "hand" else MARKET

    def _draw_forced(self, table: Table, seat: Seat) -> bool:
        stock = table.stock
        while stock.drawn is None and stock.left:
            if any(places(table, tile) for tile in stock.set_aside):
                return True
            self._draw(table, seat)
        return stock.drawn is not None

    def _draw(self, table: Table, seat: Seat) -> None:
        tile = table.stock.draw()
        if places(table, tile):
            table.stock.drawn = tile
        else:
            self._put_away(table, seat, tile)

    def _renew_held(self, table: Table, seat: Seat) -> bool:
        stock, holder = table.stock, self._holder(seat)
        while not any(places(table, tile) for tile in stock.held(holder)):
            if not stock.left:
                return False
            oldest = stock.held(holder)[0]
            stock.replace(holder, oldest)
            self._put_away(table, seat, oldest)
        return True

    def _put_away(self, table: Table, seat: Seat, tile: str) -> None:
        set_aside = self.rule.unplayable == "set_aside"
        (table.stock.set_aside if set_aside else table.stock.discarded).append(tile)
        table.events.append(Unplayable(seat, tile, set_aside))

    def _lay(self, table: Table, seat: Seat, lay: Lay) -> None:
        if lay.tile not in self.on_offer(table, seat):
            message = f"seat {seat} has no tile {lay.tile} to lay"
            raise IllegalMoveError(message, self._what_to_lay(table, seat))
        check_placement(table, lay)
        moved = Moved(seat, lay)
        if lay.claim:
            claim, piece, segment = checked_claim(table, seat, lay, lay.claim)
            role = table.rules.role_of(piece, claim.terrain)
            moved = Moved(seat, lay.claiming(claim), role, (lay.cell, segment))
            table.put(seat, piece, (lay.cell, segment))
        table.events.append(moved)
        table.lay(lay)
        self._take(table, seat, lay.tile)
        score_laid_tile(table, seat, lay.cell)

    def _take(self, table: Table, seat: Seat, tile: str) -> None:
        stock = table.stock
        if stock.drawn is not None:
            stock.drawn = None
        elif tile in stock.set_aside:
            stock.set_aside.remove(tile)
        else:
            stock.replace(self._holder(seat), tile)

    def _what_to_lay(self, table: Table, seat: Seat) -> str:
        fitting = [tile for tile in self.on_offer(table, seat) if places(table, tile)]
        return f"Lay {listed(fitting, 'or')}{', or draw' if self.may_draw(table) else ''}."
