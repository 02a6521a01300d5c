"""The kernel gives the same results as plain Python as it does compiled."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.helpers import shipped
from tilekit.model import pile
from tilekit.sim.jit.bits import count, each, has, nth, word_and_bit
from tilekit.sim.jit.chance import branch, mix
from tilekit.sim.jit.compiling import compiled, entry, inlined, not_inlined
from tilekit.sim.jit.memory import copy_list, wipe
from tilekit.sim.jit.structs import List, Short, Struct, room, struct
from tilekit.sim.simulator import Simulator

TOP_BIT = -(2**63)
WORDS = [0, 1, -1, -6, TOP_BIT, 2**63 - 1, 0x0123456789ABCDEF]


@struct
class Lists(Struct):
    first: List[Short] = room(8)
    second: List[Short] = room(8)


@inlined
def sum_of_members(word):
    total = 0
    for member in each(word):
        total += member
    return total


@not_inlined
def last_member(word):
    return nth(word, count(word) - 1) if word else -1


@compiled
def count_down(numbers):
    for number in numbers:
        if number:
            numbers.append(number - 1)


def facts_of(word):
    bits = count(word), sum_of_members(word), last_member(word), has(word, 63)
    return bits, word_and_bit(127), mix(word), branch(word, word)


def fill(lists):
    lists.first.append(3)
    count_down(lists.first)
    copy_list(lists.second, lists.first)
    wipe(lists.first)


def test_words_wrap_round_alike():
    compiled_facts_of = entry(facts_of)
    for word in WORDS:
        members = [member for member in range(64) if word >> member & 1]
        bits, place, mixed, _ = facts_of(word)
        assert bits == (len(members), sum(members), max(members, default=-1), word < 0)
        assert place == (1, TOP_BIT)
        assert mixed % 2**64 == pile.mix(word % 2**64)
        assert compiled_facts_of(word) == facts_of(word)


def test_lists_behave_alike():
    for function in (fill, entry(fill)):
        lists = Lists.blank()
        function(lists)
        assert (list(lists.first), list(lists.second)) == ([], [3, 2, 1, 0])


def scores():
    tables = [("midgard", "random"), ("midgard-hand", "random"), ("fjords", "greedy")]
    tables += [("midgard", "greedy"), ("midgard-dragon", "random")]
    simulators = [Simulator(shipped(game), 2, [bot]) for game, bot in tables]
    simulators.append(Simulator(shipped("fjords", "rounds.count=1"), 2, ["mcts:4"]))
    return [simulator.play(range(1)).scores.tolist() for simulator in simulators]


def test_whole_games_end_alike_with_no_numba():
    script = f"import sys; sys.modules['numba'] = None; from {__name__} import *; print(scores())"
    plain = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "TILEKIT_PLAIN_KERNEL": "1"},
        capture_output=True,
        text=True,
    )
    assert plain.stderr == ""
    assert json.loads(plain.stdout) == scores()
