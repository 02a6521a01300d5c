"""The balance report: what a study found, what it couldn't tell, and its figures as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tilekit.balance.duels import Duel
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK, games_for
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.samples import levelling, notable_games, spread
from tilekit.balance.figures.wording import as_json, number, stated
from tilekit.balance.findings.faults import SEARCHES, Found, unfair_seats
from tilekit.balance.findings.finding import BalanceFinding, ranked
from tilekit.balance.findings.flow_faults import poor_flow
from tilekit.balance.findings.skill_faults import barred_claims, luck, skill_bar, told
from tilekit.balance.findings.targets import Judged, judge
from tilekit.balance.study import Study
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

FORMAT = 1
FAIR_ENOUGH = 0.03
MISSED_TARGET_WEIGHT = 60


@dataclass(frozen=True)
class BalanceReport:
    study: Study

    @property
    def runs(self) -> list[Run]:
        return self.study.runs

    @property
    def rules(self) -> Ruleset:
        return self.runs[0].rules

    @property
    def what_was_played(self) -> str:
        return played(self.runs, self.study.interrupted)

    @cached_property
    def targets(self) -> list[Judged]:
        return judge(self.rules.targets, self.runs)

    @cached_property
    def findings(self) -> list[BalanceFinding]:
        return ranked([*self._faults(), *self._missed_targets()], name_counts=len(self.runs) > 1)

    @cached_property
    def notes(self) -> list[str]:
        """On the main questions that no finding answers: all is well, or it is too soon to say."""
        kinds = {finding.kind for finding in self.findings}
        fairness = () if "seat_advantage" in kinds else self._on_fairness()
        skill = () if "luck" in kinds else self._on_skill()
        return [*fairness, *skill, *self._on_team(), *self._on_bots(), *left_out(self.rules)]

    def as_json(self) -> dict[str, Any]:
        study = self.study
        return {
            "format": FORMAT,
            **described(self.runs[0]),
            "interrupted": study.interrupted,
            "findings": [finding.as_json() for finding in self.findings],
            "notes": self.notes,
            "targets": [judged.as_json() for judged in self.targets],
            "runs": [run_as_json(run) for run in self.runs],
            "skill": {
                "duels": [_duel_as_json(duel) for duel in study.duels],
                "rungs": [_summary(run) for run in study.rungs],
                "bars": [kind._asdict() | _duel_as_json(d) for kind, d in study.bars.items()],
            },
        }

    def _faults(self) -> Found:
        """Fairness has half of the risk of a false alarm, and the other searches share the rest."""
        of_runs, of_duels = (*SEARCHES, poor_flow), (luck, barred_claims)
        each = RISK / 2 / (len(of_runs) + len(of_duels))
        for run in self.runs:
            for search, risk in [(unfair_seats, RISK / 2), *((s, each) for s in of_runs)]:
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

    def _on_fairness(self) -> Iterator[str]:
        advantages = [a for run in self.runs if (a := run.overall.get("seat_advantage"))]
        if advantages:
            most = max(advantage.interval(RISK / len(advantages))[1] for advantage in advantages)
            bound = f"{number(most, 'gap')} percentage points from a fair share of the wins"
            if most <= FAIR_ENOUGH:
                yield f"The seats are fair: none is more than {bound}."
            else:
                enough = max(round(games_for(FAIR_ENOUGH / 3), -3), 2 * self.runs[0].games)
                yield (
                    f"Too few games to tell whether the seats are fair: one could be up to "
                    f"{bound}. Try --games {enough}."
                )
        elif self.runs[0].match.is_contest:
            yield "The seats have different bots, so their win rates don't show fairness."

    def _on_skill(self) -> Iterator[str]:
        for duel in self.study.duels[:1]:
            if duel.win_rate.above(skill_bar(duel), RISK):
                yield f"Skill counts. {told(duel, RISK)}"
            else:
                yield f"Too few games to tell how much skill counts. {told(duel, RISK)}"

    def _on_bots(self) -> Iterator[str]:
        if self.findings and "random" in self.runs[0].match.names:
            yield "Random bots waste their pieces, so a finding may be about them and not the game."

    def _on_team(self) -> Iterator[str]:
        for run in self.runs:
            if won := run.overall.get("team_win_rate"):
                where = wording.capital(wording.with_players([run.players]))
                yield f"{where}, {stated(won)} of games are won."


def played(runs: list[Run], interrupted: bool) -> str:
    first = runs[0]
    counts = wording.with_players(run.players for run in runs)
    return (
        f"{'Stopped early, after ' * interrupted}{counted(first.games, 'game')}"
        f"{' each' * (len(runs) > 1)} {counts}, played by "
        f"{wording.who_played([first.match])}; seed {first.match.seed}."
    )


def on_scores(run: Run) -> str:
    scores, where = spread(run.tally.sample), wording.capital(wording.with_players([run.players]))
    return f"{where}, nine scores in ten lie from {scores.low:,} to {scores.high:,}."


def described(run: Run) -> dict[str, Any]:
    return {
        "name": run.rules.name,
        "ruleset": run.rules.origin.game,
        "set": list(run.rules.origin.settings),
        "fingerprint": fingerprint(run.rules),
        "seed": run.match.seed,
        "engine": run.match.engine,
    }


def run_as_json(run: Run) -> dict[str, Any]:
    level, tiles = levelling(run), max(len(run.tiles), 1)
    return {
        **_summary(run),
        "level_start_points": list(level.start_points) if level else None,
        "score_spread": spread(run.tally.sample)._asdict(),
        "rows": [{"row": name, **as_json(figures)} for name, figures in run.rows.items()],
        "claims": [kind._asdict() | as_json(figures) for kind, figures in run.claims.items()],
        "tiles": [{"tile": n, **as_json(f, RISK / tiles)} for n, f in run.tiles.items()],
        "notable_games": {
            name: {"game": game, "command": wording.replay_command(run.match, game)}
            for name, game in notable_games(run).items()
        },
    }


def _summary(run: Run) -> dict[str, Any]:
    return {
        "players": run.players,
        "bots": run.match.names,
        "games": run.games,
        "seats": [{"seat": seat, **as_json(figures)} for seat, figures in run.seats.items()],
        **as_json(run.overall),
    }


def _duel_as_json(duel: Duel) -> dict[str, Any]:
    return {
        "bot": str(duel.challenger),
        "against": str(duel.rival),
        "players": duel.players,
        "piles": duel.piles,
        "par": duel.par,
        **as_json({"win_rate": duel.win_rate, "points_ahead": duel.points}),
    }


def left_out(rules: Ruleset) -> list[str]:
    return [f"The games left out this table rule: {note}" for note in rules.about.notes]
