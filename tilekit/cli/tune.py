"""`tilekit tune`: search counts and numbers for a goal."""

from pathlib import Path
from typing import Annotated

import typer

from tilekit.cli.balance_options import (
    MOST_GAMES,
    BotsOption,
    EngineOption,
    HtmlOption,
    JobsOption,
    OutOption,
    SchedulerOption,
    TimeOption,
    at_work,
    check_outputs,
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
    blamed_on,
)
from tilekit.cli.output import outlasting_the_reader, say, say_json
from tilekit.model.findings import Finding, TilekitError

USUAL_GAMES = 2_000


def command(
    game: GameArgument,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=RANGE", help="A key as for --set, with 4..10, 100..200:5 or a,b,c."
        ),
    ] = None,
    new_tiles: Annotated[
        bool, typer.Option("--new-tiles", help="Also try tiles that fill the commonest holes.")
    ] = False,
    goal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=RANGE",
            help="Such as team_win_rate=45..55 or seat_advantage=..2.",
            show_default="the ruleset's targets",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Where to write the tuned ruleset.",
            show_default="GAME-tuned.yaml",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            metavar="N",
            help="Games for each finalist at each player count. All the candidates together play "
            "up to 16 times as many.",
            show_default=str(USUAL_GAMES),
        ),
    ] = None,
    time: TimeOption = None,
    players: PlayersOption = None,
    bots: BotsOption = None,
    learn: LearnOption = None,
    settings: SetOption = None,
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    html: HtmlOption = None,
    out: OutOption = None,
    engine: EngineOption = "simulator",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Search counts and numbers for a goal, and write the best as a small ruleset."""
    from tilekit.balance.tune.goals import copies_of, parse_goal, parse_varied
    from tilekit.balance.variants.writing import free_name, write_variant
    from tilekit.files.load import load_ruleset

    rules = load_ruleset(game, settings or ())
    if not (vary or new_tiles):
        raise typer.BadParameter("give a key and its range, or --new-tiles", param_hint="--vary")
    with blamed_on("--vary"):
        varied = [parse_varied(text) for text in vary or ()]
    if len({each.key for each in varied}) < len(varied):
        raise typer.BadParameter("a key is given twice", param_hint="--vary")
    with blamed_on("--goal"):
        goals = dict(parse_goal(text, rules) for text in goal) if goal else dict(rules.targets)
    if not goals:
        message = f"{rules.name} has no targets, so give a goal such as seat_advantage=..2"
        raise typer.BadParameter(message, param_hint="--goal")
    matches = chosen_matches(rules, rules.player_counts, players, bots, seed, engine, learn)
    output = output or free_name(rules, "tuned")
    check_outputs([rules], {"--output": output, "--html": html})

    from tilekit.balance.pages.tradeoffs import remarks
    from tilekit.balance.running.teaching import lessons_for
    from tilekit.balance.tune.tuning import Tuning, games_within, tune
    from tilekit.balance.variants.new_tiles import hole_fillers
    from tilekit.cli.balance_text import say_tuning, write_page

    with at_work(matches[0], jobs, scheduler, out) as (workers, show):
        if new_tiles:
            workers.teach(lessons_for(matches, 1))
            varied += map(copies_of, hole_fillers(matches[0]))
        if not varied:
            message = f"the games of {rules.name} leave no hole that a new tile could fill"
            raise TilekitError(Finding(message, "Give --vary a key and its range."))
        tuning = Tuning(matches, varied, goals)
        if time:
            games = min(games or MOST_GAMES, games_within(time, tuning, workers))
        tune(tuning, games or USUAL_GAMES, workers, show, out)
    with outlasting_the_reader():
        if as_json:
            say_json(tuning.as_json() | {"file": None if tuning.interrupted else str(output)})
        else:
            say_tuning(tuning)
        if not tuning.interrupted:
            best = tuning.rules_of(tuning.ranking[0].choice)
            write_variant(output, best, "tuned", remarks(tuning))
            say(f"Wrote {output}", stderr=True)
        if html:
            from tilekit.balance.pages.html import tuning_page

            write_page(html, tuning_page(tuning))
    if tuning.interrupted:
        stop_early(out)
