"""What each word of the formulas means, on one small board.

              F 0,-1      B 1,-1        Seat 1 has a Knight in the fort, on F, which has a flag,
    U -1,0    D 0,0       U 1,0         and a Priest on B. Seat 2 has a Merchant on the road at 1,0.
              B 0,1

Seat 2 has just laid the U at -1,0, with three players. A neutral ghost stands on the Knight.
"""

import pytest

from tests.helpers import loaded, midgard_with, play
from tilekit.language.words import FUNCTIONS, WORDS

MOVES = ("F 0,-1 r1 fort", "U 1,0 r0 road", "B 0,1 r0", "B 1,-1 r0 dungeon", "U -1,0 r0")
KNIGHT, PRIEST = "seat 1's adventurer on fort 0,-1", "seat 1's adventurer on dungeon 1,-1"
MERCHANT, GHOST = "seat 2's adventurer on road 1,0", f"ghost on {KNIGHT}"
NOTHING = []


def worked_out(formula):
    """What a formula gives, as the choices that it would offer."""
    rules = midgard_with(f"""
        pieces:
          ghost: {{each: table, count: 1}}
          chief: {{count: 1, strength: 3}}
          mule: {{count: 2, strength: 0}}
        cards: {{deeds: {{title: {{count: 2}}}}}}
        counters:
          unset: {{holds: cell}}
        words:
          start: first(board.cells)
          keep: first(board.features(fort))
          lane: first(board.features(road))
          crypt: first(board.segments(dungeon, pieces))
          knight: first(board.pieces)
          feature.worth: tiles + 10 * flag
          plus(a, b): a + b
          seat.on(what): count([p for p in pieces if p.feature is what])
        rules:
          ask:
            after: turn
            if: board.tiles == 6
            do:
              - {{move: ghost, to: knight}}
              - {{choose: it, from: "[{formula}]"}}
    """)
    game = play(rules, *MOVES, players=3, then=["V"])
    return [move.target for move in game.legal_moves()] if game.decision == "it" else NOTHING


def told(value):
    return list(map(str, value if isinstance(value, list) else [value]))


