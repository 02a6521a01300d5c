"""Seeded mutations of real files end in a result or in findings, and never in a traceback."""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from tests.files.helpers import write
from tests.helpers import midgard_with, shipped
from tests.language.helpers import EVERY_KEY, row_formula
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.engine.replay import replay
from tilekit.files.diagnostics import render
from tilekit.files.load import inspect
from tilekit.files.parsing.schema import SCHEMAS
from tilekit.files.records import parse_records, record_to_json
from tilekit.files.search import shipped_folder
from tilekit.files.tileset.reading import TileSetReader
from tilekit.language.describe import describe, scoring_lines
from tilekit.language.program import RuleError
from tilekit.language.scope import FormulaError
from tilekit.language.words import FUNCTIONS, WORDS
from tilekit.model.findings import TilekitError
from tilekit.model.move import MoveError, parse_move
from tilekit.model.ruleset import Ruleset

ADDONS = sorted(shipped_folder().glob("addons/*.yaml"))
# What is new in an add-on is its rules, which have a test of their own.
SHIPPED = sorted(
    path
    for path in shipped_folder().glob("*sets/*.yaml")
    if not path.stem.endswith((".tests", *(f"-{addon.stem}" for addon in ADDONS)))
)
NASTY = [
    *"[]{}:,-#&*!|>'\"%@`\t\n ?\\“é\0\x1b²٣", "null", "~", "no", "-1", "0", "1.5", "1e9",
    "010", "9" * 40, "[]", "{}", "[[a]]", "{a: b}", "[null]", "&a ", "*a", "<<: ", "---\n",
    "? [a]", "!!int ", '"\\0"', '""', ": ", "\n  ", "a/b.yaml", "a@N", "a#1", "../", "x" * 300,
]  # fmt: skip
TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
KEYS = sorted(
    {
        key
        for schema in SCHEMAS.glob("*set.schema.json")
        for key in re.findall(r'"(\w+)": \{\s*"description"', schema.read_text(encoding="utf-8"))
    }
)
PARSERS_WORDS = re.compile("is not of type|is not valid under|while (parsing|scanning)|<unicode")


def mutated(text, random, extras=NASTY):
    tokens = TOKEN.findall(text)
    words = [i for i, token in enumerate(tokens) if token[0].isalnum()] or [0]
    for _ in range(random.choice([1, 1, 2, 4])):
        at, word = random.randrange(len(tokens)), random.choice(words)
        match random.randrange(7):
            case 0:
                tokens[at] = ""
            case 1:
                tokens[at] += random.choice(extras)
            case 2:
                tokens[word] = random.choice(extras)
            case 3 | 4:
                tokens[word] = tokens[random.choice(words)]
            case 5:
                tokens[word] = random.choice(KEYS)
            case 6:
                lines = "".join(tokens).splitlines(keepends=True) or [""]
                lines[random.randrange(len(lines))] = random.choice(["", *random.choices(lines)])
                return "".join(lines)
    return "".join(tokens)


def assert_explained(loaded):
    errors = [finding for finding in loaded.findings if finding.severity == "error"]
    assert bool(errors) == (loaded.game is None)
    for finding in loaded.findings:
        assert finding.source
        assert not PARSERS_WORDS.search(finding.message)
        assert render(finding).replace("\n", "").replace("\xa0", "").isprintable()


@cache
def without_prose(path):
    """A change to a comment or a paragraph would try nothing."""
    text = re.sub(r"(?m)(^| )#.*\n", "\n", path.read_text(encoding="utf-8"))
    return re.sub(
        r"(?m)^( *)(- |says: |pitch: |description: )>-\n(?:\1 .*\n)+", r"\1\2Words.\n", text
    ).strip()


@pytest.fixture
def tilesets_read_once(monkeypatch):
    """Only one file is mutated, and most of the time would go on the sound sets that it names."""
    drafts, begin = {}, TileSetReader.__init__

    def begin_with_drafts(reader, resolver):
        begin(reader, resolver)
        reader.drafts = drafts

    monkeypatch.setattr(TileSetReader, "__init__", begin_with_drafts)


@pytest.mark.usefixtures("tilesets_read_once")
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_mutations_of_a_shipped_file(path):
    random, refused, text = Random(path.name), 0, without_prose(path)
    tries = 100 if len(text) < 2800 else 35
    assert inspect(path, text=text).game
    for _ in range(tries):
        loaded = inspect(path, text=mutated(text, random))
        assert_explained(loaded)
        refused += loaded.game is None
        if isinstance(loaded.game, Ruleset):
            Game(loaded.game, seed=0).legal_moves()
    assert tries / 2 < refused < tries


