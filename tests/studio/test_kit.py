"""What the page is told of a game's components."""

import json

from tests.helpers import loaded
from tilekit.engine.game import Game
from tilekit.studio.kit import new_kit
from tilekit.studio.rooms.table_view import table_view

TILES = """
    grid: square
    terrains: {sand: {}, sea: {}}
    groups:
      rare: {back: {colour: gold}}
    tiles:
      sand: {all: sand, count: 4}
      pearl: {all: sand, count: 2, group: rare}
      sea: {all: sea}
"""
RULES = """
    tileset: tiles
    players: {min: 2, max: 2}
    board: {x: [0, 2], y: [0, 2], printed: ["sea 0,0 r0"]}
    stacks:
      pearls: {seen_by: nobody}
    setup:
      - {move: pile(rare), to: pearls}
    phases:
      build: {do: lay_tiles, must_match: []}
"""


def test_printed_tiles_are_not_counted_and_plain_ones_need_no_rotating():
    kit = json.loads(new_kit(loaded(RULES, TILES, version=2), {}).message)
    assert kit["about"] == "6 tiles · 2 players" and not kit["has_rotation"]


def test_a_face_down_stack_shows_its_groups_back():
    (stack,) = table_view(Game(loaded(RULES, TILES, version=2), 2, seed=1))["common"]["stacks"]
    assert stack["held"] == [{"tile": None, "back": "rare", "count": 2}]
