"""Studios on loopback, and visitors that speak to them as a page does."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.helpers import shipped
from tilekit.engine.random_play import random_move
from tilekit.studio.limits import Limits
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.web import server
from tilekit.studio.web.guard import Access
from tilekit.studio.web.studio import Studio

PATIENCE = 180
"""Seconds. Long enough for the bots to compile on a loaded machine."""
FIRST_ROOM = Path(__file__).parents[1] / "release" / "format-1" / "room.jsonl"
MARKUP = '<img src=x onerror="alert(1)">&amp;'


class Served:
    """A running studio, as it is reached from outside."""

    def __init__(self, port, key=None):
        self.port, self.key = port, key
        self.url = f"http://127.0.0.1:{port}"
        self.clients = []

    def fetch(self, path, method="GET", body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def post(self, what, body=None, **query):
        path = f"/api/{what}?{urlencode(query)}"
        return json.loads(self.fetch(path, "POST", body, Authorization=f"Bearer {self.key}").body)

    def kept(self):
        return json.loads(self.fetch("/api/kept", Authorization=f"Bearer {self.key}").body)["games"]

    def socket(self, path, **options):
        address = f"ws://127.0.0.1:{self.port}{path}"
        return connect(address, proxy=None, max_size=None, max_queue=None, **options)

    def visit(self, room, token=None, **hello):
        client = Client(self, f"/ws/room/{room}", token=token, **hello)
        client.room_id = room
        client.until(lambda: client.room or client.turned_away)
        return client

    def design(self, **hello):
        client = Client(self, "/ws/design", **({"key": self.key} | hello))
        client.until(lambda: client.latest.keys() & {"status", "turned away"})
        return client

    def host(self, shared=True):
        """The host of a new room."""
        made = self.post("rooms", shared=json.dumps(shared))
        return self.visit(made["room"], made["token"])

    def table(self, *names):
        """A game under way, with a visitor for each name. The first is the host."""
        host = self.host()
        players = [host, *(self.visit(host.room_id) for _ in names[1:])]
        for player, name in zip(players, names, strict=True):
            assert "refused" not in player.ask("sit", name=name)
        assert "refused" not in host.ask("start", quick=True)
        catch_up(players)
        return players

    def hang_up(self):
        for client in self.clients:
            client.close()


class Client:
    def __init__(self, served, path, **hello):
        self.opened = served.socket(path)
        self.socket = self.opened.__enter__()
        self.heard = []
        """Every message as it came, but for the beats, which depend on the clock."""
        self.latest = {}
        self.log = []
        served.clients.append(self)
        self.socket.send(json.dumps(hello))

    room = property(lambda self: self.latest.get("room"))
    table = property(lambda self: self.room["table"])
    status = property(lambda self: self.latest.get("status"))
    token = property(lambda self: self.latest["welcome"]["token"])
    turned_away = property(lambda self: self.latest.get("turned away", {}).get("why"))

    def hear(self):
        deadline = time.monotonic() + PATIENCE
        while (message := json.loads(text := self.socket.recv(PATIENCE)))["type"] == "beat":
            assert time.monotonic() < deadline, "nothing but beats has come"
        self.heard.append(text)
        self.latest[message["type"]] = message
        if message["type"] == "room":
            self.log = ([] if message["log"]["afresh"] else self.log) + message["log"]["lines"]
        return message

    def until(self, condition):
        while not condition():
            self.hear()

    def ask(self, do, **more):
        at = {"at": self.room["version"]} if self.room else {}
        self.socket.send(json.dumps({"do": do, "id": 1, **at, **more}))
        while (message := self.hear())["type"] != "answer":
            pass
        return message

    def a_move(self):
        return first_move(self.room["options"])

    def close_code(self):
        with suppress(ConnectionClosed):
            self.until(lambda: False)
        return self.socket.close_code

    def close(self):
        self.opened.__exit__(None, None, None)


def first_move(options):
    placements = [lay for lays in options["lays"].values() for lay in lays]
    return (placements or options["spreads"] or options["actions"][0]["choices"])[0]["move"]


def random_room(name, players=None, seed=1):
    """A room's state at the start of a random game, and again after each move."""
    rules = shipped(name)
    names = ["Red", "Blue", "Gold"][: players or rules.min_players]
    entries = [*({"do": "sit", "name": it} for it in names), {"do": "start", "seed": seed}]
    state = RoomState(rules, entries)
    yield state
    while not state.game.over:
        state.apply({"do": "move", "move": str(random_move(state.game, seed))})
        yield state


def save(path, old, new):
    """As many editors do: write beside the file, and rename."""
    text = path.read_text()
    assert old in text
    path.with_suffix(".new").write_text(text.replace(old, new))
    path.with_suffix(".new").replace(path)


def against_a_bot(studio, bot="random", bot_first=False):
    host = studio.host(shared=False)
    host.ask("sit", name="Red")
    host.ask("add bot", bot=bot)
    if bot_first:
        host.ask("raise", seat=2)
    host.ask("start", quick=True)
    return host


def catch_up(players):
    latest = max(player.room["version"] for player in players)
    for player in players:
        player.until(lambda player=player: player.room["version"] >= latest)


def take_turn(players):
    """Whoever is to move makes their first move on offer."""
    mover = next(player for player in players if player.room["options"])
    assert "refused" not in mover.ask("move", move=mover.a_move())
    catch_up(players)


def play_out(players):
    while not players[0].table["result"]:
        take_turn(players)


@contextmanager
def studio_in_thread(folder, games, settings=(), key=None, **limits):
    """Tests move faster than any person and may stall for longer, unless limits are given."""
    listener = server.listen(None, 0)
    limits = Limits(**({"message_burst": 10**6, "late_seconds": PATIENCE} | limits))
    uvicorn = server.server_for(Studio(games, settings, folder, Access(key), limits))
    thread = threading.Thread(target=lambda: asyncio.run(uvicorn.serve([listener])))
    served = Served(listener.getsockname()[1], key)
    thread.start()
    try:
        served.fetch("/")
        yield served
    finally:
        served.hang_up()
        uvicorn.should_exit = True
        thread.join()


@contextmanager
def studio_process(rooms, *words, port=0, cwd=None):
    command = [sys.executable, "-m", "tilekit", "studio", *map(str, words), "--no-open"]
    command += ["--port", str(port), "--rooms", str(rooms)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, cwd=cwd, **pipes) as process:
        served = None
        try:
            line = process.stdout.readline()
            found = re.search(r"127\.0\.0\.1:(\d+)/(?:#key=(\w+))?", line)
            assert found, process.stderr.read()
            served = Served(int(found[1]), found[2])
            served.process = process
            served.fetch("/")
            yield served
        finally:
            process.kill()
            if served:
                served.hang_up()
