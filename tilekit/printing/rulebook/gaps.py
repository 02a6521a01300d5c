"""What a designer should write, for the rulebook and the sell sheet to read well."""

from collections.abc import Iterator

from tilekit.language.handbook import Handbook, handbook_of, texts_in
from tilekit.language.wording.nouns import quoted
from tilekit.model.findings import Finding
from tilekit.model.formula import Formula
from tilekit.model.ruleset import OwnWord, Ruleset
from tilekit.model.words import listed
from tilekit.printing.rulebook.in_brief import turns_in_brief


def gaps_in_rulebook(rules: Ruleset) -> Iterator[Finding]:
    """Each formula that is printed as it was written, and each hidden counter that is named."""
    written: list[Formula | OwnWord] = [*rules.formulas, *rules.words.values()]
    faults = {
        f"`{it.text}`": ("a formula as you wrote it, since it has no plain reading", it.source)
        for it in written
    } | {
        quoted(name): (f"the counter {name}, which has `shown: false`", counter.source)
        for name, counter in rules.counters.items()
        if not counter.is_shown
    }
    for place, part, key in _parts(rules, handbook_of(rules)):
        text = " ".join(texts_in(part))
        for printed, (fault, source) in faults.items():
            if printed in text:
                message = f"under {place}, the rulebook prints {fault}"
                yield Finding(message, f"Put it in your own words with {key}.", source, "warning")


def gaps_in_sell_sheet(rules: Ruleset) -> Iterator[Finding]:
    wanted = ("pitch", "author", "contact")
    if keys := [f"`{key}`" for key in wanted if not getattr(rules.about, key)]:
        message = f"{rules.name} has no {listed(keys, 'or')} for its sell sheet"
        yield Finding(message, "Write that at the top of the ruleset.", severity="warning")
    if not turns_in_brief(handbook_of(rules)):
        message = f"a turn of {rules.name} takes too long to tell, so its sell sheet leaves it out"
        remedy = "Put it in a few short sentences with `says.turn`, or with each phase's `says`."
        yield Finding(message, remedy, severity="warning")


def _parts(rules: Ruleset, book: Handbook) -> Iterator[tuple[str, object, str]]:
    """Each with what it is called, and the key that would take its place."""
    yield "the setup", book.setup, "`says.setup`"
    for phase, turn in zip(rules.phases, book.turns, strict=True):
        key = "`says.turn`" if phase is rules.laying else f"`phases.{phase.name}.says`"
        yield f'"{turn.title}"' if turn.title else "the turn", turn, key
    for rule in book.rules:
        yield f'"{rule.title}"', rule, "that rule's `says`"
    for score in book.scoring:
        yield f'"{score.title}"', score, "that scoring row's `says`"
    for deck in book.cards:
        yield f'"{deck.title}"', deck, "that card's `says`"
    yield "the scoring", book.features, "`notes`, or write it more simply"
    yield "the end", book.end, "`says.end`"
    yield '"Words"', book.words, "a `says` on each rule, row or phase that uses that word"
