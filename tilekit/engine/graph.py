"""The feature graph: a node for each laid segment, with *joins* and *borders* edges.

Segments are numbered in the order that they were laid. A feature goes by its oldest segment.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from inspect import unwrap
from typing import TYPE_CHECKING, Any

import networkx as nx

from tilekit.engine.board import Board
from tilekit.model.grid import Cell, as_written
from tilekit.model.position import Node
from tilekit.model.ruleset import Finish
from tilekit.model.tile import Segment, Tile

if TYPE_CHECKING:
    Graph = nx.Graph[int]
else:
    Graph = nx.Graph


_NO_DATA: dict[str, Any] = {}
_component = unwrap(nx.node_connected_component)
"""Without networkx's look for other backends, which takes longer than the search."""


class _Joins(Graph):
    _adj: dict[int, Any]

    def grown(self, nodes: range, edges: list[tuple[int, int]]) -> _Joins:
        """A copy with new nodes joined to old ones. It shares all that they leave alone."""
        adjacent = self._adj.copy()
        for node in nodes:
            adjacent[node] = {}
        for new, old in edges:
            adjacent[new][old], adjacent[old] = _NO_DATA, {**adjacent[old], new: _NO_DATA}
        return _Joins.over(adjacent)

    def without(self, nodes: Collection[int]) -> _Joins:
        kept = ((node, joined) for node, joined in self._adj.items() if node not in nodes)
        return _Joins.over(
            {node: {o: _NO_DATA for o in joined if o not in nodes} for node, joined in kept}
        )

    @staticmethod
    def over(adjacent: dict[int, Any]) -> _Joins:
        twin = object.__new__(_Joins)
        # Nodes have no data, so one mapping both lists them and joins them.
        twin.__dict__ = {"_adj": adjacent, "_node": adjacent, "graph": _NO_DATA}
        return twin


class FeatureGraph:
    """It never changes, so that copies of a game can share it. A tile makes a new one."""

    def __init__(self, board: Board, joins: _Joins | None = None) -> None:
        self.board = board
        self.joins = _Joins() if joins is None else joins
        self.nodes: list[Node] = []
        """Each segment's cell, and its index there. One that has left the board keeps its place."""
        self.firsts: dict[Cell, int] = {}
        """Each cell's first segment. The rest follow it."""
        self._features: dict[int, Feature] = {}

    def with_tile(self, tile: Tile, cell: Cell, rotation: int) -> FeatureGraph:
        """With one more cell of a tile, which has been turned."""
        board, nodes, firsts = self.board.copy(), self.nodes.copy(), self.firsts.copy()
        board.lay(tile, cell, rotation)
        first = firsts[cell] = len(nodes)
        for index in range(len(tile.segments)):
            nodes.append((cell, index))
        joined = board.joins(board.tiles[cell], cell)
        edges = [(first + i, firsts[there] + j) for _, i, (there, j) in joined]
        grown = FeatureGraph(board, self.joins.grown(range(first, len(nodes)), edges))
        grown.nodes, grown.firsts = nodes, firsts
        return grown

    def without(self, cells: Collection[Cell]) -> FeatureGraph:
        board = self.board.copy()
        board.clear(cells, (cell for cell, _ in self.nodes))
        gone = {segment for cell in cells for segment in self.segments_on(cell)}
        shrunk = FeatureGraph(board, self.joins.without(gone))
        shrunk.nodes, shrunk.firsts = self.nodes, {cell: self.firsts[cell] for cell in board.tiles}
        return shrunk

    def number(self, node: Node) -> int:
        return self.firsts[node[0]] + node[1]

    def segment(self, number: int) -> Segment:
        cell, index = self.nodes[number]
        return self.board.tiles[cell].segments[index]

    def segments_on(self, cell: Cell) -> range:
        return range(self.firsts[cell], self.firsts[cell] + len(self.board.tiles[cell].segments))

    def bordering(self, segment: int) -> list[int]:
        cell, index = self.nodes[segment]
        return [segment - index + other for other in self.board.tiles[cell].bordering(index)]

    def feature_of(self, segment: int) -> Feature:
        """A connected component of *joins*."""
        if not (feature := self._features.get(segment)):
            feature = Feature(self, _component(self.joins, segment))
            for member in feature.segments:
                self._features[member] = feature
        return feature

    def features_of(self, segments: Iterable[int]) -> list[int]:
        """The features that these segments belong to, oldest first."""
        return sorted({self.feature_of(segment).oldest for segment in segments})

    def in_laid_order(self, cells: Iterable[Cell]) -> list[Cell]:
        return sorted(cells, key=self.firsts.__getitem__)

    def whole(self, board: int) -> nx.Graph[Node]:
        """A new graph of one board, with both kinds of edge and each segment described."""
        graph: nx.Graph[Node] = nx.Graph()
        cells = self.board.cells_of(board)
        nodes = {
            s: (as_written(cell), i) for cell in cells for i, s in enumerate(self.segments_on(cell))
        }
        for number, node in nodes.items():
            segment, tile = self.segment(number), self.board.laid[self.nodes[number][0]].tile
            graph.add_node(node, tile=tile, terrain=segment.terrain, symbols=segment.symbols)
        joins = ((nodes[a], nodes[b]) for a, b in self.joins.edges if a in nodes)
        borders = ((nodes[a], nodes[b]) for a in nodes for b in self.bordering(a))
        graph.add_edges_from(joins, kind="joins")
        graph.add_edges_from(borders, kind="borders")
        return graph


class Feature:
    """Joined segments of one terrain, as they are in one graph."""

    def __init__(self, graph: FeatureGraph, segments: set[int]) -> None:
        # Not the graph itself, which holds its features: that cycle would be slow to free.
        self.board, self._nodes = graph.board, graph.nodes
        self.segments = segments
        self.oldest = min(segments)
        self.terrain = graph.segment(self.oldest).terrain

    @property
    def nodes(self) -> frozenset[Node]:
        return frozenset(map(self._nodes.__getitem__, self.segments))

    @property
    def cells(self) -> set[Cell]:
        return {self._nodes[segment][0] for segment in self.segments}

    def cells_around(self) -> set[Cell]:
        cells = self.cells
        return {near for cell in cells for near in self.board.grid.around(cell)} - cells

    def open_ends(self) -> Iterator[Cell]:
        """For each band that faces an empty cell, that cell."""
        board, steps = self.board, self.board.grid.steps
        for segment in self.segments:
            (x, y), index = self._nodes[segment]
            for side, _ in board.tiles[x, y].segments[index].bands:
                if (there := (x + steps[side][0], y + steps[side][1])) in board.gaps:
                    yield there

    def is_finished(self, finish: Finish) -> bool:
        match finish:
            case "closed":
                return not any(self.open_ends())
            case "surrounded":
                return not any(map(self.board.is_empty, self.cells_around()))
        return False

    def count(self, symbol: str) -> int:
        tiles = self.board.tiles
        return sum(tiles[cell].segments[i].symbols.count(symbol) for cell, i in self.nodes)
