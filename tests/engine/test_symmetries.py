"""The graph's shape, and changes of a generated game that must change no score."""

import json
from dataclasses import replace

import networkx as nx
import pytest

from tests.generate import TERRAINS, generated_game, ruleset_data, tileset_data
from tests.helpers import loaded
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_game
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay, Spread
from tilekit.model.naming import find_segment, which_of

pytestmark = pytest.mark.parametrize("seed", range(30))


def played(rules, seed):
    return random_game(rules, rules.player_counts[seed % len(rules.player_counts)], seed)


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
        tile, over = game.table.board.tiles[move.cell], rules.phases[game.table.turns.phase].over
        return Spread(move.piece, cell(*move.cell), which(tile, over, move.which))
    return move
