"""Which choice a move means, or else the rule that it breaks."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tilekit.engine.choices import broken_claim
from tilekit.engine.deciding import Decider
from tilekit.engine.decision import Decision, Offered
from tilekit.engine.fitting import Map
from tilekit.engine.formulas import ME_AT, NEW_TILE_AT
from tilekit.engine.notation import (
    claim_of,
    claims_of,
    lays_of,
    move_of,
    moves_of,
    plain_claims,
    spreads_of,
)
from tilekit.engine.placing import refused_placement
from tilekit.engine.table import Table
from tilekit.language.log import CLAIM, LAY
from tilekit.language.program import Limit, Offer
from tilekit.model.grid import Cell, cell_text, on_board_of
from tilekit.model.move import (
    Act,
    AmbiguousMoveError,
    Claim,
    Draw,
    IllegalMoveError,
    Lay,
    MalformedMoveError,
    Move,
    MoveError,
    Spread,
    parse_placement,
)
from tilekit.model.naming import find_segment, segment_name
from tilekit.model.phases import SpreadPieces
from tilekit.model.words import did_you_mean, listed

MOST_SUGGESTED = 3

_SEGMENT_AT_END = re.compile(
    r"(?P<terrain>\S+?)(?P<which>[@#]\S+) (?P<x>-?\d{1,9}),(?P<y>-?\d{1,9})$"
)


def as_this_game_reads(table: Table, move: Move) -> Move:
    """A tile's or a piece's name may begin with `do`, and a plain lay may have its rule's name."""
    if isinstance(move, Act):
        lays = table.decision and lays_of(table.decision)
        with suppress(MoveError):
            if lays and lays.offer.name == move.name:
                return parse_placement(move.target)
            other = parse_placement(str(move))
            known = table.rules.tileset.tiles if isinstance(other, Lay) else table.rules.pieces
            if (other.tile if isinstance(other, Lay) else other.piece) in known:
                return other
    return move


def number_of(table: Table, decider: Decider, move: Move) -> int:
    """A lay's claim is not looked at."""
    decision = table.decision
    assert decision
    if isinstance(move, Lay) and (lays := lays_of(decision)):
        return decision.first_of(lays) + _lay_number(table, decider, lays, move)
    if isinstance(move, Spread) and (spreads := spreads_of(decision)):
        return _spread_number(table, decider, spreads, move)
    moves = moves_of(table, decision)
    if move in moves:
        return moves.index(move)
    if isinstance(move, Act):
        return _act_number(table, decider, decision, moves, move)
    raise _not_now(table, decision, move)


def claim_number(
    table: Table, decider: Decider | None, lay: Lay, claim: Claim
) -> tuple[Claim, int]:
    """A claim as tilekit would write it, and its number. The tile has been laid."""
    decision, claimers, claims = table.decision, table.program.claimers, plain_claims(table)
    if not (decider and decision and decision.follows_lay and claimers):
        cause = "no claim comes straight after this lay" if claimers else "this game has no claims"
        later = " If a claim follows later, it is a move of its own: do claim ..." * bool(claimers)
        raise IllegalMoveError(cause, f"Write just {lay.claiming(None)}.{later}")
    kind = claim.piece or claimers[0]
    if kind not in claimers and not any(kind == piece for piece, _ in claims):
        raise IllegalMoveError(f"no {kind} can claim here", did_you_mean(kind, claimers))
    if (cell := table.cell_of.get(table.values[NEW_TILE_AT])) is None:
        raise IllegalMoveError(
            "a rule takes this tile away again", f"Write just {lay.claiming(None)}."
        )
    index = find_segment(table.rules.grid, table.board.tiles[cell], claim.terrain, claim.which)
    segment = table.graph.number((cell, index))
    if (kind, segment) in claims:
        return claim_of(table, kind, segment), claims[kind, segment]
    others = ", ".join(map(str, claims_of(table)))
    remedy = f"Leave the claim out{others and f', or claim one of: {others}'}."
    raise IllegalMoveError(_broken_claim(table, decider, kind, segment), remedy)


