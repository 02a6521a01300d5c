"""What must hold in any game, tried on generated ones, with and without rules of their own."""

import json
import pickle
import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.generate import PIECES, TERRAINS, generated_game
from tests.generate_rules import language_game
from tests.generate_tables import table_game
from tilekit.engine.events import RuleTried, Scored
from tilekit.engine.game import Game, TracedGame
from tilekit.engine.notation import claims_of
from tilekit.engine.random_play import random_move
from tilekit.engine.replay import replay
from tilekit.files.load import load_ruleset
from tilekit.files.records import record_from_json, record_to_json
from tilekit.language import log
from tilekit.model.move import Act, Claim, Draw, Lay, MoveError, Pass, Spread, parse_move
from tilekit.model.naming import which_of

# In the plain game 12 no tile fits, so it has no move to try.
PLAIN_SEEDS = [*range(12), *range(13, 21)]
QUICK_TABLE_SEEDS = [1, 2, 5, 9, 11, 12, 14, 15, 20, 21, 38]
GAMES = [
    *product([generated_game], PLAIN_SEEDS),
    *product([language_game], range(24)),
    *product([table_game], QUICK_TABLE_SEEDS),
]
MOST_MOVES = 2_000
MOST_TRIED = 12


def named(game):
    return f"{game[0].__name__}-{game[1]}"


every_game = pytest.mark.parametrize("game", GAMES, ids=named)


@cache
def history(game):
    """A random game's seed, and a copy of it at the start and after each move."""
    rules, seed = game[0](game[1]), game[1]
    states = [Game(rules, rules.player_counts[seed % len(rules.player_counts)], seed=seed)]
    while not states[-1].over:
        assert len(states) < MOST_MOVES
        states.append(states[-1].copy())
        states[-1].play(random_move(states[-1], seed))
    return seed, states


