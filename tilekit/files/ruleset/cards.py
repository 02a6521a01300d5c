"""A ruleset's `cards`, deck by deck."""

import re
from dataclasses import dataclass, replace

from tilekit.files.limits import MOST_CARDS
from tilekit.files.names import Known, values_in
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import FormulaReader, sentence
from tilekit.files.tileset.looks import MILLIMETRES, back_of, icon_of
from tilekit.files.tileset.segments import Vocabulary, symbols_in
from tilekit.language.scope import Definition
from tilekit.model.ruleset import CARD_SIZES, Card, DeckLook, Stack
from tilekit.model.terms import CARD, Variable
from tilekit.model.tileset import Back
from tilekit.model.words import listed

_ITSELF = Variable("card", CARD, "card")
_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,9})?)"
_SIZE = re.compile(rf"{_NUMBER} *[x×] *{_NUMBER} *(mm|cm|in)")
_SHORTEST_SIDE, _LONGEST_SIDE = 30, 200
"""In millimetres."""


@dataclass(frozen=True)
class Decks:
    """The cards without their formulas, which need all the names."""

    stacks: Known[Stack]
    cards: Known[Card]
    nodes: dict[str, Node]

    @classmethod
    def read(cls, mapping: Node, words: Vocabulary, counts: CountReader, report: Report) -> "Decks":
        cards, nodes = Known[Card]("card"), dict[str, Node]()

        def card(deck: str, node: Node) -> Card:
            if other := cards.things.get(node.key):
                message = f"the deck {other.deck} has a card {node.key} too"
                raise node.name().fault(message, "Rename one. For copies, write `count`.")
            nodes[node.key] = node
            return _card(deck, node, words, counts, report)

        def deck(node: Node) -> Stack:
            own = Known.read("card", node, lambda n: card(node.key, n), report)
            cards.things |= own.things
            cards.complete &= own.complete
            if own.complete and not own.things:
                remedy = "Write each card under it, as NAME: {says: ...}."
                raise node.fault(f"the deck {node.key} has no cards", remedy, node.place)
            return Stack(node.key, "card", seen_by="nobody", source=node.place)

        stacks = Known.read("deck", mapping, deck, report)
        if (total := sum(card.count for card in cards.sound.values())) > MOST_CARDS:
            message = f"there are too many cards, {total:,}: the limit is {MOST_CARDS:,}"
            report.add(mapping.fault(message, "Lower the counts.", mapping.place))
        return cls(stacks, cards, nodes)

    @property
    def formulas(self) -> dict[str, dict[str, Definition]]:
        """By value and card."""
        found: dict[str, dict[str, Definition]] = {}
        for name in self.cards.sound:
            for node in _formulas_of(self.nodes[name]):
                found.setdefault(node.key, {})[name] = Definition(node)
        return found

    def whole(self, card: Card, formulas: FormulaReader, resolver: Resolver) -> Card:
        """With its formulas and its picture."""
        if "art" in (node := self.nodes[card.name]):
            card = replace(card, art=resolver.report.attempt(icon_of, node["art"], resolver))
        scope = replace(formulas.scope, subject=_ITSELF).giving({"card": _ITSELF})
        written = _formulas_of(node)
        return replace(card, formulas=tuple((n.key, formulas.number(n, scope)) for n in written))

    def look(self, node: Node, resolver: Resolver) -> DeckLook:
        self.stacks.name(node.name())
        size = _size(node["size"]) if "size" in node else DeckLook.size
        return DeckLook(size, back_of(node.part("back"), Back(), resolver), node.place)


def _size(node: Node) -> tuple[float, float]:
    text = node.text.strip().lower()
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    if not (found := _SIZE.fullmatch(text)):
        remedy = f"Write {listed(CARD_SIZES, 'or')}, or a width and a height such as 63x88mm."
        raise node.fault(f'"{shortened(node.text)}" is not a size of card', remedy)
    width, height = (float(found[n].replace(",", ".")) * MILLIMETRES[found[3]] for n in (1, 2))
    if not _SHORTEST_SIDE <= min(width, height) <= max(width, height) <= _LONGEST_SIDE:
        message = f"a card's sides must be from {_SHORTEST_SIDE}mm to {_LONGEST_SIDE}mm"
        raise node.fault(message, "Write its width, and then its height.")
    return round(width, 6), round(height, 6)


def _card(deck: str, node: Node, words: Vocabulary, counts: CountReader, report: Report) -> Card:
    if node.doubtful:
        raise AlreadyReportedError
    values = values_in(node.part("values"))
    return Card(
        node.key,
        deck,
        counts.greatest(node["count"], ("cards", node.key)) if "count" in node else 1,
        symbols_in(node.part("symbols"), words, report),
        values,
        title=" ".join(node["title"].text.split()) if "title" in node else "",
        says=sentence(node, {**counts.formulas.names.params, **dict(values)}),
        source=node.place,
    )


def _formulas_of(card: Node) -> list[Node]:
    return [node for node in card.part("values") if isinstance(node.value, str)]
