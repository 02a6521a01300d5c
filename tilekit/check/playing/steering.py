"""Games in which all the seats work together to make a row or a card pay, or a rule fire."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from tilekit.check.effort import Effort, work_of
from tilekit.check.fitting import (
    FittingTiles,
    facings_after,
    kinds_left,
    neighbours_in,
    snugness,
    terrains_joined,
)
from tilekit.check.playing.coverage import Coverage
from tilekit.check.playing.plan import RowRuleOrCard, plan_for
from tilekit.engine.decision import Decision
from tilekit.engine.game import Game
from tilekit.engine.graph import Feature
from tilekit.engine.notation import move_of
from tilekit.model.grid import Cell
from tilekit.model.move import Claim, Lay, Move
from tilekit.model.naming import find_segment
from tilekit.model.position import Node
from tilekit.model.record import Luck
from tilekit.model.rows import FeatureRow
from tilekit.model.ruleset import Card, Ruleset

FEWEST_GAMES = 6
"""Even of a large set, since each game tries only a plan or two."""
PATIENCE = 80
"""After so many moves, a feature that is still not finished is given up for another."""
SPOILT = -20.0
"""The worth of a lay that puts the aim out of reach."""


def steered_games(
    rules: Ruleset,
    aims: Callable[[], Sequence[RowRuleOrCard]],
    coverage: Coverage,
    effort: Effort,
    moves: int,
) -> int:
    """Aim at each of the `aims` in turn, until none is left or the moves are used up.

    Gives the number of games.
    """
    games = work = 0
    chance = Random(f"{effort.seed} {' '.join(aim.name for aim in aims())}")
    while (left := aims()) and (work < moves or (games < FEWEST_GAMES and work < effort.most_work)):
        players = rules.player_counts[games // len(left) % len(rules.player_counts)]
        aim = left[games % len(left)]
        is_dealt = isinstance(aim, Card) and rules.for_players(players).cards[aim.name].count
        luck = [Luck(cards=(aim.name,))] if is_dealt else []
        game = coverage.game_class(rules, players, seed=chance.getrandbits(32), luck=luck)
        steerer = Steerer(game, aim, chance)
        while not game.over:
            steerer.play()
        coverage.add(game)
        games, work = games + 1, work + work_of(game)
    return games


class Steerer:
    """Plays every seat of one game. It builds one feature at a time, or a ring round a cell.

    Where tiles don't lay simply, it only gathers like with like.
    """

    def __init__(self, game: Game, aim: RowRuleOrCard, chance: Random) -> None:
        self.game, self.rules, self.aim = game, game.table.rules, aim
        self.plan = plan_for(self.rules, aim, chance)
        must_match = None if self.plan.encircles else self.rules.laying.must_match
        self.fitting, self.chance = game.rules.derived(FittingTiles, must_match), chance
        self.focus: Node | None = None
        self.focus_began = 0
        self.centre: Cell | None = None
        self.ring = chance.randint(2, len(game.rules.grid.sides) + 2)
        """How many neighbours the centre is to have before it is filled."""

    def play(self) -> None:
        game = self.game
        round_number, move = game.round, self._move()
        game.play(move)
        if game.round != round_number:
            self.focus = self.centre = None
        elif isinstance(move, Lay) and self.rules.lays_simply:
            if self.focus and self._is_done_with(self._feature(self.focus)):
                self.focus = None
            if self.focus is None:
                self.focus = next(((move.cell, i) for i in self._starts(move)), None)
                self.focus_began = game.moves_played

    def _move(self) -> Move:
        table = self.game.table
        lays = [placement for placement in self.game.placements() if isinstance(placement, Lay)]
        assert table.decision
        acts = any(offered.offer.rule and offered.choices for offered in table.decision.offers)
        if not lays or (acts and self.chance.random() > (1 + self.plan.passes) / 2):
            return move_of(table, table.decision, self._choice(table.decision))
        if not self.rules.lays_simply:
            worths: Iterator[float] = map(self._of_gathering, lays)
        else:
            worths = self._for_ring(lays) if self.plan.encircles else self._for_focus(lays)
        lay = max(zip(worths, lays, strict=True), key=lambda w: w[0] + self.chance.random())[1]
        return lay.claiming(self._claim(lay))

    def _choice(self, decision: Decision) -> int:
        """Each action has the same chance, however many choices it has."""
        offers = [offered for offered in decision.offers if offered.choices]
        if decision.follows_lay:  # The claim was weighed with the lay.
            offers = [offered for offered in offers if offered.offer.rule]
        if not offers or (decision.rule.optional and self.chance.random() < self.plan.passes):
            return decision.size - 1
        offered = self.chance.choice(offers)
        return decision.first_of(offered) + self.chance.randrange(len(offered.choices))

    def _of_gathering(self, lay: Lay) -> float:
        """A plan for something small leaves it all to chance."""
        if self.plan.size == 1 and not self.plan.packs:
            return 0
        joined = terrains_joined(self.game, lay)
        snug = snugness(self.game, lay) if self.plan.packs else 0
        return len(joined) + 3 * joined.count(self.plan.terrain) + snug

    def _feature(self, node: Node) -> Feature:
        graph = self.game.table.graph
        return graph.feature_of(graph.number(node))

    def _starts(self, lay: Lay) -> list[int]:
        """The segments of a tile that the plan could begin from."""
        tile, plan = self.rules.tile_as_laid(lay), self.plan
        segments = tile.segments_of([plan.terrain])
        return [i for i in segments if plan.symbol in (None, *tile.segments[i].symbols)]

    def _is_done_with(self, feature: Feature) -> bool:
        table = self.game.table
        needs_piece = isinstance(self.aim, FeatureRow) and self.aim.pays != "finisher"
        if table.is_finished(feature):
            return True
        if self.plan.finishes and self.game.moves_played > self.focus_began + PATIENCE:
            return True
        if needs_piece and self._is_claimed(feature.terrain) and not table.pieces_on(feature):
            return True
        ends = [self._can_be_filled(cell) for cell in feature.open_ends()]
        return not all(ends) if self.plan.finishes else not any(ends)

    def _is_claimed(self, terrain: str) -> bool:
        program = self.game.table.program
        is_scored = isinstance(self.aim, FeatureRow) and terrain in self.aim.terrains
        return is_scored and any(terrain in program.claimable[kind] for kind in program.claimers)

    def _can_be_filled(self, cell: Cell) -> bool:
        table = self.game.table
        fitting = self.fitting.tiles_for(table.board.frontier[cell])
        return not fitting.isdisjoint(kinds_left(table))

    def _for_focus(self, lays: list[Lay]) -> Iterator[float]:
        table, plan = self.game.table, self.plan
        board, left = table.board, set(kinds_left(table))
        if self.focus is None:
            # A new feature starts best in the open, where nobody holds it yet.
            for lay in lays:
                yield 4.0 * bool(self._starts(lay)) - neighbours_in(board.frontier[lay.cell])
            return
        feature = self._feature(self.focus)
        ends = set(feature.open_ends())
        closing = plan.finishes and len(feature.cells) >= plan.size
        surrounding = closing and self.rules.finish_of(plan.terrain) == "surrounded"
        wanted = ends | feature.cells_around() if surrounding else ends
        near = {beside for cell in wanted for beside in board.grid.around(cell)}
        for lay in lays:
            worth = 0.0
            if lay.cell in ends:
                worth += self._of_extending(lay, feature, len(ends), closing)
            elif lay.cell in wanted:
                worth += 8
            if lay.cell in near:
                for cell, facing in facings_after(board, self.rules.tile_as_laid(lay), lay.cell):
                    if cell in wanted:
                        worth += -1.5 if self.fitting.tiles_for(facing) & left else SPOILT
            yield worth + 12 * self._brings_a_piece(lay, ends)

    def _brings_a_piece(self, lay: Lay, ends: set[Cell]) -> bool:
        """Whether the feature's holder could claim a segment that faces one of its open ends."""
        table, tile = self.game.table, self.rules.tile_as_laid(lay)
        if not (self.focus and self.plan.crowds) or lay.cell in ends:
            return False
        if self.game.seat not in map(table.owner, table.pieces_on(self._feature(self.focus))):
            return False
        bands = (band for band in tile.segment_at if tile.terrain_at(band) == self.plan.terrain)
        return any(self.rules.grid.across(lay.cell, band.side) in ends for band in bands)

    def _of_extending(self, lay: Lay, feature: Feature, ends: int, closing: bool) -> float:
        board, tile = self.game.table.board, self.rules.tile_as_laid(lay)
        joins = {i for _, i, node in board.joins(tile, lay.cell) if node in feature.nodes}
        segments = [tile.segments[i] for i in joins]
        sides = {band.side for segment in segments for band in segment.bands}
        opened = sum(board.is_empty(board.grid.across(lay.cell, side)) for side in sides)
        gained = 4.0 * any(self.plan.symbol in segment.symbols for segment in segments)
        if closing:
            return gained + 8 - 9 * opened
        if ends + opened == 1 or not joins:
            return SPOILT
        # Every open end will have to be closed one day.
        return gained + 8 - (5 * max(0, ends + opened - 3) if self.plan.finishes else -opened)

    def _for_ring(self, lays: list[Lay]) -> Iterator[float]:
        board, left = self.game.table.board, set(kinds_left(self.game.table))
        if self.centre not in board.frontier or not self._can_be_filled(self.centre):
            self.centre = self.chance.choice(list(board.frontier))
        assert self.centre is not None
        facing = board.frontier[self.centre]
        beside = {cell for cell in board.grid.around(self.centre) if board.is_empty(cell)}
        is_ready = not beside or len(board.grid.steps_around) - len(beside) > self.ring
        for lay in lays:
            if lay.cell == self.centre:
                matches = (lay.tile, lay.rotation) in self.fitting.turns_for(facing)
                yield -SPOILT if is_ready and matches else SPOILT
            elif lay.cell in beside:
                after = dict(facings_after(board, self.rules.tile_as_laid(lay), lay.cell))
                fitting = len(self.fitting.tiles_for(after.get(self.centre, facing)) & left)
                yield 2 + min(fitting, 8) if fitting else SPOILT
            else:
                yield 0

    def _claim(self, lay: Lay) -> Claim | None:
        """Pieces are kept for the plan, and for now and then whatever else the aim could use."""
        tile, aim = self.rules.tile_as_laid(lay), self.aim
        claims = self.game.claims(lay)
        self.chance.shuffle(claims)
        if self.plan.piece and (own := [c for c in claims if c.piece == self.plan.piece]):
            return own[0]
        ends = self._feature(self.focus).open_ends() if self.focus else ()
        is_wanted = self.focus is None or self._brings_a_piece(lay, set(ends))
        starts = self._starts(lay) if is_wanted else []
        for claim in claims:
            if find_segment(self.rules.grid, tile, claim.terrain, claim.which) in starts:
                return claim
        scored = [c for c in claims if not isinstance(aim, FeatureRow) or c.terrain in aim.terrains]
        can_spare = sum(self.game.in_hand(self.game.seat).values()) > 2
        return scored[0] if scored and can_spare and self.chance.random() < 0.3 else None
