"""The `tilekit` program: its commands, and how a fault ends it."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from tilekit.cli.output import complain
from tilekit.model.findings import Finding, TilekitError

COMMANDS = (
    *("new", "check", "show", "test", "export", "import", "schema"),
    *("play", "replay", "studio", "print"),
    *("balance", "compare", "tune"),
)
_MODULES = {"import": "import_", "print": "print_"}

FAULT, INTERRUPTED, PIPE_CLOSED = 1, 130, 141


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"tilekit {version('tilekit')}")
        raise typer.Exit


def _tilekit(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Write a tile-laying game as YAML; check it, balance it, print it and play it."""


def build_app(only: str = "") -> typer.Typer:
    """The program with all its commands, or with `only` one, which starts faster."""
    app = typer.Typer(
        callback=_tilekit,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name in [only] if only in COMMANDS else COMMANDS:
        command = import_module(f"tilekit.cli.{_MODULES.get(name, name)}").command
        app.command(name, short_help=command.__doc__.partition("\n")[0])(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. It always ends by raising SystemExit."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tilekit.plain")
    try:
        try:
            build_app(words[0] if words else "")(words, prog_name="tilekit")
        finally:
            sys.stdout.flush()
    except TilekitError as error:
        complain(*error.findings)
        sys.exit(FAULT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        _drop_stdout()
        sys.exit(PIPE_CLOSED)
    except OSError as error:
        _drop_stdout()
        what = f"can't use {error.filename}" if error.filename else "can't go on"
        complain(Finding(f"{what}: {error.strerror or error}", "Mend that and run this again."))
        sys.exit(FAULT)


def _drop_stdout() -> None:
    """Python flushes stdout once more as it exits, which would fail again, and loudly."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
