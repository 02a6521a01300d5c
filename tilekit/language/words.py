"""Every word of the formulas, declared once.

A word with a `means` is written in the language. Any other has one function in each engine, under
the same key: see engine/words.py and sim/kernel/words.py.
"""

from dataclasses import dataclass

from tilekit.model.ruleset import COUNTER_LIMIT
from tilekit.model.terms import (
    BOARD,
    CELL,
    FEATURE,
    NUMBER,
    PIECE,
    SEAT,
    SEGMENT,
    SPACE,
    TILE,
    Sort,
    Type,
)

SEATS, TILES, CELLS, SPACES = SEAT.several, TILE.several, CELL.several, SPACE.several
SEGMENTS, FEATURES, PIECES = SEGMENT.several, FEATURE.several, PIECE.several

FARTHEST = 10_000
"""No cell lies further from 0,0."""
MOST_CELLS_OF_A_TILE = 12


@dataclass(frozen=True)
class Word:
    key: str
    """`feature.tiles` is a part of features. A key with no dot stands by itself."""
    gives: Type
    says: str
    """In plain words, with {0} for what it is asked of."""
    help: str
    most: int | Sort | None = None
    """The greatest number or the longest list: a number, or as many as there are of a sort.

    None is as many as a list could hold, or for a number, the bands and symbols of all tiles.
    """
    means: str | None = None
    takes: tuple[Type, ...] = ()
    """For a function, what goes in its brackets. A space will do for a cell."""
    is_nearby: bool = False
    """Whether it reads only its subject, the pieces on that, and what lies right beside it."""

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def subject(self) -> str:
        """The sort that it is a part of, if any."""
        return self.key.rpartition(".")[0]


def _nearby(
    key: str,
    gives: Type,
    says: str,
    help: str,
    most: int | Sort | None = None,
    means: str | None = None,
) -> Word:
    return Word(key, gives, says, help, most, means, is_nearby=True)


_TERRAIN = Type("terrain")
_FACING = "Its neighbours' segments that reach its sides, whether or not they match."
_SLOT = "Its place in its stack, from 1. On the board it is 0."

