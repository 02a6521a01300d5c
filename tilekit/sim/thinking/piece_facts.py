"""What the pieces that stand on cells are worth, by what is beside each."""

from tilekit.sim.jit.bits import count, each
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Int, Long, Real, Struct, room, struct
from tilekit.sim.kernel.rules import Rules, Thing
from tilekit.sim.kernel.sizes import MOST_CELLS, MOST_PIECES, MOST_SIDES, MOST_THINGS, NONE
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.thinking.outlook import OUTLOOK, Outlook, note_outlook
from tilekit.sim.thinking.valuation import Notes, Valuation, note, note_both, value_part

SYMBOLS_BESIDE = 16
X, Y, NEIGHBOURS, RIVALS, FIRST_PIECE = range(OUTLOOK, OUTLOOK + 10, 2)
FIRST_SYMBOL = FIRST_PIECE + 2 * MOST_PIECES
"""Of the free cells beside it."""
PIECE_FACTS = FIRST_SYMBOL + SYMBOLS_BESIDE
WORK = 30


@struct
class CellMarks(Struct):
    """The whole numbers say in which count each was last true of a cell."""

    occupied: Long
    disturbed: Long
    piece: Int


@struct
class CellPieces(Struct):
    counts: Long
    marks: Array[CellMarks] = room(MOST_CELLS)
    before: Array[Real] = room(MOST_THINGS)
    """Each piece's worth in the survey."""


@not_inlined
def add_pieces(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    outlook: Outlook,
    notes: Notes,
    pieces: CellPieces,
    worths: Array[float],
    is_survey: bool,
) -> None:
    """After a survey, only those beside what the journal has changed are valued again."""
    pieces.counts += 1
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        marks = pieces.marks[game.things[number].cell]
        marks.occupied, marks.piece, number = pieces.counts, number, game.things[number].next
    if not is_survey:
        _mark_changes(game, pieces)
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece, worth = game.things[number], pieces.before[number]
        if piece.node == NONE:
            seat = _seat_of(rules, game, outlook, piece)
            if is_survey or pieces.marks[piece.cell].disturbed == pieces.counts:
                _note_piece(rules, game, outlook, notes, pieces, piece, seat)
                worth = value_part(valuation, notes, seat, 0.0, outlook.keeps_parts)
            if is_survey:
                pieces.before[number] = worth
            worths[seat] += worth
        number = piece.next


@inlined
def _seat_of(rules: Rules, game: Game, outlook: Outlook, piece: Thing) -> int:
    """A neutral piece counts for its board's owner, or else for the mover."""
    if piece.owner != NONE:
        return piece.owner
    return game.board.cells[piece.cell].seat if rules.grid.each_seat else outlook.mover


@inlined
def _mark_changes(game: Game, pieces: CellPieces) -> None:
    for moved in game.journal.things:
        _disturb(game, pieces, moved.before.cell)
        _disturb(game, pieces, game.things[moved.thing].cell)


@compiled
def _disturb(game: Game, pieces: CellPieces, index: int) -> None:
    if index != NONE:
        cell, pieces.marks[index].disturbed = game.board.cells[index], pieces.counts
        for side in each(cell.touching):
            pieces.marks[cell.across[side]].disturbed = pieces.counts


@inlined
def _note_piece(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    notes: Notes,
    pieces: CellPieces,
    piece: Thing,
    seat: int,
) -> None:
    cell, first = game.board.cells[piece.cell], rules.judging.first_piece + PIECE_FACTS * piece.kind
    note_outlook(notes, outlook, first, seat)
    note(notes.inputs, first + X, cell.x * rules.grid.is_bounded)
    note(notes.inputs, first + Y, cell.y * rules.grid.is_bounded)
    note_both(notes, first + NEIGHBOURS, count(cell.touching))
    for side in each(cell.touching):
        marks = pieces.marks[cell.across[side]]
        if marks.occupied == pieces.counts:
            other = game.things[marks.piece]
            is_rival = other.owner != NONE and other.owner != seat
            note_both(notes, first + (RIVALS if is_rival else FIRST_PIECE + 2 * other.kind), 1)
        else:
            tile = rules.tiles[game.board.cells[cell.across[side]].orientation // MOST_SIDES]
            for symbol in range(min(rules.judging.symbols, SYMBOLS_BESIDE)):
                note(notes.inputs, first + FIRST_SYMBOL + symbol, tile.symbols[symbol])
    game.work += WORK
