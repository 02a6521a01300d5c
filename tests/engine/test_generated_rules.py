"""The generated rulesets are only worth playing if they really use the whole language."""

from collections import Counter
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import partial
from itertools import product
from statistics import median
from typing import get_args

import pytest

from tests.generate_rules import HOOKS, LANGUAGE_SEEDS, language_game
from tests.generate_tables import TABLE_SEEDS, table_game
from tilekit.engine import words
from tilekit.engine.game import Game
from tilekit.engine.interpreter import Interpreter
from tilekit.engine.random_play import random_move
from tilekit.language import log
from tilekit.language.program import Instruction, RuleError
from tilekit.language.words import FUNCTIONS, WORDS
from tilekit.model.steps import Step
from tilekit.model.terms import OPERATORS, Call, Each, Fold, Named, Operation

GAMES = [*product([language_game], LANGUAGE_SEEDS), *product([table_game], TABLE_SEEDS)]


@dataclass
class Seen:
    answers: dict = field(default_factory=dict)
    """What each of the engine's words has given."""
    instructions: set = field(default_factory=set)
    games: list = field(default_factory=list)
    errors: list = field(default_factory=list)


@pytest.fixture(scope="module")
def seen():
    seen, effect_of = Seen(), Interpreter._effect

    def asked(key, meaning, *args):
        answer = meaning(*args)
        seen.answers.setdefault(key, set()).add(repr(answer))
        return answer

    def watched(interpreter, instruction, at):
        effect = effect_of(interpreter, instruction, at)
        return lambda table: (seen.instructions.add(type(instruction)), effect(table))

    with pytest.MonkeyPatch.context() as patch:
        for key, meaning in words.MEANINGS.items():
            patch.setitem(words.MEANINGS, key, partial(asked, key, meaning))
        patch.setattr(Interpreter, "_effect", watched)
        for generate, seed in GAMES:
            rules = replace(generate(seed))  # A copy, which has no interpreter yet.
            try:
                game = Game(rules, rules.player_counts[seed % len(rules.player_counts)], seed=seed)
                while not game.over:
                    game.play(random_move(game, seed))
                seen.games.append(game)
            except RuleError as error:
                seen.errors.append(error)
    return seen


def inside(whole):
    """All that a part of a ruleset is made of. Formulas share parts, and each comes once."""
    found, waiting = {}, [whole]
    while waiting:
        if id(thing := waiting.pop()) not in found:
            found[id(thing)] = thing
            waiting += parts_of(thing)
    return found.values()


def parts_of(thing):
    if is_dataclass(thing):
        return [getattr(thing, part.name) for part in fields(thing) if part.compare]
    if isinstance(thing, dict):
        return thing.values()
    return thing if isinstance(thing, list | tuple) else ()


@pytest.fixture(scope="module")
def written():
    games = (generate(seed) for generate, seed in GAMES)
    return list(
        inside([(g.rules, g.phases, g.setup_steps, g.scoring, g.pieces, g.cards) for g in games])
    )


def test_every_word_sign_fold_and_step_is_written(written):
    used = {part.word for part in written if isinstance(part, Call | Named)}
    assert set(WORDS) - used == set()
    assert {part.operator for part in written if isinstance(part, Operation)} == set(OPERATORS)
    assert {part.fold for part in written if isinstance(part, Each)} == set(get_args(Fold))
    assert set(get_args(Step)) - set(map(type, written)) == set()
    texts = " ".join(part.text for part in written if hasattr(part, "text"))
    assert [name for name in FUNCTIONS if f"{name}(" not in texts] == []


def test_every_word_of_the_engine_is_asked_about_real_things_and_gives_several_answers(seen):
    assert [key for key in words.MEANINGS if len(seen.answers.get(key, ())) < 2] == []


def test_every_kind_of_instruction_is_run_and_every_kind_of_choice_is_made(seen):
    left_out = set(get_args(Instruction)) - seen.instructions
    assert [kind.__name__ for kind in left_out] == ["Decide"]  # The choices show that it ran.
    entries = [entry for game in seen.games for entry in game.log]
    assert {e.name for e in entries if e.kind == log.CHOSE} == set(range(log.PASS + 1))
    assert {entry.kind for entry in entries} == set(range(log.SHIFTED + 1))


def test_a_rule_fires_on_every_hook(seen):
    fired = Counter(
        hook
        for game in seen.games
        for number in {entry.name for entry in game.log if entry.kind == log.FIRED}
        for hook in list(game.rules.rules.values())[number].hooks
    )
    assert [hook for hook in HOOKS if hook.timing != "forbids" and fired[hook] < 2] == []
    written = {hook for game in seen.games for r in game.rules.rules.values() for hook in r.hooks}
    assert written == set(HOOKS)


def test_some_seats_decide_out_of_turn(seen):
    def out_of_turn(game):
        mover = None
        for entry in game.log:
            mover = entry.seat if entry.kind == log.TURN_BEGAN else mover
            yield entry.kind == log.CHOSE and mover not in (None, entry.seat)

    assert sum(any(out_of_turn(game)) for game in seen.games) >= 10


def test_the_games_are_small_and_nearly_all_end(seen):
    assert len(seen.errors) <= len(GAMES) // 30
    assert 10 <= median(len(game.position.tiles) for game in seen.games) <= 25