def moments(game):
    """The middle one of the states that wait on each decision."""
    by_decision = {}
    for state in history(game)[1][:-1]:
        by_decision.setdefault(state.decision, []).append(state)
    return [states[len(states) // 2].copy() for states in by_decision.values()]


def played_out(state, seed):
    while not state.over:
        state.play(random_move(state, seed))
    return state


def pickled(state):
    return pickle.loads(pickle.dumps(state))


def all_about(state):
    table = state.table
    changing = table.stock.stacks, table.stock.kinds, table.spots, table.counters, table.turns
    return deepcopy((state.log, len(state.events), state.scores, state.seat, *changing))


@every_game
def test_no_tile_card_or_piece_is_lost(game):
    for state in history(game)[1]:
        table, stock = state.table, state.table.stock
        boards, tiles = state.position.boards or [state.position], table.rules.tileset.tiles
        laid = [tile for b in boards for at, (tile, _) in b.tiles.items() if at not in b.parts]
        left_over = [stock.kinds[tile] for tile in stock.left_over()]
        found = Counter([*laid, *stock.discarded, *left_over])
        assert all(found[name] == tiles[name].count for name in tiles.keys() - table.rules.printed)
        pieces = Counter(piece for board in boards for piece in board.pieces.values())
        pieces.update(extra.piece for board in boards for extra in board.extras)
        cards = Counter(stock.kinds[stock.first_card : stock.first_tile])
        assert cards == {name: card.count for name, card in table.rules.cards.items()}
        for (stack, _), things in zip(table.program.stacks, stock.stacks, strict=True):
            if stack.holds == "piece" and not stack.name.startswith(("supply", "placed")):
                pieces.update((table.owner(piece), stock.kinds[piece]) for piece in things)
        for seat in table.seats:
            for name, at_home in state.in_hand(seat).items():
                assert at_home + pieces[seat, name] == table.rules.pieces[name].count
        assert sorted(t for stack in stock.stacks for t in stack) == list(range(len(stock.kinds)))


@every_game
def test_the_points_add_up(game):
    last = history(game)[1][-1]
    start = last.table.rules.starting_points(last.players)
    assert tuple(map(sum, zip(start, *last.points.values(), strict=True))) == last.scores
    paid = [entry for entry in last.log if entry.kind == log.PAID]
    for seat, score in enumerate(last.scores):
        assert start[seat] + sum(entry.amount for entry in paid if entry.seat == seat) == score


@every_game
def test_a_record_replays_to_itself_and_each_move_returns_its_own_events(game):
    first, *_, last = history(game)[1]
    record, again = last.record(), first.copy()
    stored = record_from_json(json.loads(json.dumps(record_to_json(record))))
    replayed = replay(replace(stored, seed=None, game=None), last.rules)
    assert not list(replayed.findings())
    assert (replayed.game.record().rounds, replayed.game.log) == (record.rounds, last.log)
    followed = [e for played in record.rounds for move in played.moves for e in again.play(move)]
    assert first.events + followed == replayed.game.events == last.events


@every_game
def test_tracing_changes_nothing_else(game):
    last = history(game)[1][-1]
    traced = replay(last.record(), last.rules, TracedGame).game
    assert traced.log == last.log
    told = [event for event in traced.events if not isinstance(event, RuleTried | Scored)]
    assert told == [event for event in last.events if not isinstance(event, Scored)]


def check_claims_against_trial_lays(states):
    for state in states:
        for lay in state.placements()[::3]:
            if isinstance(lay, Lay):
                assert state.claims(lay) == list(claims_of(state.mover.after_lay(state.table, lay)))


@every_game
def test_the_claims_foreseen_are_those_that_follow_the_lay(game):
    check_claims_against_trial_lays(history(game)[1][:40:2])


def test_claims_are_foreseen_on_a_crowded_board():
    game = Game(load_ruleset("midgard-taverns"), 6, seed=1)
    while not game.over:
        check_claims_against_trial_lays([game])
        game.play(random_move(game, 1))


def moves_to_try(game, state):
    """Of every kind, and each written as tilekit would: those near the legal ones, and others."""
    rules, board = state.rules, state.table.board
    yield from (Draw(), Pass(), Act("nonsense"))
    for name in state.on_offer()[:2]:
        tile = rules.tileset.tiles[name]
        for cell, rotation in product([*board.frontier, *board.tiles], tile.rotations):
            yield Lay(name, cell, rotation)
    for lay in state.placements()[:2]:
        if isinstance(lay, Lay):
            tile, claimers = rules.tile_as_laid(lay), state.table.program.claimers
            for (index, segment), piece in product(enumerate(tile.segments), PIECES):
                which = which_of(rules.grid, tile, index)
                yield lay.claiming(
                    Claim(segment.terrain, which, None if (piece,) == claimers[:1] else piece)
                )
    over = getattr(rules.phases[state.table.turns.phase], "over", TERRAINS[0])
    for cell, tile in board.tiles.items():
        for index in tile.segments_of([over]):
            yield Spread("hut", cell, which_of(rules.grid, tile, index))
    for other in history(game)[1][::5]:
        if other.decision not in ("lay", "spread"):
            yield from (move for move in other.legal_moves()[:10] if isinstance(move, Act))


@cache
def tried(game):
    """How many moves of each kind were accepted and refused."""
    outcomes = Counter()
    for state in moments(game):
        legal, before = state.legal_moves(), all_about(state)
        assert legal and len(set(legal)) == len(legal)
        assert [parse_move(str(move)) for move in legal] == legal
        for move in [*Random(0).sample(legal, min(len(legal), MOST_TRIED)), legal[-1]]:
            assert state.copy().play(str(move))[0].move == move
            outcomes[type(move), True] += 1
        for move in set(moves_to_try(game, state)) - set(legal):
            if isinstance(move, Act) and any(is_also_for(move, other) for other in legal):
                continue
            with pytest.raises(MoveError):
                state.play(move)
            outcomes[type(move), False] += 1
        assert (all_about(state), state.legal_moves()) == (before, legal)
    return outcomes


def is_also_for(act, move):
    """A target may be cut short, or name a side of a segment that needs none."""
    if not isinstance(move, Act) or move.name != act.name:
        return False
    is_short = not act.target or move.target.endswith(f" {act.target}")
    return is_short or move.target == re.sub(r"@\w+", "", act.target)


@every_game
def test_exactly_the_listed_moves_are_accepted_and_a_refused_one_changes_nothing(game):
    assert {is_accepted for _, is_accepted in tried(game)} == {True, False}


def test_moves_of_every_kind_were_both_accepted_and_refused():
    kinds = {outcome for game in GAMES for outcome in tried(game)}
    assert kinds == set(product((Lay, Spread, Draw, Act, Pass), (True, False)))


@every_game
@pytest.mark.parametrize("copied", [Game.copy, pickled])
def test_a_copy_plays_on_alike_without_touching_the_game(game, copied):
    seed, states = history(game)
    state = states[-min(len(states), 8)].copy()
    before = all_about(state)
    played_out(copied(state), seed + 1)
    assert all_about(state) == before
    assert played_out(copied(state), seed).events == states[-1].events


def unseen(state, seat):
    stock = state.table.stock
    return [t for t in range(len(stock.kinds)) if stock.is_unseen(t, seat)]


@every_game
def test_a_seats_view_keeps_all_that_it_can_see_and_no_seed(game):
    for state in moments(game):
        for seat in state.table.seats:
            view, hidden = state.as_seen_by(seat), unseen(state, seat)
            true, seen = state.table.stock.kinds, view.table.stock.kinds
            assert sorted(seen) == sorted(true)
            assert all(seen[t] == true[t] for t in range(len(true)) if t not in hidden)
            assert (view.position, view.scores, view.seat) == (
                state.position,
                state.scores,
                state.seat,
            )
            assert list(map(str, view.events)) == list(map(str, state.events))
            assert (view.seed, view.record().seed, view.table.log) == (None, None, [])


@every_game
def test_a_view_owes_nothing_to_the_hidden_order(game):
    for state in moments(game):
        seat, other = state.seat % state.players + 1, state.copy()
        if seat == state.seat:
            continue
        stock, pools = other.table.stock, {}
        for tile in unseen(state, seat):
            pools.setdefault(stock.pool_of(tile), []).append(tile)
        swapped = {
            a: b for tiles in pools.values() for a, b in zip(tiles, tiles[::-1], strict=True)
        }
        stock.known_in = {tile: pool for pool, tiles in pools.items() for tile in tiles}
        stock.kinds = [stock.kinds[swapped.get(tile, tile)] for tile in range(len(stock.kinds))]
        assert other.as_seen_by(seat).record() == state.as_seen_by(seat).record()


@every_game
def test_the_seat_to_move_finds_its_moves_legal_in_its_view(game):
    for state in moments(game):
        assert set(state.as_seen_by(state.seat).legal_moves()) == set(state.legal_moves())
