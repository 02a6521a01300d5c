"""One tile's picture, made from its terrains, bands and segments."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from tilekit.art.cells import tile_box, tile_outline
from tilekit.art.colours import BLACK, INK, PAPER
from tilekit.art.footprint import OVERLAP, Footprint, footprint_of
from tilekit.art.geometry import outline_of, xy
from tilekit.art.ground.layout import lay_out
from tilekit.art.ground.plan import Subject
from tilekit.art.ground.spots import tag_place
from tilekit.art.icons import draw_symbol, on_seal
from tilekit.art.images import Artwork, read_artwork
from tilekit.art.ink import styled
from tilekit.art.looks import coloured, textures_of
from tilekit.art.painting import paint
from tilekit.art.shapes import Group, Outline, Path, Picture, Point, Shape, Style, placed, shifted
from tilekit.art.tags import Tag, name_tag_of, tags_of, text_fits
from tilekit.model.findings import Finding
from tilekit.model.grid import Grid
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import listed

_MOST_FAULTS_TOLD = 3

_ONE_AT_A_TIME = threading.Lock()
"""Plans are cached, and two threads may not query one Shapely geometry at once."""


@dataclass(frozen=True)
class TileArt:
    """An unturned tile or cell, about the origin. The tuples go by segment."""

    drawing: Group
    regions: tuple[Outline, ...]
    spots: tuple[Point, ...]
    """Where a piece stands."""
    symbol_spots: tuple[Point, ...]
    """The middle of each symbol that is drawn."""
    problems: tuple[Finding, ...]
    """Warnings, if the picture isn't true to the tile."""


def draw_tile(tileset: TileSet, tile: Tile, style: Style = "colour", bleed: float = 0.0) -> TileArt:
    """All its cells as one, with 0,0 about the origin and the segments of `all_segments`.

    The drawing is the same object for as long as nothing that shows in it changes.
    """
    if not tile.other_cells:
        return draw_cell(tileset, tile, 0, style, bleed)
    footprint = footprint_of(tileset.grid, tile)
    arts = [draw_cell(tileset, tile, n, style, bleed + OVERLAP) for n in range(len(tile.cells))]
    cells = list(zip(arts, footprint.centres, strict=True))
    with _ONE_AT_A_TIME:
        drawing = _joined(footprint, tuple(art.drawing for art in arts), bleed)
    return TileArt(
        drawing,
        tuple(shifted(region, at) for art, at in cells for region in art.regions),
        tuple((x + u, y + v) for art, (u, v) in cells for x, y in art.spots),
        tuple((x + u, y + v) for art, (u, v) in cells for x, y in art.symbol_spots),
        tuple(problem for art in arts for problem in art.problems),
    )


def draw_cell(
    tileset: TileSet, tile: Tile, part: int = 0, style: Style = "colour", bleed: float = 0.0
) -> TileArt:
    """One of the tile's `cells` by itself."""
    face, subject = tile.cells[part][1], _subject(tileset, tile, part)
    with _ONE_AT_A_TIME:
        spots = lay_out(subject).spots
        standing = tuple(xy(spot.piece) for spot in spots[:-1])
        if face.art:
            own = own_art(tileset.grid, read_artwork(face.art, face.source), bleed)
            drawing = _tagged(own, subject, style)
            return TileArt(drawing, _regions(subject), standing, (), _too_wordy(face))
        names = [name for segment in subject.tile.segments for name in segment.symbols]
        symbols = [draw_symbol(tileset, name) for name in (*names, *subject.tile.symbols)]
        if not subject.has_loose_symbols:
            symbols[len(names) :] = map(on_seal, symbols[len(names) :])
        return TileArt(
            _tagged(styled(_clipped(subject, tuple(symbols), bleed), style), subject, style),
            _regions(subject),
            standing,
            tuple(xy(at) for spot in spots for at in spot.symbols),
            (*_untrue(subject, tile), *_too_wordy(face)),
        )


def is_sealed(tileset: TileSet, symbol: str) -> bool:
    """Whether it is drawn on a seal wherever it appears."""
    faces = [it for tile in tileset.tiles.values() for _, it in tile.cells]
    showing = [face for face in faces if symbol in face.symbols]
    is_on_a_part = any(symbol in part.symbols for face in faces for part in face.segments)
    return bool(showing) and not is_on_a_part and _has_symbols_on_parts(tileset, showing[0])


def path_ends(tileset: TileSet, tile: Tile) -> Iterator[tuple[str, str, Point]]:
    """The terrain, the look and the place of each thing at which a path stops on the first cell."""
    with _ONE_AT_A_TIME:
        plan = lay_out(_subject(tileset, tile)).plan
    stops = [(it.paths[0], "hamlet", it.centre) for it in plan.hamlets]
    stops += [(it.path, "gate", it.at) for it in plan.gates]
    stops += [(segment, "pool", centre) for segment, centre in plan.pools.items()]
    return ((tile.segments[segment].terrain, look, xy(at)) for segment, look, at in stops)


def name_tag(
    tileset: TileSet, tile: Tile, style: Style, inset: float, name: str, note: str
) -> Group:
    """A name and a fainter note, small and out of the way, and at least `inset` within the rim."""
    subject = _subject(tileset, tile, len(tile.other_cells))
    with _ONE_AT_A_TIME:
        tag = styled(_name_tag(subject, inset, name, note), style)
    return placed(tag, footprint_of(tileset.grid, tile).centres[-1]) if tile.other_cells else tag


