"""One browser in a room: what it is shown, and what it may ask for."""

import asyncio
from base64 import b64encode
from collections.abc import Callable
from pathlib import PurePath

from tilekit.check.rule_tests.recording import rule_test_text
from tilekit.engine.game import Game
from tilekit.engine.judging import as_this_game_reads
from tilekit.files.search import is_path
from tilekit.model.move import Lay, parse_move
from tilekit.model.record import Record
from tilekit.model.ruleset import NOBODY, Seat
from tilekit.studio.limits import LONGEST_NAME, LONGEST_TEST_NAME
from tilekit.studio.requests import Json, RefusedError, given, given_line, unknown_request
from tilekit.studio.rooms import handover, seating, turns
from tilekit.studio.rooms.bots import BOTS, HINT_BOT
from tilekit.studio.rooms.exports import add_passing_test, record_line, record_with_rules
from tilekit.studio.rooms.log import Commentary
from tilekit.studio.rooms.options import options, options_after
from tilekit.studio.rooms.records import public_record
from tilekit.studio.rooms.results import result_view
from tilekit.studio.rooms.room import Room, Visitor
from tilekit.studio.rooms.seats import Sitter
from tilekit.studio.rooms.table_view import past_view, table_view, unseen_tiles

_CHANGES: dict[str, Callable[[Room, Visitor, Json], Json]] = {
    "sit": seating.sit,
    "add bot": seating.add_bot,
    "leave": seating.leave,
    "raise": seating.raise_seat,
    "start": seating.start,
    "move": turns.move,
    "undo": turns.undo,
    "resign": handover.resign,
    "hand over": handover.hand_over,
    "give back": handover.give_back,
    "end": handover.end,
}


