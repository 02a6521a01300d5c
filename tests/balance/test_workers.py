import weakref
from concurrent.futures import process

from tests.balance.helpers import FEW_TILES, QUICK, flags
from tests.helpers import shipped
from tilekit.balance.running.batch import Simulators
from tilekit.balance.running.match import matches_of


def test_more_processes_than_the_standard_pool_takes_on_windows(tilekit, monkeypatch):
    monkeypatch.setattr(process, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(process, "_MAX_WINDOWS_WORKERS", 1)
    words = *QUICK, *flags(*FEW_TILES), "--games", 10, "--engine", "networkx", "--jobs", 2
    assert tilekit("balance", "midgard", *words).code == 0


def test_a_thread_keeps_the_simulators_of_one_match_at_a_time():
    simulators = Simulators()
    first, second = matches_of(shipped("midgard", *FEW_TILES), [2, 3], ["random"])
    kept = weakref.ref(simulators.of(first, 0))
    assert simulators.of(first, 1) is kept()
    simulators.of(second, 0)
    assert kept() is None
