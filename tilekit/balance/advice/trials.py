"""Playing changed rules: on a report's own piles to choose, and on fresh ones to judge."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tilekit.balance.advice.effects import Trial
from tilekit.balance.advice.remedy import Remedy
from tilekit.balance.figures.measures import Run
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import Done, Keeper, RunLength, part_of, play
from tilekit.balance.running.workers import Workers
from tilekit.balance.variants.matches import alters_play, matches_under, variant_of
from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.learning.valuations import Progress


@dataclass
class _Kept(Keeper):
    """So that a change which survives goes on from the games that it has played."""

    done: Done = field(default_factory=Done)

    def resume(self, length: RunLength) -> Done:
        return self.done

    def finish(self, done: Done) -> None:
        self.done = done


@dataclass
class Trials:
    """Ctrl-C raises, and a change that can't be played raises a `TilekitError`."""

    runs: Sequence[Run]
    workers: Workers
    adapting: float
    progress: Progress = lambda _: None
    planned: int = 1
    """About how many games will be played."""
    played: int = 0
    _rules: dict[tuple[str, ...], Ruleset] = field(default_factory=dict)
    _kept: dict[tuple[Match, ...], _Kept] = field(default_factory=dict)

    @property
    def fresh_seed(self) -> int:
        return self.runs[0].match.fresh_seed

    def rules_of(self, remedy: Remedy) -> Ruleset:
        if remedy.settings not in self._rules:
            self._rules[remedy.settings] = variant_of(self.runs[0].rules, remedy.settings)
        return self._rules[remedy.settings]

    def is_outdated(self) -> bool:
        """Variants are loaded from the game's files, which may have been edited meanwhile."""
        if not self._rules:
            return False
        rules = self.runs[0].rules
        try:
            return fingerprint(variant_of(rules, ())) != fingerprint(rules)
        except TilekitError:
            return True

    def mark_of(self, remedy: Remedy) -> str | None:
        """Equal for remedies that give the same game. None if it is no change, or no game."""
        try:
            mark = fingerprint(self.rules_of(remedy)) if remedy.settings else None
        except TilekitError:
            return None
        return None if mark == fingerprint(self.runs[0].rules) else mark

    def on_own_piles(self, remedy: Remedy, games: int, players: int | None = None) -> Trial:
        """The report's games stand for the game as it is, and the bots don't adapt."""
        before = [run for run in self.runs if players in (None, run.players)]
        matches = [replace(run.match, is_audited=False) for run in before]
        after = matches_under(self.rules_of(remedy), matches, adapting=0)
        return Trial(before, self._play(after, min(games, before[0].games)))

    def on_fresh_piles(self, remedy: Remedy, games: int) -> Trial:
        """If the change's bots adapt, so do those of the game as it is, or they'd be weaker."""
        rules, variant = self.runs[0].rules, self.rules_of(remedy)
        matches = [replace(run.match, seed=self.fresh_seed) for run in self.runs]
        adapting = self.adapting if alters_play(rules, variant) and not remedy.keeps_play else 0
        unaudited = [replace(match, is_audited=False) for match in matches]
        before = self._play(matches_under(rules, unaudited, adapting), games)
        return Trial(before, self._play(matches_under(variant, matches, adapting), games))

    def _play(self, matches: tuple[Match, ...], games: int) -> list[Run]:
        kept = self._kept.setdefault(matches, _Kept())
        new = max(games - kept.done.games, 0) * len(matches)
        whole = max(self.planned, self.played + new)
        progress = part_of(self.progress, self.played / whole, new / whole)
        done = play(matches, RunLength(games), self.workers, progress, kept)
        if done.interrupted:
            raise KeyboardInterrupt
        self.played += new
        return list(map(Run, matches, done.tallies))
