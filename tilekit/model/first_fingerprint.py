"""The fingerprint that the first release gave a ruleset, which its records and saved runs hold.

Every string here is part of a stored hash: when the model's names change, these stay. Each part
states its type under the key "", and leaves out what the first release took as its default.
What format 1 can't say goes under the key "later", so that no stored hash matches a game with it.
"""

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import TypeVar

from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay
from tilekit.model.phases import Claiming, Continuing, Drawing, LayTiles, Phase, SpreadPieces
from tilekit.model.row_words import RowWord, row_word
from tilekit.model.rows import (
    SCORED_FEATURE,
    SCORED_PIECE,
    FeatureRow,
    GoodsRow,
    PieceRow,
    Row,
    TileRow,
)
from tilekit.model.ruleset import FeatureRule, Piece, Ruleset
from tilekit.model.terms import ME, NEW_TILE, Choice, Number, Operation, Term
from tilekit.model.tile import Segment, Tile
from tilekit.model.tileset import Terrain, TileSet

T = TypeVar("T")
Part = dict[str, object]

_LATER: Part = {"later": True}


def first_fingerprint(rules: Ruleset) -> str:
    return sha256(json.dumps(_ruleset(rules), sort_keys=True).encode()).hexdigest()[:16]


def _part(type_name: str, keys: Part) -> Part:
    return {"": type_name} | {key: value for key, value in keys.items() if value is not None}


def _unless(default: object, value: object) -> object:
    return None if value == default else value


def _by_name(write: Callable[[T], Part], things: Mapping[str, T]) -> Part:
    return {name: write(thing) for name, thing in things.items()}


def _ruleset(rules: Ruleset) -> Part:
    keys: Part = {
        "tileset": _tileset(rules.tileset),
        "min_players": rules.min_players,
        "max_players": rules.max_players,
        "phases": [_phase(phase) for phase in rules.phases],
        "setup": [_lay(lay) for lay in rules.setup] or None,
        "pile": rules.pile or None,
        "board": _board(rules.board),
        "pieces": _by_name(_piece, rules.pieces) or None,
        "features": _by_name(_feature, rules.features) or None,
        "scoring": [_row(row) for row in rules.scoring] or None,
        "majority_ties": _unless("full", rules.majority_ties),
        "start_points": rules.start_points or None,
        "rounds": _unless(1, rules.rounds),
        "next_starter": _unless("next", rules.next_starter),
        "end_score": _formula(rules.end_score),
        "winner_ties": _unless(["shared"], list(map(str, rules.winner_ties))),
        "team_target": _formula(rules.team_target),
        "later": _has_later_keys(rules) or None,
    }
    return _part("Ruleset", keys)


def _has_later_keys(rules: Ruleset) -> bool:
    pieces = rules.pieces.values()
    return bool(
        any((rules.counters, rules.stacks, rules.rules, rules.setup_steps, rules.varying))
        or any(
            p.is_neutral or p.goes_on is not None or p.where or p.varying_strength for p in pieces
        )
        or any(p.turn is not None or p.until or p.laps or p.order for p in rules.phases)
        or any((rules.printed, rules.board.span, rules.board.each_seat, rules.boards > 1))
        or rules.cards
        or any((rules.laying.min_matches, rules.laying.wild))
        or any(piece.values or piece.stays for piece in pieces)
        or any(row.condition for row in rules.scoring)
    )


def _tileset(tileset: TileSet) -> Part:
    keys: Part = {
        "grid": tileset.grid.name,
        "terrains": _by_name(_terrain, tileset.terrains),
        "tiles": _by_name(_tile, tileset.tiles),
        "symbols": _by_name(lambda s: _part("Symbol", {"name": s.name}), tileset.symbols) or None,
    }
    return _part("TileSet", keys)


def _terrain(terrain: Terrain) -> Part:
    shape, fills = _unless("area", terrain.shape), terrain.fills or None
    return _part("Terrain", {"name": terrain.name, "shape": shape, "fills": fills})


def _tile(tile: Tile) -> Part:
    keys: Part = {
        "name": tile.name,
        "edges": tile.edges,
        "segments": [_segment(segment) for segment in tile.segments],
        "borders": tile.borders or None,
        "count": _unless(1, tile.count),
        "group": tile.group,
        "later": any((tile.symbols, tile.other_cells, tile.upright, tile.values)) or None,
    }
    return _part("Tile", keys)


