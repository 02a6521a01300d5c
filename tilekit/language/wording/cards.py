"""A game's cards, each on a line."""

from collections.abc import Iterator

from tilekit.language.formula_wording import in_words
from tilekit.language.making import value_of
from tilekit.language.wording.counts import how_many
from tilekit.language.wording.inlining import with_values
from tilekit.language.wording.nouns import quoted, spaced
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import Line
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.terms import CARD, Number, Term, Variable
from tilekit.model.words import capital, counted

_ITSELF = Variable("card", CARD, "card")


def cards(rules: Ruleset) -> Iterator[Line]:
    for deck, held in rules.decks.items():
        yield Line(f"The {quoted(deck)} deck:", tuple(_card(rules, card) for card in held))


def _card(rules: Ruleset, card: Card) -> Line:
    copies = how_many(rules, lambda it: it.cards[card.name].count, "copy")
    facts = [copies] * (copies != "1 copy")
    facts += [
        counted(card.symbols.count(name), spaced(name)) for name in dict.fromkeys(card.symbols)
    ]
    facts += [f"{spaced(name)} {value}" for name, value in card.values]
    title = (card.title or capital(spaced(card.name))) + f" ({', '.join(facts)})" * bool(facts)
    readings = tuple(Line(_value(rules, card, name, formula)) for name, formula in card.formulas)
    if card.says:
        return Line(f"{title}: {card.says}", readings, is_designers=bool(readings))
    return Line(title + ":" * bool(readings), readings)


def _value(rules: Ruleset, card: Card, name: str, formula: Formula) -> str:
    numbers: dict[Term, Term] = {value_of(_ITSELF, key): Number(n) for key, n in card.values}
    phrases = Phrases.of(rules).calling(_ITSELF, "this card")
    return f"Its {quoted(name)}: {in_words(with_values(formula, numbers), phrases)}."
