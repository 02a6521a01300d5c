"""The game's events as the page lists them. Everything here is public."""

from collections.abc import Iterable

from tilekit.engine.events import (
    Collected,
    Counted,
    Event,
    ExtraTurnBegan,
    GameEnded,
    Moved,
    PhaseBegan,
    PieceMoved,
    RoundBegan,
    RoundEnded,
    Scored,
    Skipped,
    Unplayable,
)
from tilekit.engine.table import Table
from tilekit.model.move import Act, Lay, Pass, Spread
from tilekit.studio.requests import Json
from tilekit.studio.rooms.options import cell_chosen
from tilekit.studio.rooms.seats import Seats
from tilekit.studio.rooms.things import spoken
from tilekit.studio.rooms.wording import sentence

_ROOM_NEWS = {
    "hand over": "{name} now plays for {owner}",
    "give back": "{owner} has their seat back",
    "resign": "{owner} resigns",
    "end": "The host ends the game",
}


class Commentary:
    def __init__(self, seats: Seats, rounds: int) -> None:
        self.lines: list[Json] = []
        self._seats = seats
        self._rounds = rounds
        self._round = 1

    def add(self, events: Iterable[Event], move: int, before: Table | None = None) -> None:
        """Tell what followed from the move of this number. The start is move 0."""
        for event in filter(self._is_news, events):
            text = self._told(event)
            line = {"text": text, "move": move, "round": self._round, **_more(event)}
            if isinstance(event, Moved) and before and before.decision:
                if event.move == Pass() and before.decision.follows_lay:
                    continue
                if event.move == Pass():
                    line["text"] = f"{text} ({spoken(before.decision.rule.name)})"
                elif isinstance(event.move, Act):
                    line["cell"] = cell_chosen(before, event.move)
            self.lines.append(line)
            self._round += isinstance(event, RoundEnded)

    def add_entry(self, entry: Json, move: int) -> None:
        """Tell what a room's entry did to the players, if anything."""
        if news := _ROOM_NEWS.get(entry["do"]):
            seat = entry.get("seat")
            text = news.format(name=entry.get("name"), owner=seat and self._seats[seat].owner.name)
            place = {"move": move, "round": self._round}
            self.lines.append({"text": text, "kind": "room", "seat": seat, **place})

    def _told(self, event: Event) -> str:
        if isinstance(event, GameEnded) and any(it.resigned for it in self._seats.sitters):
            return "The game is over"  # The rules' own winner may be one who has resigned.
        return sentence(event, self._seats.names)

    def _is_news(self, event: Event) -> bool:
        if isinstance(event, Scored):
            # A piece that earned nothing needs explaining; a tile that earned nothing doesn't.
            return bool(event.points or event.role)
        return self._rounds > 1 or not isinstance(event, RoundEnded)


def _more(event: Event) -> Json:
    match event:
        case Moved(seat, Lay(cell=cell) | Spread(cell=cell)):
            return {"kind": "move", "seat": seat, "cell": cell}
        case Moved(seat) | Skipped(seat) | ExtraTurnBegan(seat):
            return {"kind": "move", "seat": seat}
        case PieceMoved(owner, piece):
            return {"kind": "effect", "seat": owner, "piece": piece}
        case Counted(seat=seat):
            return {"kind": "count", "seat": seat or None}
        case RoundBegan() | PhaseBegan():
            return {"kind": "heading"}
        case Scored(seat, points=points, segments=segments):
            nodes = [{"cell": cell, "segment": segment} for cell, segment in segments]
            return {"kind": "score", "seat": seat, "points": points, "segments": nodes}
        case Collected(seat):
            return {"kind": "goods", "seat": seat}
        case Unplayable(seat, tile):
            return {"kind": "unplayable", "seat": seat, "tile": tile}
        case RoundEnded():
            return {"kind": "round end"}
        case GameEnded():
            return {"kind": "game end"}
    return {"kind": "effect"}
