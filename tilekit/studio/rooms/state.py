"""What a room's entries add up to: who sits where, and the game so far."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tilekit.engine.game import Game
from tilekit.model.move import Move, parse_move
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.studio.requests import Json
from tilekit.studio.rooms.log import Commentary


@dataclass(frozen=True)
class Sitter:
    name: str
    holder: str | None = None
    """A person's: the hash of the token of the browser that they play in."""
    bot: str | None = None


class Played(NamedTuple):
    seat: Seat
    move: Move
    follows_lay: bool
    """If so, it and the lay before it are taken back together."""


class RoomState:
    """Who may do what is settled before an entry is written. Only the game's rules refuse here."""

    def __init__(self, rules: Ruleset, entries: Iterable[Json] = ()) -> None:
        self.rules = rules
        self.entries: list[Json] = []
        self.sitters: list[Sitter] = []
        self.start: Json = {}
        self.game: Game | None = None
        self.moves: list[Played] = []
        self.log = Commentary((), rules.rounds)
        for entry in entries:
            self.apply(entry)

    @property
    def version(self) -> int:
        """A move names the version that it answers, so a stale or repeated one is known."""
        return len(self.entries)

    @property
    def mover(self) -> Sitter | None:
        return self.sitters[self.game.seat - 1] if self.game and not self.game.over else None

    def seats_of(self, holder: str) -> list[Seat]:
        return [seat for seat, sitter in enumerate(self.sitters, 1) if sitter.holder == holder]

    def is_alone(self, holder: str) -> bool:
        """Whether every person in the game plays in this one browser."""
        return {sitter.holder for sitter in self.sitters if not sitter.bot} == {holder}

    def replayer(self, moves: int) -> Callable[[], Game]:
        """Makes the game as it stood after so many moves, in any thread, whatever happens here."""
        start, played = self.start, self.moves[:moves]

        def replay() -> Game:
            game = self._new_game(start)
            for each in played:
                game.play(each.move)
            return game

        return replay

    def apply(self, entry: Json) -> None:
        match entry["do"]:
            case "sit":
                self.sitters.append(Sitter(entry["name"], entry.get("holder"), entry.get("bot")))
            case "leave":
                del self.sitters[entry["seat"] - 1]
            case "raise":
                self.sitters.insert(entry["seat"] - 2, self.sitters.pop(entry["seat"] - 1))
            case "start":
                self._begin(entry, [])
            case "move":
                self._play(parse_move(entry["move"]))
            case "undo":
                self._begin(self.start, [each.move for each in self.moves[: entry["moves"]]])
            case unknown:
                raise ValueError(unknown)
        self.entries.append(entry)

    def _new_game(self, start: Json) -> Game:
        seed, number, piles = start["seed"], start.get("game", 0), start.get("piles", ())
        shuffles = [tuple(map(tuple, orders)) for orders in start.get("shuffles", ())]
        players = len(self.sitters)
        return Game(self.rules, players, seed=seed, game=number, piles=piles, shuffles=shuffles)

    def _begin(self, start: Json, moves: list[Move]) -> None:
        self.game = self._new_game(start)
        self.start, self.moves = start, []
        self.log = Commentary([sitter.name for sitter in self.sitters], self.rules.rounds)
        self.log.add(self.game.events, 0)
        for move in moves:
            self._play(move)

    def _play(self, move: Move) -> None:
        if self.game is None:
            raise ValueError("a move before the start")
        seat, before = self.game.seat, self.game.table
        events = self.game.play(move)
        self.moves.append(Played(seat, move, bool(before.decision and before.decision.follows_lay)))
        self.log.add(events, len(self.moves), before)
