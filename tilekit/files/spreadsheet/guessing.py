"""What a plain sheet of tiles leaves unsaid. Each guess is told to the designer."""

from collections import Counter
from collections.abc import Collection
from difflib import get_close_matches
from itertools import cycle

from PIL.ImageColor import colormap

from tilekit.files.parsing.schema import schema_of
from tilekit.files.spreadsheet.hints import Hints
from tilekit.files.spreadsheet.notation import Data, segment_data, terrain_and_sides
from tilekit.files.spreadsheet.transcript import Transcript
from tilekit.model.fill import fill_terrain
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.tileset import TileSet
from tilekit.model.words import MOST_NAMES_LISTED, counted, did_you_mean, listed

_MOST_TERRAINS = schema_of("tileset")["properties"]["terrains"]["maxProperties"]
_UNDER_PATHS = "background"
_FILL_COLOUR = "#a9c774"
_COLOURS = ("#cf9f62", "#5b9bd5", "#3f7d4e", "#7d7a78", "#c8574d", "#f0d264", "#6f4fa3")
_PATH_COLOURS = ("#f3ead3", "#4f9fd8", "#6b5a4a", "#c8574d", "#f0d264")


def guess_terrains(transcript: Transcript, hints: Hints) -> None:
    """Each word on a rim is a terrain. The commonest that no segment names fills."""
    place, terrains = transcript.cell_of(()), transcript.data.setdefault("terrains", {})
    tiles = transcript.data["tiles"].values()
    sides = [(word, t["count"]) for t in tiles for word in _rim_of(t)]
    rim = [word for word, _ in Counter(word for word, _ in sides).most_common()]
    if len(rim) > _MOST_TERRAINS:
        message = f"the sides have {len(rim):,} different words, too many to be terrains"
        raise place.fault(message, "Write a terrain under each side.")
    named = [str(terrain_and_sides(s)[0]) for tile in tiles for s in tile.get("segments", ())]
    # A word that is nearly a defined terrain is left to be told as a slip.
    words = dict.fromkeys(rim + named)
    new = [word for word in words if not get_close_matches(word, terrains, cutoff=0.75)]
    terrains |= {word: {} if word in rim else {"shape": "site"} for word in new}
    for path in hints.paths:
        terrains[_among(terrains, path, "--path")]["shape"] = "path"
    areas = [word for word, terrain in terrains.items() if "shape" not in terrain]
    fills = [word for word in areas if terrains[word].pop("fills", False)]
    areas.sort(key=lambda area: (area in named, -sum(n for word, n in sides if word == area)))
    stated = _among(areas, hints.fill, "--fill") if hints.fill and areas else hints.fill
    needs_fill = any(tile.keys() & {"edges", "corners"} for tile in tiles)
    if fill := stated or [*fills, *([*areas, _UNDER_PATHS] if needs_fill else [""])][0]:
        colour = fill if fill in colormap else _FILL_COLOUR
        terrains[fill] = {"colour": colour} | terrains.get(fill, {}) | {"fills": True}
    colours, path_colours = cycle(_COLOURS), cycle(_PATH_COLOURS)
    for word in (word for word in new if word != fill):
        palette = path_colours if terrains[word].get("shape") == "path" else colours
        terrains[word]["colour"] = word if word in colormap else next(palette)
    if not transcript.names["symbols"] and transcript.unknown_symbols:
        transcript.data["symbols"] = {symbol: {} for symbol in transcript.unknown_symbols}
    guesses = [_some(new)] * bool(new) + [f"that {fill} fills"] * (
        needs_fill and not (stated or fills)
    )
    if guesses:
        message = f"for want of terrain rows, tilekit guessed {', and '.join(guesses)}"
        place.warn(transcript.report, message, "Name the fill with --fill, and paths with --path.")


def _rim_of(tile: Data) -> list[str]:
    if "cells" in tile:
        faces = tile["cells"].values() if isinstance(tile["cells"], dict) else ()
        return [str(face["all"]) for face in faces if isinstance(face, dict) and "all" in face]
    return [tile["all"]] if "all" in tile else tile.get("edges") or tile["corners"]


def _among(terrains: Collection[str], typed: str, flag: str) -> str:
    if found := [name for name in terrains if name.lower() == typed.lower()]:
        return found[0]
    raise TilekitError(Finding(f'{flag} can\'t be "{typed}"', did_you_mean(typed, terrains)))


def guess_edges_and_segments(transcript: Transcript, base: TileSet) -> None:
    """A terrain on a side is an edge too. Where none are written, like sides are one segment."""
    data, joined = transcript.data, []
    terrains = data.get("terrains", {})
    fill = next((name for name, t in terrains.items() if "fills" in t), fill_terrain(base.terrains))
    shapes = {name: t.get("shape") for name, t in terrains.items()}
    shapes |= {name: t.shape for name, t in base.terrains.items()}
    edges = {**base.edges, **data.get("edges", {})}
    for name, tile in data.get("tiles", {}).items():
        reached: dict[str, list[str]] = {}
        for side, edge in zip(transcript.grid.sides, tile.get("edges", ()), strict=False):
            if edge in shapes and edge not in edges:
                edges[edge] = [fill, edge, fill] if fill and shapes[edge] == "path" else [edge]
                data.setdefault("edges", {})[edge] = edges[edge]
            for terrain in dict.fromkeys(str(band) for band in edges.get(edge, ()) if band != fill):
                reached.setdefault(terrain, []).append(side)
        if reached and "segments" not in tile:
            tile["segments"] = [segment_data(*segment, []) for segment in reached.items()]
            joined += [name] * any(sides[1:] for sides in reached.values())
    if joined:
        message = f"with no segments given, tilekit joined the like sides of {_some(joined)}"
        remedy = "To keep them apart, write each in a segments column: TERRAIN: N; TERRAIN: S."
        transcript.cell_of(("tiles", joined[0])).warn(transcript.report, message, remedy)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMES_LISTED
    return listed(names[:MOST_NAMES_LISTED] + [counted(more, "other")] * (more > 0))
