"""A ruleset's words for people: its author, its pitch, its notes and what it `says`."""

from collections.abc import Mapping

from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.ruleset.formulas import filled_in
from tilekit.model.about import About, Sentences

DETAILS = ("author", "version", "date", "credit", "contact", "playing_time")
_LONGEST_PITCH = 1000


def about(root: Node, params: Mapping[str, int], report: Report) -> About:
    def sentences(mapping: Node, key: str) -> Sentences:
        if key not in mapping:
            return ()
        node = mapping[key]
        written = node.items if isinstance(node.value, list) else [node]
        return tuple(filter(None, report.each(lambda it: filled_in(it, params), written)))

    says = root.part("says")
    return About(
        **{key: " ".join(root[key].text.split()) for key in DETAILS if key in root},
        pitch=" ".join(sentences(root, "pitch")) or _short_description(root),
        notes=sentences(root, "notes"),
        setup=sentences(says, "setup"),
        turn=sentences(says, "turn"),
        laying=sentences(says, "laying"),
        end=sentences(says, "end"),
    )


def _short_description(root: Node) -> str:
    """Format 1 has no `pitch`."""
    text = " ".join(root["description"].text.split()) if "description" in root else ""
    return text if len(text) <= _LONGEST_PITCH else ""
