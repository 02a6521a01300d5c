"""Rooms on disk."""

import errno
import json
import os
import shutil

import pytest
from PIL import Image

from tests.studio.helpers import FIRST_ROOM, catch_up, play_out, take_turn
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.room_file import RoomFile


def file_of(rooms, client):
    return rooms / f"{client.room_id}.jsonl"


def again(studio, players):
    return [studio.visit(player.room_id, player.token) for player in players]


def test_a_move_is_synced_before_anyone_hears_of_it(studio, rooms, monkeypatch):
    red, blue = studio.table("Red", "Blue")
    synced, sync = [], os.fsync

    def watched_sync(handle):
        sync(handle)
        synced.append(file_of(rooms, red).read_text().splitlines()[-1])

    monkeypatch.setattr(os, "fsync", watched_sync)
    move = red.a_move()
    red.socket.send(f'{{"do": "move", "move": "{move}", "at": {red.room["version"]}}}')
    blue.until(lambda: blue.table["move"] == 1)
    assert [(line["do"], line["move"]) for line in map(json.loads, synced)] == [("move", move)]


def test_a_full_disk_refuses_the_move_and_loses_nothing(studio, serve, lanes, rooms, monkeypatch):
    red, blue = studio.table("Red", "Blue")
    take_turn([red, blue])
    saved = file_of(rooms, red).read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in blue.ask("move", move=blue.a_move())["refused"]
        assert "No space left" in studio.post("rooms")["refused"]
    assert [path.read_bytes() for path in rooms.iterdir()] == [saved]
    assert studio.visit(red.room_id).table["move"] == 1
    play_out([red, blue])
    assert again(serve(lanes), [red])[0].table == red.table


def test_a_torn_last_line_is_dropped_and_play_goes_on(studio, serve, lanes, rooms):
    players = studio.table("Red", "Blue")
    take_turn(players)
    with file_of(rooms, players[0]).open("ab") as file:
        file.write(b'{"do": "move", "move": "stra' + bytes(200))
    players = again(serve(lanes), players)
    assert players[0].table["move"] == 1
    take_turn(players)
    assert again(serve(lanes), players)[0].table["move"] == 2


def test_a_room_keeps_the_rules_and_the_art_that_it_began_with(serve, lanes):
    Image.new("RGB", (8, 8), "teal").save(lanes.with_name("bend.png"))
    tiles = lanes.with_name("tiles.yaml")
    tiles.write_text(tiles.read_text().replace("count: 3,", "count: 3, art: bend.png,"))
    players = serve(lanes, settings=["tiles.straight.count=2"]).table("Red", "Blue")
    kit = players[0].latest["kit"]
    shutil.rmtree(lanes.parent)
    players = again(serve("fjords"), players)
    play_out(players)
    assert players[0].latest["kit"] == kit and "image/png" in kit["tiles"][1]["svg"]
    assert players[0].table["move"] == 4


def test_a_room_saved_in_format_1_opens(studio, rooms):
    rooms.mkdir()
    shutil.copy(FIRST_ROOM, rooms / f"{'a' * 32}.jsonl")
    red = studio.visit("a" * 32, "1" * 32)
    assert [(seat["name"], seat["mine"]) for seat in red.room["seats"]] == [
        ("Red", True),
        ("Easy bot", False),
    ]
    assert red.table["tiles"] == [
        {"cell": [x, 0], "tile": tile, "rotation": 0}
        for x, tile in [(0, "straight"), (1, "bend"), (-1, "straight")]
    ]
    walker = {"number": 0, "cell": [1, 0], "segment": 0, "seat": 1, "kind": "walker"}
    assert red.table["pieces"] == [walker]
    assert "refused" not in red.ask("move", move=red.a_move())


def test_a_newer_or_damaged_room_says_so_and_is_left_alone(studio, rooms):
    rooms.mkdir()
    good = FIRST_ROOM.read_text()
    files = {
        "a": (good.replace('{"format": 1, "kind": "room"', '{"format": 999'), "Upgrade tilekit"),
        "b": (good.replace("bend 1,0", "bend 7,7"), "can't be read"),
        "c": (good.replace('{"do": "start"', "{oops"), "can't be read"),
        "d": ("", "can't be read"),
        "e": (good.replace("format: 1", "format: 999"), "Upgrade tilekit"),
        "f": ("\0" * len(good), "can't be read"),
    }
    for letter, (text, why) in files.items():
        (path := rooms / f"{letter * 32}.jsonl").write_text(text)
        assert why in studio.visit(letter * 32).turned_away
        assert path.read_text() == text


def test_no_changed_byte_of_a_room_is_taken_for_what_happened(studio, rooms):
    players = studio.table("Red", "Blue")
    take_turn(players)
    sound = file_of(rooms, players[0]).read_bytes()
    _, *saved = RoomFile.open(file_of(rooms, players[0]))
    copy, refused = rooms / "copy.jsonl", 0
    for place in range(len(sound)):
        copy.write_bytes(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        try:
            _, *opened = RoomFile.open(copy)
        except RefusedError:
            refused += 1
        else:  # Only the checksum's own name has changed.
            assert sound[place] in b"crc"
            assert all(line.items() <= found.items() for line, found in lines_of(saved, opened))
    assert refused == len(sound) - len("crc") * sound.count(b"\n")


def lines_of(saved, opened):
    return zip([saved[0], *saved[1]], [opened[0], *opened[1]], strict=True)


def test_two_studios_cannot_both_write_one_room(studio, serve, lanes):
    players = studio.table("Red", "Blue")
    (elsewhere,) = again(serve(lanes), players[:1])
    take_turn(players)
    assert "Another studio" in elsewhere.ask("move", move=elsewhere.a_move())["refused"]
    catch_up(players)
    play_out(players)


def test_finished_and_then_idle_rooms_make_way_for_new_ones(serve, lanes, rooms):
    before = serve(lanes)
    idle, finished, paused, watched = (before.table("Red", "Blue") for _ in range(4))
    play_out(finished)
    for players in (idle, watched):
        os.utime(file_of(rooms, players[0]), (0, 0))
    studio = serve(lanes, rooms=4)
    again(studio, watched)

    def kept():
        return [file_of(rooms, room[0]).exists() for room in (finished, idle, paused, watched)]

    studio.host()
    assert kept() == [False, True, True, True]
    studio.host()
    assert kept() == [False, False, True, True]
    assert "All 4 rooms are in use" in studio.post("rooms")["refused"]
    assert len(studio.kept()) == 4, "those that were put away are still listed"
    assert again(studio, idle)[0].table == idle[0].table


def test_a_new_room_never_takes_the_place_of_a_file_that_is_there(tmp_path):
    path = tmp_path / "room.jsonl"
    path.write_text("a game")
    with pytest.raises(RefusedError, match="nothing has changed"):
        RoomFile.create(path, {}, [])
    assert path.read_text() == "a game"
