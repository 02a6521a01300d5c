"""Terrains and symbols with a key that play never reads: only loading, the check and export do."""

from tilekit.model.tileset import Symbol, Terrain


class BorderingPath(Terrain):
    """One with `borders_end: true`. Its tiles have the borders that follow from that."""


class Decoration(Symbol):
    """One with `decorative: true`, which no rule need use."""
