"""Mats: a place for each slot of a market, and for each counter."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from tilekit.art.cards import card_box
from tilekit.art.cells import SIZE
from tilekit.art.colours import CARDBOARD, INK, PAPER, WHITE, ink_on, mix
from tilekit.art.footprint import footprint_of
from tilekit.art.ink import styled
from tilekit.art.lettering import fitting, label
from tilekit.art.pieces import PIECE_RADIUS, seat_colour
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Shape,
    Style,
    Text,
    circle,
    placed,
    polygon,
    rectangle,
)
from tilekit.art.tokens import draw_token
from tilekit.language.things import MARKET
from tilekit.model.formula import Formula
from tilekit.model.ruleset import NOBODY, Ruleset, Seat, Stack
from tilekit.model.steps import DrawStep, MoveStep
from tilekit.model.terms import PLAYERS, Call, Number, worked_out
from tilekit.model.words import capital, listed, spaced
from tilekit.printing.component import Component, Panel
from tilekit.printing.kit.tokens import collected_goods, heaped_counters, track_of, tracked_counters

SEAT_MATS = "seats"
_RIM = 5.0
_HEADING = 9.0
_CAPTION = 6.0
_GAP = 4.0
_WIDEST = 262.0
"""So that it lies on a sheet of A4."""
_NARROWEST = 70.0
_TRAY = 34.0
_SPACE = 18.0
_TRACK_ROW = 11
_FAINT = mix(CARDBOARD, PAPER, 0.25)


class _MatSpace(NamedTuple):
    drawing: Shape
    """About the origin."""
    width: float
    height: float


class _MatLine(NamedTuple):
    caption: str
    places: list[_MatSpace]


def mat_components(rules: Ruleset, style: Style, tile_size: float) -> Iterator[Component]:
    """Markets of one length share a mat, since their slots often go in pairs."""
    markets = sorted((it for it in _markets(rules) if not it.each_seat), key=lambda it: it.slots)
    for _, together in groupby(markets, lambda stack: (stack.slots, stack.holds == "card")):
        lines = [_slots(rules, stack, tile_size) for stack in together]
        title = listed(line.caption for line in lines)
        yield _mat(title, NOBODY, lines, style)
    for counter in tracked_counters(rules):
        spaces = [
            _numbered(circle((0, 0), _SPACE / 2), n, _SPACE, _SPACE)
            for n in track_of(rules, counter)
        ]
        name = spaced(counter.name)
        yield _mat(name, NOBODY, [_MatLine(name, spaces)], style)
    own = [_slots(rules, stack, tile_size) for stack in _markets(rules) if stack.each_seat]
    if names := [it.name for it in heaped_counters(rules) if it.each == "seat"]:
        own.append(_MatLine("", [_tray(rules, name) for name in (*names, *collected_goods(rules))]))
    for seat in range(1, rules.max_players + 1) if own else ():
        yield _mat(f"seat {seat}", seat, own, style)


def _markets(rules: Ruleset) -> list[Stack]:
    rows = _dealt_rows(rules)
    sized = (replace(it, slots=it.slots or rows.get(it.name, 0)) for it in rules.stacks.values())
    stacks = [stack for stack in sized if stack.slots]
    draw = rules.laying.draw
    return (
        [Stack(MARKET.name, slots=draw.size), *stacks] if draw and draw.kind == "market" else stacks
    )


def _dealt_rows(rules: Ruleset) -> dict[str, int]:
    """How much is dealt at once to each sorted stack, and so to any that it is moved to whole."""
    lengths: dict[str, int] = {}
    for step in rules.steps():
        match step:
            case DrawStep(count, _, Formula(term=Call("stack", name=str(name)))):
                most = worked_out(count.term, {PLAYERS: Number(rules.max_players)})
                is_sorted = name in rules.stacks and rules.stacks[name].sorted_by
                if is_sorted and isinstance(most, Number) and most.value <= _TRACK_ROW:
                    lengths[name] = max(lengths.get(name, 0), most.value)
            case MoveStep(
                Formula(term=Call("stack", name=str(source))),
                Formula(term=Call("stack", name=str(name))),
            ) if source in lengths and name in rules.stacks and rules.stacks[name].seen_by == "all":
                lengths.setdefault(name, lengths[source])
    return lengths


def _slots(rules: Ruleset, stack: Stack, tile_size: float) -> _MatLine:
    outline, width, height = _slot_for(rules, stack, tile_size)
    places = [_numbered(outline, slot, width, height) for slot in range(1, stack.slots + 1)]
    return _MatLine(spaced(stack.name), places)


def _slot_for(rules: Ruleset, stack: Stack, tile_size: float) -> tuple[Outline, float, float]:
    """Room for the largest card, or for the shape that the most tiles have."""
    if stack.holds == "piece":
        return circle((0, 0), 12), 24, 24
    if stack.holds == "card":
        boxes = [card_box(rules, deck) for deck in rules.decks] or [Box(0, 0, 63, 88)]
        box = Box.centred(max(it.width for it in boxes), max(it.height for it in boxes))
        return rectangle(box, 3), box.width, box.height
    tiles = rules.tileset.tiles.values()
    shape = mode(footprint_of(rules.grid, tile) for tile in tiles for _ in range(tile.count))
    (x, y, width, height), scale = shape.box(), tile_size / SIZE
    corners = [
        ((u - x - width / 2) * scale, (v - y - height / 2) * scale) for u, v in shape.rings[0]
    ]
    if width > height and stack.slots * (width * scale + _GAP) > _WIDEST:
        return polygon([(-v, u) for u, v in corners]), height * scale, width * scale
    return polygon(corners), width * scale, height * scale


def _numbered(outline: Outline, number: int, width: float, height: float) -> _MatSpace:
    figure = label(str(number), (0, 0), min(width, height, 30) * 0.45, width * 0.8, _FAINT)
    return _MatSpace(
        Group((Path(outline, mix(PAPER, WHITE, 0.6), CARDBOARD, 0.4), figure)), width, height
    )


def _tray(rules: Ruleset, name: str) -> _MatSpace:
    shapes = (
        Path(rectangle(Box.centred(_TRAY, _TRAY), 4), mix(PAPER, WHITE, 0.6), CARDBOARD, 0.4),
        placed(draw_token(rules, name), (0, -3), scale=8 / PIECE_RADIUS),
        label(spaced(name), (0, 11), 4, _TRAY - 4, INK),
    )
    return _MatSpace(Group(shapes), _TRAY, _TRAY)


def _mat(title: str, seat: Seat, lines: list[_MatLine], style: Style) -> Component:
    """The places of all its lines stand in the same columns."""
    colour = seat_colour(seat) if seat else CARDBOARD
    pitch = max(place.width for line in lines for place in line.places) + _GAP
    most = min(max(len(line.places) for line in lines), _TRACK_ROW)
    columns = max(min(most, int((_WIDEST - 2 * _RIM + _GAP) / pitch)), 1)
    width, y = max(columns * pitch - _GAP + 2 * _RIM, _NARROWEST), _HEADING + _GAP
    shapes, boxes = list[Shape](), list[Box]()
    for caption, places in lines:
        if lines[1:] and caption:
            size = fitting(caption, 4, width - 2 * _RIM)
            shapes.append(Text(capital(caption), (_RIM - width / 2, y + 3), size, INK, "start"))
            y += _CAPTION
        for start in range(0, len(places), columns):
            height = places[start].height
            for column, place in enumerate(places[start : start + columns]):
                x = (column - (columns - 1) / 2) * pitch
                shapes.append(placed(place.drawing, (x, y + height / 2)))
                boxes.append(Box(x - place.width / 2, y, place.width, height))
            y += height + _GAP
    box = Box.centred(width, y + _RIM - _GAP)

    def front(bleed: float, mark: str) -> Group:
        heading = heading_of(box, capital(title), colour, bleed, mark)
        return styled(Group((*heading, placed(Group(tuple(shapes)), (0, box.y)))), style)

    panels = tuple(Panel(it._replace(y=it.y + box.y).corners) for it in boxes)
    name, family = (f"mat of {title}", SEAT_MATS) if seat else (f"mat for {title}", "")
    return Component(
        "mat", name, 1, (box.width, box.height), front, family=family, title=title, panels=panels
    )


def heading_of(box: Box, title: str, colour: str, bleed: float, mark: str) -> list[Shape]:
    """The ground of a mat, and a band across its top with its title and the prototype's mark."""
    whole, ink, baseline = box.grown(bleed), ink_on(colour), box.y + 6.2
    size = fitting(title, 5, box.width - 2 * _RIM - 12)
    return [
        Path(rectangle(whole), PAPER),
        Path(rectangle(whole._replace(height=_HEADING + bleed)), colour),
        Text(title, (box.x + _RIM, baseline), size, ink, "start", bold=True),
        *([Text(mark, (-box.x - _RIM, baseline), 2.4, ink, "end")] if mark else []),
    ]
