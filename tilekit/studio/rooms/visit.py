"""One browser in a room: what it is shown, and what it may ask for."""

import asyncio
import json
from collections.abc import Callable
from pathlib import PurePath

from tilekit.check.recording import add_rule_test, rule_test_text
from tilekit.engine.game import Game
from tilekit.engine.judging import as_this_game_reads
from tilekit.files.records import record_to_json
from tilekit.files.search import is_path
from tilekit.model.move import Lay, parse_move
from tilekit.model.record import Record
from tilekit.studio.limits import LONGEST_TEST_NAME
from tilekit.studio.requests import Json, RefusedError, given, given_line
from tilekit.studio.rooms import seating, turns
from tilekit.studio.rooms.bots import BOTS, HINT_BOT, WARMING
from tilekit.studio.rooms.log import Commentary
from tilekit.studio.rooms.options import options, options_after, text_of
from tilekit.studio.rooms.records import public_record
from tilekit.studio.rooms.room import Room
from tilekit.studio.rooms.table_view import past_view, table_view

_CHANGES: dict[str, Callable[[Room, str, Json], Json]] = {
    "sit": seating.sit,
    "add bot": seating.add_bot,
    "leave": seating.leave,
    "raise": seating.raise_seat,
    "start": seating.start,
    "move": turns.move,
    "undo": turns.undo,
}


class Visit:
    def __init__(self, room: Room, holder: str) -> None:
        self._room = room
        self._holder = holder
        self._log: Commentary | None = None
        self._lines_sent = 0

    async def view(self) -> Json:
        """The room as it is now, with those lines of the log that this browser lacks."""
        room, holder = self._room, self._holder
        async with room.lock:
            state, present = room.state, {visitor.holder for visitor in room.visitors}
            game, own = state.game, state.seats_of(holder)
            return {
                "type": "room",
                "version": state.version,
                "host": holder == room.host,
                "shared": room.shared,
                "alone": state.is_alone(holder),
                "undo_to": turns.undo_point(state, holder),
                "notice": room.notice,
                "bots": None if game else list(BOTS.items()),
                "seats": [
                    {
                        "name": sitter.name,
                        "bot": sitter.bot,
                        "mine": sitter.holder == holder,
                        "away": not sitter.bot and sitter.holder not in present,
                    }
                    for sitter in state.sitters
                ],
                "watchers": len(present - {sitter.holder for sitter in state.sitters}),
                "table": game and table_view(game, own),
                "options": options(game) if game and not game.over and game.seat in own else None,
                "log": self._news(state.log),
            }

    async def answer(self, request: Json) -> Json | None:
        match given(request, "do", str):
            case change if change in _CHANGES:
                async with self._room.lock:
                    await self._room.commit(_CHANGES[change](self._room, self._holder, request))
                    if change == "move" and "then" in request:
                        await self._room.commit(turns.move_after_lay(self._room, request))
                return None
            case "claims":
                return await self._claims(request)
            case "hint":
                return await self._hint(request)
            case "look":
                return await self._look(request)
            case "record":
                return await self._record(request)
            case "test":
                return await self._test(request)
        raise RefusedError("the studio doesn't know that request", "Reload the page.")

    def _news(self, log: Commentary) -> Json:
        """An undo or a new game starts the log afresh."""
        afresh = log is not self._log
        first = 0 if afresh else self._lines_sent
        self._log, self._lines_sent = log, len(log.lines)
        return {"afresh": afresh, "lines": log.lines[first:]}

    async def _claims(self, request: Json) -> Json:
        async with self._room.lock:
            game = turns.own_turn(self._room, self._holder, request)
            lay = as_this_game_reads(game.table, parse_move(given(request, "move", str)))
            if not isinstance(lay, Lay) or lay not in game.placements():
                raise RefusedError("that tile can't be laid there")
            return options_after(game, lay)

    async def _hint(self, request: Json) -> Json:
        async with self._room.lock:
            game = turns.own_turn(self._room, self._holder, request).copy()
            if not self._room.state.is_alone(self._holder):
                raise RefusedError("there are no hints while others are in the game")
        if not self._room.bots.are_ready_for(HINT_BOT):
            # To wait here would hold up this page's moves, so the page asks again.
            return {"wait": WARMING}
        move = await self._room.bots.choose(HINT_BOT, game)
        placement = move.claiming(None) if isinstance(move, Lay) else move
        hint = {"move": text_of(game, move), "placement": text_of(game, placement)}
        if isinstance(move, Lay) and not move.claim and options_after(game, move)["actions"]:
            game.play(move)
            hint["then"] = text_of(game, await self._room.bots.choose(HINT_BOT, game))
        return hint

    async def _look(self, request: Json) -> Json:
        game, running = await self._game_at(request)
        return {"table": past_view(game, () if running else [game.seat])}

    async def _record(self, request: Json) -> Json:
        record, _ = await self._record_at(request)
        text = json.dumps(record_to_json(record), ensure_ascii=False) + "\n"
        return {"file": f"{PurePath(record.ruleset).stem}.jsonl", "text": text}

    async def _test(self, request: Json) -> Json:
        """The host is the designer, so theirs goes straight into their own game's tests."""
        name = given_line(request, "name", LONGEST_TEST_NAME)
        record, game = await self._record_at(request)
        if self._holder == self._room.host and is_path(game.rules.origin.game):
            added = await asyncio.to_thread(add_rule_test, record, game.rules, name)
            return {"added": added.name}
        text = await asyncio.to_thread(rule_test_text, record, game.rules, name)
        return {"file": f"{PurePath(record.ruleset).stem}.tests.yaml", "text": text}

    async def _record_at(self, request: Json) -> tuple[Record, Game]:
        game, running = await self._game_at(request)
        own = self._room.state.seats_of(self._holder)
        return await asyncio.to_thread(public_record, game, own, secret=running), game

    async def _game_at(self, request: Json) -> tuple[Game, bool]:
        """The game after the move asked for, and whether the room's game is still running."""
        async with self._room.lock:
            state = self._room.state
            moves = given(request, "move", int, len(state.moves))
            if state.game is None or not 0 <= moves <= len(state.moves):
                raise RefusedError("the game has no such move")
            replay, running = state.replayer(moves), not state.game.over
        return await asyncio.to_thread(replay), running
