"""Large tiles, cards, tokens, boards and mats, read back from every format."""

import io
import json
import re
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
import yaml
from PIL import Image
from pypdfium2 import PdfDocument
from pytest import approx

from tests.helpers import shipped
from tests.printing.helpers import SWATCH, inked, line_centres, mask_of, patch_of, rendered, texts
from tests.printing.test_read_back import found
from tilekit.files.load import load_any
from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.printing.options import PrintOptions
from tilekit.printing.printout import print_game
from tilekit.printing.selection import components_of

GRASS = {"all": "grass"}
SHAPES = {"ell": ("0,0", "1,0", "2,0", "0,1"), "pair": ("0,0", "1,0")}
RED, GREEN, BLUE = (200, 0, 0), (0x88, 0xBB, 0x66), (0, 0, 200)
CARDS = {
    "quests": {
        "roamer": {"count": 7, "says": "Walk far.", "values": {"cost": 31}},
        "hermit": {"count": 4, "title": "The Hermit", "symbols": ["gem"]},
    },
    "omens": {"comet": {"count": 2, "art": "star"}},
}


@pytest.fixture
def game(tmp_path):
    """Tiles are 30 mm, and quests have red backs."""

    def write(grid="square", **more):
        large = {
            name: {"cells": dict.fromkeys(it, GRASS), "count": 3} for name, it in SHAPES.items()
        }
        tiles = {
            "format": 2,
            "kind": "tileset",
            "grid": grid,
            "size": "30mm",
            "terrains": {"grass": {"colour": "#88bb66", "texture": "plain"}},
            "symbols": {"gem": {}},
            "tiles": {"start": GRASS, **large},
        }
        rules = {
            "format": 2,
            "kind": "ruleset",
            "tileset": "tiles",
            "players": {"min": 2, "max": 3},
            "setup": ["start 0,0 r0"],
            "phases": {"build": {"do": "lay_tiles"}},
            "cards": CARDS,
            "decks": {
                "quests": {"back": {"art": "red.svg"}},
                "omens": {"size": "mini", "back": {"art": "blue.svg"}},
            },
        }
        for name, colour in (("red", RED), ("blue", BLUE)):
            (tmp_path / f"{name}.svg").write_text(SWATCH.format(colour))
        for name, data in (("tiles", tiles), ("game", rules | more)):
            (tmp_path / f"{name}.yaml").write_text(yaml.dump(data, sort_keys=False))
        return load_any(tmp_path / "game.yaml")

    return write


def printed(rules, output="out.pdf", **options):
    return print_game(rules, output, PrintOptions(**options))


def pdf(rules, **options):
    return printed(rules, **options).files["out.pdf"]


def above_the_footer(page, per_mm):
    mask = inked(page)
    mask[round(283 * per_mm) :] = False
    return mask


def times(text, words):
    """PDFium finds blanks inside some words."""
    return text.replace(" ", "").count(words.replace(" ", ""))


def one_card(**keys):
    return {"cards": {"quests": {"roamer": keys}}, "decks": {}}


def cut_shapes(svg):
    (layer,) = (it for it in ElementTree.fromstring(svg) if it.get("id") == "cut")
    rings = (re.findall(r"-?[\d.]+", ring) for ring in layer[0].get("d").split("M")[1:])
    return [np.array(ring, float).reshape(-1, 2) for ring in rings]


def test_each_card_is_there_as_often_as_its_count_with_all_that_it_says(game):
    text = " ".join(texts(pdf(game(), only=("quests,omens",), prototype="v17")))
    words = ("Roamer", "Walk far.", "31 cost", "The Hermit", "Comet", "Prototype v17", "v17")
    assert [times(text, it) for it in words] == [7, 7, 7, 4, 2, 3, 13 + 3]


