"""The file that a GAME means: a shipped game's name, a path, or a folder with one ruleset."""

from pathlib import Path

from tilekit.files.parsing.node import shortened
from tilekit.files.resolver import Resolver, kind_of
from tilekit.files.search import (
    FOLDERS,
    files_in,
    files_named,
    is_file,
    is_path,
    is_shipped,
    names_in,
    real,
    reserved_names,
    shipped_folder,
    shipped_games,
    tidy,
)
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.words import did_you_mean, listed


def locate(game: str | Path, beside: Path | None, resolver: Resolver) -> tuple[Path, str]:
    """The file, and how to ask for it again from anywhere."""
    start, name = beside or Path(), str(game)
    if str(Path(game)) in resolver.texts:
        return Path(game), str(real(Path(game)))
    if isinstance(game, str) and means_shipped_game(name, start):
        shipped = next(files_named(name, [shipped_folder() / FOLDERS["ruleset"]]))
        _warn_of_namesake(shipped, start, resolver)
        return shipped, name
    path = _on_disk(name, start) if name else None
    if path is None:
        raise _no_game(name, start)
    return path, str(real(path.parent) / path.name)


def means_shipped_game(name: str, start: Path) -> bool:
    if name in reserved_names():
        return True
    if name not in shipped_games():
        return False
    own = _on_disk(name, start)
    return own is None or is_shipped(own) or kind_of(own) != "ruleset"


def _on_disk(name: str, start: Path) -> Path | None:
    path = tidy(start / name)
    if is_file(path):
        return path
    folders = [start, *(start / folder for folder in FOLDERS.values())]
    named = sorted(files_named(name, folders), key=lambda file: kind_of(file) != "ruleset")
    return named[0] if named else _ruleset_in(path)


def rulesets_in(folder: Path) -> list[Path]:
    """The rulesets in a folder and in its rulesets/."""
    files = [*files_in(folder), *files_in(folder / FOLDERS["ruleset"])]
    return [file for file in files if kind_of(file) == "ruleset"]


def _ruleset_in(folder: Path) -> Path | None:
    rulesets = rulesets_in(folder)
    meant = [file for file in rulesets if file.stem == real(folder).name] or rulesets
    if len(meant) > 1:
        remedy = f"Give one: {listed(meant, 'or')}."
        raise TilekitError(Finding(f"the folder {folder} has several rulesets", remedy))
    return meant[0] if meant else None


def _warn_of_namesake(shipped: Path, start: Path, resolver: Resolver) -> None:
    for own in files_named(shipped.stem, [start, start / FOLDERS["ruleset"]]):
        if real(own) != real(shipped) and kind_of(own) == "ruleset":
            message = f"{shipped.stem} means the game that ships with tilekit, not this file"
            resolver.report.warn(message, f"For this one, give its path: {own}.", Source(str(own)))


def _no_game(name: str, start: Path) -> TilekitError:
    if is_path(name):
        near = [file.name for file in files_in((start / name).parent)]
        guess = did_you_mean(Path(name).name, near)
        remedy = guess if guess.endswith("?") else "Check the path."
        return TilekitError(Finding(f'there is no file "{name}"', remedy))
    remedy = did_you_mean(name, [*shipped_games(), *names_in(start)])
    message = f'there is no game "{shortened(name)}"'
    return TilekitError(Finding(message, f"{remedy} A ruleset's path will do too."))