MEANINGS = {
    "players": {"players": 3},
    "round": {"round": 1},
    "mover": {"mover": "seat 2"},
    "in_extra_turn": {"in_extra_turn": 0},
    "seating": {"seating": ["seat 1", "seat 2", "seat 3"]},
    "seats": {"seats": ["seat 2", "seat 3", "seat 1"]},
    "rivals": {"rivals": ["seat 3", "seat 1"]},
    "distance": {"distance(tile.cell, crypt.cell)": 3, "distance(start, start)": 0},
    "in_line": {"[c for c in board.cells if in_line(c, tile.cell)]": ["0,0", "1,0", "-1,0"]},
    "seat.slot": {"my.slot": 2},
    "seat.score": {"my.score": 0},
    "seat.next": {"my.next.next": "seat 1"},
    "seat.rivals": {"my.next.rivals": ["seat 1", "seat 2"]},
    "seat.seats": {"my.next.seats": ["seat 3", "seat 1", "seat 2"]},
    "seat.out": {"seating(out)": NOTHING},
    "seat.board": {"count(my.next.board.cells)": 6},
    "board.rim": {"board.rim": NOTHING},
    "card.kind": {"deeds.kind": "title"},
    "card.slot": {"deeds.slot": [1, 2]},
    "tile.slot": {"first(pile).slot": 1, "tile.slot": 0},
    "tile.cells": {"tile.cells": "-1,0"},
    "cell.owner": {"start.owner": NOTHING},
    "piece.slot": {"my.mule.slot": [1, 2], "knight.slot": 0},
    "feature.ends": {"lane.ends": ["road 1,0", "road -1,0"]},
    "groups": {"max(g for g in groups(board.cells(road)))": 3},
    "lines": {"count(run for run in lines(board.cells) if run == 3)": 2},
    "best_split": {"best_split(board.cells(road), [1, 5, 4])": 6},
    "reach": {"reach(tile.cell, board.cells(road))": ["0,0", "1,0", "-1,0"]},
    "seat.pieces": {"count(my.pieces)": 10, "my.pieces(placed)": MERCHANT},
    "board.tiles": {"board.tiles.kind": ["D", "F", "U", "B"], "count(board.tiles)": 6},
    "board.cells": {"board.cells": ["0,0", "0,-1", "1,0", "0,1", "1,-1", "-1,0"]},
    "board.segments": {"count(board.segments)": 4 + 3 + 3 + 2 + 2 + 3},
    "board.features": {"count(board.features)": 7, "count(board.features(field))": 3},
    "board.pieces": {"board.pieces": [KNIGHT, MERCHANT, PRIEST, GHOST]},
    "tile.kind": {"tile.kind": "U"},
    "tile.cell": {"tile.cell": "-1,0", "first(pile).cell": NOTHING},
    "tile.segments": {"count(tile.segments)": 3, "first(pile).segments": NOTHING},
    "tile.features": {"tile.features(road)": "road 0,0"},
    "tile.pieces": {"knight.tile.pieces": [KNIGHT, GHOST]},
    "tile.free": {"board.tiles(free).cell": ["0,0", "0,1", "-1,0"]},
    "tile.neighbours": {"tile.neighbours": "0,0"},
    "tile.around": {"count(tile.around)": 3},
    "tile.matches": {"start.tile.matches": 4, "tile.matches": 1, "first(pile).matches": 0},
    "cell.tile": {"start.tile": "tile D on 0,0"},
    "cell.x": {"tile.cell.x": -1},
    "cell.y": {"knight.cell.y": -1},
    "cell.segments": {"start.segments.kind": ["fort", "road", "field"]},
    "cell.features": {"count(start.features)": 4},
    "cell.pieces": {"crypt.cell.pieces": PRIEST},
    "cell.free": {"start.free": 1, "crypt.cell.free": 0},
    "cell.neighbours": {"start.neighbours": ["0,-1", "1,0", "0,1", "-1,0"]},
    "cell.around": {"count(start.around)": 5},
    "segment.kind": {"crypt.kind": "dungeon"},
    "segment.cell": {"crypt.cell": "1,-1"},
    "segment.tile": {"crypt.tile": "tile B on 1,-1"},
    "segment.tiles": {"count(crypt.tiles)": 1},
    "segment.feature": {"knight.segment.feature": "fort 0,0"},
    "segment.pieces": {"knight.segment.pieces": KNIGHT},
    "segment.free": {"keep.segments(free)": "fort 0,0"},
    "segment.joined": {"first(lane.segments).joined": ["road 1,0", "road -1,0"]},
    "segment.touching": {"count(knight.segment.touching)": 2, "count(crypt.touching)": 1},
    "segment.around": {"count(crypt.around)": 3},
    "segment.open_ends": {"knight.segment.open_ends": 1, "first(keep.segments).open_ends": 0},
    "feature.kind": {"keep.kind": "fort"},
    "feature.segments": {"keep.segments": ["fort 0,0", "fort 0,-1"]},
    "feature.cells": {"lane.cells": ["0,0", "1,0", "-1,0"]},
    "feature.tiles": {"keep.tiles": ["tile D on 0,0", "tile F on 0,-1"]},
    "feature.pieces": {"keep.pieces": KNIGHT},
    "feature.free": {"count(board.features(free))": 4},
    "feature.holders": {"lane.holders": "seat 2"},
    "feature.leaders": {"keep.leaders": "seat 1", "board.features(field).leaders": NOTHING},
    "feature.finished": {"keep.finished": 0},
    "feature.unfinished": {"count(board.features(unfinished))": 7},
    "feature.open_ends": {"lane.open_ends": 2},
    "feature.around": {"keep.around": ["1,0", "0,1", "1,-1", "-1,0"]},
    "feature.spaces": {"lane.spaces": ["2,0", "-2,0"]},
    "board.spaces": {"count(board.spaces)": 9},
    "tile.spaces": {"tile.spaces": ["-1,-1", "-1,1", "-2,0"], "first(pile).spaces": NOTHING},
    "cell.spaces": {"start.spaces": NOTHING, "crypt.cell.spaces": ["1,-2", "2,-1"]},
    "cell.facing": {"start.facing(not field)": ["fort 0,-1", "road 1,0", "road -1,0"]},
    "space.x": {"tile.spaces.x": [-1, -2]},
    "space.y": {"tile.spaces.y": [-1, 1, 0]},
    "space.neighbours": {"first(tile.spaces).neighbours": ["0,-1", "-1,0"]},
    "space.facing": {"lane.spaces.facing(road)": ["road 1,0", "road -1,0"]},
    "segment.sides": {"first(lane.segments).sides": [2, 4], "crypt.sides": NOTHING},
    "segment.neighbours": {"first(lane.segments).neighbours": ["1,0", "-1,0"]},
    "segment.spaces": {"tile.segments(road).spaces": "-2,0"},
    "direction": {
        "[direction(start, c) for c in start.neighbours]": [1, 2, 3, 4],
        "direction(tile.cell, first(lane.spaces))": 2,
        "direction(start, start) + direction(start, crypt.cell)": 0,
    },
    "feature.touching": {"count(keep.touching)": 2, "keep.touching(road)": NOTHING},
    "piece.kind": {"board.pieces.kind": ["adventurer", "ghost"]},
    "piece.owner": {"knight.owner": "seat 1", "ghost.owner": NOTHING},
    "piece.mine": {"board.pieces(mine)": MERCHANT, "ghost.mine": 0},
    "piece.strength": {"my.chief.strength": 3, "sum(my.pieces.strength)": 7 + 3},
    "piece.follower": {"my.pieces(follower).kind": ["adventurer", "chief"], "ghost.follower": 0},
    "piece.home": {"count(my.adventurer(home))": 6},
    "piece.placed": {"ghost.placed": 1, "my.chief.placed": 0},
    "piece.cell": {"ghost.cell": "0,-1", "my.chief.cell": NOTHING},
    "piece.tile": {"knight.tile": "tile F on 0,-1"},
    "piece.segment": {"knight.segment": "fort 0,-1", "ghost.segment": NOTHING},
    "piece.feature": {"knight.feature": "fort 0,0", "ghost.feature": NOTHING},
    "piece.carrier": {
        "ghost.carrier": KNIGHT,
        "knight.carrier": NOTHING,
        "[knight, ghost](carrier)": GHOST,
    },
    "piece.pieces": {"knight.pieces": GHOST},
    "piece.free": {"knight.free": 0, "ghost.free": 1},
    "piece.beside": {"knight.beside": PRIEST, "first(crypt.pieces).beside(mine)": MERCHANT},
    "count": {"count([me, me, mover])": 1, "count([2, 2])": 2},
    "first": {"first(rivals)": "seat 3", "first([4, 5])": 4},
    "sum": {"sum(c.x for c in board.cells if c.y < 0)": 1, "sum(seats.slot)": 6},
    "min": {"min(4, 2, 3)": 2, "min(board.cells.y)": -1},
    "max": {"max(4, 2, 3)": 4, "max(f.tiles for f in board.features(road))": 3},
    "any": {"any(p.mine for p in keep.pieces)": 0, "any([0, 2])": 1},
    "all": {"all(p.mine for p in lane.pieces)": 1, "all([0, 2])": 0},
    "most": {"most(c.x for c in board.cells)": ["1,0", "1,-1"]},
    "by_table": {"[by_table(n, [5, 7]) for n in [0, 1, 2]]": [0, 5, 7], "by_table(9, [5, 7])": 7},
}


