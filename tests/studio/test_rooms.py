import asyncio
import json
import threading

import pytest

from tests.generate import generated_game
from tests.helpers import shipped
from tests.studio.helpers import MARKUP, against_a_bot, catch_up, play_out, take_turn
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game, random_move
from tilekit.files.records import record_to_json
from tilekit.model.findings import TilekitError
from tilekit.model.move import parse_move
from tilekit.studio.rooms import bots
from tilekit.studio.rooms.options import options, options_after
from tilekit.studio.rooms.table_view import table_view


def names(client):
    return [seat["name"] for seat in client.room["seats"]]


def test_only_the_host_starts_and_only_once_enough_have_joined(studio):
    host = studio.host()
    guest = studio.visit(host.room_id)
    guest.ask("sit", name="Blue")
    assert "for 2 to 3 players, not 1" in host.ask("start")["refused"]
    host.ask("sit", name="Red")
    catch_up([host, guest])
    for request, more in [("start", {}), ("add bot", {"bot": "random"}), ("leave", {"seat": 2})]:
        assert guest.ask(request, **more)["refused"] == "Only the host can do that."
    assert "refused" not in host.ask("start")
    assert "begun already" in host.ask("start")["refused"]


def test_seats_can_be_filled_ordered_and_left(studio):
    host = studio.host()
    guest = studio.visit(host.room_id)
    guest.ask("sit", name="Blue")
    assert "have a seat" in guest.ask("sit", name="Blue again")["refused"]
    host.ask("add bot", bot="random")
    host.ask("add bot", bot="random")
    assert "Every seat is taken" in host.ask("sit", name="Red")["refused"]
    host.ask("raise", seat=2)
    assert names(host) == ["Easy bot", "Blue", "Easy bot 2"]
    catch_up([host, guest])
    guest.ask("leave", seat=2)
    assert names(guest) == ["Easy bot", "Easy bot 2"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(MARKUP, MARKUP), ("  Cafe\u0301 \n Å ", "Café Å"), ("a\x1b[2J\u202eb\ud800", "a[2Jb")],
    ids=["markup", "blanks and accents", "control characters"],
)
def test_a_name_is_one_line_of_plain_text(studio, typed, kept):
    host = studio.host()
    host.ask("sit", name=typed)
    assert names(host) == [kept]


def test_a_name_must_be_short_visible_and_new(studio):
    host = studio.host()
    host.ask("sit", name="Red")
    for name, why in [("\u200b ", "empty"), ("x" * 41, "too long"), ("RED", "has that name")]:
        assert why in host.ask("sit", name=name)["refused"]


def test_a_latecomer_watches(studio):
    players = studio.table("Red", "Blue")
    late = studio.visit(players[0].room_id)
    assert "You can watch" in late.ask("sit", name="Pink")["refused"]
    take_turn([*players, late])
    assert (len(late.table["tiles"]), late.room["options"], len(late.room["watchers"])) == (
        2,
        None,
        1,
    )


def test_a_token_returns_to_its_seat_with_the_whole_log(studio):
    red, blue = studio.table("Red", "Blue")
    take_turn([red, blue])
    blue.close()
    red.until(lambda: red.room["seats"][1]["away"])
    back = studio.visit(red.room_id, blue.token)
    assert [seat["mine"] for seat in back.room["seats"]] == [False, True]
    assert back.room["options"] and back.log == red.log != []


def test_nobody_moves_for_another_seat(studio):
    red, blue = studio.table("Red", "Blue")
    for other in (blue, studio.visit(red.room_id)):
        for request in ("move", "claims", "hint"):
            assert other.ask(request, move=red.a_move())["refused"] == "It isn't your turn."
    take_turn([red, blue])
    assert red.ask("move", move=blue.a_move())["refused"] == "It isn't your turn."


