"""A PNG of each tile, and the Tabletop Simulator object."""

import json
import re
import unicodedata
from collections import Counter
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from tests.helpers import shipped
from tests.printing.helpers import hue, patch_of, swatches, write_set
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.printing.filenames import safe_names
from tilekit.printing.options import PrintOptions
from tilekit.printing.printout import print_game

EIGHTH = 25.4 / 8


def images(game, **options):
    files = print_game(game, "t.png", PrintOptions(**options)).files
    return {name: Image.open(BytesIO(data)) for name, data in files.items()}


def test_a_two_inch_tile_with_an_eighth_of_bleed_is_675_pixels_at_300_dpi(tmp_path):
    (image,) = images(swatches(tmp_path, "square", 1), size=50.8, bleed=EIGHTH).values()
    assert image.size == (675, 675)
    assert image.info["dpi"] == approx((300, 300), abs=0.01)
    assert image.getpixel((0, 0)) == image.getpixel((674, 674)) == (*hue(0), 255)


@pytest.mark.parametrize(("flat_top", "size"), [(False, (300, 346)), (True, (346, 300))])
def test_a_hex_is_point_up_or_flat_topped(tmp_path, flat_top, size):
    (image,) = images(swatches(tmp_path, "hex", 1), size=25.4, flat_top=flat_top).values()
    assert image.size == size
    assert image.getpixel((2, 2))[3] == 0
    assert (image.getpixel((100, 2))[3] == 255) == flat_top


def test_pixels_set_the_images_size_and_dpi_the_tiles(tmp_path):
    tiles = swatches(tmp_path, "hex", 1)
    for dpi, flats in ((None, 585), (300, 520)):
        (image,) = images(tiles, size=44, flat_top=True, pixels=(675, 600), dpi=dpi).values()
        tile = patch_of(np.array(image)[..., 3] > 127, 1)
        assert image.size == (675, 600)
        assert (tile.height, *tile.centre) == approx((flats, 337.5, 300), abs=1.5)
    with pytest.raises(TilekitError, match="more than --pixels has room for"):
        images(tiles, size=60, pixels=(675, 600), dpi=300)


def test_the_name_keeps_inside_the_safe_zone(tmp_path):
    tiles = swatches(tmp_path, "square", 1)
    (image,) = images(tiles, bleed=2, safe_zone=6, dpi=254).values()
    name = patch_of((np.array(image)[..., :3] != hue(0)).any(axis=2), 10)
    assert min(name.x, name.y, 34 - name.x - name.width, 34 - name.y - name.height) >= 2 + 6 - 0.1


def test_a_proof_shows_the_cut_and_the_safe_zone(tmp_path):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {}}))
    (image,) = images(tiles, bleed=2, safe_zone=3, dpi=508, marks="outline", names=False).values()
    red, green, blue = np.array(image, dtype=int).transpose(2, 0, 1)[:3]
    assert patch_of(red > green + 60, 20) == approx((2, 2, 30, 30), abs=0.2)
    assert patch_of(blue > green + 60, 20) == approx((5, 5, 24, 24), abs=0.2)


def test_a_symbol_beyond_the_safe_zone_gets_a_warning(tmp_path):
    pond = {
        "edges": ["lake", "grass", "grass", "grass"],
        "segments": [{"lake": ["N"], "symbols": ["fish"]}],
    }
    edges = {"lake": ["lake"], "grass": ["grass"]}
    path = write_set(
        tmp_path / "set.yaml", {"A": {}, "pond": pond}, edges=edges, symbols={"fish": {}}
    )
    (warning,) = print_game(load_any(path), "t.png", PrintOptions(safe_zone=7, dpi=30)).warnings
    assert warning.message.endswith("safe zone on pond")
    assert print_game(load_any(path), "t.png", PrintOptions(dpi=30)).warnings == ()


def test_each_back_is_written_once():
    names = images(shipped("fjords"), only=("start,FFFFFF",), backs="images", dpi=20)
    assert [name for name in names if "back" in name] == ["t.back.start.png", "t.back.png"]
    assert len(names) == 4 + 2


@given(
    st.sets(st.text(max_size=300) | st.sampled_from(["a", "A", "é", "e\u0301", "a/", "a_", ".."]))
)
def test_any_names_give_files_that_any_disk_keeps_apart(names):
    safe = safe_names(names).values()
    assert len({unicodedata.normalize("NFD", name).casefold() for name in safe}) == len(names)
    assert not any(re.search(r'[\x00-\x20./\\:*?"<>|]', name) for name in safe)
    assert all(len(name.encode()) < 140 for name in safe)


