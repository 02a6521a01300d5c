"""`tilekit test`."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from tilekit.cli.options import RuleOption, TraceOption, check_rule_names
from tilekit.cli.output import say, say_findings
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted

_HOW_TO_BEGIN = "`tilekit new` makes a game with such a file, to copy from."


class _Asked(NamedTuple):
    words: str
    trace: bool
    only: list[str] | None


def command(
    wanted: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME or FILE]...",
            help="Games, or files of rule tests. By default, those in this folder, else the "
            "shipped ones.",
            show_default=False,
        ),
    ] = None,
    words: Annotated[
        str,
        typer.Option(
            "--name", metavar="WORDS", help="Run only the tests whose names have these words."
        ),
    ] = "",
    trace: TraceOption = False,
    only: RuleOption = None,
) -> None:
    """Run a game's rule tests: a few moves each, and what they should come to."""
    passed = [
        _run(name, _Asked(words, trace or bool(only), only)) for name in wanted or _tests_here()
    ]
    if not all(passed):
        raise typer.Exit(1)


def _tests_here() -> Sequence[str | Path]:
    from tilekit.files.locate import rulesets_in
    from tilekit.files.search import shipped_games

    # Rulesets without tests are named only if there are none at all, to say what is missing.
    return list(_tests_in(Path())) or rulesets_in(Path()) or shipped_games()


def _tests_in(folder: Path) -> Iterator[Path]:
    from tilekit.files.search import FOLDERS, SUFFIXES, TESTS_MARK

    for place in (folder, folder / FOLDERS["ruleset"]):
        found = (path for suffix in SUFFIXES for path in place.glob(f"[!.]*{TESTS_MARK}{suffix}"))
        yield from sorted(found)


def _files_for(name: str | Path) -> list[Path]:
    from tilekit.files.locate import locate, means_shipped_game
    from tilekit.files.resolver import Resolver, kind_of
    from tilekit.files.rule_tests import path_of_tests
    from tilekit.files.search import TESTS_MARK, is_file

    if not means_shipped_game(str(name), Path()) and (found := list(_tests_in(Path(name)))):
        return found
    path, _ = locate(name, None, Resolver())
    if kind_of(path) == "tileset":
        remedy = "Give the ruleset that names it under `tileset`."
        raise TilekitError(Finding(f"{name} is a tile set, which has no rules to test", remedy))
    if path.stem.endswith(TESTS_MARK) or kind_of(path) != "ruleset":
        return [path]
    if not is_file(tests := path_of_tests(path)):
        remedy = f"Write them in {tests}. {_HOW_TO_BEGIN}"
        raise TilekitError(Finding(f"{name} has no rule tests", remedy))
    return [tests]


def _run(name: str | Path, asked: _Asked) -> bool:
    try:
        files = _files_for(name)
    except TilekitError as error:
        say_findings(error.findings)
        return False
    passed = [_run_file(path, name if len(files) == 1 else path, asked) for path in files]
    return all(passed)


def _run_file(path: Path, label: str | Path, asked: _Asked) -> bool:
    from tilekit.check.rule_tests.running import results_of
    from tilekit.cli.narration import Narrator
    from tilekit.files.rule_tests import read_rule_tests

    try:
        file = read_rule_tests(path)
        named = (test for test in file.tests if asked.words.casefold() in test.name.casefold())
        results = list(results_of(replace(file, tests=tuple(named))))
        if not results:
            remedy = "Give --name some words of a test's name."
            raise TilekitError(Finding(f'no test has "{asked.words}" in its name', remedy))
    except TilekitError as error:
        say_findings(error.findings)
        say(f"{label}: no test could run", "bold red")
        return False
    if games := [result.game for result in results if result.game]:
        check_rule_names(asked.only, {rule for game in games for rule in game.rules.rules})
    failed = [result for result in results if result.failures]
    for result in results if asked.trace else failed:
        verdict = "Failed" if result.failures else "Passed"
        say(f"{verdict}: {' '.join(result.test.name.split())}", "bold")
        if asked.trace and result.game:
            Narrator(result.game, asked.only).begin(result.game.events)
            if result.test.refused and result.refusal:
                say(f"{result.test.refused.move} is refused: {result.refusal}")
        say_findings(result.failures)
        say()
    tests = counted(len(results), "test")
    if failed:
        say(f"{label}: {len(failed)} of {tests} failed", "bold red")
    else:
        say(f"{label}: {tests} passed", "bold green")
    sys.stdout.flush()
    return not failed
