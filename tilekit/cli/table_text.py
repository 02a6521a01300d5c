"""The table as one seat sees it, for a person who plays in the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import fill

from tilekit.cli.board_text import lettering_of, side_by_side
from tilekit.cli.output import LINE, say
from tilekit.engine.game import Game
from tilekit.engine.naming import public_text, stack_text, thing_text
from tilekit.engine.table import Table, Value
from tilekit.engine.words import cell_still_there, segment_still_there
from tilekit.language import things
from tilekit.language.log import LAY
from tilekit.language.wording.cards import card_line
from tilekit.model.grid import Cell, cell_text
from tilekit.model.move import Lay
from tilekit.model.ruleset import NOBODY, Ruleset, Seat
from tilekit.model.terms import Sort
from tilekit.model.words import capital, counted, listed, spaced

MOST_TILES_DRAWN = 12
"""A longer stack is told by its tiles' names."""


def show_table(game: Game) -> None:
    """For the seat to move. Of what it can't see, only how much there is."""
    table, letters = game.table, lettering_of(game.rules)
    lays = [move for move in game.placements() if isinstance(move, Lay)]
    _show_board(game, game.seat, {lay.cell for lay in lays})
    say()
    _say_wrapped(letters.legend)
    left = f"{counted(game.tiles_left, 'tile')} left"
    scores = " : ".join(map(str, game.scores))
    say(f"Scores {scores}, with {left}." if game.rules.row_names else f"There are {left}.")
    if pieces := listed(counted(n, piece) for piece, n in game.in_hand(game.seat).items()):
        say(f"You have {pieces}.")
    out = listed(f"seat {seat}" for seat in table.seats if seat not in game.still_in)
    facts = ("out", out), ("printed", _printed(game.rules)), ("pieces", _pieces(table))
    for head, items in (*facts, *_counters(table)):
        if items:
            _say_wrapped(f"{capital(head)}: {items}.")
    to_lay = _kinds_to_lay(table)
    for number in _stacks_in_play(table):
        _show_stack(game, number, to_lay)
    for name in to_lay:
        _show_turns(game, name)


def show_other_boards(game: Game) -> None:
    for seat in game.table.seats:
        if seat != game.seat:
            _show_board(game, seat, ())


def _show_board(game: Game, seat: Seat, open_cells: Iterable[Cell]) -> None:
    position, open_cells = game.position, set(open_cells)
    say()
    if position.boards:
        say("Your board" if seat == game.seat else f"Seat {seat}'s board", "bold")
        position = position.boards[seat - 1]
    axes = not (open_cells and game.rules.lays_simply)
    say(lettering_of(game.rules).board(position, open_cells, axes=axes).strip("\n"))
    if axes and game.rules.grid.name == "hex":
        say("(Each x runs down to the right.)")


def _say_wrapped(text: str, indent: str = "") -> None:
    say(fill(text, LINE, initial_indent=indent, subsequent_indent=f"{indent}  "))


def _printed(rules: Ruleset) -> str:
    """Cards and rules call these by name. The rim is all alike."""
    printed = (lay for lay in rules.setup if lay.tile in rules.printed)
    inside = (lay for lay in printed if rules.board.is_inside(rules.grid, lay.cell))
    return "; ".join(f"{lay.tile} {cell_text(lay.cell)}" for lay in inside)


def _pieces(table: Table) -> str:
    """Those that the board's letters don't tell in full."""
    usual, crowd = table.program.claimers[:1], Counter(spot.cell for spot in table.spots.values())

    def is_told(piece: int) -> bool:
        kind, spot = table.rules.pieces[table.stock.kinds[piece]], table.spots[piece]
        is_token = kind.is_neutral and kind.count > 1 and spot.segment is None
        return crowd[spot.cell] == 1 and (is_token or kind.name in usual or not table.rules.rules)

    return "; ".join(thing_text(table, p, "piece") for p in table.spots if not is_told(p))


def _counters(table: Table) -> Iterator[tuple[str, str]]:
    goods = (symbol for feature in table.rules.features.values() for symbol in feature.goods)
    for name in dict.fromkeys([*table.rules.counters, *goods]):
        counter = table.program.counters[name]
        sort, each = counter.holds.sort, counter.each
        if not counter.is_shown:
            continue
        if counter.faces:
            yield f"last roll of the {spaced(name)} die", str(table.counter(name))
        elif each in (None, "seat"):
            values = (table.counter(name, seat) for seat in (table.seats if each else [None]))
            yield spaced(name), " : ".join(_held(table, value, sort) for value in values)
        else:
            held = (
                f"{_held(table, value, sort)} on {public_text(table, owner, each)}"
                for (its, owner), value in table.counters.items()
                if its == name and value and _is_there(table, owner, each)
            )
            yield spaced(name), "; ".join(held)


