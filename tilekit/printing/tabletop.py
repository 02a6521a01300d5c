"""A Tabletop Simulator saved object: bags, decks and boards, and the images that they show.

The keys are those of "Save File Format" in Berserk Games' knowledge base.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from tilekit.art.cells import SIZE, tile_box
from tilekit.art.colours import CARDBOARD, WHITE, channels
from tilekit.art.footprint import footprint_of
from tilekit.art.shapes import Box, Picture, Shape, placed
from tilekit.art.svg import svg_fragment
from tilekit.model.tile import Tile
from tilekit.printing.filenames import digest, safe_names
from tilekit.printing.job import PrintJob
from tilekit.printing.lattice import FLAT_TOP
from tilekit.printing.options import MOST_PIXELS
from tilekit.printing.raster import to_png
from tilekit.printing.tile_images import back_names

ObjectState = dict[str, Any]

USUAL_PIXELS = 512

_BOX, _HEX, _CIRCLE = 0, 1, 2
_BLEED = 8.0
"""In units. The program blends an image's pixels across the rim of a tile."""
_BAG_SPACING = 4.0
_COUNTER_SCALE = 0.3
_CARD_SCALE = 0.65
_TOKEN_SCALE = 0.55
"""Both bring a thing to about the height of a tile."""
_MOST_DETAIL = 4.0


def saved_object(job: PrintJob, folder: Path) -> dict[str, bytes]:
    """`folder` is where the object will be written, since it finds its images by their paths."""
    images = _Images(job, folder)
    bags = [*_tile_bags(job, images), *_decks(job, images), *_counter_bags(job, images)]
    for place, bag in enumerate(bags):
        bag["Transform"]["posX"] = place * _BAG_SPACING
    save = {"SaveName": _plain(job.title), "ObjectStates": [*bags, *_mats(job, images)]}
    return {**images.files, job.output: (json.dumps(save, indent=2) + "\n").encode()}


class _Images:
    def __init__(self, job: PrintJob, folder: Path) -> None:
        self.files: dict[str, bytes] = {}
        self._job, self._folder = job, folder

    def address(
        self, label: str, drawing: Shape, box: Box, detail: float = 1, cut: bool = False
    ) -> str:
        """The program caches an image by its address, so a changed one needs a new name."""
        job, base = self._job, self._job.options.base_url
        height = (job.options.pixels or (USUAL_PIXELS,))[0] * max(detail, 1)
        scale = min(height / box.height, MOST_PIXELS / max(box.width, box.height))
        pixels = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
        name = f"{label}.{digest(f'{svg_fragment(drawing)}{pixels}{job.options.font}')}.png"
        path = f"{PurePath(job.output).stem}-images/{name}"
        if path not in self.files:
            self.files[path] = to_png(
                Picture(drawing, box), pixels, job.typesetter, transparent=cut
            )
        return f"{base.rstrip('/')}/{quote(name)}" if base else str(self._folder.absolute() / path)


def _tile_bags(job: PrintJob, images: _Images) -> list[ObjectState]:
    """The setup's tiles, each group of the pile, and the rest, so that each can be shuffled."""
    grid = job.tileset.grid
    turn, shape = (FLAT_TOP, _HEX) if grid.name == "hex" else (0, _BOX)
    setup = Counter(lay.tile for lay in job.rules.setup_lays) if job.rules else Counter()
    start: list[ObjectState] = []
    groups: dict[str, list[ObjectState]] = {
        group: [] for group in (job.rules.pile if job.rules else ())
    }
    rest: list[ObjectState] = []
    names, backs = safe_names(job.tileset.tiles), dict[str, str]()

    def address(label: str, drawing: Shape) -> str:
        square = Box(0, 0, 0, 0).grown(tile_box(grid).height / 2)
        return images.address(label, placed(drawing, turn=turn), square)

    for back, tile in back_names(job.tileset, job.tiles):
        if tile.other_cells:
            state = _large_tile(job, images, tile, names[tile.name], back)
        else:
            if back not in backs:
                backs[back] = address(back, job.back(tile, _BLEED))
            front = address(names[tile.name], job.front(tile, _BLEED))
            state = _custom_tile(tile.name, front, backs[back], shape)
        copies = [state] * job.counts[tile.name]
        start += copies[: setup[tile.name]]
        groups.get(tile.group or "", rest).extend(copies[setup[tile.name] :])
        job.tile_done()
    bags = [("start tiles", start), *groups.items(), ("tiles", rest)]
    return [_bag(f"{job.title}: {name}", tiles, CARDBOARD) for name, tiles in bags if tiles]


