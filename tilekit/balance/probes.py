"""The games that follow a report's main run: how good its bots are, and what wins.

Their number follows from the main run's, so the same seed and games give the same figures.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tilekit.balance.duels import Duel, duel_matches, duel_of
from tilekit.balance.figures.estimates import FEWEST_CASES
from tilekit.balance.figures.measures import KindOfClaim, Run, claims_allowed, run_with
from tilekit.balance.levels import LEVELS, Level
from tilekit.balance.rules.traits import traits_of
from tilekit.balance.running.match import Match
from tilekit.balance.strategies import Strategy, leanings_to_try
from tilekit.sim.bots import STINT, Bot, Leaning

MAIN_WEIGHT = 12
"""The main run's share of a limited time, against which each probe has its own."""
HALF_WEIGHT, SEARCH_WEIGHT, EXPERT_WEIGHT, LEANING_WEIGHT = 1, 3, 10, 4
SKILL_PILES, FEWEST_SKILL_PILES = 500, 100
FEWEST_PILES = 2 * STINT
FEWEST_GAMES = FEWEST_CASES
"""A smaller run can find nothing, so it has only the duel against `random`."""
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 10, 200
GREEDY_MOVES_A_PLAYOUT = 3
LADDER_PLAYOUTS = (100, 400)
DEEP_PILES = 2_000
PLAYOUTS_FOR_A_PILE = 10
"""A searching bot of the ladder plays fewer games: the main run's × this ÷ its playouts."""


@dataclass(kw_only=True)
class Probed:
    duels: list[Duel] = field(default_factory=list)
    """Each bot of the ladder against the one below it."""
    half: Duel | None = None
    """`greedy` against itself with half the learning."""
    search: Duel | None = None
    """As deep a search as there is time for, against `greedy`."""
    levels: list[Level] = field(default_factory=list)
    strategies: list[Strategy] = field(default_factory=list)
    rungs: list[Run] = field(default_factory=list)
    """Each bot of the ladder against itself."""
    bars: dict[KindOfClaim, Duel] = field(default_factory=dict)
    """A bot that may not make a kind of claim, against those that may."""


class StudyStage(NamedTuple):
    matches: Sequence[Match]
    piles: int
    keep: Callable[[list[Run]], None]
    fewest: int = 1
    number: int | None = None
    """In a saved run, for those that the first release played too."""
    is_optional: bool = False
    """Whether it is left out once the time is up."""


class Probe(NamedTuple):
    weight: float
    stages: Callable[[], Sequence[StudyStage]]
    """Asked for once all before it have been played."""


