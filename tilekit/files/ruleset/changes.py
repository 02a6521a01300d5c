"""Settings as they would be written in a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilekit.files.locate import locate
from tilekit.files.parsing.schema import conform
from tilekit.files.ruleset.reading import with_extends
from tilekit.files.ruleset.settings import with_setting
from tilekit.files.shelf import Shelf


def changes_of(game: str | Path, settings: Sequence[str]) -> dict[str, Any]:
    """What a ruleset that `extends` the game must write to do what the settings do."""
    shelf = Shelf()
    with shelf.report.whole():
        path, _ = locate(game, None, shelf)
        before = after = with_extends(shelf.document(path, "ruleset"), (path,), shelf)
        for setting in settings:
            after = with_setting(after, setting, shelf.report)
        old, new = (conform(root, "ruleset", shelf.report).data() for root in (before, after))
    return _difference(old, new)


def _difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if value != old.get(key):
            are_mappings = isinstance(value, dict) and isinstance(old.get(key), dict)
            changes[key] = _difference(old[key], value) if are_mappings else value
    return changes
