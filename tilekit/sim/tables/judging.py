"""For the bots: the operations that gather a position's facts, and the number of each fact."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from statistics import mode

from tilekit.language import program as do
from tilekit.language.log import LAY
from tilekit.language.program import Label, Program
from tilekit.model.formula import Formula
from tilekit.model.rows import SCORED_FEATURE, FeatureRow, ListRow, RankRow, TileRow
from tilekit.model.terms import ME, TILE, Call, Listed, Term, Variable, walk
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel import sizes, sums
from tilekit.sim.tables.appraisals import words_read, write_appraisal
from tilekit.sim.tables.program import ProgramWriter
from tilekit.sim.tables.readings import is_of_the_board, readings_of
from tilekit.sim.thinking.feature_facts import FEATURE_FACTS, FIRST_SYMBOL
from tilekit.sim.thinking.glance import FIRST_TERRAIN, GLANCE_FACTS
from tilekit.sim.thinking.piece_facts import PIECE_FACTS
from tilekit.sim.thinking.seat_facts import SEAT_FACTS
from tilekit.sim.thinking.valuation import MOST_FACTS

FactName = tuple[object, ...]

_PICTURED = Variable("pictured", TILE, "bots")
_OF_THE_TABLE = {"counter", "stack", "home", "pieces of a kind"}
_numbers = count(1)


class JudgingWriter:
    """It adds its operations to a program's, and fills in the tables once they have addresses."""

    def __init__(self, writer: ProgramWriter) -> None:
        self.writer, self.program, code = writer, writer.program, writer.code
        self.appraisals = [write_appraisal(writer, t) for t in self.program.rules.tileset.terrains]
        self.readings = readings_of(self.program)
        self.places = [code.fixed.take() for _ in range(len(self.readings) + 1)]
        self.take_readings = code.here()
        for reading, place in zip(self.readings.values(), self.places, strict=False):
            code.passing.used = code.marks.used = 0
            writer.formulas.value(reading, out=place)
        code.add(sums.pause)
        self.picture_lay = writer.write_aside(*_plain_lay(self.program))
        self.facts: list[FactName] = []

    def write(self, flat: tables.Rules) -> list[FactName]:
        judging, writer, rules = flat.judging, self.writer, self.program.rules
        flat.number, judging.kinds = next(_numbers), len(rules.tileset.tiles)
        judging.appraised = int(writer.formulas.variables[SCORED_FEATURE])
        judging.pictured = int(writer.formulas.variables[_PICTURED])
        judging.symbols = len(rules.tileset.symbols)
        judging.tile_cells = mode(len(tile.cells) for tile in rules.tileset.tiles.values())
        judging.has_fates = any(isinstance(step, do.OutOrWin) for step in self.program.instructions)
        judging.has_more_rules = any(rules.steps()) or any(
            isinstance(row, ListRow | RankRow) for row in rules.scoring
        )
        judging.minds_room = bool(rules.board.span) or (
            rules.tileset.has_large_tiles and flat.grid.is_bounded
        )
        judging.take_readings, judging.picture_lay = self.take_readings.at, self.picture_lay.at
        judging.own_readings = sum(ME in walk(term) for term in self.readings.values())
        judging.first_reading, judging.readings = int(self.places[0]), len(self.readings)
        asks_of_board = any(map(is_of_the_board, self.readings.values()))
        judging.reads_board = bool(self.program.other_pay) or flat.spreads or asks_of_board
        self.facts = [("seat", number) for number in range(SEAT_FACTS)]
        self._write_other_rows(judging)
        self._add_pairs("reading", list(self.readings))
        self._write_terrains(flat)
        self._write_pieces(judging)
        judging.first_glance = self._add(("glance", fact) for fact in range(FIRST_TERRAIN))
        self._add(
            ("glance", t, fact) for t in rules.tileset.terrains for fact in range(GLANCE_FACTS)
        )
        judging.first_booked = self._add(("booked", name) for name in rules.tileset.tiles)
        judging.first_laid = self._add(("laid", name) for name in rules.tileset.tiles)
        self._write_holdings(judging)
        judging.facts = len(self.facts)
        return self.facts

    def _add(self, names: Iterable[FactName]) -> int:
        first = len(self.facts)
        self.facts += names
        return first

    def _write_other_rows(self, judging: tables.Judging) -> None:
        steps, rows = self.program.instructions, self.program.other_pay[: sizes.OTHER_ROWS_NOTED]
        for _, start in rows:
            own = takewhile(lambda step: not isinstance(step, do.Stop), steps[start:])
            row = judging.other_rows.grow()
            row.estimate = self.writer.labels[start].at
            row.is_of_map = all(_is_of_the_map(call) for step in own for call in _calls_in(step))
        self._add_pairs("row", [name for name, _ in rows])

    def _write_pieces(self, judging: tables.Judging) -> None:
        rules = self.program.rules
        moves = (step.to for step in self.program.instructions if isinstance(step, do.Move))
        places = [*moves, *(offer.target for offer in self.writer.offers)]
        sorts = {
            place.type.sort for place in places if isinstance(place, Term) and not place.type.many
        }
        judging.has_pieces_on_cells = bool(sorts & {"cell", "tile", "piece"})
        pieces = rules.pieces if judging.has_pieces_on_cells else ()
        judging.first_piece = self._add(("piece", p, n) for p in pieces for n in range(PIECE_FACTS))

    def _add_pairs(self, sort: str, names: list[str]) -> None:
        self.facts += [(sort, name, use) for name in names for use in ("input", "amount")]

    def _write_terrains(self, flat: tables.Rules) -> None:
        program, tileset = self.program, self.program.rules.tileset
        segments = [s for t in tileset.tiles.values() for _, face in t.cells for s in face.segments]
        unheld = _terrains_that_count_unheld(program)
        flat.judging.counts_unheld = bool(unheld)
        for name, (held, finisher) in zip(tileset.terrains, self.appraisals, strict=True):
            terrain, words = flat.terrains.grow(), words_read(program, name)
            terrain.appraisal, terrain.finishers_pay = held.at, finisher.at
            terrain.minds_neighbours = "feature.touching" in words
            terrain.minds_table, terrain.counts_unheld = bool(words & _OF_THE_TABLE), name in unheld
            shown = {symbol for s in segments if s.terrain == name for symbol in s.symbols}
            symbols = [s for s in tileset.symbols if s in shown][: sizes.SYMBOLS_NOTED]
            for symbol in symbols:
                terrain.symbols.append(program.numbers["symbol"][symbol])
            own = [
                *range(FIRST_SYMBOL),
                *symbols,
                *range(FIRST_SYMBOL + len(symbols), FEATURE_FACTS),
            ]
            terrain.first_fact = len(self.facts)
            self.facts += [(state, name, fact) for state in ("unheld", "held") for fact in own]

    def _write_holdings(self, judging: tables.Judging) -> None:
        """A seat's own tiles and cards, and the cards on the table, while there is room."""
        rules = self.program.rules
        for number, (stack, seat) in enumerate(self.program.stacks):
            is_own = seat == 1 and stack.holds != "piece"
            is_shown = not seat and stack.holds == "card" and stack.seen_by == "all"
            kinds = list(rules.cards if stack.holds == "card" else rules.tileset.tiles)
            has_room = len(self.facts) + 2 * len(kinds) <= MOST_FACTS
            if (is_own or (is_shown and stack.name in rules.stacks)) and has_room:
                holding = judging.holdings.grow()
                holding.stack, holding.each_seat = number, is_own
                holding.first_fact = len(self.facts)
                self._add_pairs(f"in {stack.name}", kinds)


