"""The instructions that move things, change counters and put seats out."""

from collections.abc import Callable
from dataclasses import replace

from tilekit.engine.events import (
    Collected,
    Counted,
    PieceMoved,
    Rolled,
    Shuffled,
    TilesMoved,
    Unplayable,
    WentOut,
)
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.laying import count_removals, kind_number, note_move, remove, shift
from tilekit.engine.naming import is_secret, public_text, stack_text, whereabouts
from tilekit.engine.table import Table, Value
from tilekit.language import log, things
from tilekit.language.log import NONE, Entry
from tilekit.language.program import (
    FIRST_OUT,
    MOVES_LAID_TILE,
    WON,
    Draw,
    Move,
    OutOrWin,
    Program,
    Remove,
    Roll,
    Set,
    Shift,
    Shuffle,
    Tidy,
)
from tilekit.model.grid import seat_of
from tilekit.model.ruleset import NOBODY, Counter
from tilekit.model.terms import NUMBER, Call, Term

Effect = Callable[[Table], None]


def drawing(draw: Draw, program: Program, formulas: Formulas) -> Effect:
    source_of, target_of = (_stack_finder(s, program, formulas) for s in (draw.source, draw.target))
    drawn_at = formulas.place_of(draw.drawn)

    def effect(table: Table) -> None:
        stock, source, target = table.stock, source_of(table), target_of(table)
        if source is None or target is None or not stock.stacks[source]:
            table.at = draw.empty.at
            return
        place = _out_of_bag(table, source) if program.stacks[source].stack.is_bag else 0
        thing = table.values[drawn_at] = stock.stacks[source][place]
        stock.move(thing, target)
        if not stock.is_hidden(source, NOBODY):
            stock.note_seen([thing], target)
        table.turns.has_drawn = True
        owner = program.stacks[target].seat - 1
        table.log.append(Entry(log.DREW, owner, thing, kind_number(table, thing), target))

    return effect


def _out_of_bag(table: Table, bag: int) -> int:
    def name(thing: int) -> str:
        owner = table.owner(thing) if thing < table.stock.first_card else NOBODY
        return f"seat {owner}'s " * bool(owner) + table.stock.kinds[thing]

    return _pick(table, list(map(name, table.stock.stacks[bag])), stack_text(table, bag))


def _pick(table: Table, names: list[str], source: str) -> int:
    place = table.chance.pick(len(table.luck.draws), names, source)
    table.luck = replace(table.luck, draws=(*table.luck.draws, names[place]))
    return place


def rolling(roll: Roll, program: Program, formulas: Formulas) -> Effect:
    faces, face_at = program.counters[roll.die].faces, formulas.place_of(roll.face)
    number = program.numbers["counter"][roll.die]

    def effect(table: Table) -> None:
        seat, place = table.values[ME_AT], _pick(table, list(map(str, faces)), roll.die)
        face = table.values[face_at] = faces[place]
        table.log.append(Entry(log.ROLLED, seat - 1, name=number, amount=face))
        table.events.append(Rolled(seat, roll.die, face))

    return effect


def moving(move: Move, program: Program, formulas: Formulas) -> Effect:
    moved, noun = formulas.list_reader(move.things), move.things.type.sort
    to_board = not isinstance(move.to, str) and not move.to.type.many
    box = program.stack_number(things.BOXES[noun])
    where: Callable[[Table], Value] = lambda _: box  # noqa: E731
    if not isinstance(move.to, str):
        where = formulas.reader(move.to) if to_board else _stack_finder(move.to, program, formulas)
    sort = "" if isinstance(move.to, str) else move.to.type.sort

    def move_tiles(table: Table) -> None:
        tiles, stack, stock = moved(table), where(table), table.stock
        if stack is None or not tiles:
            return
        if any(tile in table.cell_of for tile in tiles):
            raise program.error(MOVES_LAID_TILE, table.at - 1)
        seen = [tile for tile in tiles if move.sorts_out or not is_secret(table, tile, noun)]
        stock.note_seen(seen, stack)
        for tile in tiles:
            note_move(table, tile, stack)
            stock.move(tile, stack)
        kinds = tuple(stock.kinds[tile] for tile in tiles)
        if move.fits_nowhere:
            seat, is_full = table.values[ME_AT], not table.board.gaps
            table.events.extend(Unplayable(seat, kind, stack != box, is_full) for kind in kinds)
        else:
            shown = () if any(stock.is_unseen(tile, NOBODY) for tile in tiles) else kinds
            table.events.append(TilesMoved(len(tiles), shown, stack_text(table, stack), noun))

    def move_pieces(table: Table) -> None:
        pieces, place, stock = moved(table), where(table), table.stock
        spot = table.spot_of(sort, place) if to_board else None
        if place is None or (to_board and sort == "piece" and not spot):
            return
        for piece in pieces:
            home = program.pieces[piece].home
            stack = home if move.to == "home" else table.stack_for(spot) if to_board else place
            if stack == home == stock.stack_of[piece] or (spot and spot.carrier == piece):
                continue
            origin = whereabouts(table, piece) if move.is_told else ""
            note_move(table, piece, stack)
            if to_board:
                table.put(piece, sort, place)
            else:
                table.move(piece, stack)
            if move.is_told:
                to = (
                    whereabouts(table, piece).removeprefix("on ")
                    if to_board
                    else stack_text(table, stack)
                )
                table.events.append(PieceMoved(table.owner(piece), stock.kinds[piece], origin, to))

    return move_pieces if noun == "piece" else move_tiles


