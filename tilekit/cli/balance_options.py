"""The arguments that `balance`, `compare` and `tune` share, and what they come to."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from tilekit.cli.options import blamed_on, checked_players, chosen_learning
from tilekit.cli.output import progress, say
from tilekit.model.findings import Finding, TilekitError

if TYPE_CHECKING:
    from tilekit.balance.running.match import Match
    from tilekit.balance.running.runner import RunLength
    from tilekit.balance.running.workers import Workers
    from tilekit.model.ruleset import Ruleset
    from tilekit.sim.learning.valuations import Progress

MOST_GAMES = 10**9
EngineName = Literal["simulator", "networkx"]
_SECONDS_IN = {"": 1, "s": 1, "m": 60, "h": 3600}


def _seconds(text: str) -> float:
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?([smh]?)", text.strip())
    if not found or not float(found[1]):
        raise typer.BadParameter("give a time such as 45, 45s, 10m or 2h")
    return float(found[1]) * _SECONDS_IN[found[2]]


def _percentage_points(text: str) -> float:
    found = re.fullmatch(r"[0-9]*\.?[0-9]+", text.strip(" %"))
    if not found or not 0.01 <= float(found[0]) <= 50:
        raise typer.BadParameter("give percentage points from 0.01 to 50, such as 1 or 0.5")
    return float(found[0])


GamesOption = Annotated[
    int | None,
    typer.Option("--games", min=1, max=MOST_GAMES, metavar="N", help="Games at each player count."),
]
TimeOption = Annotated[
    float | None,
    typer.Option("--time", parser=_seconds, metavar="TIME", help="Play for 45s, 10m or 2h."),
]
PrecisionOption = Annotated[
    float | None,
    typer.Option(
        "--precision",
        parser=_percentage_points,
        metavar="POINTS",
        help="Play until win rates are known to this many percentage points either way.",
    ),
]
BotsOption = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="Who takes each seat: random, greedy, mcts or mcts:N. One name fills all.",
        show_default="greedy",
    ),
]
EngineOption = Annotated[
    EngineName,
    typer.Option("--engine", help="networkx is slow and plays only random bots, but any game."),
]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", min=1, max=1024, metavar="J", help="Cores to use.", show_default="all"),
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster.")
]
OutOption = Annotated[
    Path | None,
    typer.Option("--out", metavar="DIR", help="Save the run here, or resume it from here."),
]
HtmlOption = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Write a page with charts.")
]


def chosen_matches(
    rules: Ruleset,
    counts: Sequence[int],
    players: int | None,
    bots: str | None,
    seed: int | None,
    engine: EngineName,
    learn: str | None,
    *,
    two_bots: bool = False,
) -> list[Match]:
    """At all of `counts`, unless --players or several --bots choose one."""
    from tilekit.balance.running.match import matches_of
    from tilekit.sim.bots import seat_bots

    on_networkx = engine == "networkx"
    names = [name.strip() for name in (bots or ("random" if on_networkx else "greedy")).split(",")]
    if players:
        counts = [checked_players(rules, players)]
    with blamed_on("--bots"):
        if names[1:] and not players:
            counts = [len(names)]
            rules.check_players(len(names))
        if any(str(bot) != "random" for bot in seat_bots(names, counts[0])) and on_networkx:
            raise TilekitError(Finding("only random bots play on the networkx engine"))
    learning = chosen_learning(learn)
    matches = matches_of(rules, counts, names, seed or 0, engine)
    return [replace(match.taught(lambda _: learning), two_bots=two_bots) for match in matches]


def chosen_length(
    games: int | None,
    seconds: float | None,
    reach: float | None,
    usual: RunLength,
    out: Path | None,
) -> RunLength:
    """`reach` is how far a win rate may be out, in percentage points."""
    from tilekit.balance.figures.estimates import games_for
    from tilekit.balance.running.runner import RunLength

    if not (games or seconds or reach):
        # A run that resumes must end as an unbroken one would, which a clock can't promise.
        return RunLength(usual.games) if out else usual
    enough = games_for(reach / 100) if reach else MOST_GAMES
    return RunLength(min(games or MOST_GAMES, enough), seconds or math.inf)


def check_outputs(variants: Sequence[Ruleset], outputs: dict[str, Path | None]) -> None:
    """Before a long run: each file can be written, and is no other's, nor one of the game's."""
    from tilekit.files.atomic import check_writable
    from tilekit.files.search import real

    taken = {Path(file): "one of the game's own files" for r in variants for file in r.origin.files}
    for flag, path in outputs.items():
        if path is None:
            continue
        if whose := taken.get(real(path)):
            raise typer.BadParameter(f"{path} is {whose}", param_hint=flag)
        taken[real(path)] = f"the file for {flag} too"
        check_writable(path)


def stop_early(out: Path | None) -> NoReturn:
    if out:
        say("Run the same command again to go on.", stderr=True)
    raise KeyboardInterrupt


class _Bar(ExitStack):
    """A progress bar that begins again when the work changes."""

    _label = ""

    def show(self, label: str, fraction: float) -> None:
        if label != self._label:
            self.close()
            self._label, self._show = label, self.enter_context(progress(label, 1))
        self._show(fraction)


@contextmanager
def at_work(
    match: Match, jobs: int | None, scheduler: str | None, folder: Path | None = None
) -> Iterator[tuple[Workers, Progress]]:
    """Workers and a progress bar. The record of a game that the engines dispute is saved."""
    from tilekit.balance.running.audit import MismatchError
    from tilekit.balance.running.workers import start_workers

    try:
        with (
            _Bar() as bar,
            start_workers(match, jobs, scheduler, partial(bar.show, "Learning")) as workers,
        ):
            yield workers, partial(bar.show, "Playing")
    except MismatchError as error:
        raise error.saved_in(folder or Path()) from None
