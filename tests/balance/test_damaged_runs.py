"""A saved run gives the figures that were saved, or a message: never a crash, or other figures."""

import csv
import io
import zipfile
from random import Random

import numpy as np
import pytest

from tests.balance.helpers import FEW_TILES, QUICK, flags
from tests.helpers import shipped
from tilekit.balance.running.archive import Archive, read_archive, write_archive
from tilekit.balance.running.batch import BatchOrder, play_batch
from tilekit.balance.running.match import Match, matches_of
from tilekit.balance.running.runner import Done
from tilekit.files.formats import FORMATS, Formats, Revision
from tilekit.model.findings import TilekitError
from tilekit.sim.simulator import Simulator

RUN = ("balance", "midgard", *QUICK, *flags(*FEW_TILES), "--games", 30, "--json")
DAMAGE = {
    "all zeros": lambda data, _: bytes(len(data)),
    "some zeros": lambda data, at: (data[:at] + bytes(9) + data[at + 9 :])[: len(data)],
    "cut short": lambda data, at: data[:at],
    "a flipped bit": lambda data, at: data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :],
}


@pytest.fixture
def again(tilekit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: tilekit(*RUN, "--out", "run", "--csv", "games.csv", *words)


def amid_content(path, data):
    """An archive's headers have bytes, such as dates, that mean nothing to a run."""
    if path.suffix != ".npz":
        return len(data) // 2
    largest = max(zipfile.ZipFile(io.BytesIO(data)).infolist(), key=lambda i: i.compress_size)
    return largest.header_offset + largest.compress_size


@pytest.mark.parametrize("file", ["run.json", "stage-0.npz", "stage-0.csv"])
def test_a_damaged_file_is_refused_and_the_users_csv_is_left_alone(again, tmp_path, file):
    report, path = again().out, tmp_path / "run" / file
    sound, rows = path.read_bytes(), (tmp_path / "games.csv").read_bytes()
    for damage in DAMAGE.values():
        path.write_bytes(damaged := damage(sound, amid_content(path, sound)))
        refused = again()
        assert (refused.code, refused.out, "start afresh" in refused.err) == (1, "", True)
        assert ((tmp_path / "games.csv").read_bytes(), path.read_bytes()) == (rows, damaged)
    path.write_bytes(sound)
    assert again().out == report


def figures(archive):
    (tally,) = archive.done.tallies
    sums = {name: column.tolist() for name, column in tally.sums.items()}
    return tally.games, sums, tally.sample.tolist(), tally.closest, tally.widest


@pytest.mark.parametrize("damage", ["some zeros", "cut short", "a flipped bit"])
def test_wherever_an_archive_is_damaged_no_other_figure_is_read(tmp_path, damage):
    matches = matches_of(shipped("midgard", *FEW_TILES), [2], ["random"])
    archive = Archive(Done(play_batch(BatchOrder(tuple(matches), range(1, 9))).tallies))
    write_archive(path := tmp_path / "stage-0.npz", matches, archive)
    sound, refused = path.read_bytes(), 0
    for place in Random(0).sample(range(len(sound)), 60):
        path.write_bytes(DAMAGE[damage](sound, place))
        try:
            assert figures(read_archive(path, matches)) == figures(archive)
        except TilekitError:
            refused += 1
    assert refused > 20


def test_a_missing_tally_is_named_unless_a_migration_supplies_it(again, tmp_path, monkeypatch):
    report, path = again().out, tmp_path / "run" / "stage-0.npz"
    with np.load(path) as archive:
        arrays = dict(archive)
    column = {"0.sums.margin": arrays.pop("0.sums.margin")}
    np.savez(path, **arrays)
    refused = again()
    assert (refused.code, 'lacks the tally "margin"' in refused.err) == (1, True)
    supplied = Revision(lambda _: True, lambda old: column | old)
    monkeypatch.setitem(FORMATS, "tallies", Formats((*FORMATS["tallies"].revisions, supplied)))
    assert again().out == report


def test_the_page_shows_no_game_that_the_run_did_not_have(again, tmp_path, monkeypatch):
    again("--html", "before.html")
    monkeypatch.setattr(Match, "simulator", lambda m: Simulator(m.rules, m.players, m.bots, seed=9))
    assert again("--html", "after.html").code == 0
    assert "It ended on" in (tmp_path / "before.html").read_text(encoding="utf-8")
    assert "It ended on" not in (tmp_path / "after.html").read_text(encoding="utf-8")


def test_the_csv_is_plain_utf_8_whatever_the_rows_are_called(again, tmp_path):
    assert again("--set", "scoring.forêt={laid: 1}").code == 0
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        assert {"game", "points_forêt_1"} <= set(next(csv.reader(file)))
