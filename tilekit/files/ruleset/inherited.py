"""Which of a game's words for people still hold, once another file or a setting changes it."""

from dataclasses import replace

from tilekit.files.parsing.node import Node

_TELLS_OF = {
    "setup": ("setup", "board", "pile", "pieces", "stacks", "counters", "start_points"),
    "turn": ("phases",),
    "laying": ("board", "phases"),
    "end": ("end", "winner", "rounds", "phases"),
}


def without(mapping: Node, *keys: str) -> Node:
    return replace(mapping, value={k: v for k, v in mapping.entries.items() if k not in keys})


def without_stale_sentences(before: Node, after: Node) -> Node:
    """A sentence that stays as it was, while what it tells of changes, gives way to our own."""

    def is_same(*path: str) -> bool:
        return _data(before, *path) == _data(after, *path)

    def is_inherited(*path: str) -> bool:
        old, new = _at(before, *path), _at(after, *path)
        return bool(old and new and old.source == new.source)

    entries = dict(after.entries)
    for part, keys in _TELLS_OF.items():
        if is_inherited("says", part) and not all(map(is_same, keys)):
            entries["says"] = without(entries["says"], part)
    for name, row in _entries(entries.get("scoring")).items():
        if is_inherited("scoring", name, "says") and not is_same("scoring", name):
            rows = entries["scoring"]
            entries["scoring"] = replace(rows, value=rows.entries | {name: without(row, "says")})
    return replace(after, value=entries)


def _entries(node: Node | None) -> dict[str, Node]:
    """The schema has not been asked yet, so a node may be of any shape."""
    return node.value if node and isinstance(node.value, dict) and not node.broken else {}


def _at(root: Node, *path: str) -> Node | None:
    node: Node | None = root
    for key in path:
        node = _entries(node).get(key)
    return node


def _data(root: Node, *path: str) -> object:
    node = _at(root, *path)
    return node and node.data()
