"""Rule tests: NAME.tests.yaml, in which a designer says what some moves should come to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from tilekit.files.atomic import write_text
from tilekit.files.formats import FORMATS
from tilekit.files.limits import LARGEST_YAML
from tilekit.files.parsing.documents import parse_document
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.parsing.schema import conform
from tilekit.files.search import SUFFIXES, TESTS_MARK, files_named, is_file, is_path
from tilekit.files.text import read_text
from tilekit.files.writer import flow
from tilekit.model.fields import written_at
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import Move, MoveError, parse_move
from tilekit.model.record import Luck

Moment = Literal["at_once", "expect", "at_end"]
MOMENTS: tuple[Moment, ...] = ("at_once", "expect", "at_end")
_ROUND_KEYS = ("moves", "pile", "cards", "draws", "shuffles")
_SINGLE_NUMBERS = ("to_move", "choices")
_ONLY_STAGES = re.compile(r"(players\.min|counters\.[^=]+\.start|phases\.[^=]+\.laps) *=")

Kinds = tuple[str, ...]
"""What one stack holds, from the top."""


class WrittenMove(NamedTuple):
    move: Move
    source: Source | None = None


@dataclass(frozen=True)
class WrittenRound:
    moves: tuple[WrittenMove, ...] = ()
    pile: tuple[str, ...] | None = None
    """None follows from the moves."""
    source: Source | None = written_at()
    luck: Luck = field(default=Luck())
    sources: dict[str, Source] = field(default_factory=dict, compare=False)
    """Where each of its keys was written."""


@dataclass(frozen=True)
class Expectation:
    moment: Moment
    key: str
    """As written under its moment."""
    values: tuple[int, ...] | tuple[Kinds, ...]
    name: str | None = None
    """The scoring row, the kind of piece, the counter or the stack."""
    source: Source | None = written_at()


@dataclass(frozen=True)
class RuleTest:
    name: str
    rounds: tuple[WrittenRound, ...]
    expectations: tuple[Expectation, ...] = ()
    refused: WrittenMove | None = None
    because: str = ""
    players: int | None = None
    settings: tuple[str, ...] = ()
    sources: dict[str, Source] = field(default_factory=dict, compare=False)
    """Where each of its keys was written."""
    is_example: bool = False
    """Whether the rulebook shows it."""


@dataclass(frozen=True)
class RuleTests:
    path: Path
    game: str | Path
    """The ruleset under test: a path, or else a name to look for from this file's folder."""
    tests: tuple[RuleTest, ...]
    source: Source | None = written_at()


def path_of_tests(ruleset: Path) -> Path:
    """Where a ruleset's tests are, or would be."""
    found = files_named(ruleset.stem + TESTS_MARK, [ruleset.parent])
    return next(found, ruleset.with_name(f"{ruleset.stem}{TESTS_MARK}{SUFFIXES[0]}"))


def read_rule_tests(path: Path, text: str | None = None) -> RuleTests:
    """`text` stands in for the file's content. All faults are raised together."""
    report = Report()
    with report.whole():
        text = read_text(path, LARGEST_YAML) if text is None else text
        root = conform(parse_document(text, str(path), report, "tests"), "tests", report)
        tests = report.each(lambda node: _test(node, report), root["tests"])
        name = root["ruleset"].text if "ruleset" in root else path.stem.removesuffix(TESTS_MARK)
    beside = () if is_path(name) else files_named(name, [path.parent])
    game = next((file for file in beside if file != path), None)
    return RuleTests(path, game or name, tests, root.part("ruleset").place)


def _test(node: Node, report: Report) -> RuleTest:
    for key in _ROUND_KEYS:
        if key in node and "rounds" in node:
            message = f"a test can't have both `rounds` and `{key}`"
            raise node[key].name().fault(message, f"Put `{key}` inside one of the rounds.")
    for setting in node.part("set") if node.get("example") else ():
        if not _ONLY_STAGES.match(setting.text):
            message = "an example must keep to the rules that are printed, so it can't set this"
            remedy = "It may set `players.min`, a counter's `start` or a phase's `laps`."
            raise setting.fault(message, remedy)
    rounds = report.each(lambda played: _round(played, report), node.entries.get("rounds", [node]))
    expectations = tuple(found for when in MOMENTS for found in _expectations(when, node))
    if "because" in node and "refused" not in node:
        raise node.lacks("refused", "`because` goes with a move that must be `refused`.")
    if not (expectations or "refused" in node or _has_slip(node)):
        remedy = "Give it `expect` or `at_end` with some `scores`, or a move that is `refused`."
        raise node.fault("this test expects nothing", remedy)
    return RuleTest(
        node["name"].text,
        rounds,
        expectations,
        _move(node["refused"]) if "refused" in node else None,
        node.get("because", ""),
        node.get("players"),
        tuple(setting.text for setting in node.part("set")),
        {entry.key: entry.place for entry in node},
        node.get("example", False),
    )


def _has_slip(test: Node) -> bool:
    """Whether an unknown key, which has been reported, may be what it meant to expect."""
    return test.doubtful or any(test.part(moment).doubtful for moment in MOMENTS)


def _round(node: Node, report: Report) -> WrittenRound:
    shuffles = tuple(map(_numbers, node.part("shuffles")))
    return WrittenRound(
        report.each(_move, node.part("moves")),
        _names(node["pile"]) if "pile" in node else None,
        node.part("pile").place,
        Luck(_names(node.part("cards")), shuffles, _names(node.part("draws"))),
        {entry.key: entry.place for entry in node},
    )


