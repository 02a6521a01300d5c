"""What people really get wrong in YAML, said in their words rather than the parser's."""

import re
from collections.abc import Callable, Iterator

import yaml

from tilekit.files.limits import DEEPEST_NESTING
from tilekit.files.parsing.indents import indent_of, slipped_line
from tilekit.files.parsing.node import CURLY_QUOTES, Node, shortened
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.words import counted

Place = Callable[[int, int], Source]
"""Gives the source of a line and column."""

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_QUOTED = re.compile(r"""(?<![^\s\[{,:])(?:"[^"]*"|'[^']*')""")
_COMMENT = re.compile(r"(?<!\S)#.*")
_TIGHT_COLON = re.compile(r"(?:^[\s-]*|[{\[,]\s*)(\w[\w-]{0,60}):\S")
_BARE_COLOUR = re.compile(r":\s+(#[0-9a-fA-F]{3,8})\b")
_COMMA = "comma", "Inside brackets, put a comma between one item and the next."
_SEPARATORS = {
    r"[^,\s] +(\w+):$": _COMMA,
    r"[\]}_] *(\S)$": _COMMA,
    r"\w *([\[{])$": ("colon", "Write `key: value`."),
}
_NEARBY = 60
_CLOSERS = {"[": "]", "{": "}"}


def refuse_control_characters(lines: list[str], place: Place) -> None:
    for number, line in enumerate(lines, 1):
        if found := _CONTROL.search(line):
            message = f"there is an invisible character here (U+{ord(found[0]):04X})"
            raise TilekitError(Finding(message, "Delete it.", place(number, found.start() + 1)))


def bare_colour(colour: str) -> tuple[str, str]:
    return f"{colour} needs quotes, since # begins a comment", f'Write "{colour}".'


def tight_colon(node: Node) -> TilekitError:
    """The fault of a scalar that was meant as a key and its value."""
    key, _, value = shortened(str(node.value)).partition(":")
    message = f'a space is missing after the colon of "{key}:"'
    return node.fault(message, f"Write `{key}: {value}`.", node.at(len(key)))


def too_deep(source: Source) -> Finding:
    message = f"this is nested too deeply: the limit is {DEEPEST_NESTING} levels"
    return Finding(message, "Look for brackets that were opened twice.", source)


def unclosed_quote(quote: str, source: Source) -> Finding:
    return Finding(
        "this quote is never closed", f"End the text with a straight {quote} too.", source
    )


def syntax_fault(error: yaml.MarkedYAMLError, lines: list[str], place: Place) -> TilekitError:
    """The parser stops where it can't go on, which is often after the slip that caused it."""
    stop = error.problem_mark or error.context_mark
    last = min(stop.line if stop else 0, len(lines) - 1)
    start = error.context_mark or stop
    spot = _Spot(lines, place, min(start.line if start else 0, last), last, error)
    if tabs := list(spot.tabs()):
        return TilekitError(*tabs)
    for guess in (spot.quote, spot.slip, spot.bracket, spot.separator, spot.colon, spot.indent):
        if finding := guess():
            return TilekitError(finding)
    column = stop.column if stop else 0
    message = f'YAML can\'t read "{shortened(lines[last][column:])}" here'
    remedy = "Look for a missing comma or colon. Put text with : # @ or brackets in quotes."
    return TilekitError(spot.finding(last, column, message, remedy))


