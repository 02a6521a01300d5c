"""Which bots learn, when, and whose games a run holds."""

import csv
import time
from dataclasses import replace

import pytest

from tests.balance.helpers import FEW_TILES, QUICK, as_json, flags
from tests.helpers import shipped
from tilekit.balance.running import teaching
from tilekit.balance.running.match import matches_of
from tilekit.balance.running.teaching import Lesson, teach
from tilekit.model.fingerprint import fingerprint
from tilekit.sim.bots import Bot, Leaning, Learning
from tilekit.sim.simulator import Simulator

SHORT = ("midgard", *flags(*FEW_TILES), "--players", 2)


@pytest.fixture
def lessons(monkeypatch):
    asked = []
    monkeypatch.setattr(teaching, "work_left", lambda *_: 1)
    monkeypatch.setattr(teaching, "learn", lambda *lesson: asked.append(Lesson(*lesson[:3])))
    return asked


def test_two_bots_take_turns_however_the_games_are_shared_out(tilekit, tmp_path):
    def rows(jobs):
        path = tmp_path / "games.csv"
        as_json(tilekit("balance", *SHORT, "--games", 40, "--jobs", jobs, "--csv", path, "--json"))
        with path.open(encoding="utf-8") as file:
            return [[int(row["score_1"]), int(row["score_2"])] for row in csv.DictReader(file)]

    rules = shipped("midgard", *FEW_TILES)
    first, second = (
        Simulator(rules, 2, [Bot("greedy", learning=Learning(seed=seed))]).play(range(40)).scores
        for seed in (0, 1)
    )
    assert (
        rows(1) == rows(2) == [*first[:16].tolist(), *second[16:32].tolist(), *first[32:].tolist()]
    )


def test_the_notable_games_are_the_first_bots_and_name_its_learning(tilekit):
    (run,) = as_json(tilekit("balance", *SHORT, "--games", 64, "--learn", 0.02, "--json"))["runs"]
    for game in run["notable_games"].values():
        assert game["game"] in (*range(16), *range(32, 48))
        assert "--learn 0.02" in game["command"]


@pytest.mark.parametrize(
    ("words", "learned"),
    [
        (["--games", 20], {(2, 0), (2, 1), (3, 0), (3, 1)}),
        (["--games", 20, "--bots", "random"], {(2, 0)}),
        (["--games", 2, "--engine", "networkx", "--jobs", 1], set()),
    ],
)
def test_a_run_learns_no_more_than_it_needs(tilekit, lessons, words, learned):
    assert tilekit("balance", "midgard", *flags(*FEW_TILES, "players.max=3"), *words).code == 0
    assert {(lesson.players, lesson.learning.seed) for lesson in lessons} == learned


def test_both_variants_adapt_from_the_first_ones_bot(tilekit, lessons, probing):
    report = as_json(tilekit("compare", *SHORT, "--games", 30, "--json"))
    a, b = shipped("midgard"), shipped("midgard", *FEW_TILES)
    found = {(fingerprint(each.rules), fingerprint(each.learning.base)) for each in lessons}
    assert found == {(fingerprint(a), fingerprint(a)), (fingerprint(b), fingerprint(a))}
    assert report["skill"]["search"]["against"] == "greedy"


def test_a_game_of_other_terrains_is_learned_afresh(tilekit, lessons):
    assert tilekit("compare", "midgard", "fjords", "--games", 1).code == 0
    assert {lesson.learning.base for lesson in lessons} == {None}


def test_ctrl_c_stops_both_bots_learning(monkeypatch):
    learning = set()

    def learn_for_ever(rules, players, own, progress):
        learning.add(own.seed)
        while True:
            time.sleep(0.01)
            progress(0.5)

    def interrupt(_):
        if learning == {0, 1}:
            raise KeyboardInterrupt

    monkeypatch.setattr(teaching, "work_left", lambda *_: 1)
    monkeypatch.setattr(teaching, "learn", learn_for_ever)
    with pytest.raises(KeyboardInterrupt):
        teach([Lesson(shipped("midgard"), 2, Learning(1, seed)) for seed in (0, 1)], 2, interrupt)


@pytest.mark.parametrize(
    ("is_base_kept", "starts"), [(False, [0, 1 / 1.6, 1.3 / 1.6]), (True, [0, 0.5])]
)
def test_the_bar_gives_each_lesson_its_share_of_the_work(monkeypatch, is_base_kept, starts):
    """Two players take 1, and three and four 0.3 each on top of that."""
    kept, seen = {2} if is_base_kept else set(), []

    def work_left(_, players, __):
        return sum(work for n, work in {players: 0.3, 2: 1}.items() if n not in kept)

    def learn(_, players, *__):
        seen.append(course.done)
        kept.add(players)

    monkeypatch.setattr(teaching, "work_left", work_left)
    monkeypatch.setattr(teaching, "learn", learn)
    course = teaching._Course([Lesson(None, n, None) for n in (2, 3, 4) if n not in kept])
    course.take()
    assert [*seen, course.done] == pytest.approx([*starts, 1])


def test_a_saved_run_refuses_bots_of_other_learning(tilekit, tmp_path):
    words = "balance", *SHORT, "--out", tmp_path, "--games"
    assert tilekit(*words, 4).code == 0
    refused = tilekit(*words, 8, "--learn", 0)
    assert (refused.code, "the bots' learning has changed" in refused.err) == (1, True)


def test_a_leaning_is_part_of_what_a_match_is():
    (plain,) = matches_of(shipped("midgard"), [2], ["greedy"])
    leaning = Bot("greedy", leaning=Leaning("row", "road", chases=True))
    assert replace(plain, bots=(leaning, plain.bots[1])).identity() != plain.identity()


def test_a_wrong_amount_of_learning_is_wrong_usage(tilekit):
    ran = tilekit("balance", "midgard", *QUICK, "--learn", "lots")
    assert (ran.code, "--learn" in ran.err) == (2, True)
