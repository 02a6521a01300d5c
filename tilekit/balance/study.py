"""A study: all the games behind one balance report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tilekit.balance.figures.measures import Run
from tilekit.balance.probes import MAIN_WEIGHT, Planner, Probe, Probed, StudyStage
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import RunLength, part_of, play
from tilekit.balance.running.saved import Saving, open_folder, trial_path
from tilekit.balance.running.workers import Workers
from tilekit.sim.bots import BOT_NAMES, Bot
from tilekit.sim.learning.valuations import Progress

USUAL_LENGTH = RunLength(games=20_000, seconds=21)


@dataclass
class Study(Probed):
    runs: list[Run] = field(default_factory=list)
    """One for each player count."""
    interrupted: bool = False
    older_bots: bool = False
    """Whether the runs were saved by a release whose bots played otherwise."""


def run_study(
    matches: Sequence[Match],
    length: RunLength,
    workers: Workers,
    progress: Progress = lambda _: None,
    *,
    deep: bool = False,
    folder: Path | None = None,
    csv: Path | None = None,
) -> Study:
    """Play the matches, and then the bots against each other. Ctrl-C returns what is done."""
    study = Study(older_bots=folder is not None and open_folder(folder, matches))
    if study.older_bots:
        matches = [replace(match, two_bots=False) for match in matches]
    main = StudyStage(matches, length.games, study.runs.extend, number=0)
    probes = Planner(matches, study.runs, study).probes(deep=deep, older_bots=study.older_bots)
    first = Probe(MAIN_WEIGHT, lambda: [main])
    _carry_out(study, [first, *probes], length.seconds, workers, progress, folder, csv)
    if study.rungs:
        study.rungs = _with_main_rung(study)
    return study


def measure_bots(
    runs: Sequence[Run], seconds: float, workers: Workers, progress: Progress, folder: Path | None
) -> Study:
    """How good the bots of some runs were, and no more."""
    study = Study(list(runs))
    probes = Planner([run.match for run in runs], runs, study).of_skill()
    _carry_out(study, list(probes), seconds, workers, progress, folder)
    return study


def _carry_out(
    study: Study,
    probes: Sequence[Probe],
    seconds: float,
    workers: Workers,
    progress: Progress,
    folder: Path | None,
    csv: Path | None = None,
) -> None:
    for stage, start, share in _shared_out(probes):
        if stage.is_optional and seconds <= 0:
            continue
        own = RunLength(stage.piles, max(seconds, 0.001) * share / (1 - start), stage.fewest)
        path, is_main = folder and _path_of(stage, folder), stage.number == 0
        saving = Saving(stage.matches, path, csv if is_main else None, is_side_run=not is_main)
        done = play(stage.matches, own, workers, part_of(progress, start, share), saving)
        if done.games:
            stage.keep(list(map(Run, stage.matches, done.tallies)))
        if done.interrupted:
            study.interrupted = True
            return
        seconds -= done.seconds


def _shared_out(probes: Sequence[Probe]) -> Iterator[tuple[StudyStage, float, float]]:
    """Each stage, with the fraction of the whole at which it starts, and its own."""
    whole, before = sum(probe.weight for probe in probes), 0.0
    for probe in probes:
        stages = probe.stages()
        for i, stage in enumerate(stages):
            share = probe.weight / len(stages) / whole
            yield stage, before / whole + i * share, share
        before += probe.weight


def _path_of(stage: StudyStage, folder: Path) -> Path:
    if stage.number is None:
        return trial_path(folder, stage.matches, stage.piles)
    return folder / f"stage-{stage.number}.npz"


def _with_main_rung(study: Study) -> list[Run]:
    """The main run serves as the rung of its own bot, which then isn't played twice."""
    counts, bots = {run.players for run in study.rungs}, {run.match.bots for run in study.rungs}
    own = [
        run
        for run in study.runs
        if run.players in counts and run.match.is_even and run.match.bots not in bots
    ]
    return sorted([*study.rungs, *own], key=lambda run: _strength(run.match.bots[0]))


def _strength(bot: Bot) -> tuple[int, int]:
    return BOT_NAMES.index(bot.kind), bot.playouts
