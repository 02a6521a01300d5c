"""`tilekit new`: a folder to start a game in."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tilekit.cli.output import say
from tilekit.model.shells import command_line


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="NAME", help="The game's name, and its new folder's.")
    ],
    source: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Start with a copy of this game.")
    ] = None,
    grid: Annotated[
        Literal["square", "hex"] | None,
        typer.Option("--grid", case_sensitive=False, help="The tiles' shape. By default, square."),
    ] = None,
    starter: Annotated[
        Literal["claim", "draft", "route"] | None,
        typer.Option(
            "--starter",
            case_sensitive=False,
            help="The sort of game: claim features on one map (the default), draft tiles for a"
            " map of your own, or build routes between towns.",
        ),
    ] = None,
) -> None:
    """Make a folder with a small working game to change into your own."""
    from tilekit.files.starter import copy_game, start_game

    if source is None:
        made = start_game(folder, starter or "claim", grid or "square")
    elif grid:
        raise typer.BadParameter("a copy keeps its game's grid", param_hint="--grid with --from")
    elif starter:
        raise typer.BadParameter("give one or the other", param_hint="--starter with --from")
    else:
        made = copy_game(folder, source)
    say(f"Made {folder}", "bold")
    width = max(map(len, made))
    for file, what in made.items():
        say(f"  {file:{width}}  {what}")
    say("\nNext:", "bold")
    game = next(iter(made))
    say(f"  {command_line(['cd', str(folder)])}")
    for words in (["check", game], ["studio", game], ["print", game, "-o", "tiles.pdf"]):
        say(f"  {command_line(['tilekit', *words])}")
