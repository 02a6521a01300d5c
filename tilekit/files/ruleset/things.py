"""What a ruleset names for its formulas: pieces, counters, stacks and its own words."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from keyword import iskeyword

from tilekit.files.names import fits_in_formulas, spelt_for_formulas, values_in
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import FormulaReader, sentence
from tilekit.language.scope import Definition
from tilekit.model.formula import Formula
from tilekit.model.rows import SCORED_PIECE
from tilekit.model.ruleset import COUNTER_LIMIT, Counter, Piece, Stack
from tilekit.model.steps import PLACING
from tilekit.model.terms import NUMBER, Sort, Type, Variable
from tilekit.model.words import did_you_mean

BUILT_IN = "built-in stack"
RESERVED = ("me", "my", "tile", "board", "was", "nothing", "home", "box", "pile")

_SUBJECTS: dict[str, Sort] = {
    sort: sort
    for sort in ("seat", "board", "tile", "cell", "space", "segment", "feature", "piece", "card")
}
_WORD = re.compile(r"(?:(?P<subject>[^.(]+)\.)?(?P<name>[^.(]+?) ?(?:\((?P<takes>[^()]*)\))?")


def piece(node: Node, counts: CountReader) -> Piece:
    """Without its formulas, which need all the names."""
    count = counts.greatest(node["count"], ("pieces", node.key))
    strength = node.get("strength", 1)
    is_neutral = node.get("each") == "table"
    for key in ("goes_on", "where", "strength") if is_neutral else ():
        if key in node:
            message = f"a piece of the table's can't have `{key}`, since it never claims"
            raise node[key].name().fault(message, "Put it down with a `place` or a `move` step.")
    strength, values = 1 if isinstance(strength, str) else strength, values_in(node.part("values"))
    read = Piece(node.key, count, strength, is_neutral, source=node.place, values=values)
    return replace(read, stays=node.get("stays", False))


def with_formulas(piece: Piece, node: Node, formulas: FormulaReader) -> Piece:
    if "where" in node:
        piece = replace(piece, where=formulas.test(node["where"], formulas.scope.giving(PLACING)))
    if isinstance(node.get("strength"), str):
        scope = replace(formulas.scope, subject=SCORED_PIECE).giving({"piece": SCORED_PIECE})
        piece = replace(piece, varying_strength=formulas.number(node["strength"], scope))
    return replace(piece, says=sentence(node, {**formulas.names.params, **dict(piece.values)}))


def counter(node: Node, counts: CountReader) -> Counter:
    each, holds = node.get("each", "table"), Type(node.get("holds", "number"))
    start: Formula | None = None
    limit = node.get("max", COUNTER_LIMIT)
    if "max" in node and holds != NUMBER:
        raise node["max"].name().fault(f"a {holds.sort} has no `max`", "Take it out.")
    if "start" in node:
        if holds != NUMBER:
            message = f"a counter that holds a {holds.sort} starts with nothing"
            raise node["start"].name().fault(message, "Give it one with a `set` step in `setup`.")
        start = counts.formulas.of_game(node["start"])
        counts.values(node["start"], start, -limit, limit)
    owner, says = None if each == "table" else each, sentence(node, counts.formulas.names.params)
    read = Counter(node.key, owner, holds, start, limit, source=node.place, says=says)
    return replace(read, is_shown=node.get("shown", True), tokens=node.get("tokens"))


def die(node: Node) -> Counter:
    return Counter(node.key, source=node.place, faces=tuple(node.get("faces", range(1, 7))))


def stack(node: Node, counts: CountReader) -> Stack:
    """Without `sorted_by`, which needs all the names."""
    holds, is_bag = node.get("holds", "tiles").removesuffix("s"), node.get("bag", False)
    each_seat = node.get("each") == "seat"
    seen_by = node.get("seen_by", "nobody" if is_bag and holds != "piece" else "all")
    if seen_by == "owner" and not each_seat:
        remedy = "Add `each: seat`, or let it be seen by `all` or `nobody`."
        raise node["seen_by"].fault("a stack of the table's has no owner", remedy)
    if holds == "piece" and seen_by != "all":
        remedy = "To draw them blind, write `bag: true`. For secrets, use cards."
        raise node["seen_by"].fault("only tiles and cards can be hidden", remedy)
    for key in ("slots", "sorted_by") if is_bag else ():
        if key in node:
            raise (
                node[key].name().fault(f"a bag has no order, so it can't have `{key}`", "Drop one.")
            )
    if "closes_up" in node and "slots" not in node:
        raise node["closes_up"].name().fault("`closes_up` goes with `slots`", "Add `slots`.")
    slots = counts.greatest(node["slots"], ("slots", node.key)) if "slots" in node else 0
    closes_up = node.get("closes_up", False) or "sorted_by" in node
    return Stack(node.key, holds, each_seat, seen_by, node.place, is_bag, slots, closes_up)


def with_sorting(stack: Stack, node: Node, formulas: FormulaReader) -> Stack:
    if "sorted_by" not in node:
        return stack
    scope = replace(formulas.scope, subject=stack.item).giving({stack.holds: stack.item})
    return replace(stack, sorted_by=formulas.number(node["sorted_by"], scope))


def words(mapping: Node, report: Report) -> dict[str, Definition]:
    """By key: `seat.short` for one that is written `seat.short(of)`."""
    return dict(filter(None, (report.attempt(_word, node) for node in mapping)))


def _word(node: Node) -> tuple[str, Definition]:
    found = _WORD.fullmatch(node.key)
    takes = (
        tuple(name.strip() for name in found["takes"].split(","))
        if found and found["takes"]
        else ()
    )
    if not found or not all(map(fits_in_formulas, (found["name"], *takes))):
        remedy = "Name it like `short`, `seat.short` or `near(a, b)`."
        if reserved := next(filter(iskeyword, re.findall(r"\w+", node.key)), None):
            remedy = f"Formulas keep `{reserved}` for themselves. Choose another name."
        raise node.name().fault(f'a formula can\'t spell the word "{shortened(node.key)}"', remedy)
    if found["subject"] and found["subject"] not in _SUBJECTS:
        message = f'a word can\'t be a part of "{found["subject"]}"'
        raise node.name().fault(message, did_you_mean(found["subject"], _SUBJECTS))
    return ".".join(filter(None, (found["subject"], found["name"]))), Definition(node, takes)


def try_word(key: str, node: Node, formulas: FormulaReader) -> None:
    """So that a word's fault is told though nothing uses it yet."""
    subject, _, name = key.rpartition(".")
    it = Variable("it", Type(_SUBJECTS[subject])) if subject else None
    scope = formulas.scope.choosing(it) if it else formulas.scope
    formulas.anything(Node(f"it.{name}" if it else name, node.place, key=name), scope)


def refuse_clashes(
    taken: Mapping[str, str], new: Iterable[tuple[str, str, Node]], report: Report
) -> None:
    """Each new name, with its kind and where it stands, must mean one thing in a formula."""
    kinds = dict(taken)
    for key, kind, node in new:
        with report.part():
            subject, _, name = key.rpartition(".")
            if not fits_in_formulas(name):
                message = f'a formula can\'t spell the {kind} "{shortened(name)}"'
                raise node.name().fault(message, f"Call it {spelt_for_formulas(name, kind)}.")
            other = kinds.get(name)
            if name in RESERVED and not subject:
                raise node.name().fault(f"`{name}` is one of tilekit's own names", "Rename it.")
            if other == BUILT_IN:
                message = f"this game has a stack called {name} already"
                raise node.name().fault(message, f"Use that one, or rename the {kind}.")
            is_its_token = (kind, other) == ("piece", "symbol")
            if other and not (is_its_token or (subject and other in ("param", "word"))):
                message = f"{name} is both a {kind} and a {other}"
                remedy = f"Rename the {kind}."
                raise node.name().fault(
                    f"{message}, so a formula can't tell which is meant", remedy
                )
            kinds[key] = kind
