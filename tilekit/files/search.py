"""Where games are looked for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

SUFFIXES = (".yaml", ".yml")
TESTS_MARK = ".tests"
"""Stands between a ruleset's name and the suffix, in the name of its rule tests."""
FOLDERS = {"ruleset": "rulesets", "tileset": "tilesets", "addon": "addons"}
KIND_WORDS = {
    "ruleset": "ruleset",
    "tileset": "tile set",
    "addon": "add-on",
    "tests": "file of rule tests",
}


def shipped_folder() -> Path:
    """The folder that holds rulesets/, tilesets/ and addons/."""
    package = Path(__file__).resolve().parents[1]
    return package / "shipped" if (package / "shipped").is_dir() else package.parent


def is_shipped(ruleset: Path) -> bool:
    return real(ruleset).parent == real(shipped_folder() / FOLDERS["ruleset"])


def shipped_games() -> list[str]:
    return names_in(shipped_folder() / FOLDERS["ruleset"])


def reserved_names() -> list[str]:
    """The first release's games. A later one gives way to a user's own game of its name."""
    listing = shipped_folder() / FOLDERS["ruleset"] / "reserved-names.txt"
    return listing.read_text(encoding="utf-8").split()


def names_in(folder: Path) -> list[str]:
    return sorted({path.stem for path in files_in(folder)})


def files_in(folder: Path) -> list[Path]:
    """A folder's YAML files, rule tests aside."""
    try:
        files = [path for path in folder.iterdir() if path.suffix in SUFFIXES]
    except (OSError, ValueError):
        return []
    return sorted(path for path in files if is_file(path) and not path.stem.endswith(TESTS_MARK))


def is_path(name: str) -> bool:
    return bool(re.search(r"[/\\]", name)) or name.lower().endswith(SUFFIXES)


def folders_for(kind: str, start: Path) -> list[Path]:
    """Where a name is looked for, in order."""
    return [start, tidy(start / ".." / FOLDERS[kind]), shipped_folder() / FOLDERS[kind]]


def files_named(name: str, folders: list[Path]) -> Iterator[Path]:
    paths = (folder / f"{name}{suffix}" for folder in folders for suffix in SUFFIXES)
    return filter(is_file, paths)


def game_folder(file: Path) -> Path:
    """The folder outside which a file's images may not lie."""
    folder = real(file.parent)
    return folder.parent if folder.name in FOLDERS.values() else folder


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this is simply false for a name that is too long or can't be reached.
    return os.path.isfile(path)  # noqa: PTH113


def real(path: Path) -> Path:
    """The absolute path with links followed. Unlike Path.resolve, it bears a loop of links."""
    try:
        return Path(os.path.realpath(path))
    except ValueError:  # No file can have this name.
        return path.absolute()


def tidy(path: Path) -> Path:
    """Without `..`, wherever dropping it leads to the same file."""
    short = Path(os.path.normpath(path))
    return short if real(short) == real(path) else real(path)
