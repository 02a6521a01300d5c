import errno
import io
import os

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
