"""The components of a game, as a rulebook and a sell sheet list them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tilekit.art.board import board_cells, setup_picture
from tilekit.art.cards import card_back_picture
from tilekit.art.shapes import Picture, Style
from tilekit.art.tiles import tile_picture
from tilekit.language.kinds import event_tiles
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Tile
from tilekit.model.words import capital, counted, listed, plural, spaced
from tilekit.printing.component import Component
from tilekit.printing.kit.counters import EMBLEM_BOX, counter_lots
from tilekit.printing.kit.mats import SEAT_MATS, mat_components
from tilekit.printing.kit.score_pad import needs_a_track, score_pads
from tilekit.printing.rulebook.pictures import track_picture

_KEEPING_SCORE = (
    "Count your points with your score marker on the track. Past 99, go round again, and move your"
    " hundreds marker on."
)


class BoxItem(NamedTuple):
    name: str
    picture: Picture | None
    says: str = ""


def components(rules: Ruleset, style: Style) -> Iterator[BoxItem]:
    """Each kind with its count in all, as the first seat's looks."""
    yield from _tiles(rules, style)
    if rules.printed or board_cells(rules):
        yield BoxItem(counted(rules.boards, "board"), setup_picture(rules, style))
    for deck, cards in rules.decks.items():
        copies = counted(sum(card.count for card in cards), "card")
        yield BoxItem(f"{copies}: {spaced(deck)}", card_back_picture(rules, deck, style))
    yield from _counters(rules, style)
    if needs_a_track(rules):
        yield BoxItem("1 score track", track_picture(style), _KEEPING_SCORE)
    mats = list(mat_components(rules, style, rules.tileset.size))
    for noun, sheets in {"mat": mats, "score sheet": list(score_pads(rules, style))}.items():
        if sheets:
            copies = counted(sum(sheet.copies for sheet in sheets), noun)
            picture = Picture(sheets[0].front(0, ""), sheets[0].box)
            yield BoxItem(copies, picture, _uses_of(mats) if sheets is mats else "")


def _uses_of(mats: list[Component]) -> str:
    uses = [it.title for it in mats if it.family != SEAT_MATS]
    shared = [f"Keep the {listed(uses)} on the {'mats' if uses[1:] else 'mat'}."] if uses else []
    own = ["Each player takes the mat of their colour."] if len(uses) < len(mats) else []
    return " ".join([*shared, *own])


def _tiles(rules: Ruleset, style: Style) -> Iterator[BoxItem]:
    """Those that nobody lays on a turn are counted apart."""
    laid, events = Counter(lay.tile for lay in rules.setup_lays), event_tiles(rules)
    sorts = defaultdict[str | None, list[Tile]](list)
    for name, tile in rules.tileset.tiles.items():
        group = tile.group or ("start" if 0 < tile.count <= laid[name] else None)
        if name not in rules.printed:
            sorts[name if name in events else group].append(tile)
    for sort, tiles in sorts.items():
        richest = max(tiles, key=lambda it: (len(it.cells), bool(it.all_symbols), it.count))
        noun = f"{spaced(sort)} tile" if sort else "tile"
        copies = counted(sum(tile.count for tile in tiles), noun)
        yield BoxItem(copies, tile_picture(rules.tileset, richest, style))


def _counters(rules: Ruleset, style: Style) -> Iterator[BoxItem]:
    by_name = defaultdict(list)
    for lot in counter_lots(rules, style):
        for kind in (*lot.pieces, *lot.markers):
            by_name[kind.name].append(kind)
    for name, kinds in by_name.items():
        thing = rules.pieces.get(name) or rules.counters.get(name)
        total = sum(kind.copies for kind in kinds)
        picture = Picture(kinds[0].emblem, EMBLEM_BOX)
        called = re.sub(r" ×(\d+)$", r" (worth \1)", spaced(name))
        yield BoxItem(f"{total} × {called}", picture, _about(name, thing.says if thing else ""))


def _about(name: str, says: str) -> str:
    """It stands apart from its picture, so it must name the thing."""
    noun = spaced(name).lower()
    is_named = any(form in says.lower() for form in (noun.removesuffix("s"), plural(noun)))
    return says if is_named or not says else f"{capital(spaced(name))}: {says}"
