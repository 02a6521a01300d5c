"""The scoring table at work: who is paid, when and how much."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tilekit.engine.events import Collected, Scored
from tilekit.engine.graph import Feature
from tilekit.engine.measures import explained, read, read_goods
from tilekit.engine.table import Table
from tilekit.model.formula import Formula
from tilekit.model.grid import Cell
from tilekit.model.position import Node
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, TileRow
from tilekit.model.ruleset import Seat
from tilekit.model.words import counted, listed


def score_laid_tile(table: Table, seat: Seat, cell: Cell) -> None:
    """Score a tile that has just been laid, and everything that it finished."""
    for row in table.rules.scoring:
        if isinstance(row, TileRow):
            _score_tile(table, row, seat, cell)
    for feature in table.graph.features_of(_might_be_finished(table, cell)):
        if table.is_finished(feature):
            _finish(table, feature, seat)


def score_round_end(table: Table) -> None:
    held = list(table.graph.features_of(table.pieces))
    for row in table.rules.scoring:
        match row:
            case FeatureRow():
                for feature in held:
                    if row.at_end and feature.terrain == row.feature:
                        _score_feature(table, row, row.at_end, feature, finisher=None)
                _pay_largest(table, row)
            case PieceRow():
                _score_pieces(table, row)
            case GoodsRow():
                _score_goods(table, row)


def _might_be_finished(table: Table, cell: Cell) -> Iterator[Node]:
    """The segments that were unfinished before this cell had a tile, and may not be now."""
    board, closing = table.board, table.rules.terrains_finished["closed"]
    for i, segment in enumerate(board.tiles[cell].segments):
        if segment.terrain in closing and not board.open_ends(cell, segment):
            yield cell, i
    if table.rules.laying.must_match is not None:
        # A side that doesn't match closes the neighbour's segments without joining them.
        for side, there, neighbour in board.neighbours(cell):
            for band, i in neighbour.rim[board.grid.opposite(side)]:
                if neighbour.terrain_at(band) in closing:
                    yield there, i
    for there, i in table.surrounded_by.get(cell, ()):
        if not any(map(board.is_empty, board.grid.around(there))):
            yield there, i


def _finish(table: Table, feature: Feature, finisher: Seat) -> None:
    for row in table.rules.scoring:
        if isinstance(row, FeatureRow) and row.feature == feature.terrain and row.finished:
            _score_feature(table, row, row.finished, feature, finisher)
    for symbol in table.rules.features[feature.terrain].goods:
        if count := feature.count(symbol):
            table.goods[finisher][symbol] += count
            table.events.append(Collected(finisher, symbol, count))
    table.send_home(feature)


def _score_feature(
    table: Table, row: FeatureRow, formula: Formula, feature: Feature, finisher: Seat | None
) -> None:
    rules = table.rules
    strength: Counter[Seat] = Counter()
    roles: defaultdict[Seat, list[str]] = defaultdict(list)
    for seat, piece in table.pieces_on(feature).values():
        strength[seat] += rules.pieces[piece].strength
        roles[seat].append(rules.role_of(piece, feature.terrain))
    if row.pays == "finisher":
        paid, ways = [finisher] if finisher else [], 1
    else:
        paid, ways = _paid(table, row.pays, strength)
    subject = feature.terrain
    if finisher is None and rules.finish_of(subject) != "never" and not table.is_finished(feature):
        subject = f"unfinished {subject}"
    for seat in paid:
        readings = read(table, formula, feature, seat)
        reason = explained(_titled(row.name, feature.terrain, subject), formula, readings)
        role = "" if row.pays == "finisher" else _company(roles[seat])
        points = formula.value(readings)
        score = Scored(seat, row.name, points, reason, role, feature.nodes, finisher is None)
        if row.largest:
            size = row.largest.value(read(table, row.largest, feature, seat))
            table.held_back.append((size, _split(score, ways)))
        else:
            table.pay(_split(score, ways))


def _paid(table: Table, pays: str, stakes: Mapping[Seat, int]) -> tuple[list[Seat], int]:
    """Which of the seats with a stake are paid, and how many ways their points are split."""
    if pays == "everyone":
        return sorted(stakes), 1
    best = max(stakes.values(), default=0)
    leaders = sorted(seat for seat, stake in stakes.items() if stake == best)
    if len(leaders) > 1 and table.rules.majority_ties == "none":
        return [], 1
    return leaders, len(leaders) if table.rules.majority_ties == "split" else 1


def _split(score: Scored, ways: int) -> Scored:
    if ways == 1:
        return score
    share = score.points // ways
    return replace(score, points=share, reason=f"{score.reason}, split {ways} ways = {share}")


def _pay_largest(table: Table, row: FeatureRow) -> None:
    held_back = [(size, score) for size, score in table.held_back if score.row == row.name]
    greatest = max((size for size, _ in held_back), default=0)
    for seat in table.seats:
        if own := [score for size, score in held_back if size == greatest and score.seat == seat]:
            best = max(own, key=lambda score: score.points)
            reason = f"{best.reason}, for the largest ({row.largest}: {greatest})"
            table.pay(replace(best, reason=reason, at_end=True))


def _score_tile(table: Table, row: TileRow, seat: Seat, cell: Cell) -> None:
    tile = table.board.tiles[cell]
    whole_tile = Feature(table.graph, "", frozenset((cell, i) for i in range(len(tile.segments))))
    readings = read(table, row.laid, whole_tile, seat)
    reason = explained(f"{row.name}: tile {tile.name}", row.laid, readings)
    table.pay(Scored(seat, row.name, row.laid.value(readings), reason, segments=whole_tile.nodes))


def _score_pieces(table: Table, row: PieceRow) -> None:
    # Pieces that score alike are told as one, or a round would end in dozens of equal lines.
    alike: defaultdict[tuple[Seat, int, str], list[Node]] = defaultdict(list)
    for node, (seat, piece) in table.pieces.items():
        if piece == row.piece:
            terrain = table.graph.segment(node).terrain
            readings = read(table, row.each, Feature(table.graph, terrain, frozenset([node])), seat)
            reason = explained(f"on {terrain}", row.each, readings)
            alike[seat, row.each.value(readings), reason].append(node)
    for (seat, each, reason), nodes in sorted(alike.items()):
        points, role = each * len(nodes), _company([row.piece] * len(nodes))
        total = f" each, {len(nodes)} × {each} = {points}" if len(nodes) > 1 else ""
        table.pay(Scored(seat, row.name, points, reason + total, role, frozenset(nodes), True))


def _score_goods(table: Table, row: GoodsRow) -> None:
    stakes = {seat: goods[row.goods] for seat, goods in table.goods.items() if goods[row.goods]}
    paid, ways = _paid(table, row.pays, stakes)
    for seat in paid:
        readings = read_goods(table, row.at_end, seat)
        most = "the most " if row.pays == "majority" else ""
        subject = _titled(row.name, row.goods, f"{most}{row.goods} ({stakes[seat]} collected)")
        reason = explained(subject, row.at_end, readings)
        score = Scored(seat, row.name, row.at_end.value(readings), reason, at_end=True)
        table.pay(_split(score, ways))


def _titled(row: str, scored: str, subject: str) -> str:
    """A row is named unless it is called after what it scores."""
    return subject if row == scored else f"{row}: {subject}"


def _company(roles: list[str]) -> str:
    """`Scout`, or `2 Scouts and Chief`."""
    return listed(role if n == 1 else counted(n, role) for role, n in Counter(roles).items())