@pytest.mark.parametrize(
    ("size", "millimetres"), [(None, (63, 88)), ("mini", (44, 68)), ("2 x 3.5in", (50.8, 88.9))]
)
def test_a_card_is_its_true_size_within_a_tenth_of_a_millimetre(game, size, millimetres):
    rules = game(**one_card() | {"decks": {"quests": {"size": size} if size else {}}})
    (page,) = rendered(pdf(rules, only=("quests",), marks="none"), 20)
    assert patch_of(above_the_footer(page, 20), 20)[2:] == approx(millimetres, abs=0.1)


def test_a_copy_of_a_card_has_its_title_in_its_middle(game):
    with PdfDocument(pdf(game(), only=("roamer",))) as document:
        across = sorted(x for x, _ in found(document[0], "Roamer"))
    assert across == approx([105 - 63] * 3 + [105] * 2 + [105 + 63] * 2, abs=0.5)


@pytest.mark.parametrize(("flip", "axis"), [("long-edge", 1), ("short-edge", 0)])
def test_each_card_has_its_own_decks_back_behind_it(game, flip, axis):
    document = pdf(game(), only=("hermit,comet",), backs=flip, bleed=1, marks="none")
    pages = rendered(document, 4)
    for front, back, colour, area in (
        (*pages[:2], RED, 4 * 65 * 90),
        (*pages[2:], BLUE, 2 * 46 * 70),
    ):
        behind, ahead = np.flip(mask_of(back, colour), axis), above_the_footer(front, 4)
        assert behind.sum() / 16 == approx(area, rel=0.04)
        assert patch_of(behind, 4) == approx(patch_of(ahead, 4), abs=0.6)


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize(
    "options",
    [
        {"backs": "long-edge"},
        {"backs": "short-edge"},
        {"backs": "fold"},
        {"backs": "fold", "size": 52},
    ],
    ids=["long", "short", "fold", "other fold"],
)
def test_a_large_tiles_back_has_its_shape_and_lies_behind_it(game, grid, options):
    rules = game(grid)
    front, *rest = rendered(
        pdf(rules, only=("ell",), bleed=1, marks="none", names=False, **options), 2
    )
    ahead = mask_of(front, GREEN)
    if options["backs"] == "fold":
        # The page is folded in the middle of all that lies above its footer.
        ahead, behind = ahead[12:568], (inked(front) & ~ahead)[12:568]
        ways = [np.flip(behind, axis) for axis in (0, 1)]
    else:
        ways = [np.flip(above_the_footer(rest[0], 2), int(options["backs"] == "long-edge"))]
    assert ahead.sum() > 2000
    assert min((ahead & ~behind).sum() for behind in ways) < ahead.sum() / 200


def test_a_large_tile_is_its_true_size_within_a_tenth_of_a_millimetre(game):
    rules = game(tiles={"ell": {"count": 1}})
    (page,) = rendered(pdf(rules, only=("ell",), marks="none"), 20)
    mask = above_the_footer(page, 20)
    assert patch_of(mask, 20)[2:] == approx((90, 60), abs=0.1)
    assert mask.sum() / 400 == approx(4 * 30 * 30, rel=0.005)


@pytest.mark.parametrize(("grid", "cell"), [("square", 900), ("hex", 900 * 3**0.5 / 2)])
def test_a_cutter_gets_one_outline_for_each_large_tile_and_card(game, grid, cell):
    files = printed(game(grid), "s.svg", bleed=2, only=("ell,pair,comet",)).files
    sheets = [list(map(shapely.Polygon, cut_shapes(svg))) for svg in files.values()]
    areas = sorted(shape.area for sheet in sheets for shape in sheet)
    assert areas == approx(sorted([2 * cell] * 3 + [4 * cell] * 3 + [44 * 68] * 2), rel=0.002)
    for sheet in sheets:
        assert len(shapely.union_all([shape.buffer(1.95) for shape in sheet]).geoms) == len(sheet)
        assert all(shapely.box(6, 6, 204, 284).contains(shape) for shape in sheet)


