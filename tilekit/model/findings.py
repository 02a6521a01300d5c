"""What tilekit has to say about a designer's files, and the error that carries it."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, order=True)
class Source:
    """Where something was written. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Finding:
    """One thing to tell the designer: where, the cause, and what to do."""

    message: str
    remedy: str = ""
    source: Source | None = None
    severity: Severity = "error"

    def __str__(self) -> str:
        where = f"{self.source}: " if self.source else ""
        remedy = f"\n  {self.remedy}" if self.remedy else ""
        return f"{where}{self.severity}: {self.message}{remedy}"


class TilekitError(Exception):
    """A fault in what the user gave. The commands show its findings and never a traceback."""

    def __init__(self, *findings: Finding | str) -> None:
        super().__init__(*findings)
        self.findings = tuple(Finding(f) if isinstance(f, str) else f for f in findings)

    def __str__(self) -> str:
        return "\n".join(
            str(finding) if finding.source else f"{finding.message}. {finding.remedy}".rstrip()
            for finding in self.findings
        )
