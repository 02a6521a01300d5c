"""A game's rules as a room keeps them, with the pictures that a page needs to show it."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tilekit.art import cells
from tilekit.art.backs import draw_back
from tilekit.art.icons import ICON_RADIUS, draw_symbol
from tilekit.art.pieces import PIECE_RADIUS, draw_named_piece, draw_piece, seat_colour
from tilekit.art.shapes import Box, Group, Picture
from tilekit.art.svg import path_data, to_svg
from tilekit.art.tiles import draw_tile, tile_picture
from tilekit.files.snapshot import Snapshot, load_snapshot
from tilekit.language.describe import describe, scoring_lines
from tilekit.model.fingerprint import fingerprint
from tilekit.model.grid import Bounds, Cell, Grid
from tilekit.model.naming import segment_name
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted
from tilekit.studio.requests import Json

FARTHEST_CELL_MARKED = 25


@dataclass(frozen=True, eq=False)
class Kit:
    rules: Ruleset
    snapshot: Snapshot
    message: str
    """For the page, as JSON. It is written once, since it is large."""


def new_kit(rules: Ruleset, snapshot: Snapshot) -> Kit:
    return Kit(rules, snapshot, json.dumps(_message(rules)))


def saved_kit(snapshot: Snapshot, image_folder: Path) -> Kit:
    """Rooms of one game share their kit."""
    return _saved_kit(json.dumps(snapshot), image_folder)


@lru_cache(maxsize=8)
def _saved_kit(text: str, image_folder: Path) -> Kit:
    snapshot = json.loads(text)
    return new_kit(load_snapshot(snapshot, image_folder), snapshot)


def cover(rules: Ruleset) -> Json:
    """Enough to choose a game by."""
    pictures = (tile_picture(rules.tileset, tile) for tile in _showpieces(rules.tileset)[:3])
    return {"name": rules.name, "about": _about(rules), "tiles": list(map(to_svg, pictures))}


def _about(rules: Ruleset) -> str:
    return f"{counted(rules.tileset.tile_count, 'tile')} · {rules.players_in_words}"


def _showpieces(tileset: TileSet) -> list[Tile]:
    """A tile for each mix of terrains and symbols, the richest mix first."""
    by_mix = {
        frozenset(part for s in tile.segments for part in (s.terrain, *s.symbols)): tile
        for tile in tileset.tiles.values()
    }
    return [by_mix[mix] for mix in sorted(by_mix, key=len, reverse=True)]


def _message(rules: Ruleset) -> Json:
    tileset, grid = rules.tileset, rules.grid
    plain = min(tileset.tiles.values(), key=lambda tile: tile.group is not None)
    return {
        "type": "kit",
        "name": rules.name,
        "about": _about(rules),
        "players": {"least": rules.min_players, "most": rules.max_players},
        "version": fingerprint(rules),
        "rounds": rules.rounds,
        "grid": _grid(grid),
        "board": _board_cells(grid, rules.board),
        "tiles": [_tile(tileset, tile) for tile in tileset.tiles.values()],
        "back": to_svg(Picture(draw_back(tileset, plain), cells.tile_box(grid), "")),
        "symbols": [
            {"name": name, "svg": _icon(draw_symbol(tileset, name), ICON_RADIUS)}
            for name in tileset.symbols
        ],
        "showpieces": [tile.name for tile in _showpieces(tileset)[:5]],
        "rules": [section._asdict() for section in describe(rules)],
        "scoring": [{**line._asdict(), "title": line.title} for line in scoring_lines(rules)],
        "pieces": _piece_names(rules, neutral=False),
        "neutral": [
            {"name": name, "svg": _icon(draw_named_piece(rules, NOBODY, name), PIECE_RADIUS)}
            for name in _piece_names(rules, neutral=True)
        ],
        "seats": [_seat(rules, seat) for seat in range(1, rules.max_players + 1)],
    }


def _grid(grid: Grid) -> Json:
    return {
        "name": grid.name,
        "sides": grid.sides,
        "steps": grid.steps,
        "axes": {
            "across": cells.cell_centre(grid, (1, 0)),
            "down": cells.cell_centre(grid, (0, 1)),
        },
        "turn": cells.step_angle(grid),
        "outline": path_data(cells.tile_outline(grid)),
        "box": dict(zip(("x", "y", "width", "height"), cells.tile_box(grid), strict=True)),
    }


def _board_cells(grid: Grid, bounds: Bounds) -> list[Cell]:
    near = range(-FARTHEST_CELL_MARKED, FARTHEST_CELL_MARKED + 1) if bounds != Bounds() else ()
    return [(x, y) for x in near for y in near if bounds.hold(grid, (x, y))]


def _tile(tileset: TileSet, tile: Tile) -> Json:
    art = draw_tile(tileset, tile)
    segments = [
        {"name": segment_name(tileset.grid, tile, i), "region": path_data(region), "spot": spot}
        for i, (region, spot) in enumerate(zip(art.regions, art.spots, strict=True))
    ]
    return {
        "name": tile.name,
        "count": tile.count,
        "group": tile.group,
        "edges": [tileset.edge_name(edge) for edge in tile.edges],
        "svg": to_svg(Picture(art.drawing, cells.tile_box(tileset.grid), "")),
        "segments": segments,
    }


def _piece_names(rules: Ruleset, *, neutral: bool) -> list[str]:
    return [name for name, piece in rules.pieces.items() if piece.is_neutral == neutral]


def _seat(rules: Ruleset, seat: int) -> Json:
    """A piece of each kind. A game with none still needs one to stand for the seat."""
    names = _piece_names(rules, neutral=False)
    pieces = [draw_named_piece(rules, seat, name) for name in names] or [draw_piece(seat)]
    return {"colour": seat_colour(seat), "pieces": [_icon(p, PIECE_RADIUS) for p in pieces]}


def _icon(drawing: Group, radius: float) -> str:
    return to_svg(Picture(drawing, Box(-radius, -radius, 2 * radius, 2 * radius), ""))
