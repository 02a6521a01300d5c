"""What a player can't see at a real table never leaves the server."""

import json

import pytest

from tests.helpers import shipped
from tests.studio.helpers import catch_up, play_out, take_turn
from tilekit.engine import game as engine
from tilekit.engine.game import Game
from tilekit.model.pile import deal
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.records import public_record
from tilekit.studio.rooms.table_view import table_view

MOVES = 4
HAND = 3


def ask_everything(client):
    client.ask("record")
    client.ask("test", name="So far")
    client.ask("hint")
    client.ask("unseen")
    for move in range(client.table["move"] + 1):
        client.ask("look", move=move)
    for tile in ("A", "C", "X"):
        client.ask("claims", move=f"{tile} 0,1 r0")
        client.ask("move", move=f"{tile} 9,9 r0")


def all_that_is_heard(studio, pile, monkeypatch, moves):
    """By seat 1, seat 2 and a watcher, in a game with a seed of its own and this pile."""
    monkeypatch.setattr(engine, "deal", lambda *_: tuple(pile))
    players = studio.table("Red", "Blue")
    clients = [*players, studio.visit(players[0].room_id)]
    for client in clients:
        client.until(lambda client=client: len(client.room["watchers"]) == 1)
        del client.room["log"]
        client.heard = [json.dumps(client.latest["kit"]), json.dumps([client.room, client.log])]
    for _ in range(moves):
        take_turn(clients)
    for client in clients:
        ask_everything(client)
    return [client.heard for client in clients]


@pytest.mark.parametrize("game", ["midgard", "fjords", "fjords-market", "midgard-hand"])
def test_the_order_of_the_pile_changes_no_message(serve, monkeypatch, game):
    studio, pile = serve(game), list(deal(shipped(game), 1, 0, 0))
    seen = MOVES + 2 * HAND + 4
    other = pile[:seen] + pile[seen:][::-1]
    heard = [all_that_is_heard(studio, each, monkeypatch, MOVES) for each in (pile, other)]
    assert heard[0] == heard[1]
    assert all(any('\\"pile\\"' in message for message in client) for client in heard[0])


def test_a_hand_changes_only_its_owners_messages(serve, monkeypatch):
    studio, pile = serve("midgard-hand"), list(deal(shipped("midgard-hand"), 1, 0, 0))
    other = list(pile)
    for dealt_to_seat_2 in (1, 3, 5):
        other[dealt_to_seat_2], other[-dealt_to_seat_2] = (
            pile[-dealt_to_seat_2],
            pile[dealt_to_seat_2],
        )
    heard = [all_that_is_heard(studio, each, monkeypatch, moves=1) for each in (pile, other)]
    assert [first == second for first, second in zip(*heard, strict=True)] == [True, False, True]


def test_the_seed_comes_out_only_when_the_game_is_over(studio, rooms, lanes):
    red, blue = studio.table("Red", "Blue")
    entries = map(json.loads, (rooms / f"{red.room_id}.jsonl").read_text().splitlines())
    seed = next(entry["seed"] for entry in entries if "seed" in entry)
    for _ in range(5):
        take_turn([red, blue])
        ask_everything(blue)
    assert not any(str(seed) in message for message in red.heard + blue.heard)
    play_out([red, blue])
    assert json.loads(blue.ask("record")["text"])["seed"] == seed
    for secret in (red.token, lanes.parent.parent.name):
        assert not any(secret in message for message in blue.heard)
    assert blue.token not in (rooms / f"{red.room_id}.jsonl").read_text()


def test_a_record_is_refused_when_made_up_hands_would_have_played_otherwise():
    game = Game(shipped("midgard-hand", "phases.build.draw.hand=1"), 2, piles=["EUVCAB"])
    game.play("E 0,-1 r2")
    made_up = table_view(game.copy().as_seen_by(1), [2])["hand"]
    assert made_up == ["C"], "which fits nowhere, unlike the true U"
    with pytest.raises(RefusedError, match="when the game is over"):
        public_record(game, 1, secret=True)


def test_a_rulesets_own_stacks_change_only_the_messages_of_those_who_see_them(serve, purses, deal):
    studio = serve(purses)

    def heard(blue_purse, market):
        deal("bend", "bend", *blue_purse, market, "straight", "bend", "bend")
        red, blue = studio.table("Red", "Blue")
        clients = [red, blue, studio.visit(red.room_id)]
        for client in clients:
            client.until(lambda client=client: len(client.room["watchers"]) == 1)
            client.heard = [json.dumps([client.table, client.room["options"], client.log])]
        for guess in ("do steal tile bend", "do steal tile straight", "do dance", "pass"):
            assert red.ask("move", move=guess)["refused"]
        red.ask("move", move="do admire tile bend")
        catch_up(clients)
        assert "refused" not in blue.ask("move", move=f"do admire tile {blue_purse[0]}")
        catch_up(clients)
        for client in clients:
            ask_everything(client)
        assert "refused" not in red.ask("move", move="do steal")
        (purse,) = red.table["private"]
        assert [it["tile"] for it in purse["things"]] == ["bend", "bend", blue_purse[0]]
        catch_up(clients)
        return [client.heard[:-2] if client is red else client.heard for client in clients]

    both = heard(["bend", "bend"], "straight"), heard(["straight", "bend"], "bend")
    assert [first == second for first, second in zip(*both, strict=True)] == [True, False, True]
