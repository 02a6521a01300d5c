"""`tilekit play`: one game, told move by move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilekit.cli.options import (
    GREATEST_SEED,
    GameArgument,
    LearnOption,
    PictureOption,
    PlayersOption,
    RuleOption,
    SeedOption,
    SetOption,
    TraceOption,
    blamed_on,
    check_rule_names,
    checked_players,
    chosen_learning,
    record_path,
)
from tilekit.cli.output import complain, outlasting_the_reader, progress, say
from tilekit.model.findings import TilekitError

if TYPE_CHECKING:
    from tilekit.engine.game import Game
    from tilekit.players.bots import Player
    from tilekit.sim.bots import Learning

HUMAN = "human"


def command(
    game: GameArgument,
    players: PlayersOption = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B",
            help="Who takes each seat: human, random, greedy, mcts or mcts:N. One name fills all.",
        ),
    ] = "random",
    learn: LearnOption = None,
    seed: SeedOption = None,
    number: Annotated[
        int,
        typer.Option(
            "--game", min=0, max=GREATEST_SEED, metavar="N", help="Which game of the seed's run."
        ),
    ] = 0,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the game as a record.", callback=record_path),
    ] = None,
    picture: PictureOption = None,
    settings: SetOption = None,
    trace: TraceOption = False,
    only: RuleOption = None,
) -> None:
    """Play one game, told move by move, with every score explained."""
    from tilekit.cli.human import LeftTheTableError
    from tilekit.cli.narration import Narrator, tell_scores
    from tilekit.cli.pictures import write_board
    from tilekit.engine.game import Game, TracedGame
    from tilekit.files.atomic import check_writable
    from tilekit.files.load import load_ruleset
    from tilekit.files.records import write_records
    from tilekit.sim.bots import is_second_bots, parse_bot, seated

    rules = load_ruleset(game, settings or ())
    names = [name.strip() for name in bots.split(",")]
    players = checked_players(rules, players or (len(names) if names[1:] else rules.min_players))
    check_rule_names(only, rules.rules)
    played = (TracedGame if trace or only else Game)(rules, players, seed=seed, game=number)
    narrator = Narrator(played, only)
    learning = chosen_learning(learn)
    with blamed_on("--bots"):
        names = list(seated(names, players))
        seats = [_player(name, played, learning) for name in names]
    for path in filter(None, (record, picture)):
        check_writable(path)
    if any(name != HUMAN and parse_bot(name).kind != "random" for name in names):
        _teach(played, replace(learning, seed=is_second_bots(played.game)))

    def save() -> None:
        if record:
            write_records(record, [replace(played.record(), bots=tuple(names))])
        if picture:
            write_board(picture, played)

    try:
        with outlasting_the_reader(bool(record or picture) and HUMAN not in names):
            say(f"{rules.name}: {', '.join(names)}; seed {played.seed}", "bold")
            narrator.begin(played.events)
            while not played.over:
                if names[played.seat - 1] == HUMAN:
                    _try_to(save)
                narrator.tell(played.play(seats[played.seat - 1](played)))
    except LeftTheTableError:
        say("The game is left unfinished.")
    finally:
        save()
    tell_scores(played)


def _try_to(save: Callable[[], None]) -> None:
    """A disk that fills up must not end a person's game: the next turn tries again."""
    try:
        save()
    except TilekitError as error:
        complain(*(replace(finding, severity="warning") for finding in error.findings))


def _teach(game: Game, learning: Learning) -> None:
    from tilekit.sim.calling import warm_up
    from tilekit.sim.learning.valuations import learn, work_left

    if work_left(game.rules, game.players, learning):
        warm_up()  # Its notice would break the bar.
        with progress("Learning", 1) as show:
            learn(game.rules, game.players, learning, show)


def _player(name: str, game: Game, learning: Learning) -> Player:
    from tilekit.cli.human import ask_move
    from tilekit.players.bots import bot

    if name == HUMAN:
        return ask_move
    return bot(name, seed=game.seed or 0, game=game.game, learn=learning.amount)
