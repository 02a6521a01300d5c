"""The instructions that move things and change counters."""

from collections.abc import Callable

from tilekit.engine.events import Collected, Counted, PieceMoved, Shuffled, TilesMoved, Unplayable
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.naming import is_secret, public_text, spot_text, stack_text, whereabouts
from tilekit.engine.table import Spot, Table, Value
from tilekit.language import log, things
from tilekit.language.log import NONE, Entry
from tilekit.language.program import MOVES_LAID_TILE, Draw, Move, Program, Set, Shuffle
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
        thing = table.values[drawn_at] = stock.stacks[source][0]
        stock.move(thing, target)
        if not stock.is_hidden(source, NOBODY):
            stock.note_seen([thing], target)
        table.turns.has_drawn = True
        owner = program.stacks[target].seat - 1
        table.log.append(Entry(log.DREW, owner, thing, _kind_number(table, thing), target))

    return effect


def moving(move: Move, program: Program, formulas: Formulas) -> Effect:
    moved, are_tiles = formulas.list_reader(move.things), move.things.type.sort == "tile"
    to_board = not isinstance(move.to, str) and not move.to.type.many
    box = program.stack_number(things.BOX if are_tiles else things.BOXED_PIECES)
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
        seen = [tile for tile in tiles if move.sorts_out or not is_secret(table, tile, "tile")]
        stock.note_seen(seen, stack)
        for tile in tiles:
            _move(table, tile, stack, None)
        kinds = tuple(stock.kinds[tile] for tile in tiles)
        if move.fits_nowhere:
            table.events.extend(Unplayable(table.values[ME_AT], k, stack != box) for k in kinds)
        else:
            shown = () if stock.is_hidden(stack, NOBODY) else kinds
            table.events.append(TilesMoved(len(tiles), shown, stack_text(table, stack)))

    def move_pieces(table: Table) -> None:
        pieces, place, stock = moved(table), where(table), table.stock
        spot = table.spot_of(sort, place) if to_board else None
        for piece in pieces if (spot if to_board else place is not None) else ():
            home = program.pieces[piece].home
            stack = home if move.to == "home" else stock.placed if spot else place
            if stack == home == stock.stack_of[piece] or (spot and spot.carrier == piece):
                continue
            origin = whereabouts(table, piece) if move.is_told else ""
            _move(table, piece, stack, spot)
            if move.is_told:
                to = spot_text(table, spot) if spot else stack_text(table, stack)
                table.events.append(PieceMoved(table.owner(piece), stock.kinds[piece], origin, to))

    return move_tiles if are_tiles else move_pieces


def shuffling(shuffle: Shuffle, program: Program, formulas: Formulas) -> Effect:
    stack_of = _stack_finder(shuffle.stack, program, formulas)

    def effect(table: Table) -> None:
        if (stack := stack_of(table)) is None:
            return
        before = table.stock.stacks[stack]
        order = table.shuffles.order(len(table.shuffled), before)
        table.stock.stacks[stack] = tuple(before[place - 1] for place in order)
        table.stock.note_shuffled(before)
        table.shuffled += (order,)
        table.log.append(Entry(log.SHUFFLED, place=stack))
        table.events.append(Shuffled(stack_text(table, stack)))

    return effect


def setting(change: Set, program: Program, formulas: Formulas) -> Effect:
    counter, number = program.counters[change.counter], list(program.counters).index(change.counter)
    owners = formulas.list_reader(change.owners) if change.owners else lambda _: (None,)
    read = formulas.reader(change.value)
    is_told = not (change.owners and change.owners.type.many and counter.each != "seat")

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


def as_number(table: Table, value: Value, sort: str) -> int:
    """A thing as the log has it. A cell goes by its place in the order of laying."""
    if value is None:
        return NONE
    number: int = list(table.tile_at).index(value) if sort == "cell" else value - (sort == "seat")
    return number


def _tell_of_counter(table: Table, counter: Counter, owner: Value, old: Value, new: Value) -> None:
    if counter.name in table.rules.counters:
        seat = owner if counter.each == "seat" else NOBODY
        whose = public_text(table, owner, counter.each) if counter.each and not seat else ""
        text = public_text(table, new, counter.holds.sort)
        table.events.append(Counted(counter.name, seat, whose, text))
    elif counter.name in table.rules.tileset.symbols:
        table.events.append(Collected(owner, counter.name, new - old))


def _move(table: Table, thing: int, stack: int, spot: Spot | None) -> None:
    kind, source = _kind_number(table, thing), table.stock.stack_of[thing]
    table.log.append(Entry(log.MOVED, table.values[ME_AT] - 1, thing, kind, stack, source))
    table.move(thing, stack, spot)


def _kind_number(table: Table, thing: int) -> int:
    numbers = table.program.numbers["tile" if thing >= table.stock.first_tile else "piece"]
    return numbers[table.stock.kinds[thing]]


def _stack_finder(
    stack: Term, program: Program, formulas: Formulas
) -> Callable[[Table], int | None]:
    """A stack's number, or None if it is that of no seat."""
    assert isinstance(stack, Call) and stack.name
    name, numbers = stack.name, program.stack_numbers
    seat = formulas.reader(stack.args[0]) if stack.args else lambda _: NOBODY
    return lambda table: numbers.get((name, seat(table)))
