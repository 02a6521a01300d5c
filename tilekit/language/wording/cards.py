"""A game's cards, each on a line."""

from collections import Counter
from collections.abc import Iterator

from tilekit.language.formula_wording import in_words
from tilekit.language.making import value_of
from tilekit.language.wording.counts import how_many
from tilekit.language.wording.nouns import quoted
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import Line
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.terms import CARD, Number, Term, Variable
from tilekit.model.words import capital, counted, spaced

_ITSELF = Variable("card", CARD, "card")


def cards(rules: Ruleset) -> Iterator[Line]:
    for deck, held in rules.decks.items():
        yield Line(f"The {quoted(deck)} deck:", tuple(_in_deck(rules, card) for card in held))


def card_line(rules: Ruleset, card: Card, *facts: str) -> Line:
    """A card as its holder reads it, with our reading of its formulas under its text."""
    if not card.says:
        facts += _printed(card)
    title = (card.title or capital(spaced(card.name))) + f" ({', '.join(facts)})" * bool(facts)
    readings = tuple(Line(_value(rules, card, name, formula)) for name, formula in card.formulas)
    if card.says:
        return Line(f"{title}: {card.says}", readings, is_designers=bool(readings))
    return Line(title + ":" * bool(readings), readings)


def _in_deck(rules: Ruleset, card: Card) -> Line:
    """Its symbols and numbers are told even if its text has them, so that they can be checked."""
    copies = how_many(rules, lambda it: it.cards[card.name].count, "copy")
    facts = [copies] * (copies != "1 copy")
    return card_line(rules, card, *facts, *(_printed(card) if card.says else ()))


def _printed(card: Card) -> tuple[str, ...]:
    symbols = (counted(count, spaced(name)) for name, count in Counter(card.symbols).items())
    return *symbols, *(f"{spaced(name)} {value}" for name, value in card.values)


def _value(rules: Ruleset, card: Card, name: str, formula: Formula) -> str:
    numbers: dict[Term, Term] = {value_of(_ITSELF, key): Number(n) for key, n in card.values}
    phrases = Phrases.of(rules).calling(_ITSELF, "this card")
    return f"Its {quoted(name)}: {in_words(formula.with_values(numbers), phrases)}."
