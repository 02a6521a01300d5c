"""What the templates of the rulebook, the player aid and the sell sheet are given."""

import re
from dataclasses import asdict
from string import ascii_uppercase

from tilekit.art.board import board_cells, board_picture
from tilekit.art.shapes import Style
from tilekit.art.tiles import tile_picture
from tilekit.language.handbook import handbook_of
from tilekit.language.kinds import event_tiles
from tilekit.language.things import PILE
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.model.scenes import Board, Example, Heap, Payment, Scenes
from tilekit.model.steps import formulas_in, steps_within
from tilekit.model.terms import Call
from tilekit.model.words import capital, counted, plural, spaced
from tilekit.printing.rulebook import pictures
from tilekit.printing.rulebook.in_brief import turns_in_brief, without_steps
from tilekit.printing.rulebook.in_the_box import components
from tilekit.printing.typesetting.typesetter import Data


def rulebook(rules: Ruleset, scenes: Scenes | None, style: Style) -> Data:
    examples = [_example(rules, it, style) for it in scenes.examples] if scenes else []
    key = [(spaced(name), it) for name, it in pictures.samples(rules, style).items()]
    key += [(f"end of {spaced(name)}", it) for name, it in pictures.endings(rules, style)]
    return {
        **player_aid(rules, style),
        **_introduction(rules, style),
        "banner": scenes and pictures.banner(rules, scenes.played, style),
        "key": [{"name": name, "picture": it} for name, it in key],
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
    book, boards = handbook_of(rules), scenes.played.boards[:3] or [scenes.played]
    return {
        **_introduction(rules, style),
        "text": asdict(book),
        "plays": [asdict(turn) for turn in turns_in_brief(book) or [without_steps(book)]],
        "played": [board_picture(rules, board, style) for board in boards],
    }


def _introduction(rules: Ruleset, style: Style) -> Data:
    return {
        "about": asdict(rules.about),
        "players": rules.players_in_words,
        "components": [
            {"name": name, "picture": picture, "says": says}
            for name, picture, says in components(rules, style)
        ],
    }


def _table(rules: Ruleset, scenes: Scenes, style: Style) -> Data:
    board = scenes.start.boards[0] if scenes.start.boards else scenes.start
    return {
        "players": counted(scenes.players, "player"),
        "map": board_picture(rules, board, style) if board.tiles or board_cells(rules) else None,
        "caption": f"{_whose(rules)} start" if scenes.start.boards else "The start",
        "heaps": [
            {"name": _caption(rules, heap), "pictures": pictures.heap_pictures(rules, heap, style)}
            for heap in scenes.heaps
            if not _is_left_over(rules, heap)
        ],
    }


def _is_left_over(rules: Ruleset, heap: Heap) -> bool:
    """Whether it is the rest of a deck that only the setup deals from."""
    in_setup = {id(it) for step in steps_within(rules.setup_steps) for it in formulas_in(step)}
    in_play = (term for it in rules.formulas if id(it) not in in_setup for term in it.terms())
    is_used = any(isinstance(it, Call) and it.name == heap.name for it in in_play)
    return heap.name in rules.decks and not is_used


def _caption(rules: Ruleset, heap: Heap) -> str:
    name = capital(spaced(heap.name))
    if heap.each_seat:
        decks = {rules.cards[kind].deck for kind in heap.kinds if heap.holds == "card"}
        name = f"{_whose(rules)} {spaced(decks.pop() if len(decks) == 1 else heap.name)}"
    is_told = heap.is_face_up or heap.name == PILE.name
    return name if is_told else f"{name}: {counted(len(heap.kinds), heap.holds)}"


def _whose(rules: Ruleset) -> str:
    return "Your" if rules.max_players == 1 else "Each player's"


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
        "tiles": [
            tile_picture(rules.tileset, rules.tileset.tiles[name], style)
            for name in sorted(event_tiles(rules))
            if any(f"{spaced(name)} tile" in line for line in example.story)
        ],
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
    told = re.sub(r"(?<=[ (])-(?=[ \d])", "−", told)
    return re.sub(r" ([×÷+=−]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", told)
