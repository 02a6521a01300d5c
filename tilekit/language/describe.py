"""A ruleset in plain sentences, from which people can play it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tilekit.language.wording.bookkeeping import without_bookkeeping
from tilekit.language.wording.cards import cards
from tilekit.language.wording.glossary import glossary
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.scoring import ScoringLine, features, scoring_lines, scoring_terms
from tilekit.language.wording.setting_up import setting_up
from tilekit.language.wording.steps import Line, rule_line
from tilekit.language.wording.turns import phases
from tilekit.language.wording.winning import rounds, winning
from tilekit.model.ruleset import Ruleset

__all__ = ["ScoringLine", "Section", "describe", "outline", "scoring_lines"]

_CARDS, _WORDS = "Cards", "Words"


class Section(NamedTuple):
    title: str
    sentences: tuple[str, ...]


def describe(rules: Ruleset) -> list[Section]:
    """The rules in the order in which players need them, without the scoring table or the cards."""
    rules = without_bookkeeping(rules)
    sections = [
        Section(title, tuple(line.in_one() for line in lines))
        for title, lines in _sections(rules)
        if title != _CARDS
    ]
    words = _words(rules, (text for section in sections for text in section.sentences))
    return sections + [Section(_WORDS, tuple(words))] * bool(words)


def outline(rules: Ruleset) -> list[tuple[str, list[Line]]]:
    """With the cards, steps on lines of their own, and our reading under the designer's words."""
    sections = _sections(rules)
    words = _words(rules, (text for _, lines in sections for text in _texts(lines)))
    return sections + [(_WORDS, [*map(Line, words)])] * bool(words)


def _words(rules: Ruleset, told: Iterable[str]) -> list[str]:
    return [*glossary(rules, [*told, *(text for line in scoring_lines(rules) for text in line)])]


def _texts(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.text
        yield from _texts(line.under)


def _sections(rules: Ruleset) -> list[tuple[str, list[Line]]]:
    phrases = Phrases.of(rules)
    sections: list[tuple[str, Iterable[str | Line]]] = [
        ("Setting up", setting_up(rules)),
        *phases(rules),
        ("Special rules", (rule_line(rule, phrases) for rule in rules.rules.values())),
        (_CARDS, cards(rules)),
        ("Features", features(rules)),
        ("Counting", scoring_terms(rules, rules.formulas)),
        ("Rounds", rounds(rules)),
        ("Winning", winning(rules)),
    ]
    told = [
        (title, [Line(it) if isinstance(it, str) else it for it in lines])
        for title, lines in sections
    ]
    return [(title, lines) for title, lines in told if lines]
