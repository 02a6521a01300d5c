"""What a typical use of a piece earns, by the scoring table. It sets the scale for the bots."""

from statistics import fmean, median

from tilekit.language.program import Program
from tilekit.model.formula import Formula
from tilekit.model.phases import SpreadPieces
from tilekit.model.pile import pile_counts
from tilekit.model.row_words import RowWord, row_word
from tilekit.model.rows import FeatureRow, PieceRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import Term

TYPICAL_TILES = 3
TYPICAL_NEIGHBOURS = 2


def piece_worth(program: Program, piece: str) -> float:
    rules, players = program.rules, program.players
    if rules.pieces[piece].where and not rules.pieces[piece].strength:
        return 0  # It only helps other pieces, so keeping it at home gains nothing.
    spreading = [phase for phase in rules.phases if isinstance(phase, SpreadPieces)]
    if piece not in program.claimers:
        terrains = [phase.over for phase in spreading if phase.piece == piece]
        return max((_earned_alone(rules, players, piece, over) for over in terrains), default=0)
    earnings = [
        _earned_alone(rules, players, piece, terrain) + _earned_by_holding(rules, players, terrain)
        for terrain in program.claimable[piece]
    ]
    territory = sum(
        _earned_alone(rules, players, phase.piece, phase.over) * _room(rules, players, phase, piece)
        for phase in spreading
        if piece in phase.from_pieces
    )
    return max(median(earnings or [0]) + territory, 0)


def _earned_alone(rules: Ruleset, players: int, piece: str, terrain: str) -> float:
    rows = (row for row in rules.scoring if isinstance(row, PieceRow) and row.piece == piece)
    return sum(_typical(rules, players, row.each, terrain, tiles=1) for row in rows)


def _earned_by_holding(rules: Ruleset, players: int, terrain: str) -> float:
    tiles = 1 if rules.tileset.terrains[terrain].shape == "site" else TYPICAL_TILES
    earned = 0.0
    for row in rules.scoring:
        if isinstance(row, FeatureRow) and terrain in row.terrains and row.pays != "finisher":
            formula = row.finished or row.at_end
            if formula and not row.largest:
                earned += _typical(rules, players, formula, terrain, tiles)
    return earned


def _room(rules: Ruleset, players: int, phase: SpreadPieces, source: str) -> float:
    """How many pieces spread from each one that is placed."""
    spread = min(rules.pieces[phase.piece].count, pile_counts(rules).total() / players)
    return spread / max(rules.pieces[source].count, 1)


def _typical(rules: Ruleset, players: int, formula: Formula, terrain: str, tiles: int) -> int:
    def reading(measure: Term) -> int:
        match row_word(measure):
            case RowWord("symbol", symbol):
                return round(tiles * _per_segment(rules, terrain, symbol))
            case RowWord("touching" | "touching_symbols"):
                return TYPICAL_NEIGHBOURS
            case RowWord(name):
                around = len(rules.grid.steps_around)
                return {"tiles": tiles, "around": around, "players": players}.get(name, 1)
        return 1

    return formula.value({measure: reading(measure) for measure in formula.measures})


def _per_segment(rules: Ruleset, terrain: str, symbol: str) -> float:
    counts = [
        tile.segments[index].symbols.count(symbol)
        for tile in rules.tileset.tiles.values()
        for index in tile.segments_of([terrain]) * tile.count
    ]
    return fmean(counts or [0])
