"""The choices that an offer has, as the table stands."""

from collections.abc import Collection, Sequence
from itertools import chain

from tilekit.engine.decision import Offered, Place
from tilekit.engine.formulas import NEW_TILE_AT, Formulas
from tilekit.engine.placing import places
from tilekit.engine.table import Table, Value
from tilekit.language.log import ACT, CHOOSE, CLAIM, LAY
from tilekit.language.program import Limit, Offer


class Chooser:
    def __init__(self, offer: Offer, formulas: Formulas) -> None:
        self.offer = offer
        self.condition = offer.condition and formulas.reader(offer.condition.term)
        self.items = formulas.list_reader(offer.items) if offer.items else lambda _: ()
        self.onto = formulas.list_reader(offer.onto) if offer.onto else lambda _: ()
        self.item_at = formulas.place_of(offer.item) if offer.item else 0
        self.target_at = formulas.place_of(offer.target) if offer.target else 0
        self.limits = [(limit, formulas.reader(limit.test)) for limit in offer.limits]

    def offered(self, table: Table, broken: list[Limit] | None = None) -> Offered:
        """`broken` gets the limit that each refused choice failed."""
        offer = self.offer
        if self.condition and not self.condition(table):
            return Offered(offer)
        if offer.kind == ACT:
            return Offered(offer, [None])
        if not (items := self.items(table)):
            return Offered(offer)
        if offer.kind == CHOOSE:
            assert offer.item
            are_things = offer.item.type.sort in ("tile", "piece")
            return Offered(
                offer, _unlike(table, items) if are_things else list(dict.fromkeys(items))
            )
        tiles = _by_kind(table, items) if offer.kind == LAY else {}
        choices = _lays(table, tiles) if offer.kind == LAY else self._pairs(table, items)
        if self.limits:
            judged = [(choice, self.broken_limit(table, choice, tiles)) for choice in choices]
            choices = [choice for choice, limit in judged if limit is None]
            if broken is not None:
                broken += (limit for _, limit in judged if limit)
        return Offered(offer, choices, tiles)

    def broken_limit(self, table: Table, choice: Value, tiles: dict[str, int]) -> Limit | None:
        if self.offer.kind == LAY:
            kind, cell, rotation = choice
            table = table.copy()
            table.lay_tile(tiles[kind], cell, rotation)
            table.values[NEW_TILE_AT] = tiles[kind]
        else:
            table.values[self.item_at], table.values[self.target_at] = choice
        return next((limit for limit, holds in self.limits if not holds(table)), None)

    def _pairs(self, table: Table, items: Sequence[int]) -> Sequence[Value]:
        """By target, and then by piece."""
        assert self.offer.target
        pieces, sort = _unlike(table, items), self.offer.target.type.sort
        pairs = [(piece, target) for target in self.onto(table) for piece in pieces]
        if self.offer.kind == CLAIM:
            return [(p, t) for p, t in pairs if not broken_claim(table, p, t)]
        return [(p, t) for p, t in pairs if sort != "piece" or (t != p and t in table.spots)]


def broken_claim(table: Table, piece: int, segment: int) -> str | None:
    """Why a piece can't claim a segment, whatever its own limits say."""
    kind, terrain = table.stock.kinds[piece], table.graph.segment(segment).terrain
    if not table.owner(piece) or terrain not in table.program.claimable[kind]:
        if any(terrain in terrains for terrains in table.program.claimable.values()):
            return f"no {kind} can go on the {terrain}"
        return f"the {terrain} is not a feature that can be claimed"
    if kind in table.program.needs_unclaimed:
        there = table.pieces_on(table.graph.feature_of(segment))
        if any(map(table.owner, there)):
            return f"a piece already stands on that {terrain}"
    return None


def _by_kind(table: Table, tiles: Sequence[int]) -> dict[str, int]:
    """The first of each kind, in the order of the tile set."""
    kinds, found = table.stock.kinds, {}
    for tile in tiles:
        if tile not in table.cell_of and kinds[tile] not in found:
            found[kinds[tile]] = tile
    if len(found) < 2:
        return found
    return {kind: found[kind] for kind in table.rules.tileset.tiles if kind in found}


def _lays(table: Table, kinds: Collection[str]) -> Sequence[Place]:
    if len(kinds) == 1:
        (kind,) = kinds
        return places(table, kind)
    return list(chain.from_iterable(places(table, kind) for kind in kinds))


def _unlike(table: Table, things: Sequence[int]) -> list[int]:
    """Off the board, things of one kind and owner in one stack are one choice."""
    if len(things) == 1:
        return [*things]
    stock, firsts = table.stock, dict[object, int]()
    for thing in things:
        stack = stock.stack_of[thing]
        owner = table.owner(thing) if thing < stock.first_tile else None
        is_on_board = stack in (stock.laid, stock.placed)
        firsts.setdefault(thing if is_on_board else (stock.kinds[thing], owner, stack), thing)
    return list(firsts.values())
