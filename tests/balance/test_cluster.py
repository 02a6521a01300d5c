"""A real Dask scheduler and two worker processes, on loopback."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from tests.balance.helpers import QUICK, as_json
from tilekit.balance.running import cluster, runner

WORKER = """
import asyncio, sys
from distributed import Worker
async def work():
    async with Worker(sys.argv[1], nthreads=1, host="127.0.0.1", dashboard=False,
                      dashboard_address="127.0.0.1:0", local_directory=".") as worker:
        await worker.finished()
asyncio.run(work())
"""


@pytest.fixture
def dask(tmp_path):
    with ExitStack() as stack:
        scheduler = LocalCluster(
            n_workers=0,
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        )
        address = stack.enter_context(scheduler).scheduler_address
        command = [sys.executable, "-c", WORKER, address]
        workers = [
            stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
            for _ in range(2)
        ]
        for worker in workers:
            stack.callback(worker.kill)
        client = stack.enter_context(Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        pids = client.run(os.getpid)
        by_pid = {worker.pid: worker for worker in workers}
        yield address, client, {name: by_pid[pid] for name, pid in pids.items()}


def test_a_cluster_that_loses_a_busy_worker_gives_the_same_figures(
    tilekit, dask, monkeypatch, tmp_path
):
    address, client, workers = dask
    game = tmp_path / "mine.yaml"
    game.write_text("format: 1\nkind: ruleset\nextends: midgard\n")
    words = "balance", game, *QUICK, "--games", 6_000, "--json"
    here = as_json(tilekit(*words, "--jobs", 1))
    learn, killed = runner._Pace.learn, []

    def learn_and_kill(pace, batch):
        learn(pace, batch)
        game.unlink(missing_ok=True)  # The workers need no file.
        busy = [name for name, batches in client.processing().items() if batches]
        if busy and not killed and batch.tallies[0].games > 1:
            killed.append(workers[busy[0]])
            killed[0].kill()

    monkeypatch.setattr(runner._Pace, "learn", learn_and_kill)
    assert as_json(tilekit(*words, "--scheduler", address)) == here
    assert killed[0].wait() != 0


def test_a_run_whose_last_worker_has_gone_says_so_and_ends(tilekit, dask, monkeypatch):
    address, _, workers = dask
    monkeypatch.setattr(cluster, "SECONDS_FOR_A_WORKER", 0.5)
    monkeypatch.setattr(runner._Pace, "learn", lambda *_: [w.kill() for w in workers.values()])
    ran = tilekit("balance", "midgard", *QUICK, "--games", 10**6, "--scheduler", address)
    assert (ran.code, ran.out) == (1, "")
    assert ran.err.count("Waiting up to") == 1
    assert f"dask worker {address}" in ran.err


def test_an_address_with_no_scheduler(tilekit, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ran = tilekit("balance", "midgard", "--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (ran.code, "no Dask scheduler at" in ran.err) == (1, True)


def test_without_dask_the_extra_is_named(tilekit, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in tilekit("balance", "midgard", "--scheduler", "unused").err
