"""All that a game's box holds besides its tiles."""

from collections.abc import Iterator

from tilekit.model.ruleset import Ruleset
from tilekit.model.tileset import TileSet
from tilekit.printing.cards import card_components
from tilekit.printing.component import Component
from tilekit.printing.kit.board import board_components
from tilekit.printing.kit.counters import counter_components
from tilekit.printing.kit.mats import mat_components
from tilekit.printing.kit.score_pad import score_pads
from tilekit.printing.options import PrintOptions


def components_of(game: Ruleset | TileSet, options: PrintOptions) -> Iterator[Component]:
    """The cards, and the rest if the kit is asked for."""
    if isinstance(game, Ruleset):
        style, size = options.style, options.size_of(game.tileset)
        yield from card_components(game, style)
        if options.kit:
            yield from counter_components(game, style, size)
            yield from board_components(game, style, size)
            yield from mat_components(game, style, size)
            yield from score_pads(game, style)
