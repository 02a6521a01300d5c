"""What the design view says of a game: where each part was written, and what is wrong."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import PurePath

from tilekit.files.diagnostics import render
from tilekit.files.search import FOLDERS
from tilekit.files.snapshot import Snapshot
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import rule_line
from tilekit.model.findings import Finding, Source
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Rule
from tilekit.model.tile import Tile
from tilekit.studio.requests import Json

Lines = Mapping[str, list[str]]


def described(rules: Ruleset, snapshot: Snapshot) -> Json:
    lines = {file["path"]: file["text"].split("\n") for file in snapshot["files"]}
    return {
        "type": "design",
        "files": [_short(file) for file in lines],
        "tiles": [_tile(tile, lines) for tile in rules.tileset.tiles.values()],
        "own_rules": [_rule(rules, rule) for rule in rules.rules.values()],
        "terrains": [{"name": t.name, "colour": t.colour} for t in rules.tileset.terrains.values()],
    }


def findings_view(findings: Iterable[Finding]) -> list[Json]:
    return [
        {
            "severity": finding.severity,
            "where": _where(finding.source),
            "message": finding.message,
            "excerpt": "\n".join(render(Finding("", "", finding.source)).split("\n")[1:]),
            "remedy": finding.remedy,
        }
        for finding in findings
    ]


def _tile(tile: Tile, lines: Lines) -> Json:
    segments = [
        {"derived": s.derived, "symbols": s.symbols, **_written(s.source or tile.source, lines)}
        for s in tile.all_segments
    ]
    return {**_written(tile.source, lines), "segments": segments}


def _rule(rules: Ruleset, rule: Rule) -> Json:
    reading = rule_line(replace(rule, says=""), Phrases.of(rules)).in_one()
    return {
        "name": rule.name,
        "says": rule.says,
        "reading": reading.partition(": ")[2],
        "where": _where(rule.source),
        "only_forbids": {hook.timing for hook in rule.hooks} == {"forbids"},
    }


def _written(source: Source | None, lines: Lines) -> Json:
    text = lines.get(source.file, [])[source.line - 1 : source.line] if source else []
    return {"where": _where(source), "line": "".join(text).strip()}


def _where(source: Source | None) -> str | None:
    return f"{_short(source.file)}:{source.line}" if source else None


def _short(file: str) -> str:
    """A ruleset and its tile set may share a name, each in the folder for its kind."""
    path = PurePath(file)
    return f"{path.parent.name}/{path.name}" if path.parent.name in FOLDERS.values() else path.name
