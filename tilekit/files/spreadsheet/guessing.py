"""What a plain sheet of tiles leaves unsaid. Each guess is told to the designer."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import Any

from tilekit.files.parsing.schema import schema_of
from tilekit.files.spreadsheet.columns import RIM_KEYS, rim_headings
from tilekit.files.spreadsheet.entries import Sheet, warn
from tilekit.files.spreadsheet.notation import Data, segment_data, segments_in, terrain_and_sides
from tilekit.files.spreadsheet.transcript import Transcript
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import MOST_NAMES_LISTED, counted, did_you_mean, listed

_MOST_TERRAINS = schema_of("tileset")["properties"]["terrains"]["maxProperties"]
_FILL_COLOUR = "#a9c774"
_COLOURS = ("#cf9f62", "#5b9bd5", "#3f7d4e", "#7d7a78", "#c8574d", "#f0d264", "#6f4fa3")
_PATH_COLOURS = ("#f3ead3", "#4f9fd8", "#6b5a4a")


def guess_definitions(transcript: Transcript, paths: Sequence[str]) -> None:
    """Each word on a rim is a terrain and an edge. The commonest that no segment names fills."""
    sheet = transcript.sheet
    rim = Counter(_rim_words(sheet))
    if len(rim) > _MOST_TERRAINS:
        message = f"the sides have {len(rim):,} different words, too many to be terrains"
        raise sheet.header[0].fault(message, "Write a terrain under each side.")
    paths = [_on_rim(path, rim) for path in paths]
    segments = list(_written_segments(sheet, list(rim)))
    named = [str(terrain_and_sides(segment)[0]).lower() for segment in segments]
    areas = [word for word, _ in rim.most_common() if word not in paths]
    fill = min(areas, key=lambda word: word in named, default=None)
    if fill is None:
        message = "every side is a path, but a path needs another terrain beside it"
        raise sheet.header[0].fault(message, "Give fewer terrains to --path.")
    colours, path_colours = cycle(_COLOURS), cycle(_PATH_COLOURS)
    sites = [word for word in dict.fromkeys(named) if word not in rim]
    terrains: Data = {fill: {"colour": _FILL_COLOUR, "fills": True}}
    terrains |= {word: {"colour": next(colours)} for word in areas if word != fill}
    terrains |= {word: {"colour": next(path_colours), "shape": "path"} for word in paths}
    terrains |= {word: {"colour": next(colours), "shape": "site"} for word in sites}
    edges = {word: [fill, word, fill] if word in paths else [word] for word in rim}
    symbols: Data = {str(name).lower(): {} for s in segments for name in s.get("symbols", [])}
    for key, guessed in {"terrains": terrains, "edges": edges, "symbols": symbols}.items():
        if guessed and key not in transcript.data:
            transcript.data[key], transcript.names[key] = guessed, dict.fromkeys(guessed)
    message = (
        f"with no terrain rows, tilekit guessed {_some(list(terrains))}, and that {fill} fills"
    )
    remedy = "Change `terrains` if that is wrong. To make a terrain a path, import with --path."
    warn(transcript.report, sheet.header[0], message, remedy)


def _rim_words(sheet: Sheet) -> Iterator[str]:
    headings = [heading for key in RIM_KEYS for heading in rim_headings(sheet.grid, key)]
    for entry in sheet.of_kind("tile"):
        yield from (entry.cells[h].text.lower() for h in headings if h in entry.cells)


def _on_rim(path: str, rim: Mapping[str, int]) -> str:
    if path.lower() not in rim:
        raise TilekitError(Finding(f'no side is "{path}", as --path says', did_you_mean(path, rim)))
    return path.lower()


def _written_segments(sheet: Sheet, terrains: list[str]) -> Iterator[Data]:
    for entry in sheet.of_kind("tile"):
        if "segments" in entry.cells:
            segments = segments_in(entry.cells["segments"], terrains)
            yield from (segment for segment in segments if isinstance(segment, dict))


def guess_segments(transcript: Transcript, edges: Mapping[str, Any], fill: str | None) -> None:
    """On a tile with none written, all the sides of a terrain are one segment."""
    joined = []
    for name, tile in transcript.data.get("tiles", {}).items():
        if "edges" in tile and "segments" not in tile:
            reached: dict[str, list[str]] = {}
            for side, edge in zip(transcript.sheet.grid.sides, tile["edges"], strict=True):
                for terrain in dict.fromkeys(map(str, edges.get(edge, ()))):
                    reached.setdefault(terrain, []).append(side)
            reached.pop(fill or "", None)
            if reached:
                tile["segments"] = [segment_data(*segment, []) for segment in reached.items()]
            if any(len(sides) > 1 for sides in reached.values()):
                joined.append(name)
    if joined:
        message = f"with no segments given, tilekit joined the like sides of {_some(joined)}"
        remedy = "To keep them apart, write each in a segments column: TERRAIN: N; TERRAIN: S."
        warn(transcript.report, transcript.cell_of(("tiles", joined[0])), message, remedy)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMES_LISTED
    return listed(names[:MOST_NAMES_LISTED] + [counted(more, "other")] * (more > 0))
