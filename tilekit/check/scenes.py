"""The games that a rulebook and a sell sheet show: the start, a played one, and the examples."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from tilekit.check.examples import example_of
from tilekit.check.rule_tests.running import result_of
from tilekit.engine.game import Game
from tilekit.files.limits import LARGEST_YAML
from tilekit.files.load import load_ruleset
from tilekit.files.rule_tests import RuleTest, path_of_tests, read_rule_tests
from tilekit.files.search import is_file
from tilekit.files.text import read_text
from tilekit.language import log
from tilekit.language.things import PILE
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.grid import HEX
from tilekit.model.move import Lay, Move, Pass
from tilekit.model.position import Position
from tilekit.model.ruleset import Ruleset
from tilekit.model.scenes import Example, Heap, Scenes
from tilekit.model.steps import ChooseStep, Hook, Rule
from tilekit.model.terms import NUMBER, Listed, Number, Variable

_SEED = 1
_PLAYERS = 3
_MOST_MOVES = 240
_MOST_TRIED = 200
"""Of a move's placements."""
_PIECE_IN_TILES = 5
_PAUSE = "the first turn"
_SQUAT = 1.2
"""A map that is a little wider than tall suits the page."""


def scenes_of(rules: Ruleset) -> Scenes:
    """An example that fails raises TilekitError."""
    players = min(rules.player_counts, key=lambda count: abs(count - _PLAYERS))
    examples, warnings = examples_of(rules)
    game, chance = Game(_pausing(rules), players, seed=_SEED), Random(_SEED)
    while not game.over and all(entry.kind != log.TURN_BEGAN for entry in game.log):
        game.play(_tidy_move(game, chance))
    played = _played(Game(rules, players, seed=_SEED), Random(_SEED))
    return Scenes(players, game.position, tuple(_heaps(game)), played, examples, warnings)


def examples_of(rules: Ruleset) -> tuple[tuple[Example, ...], tuple[Finding, ...]]:
    """Those of a game that this one extends come first, and only if they still hold."""
    examples, warnings, faults = [], [], []

    @cache
    def rules_with(settings: tuple[str, ...]) -> Ruleset:
        own, earlier = Path(rules.origin.files[0]), rules.origin.settings
        return load_ruleset(own, (*earlier, *settings)) if settings else rules

    for file in reversed(rules.origin.files):
        for test in _marked_in(path_of_tests(Path(file))):
            if not (found := result_of(test, rules_with).failures):
                examples.append(example_of(test, rules_with(test.settings)))
            elif file == rules.origin.files[0]:
                fault = _failure(test, found[0])
                if rules.origin.settings:
                    remedy = "It is left out of the rulebook, since --set has changed the rules."
                    warnings.append(replace(fault, remedy=remedy, severity="warning"))
                else:
                    faults.append(fault)
    if faults:
        raise TilekitError(*faults)
    return tuple(examples), tuple(warnings)


def _marked_in(path: Path) -> list[RuleTest]:
    """A slip in tests that the rulebook doesn't show needn't stop a print."""
    text = read_text(path, LARGEST_YAML) if is_file(path) else ""
    tests = read_rule_tests(path, text).tests if re.search(r"\bexample\W? *:", text) else ()
    return [test for test in tests if test.is_example]


def _failure(test: RuleTest, found: Finding) -> Finding:
    message = f'the example "{test.name}" is wrong: {found.message}'
    remedy = "Mend it, or take out its `example: true`. `tilekit test` tells how its game went."
    return Finding(message, remedy, found.source or test.sources.get("name"))


def _pausing(rules: Ruleset) -> Ruleset:
    """With a choice as each turn begins, which holds the game there before anything is drawn."""
    either = Formula(Listed((Number(1), Number(2)), NUMBER.several))
    choice = ChooseStep(Variable(_PAUSE, NUMBER), either)
    pause = Rule(_PAUSE, (choice,), (Hook("before", "turn"),))
    return replace(rules, rules={_PAUSE: pause, **rules.rules})


def _heaps(game: Game) -> Iterator[Heap]:
    """Of a stack that each seat has, the first seat's."""
    table, rules = game.table, game.rules
    for number, (stack, seat) in enumerate(table.program.stacks):
        is_dealt = rules.laying.draw and stack.name == rules.laying.draw.kind
        things = table.stock.stacks[number]
        if things and seat <= 1 and (stack.name in rules.stacks or stack == PILE or is_dealt):
            kinds = tuple(table.stock.kinds[thing] for thing in things)
            owners = tuple(map(table.owner, things)) if stack.holds == "piece" else ()
            is_face_up = stack.seen_by == "all" and not stack.is_bag
            yield Heap(stack.name, stack.holds, kinds, owners, is_face_up, stack.each_seat)


def _played(game: Game, chance: Random) -> Position:
    """The fullest moment of a first round's second half."""
    moments = [game.position]
    while game.round == 1 and not game.over and game.moves_played < _MOST_MOVES:
        game.play(_tidy_move(game, chance))
        moments.append(game.rounds[0].position)
    return max(reversed(moments[len(moments) // 2 :]), key=_fullness)


def _fullness(position: Position) -> int:
    boards = position.boards or [position]
    return sum(len(it.tiles) + _PIECE_IN_TILES * (len(it.pieces) + len(it.extras)) for it in boards)


def _tidy_move(game: Game, chance: Random) -> Move:
    """Random play straggles, and the bots would need compiling. People lay tiles snugly."""
    placements = game.placements()
    tried = chance.sample(range(len(placements)), min(len(placements), _MOST_TRIED))
    if lays := [move for index in tried if isinstance(move := placements[index], Lay)]:
        position = game.position
        board = position.boards[game.seat - 1] if position.boards else position
        lay = max(lays, key=lambda lay: _tidiness(game.rules, board, lay))
        return lay.claiming(chance.choice([None, *game.claims(lay)]))
    moves = game.legal_moves()
    return chance.choice([move for move in moves if move != Pass()] or moves)


def _tidiness(rules: Ruleset, board: Position, lay: Lay) -> float:
    grid, (x, y), snugness = rules.grid, lay.cell, 0
    across = x + y / 2 if grid == HEX else x
    for cell, face in rules.tile_as_laid(lay).cells_at(lay.cell):
        for side, edge in enumerate(face.edges):
            if (beside := grid.across(cell, side)) in board.tiles:
                theirs = board.face(rules.tileset, beside).edges[grid.opposite(side)]
                snugness += 1 + rules.laying.match(edge, theirs)
    return snugness - math.hypot(across, y * _SQUAT) / 2