def test_a_plain_name_is_kept():
    assert safe_names(["U", "Ліс", "start-1"]) == {"U": "U", "Ліс": "Ліс", "start-1": "start-1"}


# The fields of "Save File Format" in Berserk Games' knowledge base, with their types.
NUMBER = (int, float)
SAVE_FORMAT = {
    "SaveName": str,
    "ObjectStates": [
        OBJECT := {
            "Name": str,
            "Nickname": str,
            "Tooltip": bool,
            "Hands": bool,
            "Transform": {f"{p}{axis}": NUMBER for p in ("pos", "rot", "scale") for axis in "XYZ"},
            "ColorDiffuse": dict.fromkeys("rgb", NUMBER),
            "CustomImage": {
                "ImageURL": str,
                "ImageSecondaryURL": str,
                "CustomTile": {
                    "Type": int,
                    "Thickness": NUMBER,
                    "Stackable": bool,
                    "Stretch": bool,
                },
            },
        }
    ],
}
OBJECT["ContainedObjects"] = [OBJECT]


def conforms(value, form):
    if isinstance(form, dict):
        return all(key in form and conforms(item, form[key]) for key, item in value.items())
    if isinstance(form, list):
        return all(conforms(item, form[0]) for item in value)
    return isinstance(value, form)


def saved(game, output="game.json", **options):
    files = print_game(game, output, PrintOptions(pixels=(32, 32), **options)).files
    return json.loads(files.pop("game.json")), files


def test_the_saved_object_has_a_bag_for_each_part_of_the_pile(tmp_path):
    save, files = saved(shipped("midgard-river"), tmp_path / "game.json")
    assert conforms(save, SAVE_FORMAT)
    bags = {
        bag["Nickname"].split(": ")[-1]: bag["ContainedObjects"] for bag in save["ObjectStates"]
    }
    sizes = {name: len(tiles) for name, tiles in bags.items()}
    assert sizes == {"start tiles": 1, "river": 10, "lake": 1, "tiles": 72}
    assert Counter(tile["Nickname"] for tile in bags["tiles"])["U"] == 8
    assert {bag["Name"] for bag in save["ObjectStates"]} == {"Bag"}
    tiles = [tile for bag in bags.values() for tile in bag]
    assert {(t["Name"], t["CustomImage"]["CustomTile"]["Type"]) for t in tiles} == {
        ("Custom_Tile", 0)
    }
    assert all(tile["Hands"] for tile in tiles)
    shown = {t["CustomImage"][side] for t in tiles for side in ("ImageURL", "ImageSecondaryURL")}
    assert set(map(Path, shown)) == {tmp_path / name for name in files}
    assert {Image.open(BytesIO(data)).mode for data in files.values()} == {"RGB"}


def test_hosted_hexes_are_flat_topped_and_have_their_own_backs(tmp_path):
    save, files = saved(
        swatches(tmp_path, "hex", 2), base_url="https://example.org/a/", names=False
    )
    for number, tile in enumerate(save["ObjectStates"][0]["ContainedObjects"]):
        image = tile["CustomImage"]
        assert image["CustomTile"]["Type"] == 1
        for side, colour in (("ImageURL", hue(number)), ("ImageSecondaryURL", hue(number, 128))):
            name = image[side].replace("https://example.org/a/", "game-images/")
            picture = Image.open(BytesIO(files[name]))
            assert picture.getpixel((0, 16)) == picture.getpixel((9, 3)) == colour


def test_a_changed_image_gets_a_new_address_since_the_program_caches_them(tmp_path):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {}}))
    assert saved(tiles)[1].keys() == saved(tiles)[1].keys()
    assert saved(tiles)[1].keys().isdisjoint(saved(tiles, style="ink")[1])


def test_the_kit_is_a_bag_of_pieces_for_each_seat():
    save, _ = saved(shipped("fjords"), kit=True, only=("start",))
    assert conforms(save, SAVE_FORMAT)
    pieces = [
        Counter(o["Nickname"] for o in bag["ContainedObjects"]) for bag in save["ObjectStates"]
    ]
    assert pieces[1:] == [{"farm": 4, "field": 20}] * 2


def test_bb_code_in_a_name_stays_text(tmp_path):
    save, _ = saved(load_any(write_set(tmp_path / "set.yaml", {"A": {}}, name="[b]Bold")))
    nickname = save["ObjectStates"][0]["Nickname"]
    assert "[b]" not in nickname
    assert nickname.replace("\u200b", "").startswith("[b]Bold")
