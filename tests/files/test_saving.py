"""A file as people really save it gives the same result as a clean one."""

import codecs
import shutil

import pytest

from tests.files.helpers import GAME, TILES, edited, only_finding, write
from tilekit.files.load import inspect, load_any, load_ruleset
from tilekit.files.search import FOLDERS, files_in, shipped_folder
from tilekit.files.text import text_of

WAYS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "trailing blanks": lambda text: (text.replace("\n", " \t \n") + "\n\t\n  ").encode(),
}
RARER_WAYS = {
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no last line end": lambda text: text.rstrip().encode(),
}
ALL_WAYS = WAYS | RARER_WAYS


def shipped_files(kind):
    return files_in(shipped_folder() / FOLDERS[kind])


@pytest.fixture(scope="module")
def clean():
    files = [file for kind in ("ruleset", "tileset") for file in shipped_files(kind)]
    return {file.relative_to(shipped_folder()): load_any(file) for file in files}


@pytest.mark.parametrize("way", WAYS)
def test_every_shipped_file_saved_again(tmp_path, clean, way):
    for folder in FOLDERS.values():
        shutil.copytree(shipped_folder() / folder, tmp_path / folder)
    for name in (*clean, *(file.relative_to(shipped_folder()) for file in shipped_files("addon"))):
        (tmp_path / name).write_bytes(WAYS[way]((tmp_path / name).read_text(encoding="utf-8")))
    assert len(clean) >= 8
    assert {name: load_any(tmp_path / name) for name in clean} == clean


@pytest.mark.parametrize("way", ALL_WAYS)
def test_accents_and_places_survive(tmp_path, way):
    game = write(tmp_path, tiles=TILES.replace("town", "forêt"))
    text = edited(GAME, "Mayor", "Sœur d’Été").replace("town", "forêt")
    game.write_bytes(ALL_WAYS[way](text))
    assert load_ruleset(game).features["forêt"].role == "Sœur d’Été"

    game.write_bytes(ALL_WAYS[way](edited(text, "[lane, forêt]", "[forêt, lain]")))
    [fault] = [finding for finding in inspect(game).findings if finding.severity == "error"]
    assert (fault.source.line, fault.source.column) == (24, 25)


@pytest.mark.parametrize("name", ["€", "™", "Ñ", "森", "“Ñ” ½ × ½", "# coding: latin-1 é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_text_that_is_little_like_prose_is_read_rightly(name, encoding):
    text = f"# {name} {name} {name} {name}\nformat: 1\n"
    assert text_of(text.encode(encoding), "file") == (text, None)


@pytest.mark.parametrize(
    ("encoding", "role", "told"),
    [
        ("cp1252", "Sœur", 'Read as Windows-1252, it has "Sœur"'),
        ("cp1250", "łąka", 'Read as Windows-1252, it has "³¹ka"'),
        ("mac_roman", "forêt", 'Read as Mac Roman, it has "forêt"'),
    ],
)
def test_a_file_that_is_not_unicode_gets_a_word_on_how_it_was_read(tmp_path, encoding, role, told):
    game = write(tmp_path)
    game.write_bytes(edited(GAME, "Mayor", role).encode(encoding))
    finding = only_finding(game)
    assert (finding.severity, finding.source.line) == ("warning", 12)
    assert told in finding.message
