"""`tilekit check`."""

from __future__ import annotations

import math
import re
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilekit.cli.options import JsonOption, SeedOption, SetOption, record_path
from tilekit.cli.output import complain, console, outlasting_the_reader, say, say_findings, say_json
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.shells import command_line
from tilekit.model.words import printable

if TYPE_CHECKING:
    from tilekit.check.effort import Effort
    from tilekit.check.report import CheckReport

NARROWEST, WIDEST = 40, 100
_GAME_KEY = re.compile(r"^(tileset|extends|adds_to|terrains) *:", re.MULTILINE)


def command(
    games: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...",
            help="Rulesets or tile sets. By default, those in this folder, else the shipped ones.",
            show_default=False,
        ),
    ] = None,
    settings: SetOption = None,
    effort: Annotated[
        float,
        typer.Option(min=0.01, max=1000, metavar="TIMES", help="Look so many times as hard."),
    ] = 1,
    seed: SeedOption = None,
    witness: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Save the game that lays every tile, as a record.",
            callback=record_path,
        ),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Check again after every save.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Find what is wrong with a game: read it, lint it and play it through."""
    from tilekit.check.effort import Effort
    from tilekit.files.atomic import check_writable
    from tilekit.files.search import shipped_games

    if math.isnan(effort):
        raise typer.BadParameter("nan is not a number of times.", param_hint="--effort")
    if witness:
        check_writable(witness)
    work = Effort(effort, seed or 0)
    at_first = games or _games_here()
    if not at_first:
        say("There is no game in this folder, so these are the shipped ones.\n", stderr=True)

    def run() -> list[CheckReport]:
        now = games or _games_here() or at_first or shipped_games()
        return _checked(now, settings or (), work, as_json)

    if watch:
        from tilekit.check.watch import watch as keep_watch

        keep_watch(lambda: _run_and_go_on(run, witness))
        return
    with outlasting_the_reader(witness is not None):
        reports = run()
        if witness:
            _save_witnesses(reports, witness)
    if not all(report.ok for report in reports):
        raise typer.Exit(1)


def _run_and_go_on(run: Callable[[], list[CheckReport]], witness: Path | None) -> list[str]:
    if sys.stdout.isatty():
        console().clear()
    reports = run()
    sys.stdout.flush()
    try:
        if witness:
            _save_witnesses(reports, witness)
    except TilekitError as error:
        complain(*error.findings)
    say(f"\nChecked at {time.strftime('%X')}. Watching for changes; Ctrl-C stops.", stderr=True)
    return [file for report in reports for file in report.files]


def _games_here() -> Sequence[str | Path]:
    """This folder's rulesets, or else its tile sets; and any file that has lost its `kind`."""
    from tilekit.files.locate import rulesets_in
    from tilekit.files.resolver import kind_of
    from tilekit.files.search import FOLDERS, files_named, names_in

    folders = [Path(), *map(Path, FOLDERS.values())]
    files = [file for at in folders for name in names_in(at) for file in files_named(name, [at])]
    kinds = {file: kind_of(file) for file in files if not file.name.startswith(".")}
    games = rulesets_in(Path()) or [file for file in kinds if kinds[file] == "tileset"]
    return games + [file for file in kinds if kinds[file] is None and _is_like_a_game(file)]


def _is_like_a_game(file: Path) -> bool:
    """One that can't be read may be."""
    from tilekit.files.limits import LARGEST_YAML
    from tilekit.files.text import read_text

    try:
        return bool(_GAME_KEY.search(read_text(file, LARGEST_YAML)))
    except TilekitError:
        return True


def _checked(
    games: Sequence[str | Path], settings: Sequence[str], effort: Effort, as_json: bool
) -> list[CheckReport]:
    from tilekit.check.report import check, reports_as_json

    reports: list[CheckReport] = []
    for game in games:
        report = check(game, settings, effort)
        if not as_json:
            say_report(report, reports, with_notes=len(games) == 1)
        reports.append(report)
    if as_json:
        say_json(reports_as_json(reports))
    return reports


def say_report(report: CheckReport, earlier: Sequence[CheckReport], *, with_notes: bool) -> None:
    """What an earlier game's report said of a file that both read isn't said again."""
    from tilekit.check.summary import details, verdict

    said = {finding for other in earlier for finding in other.findings}
    faults = [finding for finding in report.findings if finding.severity != "note"]
    if earlier:
        say()
    for finding in faults:
        if finding not in said:
            say_findings([finding])
            say()
    say(verdict(report), "bold red" if not report.ok else "bold yellow" if faults else "bold green")
    width = min(max(shutil.get_terminal_size((WIDEST, 0)).columns, NARROWEST), WIDEST)
    for line in details(report, width):
        say(line)
    notes = [finding for finding in report.findings if finding.severity == "note"]
    if with_notes and notes:
        say()
        for note in notes:
            _say_note(note)
    sys.stdout.flush()


def _say_note(note: Finding) -> None:
    """Without the source line, as there is nothing wrong with that."""
    say(printable(f"{note.source}: note: {note.message}"), "cyan")
    for line in note.remedy.splitlines():
        say(f"  {printable(line)}")


def _save_witnesses(reports: Sequence[CheckReport], path: Path) -> None:
    from tilekit.files.records import write_records
    from tilekit.model.ruleset import Ruleset

    records = [
        r.witness.game.record() for r in reports if r.witness and isinstance(r.game, Ruleset)
    ]
    if not records:
        remedy = "A record needs a ruleset whose check finds one."
        raise TilekitError(Finding(f"there is no witness to save in {path}", remedy))
    write_records(path, records)
    replay = command_line(["tilekit", "replay", str(path)])
    say(f"Saved in {path}. To replay it: {replay}", stderr=True)