def test_a_move_sent_twice_is_made_once_even_on_a_shared_screen(studio):
    host = studio.host()
    host.ask("sit", name="Red")
    host.ask("sit", name="Blue")
    host.ask("start")
    stale = host.room["version"]
    host.ask("move", move=host.a_move(), at=stale)
    assert "moved on" in host.ask("move", move=host.a_move(), at=stale)["refused"]
    assert host.table["move"] == 1


def test_an_illegal_move_is_refused_with_its_rule(studio):
    red, _ = studio.table("Red", "Blue")
    assert "must touch another" in red.ask("move", move=f"{red.table['drawn']} 5,5 r0")["refused"]
    assert "is not a move" in red.ask("move", move="castle kingside")["refused"]
    assert red.table["move"] == 0


def test_requests_of_the_wrong_shape_are_refused(studio):
    red, _ = studio.table("Red", "Blue")
    requests = ("move", "claims", "look", "unseen", "record", "test", "undo", "leave", "name")
    for request in (*requests, "resign", "hand over", "give back", "again", "dance", None):
        for junk in ([], {}, 1e99, True, -1, 10**30):
            assert "refused" in red.ask(request, move=junk, name=junk, seat=junk, to=junk)


def test_a_game_on_one_screen_admits_nobody_else(studio):
    assert "no such room" in studio.visit(studio.host(shared=False).room_id).turned_away


def test_undo_goes_back_past_the_bots_move(studio):
    host = against_a_bot(studio)
    before = host.table
    host.ask("move", move=host.a_move())
    host.until(lambda: host.table["move"] == 2)
    host.ask("undo", to=host.room["undo_to"])
    assert (host.table, host.log, host.room["undo_to"]) == (before, [], None)


def test_there_is_no_undo_and_no_hint_while_others_are_in_the_game(studio):
    red, blue = studio.table("Red", "Blue")
    assert "no hints" in red.ask("hint")["refused"]
    take_turn([red, blue])
    assert "can't be taken back" in red.ask("undo", to=0)["refused"]


def test_a_compiled_bot_and_its_hints_play_a_whole_game(studio):
    host = against_a_bot(studio, "greedy", bot_first=True)
    host.until(lambda: host.room["options"])
    while not host.table["result"]:
        assert "refused" not in host.ask("move", move=host.ask("hint")["move"])
        host.until(lambda: host.room["options"] or host.table["result"])
    assert host.table["move"] == 6
    assert not any("play at random" in message for message in host.heard)


def test_a_thinking_bot_stalls_neither_its_own_room_nor_another(studio, monkeypatch):
    thinking, may_go_on = threading.Event(), threading.Event()

    def think_long(_, game):
        thinking.set()
        may_go_on.wait()
        return random_move(game, 0)

    monkeypatch.setattr(bots, "_choose", think_long)
    try:
        waiting = against_a_bot(studio, bot_first=True)
        thinking.wait()
        play_out(studio.table("Blue", "Pink"))
        assert waiting.ask("look")["table"]["move"] == 0
    finally:
        may_go_on.set()
    waiting.until(lambda: waiting.table["move"] == 1)


def test_while_the_bots_compile_the_page_is_told_and_moves_go_on(studio, monkeypatch):
    monkeypatch.setattr(bots, "_fill_cache", lambda: asyncio.Event().wait())
    host = against_a_bot(studio, "greedy")
    assert host.ask("hint")["wait"]
    assert "refused" not in host.ask("move", move=host.a_move())
    host.until(lambda: host.room["preparing"])
    assert "up to a minute" in host.room["preparing"]["doing"]


def test_a_bot_that_cannot_play_the_game_says_so_and_plays_at_random(
    studio, ready_bots, monkeypatch
):
    def choose(bot, game):
        if bot.kind != "random":
            raise TilekitError("the game is too large")
        return random_move(game, 0)

    monkeypatch.setattr(bots, "_choose", choose)
    host = against_a_bot(studio, "greedy", bot_first=True)
    host.until(lambda: host.table["move"] == 1)
    assert host.room["notice"] == "The bots play at random, since the game is too large."


