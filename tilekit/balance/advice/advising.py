"""Finding advice that helps.

A finding's remedies play a few of the report's own piles, and the better ones play more. The best
is judged on fresh piles at every player count, and last of all the advice is played together. All
the work is counted in games, so the same report gets the same advice on any machine.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from tilekit.balance.advice.aims import Aim, aims_of, guards_of
from tilekit.balance.advice.effects import Trial
from tilekit.balance.advice.fairness import fair_remedies, refitted, why_no_points
from tilekit.balance.advice.outcomes import Advice, AllAdvice, CombinedAdvice, Failure
from tilekit.balance.advice.remedies import remedies_for
from tilekit.balance.advice.remedy import Remedy, combined
from tilekit.balance.advice.trials import Trials
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.wording import amount, with_players
from tilekit.balance.findings.finding import BalanceFinding
from tilekit.balance.running.tallies import SAMPLE
from tilekit.balance.running.workers import Workers
from tilekit.model.findings import TilekitError
from tilekit.sim.bots import USUAL_ADAPTING
from tilekit.sim.learning.valuations import Progress
from tilekit.sim.tally_books import GROUPS

SHARE, DEEP_SHARE = 1, 4
"""The trials play about so many games for each of the report's."""
ADAPTING = 0.05
"""Of the bots' learning. The usual share would cost more than the games themselves."""
FOR_CHOOSING = 0.35
"""Of the trials' games. The others are fresh."""
FEWEST_GAMES = GROUPS
"""With fewer, two runs of different lengths couldn't be compared group by group."""
ROOM_FOR_ANOTHER, ROOM_FOR_A_MINOR_ONE = 200, 800
"""Games are set aside for one more finding only if each trial still has so many fresh ones."""
OVERRUN = 1.2
"""A finding is still served if that takes the trials no further than this past their share."""
FINALISTS = 2
PROMISING, HELPFUL, MENDED = 0.1, 0.2, 0.5
"""Of the way to a figure's range: to stay in the running, to be offered, and to serve for another
finding too. Having been offered, a change need only stay promising beside the others."""
NO_GAIN = "no clear gain"


def advise(
    findings: Sequence[BalanceFinding],
    runs: Sequence[Run],
    workers: Workers,
    progress: Progress = lambda _: None,
    *,
    deep: bool = False,
) -> AllAdvice:
    """The weightiest findings are served first. After Ctrl-C there is no advice."""
    cases = [_Case(finding, aims_of(finding, runs)) for finding in findings]
    games = int((DEEP_SHARE if deep else SHARE) * min(runs[0].games, SAMPLE))
    adapting = USUAL_ADAPTING if deep else ADAPTING
    trials = Trials(runs, workers, adapting, progress, planned=games * len(runs))
    adviser = _Adviser(trials, _budget(games, [case for case in cases if case.aims]))
    try:
        for case in cases:
            adviser.advice[case.key] = adviser.advice_for(case)
        together = adviser.together()
    except KeyboardInterrupt:
        return AllAdvice(interrupted=True)
    return AllAdvice() if trials.is_outdated() else AllAdvice(adviser.advice, together)


class _Case(NamedTuple):
    finding: BalanceFinding
    aims: Sequence[Aim]

    @property
    def key(self) -> tuple[str, str]:
        return self.finding.kind, self.finding.subject

    @property
    def is_about_seats(self) -> bool:
        return self.aims[0].figure.part == "seat"

    @property
    def room_needed(self) -> int:
        """The luck of one tile takes many games to measure."""
        is_minor = self.finding.severity == "minor" or self.finding.kind == "lucky_tile"
        return ROOM_FOR_A_MINOR_ONE if is_minor else ROOM_FOR_ANOTHER


class _Budget(NamedTuple):
    """Games at each player count."""

    choosing: int
    """For each finding."""
    fresh: int


def _budget(games: int, cases: Sequence[_Case]) -> _Budget:
    """The game as it is plays the fresh piles too, and so does all the advice if there is more."""

    def among(count: int) -> _Budget:
        fresh = games * (1 - FOR_CHOOSING) / (count + min(count, 2))
        return _Budget(max(int(games * FOR_CHOOSING / count), FEWEST_GAMES), int(fresh))

    count = 1
    for case in cases[1:]:
        count += among(count + 1).fresh >= case.room_needed
    return among(count)


class _Offer(NamedTuple):
    case: _Case
    remedy: Remedy
    trial: Trial


