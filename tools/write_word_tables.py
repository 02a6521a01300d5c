"""Rewrite the manual's tables of words, functions and events from their declarations.

Each stands under a line `<!-- table of NAME -->`, and ends at the next blank line. A word's example
is written in the page, and is kept.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tilekit.language.hooks import EVENTS
from tilekit.language.parser import described
from tilekit.language.words import FUNCTIONS, WORDS, Word

WORDS_PAGE = Path(__file__).resolve().parents[1] / "docs" / "words.md"
EVENTS_PAGE = WORDS_PAGE.with_name("language.md")
_EXAMPLES = re.compile(r"^\| `([\w.]+)[`(].* \| (`.* → .*) \|$", re.MULTILINE)
_TABLE = re.compile(r"^(<!-- table of (\w+) -->\n)(?:\|.*\n)*", re.MULTILINE)


def rewritten() -> dict[Path, str]:
    examples = examples_in(WORDS_PAGE.read_text(encoding="utf-8"))
    tables = {WORDS_PAGE: _word_tables(examples), EVENTS_PAGE: {"events": _event_table()}}
    return {page: _with_tables(page, tables[page]) for page in tables}


def examples_in(text: str) -> dict[str, str]:
    return dict(_EXAMPLES.findall(text))


def _with_tables(page: Path, tables: Mapping[str, str]) -> str:
    text = page.read_text(encoding="utf-8")
    if missing := tables.keys() - {found[2] for found in _TABLE.finditer(text)}:
        raise SystemExit(f"{page.name} has no place for the table of {', '.join(missing)}")
    return _TABLE.sub(lambda found: found[1] + tables[found[2]], text)


def _word_tables(examples: Mapping[str, str]) -> dict[str, str]:
    functions = [[f"`{name}`", gives, examples.get(name, "")] for name, gives in FUNCTIONS.items()]
    parts = defaultdict(list)
    for key, word in WORDS.items():
        example = examples.get(key, "")
        if word.takes:
            functions.append([_spelt(word), word.help, example])
        else:
            row = [_spelt(word), described(word.gives), word.help, example]
            parts[word.subject or "words"].append(row)
    tables = {name: _table(["word", "is", "meaning", "example"], parts[name]) for name in parts}
    return tables | {"functions": _table(["function", "gives", "example"], functions)}


def _event_table() -> str:
    events = (
        [f"`{name}`", event.help, _names(event.timings), _names(event.gives)]
        for name, event in EVENTS.items()
    )
    return _table(["event", "what it is", "hooks", "names"], events)


def _spelt(word: Word) -> str:
    takes = ", ".join(kind.sort.upper() for kind in word.takes)
    return f"`{word.key}({takes})`" if takes else f"`{word.key}`"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in (heads, *rows))
    return "".join([head, f"{'|---' * len(heads)}|\n", *body])


if __name__ == "__main__":
    for page, text in rewritten().items():
        page.write_text(text, encoding="utf-8")