def _large_tile(job: PrintJob, images: _Images, tile: Tile, label: str, back: str) -> ObjectState:
    """The program's tiles are rectangles. Any other shape is a token, cut out of its image."""
    footprint = footprint_of(job.tileset.grid, tile)
    box = footprint.box()
    scale = box.height / SIZE
    front = images.address(label, job.front(tile, 0), box, min(scale, _MOST_DETAIL), cut=True)
    if footprint.is_rectangle:
        behind = images.address(back, job.back(tile, 0), footprint.mirrored.box())
        return _custom_tile(tile.name, front, behind, _BOX, scale)
    form = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
    more = {"Hands": True, "CustomImage": {"ImageURL": front, "CustomToken": form}}
    scale = math.sqrt(box.width * box.height) / SIZE * _TOKEN_SCALE
    return _state("Custom_Token", tile.name, WHITE, scale) | more


def _decks(job: PrintJob, images: _Images) -> Iterator[ObjectState]:
    """Each card has an image to itself, which the program takes for a sheet of one."""
    numbered = enumerate(job.components_that_are("card"), 1)
    for name, deck in groupby(numbered, lambda pair: pair[1].family):
        cards: list[ObjectState] = []
        for number, card in deck:
            assert card.back
            sheet = {
                "FaceURL": images.address(
                    "card", card.front(0, job.options.prototype_mark), card.box
                ),
                "BackURL": images.address("deck", card.back(0), card.box),
                "NumWidth": 1,
                "NumHeight": 1,
                "BackIsHidden": True,
            }
            scale = card.size[1] / job.size * _CARD_SCALE
            more = {"CardID": 100 * number, "CustomDeck": {str(number): sheet}, "Hands": True}
            cards += [_face_down(_state("Card", card.title, WHITE, scale)) | more] * card.copies
        whole = _face_down(_state("Deck", name, WHITE, scale)) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: it for card in cards for key, it in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
        yield whole if cards[1:] else cards[0]


def _counter_bags(job: PrintJob, images: _Images) -> Iterator[ObjectState]:
    """The program keeps the score, so there are no markers."""
    for name, lot in groupby(job.components_that_are("counter"), lambda it: it.family):
        counters: list[ObjectState] = []
        for it in lot:
            bleed = it.size[0] * _BLEED / SIZE
            face = images.address(
                "counter", it.front(bleed, job.options.prototype_mark), it.box.grown(bleed)
            )
            counter = _custom_tile(it.title, face, face, _CIRCLE, _COUNTER_SCALE, it.colour)
            counters += [counter] * it.copies
        yield _bag(name, counters, it.colour)


def _mats(job: PrintJob, images: _Images) -> Iterator[ObjectState]:
    """In a row behind the bags, and locked there."""
    x = 0.0
    for it in job.components_that_are("board", "mat"):
        across, down = (length / job.size for length in it.size)
        face = images.address(
            it.sort, it.front(0, job.options.prototype_mark), it.box, min(down, _MOST_DETAIL)
        )
        for _ in range(it.copies):
            mat = _custom_tile(it.name, face, face, _BOX, down)
            mat.update(Hands=False, Locked=True)
            mat["Transform"] |= {"posX": x + across, "posZ": _BAG_SPACING + down}
            x += 2 * across + 1
            yield mat


def _face_down(state: ObjectState) -> ObjectState:
    return state | {"Transform": state["Transform"] | {"rotZ": 180}}


def _bag(name: str, contents: list[ObjectState], colour: str) -> ObjectState:
    return _state("Bag", name, colour) | {"ContainedObjects": contents}


def _custom_tile(
    name: str, front: str, back: str, shape: int, scale: float = 1, sides: str = WHITE
) -> ObjectState:
    form = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": form}
    # A tooltip would give a face-down tile away. Without `Hands`, it can't be held in a hand.
    more = {"Tooltip": False, "Hands": True, "CustomImage": image}
    return _state("Custom_Tile", name, sides, scale) | more


def _state(kind: str, name: str, colour: str, scale: float = 1) -> ObjectState:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    levels = (round(channel, 4) for channel in channels(colour))
    return {
        "Name": kind,
        "Nickname": _plain(name),
        "Transform": place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "ColorDiffuse": dict(zip("rgb", levels, strict=True)),
    }


def _plain(name: str) -> str:
    """The program reads `[b]` in a name as markup, unless something invisible follows the `[`."""
    return name.replace("[", "[\N{ZERO WIDTH SPACE}")
