"""Dataclass fields that have no say in how a game plays."""

from dataclasses import field
from typing import Any, TypeVar

from tilekit.model.findings import Source

T = TypeVar("T")

NOT_A_RULE = {"rule": False}
"""Marks a field that the fingerprint leaves out. A test sees that it covers all the others."""


def cosmetic(default: T) -> T:
    """A field that only changes how things look or are called."""
    return field(default=default, metadata=NOT_A_RULE)


def cosmetic_mapping() -> dict[str, Any]:
    return field(default_factory=dict, metadata=NOT_A_RULE)


def written_at() -> Source | None:
    """A field for where a thing was written. Things are equal wherever that was."""
    return field(default=None, compare=False, repr=False, metadata=NOT_A_RULE)
