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

# A tap at a point is right only while the page stays as it was when the point was measured.
_AIMING = """{
  // Gives what `look` first finds. Observers of size are called in the order of their making, so it
  // looks straight after the board has fitted itself to the tray, before any message can come.
  window.whenLaidOut = (look, patience, sought) => new Promise((found, fail) => {
    const isLoading = () =>
      document.fonts.status === "loading" || [...document.images].some((image) => !image.complete);
    const inNextFrame = () => {
      changes.disconnect();
      const frame = new ResizeObserver(() => {
        frame.disconnect();
        if (isLoading()) return setTimeout(inNextFrame);
        const result = look();
        if (result === undefined) return changes.observe(document, everything);
        clearTimeout(timer);
        found(result);
      });
      frame.observe(document.documentElement);
    };
    const everything = { subtree: true, childList: true, attributes: true };
    const changes = new MutationObserver(inNextFrame);
    const giveUp = () => fail(new Error(`No ${sought} came. ${toasts.textContent}`));
    const timer = setTimeout(giveUp, patience);
    inNextFrame();
  });

  window.middleOf = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  // If the page moves before the next click, that click is dropped and `missed` says so.
  let aim = null;
  const controlOf = (node) => node?.closest("button, .target, .chosen");
  window.aimAt = (node) => {
    aim = controlOf(document.elementFromPoint(...middleOf(node)));
    window.missed = true;
    return middleOf(node);
  };
  addEventListener("click", (event) => {
    if (!window.missed) return;
    window.missed = !aim || controlOf(event.target) !== aim;
    if (window.missed) event.stopImmediatePropagation();
  }, true);
}"""

_WAIT_FOR = """([selectors, patience]) => whenLaidOut(() => {
  const shown = selectors.findIndex((selector) => document.querySelector(selector));
  if (shown >= 0) return shown;
}, patience, selectors)"""

_AIM_AT_THE_MIDDLE_ONE = """([selector, patience]) => whenLaidOut(() => {
  const all = document.querySelectorAll(selector);
  if (all.length) return aimAt(all[all.length >> 1]);
}, patience, selector)"""

# Waits until the last tap has changed what is on offer, and aims at one such thing that nothing
# covers. At the end of the game it gives nothing.
_AIM_AT_ANY = """([roll, patience]) => whenLaidOut(() => {
  const PLACE = "[data-key='Place tile']:enabled";
  const ANY = `.target.cell, .target .spot, .target .ring, .target .frame, .thing.lit,
    .listed .button, .own-actions .button, .tray [data-first], [data-key='Draw a tile']`;
  const isFree = (node) =>
    (node.closest(".target") ?? node).contains(document.elementFromPoint(...middleOf(node)));
  const [play, tray, world, stage] =
    [".play", ".tray > *", ".world", ".stage"].map((selector) => document.querySelector(selector));
  if (!tray) return;
  if (document.querySelector(".tray[data-stage=over]")) return null;
  const all = [...document.querySelectorAll(document.querySelector(PLACE) ? PLACE : ANY)];
  const state = [play.dataset.move, tray, world.style.transform];
  const isNew = window.missed || state.some((part, i) => part !== window.tappedIn?.[i]);
  if (!all.length || !isNew) return;
  const first = Math.floor(roll * all.length);
  const node = [...all.slice(first), ...all.slice(0, first)].find(isFree);
  window.tappedIn = state;
  if (stage.offsetHeight < innerHeight / 3) return `The board has ${stage.offsetHeight} pixels`;
  return node ? aimAt(node) : "All that is on offer is covered";
}, patience, "change")"""

_MOST_MISSES = 5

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
    page.add_init_script(_AIMING)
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
    wait_for(page, ".tray[data-stage]")


def wait_for(page, *selectors):
    """Which of these shows first, once the page is laid out."""
    return page.evaluate(_WAIT_FOR, [selectors, PATIENCE * 1000])


def _tap(page, aiming, argument):
    """Click where a script aims, and say whether it aimed anywhere.

    A whole game is hundreds of clicks, and Playwright's locators would double its cost.
    """
    for _ in range(_MOST_MISSES):
        if (place := page.evaluate(aiming, [argument, PATIENCE * 1000])) is None:
            return False
        assert not isinstance(place, str), place
        page.mouse.click(*place)
        if not page.evaluate("window.missed"):
            return True
    raise AssertionError(f"no tap at {place} reaches a control")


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
    places = ".target.cell", ".target.spread .spot"
    spreading = wait_for(page, *places)
    moved = f".play:not([data-move='{moves_shown(page)}'])"
    _tap(page, _AIM_AT_THE_MIDDLE_ONE, places[spreading])
    if not spreading:
        _tap(page, _AIM_AT_THE_MIDDLE_ONE, "[data-key='Place tile']:enabled")
        last = ".claim .spot" if claim else "[data-key=Skip]"
        if not wait_for(page, last, moved):
            _tap(page, _AIM_AT_THE_MIDDLE_ONE, last)
    wait_for(page, moved)


def play_to_the_end(page, rolls):
    """Tap whatever the page offers, knowing no game."""
    while _tap(page, _AIM_AT_ANY, rolls.random()):
        pass