def _held(table: Table, value: Value, sort: Sort) -> str:
    if value is None or not _is_there(table, value, sort):
        return "nobody" if sort == "seat" else "nothing"
    return public_text(table, value, sort)


def _is_there(table: Table, thing: Value, sort: Sort) -> bool:
    """A counter goes on holding a cell or a segment whose tile has left the board."""
    if sort == "cell":
        return cell_still_there(table, thing) is not None
    return sort != "segment" or segment_still_there(table, thing) is not None


def _kinds_to_lay(table: Table) -> list[str]:
    assert table.decision
    lays = (offered for offered in table.decision.offers if offered.offer.kind == LAY)
    return list(dict.fromkeys(kind for offered in lays for kind, _, _ in offered.choices))


def _stacks_in_play(table: Table) -> Iterator[int]:
    """The designer's own, and those that a phase's keys imply, unless they are empty."""
    rules = table.rules
    implied = [things.ASIDE, *[things.held_stack(rules.laying)] * bool(rules.laying.draw)]
    for number, (stack, _) in enumerate(table.program.stacks):
        if (stack.name in rules.stacks or stack in implied) and table.stock.stacks[number]:
            yield number


def _show_stack(game: Game, number: int, drawn_below: list[str]) -> None:
    table, stock = game.table, game.table.stock
    (stack, owner), held = table.program.stacks[number], stock.stacks[number]
    head = capital(stack_text(table, number))
    if stock.is_hidden(number, game.seat):
        shown = game.mover.interpreter.decider(table).things_shown(table)
        say(f"{head}: {counted(len(held), stack.holds)}, face down.")
        # In an order of their own, since the true one is a secret.
        held = tuple(sorted(shown.intersection(held), key=stock.kinds.__getitem__))
        head = "Of those, you see"
    if not held:
        return
    kinds, is_near = [stock.kinds[thing] for thing in held], owner in (NOBODY, game.seat)
    labels = [_label(table, thing) for thing in held]
    if stack.is_bag:
        names = Counter(sorted(labels))
        _say_wrapped(f"{head}: {listed(f'{n} × {name}' for name, n in names.items())}.")
    elif stack.holds == "card" and is_near:
        say(f"{head}:")
        for label, kind in zip(labels, kinds, strict=True):
            card = card_line(table.rules, table.rules.cards[kind])
            _say_wrapped(f"{label} – {card.in_one()}", "  ")
    elif (
        stack.holds == "tile"
        and is_near
        and len(held) <= MOST_TILES_DRAWN
        and not set(kinds) <= set(drawn_below)
    ):
        say(f"{head}:")
        say(side_by_side(_tile_block(game, tile) for tile in held))
    else:
        _say_wrapped(f"{head}: {listed(labels)}.")


def _label(table: Table, thing: int) -> str:
    """`seat 2's king`, or `bear (slot 3)`."""
    stock = table.stock
    owner = table.owner(thing) if thing < stock.first_card else NOBODY
    has_slots = table.program.stacks[stock.stack_of[thing]].stack.slots
    slot = f" (slot {stock.slot_of(thing)})" if has_slots else ""
    return f"seat {owner}'s " * bool(owner) + stock.kinds[thing] + slot


def _tile_block(game: Game, thing: int) -> list[str]:
    table = game.table
    tile = game.rules.tileset.tiles[table.stock.kinds[thing]]
    riders = (_label(table, piece) for piece, under in table.riders.items() if under == thing)
    values = (f"{spaced(name)} {value}" for name, value in tile.values)
    return [_label(table, thing), *lettering_of(game.rules).whole(tile), *values, *riders]


def _show_turns(game: Game, name: str) -> None:
    tile, letters = game.rules.tileset.tiles[name], lettering_of(game.rules)
    has = listed([*dict.fromkeys(tile.all_symbols), *(f"{key} {n}" for key, n in tile.values)])
    anchor = " (* is the cell that a move names)" * bool(tile.other_cells)
    say(f"Tile {name}{has and f', with {has}'}{anchor}", "bold")
    if tile.text:
        _say_wrapped(tile.text)
    say(side_by_side([f" r{r}", *letters.whole(tile.turned(r))] for r in tile.rotations))
