import re
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from pytest import approx
from shapely import Polygon, union_all
from shapely.affinity import translate

from tests.helpers import midgard_with, shipped
from tests.printing.helpers import patch_of, pdf_of, rendered, texts, write_set
from tilekit.files.load import load_any
from tilekit.printing.kit.board import board_components
from tilekit.printing.kit.parts import _parts
from tilekit.printing.kit.tokens import shown_counters, tokens_for, track_of
from tilekit.printing.options import PrintOptions
from tilekit.printing.page import body
from tilekit.printing.printout import print_game


def kit_of(rules, **options):
    """The pages after the one sheet of tiles."""
    first = next(iter(rules.tileset.tiles))
    return texts(pdf_of(rules, kit=True, only=(first,), **options))[1:]


def test_the_kit_has_pieces_a_track_the_rules_and_a_tile_list():
    pieces, track, *book, tiles = kit_of(shipped("midgard-taverns"))
    rules = " ".join(book)
    words = ("adventurer", "champion", "score marker", "hundreds marker")
    assert [pieces.count(word) for word in words] == [6 * 7, 6, 6, 6]
    assert "42 × adventurer" in rules
    assert set(range(100)) <= set(map(int, re.findall(r"\d+", track)))
    assert "3 per finished fort beside it" in rules
    assert "8 × U" in tiles
    assert sum(map(int, re.findall(r"(\d+) ×", tiles))) == 90


def test_rules_too_long_for_a_page_go_on_to_another():
    rows = [f"scoring.row{n}={{piece: farm, each: {1000 + n}}}" for n in range(70)]
    pages = texts(pdf_of(shipped("fjords", *rows), rulebook=True))
    aid = [page for page in pages if "Player aid" in page]
    for book in (aid, pages[: -len(aid)]):
        assert len(book) > 1
        assert len(re.findall(r"\b10\d\d\b", " ".join(book))) == 70


def test_neutral_pieces_come_once_and_a_seat_gets_the_most_that_it_can_have():
    rules = shipped("midgard-dragon", "pieces.adventurer.count=10 - players")
    pieces, _, aid, *_ = kit_of(rules)
    assert [pieces.count(word) for word in ("dragon", "fairy", "adventurer")] == [
        1,
        1,
        8 + 8 + 7 + 6 + 5,
    ]
    assert "1 × dragon" in aid


def test_goods_that_can_be_collected_get_a_counter_each():
    """Ten of Midgard's tiles have a flag."""
    assert kit_of(shipped("midgard", "features.fort.goods=[flag]"))[0].count("flag") == 10
    assert "flag" not in kit_of(shipped("midgard"))[0]


def test_on_both_sides_each_page_of_the_kit_has_a_sheet_to_itself():
    _, pieces, their_backs, *others = kit_of(shipped("fjords"), backs="long-edge")
    assert pieces.count("farm") == their_backs.count("farm") == 8
    assert pieces.count("round") == 1
    assert [bool(page) for page in others] == [True, False] * 4


def test_a_tile_set_alone_gets_its_tile_list_and_a_warning(tmp_path):
    tiles = load_any(write_set(tmp_path / "set.yaml", {"A": {"count": 2}}))
    printout = print_game(tiles, "out.pdf", PrintOptions(kit=True))
    assert "2 × A" in texts(printout.files["out.pdf"])[1]
    assert "is a tile set" in printout.warnings[0].message


def test_a_counter_bears_no_bare_number_and_a_strong_piece_its_strength():
    pieces = kit_of(shipped("midgard-taverns"), prototype="")[0].partition("0 cm")[0]
    assert pieces.count("seat 3") == 7 + 1 + 2
    assert pieces.count("×2") == 6
    assert not re.search(r"\d", re.sub(r"seat \d|×2|100s", "", pieces))


def test_a_bounded_game_gets_its_board_at_true_size_in_parts():
    """Seven by seven cells of 45 mm are too wide and too long for A4."""
    rules = shipped("midgard", "board={x: [-3, 3], y: [-3, 3]}")
    pdf = pdf_of(rules, kit=True, only=("A",))
    parts = [number for number, text in enumerate(texts(pdf)) if "board · row" in text]
    assert len(parts) == 4
    assert "-3,-3" in texts(pdf)[parts[0]]
    pages = rendered(pdf, 5, parts)
    cells = [patch_of(page[..., 0] != page[..., 2], 5) for page in pages]
    assert cells[0].width + cells[1].width == approx(7 * 45 + 0.45, abs=0.8)  # With its rim.
    assert cells[0].height + cells[2].height == approx(7 * 45 + 0.45, abs=0.8)
    green = [((page[..., 1] > page[..., 0]) & (page[..., 2] < 150)).any() for page in pages]
    assert sum(green) == 1, "the seams run between cells, and leave the start tile whole"


def test_a_boards_seams_go_round_its_printed_tiles_and_lose_nothing():
    """No straight line across Night Mail's board misses its rim."""
    options = PrintOptions(paper=(148, 210))
    (board,) = board_components(shipped("night-mail"), "colour", 45)
    pages = list(_parts(SimpleNamespace(options=options, title=""), board))
    parts = []
    for page in pages:
        part = union_all([Polygon([start, *steps]) for start, steps, _ in page.cuts])
        assert Polygon(body(options).grown(0.1).corners).contains(part)
        *_, x, y = page.drawing.shapes[0].shapes[0].transform
        parts.append(translate(part, -x, -y))
    for panel in board.panels:
        cell = Polygon(panel.corners)
        shares = [part.intersection(cell).area / cell.area for part in parts]
        assert sum(shares) == approx(1, abs=0.01)
        assert max(shares) > 0.99 or not panel.has_tile


@pytest.mark.parametrize("board", ["{x: [-2, 2]}", "{radius: 1000}"])
def test_a_board_that_is_open_or_huge_is_left_out_with_a_warning(board):
    options = PrintOptions(kit=True, only=("A",))
    printout = print_game(shipped("midgard", f"board={board}"), "out.svg", options)
    assert not any("board" in name for name in printout.files)
    assert "the board is open on one side or has over 400" in printout.warnings[0].message


def test_the_kit_reaches_svg_sheets_at_the_papers_size():
    rules = shipped("midgard", "board={radius: 1}")
    files = print_game(rules, "k.svg", PrintOptions(kit=True, only=("A",))).files
    parts = ["1", "pieces-1", "board", "score", "rules", "aid", "list"]
    assert list(files) == [f"k-{part}.svg" for part in parts]
    assert {ElementTree.fromstring(svg).get("width") for svg in files.values()} == {"210mm"}


def test_counters_take_no_more_bleed_than_suits_their_own_size():
    kit = kit_of(shipped("midgard"), size=100, bleed=25)
    assert sum("pieces · sheet" in page for page in kit) == 1


def test_a_counters_max_sizes_its_tokens_and_its_track():
    rules = midgard_with("""
        counters:
          salt: {each: seat, max: 3}
          gold: {each: seat, max: 23}
          sun: {max: 3}
          scratch: {each: seat, shown: false}
        rules:
          earn: {after: lay, do: [{add: 1, to: my.salt}, {add: 1, to: my.gold}]}
    """)
    salt, gold, sun = shown_counters(rules)
    assert tokens_for(rules, salt) == (5 * 3, 0)
    assert tokens_for(rules, gold) == (5 * 4, 5 * 4)
    assert list(track_of(rules, sun)) == [0, 1, 2, 3]
