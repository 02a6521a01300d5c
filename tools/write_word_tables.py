"""Rewrite the tables of words, functions and events in docs/language.md from their declarations.

Each stands under a line `<!-- table of NAME -->`, and ends at the next blank line.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tilekit.language.hooks import EVENTS
from tilekit.language.parser import described
from tilekit.language.words import FUNCTIONS, WORDS, Word

PAGE = Path(__file__).resolve().parents[1] / "docs" / "language.md"
_TABLE = re.compile(r"^(<!-- table of (\w+) -->\n)(?:\|.*\n)*", re.MULTILINE)


def rewritten(page: str) -> str:
    tables = _tables()
    if missing := tables.keys() - {found[2] for found in _TABLE.finditer(page)}:
        raise SystemExit(f"{PAGE.name} has no place for the table of {', '.join(missing)}")
    return _TABLE.sub(lambda found: found[1] + tables[found[2]], page)


def _tables() -> dict[str, str]:
    words = [word for word in WORDS.values() if not word.takes]
    parts = {
        subject: _table(
            ["word", "is", "meaning"],
            ([_spelt(w), described(w.gives), w.help] for w in words if w.subject == subject),
        )
        for subject in dict.fromkeys(word.subject for word in words)
    }
    functions = [
        *([f"`{name}`", meaning] for name, meaning in FUNCTIONS.items()),
        *([_spelt(word), word.help] for word in WORDS.values() if word.takes),
    ]
    events = (
        [f"`{name}`", event.help, _names(event.timings), _names(event.gives)]
        for name, event in EVENTS.items()
    )
    return {subject or "words": table for subject, table in parts.items()} | {
        "functions": _table(["function", "gives"], functions),
        "events": _table(["event", "what it is", "hooks", "names"], events),
    }


def _spelt(word: Word) -> str:
    takes = ", ".join(kind.sort.upper() for kind in word.takes)
    return f"`{word.key}({takes})`" if takes else f"`{word.key}`"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in (heads, *rows))
    return "".join([head, f"{'|---' * len(heads)}|\n", *body])


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
