"""A card's face and back. They are drawn in millimetres, about the origin."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path as File

from tilekit.art.backs import compass, trim_on
from tilekit.art.board import draw_map
from tilekit.art.colours import INK, NAMED, PAPER, WHITE, darker, ink_on, mix
from tilekit.art.icons import ICON_RADIUS, built_in_emblem, draw_symbol, emblem_of
from tilekit.art.images import Artwork, read_artwork
from tilekit.art.ink import styled
from tilekit.art.lettering import fitting, label
from tilekit.art.overview import SAMPLE_RADIUS, draw_terrain
from tilekit.art.pieces import PIECE_RADIUS, draw_piece, silhouettes_of
from tilekit.art.shapes import (
    Box,
    Group,
    Paragraph,
    Path,
    Picture,
    Shape,
    Style,
    Text,
    placed,
    polygon,
    rectangle,
    shrunk_to_fit,
)
from tilekit.art.sketch import polar
from tilekit.art.tiles import tile_picture
from tilekit.art.tokens import icon_given
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import NOBODY, Card, DeckLook, Ruleset
from tilekit.model.words import capital, spaced

SMALLEST_TEXT = 2.1
"""Six points."""

_DECK_COLOURS = ("#2f5d7c", "#8c3b2e", "#3f6b45", "#6a4a8c", "#9a6a1c", "#44505c", "#a34a72")
_RIM = 3.0
"""Of plain colour, so that a stray cut spoils nothing."""
_MOST_PICTURED = 3
_SHORT_TEXT = 130
"""In letters. A longer one takes room from the picture."""


def card_box(rules: Ruleset, deck: str) -> Box:
    return Box.centred(*_look(rules, deck).size)


def card_title(card: Card) -> str:
    return card.title or capital(spaced(card.name))


def card_picture(rules: Ruleset, card: Card, style: Style = "colour") -> Picture:
    return _cut_out(draw_card(rules, card, style), card_box(rules, card.deck), card_title(card))


def card_back_picture(rules: Ruleset, deck: str, style: Style = "colour") -> Picture:
    return _cut_out(draw_card_back(rules, deck, style), card_box(rules, deck), spaced(deck))


def draw_card(
    rules: Ruleset, card: Card, style: Style = "colour", bleed: float = 0, note: str = ""
) -> Group:
    """From the top: its title, picture, symbols, text and values. `note` is small, at the foot."""
    box, suit = card_box(rules, card.deck), _suit(rules, card)
    colour = suit or _colour(rules, card.deck)
    heading = INK if suit else darker(colour, 0.3)
    inner, unit = box.grown(-_RIM), min(box.width / 63, box.height / 88)
    title, rest = _split(inner, 11 * unit)
    rest, foot = _split(rest, rest.height - max(4.5 * unit, 3))
    shapes: list[Shape] = [
        Path(rectangle(box.grown(bleed)), colour),
        Path(rectangle(inner, 2), PAPER, darker(colour, 0.4), 0.25),
        Paragraph(card_title(card), title.grown(-1.2), 6 * unit, SMALLEST_TEXT, heading, True),
        *_foot(spaced(card.deck), note, foot),
    ]
    if card.values:
        rest, row = _split(rest, rest.height - 12 * unit)
        shapes += _values(card, row, colour)
    says = card.says or " ".join(f"{capital(spaced(n))}: {it.text}." for n, it in card.formulas)
    if says:
        share = 0.28 if len(says) > _SHORT_TEXT else 0.72 if card.art and card.symbols else 0.6
        rest, text = _split(rest, rest.height * share)
        shapes.append(Paragraph(says, text.grown(-2 * unit), 4.4 * unit, SMALLEST_TEXT, INK))
    symbols = [placed(draw_symbol(rules.tileset, it), scale=1 / ICON_RADIUS) for it in card.symbols]
    if symbols and card.art:
        rest, row = _split(rest, rest.height - min(13 * unit, rest.height / 2))
        shapes += _in_rows(symbols, row.grown(-unit))
    shapes += _window(rules, card, rest, colour, symbols)
    return styled(Group(tuple(shapes), clip=rectangle(box.grown(bleed))), style)


def draw_card_back(rules: Ruleset, deck: str, style: Style = "colour", bleed: float = 0) -> Group:
    """The same object for every card of the deck."""
    look, box = _look(rules, deck), card_box(rules, deck)
    if look.back.art:
        return _own_back(_artwork(look.back.art, f"deck {deck}", look), box, bleed)
    text = capital(spaced(deck)) if look.back.text is None else look.back.text
    return styled(_back(box, _colour(rules, deck), text, rules.name, bleed), style)


def _look(rules: Ruleset, deck: str) -> DeckLook:
    return rules.deck_looks.get(deck, DeckLook())


def _colour(rules: Ruleset, deck: str) -> str:
    usual = _DECK_COLOURS[list(rules.decks).index(deck) % len(_DECK_COLOURS)]
    return _look(rules, deck).back.colour or usual


def _suit(rules: Ruleset, card: Card) -> str | None:
    """The colour that it is named after, if others of its deck are named after other colours."""
    suits = {_colour_named(other) for other in rules.decks[card.deck]} - {None}
    return _colour_named(card) if len(suits) > 1 else None


def _colour_named(card: Card) -> str | None:
    words = re.findall("[a-z]+", card.name.casefold())
    return next((NAMED[word] for word in words if word in NAMED), None)


def _artwork(file: File, name: str, owner: Card | DeckLook) -> Artwork:
    try:
        return read_artwork(file, owner.source)
    except TilekitError as error:
        (fault,) = error.findings
        raise TilekitError(
            Finding(f"{name}: {fault.message}", fault.remedy, fault.source)
        ) from None


def _cut_out(drawing: Group, box: Box, title: str) -> Picture:
    outline = rectangle(box, 3)
    rim = Path(outline, stroke=INK, width=0.3)
    return Picture(Group((Group((drawing,), clip=outline), rim)), box.grown(0.3), title)


def _split(box: Box, height: float) -> tuple[Box, Box]:
    """So much from its top, and the rest."""
    return box._replace(height=height), box._replace(y=box.y + height, height=box.height - height)


def _foot(deck: str, note: str, box: Box) -> list[Shape]:
    faint, y = mix(INK, PAPER, 0.35), box.y + box.height - 1.3
    ends = (
        Text(deck, (box.x + 2, y), 0, faint, "start"),
        Text(note, (-box.x - 2, y), 0, faint, "end"),
    )
    return [replace(it, size=fitting(it.text, 2.3, box.width * 0.45)) for it in ends if it.text]


def _values(card: Card, row: Box, colour: str) -> list[Shape]:
    pitch = min(row.width / len(card.values), row.height * 1.5)
    height, shapes = row.height * 0.88, list[Shape]()
    for index, (name, number) in enumerate(card.values):
        width, ink = pitch * 0.9, ink_on(colour)
        chip = (
            Path(rectangle(Box.centred(width, height), height / 6), colour, INK, 0.2),
            label(str(number), (0, -height * 0.12), height * 0.66, width * 0.9, ink),
            label(spaced(name), (0, height * 0.3), height * 0.22, width * 0.9, ink),
        )
        x = (index - (len(card.values) - 1) / 2) * pitch
        shapes.append(placed(Group(chip), (x, row.y + row.height / 2 + 0.3)))
    return shapes


def _window(rules: Ruleset, card: Card, box: Box, colour: str, symbols: list[Group]) -> list[Shape]:
    """The designer's picture, or else the card's symbols, or else the things that it names."""
    frame = Path(rectangle(box), stroke=darker(colour, 0.4), width=0.25)
    if isinstance(card.art, File):
        image = _artwork(card.art, f"card {card.name}", card).covering(box)
        return [Group((image,), clip=rectangle(box)), frame]
    middle = (0, box.y + box.height / 2)
    turns = range(0, 360, 20)
    rays = (polygon([middle, polar(200, n, middle), polar(200, n + 10, middle)])[0] for n in turns)
    backdrop = (
        Path(rectangle(box), mix(colour, WHITE, 0.68)),
        Path(tuple(rays), mix(colour, WHITE, 0.76)),
    )
    suit = _suit(rules, card)
    shown = [placed(built_in_emblem(card.art, suit), scale=0.1)] if card.art else symbols
    names = _names_on(rules, card)
    if not shown and (places := [name for name in names if name in rules.printed])[1:]:
        shown = [draw_map(rules, places, colour)]
    things = [thing for name in names if (thing := _thing(rules, name))][:_MOST_PICTURED]
    shown = shown or things or [placed(built_in_emblem("star", suit), scale=0.1)]
    return [
        Group(backdrop, clip=rectangle(box)),
        frame,
        *_in_rows(shown, box.grown(-box.height / 20)),
    ]


def _names_on(rules: Ruleset, card: Card) -> list[str]:
    """The things that its text and then its title speak of."""
    tileset = rules.tileset
    names = (*tileset.symbols, *rules.pieces, *rules.counters, *tileset.terrains, *tileset.tiles)
    places = {}
    for name in names:
        word = re.escape(spaced(name).removesuffix("s"))
        found = re.search(rf"(?i)\b{word}(e?s)?\b", f"{card.says} {card_title(card)}")
        if found and len(name) > 2:
            places[name] = found.start()
    return sorted(places, key=places.__getitem__)


def _thing(rules: Ruleset, name: str) -> Group | None:
    """Within a radius of 1."""
    tileset = rules.tileset
    if name in tileset.tiles:
        picture = tile_picture(tileset, tileset.tiles[name])
        return shrunk_to_fit(picture.drawing, picture.box, 2)
    if name in tileset.terrains:
        return placed(draw_terrain(tileset, name), scale=1 / SAMPLE_RADIUS)
    if emblem := emblem_of(tileset, name, icon_given(rules, name)):
        return placed(emblem[0], scale=0.1)
    if name in rules.pieces:
        return placed(
            draw_piece(NOBODY, silhouettes_of(rules)[name], mark=""), scale=1 / PIECE_RADIUS
        )
    return None


def _in_rows(things: list[Group], box: Box) -> list[Shape]:
    """As large as they can be."""

    def pitch_for(columns: int) -> float:
        return min(box.width / columns, box.height / -(-len(things) // columns))

    columns = max(range(len(things), 0, -1), key=pitch_for)
    rows = [things[start : start + columns] for start in range(0, len(things), columns)]
    pitch, middle = pitch_for(columns), box.y + box.height / 2
    return [
        placed(
            thing,
            ((x - (len(row) - 1) / 2) * pitch, middle + (y - (len(rows) - 1) / 2) * pitch),
            scale=0.46 * pitch,
        )
        for y, row in enumerate(rows)
        for x, thing in enumerate(row)
    ]


@lru_cache(maxsize=64)
def _own_back(artwork: Artwork, box: Box, bleed: float) -> Group:
    """A larger copy fills the bleed."""
    ring = rectangle(box.grown(bleed)) + rectangle(box.grown(-0.1))
    beneath = [Group((artwork.covering(box.grown(bleed)),), clip=ring)] if bleed else []
    own = Group((artwork.covering(box),), clip=rectangle(box))
    return Group((*beneath, own), clip=rectangle(box.grown(bleed)))


@lru_cache(maxsize=64)
def _back(box: Box, colour: str, text: str, game: str, bleed: float) -> Group:
    trim, inner, unit = trim_on(colour), box.grown(-_RIM - 1), min(box.width, box.height) / 63
    plate = Box.centred(44 * unit, 14 * unit)
    shapes: list[Shape] = [
        Path(rectangle(box.grown(bleed)), colour),
        Path(rectangle(inner, 2), darker(colour, 0.12), trim, 0.45),
        Path(rectangle(inner.grown(-1.2), 1.2), None, trim, 0.2),
        placed(Group(tuple(compass(4, colour, trim))), turn=45, scale=0.47 * unit),
    ]
    if text:
        shapes.append(Path(rectangle(plate, 2 * unit), colour, trim, 0.45))
        shapes.append(Paragraph(text, plate.grown(-unit), 6.5 * unit, 1, ink_on(colour), True))
    if box.height > 1.2 * box.width:
        at = (0, inner.y + inner.height - 6 * unit)
        shapes.append(label(game, at, 3.8 * unit, inner.width * 0.8, trim))
    return Group(tuple(shapes), clip=rectangle(box.grown(bleed)))
