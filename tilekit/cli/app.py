"""The `tilekit` program: its commands, and how a fault ends it.

Nothing slow is imported until `main` is ready to meet Ctrl-C.
"""

from __future__ import annotations

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn

    import typer

    from tilekit.model.findings import Finding

COMMANDS = (
    *("new", "check", "show", "test", "export", "import", "schema"),
    *("play", "replay", "studio", "print"),
    *("balance", "compare", "tune"),
)
_MODULES = {"import": "import_", "print": "print_"}

FAULT, INTERRUPTED, PIPE_CLOSED = 1, 130, 141


def build_app(only: str = "") -> typer.Typer:
    """The program with all its commands, or with `only` one, which starts faster."""
    import typer

    from tilekit.cli.program import program

    app = typer.Typer(
        callback=program,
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
    gc.set_threshold(50_000)  # Loading libraries makes many objects and little garbage.
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except (KeyboardInterrupt, Exception) as error:
        if not _is_ctrl_c(error):
            raise
        sys.exit(INTERRUPTED)


def _is_ctrl_c(error: BaseException | None) -> bool:
    """While a library loads, Python may wrap it in another error."""
    return error is not None and (
        isinstance(error, KeyboardInterrupt) or _is_ctrl_c(error.__context__)
    )


def _run(words: list[str]) -> None:
    from tilekit.cli.output import prepare_streams
    from tilekit.model.findings import Finding, TilekitError

    prepare_streams()
    try:
        _dispatch(words)
    except TilekitError as error:
        _fail(*error.findings)
    except ModuleNotFoundError as error:
        remedy = "In the clone of tilekit, run this through tools/run.py, or run `pip install .`."
        _fail(Finding(f"this needs {error.name}, which is not installed", remedy))
    except MemoryError:
        _fail(Finding("the memory ran out", "Close other programs, or ask for less at once."))
    except BrokenPipeError:
        _drop_stdout()
        sys.exit(PIPE_CLOSED)
    except OSError as error:
        _drop_stdout()
        what = f"can't use {error.filename}" if error.filename else "can't go on"
        _fail(Finding(f"{what}: {error.strerror or error}", "Mend that and run this again."))


def _dispatch(words: list[str]) -> None:
    try:
        build_app(words[0] if words else "")(words, prog_name="tilekit")
    except SystemExit as ended:
        # Typer and Rich meet a closed pipe by exiting 1, which here would blame the game.
        if isinstance(ended.__context__, BrokenPipeError):
            raise ended.__context__ from None
        raise
    finally:
        sys.stdout.flush()


def _fail(*findings: Finding) -> NoReturn:
    from tilekit.cli.output import complain

    with suppress(OSError):  # Where stderr can't be written either, the exit code must do.
        complain(*findings)
    sys.exit(FAULT)


def _drop_stdout() -> None:
    """Python flushes stdout once more as it exits, which would fail again, and loudly."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
