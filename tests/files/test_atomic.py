import errno
import io
import os
import subprocess
import sys
import time

import pytest

from tilekit.files.atomic import write_all, write_bytes, write_text
from tilekit.model.findings import TilekitError


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), TilekitError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failure_leaves_every_earlier_file_whole(tmp_path, monkeypatch, failure, raised):
    files = {tmp_path / "a": b"new", tmp_path / "b": b"new"}
    write_all(dict.fromkeys(files, b"old"))
    failures = iter([None, failure])

    def sync(_):
        if error := next(failures):
            raise error

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(raised):
        write_all(files)
    assert contents(tmp_path) == {"a": "old", "b": "old"}


def test_missing_folders_are_made_and_an_open_file_is_copied(tmp_path):
    write_bytes(tmp_path / "new folder/é.csv", io.BytesIO(b"a,b"))
    assert contents(tmp_path / "new folder") == {"é.csv": "a,b"}


def test_a_link_and_the_permissions_are_kept(tmp_path):
    (tmp_path / "real").touch(mode=0o600)
    (tmp_path / "link").symlink_to("real")
    write_text(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink()
    assert contents(tmp_path)["real"] == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("path", [".", "file/below", "x" * 300])
def test_a_place_that_cannot_be_written_is_named(tmp_path, path):
    (tmp_path / "file").touch()
    with pytest.raises(TilekitError, match="can't be written"):
        write_all({tmp_path / "first": b"", tmp_path / path: b""})
    assert contents(tmp_path) == {"file": ""}


def test_what_a_killed_write_left_is_cleared_by_a_later_one(tmp_path, monkeypatch):
    killed = "import os, sys; from tilekit.files.atomic import write_text\n"
    killed += "os.fsync = os._exit; write_text(sys.argv[1], 'lost')"
    subprocess.run([sys.executable, "-c", killed, tmp_path / "a"], check=False)
    (tmp_path / ".tilekit-notes.tmp").write_text("mine")
    write_text(tmp_path / "b", "new")
    assert "lost" in contents(tmp_path).values(), "so young a draft may be a living program's"

    in_an_hour = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: in_an_hour)
    write_text(tmp_path / "b", "newer")
    assert contents(tmp_path) == {"b": "newer", ".tilekit-notes.tmp": "mine"}


@pytest.fixture
def hold_open(monkeypatch):
    """As on Windows, where a file that is open can't be renamed (32) or replaced (5)."""

    def hold(path, *, only_at_the_end=False):
        path.write_text("old")

        def refusing(rename, code):
            def refuse(old, new):
                if os.fspath(new) != os.fspath(path):
                    return rename(old, new)
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = code
                raise error

            return refuse

        monkeypatch.setattr(os, "replace", refusing(os.replace, 5))
        if not only_at_the_end:
            monkeypatch.setattr(os, "rename", refusing(os.rename, 32))

    return hold


def test_a_file_that_is_held_open_stops_the_write_before_any_is_replaced(tmp_path, hold_open):
    (tmp_path / "a").write_text("old")
    hold_open(tmp_path / "b")
    with pytest.raises(TilekitError, match="b can't be written: another program has it open"):
        write_all({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert contents(tmp_path) == {"a": "old", "b": "old"}


def test_a_file_that_is_opened_meanwhile_is_told_with_what_was_written(tmp_path, hold_open):
    hold_open(tmp_path / "b", only_at_the_end=True)
    with pytest.raises(TilekitError) as refusal:
        write_all({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert contents(tmp_path) == {"a": "new", "b": "old"}
    assert refusal.value.findings[0].remedy.startswith("Close it")
    assert "already written 1 other file" in refusal.value.findings[0].remedy


@pytest.mark.parametrize(
    ("command", "work"),
    [
        ("balance midgard --csv out.csv", "tilekit.cli.balance.at_work"),
        ("compare midgard --seed-b 1 --html out.html", "tilekit.cli.compare.at_work"),
        ("print midgard -o out.pdf", "tilekit.printing.printout.print_game"),
        ("show midgard -o out.png", "tilekit.art.overview.set_picture"),
        ("replay games.jsonl -o out.png", "tilekit.files.records.read_records"),
    ],
)
def test_a_command_says_to_close_its_output_before_its_work(
    tilekit, tmp_path, monkeypatch, hold_open, command, work
):
    monkeypatch.chdir(tmp_path)
    hold_open(tmp_path / command.split()[-1])
    monkeypatch.setattr(work, lambda *_: pytest.fail("the work began"))
    ran = tilekit(*command.split())
    assert ran.code == 1
    assert "Close it" in ran.err
    assert "room" not in ran.err