@pytest.mark.usefixtures("tilesets_read_once")
@pytest.mark.parametrize("path", [*ADDONS, EVERY_KEY], ids=lambda path: path.stem)
def test_mutations_of_rules_are_refused_or_can_be_told_and_played(path, tmp_path):
    random, played, copy = Random(path.name), 0, tmp_path / "mutant.yaml"
    words = [*(word.name for word in WORDS.values()), *FUNCTIONS]
    extras = [*NASTY, *words, *(f".{word}" for word in words), "(", ")", "nothing", "was", " not "]
    for _ in range(120):
        copy.write_text(mutated(without_prose(path), random, extras), encoding="utf-8")
        loaded = inspect(copy) if path == EVERY_KEY else inspect("midgard", [f"with={copy}"])
        assert_explained(loaded)
        if isinstance(loaded.game, Ruleset):
            played += 1
            assert describe(loaded.game) and scoring_lines(loaded.game)
            with suppress(RuleError):
                game = Game(loaded.game, seed=0)
                for _ in range(8):
                    if moves := game.legal_moves():
                        game.play(random.choice(moves))
    assert 3 < played < 60


@pytest.mark.usefixtures("tilesets_read_once")
def test_mutations_of_settings(tmp_path):
    random, game = Random(0), write(tmp_path)
    settings = [
        "pieces.walker.count=6", "tiles.gate={count: 2, group: a}",
        "start_points.2=3", "board=null", "tileset=tiles",
        "scoring.town.finished=min(tiles, 5)", "phases.build.claim.pieces=[walker]",
        'setup=["gate 0,0 r1"]', "targets.share.town.max=50.5", "phases.build.draw.hand=3",
    ]  # fmt: skip
    for _ in range(250):
        assert_explained(inspect(game, [mutated(random.choice(settings), random)]))


def test_mutations_of_formulas():
    random, parsed = Random(0), 0
    extras = [*NASTY, "**", "//", " if ", " not ", "(", ")", "lambda", ":=", "0x1f", "1j", "f'{a}'"]
    text = "(3 if flag and not pieces else -2) * min(tiles, bonus) // 2 + touching(fort, finished)"
    for _ in range(3000):
        try:
            formula = row_formula(mutated(text, random, extras))
        except FormulaError as error:
            assert error.offset >= 0
        else:
            parsed += 1
            readings = dict.fromkeys(formula.measures, random.randrange(3))
            assert formula.working(readings).endswith(str(formula.value(readings)))
    assert parsed > 100


def test_mutations_of_moves():
    random, parsed = Random(0), 0
    moves = ["T 2,-2 r3 champion:field@E1", "U 1,0 r1 field#2", "field@NE 2,-1", "draw"]
    moves += ["pass", "do place bard from road 1,0 on seat 2's cart on fort@N 0,-1 (2)"]
    for _ in range(3000):
        try:
            move = parse_move(mutated(random.choice(moves), random))
        except MoveError:
            continue
        parsed += 1
        assert parse_move(str(move)) == move
    assert parsed > 100


@pytest.mark.parametrize("name", ["midgard-tower", "crownland", "foxwood", "windpaths"])
def test_a_mutated_move_is_refused_or_is_played_as_a_legal_one(name):
    random, game, played = Random(name), Game(shipped(name), seed=0), 0
    extras = [*NASTY, " (2)", "do ", " on ", "@N9", "#0", "r9", "-999999999"]
    for _ in range(12):
        move = random_move(game, seed=0)
        for _ in range(20):
            twin = game.copy()
            try:
                told, *_ = twin.play(mutated(str(move), random, extras))
            except MoveError:
                assert twin.log == game.log
            else:
                played += 1
                (again := game.copy()).play(str(told.move))
                assert again.log == twin.log
        game.play(move)
    assert 10 < played < 120


def test_mutations_of_a_record():
    game = Game(shipped("midgard"), piles=[["E", "U", "V"]])
    for move in ("E 0,-1 r2 fort", "U 1,0 r0 field@S"):
        game.play(move)
    assert mutants_replayed(game, tries=1500) > 30


def test_mutations_of_a_record_with_actions_and_chance():
    rules = midgard_with("""
        dice: {luck: {}}
        cards: {omens: {sun: {count: 2}, rain: {}}}
        rules: {r: {after: turn, do: [{roll: luck}, {shuffle: omens}, {choose: it, from: omens}]}}
    """)
    game = Game(rules, piles=[["E", "U"]])
    for move in ("E 0,-1 r2", "do it card sun", "U 1,0 r0", "do it card rain"):
        game.play(move)
    assert mutants_replayed(game, tries=400) > 10


def mutants_replayed(game, tries):
    random, rules, replayed = Random(0), game.rules, 0
    line = json.dumps(record_to_json(game.record()) | {"ruleset": "game"})
    for _ in range(tries):
        try:
            for record in parse_records(mutated(line, random).encode(), "games.jsonl"):
                list(replay(record, rules).findings())
            replayed += 1
        except TilekitError as error:
            assert error.findings
            assert all(finding.source.file == "games.jsonl" for finding in error.findings)
    return replayed