def test_with_no_bleed_no_cut_or_mark_runs_between_a_tiles_cells(game):
    rules = game()
    (svg,) = printed(rules, "s.svg", only=("ell,pair",)).files.values()
    strokes = shapely.union_all(list(map(shapely.LineString, cut_shapes(svg))))
    areas = Counter(round(it.area / 900) for it in shapely.polygonize([strokes]).geoms)
    assert areas[4] == 3
    assert areas[1] == 0
    outlined, marked = (
        rendered(pdf(rules, only=("ell,pair",), marks=marks), 4)[0] for marks in ("outline", "crop")
    )
    assert (mask_of(outlined, GREEN) == mask_of(marked, GREEN)).all()


def test_twelve_dominoes_of_40_mm_fill_a_sheet():
    only = ",".join(f"D{n}" for n in range(1, 13))
    (sheet,) = texts(pdf(shipped("crownland"), only=(only,), style="ink"))
    assert sorted(map(int, re.findall(r"(\d+) number", sheet))) == list(range(1, 13))


def test_a_tile_too_large_for_the_paper_is_named(game):
    with pytest.raises(TilekitError, match="tile ell is larger than the page"):
        pdf(game(), only=("ell",), size=100)


def test_a_cards_words_are_never_markup(game):
    words = '#panic("x") *b* <i>$x$</i> [a] // c @d & \\e'
    rules = game(**one_card(title="= _T_", says=words))
    (text,) = texts(pdf(rules, only=("quests",)))
    assert "= _T_" in text
    assert words.replace(" ", "") in text.replace(" ", "")
    (svg,) = printed(rules, "s.svg", only=("quests",)).files.values()
    assert words.replace(" ", "") in "".join(ElementTree.fromstring(svg).itertext()).replace(
        " ", ""
    )


@pytest.mark.parametrize("output", ["out.pdf", "out.svg", "out.png", "out.json"])
def test_text_too_long_for_its_card_is_refused_by_name_and_line(game, output):
    rules = game(**one_card(says="Ramble on. " * 90) | {"decks": {"quests": {"size": "mini"}}})
    with pytest.raises(TilekitError) as error:
        printed(rules, output)
    (fault,) = error.value.findings
    assert fault.message == "the text of card roamer is too long for a card of 44 × 68 mm"
    assert fault.source == rules.cards["roamer"].source


def test_a_long_text_is_set_smaller_and_whole(game):
    (text,) = texts(pdf(game(**one_card(says="Ramble on. " * 50)), only=("quests",)))
    assert text.count("Ramble") == 50


def test_a_title_with_a_word_wider_than_the_card_is_refused(game):
    with pytest.raises(TilekitError, match="the title of card roamer is too long"):
        pdf(game(**one_card(title="W" * 60)))


def test_a_letter_that_no_font_has_names_its_card(game):
    (warning,) = printed(game(**one_card(says="Go \U00012400")), only=("quests",)).warnings
    assert warning.message.endswith("on card roamer")


def test_a_broken_picture_names_its_card_and_leaves_the_earlier_print(game, tilekit, tmp_path):
    (tmp_path / "bad.png").write_bytes(b"\x89PNG")
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    game(**one_card(art="bad.png"))
    ran = tilekit("print", tmp_path / "game.yaml", "-o", tmp_path / "out.pdf")
    assert "card roamer: the image bad.png" in ran.err
    assert (ran.code, (tmp_path / "out.pdf").read_bytes()) == (1, b"earlier")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (one_card(art="../red.svg"), "outside the game's folder"),
        ({"decks": {"quests": {"back": {"art": "../red.svg"}}}}, "outside the game's folder"),
        ({"counters": {"coins": {"icon": "../red.svg"}}}, "outside the game's folder"),
        (one_card(art="starr"), "Did you mean star?"),
        ({"decks": {"quest": {}}}, "Did you mean quests?"),
        ({"decks": {"quests": {"size": "huge"}}}, "is not a size of card"),
        ({"decks": {"quests": {"size": "5x5mm"}}}, "sides must be from 30mm"),
    ],
)
def test_a_bad_look_is_refused_on_loading(game, keys, cause):
    with pytest.raises(TilekitError, match=re.escape(cause)):
        game(**keys)


