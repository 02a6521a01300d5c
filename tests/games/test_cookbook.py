"""The cookbook's worked examples, played move by move."""

import re
from pathlib import Path

import pytest

from tests.helpers import loaded, play

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = {part.split("\n")[0]: part for part in PAGE.split("\n### ") if "```text" in part}


@pytest.mark.parametrize("wish", RECIPES)
def test_a_worked_example_scores_as_it_says(wish):
    change = re.search(r"```yaml extends=midgard\n(.*?)```", RECIPES[wish], re.DOTALL)[1]
    example = re.search(r"```text\n(.*?)```", RECIPES[wish], re.DOTALL)[1]
    rules, moves = loaded(f"extends: midgard\n{change}"), []
    for line in example.splitlines():
        move, *totals = line.rsplit(None, 2)
        if move == "at the end":
            game = play(rules, *moves)
        else:
            moves.append(move)
            game = play(rules, *moves, then=["V"])
        assert game.scores == tuple(map(int, totals)), move
