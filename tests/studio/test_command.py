import asyncio
import signal
import socket
from types import SimpleNamespace

from tests.studio.helpers import PATIENCE, studio_process
from tilekit.cli.studio import games_on_offer
from tilekit.files.search import shipped_games
from tilekit.studio.web import server


def test_a_port_in_use_gets_one_clear_message(tilekit, rooms):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = tilekit("studio", "midgard", "--port", port, "--no-open", "--rooms", rooms)
    assert (ran.code, ran.out) == (1, "")
    assert f"port {port} is in use" in ran.err and "--port" in ran.err


def test_an_unknown_game_is_refused_before_anything_starts(tilekit, rooms):
    ran = tilekit("studio", "midgrad", "--port", 0, "--no-open", "--rooms", rooms)
    assert ran.code == 1 and "Did you mean midgard?" in ran.err


def test_with_no_game_it_is_the_folders_or_else_a_shipped_one(lanes, tmp_path, monkeypatch):
    monkeypatch.chdir(lanes.parent)
    assert games_on_offer(None) == [lanes]
    monkeypatch.chdir(tmp_path)
    assert games_on_offer(None) == shipped_games()


def test_a_host_brings_a_key_and_a_link_and_ctrl_c_ends_it_all_quietly(lanes, rooms):
    with studio_process(rooms, "--host", "127.0.0.1", cwd=lanes.parent) as studio:
        assert studio.fetch("/api/games").status == 403
        page, host = studio.design(), studio.host()
        assert host.ask("invite")["links"][0]["url"] == f"{studio.url}/room/{host.room_id}"
        page.until(lambda: page.status["checking"]["progress"])
        studio.process.send_signal(signal.SIGINT)
        # The pipes end only when every worker has gone too.
        out, err = studio.process.stdout.read(), studio.process.stderr.read()
        assert (studio.process.wait(PATIENCE), err) == (130, "")
        assert f"{studio.url}/room/" in out
        assert host.close_code() == 1012


def test_it_never_takes_the_systems_default_loop(monkeypatch):
    """On Windows, that one closes the listening socket after any error in accepting."""
    loops = []

    async def serve(sockets):
        loops.append(asyncio.get_running_loop())

    monkeypatch.setattr(asyncio.events, "new_event_loop", None)
    monkeypatch.setattr(server, "server_for", lambda studio: SimpleNamespace(serve=serve))
    server.run(None, None)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)
