"""What is nested too deeply for Python's stack is refused, and what is only long is played."""

import pytest

from tests.helpers import loaded, midgard_with, play
from tilekit.model.findings import TilekitError


def test_words_that_nest_too_deeply_are_refused():
    with pytest.raises(TilekitError, match="too many parts inside each other: the limit is 120"):
        midgard_with(f"words: {{far: me{'.next' * 90}, farther: far{'.next' * 90}}}")


def test_steps_that_nest_too_deeply_through_rules_are_refused():
    def around(step):
        return "{by: me, if: tile, repeat: 1, do: " * 16 + step + "}" * 16

    rules = "".join(f"  r{n}: {{do: {around(f'r{n + 1}')}}}\n" for n in range(10))
    with pytest.raises(TilekitError, match="inside too many others: the limit is 100"):
        midgard_with(f"rules:\n  start: {{after: lay, do: r0}}\n{rules}  r10: {{do: settle}}")


def test_a_kind_may_stand_for_any_of_many_names():
    names = [f"t{n}" for n in range(150)]
    tiles = {
        "grid": "square",
        "terrains": {"sand": {}},
        "tiles": {name: {"all": "sand"} for name in names},
    }
    game = {
        "tileset": "tiles",
        "players": {"min": 1, "max": 1},
        "cards": {"maps": {name: {} for name in names[:-1]}},
        "phases": {"build": {"do": "lay_tiles"}},
        "scoring": {"mapped": {"laid": "maps(tile.kind)"}},
    }
    assert play(loaded(game, tiles, version=2), "t148 0,0 r0", "t149 1,0 r0").scores == (1,)


def test_too_many_words_are_not_also_told_as_missing():
    words = ", ".join(f"w{n}: {n}" for n in range(101))
    with pytest.raises(TilekitError) as refusal:
        midgard_with(f"words: {{{words}}}\nscoring: {{it: {{laid: w0}}}}")
    (finding,) = refusal.value.findings
    assert "the limit is 100" in finding.message
