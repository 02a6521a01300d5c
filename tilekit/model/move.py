"""Moves, and the notation that writes them: `T 2,2 r3 champion:field@E1`."""

import re
import unicodedata
from dataclasses import dataclass

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.grid import Cell, cell_text


class MoveError(TilekitError):
    """A move that was refused. The game is as it was."""

    def __init__(self, message: str, remedy: str = "") -> None:
        super().__init__(Finding(message, remedy))
        self.message, self.remedy = self.args = (message, remedy)


class MalformedMoveError(MoveError):
    """The text is not a move."""


class IllegalMoveError(MoveError):
    """The move breaks a rule."""


class AmbiguousMoveError(MoveError):
    """The move could mean more than one segment."""


@dataclass(frozen=True)
class Claim:
    """A piece for a segment of the tile just laid."""

    terrain: str
    which: str = ""
    """Tells segments of one terrain apart: `@W`, `@E1` or `#2`."""
    piece: str | None = None
    """None is the phase's first piece."""

    def __str__(self) -> str:
        return f"{f'{self.piece}:' if self.piece else ''}{self.terrain}{self.which}"


@dataclass(frozen=True)
class Lay:
    """Lay a tile, and perhaps claim a segment of it."""

    tile: str
    cell: Cell
    rotation: int
    claim: Claim | None = None

    def claiming(self, claim: Claim | str | None) -> "Lay":
        if isinstance(claim, str):
            lay = parse_placement(" ".join(f"{self.claiming(None)} {claim}".split()))
            claim = lay.claim if isinstance(lay, Lay) else None
        return Lay(self.tile, self.cell, self.rotation, claim)

    def __str__(self) -> str:
        placement = f"{self.tile} {cell_text(self.cell)} r{self.rotation}"
        return f"{placement} {self.claim}" if self.claim else placement


@dataclass(frozen=True)
class Spread:
    """Put a piece next to one's own."""

    piece: str
    cell: Cell
    which: str = ""

    def __str__(self) -> str:
        return f"{self.piece}{self.which} {cell_text(self.cell)}"


@dataclass(frozen=True)
class Draw:
    """Draw a tile where a face-up one could have been laid instead."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Act:
    """Any other choice, by the name that the rules give it: `do sail 2,-1`."""

    name: str
    target: str = ""

    def __str__(self) -> str:
        return f"do {self.name} {self.target}".rstrip()


@dataclass(frozen=True)
class Pass:
    """Decline a choice."""

    def __str__(self) -> str:
        return "pass"


Move = Lay | Spread | Draw | Act | Pass

LONGEST_MOVE = 800
"""An action that puts one carried piece on another may have seven names of 60 letters."""
_CELL = r"(?P<x>[-+]?[0-9]{1,9}) ?, ?(?P<y>[-+]?[0-9]{1,9})"
_WHICH = r"@[A-Za-z_-]+[0-9]{0,3}|#[0-9]{1,3}"
_CLAIM = rf"(?:(?P<piece>[^:@#]+?) ?: ?)?(?P<terrain>[^:@#]+?) ?(?P<which>{_WHICH})?"
_LAY = re.compile(rf"(?P<tile>.+?) {_CELL} [rR](?P<rotation>[0-9]{{1,3}})(?: {_CLAIM})?")
_ACT = re.compile(r"do (?P<name>[^\W\d]\w*)(?: (?P<target>.+))?")
_SPREAD = re.compile(rf"(?P<piece>[^:@#]+?) ?(?P<which>{_WHICH})? {_CELL} ?(?P<after>{_WHICH})?")


def parse_move(text: str) -> Move:
    """Read a move's notation. Whether its names exist is for the game to say."""
    words = " ".join(unicodedata.normalize("NFC", str(text)).split())
    if words.lower() in ("draw", "pass"):
        return Draw() if words.lower() == "draw" else Pass()
    if len(words) <= LONGEST_MOVE and (found := _ACT.fullmatch(words)):
        return Act(found["name"], found["target"] or "")
    return parse_placement(words)


def parse_placement(words: str) -> Lay | Spread:
    """Read a lay or a spread, even of a tile or a piece whose name begins with `do`."""
    if len(words) <= LONGEST_MOVE:
        if found := _LAY.fullmatch(words):
            claim = None
            if found["terrain"]:
                claim = Claim(found["terrain"], found["which"] or "", found["piece"])
            return Lay(found["tile"], _cell(found), int(found["rotation"]), claim)
        if found := _SPREAD.fullmatch(words):
            return Spread(found["piece"], _cell(found), found["which"] or found["after"] or "")
    raise _malformed(words)


def _malformed(words: str) -> MalformedMoveError:
    return MalformedMoveError(
        f'"{words[:LONGEST_MOVE]}" is not a move',
        "Write TILE X,Y rROTATION and perhaps a terrain to claim; PIECE X,Y to spread; "
        "do ACTION and perhaps its target; draw; or pass.",
    )


def _cell(found: re.Match[str]) -> Cell:
    return int(found["x"]), int(found["y"])
