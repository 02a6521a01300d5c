from concurrent.futures import process

from tests.balance.helpers import FEW_TILES, QUICK, flags


def test_more_processes_than_the_standard_pool_takes_on_windows(tilekit, monkeypatch):
    monkeypatch.setattr(process, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(process, "_MAX_WINDOWS_WORKERS", 1)
    words = *QUICK, *flags(*FEW_TILES), "--games", 10, "--engine", "networkx", "--jobs", 2
    assert tilekit("balance", "midgard", *words).code == 0
