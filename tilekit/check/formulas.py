"""What can be told of formulas with no game: the names in them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tilekit.model.formula import Formula
from tilekit.model.terms import Call, Name, Named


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
