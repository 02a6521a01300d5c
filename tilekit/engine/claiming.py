"""Which pieces may go where on the tile being laid."""

from collections import defaultdict

from tilekit.engine.table import Table
from tilekit.model.move import Claim, IllegalMoveError, Lay
from tilekit.model.naming import find_segment, which_of
from tilekit.model.phases import Claiming
from tilekit.model.position import Node
from tilekit.model.ruleset import Seat
from tilekit.model.words import did_you_mean


def claims(table: Table, seat: Seat, lay: Lay) -> list[Claim]:
    """Every pair of piece and segment that a seat could claim with this placement."""
    rule = table.rules.laying.claim
    pieces = [piece for piece in rule.pieces if table.in_hand[seat][piece]] if rule else []
    if rule is None or not pieces:
        return []
    taken = _taken(table, rule, lay)
    free = [i for i in table.rules.tile_as_laid(lay).segments_of(rule.features) if i not in taken]
    return [_named(table, rule, lay, piece, segment) for segment in free for piece in pieces]


def checked_claim(table: Table, seat: Seat, lay: Lay, claim: Claim) -> tuple[Claim, str, int]:
    """A legal claim as tilekit would write it, with its piece and its segment."""
    rule = table.rules.laying.claim
    if rule is None or not rule.pieces:
        raise IllegalMoveError("this game has no claims", f"Write just {lay.claiming(None)}.")
    piece = claim.piece or rule.pieces[0]
    if piece not in rule.pieces:
        raise IllegalMoveError(f"no {piece} can claim here", did_you_mean(piece, rule.pieces))
    tile = table.rules.tile_as_laid(lay)
    segment = find_segment(table.rules.grid, tile, claim.terrain, claim.which)
    if claim.terrain not in rule.features:
        broken = f"the {claim.terrain} is not a feature that can be claimed"
    elif not table.in_hand[seat][piece]:
        broken = f"seat {seat} has no {piece} left"
    elif segment in _taken(table, rule, lay):
        broken = f"a piece already stands on that {claim.terrain}"
    else:
        return _named(table, rule, lay, piece, segment), piece, segment
    others = ", ".join(map(str, claims(table, seat, lay)))
    raise IllegalMoveError(
        broken, f"Leave the claim out{others and f', or claim one of: {others}'}."
    )


def _named(table: Table, rule: Claiming, lay: Lay, piece: str, segment: int) -> Claim:
    tile = table.rules.tile_as_laid(lay)
    which = which_of(table.rules.grid, tile, segment)
    return Claim(tile.segments[segment].terrain, which, None if piece == rule.pieces[0] else piece)


def _taken(table: Table, rule: Claiming, lay: Lay) -> set[int]:
    """The tile's segments that may not be claimed, as their feature would already hold a piece."""
    if not rule.only_unclaimed:
        return set()
    tile = table.rules.tile_as_laid(lay)
    reached: defaultdict[int, set[Node]] = defaultdict(set)
    for _, segment, node in table.board.joins(tile, lay.cell):
        if node not in reached[segment]:
            reached[segment] |= table.graph.feature_of(node).nodes
    # Two segments of the tile may meet through a feature that both of them join.
    held, taken = set(table.pieces), set[int]()
    while found := [i for i in reached if i not in taken and not held.isdisjoint(reached[i])]:
        taken.update(found)
        held.update(*(reached[i] for i in found))
    return taken
