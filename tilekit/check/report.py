"""The whole check of one game: loading, the lints, the proofs and the play-through."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from tilekit.check.assumptions import at_each_count, discards_by_design
from tilekit.check.effort import USUAL, Effort
from tilekit.check.playing.idle import idle_pieces, idle_rules, idle_tiles
from tilekit.check.playing.playthrough import Playthrough, play_through
from tilekit.check.playing.unpaid import unpaid_cards, unpaid_rows
from tilekit.check.proofs.layable import cannot_start, never_laid
from tilekit.check.proofs.lints import lint, plain_rules
from tilekit.check.tiles import loose_count
from tilekit.check.witness.finding import Witness, find_witness
from tilekit.files.load import inspect
from tilekit.files.resolver import kind_of
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.ruleset import Ruleset
from tilekit.model.tileset import TileSet

_BY_SEVERITY = ("error", "warning", "note")


@dataclass
class CheckReport:
    asked: str
    """The game's name or path, as it was given."""
    game: Ruleset | TileSet | None = None
    """None if it didn't load."""
    findings: list[Finding] = field(default_factory=list)
    """Errors first. Each has a source."""
    files: tuple[str, ...] = ()
    played: Playthrough | None = None
    witness: Witness | None = None

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    @property
    def tile_count(self) -> int | None:
        if isinstance(self.game, Ruleset):
            return loose_count(self.game)
        return self.game.tile_count if self.game else None

    def add(self, *findings: Finding) -> None:
        start = (self.game and self.game.source) or Source(self.asked)
        self.findings += (replace(found, source=found.source or start) for found in findings)
        self.findings.sort(key=lambda finding: _BY_SEVERITY.index(finding.severity))


def check(game: str | Path, settings: Sequence[str] = (), effort: Effort = USUAL) -> CheckReport:
    """Check a ruleset, or a tile set by itself. A fault in it is a finding, never an exception."""
    loaded = inspect(game, settings)
    report = CheckReport(str(game), loaded.game, files=loaded.files)
    if isinstance(loaded.game, TileSet):
        report = check_loaded(_with_bases(loaded.game, loaded.files[1:]), effort)
    elif loaded.game:
        report = check_loaded(loaded.game, effort)
    report.asked, report.files = str(game), loaded.files
    report.add(*loaded.findings)
    return report


def check_loaded(game: Ruleset | TileSet, effort: Effort = USUAL) -> CheckReport:
    """All of the check that follows loading."""
    rules = game if isinstance(game, Ruleset) else plain_rules(game)
    report = CheckReport(game.name, game)
    report.add(*lint(game))
    if no_start := list(at_each_count(rules, lambda its: filter(None, [cannot_start(its)]))):
        report.add(*no_start)
        if not report.ok:
            return report
    never = [] if no_start else list(at_each_count(rules, never_laid))
    report.add(*never)
    try:
        report.played = played = play_through(rules, effort)
        # Where a tile can never be laid, a missing witness or an idle rule would be no news.
        if report.ok:
            if not (no_start or never):
                _add_witness(report, played, effort)
            report.add(*idle_rules(played, effort))
            report.add(*unpaid_rows(played, effort), *unpaid_cards(played, effort))
            report.add(*idle_pieces(played), *played.holes.notes())
    except TilekitError as error:
        report.add(*error.findings)
    return report


def _add_witness(report: CheckReport, played: Playthrough, effort: Effort) -> None:
    if idle := list(idle_tiles(played)):
        report.add(*idle)
        return
    found = find_witness(played.rules, effort, played.best)
    if isinstance(found, Witness):
        report.witness = found
    elif not discards_by_design(played.rules):
        report.add(found)


def _with_bases(tileset: TileSet, files: Sequence[str]) -> TileSet:
    """An expansion's tiles are made to be laid with those of the sets that it adds to."""
    for path in map(Path, files):
        if kind_of(path) == "tileset" and isinstance(base := inspect(path).game, TileSet):
            tileset = replace(tileset, tiles={**base.tiles, **tileset.tiles})
    return tileset


def reports_as_json(reports: Sequence[CheckReport]) -> dict[str, object]:
    """Games that share a file share its findings, which are given once."""
    findings = dict.fromkeys(finding for report in reports for finding in report.findings)
    return {
        "ok": all(report.ok for report in reports),
        "findings": [_finding_as_json(finding) for finding in findings],
        "games": [_game_as_json(report) for report in reports],
    }


def _finding_as_json(finding: Finding) -> dict[str, object]:
    assert finding.source
    said = {"severity": finding.severity, "message": finding.message, "remedy": finding.remedy}
    return asdict(finding.source) | said


def _game_as_json(report: CheckReport) -> dict[str, object]:
    return {
        "game": report.asked,
        "ok": report.ok,
        "tiles": report.tile_count,
        "witness": report.witness and report.witness.shows,
        "playthrough": report.played and _playthrough_as_json(report.played),
    }


def _playthrough_as_json(played: Playthrough) -> dict[str, object]:
    return {
        "games": played.games.total(),
        "moves": played.moves,
        "discarded": played.rates(played.discarded),
        "left_over": played.rates(played.left_over),
        "mean_unlaid": played.mean_unlaid,
        "most_unlaid": played.most_unlaid,
        "idle_rules": played.coverage.idle_rules,
        "holes": [asdict(hole) for hole in played.holes.commonest()],
    }