def test_every_word_has_an_example():
    assert {*MEANINGS, "touching_symbols"} == {*WORDS, *FUNCTIONS}  # That one is a row's.


@pytest.mark.parametrize("word", MEANINGS)
def test_a_word(word):
    for formula, value in MEANINGS[word].items():
        assert worked_out(formula) == told(value), formula


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("7 // 2", 3),
        ("-7 // 2", -4),
        ("7 // 0", 0),
        ("2 and 3", 1),
        ("1 < players < 3", 0),
        ("keep.tiles * 10", 20),
        ("keep is fort", 1),
        ("tile is not road", 0),
        ("tile is U", 1),
        ("tile.kind == U", 1),
        ("lane in tile.features", 1),
        ("keep not in tile.features", 1),
        ("board.tiles(fort, not flag)", "tile D on 0,0"),
        ("board.cells.flag", 1),
        ("board.pieces.owner", ["seat 1", "seat 2"]),
        ("keep if keep.flag else lane", "fort 0,0"),
        ("keep.worth", 12),
        ("plus(1, plus(2, players))", 6),
        ("[s.on(fort) * 10 + s.on(road) for s in seating]", [10, 1, 0]),
    ],
)
def test_signs_tests_and_words_of_ones_own(formula, value):
    assert worked_out(formula) == told(value)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("unset.tile.pieces", NOTHING),
        ("unset.x", 0),
        ("unset.free", 0),
        ("ghost.feature.unfinished", 0),
        ("ghost.feature.worth", 0),
        ("not unset", 1),
        ("unset == unset", 0),
        ("unset != start", 1),
        ("unset in board.cells", 0),
        ("unset is fort", 0),
        ("[unset, start]", "0,0"),
        ("distance(unset, tile.cell)", 0),
        ("in_line(unset, unset)", 0),
        ("first(box)", NOTHING),
        ("max(t.flag for t in box)", 0),
        ("all(t.flag for t in box)", 1),
        ("most(t.flag for t in box)", NOTHING),
        ("start if unset else nothing", NOTHING),
    ],
)
def test_a_part_of_nothing_is_nothing_and_nothing_equals_nothing_else(formula, value):
    assert worked_out(formula) == told(value)


@pytest.mark.parametrize(
    ("cell", "steps", "is_in_line"), [("2,-2", 2, 1), ("1,1", 2, 0), ("0,3", 3, 1), ("3,-1", 3, 0)]
)
def test_distances_and_lines_on_hexes(cell, steps, is_in_line):
    tiles = """
        grid: hex
        terrains: {sea: {fills: true}}
        edges: {sea: [sea]}
        tiles: {A: {count: 3, edges: [sea, sea, sea, sea, sea, sea]}}
    """
    ruleset = f"""
        tileset: tiles
        players: {{min: 1, max: 1}}
        phases: {{build: {{do: lay_tiles}}}}
        setup:
          - A 0,0 r0
          - A {cell} r0
          - {{score: "max(distance(c, first(board.cells)) for c in board.cells)", row: far}}
          - {{score: "all(in_line(c, first(board.cells)) for c in board.cells)", row: line}}
    """
    assert play(loaded(ruleset, tiles, version=2)).points == {
        "far": (steps,),
        "line": (is_in_line,),
    }
