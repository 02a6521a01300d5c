"""Small pieces of English for messages."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

MOST_TO_CHOOSE_FROM = 13
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"
# The library inflect knows far more, and takes seconds to import.
_IRREGULAR = {
    r"(deer|sheep|fish|moose|elk|bison|salmon|trout|cattle|folk|people)": r"\1",
    r"(?<!hu)(?<!sha)(?<!talis)(?<!\bro)(?<!otto)(?<!ger)(?<!cai)(m)an": r"\1en",
    r"(wol|el|thie|lea|loa|dwar|whar|cal|hal)f|(wi|kni)fe": r"\1\2ves",
    r"(her|volcan|potat|tomat)o": r"\1oes",
    r"(?<![a-z])(ox)": r"\1en",
    r"(child)": r"\1ren",
    r"(?<![a-z])(g)oose": r"\1eese",
    r"(m)ouse": r"\1ice",
}


@lru_cache(maxsize=1024)
def plural(noun: str) -> str:
    for ending, changed in _IRREGULAR.items():
        if found := re.search(f"(?:{ending})$", noun, re.IGNORECASE):
            return noun[: found.start()] + found.expand(changed)
    if noun.endswith(("ss", "x", "ch", "sh")):
        return f"{noun}es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun if noun.endswith("s") else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """`1 tile`, `2,000 tiles`."""
    return f"{number:,} {noun if abs(number) == 1 else plural(noun)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(name: str) -> str:
    return name.replace("_", " ").strip() or name


def one(noun: str) -> str:
    """`a tile`, `an abbey`."""
    has_vowel = re.match(r"“?([aeio]|u(?!ni|s[eu]))", noun, re.IGNORECASE)
    return f"{'an' if has_vowel else 'a'} {noun}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(items: Iterable[str], last: str = "and", most: int = 6) -> str:
    """`a, b, c, d, e and 7 others`."""
    named = list(items)
    if len(named) > most:
        named[most - 1 :] = [counted(len(named) - most + 1, "other")]
    return listed(named, last)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, or else what there is."""
    names = list(known)
    by_lower = {name.lower(): name for name in names}
    if nearest := get_close_matches(typed.lower(), by_lower, n=1):
        return f"Did you mean {by_lower[nearest[0]]}?"
    return f"Choose from {some_of(names, most=MOST_TO_CHOOSE_FROM)}." if names else ""


def printable(text: str) -> str:
    """With every character that could steer a terminal written as an escape."""
    return "".join(
        ascii(c)[1:-1] if unicodedata.category(c) in _UNSAFE and c not in _JOINERS else c
        for c in text
    )
