"""Colours, sizes and images."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from tilekit.files.limits import LARGEST_IMAGE
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.resolver import IMAGE, Resolver
from tilekit.files.search import game_folder, is_file, real
from tilekit.model.tileset import Back, Icon
from tilekit.model.words import did_you_mean, listed

IMAGE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
SMALLEST_TILE, LARGEST_TILE = 10, 200
"""In millimetres."""
MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}


def colour_of(mapping: Node, resolver: Resolver) -> str | None:
    """A mapping's `colour` or `color`, as `#rrggbb`."""
    spellings = [mapping[key] for key in ("colour", "color") if key in mapping]
    with resolver.report.part():
        if len(spellings) > 1:
            raise spellings[1].name().fault("the colour is given twice", "Keep one spelling.")
        return _colour(spellings[0], resolver) if spellings else None
    return None


def _colour(node: Node, resolver: Resolver) -> str:
    text = node.text.strip().lower()
    if not text:
        lines = resolver.texts.get(node.place.file, "").split("\n")[node.place.line - 1 :]
        if found := re.search(r"#\w+", lines[0] if lines else ""):
            source = replace(node.place, column=found.start() + 1)
            message = f"{found[0]} needs quotes, since # begins a comment"
            raise node.fault(message, f'Write "{found[0]}".', source)
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    if re.fullmatch("#[0-9a-f]{3}", text):
        return "#" + "".join(2 * digit for digit in text[1:])
    from PIL import ImageColor

    name = re.sub("[ _-]", "", text)
    if name in ImageColor.colormap:
        return "#" + bytes(ImageColor.getrgb(name)).hex()
    remedy = did_you_mean(name, ImageColor.colormap)
    if re.fullmatch("[0-9a-f]{6}", text):
        remedy = f'Write "#{text}".'
    elif not remedy.endswith("?"):
        remedy = 'Write "#rrggbb" or "#rgb" in quotes, or a name such as green.'
    raise node.fault(f'"{shortened(node.text)}" is not a colour', remedy)


def millimetres(node: Node) -> float:
    found = re.fullmatch(r"([0-9]{1,9}(?:[.,][0-9]{1,9})?) *(mm|cm|in)", node.text.lower())
    if not found:
        remedy = "Give a number and its unit: 45mm, 4.5cm or 1.75in."
        raise node.fault(f'"{shortened(node.text)}" is not a size', remedy)
    size = round(float(found[1].replace(",", ".")) * MILLIMETRES[found[2]], 6)
    if not SMALLEST_TILE <= size <= LARGEST_TILE:
        message = f"a tile's size must be from {SMALLEST_TILE}mm to {LARGEST_TILE}mm"
        raise node.fault(message, "It is measured from side to side.")
    return size


def art_of(mapping: Node, resolver: Resolver) -> Path | None:
    return resolver.report.attempt(_image, mapping["art"], resolver) if "art" in mapping else None


def icon_of(node: Node, resolver: Resolver) -> Any:
    if node.text in get_args(Icon):
        return node.text
    if re.search(r"[./\\]", node.text):
        return _image(node, resolver)
    remedy = f"{did_you_mean(node.text, get_args(Icon))} An image's path will do too."
    raise node.fault(f'there is no icon "{shortened(node.text)}"', remedy)


def back_of(node: Node, inherited: Back, resolver: Resolver) -> Back:
    return Back(
        colour_of(node, resolver) or inherited.colour,
        node.get("text", inherited.text),
        art_of(node, resolver) or inherited.art,
    )


def _image(node: Node, resolver: Resolver) -> Path:
    return resolver.linked(node, IMAGE, lambda file: _find_image(node, file))


def _find_image(node: Node, file: Path) -> Path:
    text = node.text.replace("\\", "/")
    if not text.lower().endswith(IMAGE_SUFFIXES):
        remedy = f"Its name must end in {listed(IMAGE_SUFFIXES, 'or')}."
        raise node.fault(f'"{shortened(node.text)}" is not an image', remedy)
    path, folder = real(file.parent / text), game_folder(file)
    if not path.is_relative_to(folder):
        message = f'the image "{shortened(node.text)}" is outside the game\'s folder'
        raise node.fault(message, f"Copy it into {folder}.")
    if not is_file(path):
        remedy = f"A path starts from the folder of {file.name}."
        raise node.fault(f'there is no image "{shortened(node.text)}"', remedy)
    if path.stat().st_size > LARGEST_IMAGE:
        message = f"this image is too large: the limit is {LARGEST_IMAGE // 10**6} MB"
        raise node.fault(message, "Save it at a smaller size.")
    return path
