"""The add-ons that a designer can switch on for a game, without editing it."""

import json
from collections.abc import Sequence
from pathlib import Path

from tilekit.files.load import inspect
from tilekit.files.locate import locate
from tilekit.files.resolver import Resolver, kind_of
from tilekit.files.search import files_in, folders_for, real
from tilekit.studio.requests import Json


def addons_for(game: str | Path) -> dict[str, Path]:
    """By name, wherever the game's `with` would look. The nearest of one name is the one."""
    ruleset, _ = locate(game, None, Resolver())
    files = (file for folder in folders_for("addon", ruleset.parent) for file in files_in(folder))
    return dict(sorted({f.stem: f for f in [*files][::-1] if kind_of(f) == "addon"}.items()))


def with_addons(settings: Sequence[str], names: Sequence[str]) -> list[str]:
    """The command's own settings have the last word."""
    return [f"with={json.dumps(names, ensure_ascii=False)}", *settings] if names else [*settings]


def choices(game: str | Path, settings: Sequence[str], chosen: Sequence[str]) -> list[Json]:
    """Each add-on: whether it is on, whether the game itself asks for it, or why it can't be."""
    built_in = inspect(game, settings).files

    def fault(name: str) -> str | None:
        findings = inspect(game, with_addons(settings, [*chosen, name])).findings
        return next((found.message for found in findings if found.severity == "error"), None)

    listed = [{"name": name, "on": True, "built_in": False, "fault": None} for name in chosen]
    for name, path in addons_for(game).items():
        if name not in chosen:
            is_in = str(real(path)) in built_in
            why = None if is_in else fault(name)
            listed.append({"name": name, "on": is_in, "built_in": is_in, "fault": why})
    return sorted(listed, key=lambda addon: str(addon["name"]))
