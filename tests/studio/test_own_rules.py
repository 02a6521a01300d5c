"""Rooms of games that have rules of their own."""

import json
import random
from contextlib import suppress

import pytest

from tests.generate_rules import language_game
from tests.helpers import shipped
from tests.studio.helpers import catch_up, save
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game, random_move
from tilekit.engine.replay import replay
from tilekit.files.records import record_to_json
from tilekit.language.program import RuleError
from tilekit.model.move import Lay, parse_move
from tilekit.studio.rooms import bots
from tilekit.studio.rooms.options import options, options_after
from tilekit.studio.rooms.records import public_record
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.rooms.table_view import table_view

ALL_FIVE = "with=[builders,abbot,king,dragon,tower]"
ENDLESS = """\
counters: {laps: {}}
rules: {spin: {after: lay, do: {while: laps >= 0, do: {add: 1, to: laps}}}}
scoring:"""


def alone(studio, *names):
    host = studio.host(shared=False)
    for name in names:
        host.ask("sit", name=name)
    host.ask("start")
    return host


def texts(client):
    return [line["text"] for line in client.log]


def action(offered, name):
    return next(action for action in offered["actions"] if action["name"] == name)


def moves_in(offered):
    """Every move that the page could send, but for passing."""
    groups = [offered, *offered["actions"]]
    lays = [
        lay["move"] for group in groups for lays in group.get("lays", {}).values() for lay in lays
    ]
    choices = [choice["move"] for action in offered["actions"] for choice in action["choices"]]
    return [*lays, *choices, *(claim["move"] for claim in offered["claims"] or ())]


def test_every_decision_of_all_five_addons_is_offered_whole_and_can_be_played():
    game, rolls, seen = Game(shipped("midgard", ALL_FIVE), 3, seed=2), random.Random(1), set()
    while not game.over:
        offered = options(game)
        moves = moves_in(offered) + ["pass"] * offered["may_pass"]
        if not offered["lays"]:
            assert sorted(moves) == sorted(map(str, game.legal_moves()))
        seen |= {action["name"] for action in offered["actions"]}
        json.dumps([offered, table_view(game, [game.seat])])
        move = parse_move(rolls.choice(moves))
        before = options_after(game, move) if isinstance(move, Lay) else {}
        game.play(move)
        if before.get("actions"):
            assert before["actions"] == options(game)["actions"]
    assert seen >= {"portal", "call fairy", "hunt", "add floor", "guard", "ransom", "recall"}


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_game_can_be_played_from_what_the_page_is_offered(seed):
    rules, rolls = language_game(seed), random.Random(seed)
    sitters = [{"do": "sit", "name": f"P{seat}"} for seat in range(rules.max_players)]
    with suppress(RuleError):
        state = RoomState(rules, [*sitters, {"do": "start", "seed": seed}])
        while not (game := state.game).over and len(state.moves) < 60:
            offered, table = options(game), table_view(game, [game.seat])
            moves = moves_in(offered) + [spread["move"] for spread in offered["spreads"]]
            moves += ["pass"] * offered["may_pass"] + ["draw"] * offered["may_draw"]
            json.dumps([offered, table, state.log.lines])
            bare = (m for m in game.legal_moves() if not (isinstance(m, Lay) and m.claim))
            assert sorted(moves) == sorted(map(str, bare))
            assert table["move"] == len(state.moves)
            state.apply({"do": "move", "move": rolls.choice(moves)})


def test_an_action_goes_with_its_lay_and_is_taken_back_with_it(serve, deal):
    deal("B", "U", "V", "V")
    host = alone(serve("midgard-abbot"), "Red", "Blue")
    host.ask("move", move="B 0,1 r0 abbot:dungeon")
    host.ask("move", move="U 1,0 r0")
    before, lay = host.table, "V -1,0 r2"
    recall = action(host.ask("claims", move=lay), "recall")
    assert recall["says"].startswith("Instead of claiming, take your abbot back")
    assert host.table == before
    host.ask("move", move=lay, then=recall["choices"][0]["move"])
    assert (host.table["seats"][0]["score"], host.table["pieces"], host.table["seat"]) == (4, [], 2)
    assert len(host.ask("look", move=3)["table"]["pieces"]) == 1
    host.ask("undo", to=host.room["undo_to"])
    assert host.table == before
    host.ask("move", move=lay, then="pass")
    assert texts(host)[-1] == "Red lays a tile" and host.table["seat"] == 2


def test_a_second_move_is_never_made_for_the_next_seat(studio):
    red, blue = studio.table("Red", "Blue")
    assert "Nothing more" in red.ask("move", move=red.a_move(), then="bend 0,1 r0")["refused"]
    catch_up([red, blue])
    assert (blue.table["move"], blue.table["seat"]) == (1, 2)


