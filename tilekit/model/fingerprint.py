"""A short hash of everything that affects play."""

import dataclasses
import json
from collections.abc import Mapping
from hashlib import sha256

from tilekit.model.grid import Grid
from tilekit.model.ruleset import Ruleset


def fingerprint(rules: Ruleset) -> str:
    return sha256(json.dumps(_essence(rules), sort_keys=True).encode()).hexdigest()[:16]


def _essence(value: object) -> object:
    if isinstance(value, Grid):
        return value.name
    if isinstance(value, Mapping):
        return {key: _essence(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_essence(item) for item in value]
    if not dataclasses.is_dataclass(value):
        return value
    # Defaults are left out, so that a new kind of rule changes no older game's fingerprint.
    return {"": type(value).__name__} | {
        field.name: _essence(getattr(value, field.name))
        for field in dataclasses.fields(value)
        if field.compare
        and field.metadata.get("rule", True)
        and getattr(value, field.name) not in (field.default, {})
    }
