"""Who may come in, and how much they may send."""

import json
import re

import pytest
from starlette.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tilekit.studio.web import server
from tilekit.studio.web.app import STATIC
from tilekit.studio.web.guard import Access

KEY = "k" * 32


def refuses_socket(studio, path, **options):
    with pytest.raises(InvalidStatus) as refused, studio.socket(path, **options):
        pass
    return refused.value.response.status_code == 403


def test_a_foreign_host_or_origin_is_refused(studio):
    room = f"/ws/room/{studio.host().room_id}"
    assert studio.fetch("/", Host=f"localhost:{studio.port}").status == 200
    assert studio.fetch("/api/games", Origin=studio.url).status == 200
    assert studio.fetch("/", Host="games.example").status == 403
    for origin in ("http://games.example", "null", "http://127.0.0.1:1"):
        assert studio.fetch("/api/rooms", "POST", Origin=origin).status == 403
        assert refuses_socket(studio, room, origin=origin)
        assert refuses_socket(studio, "/ws/design", origin=origin)
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = "AAAAAAAAAAAAAAAAAAAAAA=="
    assert studio.fetch(room, **upgrade).status == 101
    assert studio.fetch(room, Host="games.example", **upgrade).status == 403


@pytest.mark.parametrize(
    ("host", "closed", "opened"),
    [
        ("[::1]:80", True, True),
        ("192.0.2.7:80", False, True),
        ("Den.Example:80", False, True),
        ("localhost.example", False, False),
        ("[oops", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_a_studio_answers_to(host, closed, opened):
    headers = Headers({"host": host})
    assert Access().admits(headers) == closed
    assert Access(KEY, frozenset(["den.example"])).admits(headers) == opened


@pytest.mark.parametrize("key", ["", "wrong", "é"])
def test_without_the_key_even_this_machine_reaches_only_its_room(serve, lanes, key):
    studio = serve(lanes, key=KEY)
    host = studio.host()
    for method, what in [
        ("GET", "games"),
        ("GET", "cover"),
        ("GET", "kept"),
        ("POST", "note"),
        ("POST", "rooms"),
        ("POST", "records"),
    ]:
        assert studio.fetch(f"/api/{what}", method, Authorization=f"Bearer {key}").status == 403
    outsider = studio.design(key=key)
    assert "for its designer" in outsider.turned_away and len(outsider.heard) == 1
    guest = studio.visit(host.room_id)
    assert "refused" not in guest.ask("sit", name="Blue")
    assert "refused" in guest.ask("make", what="report")
    assert not any(KEY in message for message in guest.heard)


def test_the_key_is_kept_and_the_shared_link_lacks_it(rooms):
    access = server.access_for("0.0.0.0", "0.0.0.0", 8000, rooms)
    assert server.access_for("den.example", "192.0.2.7", 8000, rooms).key == access.key
    assert (
        server.designer_link(access, "0.0.0.0", 8000) == f"http://127.0.0.1:8000/#key={access.key}"
    )
    for address in access.addresses:
        assert re.fullmatch(r"http://(?!0\.0\.0\.0)[\d.]+:8000", address.origin)


def test_no_address_leads_to_a_file(studio):
    room = studio.host().room_id
    for path in ("/static/../limits.py", "/static/%2e%2e/limits.py", "/made/x", "/lanes.yaml"):
        assert studio.fetch(path).status == 404
    for guess in (room[:-1], room.upper() + "A", "designer", "0" * 32):
        assert "no such room" in studio.visit(guess).turned_away


def test_pages_come_with_a_strict_policy_and_load_nothing_from_outside(studio):
    for path in ("/", "/room/x"):
        policy = studio.fetch(path).getheader("Content-Security-Policy")
        assert policy.startswith("default-src 'none'; script-src 'self'") and "unsafe" not in policy
    for file in STATIC.rglob("*.*"):
        text = file.read_text(encoding="utf-8")
        assert set(re.findall(r"https?://[\w./]+", text)) <= {"http://www.w3.org/2000/svg"}


@pytest.mark.parametrize(
    ("message", "code"),
    [(json.dumps({"do": "x" * 5000}), 1009), ("[1]", 1008), ("[" * 4000, 1008), (b"{}", 1008)],
    ids=["too large", "no object", "too deep", "binary"],
)
def test_a_bad_message_ends_only_its_own_connection(studio, message, code, caplog):
    red, blue = studio.table("Red", "Blue")
    blue.socket.send(message)
    assert blue.close_code() == code
    assert "refused" not in red.ask("move", move=red.a_move())
    assert not caplog.records


def test_too_many_messages_end_the_connection(serve, lanes):
    host = serve(lanes, message_burst=5, messages_a_second=0).host()
    for _ in range(5):
        host.socket.send("{}")
    assert host.close_code() == 1008
    assert sum('"answer"' in message for message in host.heard) == 4


def test_a_connection_that_says_nothing_is_closed(serve, lanes):
    studio = serve(lanes, hello_seconds=0.01)
    with studio.socket("/ws/room/x") as silent, pytest.raises(ConnectionClosed):
        silent.recv()
    assert silent.close_code == 1008


def test_watchers_cannot_keep_a_player_out(serve, lanes):
    studio = serve(lanes, watchers=1, windows=2)
    red, blue = studio.table("Red", "Blue")
    assert studio.visit(red.room_id).room
    assert "room is full" in studio.visit(red.room_id).turned_away
    assert studio.visit(red.room_id, blue.token).room
    assert "too many of your windows" in studio.visit(red.room_id, blue.token).turned_away


def test_connections_are_limited(serve, lanes):
    studio = serve(lanes, connections=2)
    red, _ = studio.table("Red", "Blue")
    assert refuses_socket(studio, f"/ws/room/{red.room_id}")
