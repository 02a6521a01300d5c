"""The feature graph: a node for each laid segment, with *joins* and *borders* edges."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from tilekit.engine.board import Board
from tilekit.model.grid import Cell
from tilekit.model.position import Node
from tilekit.model.ruleset import Finish
from tilekit.model.tile import Segment


class FeatureGraph:
    """Each kind of edge has its own graph, so that a feature is simply a component of `joins`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.joins: nx.Graph[Node] = nx.Graph()
        self.borders: nx.Graph[Node] = nx.Graph()

    def add(self, cell: Cell) -> None:
        """Take in the tile that the board has just got at this cell."""
        tile = self.board.tiles[cell]
        joined = self.board.joins(tile, cell)
        self.joins.add_nodes_from([(cell, i) for i in range(len(tile.segments))])
        self.joins.add_edges_from([((cell, i), across) for _, i, across in joined])
        self.borders.add_edges_from([((cell, a), (cell, b)) for a, b in tile.borders])

    def segment(self, node: Node) -> Segment:
        cell, index = node
        return self.board.tiles[cell].segments[index]

    def feature_of(self, node: Node) -> Feature:
        nodes = frozenset(nx.node_connected_component(self.joins, node))
        return Feature(self, self.segment(node).terrain, nodes)

    def features_of(self, nodes: Iterable[Node]) -> Iterator[Feature]:
        """The features that these segments belong to, each once."""
        seen: set[Node] = set()
        for node in nodes:
            if node not in seen:
                feature = self.feature_of(node)
                seen |= feature.nodes
                yield feature

    def whole(self) -> nx.Graph[Node]:
        """A new graph with both kinds of edge, and with each segment described on its node."""
        graph: nx.Graph[Node] = nx.Graph()
        for node in self.joins:
            segment, tile = self.segment(node), self.board.laid[node[0]].tile
            graph.add_node(node, tile=tile, terrain=segment.terrain, symbols=segment.symbols)
        graph.add_edges_from(self.joins.edges, kind="joins")
        graph.add_edges_from(self.borders.edges, kind="borders")
        return graph

    def copy(self) -> FeatureGraph:
        twin = copy(self)
        twin.board = self.board.copy()
        twin.joins, twin.borders = self.joins.copy(), self.borders.copy()
        return twin


@dataclass(frozen=True)
class Feature:
    """Joined segments of one terrain. It holds good until the next tile is laid."""

    graph: FeatureGraph
    terrain: str
    nodes: frozenset[Node]

    @cached_property
    def cells(self) -> set[Cell]:
        return {cell for cell, _ in self.nodes}

    def cells_around(self) -> set[Cell]:
        grid = self.graph.board.grid
        return {near for cell in self.cells for near in grid.around(cell)} - self.cells

    def open_ends(self) -> Iterator[Cell]:
        """For each band that faces an empty cell, that cell."""
        for node in self.nodes:
            yield from self.graph.board.open_ends(node[0], self.graph.segment(node))

    def is_finished(self, finish: Finish) -> bool:
        match finish:
            case "closed":
                return not any(self.open_ends())
            case "surrounded":
                return not any(map(self.graph.board.is_empty, self.cells_around()))
        return False

    def count(self, symbol: str) -> int:
        return sum(self.graph.segment(node).symbols.count(symbol) for node in self.nodes)

    def touching(self) -> list[Feature]:
        """The other features that border this one."""
        beside = sorted(nx.node_boundary(self.graph.borders, self.nodes))
        return [f for f in self.graph.features_of(beside) if f.nodes.isdisjoint(self.nodes)]
