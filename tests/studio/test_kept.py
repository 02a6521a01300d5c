"""Every game is kept with its rules, whatever becomes of the files."""

import io
import json
import shutil
from base64 import b64decode
from zipfile import ZipFile

import pytest

from tests.studio.helpers import FIRST_ROOM, MARKUP, catch_up, save, take_turn
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset
from tilekit.files.records import record_to_json

pytestmark = pytest.mark.usefixtures("unexamined")


@pytest.fixture
def finished(studio, deal):
    """Red's one walker ends on a lane of four tiles, and so wins 4 to 0."""
    deal("straight", "straight", "straight")
    red, blue = studio.table("Red", "Blue")
    for mover, move in [(red, "1,0 r0 lane"), (blue, "2,0 r0"), (red, "3,0 r0")]:
        mover.ask("move", move=f"straight {move}")
        catch_up([red, blue])
    return red, blue


def change_the_scoring(lanes, *pages):
    save(lanes, "at_end: tiles", "at_end: 0 - tiles")
    for page in pages:
        page.until(lambda page=page: page.room["outdated"] == "rules")


def scores(client):
    return [seat["score"] for seat in client.table["seats"]]


def test_the_list_has_each_games_players_result_version_and_note(studio, finished, serve, lanes):
    old = finished[0]
    change_the_scoring(lanes, old)
    new = studio.table("Pink", "Grey")[0]
    studio.host()
    assert studio.post("note", f"{MARKUP}\né".encode(), room=old.room_id)["note"]
    assert "too long" in studio.post("note", "x" * 2001, room=old.room_id)["refused"]
    assert "no such room" in studio.post("note", "x", room="designer")["refused"]
    shutil.rmtree(lanes.parent)
    latest, first = serve("fjords").kept()
    assert (latest["players"], latest["moves"], latest["result"]) == (["Pink", "Grey"], 0, None)
    assert (first["name"], first["note"]) == ("Lanes", f"{MARKUP}\né")
    assert (first["result"]["scores"], first["result"]["winners"]) == ([4, 0], [1])
    assert [latest["version"], first["version"]] == [c.latest["kit"]["version"] for c in (new, old)]
    assert latest["version"] != first["version"]


def test_a_room_of_the_first_release_and_a_damaged_one_are_listed(studio, rooms):
    rooms.mkdir()
    shutil.copy(FIRST_ROOM, rooms / f"{'a' * 32}.jsonl")
    (rooms / f"{'b' * 32}.jsonl").write_text("{")
    first, damaged = sorted(studio.kept(), key=lambda game: game["room"])
    assert (first["name"], first["players"], first["moves"]) == ("Lanes", ["Red", "Easy bot"], 2)
    assert "damaged" in damaged["fault"]


def test_each_game_that_the_first_release_played_in_one_room_is_reachable(studio, rooms):
    rooms.mkdir()
    text = FIRST_ROOM.read_text() + '{"do": "start", "seed": 6, "quick": false}\n'
    (room := rooms / f"{'a' * 32}.jsonl").write_text(text)
    assert studio.kept() == studio.kept() and room.read_text() == text
    last, earlier = sorted(studio.kept(), key=lambda game: game["moves"])
    assert (last["room"], last["moves"], earlier["moves"]) == (room.stem, 0, 2)
    assert len(studio.visit(earlier["room"], "1" * 32).table["tiles"]) == 3


@pytest.mark.parametrize("current", [True, False])
def test_playing_again_leads_to_a_lobby_and_keeps_the_last_game(studio, finished, lanes, current):
    red, blue = finished
    change_the_scoring(lanes, red)
    red.ask("again", current_rules=current)
    catch_up([red, blue])
    host, guest = (studio.visit(blue.room["next_room"], player.token) for player in finished)
    assert [(seat["name"], seat["mine"]) for seat in guest.room["seats"]] == [
        ("Red", False),
        ("Blue", True),
    ]
    assert (host.table, host.room["outdated"]) == (None, None if current else "rules")
    assert "refused" not in host.ask("add bot", bot="random")
    assert scores(studio.visit(red.room_id)) == studio.kept()[1]["result"]["scores"] == [4, 0]


def test_a_change_of_colour_is_told_from_a_change_of_rules(studio, lanes):
    host = studio.host()
    assert host.room["outdated"] is None
    save(lanes.with_name("tiles.yaml"), "#9cc56b", "#000000")
    host.until(lambda: host.room["outdated"])
    assert host.room["outdated"] == "looks"


def test_a_record_with_its_rules_replays_after_the_files_have_gone(finished, lanes, tilekit):
    saved, elsewhere = finished[0].ask("record", with_rules=True), lanes.parent.with_name("zip")
    shutil.rmtree(lanes.parent)
    with ZipFile(io.BytesIO(b64decode(saved["base64"]))) as archive:
        assert sorted(archive.namelist()) == ["lanes.jsonl", "lanes.yaml", "tiles.yaml"]
        archive.extractall(elsewhere)
    ran = tilekit("replay", elsewhere / "lanes.jsonl", "--json")
    assert (ran.code, ran.err, json.loads(ran.out)["scores"]) == (0, "", [4, 0])


def test_an_opened_record_gets_the_rules_that_it_was_played_under(studio, finished, lanes):
    record = finished[1].ask("record")["text"]
    change_the_scoring(lanes, finished[0])
    made = studio.post("records", record)
    assert scores(studio.visit(made["room"], made["token"])) == [4, 0]
    assert "rules that it had" in made["warnings"][0]


def test_a_rule_test_is_added_only_if_it_passes_under_the_files(finished, lanes, tilekit):
    red, _ = finished
    change_the_scoring(lanes)
    assert "rules have changed" in red.ask("test", name="The end")["refused"]
    assert red.ask("test", name="Before any score", move=1)["added"]
    assert tilekit("test", lanes).code == 0


def test_a_record_is_not_blamed_for_the_games_files(studio, lanes):
    record = json.dumps(record_to_json(random_game(load_ruleset(lanes), 2, seed=1).record()))
    page, tiles = studio.design(), lanes.with_name("tiles.yaml")
    page.until(lambda: "kit" in page.latest)
    save(tiles, "count: 3", "count: 1")
    assert "The game has changed since" in studio.post("records", record)["refused"]
    save(tiles, "count: 1", "count: 9")
    page.until(lambda: page.latest["kit"]["tiles"][1]["count"] == 9)
    save(tiles, "count: 9", "cuont: 9")
    assert "have a fault" in studio.post("records", record)["warnings"][0]


def test_a_record_saved_on_a_shared_screen_holds_nobodys_hand(serve, lanes, deal):
    studio = serve(lanes, settings=["phases.build.draw.hand=1"])

    def saved(*pile):
        deal(*pile)
        host = studio.host(shared=False)
        for name in ("Red", "Blue"):
            host.ask("sit", name=name)
        host.ask("start")
        take_turn([host])
        return host.ask("record")["text"], host.ask("unseen")["tiles"]

    assert saved("bend", "bend", "straight", "bend") == saved("bend", "bend", "bend", "straight")
