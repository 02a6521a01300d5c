"""One tile's picture, made from its terrains, bands and segments."""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache

from tilekit.art.cells import step_angle, tile_box, tile_outline
from tilekit.art.colours import BLACK, INK, PAPER, mix
from tilekit.art.geometry import outline_of, xy
from tilekit.art.ground.layout import lay_out
from tilekit.art.ground.plan import Subject
from tilekit.art.ground.spots import name_place
from tilekit.art.icons import draw_symbol, on_seal
from tilekit.art.images import Artwork, read_artwork
from tilekit.art.ink import styled
from tilekit.art.looks import coloured, textures_of
from tilekit.art.painting import paint
from tilekit.art.shapes import (
    Box,
    Group,
    Outline,
    Path,
    Picture,
    Point,
    Shape,
    Style,
    Text,
    placed,
    rectangle,
)
from tilekit.art.sketch import label, text_width
from tilekit.model.findings import Finding
from tilekit.model.grid import Grid
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import listed

_NAME_SIZE = 4.2
_NOTE_SIZE = 3.6
_WIDEST_NAME = 44.0
_MOST_FAULTS_TOLD = 3
_OVERLAP = 0.3
"""Two pictures that only met would leave a hairline between them."""

_ONE_AT_A_TIME = threading.Lock()
"""Plans are cached, and two threads may not query one Shapely geometry at once."""


@dataclass(frozen=True)
class TileArt:
    """An unturned tile, about the origin. The tuples go by segment."""

    drawing: Group
    regions: tuple[Outline, ...]
    spots: tuple[Point, ...]
    """Where a piece stands."""
    symbol_spots: tuple[Point, ...]
    """The middle of each symbol that is drawn."""
    problems: tuple[Finding, ...]
    """Warnings, if the picture isn't true to the tile."""


def draw_tile(tileset: TileSet, tile: Tile, style: Style = "colour", bleed: float = 0.0) -> TileArt:
    """The drawing is the same object for as long as nothing that shows in it changes."""
    with _ONE_AT_A_TIME:
        return _draw(tileset, tile, style, bleed)


def _draw(tileset: TileSet, tile: Tile, style: Style, bleed: float) -> TileArt:
    subject = _subject(tileset, tile)
    spots = tuple(xy(spot.piece) for spot in lay_out(subject).spots[:-1])
    if tile.art:
        drawing = own_art(tileset.grid, read_artwork(tile.art, tile.source), bleed)
        return TileArt(drawing, _regions(subject), spots, (), ())
    names = [name for segment in tile.segments for name in segment.symbols]
    symbols = tuple(draw_symbol(tileset, name) for name in names)
    symbols += tuple(on_seal(draw_symbol(tileset, name)) for name in tile.symbols)
    return TileArt(
        drawing=styled(_clipped(subject, symbols, bleed), style),
        regions=_regions(subject),
        spots=spots,
        symbol_spots=tuple(xy(at) for spot in lay_out(subject).spots for at in spot.symbols),
        problems=_problems(subject, tile),
    )


def name_tag(
    tileset: TileSet,
    tile: Tile,
    style: Style = "colour",
    inset: float = 0.0,
    words: tuple[str, str] | None = None,
) -> Group:
    """The tile's name, small and out of the way, and at least `inset` within the rim.

    `words` are another name, and a fainter note to follow it.
    """
    with _ONE_AT_A_TIME:
        return styled(_name_tag(_subject(tileset, tile), inset, *words or (tile.name, "")), style)


def tile_picture(
    tileset: TileSet, tile: Tile, style: Style = "colour", rotation: int = 0
) -> Picture:
    grid = tileset.grid
    drawing = placed(draw_tile(tileset, tile, style).drawing, turn=rotation * step_angle(grid))
    rim = Path(tile_outline(grid), stroke=BLACK, width=0.6, opacity=0.45)
    return Picture(Group((drawing, rim)), tile_box(grid, 0.5), f"Tile {tile.name}")


def _subject(tileset: TileSet, tile: Tile) -> Subject:
    terrains = coloured(tileset.terrains)
    textures = textures_of(terrains)
    return Subject(
        tileset.grid,
        replace(tile, count=1, group=None, art=None),
        tuple(terrains[segment.terrain] for segment in tile.segments),
        tuple(textures[segment.terrain] for segment in tile.segments),
    )


@lru_cache(maxsize=1024)
def _regions(subject: Subject) -> tuple[Outline, ...]:
    plan = lay_out(subject).plan
    return tuple(outline_of(plan.ground[segment]) for segment in plan.segments)


@lru_cache(maxsize=1024)
def _clipped(subject: Subject, symbols: tuple[Group, ...], bleed: float) -> Group:
    places = [(at, spot.scale) for spot in lay_out(subject).spots for at in spot.symbols]
    signs = [
        placed(symbol, xy(at), scale=scale)
        for symbol, (at, scale) in zip(symbols, places, strict=True)
    ]
    return Group((*_landscape(subject), *signs), clip=tile_outline(subject.grid, bleed))


@lru_cache(maxsize=1024)
def _landscape(subject: Subject) -> tuple[Shape, ...]:
    plan, spots, _ = lay_out(subject)
    return tuple(paint(plan, spots))


@lru_cache(maxsize=256)
def own_art(grid: Grid, artwork: Artwork, bleed: float) -> Group:
    """The image covers the tile. A larger copy fills the bleed, but doesn't show through it."""
    ring = tile_outline(grid, bleed) + tile_outline(grid, -_OVERLAP)
    beneath = [Group((artwork.covering(tile_box(grid, bleed)),), clip=ring)] if bleed else []
    return Group((*beneath, artwork.covering(tile_box(grid))), clip=tile_outline(grid, bleed))


@lru_cache(maxsize=1024)
def _name_tag(subject: Subject, inset: float, name: str, note: str) -> Group:
    room, more = min(text_width(name, _NAME_SIZE), _WIDEST_NAME), text_width(note, _NOTE_SIZE)
    width = room + more + (1 if name and note else 0)
    half = complex(width / 2 + 1.3, _NAME_SIZE / 2 + 0.5)
    at = name_place(lay_out(subject).plan, lay_out(subject).spots, half, inset)
    tag = Path(rectangle(Box(*xy(at - half), *xy(2 * half)), 1.6), PAPER, INK, 0.2)
    texts = (
        label(name, xy(at - (width - room) / 2), _NAME_SIZE, room, INK),
        Text(note, xy(at + (width - more) / 2 + 1.2j), _NOTE_SIZE, mix(INK, PAPER, 0.25)),
    )
    return Group((tag, *(text for text in texts if text.text)))


def _problems(subject: Subject, tile: Tile) -> tuple[Finding, ...]:
    faults = list(lay_out(subject).faults)
    if not faults:
        return ()
    if len(faults) > _MOST_FAULTS_TOLD:
        faults[_MOST_FAULTS_TOLD:] = ["more besides"]
    message = f"tile {tile.name} can't be drawn truthfully: {listed(faults)}"
    remedy = "It plays as written. Make it simpler, or give it your own picture with `art:`."
    return (Finding(message, remedy, tile.source, "warning"),)
