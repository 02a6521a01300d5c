"""The pictures of a rulebook and a sell sheet."""

from collections import Counter
from collections.abc import Mapping
from statistics import mean

from tilekit.art.backs import draw_back
from tilekit.art.board import board_cells, board_picture
from tilekit.art.cards import card_back_picture, card_picture
from tilekit.art.cells import SIZE, cell_centre, corners, on_board
from tilekit.art.colours import BLACK, WHITE
from tilekit.art.footprint import Footprint, footprint_of
from tilekit.art.lettering import label
from tilekit.art.overview import SAMPLE_RADIUS, ending_samples, key_samples
from tilekit.art.pieces import draw_named_piece, draw_piece
from tilekit.art.shapes import (
    Box,
    Group,
    Path,
    Picture,
    Point,
    Shape,
    Style,
    circle,
    line,
    placed,
    rectangle,
)
from tilekit.art.tiles import draw_cell, tile_picture
from tilekit.model.position import Node, Position
from tilekit.model.ruleset import NOBODY, Ruleset, Seat
from tilekit.model.scenes import Board, Heap
from tilekit.printing.kit.counters import EMBLEM_BOX
from tilekit.printing.page import GREY

_ALLOWED, _REFUSED = "#ffd21f", "#d7261e"
_PIN = 12.0
_BESIDE_A_PIECE = 19.0
_BANNER = (9.0 * SIZE, 2.4 * SIZE)
_AROUND_A_DETAIL = 1.08 * SIZE
_MOST_IN_A_HEAP = 9
_SAMPLE = Box(0, 0, 0, 0).grown(SAMPLE_RADIUS + 0.3)


def samples(rules: Ruleset, style: Style) -> dict[str, Picture]:
    """Each terrain and symbol, by name."""
    return {name: Picture(it, _SAMPLE) for name, it in key_samples(rules.tileset, style)}


def endings(rules: Ruleset, style: Style) -> list[tuple[str, Picture]]:
    return [(name, Picture(it, _SAMPLE)) for name, it in ending_samples(rules.tileset, style)]


def track_picture(style: Style) -> Picture:
    """A corner of the score track."""
    ink = BLACK if style == "ink" else GREY
    shapes: list[Shape] = []
    for number in range(6):
        x, y = 10 * (number % 3), 10 * (number // 3)
        shapes.append(Path(rectangle(Box(x, y, 10, 10)), WHITE, ink, 0.5))
        shapes.append(label(str(x // 10 + y), (x + 5, y + 5), 6, 8, ink))
    return Picture(Group(tuple(shapes)), Box(0, 0, 30, 20).grown(0.5))


def seat_picture(seat: Seat, style: Style) -> Picture:
    return Picture(draw_piece(seat, 0, style), EMBLEM_BOX)


def piece_picture(rules: Ruleset, name: str, style: Style) -> Picture:
    seat = NOBODY if rules.pieces[name].is_neutral else 1
    return Picture(draw_named_piece(rules, seat, name, style), EMBLEM_BOX)


def heap_pictures(rules: Ruleset, heap: Heap, style: Style) -> list[Picture]:
    """Of a heap that lies face down, only the top shows."""
    if heap.holds == "piece":
        pieces = list(zip(heap.owners, heap.kinds, strict=True))
        pieces = pieces if heap.is_face_up else sorted(set(pieces))
        drawn = (draw_named_piece(rules, *piece, style) for piece in pieces[:_MOST_IN_A_HEAP])
        return [Picture(drawing, EMBLEM_BOX) for drawing in drawn]
    shown = heap.kinds[: _MOST_IN_A_HEAP if heap.is_face_up else 1]
    if heap.holds == "card":
        cards = [rules.cards[kind] for kind in shown]
        if heap.is_face_up:
            return [card_picture(rules, card, style) for card in cards]
        return [card_back_picture(rules, cards[0].deck, style)]
    tileset = rules.tileset
    tiles = [tileset.tiles[kind] for kind in shown]
    if heap.is_face_up:
        return [tile_picture(tileset, tile, style) for tile in tiles]
    from_behind = footprint_of(rules.grid, tiles[0]).mirrored
    return [Picture(draw_back(tileset, tiles[0], style, 0), from_behind.box())]


def banner(rules: Ruleset, position: Position, style: Style) -> Picture | None:
    """A strip across the middle of a played game."""
    board = position.boards[0] if position.boards else position
    centres = [cell_centre(rules.grid, cell) for cell in board.tiles]
    if not centres:
        return None
    whole = board_picture(rules, board, style)
    width = min(_BANNER[0], max(whole.box.width - SIZE, 2 * SIZE))
    height = width * _BANNER[1] / _BANNER[0]
    x, y = (mean(centre[axis] for centre in centres) for axis in (0, 1))
    return Picture(whole.drawing, Box(x - width / 2, y - height / 2, width, height))


def example_picture(
    rules: Ruleset, board: Board, pins: Mapping[str, Node], is_refused: bool, style: Style
) -> Picture:
    """With a ring round the tile that is being laid, and a letter on each thing that scores."""
    picture = board_picture(rules, board.position, style)
    colour = BLACK if style == "ink" else _REFUSED if is_refused else _ALLOWED
    rim = Footprint(rules.grid, board.marked).outline() if board.marked else ()
    marks: list[Shape] = [Path(rim, stroke=BLACK if colour == _ALLOWED else WHITE, width=8)]
    marks.append(Path(rim, stroke=colour, width=5.5))
    if is_refused and board.marked:
        corner = on_board(rules.grid, corners(rules.grid)[1], board.marked[0], 0)
        marks.append(placed(_cross(colour), corner))
    pinned = Counter[Node]()
    for letter, node in pins.items():
        x, y = _spot(rules, board.position, node, style)
        x += _BESIDE_A_PIECE * (node in board.position.pieces) + 2 * _PIN * pinned[node]
        y -= _BESIDE_A_PIECE * (node in board.position.pieces)
        pinned[node] += 1
        pin = Path(circle((x, y), _PIN), BLACK, WHITE, 1.5), label(letter, (x, y), 17, 20, WHITE)
        marks += pin
    return _in_view(rules, board, Picture(Group((picture.drawing, *marks)), picture.box))


def earlier_picture(rules: Ruleset, board: Board, style: Style) -> Picture | None:
    if board.before is None:
        return None
    return _in_view(rules, board, board_picture(rules, board.before, style))


def _in_view(rules: Ruleset, board: Board, picture: Picture) -> Picture:
    """Of a bounded board, only the tiles that were laid and what lies next to them."""
    tiles, whole = board.position.tiles, picture.box
    laid = tuple(cell for cell, it in tiles.items() if it.tile not in rules.printed)
    if not laid or not board_cells(rules):
        return Picture(picture.drawing, whole.grown(3))
    box = Footprint(rules.grid, laid).box().grown(_AROUND_A_DETAIL).overlap(whole)
    return Picture(Group((picture.drawing, Path(rectangle(box, 8), None, GREY, 2.5))), box)


def _spot(rules: Ruleset, board: Position, node: Node, style: Style) -> Point:
    (cell, segment), tileset = node, rules.tileset
    name, rotation = board.tiles[cell]
    spots = draw_cell(tileset, tileset.tiles[name], board.parts.get(cell, 0), style).spots
    return on_board(rules.grid, spots[segment], cell, rotation)


def _cross(colour: str) -> Group:
    strokes = line([(-5, -5), (5, 5)]) + line([(-5, 5), (5, -5)])
    return Group((Path(circle((0, 0), 13), colour, WHITE, 1.5), Path(strokes, None, WHITE, 3.5)))