class Visit:
    def __init__(self, room: Room, visitor: Visitor) -> None:
        self._room = room
        self._visitor = visitor
        self._log: Commentary | None = None
        self._lines_sent = 0

    async def view(self) -> Json:
        """The room as it is now, with those lines of the log that this browser lacks."""
        room, holder = self._room, self._visitor.holder
        async with room.lock:
            state, game = room.state, room.state.game
            is_to_move = state.mover and state.mover.holder == holder
            return {
                "type": "room",
                "version": state.version,
                "host": self._visitor.is_host,
                "shared": room.shared,
                "alone": state.is_alone(holder),
                "removed": holder in state.seats.removed,
                "next_room": state.next_room,
                "undo_to": turns.undo_point(state, holder),
                "notice": room.notice,
                "preparing": room.bots.progress,
                "bots": [{"bot": bot, "name": name} for bot, name in BOTS.items()],
                "seats": list(map(self._seat, state.seats.sitters)),
                "watchers": [
                    {"number": it.number, "name": it.name, "mine": it.holder == holder}
                    for it in room.watchers
                ],
                "table": game and table_view(game, self._own) | self._ending(game),
                "options": options(game) if game and is_to_move else None,
                "log": self._news(state.log),
            }

    async def answer(self, request: Json) -> Json | None:
        match given(request, "do", str):
            case change if change in _CHANGES:
                async with self._room.lock:
                    await self._room.commit(_CHANGES[change](self._room, self._visitor, request))
                    if change == "move" and "then" in request:
                        await self._room.commit(turns.move_after_lay(self._room, request))
                return None
            case "name":
                self._room.name(self._visitor, given_line(request, "name", LONGEST_NAME))
                return None
            case "claims":
                return await self._claims(request)
            case "hint":
                return await self._hint(request)
            case "look":
                return await self._look(request)
            case "unseen":
                return await self._unseen(request)
            case "record":
                return await self._record(request)
            case "test":
                return await self._test(request)
        raise unknown_request()

    @property
    def _own(self) -> list[Seat]:
        return self._room.state.seats.played_by(self._visitor.holder)

    @property
    def _private_seat(self) -> Seat:
        """Whose secrets it may keep. A screen that several seats share may keep nobody's."""
        return self._own[0] if len(self._own) == 1 else NOBODY

    def _seat(self, sitter: Sitter) -> Json:
        player, holder = sitter.player, self._visitor.holder
        present = {visitor.holder for visitor in self._room.visitors}
        return {
            "name": sitter.owner.name,
            "bot": player.bot,
            "mine": player.holder == holder,
            "away": not player.bot and player.holder not in present,
            "stand_in": sitter.stand_in and sitter.stand_in.name,
            "was_mine": bool(sitter.stand_in) and sitter.owner.holder == holder,
            "resigned": sitter.resigned,
        }

    def _ending(self, game: Game) -> Json:
        """A room's game may be over before its rules say so."""
        state = self._room.state
        if not state.is_over:
            return {"result": None}
        return {"result": result_view(state, game), "seat": None, "turn": None}

    def _news(self, log: Commentary) -> Json:
        """An undo starts the log afresh."""
        afresh = log is not self._log
        first = 0 if afresh else self._lines_sent
        self._log, self._lines_sent = log, len(log.lines)
        return {"afresh": afresh, "lines": log.lines[first:]}

    async def _claims(self, request: Json) -> Json:
        async with self._room.lock:
            game = turns.own_turn(self._room, self._visitor, request)
            lay = as_this_game_reads(game.table, parse_move(given(request, "move", str)))
            if not isinstance(lay, Lay) or lay not in game.placements():
                raise RefusedError("that tile can't be laid there")
            return options_after(game, lay)

    async def _hint(self, request: Json) -> Json:
        async with self._room.lock:
            game = turns.own_turn(self._room, self._visitor, request).copy()
            if not self._room.state.is_alone(self._visitor.holder):
                raise RefusedError("there are no hints while others are in the game")
        if not self._room.bots.prepare_for(game.players):
            # To wait here would hold up this page's moves, so the page asks again.
            return {"wait": True}
        move = await self._room.bots.choose(HINT_BOT, game)
        placement = move.claiming(None) if isinstance(move, Lay) else move
        hint = {"move": str(move), "placement": str(placement)}
        if isinstance(move, Lay) and not move.claim and options_after(game, move)["actions"]:
            game.play(move)
            hint["then"] = str(await self._room.bots.choose(HINT_BOT, game))
        return hint

    async def _look(self, request: Json) -> Json:
        game, running = await self._game_at(request)
        return {"table": past_view(game, () if running else [game.seat])}

    async def _unseen(self, request: Json) -> Json:
        game, _ = await self._game_at(request)
        return {"tiles": unseen_tiles(game.table, self._private_seat)}

    async def _record(self, request: Json) -> Json:
        """The game's files are the designer's, so only the host may have them."""
        record, _ = await self._record_at(request)
        stem = PurePath(record.ruleset).stem
        if not given(request, "with_rules", bool, False):
            return {"file": f"{stem}.jsonl", "text": record_line(record)}
        seating.check_host(self._visitor)
        packed = await asyncio.to_thread(record_with_rules, record, self._room.kit.snapshot)
        return {"file": f"{stem}.zip", "base64": b64encode(packed).decode()}

    async def _test(self, request: Json) -> Json:
        """The host is the designer, so theirs goes straight into their own game's tests."""
        name = given_line(request, "name", LONGEST_TEST_NAME)
        record, game = await self._record_at(request)
        if self._visitor.is_host and is_path(game.rules.origin.game):
            added = await asyncio.to_thread(add_passing_test, record, game.rules, name)
            return {"added": added.name}
        text = await asyncio.to_thread(rule_test_text, record, game.rules, name)
        return {"file": f"{PurePath(record.ruleset).stem}.tests.yaml", "text": text}

    async def _record_at(self, request: Json) -> tuple[Record, Game]:
        game, running = await self._game_at(request)
        record = await asyncio.to_thread(public_record, game, self._private_seat, secret=running)
        return record, game

    async def _game_at(self, request: Json) -> tuple[Game, bool]:
        """The game after the move asked for, and whether the room's game is still running."""
        async with self._room.lock:
            state = self._room.state
            moves = given(request, "move", int, len(state.moves))
            if state.game is None or not 0 <= moves <= len(state.moves):
                raise RefusedError("the game has no such move")
            replay, running = state.replayer(moves), not state.is_over
        return await asyncio.to_thread(replay), running
