"""Faults of YAML that more than one reader meets, each worded once."""

import re
from collections.abc import Callable

from tilekit.files.limits import DEEPEST_NESTING
from tilekit.files.parsing.node import Node, shortened
from tilekit.model.findings import Finding, Source, TilekitError

SourceAt = Callable[[int, int], Source]
"""Gives the source of a line and column."""

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def refuse_control_characters(lines: list[str], place: SourceAt) -> None:
    for number, line in enumerate(lines, 1):
        if found := _CONTROL.search(line):
            message = f"there is an invisible character here (U+{ord(found[0]):04X})"
            raise TilekitError(Finding(message, "Delete it.", place(number, found.start() + 1)))


def tight_colon(node: Node) -> TilekitError:
    """The fault of a scalar that was meant as a key and its value."""
    key, _, value = shortened(str(node.value)).partition(":")
    message = f'a space is missing after the colon of "{key}:"'
    return node.fault(message, f"Write `{key}: {value}`.", node.at(len(key)))


def too_deep(source: Source) -> Finding:
    message = f"this is nested too deeply: the limit is {DEEPEST_NESTING} levels"
    return Finding(message, "Look for brackets that were opened twice.", source)