def test_looks_are_no_part_of_the_rules(game):
    plain = game(**one_card(), counters={"coins": {}})
    dressed = one_card(art="red.svg") | {"decks": {"quests": {"size": "tarot"}}}
    assert fingerprint(game(**dressed, counters={"coins": {"tokens": 3, "icon": "gem"}})) == (
        fingerprint(plain)
    )


KIT = {
    "board": {"x": [0, 3], "y": [0, 2]},
    "counters": {
        "coins": {"each": "seat", "start": 2},
        "keys": {"each": "seat", "tokens": 4},
        "notes": {"each": "tile", "tokens": 0},
        "tide": {"start": 3},
    },
    "dice": {"weather": {"faces": [0, 0, 1, 9]}},
    "pieces": {"sheep": {"each": "table", "count": 5}},
    "stacks": {"stall": {"slots": 2, "holds": "cards"}},
    "scoring": {"thrift": {"for": "me", "at_end": "coins"}},
    "rules": {"pay": {"after": "lay", "do": {"add": 1, "to": "my.coins"}}},
}


def test_the_kit_has_tokens_dice_mats_and_a_score_pad_that_all_bear_the_mark(game):
    pages = texts(pdf(game(**KIT), kit=True, only=("start",), prototype="v17", size=45))
    (pieces,) = (page for page in pages if "pieces · sheet" in page)
    # Each of three seats starts with two coins, and has five ones and two fives to earn.
    counts = {"coins": 21 + 6, "coins ×5": 6, "keys": 4, "tide": 1, "weather": 4, "sheep": 5}
    assert {name: pieces.count(name) for name in counts} == counts
    assert "notes" not in pieces
    assert "score marker" not in pieces
    assert pieces.count("v17") == 41 + 1
    mats = [page for page in pages if "mats and pads" in page]
    counts = {"Stall": 1, "Tide": 1, "Seat": 3, "Thrift": 4, "v17": 9 + len(mats)}
    assert {name: times("".join(mats), name) for name in counts} == counts
    assert not any("Score track" in page for page in pages)


def test_a_score_pad_has_one_column_where_only_the_team_is_paid(game):
    row = {"for": "board.cells", "at_end": 1, "pays": "team"}
    team = game(scoring={"land": row}, winner={"team": 5})
    (pads,) = (page for page in texts(pdf(team, kit=True, only=("start",))) if "and pads" in page)
    assert times(pads, "Team") == times(pads, "Land") == 4


def test_a_slot_is_a_cards_size_within_a_tenth_of_a_millimetre(game):
    document = pdf(game(stacks=KIT["stacks"]), kit=True, only=("start",), marks="none")
    (number,) = [n for n, text in enumerate(texts(document)) if "mats and pads" in text]
    (page,) = rendered(document, 10, [number])
    x, y, *_ = patch_of(above_the_footer(page, 10), 10)
    darkness = np.clip((240 - page[..., 0].astype(int)) / 100, 0, 1)
    across = line_centres(darkness[round(10 * y) + 300], 10)
    down = line_centres(darkness[round(10 * y) + 100 : 2800, round(10 * x) + 150], 10)
    assert np.diff(across) == approx([63, 4, 63], abs=0.1)
    assert np.diff(down) == approx([88], abs=0.1)


def test_a_mat_too_large_for_the_paper_comes_in_parts(game):
    rules = game(stacks={"stall": {"slots": 9, "holds": "cards"}})
    files = printed(rules, "k.svg", kit=True, only=("start",)).files
    assert len([name for name in files if "-mat1-" in name]) > 1


def test_a_board_lies_on_its_side_if_that_takes_fewer_pages(game):
    """Eight by twelve cells of 30 mm would take four pages upright."""
    files = printed(
        game(board={"x": [0, 7], "y": [0, 11]}), "k.svg", kit=True, only=("start",)
    ).files
    assert [name for name in files if "board" in name] == ["k-board-1-1.svg", "k-board-1-2.svg"]


