"""The game's events as the page lists them. Everything here is public."""

from collections.abc import Iterable, Sequence
from itertools import groupby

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
    TileShifted,
    Unplayable,
    in_brief,
)
from tilekit.engine.notation import lays_of
from tilekit.engine.table import Table
from tilekit.language.log import LAY
from tilekit.model.grid import on_board_of
from tilekit.model.move import Act, Lay, Pass, Spread
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import spaced
from tilekit.studio.requests import Json
from tilekit.studio.rooms.options import choices_of, rule_behind, things_of
from tilekit.studio.rooms.seats import Seats
from tilekit.studio.rooms.things import is_face_up, picked
from tilekit.studio.rooms.wording import sentence

_ROOM_NEWS = {
    "hand over": "{name} now plays for {owner}",
    "give back": "{owner} has their seat back",
    "resign": "{owner} resigns",
    "end": "The host ends the game",
}


class Commentary:
    def __init__(self, seats: Seats, rules: Ruleset) -> None:
        self.lines: list[Json] = []
        self._seats = seats
        self._rules = rules
        self._round = 1

    def add(self, events: Iterable[Event], move: int, before: Table | None = None) -> None:
        """Tell what followed from the move of this number. The start is move 0."""
        for rule, caused in groupby(events, lambda event: event.cause):
            for event in filter(self._is_news, in_brief(caused)):
                line = {"move": move, "round": self._round, "rule": rule and spaced(rule)}
                line |= {"text": self._told(event), **_more(event, self._rules)}
                if isinstance(event, Moved) and before and before.decision:
                    if event.move == Pass() and before.decision.follows_lay:
                        continue
                    line |= _about_move(before, event, self._seats.names)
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
        return sentence(event, self._seats.names, self._rules)

    def _is_news(self, event: Event) -> bool:
        if isinstance(event, Scored):
            # A piece that earned nothing needs explaining; a tile that earned nothing doesn't.
            return bool(event.points or event.role)
        return self._rules.rounds > 1 or not isinstance(event, RoundEnded)


def _about_move(before: Table, moved: Moved, names: Sequence[str]) -> Json:
    """Its rule and its place. A choice is told from the table on which it was made."""
    assert before.decision
    seat, move, name = moved.seat, moved.move, names[moved.seat - 1]
    if isinstance(move, Lay | Spread):
        rule = rule_behind(before, lays_of(before.decision))
        cell = on_board_of(before.board_of(seat), move.cell)
        return {"rule": rule and spaced(rule.name), "cell": cell}
    if not isinstance(move, Act):
        offers = before.decision.offers
        rule = rule_behind(before, offers[0] if len(offers) == 1 else None)
        return {"rule": rule and spaced(rule.name)}
    choice = next(choice for choice in choices_of(before) if choice.move == move)
    rule = rule_behind(before, choice.offered)
    line: Json = {"rule": rule and spaced(rule.name)}
    if choice.offered.offer.kind == LAY:
        cell = on_board_of(before.board_of(seat), choice.target[1])
        return line | {"text": f"{name} lays a tile", "cell": cell}
    picks = [picked(before, *it, face_up=is_face_up(before, *it)) for it in things_of(choice)]
    if not picks:
        return {"rule": None, "text": f"{name} chooses {spaced(move.name)}"}
    labels = [pick["label"] for pick in picks]
    if labels[0][0] == seat and len(labels[0]) > 1:
        labels[0] = ["their", labels[0][1].removeprefix("’s"), *labels[0][2:]]
    told = ["".join(names[p - 1] if isinstance(p, int) else p for p in it) for it in labels]
    text = f"{name} {'chooses' if len(told) == 1 else 'moves'} {' to '.join(told)}"
    places = (pick["at"]["cell"] for pick in picks[::-1] if "at" in pick)
    return line | {"text": text, "cell": next(places, None)}


def _more(event: Event, rules: Ruleset) -> Json:
    match event:
        case Moved(seat) | Skipped(seat) | ExtraTurnBegan(seat):
            return {"kind": "move", "seat": seat}
        case PieceMoved(owner, piece):
            return {"kind": "effect", "seat": owner, "piece": piece}
        case TileShifted(tile, to=cell):
            return {"kind": "effect", "tile": tile, "cell": cell}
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
