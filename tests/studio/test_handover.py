"""Seats that change hands, and games that end early."""

import json
from types import SimpleNamespace

import pytest

from tests.studio.helpers import catch_up, play_out, take_turn
from tilekit.studio.limits import Limits
from tilekit.studio.web import links
from tilekit.studio.web.links import Address

KEY = "k" * 32


def mine(client):
    return [seat["mine"] for seat in client.room["seats"]]


def device_token(client):
    return client.ask("device")["links"][0]["url"].partition("#device=")[2]


def test_a_bot_plays_an_absent_seat_until_its_owner_takes_it_back(studio):
    red, blue = studio.table("Red", "Blue")
    blue.close()
    take_turn([red])
    red.ask("hand over", seat=2, bot="random")
    red.until(lambda: red.table["move"] == 2)
    assert red.room["undo_to"] is None, "Blue's moves are not Red's to take back"
    blue = studio.visit(red.room_id, blue.token)
    assert (mine(blue), blue.room["seats"][1]["stand_in"]) == ([False, False], "Easy bot")
    blue.ask("give back", seat=2)
    catch_up([red, blue])
    play_out([red, blue])
    assert [line["text"] for line in red.log if line["kind"] == "room"] == [
        "Easy bot now plays for Blue",
        "Blue has their seat back",
    ]


def test_a_watcher_gets_a_seat_with_its_hand_and_keeps_it_over_a_restart(serve, lanes):
    settings = ["phases.build.draw.hand=2"]
    studio = serve(lanes, settings=settings)
    red, blue = studio.table("Red", "Blue")
    hand, pink = blue.table["hand"], studio.visit(red.room_id, name="Pink")
    assert pink.table["hand"] == []
    red.ask("hand over", seat=2, watcher=pink.room["watchers"][0]["number"])
    catch_up([red, blue, pink])
    assert (pink.table["hand"], blue.table["hand"]) == (hand, [])
    assert mine(serve(lanes).visit(red.room_id, pink.token)) == [False, True]


def test_a_guest_can_change_no_seat_but_their_own(studio):
    red, blue = studio.table("Red", "Blue")
    assert "has left" in red.ask("hand over", seat=1, watcher=0)["refused"]
    for request in ("hand over", "give back", "end", "again"):
        answer = blue.ask(request, seat=1, bot="random", current_rules=True)
        assert answer["refused"] == "Only the host can do that."
    assert blue.ask("resign", seat=1)["refused"] == "That is not your seat."
    assert "no seat" in studio.visit(red.room_id).ask("device")["refused"]
    assert "Only the host" in blue.ask("record", with_rules=True)["refused"]


def test_the_last_rival_to_stay_wins(studio):
    red, blue = studio.table("Red", "Blue")
    red.ask("resign", seat=1)
    catch_up([red, blue])
    assert (blue.table["result"]["winners"], blue.table["result"]["why"]) == ([2], "Red resigned.")
    assert red.room["options"] is None
    assert "refused" in red.ask("give back", seat=1)


def test_the_others_play_on_and_one_who_resigned_cannot_win(serve, lanes, quick_bots):
    red, blue, pink = serve(lanes, settings=["start_points=[5,90,0]"]).table("Red", "Blue", "Pink")
    blue.ask("resign", seat=2)
    assert "Only the host" in blue.ask("give back", seat=2)["refused"]
    catch_up([red, blue, pink])
    while not red.table["result"]:
        take_turn([red, pink])
        red.until(lambda: red.table["seat"] != 2)
        catch_up([red, pink])
    assert (red.table["move"], red.table["result"]["winners"]) == (6, [1])
    assert not any("Blue wins" in line["text"] for line in red.log)


def test_the_host_ends_a_game_for_good(studio, rooms):
    red, blue = studio.table("Red", "Blue")
    move = red.a_move()
    red.ask("end")
    catch_up([red, blue])
    assert (blue.table["result"]["winners"], blue.table["seat"]) == ([], None)
    assert "refused" in red.ask("move", move=move) and "refused" in red.ask("start")
    lines = [*map(json.loads, (rooms / f"{red.room_id}.jsonl").read_text().splitlines())]
    assert [line["format"] for line in lines if "format" in line] == [1, 2]


def test_a_device_link_brings_the_seat_and_disturbs_no_turn(studio, serve, lanes):
    red, blue = studio.table("Red", "Blue")
    token = device_token(blue)
    take_turn([red, blue])
    phone = serve(lanes).visit(red.room_id, token)
    assert (mine(phone), phone.room["host"], token == blue.token) == ([False, True], False, False)
    assert phone.room["version"] == blue.room["version"] == 4


@pytest.mark.parametrize("key", [KEY, "wrong", "", None])
def test_only_the_designers_key_restores_the_hosts_rights(serve, lanes, key):
    studio, is_right = serve(lanes, key=KEY), key == KEY
    red, blue = studio.table("Red", "Blue")
    newcomer = studio.visit(red.room_id, key=key)
    assert (newcomer.room["host"], mine(newcomer)) == (is_right, [is_right, False])
    seated = studio.visit(red.room_id, blue.token, key=key)
    assert (seated.room["host"], mine(seated)) == (is_right, [False, True])
    assert bool(studio.visit(studio.host(shared=False).room_id, key=key).room) == is_right


def test_a_removed_guest_is_told_even_if_they_were_away(studio):
    host = studio.host()
    guest = studio.visit(host.room_id)
    guest.ask("sit", name="Blue")
    guest.ask("leave", seat=1)
    assert not guest.room["removed"]
    guest.ask("sit", name="Blue")
    catch_up([host, guest])
    guest.close()
    host.ask("leave", seat=1)
    assert studio.visit(host.room_id, guest.token).room["removed"]


def test_every_address_is_offered_and_a_home_networks_first(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "Wi-Fi": "192.168.1.5"}
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=a)]) for n, a in adapters.items()]
    monkeypatch.setattr(links.ifaddr, "get_adapters", lambda: found)
    offered = links.links_to("/x", [Address("http://localhost:80"), *links.network_addresses(80)])
    assert [(link["url"], link["adapter"], link["qr"][:4]) for link in offered] == [
        ("http://192.168.1.5:80/x", "Wi-Fi", "<svg"),
        ("http://172.17.0.1:80/x", "docker0", "<svg"),
    ]


def test_silence_is_noticed_within_15_seconds():
    assert Limits().beat_seconds + Limits().late_seconds < 15
