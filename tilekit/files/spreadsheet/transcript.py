"""A sheet's entries as the data of a tile set's file, with the cell that each value came from."""

from collections.abc import Callable, Collection
from typing import Any, get_args

from tilekit.files.formats import FORMATS
from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import Cell
from tilekit.files.spreadsheet.columns import FILL_SHAPE, RIM_KEYS, rim_headings
from tilekit.files.spreadsheet.entries import Entry, Sheet, warn
from tilekit.files.spreadsheet.notation import Data, count_in, names_in, segments_in, yaml_in
from tilekit.model.tileset import Icon, TileSet
from tilekit.model.words import did_you_mean, listed

Keys = tuple[str | int, ...]
"""The way to a value in the data."""

_SETTINGS = ("format", "name", "description", "adds_to", "grid", "size")
_ORDER = ("format", "kind", *_SETTINGS, "terrains", "symbols", "edges", "back", "groups", "tiles")


class Transcript:
    def __init__(self, sheet: Sheet, report: Report) -> None:
        self.sheet, self.report = sheet, report
        self.data: Data = {"kind": "tileset", "grid": sheet.grid.name}
        self.places: dict[Keys, Cell] = {(): sheet.header[0]}
        self.names: dict[str, dict[str, None]] = {"terrains": {}, "edges": {}, "symbols": {}}
        """All that tiles may use, the inherited included."""
        self.groups: list[str] = []

    def in_order(self) -> Data:
        data = self.data | {"format": FORMATS["tileset"].lowest_for(self.data)}
        return {key: data[key] for key in _ORDER if key in data}

    def cell_of(self, keys: Keys) -> Cell:
        return self.places.get(keys) or self.cell_of(keys[:-1])

    def read_settings(self) -> None:
        self.read("setting", self.setting)

    def inherit(self, base: TileSet) -> None:
        for key, names in self.names.items():
            names.update(dict.fromkeys(getattr(base, key)))

    def read_definitions(self) -> None:
        self.read("terrain", self.terrain)
        self.read("symbol", self.symbol)
        self.read("edge", self.edge)
        self.read("back", self.back)

    def read_tiles(self) -> None:
        self.read("tile", self.tile)

    def read(self, kind: str, read_one: Callable[[Entry], None]) -> None:
        for entry in self.sheet.of_kind(kind):
            self.report.attempt(read_one, entry)

    def put(self, keys: tuple[str, ...], value: Any, entry: Entry) -> None:
        if first := self.places.get(keys):
            name = f" {shortened(entry.place.text)}" if "name" in entry.cells else ""
            message = f"the {entry.kind}{name} is on row {first.row} too"
            raise entry.place.fault(message, "Rename or remove one.")
        mapping = self.data
        for key in keys[:-1]:
            mapping = mapping.setdefault(key, {})
        mapping[keys[-1]] = value
        self.places[keys] = entry.place
        for heading, cell in entry.cells.items():
            self.places[*keys, heading] = cell
        if keys[0] in self.names:
            self.names[keys[0]][keys[1]] = None

    def setting(self, entry: Entry) -> None:
        key, value = _needed(entry, "name").text.lower().replace(" ", "_"), _needed(entry, "value")
        if key not in _SETTINGS:
            message = f'there is no setting "{shortened(key)}"'
            raise entry.place.fault(message, did_you_mean(key, _SETTINGS))
        read = value.text.lower() if key == "grid" else value.text
        self.put((key,), read, entry)
        self.places[key,] = value

    def terrain(self, entry: Entry) -> None:
        data: Data = {key: text.lower() for key, text in _texts(entry, "texture", "shape").items()}
        if data.get("shape") in ("area", FILL_SHAPE) and data.pop("shape") == FILL_SHAPE:
            data["fills"] = True
        self.put(("terrains", _needed(entry, "name").text), _colour(entry) | data, entry)

    def symbol(self, entry: Entry) -> None:
        data = _texts(entry, "icon")
        if data and data["icon"].lower() in get_args(Icon):
            data["icon"] = data["icon"].lower()
        self.put(("symbols", _needed(entry, "name").text), data | _colour(entry), entry)

    def edge(self, entry: Entry) -> None:
        keys, value = ("edges", _needed(entry, "name").text), _needed(entry, "value")
        bands = self.spelt(names_in(value), "terrains", value)
        self.put(keys, bands, entry)
        self.places |= {(*keys, index): value for index in range(len(bands))}

    def back(self, entry: Entry) -> None:
        text = {"text": entry.cells["value"].text} if "value" in entry.cells else {}
        group = self.group(entry)
        keys = ("groups", group["group"], "back") if group else ("back",)
        self.put(keys, _colour(entry) | text | _texts(entry, "art"), entry)

    def group(self, entry: Entry) -> Data:
        """Nothing defines a group, so its first spelling stands for all."""
        if not (cell := entry.cells.get("group")):
            return {}
        name = cell.text if cell.is_quoted else _spelt(cell.text, self.groups, cell)
        if name not in self.groups:
            self.groups.append(name)
        return {"group": name}

    def tile(self, entry: Entry) -> None:
        cells, (key, rim) = entry.cells, self.rim(entry)
        name = _needed(entry, "name").text if "name" in self.sheet.used else f"row{entry.first.row}"
        tile: Data = {"count": self.count(entry)} | self.group(entry)
        tile[key] = [self.spelt(c.text, "edges" if key == "edges" else "terrains", c) for c in rim]
        if cell := cells.get("segments"):
            tile["segments"] = self.segments(cell)
        if cell := cells.get("symbols_at"):
            tile["symbols_at"] = self.spelt(yaml_in(cell, "{}"), "symbols", cell)
        if cell := cells.get("tile_symbols"):
            tile["symbols"] = self.spelt(names_in(cell), "symbols", cell)
        tile |= {key: text.lower() for key, text in _texts(entry, "fill").items()}
        self.put(("tiles", name), tile | _texts(entry, "art"), entry)
        self.places |= {("tiles", name, key, index): cell for index, cell in enumerate(rim)}

    def count(self, entry: Entry) -> int:
        if "count" in entry.cells:
            return count_in(entry.cells["count"])
        if "count" in self.sheet.used:
            message = "this tile has no count, so there is one of it"
            warn(self.report, entry.place, message, "Write 1, or 0 to leave it out of play.")
        return 1

    def rim(self, entry: Entry) -> tuple[str, list[Cell]]:
        """A tile's edges, or its corners."""
        headings = {key: rim_headings(self.sheet.grid, key) for key in RIM_KEYS}
        used = [key for key in RIM_KEYS if entry.cells.keys() & headings[key]]
        if len(used) != 1:
            message = "both sides and corners" if used else "neither sides nor corners"
            raise entry.place.fault(f"this tile has {message}", "Fill in one or the other.")
        if missing := [heading for heading in headings[used[0]] if heading not in entry.cells]:
            remedy = f"Fill in all of its {used[0]}."
            raise entry.place.fault(f"this tile has nothing under {listed(missing)}", remedy)
        return used[0], [entry.cells[heading] for heading in headings[used[0]]]

    def segments(self, cell: Cell) -> Any:
        def spelt(segment: Data) -> Data:
            kinds = {"terrain": "terrains", "symbols": "symbols"}
            return {
                key if key in kinds else self.spelt(key, "terrains", cell): (
                    self.spelt(value, kinds[key], cell) if key in kinds else value
                )
                for key, value in segment.items()
            }

        segments = segments_in(cell, self.names["terrains"])
        if not (isinstance(segments, list) and all(isinstance(s, dict) for s in segments)):
            raise cell.fault("these are not segments", "Write TERRAIN: SIDES; TERRAIN: SIDES.")
        return [spelt(segment) for segment in segments]

    def spelt(self, value: Any, kind: str, cell: Cell) -> Any:
        """With each name in it as it was defined, whatever its letter case here."""
        if isinstance(value, dict):
            return {key: self.spelt(item, kind, cell) for key, item in value.items()}
        if isinstance(value, list):
            return [self.spelt(item, kind, cell) for item in value]
        return _spelt(value, self.names[kind], cell)


def _spelt(name: str, known: Collection[str], cell: Cell) -> str:
    if name in known:
        return name
    alike = [other for other in known if other.casefold() == name.casefold()]
    if len(alike) > 1:
        message = f'"{shortened(name)}" could be {listed(alike, "or")}'
        raise cell.fault(message, "Write it with the same capitals as the one that you mean.")
    return alike[0] if alike else name


def _needed(entry: Entry, heading: str) -> Cell:
    if heading not in entry.cells:
        raise entry.place.fault(f"this {entry.kind} has no {heading}", f"Fill in its {heading}.")
    return entry.cells[heading]


def _texts(entry: Entry, *headings: str) -> dict[str, str]:
    return {heading: entry.cells[heading].text for heading in headings if heading in entry.cells}


def _colour(entry: Entry) -> dict[str, str]:
    return {key: text.lower() for key, text in _texts(entry, "colour").items()}
