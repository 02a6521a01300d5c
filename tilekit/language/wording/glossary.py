"""The words that some text takes as known, each explained once."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from string import ascii_uppercase

from tilekit.language.formula_wording import quoted_unless_plain
from tilekit.language.wording.forms import means_a_test, word_of
from tilekit.language.wording.inlining import long_words, meaning_of
from tilekit.language.wording.nouns import sort_noun, word_name
from tilekit.language.wording.phrases import Phrases
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Ruleset
from tilekit.model.terms import NUMBER, Named, Term, Variable
from tilekit.model.words import capital, one, plural

_NUMBERED_SIDES = re.compile(r"the direction from|\b(a|every) side of")
_AT_HOME = re.compile(r"\bat home\b")
_COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}


def glossary(rules: Ruleset, told: Iterable[str]) -> Iterator[str]:
    """With the words that the explanations use in their turn."""
    text, waiting = " ".join(told), dict(rules.derived(long_words))
    while word := next((word for word in waiting if word_name(word) in text), None):
        text += (sentence := _explained(rules, waiting.pop(word)))
        yield f"“{capital(sentence[1:])}" if sentence[0] == "“" else capital(sentence)
    if _AT_HOME.search(text):
        yield "A piece is at home while it is in its supply."
    if _NUMBERED_SIDES.search(text) and _numbers_sides(rules):
        first = "-".join(_COMPASS[letter] for letter in rules.grid.sides[0])
        yield f"Sides and directions are numbered clockwise, from 1 for {first}."


def _numbers_sides(rules: Ruleset) -> bool:
    terms = (term for formula in rules.formulas for term in formula.terms())
    return any(word_of(term)[0] in ("direction", "segment.sides") for term in terms)


def _explained(rules: Ruleset, use: Named) -> str:
    given = [variable for variable, _ in use.given]
    in_head, in_meaning = dict[Term, str](), dict[Term, str]()
    if "." in use.word:
        whole = given.pop(0)
        in_head[whole], in_meaning[whole] = _some(whole), f"that {sort_noun(whole)}"
    for variable, letter in zip(given, ascii_uppercase, strict=False):
        in_head[variable], in_meaning[variable] = f"{_some(variable)} {letter}", letter
    head, phrases = (replace(Phrases.of(rules), names=it) for it in (in_head, in_meaning))
    general = replace(use, given=tuple((variable, variable) for variable, _ in use.given))
    meaning = Formula(meaning_of(use), rules.words[use.word].text)
    if means_a_test(use):
        test = quoted_unless_plain(meaning, phrases, phrases.clause)
        return f"{head.clause(general)} if {test}."
    tell = phrases.number if use.type == NUMBER else phrases.anything
    return f"{head.thing(general)} is {quoted_unless_plain(meaning, phrases, tell)}."


def _some(variable: Variable) -> str:
    noun = sort_noun(variable)
    return f"some {plural(noun)}" if variable.type.many else one(noun)
