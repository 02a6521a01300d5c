"""A Tabletop Simulator saved object: bags of custom tiles, and the images that they show.

The keys are those of "Save File Format" in Berserk Games' knowledge base.
"""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from tilekit.art.cells import SIZE, tile_box
from tilekit.art.colours import CARDBOARD, WHITE, channels
from tilekit.art.shapes import Box, Picture, Shape, placed
from tilekit.art.svg import svg_fragment
from tilekit.model.ruleset import Ruleset
from tilekit.printing.filenames import digest, safe_names
from tilekit.printing.job import Job
from tilekit.printing.kit.counters import counter_lots
from tilekit.printing.lattice import FLAT_TOP
from tilekit.printing.raster import to_png
from tilekit.printing.tile_images import back_names

State = dict[str, Any]

USUAL_PIXELS = 512

_BOX, _HEX, _CIRCLE = 0, 1, 2
_BLEED = 8.0
"""In units. The program blends an image's pixels across the rim of a tile."""
_COUNTER_WIDTH = SIZE + 2 * _BLEED
_BAG_SPACING = 4.0
_COUNTER_SCALE = 0.3


def saved_object(job: Job, folder: Path) -> dict[str, bytes]:
    """`folder` is where the object will be written, since it finds its images by their paths."""
    images = _Images(job, folder)
    bags = _tile_bags(job, images)
    if job.options.kit and job.rules:
        bags += _counter_bags(job, job.rules, images)
    for place, bag in enumerate(bags):
        bag["Transform"]["posX"] = place * _BAG_SPACING
    save = {"SaveName": _plain(job.title), "ObjectStates": bags}
    return {**images.files, job.output: (json.dumps(save, indent=2) + "\n").encode()}


class _Images:
    def __init__(self, job: Job, folder: Path) -> None:
        self.files: dict[str, bytes] = {}
        self._job, self._folder = job, folder

    def address(self, label: str, drawing: Shape, width: float) -> str:
        """The program caches an image by its address, so a changed one needs a new name."""
        job, base = self._job, self._job.options.base_url
        pixels = job.options.pixels or (USUAL_PIXELS, USUAL_PIXELS)
        name = f"{label}.{digest(f'{svg_fragment(drawing)}{pixels}{job.options.font}')}.png"
        path = f"{PurePath(job.output).stem}-images/{name}"
        if path not in self.files:
            picture = Picture(drawing, Box(0, 0, 0, 0).grown(width / 2))
            self.files[path] = to_png(picture, pixels, job.typesetter)
        return f"{base.rstrip('/')}/{quote(name)}" if base else str(self._folder.absolute() / path)


def _tile_bags(job: Job, images: _Images) -> list[State]:
    """The setup's tiles, each group of the pile, and the rest, so that each can be shuffled."""
    grid = job.tileset.grid
    turn, shape = (FLAT_TOP, _HEX) if grid.name == "hex" else (0, _BOX)
    setup = Counter(lay.tile for lay in job.rules.setup) if job.rules else Counter()
    start: list[State] = []
    groups: dict[str, list[State]] = {group: [] for group in (job.rules.pile if job.rules else ())}
    rest: list[State] = []
    names, backs = safe_names(job.tileset.tiles), dict[str, str]()

    def address(label: str, drawing: Shape) -> str:
        return images.address(label, placed(drawing, turn=turn), tile_box(grid).height)

    for back, tile in back_names(job.tileset, job.tiles):
        if back not in backs:
            backs[back] = address(back, job.back(tile, _BLEED))
        front = address(names[tile.name], job.front(tile, _BLEED))
        copies = [_custom_tile(tile.name, front, backs[back], shape)] * job.counts[tile.name]
        start += copies[: setup[tile.name]]
        groups.get(tile.group or "", rest).extend(copies[setup[tile.name] :])
        job.tile_done()
    bags = [("start tiles", start), *groups.items(), ("tiles", rest)]
    return [_bag(f"{job.title}: {name}", tiles, CARDBOARD) for name, tiles in bags if tiles]


def _counter_bags(job: Job, rules: Ruleset, images: _Images) -> Iterator[State]:
    for lot in counter_lots(rules, job.options.style):
        counters: list[State] = []
        for kind in lot.pieces:
            face = images.address("counter", lot.face(kind, _BLEED), _COUNTER_WIDTH)
            counter = _custom_tile(kind.name, face, face, _CIRCLE, _COUNTER_SCALE, lot.colour)
            counters += [counter] * kind.copies
        if counters:
            yield _bag(lot.name, counters, lot.colour)


def _bag(name: str, contents: list[State], colour: str) -> State:
    return _state("Bag", name, colour) | {"ContainedObjects": contents}


def _custom_tile(
    name: str, front: str, back: str, shape: int, scale: float = 1, sides: str = WHITE
) -> State:
    form = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": form}
    # A tooltip would give a face-down tile away. Without `Hands`, it can't be held in a hand.
    more = {"Tooltip": False, "Hands": True, "CustomImage": image}
    return _state("Custom_Tile", name, sides, scale) | more


def _state(kind: str, name: str, colour: str, scale: float = 1) -> State:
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
