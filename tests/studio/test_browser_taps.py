"""No second tap or held key reaches what has just appeared, at any change of the tray."""

import pytest
from playwright.sync_api import expect

from tests.studio import pages
from tests.studio.helpers import save
from tests.studio.pages import HERE, PHONE, button, enter, menu, seated, take_turn, target, wait_for

# Another screen may put any control under the finger, so the second tap is tried on each.
_TAP_EACH = """(controls, [clientX, clientY]) => {
  const tap = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  for (const control of controls) control.dispatchEvent(new MouseEvent("click", tap));
}"""
_COUNT_PRESSES = """() => {
  window.presses = 0;
  addEventListener("click", () => presses++, true);
}"""


def double_tap(page, target, then):
    """Tap, wait until the tray says `then`, and tap at that spot on everything on show."""
    target.wait_for()
    wait_for(page, ".tray")
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("window.pause = 1000")
    page.touchscreen.tap(*spot)
    expect(page.locator(".tray")).to_contain_text(then)
    page.evaluate("window.pause = 200; window.presses = 0")
    page.touchscreen.tap(*spot)
    page.locator(":is(.tray, dialog) button:enabled, .target").evaluate_all(_TAP_EACH, spot)
    assert page.evaluate("window.pause = 1000, presses") == 0
    expect(page.locator(".tray")).to_contain_text(then)


@pytest.fixture
def two_rounds_with_hands(open_page, serve, lanes, deal):
    save(lanes, "max: 3}", "max: 3}\nrounds: {count: 2}")
    deal("straight", "straight")
    page = seated(open_page, serve(lanes, settings=["phases.build.draw.hand=1"]), **PHONE)
    page.evaluate(_COUNT_PRESSES)
    return page


def test_a_double_tap_is_one_tap_at_each_change_of_the_tray(two_rounds_with_hands):
    page = two_rounds_with_hands

    def tap(name, then):
        double_tap(page, button(page, name), then)

    def turn(cell, last_tap, then):
        tap("Show my hand", "Tap a green cell")
        double_tap(page, pages.target(page, pages.HERE, cell), "It fits here")
        tap("Place tile", "Send your walker")
        tap(last_tap, then)

    turn("1,0", "Back", "It fits here")
    tap("Place tile", "Send your walker")
    tap("Skip", "Pass the screen to Blue")
    turn("2,0", "Walker on the lane", "Round 1 is over")
    tap("On to round 2", "Pass the screen to Blue")
    turn("1,0", "Skip", "Pass the screen to Red")
    turn("2,0", "Skip", "The game is over")
    tap("See the board", "The game is over")


def test_a_held_or_doubled_key_is_one_press(two_rounds_with_hands):
    page, keys = two_rounds_with_hands, two_rounds_with_hands.keyboard
    button(page, "Show my hand").click()
    keys.press("n")
    keys.down("Enter")
    expect(button(page, "Skip")).to_be_focused()
    page.evaluate("presses = 0")
    keys.down("Enter")  # A key that is down already repeats.
    keys.up("Enter")
    assert page.evaluate("presses") == 0
    keys.press("Space")
    expect(button(page, "Show my hand")).to_be_focused()
    page.evaluate("window.pause = 200")
    keys.press("Space")
    assert page.evaluate("presses") == 1
    expect(page.locator(".tray")).to_contain_text("Pass the screen to Blue")


def test_rotate_repeats_but_join_and_save_are_sent_once(open_page, studio, lanes, deal):
    deal("bend", "bend")
    page = open_page()
    enter(page, studio, shared=False)

    def double_click(name):
        button(page, name).hover()
        for pause in (1000, 200):
            page.evaluate(f"window.pause = {pause}")
            page.mouse.down()
            page.mouse.up()
        page.evaluate("window.pause = 1000")

    page.locator("#name").fill("Red")
    double_click("Join")
    expect(page.locator("#name")).to_have_value("")
    page.locator("#name").fill("Blue")
    button(page, "Add and start").click()
    target(page, HERE, "1,0").click()
    turned = page.locator(".lift > g").first.get_attribute("transform")
    expect(page.locator(".tray")).to_contain_text("It fits here in 2 ways")
    double_click("Rotate")
    expect(page.locator(".lift > g").first).to_have_attribute("transform", turned)
    take_turn(page)
    menu(page, "Save this position as a rule test")
    page.get_by_label("What does it show?").fill("Once")
    double_click("Save")
    expect(page.locator(".toast")).to_have_text(["Added to lanes.tests.yaml."])
    assert lanes.with_suffix(".tests.yaml").read_text().count("Once") == 1