def _plain_lay(program: Program) -> tuple[do.Decide, list[do.Pay]]:
    """A decision on where a tile goes, with no rule but those of fitting, and what that pays."""
    offer = do.Offer(LAY, "lay", Label(), Listed((_PICTURED,), TILE.several))
    rows = {row.name for row in program.rules.scoring if isinstance(row, TileRow)}
    steps = program.instructions
    pays = {s.row: s for s in steps if isinstance(s, do.Pay) and s.row in rows and s.seats == ME}
    return do.Decide("lay", (offer,), Label()), list(pays.values())


def _terrains_that_count_unheld(program: Program) -> set[str]:
    """Those whose features can bring points to a seat that has no piece on them."""
    rules = program.rules
    rows = [row for row in rules.scoring if isinstance(row, FeatureRow)]
    counting = {terrain for row in rows if row.pays == "finisher" for terrain in row.terrains}
    counting |= {feature.terrain for feature in rules.features.values() if feature.goods}
    own = {row.name for row in rows}
    pays = [s for s in program.instructions if isinstance(s, do.Pay) and s.row not in own]
    steps = [*pays, *program.instructions[program.played :]]
    if any("feature" in call.word for step in steps for call in _calls_in(step)):
        counting |= rules.tileset.terrains.keys() - {t for row in rows for t in row.terrains}
    return counting


def _calls_in(step: do.Instruction) -> Iterator[Call]:
    for part in vars(step).values():
        term = part.term if isinstance(part, Formula) else part
        if isinstance(term, Term):
            yield from (call for call in walk(term) if isinstance(call, Call))


def _is_of_the_map(call: Call) -> bool:
    is_of_seat = call.word.startswith("seat.") and call.word != "seat.board"
    is_of_stock = call.word in _OF_THE_TABLE or call.word in ("total", "feature.holders")
    return not (is_of_seat or is_of_stock or call.type.sort in ("piece", "card"))
