"""The names that a designer gives, and looking them up."""

import keyword
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from tilekit.files.limits import LONGEST_NAME
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.parsing.syntax import tight_colon
from tilekit.language.words import ROW_FUNCTIONS, ROW_WORDS
from tilekit.model.move import Claim, Lay, MoveError, Spread, parse_placement
from tilekit.model.words import did_you_mean

T = TypeVar("T")


@dataclass
class Known(Generic[T]):
    """The things of one kind, by name. A faulty one keeps its name, so its users aren't blamed."""

    kind: str
    things: dict[str, T | None] = field(default_factory=dict)
    complete: bool = True
    """False when a fault may have hidden some names."""

    @classmethod
    def read(
        cls, kind: str, mapping: Node, build: Callable[[Node], T], report: Report
    ) -> "Known[T]":
        known = cls(kind, complete=not (mapping.broken or mapping.doubtful))
        for node in () if mapping.broken else mapping:
            with report.part():
                _check_name(kind, node, report)
            known.things[node.key] = report.attempt(build, node)
        return known

    def name(self, node: Node) -> str:
        """The name that a node holds, which must be one of these."""
        if node.text in self.things:
            return node.text
        if not self.complete:
            raise AlreadyReportedError
        remedy = did_you_mean(node.text, self.things) or f"No {self.kind} has been defined."
        raise node.fault(f'there is no {self.kind} "{shortened(node.text)}"', remedy)

    def names(self, items: Node, report: Report) -> tuple[str, ...]:
        return tuple(dict.fromkeys(report.each(self.name, items)))

    def thing(self, node: Node) -> T:
        return sound(self.things[self.name(node)])

    @property
    def sound(self) -> dict[str, T]:
        return {name: thing for name, thing in self.things.items() if thing is not None}


def _check_name(kind: str, node: Node, report: Report) -> None:
    name, text = node.name(), node.key
    if len(text) > LONGEST_NAME:
        message = f"this {kind}'s name is too long: the limit is {LONGEST_NAME} characters"
        raise name.fault(message, "Shorten it.")
    if not text.strip() or any(unicodedata.category(letter) == "Cc" for letter in text):
        raise name.fault(f"this {kind} needs a name that can be seen and typed", "Rename it.")
    if re.match(r"[\w-]+:\S", text) and not node.value:
        raise tight_colon(name)
    if kind in ("tile", "terrain", "piece") and not _fits_in_moves(kind, text):
        simpler = "-".join(re.findall(r"\w+", text)) or kind
        raise name.fault(f'a move can\'t spell the {kind} "{text}"', f"Call it {simpler}.")
    if kind in ("symbol", "param"):
        if not fits_in_formulas(text):
            message = f'a formula can\'t spell the {kind} "{text}"'
            raise name.fault(message, f"Call it {spelt_for_formulas(text, kind)}.")
        if text in (*ROW_WORDS, *ROW_FUNCTIONS):
            message = f'the {kind} "{text}" hides the built-in name `{text}` in formulas'
            report.warn(message, "Rename it if you want the built-in one.", node.place)


def _fits_in_moves(kind: str, name: str) -> bool:
    moves = [Lay(name, (0, 0), 0), Lay(name, (0, 0), 0, Claim("a"))]
    if kind != "tile":
        moves = [Lay("a", (0, 0), 0, claim) for claim in (Claim(name), Claim(name, "@N", name))]
    try:
        return all(parse_placement(_tidied(move)) == move for move in moves) and (
            kind != "piece" or parse_placement(_tidied(f"{name} 0,0")) == Spread(name, (0, 0))
        )
    except MoveError:
        return False


def _tidied(move: object) -> str:
    return " ".join(unicodedata.normalize("NFC", str(move)).split())


def fits_in_formulas(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


def spelt_for_formulas(name: str, kind: str) -> str:
    joined = "".join(c if f"a{c}".isidentifier() else " " for c in name).split()
    spellings = ("_".join(joined), "_".join([kind, *joined]))
    return next(spelling for spelling in spellings if fits_in_formulas(spelling))


def values_in(mapping: Node) -> tuple[tuple[str, int], ...]:
    """The plain numbers under some thing's `values`."""
    for node in mapping:
        if not fits_in_formulas(node.key):
            message = f'a formula can\'t spell the value "{shortened(node.key)}"'
            raise node.name().fault(message, f"Call it {spelt_for_formulas(node.key, 'value')}.")
    return tuple(
        sorted((n.key, n.number) for n in mapping if not isinstance(n.value, str) or n.broken)
    )
