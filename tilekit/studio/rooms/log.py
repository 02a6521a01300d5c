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
from tilekit.studio.asking import Json


class Log:
    def __init__(self, names: Sequence[str], rounds: int) -> None:
        self.lines: list[Json] = []
        self._names = names
        self._rounds = rounds
        self._round = 1

    def add(self, events: Iterable[Event], move: int) -> None:
        """Tell what followed from the move of this number. The start is move 0."""
        for event in filter(self._is_news, events):
            text = event.told(lambda seat: self._names[seat - 1])
            self.lines.append({"text": text, "move": move, "round": self._round, **_more(event)})
            self._round += isinstance(event, RoundEnded)

    def _is_news(self, event: Event) -> bool:
        if isinstance(event, Scored):
            # A piece that earned nothing needs explaining; a tile that earned nothing doesn't.
            return bool(event.points or event.role)
        return self._rounds > 1 or not isinstance(event, RoundEnded)


def _more(event: Event) -> Json:
    match event:
        case Moved(seat, Draw()) | Skipped(seat):
            return {"kind": "move", "seat": seat}
        case Moved(seat, move) if not isinstance(move, Draw):
            return {"kind": "move", "seat": seat, "cell": move.cell}
        case Scored(seat, points=points, segments=segments):
            nodes = [[*cell, segment] for cell, segment in segments]
            return {"kind": "score", "seat": seat, "points": points, "segments": nodes}
        case Collected(seat):
            return {"kind": "goods", "seat": seat}
        case Unplayable(seat, tile):
            return {"kind": "unplayable", "seat": seat, "tile": tile}
        case RoundEnded():
            return {"kind": "round end"}
        case GameEnded():
            return {"kind": "game end"}
    return {"kind": "heading"}
