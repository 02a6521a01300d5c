"""What a program hands to a game. A slip gets a message, since it would otherwise play on."""

import unicodedata
from collections.abc import Iterable, Sized
from typing import SupportsIndex, TypeVar, cast

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.move import Claim, Draw, Lay, MalformedMoveError, Move, Pass, Spread, parse_move
from tilekit.model.pile import check_pile
from tilekit.model.record import Luck
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

T = TypeVar("T")
_TEXT = {str, type(None)}


def as_rules(rules: object) -> Ruleset:
    if not isinstance(rules, Ruleset):
        message = f"a game needs a Ruleset, not a {type(rules).__name__}"
        raise TilekitError(Finding(message, "Get one from tilekit.load(GAME)."))
    return rules


def as_number(name: str, value: object, least: int | None = None) -> int:
    """NumPy's integers become Python's, which don't overflow and which JSON can write."""
    if not isinstance(value, SupportsIndex):
        raise TilekitError(Finding(f"`{name}` can't be {value!r}", "Give a whole number."))
    number = value.__index__()
    if least is not None and number < least:
        raise TilekitError(Finding(f"`{name}` can't be {number}", f"It counts from {least}."))
    return number


def as_piles(rules: Ruleset, piles: Iterable[Iterable[str]] | None) -> tuple[tuple[str, ...], ...]:
    checked = tuple(_as_pile(rules, pile) for pile in _items(() if piles is None else piles))
    if len(checked) > rules.rounds:
        rounds = counted(rules.rounds, "round")
        message = f"there are {len(checked)} piles, and {rules.name} has {rounds}"
        raise TilekitError(Finding(message, "Give one pile for each round, or fewer."))
    return checked


def _as_pile(rules: Ruleset, pile: Iterable[object]) -> tuple[str, ...]:
    # Text is a pile only where it can't be one name: "AB", for the tiles A and B.
    tiles = rules.tileset.tiles.keys()
    if isinstance(pile, str) and (pile in tiles or not set(pile) <= tiles):
        remedy = "Give a list of tiles for each round, as in piles=[[A, B]]."
        raise TilekitError(Finding(f'"{pile}" is one name, not a pile', remedy))
    names = tuple(unicodedata.normalize("NFC", str(name)) for name in _items(pile))
    check_pile(rules, names)
    return names


def _items(items: Iterable[T]) -> Iterable[T]:
    if not isinstance(items, Iterable):
        remedy = "Give a list of tiles for each round, as in piles=[[A, B]]."
        raise TilekitError(Finding(f"`piles` can't hold {items!r}", remedy))
    return items


def as_luck(luck: object) -> tuple[Luck, ...]:
    rounds = tuple(luck) if isinstance(luck, Iterable) else (None,)
    if not all(isinstance(one, Luck) for one in rounds):
        remedy = "Give one for each round, as a record has them: [r.luck for r in record.rounds]."
        raise TilekitError(Finding(f"`luck` can't be {luck!r}", remedy))
    return cast(tuple[Luck, ...], rounds)


def as_move(move: object) -> Move:
    """A move as it is. Anything else, such as a move with a list for its cell, is read as text."""
    if type(move) is Lay and _is_plain(move.tile, move.cell, move.rotation):
        claim = move.claim
        is_named = type(claim) is Claim and type(claim.terrain) is str
        if claim is None or (is_named and {*map(type, vars(claim).values())} <= _TEXT):
            return move
    match move:
        case Spread(piece, cell, str()) if _is_plain(piece, cell):
            return move
        case Draw() | Pass():
            return move
        case Lay(cell=cell) | Spread(cell=cell) if not (isinstance(cell, Sized) and len(cell) == 2):
            raise MalformedMoveError(f"{cell!r} is not a cell", "Give it as (x, y).")
    return parse_move(str(move))


def _is_plain(name: object, cell: object, rotation: object = 0) -> bool:
    """`True` is an int too, but no record could be read back with it."""
    is_pair = type(cell) is tuple and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int
    return is_pair and type(name) is str and type(rotation) is int
