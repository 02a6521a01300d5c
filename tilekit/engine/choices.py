"""The choices that an offer has, as the table stands."""

from collections.abc import Collection, Sequence
from itertools import chain

from tilekit.engine.decision import Offered, Place
from tilekit.engine.fitting import Onto
from tilekit.engine.formulas import Formulas
from tilekit.engine.laying import lay
from tilekit.engine.placing import places
from tilekit.engine.table import Table, Value
from tilekit.language.log import ACT, CHOOSE, CLAIM, LAY
from tilekit.language.program import Limit, Offer
from tilekit.language.things import tells_apart
from tilekit.model.terms import STACKED


class Chooser:
    def __init__(self, offer: Offer, formulas: Formulas) -> None:
        self.offer = offer
        self.condition = offer.condition and formulas.reader(offer.condition.term)
        self.items = formulas.list_reader(offer.items) if offer.items else lambda _: ()
        self.onto = formulas.list_reader(offer.onto) if offer.onto else lambda _: ()
        self.item_at = formulas.place_of(offer.item) if offer.item else 0
        self.target_at = formulas.place_of(offer.target) if offer.target else 0
        self.limits = [(limit, formulas.reader(limit.test)) for limit in offer.limits]
        if offer.avoid:
            self.limits.append((offer.avoid, formulas.reader(offer.avoid.test)))

    def lay_onto(self, table: Table) -> Onto | None:
        """What a lay's `over` or `onto` asks for."""
        return (
            Onto(self.onto(table), self.offer.covers, self.offer.keeps) if self.offer.onto else None
        )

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
            are_things = offer.item.type.sort in STACKED
            return Offered(
                offer, _unlike(table, items) if are_things else list(dict.fromkeys(items))
            )
        tiles = _by_kind(table, items) if offer.kind == LAY else {}
        is_lay = offer.kind == LAY
        choices = _lays(table, tiles, self.lay_onto(table)) if is_lay else self._pairs(table, items)
        if self.limits:
            judged = [(choice, self.broken_limit(table, choice, tiles)) for choice in choices]
            choices = [choice for choice, limit in judged if limit is None]
            choices = choices or [choice for choice, limit in judged if limit is offer.avoid]
            if broken is not None:
                broken += (limit for _, limit in judged if limit)
        return Offered(offer, choices, tiles)

    def broken_limit(self, table: Table, choice: Value, tiles: dict[str, int]) -> Limit | None:
        if self.offer.kind == LAY:
            table = table.copy()
            lay(table, self.offer, tiles[choice[0]], choice)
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


def _lays(table: Table, kinds: Collection[str], lay_onto: Onto | None) -> Sequence[Place]:
    if len(kinds) == 1:
        (kind,) = kinds
        return places(table, kind, lay_onto)
    return list(chain.from_iterable(places(table, kind, lay_onto) for kind in kinds))


def _unlike(table: Table, things: Sequence[int]) -> list[int]:
    """Things of one kind and owner in one stack are one choice, unless each has its own place."""
    if len(things) == 1:
        return [*things]
    stock, firsts = table.stock, dict[object, int]()
    for thing in things:
        stack = stock.stack_of[thing]
        owner = table.owner(thing) if thing < stock.first_card else None
        is_apart = tells_apart(table.program.stacks[stack].stack)
        firsts.setdefault(thing if is_apart else (stock.kinds[thing], owner, stack), thing)
    return list(firsts.values())
