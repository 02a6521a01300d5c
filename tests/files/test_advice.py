"""A designer who does as a message says gets back the file that they meant."""

import json
import re
from random import Random

import pytest

from tests.files.helpers import GAME, TILES, edited, only_finding, write
from tilekit.files.load import inspect, load_any

NEW_TILE = "pond: {edges: [grass, grass, grass, grass]}"
POND = ("count: 3", "edges: [grass, grass, grass, grass]")


def obeying(text, finding):
    """The text with a remedy followed, or None if that doesn't say just what to type."""
    lines, at = text.split("\n"), finding.source.line - 1
    if told := re.search(r"[Bb]egin it with (\d+) space", finding.remedy):
        lines[at] = " " * int(told[1]) + lines[at].lstrip()
    elif told := re.match("Write the line as: (.*)", finding.remedy):
        lines[at] = re.match(" *", lines[at])[0] + told[1]
    elif told := re.match(r"(Add|Remove) (\d) spaces .* from (\d+) to (\d+)", finding.remedy):
        for at in range(int(told[3]) - 1, int(told[4])):
            spaces = " " * int(told[2])
            lines[at] = spaces + lines[at] if told[1] == "Add" else lines[at].removeprefix(spaces)
    return told and "\n".join(lines)


def slips_in(text):
    """The text with one line moved, or with one sign left out, in every way."""
    for line in re.finditer(r"(?m)^( *)\S", text):
        for indent in {0, *range(max(len(line[1]) - 2, 0), len(line[1]) + 3)} - {len(line[1])}:
            yield text[: line.start()] + " " * indent + text[line.end(1) :]
    for sign in re.finditer(r'[\[\]{}":]|(?<=[:-]) (?! )|(?<=[\]}"]),', text):
        yield text[: sign.start()] + text[sign.end() :]


@pytest.mark.parametrize("name", ["tiles", "game"])
def test_advice_mends_the_file_and_is_given_for_most_slips(tmp_path, name):
    path, sound = write(tmp_path).with_stem(name), {"tiles": TILES, "game": GAME}[name]
    meant, advised = load_any(path), 0
    for text in Random(0).sample(list(slips_in(sound)), 50):
        slipped = inspect(path, text=text)
        if slipped.game:
            assert slipped.game == meant, text
        elif mended := obeying(text, slipped.findings[0]):
            advised += 1
            assert inspect(path, text=mended).game == meant, text
    assert advised >= 45


@pytest.mark.parametrize("indent", [0, 1, 3, 4, 5, 6])
@pytest.mark.parametrize("after", ["", "back: {text: Mine}\n"])
def test_a_new_tile_at_the_end_is_told_its_true_indent(tmp_path, indent, after):
    game = write(tmp_path, tiles=f"{TILES}{' ' * indent}{NEW_TILE}\n{after}")
    finding = only_finding(game)
    assert (finding.source.line, finding.remedy) == (33, "Begin it with 2 spaces.")


@pytest.mark.parametrize(("name", "keys"), [(0, 2), (2, 2), (2, 0), (4, 6), (1, 3)])
@pytest.mark.parametrize("before", ["  pump", "back"])
def test_a_new_tile_of_several_lines_is_mended_as_a_whole(tmp_path, name, keys, before):
    def with_pond(name, keys):
        lines = [" " * name + "pond:", *(" " * keys + key for key in POND)]
        return edited(TILES + "back: {text: Mine}\n", before, "\n".join([*lines, before]))

    path = write(tmp_path, tiles=with_pond(2, 4)).with_stem("tiles")
    finding = inspect(path, text=with_pond(name, keys)).findings[0]
    assert inspect(path, text=obeying(with_pond(name, keys), finding) or "").game == load_any(path)


def test_a_key_that_a_slip_doubles_is_told_as_the_slip(tmp_path):
    tiles = f"{TILES}  pond:\n    {POND[1]}\n    mere:\n    {POND[1]}\n"
    finding = only_finding(write(tmp_path, tiles=tiles))
    assert (finding.source.line, finding.remedy) == (35, "Begin it with 2 spaces.")


def test_several_slips_are_mended_one_after_another(tmp_path):
    path = write(tmp_path).with_stem("tiles")
    text = TILES.replace('"#f3ead3"', "#f3ead3").replace("  pump", "   pump")
    text = edited(text, "town:  [town]", "town:  [town")
    for _ in range(3):
        text = obeying(text, inspect(path, text=text).findings[0])
    assert text == TILES


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("    count: 2\n    group: late", "       count: 2\n      group: late"),
        ("  keep:\n    count: 2", "keep:\n count: 2"),
        ("- {town: [N, E, W], symbols: [flag]}", "[town: [N, E, W], symbols: [flag]}]"),
        ("{count: 9, edges: [grass, grass, lane, lane]", "{count: 9 edges: [grass, grass, lane"),
    ],
)
def test_where_no_one_change_mends_it_none_is_ordered(tmp_path, old, new):
    text = edited(TILES, old, new)
    assert obeying(text, only_finding(write(tmp_path, tiles=text))) is None


def test_a_list_item_that_runs_on_from_the_last_is_told_its_indent(tmp_path):
    game = edited(GAME, "0,0 r0\n", "0,0 r0\n    - gate 1,0 r0\n")
    finding = only_finding(write(tmp_path, game=game))
    assert (finding.source.line, finding.remedy) == (18, "Begin it with 2 spaces.")


def test_a_slip_that_yaml_accepts_is_told_with_the_other_faults(tmp_path):
    tiles = edited(edited(TILES, "  pump", "pump"), "count: 4", "count: four")
    assert [f.source.line for f in inspect(write(tmp_path, tiles=tiles)).findings] == [24, 32]


def test_an_emoji_may_be_escaped_as_json_does(tmp_path):
    tiles = edited(TILES, "name: Meadows", f"name: {json.dumps('Woods 🌲🌳')}")
    assert load_any(write(tmp_path, tiles=tiles).with_stem("tiles")).name == "Woods 🌲🌳"
    assert only_finding(write(tmp_path, tiles=tiles.replace(r"\udf33", ""))).source.line == 3


def test_a_slip_in_an_addon_is_mended_by_its_schema_too(tmp_path):
    addon = "format: 2\nkind: addon\nname: Gold\ncounters:\n  gold: {start: 0}\n"
    (tmp_path / "gold.yaml").write_text(addon + "onyx: {start: 0}\n", encoding="utf-8")
    finding = only_finding(
        write(tmp_path, game=GAME.replace("format: 1", "format: 2") + "with: gold.yaml\n")
    )
    assert (finding.source.line, finding.remedy) == (6, "Begin it with 2 spaces.")
