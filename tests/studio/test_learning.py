"""The bots learn in the background, and an edited game's start from the base game's."""

import asyncio
import ctypes
import threading
from types import SimpleNamespace

import pytest

from tests.studio.helpers import against_a_bot, play_out, save, studio_in_thread
from tilekit.balance import readings
from tilekit.balance.running import teaching
from tilekit.engine.random_play import random_move
from tilekit.files.load import load_ruleset
from tilekit.model.findings import TilekitError
from tilekit.sim.bots import Learning
from tilekit.studio import worker
from tilekit.studio.design import jobs
from tilekit.studio.rooms import bots

RICHER = "finished: 2 * tiles", "finished: 5 * tiles"


@pytest.fixture
def lessons(monkeypatch):
    """Learning that stays at 40% until `may_end` is set, and bots that play at random."""
    seen = SimpleNamespace(begun=[], ended=[], used=[], faulty=[], may_end=threading.Event())

    def learn(rules, players, learning, progress):
        seen.begun.append((players, learning))
        if learning.base in seen.faulty:
            raise TilekitError("a rule never stops")
        progress(0.4)
        while not seen.may_end.wait(0.01):
            progress(0.4)
        seen.ended.append((players, learning))

    def choose(bot, game):
        seen.used.append(bot.learning)
        return random_move(game, 0)

    for module in ("tilekit.sim.learning.valuations", teaching.__name__):
        monkeypatch.setattr(f"{module}.learn", learn)
        monkeypatch.setattr(f"{module}.work_left", lambda *_: 1)
    monkeypatch.setattr(bots, "_fill_cache", lambda: asyncio.sleep(0))
    monkeypatch.setattr(bots, "_choose", choose)
    return seen


def is_learning(client):
    return client.room["preparing"] == {"doing": "The bots are learning this game", "done": 0.4}


def test_learning_starts_in_the_lobby_and_holds_up_only_the_bot(lessons, studio):
    host = studio.host(shared=False)
    host.ask("add bot", bot="random")
    assert lessons.begun == []
    host.ask("add bot", bot="greedy")
    host.until(lambda: is_learning(host))
    host.ask("sit", name="Red")
    host.ask("start", quick=True)
    host.until(lambda: host.table["move"] == 1)
    play_out(studio.table("Blue", "Pink"))
    assert host.ask("look")["table"]["move"] == 1
    lessons.may_end.set()
    host.until(lambda: host.room["options"] and not host.room["preparing"])
    assert list(dict.fromkeys(players for players, _ in lessons.ended)) == [2, 3]


def test_stopping_the_studio_stops_the_learning(lessons, rooms, lanes):
    with studio_in_thread(rooms, [lanes]) as studio:
        host = against_a_bot(studio, "greedy", bot_first=True)
        host.until(lambda: is_learning(host))
    assert lessons.begun and not lessons.ended
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("bot")]


def test_only_a_room_on_edited_rules_starts_from_the_base_games_bot(lessons, studio, lanes):
    lessons.may_end.set()
    base = load_ruleset(lanes)
    first = against_a_bot(studio, "greedy", bot_first=True)
    first.until(lambda: first.table["move"])
    save(lanes, *RICHER)
    first.until(lambda: first.room["outdated"])
    second = against_a_bot(studio, "greedy", bot_first=True)
    second.until(lambda: second.table["move"])
    own, adapted = lessons.used
    assert own.base is None
    assert adapted.identity() == Learning(base=base).identity()


def test_a_game_that_cannot_be_learned_is_tried_once_and_played_at_random(studio, monkeypatch):
    tries = []

    def fail(*_):
        tries.append(1)
        raise TilekitError("the game is too large")

    monkeypatch.setattr(bots, "_fill_cache", lambda: asyncio.sleep(0))
    monkeypatch.setattr(bots, "_learn", fail)
    host = against_a_bot(studio, "greedy", bot_first=True)
    host.until(lambda: host.room["options"])
    host.ask("move", move=host.a_move())
    host.until(lambda: host.table["move"] == 3)
    assert host.room["notice"] == "The bots play at random, since the game is too large."
    assert len(tries) == 1


@pytest.fixture
def edit(lessons, lanes, monkeypatch):
    """A game before and after an edit. A reading only gives the learning of its bots."""
    lessons.may_end.set()
    monkeypatch.setattr(jobs, "_say_if_compiling", lambda _: None)
    monkeypatch.setattr(
        readings, "quick_reading", lambda *_, learning, **__: {"learning": learning}
    )
    base = load_ruleset(lanes)
    save(lanes, *RICHER)
    return base, load_ruleset(lanes)


def read(rules, previous, base, *, early):
    return jobs.read_balance(lambda *_: None, rules, previous, base, early=early)


def test_the_first_figures_after_an_edit_wait_for_no_adapting(lessons, edit):
    base, edited = edit
    unadapted = Learning(base=base, adapting=0)
    assert read(edited, base, base, early=True) == {"learning": unadapted, "early": True}
    assert lessons.ended == [(2, unadapted)]
    assert read(edited, base, base, early=False) == {"learning": Learning(base=base)}


def test_the_base_game_has_one_reading_by_its_own_bot(edit):
    base, _ = edit
    assert read(base, None, base, early=True) is None
    assert read(base, None, base, early=False) == {"learning": Learning()}


def test_a_newer_edit_lets_the_base_game_be_learned_and_no_more(lessons, edit, monkeypatch):
    base, edited = edit
    monkeypatch.setattr(worker, "_is_unwanted", ctypes.c_bool(True))
    with pytest.raises(TilekitError, match="given up"):
        read(edited, base, base, early=False)
    assert lessons.begun == lessons.ended == [(2, Learning(base=base, adapting=0))]


def test_a_newer_edit_ends_the_adapting(lessons, edit, monkeypatch):
    base, edited = edit
    monkeypatch.setattr(worker, "_is_unwanted", is_unwanted := ctypes.c_bool(False))
    monkeypatch.setattr(jobs, "learn_base", lambda *_: Learning(base=base))
    lessons.may_end.clear()

    def report(doing, done):
        is_unwanted.value = doing == jobs.ADAPTING and done > 0

    with pytest.raises(TilekitError, match="given up"):
        jobs.read_balance(report, edited, None, base, early=False)
    assert (lessons.begun, lessons.ended) == ([(2, Learning(base=base))], [])


def test_an_edit_that_mends_a_base_game_which_cannot_be_played_is_learned_afresh(lessons, edit):
    base, edited = edit
    lessons.faulty.append(base)
    assert read(edited, None, base, early=False) == {"learning": Learning()}
