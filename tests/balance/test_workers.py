import sys
import weakref
from concurrent.futures import ThreadPoolExecutor, process
from dataclasses import replace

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


def test_a_thread_reads_a_rulesets_formulas_while_another_works_out_facts_about_it():
    rules, usual = shipped("midgard"), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as pool:
            for fresh in (replace(rules) for _ in range(300)):
                facts = "formulas", "decks", "setup_lays", "lays_simply", "formulas", "open_cells"
                found = pool.map(getattr, [fresh] * len(facts), facts)
                assert list(found) == [getattr(rules, fact) for fact in facts]
    finally:
        sys.setswitchinterval(usual)
