import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.language.helpers import row_formula
from tilekit.language.scope import FormulaError, Names

READINGS = dict(zip(row_formula("tiles + gem").measures, (5, 1), strict=True))


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("2 * tiles + 2 * gem", "2 × 5 + 2 × 1 = 12"),
        ("(3 if gem else 2) * (tiles + gem)", "3 × (5 + 1) = 18"),
        ("tiles - (bonus - gem)", "5 - (4 - 1) = 2"),
        ("-tiles // 2", "-5 ÷ 2 = -3"),
        ("tiles // (gem - 1)", "5 ÷ (1 - 1) = 0"),
        ("min(tiles, 3, bonus)", "min(5, 3, 4) = 3"),
        ("tiles and bonus", "5 and 4 = 1"),
        ("0 or tiles", "0 or 5 = 1"),
        ("not tiles", "5 == 0 = 0"),
        ("1 < tiles <= 4", "1 < 5 and 5 <= 4 = 0"),
        ("10 * (tiles > 4)", "10 × (5 > 4) = 10"),
        ("tiles", "5"),
    ],
)
def test_a_formula_shows_its_working(text, working):
    assert row_formula(text).working(READINGS) == working


def test_the_designers_names_win_over_built_in_ones():
    assert row_formula("tiles", Names({"tiles": 7})).value({}) == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 * tile", "Did you mean tiles"),
        ("tiles / 2", "Write `//`"),
        ("1.5 * tiles", "whole numbers"),
        ("tiles ** 2", "can't have"),
        ("gem.__class__", "can't have"),
        ("print(1)", "no function"),
        ("min(tiles)", "two values"),
        ("touching(wod)", "Did you mean wood"),
        ("touching(wood, open)", 'no terrain "open"'),
        ("2 tiles", "not a formula"),
        ("tiles * 100000000000", "could pass 1,000,000,000,000"),
        ("9223372036854775807 + 1 > 0", "could pass 64 bits"),
        ("1 + " * 200 + "1", "characters long at most"),
        ("-" * 490 + "tiles", "200 numbers, names and signs"),
        ("1<(" * 40 + "tiles" + ")<1" * 40, "200 numbers, names and signs"),
    ],
)
def test_a_bad_formula_is_refused_with_its_cause(text, cause):
    with pytest.raises(FormulaError, match=cause):
        row_formula(text)


def test_the_deepest_formula_can_be_told_and_sent_to_another_process():
    formula = row_formula("-" * 99 + "tiles")
    assert formula.working(READINGS).endswith("= -5")
    assert pickle.loads(pickle.dumps(formula)) == formula


sums = st.recursive(
    st.integers(0, 9).map(str),
    lambda parts: st.builds("({} {} {})".format, parts, st.sampled_from("+-*<>"), parts),
    max_leaves=8,
)


@given(sums)
def test_the_working_is_itself_a_sum_with_the_same_value(text):
    formula = row_formula(text)
    shown = formula.working({}).rpartition(" = ")[0] or formula.working({})
    assert row_formula(shown.replace("×", "*")).value({}) == formula.value({})
