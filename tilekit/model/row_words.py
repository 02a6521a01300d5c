"""The measures that scoring rows use most, found again in a formula's terms."""

from typing import NamedTuple

from tilekit.model.rows import OWN_PIECES
from tilekit.model.terms import PLAYERS, Call, Each, Name, Named, Operation, Term, Variable

_COUNTED = ("tiles", "around", "open_ends", "matches", "neighbours")


class RowWord(NamedTuple):
    word: str
    """One of _COUNTED, or `pieces`, `players`, `symbol`, `touching` or `touching_symbols`."""
    name: str = ""
    """The symbol or the terrain."""
    only_finished: bool = False


def row_word(term: Term, scored: Term | None = None) -> RowWord | None:
    """None unless the term is such a measure of what is `scored`, or of any variable."""
    if term == PLAYERS:
        return RowWord("players")
    match inner := term.args[0] if isinstance(term, Call) and term.word == "count" else term:
        case Named(word) if word == OWN_PIECES:
            return RowWord("pieces")
        case Each("list", item, beside, value, test) if value == item and inner is not term:
            terrain, *rest = _tests(test, item) or [""]
            if _part(beside, scored) == "touching" and terrain and rest in ([], [None]):
                return RowWord("touching", terrain, bool(rest))
        case Each("sum", item, beside, Call("feature.symbol", (owner,), name=str(symbol)), test):
            tests = _tests(test, item)
            if _part(beside, scored) == "touching" and owner == item and tests in ([], [None]):
                return RowWord("touching_symbols", symbol, bool(tests))
        case Call(name=str(name)) if _part(inner, scored) in ("symbol", "counter"):
            return RowWord("symbol", name) if inner is term else None
        case _ if (part := _part(inner, scored)) in _COUNTED:
            return RowWord(part)
    return None


def _part(term: Term, scored: Term | None) -> str:
    """The name of the part that a term is of the scored thing, or of the segment under it."""
    match term:
        case Call(word, (whole,)) | Named(word, ((_, whole),)):
            if isinstance(whole, Call) and whole.word == "piece.segment":
                whole = whole.args[0]
            if whole == scored or (scored is None and isinstance(whole, Variable)):
                return word.rpartition(".")[2]
    return ""


def _tests(test: Term | None, item: Variable) -> list[str | None]:
    """For each test, the terrain that it asks for, None if it asks `finished`, or else no text."""
    match test:
        case None:
            return []
        case Operation("and", left, right):
            return [*_tests(left, item), *_tests(right, item)]
        case Call("same", (Call("feature.kind", (feature,)), Name(str(terrain)))) if (
            feature == item
        ):
            return [terrain]
        case Call("feature.finished", (feature,)) if feature == item:
            return [None]
    return [""]
