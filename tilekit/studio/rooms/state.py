"""What a room's entries add up to: who sits where, and the game so far."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tilekit.engine.game import Game
from tilekit.model.move import Move, parse_move
from tilekit.model.record import Luck
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.studio.requests import Json
from tilekit.studio.rooms.log import Commentary
from tilekit.studio.rooms.seats import SEAT_ENTRIES, Player, Seats


class PlayedMove(NamedTuple):
    seat: Seat
    move: Move
    follows_lay: bool
    """If so, it and the lay before it are taken back together."""


class RoomState:
    """Who may do what is settled before an entry is written. Only the game's rules refuse here."""

    def __init__(self, rules: Ruleset, entries: Iterable[Json] = ()) -> None:
        self.rules = rules
        self.entries: list[Json] = []
        self.seats = Seats()
        self.seat_changes = 0
        self.start: Json = {}
        self.game: Game | None = None
        self.moves: list[PlayedMove] = []
        self.log = Commentary(self.seats, rules)
        self.is_called_off = False
        self.next_room: str | None = None
        """Where its players have gone for another game."""
        for entry in entries:
            self.apply(entry)

    @property
    def version(self) -> int:
        """A move names the version that it answers, so a stale or repeated one is known."""
        return len(self.entries) - len(self.seats.devices)

    @property
    def is_given_up(self) -> bool:
        """Whether resignations have left no person in the game, or no rival."""
        left = [self.seats[seat] for seat in self.seats.contenders]
        has_no_rival = len(left) == 1 and not self.rules.team_target
        has_no_person = all(sitter.owner.bot and sitter.player.bot for sitter in left)
        return len(left) < len(self.seats.sitters) and (has_no_rival or has_no_person)

    @property
    def is_over(self) -> bool:
        return self.game is not None and (self.game.over or self.is_called_off or self.is_given_up)

    @property
    def mover(self) -> Player | None:
        return self.seats[self.game.seat].player if self.game and not self.is_over else None

    @property
    def likely_players(self) -> int:
        """In the lobby, a lone seat is taken to be waiting for another."""
        if self.game:
            return self.game.players
        return min(max(len(self.seats.sitters), self.rules.min_players, 2), self.rules.max_players)

    def is_alone(self, holder: str) -> bool:
        """Whether every person in the game plays in this one browser."""
        return self.seats.holders == {holder}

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
            case change if change in SEAT_ENTRIES:
                self.seats.apply(entry)
                self.seat_changes += 1
            case "start":
                self._begin(entry, [])
            case "move":
                self._play(parse_move(entry["move"]))
            case "undo":
                self._begin(self.start, [each.move for each in self.moves[: entry["moves"]]])
            case "end":
                self.is_called_off = True
            case "again":
                self.next_room = entry["room"]
            case unknown:
                raise ValueError(unknown)
        self.log.add_entry(entry, len(self.moves))
        self.entries.append(entry)

    def _new_game(self, start: Json) -> Game:
        seed, number, piles = start["seed"], start.get("game", 0), start.get("piles", ())
        luck = [
            Luck(tuple(cards), tuple(map(tuple, shuffles)), tuple(draws))
            for cards, shuffles, draws in start.get("luck", ())
        ]
        players = len(self.seats.sitters)
        return Game(self.rules, players, seed=seed, game=number, piles=piles, luck=luck)

    def _begin(self, start: Json, moves: list[Move]) -> None:
        self.game = self._new_game(start)
        self.start, self.moves = start, []
        self.log = Commentary(self.seats, self.rules)
        self.log.add(self.game.events, 0)
        for move in moves:
            self._play(move)

    def _play(self, move: Move) -> None:
        if self.game is None:
            raise ValueError("a move before the start")
        seat, before = self.game.seat, self.game.table
        events = self.game.play(move)
        self.moves.append(
            PlayedMove(seat, move, bool(before.decision and before.decision.follows_lay))
        )
        self.log.add(events, len(self.moves), before)
