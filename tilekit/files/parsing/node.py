"""A value of a YAML file that remembers where it was written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from tilekit.files.parsing.report import AlreadyReportedError
from tilekit.model.findings import Finding, Source, TilekitError

CURLY_QUOTES = "“”„‘’«»"
_NULLS = ("null", "Null", "NULL", "~")
_LONGEST_QUOTE = 60


@dataclass(slots=True)
class Node:
    """A mapping, a list or a scalar. Scalars are text, as typed, until a schema says otherwise.

    Reading a broken node raises AlreadyReportedError, so code that builds from nodes needs no
    checks of its own for what the schema has refused.
    """

    value: "dict[str, Node] | list[Node] | str | float"
    source: Source
    style: Literal["plain", "quoted", "folded"] = "plain"
    key: str = ""
    """The key that it stands under. An item has its list's."""
    key_source: Source | None = None
    broken: bool = False
    doubtful: bool = False
    """A mapping that had an unknown key, which may have been meant for one that is missing."""
    was: "Node | None" = None
    """The formula that this one replaces and builds on."""

    @property
    def place(self) -> Source:
        """Where its key was written, if it has one."""
        return self.key_source or self.source

    @property
    def is_blank(self) -> bool:
        return self.style == "plain" and self.value == ""

    @property
    def is_null(self) -> bool:
        return self.style == "plain" and self.value in _NULLS

    @property
    def text(self) -> str:
        if isinstance(value := self._sound(), dict | list):
            raise self.fault(f"`{self.key}` needs one name here", "Take away the brackets.")
        return str(value)

    @property
    def number(self) -> int:
        value = self._sound()
        assert isinstance(value, int), "the schema must ask for an integer here"
        return value

    @property
    def items(self) -> "list[Node]":
        if self.is_blank and not self.broken:
            return []
        if not isinstance(value := self._sound(), list):
            raise self.fault(f"`{self.key}` must be a list", "Put it in square brackets.")
        return value

    @property
    def entries(self) -> "dict[str, Node]":
        value = self._sound()
        assert isinstance(value, dict), "the schema must ask for a mapping here"
        return value

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __iter__(self) -> "Iterator[Node]":
        """The items of a list, or the values of a mapping."""
        return iter(self.entries.values() if isinstance(self.value, dict) else self.items)

    def __getitem__(self, key: str) -> "Node":
        """The value under a key that must be there."""
        if key not in self:
            raise self.lacks(key)
        return self.entries[key]

    def part(self, key: str) -> "Node":
        """The mapping or list under a key, which is empty if it was left out."""
        if key in self:
            return self.entries[key]
        return Node({}, self.place, key=key, doubtful=self.doubtful)

    def get(self, key: str, default: Any = None) -> Any:
        """The plain data under a key. One that is left out or broken gives the default."""
        node = self.entries.get(key)
        return default if node is None or node.broken else node.data()

    def data(self) -> Any:
        """As plain dicts, lists and scalars."""
        if isinstance(self.value, dict):
            return {key: node.data() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.data() for node in self.value]
        return self.value

    def name(self) -> "Node":
        """Its key, as a scalar."""
        return Node(self.key, self.place, key=self.key)

    def at(self, offset: int) -> Source:
        """Where a character of its text was written."""
        if self.style == "folded":
            return self.source
        return replace(self.source, column=self.source.column + offset + (self.style == "quoted"))

    def fault(self, message: str, remedy: str = "", source: Source | None = None) -> TilekitError:
        if isinstance(self.value, str) and self.value[:1] in tuple(CURLY_QUOTES):
            message = f"{shortened(self.value)} has curly quotes, which YAML takes for letters"
            remedy = 'Type straight quotes (") instead.'
        return TilekitError(Finding(message, remedy, source or self.source))

    def lacks(self, key: str, remedy: str = "") -> TilekitError:
        if self.doubtful:
            return AlreadyReportedError()
        subject = f"`{self.key}`" if self.key else "this file"
        return self.fault(f"{subject} has no `{key}`", remedy or f"Add `{key}:`.", self.place)

    def _sound(self) -> "dict[str, Node] | list[Node] | str | float":
        if self.broken:
            raise AlreadyReportedError
        return self.value


def shortened(text: str) -> str:
    """A user's text, cut to fit in a message."""
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