@dataclass
class _Adviser:
    trials: Trials
    budget: _Budget
    advice: dict[tuple[str, str], Advice] = field(default_factory=dict)
    offers: list[_Offer] = field(default_factory=list)

    def advice_for(self, case: _Case) -> Advice:
        if not case.aims:
            return Advice("nothing_to_try")
        for _, remedy, trial in self.offers:
            if trial.helps(case.aims, MENDED, removes=remedy.removes):
                return self._offered(_Offer(case, remedy, trial), is_shared=True)
        if not self._has_room_for(case):
            return Advice("too_few_games")
        failures: list[Failure] = []
        for remedy in self._finalists(case, failures):
            try:
                offer = _Offer(case, remedy, self.trials.on_fresh_piles(remedy, self.budget.fresh))
                if not (reason := self._objection(offer.trial, [offer], HELPFUL)):
                    return replace(self._offered(offer), failures=failures)
            except TilekitError as error:
                reason = _unplayable(error)
            failures.append(Failure(remedy, reason))
        remark = why_no_points(self.trials.runs) if case.is_about_seats else ""
        return Advice("nothing_helped" if failures else "nothing_to_try", failures, remark=remark)

    def together(self) -> CombinedAdvice | None:
        """Advice that fails beside that for weightier findings is withdrawn, the lightest first."""
        while self.offers:
            first = self.offers[0]
            remedy, trial, reason = first.remedy, first.trial, ""
            if any(offer.trial is not trial for offer in self.offers):
                try:
                    remedy = self._all_remedies()
                    trial = self.trials.on_fresh_piles(remedy, self.budget.fresh)
                    reason = self._objection(trial, self.offers, PROMISING)
                except TilekitError as error:
                    reason = _unplayable(error)
            if not reason:
                rules, effects = trial.after[0].rules, trial.effects(self._all_aims())
                return CombinedAdvice(remedy, rules, effects, trial.games, self.trials.fresh_seed)
            self._withdraw(
                self.offers[-1].trial, f"it helped alone; with the other advice, {reason}"
            )
        return None

    def _has_room_for(self, case: _Case) -> bool:
        """Games that one finding didn't need go to the next."""
        trials, (choosing, fresh) = self.trials, self.budget
        if not trials.played:
            return fresh >= FEWEST_GAMES
        needed = choosing + fresh * (1 + bool(self.offers))
        return (
            fresh >= case.room_needed
            and trials.played + needed * len(trials.runs) <= OVERRUN * trials.planned
        )

    def _all_aims(self) -> list[Aim]:
        by_count = (sorted(offer.case.aims, key=lambda aim: aim.players) for offer in self.offers)
        aims = chain.from_iterable(by_count)
        return list({(aim.figure.key, aim.players): aim for aim in aims}.values())

    def _all_remedies(self) -> Remedy:
        own = {offer.remedy.settings: offer for offer in reversed(self.offers)}.values()
        fair = next((offer.remedy for offer in own if offer.case.is_about_seats), None)
        others = combined(offer.remedy for offer in reversed(own) if offer.remedy is not fair)
        return refitted(fair, others, self.trials, self.budget.choosing) if fair else others

    def _withdraw(self, trial: Trial, reason: str) -> None:
        for case, remedy, _ in (offer for offer in self.offers if offer.trial is trial):
            failures = [*self.advice[case.key].failures, Failure(remedy, reason)]
            self.advice[case.key] = Advice("nothing_helped", failures)
        self.offers = [offer for offer in self.offers if offer.trial is not trial]

    def _offered(self, offer: _Offer, *, is_shared: bool = False) -> Advice:
        self.offers.append(offer)
        case, remedy, trial = offer
        effects, doubts = (
            trial.effects(case.aims),
            trial.doubts(case.aims, guards_of(self.trials.runs)),
        )
        return Advice("helps", (), remedy, effects, trial.games, is_shared, doubts=doubts)

    def _objection(self, trial: Trial, offers: Sequence[_Offer], least: float) -> str:
        helps = all(
            trial.helps(offer.case.aims, least, removes=offer.remedy.removes) for offer in offers
        )
        return self._harm(trial) if helps else NO_GAIN

    def _harm(self, trial: Trial) -> str:
        """Without the figure from before, which on other piles differs from the report's."""
        for harm in trial.harms(guards_of(self.trials.runs)):
            if harm.after:
                where = with_players([harm.aim.players])
                return f"it took {harm.aim.figure.label} to {amount(harm.after)} {where}"
        return ""

    def _finalists(self, case: _Case, failures: list[Failure]) -> list[Remedy]:
        if case.is_about_seats:
            return list(self._usable(fair_remedies(self.trials, self.budget.choosing)))
        remedies = list(self._usable(remedies_for(case.aims, self.trials.runs)))
        removals = [remedy for remedy in remedies if remedy.removes]
        entrants = [remedy for remedy in remedies if not remedy.removes]
        if entrants[1:]:
            games = self.budget.choosing * len(self.trials.runs) // 2
            entrants = entrants[: max(games // FEWEST_GAMES, 2 * FINALISTS)]
            first = max(games // len(entrants), FEWEST_GAMES)
            entrants = self._best(entrants, FINALISTS + 1, first, case, failures)
            more = first + games // (FINALISTS + 1)
            entrants = self._best(entrants, FINALISTS, more, case, failures)
        return [*entrants[: FINALISTS - len(removals)], *removals]

    def _usable(self, remedies: Iterable[Remedy]) -> Iterator[Remedy]:
        """Each game once, and nothing that would undo earlier advice."""
        marks: set[str | None] = {None}
        for remedy in remedies:
            clashes = any(remedy.clashes_with(offer.remedy) for offer in self.offers)
            if not clashes and (mark := self.trials.mark_of(remedy)) not in marks:
                marks.add(mark)
                yield remedy

    def _best(
        self,
        remedies: Sequence[Remedy],
        most: int,
        games: int,
        case: _Case,
        failures: list[Failure],
    ) -> list[Remedy]:
        """At the neediest player count. Of those that go all the way, the mildest is best."""
        progress = {}
        for remedy in remedies:
            try:
                trial = self.trials.on_own_piles(remedy, games, case.aims[0].players)
                reason = self._harm(trial) if trial.progress(case.aims) >= PROMISING else NO_GAIN
            except TilekitError as error:
                reason = _unplayable(error)
            if reason:
                failures.append(Failure(remedy, reason))
            else:
                progress[remedy] = trial.progress(case.aims)
        best = sorted(progress, key=lambda remedy: -progress[remedy])
        failures += (Failure(remedy, "dropped for more promising ones") for remedy in best[most:])
        return best[:most]


def _unplayable(error: TilekitError) -> str:
    return f"it couldn't be played: {error.findings[0].message}"
