"""The rulebook, the player aid and the sell sheet, read back from the PDF."""

import re
from datetime import date

import pytest

from tests.helpers import shipped
from tests.language.helpers import variant
from tests.printing.helpers import texts
from tilekit.art.overview import ending_samples
from tilekit.art.shapes import box_around
from tilekit.art.tiles import is_sealed
from tilekit.check.scenes import examples_of
from tilekit.language.handbook import handbook_of
from tilekit.printing.kit.mats import mat_components
from tilekit.printing.rulebook.gaps import gaps_in_rulebook, gaps_in_sell_sheet
from tilekit.printing.rulebook.in_brief import turns_in_brief
from tilekit.printing.rulebook.in_the_box import components

TILES = """\
format: 1
kind: tileset
grid: square
terrains: {grass: {fills: true, texture: plain}, lane: {shape: path}}
edges: {g: [grass], l: [grass, lane, grass]}
tiles:
  way: {count: 3, edges: [g, l, g, l], segments: [lane: [E, W]]}
  stop: {count: 3, edges: [g, g, g, l], segments: [lane: [W]]}
"""
GAME = """\
format: 2
kind: ruleset
name: Lanes
tileset: tiles
players: {min: 2, max: 2}
author: A. Designer
version: 0.10
date: Spring 2031
contact: lanes@example.org
playing_time: 5 minutes
pitch: Walk the lanes for {pace} a tile.
notes: [Nobody may point.]
params: {pace: 3}
pieces: {walker: {count: 2}}
features: {lane: {finished: closed}}
setup: ["stop 0,0 r2"]
phases: {build: {do: lay_tiles, claim: {}}}
scoring:
  lane: {finished: pace * tiles, says: "A whole lane is worth {pace} a tile."}
"""
TESTS = """\
format: 2
kind: tests
tests:
  - name: Three tiles make a lane
    example: true
    moves: ["way 1,0 r0 lane", "stop 2,0 r0"]
    expect: {scores: [9, 0]}
  - name: Not for the rulebook
    refused: way 0,1 r1
"""
BYLINE = "A. Designer · version 0.10 · Spring 2031"


@pytest.fixture
def printed(tmp_path, tilekit):
    def run(*flags, game=GAME, tests=TESTS):
        for name, text in {"tiles": TILES, "game": game, "game.tests": tests}.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        ran = tilekit("print", tmp_path / "game.yaml", "-o", tmp_path / "out.pdf", *flags)
        return ran, texts((tmp_path / "out.pdf").read_bytes()) if ran.code == 0 else []

    return run


def test_a_rulebook_has_the_designers_words_ours_and_the_examples_worked_out(printed):
    _, (*pages, aid) = printed("--rulebook")
    rules = " ".join(pages)
    in_order = [
        "Walk the lanes for 3 a tile.",
        "6 tiles",
        "Each player takes 2 walkers.",
        "Draw a tile and lay it.",
        "A whole lane is worth 3 a tile.",
        "Three tiles make a lane",
        "Lane of 3 tiles, 3 × 3 = 9",
        "The highest total wins.",
        "Nobody may point.",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), rules), rules
    assert "Not for the rulebook" not in rules
    assert aid.count("A whole lane is worth 3 a tile.") == 2


def test_the_sell_sheet_is_one_page_however_much_is_said(printed):
    _, (page,) = printed("--sell-sheet")
    for words in ("Walk the lanes", "2 players", "5 minutes", "4 × walker", "lanes@example.org"):
        assert words in page
    wordy = [f"{key}={'Much ado. ' * n}" for key, n in (("pitch", 99), ("contact", 39))]
    wordy += [f"says.turn=[{', '.join(['On and on.'] * 40)}]", f"credit={'Thanks. ' * 49}"]
    _, (page,) = printed("--sell-sheet", *(f"--set={setting}" for setting in wordy))
    assert page.count("Much ado.") == 99 + 39


def test_every_page_that_is_not_blank_bears_the_author_version_and_date(printed):
    _, pages = printed("--kit", "--backs", "long-edge", "--set", "board={radius: 1}")
    filled = [page.replace(" ", "") for page in pages if page]
    assert len(filled) >= 10
    assert all(BYLINE.replace(" ", "") in page for page in filled)
    assert pages.index(next(page for page in pages if "Player aid" in page)) % 2 == 0


def test_the_date_is_todays_unless_one_is_given_and_a_flag_replaces_the_byline(printed):
    before = date.today().isoformat()
    _, (page,) = printed("--set", "date=null")
    assert any(day in page.replace(" ", "") for day in (before, date.today().isoformat()))
    _, (page,) = printed("--byline", "For review")
    assert "Forreview" in page.replace(" ", "")
    assert "Designer" not in page.replace(" ", "")


def test_a_designers_text_is_never_markup(printed):
    text = '#panic() *b* $x$ <l> @r ] // `c` \\ #read("data.json")'
    keys = ("name", "author", "pitch", "contact", "notes", "says.end", "scoring.lane.says")
    tests = TESTS.replace("Three tiles make a lane", f"'{text}'")
    flags = [f"--set={key}='{text}'" for key in keys]
    _, (*rules, _, sheet) = printed("--rulebook", "--sell-sheet", *flags, tests=tests)
    plain = text.replace(" ", "")
    assert "".join(rules).replace(" ", "").count(plain) >= len(keys) + 1
    assert sheet.replace(" ", "").count(plain) >= 4


