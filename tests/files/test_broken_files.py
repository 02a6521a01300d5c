"""Each case makes one slip in a sound game, and must get one message, at the place marked ^."""

import pytest

from tests.files.helpers import GAME, TILES, edited, only_finding, write
from tilekit.files.formats import FORMATS
from tilekit.files.load import inspect

BEND = "segments: [lane: [S, W]]"
PUMP = "edges: [grass, grass, grass, grass], segments: [well: []]"
LAY = "do: lay_tiles"
START = "  - gate 0,0 r0"
FORMULA = "2 * tiles + bonus * flag"

# What is replaced, what replaces it, and words that the cause and the remedy must have.
BROKEN_TILES = [
    # YAML
    ("    count: 2", "^\tcount: 2", "tab", "spaces"),
    ("    group: late", "     ^group: late", "indent", "4 spaces"),
    ("    group: late", "   ^group: late", "indent", "4 spaces"),
    ("  town:  [town]", " ^town:  [town]", "indent", "2 spaces"),
    ("  town:  [town]", "   ^town:  [town]", "indent", "2 spaces"),
    ("    count: 2", "     ^count: 2", "indent", "4 spaces"),
    ("    count: 2", "      ^count: 2", "indent", "4 spaces"),
    ("  keep:", "^keep:", "indent", "2 spaces"),
    ("  town:  [town]", "^town:  [town]", "indent", "2 spaces"),
    ("\nedges:", "\n  ^edges:", "indent", "0 spaces"),
    ("symbols: [flag]", "symbols^ [flag]", "colon is missing", "symbols: [flag]"),
    ("  pump: {", "^pump: {", "indent", "2 spaces"),
    ("    texture: walls", "  ^texture: walls", "indent", "4 spaces"),
    ('"#9cc56b"', "^#9cc56b", "needs quotes", '"#9cc56b"'),
    ('"#cf9f62"', "^#cf9f62", "needs quotes", '"#cf9f62"'),
    ('"#cf9f62"', "^“#cf9f62”", "curly quotes", "straight"),
    ('"#9cc56b"', "^“#9cc56b”", "curly quotes", "straight"),
    ('"#cf9f62"', '"#cf9f62^', "quote is never closed", 'colour: "#cf9f62"'),
    ('"#cf9f62"', '"#cf9f62^”', "curly quotes", 'colour: "#cf9f62"'),
    ("grid: square", "grid^:square", "space is missing", "grid: square"),
    ("    group: late", "    group^:late", "space is missing", "group: late"),
    ("    count: 2", "    count^:2", "space is missing", "count: 2"),
    ("{count: 9,", "{count^:9,", "space is missing", "count: 9"),
    ("{icon: pennant}", "{icon^:pennant}", "space is missing", "icon: pennant"),
    ("size: 45mm", "^```", "code fence", "Delete"),
    ("size: 45mm", "size^ 45mm", "colon is missing", "size: 45mm"),
    ("name: Meadows", "name: ^Meadows: the game", "needs quotes", '"Meadows: the game"'),
    (BEND, "segments: [lane: [S, W^]", "[ is never closed", "[S, W]]}"),
    ("flag: {icon: pennant}", "flag: {icon: pennant^", "{ is never closed", "pennant}"),
    ("town:  [town]", "town:  [town^]]", "bracket too many", "town:  [town]"),
    ("{count: 9, edges", "{count: 9^ edges", "comma is missing", "9, edges"),
    ("size: 45mm", 'size: "45^\\qmm"', "backslash", "45/qmm"),
    ("size: 45mm", "size: 45^\x1bmm", "invisible character", "Delete"),
    ("  pump:", "  ^bend:", "written twice", "line 25"),
    ("count: 9,", "count: 9, ^count: 3,", "written twice", "line 25"),
    ("size: 45mm", "size: ^*big", "alias", "quotes"),
    ("size: 45mm", "size: ^!!python/name:os.getcwd ''", "tags", "Remove"),
    ("      - {town", "      ^-{town", "space is missing", "- "),
    # Keys and values
    ("format: 1", "format: ^999", "format 999", "upgrade tilekit"),
    ("format: 1", "format: ^one", 'no format "one"', f"format: {FORMATS['tileset'].newest}"),
    ("format: 1\n", "^", "no `format`", f"format: {FORMATS['tileset'].newest}"),
    ("format: 1\nkind: tileset\n", "^format: 1\n", "no `kind`", "kind: tileset"),
    ("kind: tileset", "kind: ^tilest", "no kind of file", "Did you mean tileset?"),
    ("grid: square", "grid: ^sqare", '"sqare"', "Did you mean square?"),
    ("grid: square", "^gird: square", 'unknown key "gird"', "Did you mean grid?"),
    ("terrains:", "^terrain:", 'unknown key "terrain"', "Did you mean terrains?"),
    ("symbols:\n", "^symbls:\n", 'unknown key "symbls"', "Did you mean symbols?"),
    ("    segments:", "    ^segmnts:", 'unknown key "segmnts"', "Did you mean segments?"),
    ("shape: path", "^shap: path", 'unknown key "shap"', "Did you mean shape?"),
    ("shape: path", "shape: ^road", '"road"', "area, path and site"),
    ("fills: true", "fills: ^always", "true or false", "fills"),
    ("texture: walls", "texture: ^wall", '"wall"', "Did you mean walls?"),
    ("count: 9", "count: ^nine", "whole number", "copies"),
    ("count: 9", "count: ^2.5", "whole number", "copies"),
    ("count: 9", "count: ^-1", "at least 0", "copies"),
    ("    count: 2", "    ^count:", "no value", "copies"),
    ("size: 45mm", "size: ^45", "not a size", "45mm"),
    ("size: 45mm", "size: ^45in", "from 10mm to 200mm", "side to side"),
    ('"#cf9f62"', "^gren", "not a colour", "Did you mean green?"),
    ('"#cf9f62"', "^cf9f62", "not a colour", '"#cf9f62"'),
    ('"#cf9f62"', '^"#cf9f6"', "not a colour", "#rrggbb"),
    ("texture: walls", "^color: red", "given twice", "one spelling"),
    ("icon: pennant", "icon: ^penant", "no icon", "Did you mean pennant?"),
    ("icon: pennant", "icon: ^flag.png", 'no image "flag.png"', "tiles.yaml"),
    ("icon: pennant", "icon: ^../flag.png", "outside the game's folder", "Copy"),
    ("group: late", "group: late\n    art: ^keep.docx", "not an image", ".png"),
    ("town:  [town]", "town:  ^town", "must be a list", "[town]"),
    ("town:  [town]", "^town:  []", "at least 1", "bands"),
    # Meaning
    ("[grass, lane, grass]", "[grass, ^lain, grass]", 'no terrain "lain"', "lane"),
    ("[grass, lane, grass]", "[grass, ^well, grass]", "is a site", "segments"),
    ("[town, town, grass, town]", "[town, ^twon, grass, town]", 'no edge "twon"', "mean town?"),
    ("[town, town, grass, town]", "^[town, town, grass]", "has 3 edges", "N, E, S and W"),
    (f"  pump: {{{PUMP}}}", "  ^pump: {count: 1}", "no `edges`", "corners"),
    (BEND, "segments: [lane: [S, ^E]]", 'its E edge is "grass"', "Did you mean W?"),
    (BEND, "segments: [lane: [S, ^W1]]", "band W1 is grass", "W2"),
    (BEND, "segments: [lane: [S, ^W4]]", "only 3 bands", "clockwise"),
    (BEND, "segments: [lane: [S, ^NE]]", 'no side "NE"', "N, E, S and W"),
    (BEND, "segments: [lane: [^S W]]", 'no side "S W"', "comma"),
    (BEND, "segments: [lane: ^S, lane: [W]]", "must be a list", "square brackets"),
    (BEND, "segments: [lane: [S, W], lane: [^W]]", "band W2 twice", "one segment"),
    (BEND, "segments: [^lain: [S, W]]", 'no terrain "lain"', "lane"),
    (BEND, "segments: [lane: [S, W], ^town: []]", "reaches no side", "site"),
    (BEND, "segments: [{lane: [S, W], ^symbol: [flag]}]", 'key "symbol"', "mean symbols?"),
    (BEND, "segments: [{lane: [S, W], ^borders: [grass]}]", "long form", "terrain: lane"),
    (BEND, "segments: [{terrain: lane, ^reach: [S, W]}]", 'key "reach"', "mean reaches?"),
    (BEND, "segments: [{terrain: lane, reaches: [S, W], ^ends_at: grass@N}]", "one band", "Remove"),
    (BEND, f"{BEND}, symbols_at: {{^grass: [flag]}}", "more than one grass", "grass@N"),
    (BEND, f"{BEND}, symbols_at: {{^town: [flag]}}", "has no town", "lane"),
    (f"lane, lane], {BEND}", "lane, ^lane], segments: [lane: [S]]", "W2 is in no segment", "lane:"),
    (
        f"[grass, grass, lane, lane], {BEND}",
        "[^grass, grass, lane, lane], segments: [lane: [S, W], grass: [S3, W1]]",
        "is in no segment",
        "write them all",
    ),
    ("symbols: [flag]", "symbols: [^flags]", 'no symbol "flags"', "Did you mean flag?"),
    ("well: []", "well: [^N]", "is a site", "well: []"),
    ("well: []", "^well", "keys with values", "TERRAIN: [SIDES]"),
    (PUMP, "corners: [grass, grass, town, town], ^segments: []", "both", "replaces"),
    (PUMP, "corners: ^[grass, town]", "has 2 corners", "NW, NE, SE and SW"),
    (
        PUMP,
        "edges: [town, lane, town, grass], segments: [town: [N], town: [S], ^lane: [E]]",
        "could end at town@N or town@S",
        "ends_at: town@N",
    ),
    ("  town:\n", "  ^town:\n    fills: true\n", "only one terrain", "fills: true"),
    ("  lane:  {colour", "  ^lane:  {fills: true, colour", "can't be the fill", "area"),
    ("symbols:\n", "symbols:\n  ^gold-mine: {}\n", "formula can't spell", "gold_mine"),
    ("symbols:\n", "symbols:\n  ^pass: {}\n", "formula can't spell", "symbol_pass"),
    ("terrains:\n", "terrains:\n  ^sea@night: {}\n", "move can't spell", "sea-night"),
    ("  pump:", '  ^"pump 1,1 r0":', "move can't spell", "pump-1-1-r0"),
    ("grid: square", "adds_to: ^tiles", "cycle", "adds_to"),
    ("grid: square", "adds_to: ^nowhere", 'no tile set "nowhere"', "beside this file"),
]

