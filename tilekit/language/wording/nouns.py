"""Noun phrases that can be said of one thing or of several."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tilekit.model.terms import ME, Term, Variable
from tilekit.model.words import capital, listed, one, plural, spaced

_PLURAL_VERBS = {"is": "are", "has": "have", "shows": "show", "doesn't": "don't"}


@dataclass(frozen=True)
class Noun:
    """`finished fort with a flag on the board (such that ...)`, in that order."""

    head: str
    place: str = ""
    place_of_all: str = ""
    """`on the tiles`, for a count that `on any tile` would make sound like one tile's."""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()
    """Each calls the thing `pronoun`."""
    pronoun: str = "it"
    holder: str = ""
    """`the fort has`, which can stand before it in place of `there is ... of the fort`."""
    members: "Noun | None" = None
    """What a group or a line is made of, until its size has been said."""

    def but(self, *, before: str = "", after: str = "") -> "Noun":
        if after and after == self.place:
            return self
        return replace(
            self,
            before=(*self.before, before) if before else self.before,
            after=(*self.after, after) if after else self.after,
        )

    def singular(self) -> str:
        return self._text(False, self.place)

    def plural(self) -> str:
        return self._text(True, self.place_of_all or self.place)

    def a(self) -> str:
        return one(self.singular())

    def counted(self, number: int) -> str:
        return f"{number} {self._text(number != 1, self.place_of_all or self.place)}"

    def there_is(self, amount: Callable[["Noun"], str], verb: str = "is") -> str:
        if self.holder:
            return f"{self.holder} {amount(replace(self, place='', place_of_all=''))}"
        return f"there {verb} {amount(self)}"

    def _text(self, is_plural: bool, place: str) -> str:
        having = [part.removeprefix("with ") for part in self.after if part.startswith("with ")]
        after = [part for part in self.after if not part.startswith("with ")]
        after += [f"with {listed(having)}"] if having else []
        head = plural(self.head) if is_plural else self.head
        parts = [place, *after] if place == "of yours" else [*after, place]
        text = " ".join(filter(None, (*self.before, head, *parts)))
        return f"{text} ({self._relative(is_plural)})" if self.clauses else text

    def _relative(self, is_plural: bool) -> str:
        pattern = rf"{re.escape(self.pronoun)} ({'|'.join(_PLURAL_VERBS)}) ([^,()]*)"
        found = [re.fullmatch(pattern, clause) for clause in self.clauses]
        simple = [m for m in found if m and not re.search(rf"\b{re.escape(self.pronoun)}\b", m[2])]
        if len(simple) < len(found):
            is_mixed = len(self.clauses) > 1
            parts = (f"({it})" if is_mixed and " or " in it else it for it in self.clauses)
            return f"{'each ' * is_plural}such that {' and '.join(parts)}"
        said = (f"{_PLURAL_VERBS[m[1]] if is_plural else m[1]} {m[2]}" for m in simple)
        return f"which {' and '.join(said)}"


def either(nouns: list[Noun]) -> Noun | None:
    """`road or fort segment on the board`, for nouns that differ only in their heads."""
    if len({replace(noun, head="") for noun in nouns}) > 1:
        return None
    *others, last = (noun.head for noun in nouns)
    shared = f" {last.rpartition(' ')[2]}"
    heads = [*(head.removesuffix(shared) for head in others), last]
    return replace(nouns[0], head=listed(heads, "or"))


def quoted(name: str) -> str:
    return f"“{spaced(name)}”"


def word_name(key: str) -> str:
    """One of the designer's own words, without the sort that it is a part of."""
    return quoted(key.rpartition(".")[2])


def titled(rule: str) -> str:
    return f"“{capital(spaced(rule))}”"


def but_for(kinds: Iterable[str]) -> str:
    """`, except huts`, if there are any."""
    return f", except {names}" if (names := listed(plural(spaced(it)) for it in kinds)) else ""


def possessed(noun: str, owner: str) -> str:
    """`your kite`, `its kite`, `this rival's kite`, `the kite of the next player`."""
    if owner in ("you", "it"):
        return f"{'your' if owner == 'you' else 'its'} {noun}"
    return f"{owner}'s {noun}" if re.fullmatch(r"this \w+", owner) else f"the {noun} of {owner}"


def sort_noun(term: Term) -> str:
    """Players see no difference between a cell and the tile that lies there."""
    return {"cell": "tile", "seat": "player"}.get(term.type.sort, term.type.sort)


def chosen_name(variable: Variable) -> str:
    name = spaced(variable.name)
    if name in ("tile", "board", "pile", "box"):
        return f"the chosen {name}"
    return f"the {name}" if len(name) > 2 else f"{sort_noun(variable)} {name}"


def counter_name(name: str, whose: str, *owner: Term) -> str:
    if not owner or owner[0] == ME:
        return f"your {quoted(name)}" if owner else quoted(name)
    return f"{quoted(name)} {'of' if owner[0].type.sort in ('seat', 'piece') else 'on'} {whose}"
