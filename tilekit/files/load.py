"""Loading a game by its name or path."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tilekit.files.locate import locate
from tilekit.files.parsing.documents import stated_kind
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.composing import Composer
from tilekit.files.ruleset.reading import build_ruleset
from tilekit.files.search import real
from tilekit.files.tileset.reading import TileSetReader, check_tile_count
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.ruleset import Origin, Ruleset
from tilekit.model.tileset import TileSet


@dataclass(frozen=True)
class Loaded:
    game: Ruleset | TileSet | None
    """None if any finding is an error."""
    findings: tuple[Finding, ...]
    files: tuple[str, ...]
    """The absolute path of every file that was read, the game's own first and images last."""


def load_ruleset(
    game: str | Path, settings: Sequence[str] = (), *, beside: Path | None = None
) -> Ruleset:
    """A shipped game by its name, or a ruleset by its path, which starts from `beside`."""
    return ruleset_from(Resolver(), game, settings, beside)


def load_any(game: str | Path, settings: Sequence[str] = ()) -> Ruleset | TileSet:
    """A ruleset, or a tile set by itself."""
    return _load(Resolver(), game, settings, None, None)


def inspect(game: str | Path, settings: Sequence[str] = (), *, text: str | None = None) -> Loaded:
    """Like `load_any`, but it never raises, and it keeps the warnings.

    `text` stands in for the content of the file `game`, which need not exist.
    """
    resolver = Resolver(texts={} if text is None else {str(Path(game)): text})
    loaded = None
    with suppress(TilekitError):
        loaded = _load(resolver, game, settings, None, None)
    return Loaded(loaded, resolver.report.findings, _files(resolver))


def ruleset_from(
    resolver: Resolver, game: str | Path, settings: Sequence[str], beside: Path | None
) -> Ruleset:
    rules = _load(resolver, game, settings, beside, "ruleset")
    assert isinstance(rules, Ruleset)
    return rules


def _load(
    resolver: Resolver,
    game: str | Path,
    settings: Sequence[str],
    beside: Path | None,
    kind: str | None,
) -> Ruleset | TileSet:
    with resolver.report.whole():
        path, name = locate(game, beside, resolver)
        loaded = _build(path, settings, kind, resolver)
    if isinstance(loaded, TileSet):
        return loaded
    return replace(loaded, origin=Origin(name, tuple(settings), _files(resolver)))


def _build(
    path: Path, settings: Sequence[str], kind: str | None, resolver: Resolver
) -> Ruleset | TileSet:
    if kind is None and stated_kind(resolver.text(path)) in ("tests", "addon"):
        kind = "ruleset"
    root = resolver.document(path, kind)
    composer = Composer(resolver)
    if root["kind"].text == "ruleset":
        return build_ruleset(composer.composed(root, path, settings), path.stem, resolver)
    root = composer.with_settings(root, settings)
    draft = TileSetReader(resolver).draft(root, (path,))
    if draft.tiles.things or "adds_to" not in root:
        check_tile_count(draft.tiles, root.part("tiles").place)
    return draft.tileset()


def _files(resolver: Resolver) -> tuple[str, ...]:
    files = [*resolver.texts, *resolver.images()]
    return tuple(dict.fromkeys(str(real(Path(file))) for file in files))
