"""Making a row or a formula pay more or less, by changing its own numbers where it has any."""

import ast
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from tilekit.files.writer import flow
from tilekit.model.formula import Formula
from tilekit.model.rows import RankRow
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import ScoreStep
from tilekit.model.terms import Number

PAYING_KEYS = ("finished", "at_end", "each", "laid")
MOST_TIMES = 100
_IN_WORDS = {"1/2": "half", "1/3": "a third", "2/3": "two thirds", "1/4": "a quarter", "2": "twice"}


def plain_factor(factor: float) -> Fraction:
    """One near it, other than 1, that a designer would think of."""
    if factor < 1:
        return 1 / plain_factor(1 / max(factor, 1 / MOST_TIMES))
    return Fraction(3, 2) if factor < 1.75 else Fraction(round(min(factor, MOST_TIMES)))


def as_much(factor: Fraction) -> str:
    if factor == Fraction(3, 2):
        return "about half as much again"
    times = _IN_WORDS.get(str(factor), f"{factor}{' times' * (factor > 1)}")
    return f"{'about ' * (factor < 1)}{times} as much"


def scaled_row(
    rules: Ruleset, name: str, factor: Fraction, keys: Iterable[str] = PAYING_KEYS
) -> Iterator[str]:
    """As settings. What a `score` step pays can only be reached through its params."""
    for row in (row for row in rules.scoring if row.name == name):
        for key in keys:
            if isinstance(formula := getattr(row, key, None), Formula):
                yield f"scoring.{name}.{key}={scaled(formula, factor)}"
        if isinstance(row, RankRow):
            yield f"scoring.{name}.prizes={flow([scaled(prize, factor) for prize in row.prizes])}"
    paid = (
        step.points for step in rules.steps() if isinstance(step, ScoreStep) and step.row == name
    )
    for param in params_in(paid):
        yield f"params.{param}={scaled_number(rules.params[param].value, factor)}"


def params_in(formulas: Iterable[Formula]) -> list[str]:
    terms = (term for formula in formulas for term in formula.terms())
    return list(dict.fromkeys(t.param for t in terms if isinstance(t, Number) and t.param))


def scaled_number(number: int, factor: Fraction) -> int:
    return round(number * factor)


def scaled(formula: Formula, factor: Fraction) -> int | str:
    """In a setting, the `was` of the formula that is replaced would mean something else."""
    text = "was" if re.search(r"\bwas\b", formula.text) else " ".join(formula.text.split())
    tree = ast.parse(text, mode="eval").body
    if not (changed := _with_scaled_numbers(tree, factor)):
        changed = _product(ast.Constant(factor.numerator), tree)
        changed = ast.BinOp(changed, ast.FloorDiv(), ast.Constant(factor.denominator))
    return int(text) if (text := ast.unparse(changed)).isdecimal() else text


def _with_scaled_numbers(tree: ast.expr, factor: Fraction) -> ast.expr | None:
    """None if some part would have to pay a fraction of a point."""

    def each(*parts: ast.expr) -> list[ast.expr | None]:
        return [_with_scaled_numbers(part, factor) for part in parts]

    match tree:
        case ast.Constant(int(number)) if not number or abs(number * factor) >= 1:
            return ast.Constant(scaled_number(number, factor))
        case ast.UnaryOp(ast.USub() as sign, operand):
            (inner,) = each(operand)
            return inner and ast.UnaryOp(sign, inner)
        case ast.IfExp(test, body, orelse):
            then, otherwise = each(body, orelse)
            return then and otherwise and ast.IfExp(test, then, otherwise)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            first, second = each(left, right)
            return first and second and ast.BinOp(first, sign, second)
        case ast.BinOp(left, ast.Mult(), right):
            first, second = each(left, right)
            if isinstance(second, ast.Constant) or not first:
                return second and _product(left, second)
            return _product(first, right)
    return _product(ast.Constant(factor.numerator), tree) if factor.denominator == 1 else None


def _product(left: ast.expr, right: ast.expr) -> ast.expr:
    others = [
        one for one in (left, right) if not (isinstance(one, ast.Constant) and one.value == 1)
    ]
    return others[0] if len(others) == 1 else ast.BinOp(left, ast.Mult(), right)
