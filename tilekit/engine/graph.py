"""The feature graph: a node for each laid segment, with *joins* and *borders* edges.

Segments are numbered in the order that they were laid. A feature goes by its oldest segment.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import networkx as nx

from tilekit.engine.board import Board
from tilekit.model.grid import Cell
from tilekit.model.position import Node
from tilekit.model.ruleset import Finish
from tilekit.model.tile import Segment, Tile

if TYPE_CHECKING:
    Graph = nx.Graph[int]
else:
    Graph = nx.Graph


_NO_DATA: dict[str, Any] = {}


class _Joins(Graph):
    _node: dict[int, Any]
    _adj: dict[int, Any]

    def grown(self, nodes: range, edges: list[tuple[int, int]]) -> _Joins:
        """A copy with new nodes joined to old ones. It shares all that they leave alone."""
        twin = object.__new__(_Joins)
        adjacent = twin._adj = self._adj | {node: {} for node in nodes}
        twin._node, twin.graph = self._node | dict.fromkeys(nodes, _NO_DATA), self.graph
        for new, old in edges:
            adjacent[new][old], adjacent[old] = _NO_DATA, adjacent[old] | {new: _NO_DATA}
        return twin


class FeatureGraph:
    """It never changes, so that copies of a game can share it. A tile makes a new one."""

    def __init__(self, board: Board, joins: _Joins | None = None) -> None:
        self.board = board
        self.joins = _Joins() if joins is None else joins
        self.nodes: list[Node] = []
        """Each segment's cell, and its index on the tile there."""
        self.firsts: dict[Cell, int] = {}
        """Each cell's first segment. The rest follow it."""
        self._features: dict[int, Feature] = {}

    def with_tile(self, tile: Tile, cell: Cell, rotation: int) -> FeatureGraph:
        board, first, firsts = self.board.copy(), len(self.nodes), self.firsts
        board.lay(tile, cell, rotation)
        joined = board.joins(board.tiles[cell], cell)
        edges = [(first + i, firsts[there] + j) for _, i, (there, j) in joined]
        indices = range(len(tile.segments))
        grown = FeatureGraph(board, self.joins.grown(range(first, first + len(indices)), edges))
        grown.nodes = self.nodes + [(cell, i) for i in indices]
        grown.firsts = firsts | {cell: first}
        return grown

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
        if segment not in self._features:
            feature = Feature(self, nx.node_connected_component(self.joins, segment))
            self._features.update(dict.fromkeys(feature.segments, feature))
        return self._features[segment]

    def features_of(self, segments: Iterable[int]) -> list[int]:
        """The features that these segments belong to, oldest first."""
        return sorted({self.feature_of(segment).oldest for segment in segments})

    def in_laid_order(self, cells: Iterable[Cell]) -> list[Cell]:
        return sorted(cells, key=self.firsts.__getitem__)

    def whole(self) -> nx.Graph[Node]:
        """A new graph with both kinds of edge, and with each segment described on its node."""
        graph: nx.Graph[Node] = nx.Graph()
        nodes = self.nodes
        for number, node in enumerate(nodes):
            segment, tile = self.segment(number), self.board.laid[node[0]].tile
            graph.add_node(node, tile=tile, terrain=segment.terrain, symbols=segment.symbols)
        graph.add_edges_from(((nodes[a], nodes[b]) for a, b in self.joins.edges), kind="joins")
        for cell, laid in self.board.tiles.items():
            graph.add_edges_from((((cell, a), (cell, b)) for a, b in laid.borders), kind="borders")
        return graph


class Feature:
    """Joined segments of one terrain, as they are in one graph."""

    def __init__(self, graph: FeatureGraph, segments: set[int]) -> None:
        # Not the graph itself, which holds its features: that cycle would be slow to free.
        self.board, self._nodes = graph.board, graph.nodes
        self.segments = segments
        self.oldest = min(segments)
        self.terrain = graph.segment(self.oldest).terrain

    @cached_property
    def nodes(self) -> frozenset[Node]:
        return frozenset(map(self._nodes.__getitem__, self.segments))

    @property
    def cells(self) -> set[Cell]:
        return {cell for cell, _ in self.nodes}

    def cells_around(self) -> set[Cell]:
        cells = self.cells
        return {near for cell in cells for near in self.board.grid.around(cell)} - cells

    def open_ends(self) -> Iterator[Cell]:
        """For each band that faces an empty cell, that cell."""
        for segment in self.segments:
            cell, index = self._nodes[segment]
            yield from self.board.open_ends(cell, self.board.tiles[cell].segments[index])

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
