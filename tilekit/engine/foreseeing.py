"""The claims that would follow a lay, without laying it, since a list of moves asks for dozens.

That can be told only where the usual claim comes straight after. Elsewhere the lay is tried.
"""

from collections import defaultdict

from tilekit.engine.choices import Chooser
from tilekit.engine.interpreter import Interpreter
from tilekit.engine.notation import claim_on, lays_of
from tilekit.engine.table import Table
from tilekit.language.program import Decide, Jump, Offer
from tilekit.model.move import Claim, Lay


def foreseen_claims(table: Table, interpreter: Interpreter, lay: Lay) -> list[Claim] | None:
    """None where only trying the lay can tell."""
    lays = table.decision and lays_of(table.decision) if table.rules.lays_simply else None
    chooser = lays and _usual_claim_after(lays.offer, interpreter)
    if not (lays and chooser and (lay.tile, lay.cell, lay.rotation) in lays.choices):
        return None
    kinds = [table.stock.kinds[piece] for piece in chooser.items(table)]
    if not kinds:
        return []
    program, held = table.program, _held_once_laid(table, lay)
    return [
        claim_on(table, lay.tile, lay.rotation, index, kind)
        for index, segment in enumerate(table.rules.tile_as_laid(lay).segments)
        for kind in kinds
        if segment.terrain in program.claimable[kind]
        if not (index in held and kind in program.needs_unclaimed)
    ]


def _usual_claim_after(lay: Offer, interpreter: Interpreter) -> Chooser | None:
    instructions, at = interpreter.program.instructions, lay.then.at
    while isinstance(step := instructions[at], Jump) and not (step.unless or step.cost):
        at = step.to.at
    if not isinstance(step, Decide) or not step.always_asks:
        return None
    claim = step.offers[0]
    is_plain = claim.is_usual_claim and not any(o.limits or o.condition for o in step.offers)
    return interpreter.deciders[at].choosers[0] if is_plain else None


def _held_once_laid(table: Table, lay: Lay) -> set[int]:
    """The tile's segments whose features would hold a seat's piece."""
    graph, joined = table.graph, defaultdict[int, set[int]](set)
    for _, index, node in graph.board.joins(table.rules.tile_as_laid(lay), lay.cell):
        joined[index] |= graph.feature_of(graph.number(node)).segments
    reached = {spot.segment for piece, spot in table.spots.items() if table.owner(piece)}
    held: set[int] = set()
    # Two of the tile's segments may meet through a feature that both of them join.
    while found := [i for i in joined if i not in held and not reached.isdisjoint(joined[i])]:
        held.update(found)
        reached.update(*(joined[i] for i in found))
    return held
