"""What `tilekit` does with no command."""

from typing import Annotated

import typer


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"tilekit {version('tilekit')}")
        raise typer.Exit


def program(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Write a tile-laying game as YAML; check it, balance it, print it and play it."""