BROKEN_RULES = [
    ("tileset: tiles", "tileset: ^tils", 'no tile set "tils"', "Did you mean tiles?"),
    ("tileset: tiles", "tileset: ^sets/tiles.yaml", "no file", "game.yaml"),
    ("tileset: tiles", "tileset: ^game.yaml", "is a ruleset, not a tile set", "extends"),
    ("tileset: tiles", "extends: ^tiles", "is a tile set, not a ruleset", "tileset"),
    ("tileset: tiles", "extends: ^game", "cycle", "extends"),
    ("{min: 2, max: 4}", "{min: 4, max: ^2}", "below its `min`", "Raise"),
    ("{min: 2, max: 4}", "^2-4", "keys with values", "{min: ..., max: ...}"),
    ("players: {min: 2, max: 4}", "^players: {min: 2}", "no `max`", "max"),
    ("walker: {count: 7}", "^walker: {strength: 7}", "no `count`", "count"),
    ("walker: {count: 7}", "walker: ^7", "keys with values", "count"),
    ("  walker: {count: 7}", "  walker: {count: 7}\n  ^big:one: {count: 1}", "move", "big-one"),
    ("lane: {finished: closed}", "lane: {finished: ^close}", '"close"', "mean closed?"),
    ("features:\n", "features:\n  ^wel: {finished: surrounded}\n", 'no terrain "wel"', "well"),
    ("role: Mayor", "goods: [^wine]", 'no symbol "wine"', "flag"),
    ("{bonus: 2}", "{bonus: ^two}", "whole number", "number"),
    ("{bonus: 2}", "{bonus: 2, ^flag: 1}", "both a param and a symbol", "Rename"),
    ("{bonus: 2}", "{bonus: 2, ^big bonus: 1}", "formula can't spell", "big_bonus"),
    ("params:", "tiles: {^bent: {count: 1}}\nparams:", 'no tile "bent"', "Did you mean bend?"),
    ("params:", "pile: [^lat]\nparams:", 'no group "lat"', "Did you mean late?"),
    ("params:", "board: {x: ^[3, -3]}\nparams:", "backwards", "[-3, 3]"),
    ("params:", "start_points: {^5: 1}\nparams:", 'no seat "5"', "1 to 4"),
    ("params:", "start_points: [0, 1, 2, 3, ^4]\nparams:", 'no seat "5"', "1 to 4"),
    ("params:", "end: {score: ^tiles}\nparams:", 'no name "tiles"', "players"),
    ("params:", "targets: {share: {^twon: {max: 5}}}\nparams:", 'no row "twon"', "town"),
    ("params:", "targets: {tie_rate: {min: 5, max: ^1.5}}\nparams:", "below its `min`", "Swap"),
    ("params:", "targets: {^tie_rate: {}}\nparams:", "no `max`", "min"),
    # The setup
    (f"setup:\n{START}", "setup: [^gate 0,0 r0]", "comma splits", '"gate 0,0 r0"'),
    (START, "  - ^gait 0,0 r0", 'no tile "gait"', "gate"),
    (START, "  - ^gate 0,0", "doesn't lay a tile", "TILE X,Y rROTATION"),
    (START, "  - ^gate 0,0 r4", "no rotation r4", "r0 to r3"),
    (START, "  - ^gate 0,0 r0 town", "can't have a claim", "`gate 0,0 r0`"),
    (START, f"{START}\n  - ^bend 0,0 r0", "already has tile gate", "cell"),
    (START, f"{START}\n  - ^keep 0,-1 r0", 'S side is "grass" and faces "town"', "r1, r2 or r3"),
    (START, "  - pump 0,0 r0\n  - ^pump 1,0 r0", "2 times, but the set has 1", "count"),
    (START, "  - ^gate 4,0 r0\nboard: {radius: 3}", "off the board", "board"),
    (f"setup:\n{START}", "^board: {x: [1, 5]}", "0,0, which is off the board", "setup"),
    (
        "r0\n\nphases:\n  build:\n",
        "r0\n  - ^gate 1,0 r0\nphases:\n  build:\n    keep_connected: [town]\n",
        "town is cut off",
        "one whole",
    ),
    # Phases
    (LAY, "do: ^lay", '"lay"', "lay_tiles"),
    (f"  build:\n    {LAY}\n", "  ^build:\n", "no `do`", "do"),
    (LAY, f"{LAY}\n    ^min_neighbors: 2", "unknown key", "Did you mean min_neighbours?"),
    (LAY, f"{LAY}\n    min_neighbours: ^5", "has 4 sides", "Lower"),
    (LAY, f"{LAY}\n    ^over: town", "can't have `over`", "claim"),
    (LAY, f"{LAY}\n    draw: {{hand: 3, ^market: 4}}", "both", "one"),
    (LAY, f"{LAY}\n    must_match: [^lanes]", 'no terrain "lanes"', "lane"),
    (LAY, f"{LAY}\n    ^continue: {{bends: alternate}}", "no `terrain`", "terrain"),
    ("pieces: [walker]", "pieces: [^waker]", 'no piece "waker"', "Did you mean walker?"),
    ("      features: [lane", "    ^features: [lane", "indent", "6 spaces"),
    ("\nscoring:", f"  ^more: {{{LAY}}}\nscoring:", "only one phase", "pile"),
    ("\nscoring:", "  ^grow: {do: spread, piece: walker, over: town}\nscoring:", "`from`", "from"),
    # Scoring
    (FORMULA, "2 ^x tiles", "multiplies with *", "2 * tiles"),
    (FORMULA, "2 ^× tiles", "multiplies with *", "2 * tiles"),
    (FORMULA, "2 * ^tile", '"tile" is a tile, not a number', "Did you mean tiles?"),
    (FORMULA, '"2 * ^flags"', 'no name "flags"', "Did you mean flag?"),
    (FORMULA, "^tiles / 2", "fraction", "//"),
    (FORMULA, "^1.5 * tiles", "whole numbers", "// 2"),
    (FORMULA, "2 * ^(tiles + 1", "not a formula", "Give each ( its )."),
    (FORMULA, "3 if tiles ^= 2 else 1", "compares with ==", "tiles == 2"),
    (FORMULA, "touching(^twon)", 'no terrain "twon"', "town"),
    (FORMULA, "^__import__('os')", "no function", "min"),
    (FORMULA, "^matches", 'no name "matches"', ""),
    (FORMULA, "^“2 * tiles”", "curly quotes", "straight"),
    ("{finished: tiles}", "{finished: ^min(tiles, 5)}", "comma splits", '"min(tiles, 5)"'),
    ("{finished: tiles}", "{finished: ^max(1, min(tiles, 5))}", "comma", '"max(1, min(tiles, 5))"'),
    ("  lane: {finished: tiles}", "  ^lanes: {finished: tiles}", 'terrain "lanes"', "`feature`"),
    ("  lane: {finished: tiles}", "  ^lane: {pays: everyone}", "scores nothing", "finished"),
    ("{finished: tiles}", "{^finshed: tiles}", "unknown key", "Did you mean finished?"),
    ("{finished: tiles}", "{laid: 1, ^finished: tiles}", "can't have `finished`", "laid"),
    ("{finished: tiles}", "{piece: ^waker, each: 1}", 'no piece "waker"', "walker"),
    ("    at_end: tiles", "    ^at_end: tiles\n    pays: finisher", "finisher", "own"),
    ("    at_end: tiles", "    ^at_end:", "no formula", "Write"),
    ("    at_end: tiles", "    at_end: tiles\n---\n^name: Other", "second YAML document", "---"),
]  # fmt: skip

