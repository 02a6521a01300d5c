"""What a steered game sets out to build, going by the names in the formulas of its aim."""

from dataclasses import dataclass
from random import Random

from tilekit.check.formulas import mentions
from tilekit.model.rows import (
    OWN_PIECES,
    FeatureRow,
    GoodsRow,
    ListRow,
    PieceRow,
    RankRow,
    Row,
    TileRow,
)
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.steps import Rule, formulas_in, steps_within

SIZES = (1, 1, 1, 3, 6, 10, 16, 1_000)
"""How large a feature may be meant to grow before it is closed."""
PASSES = (0, 0.5, 0.95)
_ROUND_A_CELL = ("cell.around", "cell.neighbours", "tile.matches")

RowRuleOrCard = Row | Rule | Card


@dataclass(frozen=True)
class BuildingPlan:
    """What one game tries to build. It is drawn by lot, as a formula might want any."""

    terrain: str
    symbol: str | None
    piece: str | None
    """To be put on the board whenever it can."""
    size: int
    finishes: bool
    crowds: bool
    """Whether to gather pieces on the feature, by claiming others beside it and joining them."""
    encircles: bool
    """Whether to build a ring of tiles round a cell and then fill that, in place of a feature."""
    passes: float
    """How often to decline. A rule may wait for things to be saved up, or to be used up."""
    packs: bool
    """Whether to lay tiles snugly, and so fill a board."""


def plan_for(rules: Ruleset, aim: RowRuleOrCard, chance: Random) -> BuildingPlan:
    steps = steps_within(aim.steps) if isinstance(aim, Rule) else ()
    formulas = [formula for part in (aim, *steps) for formula in formulas_in(part)]
    named = mentions([f for _, f in aim.formulas] if isinstance(aim, Card) else formulas)
    symbols, beside = sorted(named.symbols), sorted(named.terrains)
    if any(word.endswith(".touching") for word in named.words):
        beside += [terrain for symbol in symbols for terrain in _with(rules, symbol)]
    terrains, finishes = list(rules.tileset.terrains), True
    encircles = isinstance(aim, TileRow)
    pieces = sorted({aim.piece} if isinstance(aim, PieceRow) else named.pieces)
    piece = chance.choice([*pieces, *pieces, None]) if pieces else None
    homes = rules.pieces[piece].goes_on if piece else None
    match aim:
        case FeatureRow():
            terrains = list(aim.terrains)
            finishes = not aim.at_end or (bool(aim.finished) and chance.random() < 0.5)
        case PieceRow():
            finishes = False
        case GoodsRow():
            terrains = [t for t in _with(rules, aim.goods) if aim.goods in _goods(rules, t)]
            symbols = [aim.goods]
        case Rule() | ListRow() | RankRow() | Card():
            bearers = [terrain for symbol in symbols for terrain in _with(rules, symbol)]
            terrains, beside = [*beside, *bearers, *(homes or ())] or terrains, []
            finishes = chance.random() < 0.75
            looks_round = any(word.endswith(_ROUND_A_CELL) for word in named.words)
            encircles = looks_round and chance.random() < 0.5
    terrain = chance.choice([*terrains, *beside] or list(rules.tileset.terrains))
    carried = [symbol for symbol in symbols if terrain in _with(rules, symbol)]
    symbol = chance.choice([*carried, *carried, None])
    finishes = (finishes or terrain in beside) and rules.finish_of(terrain) != "never"
    crowds = not named.words.isdisjoint((OWN_PIECES, "feature.pieces", "feature.holders"))
    size, passes = chance.choice(SIZES), chance.choice(PASSES)
    packs = not rules.lays_simply and chance.random() < 0.5
    return BuildingPlan(terrain, symbol, piece, size, finishes, crowds, encircles, passes, packs)


def _with(rules: Ruleset, symbol: str) -> list[str]:
    """The terrains that bear a symbol somewhere."""
    segments = (segment for tile in rules.tileset.tiles.values() for segment in tile.all_segments)
    return sorted({segment.terrain for segment in segments if symbol in segment.symbols})


def _goods(rules: Ruleset, terrain: str) -> tuple[str, ...]:
    return rules.features[terrain].goods if terrain in rules.features else ()
