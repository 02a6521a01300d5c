"""A study: all the games behind one balance report."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from tilekit.balance.duels import Duel, duel_matches, duel_of
from tilekit.balance.figures.measures import KindOfClaim, Run, claims_allowed
from tilekit.balance.rules.traits import traits_of
from tilekit.balance.running.match import Match
from tilekit.balance.running.runner import Effort, Progress, part_of, play
from tilekit.balance.running.saved import Saving, open_folder
from tilekit.balance.running.workers import Workers
from tilekit.sim.bots import BOT_NAMES, Bot, parse_bot

RANDOM, GREEDY = parse_bot("random"), parse_bot("greedy")
LADDER = (RANDOM, GREEDY, parse_bot("mcts:100"), parse_bot("mcts:400"))

DEFAULT_EFFORT = Effort(games=20_000, seconds=25)
MAIN_WEIGHT = 12
SKILL_PILES, FEWEST_SKILL_PILES = 500, 100
DEEP_PILES = 2_000
PLAYOUTS_FOR_A_PILE = 10
"""A searching bot plays fewer games: the main run's × this ÷ its playouts."""


@dataclass
class Study:
    runs: list[Run] = field(default_factory=list)
    """One for each player count."""
    duels: list[Duel] = field(default_factory=list)
    """Each bot of the ladder against the one below it."""
    rungs: list[Run] = field(default_factory=list)
    """Each bot of the ladder against itself."""
    bars: dict[KindOfClaim, Duel] = field(default_factory=dict)
    """A bot that may not make a kind of claim, against those that may."""
    interrupted: bool = False


@dataclass(frozen=True)
class _Stage:
    matches: Sequence[Match]
    piles: Callable[[int], int]
    """From the number of games in the main run."""
    weight: float
    """Its share of a limited time."""
    keep: Callable[[list[Run]], None]
    fewest: int = 1


def conduct(
    matches: Sequence[Match],
    effort: Effort,
    workers: Workers,
    progress: Progress = lambda _: None,
    *,
    deep: bool = False,
    folder: Path | None = None,
    csv: Path | None = None,
) -> Study:
    """Play the matches, and then the bots against each other. Ctrl-C returns what is done."""
    if folder and open_folder(folder, matches):
        matches = [replace(match, two_bots=False) for match in matches]
    study = Study()
    main = _Stage(matches, lambda games: games, MAIN_WEIGHT, study.runs.extend)
    stages = [main, *_skill_stages(study, matches, deep)]
    whole = left = sum(stage.weight for stage in stages)
    seconds, games = effort.seconds, effort.games
    for number, stage in enumerate(stages):
        own = Effort(stage.piles(games), max(seconds, 0.001) * stage.weight / left, stage.fewest)
        saved_as = folder / f"stage-{number}.npz" if folder else None
        done = play(
            stage.matches,
            own,
            workers,
            part_of(progress, 1 - left / whole, stage.weight / whole),
            Saving(stage.matches, saved_as, None if number else csv, is_side_run=number > 0),
        )
        if done.games:
            stage.keep(list(map(Run, stage.matches, done.tallies)))
        if done.interrupted:
            study.interrupted = True
            break
        left, seconds, games = left - stage.weight, seconds - done.seconds, study.runs[0].games
    if study.rungs:
        study.rungs = _with_main_rung(study)
    return study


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


def _skill_stages(study: Study, matches: Sequence[Match], deep: bool) -> Iterator[_Stage]:
    """Skill is measured at the smallest table that has opponents, if any has."""
    table = next((match for match in matches if match.is_contest), matches[0])
    is_comparable = table.is_contest or traits_of(table.rules, table.players).points_decide
    if table.engine == "networkx" or not is_comparable:
        return
    probe = _duel(table, GREEDY, RANDOM, partial(min, SKILL_PILES), 1, study.duels.append)
    yield replace(probe, fewest=FEWEST_SKILL_PILES)
    if not deep:
        return
    for kind in claims_allowed(table.rules):
        barred, keep = replace(GREEDY, barred=(kind,)), partial(study.bars.__setitem__, kind)
        yield _duel(table, barred, GREEDY, _piles_for(GREEDY), 3, keep)
    tables = matches if table.is_team else [table]
    for bot in LADDER:
        alone = [replace(match, bots=(bot,) * match.players) for match in tables]
        if not all(match in matches for match in alone):
            yield _Stage(alone, _piles_for(bot), _weight_of(bot), study.rungs.extend)
    for rival, bot in pairwise(LADDER[1:]):
        yield _duel(table, bot, rival, _piles_for(bot), _weight_of(bot), study.duels.append)


def _duel(
    table: Match,
    challenger: Bot,
    rival: Bot,
    piles: Callable[[int], int],
    weight: float,
    keep: Callable[[Duel], None],
) -> _Stage:
    matches = duel_matches(table, challenger, rival)
    return _Stage(matches, piles, weight, lambda runs: keep(duel_of(runs, challenger, rival)))


def _piles_for(bot: Bot) -> Callable[[int], int]:
    share = PLAYOUTS_FOR_A_PILE / bot.playouts if bot.kind == "mcts" else 1
    return lambda games: math.ceil(min(games, DEEP_PILES) * share)


def _weight_of(bot: Bot) -> float:
    return 2 * MAIN_WEIGHT if bot.kind == "mcts" else 1
