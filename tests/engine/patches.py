"""A small game of plain patches, for trying one key at a time on both engines."""

from functools import cache
from textwrap import dedent

import yaml

from tests.helpers import loaded, play
from tests.sim.helpers import Lockstep

TILES = """
grid: square
terrains: {wheat: {}, wood: {}, keep: {}, road: {}}
symbols: {barn: {}}
edges: {wheat: [wheat], road: [road]}
tiles:
  keep: {count: 4, all: keep}
  wheat: {count: 30, all: wheat, values: {cost: 1}}
  wood: {count: 9, all: wood, symbols: [barn], values: {cost: 3}}
  lane:
    count: 9
    edges: [wheat, road, wheat, road]
    segments: [road: [E, W], wheat: [N], wheat: [S]]
  bend: {count: 9, edges: [road, wheat, wheat, road], segments: [road: [N, W], wheat: [E, S]]}
  pair: {count: 9, cells: {"0,0": {all: wheat}, "1,0": {all: wood}}}
  ell:
    count: 9
    values: {cost: 2}
    cells: {"0,0": {all: wheat}, "1,0": {all: wheat}, "0,1": {all: wheat, symbols: [barn]}}
  sign: {count: 9, upright: true, cells: {"0,0": {all: wheat}, "0,1": {all: wood}}}
"""
GAME = """
tileset: tiles
players: {min: 2, max: 4}
setup: ["keep 0,0 r0"]
scoring: {base: {laid: 0}}
"""


@cache
def patches(changes="", **phase):
    """`phase` has keys for the phase that lays tiles, each as YAML."""
    keys = {key.rstrip("_"): yaml.safe_load(value) for key, value in phase.items()}
    build = {"do": "lay_tiles", "must_match": []} | keys
    data = yaml.safe_load(GAME) | {"phases": {"build": build}}
    return loaded(data | (yaml.safe_load(dedent(changes)) or {}), TILES, version=2)


def played(rules, *moves, **how):
    """As `play`, once the simulator has come to the same position."""
    game = play(rules, *moves, **how)
    Lockstep(game, [game.record().rounds[0].pile]).check()
    return game


def cells_offered(game):
    return {lay.cell for lay in game.placements()}
