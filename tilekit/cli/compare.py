"""`tilekit compare`: what a change did."""

import math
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
from tilekit.cli.options import GREATEST_SEED, JsonOption, LearnOption, PlayersOption, SeedOption
from tilekit.cli.output import outlasting_the_reader, say_json


def command(
    game_a: Annotated[str, typer.Argument(metavar="GAME_A", help="The game as it is.")],
    game_b: Annotated[
        str | None, typer.Argument(metavar="[GAME_B]", help="The variant. By default, GAME_A.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Change one rule of B."),
    ] = None,
    games: GamesOption = None,
    time: TimeOption = None,
    precision: PrecisionOption = None,
    players: PlayersOption = None,
    bots: BotsOption = None,
    learn: LearnOption = None,
    seed: SeedOption = 0,
    seed_b: Annotated[
        int | None,
        typer.Option(min=0, max=GREATEST_SEED, metavar="N", help="Deal B other piles than A."),
    ] = None,
    as_json: JsonOption = False,
    html: HtmlOption = None,
    out: OutOption = None,
    engine: EngineOption = "simulator",
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Play two variants on the same piles, and say what changed and what didn't."""
    from tilekit.files.load import load_ruleset

    if not (game_b or settings or seed_b is not None):
        raise typer.BadParameter("name a second game, or change this one with --set")
    a, b = load_ruleset(game_a), load_ruleset(game_b or game_a, settings or ())
    counts = [count for count in a.player_counts if count in b.player_counts]
    if not counts:
        raise typer.BadParameter("the two games have no player count in common")
    before, after = (
        chosen_matches(rules, counts, players, bots, own_seed, engine, learn, two_bots=True)
        for rules, own_seed in ((a, seed), (b, seed if seed_b is None else seed_b))
    )
    check_outputs([a, b], {"--html": html})

    from tilekit.balance.comparison import compare
    from tilekit.balance.study import USUAL_LENGTH
    from tilekit.cli.balance_text import say_comparison, write_page

    # A change is the difference of two win rates, each with its own error.
    reach = precision and precision / math.sqrt(2)
    length = chosen_length(games, time, reach, USUAL_LENGTH, out)
    with at_work(before[0], jobs, scheduler, out) as (workers, show):
        comparison = compare(before, after, length, workers, show, out)
    with outlasting_the_reader(html is not None):
        if as_json:
            say_json(comparison.as_json())
        else:
            say_comparison(comparison)
        if html:
            from tilekit.balance.pages.html import comparison_page

            write_page(html, comparison_page(comparison))
    if comparison.interrupted:
        stop_early(out)
