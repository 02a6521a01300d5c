"""A program that was written for the first release, and that passes there unchanged.

It uses what that release's manual names and the pinned lists can't show: the values that calls
give, each flag with a value, and the names that a designer was free to choose.
"""

import json
import shutil
from pathlib import Path

import pytest

import tilekit as api

KEPT = Path(__file__).with_name("format-1")
TILES = """\
format: 1
kind: tileset
grid: square
terrains: {grass: {fills: true}, "TERRAIN": {shape: path}}
symbols: {SYMBOL: {}}
edges: {grass: [grass], way: [grass, "TERRAIN", grass]}
tiles:
  TILE:
    count: 3
    edges: [grass, way, grass, grass]
    segments: [{terrain: "TERRAIN", reaches: [E], symbols: [SYMBOL]}]
"""
RULES = """\
format: 1
kind: ruleset
tileset: ends.yaml
players: {min: 2, max: 2}
params: {PARAM: 5}
pieces: {PIECE: {count: 1}}
features: {"TERRAIN": {finished: closed}, grass: {}}
setup: ["TILE 0,0 r0"]
phases: {build: {do: lay_tiles, claim: {}}}
scoring:
  way: {feature: "TERRAIN", finished: PARAM * SYMBOL, pays: finisher}
  grass: {at_end: "touching(TERRAIN, finished) + touching_symbols(SYMBOL)"}
"""


@pytest.fixture(autouse=True)
def a_copy_to_work_in(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(KEPT, tmp_path / "kept"))


def test_a_game_is_played_looked_at_and_recorded():
    rules = api.load(game="midgard", settings=["start_points.2=1"])
    game = api.Game(rules=rules, players=2, seed=3, game=1, piles=[["E", "H", "U"]])
    assert (game.rules, game.players, game.seed, game.may_draw) == (rules, 2, 3, False)
    assert (game.seat, game.round, game.phase, game.over) == (1, 1, "build", False)
    assert (game.on_offer(), game.tiles_left) == (["E"], 2)
    lay = api.Lay(tile="E", cell=(0, -1), rotation=2)
    assert lay in game.placements()
    assert game.claims(placement=lay) == [api.Claim("fort"), api.Claim("field")]
    move, before = lay.claiming(claim=api.Claim(terrain="fort")), game.copy()
    assert move in game.legal_moves()
    assert move == api.parse_move(text="E 0,-1 r2 fort")

    scored = [event for event in game.play(move=move) if isinstance(event, api.Scored)]
    assert [(event.seat, event.row, event.points) for event in scored] == [(1, "fort", 4)]
    assert (game.scores, before.scores, game.points["fort"]) == ((4, 1), (0, 1), (4, 0))
    assert game.as_seen_by(seat=2).seed is None
    for refused, error in [
        ("H", api.MalformedMoveError),
        ("H 9,9 r0", api.IllegalMoveError),
        ("H 0,1 r1 fort", api.AmbiguousMoveError),
    ]:
        with pytest.raises(error):
            game.play(refused)

    game.play("H 0,1 r1 fort@W")
    assert game.in_hand(seat=2) == {"adventurer": 6}
    (held,) = (node for _, node in game.graph().nodes(data=True) if node.get("piece"))
    assert [held[key] for key in ("tile", "terrain", "seat")] == ["H", "fort", 2]
    assert {kind for _, _, kind in game.graph().edges(data="kind")} == {"joins", "borders"}

    api.play_out(game=game, players=[lambda seen: seen.placements()[0], api.bot("random", 3, 1)])
    assert (game.over, game.scores, game.winners) == (True, (4, 2), (1,))
    api.write_records(path="game.jsonl", records=[game.record()])
    (record,) = api.read_records(path="game.jsonl")
    assert (record.ruleset, list(record.settings)) == ("midgard", ["start_points.2=1"])
    assert api.replay(record=record, rules=api.load("midgard")).scores == (4, 1)


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("new mine --grid hex", "mine/mine.tests.yaml"),
        ("new mine --from rules.yaml", "mine/mine.yaml"),
        ("schema schemas", "schemas/ruleset.schema.json"),
        ("show rules gate --set params.bonus=1 --picture gate.svg", "gate.svg"),
        ("export rules --output tiles.csv --force --set tiles.gate.count=2", "tiles.csv"),
        ("play rules --players 2 --bots random --seed 1 --game 2 --record a.jsonl", "a.jsonl"),
        (
            "print rules -o a.svg --paper 12x12in --margin 1/4in --size 4cm --bleed 2mm"
            " --marks both --style ink --no-names --backs fold --only bend",
            "a.svg",
        ),
        (
            "print rules -o a.png --pixels 40x32 --dpi 16 --safe-zone 2 --backs images --only bend",
            "a-bend.png",
        ),
    ],
)
def test_a_command_takes_its_flags(tilekit, command, written):
    ran = tilekit(*command.split())
    assert ran.code == 0, ran.err
    assert Path(written).stat().st_size


@pytest.mark.parametrize(
    "names",
    [
        "open-sea board me do pass",
        "1 tile was pass do",
        "None spaces round box home",
        "not-sea count nothing any draw",
        "a.b pile seats my space",
        "pieces finished direction hand tile",
    ],
)
def test_a_designers_names_mean_what_they_did(names):
    """Two ends make a way with two symbols, for 5 each. The grass round it gets 1 + 2."""
    named = dict(zip(("TERRAIN", "SYMBOL", "PARAM", "PIECE", "TILE"), names.split(), strict=True))
    for file, text in {"ends.yaml": TILES, "ways.yaml": RULES}.items():
        for blank, name in named.items():
            text = text.replace(blank, name)
        Path(file).write_text(text, encoding="utf-8")
    game = api.Game(api.load("ways"), piles=[[named["TILE"]]])
    game.play("{TILE} 1,0 r2 {PIECE}:grass".format(**named))
    assert game.points == {"way": (10, 0), "grass": (3, 0)}


def test_a_game_that_ships_later_does_not_take_the_name_of_a_users_own(tilekit, monkeypatch):
    assert tilekit("new", "allotment", "--from", "rules.yaml").code == 0
    assert "2 tests passed" in tilekit("test", "allotment").out
    own = api.load("allotment/allotment.yaml")
    assert api.load("allotment") == own
    monkeypatch.chdir("allotment")
    tilekit("play", "allotment", "--seed", 1, "--record", "game.jsonl")
    assert json.loads(Path("game.jsonl").read_text())["ruleset"] == "allotment.yaml"
