"""Every shipped game, played to its end by clicks on whatever the page lights up."""

import random
import secrets

import pytest
from playwright.sync_api import expect

from tests.helpers import shipped
from tests.studio.pages import button, play_to_the_end, seated
from tilekit.engine.replay import replay
from tilekit.files.records import read_records
from tilekit.files.search import shipped_games


@pytest.mark.parametrize("name", shipped_games())
def test_a_whole_game(open_page, serve, monkeypatch, name):
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    rules = shipped(name)
    page = seated(open_page, serve(name), "Red", bots=["Easy"] * (rules.min_players - 1))
    play_to_the_end(page, random.Random(name))
    with page.expect_download() as download:
        button(page, "Save the record").click()
    (record,) = read_records(download.value.path())
    game = replay(record, rules).game
    assert game.over
    rows = [str(points) for row in (*game.points.values(), game.scores) for points in row]
    shown = page.locator(".result :is(tbody, .total) td")
    expect(shown).to_have_text(rows if rules.row_names else [])
    board = (game.position.boards or [game.position])[0]
    expect(page.locator(".board .tiles > g")).to_have_count(len(board.tiles) - len(board.parts))
    pieces = len(board.pieces) + len(board.extras)
    expect(page.locator(".board .pieces > g")).to_have_count(pieces)
