"""Scoring rows that never pay. Random play misses rare ones, so each gets games of its own."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from tilekit.check.effort import Effort
from tilekit.check.playthrough import Playthrough, work_of
from tilekit.check.steering import Steerer
from tilekit.check.supply import Supply
from tilekit.check.wording import warning
from tilekit.engine.events import Scored
from tilekit.engine.game import Game
from tilekit.language.lowering import program_of
from tilekit.model.findings import Finding
from tilekit.model.phases import SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row, TileRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import formulas_in
from tilekit.model.words import counted, listed

FEWEST_GAMES = 6
"""Even of a large set, since each game tries only a plan or two."""


def unpaid_rows(played: Playthrough, effort: Effort) -> Iterator[Finding]:
    rules, paid = played.rules, set(played.paid)
    for row in rules.scoring:
        if row.name in paid or _loading_warned(rules, row):
            continue
        if why := _why_never(rules, row):
            yield warning(f"the scoring row {row.name} never pays: {why[0]}", why[1], row.source)
            continue
        games, scores = _steered_games(rules, row, effort)
        paid.update(score.row for score in scores if score.points)
        if row.name not in paid:
            came_up = played.scored[row.name] + sum(score.row == row.name for score in scores)
            how = f"it came up {counted(came_up, 'time')}, always for 0 points"
            yield warning(
                f"the scoring row {row.name} never pays in "
                f"{counted(played.games.total(), 'random game')} and {games} steered towards it: "
                f"{how if came_up else 'it never came up'}",
                "Look at its formula, and at the tiles that it needs. "
                "If it is just very rare, --effort 10 looks harder.",
                row.source,
            )


def _steered_games(rules: Ruleset, row: Row, effort: Effort) -> tuple[int, list[Scored]]:
    """How many games were played until the row paid or the effort ran out, and all their scores."""
    chance = Random(f"{effort.seed} {row.name}")
    supply = Supply(rules, None if isinstance(row, TileRow) else rules.laying.must_match)
    games, work, scores = 0, 0, list[Scored]()
    player_counts = cycle(rules.player_counts)
    while work < effort.steered_moves or (games < FEWEST_GAMES and work < effort.most_work):
        game = Game(rules, next(player_counts), seed=chance.getrandbits(32))
        steerer = Steerer(game, row, supply, chance)
        while not game.over:
            steerer.play()
        games, work = games + 1, work + work_of(game)
        scores += (event for event in game.events if isinstance(event, Scored))
        if any(score.row == row.name and score.points for score in scores):
            break
    return games, scores


def _loading_warned(rules: Ruleset, row: Row) -> bool:
    match row:
        case FeatureRow(at_end=None):
            return all(rules.finish_of(terrain) == "never" for terrain in row.terrains)
        case GoodsRow():
            return not any(row.goods in feature.goods for feature in rules.features.values())
    return False


def _why_never(rules: Ruleset, row: Row) -> tuple[str, str] | None:
    """The cause and the remedy, where the rules alone show that a row can't pay."""
    largest = row.largest if isinstance(row, FeatureRow) else None
    formulas = [f for f in formulas_in(row) if f is not largest and f is not row.condition]
    if not any(formula.measures or formula.value({}) for formula in formulas):
        return "its formula is always 0", "Give it some points, or remove the row."
    if any(rules.steps()):
        return None
    stands = _where_pieces_stand(rules)
    match row:
        case FeatureRow(terrains=terrains):
            terrain = listed(terrains, "or")
            if not any(tile.segments_of(terrains) for tile in rules.tileset.tiles.values()):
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
