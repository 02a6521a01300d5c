"""What real people and real networks do to a game, in Chromium."""

import json
import random
import shutil

from playwright.sync_api import expect

from tests.studio.helpers import FIRST_ROOM, save
from tests.studio.pages import (
    HERE,
    PHONE,
    button,
    enter,
    menu,
    play_to_the_end,
    seated,
    sit,
    take_turn,
    target,
    two_browsers,
    wait_for,
)
from tests.studio.proxy import proxy_to


def test_a_seat_is_handed_to_a_watcher_and_taken_back(open_page, studio):
    host, guest = two_browsers(open_page, studio)
    pink = studio.visit(host.url.rpartition("/")[2], name="Pink")
    guest.goto("about:blank")
    take_turn(host)
    expect(host.locator(".watching")).to_have_text("Watching: Pink")
    button(host, "Give the seat away").click()
    button(host, "Pink").click()
    pink.until(lambda: pink.room["options"])
    pink.ask("move", move=pink.a_move())
    take_turn(host)
    guest.goto(host.url)
    expect(guest.locator(".tray")).to_contain_text("Pink, for Blue, is playing")
    button(guest, "Take my seat back").click()
    take_turn(guest)
    menu(guest, "Players and seats")
    button(guest, "Resign Blue").click()
    button(guest, "Resign").click()
    expect(host.get_by_role("dialog")).to_contain_text("Red winsBlue resigned.")


def test_a_second_device_plays_on_and_the_key_restores_the_host(open_page, serve, lanes):
    studio = serve(lanes, key="k" * 32)
    red, blue = studio.table("Red", "Blue")
    laptop, phone = open_page(), open_page(**PHONE)
    laptop.goto(f"{studio.url}/room/{red.room_id}")
    button(laptop, "Menu").click()
    button(laptop, "Players and seats").click()
    button(laptop, "I’m the host").click()
    laptop.get_by_label("Paste the link").fill(f"{studio.url}/#key={studio.key}")
    button(laptop, "Go on").click()
    expect(laptop.locator(".tray")).to_contain_text("Your turn")
    menu(laptop, "Players and seats")
    button(laptop, "Use another device").click()
    link = laptop.get_by_label("Your own link").input_value()
    assert studio.key not in link
    phone.goto(link)
    take_turn(phone)
    assert "#" not in phone.url
    menu(phone, "Players and seats")
    for _ in ("ask", "confirm"):
        button(phone, "End the game").click()
    blue.until(lambda: blue.table["result"])
    assert (blue.table["move"], blue.table["result"]["winners"]) == (1, [])


def test_both_ends_notice_a_line_that_drops_everything_and_never_closes(open_page, serve, lanes):
    studio = serve(lanes, beat_seconds=0.2, late_seconds=3)
    red, page = studio.host(), open_page()
    red.ask("sit", name="Red")
    with proxy_to(studio) as line:
        page.goto(f"{line.url}/room/{red.room_id}")
        sit(page, "Blue")
        red.ask("start")
        expect(page.locator(".tray")).to_contain_text("Red is playing")
        wait_for(page, ".tray")  # And for its pictures, since one that is dropped never comes.
        line.is_dropping = True
        red.ask("move", move=red.a_move())
        expect(page.locator(".offline")).to_be_visible()
        red.until(lambda: red.room["seats"][1]["away"])
        expect(page.locator(".play")).to_have_attribute("data-move", "0")
        line.is_dropping = False
        take_turn(page)
        red.until(lambda: red.table["move"] == 2)
        expect(page.locator(".offline")).to_have_count(0)


def test_a_room_of_the_first_release_is_finished_and_played_again(open_page, studio, rooms):
    rooms.mkdir()
    shutil.copy(FIRST_ROOM, rooms / f"{'a' * 32}.jsonl")
    page, kept = open_page(), json.dumps({"token": "1" * 32, "game": "Lanes", "stage": "move 3"})
    page.add_init_script(f"localStorage['tilekit room {'a' * 32}'] ??= '{kept}'")
    page.goto(f"{studio.url}/room/{'a' * 32}")
    play_to_the_end(page, random.Random(1))
    expect(page.locator(".board .tiles > g")).to_have_count(7)
    button(page, "See the board").click()
    button(page, "Play again").click()
    expect(page.locator(".lobby-seats .name")).to_have_text(["Red", "Easy bot"])
    assert {game["moves"] for game in studio.kept()} == {None, 6}


def test_a_lobby_offers_the_new_rules_and_a_typed_name_joins(open_page, studio, lanes, deal):
    deal("bend", "bend", "straight")
    page = open_page()
    enter(page, studio)
    sit(page, "Red")
    save(lanes, "2 * tiles", "3 * tiles")
    with page.expect_navigation():
        button(page, "Use them as they are now").click()
    expect(page.locator(".lobby-seats .name").first).to_have_text("Red")
    expect(page.locator(".older")).to_have_count(0)
    page.locator("#name").fill("Blue")
    button(page, "Add and start").click()
    expect(page.locator(".seat .name")).to_have_text(["Red", "Blue"])
    button(page, "2 tiles left").click()
    expect(page.locator(".unseen li")).to_have_text(["×1", "×1"])
    save(lanes, "3 * tiles", "4 * tiles")
    expect(page.locator(".outdated")).to_have_text("Older rules")


def test_a_rounds_board_outlasts_a_reload_and_a_phone_shows_six_scores(
    open_page, serve, lanes, deal
):
    save(lanes, "max: 3}", "max: 6}\nrounds: {count: 2}")
    deal("straight")
    page = seated(open_page, serve(lanes), *"ABCDEF", **PHONE)
    take_turn(page, claim=True)
    expect(page.locator(".tray")).to_contain_text("Round 1 is over")
    page.reload()
    expect(page.locator(".board .pieces > g")).to_have_count(1)
    button(page, "On to round 2").click()
    page.reload()
    take_turn(page)
    for score in range(6):
        expect(page.locator(".standings strong").nth(score)).to_be_in_viewport(ratio=1)


def test_from_far_off_a_finger_only_zooms_in_and_n_finds_a_spread(open_page, serve, lanes, deal):
    spread = "  roam: {do: spread, piece: walker, over: lane, from: [walker]}\nscoring:"
    save(lanes, "scoring:", spread)
    deal("straight")
    page = seated(open_page, serve(lanes), **PHONE)
    for _ in range(6):
        button(page, "Zoom out").tap()
    cell = target(page, HERE, "1,0")
    cell.tap()
    expect(button(page, "Place tile")).to_be_disabled()
    assert cell.bounding_box()["width"] > 44
    cell.tap()
    button(page, "Place tile").tap()
    button(page, "Walker on the lane").tap()
    page.locator(".spread").wait_for()
    for key in ("n", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".board .pieces > g")).to_have_count(2)
