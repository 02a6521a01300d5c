"""Players are told of the game in words, and never in a file's notation."""

import re

import pytest

from tests.helpers import shipped
from tests.studio.helpers import random_room
from tilekit.engine.random_play import random_game
from tilekit.files.load import load_ruleset
from tilekit.files.search import shipped_games
from tilekit.studio.rooms.options import options
from tilekit.studio.rooms.results import outcome
from tilekit.studio.rooms.state import RoomState
from tilekit.studio.rooms.table_view import table_view
from tilekit.studio.rooms.wording import segment_in_words, sentence

NOTATION = re.compile(
    r"\d,-?\d|[@#_]|\br\d\b|\b[A-Z]{2,}|\b[A-Z]\d|\b(slot|seat|card) \w+$| stack\b"
)


def words_in(message):
    """Whatever a page shows of a message as it is."""
    if isinstance(message, dict):
        for key, value in message.items():
            if key in ("label", "value") and value:
                yield "".join(part if isinstance(part, str) else "Red" for part in value)
            elif key in ("text", "name", "asks", "where", "rule") and isinstance(value, str):
                yield value
            else:
                yield from words_in(value)
    elif isinstance(message, list):
        for item in message:
            yield from words_in(item)


@pytest.mark.parametrize("name", shipped_games())
def test_no_log_line_or_label_has_a_coordinate_a_tiles_name_or_a_key(name):
    words = set()
    for state in random_room(name):
        if state.game.over or (len(state.moves) % 3 == 0):
            offered = None if state.game.over else options(state.game)
            words.update(words_in([offered, table_view(state.game, [state.game.seat])]))
    words.update(words_in(state.log.lines))
    assert len(words) > 5 and list(filter(NOTATION.search, words)) == []


def test_the_log_says_which_rule_did_what():
    *_, state = random_room("windpaths")
    rules = {
        said: {line["rule"] for line in state.log.lines if said in line["text"]}
        for said in ("another part of the wind", " is out", "lays a tile")
    }
    assert list(rules.values()) == [{"drifting"}, {"landing"}, {None}]


def test_a_players_name_is_never_taken_for_notation():
    game = random_game(shipped("midgard"), 2, seed=1)
    told = sentence(game.events[0], ["tile_x 1,0", "Blue"], game.rules)
    assert told.startswith("tile_x 1,0 lays a tile")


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
