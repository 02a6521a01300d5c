"""A game's rules as a room keeps them, with the pictures that a page needs to show it."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from tilekit.art import cells
from tilekit.art.backs import draw_back, titled_tileset
from tilekit.art.cards import card_back_picture, card_picture, card_title
from tilekit.art.footprint import footprint_of
from tilekit.art.icons import ICON_RADIUS, draw_symbol
from tilekit.art.pieces import PIECE_RADIUS, draw_named_piece, draw_piece, seat_colour
from tilekit.art.shapes import Box, Group, Picture
from tilekit.art.svg import path_data, to_svg
from tilekit.art.tiles import draw_tile, tile_picture
from tilekit.art.tokens import draw_die
from tilekit.files.snapshot import Snapshot, load_snapshot
from tilekit.language.describe import describe, scoring_lines
from tilekit.model.fingerprint import fingerprint
from tilekit.model.grid import BOARD_GAP, Bounds, Cell, Grid
from tilekit.model.naming import segment_name
from tilekit.model.ruleset import NOBODY, Card, Ruleset
from tilekit.model.tile import Tile
from tilekit.model.tileset import TileSet
from tilekit.model.words import counted
from tilekit.studio.requests import Json
from tilekit.studio.rooms.wording import tile_in_words

FARTHEST_CELL_MARKED = 25


@dataclass(frozen=True, eq=False)
class Kit:
    rules: Ruleset
    snapshot: Snapshot
    message: str
    """For the page, as JSON. It is written once, since it is large."""


def new_kit(rules: Ruleset, snapshot: Snapshot) -> Kit:
    return Kit(rules, snapshot, json.dumps(_kit_view(rules)))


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
    return {"name": rules.name, "about": _about(rules), "tiles": list(map(_svg, pictures))}


def _about(rules: Ruleset) -> str:
    count = sum(tile.count for tile in _loose_tiles(rules))
    return f"{counted(count, 'tile')} · {rules.players_in_words}"


def _loose_tiles(rules: Ruleset) -> list[Tile]:
    return [tile for name, tile in rules.tileset.tiles.items() if name not in rules.printed]


def _showpieces(tileset: TileSet) -> list[Tile]:
    """A tile for each mix of terrains and symbols, the richest mix first."""
    by_mix = {
        frozenset(part for s in tile.all_segments for part in (s.terrain, *s.symbols)): tile
        for tile in tileset.tiles.values()
    }
    return [by_mix[mix] for mix in sorted(by_mix, key=len, reverse=True)]


def _kit_view(rules: Ruleset) -> Json:
    tileset, grid = rules.tileset, rules.grid
    plain = min(tileset.tiles.values(), key=lambda tile: tile.group is not None)
    faces = sorted({face for counter in rules.counters.values() for face in counter.faces})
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
        "board_gap": BOARD_GAP,
        "has_own_boards": rules.board.each_seat,
        "has_points": bool(rules.row_names),
        "has_rotation": any(it.rotations[1:] or it.other_cells for it in _loose_tiles(rules)),
        "back": _back(rules, plain),
        "group_backs": [
            {"group": group, "svg": _back(rules, replace(plain, group=group))}
            for group in tileset.group_backs
        ],
        "cards": [_card(rules, card) for card in rules.cards.values()],
        "decks": [
            {"name": deck, "back": _svg(card_back_picture(rules, deck))} for deck in rules.decks
        ],
        "dice": [{"face": face, "svg": _icon(draw_die(face), PIECE_RADIUS)} for face in faces],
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
        "box": cells.tile_box(grid)._asdict(),
    }


def _board_cells(grid: Grid, bounds: Bounds) -> list[Cell]:
    has_limits = bounds.x or bounds.y or bounds.radius is not None
    near = range(-FARTHEST_CELL_MARKED, FARTHEST_CELL_MARKED + 1) if has_limits else ()
    return [(x, y) for x in near for y in near if bounds.hold(grid, (x, y))]


def _tile(tileset: TileSet, tile: Tile) -> Json:
    """Its segments are those of all its cells, in turn. `cells` has their places by rotation."""
    grid, art = tileset.grid, draw_tile(tileset, tile)
    footprint, faces = footprint_of(grid, tile), [face for _, face in tile.cells]
    names = (segment_name(grid, face, i) for face in faces for i in range(len(face.segments)))
    turns = map(tile.turned, range(len(grid.sides)))
    return {
        "name": tile.name,
        "words": tile_in_words(tile),
        "count": tile.count,
        "group": tile.group,
        "svg": _svg(Picture(art.drawing, footprint.box())),
        "box": footprint.box()._asdict(),
        "outline": path_data(footprint.outline()),
        "cells": [[offset for offset, _ in turned.cells] for turned in turns],
        "first_segments": [0, *accumulate(len(face.segments) for face in faces[:-1])],
        "segments": [
            {"name": name, "region": path_data(region), "spot": spot}
            for name, region, spot in zip(names, art.regions, art.spots, strict=True)
        ],
    }


def _back(rules: Ruleset, tile: Tile) -> str:
    """One cell's back serves for all, so that no shape gives a hidden tile away."""
    back = draw_back(titled_tileset(rules), replace(tile, other_cells=()))
    return _svg(Picture(back, cells.tile_box(rules.grid)))


def _card(rules: Ruleset, card: Card) -> Json:
    return {
        "name": card.name,
        "deck": card.deck,
        "count": card.count,
        "title": card_title(card),
        "says": card.says,
        "svg": _svg(card_picture(rules, card)),
    }


def _svg(picture: Picture) -> str:
    """An image can't use the page's fonts, so whichever it gets is scaled to the width of ours."""
    return to_svg(picture).replace("<svg ", '<svg style="font-size-adjust:ch-width 0.49" ', 1)


def _piece_names(rules: Ruleset, *, neutral: bool) -> list[str]:
    return [name for name, piece in rules.pieces.items() if piece.is_neutral == neutral]


def _seat(rules: Ruleset, seat: int) -> Json:
    """A piece of each kind. A game with none still needs one to stand for the seat."""
    names = _piece_names(rules, neutral=False)
    pieces = [draw_named_piece(rules, seat, name) for name in names] or [draw_piece(seat)]
    return {"colour": seat_colour(seat), "pieces": [_icon(p, PIECE_RADIUS) for p in pieces]}


def _icon(drawing: Group, radius: float) -> str:
    return _svg(Picture(drawing, Box.centred(2 * radius, 2 * radius)))
