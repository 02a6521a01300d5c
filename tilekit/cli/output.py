"""How the commands write. Results go to stdout and all else to stderr; text is never markup."""

from __future__ import annotations

import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING, TextIO

from tilekit.model.findings import Finding
from tilekit.model.words import printable

if TYPE_CHECKING:
    from rich.console import Console

LINE = 96
"""Where running text is wrapped."""
QUIET_SECONDS = 20
"""Where no bar can be drawn, long work gives a sign of life this often."""
_SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}


def prepare_streams() -> None:
    """Make the standard streams bear any text, and bear having been closed."""
    encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # It has been read from already.
                stream.reconfigure(encoding=encoding, errors="backslashreplace")


@contextmanager
def outlasting_the_reader(wanted: bool = True) -> Iterator[None]:
    """For work that ends in a file: a closed pipe, as after `| head`, is raised only at the end."""
    stream = _PatientStream(sys.stdout)
    with redirect_stdout(stream if wanted else sys.stdout):
        yield
    if stream.fault:
        raise stream.fault


class _PatientStream:
    """Keeps the first fault in writing, and writes nothing after it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.fault: OSError | None = None

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        self._try(lambda: self.stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._try(self.stream.flush)

    def _try(self, writing: Callable[[], object]) -> None:
        try:
            if not self.fault:
                writing()
        except OSError as fault:
            self.fault = fault


def safe(text: object) -> str:
    """Text that can't steer a terminal: control characters are spelt out."""
    return "\n".join(map(printable, str(text).split("\n")))


def console(*, stderr: bool = False) -> Console:
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    # Only a person's terminal has an edge to wrap at.
    width = None if stream.isatty() else 200
    return Console(file=stream, width=width, markup=False, emoji=False, highlight=False)


def say(text: object = "", style: str | None = None, *, stderr: bool = False) -> None:
    stream = sys.stderr if stderr else sys.stdout
    if style and stream.isatty():
        console(stderr=stderr).print(safe(text), style=style, soft_wrap=True)
    else:
        print(safe(text), file=stream)


def say_json(value: object) -> None:
    print(json.dumps(value))


def say_table(heads: Sequence[str], rows: Iterable[Sequence[object]], *, words: int = 1) -> None:
    """A plain table. The first `words` columns are set to the left, and the rest to the right."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for i, head in enumerate(heads):
        table.add_column(
            Text(safe(head)), justify="left" if i < words else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(safe(cell)) for cell in row))
    console().print(table)


def say_findings(findings: Iterable[Finding], *, stderr: bool = False) -> None:
    from tilekit.files.diagnostics import render

    for finding in findings:
        headline, _, rest = render(finding).rstrip("\n").partition("\n")
        say(headline, _SEVERITY_STYLES[finding.severity], stderr=stderr)
        if rest:
            say(rest, stderr=stderr)


def complain(*findings: Finding) -> None:
    say_findings(findings, stderr=True)


@contextmanager
def progress(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """A bar with the time left, on a terminal's stderr. Call what it gives with the amount done."""
    if not sys.stderr.isatty():
        yield _now_and_then(label, total)
        return
    from rich import progress as bars

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        console=console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(safe(label), total=total)
        yield lambda done: bar.update(task, completed=done)


def _now_and_then(label: str, total: float) -> Callable[[float], None]:
    said_at = time.monotonic()

    def show(done: float) -> None:
        nonlocal said_at
        if time.monotonic() - said_at >= QUIET_SECONDS:
            said_at = time.monotonic()
            with suppress(OSError):  # The work goes on without a reader.
                say(f"{label}: {done / total:.0%}", stderr=True)

    return show
