"""The design view in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.studio.helpers import MARKUP, save
from tests.studio.pages import PHONE, button, start
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset
from tilekit.files.records import write_records

pytestmark = pytest.mark.usefixtures("unexamined")


@pytest.fixture
def page(open_page, studio):
    page = open_page()
    page.goto(studio.url)
    expect(page.locator(".kind")).to_have_count(2)
    return page


def test_a_save_changes_the_tile(page, lanes):
    bend = page.locator(".kind[data-key=bend]")
    before = bend.locator(".region").first.get_attribute("d")
    old = "count: 3, edges: [grass, grass, lane, lane], segments: [lane: [S, W]]"
    new = "count: 5, edges: [lane, grass, grass, lane], segments: [lane: [N, W]]"
    save(lanes.with_name("tiles.yaml"), old, new)
    expect(bend).to_contain_text("×5")
    assert bend.locator(".region").first.get_attribute("d") != before
    expect(page.locator(".kind[data-changed]")).to_have_text(["bend×5"])
    save(lanes, "2 * tiles", "7 * tiles")
    expect(page.locator(".scoring")).to_contain_text("7 per tile")


def test_a_broken_file_shows_its_message_over_the_last_good_picture(page, lanes):
    save(lanes.with_name("tiles.yaml"), "count: 3", "cuont: 3")
    for said in ("tiles.yaml:12", "bend: {cuont: 3", "Did you mean count?"):
        expect(page.locator(".faults")).to_contain_text(said)
    expect(page.locator(".kind")).to_have_text(["straight×4", "bend×3"])
    save(lanes.with_name("tiles.yaml"), "cuont: 3", "count: 3")
    expect(page.locator(".faults")).to_be_empty()


def test_a_segment_names_its_line_and_a_tile_shows_what_fits(page):
    straight = page.locator(".kind[data-key=straight]")
    straight.locator(".tile").hover()
    expect(page.locator(".pointer")).to_contain_text(
        "straight: lanetiles.yaml:11straight: {count: 4"
    )
    straight.click()
    expect(page.locator(".sides h3")).to_have_text(
        [f"{side}6 tiles fit" for side in ("Ngrass", "Elane", "Sgrass", "Wlane")]
    )


def test_on_a_phone_a_line_a_caret_the_addons_and_the_games_are_in_reach(open_page, studio, lanes):
    lanes.with_name("more.yaml").write_text("format: 2\nkind: addon\ntiles: {bend: {count: 8}}\n")
    studio.table("Red", "Blue")
    page = open_page(**PHONE)
    page.goto(studio.url)
    page.locator(".kind[data-key=straight] .tile").tap()
    expect(page.locator(".inspector")).to_be_visible()
    expect(page.locator(".pointer")).to_contain_text("straight: lanetiles.yaml:11")
    button(page, "Add-ons").tap()
    page.get_by_label("More", exact=True).tap()
    expect(page.locator(".kind")).to_have_text(["straight×4", "bend×8"])
    page.keyboard.press("Escape")
    save(lanes.with_name("tiles.yaml"), "[S, W]]", "[S, Q]]")
    expect(page.locator(".finding mark").first).to_be_in_viewport()
    button(page, "Your games").tap()
    button(page, "Add a note").tap()
    page.get_by_label("Note").fill(MARKUP)
    button(page, "Save the note").tap()
    expect(page.locator(".note p")).to_have_text(MARKUP)
    expect(page.locator(".version")).to_contain_text("older")
    page.get_by_role("link", name="Lanes").tap()
    expect(page.locator(".tray")).to_contain_text("Your turn")


def test_a_report_can_be_cancelled_and_sheets_downloaded(page, lanes):
    report = page.locator("[data-product=report]")
    button(page, "Make the full balance report").click()
    expect(report.get_by_role("progressbar")).to_be_visible()
    report.get_by_role("button", name="Cancel").click()
    expect(button(page, "Make the full balance report")).to_be_enabled()
    expect(report.get_by_role("link")).to_have_count(0)
    button(page, "Make print sheets").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the sheets").click()
    assert download.value.suggested_filename == "lanes.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")
    sheets = page.locator("[data-product=sheets]")
    page.get_by_label("Paper").select_option("letter")
    expect(sheets).to_contain_text("Made with other choices.Download the older sheets")
    page.get_by_label("Paper").select_option("a4")
    expect(sheets.locator(".older")).to_have_count(0)
    save(lanes.with_name("tiles.yaml"), "#9cc56b", "#000000")
    expect(sheets).to_contain_text("Made before your last change.Download the older sheets")


def test_a_record_is_stepped_through_and_a_position_saved_as_a_test(page, lanes, tmp_path):
    record = random_game(load_ruleset(lanes), 2, seed=1).record()
    write_records(tmp_path / "game.jsonl", [record])
    page.locator("input[type=file]").set_input_files(tmp_path / "game.jsonl")
    expect(page.locator(".tray")).to_contain_text("Before the first move")
    for move in (1, 2):
        button(page, "Next move").click()
        expect(page.locator(".board .tiles > g")).to_have_count(1 + move)
    button(page, "Menu").click()
    button(page, "Save this position as a rule test").click()
    page.get_by_label("What does it show?").fill("Two tiles in")
    button(page, "Save").click()
    expect(page.locator(".toast")).to_contain_text("Added to lanes.tests.yaml")
    tests = lanes.with_suffix(".tests.yaml").read_text()
    assert [str(move) in tests for move in record.rounds[0].moves[:3]] == [True, True, False]


def test_the_designers_link_opens_a_choice_of_games_and_a_room(open_page, serve, lanes):
    studio = serve(lanes, "fjords", key="k" * 32)
    page = open_page()
    page.goto(studio.url)
    expect(page.get_by_role("alert")).to_contain_text("for its designer")
    page.goto(f"{studio.url}/#key={studio.key}")
    page.get_by_role("link", name="Lanes 7 tiles").click()
    assert studio.key not in page.url
    button(page, "Create a room").click()
    start(page, "Red", "Blue")
    page.go_back()
    button(page, "Your games").click()
    expect(page.locator(".kept")).to_contain_text("Unfinished after 0 moves. Red and Blue.")
