"""Settings as they would be written in a file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tilekit.files.locate import locate
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.schema import conform
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset.composing import Composer


def changes_of(game: str | Path, settings: Sequence[str]) -> dict[str, Any]:
    """What a ruleset that `extends` the game must write to do what the settings do."""
    resolver = Resolver()
    with resolver.report.whole():
        path, _ = locate(game, None, resolver)
        document = resolver.document(path, "ruleset")
        before, after = (Composer(resolver).composed(document, path, own) for own in ((), settings))
        old, new = (_data(conform(root, "ruleset", resolver.report)) for root in (before, after))
    return _difference(old, new)


def _data(node: Node) -> Any:
    """With each `was` written out, since the new file's would mean something else."""
    if isinstance(node.value, dict):
        return {key: _data(child) for key, child in node.value.items()}
    if isinstance(node.value, str) and node.was:
        return re.sub(r"\bwas\b", lambda _: f"({_data(node.was or node)})", node.value)
    return [_data(item) for item in node.value] if isinstance(node.value, list) else node.value


def _difference(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if value != old.get(key):
            are_mappings = isinstance(value, dict) and isinstance(old.get(key), dict)
            changes[key] = _difference(old[key], value) if are_mappings else value
    return changes
