"""Players are told of the game in words, and never in a file's notation."""

import re

import pytest

from tests.helpers import shipped
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset
from tilekit.studio.rooms.results import outcome
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.rooms.wording import segment_in_words, sentence

NOTATION = re.compile(r"\d,-?\d|[@#_]|\br\d\b|\b[A-Z]{2,}|\b[A-Z]\d")


@pytest.mark.parametrize(
    "game",
    [("fjords",), ("midgard", "with=[builders,abbot,king,dragon,tower]")],
    ids=lambda g: g[0],
)
def test_no_line_of_the_log_has_a_coordinate_a_tiles_name_or_a_key(game):
    lines = [sentence(e, ["Red", "Blue"]) for e in random_game(shipped(*game), 2, seed=1).events]
    assert len(lines) > 100 and list(filter(NOTATION.search, lines)) == []


def test_a_players_name_is_never_taken_for_notation():
    event = random_game(shipped("midgard"), 2, seed=1).events[0]
    assert sentence(event, ["tile_x 1,0", "Blue"]).startswith("tile_x 1,0 lays a tile")


def test_segments_of_one_terrain_are_told_apart_by_where_they_lie():
    rules = shipped("midgard")

    def named(tile):
        return {segment_in_words(rules.grid, tile, i) for i in range(len(tile.segments))}

    corners = ("top left", "top right", "bottom left", "bottom right")
    assert named(rules.tileset.tiles["X"]) == {
        *(f"{side} road" for side in ("top", "right", "bottom", "left")),
        *(f"{corner} field" for corner in corners),
    }
    for tile in rules.tileset.tiles.values():
        assert len(named(tile)) == len(tile.segments) and "(" not in "".join(named(tile))


def test_a_tie_break_is_explained(lanes):
    """Red wins two rounds by 2, and Blue the last by 4."""
    rules = load_ruleset(lanes, ["rounds.count=3", "winner.ties=[rounds_won,shared]"])
    entries = [{"do": "sit", "name": "Red"}, {"do": "sit", "name": "Blue"}]
    piles = [["straight"], ["straight", "bend"], ["straight"] * 3]
    moves = [
        "straight 1,0 r0 lane",
        *("straight 0,1 r0", "bend 1,0 r0 lane"),
        *("straight 1,0 r0", "straight 2,0 r0 lane", "straight 3,0 r0"),
    ]
    entries += [{"do": "start", "seed": 1, "piles": piles}]
    state = RoomState(rules, [*entries, *({"do": "move", "move": move} for move in moves)])
    assert outcome(state, state.game) == {
        "scores": [4, 4],
        "winners": [1],
        "why": "The tie at 4 points goes to whoever won the most rounds.",
        "played_out": True,
    }
