"""Learning is a fixed amount of work, whatever is kept and however it is run."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace

import numpy as np
import pytest

from tests.helpers import shipped
from tests.sim.test_bots import TAUGHT, UNTAUGHT, margins, saving_game
from tilekit.files.load import load_ruleset
from tilekit.language.log import CHOSE, FIRED
from tilekit.model.findings import TilekitError
from tilekit.sim.bots import Bot, Learning, usual_learning
from tilekit.sim.calling import warm_up
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.learning import valuations
from tilekit.sim.learning.valuations import learn, work_left
from tilekit.sim.simulator import Simulator
from tilekit.sim.thinking import greedy
from tilekit.sim.thinking.judge import Judge, survey
from tilekit.sim.thinking.seat_facts import points_of
from tilekit.sim.thinking.valuation import Valuation

BRIEFLY = Learning(0.01)


@pytest.fixture
def forget(monkeypatch, tmp_path):
    """An empty cache. `forget()` empties the memory, and `forget(files=True)` the folder too."""

    def forget(files=False):
        valuations._store.cache_clear()
        for file in tmp_path.iterdir() if files else ():
            file.unlink()

    warm_up()
    monkeypatch.setattr(valuations, "cache_folder", lambda _: tmp_path)
    forget()
    yield forget
    forget()


def alike(one, other):
    return all(map(np.array_equal, astuple(one), astuple(other)))


def test_what_is_kept_on_disk_is_what_would_be_learned_afresh(forget):
    rules = shipped("midgard")
    assert work_left(rules, 3, BRIEFLY) > work_left(rules, 2, BRIEFLY) == 0.01
    afresh = learn(rules, 3, BRIEFLY)
    forget(files=True)
    learn(rules, 2, BRIEFLY)
    forget()
    assert work_left(rules, 2, BRIEFLY) == 0
    assert afresh.weights.any() and alike(learn(rules, 3, BRIEFLY), afresh)


def test_the_bot_that_is_kept_halfway_is_that_of_half_the_learning(forget):
    rules, half = shipped("midgard"), Learning(0.005)
    whole = learn(rules, 2, BRIEFLY)
    assert work_left(rules, 2, half) == 0
    on_the_way = learn(rules, 2, half)
    forget(files=True)
    assert alike(learn(rules, 2, half), on_the_way)
    assert 0 < on_the_way.rounds < whole.rounds


def test_threads_that_want_one_bot_get_the_same_and_another_seed_gives_another(forget):
    learnings = BRIEFLY, BRIEFLY, replace(BRIEFLY, seed=1)
    with ThreadPoolExecutor(3) as pool:
        one, same, other = pool.map(lambda way: learn(shipped("fjords"), 2, way), learnings)
    assert alike(one, same) and not alike(one, other)


def test_a_damaged_file_is_learned_again(forget, tmp_path):
    whole = learn(shipped("fjords"), 2, BRIEFLY)
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    forget()
    assert alike(learn(shipped("fjords"), 2, BRIEFLY), whole)


def test_the_cache_keeps_the_bots_that_were_used_last(forget, monkeypatch, tmp_path):
    old, new = tmp_path / "old version", tmp_path / "new version"
    for folder in (old, new):
        folder.mkdir()
        (folder / "kernel.nbc").touch()
    (old / "learned-0.npz").touch()
    monkeypatch.setattr(valuations, "cache_folder", lambda _: new)
    monkeypatch.setattr(valuations, "MOST_FILES", 3)
    rules, first, second = shipped("fjords"), Learning(0.002), Learning(0.002, seed=1)
    learn(rules, 2, first)  # It is kept with its halfway bot, as the second will be.
    for file in tmp_path.glob("*/*"):
        os.utime(file, (0, 0))
    forget()
    learn(rules, 2, first)
    learn(rules, 2, second)
    forget()
    assert work_left(rules, 2, first) == work_left(rules, 2, second) == 0
    assert work_left(rules, 2, Learning(0.001)) == 0.001
    assert sorted(file.suffix for file in tmp_path.glob("*/*")) == [".nbc"] * 2 + [".npz"] * 3


def test_learning_that_is_cancelled_keeps_nothing(forget):
    def cancel(fraction):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learn(shipped("midgard"), 2, Learning(100), cancel)
    assert work_left(shipped("midgard"), 2, Learning(100)) == 100


def test_a_game_with_no_choice_takes_no_learning(forget):
    rules = shipped("midgard", "board={x: [0, 0], y: [0, 0]}")
    assert learn(rules, 2, Learning(1000), lambda _: None).rounds <= 100


@pytest.mark.parametrize("amount", ["lots", "-1", "1e3", "nan", "1001"])
def test_a_bad_amount_says_what_to_give(amount, monkeypatch):
    monkeypatch.setenv("TILEKIT_LEARN", amount)
    with pytest.raises(TilekitError, match="is not an amount of learning"):
        usual_learning()


def test_learning_helps():
    assert margins(shipped("midgard"), TAUGHT, UNTAUGHT, pairs=20).mean() > 20


def test_a_bot_keeps_its_skill_in_a_variant_with_more_terrains_and_tiles():
    carried = Bot("greedy", learning=replace(TAUGHT.learning, base=shipped("midgard"), adapting=0))
    assert margins(shipped("midgard-river"), carried, UNTAUGHT, pairs=20).mean() > 20


def test_adapting_for_a_few_rounds_leaves_a_bot_as_good_as_it_was():
    learning = replace(TAUGHT.learning, base=shipped("midgard"), adapting=0.05)
    assert margins(shipped("midgard"), replace(TAUGHT, learning=learning), TAUGHT, 100).mean() > -4


def share_saved(rules, learning):
    events = next(Simulator(rules, 2, [Bot("greedy", learning=learning)]).logs(range(20))).events
    fired = np.bincount(events["name"][events["kind"] == FIRED], minlength=2)
    return fired[1] / (fired[0] + fired[1])


def test_a_bot_learns_what_a_counter_is_worth_and_adapts_when_that_changes():
    rich, poor, learning = saving_game(4), saving_game(1), Learning(0.03)
    assert share_saved(rich, Learning(0)) < 0.1
    assert share_saved(rich, learning) > 0.9
    assert share_saved(poor, replace(learning, base=rich, adapting=0)) > 0.9
    assert share_saved(poor, replace(learning, base=rich, adapting=0.5)) < 0.1


def test_greedy_plays_a_game_of_one_simple_rule_far_better_than_chance(shared):
    """Random play averages under 9, and good play 24."""
    rules = load_ruleset(str(shared / "faults/beans/beans.yaml"))
    assert Simulator(rules, 1, [TAUGHT]).play(range(200)).scores.mean() > 20


@pytest.mark.parametrize(
    "game", [("midgard-king", "scoring.field=null"), ("saltmarsh",), ("willowmere",), ("foxwood",)]
)
def test_valuing_what_a_move_changes_comes_to_the_same_as_valuing_everything(game, monkeypatch):
    """Fields are left out: a trial misses that two forts beside one have joined elsewhere."""
    rules, value_trial, whole, checked = shipped(*game), greedy.value_trial, Judge.blank(), []
    simulator = Simulator(rules, rules.min_players, [UNTAUGHT])
    choices = [entry.place for entry in simulator.entries(0) if entry.kind == CHOSE]
    simulator.replay([], choices[:30])

    def checking(tables, game, valuation, judge, mark):
        value_trial(tables, game, valuation, judge, mark)
        if judge.trial % 5 == 0:
            whole.outlook = judge.outlook
            survey(tables, game, valuation, whole)
            for seat in [judge.outlook.mover] if rules.board.each_seat else range(len(game.seats)):
                parts = whole.of_features.seats[seat] + whole.of_seats.seats[seat]
                checked.append(
                    judge.worths.seats[seat] - points_of(valuation, game.seats[seat]) - parts
                )

    monkeypatch.setattr(greedy, "value_trial", checking)
    simulator.game.scratch.leaning.row = simulator.game.scratch.leaning.card = NONE
    simulator.game.scratch.leaning.action = NONE
    tables = simulator.tables.flat
    greedy.rate_moves(tables, simulator.game, Valuation.blank(), greedy.Rater.blank(), 0, 1)
    assert len(checked) > 5 and not any(checked)