class Planner:
    """`runs` are the main run's, which are read only once it has been played."""

    def __init__(self, matches: Sequence[Match], runs: Sequence[Run], found: Probed) -> None:
        self.runs, self.found = runs, found
        self.matches = [replace(match, is_audited=False) for match in matches]
        # Skill is measured at the smallest table that has opponents, if any has.
        self.table = next((match for match in self.matches if match.is_contest), self.matches[0])
        self.random = Bot("random", learning=self.table.bots[0].learning)
        self.greedy = replace(self.random, kind="greedy")
        traits = traits_of(self.table.rules, self.table.players)
        self.can_duel = self.table.is_contest or traits.points_decide

    def probes(self, *, deep: bool, older_bots: bool) -> Iterator[Probe]:
        """Today's bots can't say how good a saved run's older ones were."""
        if self.table.engine == "networkx":
            return
        thinks = bool(self.table.learnings)
        if thinks and not older_bots:
            yield from self.of_skill()
            if self.table.is_team:
                yield self._probe(1, self._short_of_expert)
            if self.can_duel:
                weight = LEANING_WEIGHT * (1 + 3 * deep)
                yield self._probe(weight, partial(self._leanings, weight, all_of_them=deep))
        elif self.can_duel:
            yield Probe(1, partial(self._against_random, two_bots=deep))
        if deep and self.can_duel:
            for number, (bot, stage) in enumerate(self._ladder(), 2):
                weight = 2 * MAIN_WEIGHT if bot.kind == "mcts" else 3 if bot.barred else 1
                yield Probe(weight, partial(self._deep, bot, stage._replace(number=number)))

    def of_skill(self) -> Iterator[Probe]:
        if self.can_duel:
            yield Probe(1, partial(self._against_random, two_bots=True))
            yield self._probe(HALF_WEIGHT, self._against_half)
        if self.table.is_team:
            yield self._probe(EXPERT_WEIGHT, self._expert)
        elif self.can_duel:
            yield self._probe(SEARCH_WEIGHT, self._against_search)

    def _probe(self, weight: float, stages: Callable[[], Iterator[StudyStage]]) -> Probe:
        return Probe(weight, lambda: list(stages()) if self.runs[0].games >= FEWEST_GAMES else [])

    def _games(self, weight: float) -> int:
        """How many games of `greedy` bots a probe may cost."""
        return int(self.runs[0].games * len(self.runs) * weight / MAIN_WEIGHT)

    def _against_random(self, *, two_bots: bool) -> list[StudyStage]:
        piles = min(self.runs[0].games, SKILL_PILES)
        stage = self._duel(self.greedy, self.random, piles, self.found.duels.append)
        matches = [replace(match, two_bots=match.two_bots and two_bots) for match in stage.matches]
        return [stage._replace(matches=matches, fewest=FEWEST_SKILL_PILES, number=1)]

    def _against_half(self) -> Iterator[StudyStage]:
        if amount := self.greedy.learning.amount:
            piles = min(max(self._games(HALF_WEIGHT) // 2, FEWEST_PILES), SKILL_PILES)
            keep = partial(self._keep_duel, "half")
            stage = self._duel(self.greedy, self._with_learning(amount / 2), piles, keep)
            yield stage._replace(fewest=FEWEST_PILES)

    def _against_search(self) -> Iterator[StudyStage]:
        searcher, piles = self._searcher(self._games(SEARCH_WEIGHT))
        stage = self._duel(searcher, self.greedy, piles, partial(self._keep_duel, "search"))
        yield stage._replace(fewest=self._fewest_searched())

    def _short_of_expert(self) -> Iterator[StudyStage]:
        piles, practised = min(self.runs[0].games, SKILL_PILES // 2), self._alone(self.greedy)
        casual = self._alone(self._with_learning(0))
        yield StudyStage(casual, piles, partial(self._keep_level, "casual"), FEWEST_PILES)
        if practised == self.matches:
            self._keep_level("practised", self.runs)
        else:
            yield StudyStage(practised, piles, partial(self._keep_level, "practised"), FEWEST_PILES)

    def _expert(self) -> Iterator[StudyStage]:
        """Its games at the first table serve as the duel with a searching bot, too."""
        searcher, piles = self._searcher(self._games(EXPERT_WEIGHT) // len(self.matches))

        def keep(runs: list[Run]) -> None:
            *experts, practised = runs
            self._keep_level("expert", experts)
            if self.can_duel:
                self._keep_duel("search", duel_of([experts[0], practised], searcher, self.greedy))

        yield StudyStage(
            [*self._alone(searcher), self._alone(self.greedy)[0]], piles, keep, FEWEST_PILES
        )

    def _keep_duel(self, name: str, duel: Duel) -> None:
        setattr(self.found, name, duel.of_these_bots())

    def _keep_level(self, name: str, runs: Sequence[Run]) -> None:
        self.found.levels.extend(Level(name, run) for run in runs)
        self.found.levels.sort(key=lambda level: (level.run.players, LEVELS.index(level.name)))

    def _searcher(self, games: int) -> tuple[Bot, int]:
        """The deepest that can play enough piles for the cost of so many games, and its piles."""
        playouts = games // (GREEDY_MOVES_A_PLAYOUT * FEWEST_PILES) // 5 * 5
        playouts = min(max(playouts, FEWEST_PLAYOUTS), MOST_PLAYOUTS)
        cost = GREEDY_MOVES_A_PLAYOUT * playouts
        # A short run gives it more than its share, up to what the main run cost.
        some = min(self._games(MAIN_WEIGHT) // cost, FEWEST_PILES)
        piles = max(min(games // cost, SKILL_PILES), some, self._fewest_searched())
        return replace(self.greedy, kind="mcts", playouts=playouts), piles

    def _fewest_searched(self) -> int:
        """If `greedy` is no better than `random`, only a search can say whose fault that is."""
        is_needed = any(duel.win_rate.value < duel.skill_bar for duel in self.found.duels[:1])
        return FEWEST_PILES if is_needed else 1

    def _leanings(self, weight: float, *, all_of_them: bool) -> Iterator[StudyStage]:
        """Of as many rows, actions and cards as can each have enough piles."""
        leanings = leanings_to_try(run_with(self.table.players, self.runs))
        a_pile = 2 * len(duel_matches(self.table, self.greedy, self.greedy))
        piles = self._games(weight) // a_pile
        each = min(max(piles // max(len(leanings), 1), FEWEST_PILES), SKILL_PILES)
        for leaning in leanings if all_of_them else leanings[: round(piles / each)]:
            yield self._leaning(leaning, each)

    def _leaning(self, chasing: Leaning, piles: int) -> StudyStage:
        chaser, shunner = (
            replace(self.greedy, leaning=replace(chasing, chases=way)) for way in (True, False)
        )
        chases, shuns = (duel_matches(self.table, bot, self.greedy) for bot in (chaser, shunner))

        def keep(runs: list[Run]) -> None:
            chased = duel_of(runs[: len(chases)], chaser, self.greedy)
            shunned = duel_of(runs[len(chases) :], shunner, self.greedy)
            self.found.strategies.append(Strategy(chasing.sort, chasing.name, chased, shunned))

        return StudyStage([*chases, *shuns], piles, keep, FEWEST_PILES, is_optional=True)

    def _ladder(self) -> Iterator[tuple[Bot, StudyStage]]:
        for kind in claims_allowed(self.table.rules):
            barred, keep = replace(self.greedy, barred=(kind,)), self.found.bars.__setitem__
            yield barred, self._duel(barred, self.greedy, 0, partial(keep, kind))
        searchers = [replace(self.greedy, kind="mcts", playouts=n) for n in LADDER_PLAYOUTS]
        for bot in (self.random, self.greedy, *searchers):
            if self.table.bots != (bot,) * self.table.players:
                yield bot, StudyStage(self._alone(bot), 0, self.found.rungs.extend)
        for rival, bot in pairwise((self.greedy, *searchers)):
            yield bot, self._duel(bot, rival, 0, self.found.duels.append)

    def _deep(self, bot: Bot, stage: StudyStage) -> list[StudyStage]:
        share = PLAYOUTS_FOR_A_PILE / bot.playouts if bot.kind == "mcts" else 1
        return [stage._replace(piles=math.ceil(min(self.runs[0].games, DEEP_PILES) * share))]

    def _with_learning(self, amount: float) -> Bot:
        return replace(self.greedy, learning=replace(self.greedy.learning, amount=amount))

    def _alone(self, bot: Bot) -> list[Match]:
        """In every seat: at each player count of a team, or else at the one table."""
        tables = self.matches if self.table.is_team else [self.table]
        return [replace(match, bots=(bot,) * match.players) for match in tables]

    def _duel(
        self, challenger: Bot, rival: Bot, piles: int, keep: Callable[[Duel], None]
    ) -> StudyStage:
        matches = duel_matches(self.table, challenger, rival)
        return StudyStage(matches, piles, lambda runs: keep(duel_of(runs, challenger, rival)))