def test_a_hint_for_a_lay_says_what_to_do_in_place_of_the_claim(
    serve, deal, ready_bots, monkeypatch
):
    thoughts = iter(["U 1,0 r0", "do call_fairy fairy on seat 1's adventurer on dungeon 0,1"])
    monkeypatch.setattr(bots, "_choose", lambda *_: parse_move(next(thoughts)))
    deal("B", "V", "U", "V")
    host = alone(serve("midgard-dragon"), "Red", "Blue")
    host.ask("move", move="B 0,1 r0 dungeon")
    host.ask("move", move="V -1,0 r2")
    while "wait" in (hint := host.ask("hint")):
        pass
    host.ask("move", move=hint["move"], then=hint["then"])
    assert [(it["seat"], it["kind"]) for it in host.table["pieces"]] == [
        (1, "adventurer"),
        (0, "fairy"),
    ]


def test_a_decision_out_of_turn_goes_to_its_seat_and_outlives_a_restart(serve, deal):
    deal("D01", "D16", "U")
    red, blue = serve("midgard-dragon").table("Red", "Blue")
    assert red.table["common"]["stacks"] == [
        {"name": "asleep", "held": [{"tile": None, "count": 1}]}
    ]
    red.ask("move", move="D01 0,1 r0")
    assert texts(red)[-3:] == [
        "The dragon goes to a tile",
        "1 tile goes to the pile",
        "The pile is shuffled",
    ]
    catch_up([red, blue])
    mover, other = blue, red
    if blue.table["drawn"] == "U":
        blue.ask("move", move="U -1,0 r0")
        mover, other = red, blue
    catch_up([red, blue])
    mover.ask("move", move="D16 1,0 r0")
    mover.ask("move", move="do prey 0,0")
    again = serve("midgard-dragon")
    other, mover = (again.visit(p.room_id, p.token) for p in (other, mover))
    assert mover.room["options"] is None and other.table["seat"] != other.table["turn"]
    hunt = action(other.room["options"], "hunt")
    assert {"cell": [1, 0], "segment": None} in [
        choice["picks"][0]["at"] for choice in hunt["choices"]
    ]
    (dragon,) = other.table["pieces"]
    assert dragon.items() >= {"segment": None, "seat": 0, "kind": "dragon"}.items()
    assert dragon["cell"] == [0, 0]
    assert {
        "name": "scorched",
        "value": ["1"],
        "at": {"cell": [0, 1], "segment": None},
    } in other.table["marks"]


def shuffled_game(seed):
    game = Game(shipped("midgard-dragon"), seed=seed)
    while not game.table.luck.shuffles:
        game.play(random_move(game, seed))
    for _ in range(12):
        game.play(random_move(game, seed))
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_record_after_a_shuffle_replays_and_keeps_the_rest_of_the_pile_secret(seed):
    game = shuffled_game(seed)
    other, record = game.copy(), public_record(game, 1, secret=True)
    twin = replay(record, game.rules).game
    assert (twin.position, record.seed, record.rounds[0].luck.shuffles) == (game.position, None, ())
    stock = other.table.stock
    stock.redeal_unseen(1, random.Random(seed))
    stock.stacks[stock.pile] = stock.stacks[stock.pile][::-1]
    assert public_record(other, 1, secret=True) == record


def test_an_opened_record_keeps_its_shuffles(studio):
    game = random_game(shipped("midgard-dragon"), 2, seed=1)
    line = record_to_json(game.record())
    del line["seed"], line["game"]
    made = studio.post("records", json.dumps(line))
    host = studio.visit(made["room"], made["token"])
    assert tuple(seat["score"] for seat in host.table["seats"]) == game.scores
    assert host.table["move"] == len(game.record().rounds[0].moves)


@pytest.mark.parametrize("moves", [40, None], ids=["unfinished", "finished"])
def test_a_rule_test_of_a_game_with_shuffles_and_actions_passes(studio, tilekit, tmp_path, moves):
    line = record_to_json(random_game(shipped("midgard", ALL_FIVE), 2, seed=1).record())
    del line["expect"]
    line["rounds"][0]["moves"] = line["rounds"][0]["moves"][:moves]
    made = studio.post("records", json.dumps(line))
    host = studio.visit(made["room"], made["token"])
    assert "The pile is shuffled" in texts(host)
    saved = host.ask("test", name="So far")
    (tmp_path / saved["file"]).write_text(saved["text"])
    ran = tilekit("test", tmp_path / saved["file"])
    assert (ran.code, ran.err) == (0, "")


def test_a_rule_that_never_stops_is_named_and_changes_nothing(serve, lanes, rooms):
    save(lanes, "format: 1", "format: 2")
    save(lanes, "scoring:", ENDLESS)
    studio = serve(lanes)
    red, _ = studio.table("Red", "Blue")
    before, saved = red.table, (rooms / f"{red.room_id}.jsonl").read_bytes()
    for request in ("claims", "move"):
        assert "The rule spin never stops" in red.ask(request, move=red.a_move())["refused"]
    assert (red.table, (rooms / f"{red.room_id}.jsonl").read_bytes()) == (before, saved)
    host = studio.host()
    host.ask("add bot", bot="random")
    host.ask("sit", name="Red")
    host.ask("start", quick=True)
    host.until(lambda: host.room["notice"])
    assert host.room["notice"].startswith("The rule spin never stops") and host.table["move"] == 0
