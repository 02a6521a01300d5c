"""A short hash of everything that affects play.

Users' files hold it, so the keys here never change. A new kind of rule gets a new key, which is
None where a game doesn't use it, and so leaves every older game's fingerprint as it was.
"""

import json
from hashlib import sha256

from tilekit.model.first_fingerprint import first_fingerprint
from tilekit.model.phases import LayTiles, Phase, SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, ListRow, PieceRow, RankRow, Row, TileRow
from tilekit.model.rules_as_data import Speller
from tilekit.model.ruleset import Card, Counter, Piece, Ruleset, Stack
from tilekit.model.tile import Tile

Part = dict[str, object]


def fingerprint(rules: Ruleset) -> str:
    return rules.derived(_hashed)


def _hashed(rules: Ruleset) -> str:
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
    tileset, spell = rules.tileset, Speller(rules.words)
    keys: Part = {
        "grid": tileset.grid.name,
        "terrains": [(t.name, t.shape, t.fills) for t in tileset.terrains.values()],
        "symbols": [symbol.name for symbol in tileset.symbols.values()],
        "tiles": [_tile(tile) for tile in tileset.tiles.values()],
        "players": (rules.min_players, rules.max_players),
        "pieces": [_used(_piece(piece, spell)) for piece in rules.pieces.values()],
        "features": {f.terrain: (f.finished, f.goods) for f in rules.features.values()},
        "board": _used(_board(rules)),
        "setup": [(lay.tile, lay.cell, lay.rotation) for lay in rules.setup],
        "pile": rules.pile,
        "phases": [_used(_phase(phase, spell)) for phase in rules.phases],
        "scoring": [_used(_row(row, spell)) for row in rules.scoring],
        "majority": rules.majority_ties,
        "start_points": rules.start_points,
        "rounds": (rules.rounds, rules.next_starter),
        "end": spell.formula(rules.end_score),
        "ties": [tie if isinstance(tie, str) else spell.formula(tie) for tie in rules.winner_ties],
        "team": spell.formula(rules.team_target),
        "counters": [_counter(counter, spell) for counter in rules.counters.values()] or None,
        "stacks": [_stack(stack, spell) for stack in rules.stacks.values()] or None,
        "cards": [_card(card, spell) for card in rules.cards.values()] or None,
        "rules": [spell.rule(rule) for rule in rules.rules.values()] or None,
        "setup steps": spell.steps(rules.setup_steps) or None,
        "counts": {" ".join(key): spell.formula(f) for key, f in rules.varying.items()} or None,
    }
    return _used(keys)


def _board(rules: Ruleset) -> Part:
    board = rules.board
    return {
        "x": board.x,
        "y": board.y,
        "radius": board.radius,
        "span": board.span,
        "boards": rules.boards if board.each_seat else None,
        "rim": board.has_rim or None,
        "printed": rules.printed or None,
    }


def _stack(stack: Stack, spell: Speller) -> object:
    order = stack.is_bag, stack.slots, stack.closes_up, spell.formula(stack.sorted_by)
    return stack.name, stack.holds, stack.each_seat, stack.seen_by, *order


def _card(card: Card, spell: Speller) -> object:
    formulas = {name: spell.formula(formula) for name, formula in card.formulas}
    return card.name, card.deck, card.count, card.symbols, dict(card.values), formulas


def _tile(tile: Tile) -> Part:
    keys: Part = {
        "name": tile.name,
        "count": tile.count,
        "group": tile.group,
        "edges": tile.edges,
        "segments": [(s.terrain, s.bands, s.symbols) for s in tile.segments],
        "borders": tile.borders,
        "symbols": tile.symbols or None,
        "cells": [(offset, _tile(face)) for offset, face in tile.other_cells] or None,
        "upright": tile.upright or None,
        "values": dict(tile.values) or None,
    }
    return _used(keys)


def _piece(piece: Piece, spell: Speller) -> Part:
    return {
        "name": piece.name,
        "count": piece.count,
        "strength": (piece.strength, spell.formula(piece.varying_strength)),
        "neutral": piece.is_neutral or None,
        "goes_on": piece.goes_on,
        "stays": piece.stays or None,
        "where": spell.formula(piece.where),
        "values": dict(piece.values) or None,
    }


def _counter(counter: Counter, spell: Speller) -> object:
    return (
        counter.name,
        counter.each,
        counter.holds.sort,
        spell.formula(counter.start),
        counter.limit,
        counter.faces,
    )


def _phase(phase: Phase, spell: Speller) -> Part:
    turn = None if phase.turn is None else spell.steps(phase.turn)
    keys: Part = {"turn": turn, "until": spell.formula(phase.until), "laps": phase.laps}
    keys["order"] = spell.formula(phase.order)
    if isinstance(phase, SpreadPieces):
        keys |= {
            "do": "spread",
            "piece": phase.piece,
            "over": phase.over,
            "from": phase.from_pieces,
        }
    if not isinstance(phase, LayTiles):
        return keys
    draw, continuing, claim = phase.draw, phase.continuing, phase.claim
    return keys | {
        "do": "lay_tiles",
        "min_neighbours": phase.min_neighbours,
        "unplayable": phase.unplayable,
        "draw": draw and (draw.kind, draw.size),
        "must_match": phase.must_match,
        "min_matches": phase.min_matches or None,
        "wild": phase.wild or None,
        "keep_connected": phase.keep_connected,
        "continue": continuing and (continuing.terrain, continuing.bends),
        "claim": claim and (claim.pieces, claim.features, claim.only_unclaimed),
    }


def _row(row: Row, spell: Speller) -> Part:
    formula = spell.formula
    keys: Part = {"name": row.name, "if": formula(row.condition)}
    match row:
        case FeatureRow():
            keys |= {"feature": row.terrains, "pays": row.pays, "largest": formula(row.largest)}
            return keys | {"finished": formula(row.finished), "at_end": formula(row.at_end)}
        case PieceRow():
            return keys | {"piece": row.piece, "each": formula(row.each)}
        case TileRow():
            return keys | {"laid": formula(row.laid)}
        case GoodsRow():
            return keys | {"goods": row.goods, "at_end": formula(row.at_end), "pays": row.pays}
        case RankRow():
            return keys | {"rank": formula(row.measure), "prizes": list(map(formula, row.prizes))}
        case ListRow():
            items = spell.term(row.item), formula(row.items)
            return keys | {"for": items, "at_end": formula(row.at_end), "pays": row.pays}