def test_a_wrong_example_is_refused_and_the_earlier_print_stays(printed, tmp_path):
    (tmp_path / "out.pdf").write_bytes(b"earlier")
    ran, _ = printed("--kit", tests=TESTS.replace("[9, 0]", "[8, 0]"))
    assert ran.code == 1
    assert re.search(r'game.tests.yaml:7.*example "Three tiles make a lane" is wrong', ran.err)
    assert (tmp_path / "out.pdf").read_bytes() == b"earlier"


def test_an_example_that_a_setting_undoes_is_left_out_with_a_warning(printed):
    ran, pages = printed("--rulebook", "--set", "params.pace=4")
    assert "left out of the rulebook" in ran.err
    assert "worth 4 a tile" in " ".join(pages)
    assert "Three tiles" not in " ".join(pages)


def test_a_sell_sheet_says_what_it_lacks(printed):
    ran, _ = printed("--sell-sheet", "--set", "contact=null", "--set", "pitch=null")
    assert "has no `pitch` or `contact`" in ran.err


def test_a_formula_that_reaches_the_page_is_warned_of_with_its_place_and_cure(printed):
    rule = "rules: {odd: {forbids: lay, if: first(rivals.score) > 9%s}}"
    ran, _ = printed("--rulebook", game=GAME + rule % "")
    assert re.search(r'game.yaml:\d+:\d+: warning: under "Odd", the rulebook prints a', ran.err)
    assert "that rule's `says`" in ran.err
    assert not list(gaps_in_rulebook(variant(rule % ", says: Odd.").game))


def test_a_hidden_counter_that_the_book_must_name_is_warned_of():
    game = "counters: {memo: {shown: false}}\nscoring: {odd: {for: me, at_end: memo}}"
    (gap,) = gaps_in_rulebook(variant(game).game)
    assert "the counter memo" in gap.message


def test_a_sell_sheet_tells_the_rules_that_a_turn_names_and_warns_of_a_turn_that_is_too_long():
    game = "rules: {nap: {says: Rest., do: settle}}\nphases: {night: {laps: 1, turn: [%s]}}"
    _, night = turns_in_brief(handbook_of(variant(game % "nap").game))
    assert (night.title, night.steps[0].under[0].text) == ("Night", "Rest.")
    *_, gap = gaps_in_sell_sheet(variant(game % ("nap, " * 20)).game)
    assert "too long" in gap.message


def test_a_components_sentence_is_given_its_name_only_if_it_lacks_it():
    pieces = "{adventurer: {says: Adventurers roam.}, elf: {count: 1, says: It hides.}}"
    told = [entry.says for entry in components(variant(f"pieces: {pieces}").game, "ink")]
    assert {"Adventurers roam.", "Elf: It hides."} <= set(told)


def test_what_makes_no_sense_is_refused(printed, tilekit, tmp_path):
    assert printed("--rulebook", "--kit")[0].code == 2
    ran = tilekit("print", tmp_path / "tiles.yaml", "-o", tmp_path / "out.pdf", "--rulebook")
    assert (ran.code, "is a tile set" in ran.err) == (1, True)


def test_broken_tests_that_have_no_example_stop_no_print(printed):
    assert printed("--sell-sheet", tests="tests: [")[0].code == 0


def test_tiles_that_nobody_lays_are_counted_apart_and_an_example_tells_of_an_event_tile():
    rules = shipped("saltmarsh")
    names = [entry.name for entry in components(rules, "ink")]
    assert names[:3] == ["1 start tile", "3 tide tiles", "60 tiles"]
    assert "1 score track" in names
    stories = [line for example in examples_of(rules)[0] for line in example.story]
    assert stories.count("A tide tile is turned up, and goes in the box.") == 1


def test_a_rule_that_pays_is_under_the_scoring_and_an_example_counts_like_pieces():
    rules = shipped("night-mail")
    book = handbook_of(rules)
    assert [it.title for it in book.scoring] == ["Mailbags", "Lines", "Longest line", "Tickets"]
    assert [it.title for it in book.rules] == ["Extend", "Upgrade", "Scrap"]
    (two_bags,) = (it for it in examples_of(rules)[0] if "two bags" in it.title)
    assert "2 mailbags go to Player 2." in two_bags.story


def test_the_key_shows_each_way_in_which_a_path_ends_and_the_seal_of_a_whole_tiles_symbol():
    """A creek ends in a hamlet, at a pan or in a pool. Birds are a tile's, and salt a pan's."""
    tileset = shipped("saltmarsh").tileset
    assert [terrain for terrain, _ in ending_samples(tileset, "ink")] == ["creek"] * 3
    assert [name for name in tileset.symbols if is_sealed(tileset, name)] == ["bird", "windpump"]


def test_a_drafts_two_rows_have_a_place_for_each_of_four_dominoes():
    (mat,) = mat_components(shipped("crownland"), "ink", 40)
    boxes = [box_around(panel.corners) for panel in mat.panels]
    assert [(it.width, it.height) for it in boxes] == [pytest.approx((40, 80))] * 8
