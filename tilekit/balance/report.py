"""The balance report: what a study found, what it couldn't tell, and its figures as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tilekit.balance.advice.advising import advise
from tilekit.balance.advice.outcomes import AllAdvice
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import FEWEST_CASES, RISK
from tilekit.balance.figures.measures import Run, run_with
from tilekit.balance.figures.run_json import FORMAT, origin_as_json, run_as_json, summary_as_json
from tilekit.balance.figures.samples import spread
from tilekit.balance.figures.wording import stated
from tilekit.balance.findings import understanding
from tilekit.balance.findings.agreement import agreed
from tilekit.balance.findings.duel_faults import barred_claims, lopsided_strategies, luck
from tilekit.balance.findings.evenness import Remark, on_evenness
from tilekit.balance.findings.faults import SEARCHES, unfair_order, unfair_seats
from tilekit.balance.findings.finding import BalanceFinding, Found, ranked
from tilekit.balance.findings.flow_faults import poor_flow
from tilekit.balance.findings.targets import JudgedTarget, judge
from tilekit.balance.findings.use_faults import searches_for
from tilekit.balance.levels import on_levels
from tilekit.balance.rules.sources import sources_of
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import RunLength, split
from tilekit.balance.running.workers import Workers
from tilekit.balance.strategies import leanings_to_try
from tilekit.balance.study import Study, run_study
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import capital, counted, listed
from tilekit.sim.bots import Leaning
from tilekit.sim.learning.valuations import Progress

BEFORE_ADVICE = 0.6
"""About so much of a report's time goes before any change is tried."""
UNTRIED_NAMED = 5
MISSED_TARGET_WEIGHT = 60


@dataclass(frozen=True)
class BalanceReport:
    study: Study
    advice: AllAdvice = field(default_factory=AllAdvice)

    @property
    def interrupted(self) -> bool:
        return self.study.interrupted or self.advice.interrupted

    @property
    def runs(self) -> list[Run]:
        return self.study.runs

    @property
    def rules(self) -> Ruleset:
        return self.runs[0].rules

    @property
    def what_was_played(self) -> str:
        return played(self.runs, self.interrupted)

    @cached_property
    def targets(self) -> list[JudgedTarget]:
        return judge(self.rules.targets, self.runs)

    @cached_property
    def findings(self) -> list[BalanceFinding]:
        found = understanding.qualified([*self._faults(), *self._missed_targets()], self.study)
        return [
            replace(finding, advice=advice.with_hint(finding.hint), settings=advice.settings)
            for finding in ranked(agreed(found, self.runs), name_counts=len(self.runs) > 1)
            for advice in [self.advice.for_finding(finding)]
        ]

    @cached_property
    def warning(self) -> str | None:
        """That the bots haven't understood the game, which is to be read before all else."""
        return understanding.warning(self.study)

    @cached_property
    def untried(self) -> list[Leaning]:
        """What there was no time to chase and shun, in a study that could have."""
        study = self.study
        if not (study.duels and self.runs[0].match.learnings) or study.older_bots:
            return []
        run = run_with(study.duels[0].players, self.runs)
        tried = {(strategy.sort, strategy.name) for strategy in study.strategies}
        return [each for each in leanings_to_try(run) if (each.sort, each.name) not in tried]

    @cached_property
    def notes(self) -> list[str]:
        """On the main questions that no finding answers: all is well, or it is too soon to say."""
        return [
            *(remark.text for remark in self._evenness),
            *understanding.on_players(self.study),
            *self._on_team(),
            *self._on_strategies(),
            *self._on_bots(),
            *self._on_gaps(),
            *left_out(self.rules),
        ]

    @property
    def without_findings(self) -> str:
        """What to say in their place."""
        if (games := self.runs[0].games) < FEWEST_CASES:
            return (
                f"Nothing can be found from {counted(games, 'game')}: it takes {FEWEST_CASES}, and "
                f"the figures below are rough. Give more --time or --games, or faster --bots."
            )
        if any(remark.bots_disagree for remark in self._evenness):
            return "No fault is clear, but the bots disagree about whether the game is fair."
        if self.warning:
            return "No fault is clear, but such bots could well miss one."
        if doubt := understanding.doubt_about(self.study):
            return f"No fault is clear, but better players may find one: {doubt}."
        return "Nothing stands out."

    def as_json(self) -> dict[str, Any]:
        study, advice = self.study, self.advice
        return {
            "format": FORMAT,
            **origin_as_json(self.runs[0]),
            "interrupted": self.interrupted,
            "findings": [
                finding.as_json() | {"trial": advice.for_finding(finding).as_json()}
                for finding in self.findings
            ],
            "advice": advice.together and advice.together.as_json(),
            "warning": self.warning,
            "notes": self.notes,
            "targets": [judged.as_json() for judged in self.targets],
            "runs": [run_as_json(run) for run in self.runs],
            "skill": {
                **understanding.as_json(study),
                "rungs": [summary_as_json(run) for run in study.rungs],
                "bars": [kind._asdict() | d.as_json() for kind, d in study.bars.items()],
            },
            "levels": [level.as_json() for level in study.levels],
            "strategies": [strategy.as_json() for strategy in study.strategies],
            "untried": [{"sort": each.sort, "name": each.name} for each in self.untried],
        }

    def _faults(self) -> Found:
        """Fairness has half of the risk of a false alarm, and the other searches share the rest."""
        of_runs = (*SEARCHES, poor_flow, *searches_for(self.runs[0]))
        of_duels = luck, barred_claims, *[lopsided_strategies] * bool(self.study.strategies)
        each = RISK / 2 / (len(of_runs) + len(of_duels))
        for run in self.runs:
            fairness = [unfair_seats, *[unfair_order] * bool(run.places)]
            risks = dict.fromkeys(fairness, RISK / 2 / len(fairness)) | dict.fromkeys(of_runs, each)
            for search, risk in risks.items():
                for finding in search(run, risk / len(self.runs)):
                    yield replace(finding, players=(run.players,))
        for search_duels in of_duels:
            yield from search_duels(self.study, each)

    def _missed_targets(self) -> Found:
        for judged in self.targets:
            if judged.verdict == "missed" and judged.estimate:
                yield BalanceFinding(
                    "missed_target",
                    judged.name,
                    MISSED_TARGET_WEIGHT,
                    f"The target for {judged.name} is missed",
                    f"It is {stated(judged.estimate, judged.risk)}, and should be {judged.wanted}.",
                    judged.estimate,
                    judged.risk,
                    "Let `tilekit tune` search for numbers that meet it.",
                    players=(judged.players,),
                )

    @cached_property
    def _evenness(self) -> list[Remark]:
        return list(on_evenness(self.study, {finding.kind for finding in self.findings}))

    def _on_bots(self) -> Iterator[str]:
        if "random" in self.runs[0].match.names:
            yield "Random bots play with no aim, so a figure may be about them and not the game."

    def _on_gaps(self) -> Iterator[str]:
        run = self.runs[0]
        if not run.has("counter_left") and sources_of(run.rules, run.players).counters:
            yield "This run was saved before goods were tallied, so it has no figures for them."

    def _on_team(self) -> Iterator[str]:
        for run in self.runs:
            where = capital(wording.with_players([run.players]))
            if levels := [each for each in self.study.levels if each.run.players == run.players]:
                yield f"{where}, {on_levels(levels)}"
            elif won := run.overall.get("team_win_rate"):
                yield f"{where}, {stated(won)} of games are won."

    def _on_strategies(self) -> Iterator[str]:
        names = [f"{each.sort} {each.name}" for each in self.untried]
        if rest := names[UNTRIED_NAMED:]:
            names[UNTRIED_NAMED:] = [f"{len(rest)} more"]
        if names:
            yield (
                f"This run was too short to chase and shun {listed(names)}. --deep or a longer run "
                f"tries more."
            )


