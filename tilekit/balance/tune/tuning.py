"""Searching a game's numbers for some goals.

Many candidates play a few games, and the better ones play more (successive halving). The winner's
figures flatter it, since luck helped it to win, so it is measured again on fresh piles.

Each candidate's bots start from those of the game as it is, and adapt more the longer it survives.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, product, tee
from pathlib import Path
from typing import Any

import numpy as np

from tilekit.balance.figures.estimates import FEWEST_CASES
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.run_json import FORMAT
from tilekit.balance.findings.targets import JudgedTarget, judge
from tilekit.balance.running.batch import BatchOrder
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import (
    MOST_GAMES,
    Done,
    RunLength,
    play,
    play_in_order,
    split,
)
from tilekit.balance.running.saved import Saving, open_folder, trial_path
from tilekit.balance.running.teaching import lessons_for
from tilekit.balance.running.workers import Workers
from tilekit.balance.tune.goals import VariedKey
from tilekit.balance.tune.proposals import Candidate, Choice, proposals, spread_out
from tilekit.balance.variants.matches import alters_play, matches_under, variant_of
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Ruleset, Target
from tilekit.sim.bots import USUAL_ADAPTING
from tilekit.sim.learning.valuations import Progress

ALL_ARE_TRIED = 64
FIRST_SPREAD = 24
GAMES_A_BATCH = 256
GAMES_FOR_ALL_ADAPTING = 1_000
"""A smaller search adapts less in proportion, or adapting would take most of its time."""
SECONDS_OF_LEARNING = 10
"""About what the usual amount takes."""


@dataclass(frozen=True)
class _Selection:
    """Some candidates play as many games each, and the best go on to the next."""

    size: int
    """How many of the best so far it begins with."""
    part_of_games: int
    """The finalists' games are divided by this."""
    newcomers: tuple[int, ...]
    """In a large search: how many more it brings in, at each of some steps."""
    adapting: float


_SELECTIONS = (
    _Selection(ALL_ARE_TRIED, 16, (8, 8, 8, 8), 0),
    _Selection(10, 4, (4, 4), USUAL_ADAPTING / 4),
    _Selection(3, 1, (2,), USUAL_ADAPTING),
)


@dataclass
class Tuning:
    matches: Sequence[Match]
    """The game as it is, at each player count."""
    varied: Sequence[VariedKey]
    goals: Mapping[str, Target]
    candidates: dict[Choice, Candidate] = field(default_factory=dict)
    """Each with its latest games."""
    refused: dict[Choice, TilekitError] = field(default_factory=dict)
    fresh_games: int = 0
    confirmed: Sequence[JudgedTarget] = ()
    unchanged: Sequence[JudgedTarget] = ()
    """The game as it is, on the same fresh piles."""
    interrupted: bool = False
    _rules: dict[Choice, Ruleset] = field(default_factory=dict)

    @property
    def ranking(self) -> list[Candidate]:
        return sorted(self.candidates.values(), key=lambda c: (-c.games, c.loss, c.choice))

    @property
    def sizes(self) -> list[int]:
        return [len(each.values) for each in self.varied]

    @property
    def fresh_seed(self) -> int:
        return self.matches[0].fresh_seed

    def values(self, choice: Choice) -> dict[str, int | str]:
        return {each.key: each.values[i] for each, i in zip(self.varied, choice, strict=True)}

    def settings(self, choice: Choice) -> list[str]:
        pairs = zip(self.varied, choice, strict=True)
        return [setting for each, i in pairs for setting in each.settings(each.values[i])]

    def rules_of(self, choice: Choice) -> Ruleset:
        if choice not in self._rules:
            self._rules[choice] = variant_of(self.matches[0].rules, self.settings(choice))
        return self._rules[choice]

    def as_json(self) -> dict[str, Any]:
        ranking = self.ranking
        return {
            "format": FORMAT,
            "interrupted": self.interrupted,
            "bots": [match.names for match in self.matches],
            "seed": self.matches[0].seed,
            "best": self.values(ranking[0].choice),
            "set": self.settings(ranking[0].choice),
            "fresh_seed": self.fresh_seed,
            "fresh_games": self.fresh_games,
            "confirmed": [judged.as_json() for judged in self.confirmed],
            "unchanged": [judged.as_json() for judged in self.unchanged],
            "candidates": [
                {
                    "values": self.values(candidate.choice),
                    "games": candidate.games,
                    "goals": [judged.as_json() for judged in candidate.results],
                }
                for candidate in ranking
            ],
        }


