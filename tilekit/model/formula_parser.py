"""From a formula's text to its tree. The text is parsed with `ast` and is never run."""

import ast
import unicodedata
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import islice, pairwise

from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.formula import (
    Choice,
    Fact,
    FactName,
    Formula,
    Number,
    Operation,
    SymbolCount,
    Term,
    Touching,
    TouchingSymbols,
)
from tilekit.model.words import did_you_mean

LONGEST_FORMULA = 500
MOST_TERMS = 200
GREATEST_STEP = 2**63 - 1
GREATEST_RESULT = 10**12
"""Low enough that a game's total of such results still fits in 64 bits."""

FUNCTIONS = ("min", "max", "touching", "touching_symbols")
_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.And: "and",
    ast.Or: "or",
}
_SPLIT = "Split it over several scoring rows."
_LANGUAGE = "Use whole numbers, names, + - * //, comparisons, `a if c else b`, min and max."


@dataclass(frozen=True)
class Scope:
    """The names that one formula may use."""

    facts: Collection[FactName]
    params: Mapping[str, int]
    symbols: Collection[str] = ()
    terrains: Collection[str] = ()
    """Empty where there is no feature to be `touching` anything."""
    most_tiles: int = 1
    most_parts: int = 1
    """No count of bands, segments, symbols or players in this game is greater."""


class FormulaError(TilekitError):
    def __init__(self, message: str, remedy: str, offset: int = 0) -> None:
        super().__init__(Finding(message, remedy))
        self.offset = offset
        """How many characters into the formula the fault lies."""


def parse_formula(text: str, scope: Scope, source: Source | None = None) -> Formula:
    """Check and parse a formula. One that loads can't overflow in either engine."""
    line = " ".join(text.splitlines()).strip()
    if len(line) > LONGEST_FORMULA:
        raise FormulaError(f"a formula may be {LONGEST_FORMULA} characters long at most", _SPLIT)
    formula = Formula(_Parser(line, scope).term(_syntax(line)), line, source)
    # Counted as a tree: `a < b < c` holds its b twice, so nested chains double at each level.
    if any(islice(formula.terms(), MOST_TERMS, None)):
        message = f"a formula may have {MOST_TERMS} numbers, names and signs at most"
        raise FormulaError(message, _SPLIT)
    if _greatest(formula.term, scope) > GREATEST_RESULT:
        raise FormulaError(f"this formula could pass {GREATEST_RESULT:,}", "Use smaller numbers.")
    return formula


def _syntax(line: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(line, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        offset = max((getattr(error, "offset", None) or 1) - 1, 0)
        raise FormulaError(f'"{line}" is not a formula', _LANGUAGE, offset) from None


@dataclass(frozen=True)
class _Parser:
    line: str
    scope: Scope

    def term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(int(value)) if not isinstance(value, bool):
                return Number(value)
            case ast.Constant(float()):
                remedy = "For a half, write `// 2`."
                raise self.fault(node, "formulas work in whole numbers", remedy)
            case ast.Name():
                return self.name(node)
            case ast.BinOp(_, ast.Div(), _):
                raise self.fault(
                    node, "`/` would give a fraction", "Write `//`, which rounds down."
                )
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                return Operation(_SIGNS[type(sign)], self.term(left), self.term(right))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.term(operand)
            case ast.UnaryOp(ast.USub(), operand):
                return Operation("-", Number(0), self.term(operand))
            case ast.UnaryOp(ast.Not(), operand):
                return Operation("==", self.term(operand), Number(0))
            case ast.BoolOp(sign, values):
                return _chain(_SIGNS[type(sign)], [self.term(value) for value in values])
            case ast.Compare(left, signs, rest) if all(type(sign) in _SIGNS for sign in signs):
                pairs = zip(signs, pairwise(map(self.term, [left, *rest])), strict=True)
                return _chain("and", [Operation(_SIGNS[type(s)], a, b) for s, (a, b) in pairs])
            case ast.IfExp(condition, then, otherwise):
                return Choice(self.term(condition), self.term(then), self.term(otherwise))
            case ast.Call(ast.Name(), _, []):
                return self.call(node)
        raise self.fault(node, f'a formula can\'t have "{self.typed(node)}"', _LANGUAGE)

    def name(self, node: ast.Name) -> Term:
        # The designer's names come first, so that a new built-in never breaks a file.
        name, scope = self.typed(node), self.scope
        if name in scope.params:
            return Number(scope.params[name], name)
        if name in scope.symbols:
            return SymbolCount(name)
        for fact in scope.facts:
            if name == fact:
                return Fact(fact)
        remedy = did_you_mean(name, [*scope.facts, *scope.symbols, *scope.params])
        raise self.fault(node, f'this formula has no name "{name}" to use', remedy)

    def call(self, node: ast.Call) -> Term:
        name = self.typed(node.func)
        if name not in FUNCTIONS:
            raise self.fault(node, f'there is no function "{name}"', did_you_mean(name, FUNCTIONS))
        if name in ("min", "max"):
            if len(node.args) < 2:
                raise self.fault(node, f"{name} needs two values or more", f"Write {name}(a, b).")
            return _chain(name, [self.term(argument) for argument in node.args])
        if not self.scope.terrains:
            remedy = "Use it in a row that scores a feature or a piece."
            raise self.fault(node, f"{name} needs a feature, and this formula has none", remedy)
        if name == "touching":
            return Touching(*self.touched(node, "terrain", self.scope.terrains))
        return TouchingSymbols(*self.touched(node, "symbol", self.scope.symbols))

    def touched(self, node: ast.Call, kind: str, known: Collection[str]) -> tuple[str, bool]:
        match [self.typed(argument) for argument in node.args]:
            case [name] | [name, "finished"]:
                if name in known:
                    return name, len(node.args) > 1
                remedy = did_you_mean(name, known)
                raise self.fault(node.args[0], f'there is no {kind} "{name}"', remedy)
        call = f"{self.typed(node.func)}({kind.upper()}"
        remedy = f"Write {call}) or {call}, finished)."
        raise self.fault(node, f'"{self.typed(node)}" must name one {kind}', remedy)

    def typed(self, node: ast.expr) -> str:
        """A part as the designer typed it, since Python folds some letters in names."""
        return unicodedata.normalize("NFC", ast.get_source_segment(self.line, node) or "")

    def fault(self, node: ast.expr, message: str, remedy: str) -> FormulaError:
        return FormulaError(message, remedy, len(self.line.encode()[: node.col_offset].decode()))


def _chain(sign: str, terms: list[Term]) -> Term:
    return reduce(lambda left, right: Operation(sign, left, right), terms)


def _greatest(term: Term, scope: Scope) -> int:
    """A size that the term's value can't pass, either side of zero."""
    match term:
        case Number(value):
            size = abs(value)
        case Fact("tiles" | "around"):
            size = scope.most_tiles
        case Choice(condition, then, otherwise):
            _greatest(condition, scope)
            size = max(_greatest(then, scope), _greatest(otherwise, scope))
        case Operation(sign, left, right):
            a, b = _greatest(left, scope), _greatest(right, scope)
            sizes = {
                "+": a + b,
                "-": a + b,
                "*": a * b,
                "//": a,
                "min": max(a, b),
                "max": max(a, b),
            }
            size = sizes.get(sign, 1)
        case _:
            size = scope.most_parts
    if size > GREATEST_STEP:
        raise FormulaError("a step of this formula could pass 64 bits", "Use smaller numbers.")
    return size
