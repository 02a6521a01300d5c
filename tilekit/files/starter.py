"""A new game's folder: from the templates, or as a copy of another game."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tilekit.files.atomic import write_bytes
from tilekit.files.limits import LARGEST_IMAGE, LARGEST_YAML, LONGEST_NAME
from tilekit.files.load import load_ruleset
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.schema import schema_files
from tilekit.files.resolver import Resolver
from tilekit.files.rule_tests import path_of_tests
from tilekit.files.search import SUFFIXES, TESTS_MARK, is_file, is_shipped, real, reserved_names
from tilekit.files.text import read_bytes, read_text
from tilekit.files.tileset.looks import IMAGE_SUFFIXES
from tilekit.files.writer import flow
from tilekit.model.findings import Finding, TilekitError

TEMPLATES = Path(__file__).parent / "templates"
SCHEMAS = "schemas"
_BYLINE = re.compile(r"^(author|version): .*\n", re.MULTILINE)
_MODELINE = re.compile(r"^# *yaml-language-server:.*\n", re.MULTILINE)
_LINKS = {
    "extends": "ruleset",
    "ruleset": "ruleset",
    "tileset": "tileset",
    "adds_to": "tileset",
    "with": "addon",
}
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"|?*\\]|^[-. ]|[. ]$')
_KEPT_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def start_game(folder: Path, starter: str, grid: str) -> dict[str, str]:
    """Returns the names of the files to edit, the ruleset first, and what each is."""
    copy, templates = _Copy(folder), TEMPLATES / starter
    copy.stand_ins[templates / "square.yaml"] = templates / f"{grid}.yaml"
    return copy.make(templates / "game.yaml")


def copy_game(folder: Path, game: str) -> dict[str, str]:
    """With every file and image that the game needs, so that the copy stands by itself."""
    copy, files = _Copy(folder), load_ruleset(game).origin.files
    copy.loaded_files.update(files)
    return copy.make(Path(files[0]))


def with_modeline_of(path: Path, text: str) -> str:
    """Text that is to replace a file keeps that file's completion in the editor."""
    with suppress(TilekitError):
        if is_file(path) and (found := _MODELINE.search(read_text(path, LARGEST_YAML))):
            return found[0] + text
    return text