def make_report(
    matches: Sequence[Match],
    length: RunLength,
    workers: Workers,
    progress: Progress,
    *,
    deep: bool = False,
    folder: Path | None = None,
    csv: Path | None = None,
) -> BalanceReport:
    """Play the games, and try changes. Ctrl-C returns what is done, unless nothing is."""
    playing, trying = split(progress, BEFORE_ADVICE)
    study = run_study(matches, length, workers, playing, deep=deep, folder=folder, csv=csv)
    if not study.runs:
        raise KeyboardInterrupt
    report = BalanceReport(study)
    if study.interrupted or study.older_bots:  # No new games can be set beside older bots'.
        return report
    return BalanceReport(study, advise(report.findings, study.runs, workers, trying, deep=deep))


def played(runs: Sequence[Run], interrupted: bool) -> str:
    first = runs[0]
    counts = wording.with_players(run.players for run in runs)
    return (
        f"{'Stopped early, after ' * interrupted}{counted(first.games, 'game')}"
        f"{' each' * (len(runs) > 1)} {counts}, played by "
        f"{wording.who_played(first.match)}; seed {first.match.seed}."
    )


def on_scores(run: Run) -> str:
    if not run.traits.has_points:
        return ""
    sample, where = run.tally.sample, capital(wording.with_players([run.players]))
    what, scores = ("totals", sample.sum(axis=1)) if run.match.is_team else ("scores", sample)
    low, _, high, _ = spread(scores)
    return f"{where}, nine {what} in ten lie from {low:,} to {high:,}."


def left_out(rules: Ruleset) -> list[str]:
    return [f"The games left out this table rule: {note}" for note in rules.about.notes]
