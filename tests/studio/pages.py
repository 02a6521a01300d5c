"""Chromium, and the clicks that a player makes in it."""

import json
import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.studio.helpers import PATIENCE

CHROMIUM = os.environ.get("TILEKIT_CHROMIUM") or shutil.which("chromium")
DESKTOP = {"viewport": {"width": 960, "height": 620}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}

HERE = "Lay it here"

_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # The address bar's pages would cost a second of CPU in every window.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,AimEnabled,HttpsUpgrades",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# A slow test might look only after a toast has gone.
_KEEP_TOASTS = """{
  const remove = Element.prototype.remove;
  Element.prototype.remove = function () { if (!this.matches(".toast")) remove.call(this); };
}"""

# The page ignores a tap that follows another within half a second. On this clock a second passes
# before each press, unless a test sets `window.pause`, so neither speed nor load changes anything.
_OWN_CLOCK = """{
  let now = 0;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, () => (now += window.pause ?? 1000), true);
}"""

_WAIT_FOR = """([selectors, patience]) => new Promise((found, fail) => {
  const shown = () => selectors.findIndex((selector) => document.querySelector(selector));
  const measure = () => {
    const all = document.querySelectorAll(selectors[shown()]);
    const { x, y, width, height } = all[all.length >> 1].getBoundingClientRect();
    found([shown(), x + width / 2, y + height / 2]);
  };
  const look = () => {
    if (shown() < 0) return;
    observer.disconnect();
    clearTimeout(timer);
    // The board fits itself to a new tray in the next frame.
    requestAnimationFrame(() => setTimeout(measure));
  };
  const observer = new MutationObserver(look);
  const timer = setTimeout(() => fail(new Error(`None of ${selectors} came`)), patience);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
})"""

# Waits until the last tap has changed what is on offer, and gives the middle of one such thing that
# nothing covers. At the end of the game it gives nothing.
_NEXT_TAP = """([roll, patience]) => new Promise((found, fail) => {
  const PLACE = "[data-key='Place tile']:enabled";
  const ANY = `.target.cell, .target .spot, .target .ring, .target .frame, .thing.lit,
    .listed .button, .own-actions .button, .tray [data-first], [data-key='Draw a tile']`;
  const middle = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const isFree = (node) =>
    (node.closest(".target") ?? node).contains(document.elementFromPoint(...middle(node)));
  const state = () =>
    [".play", ".tray > *", ".world"].map((selector) => document.querySelector(selector))
      .map((node, i) => [node.dataset.move, node, node.style.transform][i]);
  const look = () => {
    if (!document.querySelector(".tray > *")) return observer.observe(document, everything);
    if (document.querySelector(".tray[data-stage=over]")) return found(null);
    const all = [...document.querySelectorAll(document.querySelector(PLACE) ? PLACE : ANY)];
    const isNew = state().some((part, i) => part !== window.tappedIn?.[i]);
    if (!all.length || !isNew) return observer.observe(document, everything);
    const first = Math.floor(roll * all.length);
    const node = [...all.slice(first), ...all.slice(0, first)].find(isFree);
    window.tappedIn = state();
    clearTimeout(timer);
    if (node) found(middle(node));
    else fail(new Error("All that is on offer is covered"));
  };
  // The board fits itself to a new tray in the next frame.
  const soon = () => (observer.disconnect(), requestAnimationFrame(() => setTimeout(look)));
  const everything = { subtree: true, childList: true, attributes: true };
  const observer = new MutationObserver(soon);
  const timer = setTimeout(() => fail(new Error(`Stuck. ${toasts.textContent}`)), patience);
  soon();
})"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)


def new_page(browser, faults, **options):
    """A browser of its own. Script errors, alerts and breaches of the CSP go into `faults`."""
    page = browser.new_context(reduced_motion="reduce", **(DESKTOP | options)).new_page()
    page.add_init_script(_KEEP_TOASTS)
    page.add_init_script(_OWN_CLOCK)
    page.set_default_timeout(PATIENCE * 1000)
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def target(page, what, cell):
    """A marked place on the board."""
    return button(page, "{}, in column {}, row {}".format(what, *cell.split(",")))


def enter(page, served, shared=True):
    """Come into a new room as its host, without opening the design view."""
    made = served.post("rooms", shared=str(shared).lower())
    kept = json.dumps({"token": made["token"]})
    page.add_init_script(f"localStorage['tilekit room {made['room']}'] ??= '{kept}'")
    page.goto(f"{served.url}/room/{made['room']}")


def sit(page, name):
    page.locator("#name").fill(name)
    page.locator("#name").press("Enter")
    expect(page.locator(".lobby-seats .name").get_by_text(name, exact=True)).to_be_visible()
    expect(page.locator("#name")).to_have_value("")


def start(page, *names, bots=()):
    for name in names:
        sit(page, name)
    for bot in bots:
        button(page, f"Add {bot} bot").click()
    if bots:
        page.get_by_label("Bots move without a pause").check()
    button(page, "Start game").click()
    page.locator(".tray[data-stage]").wait_for()


def wait_for(page, *selectors):
    """Which of these shows first, and the centre of the middle one of its matches.

    A whole game is hundreds of clicks, and Playwright's locators would double its cost.
    """
    return page.evaluate(_WAIT_FOR, [selectors, PATIENCE * 1000])


def menu(page, item):
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item, exact=True).click()


def seated(open_page, studio, *names, bots=(), **options):
    """A game on one screen."""
    page = open_page(**options)
    enter(page, studio, shared=False)
    start(page, *(names or ("Red", "Blue")), bots=bots)
    return page


def two_browsers(open_page, studio, guest_name="Blue"):
    host, guest = open_page(), open_page(**PHONE)
    enter(host, studio)
    sit(host, "Red")
    guest.goto(host.get_by_label("Send friends this link").input_value())
    sit(guest, guest_name)
    start(host)
    return host, guest


def moves_shown(page):
    return int(page.locator(".play[data-move]").get_attribute("data-move"))


def take_turn(page, claim=False):
    """One move by clicks, as the page offers it."""
    spreading, *place = wait_for(page, ".target.cell", ".target.spread .spot")
    moved = f".play:not([data-move='{moves_shown(page)}'])"
    page.mouse.click(*place)
    if not spreading:
        page.mouse.click(*wait_for(page, "[data-key='Place tile']:enabled")[1:])
        done, *place = wait_for(page, ".claim .spot" if claim else "[data-key=Skip]", moved)
        if not done:
            page.mouse.click(*place)
    wait_for(page, moved)


def play_to_the_end(page, rolls, before_each_tap=lambda: None):
    """Tap whatever the page offers, knowing no game."""
    while place := page.evaluate(_NEXT_TAP, [rolls.random(), PATIENCE * 1000]):
        before_each_tap()
        page.mouse.click(*place)
