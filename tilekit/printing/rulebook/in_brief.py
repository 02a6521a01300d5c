"""How a game plays, in the few lines that a sell sheet has for it."""

from collections.abc import Iterable
from dataclasses import replace

from tilekit.language.handbook import Handbook, Item, Turn

_MOST_LINES = 15
_LETTERS_IN_A_LINE = 58


def turns_in_brief(book: Handbook) -> list[Turn] | None:
    """With the rules that the steps name, if there is room. None if even the steps are too long."""

    def explained(step: Item) -> Item:
        named = (rule for rule in book.rules if f"“{rule.title}”" in step.text)
        return replace(step, under=(*step.under, *named))

    fuller = [replace(turn, steps=tuple(map(explained, turn.steps))) for turn in book.turns]
    for turns in (fuller, list(book.turns)):
        if sum(bool(turn.title) + _lines(turn.steps) for turn in turns) <= _MOST_LINES:
            return turns
    return None


def without_steps(book: Handbook) -> Turn:
    laying = [item.text for turn in book.turns for item in turn.laying[:1] if _lines([item]) < 5]
    return Turn("", (Item(" ".join(["Lay tiles, turn by turn.", *laying])),), (), ())


def _lines(items: Iterable[Item]) -> int:
    return sum(1 + len(it.title + it.text) // _LETTERS_IN_A_LINE + _lines(it.under) for it in items)
