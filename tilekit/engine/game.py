"""A game in play: whose turn it is, what they may do, and what follows."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, TypeVar

from tilekit.engine import standings
from tilekit.engine.arguments import as_luck, as_move, as_number, as_piles, as_rules
from tilekit.engine.chance import Chance
from tilekit.engine.decision import Decision
from tilekit.engine.events import Event, GameEnded, Moved, RoundBegan, RoundEnded, Scored
from tilekit.engine.foreseeing import foreseen_claims
from tilekit.engine.interpreter import interpreter_of
from tilekit.engine.judging import as_this_game_reads
from tilekit.engine.moving import Mover
from tilekit.engine.notation import claims_of, lays_of, moves_of, spreads_of
from tilekit.engine.placing import Placements
from tilekit.engine.table import Table
from tilekit.language.log import Entry
from tilekit.language.program import ENDINGS
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.move import Act, Claim, IllegalMoveError, Lay, Move, MoveError, Spread
from tilekit.model.pile import deal, round_seed
from tilekit.model.position import Node, Position
from tilekit.model.record import Luck, Record, RecordedRound
from tilekit.model.ruleset import NOBODY, Ruleset, Seat
from tilekit.model.terms import NUMBER
from tilekit.model.words import did_you_mean

if TYPE_CHECKING:
    import networkx as nx

T = TypeVar("T")
_IN_NO_RUN = -1
"""A game's number that no seed deals, so that a made-up pile is never a true one."""


