"""`tilekit balance`: is it fair, does skill win, does every part earn its place?"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.balance_options import (
    BotsOption,
    EngineOption,
    GamesOption,
    HtmlOption,
    JobsOption,
    OutOption,
    PrecisionOption,
    SchedulerOption,
    TimeOption,
    at_work,
    check_outputs,
    chosen_length,
    chosen_matches,
    stop_early,
)
from tilekit.cli.options import (
    GameArgument,
    JsonOption,
    LearnOption,
    PlayersOption,
    SeedOption,
    SetOption,
)
from tilekit.cli.output import complain, outlasting_the_reader, say_json
from tilekit.model.findings import Finding, TilekitError

DEEP_SECONDS, NETWORKX_SECONDS, NETWORKX_GAMES = 180, 8, 2_000


def command(
    game: GameArgument,
    games: GamesOption = None,
    time: TimeOption = None,
    precision: PrecisionOption = None,
    players: PlayersOption = None,
    bots: BotsOption = None,
    learn: LearnOption = None,
    deep: Annotated[
        bool,
        typer.Option(
            "--deep", help="Add the ladder of bots and each claim's worth, and try more changes."
        ),
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 1 if a target is clearly missed.")
    ] = False,
    settings: SetOption = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    html: HtmlOption = None,
    advice: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write all the advice as a small ruleset.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game.")
    ] = None,
    out: OutOption = None,
    engine: EngineOption = "simulator",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Let bots play thousands of games, and say what to change."""
    from tilekit.files.load import load_ruleset

    rules = load_ruleset(game, settings or ())
    matches = chosen_matches(
        rules, rules.player_counts, players, bots, seed, engine, learn, two_bots=True
    )
    if deep and engine == "networkx":
        raise typer.BadParameter("its bots play only on the simulator", param_hint="--deep")
    check_outputs([rules], {"--html": html, "--csv": csv, "--advice": advice})
    if check and not rules.targets:
        remedy = "State some, such as `targets: {seat_advantage: {max: 3}}`."
        complain(Finding(f"{rules.name} has no targets to check", remedy, severity="warning"))

    from tilekit.balance.report import BEFORE_ADVICE, make_report
    from tilekit.balance.running.runner import RunLength
    from tilekit.balance.study import USUAL_LENGTH
    from tilekit.cli.balance_text import say_report, write_advice, write_page

    usual = replace(USUAL_LENGTH, seconds=DEEP_SECONDS) if deep else USUAL_LENGTH
    usual = RunLength(NETWORKX_GAMES, NETWORKX_SECONDS) if engine == "networkx" else usual
    length = chosen_length(games, time and time * BEFORE_ADVICE, precision, usual, out)
    with at_work(matches[0], jobs, scheduler, out) as (workers, show):
        report = make_report(matches, length, workers, show, deep=deep, folder=out, csv=csv)
    with outlasting_the_reader(bool(html or advice)):
        if as_json:
            say_json(report.as_json())
        else:
            say_report(report)
        if html:
            from tilekit.balance.pages.html import report_page

            write_page(html, report_page(report))
        if advice:
            write_advice(advice, report.advice.together)
    if report.interrupted:
        stop_early(out)
    if check and (missed := [judged for judged in report.targets if judged.verdict == "missed"]):
        raise TilekitError(*(judged.as_error() for judged in missed))
