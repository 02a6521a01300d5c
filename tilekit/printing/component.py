"""Anything in the box that is printed and isn't a tile."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilekit.art.colours import CARDBOARD
from tilekit.art.shapes import Box, Group, Point
from tilekit.model.findings import Source

Sort = Literal["card", "counter", "marker", "board", "mat"]
"""A marker is a counter that stands on the score track."""


class Panel(NamedTuple):
    """A cell or a slot, which a seam between two pages should spare."""

    corners: list[Point]
    has_tile: bool = False


@dataclass(frozen=True)
class Component:
    """It is drawn in millimetres, about its middle."""

    sort: Sort
    name: str
    """No other has it."""
    copies: int
    size: Point
    front: Callable[[float, str], Group]
    """From the bleed and the prototype's mark."""
    back: Callable[[float], Group] | None = None
    """From the bleed. A counter shows its front on both sides, and this is its bare ground."""
    family: str = ""
    """Its deck, or the lot of counters or mats that it belongs to."""
    title: str = ""
    """What it is called within that."""
    colour: str = CARDBOARD
    panels: tuple[Panel, ...] = ()
    source: Source | None = None

    @property
    def box(self) -> Box:
        return Box.centred(*self.size)
