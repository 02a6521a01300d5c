"""A short hash of everything that affects play.

Users' files hold it, so the keys here never change. A new kind of rule gets a new key, which is
None where a game doesn't use it, and so leaves every older game's fingerprint as it was.
"""

import json
from hashlib import sha256

from tilekit.model.first_fingerprint import first_fingerprint
from tilekit.model.formula import (
    Choice,
    Fact,
    Formula,
    Number,
    Operation,
    SymbolCount,
    Term,
    Touching,
    TouchingSymbols,
)
from tilekit.model.phases import LayTiles, Phase
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row, TileRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Tile

Part = dict[str, object]


def fingerprint(rules: Ruleset) -> str:
    return sha256(json.dumps(_ruleset(rules), sort_keys=True).encode()).hexdigest()[:16]


FINGERPRINTS = (fingerprint, first_fingerprint)
"""Every kind that a release has stored, the current one first."""


def is_fingerprint_of(stored: str, rules: Ruleset) -> bool:
    """Whether a fingerprint that this or an earlier release stored is of these rules."""
    return any(stored == hashed(rules) for hashed in FINGERPRINTS)


def _used(keys: Part) -> Part:
    return {key: value for key, value in keys.items() if value is not None}


def _ruleset(rules: Ruleset) -> Part:
    """Lists where the order counts, as it does in listing moves, and mappings where it doesn't."""
    tileset = rules.tileset
    keys: Part = {
        "grid": tileset.grid.name,
        "terrains": [(t.name, t.shape, t.fills) for t in tileset.terrains.values()],
        "symbols": [symbol.name for symbol in tileset.symbols.values()],
        "tiles": [_tile(tile) for tile in tileset.tiles.values()],
        "players": (rules.min_players, rules.max_players),
        "pieces": [(piece.name, piece.count, piece.strength) for piece in rules.pieces.values()],
        "features": {f.terrain: (f.finished, f.goods) for f in rules.features.values()},
        "board": _used({"x": rules.board.x, "y": rules.board.y, "radius": rules.board.radius}),
        "setup": [(lay.tile, lay.cell, lay.rotation) for lay in rules.setup],
        "pile": rules.pile,
        "phases": [_used(_phase(phase)) for phase in rules.phases],
        "scoring": [_used({"name": row.name} | _row(row)) for row in rules.scoring],
        "majority": rules.majority_ties,
        "start_points": rules.start_points,
        "rounds": (rules.rounds, rules.next_starter),
        "end": _formula(rules.end_score),
        "ties": rules.winner_ties,
        "team": _formula(rules.team_target),
    }
    return _used(keys)


def _tile(tile: Tile) -> Part:
    keys: Part = {
        "name": tile.name,
        "count": tile.count,
        "group": tile.group,
        "edges": tile.edges,
        "segments": [(s.terrain, s.bands, s.symbols) for s in tile.segments],
        "borders": tile.borders,
        "symbols": tile.symbols or None,
    }
    return _used(keys)


def _phase(phase: Phase) -> Part:
    if not isinstance(phase, LayTiles):
        return {"do": "spread", "piece": phase.piece, "over": phase.over, "from": phase.from_pieces}
    draw, continuing, claim = phase.draw, phase.continuing, phase.claim
    return {
        "do": "lay_tiles",
        "min_neighbours": phase.min_neighbours,
        "unplayable": phase.unplayable,
        "draw": draw and (draw.kind, draw.size),
        "must_match": phase.must_match,
        "keep_connected": phase.keep_connected,
        "continue": continuing and (continuing.terrain, continuing.bends),
        "claim": claim and (claim.pieces, claim.features, claim.only_unclaimed),
    }


def _row(row: Row) -> Part:
    match row:
        case FeatureRow():
            return {
                "feature": row.feature,
                "finished": _formula(row.finished),
                "at_end": _formula(row.at_end),
                "pays": row.pays,
                "largest": _formula(row.largest),
            }
        case PieceRow():
            return {"piece": row.piece, "each": _formula(row.each)}
        case TileRow():
            return {"laid": _formula(row.laid)}
        case GoodsRow():
            return {"goods": row.goods, "at_end": _formula(row.at_end), "pays": row.pays}


def _formula(formula: Formula | None) -> object:
    return formula and _term(formula.term)


def _term(term: Term) -> object:
    match term:
        case Number(value):
            return value
        case Fact(name):
            return name
        case SymbolCount(symbol):
            return "symbol", symbol
        case Touching(terrain, only_finished):
            return "touching", terrain, only_finished
        case TouchingSymbols(symbol, only_finished):
            return "touching_symbols", symbol, only_finished
        case Operation(sign, left, right):
            return sign, _term(left), _term(right)
        case Choice(condition, then, otherwise):
            return "if", _term(condition), _term(then), _term(otherwise)
