"""Short ways to set a game up in a test."""

import tempfile
from functools import cache
from pathlib import Path
from textwrap import dedent

import yaml

from tilekit.engine.events import Scored
from tilekit.engine.game import Game
from tilekit.files.load import load_any, load_ruleset
from tilekit.model.move import Lay, parse_move


@cache
def shipped(name, *settings):
    return load_ruleset(name, settings)


def as_yaml(data):
    return yaml.dump(data, Dumper=yaml.CDumper, sort_keys=False)


def loaded(ruleset=None, tiles=None, *, version=1):
    """Load a ruleset and a tile set, each given as YAML or as data, without `format` or `kind`.

    The tile set is called `tiles`. With no ruleset, it is what comes back.
    """
    with tempfile.TemporaryDirectory() as folder:
        for name, kind, body in (("tiles", "tileset", tiles), ("game", "ruleset", ruleset)):
            if body is not None:
                text = dedent(body) if isinstance(body, str) else as_yaml(body)
                path = Path(folder, f"{name}.yaml")
                path.write_text(f"format: {version}\nkind: {kind}\n{text}", encoding="utf-8")
        return load_any(path)


def play(rules, *moves, players=None, then=(), pile=None):
    """Play some moves. The pile is their tiles and `then`, so by default the round ends there."""
    rules = shipped(rules) if isinstance(rules, str) else rules
    if pile is None:
        pile = [*(move.tile for move in map(parse_move, moves) if isinstance(move, Lay)), *then]
    game = Game(rules, players, piles=[pile])
    for move in moves:
        game.play(move)
    return game


def explanations(game):
    return [str(event) for event in game.events if isinstance(event, Scored)]


@cache
def midgard_with(changes):
    """Midgard Roads, with some more YAML."""
    return loaded(f"extends: midgard\n{dedent(changes)}", version=2)


def sentences(events):
    return list(map(str, events))


def choices(game):
    return sentences(game.legal_moves())
