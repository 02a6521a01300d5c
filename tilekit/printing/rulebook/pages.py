"""What the templates of the rulebook, the player aid and the sell sheet are given."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from string import ascii_uppercase

from tilekit.art.board import board_cells, board_picture, setup_picture
from tilekit.art.cards import card_back_picture
from tilekit.art.shapes import Picture, Style
from tilekit.art.tiles import tile_picture
from tilekit.language.handbook import handbook_of
from tilekit.language.things import PILE
from tilekit.model.findings import Finding
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.model.scenes import Board, Example, Heap, Payment, Scenes
from tilekit.model.tile import Tile
from tilekit.model.words import capital, counted, listed, plural, spaced
from tilekit.printing.kit.counters import EMBLEM_BOX, counter_lots
from tilekit.printing.kit.mats import mat_components
from tilekit.printing.kit.score_pad import score_pads
from tilekit.printing.rulebook import pictures
from tilekit.printing.typesetting.typesetter import Data


def rulebook(rules: Ruleset, scenes: Scenes | None, style: Style) -> Data:
    examples = [_example(rules, it, style) for it in scenes.examples] if scenes else []
    samples = pictures.samples(rules, style)
    return {
        **player_aid(rules, style),
        **_introduction(rules, style),
        "banner": scenes and pictures.banner(rules, scenes.played, style),
        "key": [{"name": spaced(name), "picture": it} for name, it in samples.items()],
        "table": scenes and _table(rules, scenes, style),
        "examples": examples,
    }


def player_aid(rules: Ruleset, style: Style) -> Data:
    text = handbook_of(rules)
    emblems = pictures.samples(rules, style)
    emblems |= {name: pictures.piece_picture(rules, name, style) for name in rules.pieces}
    shown = [
        next((emblems[name] for name in entry.about if name in emblems), None)
        for entry in text.scoring
    ]
    return {"text": asdict(text), "emblems": shown}


def sell_sheet(rules: Ruleset, scenes: Scenes, style: Style) -> Data:
    boards = scenes.played.boards[:3] or [scenes.played]
    return {
        **_introduction(rules, style),
        "text": asdict(handbook_of(rules)),
        "played": [board_picture(rules, board, style) for board in boards],
    }


def gaps_in_sell_sheet(rules: Ruleset) -> Iterator[Finding]:
    wanted = ("pitch", "author", "contact")
    if keys := [f"`{key}`" for key in wanted if not getattr(rules.about, key)]:
        message = f"{rules.name} has no {listed(keys, 'or')} for its sell sheet"
        yield Finding(message, "Write that at the top of the ruleset.", severity="warning")


def _introduction(rules: Ruleset, style: Style) -> Data:
    return {
        "about": asdict(rules.about),
        "players": rules.players_in_words,
        "components": [
            {"name": name, "picture": picture, "says": says}
            for name, picture, says in _components(rules, style)
        ],
    }


def _components(rules: Ruleset, style: Style) -> Iterator[tuple[str, Picture | None, str]]:
    """Each kind with its count in all, as the first seat's looks."""
    tileset = rules.tileset
    groups: dict[str | None, list[Tile]] = {}
    for tile in tileset.tiles.values():
        if tile.name not in rules.printed:
            groups.setdefault(tile.group, []).append(tile)
    for group, tiles in groups.items():
        richest = max(tiles, key=lambda it: (len(it.cells), bool(it.all_symbols), it.count))
        noun = f"{spaced(group)} tile" if group else "tile"
        copies = counted(sum(tile.count for tile in tiles), noun)
        yield copies, tile_picture(tileset, richest, style), ""
    if rules.printed or board_cells(rules):
        yield counted(rules.boards, "board"), setup_picture(rules, style), ""
    for deck, cards in rules.decks.items():
        copies = counted(sum(card.count for card in cards), "card")
        yield f"{copies}: {spaced(deck)}", card_back_picture(rules, deck, style), ""
    by_name = defaultdict(list)
    for lot in counter_lots(rules, style):
        for kind in (*lot.pieces, *lot.markers):
            by_name[kind.name].append(kind)
    for name, kinds in by_name.items():
        thing = rules.pieces.get(name) or rules.counters.get(name)
        total = sum(kind.copies for kind in kinds)
        picture = Picture(kinds[0].emblem, EMBLEM_BOX)
        called = re.sub(r" ×(\d+)$", r" (worth \1)", spaced(name))
        yield f"{total} × {called}", picture, thing.says if thing else ""
    flat = {
        "mat": mat_components(rules, style, tileset.size),
        "score sheet": score_pads(rules, style),
    }
    for noun, found in flat.items():
        if sheets := list(found):
            picture = Picture(sheets[0].front(0, ""), sheets[0].box)
            yield counted(sum(sheet.copies for sheet in sheets), noun), picture, ""


def _table(rules: Ruleset, scenes: Scenes, style: Style) -> Data:
    board = scenes.start.boards[0] if scenes.start.boards else scenes.start
    return {
        "players": counted(scenes.players, "player"),
        "map": board_picture(rules, board, style) if board.tiles or board_cells(rules) else None,
        "caption": "Each player's start" if scenes.start.boards else "The start",
        "heaps": [
            {"name": _caption(rules, heap), "pictures": pictures.heap_pictures(rules, heap, style)}
            for heap in scenes.heaps
        ],
    }


def _caption(rules: Ruleset, heap: Heap) -> str:
    name = capital(spaced(heap.name))
    if heap.each_seat:
        decks = {rules.cards[kind].deck for kind in heap.kinds if heap.holds == "card"}
        name = f"Each player's {spaced(decks.pop() if len(decks) == 1 else heap.name)}"
    is_told = heap.is_face_up or heap.name == PILE.name
    return name if is_told else f"{name}: {counted(len(heap.kinds), heap.holds)}"


def _example(rules: Ruleset, example: Example, style: Style) -> Data:
    places = list(dict.fromkeys((it.board, it.place) for it in example.payments if it.place))
    letters = dict(zip(places, ascii_uppercase, strict=False)) if len(places) > 1 else {}

    def shown(board: Board) -> Data:
        pins = {
            letter: place
            for (seat, place), letter in letters.items()
            if place and board.seat in (NOBODY, seat)
        }
        return {
            "seat": board.seat,
            "before": pictures.earlier_picture(rules, board, style),
            "picture": pictures.example_picture(rules, board, pins, example.is_refused, style),
        }

    return {
        "title": example.title,
        "boards": [shown(board) for board in example.boards],
        "story": example.story,
        "payments": [
            {
                "seat": it.seat,
                "piece": pictures.seat_picture(it.seat, style),
                "letter": it.place and letters.get((it.board, it.place)),
                "what": _what(it),
                "points": it.points,
            }
            for it in sorted(example.payments, key=lambda it: it.seat)
        ],
    }


def _what(payment: Payment) -> str:
    """The row's name, unless the working begins with it."""
    row, working = spaced(payment.row), payment.working
    first = working.removeprefix("unfinished ").removeprefix("the most ").split(" ")[0].rstrip(",")
    is_named = plural(first) == plural(row) or working.startswith(row)
    told = capital(working if is_named else f"{row}: {working}" if working else row)
    return re.sub(
        r" ([×+=−]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", told.replace(" - ", " − ")
    )
