"""Random games on the networkx engine, logged as the simulator logs them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tilekit.engine.events import Moved, Scored, Unplayable
from tilekit.engine.game import Game
from tilekit.engine.random_play import random_move
from tilekit.engine.stock import MARKET
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move, Spread
from tilekit.model.position import Node, PlacedPiece
from tilekit.model.rows import FeatureRow, PieceRow, Row
from tilekit.model.ruleset import Ruleset, Seat
from tilekit.sim.kernel import log
from tilekit.sim.tally_books import Records


@dataclass(frozen=True)
class _Turn:
    """What the engine's events don't say about a move."""

    choices: dict[str, int]
    takes_from_pile: bool
    pieces_after: set[Node]


def logged_game(rules: Ruleset, players: int, seed: int, number: int) -> tuple[Game, Records]:
    game = Game(rules, players, seed=seed, game=number)
    turns: defaultdict[Table, list[_Turn]] = defaultdict(list)
    while not game.over:
        move, table = random_move(game, seed, number), game.table
        choices, stock = _choices(game, move), table.stock
        face_up = isinstance(move, Lay) and stock.drawn is None and move.tile in stock.set_aside
        game.play(move)
        turns[table].append(_Turn(choices, not face_up, set(table.pieces)))
    entries = [entry for table in game.rounds for entry in _Round(table).log(iter(turns[table]))]
    events = np.zeros(len(entries), log.EVENT)
    for field in {field for entry in entries for field in entry}:
        events[field] = [entry.get(field, 0) for entry in entries]
    return game, events


def _choices(game: Game, move: Move) -> dict[str, int]:
    placements, claim = game.placements(), game.rules.laying.claim
    if not isinstance(move, Lay):
        return {"placements": len(placements)}
    in_hand = game.in_hand(game.seat)
    return {
        "placements": len(placements),
        "places": sum(isinstance(lay, Lay) and lay.tile == move.tile for lay in placements),
        "claims": len(game.claims(move)),
        "may_draw": game.may_draw,
        "in_hand": sum(in_hand[piece] for piece in claim.pieces) if claim else 0,
    }


class _Round:
    def __init__(self, table: Table) -> None:
        self.table, self.rules = table, table.rules
        self.entries: list[dict[str, int]] = []
        self.tiles = {name: i for i, name in enumerate(self.rules.tileset.tiles)}
        self.rows = {row.name: i for i, row in enumerate(self.rules.scoring)}
        self.pile = iter(table.stock.order[: table.stock.taken])
        self.nodes = {node: i for i, node in enumerate(table.graph.joins)}
        self.placed: dict[Node, PlacedPiece] = {}
        self.standing: set[Node] = set()

    def log(self, turns: Iterator[_Turn]) -> list[dict[str, int]]:
        self._note(log.ROUND_BEGAN)
        self._deal()
        in_play = [e for e in self.table.events if not (isinstance(e, Scored) and e.at_end)]
        for event in in_play:
            if isinstance(event, Moved):
                self._move(event, next(turns))
            elif isinstance(event, Unplayable):
                self._draw(event.seat)
                kind = log.SET_ASIDE if event.set_aside else log.DISCARDED
                self._note(kind, event.seat, tile=self.tiles[event.tile])
            elif isinstance(event, Scored):
                self._pay(event)
        self._end()
        return self.entries

    def _note(self, kind: int, seat: Seat = 0, **fields: int) -> None:
        self.entries.append({"kind": kind, "seat": seat - 1, **fields})

    def _deal(self) -> None:
        if draw := self.rules.laying.draw:
            holders = self.table.stock.holders  # In the order in which they were first dealt to.
            for holder in [*holders] * draw.size:
                self._draw(holder)

    def _draw(self, seat: Seat) -> None:
        draw = self.rules.laying.draw
        if (tile := next(self.pile, None)) is not None:
            drawer = MARKET if draw and draw.kind == "market" else seat
            self._note(log.DRAWN, drawer, tile=self.tiles[tile])

    def _move(self, moved: Moved, turn: _Turn) -> None:
        move, seat = moved.move, moved.seat
        if isinstance(move, Lay):
            self._note(log.LAID, seat, tile=self.tiles[move.tile], **turn.choices)
            if turn.takes_from_pile:
                self._draw(seat)
            if move.claim and self.rules.laying.claim:
                piece = move.claim.piece or self.rules.laying.claim.pieces[0]
                self._place(log.CLAIMED, moved, piece)
        elif isinstance(move, Spread):
            self._place(log.SPREAD, moved, move.piece, **turn.choices)
        for node in self.standing - turn.pieces_after:
            self._note(log.CAME_HOME, node=self.nodes[node])
        self.standing = turn.pieces_after

    def _place(self, kind: int, moved: Moved, piece: str, **choices: int) -> None:
        assert moved.segment is not None
        self.placed[moved.segment] = PlacedPiece(moved.seat, piece)
        self.standing.add(moved.segment)
        terrain = self.table.graph.segment(moved.segment).terrain
        self._note(
            kind,
            moved.seat,
            piece=list(self.rules.pieces).index(piece),
            terrain=list(self.rules.tileset.terrains).index(terrain),
            node=self.nodes[moved.segment],
            **choices,
        )

    def _pay(self, score: Scored) -> None:
        row = self.rows[score.row]
        earners = self._earners(self.rules.scoring[row], score) or [-1]
        for node in earners:
            points = score.points // len(earners)
            self._note(log.PAID, score.seat, row=row, points=points, node=node)

    def _earners(self, row: Row, score: Scored) -> list[int]:
        held = (node for node in score.segments if node in self.placed)
        own = sorted(self.nodes[node] for node in held if self.placed[node].seat == score.seat)
        if isinstance(row, FeatureRow) and not row.largest:
            return own[:1]
        return own if isinstance(row, PieceRow) else []

    def _end(self) -> None:
        self._note(log.PLAY_ENDED)
        for tile in self.table.stock.left_over():
            self._note(log.UNLAID, tile=self.tiles[tile])
        for event in self.table.events:
            if isinstance(event, Scored) and event.at_end:
                self._pay(event)
