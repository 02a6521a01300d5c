"""The add-ons that a designer can switch on or off for a game, without editing it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Switches:
    added: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    """Of those that the game's own files take in."""

    def switched(self, addon: str, *, on: bool) -> "Switches":
        """Switching one back undoes the change."""
        added, left_out = (tuple(n for n in it if n != addon) for it in (self.added, self.left_out))
        if on:
            return Switches(added + (addon,) * (addon not in self.left_out), left_out)
        return Switches(added, left_out + (addon,) * (addon not in self.added))

    def before(self, settings: Sequence[str]) -> list[str]:
        """The command's own settings have the last word."""
        added = [f"with={json.dumps(self.added, ensure_ascii=False)}"] if self.added else []
        return [*added, *(f"without={name}" for name in self.left_out), *settings]


def choices(game: str | Path, settings: Sequence[str], switches: Switches) -> list[Json]:
    """Each add-on: whether it is on, whether the game asks for it, and why it can't be switched."""
    built_in = inspect(game, settings).files
    taken_in = inspect(game, switches.before(settings)).files

    def fault(name: str, *, on: bool) -> str | None:
        findings = inspect(game, switches.switched(name, on=on).before(settings)).findings
        return next((found.message for found in findings if found.severity == "error"), None)

    files = {name: str(real(path)) for name, path in addons_for(game).items()}
    listed = []
    for name in sorted({*files, *switches.added, *switches.left_out}):
        on = name in switches.added or files.get(name) in taken_in
        is_switched = name in (*switches.added, *switches.left_out)
        why = None if is_switched else fault(name, on=not on)
        listed.append(
            {"name": name, "on": on, "built_in": files.get(name) in built_in, "fault": why}
        )
    return listed