class _Copy:
    """Files are copied as text, for their comments, with only the names in them rewritten."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, _checked_name(folder)
        self.resolver = Resolver()
        self.stand_ins: dict[Path, Path] = {}
        self.loaded_files: set[str] = set()
        self.names: dict[Path, str] = {}
        """Each original's name in the new folder."""
        self.contents: dict[str, bytes] = {}
        self.roles: dict[str, str] = {}

    def make(self, ruleset: Path) -> dict[str, str]:
        self.add(ruleset, "ruleset", self.name, "the rules")
        if not is_file(tests := path_of_tests(ruleset)):
            tests = TEMPLATES / "first.tests.yaml"
        self.add(tests, "tests", self.name + TESTS_MARK, "tests of the rules")
        for kind, schema in schema_files().items():
            if kind != "record":
                self.contents[f"{SCHEMAS}/{schema.name}"] = schema.read_bytes()
        self.write()
        return self.roles | {f"{SCHEMAS}/": "completion and help in your editor"}

    def add(self, path: Path, kind: str, stem: str, role: str) -> str:
        if real(path) not in self.names:
            name = self.free_name(path, stem, ".yaml")
            self.roles[name] = role
            schema = schema_files()["ruleset" if kind == "addon" else kind]
            modeline = f"# yaml-language-server: $schema={SCHEMAS}/{schema.name}\n"
            text = self.rewritten(path, kind, is_renamed=stem in (self.name, "tiles"))
            self.contents[name] = (modeline + _MODELINE.sub("", text)).encode()
        return self.names[real(path)]

    def free_name(self, path: Path, stem: str, suffix: str) -> str:
        taken = {name.casefold() for name in self.names.values()}
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in range(1, len(taken) + 2))
        self.names[real(path)] = next(name for name in names if name.casefold() not in taken)
        return self.names[real(path)]

    def rewritten(self, path: Path, kind: str, is_renamed: bool) -> str:
        text = unicodedata.normalize("NFC", self.resolver.text(path))
        self.resolver.texts[str(path)] = text
        root = self.resolver.document(path, kind)
        changes = [*self.links(root), *self.images(root, path)]
        if is_renamed and "name" in root and root["name"].style != "folded":
            changes.append((root["name"], self.name))
        lines = text.split("\n")
        # From the end, so that the places of those before stay true. An alias shares its place.
        for source, (node, new) in sorted({n.source: (n, t) for n, t in changes}.items())[::-1]:
            line, start = lines[source.line - 1], source.column - 1
            old = re.compile(_QUOTED if node.style == "quoted" else re.escape(node.text))
            if found := old.search(line, start):
                lines[source.line - 1] = line[: found.start()] + flow(new) + line[found.end() :]
        text = "\n".join(lines)
        return _BYLINE.sub("", text) if is_shipped(path) else text

    def links(self, root: Node) -> Iterator[tuple[Node, str]]:
        # Bases come first, so that the set which the others add to is the one called tiles.yaml.
        for key, kind in _LINKS.items():
            link = root.entries.get(key)
            for node in (link.items if isinstance(link.value, list) else [link]) if link else ():
                # A link that `extends` overrides need not lead anywhere.
                if path := self.resolver.report.attempt(self.resolver.follow, node, kind):
                    yield node, self.add_linked(self.stand_ins.get(path, path), kind)

    def add_linked(self, path: Path, kind: str) -> str:
        if kind == "ruleset":
            return self.add(path, kind, f"base-{path.stem}", "rules that it extends")
        if kind == "addon":
            return self.add(path, kind, f"addon-{path.stem}", "an add-on")
        if "the tiles" in self.roles.values():
            return self.add(path, kind, f"tiles-{path.stem}", "more tiles")
        return self.add(path, kind, "tiles", "the tiles")

    def images(self, node: Node, file: Path) -> Iterator[tuple[Node, str]]:
        if isinstance(node.value, dict):
            for child in node:
                yield from self.images(child, file)
        elif node.key in ("art", "icon") and str(node.value).lower().endswith(IMAGE_SUFFIXES):
            # Only what loading found is copied, since that keeps within the game's folder.
            image = real(file.parent / node.text.replace("\\", "/"))
            if str(image) in self.loaded_files:
                if image not in self.names:
                    name = self.free_name(image, f"art/{image.stem}", image.suffix)
                    self.contents[name] = read_bytes(image, LARGEST_IMAGE)
                yield node, self.names[image]

    def write(self) -> None:
        """All of it or, after a full disk or Ctrl-C, none."""
        existed = self.folder.is_dir()
        try:
            for name, content in self.contents.items():
                write_bytes(self.folder / name, content)
            load_ruleset(self.folder / f"{self.name}.yaml")
        except BaseException:
            shutil.rmtree(self.folder / SCHEMAS, ignore_errors=True)
            shutil.rmtree(self.folder / "art", ignore_errors=True)
            with suppress(OSError):
                for name in self.roles:
                    (self.folder / name).unlink(missing_ok=True)
                if not existed:
                    self.folder.rmdir()
            raise


def _checked_name(folder: Path) -> str:
    name = real(folder).name if folder.name in ("", "..") else folder.name
    if reason := _unfit(name):
        message = f'a game can\'t be called "{shortened(name)}": {reason}'
        raise TilekitError(Finding(message, "Choose another name, such as my-game."))
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        remedy = "Choose another name. Nothing was changed."
        raise TilekitError(Finding(f"{folder} already exists", remedy))
    return name


def _unfit(name: str) -> str | None:
    if name.lower() in reserved_names():
        return "that name would always mean the game that ships with tilekit"
    if len(name) > LONGEST_NAME:
        return f"the limit is {LONGEST_NAME} characters"
    if name.lower().endswith((*SUFFIXES, TESTS_MARK)):
        return "tilekit adds the endings of its files itself"
    if (
        not name.isprintable()
        or _NOT_IN_FILE_NAMES.search(name)
        or _KEPT_BY_WINDOWS.fullmatch(name)
    ):
        return "not every computer allows that as a file's name"
    return None
