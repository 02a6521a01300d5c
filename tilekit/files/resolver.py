"""The files of one game: finds them by name, and remembers what it read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tilekit.files.limits import LARGEST_YAML, LONGEST_CHAIN
from tilekit.files.parsing.documents import parse_document, stated_kind
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.search import (
    KIND_WORDS,
    files_in,
    files_named,
    folders_for,
    is_file,
    is_path,
    real,
    tidy,
)
from tilekit.files.text import read_bytes, read_text, text_of
from tilekit.model.findings import TilekitError
from tilekit.model.words import did_you_mean, one

IMAGE = "image"
"""The kind of link that leads to a picture."""


@dataclass
class Resolver:
    report: Report = field(default_factory=Report)
    texts: dict[str, str] = field(default_factory=dict)
    """By path, in the order read. A text that is here already is not read from the disk."""
    links: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each file, the paths to which the names in it led."""

    def text(self, path: Path) -> str:
        if str(path) not in self.texts:
            self.texts[str(path)] = ""  # A file that can't be read is still one to watch.
            self.texts[str(path)], guess = text_of(read_bytes(path, LARGEST_YAML), str(path))
            if guess:
                self.report.warn(guess.message, guess.remedy, guess.source)
        return self.texts[str(path)]

    def document(self, path: Path, kind: str | None) -> Node:
        return parse_document(self.text(path), str(path), self.report, kind)

    def file_of(self, node: Node) -> Path:
        """The file that wrote a node. A setting counts as written in the game's own file."""
        return Path(node.source.file if node.source.file in self.texts else next(iter(self.texts)))

    def linked(self, name: Node, kind: str, find: Callable[[Path], Path]) -> Path:
        """Where a name led before, or else where `find` leads from the file that wrote it."""
        asker = self.file_of(name)
        links, link = self.links.setdefault(str(asker), {}), f"{kind} {name.text}"
        if link not in links:
            links[link] = str(find(asker))
        return Path(links[link])

    def images(self) -> list[str]:
        links = (link for links in self.links.values() for link in links.items())
        return list(dict.fromkeys(path for name, path in links if name.startswith(f"{IMAGE} ")))

    def follow(self, name: Node, kind: str, chain: tuple[Path, ...] = ()) -> Path:
        """The file that a name means. `chain` is the files that led here, which it must not be."""
        find = _by_path if is_path(name.text) else _by_name
        if kind == "addon" and name.source.file not in self.texts:
            find = partial(_or_in_this_folder, find)
        path = self.linked(name, kind, lambda asker: find(name, kind, asker))
        if real(path) in map(real, chain):
            circle = " -> ".join(file.name for file in (*chain, path))
            message = f"`{name.key}` goes round in a cycle: {circle}"
            raise name.fault(message, f"Remove `{name.key}` from one of these files.")
        if len(chain) >= LONGEST_CHAIN:
            message = f"`{name.key}` leads through too many files: the limit is {LONGEST_CHAIN}"
            raise name.fault(message, "Merge some of them.")
        return path


def _or_in_this_folder(
    find: Callable[[Node, str, Path], Path], name: Node, kind: str, asker: Path
) -> Path:
    """An add-on that a command names may lie where the command was typed."""
    try:
        return find(name, kind, asker)
    except TilekitError:
        for path in (Path(name.text), *files_named(name.text, [Path()])):
            if is_file(path) and kind_of(path) in (None, kind):
                return real(path)
        raise


def _by_path(name: Node, kind: str, asker: Path) -> Path:
    written = asker.parent / name.text.replace("\\", "/")
    path = next(filter(is_file, [written, *files_named(written.name, [written.parent])]), None)
    if path is None:
        remedy = f"A path starts from the folder of {asker.name}."
        raise name.fault(f'there is no file "{shortened(name.text)}"', remedy)
    if (other := kind_of(path)) not in (None, kind):
        raise _other_kind(name, str(other), kind)
    return tidy(path)


def _by_name(name: Node, kind: str, asker: Path) -> Path:
    text, word = name.text, KIND_WORDS[kind]
    folders = folders_for(kind, asker.parent)
    kinds = {path: kind_of(path) or kind for path in files_named(text, folders)}
    others = {path: found for path, found in kinds.items() if real(path) != real(asker)}
    if meant := [path for path, found in others.items() if found == kind]:
        return meant[0]
    if kind in kinds.values():
        message = f"`{name.key}` goes round in a cycle: {asker.name} names itself"
        raise name.fault(message, f"Name another {word}, or remove `{name.key}`.")
    if others:
        raise _other_kind(name, next(iter(others.values())), kind)
    if kind == "addon":
        for path in files_named(text, folders_for("ruleset", asker.parent)):
            raise _other_kind(name, kind_of(path) or "ruleset", kind)
    files = (file for folder in folders for file in files_in(folder) if real(file) != real(asker))
    known = dict.fromkeys(file.stem for file in files if kind_of(file) == kind)
    looked = f"It is not beside this file, in ../{folders[2].name}/ or shipped with tilekit."
    message = f'there is no {word} "{shortened(text)}"'
    raise name.fault(message, f"{looked} {did_you_mean(text, known)}")


def _other_kind(name: Node, found: str, wanted: str) -> TilekitError:
    message = f'"{shortened(name.text)}" is {one(KIND_WORDS[found])}, not {one(KIND_WORDS[wanted])}'
    remedy = (
        "`extends` names a ruleset, and `with` add-ons; `tileset` and `adds_to` name tile sets."
    )
    return name.fault(message, remedy)


def kind_of(path: Path) -> str | None:
    try:
        return stated_kind(read_text(path, LARGEST_YAML))
    except TilekitError:
        return None