def _broken_claim(table: Table, decider: Decider, kind: str, segment: int) -> str:
    assert table.decision
    seat, chooser = table.decision.seat, decider.choosers[0]
    own = table.program.piece_numbers[kind, seat]
    piece = next((piece for piece in chooser.items(table) if piece in own), None)
    terrain = table.graph.segment(segment).terrain
    if piece is None and (terrain in table.program.claimable[kind] or not own):
        return f"seat {seat} has no {kind} left"
    piece = own[0] if piece is None else piece
    if broken := broken_claim(table, piece, segment):
        return broken
    limit = chooser.offer.kind == CLAIM and chooser.broken_limit(table, (piece, segment), {})
    if limit:
        return _refusal(table, chooser.offer, limit)
    return f"that {terrain} can't be claimed now"


def _lay_number(table: Table, decider: Decider, lays: Offered, lay: Lay) -> int:
    decision = table.decision
    assert decision
    if lay.tile not in lays.tiles:
        message = f"seat {decision.seat} has no tile {lay.tile} to lay"
        raise IllegalMoveError(message, _what_to_do(table, decision))
    with suppress(ValueError):
        return lays.choices.index((lay.tile, lay.cell, lay.rotation))
    chooser, legal = decider.chooser_of(decision, lays), [Lay(*other) for other in lays.choices]
    own = Map(table, chooser.lay_onto(table))
    if broken := own.broken(own.in_plane(lay)):
        broken += _rule_said(table, lays.offer) if lays.offer.onto else ""
        raise refused_placement(lay, broken, legal)
    # A rotation that gives the same tile as an earlier one is that choice.
    place = lay.tile, *table.rules.tileset.tiles[lay.tile].earliest_like(lay.cell, lay.rotation)
    if place not in lays.choices:
        limit = chooser.broken_limit(table, place, dict(lays.tiles))
        assert limit
        raise refused_placement(lay, _refusal(table, lays.offer, limit), legal)
    return lays.choices.index(place)


def _refusal(table: Table, offer: Offer, limit: Limit) -> str:
    """A rule that forbids has given its own sentence already."""
    return limit.refusal + ("" if limit.rule else _rule_said(table, offer))


def _rule_said(table: Table, offer: Offer) -> str:
    rule = table.rules.rules.get(offer.rule or "") or table.program.rule_at(table.at - 1)
    return f" ({rule.says})" if rule and rule.says else ""


def _spread_number(table: Table, decider: Decider, spreads: Offered, move: Spread) -> int:
    phase, decision, where = (
        table.rules.phases[table.turns.phase],
        table.decision,
        cell_text(move.cell),
    )
    assert isinstance(phase, SpreadPieces) and decision
    if move.piece != phase.piece:
        raise _not_now(table, decision, move)
    remedy, over = _what_to_do(table, decision), phase.over
    if (cell := _own_cell(table, move.cell)) not in table.board.tiles:
        raise IllegalMoveError(f"there is no tile at {where}", remedy)
    index = find_segment(table.rules.grid, table.board.tiles[cell], over, move.which)
    pair = spreads.choices[0][0], table.graph.number((cell, index))
    if pair in spreads.choices:
        return spreads.choices.index(pair)
    if any(spot.segment == pair[1] for spot in table.spots.values()):
        raise IllegalMoveError(f"a piece already stands on the {over} at {where}", remedy)
    chooser, own = decider.choosers[0], listed(phase.from_pieces, "or")
    if pair[1] in chooser.onto(table) and (limit := chooser.broken_limit(table, pair, {})):
        raise IllegalMoveError(limit.refusal, remedy)
    broken = f"the {over} at {where} joins none that holds seat {decision.seat}'s {own}"
    raise IllegalMoveError(broken, remedy)


