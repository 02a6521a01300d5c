import shlex
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.balance.helpers import FEW_TILES, QUICK, flags
from tests.helpers import shipped
from tilekit.balance.readings import full_report

HOSTILE = '<img src=x onerror=alert(1)>&amp; it\'s "é"'
NONE_IS_CUT_OFF = "tables => tables.every(table => table.scrollWidth <= table.clientWidth)"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser):
    def open_page(path, width=1200):
        page, asked = browser.new_page(viewport={"width": width, "height": 800}), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(path.as_uri())
        assert asked == [path.as_uri()]
        assert page.locator("img, script, a").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator(".scroll").evaluate_all(NONE_IS_CUT_OFF)
        return page

    return open_page


def test_the_page_is_whole_and_its_commands_replay_its_boards(tilekit, opened, tmp_path):
    row = "scoring={<b>x</b>: {laid: 0}}"
    target = "targets={seat_advantage: {max: 3}, comeback_rate: {min: 0.25, max: 12.5}}"
    settings = flags(*FEW_TILES, f"name={HOSTILE}", row, target, "start_points=[0, 9]")
    path = tmp_path / "report.html"
    assert tilekit("balance", "midgard", "--games", 100, "--html", path, *settings).code == 0
    page = opened(path, width=360)
    assert page.locator("h1").inner_text() == HOSTILE
    assert "The <b>x</b> row never pays" in page.locator(".findings").inner_text()
    assert page.locator("svg.tile:visible").count() == 7
    assert page.get_by_role("rowheader", name="Seat 5").count() == 0
    page.locator("nav").get_by_text("5 players").click()
    assert page.get_by_role("rowheader", name="Seat 5").count() == 1
    games = page.locator(".game").all()
    assert len(games) == 3
    for game in games:
        program, *words = shlex.split(game.locator("code").text_content())
        told = tilekit(*words)
        assert (program, told.code) == ("tilekit", 0)
        scores = game.locator("p").inner_text().split()[3:6:2]
        assert f"with {max(map(int, scores))} points" in told.out


def test_the_pages_of_compare_and_tune(tilekit, opened, tmp_path):
    path, common = tmp_path / "page.html", ("midgard", *QUICK, "--games", 60)
    tilekit("compare", *common, *flags("start_points=[50]", f"name={HOSTILE}"), "--html", path)
    assert "Seat 1's win rate rose" in opened(path, 360).locator(".findings").inner_text()
    knob = "--vary", "tiles.U.count=2..4", "--goal", "mean_score=19..20"
    tilekit("tune", *common, *knob, "--html", path, "-o", tmp_path / "tuned.yaml")
    assert opened(path, 360).locator(".chart circle").count() == 3


def test_a_control_character_in_a_name_is_spelt_out(tilekit, tmp_path):
    names = flags(r'name="a\e[2J\u202eb"')
    path = tmp_path / "report.html"
    assert tilekit("balance", "midgard", *QUICK, *names, "--games", 40, "--html", path).code == 0
    page = path.read_text(encoding="utf-8")
    assert r"<h1>a\x1b[2J\u202eb</h1>" in page
    assert page.replace("\n", "").isprintable()


def test_the_studios_report_of_a_solo_game():
    page = full_report(shipped("willowmere"), seconds=0.05)
    assert "with 1 player, played by greedy bots" in page
    assert "the line is the target" in page
