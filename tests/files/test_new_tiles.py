"""A ruleset may add plain tiles of its own."""

import pytest

from tests.files.helpers import GAME, TILES, only_finding, write
from tilekit.files.load import load_ruleset
from tilekit.files.spreadsheet.exporting import table_of
from tilekit.model.fingerprint import fingerprint

FORD = "{count: 2, edges: [town, lane, town, lane], segments: [town: [N], town: [S], lane: [E, W]]}"


def game_with(folder, tile, version=2):
    text = GAME.replace("format: 1", f"format: {version}") + f"tiles:\n  {tile}\n"
    return write(folder, game=text)


def test_it_is_the_same_game_as_with_the_tile_in_the_set(tmp_path):
    in_the_set = load_ruleset(write(tmp_path / "a", tiles=f"{TILES}  ford: {FORD}\n"))
    in_the_ruleset = load_ruleset(game_with(tmp_path / "b", f"ford: {FORD}"))
    by_a_setting = load_ruleset(write(tmp_path / "c"), [f"tiles.ford={FORD}"])
    assert fingerprint(in_the_set) == fingerprint(in_the_ruleset) == fingerprint(by_a_setting)
    assert table_of(tmp_path / "a/game.yaml")[0] == table_of(tmp_path / "b/game.yaml")[0]


def test_its_count_changes_like_any_other(tmp_path):
    rules = load_ruleset(game_with(tmp_path, f"ford: {FORD}"), ["tiles.ford.count=players"])
    assert rules.for_players(3).tileset.tiles["ford"].count == 3


@pytest.mark.parametrize(
    ("tile", "version", "told"),
    [
        (f"ford: {FORD}", 1, "needs format 2"),
        (f"gate: {FORD}", 2, "has a tile gate already"),
        ("ford: {edges: [town, lane, town]}", 2, "has 3 edges"),
        ("ford: {segments: [town: [N]]}", 2, "no `edges`"),
        ("ford: {edges: [town, grass, grass, grass], segments: [town: [S]]}", 2, "reaches S"),
    ],
)
def test_a_slip_gets_one_message(tmp_path, tile, version, told):
    assert told in only_finding(game_with(tmp_path, tile, version)).message
