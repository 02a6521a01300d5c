"""Inside brackets YAML splits at every comma, and so cuts `min(a, b)` and `A 0,0 r0` in two."""

import re
from itertools import accumulate, takewhile

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report

_MOST_PIECES = 20
_START_OF_MOVE = re.compile(r"\S -?\d{1,9}$")


def without_split_values(children: list[Node], is_mapping: bool, report: Report) -> list[Node]:
    """Report each value that was split, and drop its tail.

    A mapping's children are its keys and values by turns.
    """
    step = 2 if is_mapping else 1
    kept: list[Node] = []
    index = 0
    while index < len(children):
        kept += children[index : index + step]
        index += step
        head = kept[-1]
        if "(" in _plain(head) or _START_OF_MOVE.search(_plain(head)):
            tails = _tails(children[index : index + step * _MOST_PIECES], is_mapping)
            if pieces := _rest_of_formula(head, tails) or _rest_of_move(head, tails):
                whole = shortened(_plain(head) + "".join(pieces))
                message = f'the comma splits "{whole}" in two inside brackets'
                report.add(head.fault(message, f'Put it in quotes: "{whole}".'))
                head.broken = True
                index += step * len(pieces)
    return kept


def _plain(node: Node) -> str:
    return node.value if node.style == "plain" and isinstance(node.value, str) else ""


def _tails(following: list[Node], is_mapping: bool) -> list[Node]:
    """What could be the rest of a value: plain items, or plain keys that have no value."""
    if is_mapping:
        pairs = zip(following[::2], following[1::2], strict=True)
        following = [key for key, _ in takewhile(lambda pair: pair[1].is_blank, pairs)]
    return list(takewhile(_plain, following))


def _rest_of_formula(head: Node, tails: list[Node]) -> list[str]:
    depths = accumulate(text.count("(") - text.count(")") for text in map(_plain, [head, *tails]))
    last = next((index for index, depth in enumerate(depths) if depth == 0), 0)
    return [f", {tail.value}" for tail in tails[:last]]


def _rest_of_move(head: Node, tails: list[Node]) -> list[str]:
    if not (tails and _START_OF_MOVE.search(_plain(head))):
        return []
    # `[tile 1, 2]` may be two names, so a bare number counts only right after its comma.
    is_tight = tails[0].source == head.at(len(_plain(head)) + 1)
    rest = r"-?\d+( [rR]\d.*)?" if is_tight else r"-?\d+ [rR]\d.*"
    return [f",{tails[0].value}"] if re.fullmatch(rest, _plain(tails[0])) else []
