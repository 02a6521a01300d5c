"""The worked examples of the cookbook and of the rule language's recipes, played move by move."""

import re
from pathlib import Path

import pytest

from tests.helpers import play
from tests.language.helpers import variant

DOCS = Path(__file__).parents[2] / "docs"
RECIPES = {
    part.split("\n")[0]: part
    for page in ("cookbook.md", "language.md")
    for part in (DOCS / page).read_text(encoding="utf-8").split("\n### ")
    if "```text" in part
}


@pytest.mark.parametrize("wish", RECIPES)
def test_a_worked_example_scores_as_it_says(wish):
    change = re.search(r"```yaml extends=midgard\n(.*?)```", RECIPES[wish], re.DOTALL)[1]
    example = re.search(r"```text\n(.*?)```", RECIPES[wish], re.DOTALL)[1]
    rules, moves = variant(change).game, []
    for line in example.splitlines():
        move, *totals = line.rsplit(None, 2)
        if move == "at the end":
            game = play(rules, *moves)
        else:
            moves.append(move)
            game = play(rules, *moves, then=["V"])
        assert game.scores == tuple(map(int, totals)), move
