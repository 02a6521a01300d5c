"""A finding as the terminal shows it: the cause, the line with a caret, and the remedy."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rich.cells import cell_len

from tilekit.files.limits import LARGEST_RECORDS
from tilekit.files.ruleset.settings import is_setting
from tilekit.files.search import is_file
from tilekit.files.text import read_text
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.words import printable

WIDEST_LINE = 140


def render(finding: Finding) -> str:
    where = f"{finding.source}: " if finding.source else ""
    lines = [printable(f"{where}{finding.severity}: {finding.message}")]
    if finding.source and (line := _line_at(finding.source)):
        lines += _excerpt(line, finding.source)
    lines += [f"  {printable(line)}" for line in finding.remedy.split("\n") if line]
    return "\n".join(lines)


def _line_at(source: Source) -> str:
    if is_setting(source):
        return source.file
    path, lines = Path(source.file), []
    with suppress(OSError, TilekitError):
        if is_file(path):
            status = path.stat()
            lines = _lines(path, (status.st_ino, status.st_size, status.st_mtime_ns))
    return lines[source.line - 1].rstrip() if 0 < source.line <= len(lines) else ""


@lru_cache(maxsize=1)
def _lines(path: Path, version: object) -> list[str]:
    """Kept, since a long file of records may have a finding on every line."""
    return read_text(path, LARGEST_RECORDS).split("\n")


def _excerpt(line: str, source: Source) -> list[str]:
    column = min(max(source.column - 1, 0), len(line))
    start = max(0, min(column - WIDEST_LINE // 2, len(line) - WIDEST_LINE))
    end = start + WIDEST_LINE
    before = printable(("..." if start else "") + line[start:column])
    after = printable(line[column:end] + ("..." if end < len(line) else ""))
    number = f"{source.line:>5}"
    return [f"{number} | {before}{after}", f"{' ' * len(number)} | {' ' * cell_len(before)}^"]
