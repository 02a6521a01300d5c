"""What must hold in any game, tried on generated ones."""

import json
from collections import Counter
from dataclasses import replace

import networkx as nx
import pytest

from tests.generate import TERRAINS, generated_game, ruleset_data, tileset_data
from tests.helpers import loaded
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game, random_move
from tilekit.engine.replay import replay
from tilekit.files.records import record_from_json, record_to_json
from tilekit.model.grid import Bounds
from tilekit.model.move import Claim, IllegalMoveError, Lay, Spread, parse_move
from tilekit.model.naming import find_segment, which_of

pytestmark = pytest.mark.parametrize("seed", range(30))


def played(rules, seed):
    return random_game(rules, rules.player_counts[seed % len(rules.player_counts)], seed)


def test_games_end_and_nothing_is_lost(seed):
    rules = generated_game(seed)
    box = Counter({name: tile.count for name, tile in rules.tileset.tiles.items()})
    game = Game(rules, rules.max_players, seed=seed)
    pieces = sum(piece.count for piece in rules.pieces.values()) * game.players
    for _ in range(rules.rounds * (2 * box.total() + pieces)):
        if game.over:
            break
        game.play(random_move(game, seed))
        stock, position = game.table.stock, game.position
        laid = [tile for tile, _ in position.tiles.values()]
        assert Counter([*laid, *stock.discarded, *stock.left_over()]) == box
        out = Counter(position.pieces.values())
        for seat in game.table.seats:
            for name, piece in rules.pieces.items():
                assert 0 <= game.in_hand(seat)[name] == piece.count - out[seat, name]
    assert game.over


def test_a_record_replays_to_itself(seed):
    rules = generated_game(seed)
    game = played(rules, seed)
    record = game.record()
    replayed = replay(record_from_json(json.loads(json.dumps(record_to_json(record)))), rules)
    assert not list(replayed.findings())
    assert replayed.game.record() == record
    assert replayed.game.events == game.events


def test_exactly_the_listed_moves_are_accepted(seed):
    rules = generated_game(seed)
    game = Game(rules, seed=seed)
    for _ in range(4):
        if not game.over:
            game.play(random_move(game, seed))
    legal = set(game.legal_moves())
    assert {parse_move(str(move)) for move in legal} == legal
    for move in every_lay(game):
        if move in legal:
            game.copy().play(move)
        else:
            with pytest.raises(IllegalMoveError):
                game.play(move)


def every_lay(game):
    grid, first_piece = game.rules.grid, game.rules.laying.claim.pieces[0]
    for name in game.on_offer()[:1]:
        tile = game.rules.tileset.tiles[name]
        for cell in list(game.table.board.frontier)[:8]:
            for rotation in tile.rotations:
                yield Lay(name, cell, rotation)
                for i, segment in enumerate(tile.segments):
                    which = which_of(grid, tile.turned(rotation), i)
                    piece = None if first_piece == "chief" else "chief"
                    yield Lay(name, cell, rotation, Claim(segment.terrain, which, piece))


def test_a_copy_plays_on_without_touching_the_game(seed):
    rules = generated_game(seed)
    game = Game(rules, rules.max_players, seed=seed)
    while not game.over:
        twin = game.copy()
        for _ in range(2):
            if not twin.over:
                twin.play(random_move(twin, seed + 1))
        game.play(random_move(game, seed))
    assert game.events == random_game(rules, rules.max_players, seed).events


def test_the_graph_joins_only_like_terrains_across_sides(seed):
    game = played(generated_game(seed), seed)
    graph = game.graph()
    terrain = nx.get_node_attributes(graph, "terrain")
    tiles = game.rules.tileset.tiles
    assert len(graph) == sum(len(tiles[name].segments) for name, _ in game.position.tiles.values())
    for a, b, kind in graph.edges(data="kind"):
        if kind == "joins":
            assert terrain[a] == terrain[b]
            assert (a[0][0] - b[0][0], a[0][1] - b[0][1]) in game.rules.grid.steps
        else:
            assert (kind, a[0]) == ("borders", b[0])


def test_renaming_every_terrain_changes_no_score(seed):
    tiles = tileset_data(seed)
    text = json.dumps([ruleset_data(seed, tiles), tiles])
    for terrain, name in zip(TERRAINS, "zyxwvu", strict=True):
        text = text.replace(terrain, name * 3)
    game, renamed = played(generated_game(seed), seed), played(loaded(*json.loads(text)), seed)
    assert set(renamed.rules.tileset.terrains).isdisjoint(TERRAINS)
    assert (renamed.points, renamed.winners) == (game.points, game.winners)


def test_turning_the_whole_board_changes_no_score(seed):
    rules = generated_game(seed)
    rules = replace(rules, board=Bounds(radius=rules.board.radius))
    record = played(rules, seed).record()
    turned_rules = replace(rules, setup=tuple(turned(rules, None, lay) for lay in rules.setup))
    piles = [recorded.pile for recorded in record.rounds]
    game, turned_game = (Game(r, record.players, piles=piles) for r in (rules, turned_rules))
    for move in (move for recorded in record.rounds for move in recorded.moves):
        assert len(turned_game.legal_moves()) == len(game.legal_moves())
        turned_game.play(turned(rules, game, move))
        game.play(move)
        assert turned_game.scores == game.scores
    assert (turned_game.over, turned_game.winners) == (True, game.winners)


def turned(rules, game, move):
    """The same move on a board turned one step clockwise about 0,0."""
    grid = rules.grid

    def which(tile, terrain, old):
        return which_of(grid, tile.turned(1), find_segment(grid, tile, terrain, old))

    def cell(x, y):
        return (-y, x + y) if grid.name == "hex" else (-y, x)

    if isinstance(move, Lay):
        claim = move.claim
        if claim:
            claim = replace(
                claim, which=which(rules.tile_as_laid(move), claim.terrain, claim.which)
            )
        return Lay(move.tile, cell(*move.cell), (move.rotation + 1) % len(grid.sides), claim)
    if isinstance(move, Spread):
        tile, over = game.table.board.tiles[move.cell], rules.phases[game.phase_index].over
        return Spread(move.piece, cell(*move.cell), which(tile, over, move.which))
    return move
