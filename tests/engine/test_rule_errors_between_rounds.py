import pytest

from tests.helpers import shipped
from tilekit.engine.game import Game
from tilekit.language.program import RuleError


def test_a_rule_that_never_stops_in_the_next_round_leaves_the_move_unmade():
    spin = "rules.spin={before: turn, if: round > 1, do: {while: n >= 0, do: {add: 1, to: n}}}"
    game = Game(shipped("midgard", "rounds.count=2", "counters.n={start: 0}", spin), piles=[["U"]])
    with pytest.raises(RuleError, match="the rule spin never stops"):
        game.play("U 1,0 r0")
    assert (game.round, game.decision, len(game.position.tiles)) == (1, "lay", 1)
