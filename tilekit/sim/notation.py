"""From the kernel's numbers back to moves."""

from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from tilekit.model.move import Claim, Draw, Lay, Move, Spread
from tilekit.model.naming import which_of
from tilekit.model.ruleset import Ruleset
from tilekit.sim.kernel import log
from tilekit.sim.numbering import Numbering


def logged_rounds(rules: Ruleset, events: NDArray[Any]) -> Iterator[tuple[Move, ...]]:
    """The moves of each round of one game's log."""
    numbering = Numbering(rules)
    for event in events:
        piece, node = event["piece"], event["node"]
        match event["kind"]:
            case log.ROUND_BEGAN:
                moves: list[Move] = []
                nodes = [segment for lay in rules.setup for segment in _segments(rules, lay)]
            case log.CHOSE_TO_DRAW:
                moves.append(Draw())
            case log.LAID:
                cell = int(event["x"]), int(event["y"])
                lay = Lay(numbering.tiles.things[event["tile"]], cell, int(event["rotation"]))
                moves.append(lay)
                nodes.extend(_segments(rules, lay))
            case log.CLAIMED:
                moves[-1] = _claiming(rules, numbering.pieces.things[piece], *nodes[node])
            case log.SPREAD:
                lay, segment = nodes[node]
                which = which_of(rules.grid, rules.tile_as_laid(lay), segment)
                moves.append(Spread(numbering.pieces.things[piece], lay.cell, which))
            case log.ROUND_ENDED:
                yield tuple(moves)


def _segments(rules: Ruleset, lay: Lay) -> list[tuple[Lay, int]]:
    return [(lay, index) for index in range(len(rules.tile_as_laid(lay).segments))]


def _claiming(rules: Ruleset, piece: str, lay: Lay, segment: int) -> Lay:
    tile, rule = rules.tile_as_laid(lay), rules.laying.claim
    named = None if rule and piece == rule.pieces[0] else piece
    which = which_of(rules.grid, tile, segment)
    return lay.claiming(Claim(tile.segments[segment].terrain, which, named))
