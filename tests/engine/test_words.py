"""Every word, step and event does what its example in docs/words.md says."""

import json
import re

import pytest
import yaml

from tests.helpers import as_yaml, choices, loaded, midgard_with, play
from tilekit import Game
from tilekit.files.parsing.schema import schema_files
from tilekit.files.ruleset.steps import LONE_VERBS
from tilekit.language.hooks import EVENTS
from tilekit.language.words import FUNCTIONS, WORDS
from tilekit.model.record import Luck
from tools.write_word_tables import WORDS_PAGE, examples_in

PAGE = WORDS_PAGE.read_text(encoding="utf-8")
ON_THE_BOARD, FOR_EVENTS = re.findall(r"```yaml extends=midgard\n(.*?)```", PAGE, re.DOTALL)
OF_WORDS, OF_STEPS, OF_EVENTS = re.split(r"\n## (?:Steps|Events)\n", PAGE)
STEP_EXAMPLES = re.findall(r"^\| `(.*)` \| (.*) → (.*) \|$", OF_STEPS, re.MULTILINE)
EVENT_EXAMPLES = re.findall(r"^\| `(.*)` \| (.*) \| (.*) \|$", OF_EVENTS, re.MULTILINE)

MOVES = ("F 0,-1 r1 fort", "U 1,0 r0 road", "B 0,1 r0", "B 1,-1 r0 dungeon", "U -1,0 r0")
PILE = [*(move[0] for move in MOVES), "V", "D", "E"]
LUCK = Luck(shuffles=((3, 2, 1),), draws=("4",))
PIECES = {
    "the Knight": "seat 1's adventurer on fort 0,-1",
    "the Priest": "seat 1's adventurer on dungeon 1,-1",
    "the Merchant": "seat 2's adventurer on road 1,0",
    "the ghost": "ghost on seat 1's adventurer on fort 0,-1",
}
OWN_WORDS = {
    "feature.worth": "tiles + 10 * flag",
    "plus(a, b)": "a + b",
    "seat.on(what)": "count([p for p in pieces if p.feature is what])",
}
OF_THE_GAME = {
    "choices": choices,
    "winners": lambda game: [f"seat {seat}" for seat in game.winners],
    "to move": lambda game: [f"seat {game.seat}"],
}
NOTHING = []


def after(*steps):
    """The page's game, in which seat 2 has ended its turn with these steps."""
    changes = yaml.safe_load(ON_THE_BOARD)
    changes["words"] |= OWN_WORDS
    changes["counters"]["unset"] = {"holds": "cell"}
    steps = [{"move": "ghost", "to": "knight"}, *steps]
    changes["rules"]["example"] = {"after": "turn", "if": "board.tiles == 6", "do": steps}
    game = Game(midgard_with(as_yaml(changes)), 3, piles=[PILE], luck=[LUCK])
    for move in MOVES:
        game.play(move)
    return game


def worked_out(formula, *steps):
    """What a formula gives, as the choices that it would offer."""
    game = after(*steps, {"choose": "it", "from": f"[{formula}]"})
    return [move.target for move in game.legal_moves()] if game.decision == "it" else NOTHING


def told(value):
    return list(map(str, value if isinstance(value, list) else [value]))


def items(written):
    return [PIECES.get(item, item) for item in written.split("; ") if item != "nothing"]


@pytest.mark.parametrize("word", [*WORDS, *FUNCTIONS])
def test_a_word(word):
    examples = examples_in(OF_WORDS).get(word)
    assert examples, f"Give it an example in {WORDS_PAGE.name}."
    for example in examples.split("<br>"):
        formula, value = example.split(" → ")
        assert worked_out(formula.strip("`")) == items(value), formula


@pytest.mark.parametrize(("step", "asked", "value"), STEP_EXAMPLES)
def test_a_step(step, asked, value):
    step = yaml.safe_load(step)
    if asked in OF_THE_GAME:
        assert OF_THE_GAME[asked](after(step)) == items(value)
    else:
        assert worked_out(asked.strip("`"), step) == items(value)


@pytest.mark.parametrize(("rule", "first", "second"), EVENT_EXAMPLES)
def test_an_event(rule, first, second):
    rules = midgard_with(f"{FOR_EVENTS}  example: {rule}")
    game = play(rules, "E 0,-1 r2 fort", "U 1,0 r0", "do haunt")
    assert game.points["example"] == (int(first), int(second))


def test_every_step_and_each_of_its_keys_has_an_example():
    schema = json.loads(schema_files()["ruleset"].read_bytes())
    steps = [step for step, _, _ in STEP_EXAMPLES]
    keys = {key for step in steps for key in re.findall(r"(\w+):", step)}
    assert keys == schema["$defs"]["steps"]["properties"].keys()
    assert LONE_VERBS.keys() <= set(re.findall(r"\w+", " ".join(steps)))


def test_every_event_has_an_example():
    rules = [yaml.safe_load(rule) for rule, _, _ in EVENT_EXAMPLES]
    assert {rule.get("before") or rule["after"] for rule in rules} == EVENTS.keys()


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
