"""A decision's choices as moves."""

from collections import Counter
from collections.abc import Iterator

from tilekit.engine.decision import Decision, Offered
from tilekit.engine.formulas import NEW_TILE_AT
from tilekit.engine.naming import place_text, thing_text, whereabouts
from tilekit.engine.table import Table, Value
from tilekit.language.log import ACT, CHOOSE, LAY, PLACE
from tilekit.language.things import tells_apart
from tilekit.model.grid import as_written
from tilekit.model.move import Act, Claim, Draw, Lay, Move, Pass, Spread
from tilekit.model.naming import which_of
from tilekit.model.ruleset import Ruleset


def lays_of(decision: Decision) -> Offered | None:
    """The offer whose choices are written as plain lays."""
    for offered in decision.offers:
        if offered.offer.kind == LAY:
            return offered
    return None


def spreads_of(decision: Decision) -> Offered | None:
    first = decision.offers[0]
    return first if first.offer.kind == PLACE and first.offer.is_built_in else None


def move_of(table: Table, decision: Decision, number: int) -> Move:
    chosen = decision.choice(number)
    if chosen is None:
        return Pass()
    if chosen[0] is lays_of(decision):
        return Lay(*chosen[1])
    if chosen[0] is spreads_of(decision):
        return _spread(table, *chosen[1])
    return moves_of(table, decision)[number]


def moves_of(table: Table, decision: Decision) -> list[Move]:
    """In the order of the choices. Those that would read alike get a number."""
    moves, seen = list(_moves(table, decision)), Counter[Move]()
    for number, move in enumerate(moves):
        if isinstance(move, Act):
            seen[move] += 1
            if seen[move] > 1:
                moves[number] = Act(move.name, f"{move.target} ({seen[move]})".lstrip())
    return [*moves, Pass()] if decision.rule.optional else moves


def plain_claims(table: Table) -> dict[tuple[str, int], int]:
    """The choices that can be written on the line of the lay before them, by piece and segment."""
    decision = table.decision
    claims: dict[tuple[str, int], int] = {}
    if decision and decision.follows_lay and (first := decision.offers[0]).choices:
        cell = table.cell_of.get(table.values[NEW_TILE_AT])
        on_tile = table.graph.segments_on(cell) if cell else ()
        for number, (piece, segment) in enumerate(first.choices):
            if (
                segment in on_tile
                and piece not in table.spots
                and table.owner(piece) == decision.seat
            ):
                claims.setdefault((table.stock.kinds[piece], segment), number)
    return claims


def claims_of(table: Table) -> dict[Claim, int]:
    return {claim_of(table, *pair): number for pair, number in plain_claims(table).items()}


def claim_of(table: Table, piece: str, segment: int) -> Claim:
    cell, index = table.graph.nodes[segment]
    return claim_on(table, *table.board.laid[cell], index, piece)


def claim_on(table: Table, tile: str, rotation: int, index: int, piece: str) -> Claim:
    named = None if piece == table.program.claimers[0] else piece
    return table.rules.derived(_claim, tile, rotation, index, named)


def _claim(rules: Ruleset, name: str, rotation: int, index: int, piece: str | None) -> Claim:
    tile = rules.tileset.tiles[name].turned(rotation)
    return Claim(tile.segments[index].terrain, which_of(rules.grid, tile, index), piece)


def _moves(table: Table, decision: Decision) -> Iterator[Move]:
    lays, spreads = lays_of(decision), spreads_of(decision)
    for offered in decision.offers:
        offer = offered.offer
        for choice in offered.choices:
            if offered is lays:
                yield Lay(*choice)
            elif offered is spreads:
                yield _spread(table, *choice)
            else:
                yield (
                    Draw()
                    if offer.is_built_in
                    else Act(offer.name, _target(table, offered, choice))
                )


def _spread(table: Table, piece: int, segment: int) -> Spread:
    cell, index = table.graph.nodes[segment]
    which = which_of(table.rules.grid, table.board.tiles[cell], index)
    return Spread(table.stock.kinds[piece], as_written(cell), which)


def _target(table: Table, offered: Offered, choice: Value) -> str:
    offer = offered.offer
    if offer.kind in (ACT, LAY):
        return str(Lay(*choice)) if offer.kind == LAY else ""
    assert offer.item
    if offer.kind == CHOOSE:
        return thing_text(table, choice, offer.item.type.sort)
    assert offer.target
    piece, target = choice
    kind = table.stock.kinds[piece]
    is_apart = tells_apart(table.program.stacks[table.stock.stack_of[piece]].stack)
    is_one_of_many = is_apart and table.rules.pieces[kind].count > 1
    origin = f" from {whereabouts(table, piece).partition(' ')[2]}" if is_one_of_many else ""
    return f"{kind}{origin} on {place_text(table, target, offer.target.type.sort)}"