CASES = [("tiles", *case) for case in BROKEN_TILES] + [("game", *case) for case in BROKEN_RULES]


def test_the_game_that_the_cases_break_is_sound(tmp_path):
    assert inspect(write(tmp_path)).findings == ()


@pytest.mark.parametrize(("name", "old", "new", "cause", "remedy"), CASES)
def test_a_slip_gets_one_message_at_its_place(tmp_path, name, old, new, cause, remedy):
    marked = edited({"tiles": TILES, "game": GAME}[name], old, new)
    before = marked[: marked.index("^")].split("\n")

    finding = only_finding(write(tmp_path, **{name: marked.replace("^", "")}))

    assert str(finding.source) == f"{tmp_path / name}.yaml:{len(before)}:{len(before[-1]) + 1}"
    assert finding.severity == "error"
    assert cause in finding.message
    assert remedy in finding.remedy


def test_all_the_faults_of_a_game_come_in_one_run(tmp_path):
    tiles = edited(TILES, "count: 4", "count: four")
    tiles = edited(tiles, "town: [N], lane: [E, W]", "town: [S], lane: [E, N]")
    tiles = edited(tiles, "lane: [S, W]", "lane: [S, E]")
    tiles = edited(tiles, '"#cf9f62"', "sandy")
    tiles = edited(tiles, "symbols: [flag]", "symbols: [flog]")
    game = edited(GAME, "max: 4", "max: lots")
    game = edited(game, "[walker]", "[waker]")
    game = edited(game, "bonus * flag", "bonsu * flag")
    game = edited(game, "at_end: tiles", "at_end: tile")

    findings = inspect(write(tmp_path, tiles=tiles, game=game)).findings

    lines = [(finding.source.file[-10:], finding.source.line) for finding in findings]
    assert lines == [
        *(("/game.yaml", line) for line in (5, 23, 29, 30)),
        *(("tiles.yaml", line) for line in (11, 24, 24, 24, 25, 31)),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lane: {finished: closed}", "lane: {finished: never}", "never finished, so this never"),
        ("{bonus: 2}", "{bonus: 2, around: 3}", "hides the built-in name `around`"),
        ("features:\n", "features:\n  grass: {goods: [flag]}\n", "nobody collects"),
        ("scoring:\n", "scoring:\n  flags: {goods: flag, at_end: 5}\n", "nobody can collect flag"),
    ],
)
def test_a_rule_that_does_nothing_is_only_a_warning(tmp_path, old, new, cause):
    game = write(tmp_path, game=edited(GAME, old, new))
    assert inspect(game).game is not None
    assert only_finding(game).severity == "warning"
    assert cause in only_finding(game).message


def test_a_terrain_that_a_formula_cannot_spell_is_refused_only_where_one_names_it(tmp_path):
    tiles = edited(TILES, "terrains:\n", "terrains:\n  pass: {}\n")
    assert inspect(write(tmp_path, tiles=tiles)).findings == ()
    game = write(tmp_path, tiles=tiles, game=edited(GAME, FORMULA, "touching(pass)"))
    assert only_finding(game).remedy == "Call it terrain_pass. Or put it in quotes: 'pass'."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# only a comment\n", "empty"),
        (b"- a list\n", "not one of tilekit's files"),
        (b"PK\x03\x04\x14\x00\x00\x00", "not a text file"),
        (b"format: 1\nkind: tests\ntests: []\n", "file of rule tests"),
    ],
)
def test_a_file_that_is_no_game(tmp_path, content, cause):
    (tmp_path / "game.yaml").write_bytes(content)
    assert cause in only_finding(tmp_path / "game.yaml").message
