"""Reading a formula's names off the table, and saying in words what was read."""

from tilekit.engine.graph import Feature
from tilekit.engine.table import Table
from tilekit.model.formula import (
    Fact,
    Formula,
    Measure,
    Readings,
    SymbolCount,
    Touching,
    TouchingSymbols,
)
from tilekit.model.formula_words import noun_of
from tilekit.model.ruleset import Seat
from tilekit.model.tile import edges_match
from tilekit.model.words import counted, listed


def read(table: Table, formula: Formula, feature: Feature, seat: Seat) -> Readings:
    return {measure: _reading(table, measure, feature, seat) for measure in formula.measures}


def read_goods(table: Table, formula: Formula, seat: Seat) -> Readings:
    return {
        measure: table.goods[seat][measure.symbol]
        if isinstance(measure, SymbolCount)
        else len(table.seats)
        for measure in formula.measures
    }


def _reading(table: Table, measure: Measure, feature: Feature, seat: Seat) -> int:
    match measure:
        case SymbolCount(symbol):
            return feature.count(symbol)
        case Touching(terrain, only_finished):
            others = [other for other in feature.touching() if other.terrain == terrain]
            return len(_counting(table, others, only_finished))
        case TouchingSymbols(symbol, only_finished):
            others = _counting(table, feature.touching(), only_finished)
            return sum(other.count(symbol) for other in others)
        case Fact():
            return _fact(table, measure, feature, seat)


def _counting(table: Table, features: list[Feature], only_finished: bool) -> list[Feature]:
    return [feature for feature in features if not only_finished or table.is_finished(feature)]


def _fact(table: Table, fact: Fact, feature: Feature, seat: Seat) -> int:
    board = table.board
    match fact.name:
        case "tiles":
            return len(feature.cells)
        case "around":
            return len(feature.cells_around() & board.tiles.keys())
        case "open_ends":
            return len(list(feature.open_ends()))
        case "pieces":
            return sum(piece.seat == seat for piece in table.pieces_on(feature).values())
        case "neighbours":
            return sum(1 for cell in feature.cells for _ in board.neighbours(cell))
        case "matches":
            return sum(
                edges_match(board.tiles[cell].edges[side], other.edges[board.grid.opposite(side)])
                for cell in feature.cells
                for side, _, other in board.neighbours(cell)
            )
        case "players":
            return len(table.seats)


def explained(subject: str, formula: Formula, readings: Readings) -> str:
    """`wood of 5 tiles and 1 deer, 2 × 5 + 2 × 1 = 12`."""
    if readings:
        link = "of" if next(iter(readings)) == Fact("tiles") else "with"
        subject += f" {link} {listed(_in_words(*reading) for reading in readings.items())}"
    working, points = formula.working(readings), formula.value(readings)
    return f"{subject}, {counted(points, 'point') if working == str(points) else working}"


def _in_words(measure: Measure, number: int) -> str:
    noun, rest = noun_of(measure)
    return counted(number, noun) + rest
