"""A game in play: whose turn it is, what they may do, and what follows."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING

from tilekit.engine import standings
from tilekit.engine.arguments import as_move, as_number, as_piles, as_rules
from tilekit.engine.claiming import claims
from tilekit.engine.events import (
    Event,
    GameEnded,
    Moved,
    PhaseBegan,
    RoundBegan,
    RoundEnded,
    Scored,
    Skipped,
)
from tilekit.engine.lay_tiles import LayingTiles
from tilekit.engine.phase import PhaseInPlay
from tilekit.engine.scoring import score_round_end
from tilekit.engine.spread import Spreading
from tilekit.engine.stock import MARKET
from tilekit.engine.table import Table
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.move import Claim, Draw, IllegalMoveError, Lay, Move, Spread
from tilekit.model.phases import LayTiles
from tilekit.model.pile import deal
from tilekit.model.position import Node, Position
from tilekit.model.record import Record, RecordedRound
from tilekit.model.ruleset import Ruleset, Seat

if TYPE_CHECKING:
    import networkx as nx

_IN_NO_RUN = -1
"""A game's number that no seed deals, so that a made-up pile is never a true one."""


class Game:
    """One game of a ruleset. Whatever is forced has always been done: a seat is to move, or the
    game is over.

    Piles are dealt as in game number `game` of a run with this `seed`, except for the rounds that
    `piles` gives. With neither, a fresh seed is chosen.
    """

    def __init__(
        self,
        rules: Ruleset,
        players: int | None = None,
        *,
        seed: int | None = None,
        game: int = 0,
        piles: Sequence[Sequence[str]] = (),
    ) -> None:
        self.rules = as_rules(rules)
        self.players = rules.min_players if players is None else as_number("players", players)
        rules.check_players(self.players)
        self._piles = as_piles(rules, piles)
        if seed is None and not self._piles:
            seed = secrets.randbits(32)
        self.seed = None if seed is None else as_number("seed", seed)
        self.game = as_number("game", game, least=0)
        self.seat: Seat = 1
        """The seat to move."""
        self.over = False
        self.rounds: list[Table] = []
        self.starter: Seat = 1
        self.phase_index = 0
        self.moves_played = 0
        self._phases: list[PhaseInPlay] = [
            LayingTiles(rule) if isinstance(rule, LayTiles) else Spreading(rule)
            for rule in rules.phases
        ]
        self._begin_round()
        self._advance()

    @property
    def table(self) -> Table:
        return self.rounds[-1]

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def phase(self) -> str:
        return self.rules.phases[self.phase_index].name

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total so far."""
        start = enumerate(self.rules.starting_points(self.players), 1)
        return tuple(sum((t.scores[seat] for t in self.rounds), points) for seat, points in start)

    @property
    def points(self) -> dict[str, tuple[int, ...]]:
        """For each scoring row, what it has paid each seat."""
        paid: Counter[tuple[str, Seat]] = Counter()
        for event in self.events:
            if isinstance(event, Scored):
                paid[event.row, event.seat] += event.points
        rows = (row.name for row in self.rules.scoring)
        return {row: tuple(paid[row, seat] for seat in self.table.seats) for row in rows}

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the game is over, and when a team has lost."""
        return standings.winners(self.rules, self.scores, self.rounds) if self.over else ()

    @property
    def events(self) -> list[Event]:
        return [event for table in self.rounds for event in table.events]

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def tiles_left(self) -> int:
        """How many tiles are face down in the pile."""
        return self.table.stock.left

    def in_hand(self, seat: Seat) -> dict[str, int]:
        """How many pieces of each kind a seat has off the board."""
        self._check_seat(seat)
        return dict(self.table.in_hand[seat])

    def graph(self) -> nx.Graph[Node]:
        """A copy of the feature graph, in which a held segment has a `seat` and a `piece`."""
        graph = self.table.graph.whole()
        for node, placed in self.table.pieces.items():
            graph.nodes[node].update(seat=placed.seat, piece=placed.piece)
        return graph

    def on_offer(self) -> list[str]:
        """The tiles that the seat to move chooses from, whether or not they fit."""
        if self.over or not isinstance(self._phase, LayingTiles):
            return []
        return self._phase.on_offer(self.table, self.seat)

    @property
    def may_draw(self) -> bool:
        return not self.over and self._phase.may_draw(self.table)

    def placements(self) -> Sequence[Lay | Spread]:
        """Where a tile or a spreading piece may go: the legal moves, less claims and `draw`."""
        return [] if self.over else self._phase.placements(self.table, self.seat)

    def claims(self, placement: Move | str) -> list[Claim]:
        """The claims that could go with a legal placement."""
        placement = as_move(placement)
        if not isinstance(placement, Lay) or placement.tile not in self.on_offer():
            return []
        return claims(self.table, self.seat, placement)

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        for placement in self.placements():
            moves.append(placement)
            if isinstance(placement, Lay):
                moves.extend(map(placement.claiming, self.claims(placement)))
        return [*moves, Draw()] if self.may_draw else moves

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return all that followed. A refused move changes nothing."""
        move = as_move(move)
        if self.over:
            raise IllegalMoveError(f'the game is over, so "{move}" is no move', "Leave it out.")
        played, told = len(self.rounds) - 1, len(self.table.events)
        self._phase.play(self.table, self.seat, move)
        self.moves_played += 1
        if not isinstance(move, Draw):
            self.seat = self.table.seat_after(self.seat)
        if self._reached_end_score():
            self._end_round()
        self._advance()
        return [event for table in self.rounds[played:] for event in table.events][told:]

    def copy(self) -> Game:
        twin = copy(self)
        twin.rounds = [*self.rounds[:-1], self.table.copy()]
        return twin

    def as_seen_by(self, seat: Seat) -> Game:
        """A copy without the seed, and with the pile and the other hands shuffled together.

        MARKET, which holds no hand, stands for an onlooker.
        """
        if seat != MARKET:
            self._check_seat(seat)
        twin = self.copy()
        twin.seed, twin.game, twin._piles = None, _IN_NO_RUN, ()
        twin.table.stock.shuffle_unseen(self.rules, seat)
        return twin

    def record(self) -> Record:
        """The game so far, expecting the scores that it has now."""
        rounds = tuple(
            RecordedRound(
                tuple(table.stock.order),
                tuple(event.move for event in table.events if isinstance(event, Moved)),
            )
            for table in self.rounds
        )
        return Record(
            self.rules.origin.game,
            self.players,
            rounds,
            expect={"scores": list(self.scores), "winners": list(self.winners)},
            seed=self.seed,
            game=None if self.seed is None else self.game,
            settings=self.rules.origin.settings,
            fingerprint=fingerprint(self.rules),
        )

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.seat} to move"
        return f"<Game of {self.rules.name}: {state}, scores {self.scores}>"

    @property
    def _phase(self) -> PhaseInPlay:
        return self._phases[self.phase_index]

    def _check_seat(self, seat: Seat) -> None:
        if seat not in self.table.seats:
            remedy = f"Seats count from 1 to {self.players}."
            raise TilekitError(Finding(f"there is no seat {seat!r}", remedy))

    def _reached_end_score(self) -> bool:
        return bool(self.rules.end_score) and standings.reaches_end_score(self.rules, self.scores)

    def _advance(self) -> None:
        while not self.over and not self._find_mover():
            if self.phase_index + 1 < len(self._phases):
                self._begin_phase(self.phase_index + 1)
            else:
                self._end_round()

    def _find_mover(self) -> bool:
        """Give the turn to the first seat that can move. If none can, it stays where it is."""
        seats, events = self.table.seats_from(self.seat), self.table.events
        for skipped, seat in enumerate(seats):
            if self._phase.begin_turn(self.table, seat):
                events.extend(map(Skipped, seats[:skipped]))
                self.seat = seat
                return True
        return False

    def _begin_phase(self, index: int) -> None:
        self.phase_index = index
        if len(self._phases) > 1:
            self.table.events.append(PhaseBegan(self.phase))
        self._phase.begin(self.table, self.seat)

    def _begin_round(self) -> None:
        index = len(self.rounds)
        given = index < len(self._piles)
        pile = self._piles[index] if given else deal(self.rules, self.seed or 0, self.game, index)
        self.rounds.append(Table(self.rules, self.players, pile))
        self.seat = self.starter
        if self.rules.rounds > 1:
            self.table.events.append(RoundBegan(self.round, self.seat))
        self._begin_phase(0)

    def _end_round(self) -> None:
        table, cut_short = self.table, self._reached_end_score()
        score_round_end(table)
        scores, stock = tuple(table.scores.values()), table.stock
        unlaid = tuple(stock.discarded), tuple(stock.left_over())
        table.events.append(RoundEnded(self.round, scores, table.position, *unlaid))
        if cut_short or self.round == self.rules.rounds or self._reached_end_score():
            self.over = True
            target = (
                self.rules.team_target.value_for(self.players) if self.rules.team_target else None
            )
            table.events.append(GameEnded(self.scores, self.winners, target))
        else:
            self.starter = standings.next_starter(table, self.starter)
            self._begin_round()