def _segment(segment: Segment) -> Part:
    bands, symbols = segment.bands or None, segment.symbols or None
    return _part("Segment", {"terrain": segment.terrain, "bands": bands, "symbols": symbols})


def _lay(lay: Lay) -> Part:
    return _part("Lay", {"tile": lay.tile, "cell": lay.cell, "rotation": lay.rotation})


def _board(board: Bounds) -> Part | None:
    keys: Part = {"x": board.x, "y": board.y, "radius": board.radius}
    return None if board == Bounds() else _part("Bounds", keys)


def _piece(piece: Piece) -> Part:
    strength = _unless(1, piece.strength)
    return _part("Piece", {"name": piece.name, "count": piece.count, "strength": strength})


def _feature(feature: FeatureRule) -> Part:
    finished, goods = _unless("never", feature.finished), feature.goods or None
    return _part("FeatureRule", {"terrain": feature.terrain, "finished": finished, "goods": goods})


def _phase(phase: Phase) -> Part:
    if isinstance(phase, SpreadPieces):
        spread: Part = {"piece": phase.piece, "over": phase.over, "from_pieces": phase.from_pieces}
        return _part("SpreadPieces", spread)
    if not isinstance(phase, LayTiles):
        return _LATER
    keys: Part = {
        "min_neighbours": _unless(1, phase.min_neighbours),
        "unplayable": _unless("discard", phase.unplayable),
        "draw": phase.draw and _draw(phase.draw),
        "must_match": phase.must_match,
        "keep_connected": phase.keep_connected or None,
        "continuing": phase.continuing and _continuing(phase.continuing),
        "claim": phase.claim and _claim(phase.claim),
    }
    return _part("LayTiles", keys)


def _draw(draw: Drawing) -> Part:
    return _part("Drawing", {"kind": draw.kind, "size": draw.size})


def _continuing(continuing: Continuing) -> Part:
    bends = _unless("any", continuing.bends)
    return _part("Continuing", {"terrain": continuing.terrain, "bends": bends})


def _claim(claim: Claiming) -> Part:
    keys: Part = {"pieces": claim.pieces, "features": claim.features}
    return _part("Claiming", keys | {"only_unclaimed": None if claim.only_unclaimed else False})


def _row(row: Row) -> Part:
    named: Part = {"name": row.name}
    match row:
        case FeatureRow(terrains=(terrain,)):
            keys: Part = {
                "feature": terrain,
                "finished": _formula(row.finished, SCORED_FEATURE),
                "at_end": _formula(row.at_end, SCORED_FEATURE),
                "pays": _unless("majority", row.pays),
                "largest": _formula(row.largest, SCORED_FEATURE),
            }
            return _part("FeatureRow", named | keys)
        case PieceRow():
            keys = {"piece": row.piece, "each": _formula(row.each, SCORED_PIECE)}
            return _part("PieceRow", named | keys)
        case TileRow():
            return _part("TileRow", named | {"laid": _formula(row.laid, NEW_TILE)})
        case GoodsRow():
            keys = {"goods": row.goods, "at_end": _formula(row.at_end)}
            return _part("GoodsRow", named | keys | {"pays": _unless("majority", row.pays)})
    return _LATER


def _formula(formula: Formula | None, scored: Term = ME) -> Part | None:
    return _part("Formula", {"term": _term(formula.term, scored)}) if formula else None


def _term(term: Term, scored: Term) -> Part:
    """A param stands as its value, `-a` as `0 - a`, `not a` as `a == 0` and `+a` as `a`.

    `and`, `or`, `min` and `max` nest to the left, and `a < b < c` is `a < b and b < c`.
    """
    match term:
        case Number(value):
            return _part("Number", {"value": value})
        case Operation(sign, a, b):
            sides = {"left": _term(a, scored), "right": _term(b, scored)}
            return _part("Operation", {"operator": sign, **sides})
        case Choice(condition, then, otherwise):
            branches = {"then": _term(then, scored), "otherwise": _term(otherwise, scored)}
            return _part("Choice", {"condition": _term(condition, scored), **branches})
    match row_word(term, scored):
        case RowWord("symbol", symbol):
            return _part("SymbolCount", {"symbol": symbol})
        case RowWord("touching", terrain, finished):
            return _part("Touching", {"terrain": terrain, "only_finished": finished or None})
        case RowWord("touching_symbols", symbol, finished):
            return _part("TouchingSymbols", {"symbol": symbol, "only_finished": finished or None})
        case RowWord(name):
            return _part("Fact", {"name": name})
    return _LATER
