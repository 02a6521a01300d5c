"""Rows and cards that never pay. Random play misses rare ones, so each gets games of its own."""

from collections.abc import Iterator

from tilekit.check.assumptions import moves_pieces
from tilekit.check.effort import Effort
from tilekit.check.playing.plan import RowRuleOrCard
from tilekit.check.playing.playthrough import Playthrough
from tilekit.check.playing.steering import steered_games
from tilekit.check.proofs.touching import advice, pays_only_for_touching, points_of, touching_in
from tilekit.check.tiles import faces_in
from tilekit.check.wording import LOOK_HARDER, games_tried, warning
from tilekit.language.lowering import program_of
from tilekit.model.findings import Finding, Source
from tilekit.model.phases import SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.steps import CashInStep, Rule, ScoreStep, steps_within
from tilekit.model.words import counted, listed


def unpaid_rows(played: Playthrough, effort: Effort) -> Iterator[Finding]:
    rules = played.rules
    for row in rules.scoring:
        if row.name in played.coverage.paid or _is_warned_of(rules, row):
            continue
        if why := _why_never(rules, row):
            yield warning(f"the scoring row {row.name} never pays: {why[0]}", why[1], row.source)
            continue
        remedy = f"Look at its formula, and at the tiles that it needs. {LOOK_HARDER}"
        if word := next(iter(touching_in(row).values()), None):
            remedy += f"\n{advice(rules, row, word)}"
        yield from _searched(played, effort, row.name, row, remedy, row.source)
    for name, (aim, source) in _rows_of_steps(played).items():
        remedy = f"Look at its formula, and at any `if` on the way to it. {LOOK_HARDER}"
        yield from _searched(played, effort, name, aim, remedy, source)


def unpaid_cards(played: Playthrough, effort: Effort) -> Iterator[Finding]:
    """Those with a formula of their own that were scored, and never for any points.

    Where no card of a row pays, it is the row that gets the warning.
    """
    rules, coverage = played.rules, played.coverage

    def unpaid() -> list[Card]:
        cards = (card for card in rules.cards.values() if card.name not in coverage.paid_cards)
        return [c for c in cards if c.formulas and coverage.rows_of[c.name].keys() & coverage.paid]

    aim = "it" if len(unpaid()) == 1 else "unpaid cards"
    steered = steered_games(rules, unpaid, coverage, effort, effort.steered_moves)
    games = games_tried(played.games.total(), steered, aim)
    for card in unpaid():
        times = counted(coverage.rows_of[card.name].total(), "time")
        yield warning(
            f"the card {card.name} never pays in {games}: it came up {times}, always for 0 points",
            f"Look at its formula, and at the tiles that it needs. {LOOK_HARDER}",
            card.source,
        )


def _searched(
    played: Playthrough,
    effort: Effort,
    row: str,
    aim: RowRuleOrCard,
    remedy: str,
    source: Source | None,
) -> Iterator[Finding]:
    coverage = played.coverage

    def unpaid() -> list[RowRuleOrCard]:
        return [] if row in coverage.paid else [aim]

    games = steered_games(played.rules, unpaid, coverage, effort, effort.steered_moves)
    if row not in coverage.paid:
        how = f"it came up {counted(coverage.scored[row], 'time')}, always for 0 points"
        yield warning(
            f"the scoring row {row} never pays in {games_tried(played.games.total(), games)}: "
            f"{how if coverage.scored[row] else 'it never came up'}",
            remedy,
            source,
        )


def _rows_of_steps(played: Playthrough) -> dict[str, tuple[Rule, Source | None]]:
    """The rows that only `score` steps pay. A rule that never works has a warning of its own."""
    rules, found = played.rules, dict[str, tuple[Rule, Source | None]]()
    working = (rule for rule in rules.rules.values() if rule.name in played.coverage.worked)
    own = Rule("", rules.setup_steps + sum((phase.turn or () for phase in rules.phases), ()))
    for rule in (own, *working):
        for step in steps_within(rule.steps):
            if isinstance(step, ScoreStep) and all(row.name != step.row for row in rules.scoring):
                found.setdefault(step.row, (rule, step.points.source))
    return found


def _is_warned_of(rules: Ruleset, row: Row) -> bool:
    """By the loading, or by a lint."""
    if pays_only_for_touching(rules, row):
        return True
    match row:
        case FeatureRow(at_end=None):
            return all(rules.finish_of(terrain) == "never" for terrain in row.terrains)
        case GoodsRow():
            return not any(row.goods in feature.goods for feature in rules.features.values())
    return False


def _why_never(rules: Ruleset, row: Row) -> tuple[str, str] | None:
    """The cause and the remedy, where the rules alone show that a row can't pay.

    Where a step might pay it or put a piece there after all, that is left to the search.
    """
    for step in rules.steps():
        is_scored = isinstance(step, ScoreStep) and step.row == row.name
        if is_scored or (isinstance(step, CashInStep) and step.pay):
            return None
    if not any(formula.measures or formula.value({}) for formula in points_of(row)):
        return "its formula is always 0", "Give it some points, or remove the row."
    if moves_pieces(rules):
        return None
    stands = _where_pieces_stand(rules)
    match row:
        case FeatureRow(terrains=terrains):
            terrain = listed(terrains, "or")
            if not any(face.segments_of(terrains) for face in faces_in(rules.tileset)):
                return f"no tile has a {terrain}", "Add such a tile, or remove the row."
            if row.pays != "finisher" and all(on not in terrains for _, on in stands):
                remedy = f"Add {terrain} to the phase's `claim`, or write `pays: finisher`."
                return f"no piece can be put on a {terrain}", remedy
        case PieceRow(piece=piece) if all(piece != kind for kind, _ in stands):
            return f"no {piece} can be put on the board", "Let a phase claim with it or spread it."
    return None


def _where_pieces_stand(rules: Ruleset) -> set[tuple[str, str]]:
    """Each pair of piece and terrain that the phases allow."""
    stands: set[tuple[str, str]] = set()
    for phase in rules.phases:
        if isinstance(phase, SpreadPieces):
            if any((piece, phase.over) in stands for piece in phase.from_pieces):
                stands.add((phase.piece, phase.over))
        elif rules.laying.claim:
            program = program_of(rules, rules.min_players)
            stands.update((p, t) for p in program.claimers for t in program.claimable[p])
    return {(piece, terrain) for piece, terrain in stands if rules.pieces[piece].count}