# fmt: off
_DECLARED = (
    _nearby("players", NUMBER, "the number of players", "How many are playing.", "seat"),
    Word("round", NUMBER, "the round's number", "The round, from 1.", 100),
    Word("mover", SEAT, "the player whose turn it is", "The seat whose turn it is."),
    Word("in_extra_turn", NUMBER, "this is an extra turn", "1 during an extra turn.", 1),
    Word("seating", SEATS, "the players", "Every seat, from seat 1, in or out."),
    Word("seats", SEATS, "the players", "Those still in, from `me` and round the table.",
         means="my.seats"),
    Word("rivals", SEATS, "your rivals", "The others still in, from the one after `me`.",
         means="my.rivals"),
    Word("distance", NUMBER, "the distance from {0} to {1}",
         "The fewest steps across sides between two cells or spaces.", 4 * FARTHEST,
         takes=(CELL, CELL)),
    Word("in_line", NUMBER, "{0} is in line with {1}",
         "1 if a straight line across sides leads from one to the other.", 1,
         takes=(CELL, CELL)),
    Word("direction", NUMBER, "the direction from {0} to {1}",
         "The number of the side by which that line leaves the first, or else 0.", 6,
         takes=(CELL, CELL)),

    Word("seat.slot", NUMBER, "the seat number of {0}", "Its number, from 1.", "seat"),
    Word("seat.score", NUMBER, "the score of {0}", "Its total so far.", COUNTER_LIMIT),
    Word("seat.next", SEAT, "the player after {0}", "The next seat that is still in."),
    Word("seat.rivals", SEATS, "the rivals of {0}", "The others still in, from the next one."),
    Word("seat.seats", SEATS, "the players, from {0}", "Those still in, from this one."),
    Word("seat.out", NUMBER, "{0} is out", "1 if it has gone out.", 1),
    Word("seat.board", BOARD, "the board of {0}", "Its own, or else the one that all share."),
    Word("seat.pieces", PIECES, "the pieces of {0}", "All that it owns, wherever they are."),

    Word("board.tiles", TILES, "the tiles on the board", "The laid tiles."),
    Word("board.cells", CELLS, "the tiles on the board", "The cells that have a tile."),
    Word("board.spaces", SPACES, "the spaces on the board", "The empty places beside its tiles.",
         means="cells.spaces"),
    Word("board.segments", SEGMENTS, "the segments on the board", "Those of all laid tiles."),
    Word("board.features", FEATURES, "the features on the board", "Of every terrain."),
    Word("board.pieces", PIECES, "the pieces on the board", "In the order that they came."),
    Word("board.rim", CELLS, "the places on the rim", "The printed cells round its edge."),

    _nearby("tile.kind", Type("kind of tile"), "the kind of {0}", "Its name in the tile set."),
    _nearby("tile.cell", CELL, "the place of {0}", "Where it lies, or where its cell 0,0 does."),
    _nearby("tile.cells", CELLS, "the places of {0}", "All that it covers.", MOST_CELLS_OF_A_TILE),
    Word("tile.slot", NUMBER, "the slot of {0}", _SLOT, "tile"),
    _nearby("tile.segments", SEGMENTS, "the segments on {0}", "Once it has been laid.",
            means="cell.segments"),
    _nearby("tile.features", FEATURES, "the features on {0}", "Those that it is part of.",
            means="cell.features"),
    _nearby("tile.pieces", PIECES, "the pieces on {0}", "All that stand on it, laid or not."),
    _nearby("tile.free", NUMBER, "{0} has no piece", "1 if no piece is on it.",
            means="not pieces"),
    _nearby("tile.neighbours", CELLS, "the tiles next to {0}", "The filled cells across its sides.",
            means="cell.neighbours"),
    _nearby("tile.around", CELLS, "the tiles around {0}", "The filled cells around it.",
            means="cell.around"),
    _nearby("tile.spaces", SPACES, "the spaces next to {0}", "The empty places across its sides.",
            means="cells.spaces"),
    _nearby("tile.matches", NUMBER, "the matched sides of {0}",
            "Its sides that match another tile's in full.", 6),

    _nearby("cell.tile", TILE, "the tile on {0}", "The tile that lies there."),
    _nearby("cell.owner", SEAT, "the owner of {0}", "The seat on whose own board it is."),
    _nearby("cell.x", NUMBER, "the x of {0}", "How far east it is.", FARTHEST),
    _nearby("cell.y", NUMBER, "the y of {0}", "How far south it is.", FARTHEST),
    _nearby("cell.segments", SEGMENTS, "the segments on {0}", "Its tile's segments.", 120),
    _nearby("cell.features", FEATURES, "the features on {0}", "Those that it is part of.",
            means="segments.feature"),
    _nearby("cell.pieces", PIECES, "the pieces on {0}", "All that stand anywhere on it."),
    _nearby("cell.free", NUMBER, "{0} has no piece", "1 if no piece is on it.",
            means="not pieces"),
    _nearby("cell.neighbours", CELLS, "the tiles next to {0}",
            "The filled cells across its sides, clockwise.", 6),
    _nearby("cell.around", CELLS, "the tiles around {0}",
            "The filled cells around it, diagonals too.", 8),
    _nearby("cell.spaces", SPACES, "the spaces next to {0}",
            "The empty places across its sides, clockwise.", 6),
    _nearby("cell.faced_by", SEGMENTS, "the segments facing {0}", _FACING, 54),

    _nearby("space.x", NUMBER, "the x of {0}", "How far east it is.", FARTHEST),
    _nearby("space.y", NUMBER, "the y of {0}", "How far south it is.", FARTHEST),
    _nearby("space.neighbours", CELLS, "the tiles next to {0}",
            "The filled cells across its sides, clockwise.", 6),
    _nearby("space.faced_by", SEGMENTS, "the segments facing {0}", _FACING, 54),

    _nearby("segment.kind", _TERRAIN, "the terrain of {0}", "Its terrain."),
    _nearby("segment.cell", CELL, "the tile of {0}", "Where it lies."),
    _nearby("segment.tile", TILE, "the tile of {0}", "The tile that it is on.", means="cell.tile"),
    _nearby("segment.tiles", TILES, "the tile of {0}", "That tile, as a list.", means="[tile]"),
    _nearby("segment.feature", FEATURE, "the feature of {0}", "The one that it is part of."),
    _nearby("segment.pieces", PIECES, "the pieces on {0}", "Those that stand on it."),
    _nearby("segment.free", NUMBER, "{0} has no piece", "1 if no piece is on it.",
            means="not pieces"),
    _nearby("segment.sides", NUMBER.several, "the sides of {0}",
            "The numbers of the sides that it reaches, as it lies.", 6),
    _nearby("segment.neighbours", CELLS, "the tiles across an edge of {0}",
            "The filled cells across those sides.", 6),
    _nearby("segment.spaces", SPACES, "the spaces across an edge of {0}",
            "The empty places across those sides.", 6),
    _nearby("segment.joined", SEGMENTS, "the segments joined to {0}",
            "Those that it joins across its sides.", 54),
    _nearby("segment.touching", FEATURES, "the features beside {0}",
            "The other features that border it on its tile.", 120),
    _nearby("segment.around", CELLS, "the tiles around {0}", "The filled cells around its tile.",
            means="cell.around"),
    _nearby("segment.open_ends", NUMBER, "the open ends of {0}",
            "Its bands that face an empty cell."),

    _nearby("feature.kind", _TERRAIN, "the terrain of {0}", "Its terrain."),
    _nearby("feature.segments", SEGMENTS, "the segments of {0}", "Its segments."),
    _nearby("feature.cells", CELLS, "the tiles of {0}", "The cells that it runs through."),
    _nearby("feature.tiles", TILES, "the tiles of {0}", "Its tiles, each once."),
    _nearby("feature.pieces", PIECES, "the pieces on {0}", "Those that stand on its segments."),
    _nearby("feature.free", NUMBER, "{0} has no piece", "1 if no piece is on it.",
            means="not pieces"),
    _nearby("feature.holders", SEATS, "the players with a piece on {0}",
            "The seats that have a piece on it."),
    _nearby("feature.leaders", SEATS, "the players with the majority on {0}",
            "Those of its holders whose pieces there have the greatest strength.",
            means="holders if holders <= 1 else "
                  "most(sum(p.strength for p in pieces if p.owner == s) for s in holders)"),
    _nearby("feature.finished", NUMBER, "{0} is finished", "1 if it is finished.", 1),
    _nearby("feature.unfinished", NUMBER, "{0} is unfinished", "1 if it is not.",
            means="not finished"),
    _nearby("feature.open_ends", NUMBER, "the open ends of {0}",
            "Its bands that face an empty cell."),
    _nearby("feature.ends", SEGMENTS, "the ends of {0}", "Its segments that have an open end."),
    _nearby("feature.around", CELLS, "the tiles around {0}", "The filled cells around it."),
    _nearby("feature.spaces", SPACES, "the spaces across an open end of {0}",
            "The empty places that it runs into.", means="ends.spaces"),
    _nearby("feature.touching", FEATURES, "the features beside {0}",
            "The other features that border it, on any of its tiles."),

    _nearby("piece.kind", Type("kind of piece"), "the kind of {0}", "Its name under `pieces`."),
    _nearby("piece.owner", SEAT, "the owner of {0}", "Its seat. A neutral piece has none."),
    _nearby("piece.mine", NUMBER, "{0} is yours", "1 if it belongs to `me`.", means="owner == me"),
    _nearby("piece.strength", NUMBER, "the strength of {0}", "What it counts for in a majority.",
            100),
    _nearby("piece.follower", NUMBER, "{0} is a follower",
            "1 if it has an owner, and its kind has any strength.", 1),
    _nearby("piece.home", NUMBER, "{0} is at home", "1 if it is in its supply.", 1),
    _nearby("piece.placed", NUMBER, "{0} is on the board", "1 if it is on the board.", 1),
    _nearby("piece.cell", CELL, "the tile under {0}", "Where it stands."),
    _nearby("piece.tile", TILE, "the tile under {0}", "The tile that it is on, laid or not."),
    _nearby("piece.segment", SEGMENT, "the segment under {0}",
            "The one that it stands on. A piece on a cell or on a piece has none."),
    _nearby("piece.feature", FEATURE, "the feature under {0}", "That segment's feature.",
            means="segment.feature"),
    _nearby("piece.carrier", PIECE, "the piece under {0}",
            "The one that it has been put on."),
    _nearby("piece.pieces", PIECES, "the pieces with {0}", "Those that have been put on it."),
    _nearby("piece.free", NUMBER, "no piece is with {0}", "1 if no piece is on it.",
            means="not pieces"),
    Word("piece.beside", PIECES, "the pieces next to {0}", "The pieces on the neighbouring cells.",
         means="cell.neighbours.pieces"),
    Word("piece.slot", NUMBER, "the slot of {0}", _SLOT, "piece"),

    _nearby("card.kind", Type("kind of card"), "the kind of {0}", "Its name under `cards`."),
    Word("card.slot", NUMBER, "the slot of {0}", _SLOT, "card"),
)
# fmt: on

