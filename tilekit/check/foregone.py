"""Formulas whose value is foregone, since they only read what is printed on one tile or card."""

from tilekit.language.printed import PRINTED
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Card
from tilekit.model.terms import Call, Name, Term, Variable
from tilekit.model.tile import Tile


def value_for(formula: Formula, thing: Tile | Card) -> int | None:
    """None if it asks about anything else."""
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
