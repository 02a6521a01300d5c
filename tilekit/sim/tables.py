"""A ruleset, flattened to the tables that the kernel plays from."""

from collections.abc import Sequence

from tilekit.model.phases import SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row, TileRow
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Bot
from tilekit.sim.formula_tables import FormulaWriter
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel.sizes import MOST_SIDES
from tilekit.sim.limits import check_limits
from tilekit.sim.numbering import Numbering
from tilekit.sim.piece_worth import piece_worth
from tilekit.sim.tile_tables import TileWriter, touched_terrains

_PAYS = {"majority": tables.MAJORITY, "finisher": tables.FINISHER, "everyone": tables.EVERYONE}
_TIES = {"full": tables.TIES_FULL, "split": tables.TIES_SPLIT, "none": tables.TIES_NONE}
_DRAWS = {"hand": tables.HAND, "market": tables.MARKET}


def flatten(rules: Ruleset, bots: Sequence[Bot]) -> tables.Rules:
    """The tables for a game with these bots in its seats."""
    rules.check_players(len(bots))
    check_limits(rules, len(bots))
    flat, numbering = tables.Rules.blank(), Numbering(rules)
    flat.players = len(bots)
    TileWriter(flat, rules, numbering).write()
    _write_pieces(flat, rules)
    _write_phases(flat, rules, numbering)
    _write_laying(flat.laying, rules)
    _write_claiming(flat.laying, rules, numbering, bots)
    _write_scoring(flat, rules, numbering)
    _write_ending(flat, rules)
    return flat


def _write_pieces(flat: tables.Rules, rules: Ruleset) -> None:
    for name, piece in rules.pieces.items():
        kind = flat.pieces.grow()
        kind.count, kind.strength = piece.count, piece.strength
        kind.worth = piece_worth(rules, flat.players, name)


def _write_phases(flat: tables.Rules, rules: Ruleset, numbering: Numbering) -> None:
    for rule in rules.phases:
        phase = flat.phases.grow()
        if isinstance(rule, SpreadPieces):
            phase.spreads = flat.pieces_earn_apart = True
            phase.piece = numbering.pieces.number[rule.piece]
            phase.over = numbering.terrains.number[rule.over]
            phase.from_pieces = numbering.pieces.set_of(rule.from_pieces)


def _write_laying(laying: tables.Laying, rules: Ruleset) -> None:
    rule = rules.laying
    laying.fewest_neighbours = min(rule.min_neighbours, MOST_SIDES + 1)
    laying.sets_aside = rule.unplayable == "set_aside"
    laying.sides_may_differ = rule.must_match is not None
    laying.is_limited = bool(rule.keep_connected or rule.continuing)
    laying.bends_alternate = rule.continuing is not None and rule.continuing.bends == "alternate"
    if rule.draw:
        laying.draw = _DRAWS[rule.draw.kind]
        laying.held_tiles = min(rule.draw.size, rules.tileset.tile_count)


def _write_claiming(
    laying: tables.Laying, rules: Ruleset, numbering: Numbering, bots: Sequence[Bot]
) -> None:
    if (rule := rules.laying.claim) is None:
        return
    laying.only_unclaimed = rule.only_unclaimed
    for name in rule.pieces:
        piece = numbering.pieces.number[name]
        laying.pieces.append(piece)
        for seat, bot in enumerate(bots):
            allowed = (terrain for terrain in rule.features if (name, terrain) not in bot.barred)
            laying.claimable[seat][piece] = numbering.terrains.set_of(allowed)


def _write_scoring(flat: tables.Rules, rules: Ruleset, numbering: Numbering) -> None:
    flat.ties = _TIES[rules.majority_ties]
    touched = touched_terrains(rules)
    for name in rules.tileset.terrains:
        terrain = flat.terrains.grow()
        terrain.is_touched = name in touched
        if name in rules.features:
            terrain.goods = numbering.symbols.set_of(rules.features[name].goods)
            terrain.rewards_finisher = terrain.goods != 0
    formulas = FormulaWriter(flat, numbering)
    for row in rules.scoring:
        _write_row(flat, row, numbering, formulas)


def _write_row(flat: tables.Rules, rule: Row, numbering: Numbering, writer: FormulaWriter) -> None:
    bit, row = 1 << len(flat.rows), flat.rows.grow()
    match rule:
        case FeatureRow():
            row.pays = _PAYS[rule.pays]
            writer.write(row.in_play, rule.finished)
            writer.write(row.at_end, rule.at_end)
            writer.write(row.largest, rule.largest)
            terrain = flat.terrains[numbering.terrains.number[rule.feature]]
            terrain.rows |= bit
            terrain.measures |= row.in_play.measures | row.at_end.measures | row.largest.measures
            terrain.rewards_finisher |= rule.pays == "finisher"
            flat.largest_rows |= bit if rule.largest else 0
        case PieceRow():
            writer.write(row.at_end, rule.each)
            flat.pieces[numbering.pieces.number[rule.piece]].rows |= bit
            flat.pieces_earn_apart = True
        case TileRow():
            writer.write(row.in_play, rule.laid)
            flat.tile_rows |= bit
        case GoodsRow():
            row.pays, row.goods = _PAYS[rule.pays], numbering.symbols.number[rule.goods]
            writer.write(row.at_end, rule.at_end)
            flat.goods_rows |= bit


def _write_ending(flat: tables.Rules, rules: Ruleset) -> None:
    ending = flat.ending
    ending.rounds, ending.loser_starts = rules.rounds, rules.next_starter == "loser"
    ending.ties_by_rounds = rules.winner_ties[:1] == ("rounds_won",)
    if rules.team_target:
        ending.is_team, ending.team_target = True, rules.team_target.value_for(flat.players)
    if rules.end_score:
        ending.has_end_score, ending.end_score = True, rules.end_score.value_for(flat.players)
    for seat, points in enumerate(rules.starting_points(flat.players)):
        flat.start_points[seat] = points
