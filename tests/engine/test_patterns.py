"""Groups, lines and links, on one small board, where K is the keep at 0,0, and o is wood.

K w w w
w o . w
w w
"""

import pytest

from tests.engine.patches import patches, played
from tests.helpers import midgard_with, play
from tilekit.language.program import RuleError

WHEAT = ("1,0", "2,0", "3,0", "3,1", "0,1", "0,2", "1,2")
MOVES = [*(f"wheat {cell} r0" for cell in WHEAT), "wood 1,1 r0"]
WORDS = """
words:
  fields: board.cells(wheat)
  east: first([c for c in board.cells if c.x == 3])
"""


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("count(groups(fields))", 2),
        ("max(g for g in groups(fields))", 4),
        ("sum(by_table(g, [1, 3, 6]) for g in groups(fields))", 6 + 6),
        ("count(groups(board.cells))", 1),
        ("count(groups(board.segments(wheat)))", 2),
        ("count(groups(board.cells(road)))", 0),
        ("count(lines(fields))", 4),
        ("count(run for run in lines(fields) if run >= 3)", 1),
        ("max(run for run in lines(board.cells))", 4),
        ("best_split(fields, [2, 5, 9])", (9 + 2) + (5 + 2)),
        ("best_split(fields, [2, 7, 9])", (7 + 7) + (7 + 2)),
        ("count(reach(east, fields))", 4),
        ("count(reach(east, [fields, board.cells(wood)]))", 8),
    ],
)
def test_a_pattern(formula, value):
    rules = patches(f"{WORDS}scoring: {{it: {{for: me, at_end: '{formula}'}}}}")
    assert played(rules, *MOVES).scores == (value, value)


def test_a_row_that_splits_too_large_a_group_is_named():
    rules = midgard_with("""
        tiles: {U: {count: 24}}
        scoring: {runs: {for: me, at_end: "best_split(board.cells, [1, 3])"}}
    """)
    with pytest.raises(RuleError, match="the row runs asks best_split about a group of more than"):
        play(rules, *(f"U {x},0 r0" for x in range(1, 25)))
