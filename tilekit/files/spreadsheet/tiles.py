"""A table of tiles as the data of a tile set's file."""

from collections.abc import Collection
from typing import Any, get_args

from tilekit.files.formats import FORMATS
from tilekit.files.parsing.node import shortened
from tilekit.files.parsing.report import Report
from tilekit.files.spreadsheet.cells import Origins, SheetCell
from tilekit.files.spreadsheet.columns import FILL_SHAPE, value_named
from tilekit.files.spreadsheet.entries import SheetEntry
from tilekit.files.spreadsheet.header import Header
from tilekit.files.spreadsheet.notation import (
    Data,
    cells_in,
    count_in,
    names_in,
    number_in,
    segments_in,
    truth_in,
    yaml_in,
)
from tilekit.model.tileset import Icon
from tilekit.model.words import did_you_mean, listed

_SETTINGS = ("format", "name", "description", "adds_to", "grid", "size")
_ORDER = ("format", "kind", *_SETTINGS, "terrains", "symbols", "edges", "back", "groups", "tiles")


class TileList:
    """It has a method for each kind of row."""

    def __init__(self, header: Header, entries: list[SheetEntry], report: Report) -> None:
        self.grid, self.entries, self.report = header.grid, entries, report
        self.data: Data = {"kind": "tileset", "grid": header.grid.name}
        self.origins = Origins({(): header.cells[0]})
        self.names: dict[str, set[str]] = {"terrains": set(), "edges": set(), "symbols": set()}
        """All that tiles may use, the inherited included."""
        self.groups: set[str] = set()
        self.unknown_symbols: dict[str, None] = {}
        tiles = [entry for entry in entries if entry.rim]
        self.used = {heading for tile in tiles for heading in (*tile.cells, *tile.rim)}
        self.rim_words = {c.text for tile in tiles for rim in tile.rim.values() for c in rim}

    @property
    def is_plain(self) -> bool:
        """Whether the sheet leaves its terrains, or all its edges, to be guessed."""
        return not self.names["terrains"] or ("edges" in self.used and not self.names["edges"])

    def in_order(self) -> Data:
        data = self.data | {"format": FORMATS["tileset"].lowest_for(self.data)}
        return {key: data[key] for key in _ORDER if key in data}

    def read(self, *kinds: str) -> None:
        for entry in (entry for kind in kinds for entry in self.entries if entry.kind == kind):
            self.report.attempt(getattr(self, entry.kind), entry)

    def put(self, keys: tuple[str, ...], value: Any, entry: SheetEntry) -> None:
        if first := self.origins.get(keys):
            name = f" {shortened(entry.place.text)}" if "name" in entry.cells else ""
            copies = " If the rows are alike, --copies adds them up." if entry.rim else ""
            message = f"the {entry.kind}{name} is on row {first.row} too"
            raise entry.place.fault(message, f"Rename or remove one.{copies}")
        mapping = self.data
        for key in keys[:-1]:
            mapping = mapping.setdefault(key, {})
        mapping[keys[-1]] = value
        self.origins[keys] = entry.place
        self.origins |= {(*keys, h): cell for h, cell in entry.cells.items()}
        self.names.get(keys[0], set()).add(keys[-1])

    def setting(self, entry: SheetEntry) -> None:
        key, value = entry.needed("name").text.lower().replace(" ", "_"), entry.needed("value")
        if key not in _SETTINGS:
            message = f'there is no setting "{shortened(key)}"'
            raise entry.place.fault(message, did_you_mean(key, _SETTINGS))
        self.put((key,), value.text.lower() if key == "grid" else value.text, entry)
        self.origins[key,] = value

    def terrain(self, entry: SheetEntry) -> None:
        data: Data = entry.choices("colour", "texture", "shape") | _truth(entry, "borders_end")
        if data.get("shape") in ("area", FILL_SHAPE) and data.pop("shape") == FILL_SHAPE:
            data["fills"] = True
        self.put(("terrains", entry.needed("name").text), data, entry)

    def symbol(self, entry: SheetEntry) -> None:
        is_image = entry.choices("icon").get("icon") not in get_args(Icon)
        icon = entry.texts("icon") if is_image else entry.choices("icon")
        data = icon | entry.choices("colour") | _truth(entry, "decorative")
        self.put(("symbols", entry.needed("name").text), data, entry)

    def edge(self, entry: SheetEntry) -> None:
        keys, value = ("edges", entry.needed("name").text), entry.needed("value")
        bands = self.spelt(names_in(value), "terrains", value)
        self.put(keys, bands, entry)
        self.origins |= {(*keys, index): value for index in range(len(bands))}

    def back(self, entry: SheetEntry) -> None:
        text = {"text": entry.cells["value"].text} if "value" in entry.cells else {}
        keys = ("groups", group["group"], "back") if (group := self.group(entry)) else ("back",)
        self.put(keys, entry.choices("colour") | text | entry.texts("art"), entry)

    def group(self, entry: SheetEntry) -> Data:
        """Nothing defines a group, so its first spelling stands for all."""
        if not (cell := entry.cells.get("group")):
            return {}
        name = cell.text if cell.is_quoted else _spelt(cell.text, self.groups, cell) or cell.text
        self.groups.add(name)
        return {"group": name}

    def tile(self, entry: SheetEntry) -> None:
        cells, [(key, rim)] = entry.cells, entry.rim.items()
        name = entry.needed("name").text if "name" in self.used else f"row{entry.place.row}"
        tile: Data = {"count": sum(map(self.count, [entry, *entry.copies]))} | self.group(entry)
        tile[key] = self.face(key, rim)
        if cell := cells.get("segments"):
            terrains = self.names["terrains"].union(self.rim_words if self.is_plain else ())
            tile["segments"] = [self.segment(one, cell) for one in segments_in(cell, terrains)]
        if cell := cells.get("symbols_at"):
            tile["symbols_at"] = self.spelt(yaml_in(cell, "{}"), "symbols", cell)
        if cell := cells.get("tile_symbols"):
            tile["symbols"] = self.spelt(names_in(cell), "symbols", cell)
            self.origins["tiles", name, "symbols"] = cell
        tile |= _truth(entry, "upright")
        for heading in filter(value_named, cells):
            tile.setdefault("values", {})[value_named(heading)] = number_in(cells[heading])
            self.origins["tiles", name, "values", value_named(heading)] = cells[heading]
        self.put(("tiles", name), tile | entry.choices("fill") | entry.texts("text", "art"), entry)
        self.origins |= {("tiles", name, key, index): cell for index, cell in enumerate(rim)}

    def face(self, key: str, rim: list[SheetCell]) -> Any:
        if key == "cells":
            faces = cells_in(rim[0])
            return faces if "{" in rim[0].text else self.plain_cells(faces, rim[0])
        words = [self.spelt(c.text, "edges" if key == "edges" else "terrains", c) for c in rim]
        return words[0] if key == "all" else words

    def plain_cells(self, faces: Data, cell: SheetCell) -> Data:
        kinds = {"all": "terrains", "symbols": "symbols"}
        return {
            at: {key: self.spelt(words, kinds[key], cell) for key, words in face.items()}
            for at, face in faces.items()
        }

    def count(self, entry: SheetEntry) -> int:
        if "count" in self.used:
            entry.warn_if_uncounted(self.report)
        return count_in(entry.cells["count"]) if "count" in entry.cells else 1

    def segment(self, segment: Data, cell: SheetCell) -> Data:
        kinds = {"terrain": "terrains", "symbols": "symbols"}
        rest = {self.spelt(k, "terrains", cell): v for k, v in segment.items() if k not in kinds}
        return rest | {k: self.spelt(v, kinds[k], cell) for k, v in segment.items() if k in kinds}

    def spelt(self, value: Any, kind: str, cell: SheetCell) -> Any:
        """With each name in it as it was defined, or in lower case if it is to be guessed."""
        if isinstance(value, dict):
            return {key: self.spelt(item, kind, cell) for key, item in value.items()}
        if isinstance(value, list):
            return [self.spelt(item, kind, cell) for item in value]
        if known := _spelt(value, self.names[kind], cell):
            return known
        if kind == "symbols":
            self.unknown_symbols[value.lower()] = None
        if kind == "edges":
            return self.spelt(value, "terrains", cell)
        return value.lower() if self.is_plain else value


def _truth(entry: SheetEntry, heading: str) -> Data:
    return {heading: True} if heading in entry.cells and truth_in(entry.cells[heading]) else {}


def _spelt(name: str, known: Collection[str], cell: SheetCell) -> str | None:
    alike = [name] if name in known else sorted(k for k in known if k.casefold() == name.casefold())
    if len(alike) > 1:
        message = f'"{shortened(name)}" could be {listed(reversed(alike), "or")}'
        raise cell.fault(message, "Write it with the same capitals as the one that you mean.")
    return alike[0] if alike else None