def removing(removal: Remove, program: Program, formulas: Formulas) -> Effect:
    tiles, stack_of = formulas.reader(removal.tiles), _stack_finder(removal.to, program, formulas)

    def effect(table: Table) -> None:
        stack = stack_of(table)
        for tile in tiles(table):
            is_printed = table.stock.kinds[tile] in program.rules.printed
            if stack is not None and tile in table.cell_of and not is_printed:
                remove(table, tile, stack)
                count_removals(table)

    return effect


def shifting(step: Shift, program: Program, formulas: Formulas) -> Effect:
    tile_of, space_of = formulas.reader(step.tile), step.to and formulas.reader(step.to)
    rules = program.rules

    def effect(table: Table) -> None:
        if (tile := tile_of(table)) not in table.cell_of:
            return
        cell = table.cell_of[tile]
        kind, rotation = table.board.laid[cell]
        if kind in rules.printed or rules.tileset.tiles[kind].other_cells:
            return
        if space_of:
            board, cell = seat_of(cell), space_of(table)
            is_near = cell is not None and seat_of(cell) == board
            if not (is_near and rules.board.fit_in_span([*table.board.cells_of(board), cell])):
                return
        elif rules.tileset.tiles[kind].upright:
            return
        shift(table, tile, cell, (rotation + (not space_of)) % len(rules.grid.sides))
        count_removals(table)

    return effect


def tidying(tidy: Tidy, program: Program, formulas: Formulas) -> Effect:
    stack_of = _stack_finder(tidy.stack, program, formulas)
    keys = formulas.reader(tidy.keys) if tidy.keys else None

    def effect(table: Table) -> None:
        if (stack := stack_of(table)) is None:
            return
        if keys is None:
            table.stock.fill_slots(stack)
        else:
            by_thing = dict(zip(table.stock.stacks[stack], keys(table), strict=True))
            table.stock.rearrange(stack, sorted(by_thing, key=by_thing.__getitem__))

    return effect


def shuffling(shuffle: Shuffle, program: Program, formulas: Formulas) -> Effect:
    stack_of = _stack_finder(shuffle.stack, program, formulas)

    def effect(table: Table) -> None:
        if (stack := stack_of(table)) is None:
            return
        before = table.stock.stacks[stack]
        order = table.chance.order(len(table.luck.shuffles), before)
        table.stock.rearrange(stack, [before[place - 1] for place in order])
        table.stock.note_shuffled(before)
        table.luck = replace(table.luck, shuffles=(*table.luck.shuffles, order))
        table.log.append(Entry(log.SHUFFLED, place=stack))
        table.events.append(Shuffled(stack_text(table, stack)))

    return effect


def setting(change: Set, program: Program, formulas: Formulas) -> Effect:
    counter, number = program.counters[change.counter], list(program.counters).index(change.counter)
    owners = formulas.list_reader(change.owners) if change.owners else lambda _: (None,)
    read = formulas.reader(change.value)
    are_many = change.owners and change.owners.type.many and counter.each != "seat"
    is_told = counter.is_shown and not (are_many or counter.faces)

    def effect(table: Table) -> None:
        value = read(table)
        for owner in owners(table):
            old = table.counter(counter.name, owner)
            new = old + value if change.adds else value
            if counter.holds == NUMBER:
                new = max(-counter.limit, min(new, counter.limit))
            if new != old:
                table.counters[counter.name, owner] = new
                whose = as_number(table, owner, counter.each or "")
                amount = as_number(table, new, counter.holds.sort)
                table.log.append(
                    Entry(log.COUNTED, table.values[ME_AT] - 1, whose, number, NONE, amount)
                )
                if is_told:
                    _tell_of_counter(table, counter, owner, old, new)

    return effect


def going_out_or_winning(fate: OutOrWin, _: Program, formulas: Formulas) -> Effect:
    named = formulas.reader(fate.seats)

    def effect(table: Table) -> None:
        fates = {seat: table.turns.fate_of(seat) for seat in table.seats}
        seats = tuple(seat for seat in named(table) if not fates[seat])
        new = WON if fate.wins else FIRST_OUT + sum(one < 0 for one in fates.values())
        table.turns.fates = tuple((fates | dict.fromkeys(seats, new)).values())
        table.turns.owe_turns(table.turns.extra)
        table.log += (Entry(log.FATED, seat - 1, amount=new) for seat in seats)
        if seats and not fate.wins:
            table.events.append(WentOut(seats))

    return effect


def as_number(table: Table, value: Value, sort: str) -> int:
    """A thing as the log has it. A cell goes by its first segment."""
    if value is None:
        return NONE
    number: int = table.graph.firsts[value] if sort == "cell" else value - (sort == "seat")
    return number


def _tell_of_counter(table: Table, counter: Counter, owner: Value, old: Value, new: Value) -> None:
    if counter.name in table.rules.counters:
        seat = owner if counter.each == "seat" else NOBODY
        whose = public_text(table, owner, counter.each) if counter.each and not seat else ""
        text = public_text(table, new, counter.holds.sort)
        table.events.append(Counted(counter.name, seat, whose, text))
    elif counter.name in table.rules.tileset.symbols:
        table.events.append(Collected(owner, counter.name, new - old))


def _stack_finder(
    stack: Term, program: Program, formulas: Formulas
) -> Callable[[Table], int | None]:
    """A stack's number, or None if it is that of no seat."""
    assert isinstance(stack, Call) and stack.name
    name, numbers = stack.name, program.stack_numbers
    seat = formulas.reader(stack.args[0]) if stack.args else lambda _: NOBODY
    return lambda table: numbers.get((name, seat(table)))