WORDS = {word.key: word for word in _DECLARED}
WITH_LARGE_TILES = {
    "tile.segments": "cells.segments",
    "tile.features": "cells.features",
    "tile.neighbours": "[near for near in cells.neighbours if near.tile != tile]",
    "tile.around": "[near for near in cells.around if near.tile != tile]",
}
"""What these words mean in a game that has tiles of several cells."""

FUNCTIONS = {
    "count": "How many things a list has.",
    "first": "A list's first item.",
    "sum": "The total of some numbers.",
    "min": "The least of some numbers.",
    "max": "The greatest of some numbers.",
    "any": "1 if any of them holds.",
    "all": "1 if all of them hold.",
    "most": "The items for which a number is greatest: `most(s.score for s in seats)`.",
    "by_table": "The nth of some numbers: `by_table(n, [1, 3, 6])`. The last holds for any "
    "greater n, and 0 gives 0.",
    "groups": "The connected groups among some cells, pieces or segments.",
    "lines": "The straight runs of two or more among some cells or pieces.",
    "reach": "Those of a list that are connected to some things: `reach(FROM, LIST)`.",
    "best_split": "The best total from parting cells or pieces into straight runs, which are worth "
    "so much by length: `best_split(LIST, [2, 5, 9])`.",
    "touching_symbols": "In a row, how many of a symbol the features beside it have.",
}
"""Those that the parser itself turns into terms."""

ROW_WORDS = ("tiles", "around", "open_ends", "pieces", "matches", "neighbours", "players")
ROW_FUNCTIONS = ("min", "max", "touching", "touching_symbols")
"""The words that scoring rows use most, so that hiding one with a name deserves a warning."""


def parts_named(sort: str) -> list[str]:
    return [word.name for word in WORDS.values() if word.subject == sort]
