"""What a steered game sets out to build, going by the names in a scoring row's formulas."""

from dataclasses import dataclass
from random import Random

from tilekit.check.mentions import mentions
from tilekit.model.rows import OWN_PIECES, FeatureRow, GoodsRow, PieceRow, Row
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import formulas_in

SIZES = (1, 1, 1, 3, 6, 10, 16, 1_000)
"""How large a feature may be meant to grow before it is closed."""


@dataclass(frozen=True)
class Plan:
    """What one game tries to build. Plans are drawn by lot, as a formula might want any of them."""

    terrain: str
    symbol: str | None
    size: int
    finishes: bool
    crowds: bool
    """Whether to gather pieces on the feature, by claiming others beside it and joining them."""


def plan_for(rules: Ruleset, row: Row, chance: Random) -> Plan:
    named = mentions(formulas_in(row))
    symbols, beside = sorted(named.symbols), sorted(named.terrains)
    if any(word.endswith(".touching") for word in named.words):
        beside += [terrain for symbol in symbols for terrain in _with(rules, symbol)]
    terrains, finishes = list(rules.tileset.terrains), True
    match row:
        case FeatureRow():
            terrains = list(row.terrains)
            finishes = not row.at_end or (bool(row.finished) and chance.random() < 0.5)
        case PieceRow():
            finishes = False
        case GoodsRow():
            terrains = [t for t in _with(rules, row.goods) if row.goods in _goods(rules, t)]
            symbols = [row.goods]
    terrain = chance.choice([*terrains, *beside] or list(rules.tileset.terrains))
    carried = [symbol for symbol in symbols if terrain in _with(rules, symbol)]
    symbol = chance.choice([*carried, *carried, None])
    finishes = (finishes or terrain in beside) and rules.finish_of(terrain) != "never"
    return Plan(terrain, symbol, chance.choice(SIZES), finishes, OWN_PIECES in named.words)


def _with(rules: Ruleset, symbol: str) -> list[str]:
    """The terrains that bear a symbol somewhere."""
    segments = (segment for tile in rules.tileset.tiles.values() for segment in tile.segments)
    return sorted({segment.terrain for segment in segments if symbol in segment.symbols})


def _goods(rules: Ruleset, terrain: str) -> tuple[str, ...]:
    return rules.features[terrain].goods if terrain in rules.features else ()
