import asyncio
from contextlib import ExitStack

import pytest

from tests.studio.helpers import studio_in_thread
from tests.studio.pages import CHROMIUM, chromium, new_page
from tilekit.engine import game as engine
from tilekit.engine.random_play import random_move
from tilekit.sim.bots import Learning
from tilekit.studio.design.workbench import Workbench
from tilekit.studio.rooms import bots

TILES = """\
format: 1
kind: tileset
grid: square
terrains:
  grass: {colour: "#9cc56b", fills: true}
  lane: {colour: "#efe6cf", shape: path}
edges:
  grass: [grass]
  lane: [grass, lane, grass]
tiles:
  straight: {count: 4, edges: [grass, lane, grass, lane], segments: [lane: [E, W]]}
  bend: {count: 3, edges: [grass, grass, lane, lane], segments: [lane: [S, W]]}
"""
RULES = """\
format: 1
kind: ruleset
name: Lanes
tileset: tiles
players: {min: 2, max: 3}
pieces:
  walker: {count: 2}
features:
  lane: {finished: closed}
setup:
  - straight 0,0 r0
phases:
  build: {do: lay_tiles, claim: {pieces: [walker], features: [lane]}}
scoring:
  lane: {finished: 2 * tiles, at_end: tiles}
"""
PURSES = """\
format: 2
kind: ruleset
name: Purses
tileset: tiles
tiles: {straight: {count: 9}, bend: {count: 9}}
players: {min: 2, max: 3}
pieces:
  walker: {count: 2}
features:
  lane: {finished: closed}
stacks:
  purse: {each: seat, seen_by: owner}
  market: {seen_by: nobody}
  stall: {}
counters:
  favourite: {each: seat, holds: tile}
setup:
  - straight 0,0 r0
  - {draw: 2, to: my.purse, by: seats}
  - {draw: 1, to: market}
  - {draw: 1, to: stall}
rules:
  build:
    says: Lay a tile from your purse.
    do: [{lay: my.purse}, claim]
  buy:
    says: Lay the tile on the stall.
    do: [{lay: stall}, claim]
  admire:
    says: Score 1 for a tile in your purse.
    do: [{choose: gem, from: my.purse}, {set: my.favourite, to: gem}, {score: 1}]
  steal:
    says: Take a rival's tile unseen.
    do: {draw: 1, from: my.next.purse, to: my.purse}
  stroll:
    says: Move a walker to any lane.
    do: {place: "my.pieces(walker)", onto: "board.segments(lane)"}
phases:
  build: {do: lay_tiles, laps: 4, turn: [{one_of: [build, buy, admire, steal, stroll]}]}
scoring:
  lane: {finished: 2 * tiles, at_end: tiles}
"""


@pytest.fixture
def lanes(tmp_path):
    """The path of a designer's own game, of six moves."""
    folder = tmp_path / "mes jeux à moi"
    folder.mkdir()
    (folder / "tiles.yaml").write_text(TILES)
    (folder / "lanes.yaml").write_text(RULES)
    return folder / "lanes.yaml"


@pytest.fixture
def purses(lanes):
    """A game with a turn of its own, and with stacks that only some may see."""
    lanes.with_name("purses.yaml").write_text(PURSES)
    return lanes.with_name("purses.yaml")


@pytest.fixture
def deal(monkeypatch):
    return lambda *pile: monkeypatch.setattr(engine, "deal", lambda *_: pile)


@pytest.fixture
def rooms(tmp_path):
    return tmp_path / "rooms"


@pytest.fixture
def serve(rooms):
    """Starts studios, which all keep their rooms in one folder."""
    with ExitStack() as running:
        yield lambda *games, **more: running.enter_context(studio_in_thread(rooms, games, **more))


@pytest.fixture
def studio(serve, lanes):
    return serve(lanes)


@pytest.fixture
def unexamined(monkeypatch):
    """Spares the seconds of play that follow each save."""
    monkeypatch.setattr(Workbench, "_examine", lambda self: None)


@pytest.fixture
def ready_bots(monkeypatch):
    """Nothing is compiled or learned, for a test that chooses the bots' moves itself."""
    monkeypatch.setattr(bots, "_fill_cache", lambda: asyncio.sleep(0))
    monkeypatch.setattr(bots, "_learn", lambda *_: Learning(0))


@pytest.fixture
def quick_bots(ready_bots, monkeypatch):
    """Every bot plays at random."""
    monkeypatch.setattr(bots, "_choose", lambda _, game: random_move(game, 0))


@pytest.fixture(scope="module")
def browser():
    """Playwright leaves an event loop running in this thread, so it lasts only for a module."""
    if CHROMIUM is None:
        pytest.skip("there is no chromium on the PATH, and TILEKIT_CHROMIUM names none")
    with chromium() as running:
        yield running


@pytest.fixture
def open_page(browser):
    faults = []
    yield lambda **options: new_page(browser, faults, **options)
    for context in browser.contexts:
        context.close()
    assert faults == []
