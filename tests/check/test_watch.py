"""Each step of a script waits for the check that its edit sets off."""

import json
import signal
import subprocess
import sys
from threading import Event, Timer

import pytest

from tests.check.helpers import write_village
from tilekit.check.watch import watch

PATIENCE = 60


@pytest.fixture
def stop():
    """Ends a watch that has missed a change, so that its test fails and doesn't hang."""
    event = Event()
    (timer := Timer(PATIENCE, event.set)).start()
    yield event
    timer.cancel()


def test_a_change_made_during_the_work_is_not_lost(tmp_path, monkeypatch, stop):
    monkeypatch.chdir(tmp_path)
    file, seen = tmp_path / "game.yaml", []
    file.write_text("")

    def work():
        seen.append(file.read_text())
        if len(seen) == 2:
            stop.set()
        file.write_text("changed")
        return [str(file)]

    watch(work, stop)
    assert seen == ["", "changed"]


def test_saves_within_one_second_are_each_noticed(tmp_path, monkeypatch, stop):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "game.yaml").write_text("0")
    seen = []

    def work():
        seen.append(file.read_text())
        (draft := tmp_path / ".draft").write_text(str(len(seen)))
        Timer(0.1, draft.replace, [file]).start() if len(seen) < 4 else stop.set()
        return [str(file)]

    watch(work, stop)
    assert seen == ["0", "1", "2", "3"]


def test_a_file_that_comes_back_during_the_work_is_noticed(tmp_path, monkeypatch, stop):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(home)
    (file := tmp_path / "tiles.yaml").touch()
    seen = []

    def work():
        seen.append(file.exists())
        if len(seen) == 1:
            Timer(0.2, file.unlink).start()
            return [str(file)]
        file.touch()
        if len(seen) == 3:
            stop.set()
        return []

    watch(work, stop)
    assert seen == [True, False, True]


def test_it_follows_renames_broken_files_and_other_folders(tmp_path):
    (home := tmp_path / "home").mkdir()
    (away := tmp_path / "away").mkdir()
    ruleset = write_village(home, "tileset: ../away/tiles.yaml")
    tiles = (home / "tiles.yaml").rename(away / "tiles.yaml")
    sound_tiles, sound_rules = tiles.read_text(), ruleset.read_text()

    def save_by_rename(path, text):
        (draft := path.with_name(".draft")).write_text(text)
        draft.replace(path)

    script = [
        (lambda: None, True),
        (lambda: save_by_rename(tiles, sound_tiles + "[broken"), False),
        (lambda: save_by_rename(tiles, sound_tiles), True),
        (tiles.unlink, False),
        (lambda: save_by_rename(tiles, sound_tiles), True),
        (lambda: save_by_rename(ruleset, "\tnonsense"), False),
        (lambda: save_by_rename(ruleset, sound_rules), True),
    ]
    command = [sys.executable, "-m", "tilekit", "check", "--watch", "--json", "--effort", "0.01"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=home, text=True, **pipes) as watcher:
        (timer := Timer(PATIENCE, watcher.kill)).start()
        try:
            for edit, ok in script:
                edit()
                assert json.loads(watcher.stdout.readline())["ok"] == ok
            watcher.send_signal(signal.SIGINT)
            assert "Traceback" not in watcher.communicate()[1]
        finally:
            timer.cancel()
            watcher.kill()
