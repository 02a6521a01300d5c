"""What a plain sheet of tiles leaves unsaid. Each guess is told to the designer."""

from collections import Counter
from collections.abc import Collection
from difflib import get_close_matches
from itertools import cycle

from PIL.ImageColor import colormap

from tilekit.files.parsing.schema import schema_of
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.notation import Data, segment_data, terrain_and_sides
from tilekit.files.spreadsheet.tiles import TileList
from tilekit.model.fill import fill_terrain
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import TileSet
from tilekit.model.words import did_you_mean, some_of

_MOST_TERRAINS = schema_of("tileset")["properties"]["terrains"]["maxProperties"]
_UNDER_PATHS = "background"
_FILL_COLOUR = "#a9c774"
_COLOURS = ("#cf9f62", "#5b9bd5", "#3f7d4e", "#7d7a78", "#c8574d", "#f0d264", "#6f4fa3")
_PATH_COLOURS = ("#f3ead3", "#4f9fd8", "#6b5a4a", "#c8574d", "#f0d264")


def guess_terrains(sheet: TileList, hints: Hints) -> None:
    """Each word on a rim is a terrain, and any other that a segment names is a site."""
    place, terrains = sheet.origins[()], sheet.data.setdefault("terrains", {})
    tiles = list(sheet.data["tiles"].values())
    rim = [word for word, _ in Counter(w for tile in tiles for w in _rim_of(tile)).most_common()]
    if len(rim) > _MOST_TERRAINS:
        message = f"the sides have {len(rim):,} different words, too many to be terrains"
        raise place.fault(message, "Write a terrain under each side.")
    # A word that is nearly a defined terrain is left to be told as a slip.
    words = dict.fromkeys(rim + _in_segments(tiles))
    new = [word for word in words if not get_close_matches(word, terrains, cutoff=0.75)]
    terrains |= {word: {} if word in rim else {"shape": "site"} for word in new}
    for path in hints.paths:
        terrains[_among(terrains, path, "--path")]["shape"] = "path"
    guesses = [some_of(new)] if new else []
    fill = _stated_fill(terrains, hints)
    if not fill and any(tile.keys() & {"edges", "corners"} for tile in tiles):
        fill = _likeliest_fill(terrains, tiles)
        guesses.append(f"that {fill} fills")
    if fill:
        colour = fill if fill in colormap else _FILL_COLOUR
        terrains[fill] = {"colour": colour} | terrains.get(fill, {}) | {"fills": True}
    colours, path_colours = cycle(_COLOURS), cycle(_PATH_COLOURS)
    for word in (word for word in new if word != fill):
        palette = path_colours if terrains[word].get("shape") == "path" else colours
        terrains[word]["colour"] = word if word in colormap else next(palette)
    if not sheet.names["symbols"] and sheet.unknown_symbols:
        sheet.data["symbols"] = {symbol: {} for symbol in sheet.unknown_symbols}
    if guesses:
        message = f"for want of terrain rows, tilekit guessed {', and '.join(guesses)}"
        place.warn(sheet.report, message, "Name the fill with --fill, and paths with --path.")


def _stated_fill(terrains: Data, hints: Hints) -> str | None:
    """--fill overrules the sheet, whose own mark is taken off."""
    areas = [word for word, terrain in terrains.items() if "shape" not in terrain]
    marked = [word for word in areas if terrains[word].pop("fills", False)]
    if hints.fill:
        return _among(areas, hints.fill, "--fill") if areas else hints.fill
    return marked[0] if marked else None


def _likeliest_fill(terrains: Data, tiles: list[Data]) -> str:
    """The commonest area in the box that no segment names."""
    sides, named = Counter[str](), set(_in_segments(tiles))
    for tile in tiles:
        for word in _rim_of(tile):
            sides[word] += tile["count"]
    areas = (word for word, terrain in terrains.items() if "shape" not in terrain)
    return min(areas, key=lambda area: (area in named, -sides[area]), default=_UNDER_PATHS)


def _in_segments(tiles: list[Data]) -> list[str]:
    return [str(terrain_and_sides(s)[0]) for tile in tiles for s in tile.get("segments", ())]


def _rim_of(tile: Data) -> list[str]:
    if "cells" in tile:
        faces = tile["cells"].values() if isinstance(tile["cells"], dict) else ()
        return [str(face["all"]) for face in faces if isinstance(face, dict) and "all" in face]
    return [tile["all"]] if "all" in tile else tile.get("edges") or tile["corners"]


def _among(terrains: Collection[str], typed: str, flag: str) -> str:
    if found := [name for name in terrains if name.lower() == typed.lower()]:
        return found[0]
    raise TilekitError(Finding(f'{flag} can\'t be "{typed}"', did_you_mean(typed, terrains)))


def guess_edges_and_segments(sheet: TileList, base: TileSet) -> None:
    """A terrain on a side is an edge too. Where none are written, like sides are one segment."""
    data, joined = sheet.data, []
    terrains = data.get("terrains", {})
    fill = next((name for name, t in terrains.items() if "fills" in t), fill_terrain(base.terrains))
    shapes = {name: t.get("shape") for name, t in terrains.items()}
    shapes |= {name: t.shape for name, t in base.terrains.items()}
    edges = {**base.edges, **data.get("edges", {})}
    for name, tile in data.get("tiles", {}).items():
        reached: dict[str, list[str]] = {}
        for side, edge in zip(sheet.grid.sides, tile.get("edges", ()), strict=False):
            if edge in shapes and edge not in edges:
                edges[edge] = [fill, edge, fill] if fill and shapes[edge] == "path" else [edge]
                data.setdefault("edges", {})[edge] = edges[edge]
            for terrain in dict.fromkeys(str(band) for band in edges.get(edge, ()) if band != fill):
                reached.setdefault(terrain, []).append(side)
        if reached and "segments" not in tile:
            tile["segments"] = [segment_data(*segment, []) for segment in reached.items()]
            if any(sides[1:] for sides in reached.values()):
                joined.append(name)
    if joined:
        message = f"with no segments given, tilekit joined the like sides of {some_of(joined)}"
        remedy = "To keep them apart, write each in a segments column: TERRAIN: N; TERRAIN: S."
        sheet.origins["tiles", joined[0]].warn(sheet.report, message, remedy)
