"""How a game is set up, in plain sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tilekit.language.formula_wording import quoted_unless_plain
from tilekit.language.wording.counts import (
    counted_by_players,
    each_count,
    how_many,
    is_fixed,
    varied,
)
from tilekit.language.wording.forms import word_of
from tilekit.language.wording.nouns import quoted
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import Line, StepWording
from tilekit.model.grid import Bounds, cell_text
from tilekit.model.move import Lay
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import COUNTER_LIMIT, Counter, Piece, Ruleset, Stack
from tilekit.model.terms import NUMBER
from tilekit.model.words import capital, counted, listed, one, plural, spaced


def setting_up(rules: Ruleset, *, is_pictured: bool = False) -> Iterator[str | Line]:
    """Beside a picture of the start and a list of the components, it names no cell."""
    loose = [name for name in rules.tileset.tiles if name not in rules.printed]
    tiles = how_many(rules, lambda it: sum(it.tileset.tiles[n].count for n in loose), "tile")
    if not is_pictured:
        yield f"For {rules.players_in_words}, with {tiles}."
    yield from _varying_tiles(rules, loose)
    yield from _supplies(rules)
    yield from _pictured_start(rules) if is_pictured else (*_board(rules), _start(rules))
    sizes = each_count(rules, lambda it: pile_counts(it).total())
    noun = "other tile" if _starting_lays(rules) else "tile"
    pile = counted(sizes[rules.min_players], noun) if is_fixed(sizes) else plural(noun)
    if rules.pile:
        order = ", then ".join([*rules.pile, "any others"])
        yield f"Shuffle the {pile} group by group, and pile them face down: on top {order}."
    else:
        yield f"Shuffle the {pile} into a face-down pile."
    if is_pictured and (draw := rules.laying.draw):
        dealt = how_many(rules, lambda it: it.laying.draw.size if it.laying.draw else 0, "tile")
        yield f"Deal each player {dealt}." if draw.kind == "hand" else f"Turn up {dealt} in a line."
    for deck in rules.decks:
        cards = how_many(rules, lambda it, d=deck: sum(c.count for c in it.decks[d]), "card")
        yield f"Shuffle the {quoted(deck)} deck of {cards}, and put it face down."
    yield from _stacks(rules)
    yield from _counters(rules)
    if starts := list(_head_starts(rules)):
        yield f"Head starts: {listed(starts)}."
    if rules.setup_steps:
        steps = StepWording(Phrases.of(rules)).steps(rules.setup_steps)
        yield Line("Then the first player does this:", tuple(steps))


def _varying_tiles(rules: Ruleset, names: Iterable[str]) -> Iterator[str]:
    """A sentence for each lot that vary alike."""
    alike: dict[str, list[str]] = {}
    for name in names:
        if not is_fixed(copies := each_count(rules, lambda it, n=name: it.tileset.tiles[n].count)):
            is_one_each = all(players == count for players, count in copies.items())
            use = "one for each player" if is_one_each else varied(copies)
            alike.setdefault(use, []).append(name)
    for use, lot in alike.items():
        yield f"Of {'each of the tiles' if lot[1:] else 'tile'} {listed(lot)}, use {use}."


def _supplies(rules: Ruleset) -> Iterator[str]:
    def counts(pieces: Iterable[Piece]) -> list[str]:
        told = (how_many(rules, lambda it, p=p: it.pieces[p.name].count, p.name) for p in pieces)
        return [text for text in told if not text.startswith("0 ") or "(" in text]

    owned = [piece for piece in rules.pieces.values() if not piece.is_neutral]
    if pieces := counts(owned):
        yield f"Each player takes {listed(pieces)}."
    if neutral := counts(piece for piece in rules.pieces.values() if piece.is_neutral):
        yield f"Put {listed(neutral)} beside the map. Nobody owns such a piece."
    for piece in rules.pieces.values():
        if values := [f"{quoted(name)} {value}" for name, value in piece.values]:
            yield f"{capital(one(spaced(piece.name)))} has {listed(values)}."
    terms = (term for formula in rules.formulas for term in formula.terms())
    if any(word_of(term)[0] == "piece.follower" for term in terms):
        followers = [plural(piece.name) for piece in owned if piece.strength]
        yield f"{capital(listed(followers) or 'no pieces')} are followers."


def _stacks(rules: Ruleset) -> Iterator[str]:
    """A sentence for each lot that are alike."""
    alike: dict[tuple[bool, str, str, str, str], list[str]] = {}
    for stack in rules.stacks.values():
        if stack.name not in rules.decks:
            form, ways = "bag" if stack.is_bag else "stack", " ".join(_ways_of(rules, stack))
            likeness = stack.each_seat, form, stack.holds, stack.seen_by, ways
            alike.setdefault(likeness, []).append(quoted(stack.name))
    for (each_seat, form, holds, seen_by, ways), names in alike.items():
        whose = "Each player has" if each_seat else "There is" if len(names) == 1 else "There are"
        what = f"an empty {form}" if len(names) == 1 else f"empty {plural(form)}"
        owner = f", which only {'its' if len(names) == 1 else 'their'} owner sees"
        face_up = ", face up" * (form == "stack" and holds != "piece")
        seen = {"all": face_up, "owner": owner, "nobody": ", face down"}[seen_by]
        yield f"{whose} {what} for {plural(holds)} called {listed(names)}{seen}. {ways}".rstrip()


def _ways_of(rules: Ruleset, stack: Stack) -> Iterator[str]:
    if stack.is_bag:
        yield "Draw at random."
    if stack.slots:
        slots = how_many(rules, lambda it: it.stacks[stack.name].slots, "slot")
        yield f"It has {slots}. Always fill the first that is free, and stop when none is."
    if stack.closes_up and stack.slots:
        yield f"When a {stack.holds} is taken, the rest close up towards the first slot."
    if stack.sorted_by:
        phrases = Phrases.of(rules).calling(stack.item, f"each {stack.holds}")
        number = quoted_unless_plain(stack.sorted_by, phrases, phrases.number)
        yield f"Keep it in order of {number}, from the lowest."


def _counters(rules: Ruleset) -> Iterator[str]:
    """A sentence for each lot of counts that are alike."""
    alike: dict[object, list[Counter]] = {}
    for name, it in rules.counters.items():
        is_count = it.holds == NUMBER and not it.faces
        likeness = (it.each, it.start and it.start.term, it.limit) if is_count else name
        alike.setdefault(likeness, []).append(it)
    return (_counter(rules, lot[0], [it.name for it in lot]) for lot in alike.values())


def _counter(rules: Ruleset, counter: Counter, names: list[str]) -> str:
    name, start = listed(map(quoted, names)), counter.start
    if counter.faces:
        return f"Take the {name} die, whose faces are {listed(counter.faces)}."
    each = {"seat": "player", "cell": "laid tile", None: ""}.get(counter.each, counter.each)
    whose = f"For each {each}, keep" if each else "Keep"
    if counter.holds == NUMBER:
        first = varied({n: start.value_for(n) if start else 0 for n in rules.player_counts})
        counts, which = ("counts", "each of which") if names[1:] else ("a count", "which")
        limit = f", and never passes {counter.limit}" * (counter.limit < COUNTER_LIMIT)
        return f"{whose} {counts} called {name}, {which} starts at {first}{limit}."
    if counter.holds.sort == "seat" and not each:
        return f"At first nobody is the {spaced(counter.name)}."
    held = {"seat": "player", "cell": "laid tile"}.get(counter.holds.sort, counter.holds.sort)
    return f"{whose} a note of one {held}, called {name}. At first there is none."


def _head_starts(rules: Ruleset) -> Iterator[str]:
    for seat in range(1, rules.max_players + 1):
        points = {n: rules.starting_points(n)[seat - 1] for n in rules.player_counts if n >= seat}
        if any(points.values()):
            yield f"seat {seat} with {counted_by_players(points, 'point')}"


def _board(rules: Ruleset) -> Iterator[str]:
    board = rules.board
    the_board = "Each board" if board.each_seat else "The board"
    if board.each_seat:
        yield "Each player has a board of their own, and lays tiles only there."
    spans = (("x", board.x), ("y", board.y))
    limits = [f"{axis} from {span[0]} to {span[1]}" for axis, span in spans if span]
    if board.radius is not None:
        limits.append(f"at most {counted(board.radius, 'ring')} of cells around 0,0")
    printed = [lay for lay in rules.setup if lay.tile in rules.printed]
    rim = [lay for lay in printed if not board.is_inside(rules.grid, lay.cell)]
    if limits:
        beyond = f"Round that is a printed rim of {rim[0].tile}, facing in." if rim else ""
        yield f"{the_board} has {listed(limits)}. " + (beyond or "Cells beyond it don't exist.")
    if board.span:
        columns, rows = counted(board.span[0], "column"), counted(board.span[1], "row")
        whose = "Your" if board.each_seat else "The"
        yield f"{whose} map may grow any way, but must always fit in {columns} and {rows}."
    if board.x or board.y or any(lay.cell != (0, 0) for lay in rules.setup):
        down = "south-east" if rules.grid.name == "hex" else "south"
        yield f"Cells are written x,y: x counts east, and y counts {down}."
    if inner := [lay for lay in printed if lay not in rim]:
        yield f"{the_board} is printed with {_lays(inner)}."


def _pictured_start(rules: Ruleset) -> Iterator[str]:
    board, lays = rules.board, _starting_lays(rules)
    spans = (("column", board.x), ("row", board.y))
    limits = [counted(span[1] - span[0] + 1, noun) for noun, span in spans if span]
    if board.radius is not None:
        limits.append(f"{counted(board.radius, 'ring')} of cells around its middle")
    if limits:
        whose = "Give each player a board" if board.each_seat else "Put out the board"
        yield f"{whose}. It has {listed(limits)}, and no tile may go beyond them."
    if board.each_seat:
        yield "Each player builds a map of their own, and lays tiles only there."
    if board.span:
        columns, rows = counted(board.span[0], "column"), counted(board.span[1], "row")
        yield f"A map may grow any way, but must always fit in {columns} and {rows}."
    if lays:
        the_map = "each map" if board.each_seat else "the map"
        yield f"Start {the_map} with the {'tiles' if lays[1:] else 'tile'} in the picture."
    else:
        yield _start(rules)


def _start(rules: Ruleset) -> str:
    lays, the_map = _starting_lays(rules), "each map" if rules.board.each_seat else "the map"
    if len(lays) == 1 and replace(rules.board, span=None, each_seat=False) == Bounds():
        return f"Lay tile {lays[0].tile} face up to start {the_map}."
    if lays:
        return f"Start {the_map} with {_lays(lays)}."
    if rules.printed:
        return "What is printed counts as tiles that have been laid, but never moves."
    return f"The first tile laid starts {the_map}, and need touch no other."


def _starting_lays(rules: Ruleset) -> list[Lay]:
    return [lay for lay in rules.setup if lay.tile not in rules.printed]


def _lays(lays: Iterable[Lay]) -> str:
    return listed(
        f"{lay.tile} at {cell_text(lay.cell)}"
        + (f" turned {counted(lay.rotation, 'step')} clockwise" if lay.rotation else "")
        for lay in lays
    )
