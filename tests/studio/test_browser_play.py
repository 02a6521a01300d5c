"""Games played in Chromium."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.studio.helpers import MARKUP, save, studio_process
from tests.studio.pages import (
    HERE,
    PHONE,
    button,
    seated,
    take_turn,
    target,
    two_browsers,
)
from tilekit.model.move import parse_move
from tilekit.studio.rooms import bots as thinking


@pytest.fixture(autouse=True)
def same_games(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)


def test_two_browsers_share_a_room_and_one_reloads(open_page, studio):
    host, guest = two_browsers(open_page, studio)
    take_turn(host, claim=True)
    guest.reload()
    expect(guest.locator(".seat").nth(1)).to_contain_text("Blueyou")
    expect(guest.locator(".board .pieces > g")).to_have_count(1)
    expect(button(host, "Undo")).to_have_count(0)
    late = open_page()
    late.goto(guest.url)
    expect(late.locator(".tray")).to_contain_text("You are watching")
    take_turn(guest)
    for page in (host, guest, late):
        expect(page.locator(".board .tiles > g")).to_have_count(3)


def test_no_move_is_lost_when_the_server_is_killed(open_page, lanes, rooms):
    with studio_process(rooms, lanes) as studio:
        host, guest = two_browsers(open_page, studio)
        for page in (host, guest, host):
            take_turn(page, claim=True)
        log = host.locator(".log li").all_text_contents()
    expect(guest.locator(".offline")).to_be_visible()
    with studio_process(rooms, lanes, port=studio.port):
        for page in (host, guest):
            expect(page.locator(".offline")).to_have_count(0)
            expect(page.locator(".seat .tag")).to_have_text(["you"])
            expect(page.locator(".log li")).to_have_text(log)
        for page in (guest, host, guest):
            take_turn(page)
        expect(host.locator(".result")).to_be_visible()
        expect(host.locator(".board .tiles > g")).to_have_count(7)


def test_names_full_of_markup_stay_text(open_page, serve, lanes, deal):
    save(lanes, "name: Lanes", f"name: {json.dumps(MARKUP)}")
    save(lanes, "finished: closed", f"finished: closed, role: {json.dumps(MARKUP)}")
    deal("bend", "bend")
    host, guest = two_browsers(open_page, serve(lanes), MARKUP)
    take_turn(host)
    take_turn(guest, claim=True)
    expect(host.get_by_role("dialog").locator("h2")).to_have_text(f"{MARKUP} wins")
    expect(host.locator("h1")).to_have_text(MARKUP)
    expect(host.locator(".log")).to_contain_text(f"{MARKUP}'s {MARKUP}")
    assert host.locator("img[src=x]").count() == guest.locator("img[src=x]").count() == 0


def test_a_turn_by_keyboard_then_its_score_lit_then_undone(open_page, serve, deal):
    deal("E", "C", "U", "V")
    page = seated(open_page, serve("midgard"), "Red", "Blue")
    press = page.keyboard.press
    expect(page.locator(".target.cell")).to_have_count(2)
    press("p")
    expect(page.locator(".tray")).to_contain_text("It fits here in 3 ways")
    press("r")
    expect(page.locator(".lift > g").first).to_have_attribute(
        "transform", "translate(0,0) rotate(180)"
    )
    press("n")
    press("Enter")
    expect(button(page, "Skip")).to_be_focused()
    button(page, "Knight on the fort").press("Enter")
    expect(page.locator(".score")).to_have_text(["4", "0"])
    expect(page.locator(".toast")).to_contain_text("Blue discards a tile")
    page.locator(".log [data-kind=score] button").click()
    expect(page.locator(".lit .glow path")).to_have_count(2)
    button(page, "Undo").click()
    expect(page.locator(".score")).to_have_text(["0", "0"])
    expect(page.locator(".log li, .lit path")).to_have_count(0)


def test_a_hint_sets_the_turn_up(open_page, serve, deal, ready_bots, monkeypatch):
    monkeypatch.setattr(thinking, "_choose", lambda *_: parse_move("E 0,1 r2 field"))
    deal("E", "U")
    page = seated(open_page, serve("midgard"), "Red", "Blue")
    page.keyboard.press("h")
    button(page, "Place tile").click()
    page.locator(".claim[data-hinted] .spot").click()
    expect(page.locator(".log")).to_contain_text("Red lays a tile and claims the field")


def test_the_board_pans_and_zooms_by_mouse_touch_and_keyboard(open_page, studio):
    page = seated(open_page, studio, "Red", "Blue", **PHONE)
    touch = page.context.new_cdp_session(page)

    def swipe(*steps):
        for kind, fingers in zip(("Start", "Move", "End"), (*steps, []), strict=True):
            points = [{"x": x, "y": 200, "id": n} for n, x in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def moved_by(gesture):
        """How far the first tile's centre moves across, and how much it grows."""
        world, tile = page.locator(".world"), page.locator(".laid .rim")
        style, before = world.get_attribute("style"), tile.bounding_box()
        gesture()
        expect(world).not_to_have_attribute("style", style)
        page.evaluate("new Promise(requestAnimationFrame)")
        after = tile.bounding_box()
        return round(after["x"] - before["x"]), round(after["width"] / before["width"], 1)

    def drag():
        page.mouse.move(100, 200)
        page.mouse.down()
        page.mouse.move(70, 200)
        page.mouse.up()

    assert moved_by(lambda: swipe([100], [140])) == (40, 1)
    assert moved_by(lambda: swipe([100, 200], [100, 150]))[1] == 0.5
    assert moved_by(drag) == (-30, 1)
    assert moved_by(lambda: page.mouse.wheel(0, -200))[1] > 1
    assert moved_by(lambda: page.keyboard.press("ArrowLeft")) == (70, 1)
    assert moved_by(lambda: page.keyboard.press("+"))[1] == 1.3
    page.keyboard.press("0")
    page.locator(".target.cell").first.tap()
    expect(button(page, "Place tile")).to_be_enabled()


