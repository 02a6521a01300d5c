"""Formulas and add-ons, without a game's files around them."""

from pathlib import Path
from textwrap import dedent

from tilekit.files.load import inspect
from tilekit.language.bounds import Sizes, parse_formula
from tilekit.language.scope import FormulaText, Names
from tilekit.language.subjects import row_scope
from tilekit.model.rows import SCORED_FEATURE

EVERY_KEY = Path(__file__).with_name("every-key.yaml")
NAMES = Names({"bonus": 4}, symbols=["gem", "flag", "inn"], terrains=["wood", "fort"])
SORTS = {"seat": 4, "tile": 100, "cell": 100, "segment": 500, "feature": 500, "piece": 28}


def row_formula(text, names=NAMES):
    """As it would be read in a row that scores a feature."""
    return parse_formula(FormulaText(text), row_scope(names, SCORED_FEATURE), Sizes(SORTS, 500))


def variant(body):
    """What comes of loading Midgard Roads with some changes, which begin on line 4."""
    text = f"format: 2\nkind: ruleset\nextends: midgard\n{dedent(body).lstrip()}"
    return inspect(Path("variant.yaml"), text=text)
