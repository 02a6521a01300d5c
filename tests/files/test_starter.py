import json
import re
from pathlib import Path

import pytest
from PIL import Image

from tilekit.files import starter
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_folder, shipped_games
from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def comments(*files):
    texts = (Path(file).read_text(encoding="utf-8") for file in files)
    return {comment for text in texts for comment in re.findall("# .*", text)}


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("sort", ["claim", "draft", "route"])
def test_a_new_game_passes_its_check_and_its_tests(tilekit, sort, grid):
    assert tilekit("new", "mine", "--starter", sort, "--grid", grid).code == 0
    assert load_ruleset("mine").grid.name == grid
    assert "2 tests passed" in tilekit("test", "mine").out
    report = json.loads(tilekit("check", "mine", "--json").out)
    assert report["ok"]
    assert {finding["severity"] for finding in report["findings"]} <= {"note"}


@pytest.mark.parametrize(
    ("file", "kind"), [("mine", "ruleset"), ("tiles", "tileset"), ("mine.tests", "tests")]
)
def test_each_file_names_a_schema_in_the_folder(tilekit, file, kind):
    tilekit("new", "mine")
    text = Path("mine", f"{file}.yaml").read_text()
    schema = Path("mine", re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1])
    kinds = json.loads(schema.read_text(encoding="utf-8"))["properties"]["kind"]
    assert kind in kinds.get("enum", [kinds.get("const")])


@pytest.mark.parametrize("game", shipped_games())
def test_a_copy_plays_the_same_stands_by_itself_and_keeps_comments(tilekit, tmp_path, game):
    assert tilekit("new", "mine", "--from", game).code == 0
    original, copy = load_ruleset(game), load_ruleset("mine")
    assert fingerprint(copy) == fingerprint(original)
    assert {Path(file).parent for file in copy.origin.files} == {tmp_path / "mine"}
    assert comments(*original.origin.files) <= comments(*copy.origin.files)
    tests = shipped_folder().glob(f"rulesets/{game}.tests.yaml")
    assert comments(*tests) <= comments("mine/mine.tests.yaml")


def test_a_copy_takes_its_images_along_and_gets_a_first_test(tilekit, tmp_path):
    for folder, colour in (("a", "red"), ("b", "blue")):
        Path("old", folder).mkdir(parents=True)
        Image.new("RGB", (2, 2), colour).save(f"old/{folder}/x.png")
    Path("old/game.yml").write_text(
        "{format: 1, kind: ruleset, extends: 'midgard', tileset: [midgard, \"./more.yaml\"]}",
        encoding="utf-16",
    )
    Path("old/more.yaml").write_text(
        "format: 1\nkind: tileset\nadds_to: midgard\nsymbols: {gem: {icon: b/x.png}}\ntiles:\n"
        "  Y: {edges: [field, field, field, field], art: &same a/x.png}\n"
        "  Z: {edges: [field, field, field, field], art: *same}\n"
    )
    assert tilekit("new", "mine", "--from", "old/game.yml").code == 0
    tileset = load_ruleset("mine").tileset
    images = [tileset.tiles["Y"].art, tileset.tiles["Z"].art, tileset.symbols["gem"].icon]
    assert all(image.is_relative_to(tmp_path / "mine") for image in images)
    originals = [Path("old", folder, "x.png").read_bytes() for folder in "aab"]
    assert [image.read_bytes() for image in images] == originals
    assert "1 test passed" in tilekit("test", "mine").out


def test_a_copy_of_a_copy_has_one_line_for_the_editor(tilekit):
    tilekit("new", "first")
    tilekit("new", "second", "--from", "first")
    assert Path("second/second.yaml").read_text().count("yaml-language-server") == 1


@pytest.mark.parametrize(
    "name", ["My Game", "Château d'eau", "no", "010", "tiles", "v1.2", "#1, [a]", "games/deep"]
)
def test_odd_names_work(tilekit, name):
    assert tilekit("new", name).code == 0
    rules = load_ruleset(name)
    assert rules.name == rules.tileset.name == Path(name).name
    assert tilekit("test", name).code == 0


@pytest.mark.parametrize(
    "name", ["midgard", "Fjords", "a.yaml", "a.tests", "what?", "a\nb", "x" * 300, "con", " "]
)
def test_names_that_would_not_work_are_refused(tilekit, tmp_path, name):
    ran = tilekit("new", name)
    assert ran.code == 1
    assert "can't be called" in ran.err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("existing", ["mine", "mine/tiles.yaml"])
def test_nothing_is_ever_overwritten(tilekit, existing):
    Path(existing).parent.mkdir(exist_ok=True)
    Path(existing).write_text("precious")
    assert "already exists" in tilekit("new", "mine").err
    assert Path(existing).read_text() == "precious"


def test_an_empty_folder_will_do(tilekit, monkeypatch):
    Path("mine").mkdir()
    monkeypatch.chdir("mine")
    assert tilekit("new", ".").code == 0
    assert load_ruleset("mine.yaml").name == "mine"


def test_a_full_disk_leaves_nothing_behind(tilekit, tmp_path, monkeypatch):
    write = starter.write_bytes

    def write_until_full(path, content):
        if path.name == "tileset.schema.json":
            raise TilekitError("no space left")
        write(path, content)

    monkeypatch.setattr(starter, "write_bytes", write_until_full)
    assert tilekit("new", "mine").code == 1
    assert not list(tmp_path.iterdir())


def test_a_copy_needs_a_game_and_keeps_its_grid(tilekit, tmp_path):
    assert "Did you mean midgard?" in tilekit("new", "mine", "--from", "midgrad").err
    assert tilekit("new", "mine", "--from", "midgard", "--grid", "hex").code == 2
    assert tilekit("new", "mine", "--from", "midgard", "--starter", "draft").code == 2
    assert not list(tmp_path.iterdir())
