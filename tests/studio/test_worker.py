import asyncio
import os
import signal
import time

import psutil
import pytest

from tilekit.model.findings import TilekitError
from tilekit.studio.design.background import BackgroundJob
from tilekit.studio.requests import RefusedError
from tilekit.studio.worker import Worker, stop_if_unwanted


class LoopAsOnWindows(asyncio.SelectorEventLoop):
    """The loop that the studio uses there can start no process, and follow no pipe."""

    subprocess_exec = connect_read_pipe = None


@pytest.fixture
def with_a_worker():
    def run(use):
        with asyncio.Runner(loop_factory=LoopAsOnWindows) as runner:
            worker = Worker()
            try:
                runner.run(use(worker))
            finally:
                runner.run(worker.stop())

    return run


def never_end(report):
    report(str(os.getpid()), None)
    time.sleep(3600)


def go_on_while_wanted(report, _):
    report(str(os.getpid()), None)
    while True:
        stop_if_unwanted()
        time.sleep(0.01)


def end_unless_unwanted(*_):
    stop_if_unwanted()
    return os.getpid()


def die(_):
    os._exit(1)


def refuse(_):
    raise RefusedError("not that", "Try this.")


def process_id(_):
    return os.getpid()


def test_a_worker_can_be_cancelled_and_outlives_a_crash(with_a_worker):
    async def use(worker):
        said = asyncio.Queue()
        job = asyncio.create_task(worker.run(never_end, lambda pid, _: said.put_nowait(pid)))
        first = int(await said.get())
        job.cancel()
        await asyncio.gather(job, return_exceptions=True)
        assert not psutil.pid_exists(first)
        with pytest.raises(TilekitError, match="stopped before its end"):
            await worker.run(die, print)
        with pytest.raises(TilekitError, match=r"^not that\. Try this\.$"):
            await worker.run(refuse, print)
        idle = await worker.run(process_id, print)
        os.kill(idle, signal.SIGKILL)
        while worker._child.pool.active:
            await asyncio.sleep(0.02)
        assert await worker.run(process_id, print) != idle

    with_a_worker(use)


def test_a_newer_job_ends_the_older_and_has_the_same_process(with_a_worker):
    async def use(_):
        changes = asyncio.Event()
        job = BackgroundJob(changes.set)

        async def until(condition):
            while not condition():
                await changes.wait()
                changes.clear()

        job.start(go_on_while_wanted, "older")
        job.follow_with(go_on_while_wanted, "older")
        await until(lambda: job.status(None)["progress"]["doing"].isdigit())
        process = int(job.status(None)["progress"]["doing"])
        job.start(end_unless_unwanted, "newer")
        await until(lambda: not job.running)
        await job.cancel()
        assert (job.result, job.rules, job.status(None)["failed"]) == (process, "newer", None)

    with_a_worker(use)


def test_a_worker_leaves_ctrl_c_to_the_server(with_a_worker):
    async def use(worker):
        first = await worker.run(process_id, print)
        os.kill(first, signal.SIGINT)  # As a Windows console sends it, whatever the session.
        assert await worker.run(process_id, print) == first

    with_a_worker(use)


def test_a_designers_own_python_files_are_not_imported(with_a_worker, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with_a_worker(lambda worker: worker.run(process_id, print))
    assert "PYTHONSAFEPATH" not in os.environ