def tile_picture(tileset: TileSet, tile: Tile, style: Style = "colour") -> Picture:
    footprint, drawing = footprint_of(tileset.grid, tile), draw_tile(tileset, tile, style).drawing
    rim = Path(footprint.outline(), stroke=BLACK, width=0.6, opacity=0.45)
    return Picture(Group((drawing, rim)), footprint.box(0.5), f"Tile {tile.name}")


def _subject(tileset: TileSet, tile: Tile, part: int = 0) -> Subject:
    """A name seeds the scenery, so each cell has its own."""
    terrains = coloured(tileset.terrains)
    textures, face = textures_of(terrains), tile.cells[part][1]
    name = f"{tile.name} {part}" if part else tile.name
    face = replace(face, name=name, count=1, group=None, art=None, other_cells=())
    face = replace(face, upright=not part and _needs_an_arrow(tile))
    is_loose = bool(face.cell_symbols) and not _has_symbols_on_parts(tileset, face)
    if is_loose:
        bare = tuple(replace(segment, symbols=()) for segment in face.segments)
        face = replace(face, segments=bare, symbols=face.cell_symbols)
    return Subject(
        tileset.grid,
        face,
        tuple(terrains[segment.terrain] for segment in face.segments),
        tuple(textures[segment.terrain] for segment in face.segments),
        next(
            (replace(it, texture=textures[it.name]) for it in terrains.values() if it.fills), None
        ),
        is_loose,
    )


def _needs_an_arrow(tile: Tile) -> bool:
    """Whether it could be laid the wrong way up, and be another tile for it."""
    return tile.upright and len(replace(tile, upright=False).rotations) > 1


def _has_symbols_on_parts(tileset: TileSet, face: Tile) -> bool:
    """Whether it ever matters on which part of a cell a symbol lies."""
    faces = (face, *(it for tile in tileset.tiles.values() for _, it in tile.cells))
    return any(part.symbols for it in faces if it.segments[1:] for part in it.segments)


@lru_cache(maxsize=1024)
def _joined(footprint: Footprint, cells: tuple[Group, ...], bleed: float) -> Group:
    """A dotted line lets the cells be counted, and can't be taken for a cut."""
    glow = Path(footprint.seams, stroke=PAPER, width=1.2, opacity=0.45)
    seams = Path(footprint.seams, stroke=INK, width=0.5, dash=(0.8, 1.6))
    return Group((*footprint.covered(cells, bleed), glow, seams), clip=footprint.outline(bleed))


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
    return tuple(paint(plan, spots, [(at, tag.half) for tag, at in _tags(subject)]))


@lru_cache(maxsize=256)
def own_art(grid: Grid, artwork: Artwork, bleed: float) -> Group:
    """The image covers the tile. A larger copy fills the bleed, but doesn't show through it."""
    ring = tile_outline(grid, bleed) + tile_outline(grid, -OVERLAP)
    beneath = [Group((artwork.covering(tile_box(grid, bleed)),), clip=ring)] if bleed else []
    return Group((*beneath, artwork.covering(tile_box(grid))), clip=tile_outline(grid, bleed))


@lru_cache(maxsize=1024)
def _tagged(drawing: Group, subject: Subject, style: Style) -> Group:
    tags = [placed(styled(tag.drawing, style), xy(at)) for tag, at in _tags(subject)]
    return replace(drawing, shapes=(*drawing.shapes, *tags)) if tags else drawing


@lru_cache(maxsize=1024)
def _tags(subject: Subject) -> tuple[tuple[Tag, complex], ...]:
    """The cell's text and values, each with its place."""
    found: list[tuple[Tag, complex]] = []
    for tag in tags_of(subject.tile):
        found.append((tag, _place(subject, tag, 0, found)))
    return tuple(found)


@lru_cache(maxsize=1024)
def _name_tag(subject: Subject, inset: float, name: str, note: str) -> Group:
    tag = name_tag_of(name, note)
    return placed(tag.drawing, xy(_place(subject, tag, inset, list(_tags(subject)))))


def _place(subject: Subject, tag: Tag, inset: float, others: list[tuple[Tag, complex]]) -> complex:
    plan, spots, _ = lay_out(subject)
    taken = [(at, other.half) for other, at in others]
    return tag_place(plan, spots, tag.half, tag.towards, inset, taken)


def _untrue(subject: Subject, tile: Tile) -> tuple[Finding, ...]:
    faults = list(lay_out(subject).faults)
    if not faults:
        return ()
    if len(faults) > _MOST_FAULTS_TOLD:
        faults[_MOST_FAULTS_TOLD:] = ["more besides"]
    message = f"tile {tile.name} can't be drawn truthfully: {listed(faults)}"
    remedy = "It plays as written. Make it simpler, or give it your own picture with `art:`."
    return (Finding(message, remedy, tile.source, "warning"),)


def _too_wordy(face: Tile) -> tuple[Finding, ...]:
    if text_fits(face.text):
        return ()
    message = f"the text of tile {face.name} is so long that it hides much of the picture"
    return (Finding(message, "Shorten it to about 100 letters.", face.source, "warning"),)