def tune(
    tuning: Tuning, games: int, workers: Workers, progress: Progress, folder: Path | None = None
) -> None:
    """Fill in the tuning. Ctrl-C leaves what is done, unless nothing is."""
    if folder:
        open_folder(folder, tuning.matches)
    search = _Search(tuning, games, workers, progress, folder)
    try:
        search.run()
        search.confirm()
    except KeyboardInterrupt:
        if not tuning.candidates:
            raise
        tuning.interrupted = True


def games_within(seconds: float, tuning: Tuning, workers: Workers) -> int:
    """The finalists' games that make a search last about so long, from a short trial of speed."""
    done = play(tuning.matches, RunLength(seconds=min(seconds / 10, 3)), workers)
    if done.interrupted:
        raise KeyboardInterrupt
    search = _Search(tuning, MOST_GAMES, workers, lambda _: None, None)
    playing = search.planned / MOST_GAMES * done.seconds / done.games
    adapting, left = search.planned_learning * SECONDS_OF_LEARNING, seconds - done.seconds
    games = max(left / (playing + adapting / GAMES_FOR_ALL_ADAPTING), (left - adapting) / playing)
    return max(int(games), FEWEST_CASES)


class _Search:
    """It takes the same course every time, so to resume is to skip the games that were saved."""

    def __init__(
        self, tuning: Tuning, games: int, workers: Workers, progress: Progress, folder: Path | None
    ) -> None:
        self.tuning, self.games, self.folder = tuning, games, folder
        self.workers, self.progress = workers, progress
        self.chance = np.random.default_rng(tuning.matches[0].seed)
        self.is_small = math.prod(tuning.sizes) <= ALL_ARE_TRIED
        if self.is_small:
            self.first = list(product(*map(range, tuning.sizes)))
        else:
            self.first = spread_out(tuning.sizes, FIRST_SPREAD, self.chance)
        self.played = 0
        self.planned = 2 * games + sum(self._games_in(s) * self._entrants(s) for s in _SELECTIONS)

    @cached_property
    def alters_play(self) -> bool:
        """If any candidate's bots adapt, all do, so that none has the stronger bot for that."""
        rules = self.tuning.matches[0].rules
        for choice in self.first:
            with suppress(TilekitError):
                if alters_play(rules, self.tuning.rules_of(choice)):
                    return True
        return False

    @property
    def planned_learning(self) -> float:
        amount = sum(each.amount for match in self.tuning.matches for each in match.learnings)
        adapting = sum(self._adapting(each) * self._entrants(each) for each in _SELECTIONS)
        return amount * (adapting + self._adapting(_SELECTIONS[-1]))

    def run(self) -> None:
        tuning = self.tuning
        for selection in _SELECTIONS:
            best = [candidate.choice for candidate in tuning.ranking[: selection.size]]
            self._try(best or self.first, selection)
            if not tuning.candidates:
                raise next(iter(tuning.refused.values()))
            for count in self._newcomers(selection):
                candidates, tried = tuning.ranking, {*tuning.candidates, *tuning.refused}
                fresh = proposals(tuning.sizes, candidates, tried, count, self.chance)
                self._try(fresh, selection)

    def confirm(self) -> None:
        tuning = self.tuning
        now = [replace(match, seed=tuning.fresh_seed) for match in tuning.matches]
        both = tuning.rules_of(tuning.ranking[0].choice), now[0].rules
        adapting = self._adapting(_SELECTIONS[-1])
        matches = [match for rules in both for match in matches_under(rules, now, adapting)]
        start = min(self.played / self.planned, 1)
        _, progress = split(self.progress, start)
        saving = self._saving(matches, self.games)
        done = play(matches, RunLength(self.games), self.workers, progress, saving)
        tuning.interrupted, tuning.fresh_games = done.interrupted, done.games
        if runs := [Run(*pair) for pair in zip(matches, done.tallies, strict=False)]:
            tuning.confirmed = _measured(judge(tuning.goals, runs[: len(now)]))
            tuning.unchanged = _measured(judge(tuning.goals, runs[len(now) :]))

    def _games_in(self, selection: _Selection) -> int:
        return min(max(self.games // selection.part_of_games, FEWEST_CASES), self.games)

    def _newcomers(self, selection: _Selection) -> tuple[int, ...]:
        return () if self.is_small else selection.newcomers

    def _entrants(self, selection: _Selection) -> int:
        return min(selection.size, len(self.first)) + sum(self._newcomers(selection))

    def _adapting(self, selection: _Selection) -> float:
        do_bots_learn = any(match.learnings for match in self.tuning.matches)
        if not (selection.adapting and do_bots_learn and self.alters_play):
            return 0
        return selection.adapting * min(self.games / GAMES_FOR_ALL_ADAPTING, 1)

    def _try(self, choices: Sequence[Choice], selection: _Selection) -> None:
        """All candidates are dealt the same piles, so that luck treats them alike."""
        games, unplayed = self._games_in(selection), {}
        for choice in choices:
            if not (matches := self._matches_of(choice, self._adapting(selection))):
                continue
            if (saved := self._saving(matches, games).resume(RunLength(games))).games:
                self.played += games
                self._note(choice, matches, saved)
            else:
                unplayed[choice] = matches
        self.workers.teach(lessons_for(list(chain(*unplayed.values())), games))
        self._play(unplayed, games)

    def _play(self, candidates: Mapping[Choice, tuple[Match, ...]], games: int) -> None:
        to_send, sent = tee(
            (choice, BatchOrder(matches, range(start, min(start + GAMES_A_BATCH, games))))
            for choice, matches in candidates.items()
            for start in range(0, games, GAMES_A_BATCH)
        )
        done = Done()
        with closing(play_in_order((order for _, order in to_send), self.workers)) as batches:
            for batch in batches:
                if batch:
                    (choice, order), done = next(sent), done.then(batch, 0)
                    self.played += len(order.games)
                    if done.games == games:
                        self._saving(order.matches, games).finish(done)
                        self._note(choice, order.matches, done)
                        done = Done()
                self.progress(min(self.played / self.planned, 1))

    def _note(self, choice: Choice, matches: Sequence[Match], done: Done) -> None:
        results = judge(self.tuning.goals, list(map(Run, matches, done.tallies)))
        self.tuning.candidates[choice] = Candidate(choice, done.games, _measured(results))

    def _saving(self, matches: Sequence[Match], games: int) -> Saving:
        path = trial_path(self.folder, matches, games) if self.folder else None
        return Saving(matches, path)

    def _matches_of(self, choice: Choice, adapting: float) -> tuple[Match, ...]:
        """None, for values that make no game."""
        try:
            return matches_under(self.tuning.rules_of(choice), self.tuning.matches, adapting)
        except TilekitError as error:
            self.tuning.refused[choice] = error
            return ()


def _measured(results: Sequence[JudgedTarget]) -> list[JudgedTarget]:
    """A figure may be lacking at one player count, as a solo game lacks ties, but not at all."""
    for name in dict.fromkeys(result.name for result in results):
        if all(result.estimate is None for result in results if result.name == name):
            remedy = "Choose a figure that `tilekit balance` gives for this game and these bots."
            raise TilekitError(Finding(f"these games have no {name} to aim for", remedy))
    return [result for result in results if result.estimate]
