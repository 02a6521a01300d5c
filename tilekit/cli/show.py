"""`tilekit show`: what tilekit understood of a game."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tilekit.cli.options import GameOrTilesArgument, PictureOption, SetOption
from tilekit.cli.output import complain, say, say_table
from tilekit.model.grid import cell_text
from tilekit.model.naming import band_name, segment_name
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import capital, counted, did_you_mean, listed

if TYPE_CHECKING:
    from tilekit.language.wording.steps import Line
    from tilekit.model.ruleset import CountKey, Ruleset


def command(
    game: GameOrTilesArgument,
    tile: Annotated[
        str | None, typer.Argument(metavar="[TILE]", help="Show just this tile, in full.")
    ] = None,
    picture: PictureOption = None,
    settings: SetOption = None,
) -> None:
    """Show what tilekit understood: tiles, segments, the derived fill, rules and scoring."""
    from tilekit.files.load import load_any

    loaded = load_any(game, settings or ())
    tileset = loaded if isinstance(loaded, TileSet) else replace(loaded.tileset, name=loaded.name)
    tile = tile and unicodedata.normalize("NFC", tile)
    if tile is not None and tile not in tileset.tiles:
        message = f'{loaded.name} has no tile "{tile}". {did_you_mean(tile, tileset.tiles)}'
        raise typer.BadParameter(message, param_hint="TILE")
    chosen = None if tile is None else tileset.tiles[tile]
    if picture:
        _draw(picture, tileset, chosen)
    if chosen:
        _show_tile(tileset, chosen)
    else:
        _show_tiles(tileset, () if isinstance(loaded, TileSet) else loaded.varying)
        if not isinstance(loaded, TileSet):
            _show_rules(loaded)


def _draw(path: Path, tileset: TileSet, tile: Tile | None) -> None:
    from tilekit.art.overview import segments_picture, set_picture
    from tilekit.art.tiles import draw_tile
    from tilekit.cli.pictures import write_picture
    from tilekit.files.atomic import check_closed

    check_closed(path)
    for drawn in [tile] if tile else tileset.tiles.values():
        complain(*draw_tile(tileset, drawn).problems)
    write_picture(path, segments_picture(tileset, tile) if tile else set_picture(tileset))


def _show_tiles(tileset: TileSet, varying: Collection["CountKey"]) -> None:
    tiles = counted(tileset.tile_count, f"{tileset.grid.name} tile")
    kinds = counted(len(tileset.tiles), "kind")
    say(f"{tileset.name}: {tiles} of {kinds}, {tileset.size:g} mm\n", "bold")
    rows = [
        (
            _titled(tile),
            f"up to {tile.count}" if ("tiles", tile.name) in varying else tile.count,
            *(_cell_by_cell(tileset, tile, derived) for derived in (False, True)),
            ", ".join(_extras(tile)),
        )
        for tile in tileset.tiles.values()
    ]
    headings = ["Tile", "Count", "Segments", "Derived fill", "Also"]
    width = len(headings) - (not any(row[-1] for row in rows))
    say_table(headings[:width], (row[:width] for row in rows), words=width)


def _titled(tile: Tile) -> str:
    return f"{tile.name} ({tile.group})" if tile.group else tile.name


def _extras(tile: Tile) -> Iterator[str]:
    yield from (f"{name} {value}" for name, value in tile.values)
    if tile.upright:
        yield "upright"
    if tile.text:
        yield f"“{tile.text}”"


def _cell_by_cell(tileset: TileSet, tile: Tile, derived: bool) -> str:
    if not tile.other_cells:
        return _summary(tileset, tile, derived)
    told = ((cell, _summary(tileset, face, derived)) for cell, face in tile.cells)
    return "; ".join(f"{cell_text(cell)}: {summary}" for cell, summary in told if summary)


def _summary(tileset: TileSet, tile: Tile, derived: bool) -> str:
    segments = [
        " ".join([s.terrain, *_reaches(tileset, tile, i), *(f"+{symbol}" for symbol in s.symbols)])
        for i, s in enumerate(tile.segments)
        if s.derived == derived
    ]
    return ", ".join([*segments, *(f"+{symbol}" for symbol in tile.symbols if not derived)])


def _reaches(tileset: TileSet, tile: Tile, index: int) -> list[str]:
    """The sides that a segment reaches, or the bands where a side's terrain is shared out."""
    segment, names = tile.segments[index], []
    if len(tile.segments) == 1 and not segment.derived:
        return []
    for band in segment.bands:
        alike = {i for b, i in tile.rim[band.side] if tile.terrain_at(b) == segment.terrain}
        whole_side = alike == {index}
        names.append(tileset.grid.sides[band.side] if whole_side else band_name(tileset.grid, band))
    return list(dict.fromkeys(names))


def _show_tile(tileset: TileSet, tile: Tile) -> None:
    turns = counted(len(tile.rotations), "different rotation")
    say(f"Tile {_titled(tile)}: {counted(tile.count, 'copy')}, {turns}", "bold")
    if extras := ", ".join(_extras(tile)):
        say(capital(extras))
    for cell, face in tile.cells:
        if tile.other_cells:
            say(f"\nCell {cell_text(cell)}", "bold")
        _show_cell(tileset, face)


def _show_cell(tileset: TileSet, tile: Tile) -> None:
    grid = tileset.grid
    edges = zip(grid.sides, map(tileset.edge_name, tile.edges), strict=True)
    say(f"Edges: {', '.join(f'{side} {edge}' for side, edge in edges)}\n")
    if tile.symbols:
        say(f"Symbols of the whole tile: {', '.join(tile.symbols)}\n")
    rows = (
        (
            segment_name(grid, tile, i) + (" (derived)" if segment.derived else ""),
            " ".join(band_name(grid, band) for band in segment.bands),
            ", ".join(segment.symbols),
            listed(segment_name(grid, tile, other) for other in tile.bordering(i)),
        )
        for i, segment in enumerate(tile.segments)
    )
    say_table(["Segment", "Bands", "Symbols", "Borders"], rows, words=4)


def _show_lines(lines: Iterable["Line"], indent: str) -> None:
    for line in lines:
        say(f"{indent}{line.text}")
        under = line.under
        if line.is_designers:
            under = (under[0]._replace(text=f"As played: {under[0].text}"), *under[1:])
        _show_lines(under, f"{indent}    ")


def _show_rules(rules: "Ruleset") -> None:
    from tilekit.language.describe import outline, scoring_lines

    for title, told in outline(rules):
        say(f"\n{title}", "bold")
        _show_lines(told, "  ")
    if lines := scoring_lines(rules):
        say()
        say_table(["Scoring row", "Scores", "When", "Pays", "Points"], lines, words=5)
