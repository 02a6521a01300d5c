"""The words that only read what is printed on a tile, a piece or a card.

Each is a number for every kind, which both engines look up.
"""

from collections.abc import Callable, Mapping
from typing import Any

from tilekit.model.ruleset import Ruleset


def _value(thing: Any, name: str) -> int:
    return int(dict(thing.values).get(name, 0))


PRINTED: dict[str, Callable[[Any, Any], int]] = {
    "tile.symbol": lambda tile, symbol: tile.all_symbols.count(symbol),
    "tile.in_group": lambda tile, group: int(tile.group == group),
    "tile.shows": lambda tile, terrain: int(terrain in {s.terrain for s in tile.all_segments}),
    "tile.value": _value,
    "piece.value": _value,
    "card.value": _value,
    "card.symbol": lambda card, symbol: card.symbols.count(symbol),
    "card.in_group": lambda card, deck: int(card.deck == deck),
    "card.number": lambda card, names: names.index(card.name),
}


def by_kind(rules: Ruleset, word: str, name: str | None) -> dict[str, int]:
    """In the order of the kinds. A word with no name to ask about gets all the kinds' names."""
    kinds: Mapping[str, object] = {
        "tile": rules.tileset.tiles,
        "piece": rules.pieces,
        "card": rules.cards,
    }[word.partition(".")[0]]
    asked = list(kinds) if name is None else name
    return {kind: PRINTED[word](thing, asked) for kind, thing in kinds.items()}
