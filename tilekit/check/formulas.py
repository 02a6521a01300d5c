"""What can be told of formulas with no game: the names in them, and sometimes their value."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tilekit.language.printed import PRINTED
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Card
from tilekit.model.terms import Call, Name, Named, Term, Variable
from tilekit.model.tile import Tile


@dataclass
class Mentions:
    terrains: set[str] = field(default_factory=set)
    tiles: set[str] = field(default_factory=set)
    pieces: set[str] = field(default_factory=set)
    symbols: set[str] = field(default_factory=set)
    counters: set[str] = field(default_factory=set)
    """With the symbols that are counted as a seat's goods."""
    stacks: set[str] = field(default_factory=set)
    values: set[tuple[str, str]] = field(default_factory=set)
    """Each with the sort of thing that has it."""
    words: set[str] = field(default_factory=set)


def mentions(formulas: Iterable[Formula]) -> Mentions:
    found = Mentions()
    for term in (term for formula in formulas for term in formula.terms()):
        match term:
            case Name(str(name), kind) if kind.sort == "terrain":
                found.terrains.add(name)
            case Name(str(name), kind) if kind.sort == "kind of piece":
                found.pieces.add(name)
            case Name(str(name), kind) if kind.sort == "kind of tile":
                found.tiles.add(name)
            case Call("tile.shows" | "cell.shows", name=str(name)):
                found.terrains.add(name)
            case Call("home" | "pieces of a kind", name=str(name)):
                found.pieces.add(name)
            case Call("counter", name=str(name)):
                found.counters.add(name)
            case Call("stack", name=str(name)):
                found.stacks.add(name)
            case Call(word, name=str(name)) if word.endswith(".symbol"):
                found.symbols.add(name)
            case Call(word, name=str(name)) if word.endswith(".value"):
                found.values.add((word.partition(".")[0], name))
            case Call(word) | Named(word):
                found.words.add(word)
    return found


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