def test_printed_tiles_are_on_each_seats_board_and_are_not_punched():
    printout = printed(shipped("allotment"), "k.svg", kit=True, style="ink")
    assert "shed" not in printout.counts
    assert [name for name, svg in printout.files.items() if b">Shed<" in svg] == [
        f"k-board-copy{seat}.svg" for seat in (1, 2, 3, 4)
    ]
    assert printed(shipped("allotment"), "k.svg", only=("shed",)).counts == {"shed": 4}


def test_a_board_has_room_for_its_rim():
    options = PrintOptions(kit=True)
    (board,) = (it for it in components_of(shipped("windpaths"), options) if it.sort == "board")
    assert board.size == approx((8 * 45 + 6, 8 * 45 + 6))
    assert (len(board.panels), sum(panel.has_tile for panel in board.panels)) == (36 + 24, 24)


def test_every_component_has_an_image_at_the_tiles_scale(game):
    files = printed(game(**KIT), "t.png", kit=True, dpi=254 // 2, backs="images", bleed=1).files
    sizes = {name[1:-4]: Image.open(io.BytesIO(png)).size for name, png in files.items()}
    millimetres = {
        "-start": (32, 32),
        "-ell": (92, 62),
        ".back.like-ell": (92, 62),
        ".card-roamer": (65, 90),
        ".deck.omens": (46, 70),
        ".coins": (12, 12),
        ".board": (128, 98),
    }
    assert {name: sizes[name] for name in millimetres} == {
        name: (5 * width, 5 * height) for name, (width, height) in millimetres.items()
    }
    assert {".weather-9", ".sheep", ".mat-for-stall", ".mat-of-seat-3", ".score-sheet"} < {*sizes}


def test_every_component_reaches_tabletop_simulator(game):
    options = {"kit": True, "pixels": (16, 16), "base_url": "https://example.org/g"}
    files = printed(game(**KIT), "t.json", **options).files
    things = json.loads(files.pop("t.json"))["ObjectStates"]
    held = {it["Nickname"]: it.get("ContainedObjects", []) for it in things}
    assert Counter(it["Nickname"] for it in held["quests"]) == {"Roamer": 7, "The Hermit": 4}
    (tiles,) = (them for name, them in held.items() if name.endswith(": tiles"))
    kinds = Counter((it["Nickname"], it["Name"]) for it in tiles)
    assert kinds == {("ell", "Custom_Token"): 3, ("pair", "Custom_Tile"): 3}
    assert [len(held[name]) for name in ("Tokens", "Die: weather", "Neutral pieces")] == [32, 4, 5]
    assert {"board", "mat for stall", "mat for tide", "score sheet"} < {*held}
    for deck in (it for it in things if it["Name"] == "Deck"):
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        assert {str(number // 100) for number in deck["DeckIDs"]} == {*deck["CustomDeck"]}
    addresses = re.findall(r"example.org/g/([^\"]+)", json.dumps(things))
    assert {f"t-images/{name}" for name in addresses} == {*files}


def test_changed_from_prints_only_the_components_that_differ(game):
    old = game(**KIT)
    quests = CARDS["quests"] | {"roamer": {"count": 7, "says": "Walk further."}}
    changes = {
        "cards": {"quests": quests, "omens": {"comet": {"count": 5, "art": "star"}}},
        "pieces": {"sheep": {"each": "table", "count": 3}},
        "board": {"x": [0, 3], "y": [0, 3]},
    }
    printout = printed(game(**KIT | changes), "k.svg", kit=True, changed_from=old)
    assert printout.counts == {}
    assert printout.others == {"card roamer": 7, "card comet": 3, "board": 1}
    assert printout.others_to_take_out == {"card roamer": 7, "sheep": 2, "board": 1}
    assert printed(old, changed_from=old).files == {}