class _Spot:
    """The lines from where the parser began a thing to where it gave up. They count from 0."""

    def __init__(
        self, lines: list[str], place: Place, first: int, last: int, error: yaml.MarkedYAMLError
    ) -> None:
        self.lines, self.place, self.first, self.last = lines, place, first, last
        self.error = error
        self.context = error.context or ""
        self.column = error.problem_mark.column if error.problem_mark else 0

    def finding(self, line: int, column: int, message: str, remedy: str) -> Finding:
        return Finding(message, remedy, self.place(line + 1, column + 1))

    def code(self, line: int) -> str:
        """A line with its quoted text blanked out, and without its comment."""
        blanked = _QUOTED.sub(lambda found: "_" * len(found[0]), self.lines[line])
        return _COMMENT.sub("", blanked).rstrip()

    def before(self, line: int) -> int:
        """The nearest line above that says something."""
        return next((n for n in range(line - 1, -1, -1) if self.code(n)), line)

    def suspects(self) -> list[int]:
        if "simple key" in self.context:
            return [self.first]
        return [self.before(self.last), self.last]

    def tabs(self) -> Iterator[Finding]:
        indented = [n for n, line in enumerate(self.lines) if re.match(r"[ -]*\t", line)]
        for line in indented[:20] if self.last in indented else ():
            column = self.lines[line].index("\t")
            remedy = "Indent with spaces, two for each level."
            yield self.finding(line, column, "YAML allows no tab in an indent", remedy)

    def quote(self) -> Finding | None:
        if "escape" in (self.error.problem or "") or "hexdecimal" in (self.error.problem or ""):
            remedy = "In a path write / instead, or use single quotes."
            message = "a backslash has a meaning of its own inside double quotes"
            return self.finding(self.last, self.column, message, remedy)
        for line in range(self.first, self.last + 1):
            if found := re.search(r"""(?:^|[:,\[{-])\s*(["'])""", self.code(line)):
                return unclosed_quote(found[1], self.place(line + 1, found.start(1) + 1))
        return None

    def slip(self) -> Finding | None:
        for line in range(self.first, self.last + 1) if "flow" in self.context else ():
            if found := _BARE_COLOUR.search(self.lines[line], max(len(self.code(line)) - 1, 0)):
                return self.finding(line, found.start(1), *bare_colour(found[1]))
        for line in self.suspects():
            if found := _TIGHT_COLON.search(self.code(line)):
                text = re.split("[,}]", self.lines[line][found.start(1) :])[0]
                return tight_colon(Node(text, self.place(line + 1, found.start(1) + 1))).findings[0]
            if found := re.match(r" *(-)[^\s\d-]", self.code(line)):
                message = "a space is missing after this dash"
                return self.finding(line, found.start(1), message, "Begin each item with `- `.")
        if found := re.search(rf"[:,\[{{]\s*([{CURLY_QUOTES}])", self.code(self.last)):
            message = "YAML takes curly quotes for letters"
            return self.finding(self.last, found.start(1), message, 'Type straight quotes (").')
        return None

    def bracket(self) -> Finding | None:
        opened: list[tuple[int, int, str]] = []
        for line in range(self.first, len(self.lines)):
            if line > self.last and not opened:
                break
            for found in re.finditer(r"[\[\]{}]", self.code(line)):
                if len(opened) > DEEPEST_NESTING:
                    return too_deep(self.place(line + 1, found.start() + 1))
                if found[0] in _CLOSERS:
                    opened.append((line, found.start(), found[0]))
                elif not opened:
                    message = f"this {found[0]} closes nothing"
                    return self.stray(line, found.start(), message)
                elif _CLOSERS[opened[-1][2]] == found[0]:
                    opened.pop()
                elif any(_CLOSERS[bracket] == found[0] for *_, bracket in opened):
                    return self.unclosed(*opened[-1])
                else:
                    message = f"this {found[0]} doesn't pair with the {opened[-1][2]} before it"
                    return self.stray(line, found.start(), message)
        return self.unclosed(*opened[-1]) if opened else None

    def stray(self, line: int, column: int, message: str) -> Finding:
        return self.finding(line, column, message, "Each [ needs one ], and each { one }.")

    def unclosed(self, line: int, column: int, bracket: str) -> Finding:
        remedy = f"Add the {_CLOSERS[bracket]} that ends it."
        return self.finding(line, column, f"this {bracket} is never closed", remedy)

    def separator(self) -> Finding | None:
        before = self.code(self.last)[: self.column + 1]
        for pattern, (sign, remedy) in _SEPARATORS.items() if "flow" in self.context else ():
            if found := re.search(pattern, before):
                message = f"a {sign} is missing before this"
                return self.finding(self.last, found.start(1), message, remedy)
        return None

    def colon(self) -> Finding | None:
        if "flow" in self.context:
            return None
        for line in self.suspects():
            code = self.code(line)
            if code.startswith("```"):
                return self.finding(line, 0, "this line is a code fence, not YAML", "Delete it.")
            if code and not re.search(r":( |$)|^\s*[-\]}]", code):
                remedy = "Write `key: value`, or begin a comment with #."
                return self.finding(line, indent_of(code), "this line has no colon", remedy)
        code = self.code(self.last)
        if code[self.column : self.column + 1] == ":" and ": " in code[: self.column]:
            remedy = "Put the text in quotes, or give each key a line of its own."
            return self.finding(self.last, self.column, "this line has a second colon", remedy)
        return None

    def indent(self) -> Finding | None:
        if "flow" in self.context or not self.code(self.last):
            return None
        nearby = range(max(self.last - _NEARBY, 0), min(self.last + _NEARBY, len(self.lines)))
        lines = [line for line in nearby if self.code(line)]
        if not (slip := slipped_line([self.code(line) for line in lines], lines.index(self.last))):
            return None
        line, indent = lines[slip[0]], slip[1]
        remedy = f"Line it up with its level: begin it with {counted(indent, 'space')}."
        if line != self.last:
            remedy += f" If it is right, then line {self.last + 1} is wrong."
        return self.finding(line, indent_of(self.code(line)), "this line's indent is wrong", remedy)
