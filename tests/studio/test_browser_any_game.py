"""Every shipped game, played to its end by clicks on whatever the page lights up."""

import random
import secrets

import pytest
from playwright.sync_api import expect

from tests.helpers import shipped
from tests.studio.pages import new_page, play_to_the_end
from tilekit.engine.replay import replay
from tilekit.files.records import parse_records
from tilekit.files.search import shipped_games

# The page is laid out and takes clicks as ever, but its pictures would double the cost.
_UNPAINTED = """{
  const square = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
  const blank = URL.createObjectURL(new Blob([square], { type: "image/svg+xml" }));
  URL.createObjectURL = () => blank;
  HTMLImageElement.prototype.decode = () => new Promise(() => {});
  addEventListener("DOMContentLoaded", () => (document.body.style.opacity = 0));
}"""


@pytest.fixture(scope="module")
def page(browser):
    faults = []
    page = new_page(browser, faults, device_scale_factor=0.25)
    page.add_init_script(_UNPAINTED)
    yield page
    assert faults == []


# A harder variant differs from its game only in a number.
@pytest.mark.parametrize("name", [name for name in shipped_games() if not name.endswith("-hard")])
def test_a_whole_game(page, serve, monkeypatch, name):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    rules, studio = shipped(name), serve(name)
    host = studio.host(shared=False)
    host.ask("sit", name="Red")
    # The more bots share the pile, the fewer clicks there are.
    players = rules.min_players if rules.board.each_seat else rules.max_players
    for _ in range(players - 1):
        host.ask("add bot", bot="random")
    host.ask("start", quick=True)
    host.close()
    page.goto(f"{studio.url}/room/{host.room_id}#device={host.token}")

    play_to_the_end(page, random.Random(name))

    text = studio.visit(host.room_id, host.token).ask("record")["text"]
    game = replay(parse_records(text.encode(), name)[0], rules).game
    assert game.over
    starts = filter(any, [rules.starting_points(players)])
    rows = [str(n) for row in (*starts, *game.points.values(), game.scores) for n in row]
    shown = page.locator(".result :is(tbody, .total) td")
    expect(shown).to_have_text(rows if rules.row_names else [])
    board = (game.position.boards or [game.position])[0]
    expect(page.locator(".board .tiles > g")).to_have_count(len(board.tiles) - len(board.parts))
    pieces = len(board.pieces) + len(board.extras)
    expect(page.locator(".board .pieces > g")).to_have_count(pieces)
    page.goto("about:blank")
