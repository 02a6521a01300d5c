from collections import Counter

import pytest

from tests.helpers import shipped
from tilekit.model.findings import TilekitError
from tilekit.model.pile import branch, check_pile, deal


def test_the_generator_is_splitmix64():
    # The first outputs that its reference implementation gives for the seed 1234567.
    assert [branch(1234567, n) for n in range(2)] == [6457827717110365317, 3203168211198807973]


def test_a_pile_is_the_set_without_the_setup():
    pile = Counter(deal(shipped("midgard"), 1, 0, 0))
    assert (pile.total(), pile["D"], pile["V"]) == (71, 3, 9)


def test_each_seed_game_and_round_has_its_own_pile():
    keys = [(1, 0, 0), (2, 0, 0), (1, 1, 0), (1, 0, 1), (0, 1, 1)]
    assert len({deal(shipped("midgard"), *key) for key in keys}) == len(keys)


def test_a_changed_count_leaves_the_other_tiles_in_their_order():
    piles = [deal(shipped("midgard", *s), 1, 0, 0) for s in ((), ("tiles.U.count=3",))]
    assert [t for t in piles[0] if t != "U"] == [t for t in piles[1] if t != "U"]


@pytest.mark.parametrize(("pile", "cause"), [(["u"], "Did you mean U"), (["D"] * 4, "leaves 3")])
def test_a_given_pile_holds_only_what_the_game_has(pile, cause):
    with pytest.raises(TilekitError, match=cause):
        check_pile(shipped("midgard"), pile)
