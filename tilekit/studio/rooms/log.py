"""The game's events as the page lists them. Everything here is public."""

from collections.abc import Iterable, Sequence

from tilekit.engine.events import (
    Collected,
    Event,
    GameEnded,
    Moved,
    RoundEnded,
    Scored,
    Skipped,
    Unplayable,
)
from tilekit.model.move import Draw
from tilekit.model.position import Node
from tilekit.studio.asking import Json


class Log:
    def __init__(self, names: Sequence[str]) -> None:
        self.lines: list[Json] = []
        self._names = names
        self._round = 1

    def add(self, events: Iterable[Event], move: int) -> None:
        """Tell what followed from the move of this number. The start is move 0."""
        for event in events:
            text = event.told(lambda seat: self._names[seat - 1])
            self.lines.append({"text": text, "move": move, "round": self._round, **_more(event)})
            self._round += isinstance(event, RoundEnded)


def nodes(segments: Iterable[Node]) -> list[list[int]]:
    return [[*cell, segment] for cell, segment in segments]


def _more(event: Event) -> Json:
    match event:
        case Moved(seat, Draw()) | Skipped(seat):
            return {"kind": "move", "seat": seat}
        case Moved(seat, move) if not isinstance(move, Draw):
            return {"kind": "move", "seat": seat, "cell": move.cell}
        case Scored(seat, points=points, segments=segments):
            return {"kind": "score", "seat": seat, "points": points, "segments": nodes(segments)}
        case Collected(seat):
            return {"kind": "goods", "seat": seat}
        case Unplayable(seat, tile):
            return {"kind": "unplayable", "seat": seat, "tile": tile}
        case RoundEnded():
            return {"kind": "round end"}
        case GameEnded():
            return {"kind": "game end"}
    return {"kind": "heading"}
