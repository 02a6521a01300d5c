"""A game's cards as components, and their sheets."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from tilekit.art.cards import card_box, card_title, draw_card, draw_card_back
from tilekit.art.shapes import Paragraph, Style, leaves
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Card, Ruleset
from tilekit.printing.component import Component
from tilekit.printing.job import PrintJob
from tilekit.printing.options import millimetres
from tilekit.printing.packing import packed_pages
from tilekit.printing.page import Page
from tilekit.printing.sheets import SURROUND, Cutout


def card_name(card: Card) -> str:
    return f"card {card.name}"


def card_components(rules: Ruleset, style: Style) -> Iterator[Component]:
    for deck, cards in rules.decks.items():
        _, _, width, height = card_box(rules, deck)
        back = partial(draw_card_back, rules, deck, style)
        for card in cards:
            front = partial(draw_card, rules, card, style)
            name, size = card_name(card), (width, height)
            yield Component(
                "card",
                name,
                card.count,
                size,
                front,
                back,
                deck,
                card_title(card),
                source=card.source,
            )


def check_card_texts(job: PrintJob) -> None:
    """Refuses every card whose title or text has no room, even in the smallest type."""
    texts = [
        (card, shape)
        for card in job.components_that_are("card")
        for shape in leaves(card.front(0, ""))
        if isinstance(shape, Paragraph)
    ]
    sizes = job.typesetter.sizes([paragraph for _, paragraph in texts])
    remedy = "Shorten it, or give its deck a larger `size` under `decks`."
    faults = []
    for (card, paragraph), size in zip(texts, sizes, strict=True):
        job.typesetter.owners[paragraph.text] = card.name
        if size is None:
            part = "title" if paragraph.bold else "text"
            message = f"the {part} of {card.name} is too long for a card of {_size(card)}"
            faults.append(Finding(message, remedy, card.source))
    if faults:
        raise TilekitError(*faults)


def card_pages(job: PrintJob) -> Iterator[Page]:
    """Cards of one size share sheets, but no two backs do: a drift would mark their edges."""
    options, bleed = job.options, job.options.bleed
    batches = defaultdict(list)
    for card in job.components_that_are("card"):
        batches[card.size, options.backs and card.family].append(card)
    for number, alike in enumerate(batches.values(), 1):
        cutouts: list[Cutout] = []
        for card in alike:
            back = card.back(bleed) if card.back and options.backs else None
            surround = card.back(SURROUND) if card.back and back and not bleed else None
            front = card.front(bleed, options.prototype_mark)
            cutouts += [Cutout(front, back, surround, (card.box.corners,), card.name)] * card.copies
        prefix = "cards-" if number == 1 else f"cards{number}-"
        yield from packed_pages(options, cutouts, job.title, f"{_size(card)} cards", prefix)


def _size(card: Component) -> str:
    return f"{round(card.size[0], 2):g} × {millimetres(card.size[1])}"
