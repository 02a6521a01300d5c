"""What the rules make of a kind of tile or card, as far as that can be told with no game."""

from tilekit.language.printed import PRINTED
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Card, Ruleset
from tilekit.model.steps import Hook, MoveStep
from tilekit.model.terms import Call, Name, Term, Variable
from tilekit.model.tile import Tile


def event_tiles(rules: Ruleset) -> set[str]:
    """Those that a rule takes away whenever they are drawn."""
    events: set[str] = set()
    for rule in rules.rules.values():
        if Hook("after", "draw") in rule.hooks and rule.condition and not rule.optional:
            drawn, tiles = rule.given.get("drawn"), rules.tileset.tiles.values()
            if any(isinstance(s, MoveStep) and s.things.term == drawn for s in rule.steps):
                events.update(tile.name for tile in tiles if value_for(rule.condition, tile))
    return events


def value_for(formula: Formula, thing: Tile | Card) -> int | None:
    """For a formula that reads only what is printed on one tile or card. None for any other."""
    sort = "tile" if isinstance(thing, Tile) else "card"
    words = [word for word in PRINTED if word.startswith(sort)]
    readings, subjects = dict[Term, int](), set[Variable]()
    for measure in formula.measures:
        match measure:
            case Call("same", (Call(word, (Variable() as subject,)), Name(name))) if (
                word == f"{sort}.kind"
            ):
                readings[measure] = int(thing.name == name)
            case Call(word, (Variable() as subject,), name=str(name)) if word in words:
                readings[measure] = PRINTED[word](thing, name)
            case _:
                return None
        subjects.add(subject)
    return formula.value(readings) if len(subjects) == 1 else None
