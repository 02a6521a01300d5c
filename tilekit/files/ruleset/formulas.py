"""A ruleset's formulas, with their faults placed in the file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from tilekit.files.names import fits_in_formulas, spelt_for_formulas
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError
from tilekit.language import remedies
from tilekit.language.bounds import Sizes, parse_formula
from tilekit.language.parser import LONGEST_FORMULA, described
from tilekit.language.scope import FormulaError, Names, Scope
from tilekit.model.findings import TilekitError
from tilekit.model.formula import Formula
from tilekit.model.terms import Sort, Type, nothing
from tilekit.model.words import did_you_mean, listed

_SLIPS = {
    r"(?<=[\w)])(?<!for) +[xX] +(?!if |else |and |or |in |is |for |not )(?=[\w(])"
    r"|(?<=\b\d)x(?= ?\w)|×": ("multiplies with *", "*"),
    "÷": ("divides with //", "//"),
    "[−–—]": ("subtracts with -", "-"),
    "=>|≥": ("writes at least as >=", ">="),
    "=<|≤": ("writes at most as <=", "<="),
    "<>|≠": ("writes unequal as !=", "!="),
    r"(?<![<>=!])=(?!=)": ("compares with ==", "=="),
    r"&&?|\bAND\b": ("joins tests with `and`", "and"),
    r"\|\|?|\bOR\b": ("joins tests with `or`", "or"),
    r"!(?!=)|\bNOT\b": ("denies with `not`", "not"),
    r"\bis an?(?= (?!and |or |if |else |for )\w)": ("asks for a kind with `is`", "is"),
    r"(?<=\w)['’]s +(?=\w)": ("takes a part with a dot", "."),
    r"(?<=\bmy) +(?!and |or |if |else |for |in |is |not )(?=\w)": ("takes a part with a dot", "."),
}


@dataclass(frozen=True)
class FormulaReader:
    names: Names
    sizes: Sizes
    knows_all_names: bool
    """False when a fault may have hidden some."""

    @property
    def scope(self) -> Scope:
        return Scope(self.names)

    def of_game(self, node: Node) -> Formula:
        """One that knows only `players` and the params."""
        return self.number(node, Scope(self.names, in_play=False))

    def number(self, node: Node, scope: Scope) -> Formula:
        return self._read(node, scope, "number")

    def test(self, node: Node, scope: Scope) -> Formula:
        """With no earlier test, what it `was` always holds."""
        return self._read(on_top_of(node, "1"), scope, "test")

    def anything(self, node: Node, scope: Scope) -> Formula:
        return self._read(node, scope, "anything")

    def things(self, node: Node, scope: Scope, *sorts: Sort) -> Formula:
        """One thing, or a list, of any of these sorts."""
        kinds = (Type(sort, many) for sort in sorts for many in (False, True))
        return self.typed(node, scope, *kinds)

    def typed(self, node: Node, scope: Scope, *kinds: Type) -> Formula:
        if node.text.strip() == "nothing":
            return Formula(nothing(kinds[0]), "nothing", node.source)
        formula = self.anything(node, scope)
        if formula.type in kinds:
            return formula
        found = described(formula.type)
        wanted = f"a {listed(dict.fromkeys(kind.sort for kind in kinds), 'or')}"
        lists = ", or a list of them" * any(kind.many for kind in kinds)
        way = remedies.way_to(formula.text, formula.type, *kinds)
        remedy = way or f"`{node.key}` takes {wanted}{lists}."
        if formula.type.one in kinds:
            remedy = f"Name one of them with `choose`, or write first({shortened(formula.text)})."
        raise node.fault(f'"{shortened(formula.text)}" is {found}, not {wanted}', remedy)

    def _read(self, node: Node, scope: Scope, wanted: str) -> Formula:
        if not node.text.strip():
            raise node.fault(f"`{node.key}` has no formula", "Write one, such as 1.", node.place)
        try:
            return parse_formula(node, scope, self.sizes, wanted, node.source)
        except FormulaError as error:
            if not self.knows_all_names:
                raise AlreadyReportedError from None
            blamed = error.written if isinstance(error.written, Node) else node
            raise self._placed(blamed, error) from None

    def _placed(self, node: Node, error: FormulaError) -> TilekitError:
        (finding,) = error.findings
        if len(node.text) > LONGEST_FORMULA:
            return node.fault(finding.message, finding.remedy)
        place = node.at(error.offset if error.written is node else 0)
        return (
            self._unspellable(node)
            or _wrong_sign(node)
            or node.fault(finding.message, finding.remedy, place)
        )

    def _unspellable(self, node: Node) -> TilekitError | None:
        if _first_unspellable([*self.names.symbols, *self.names.params], r"(?<!\w)", node):
            return AlreadyReportedError()
        if found := _first_unspellable(self.names.terrains, r"(?<=\w\()", node):
            spelt = spelt_for_formulas(found[0], "terrain")
            message = f'a formula can\'t spell the terrain "{found[0]}"'
            remedy = f"Call it {spelt}. Or put it in quotes: '{found[0]}'."
            return node.fault(message, remedy, node.at(found.start()))
        return None


def sentence(node: Node, params: Mapping[str, int]) -> str:
    """Its `says`, with each `{param}` filled in."""
    return filled_in(node["says"], params) if "says" in node else ""


def filled_in(says: Node, params: Mapping[str, int]) -> str:
    def value(found: re.Match[str]) -> str:
        if found[1] not in params:
            remedy = did_you_mean(found[1], params) or "Define it under `params`."
            raise says.fault(f'there is no param "{found[1]}"', remedy, says.at(found.start(1)))
        return str(params[found[1]])

    return " ".join(re.sub(r"\{(\w+)\}", value, says.text).split())


def on_top_of(node: Node, text: str) -> Node:
    """The node, with `text` as what its earliest version `was`."""
    return replace(node, was=on_top_of(node.was, text) if node.was else Node(text, node.source))


def _first_unspellable(names: Iterable[str], before: str, node: Node) -> re.Match[str] | None:
    patterns = (rf"{before}{re.escape(n)}(?!\w)" for n in names if not fits_in_formulas(n))
    return next(filter(None, (re.search(pattern, node.text) for pattern in patterns)), None)


def _wrong_sign(node: Node) -> TilekitError | None:
    for pattern, (rule, sign) in _SLIPS.items():
        if found := re.search(pattern, node.text):
            spaced = sign if sign == "." else f" {sign} "
            mended = " ".join(re.sub(pattern, spaced, node.text).split())
            source = node.at(found.end() - len(found[0].lstrip()))
            typed = f'"{found[0].strip()}"' if found[0].strip() else "a space"
            message = f"a formula {rule}, not {typed}"
            return node.fault(message, f"Write `{shortened(mended)}`.", source)
    return None
