"""Imports run one way, and the code knows no game."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import shipped
from tilekit.files.search import shipped_games

PACKAGE = Path(__file__).resolve().parents[1] / "tilekit"
MAY_IMPORT = {
    "model": set(),
    "language": {"model"},
    "files": {"model", "language"},
    "engine": {"model", "language"},
    "sim": {"model", "language"},
    "art": {"model"},
    "players": {"model", "language", "engine", "sim"},
    "check": {"model", "language", "files", "engine"},
    "balance": {"model", "language", "files", "engine", "sim", "players", "check", "art"},
    "printing": {"model", "language", "art"},
}
MAY_IMPORT["studio"] = set(MAY_IMPORT)
MAY_IMPORT["cli"] = set(MAY_IMPORT)


def nodes(folder):
    for path in sorted((PACKAGE / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def imported(node):
    if isinstance(node, ast.ImportFrom):
        assert node.level == 0, "imports are absolute"
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def test_every_folder_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way(folder):
    for path, node in nodes(folder):
        for name in imported(node):
            if name.split(".")[0] == "tilekit":
                assert name.split(".")[1] in {folder, *MAY_IMPORT[folder]}, f"{path} imports {name}"


def test_no_code_names_a_shipped_game():
    names = re.compile("|".join({name.split("-")[0] for name in shipped_games()}), re.IGNORECASE)
    for path in [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]:
        assert not names.search(path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("folder", ["engine", "sim", "players", "check", "balance"])
def test_no_rule_depends_on_a_terrains_name(folder):
    terrains = {terrain for name in shipped_games() for terrain in shipped(name).tileset.terrains}
    for path, node in nodes(folder):
        if isinstance(node, ast.Constant):
            assert node.value not in terrains, f"{path}:{node.lineno}"


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", "networkx jsonschema numpy numba shapely typst starlette tilekit.model.ruleset"),
        ("show midgard", "networkx numpy numba shapely typst starlette"),
        ("play midgard", "numba shapely typst starlette"),
    ],
)
def test_a_command_imports_no_heavy_library_that_it_does_not_need(command, unwanted):
    words = [sys.executable, "-X", "importtime", "-m", "tilekit", *command.split()]
    log = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    modules = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in modules
    assert modules.isdisjoint(unwanted.split())