def test_on_one_screen_a_hand_is_hidden_until_its_owner_is_ready(open_page, serve, lanes, deal):
    deal("straight", "straight", "bend", "straight")
    page = seated(open_page, serve(lanes, settings=["phases.build.draw.hand=2"]), "Red", "Blue")
    for name, choice in (("Red", "bend"), ("Blue", "straight")):
        expect(page.locator(".tray")).to_contain_text(f"Pass the screen to {name}")
        expect(page.locator(".target, .tray [data-tile]")).to_have_count(0)
        button(page, "Show my hand").click()
        page.locator(f"[data-tile={choice}]").last.click()
        take_turn(page)
        laid = page.locator(".board .tiles > g").last.get_attribute("data-item")
        assert json.loads(laid)["tile"] == choice


def test_a_face_up_tile_may_be_laid_or_passed_over(open_page, serve, deal):
    deal("E", "C", "H", "U", "V")
    page = seated(
        open_page, serve("midgard", settings=["phases.build.unplayable=set_aside"]), "A", "B"
    )
    for cell in ("0,-1", "0,1"):
        target(page, HERE, cell).click()
        button(page, "Place tile").click()
        button(page, "Skip").click()
    expect(page.locator("[data-tile=C]")).to_have_attribute("aria-pressed", "true")
    button(page, "Draw a tile").click()
    expect(page.locator("[data-drawn][data-tile=U]")).to_be_visible()
    expect(page.locator("[data-tile=C]")).to_be_disabled()


def test_a_second_kind_of_piece_in_a_team_game_on_a_bounded_board(open_page, serve, lanes, deal):
    save(lanes, "walker: {count: 2}", "walker: {count: 2}\n  rider: {count: 1}")
    save(
        lanes,
        "[walker], features: [lane]}}",
        "[walker, rider], features: [lane]}}\nboard: {radius: 1}",
    )
    deal("straight")
    page = seated(open_page, serve(lanes, settings=["winner.team=2"]), "Red", "Blue")
    expect(page.locator(".board .cells path")).to_have_count(9)
    expect(page.locator(".goal")).to_contain_text("0 of 2")
    target(page, HERE, "1,0").click()
    button(page, "Place tile").click()
    button(page, "Rider").click()
    button(page, "Rider on the lane").click()
    expect(page.get_by_role("dialog")).to_contain_text("The team wins")
    expect(page.locator(".log")).to_contain_text("Red's rider")
