import json
import shutil

import pytest

from tests.files.helpers import GAME, TILES, edited, ruleset, write
from tilekit.files.snapshot import load_snapshot, take_snapshot
from tilekit.model.findings import TilekitError


def test_a_snapshot_outlives_its_files(tmp_path):
    game = write(tmp_path / "game", base=GAME, game=ruleset("extends: base"))
    rules, snapshot = take_snapshot(game, ["pieces.walker.count=3"])
    shutil.rmtree(tmp_path / "game")
    write(tmp_path / "game", tiles="changed")

    again = load_snapshot(json.loads(json.dumps(snapshot)), tmp_path / "images")

    assert again == rules
    assert (again.pieces["walker"].count, again.origin) == (3, rules.origin)


def test_it_holds_the_images(tmp_path):
    game = write(tmp_path / "game", tiles=edited(TILES, "pennant", "flag.svg"))
    (tmp_path / "game/flag.svg").write_text("<svg/>")
    _, snapshot = take_snapshot(game)
    shutil.rmtree(tmp_path / "game")

    icon = load_snapshot(snapshot, tmp_path / "images").tileset.symbols["flag"].icon

    assert (icon.parent, icon.suffix, icon.read_text()) == (tmp_path / "images", ".svg", "<svg/>")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 999}, "upgrade tilekit"),
        ({"files": []}, "damaged"),
        ({"files": [{"path": 3}]}, "damaged"),
        ({"images": {"a.png": "A"}}, "damaged"),
    ],
)
def test_one_that_cannot_be_read(tmp_path, change, said):
    _, snapshot = take_snapshot(write(tmp_path))
    with pytest.raises(TilekitError, match=said):
        load_snapshot(snapshot | change, tmp_path)


def test_an_image_too_large_to_hold_is_refused_at_its_line(tmp_path):
    game = write(tmp_path / "game", tiles=edited(TILES, "pennant", "flag.png"))
    with (tmp_path / "game/flag.png").open("wb") as image:
        image.truncate(50_000_001)
    with pytest.raises(TilekitError, match=r"\.yaml:\d+:\d+: error: this image is too large"):
        take_snapshot(game)


def test_it_holds_cards_with_their_pictures_and_settings(tmp_path):
    deck = "cards: {omens: {storm: {art: storm.svg, values: {cost: 2}}}}"
    game = write(
        tmp_path / "game", base=GAME, game=f"format: 2\nkind: ruleset\nextends: base\n{deck}"
    )
    (tmp_path / "game/storm.svg").write_text("<svg/>")
    _, snapshot = take_snapshot(game, ["cards.omens.storm.values.cost=5"])
    shutil.rmtree(tmp_path / "game")

    storm = load_snapshot(json.loads(json.dumps(snapshot)), tmp_path / "images").cards["storm"]

    assert (storm.values, storm.art.read_text()) == ((("cost", 5),), "<svg/>")