def _own_cell(table: Table, cell: Cell) -> Cell:
    return on_board_of(table.board_of(table.values[ME_AT]), cell)


def _act_number(
    table: Table, decider: Decider, decision: Decision, moves: list[Move], act: Act
) -> int:
    """A target may be cut down to its last words, if those tell it from the others."""
    named = {n: m.target for n, m in enumerate(moves) if isinstance(m, Act) and m.name == act.name}
    if not named:
        raise _not_on_offer(table, decision, act)
    for offered in decision.offers:
        if offered.offer.kind == LAY and offered.offer.name == act.name:
            with suppress(MalformedMoveError):
                if isinstance(lay := parse_placement(act.target), Lay) and not lay.claim:
                    return decision.first_of(offered) + _lay_number(table, decider, offered, lay)
    target = _with_usual_names(table, act.target)
    meant = [n for n, text in named.items() if text == target]
    meant = meant or [
        n for n, text in named.items() if not target or f" {text}".endswith(f" {target}")
    ]
    if len(meant) == 1:
        return meant[0]
    remedy = f"Write {_some([moves[number] for number in meant or named])}."
    if meant:
        raise AmbiguousMoveError(f'"{act}" could mean {len(meant)} choices', remedy)
    raise IllegalMoveError(f'"{act.target}" is not among the choices of {act.name}', remedy)


def _with_usual_names(table: Table, target: str) -> str:
    target = re.sub(r" ?, ?", ",", target)
    found = _SEGMENT_AT_END.search(target)
    if found and (
        tile := table.board.tiles.get(_own_cell(table, (int(found["x"]), int(found["y"]))))
    ):
        with suppress(MoveError):
            index = find_segment(table.rules.grid, tile, found["terrain"], found["which"])
            name = segment_name(table.rules.grid, tile, index)
            return target[: found.start()] + name + target[found.end("which") :]
    return target


def _not_on_offer(table: Table, decision: Decision, act: Act) -> IllegalMoveError:
    offer = next((offer for offer in decision.rule.offers if offer.name == act.name), None)
    if offer is None:
        return _not_now(table, decision, act)
    needs = f"it needs {offer.condition}, and " if offer.condition else "it needs "
    cause = f"{act.name} is not on offer: {needs}something to choose"
    if offer.condition and offer.items is None:
        cause = f"{act.name} is not on offer: it needs {offer.condition}"
    return IllegalMoveError(cause, _what_to_do(table, decision))


def _not_now(table: Table, decision: Decision, move: Move) -> IllegalMoveError:
    message = (
        f'seat {decision.seat} has to decide on {decision.rule.name} now, so "{move}" is no move'
    )
    if lays_of(decision):
        message = f'seat {decision.seat} has to lay a tile now, so "{move}" is no move'
    elif spreads := spreads_of(decision):
        message = (
            f'"{move}" is no move now, as each {table.stock.kinds[spreads.choices[0][0]]} spreads'
        )
    return IllegalMoveError(message, _what_to_do(table, decision))


def _what_to_do(table: Table, decision: Decision) -> str:
    if not decision.size:
        return "Nothing can be done."
    if spreads_of(decision):
        return f"One legal move is {move_of(table, decision, 0)}."
    moves = moves_of(table, decision)
    tiles = dict.fromkeys(move.tile for move in moves if isinstance(move, Lay))
    others = [move for move in moves if not isinstance(move, Lay)]
    if not tiles:
        return f"Write {_some(others)}."
    rest = "draw" if others == [Draw()] else f"write {_some(others)}"
    return f"Lay {listed(tiles, 'or')}{f', or {rest}' if others else ''}."


def _some(moves: Sequence[Move]) -> str:
    if len(moves) <= MOST_SUGGESTED + 1:
        return listed((f'"{move}"' for move in moves), "or")
    shown = (*moves[: MOST_SUGGESTED - 1], moves[-1])
    return f"one of {len(moves)} moves, such as " + listed((f'"{move}"' for move in shown), "or")
