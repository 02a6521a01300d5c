"""Reads a tile's structure back from its picture, without asking the code that laid it out."""

import io
from functools import reduce
from itertools import combinations
from statistics import fmean

import shapely
from PIL import Image

from tests.helpers import loaded
from tilekit.art.cells import corners, tile_box
from tilekit.art.shapes import Picture
from tilekit.printing.raster import to_png
from tilekit.printing.typesetting.typesetter import Typesetter

TOUCH = 0.15
BRIDGEHEAD = 4
WIDEST_BRIDGE = 18
WIDEST_HEDGE = 4


def area_of(outline):
    rings = [shapely.make_valid(shapely.Polygon([start, *steps])) for start, steps, _ in outline]
    return reduce(shapely.symmetric_difference, rings, shapely.Polygon()).buffer(0)


def on_side(grid, side, share, inset):
    """The point that share of the way along a side, and so far within it."""
    start, end = (complex(*corners(grid)[i % len(grid.sides)]) for i in (side, side + 1))
    point = start + (end - start) * share + 1j * (end - start) / abs(end - start) * inset
    return point.real, point.imag


def band_middle(grid, tile, band, inset):
    return on_side(grid, band.side, (band.position + 0.5) / len(tile.edges[band.side]), inset)


def bridges(regions):
    """Where one region passes over another."""
    overlaps = (one.intersection(other) for one, other in combinations(regions, 2))
    return [
        part for overlap in overlaps for part in shapely.get_parts(overlap.buffer(-0.2)) if part
    ]


def untruths(grid, tile, outlines):
    """Every way in which some regions differ from a tile's structure."""
    regions = [area_of(outline) for outline in outlines]
    found = [f"{i} isn't one region" for i, area in enumerate(regions) if not _is_one(area)]
    for band, i in tile.segment_at.items():
        if not regions[i].contains(shapely.Point(band_middle(grid, tile, band, 0.3))):
            found.append(f"{i} isn't at the rim on side {band.side}")
    decks = shapely.union_all(bridges(regions))
    if decks.buffer(-WIDEST_BRIDGE / 2):
        found.append("two regions overlap by more than a bridge")
    # Regions that share a corner come to a point there.
    excused = decks.buffer(BRIDGEHEAD).union(shapely.MultiPoint(corners(grid)).buffer(3.5))
    in_the_open = [area.difference(excused) for area in regions]
    for i, j in combinations(range(len(regions)), 2):
        alike = tile.segments[i].terrain == tile.segments[j].terrain
        border = (i, j) in tile.borders
        if (alike or not border) and in_the_open[i].dwithin(in_the_open[j], TOUCH):
            found.append(f"{i} touches {j}")
        if border and _frontage(regions[i], regions[j], WIDEST_HEDGE if alike else TOUCH) < 2:
            found.append(f"{i} doesn't border {j}")
    return found


def _is_one(area):
    return sum(part.area > 0.1 for part in shapely.get_parts(area)) == 1


def _frontage(one, other, reach):
    """How much of one's edge runs beside the other, leaving out where they overlap."""
    beside = one.boundary.intersection(other.buffer(reach))
    return beside.difference(other.buffer(-TOUCH)).length


class Rendered:
    """A drawing as the printer's pixels."""

    def __init__(self, grid, drawing, bleed=0, pixels=200):
        self.box = tile_box(grid, bleed)
        self.scale = pixels / self.box.width
        size = (pixels, round(self.box.height * self.scale))
        png = to_png(Picture(drawing, self.box), size, Typesetter())
        self.image = Image.open(io.BytesIO(png))

    def colour_at(self, point):
        x, y = point
        return self.image.getpixel(((x - self.box.x) * self.scale, (y - self.box.y) * self.scale))

    def terrain_at(self, points, tileset):
        """The terrain whose colour is nearest to their mean."""
        seen = [fmean(channel) for channel in zip(*map(self.colour_at, points), strict=True)]
        return min(tileset.terrains.values(), key=lambda t: difference(seen, rgb(t.colour))).name


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def difference(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def small_set(tiles, terrains=None, **more):
    """A square set with fields, roads and forts, and whatever else is given."""
    return loaded(
        tiles={
            "name": "Small",
            "grid": "square",
            "terrains": {
                "field": {"colour": "#9cc56b", "fills": True},
                "road": {"colour": "#f3ead3", "shape": "path"},
                "fort": {"colour": "#cf9f62", "texture": "walls"},
                "shrine": {"colour": "#6f4fa3", "shape": "site"},
                **(terrains or {}),
            },
            "edges": {
                "field": ["field"],
                "fort": ["fort"],
                "road": ["field", "road", "field"],
                **more.pop("edges", {}),
            },
            "tiles": tiles,
            **more,
        }
    )
