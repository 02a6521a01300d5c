"""The tiles that are laid before play, and whether they may lie so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilekit.files.limits import FARTHEST_CELL
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import sound
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.tileset.reading import Draft
from tilekit.model.grid import Bounds, Cell, Grid, cell_text
from tilekit.model.move import Lay, MoveError, parse_placement
from tilekit.model.phases import LayTiles
from tilekit.model.position import Node as Place
from tilekit.model.tile import Band, Tile, joining_bands
from tilekit.model.words import counted, listed


@dataclass
class SetupReader:
    draft: Draft
    board: Bounds
    counts: CountReader
    laying: LayTiles | None
    """None if it has a fault, and so can't say which sides must match."""
    tiles: dict[Cell, Tile] = field(default_factory=dict)
    """As they lie."""
    nodes: dict[Cell, Node] = field(default_factory=dict)
    used: Counter[str] = field(default_factory=Counter)

    @property
    def grid(self) -> Grid:
        return sound(self.draft.words.grid)

    def lay(self, node: Node) -> Lay:
        lay = lay_written(node, self.draft)
        self.used[lay.tile] += 1
        self.check_count(node, self.draft.tiles.sound[lay.tile])
        return self.put(node, lay)

    def put(self, node: Node, lay: Lay) -> Lay:
        tile = self.draft.tiles.sound[lay.tile]
        if lay.rotation >= len(self.grid.sides):
            remedy = f"A {self.grid.name} tile turns from r0 to r{len(self.grid.sides) - 1}."
            raise node.fault(f"there is no rotation r{lay.rotation}", remedy)
        if tile.upright and lay.rotation:
            raise node.fault(f"tile {tile.name} is upright, so it isn't turned", "Write r0.")
        faces = dict(tile.turned(lay.rotation).cells_at(lay.cell))
        for cell, face in faces.items():
            self.check_cell(node, cell)
            self.check_fit(node, cell, face, lay)
        if not self.board.fit_in_span([*self.tiles, *faces]):
            raise node.fault("the setup is larger than the board's `span`", "Widen `span`.")
        self.tiles |= faces
        self.nodes |= dict.fromkeys(faces, node)
        return lay

    def check_count(self, node: Node, tile: Tile) -> None:
        formula = self.counts.varying.get(("tiles", tile.name))
        for players in self.counts.players or [1]:
            copies = formula.value_for(players) if formula else tile.count
            boards = players if self.board.each_seat else 1
            if (needed := self.used[tile.name] * boards) > copies:
                message = f"the setup lays tile {tile.name} {counted(needed, 'time')}"
                remedy = "Setup tiles are taken out of the set. Raise the tile's `count`."
                if self.board.each_seat:
                    remedy = (
                        f"Each board gets one. Write `tiles: {{{tile.name}: {{count: players}}}}`."
                    )
                raise node.fault(f"{message}, but the set has {copies}", remedy)

    def check_cell(self, node: Node, cell: Cell) -> None:
        where = cell_text(cell)
        if max(map(abs, cell)) > FARTHEST_CELL:
            message = f"{where} is too far away: the limit is {FARTHEST_CELL:,} each way"
            raise node.fault(message, "Lay the setup around 0,0.")
        if not self.board.hold(self.grid, cell):
            raise node.fault(f"{where} is off the board", "Move the tile, or widen `board`.")
        if cell in self.tiles:
            message = f"the setup already has tile {self.tiles[cell].name} at {where}"
            raise node.fault(message, "Give each tile a cell of its own.")

    def check_fit(self, node: Node, cell: Cell, tile: Tile, lay: Lay) -> None:
        for side, other in self.clashes(cell, tile):
            ours, theirs = tile.edges[side], other.edges[self.grid.opposite(side)]
            tileset = self.draft.tileset()
            message = (
                f"tile {tile.name} doesn't match tile {other.name} in the setup: "
                f'its {self.grid.sides[side]} side is "{tileset.edge_name(ours)}" '
                f'and faces "{tileset.edge_name(theirs)}"'
            )
            original = self.draft.tiles.sound[tile.name]
            fitting = [
                r
                for r in original.rotations
                if not any(self.clashes(*face) for face in original.turned(r).cells_at(lay.cell))
            ]
            remedy = f"It fits there as {listed((f'r{r}' for r in fitting), 'or')}."
            raise node.fault(message, remedy if fitting else "Move it, or lay another tile.")

    def clashes(self, cell: Cell, tile: Tile) -> list[tuple[int, Tile]]:
        return [
            (side, other)
            for side, other in self.neighbours(cell)
            if self.laying
            and not self.laying.may_touch(tile.edges[side], other.edges[self.grid.opposite(side)])
        ]

    def neighbours(self, cell: Cell) -> Iterator[tuple[int, Tile]]:
        for side in range(len(self.grid.sides)):
            if other := self.tiles.get(self.grid.across(cell, side)):
                yield side, other

    def check_connected(self) -> None:
        terrains = self.laying.keep_connected if self.laying else ()
        places = [(cell, i) for cell, t in self.tiles.items() for i in t.segments_of(terrains)]
        unreached, edge = set(places[1:]), places[:1]
        while edge:
            found = unreached.intersection(self.linked(edge.pop()))
            unreached -= found
            edge += found
        for cell, segment in (place for place in places if place in unreached):
            tile = self.tiles[cell]
            message = (
                f"the setup breaks `keep_connected`: tile {tile.name}'s "
                f"{tile.segments[segment].terrain} is cut off from the rest"
            )
            raise self.nodes[cell].fault(message, f"All {listed(terrains)} must be one whole.")

    def linked(self, place: Place) -> Iterator[Place]:
        """The segments that border this one or join it."""
        cell, segment = place
        tile = self.tiles[cell]
        yield from ((cell, other) for other in tile.bordering(segment))
        for side, other in self.neighbours(cell):
            facing = self.grid.opposite(side)
            for here, there in joining_bands(tile.edges[side], other.edges[facing]):
                if tile.segment_at[Band(side, here)] == segment:
                    yield self.grid.across(cell, side), other.segment_at[Band(facing, there)]


def lay_written(node: Node, draft: Draft) -> Lay:
    try:
        move = parse_placement(" ".join(node.text.split()))
    except MoveError:
        move = None
    if not isinstance(move, Lay):
        message = f'"{shortened(node.text)}" doesn\'t lay a tile'
        raise node.fault(message, "Write TILE X,Y rROTATION, such as `start 0,0 r0`.")
    if move.claim:
        remedy = f"It belongs to no seat. Write `{move.claiming(None)}`."
        raise node.fault("a setup tile can't have a claim", remedy)
    draft.tiles.thing(Node(move.tile, node.at(0)))
    return move