class Game:
    """One game of a ruleset. Whatever is forced has always been done: a seat is to move, or the
    game is over.

    Piles are dealt as in game number `game` of a run with this `seed`, except for the rounds that
    `piles` gives. With neither, a fresh seed is chosen.
    """

    is_traced = False

    def __init__(
        self,
        rules: Ruleset,
        players: int | None = None,
        *,
        seed: int | None = None,
        game: int = 0,
        piles: Sequence[Sequence[str]] | None = (),
        luck: Sequence[Luck] = (),
    ) -> None:
        self.rules = as_rules(rules)
        self.players = rules.min_players if players is None else as_number("players", players)
        rules.check_players(self.players)
        self._piles = as_piles(rules.for_players(self.players), piles)
        self._luck = as_luck(luck)
        if seed is None and not self._piles:
            seed = secrets.randbits(32)
        self.seed = None if seed is None else as_number("seed", seed)
        self.game = as_number("game", game, least=0)
        self.over = False
        self.rounds: list[Table] = []
        """Each round's table. A move puts a new one in place of the last."""
        self.starter: Seat = 1
        self.mover = Mover(interpreter_of(rules, self.players))
        self._views = 0
        self._begin_round()
        self._end_rounds()

    @property
    def table(self) -> Table:
        return self.rounds[-1]

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def seat(self) -> Seat:
        """The seat to move, which need not be the one whose turn it is."""
        table = self.table
        return table.decision.seat if table.decision else table.turns.mover

    @property
    def decision(self) -> str | None:
        """What the seat to move is deciding: `lay`, `claim`, `spread`, or a name from the rules."""
        return self.table.decision.rule.name if self.table.decision else None

    @property
    def phase(self) -> str:
        return self.rules.phases[self.table.turns.phase].name

    @property
    def moves_played(self) -> int:
        return self.table.moves_played

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total so far."""
        return tuple(map(self.table.total, self.table.seats))

    @property
    def points(self) -> dict[str, tuple[int, ...]]:
        """For each scoring row, what it has paid each seat."""
        paid: Counter[tuple[str, Seat]] = Counter()
        for event in self.events:
            if isinstance(event, Scored):
                paid[event.row, event.seat] += event.points
        seats = self.table.seats
        return {row: tuple(paid[row, seat] for seat in seats) for row in self.rules.row_names}

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the game is over, and when a team has lost."""
        return standings.winners(self.rules, self.scores, self.rounds) if self.over else ()

    @property
    def events(self) -> list[Event]:
        return [event for table in self.rounds for event in table.events]

    @property
    def log(self) -> list[Entry]:
        """The events in numbers, just as the simulator gives them."""
        return [entry for table in self.rounds for entry in table.log]

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def tiles_left(self) -> int:
        """How many tiles are face down in the pile."""
        return len(self.table.stock.stacks[self.table.stock.pile])

    def in_hand(self, seat: Seat) -> dict[str, int]:
        """How many pieces of each kind a seat has in its supply."""
        self._check_seat(seat)
        return self.table.at_home(seat)

    @property
    def still_in(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.table.seats if self.table.turns.fate_of(seat) >= 0)

    def stack(self, name: str, seat: Seat | None = None) -> list[str]:
        """The kinds of the things in a stack or a deck, from the top. A seat's needs its `seat`."""
        stacks = {s.name: s for s, _ in self.table.program.stacks if s.name.isidentifier()}
        stack = _named("stack", name, stacks)
        return self.table.stock.kinds_in(stack, self._owner(seat) if stack.each_seat else NOBODY)

    def counter(self, name: str, seat: Seat | None = None) -> int:
        """The number in a counter of the table's, or of a seat's."""
        counters = self.table.program.counters.items()
        plain = {n: c for n, c in counters if c.holds == NUMBER and c.each in (None, "seat")}
        counter = _named("counter", name, {n: c for n, c in plain.items() if n.isidentifier()})
        number: int = self.table.counter(name, self._owner(seat) if counter.each else None)
        return number

    def graph(self, seat: Seat | None = None) -> nx.Graph[Node]:
        """A copy of the feature graph, in which a held segment has a `seat` and a `piece`.

        Where each seat has a board of its own, it is that of `seat`.
        """
        board = self.table.board_of(self._owner(seat))
        graph, position = self.table.graph.whole(board), self.position
        for node, placed in (position.boards or [position])[board - 1].pieces.items():
            graph.nodes[node].update(seat=placed.seat, piece=placed.piece)
        return graph

    def on_offer(self) -> list[str]:
        """The tiles that the seat to move chooses from, whether or not they fit."""
        lays = self._decision and lays_of(self._decision)
        return list(lays.tiles) if lays else []

    @property
    def may_draw(self) -> bool:
        offers = self._decision.offers if self._decision else ()
        return any(not offered.offer.is_move for offered in offers)

    def placements(self) -> Sequence[Lay | Spread]:
        """Where a tile or a spreading piece may go."""
        decision = self._decision
        if decision and spreads_of(decision):
            return [move for move in moves_of(self.table, decision) if isinstance(move, Spread)]
        lays = decision and lays_of(decision)
        return Placements(lays.choices) if lays else []

    def claims(self, placement: Move | str) -> list[Claim]:
        """The claims that could go with a legal placement."""
        placement = as_this_game_reads(self.table, as_move(placement))
        return self._claims(placement) if isinstance(placement, Lay) and not self.over else []

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        for move in moves_of(self.table, self._decision) if self._decision else ():
            moves.append(move)
            if isinstance(move, Lay):
                moves.extend(map(move.claiming, self._claims(move)))
        return moves

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return all that followed. A refused move changes nothing."""
        table = self.table
        move = as_this_game_reads(table, as_move(move))
        if self.over:
            raise IllegalMoveError(f'the game is over, so "{move}" is no move', "Leave it out.")
        played, told, starter = len(self.rounds) - 1, len(table.events), self.starter
        after = self.rounds[-1] = self.mover.after(table, move)
        if after.decision:
            return after.events[told:]
        try:
            self._end_rounds()
        except TilekitError:
            self.rounds[played:], self.starter = [table], starter
            raise
        return [event for table in self.rounds[played:] for event in table.events][told:]

    def copy(self) -> Game:
        twin = copy(self)
        twin.rounds, twin.mover = [*self.rounds[:-1], self.table.copy()], copy(self.mover)
        return twin

    def as_seen_by(self, seat: Seat) -> Game:
        """A copy without the seed, and with all that the seat can't see shuffled together.

        Each call shuffles anew, in a way that owes nothing to the true order.
        """
        self._check_seat(seat)
        self._views += 1
        return self._redealt(seat, self._views)

    def as_seen_by_onlooker(self) -> Game:
        return self._redealt(NOBODY, 0)

    def record(self) -> Record:
        """The game so far, expecting the scores that it has now."""
        rounds = tuple(
            RecordedRound(
                table.stock.dealt,
                tuple(event.move for event in table.events if isinstance(event, Moved)),
                replace(table.luck, cards=table.stock.cards_dealt),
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
    def _decision(self) -> Decision | None:
        return self.rounds[-1].decision

    def _claims(self, lay: Lay) -> list[Claim]:
        if (claims := foreseen_claims(self.table, self.mover.interpreter, lay)) is not None:
            return claims
        try:
            return list(claims_of(self.mover.after_lay(self.table, lay)))
        except MoveError:
            return []

    def _check_seat(self, seat: Seat) -> None:
        if seat not in self.table.seats:
            remedy = f"Seats count from 1 to {self.players}."
            raise TilekitError(Finding(f"there is no seat {seat!r}", remedy))

    def _owner(self, seat: Seat | None) -> Seat:
        """By default, the seat to move."""
        self._check_seat(seat := self.seat if seat is None else seat)
        return seat

    def _redealt(self, seat: Seat, number: int) -> Game:
        twin, chance = self.copy(), Random(f"{self.moves_played} {number}")
        twin.seed, twin.game, twin._piles, twin._luck = None, _IN_NO_RUN, (), ()
        twin.mover, table = Mover(self.mover.interpreter), twin.table
        is_deciding = table.decision and table.decision.seat == seat
        offered = twin.mover.interpreter.decider(table).things_shown(table) if is_deciding else ()
        table.stock.redeal_unseen(seat, chance, offered)
        table.events = [_as_told_to(seat, event) for event in table.events]
        table.chance = Chance(chance.getrandbits(64), is_pile_given=False)
        table.luck, table.log = Luck(), []
        if table.decision:
            table.decision = twin.mover.interpreter.decider(table).decision(table)
        return twin

    def _begin_round(self) -> None:
        index, rules = len(self.rounds), self.rules.for_players(self.players)
        pile = deal(rules, self.seed or 0, self.game, index)
        is_dealt = index >= len(self._piles) or self._piles[index] == pile
        given = self._luck[index] if index < len(self._luck) else Luck()
        chance = Chance(round_seed(self.seed or 0, self.game, index), given, not is_dealt)
        pile = pile if is_dealt else self._piles[index]
        table = Table(self.rules, self.players, pile, self.starter, chance)
        table.round, table.is_traced = index + 1, self.is_traced
        if self.rounds:
            table.earlier_scores, table.moves_played = self.scores, self.moves_played
        if rules.rounds > 1:
            table.events.append(RoundBegan(table.round, self.starter))
        self.mover.begin(table)
        self.rounds.append(table)

    def _end_rounds(self) -> None:
        """A round may be over as soon as it has begun."""
        while not (self.over or self.table.decision):
            table, stock = self.table, self.table.stock
            left_over = tuple(stock.kinds[tile] for tile in stock.left_over())
            scores, discarded = tuple(table.scores.values()), tuple(stock.discarded)
            table.events.append(
                RoundEnded(self.round, scores, table.position, discarded, left_over)
            )
            if table.turns.ending == len(ENDINGS) or self.round == table.rules.rounds:
                self.over, target = True, self.rules.team_target
                goal = target.value_for(self.players) if target else None
                table.events.append(
                    GameEnded(self.scores, self.winners, goal, _is_on_points(table))
                )
            else:
                self.starter = standings.next_starter(table, self.starter)
                self._begin_round()


def _named(sort: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise TilekitError(Finding(f"there is no {sort} {name!r}", did_you_mean(str(name), known)))
    return known[name]


def _is_on_points(table: Table) -> bool:
    fates = set(map(table.turns.fate_of, table.seats))
    return fates == {0} and bool(table.rules.row_names or not table.rules.rules)


def _as_told_to(seat: Seat, event: Event) -> Event:
    match event:
        case Moved(other, Act(name), secret=secret) if secret and other != seat:
            return replace(event, move=Act(name))
    return event


class TracedGame(Game):
    """A game whose events also tell of each rule that was tried."""

    is_traced = True