def test_the_result_adds_up(serve, lanes):
    red, blue = serve(lanes, settings=["start_points.2=3"]).table("Red", "Blue")
    on_the_lane = {"straight": "straight 1,0 r0", "bend": "bend 1,0 r0"}[red.table["drawn"]]
    claim = red.ask("claims", move=on_the_lane)
    red.ask("move", move=claim["claims"][0]["move"])
    catch_up([red, blue])
    play_out([red, blue])
    rows = {row["name"]: row["points"] for row in red.table["result"]["rows"]}
    assert rows["starting points"] == [0, 3] and rows["lane"][0] >= 2
    assert [seat["score"] for seat in red.table["seats"]] == [rows["lane"][0], 3]


@pytest.mark.parametrize("moves", [3, 6], ids=["unfinished", "finished"])
def test_a_saved_record_replays(studio, lanes, tilekit, moves):
    players = studio.table("Red", "Blue")
    for _ in range(moves):
        take_turn(players)
    saved = players[1].ask("record")
    (lanes.parent / saved["file"]).write_text(saved["text"])
    ran = tilekit("replay", lanes.parent / "lanes.jsonl", "--json")
    result = json.loads(ran.out)
    assert (ran.code, result["finished"], len(result["running"])) == (0, moves == 6, moves)


def test_the_hosts_rule_test_joins_the_game_and_a_guest_gets_a_file(studio, lanes, tilekit):
    red, blue = studio.table("Red", "Blue")
    play_out([red, blue])
    assert "Two moves" in blue.ask("test", name="Two moves", move=2)["text"]
    assert not lanes.with_suffix(".tests.yaml").exists()
    assert red.ask("test", name="Two moves", move=2)["added"] == "lanes.tests.yaml"
    red.ask("test", name="The whole game")
    ran = tilekit("test", lanes)
    assert ran.code == 0 and "2 " in ran.out


def test_any_record_can_be_stepped_through(studio):
    game = random_game(shipped("fjords"), 2, seed=1)
    line = json.dumps(record_to_json(game.record()))
    file = f"{line}\r\n{line}\r\n".encode("utf-16")
    assert studio.post("records", file) == {"records": 2}
    assert "no such record" in studio.post("records", file, number=3)["refused"]
    made = studio.post("records", file, number=2)
    host = studio.visit(made["room"], made["token"])
    assert tuple(seat["score"] for seat in host.table["seats"]) == game.scores
    assert len(host.ask("look", move=0)["table"]["tiles"]) == 3
    last_of_round = host.ask("look", move=len(game.record().rounds[0].moves))["table"]
    assert len(last_of_round["tiles"]) == len(game.rounds[0].board.laid)
    assert len(last_of_round["pieces"]) == len(game.rounds[0].position.pieces)


def test_a_bad_record_is_refused_with_its_cause(serve, lanes):
    studio = serve(lanes, upload_bytes=1000)
    rounds = [{"pile": ["bend"], "moves": ["bend 4,4 r0"]}]
    illegal = json.dumps({"format": 1, "ruleset": "x.yaml", "players": 2, "rounds": rounds})
    for file, why in [("hello", "isn't JSON"), (illegal, "Move 1"), (" " * 1001, "larger than")]:
        assert why in studio.post("records", file)["refused"]


@pytest.mark.parametrize("seed", range(8))
def test_the_page_is_offered_exactly_the_legal_moves(seed):
    game = Game(generated_game(seed), seed=seed)
    while not game.over and game.moves_played < 40:
        offered = options(game)
        lays = [lay["move"] for lays in offered["lays"].values() for lay in lays]
        claims = [c["move"] for lay in lays for c in options_after(game, parse_move(lay))["claims"]]
        others = [spread["move"] for spread in offered["spreads"]] + ["draw"] * offered["may_draw"]
        assert sorted(lays + claims + others) == sorted(map(str, game.legal_moves()))
        table = table_view(game, [game.seat])
        in_sight = {table["drawn"], *table["hand"], *table["market"], *table["set_aside"]}
        assert in_sight >= offered["lays"].keys()
        game.play(random_move(game, seed))
