"""Slips in YAML, found by mending them.

The parser stops where it can't go on, which is often after the slip. So each slip that people make
is undone on each line near by, and the designer is told what the best of these repairs agree on.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice, product
from typing import NamedTuple

import yaml

from tilekit.files.limits import DEEPEST_NESTING
from tilekit.files.parsing.node import CURLY_QUOTES, Node, shortened
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import schema_of, schema_under
from tilekit.files.parsing.schema_messages import Schema, types_of
from tilekit.files.parsing.syntax import SourceAt, too_deep
from tilekit.files.search import KIND_WORDS
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted

_END_OF_VALUE = rf"(?<=[^\s,:{CURLY_QUOTES}])(?= *(?:[,\]}}]|$)| +#)"
_COLOUR = 'Write it like "#9cc56b", since # begins a comment.'
_PAIRS = "Each [ needs one ], and each { one }."
# Where it is, what mends it, the cause and the remedy. Of equals, the first is the likeliest.
_SLIPS = [
    (r"^```.*", "", "this line is a code fence, not YAML", "Delete it."),
    (r'(?<=: )(#[0-9a-fA-F]{3,8})\b"?', r'"\1"', "a colour needs quotes", _COLOUR),
    (f"[{CURLY_QUOTES}]", '"', "YAML takes curly quotes for letters", 'Type straight quotes (").'),
    (r"\\", "/", "a backslash has a meaning inside double quotes", "In a path, write / instead."),
    (r"(?<=\w):(?=\S)", ": ", "a space is missing after a colon", "Write `key: value`."),
    (r"(?<!\S)-(?=[^\s\d-])", "- ", "a space is missing after a dash", "Begin an item with `- `."),
    (r"(?<=\w)(?= +\S|$)", ":", "a colon is missing", "Write `key: value`."),
    (r"(?<=[^\s,:])(?= +[^\s#]|$)", ",", "a comma is missing", "Put a comma after each item."),
    (_END_OF_VALUE, '"', "a quote is never closed", 'End the text with a straight " too.'),
    (_END_OF_VALUE, "'", "a quote is never closed", "End the text with a straight ' too."),
    (_END_OF_VALUE, "]", "a [ is never closed", _PAIRS),
    (_END_OF_VALUE, "}", "a { is never closed", _PAIRS),
    (r"(?<=[\[ ])(?=\S)", "[", "a [ is missing", _PAIRS),
    (r"(?<=[\[ ])(?=\S)", "{", "a { is missing", _PAIRS),
    (r"[\[\]{}]", "", "there is a bracket too many", _PAIRS),
    (r"[\])]", "}", "a { is closed with the wrong bracket", _PAIRS),
    (r"[})]", "]", "a [ is closed with the wrong bracket", _PAIRS),
    (
        r"(?<=: )(?:[@`%]|[^\s\"'\[{][^\"\[{#]{0,200}: )[^\"\\#]*$",
        r'"\g<0>"',
        "text with a colon in it, or with @ ` or % in front, needs quotes",
        "If it is two keys, give each a line of its own.",
    ),
]
_LINES_ABOVE, _LONGEST_BLOCK = 20, 12
_MOST_LETTERS_TRIED = 5_000_000
_LONGEST_LINE_SHOWN = 200
_SHAPES = {"object": dict, "array": list}
_BRACKETED = re.compile(r"""([^\[{#]*[:-] +)([\[{][^"'&*#=\\]*)""")

Lines = list[str]
Reading = Callable[[Lines], Node]


class _Repair(NamedTuple):
    line: int
    column: int
    """Both count from 0."""
    mended: Lines
    message: str
    hint: str
    advice: str
    """For when the repair is sure to be the right one."""

    def of(self, lines: Lines) -> Lines:
        return [*lines[: self.line], *self.mended, *lines[self.line + len(self.mended) :]]


def unreadable(
    lines: Lines, error: yaml.MarkedYAMLError, read: Reading, place: SourceAt
) -> TilekitError:
    first, last = (min(line, len(lines) - 1) for line in _span(error))
    tabbed = [n for n, line in enumerate(lines) if re.match(r"[ -]*\t", line)]
    if last in tabbed:
        told = "YAML allows no tab in an indent", "Indent with spaces, two for each level."
        tabs = (place(n + 1, lines[n].index("\t") + 1) for n in tabbed[:_LINES_ABOVE])
        return TilekitError(*(Finding(*told, source) for source in tabs))
    if re.search(rf"[\[{{]{{{DEEPEST_NESTING}}}", lines[last]):
        return TilekitError(too_deep(place(last + 1, 1)))
    repairs, are_all = _affordable_repairs(lines, first, last)
    if finding := _best_repair(repairs, are_all, lines, first, last, read, place)[0]:
        return TilekitError(finding)
    column = error.problem_mark.column if error.problem_mark else 0
    message = f'YAML can\'t read "{shortened(lines[last][column:])}"'
    if not lines[last][column:]:
        message, last, column = "something here is left unfinished", first, 0
    above = f"on line {first + 1}" if first < last else "just above"
    remedy = f"The slip is here or {above}. Look at the indents, brackets, quotes and colons."
    if re.search(r"\{.*(\w\([^()]*\[|\]\.\w)", lines[last]):
        remedy = "Inside { }, put a formula that has square brackets in quotes."
    return TilekitError(Finding(message, remedy, place(last + 1, column + 1)))


def as_meant(
    root: Node, lines: Lines, read: Reading, place: SourceAt, report: Report
) -> Lines | None:
    """Many a slip is good YAML that says the wrong thing. If its repair is sure, that is made."""
    if not (misfits := list(_misfits(root, _schema_for(root)))):
        return None
    (misfit, schema), *others = misfits
    is_misspelt = get_close_matches(misfit.key, schema.get("properties", ()))
    if is_misspelt and misfit.key.isidentifier() and not others:
        return None
    ends = misfit.place.line, misfit.source.line + (misfit.style == "folded")
    first, last = (min(line, len(lines)) - 1 for line in ends)
    repairs, are_all = _affordable_repairs(lines, first, last)
    # Hardly any repair leaves nothing wrong, and most of them show that in the outline.
    outline = [line if first <= n <= last else _emptied(line, read) for n, line in enumerate(lines)]
    hopeful = (repair for repair in repairs if _all_fits(repair.of(outline), read))
    finding, mended = _best_repair(hopeful, are_all, lines, first, last, read, place)
    if finding and mended:
        report.add(TilekitError(finding))
    return mended


def _emptied(line: str, read: Reading) -> str:
    """With nothing in its brackets, if what they hold can have no bearing on other lines."""
    if found := _BRACKETED.fullmatch(line):
        with suppress(TilekitError, yaml.YAMLError):
            read([found[2]])
            return found[1] + ("[]" if found[2].startswith("[") else "{}")
    return line


def _all_fits(lines: Lines, read: Reading) -> bool:
    with suppress(TilekitError, yaml.YAMLError):
        root = read(lines)
        return not any(_misfits(root, _schema_for(root)))
    return False


def _affordable_repairs(lines: Lines, first: int, last: int) -> tuple[list[_Repair], bool]:
    """As many as there is time for, and whether that is all of them."""
    most = _MOST_LETTERS_TRIED // sum(len(line) + 1 for line in lines)
    repairs = list(islice(_repairs(lines, first, last), most + 1))
    return repairs[:most], len(repairs) <= most


def _best_repair(
    repairs: Iterable[_Repair],
    are_all: bool,
    lines: Lines,
    first: int,
    last: int,
    read: Reading,
    place: SourceAt,
) -> tuple[Finding | None, Lines | None]:
    """What the best repairs agree on, and the mended file if they agree on that."""
    tried = []
    for repair in repairs:
        with suppress(TilekitError, yaml.YAMLError):
            root, unread = _read_after(repair, lines, first, read)
            misfits = sum(1 for _ in _misfits(root, _schema_for(root)))
            # A key that fits at the top belongs there, though a tile might have its name.
            top_keys = len(root.value) if isinstance(root.value, dict) else 0
            tried.append(((unread, misfits, -_values_in(root), -top_keys), root, repair))
    if not tried:
        return None, None
    best, root, repair = min(tried, key=lambda trial: trial[0])
    rivals = [(other, rival) for rank, other, rival in tried if rank == best]
    source, (unread, misfits, *_) = place(repair.line + 1, repair.column + 1), best
    # Where several lines slipped together, moving one only takes the parser a little further.
    is_sure = not misfits and are_all and unread < max(len(lines) - last - 3, 1)
    if is_sure and all(other.data() == root.data() for other, _ in rivals):
        return Finding(repair.message, repair.advice, source), None if unread else repair.of(lines)
    if all((r.line, r.message) == (repair.line, repair.message) for _, r in rivals):
        return Finding(repair.message, repair.hint, source), None
    return None, None


def _read_after(repair: _Repair, lines: Lines, first: int, read: Reading) -> tuple[Node, int]:
    """There may be another slip further on, so this also gives how many lines are left unread."""
    try:
        return read(repair.of(lines)), 0
    except yaml.MarkedYAMLError as error:
        if (end := _span(error)[0]) <= max(first, repair.line):
            raise
        return read(repair.of(lines)[:end]), len(lines) - end


def _span(error: yaml.MarkedYAMLError) -> tuple[int, int]:
    """The lines on which the parser began a bracket, quote or key, and on which it gave up."""
    last = error.problem_mark.line if error.problem_mark else 0
    is_near = error.context_mark and "block" not in (error.context or "")
    return error.context_mark.line if error.context_mark and is_near else last, last


def _repairs(lines: Lines, first: int, last: int) -> Iterator[_Repair]:
    written = [n for n, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    above = [n for n in reversed(written) if n <= last][:_LINES_ABOVE]
    for n in dict.fromkeys([first, *[n for n in written if n < first][-1:], *above[:2]]):
        line = lines[n]
        for pattern, mend, message, hint in _SLIPS:
            finds = list(islice(re.finditer(pattern, line), _LONGEST_LINE_SHOWN))
            each = [(f, line[: f.start()] + f.expand(mend) + line[f.end() :]) for f in finds]
            every = [(f, re.sub(pattern, mend, line)) for f in finds[:1] if f[0] and finds[1:]]
            for found, mended in each + every:
                is_short = 0 < len(mended) <= _LONGEST_LINE_SHOWN
                advice = f"Write the line as: {mended.strip()}" if is_short else hint
                yield _Repair(n, found.start(), [mended], message, hint, advice)
    indent_of = {n: len(lines[n]) - len(lines[n].lstrip(" ")) for n in written}
    common = [indent for indent, _ in Counter(indent_of.values()).most_common(8)]
    levels = list(dict.fromkeys([*common, 0, *(indent + 2 for indent in common)]))[:12]
    told = "this line's indent is wrong", "It, or one near it, is out of line."
    for indent, n in product(sorted(levels, key=lambda indent: indent % 2), above):
        if indent != indent_of[n]:
            advice = f"Begin it with {counted(indent, 'space')}."
            yield _Repair(n, indent_of[n], [" " * indent + lines[n].lstrip(" ")], *told, advice)
    for n, step, size in product(above[:3], (2, -2, 4, -4), range(2, _LONGEST_BLOCK)):
        block = lines[n : n + size]
        if n + size - 1 in indent_of and all(line.startswith(" " * -step) for line in block):
            change = f"{'Add' if step > 0 else 'Remove'} {abs(step)} spaces"
            advice = f"{change} at the start of each line from {n + 1} to {n + size}."
            moved = [" " * step + line[max(-step, 0) :] for line in block]
            yield _Repair(n, indent_of[n], moved, *told, advice)


def _schema_for(root: Node) -> Schema:
    kind = str(root.get("kind")) if isinstance(root.value, dict) and not root.broken else ""
    return schema_of(kind) if kind in KIND_WORDS else {}


def _misfits(node: Node, schema: Schema) -> Iterator[tuple[Node, Schema]]:
    """The values of a shape that can't be, and those under a key that their mapping can't have."""
    shapes = {_SHAPES.get(name, str) for name in types_of(schema) if name != "null"}
    if shapes and type(node.value) not in shapes and not (node.is_blank or node.is_null):
        yield node, {}
    elif isinstance(node.value, dict):
        for key, part in node.value.items():
            if schema.get("additionalProperties") is False and not schema_under(schema, key):
                yield part, schema
            yield from _misfits(part, schema_under(schema, key))
    elif isinstance(node.value, list):
        if not schema and len({type(item.value) for item in node.value}) > 1:
            yield node, {}
        for item in node.value:
            # An item that is indented too far runs on from the one before.
            if item.style == "folded" and re.fullmatch("[^=]+ - [^=]+", str(item.value)):
                yield item, {}
            yield from _misfits(item, schema.get("items", {}))


def _values_in(node: Node) -> int:
    """A wrong repair tends to run two values into one, or to leave one blank."""
    if isinstance(node.value, str | float):
        return -1 if node.is_blank else node.style != "folded"
    if isinstance(node.value, dict):
        return sum(map(_values_in, node.value.values()))
    return 1 + sum(map(_values_in, node.value))