def _move(node: Node) -> WrittenMove:
    try:
        return WrittenMove(parse_move(node.text), node.source)
    except MoveError as error:
        raise node.fault(error.message, error.remedy) from None


def _expectations(moment: Moment, test: Node) -> Iterator[Expectation]:
    for node in test.part(moment):
        if node.key in _SINGLE_NUMBERS:
            yield Expectation(moment, node.key, (node.number,), source=node.source)
        elif node.key == "stacks":
            for name, named in node.entries.items():
                yield Expectation(moment, node.key, _contents(named), name, named.source)
        elif node.key in ("points", "in_hand", "counters", "sizes"):
            for name, named in node.entries.items():
                yield Expectation(moment, node.key, _numbers(named), name, named.source)
        else:
            yield Expectation(moment, node.key, _numbers(node), source=node.source)


def _numbers(node: Node) -> tuple[int, ...]:
    return tuple(item.number for item in node.items)


def _names(node: Node) -> tuple[str, ...]:
    return tuple(item.text for item in node)


def _contents(node: Node) -> tuple[Kinds, ...]:
    """A list for each seat, or one plain list."""
    are_lists = {isinstance(item.value, list) for item in node}
    if len(are_lists) > 1:
        remedy = "Write one list, such as [A, B], or one for each seat, such as [[A], [B]]."
        raise node.fault("this mixes names with lists of names", remedy)
    return tuple(map(_names, node)) if are_lists == {True} else (_names(node),)


def rule_tests_text(tests: Sequence[RuleTest], ruleset: str | None = None) -> str:
    named = f"ruleset: {flow(ruleset)}\n" if ruleset else ""
    heading = f"format: {FORMATS['tests'].lowest_for(tests)}\nkind: tests\n"
    return f"{heading}{named}\ntests:\n" + "\n".join(_item(test, "  ") for test in tests)


def append_rule_test(path: Path, test: RuleTest) -> None:
    """Add a test to a file, which is made if need be. All that is written there stays."""
    if not is_file(path):
        write_text(path, rule_tests_text([test]))
        return
    text = read_text(path, LARGEST_YAML)
    before = read_rule_tests(path, text).tests
    # The list ends at the next key on the margin, and its dashes show how far to indent.
    found = re.search(r"^tests *:.*\n(?:\s*#.*\n)*\s*?^( *)- (?:.*\n?)(?:(?!\w).*\n?)*", text, re.M)
    if found:
        head, tail = text[: found.end()].rstrip(), text[found.end() :]
        text = f"{head}\n\n{_item(test, found[1])}{tail}"
    needed = FORMATS["tests"].lowest_for([test])
    text = re.sub(
        r"^(format *: *)(\d+)", lambda m: f"{m[1]}{max(int(m[2]), needed)}", text, flags=re.M
    )
    if len(read_rule_tests(path, text).tests) != len(before) + 1:
        remedy = "Write `tests` as a list with a dash before each test."
        raise TilekitError(Finding("a test can't be added to this file", remedy, Source(str(path))))
    write_text(path, text)


def _item(test: RuleTest, indent: str) -> str:
    return "".join(f"{indent}{line}\n" for line in _dashed(list(_test_lines(test))))


def _test_lines(test: RuleTest) -> Iterator[str]:
    yield f"name: {flow(test.name)}"
    if test.players:
        yield f"players: {test.players}"
    if test.settings:
        yield f"set: {flow(list(test.settings))}"
    if len(test.rounds) == 1:
        yield from _round_lines(test.rounds[0])
    else:
        yield "rounds:"
        for played in test.rounds:
            yield from (f"  {line}" for line in _dashed(list(_round_lines(played))))
    for moment in MOMENTS:
        yield from _moment_lines(moment, [e for e in test.expectations if e.moment == moment])
    if test.refused:
        yield f"refused: {_move_text(test.refused.move)}"
    if test.because:
        yield f"because: {flow(test.because)}"


def _round_lines(played: WrittenRound) -> Iterator[str]:
    if played.pile is not None:
        yield f"pile: {flow(list(played.pile))}"
    luck = played.luck
    chance = {"cards": luck.cards, "draws": luck.draws, "shuffles": [*map(list, luck.shuffles)]}
    yield from (f"{key}: {flow(list(given))}" for key, given in chance.items() if given)
    yield "moves:" if played.moves else "moves: []"
    yield from (f"  - {_move_text(move)}" for move, _ in played.moves)


def _moment_lines(moment: Moment, expectations: list[Expectation]) -> Iterator[str]:
    if expectations:
        yield f"{moment}:"
    for key in dict.fromkeys(expectation.key for expectation in expectations):
        named = {e.name: written(key, e.values) for e in expectations if e.key == key}
        yield f"  {key}: {flow(named.get(None, named))}"


def written(key: str, values: Sequence[int | Kinds]) -> object:
    """What is expected under a key, in the shape that a file gives it."""
    plain = [value if isinstance(value, int) else list(value) for value in values]
    return plain[0] if key in (*_SINGLE_NUMBERS, "stacks") and len(plain) == 1 else plain


def _move_text(move: Move) -> str:
    """Outside brackets, a move's comma needs no quotes."""
    text = str(move)
    return text if re.fullmatch(r"\w[\w ,@-]*(:\w[\w@-]*)?", text) else flow(text)


def _dashed(lines: list[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
