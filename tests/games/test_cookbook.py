"""The worked examples of the cookbook, played move by move."""

import re
from pathlib import Path

import pytest
import yaml

from tests.language.helpers import variant
from tilekit import Game, IllegalMoveError
from tilekit.model.record import Luck

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = {part.split("\n")[0]: part for part in PAGE.split("\n### ") if "```text" in part}


def played(rules, moves, given, then):
    tiles = [move.split()[0] for move in moves if re.match(r"[A-Z] ", move)]
    luck = Luck(tuple(given.get("cards", ())), draws=tuple(map(str, given.get("draws", ()))))
    game = Game(rules, piles=[given.get("pile", tiles + then)], luck=[luck])
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("wish", RECIPES)
def test_a_worked_example_scores_as_it_says(wish):
    change = re.search(r"```yaml extends=midgard\n(.*?)```", RECIPES[wish], re.DOTALL)[1]
    example = re.search(r"```text\n(.*?)```", RECIPES[wish], re.DOTALL)[1].splitlines()
    given = yaml.safe_load("\n".join(line for line in example if ": [" in line)) or {}
    rules, moves = variant(change).game, []
    for line in (line for line in example if ": [" not in line):
        refused, _, reason = line.partition(" refused: ")
        if reason:
            with pytest.raises(IllegalMoveError, match=re.escape(reason)):
                played(rules, [*moves, refused.strip()], given, ["V"])
            continue
        move, *totals = line.rsplit(None, 2)
        if move == "at the end":
            game = played(rules, moves, given, [])
        else:
            moves.append(move)
            game = played(rules, moves, given, ["V"])
        assert game.scores == tuple(map(int, totals)), move
    if "winners" in given:
        assert list(game.winners) == given["winners"]
