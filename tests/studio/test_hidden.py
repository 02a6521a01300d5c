"""What a player can't see at a real table never leaves the server."""

import json
import random
import secrets
from collections import defaultdict
from itertools import permutations

import pytest

from tests.helpers import shipped
from tests.studio.helpers import catch_up, first_move, play_out, random_room, save, take_turn
from tilekit.engine import chance
from tilekit.engine import game as engine
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.engine.replay import replay
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_games
from tilekit.model.pile import deal
from tilekit.model.ruleset import NOBODY
from tilekit.studio.requests import RefusedError
from tilekit.studio.rooms.belongings import private_stacks
from tilekit.studio.rooms.options import options, options_after
from tilekit.studio.rooms.records import public_record
from tilekit.studio.rooms.table_view import table_view, unseen_tiles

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


def all_views(game, seat):
    own = [seat] if seat else []
    offered = options(game) if seat == game.seat else None
    lays = game.placements()[:1] if offered and offered["lays"] else []
    after = [options_after(game, lay) for lay in lays]
    return table_view(game, own), unseen_tiles(game.table, seat), offered, after


def renumbered(game, seat):
    """The same table to look at, but each thing hidden from the seat has another's number."""
    twin, table = game.copy(), game.table
    stock, shown = twin.table.stock, game.mover.interpreter.decider(table).things_shown(table)
    stock.kinds, pools = list(stock.kinds), defaultdict(list)
    for thing in range(stock.first_card, len(stock.kinds)):
        if stock.is_hidden(stock.stack_of[thing], seat) and thing not in shown:
            pools[stock.pool_of(thing)].append(thing)
    new = {old: pool[n - 1] for pool in pools.values() for n, old in enumerate(pool)}
    for old, number in new.items():
        stock.kinds[number], stock.stack_of[number] = (
            table.stock.kinds[old],
            table.stock.stack_of[old],
        )
    stock.stacks = [tuple(new.get(thing, thing) for thing in stack) for stack in stock.stacks]
    return twin


@pytest.mark.parametrize("name", shipped_games())
def test_no_view_depends_on_the_kind_or_the_number_of_an_unseen_thing(name):
    for state in random_room(name):
        game = state.game
        if game.over or len(state.moves) % 9 != 2:
            continue
        for seat in (NOBODY, *game.table.seats):
            redealt = game.as_seen_by(seat) if seat else game.as_seen_by_onlooker()
            redealt.table.log = game.table.log
            truth = all_views(game, seat)
            assert all_views(redealt, seat) == truth == all_views(renumbered(game, seat), seat)


def has_secrets_of_a_seat(name):
    return any(stack.seen_by == "owner" for stack in shipped(name).stacks.values())


@pytest.mark.parametrize("name", list(filter(has_secrets_of_a_seat, shipped_games())))
def test_a_rivals_secrets_change_no_message(serve, monkeypatch, name):
    """Seat 1 has moved in two games that differ in all that it hasn't seen."""
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)
    studio, game = serve(name), Game(shipped(name), 2, seed=1)
    moves = 3 if len(game.rules.phases) > 1 else 1
    for _ in range(moves):
        game.play(first_move(options(game)))
    theirs = private_stacks(game.table, 2)
    heard, twins = [], (game.as_seen_by(1) for _ in range(20))
    other = next(twin for twin in twins if private_stacks(twin.table, 2) != theirs)
    for stock in (game.table.stock, other.table.stock):
        monkeypatch.setattr(chance, "deal_cards", lambda *_, stock=stock: stock.cards_dealt)
        heard.append(all_that_is_heard(studio, stock.dealt, monkeypatch, moves))
    assert [first == second for first, second in zip(*heard, strict=True)] == [True, False, True]


def test_tiles_that_went_unseen_to_the_box_are_among_those_that_may_come():
    game = Game(shipped("crownland"), 2, seed=1)
    assert game.tiles_left == 20
    assert sum(it["count"] for it in unseen_tiles(game.table, 1)) == 48 - 4


@pytest.mark.parametrize("name", ["crownland", "foxwood", "night-mail", "saltmarsh"])
def test_a_running_games_record_keeps_bags_draws_and_makes_up_the_rest(name):
    game = Game(shipped(name), 2, seed=1)
    for _ in range(4):
        game.play(random_move(game, 1))
    record, other = public_record(game, 1, secret=True), game.copy()
    other.table.stock.redeal_unseen(1, random.Random(1))
    assert other.record() != game.record() and record.seed is None
    assert public_record(other.copy(), 1, secret=True) == public_record(game.copy(), 1, secret=True)
    assert replay(record, game.rules).game.position == game.position


def test_a_record_is_refused_once_a_hand_has_been_shuffled_back():
    games = (state.game for state in random_room("windpaths", 3))
    game = next(game for game in games if game.table.luck.shuffles)
    with pytest.raises(RefusedError, match="when the game is over"):
        public_record(game, 1, secret=True)


def test_whoever_chooses_from_a_face_down_stack_sees_its_kinds_but_not_their_order(serve, purses):
    save(purses, "{choose: gem, from: my.purse}", "{choose: gem, from: my.next.purse}")
    piles = (["bend", "bend", *two, "bend", "bend"] for two in permutations(["bend", "straight"]))
    one, other = (options(Game(load_ruleset(purses), 2, piles=[pile])) for pile in piles)
    (admire,) = (action for action in one["actions"] if action["name"] == "admire")
    assert [choice["picks"][0]["tile"] for choice in admire["choices"]] == ["bend", "straight"]
    assert one == other
    red, _ = serve(purses).table("Red", "Blue")
    assert red.ask("move", move="do admire tile spiral")["refused"] == "That is not on offer."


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
