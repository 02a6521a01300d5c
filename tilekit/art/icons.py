"""A symbol on its medallion: a built-in icon, the designer's image, a number or its initial."""

import pathlib
import re
from functools import lru_cache

from tilekit.art.colours import GOLD, INK, PAPER, ink_on
from tilekit.art.emblems.catalogue import EMBLEMS
from tilekit.art.images import Artwork, read_artwork
from tilekit.art.ink import styled
from tilekit.art.lettering import label
from tilekit.art.shapes import Box, Group, Path, Shape, Style, circle, placed
from tilekit.art.sketch import star
from tilekit.model.tileset import Icon, Symbol, TileSet

ICON_RADIUS = 9.5

_BADGE_COLOURS = ("#b5402f", "#2f5fa8", "#2f7a4d", "#7b4a9e", "#b3701a", "#3d4a57")


def draw_symbol(tileset: TileSet, name: str, style: Style = "colour") -> Group:
    """About the origin, within ICON_RADIUS."""
    symbol = tileset.symbols.get(name, Symbol(name))
    if isinstance(symbol.icon, pathlib.Path):
        return _own_image(read_artwork(symbol.icon, symbol.source))
    if icon := symbol.icon or _named_after(name, tileset):
        return styled(_built_in(icon, symbol.colour), style)
    names = list(dict.fromkeys([*tileset.symbols, name]))
    colour = symbol.colour or _BADGE_COLOURS[names.index(name) % len(_BADGE_COLOURS)]
    return styled(_badge(_number(name, names) or _initials(name, names), colour), style)


def emblem_of(
    tileset: TileSet, name: str, given: Icon | pathlib.Path | None = None
) -> tuple[Group, str] | None:
    """The bare icon of anything called so, within a radius of 10, and its colour.

    Unless one is given, a symbol of that name decides it, or else the name itself.
    """
    symbol = next((tileset.symbols[it] for it in _forms(name) if it in tileset.symbols), None)
    symbol = Symbol(name, given) if given else symbol
    colour = symbol.colour if symbol else None
    if symbol and isinstance(symbol.icon, pathlib.Path):
        return _own_image(read_artwork(symbol.icon, symbol.source)), colour or GOLD
    icon = symbol.icon if symbol and isinstance(symbol.icon, str) else _icon_called(name)
    return (built_in_emblem(icon, colour), colour or EMBLEMS[icon][1]) if icon else None


@lru_cache(maxsize=256)
def built_in_emblem(icon: str, colour: str | None = None) -> Group:
    draw, usual = EMBLEMS[icon]
    return Group(tuple(draw(colour or usual)))


@lru_cache(maxsize=256)
def on_seal(symbol: Group) -> Group:
    """What tells a symbol of the whole tile from one of the segment that it happens to lie on."""
    seal = Path(star(14, ICON_RADIUS, 0.84 * ICON_RADIUS), INK, PAPER, 0.35)
    return Group((seal, placed(symbol, scale=0.74)))


def _named_after(name: str, tileset: TileSet) -> str | None:
    """The icon that a symbol is called after, unless another symbol would have it too."""
    others = (it for it in tileset.symbols.values() if it.name != name)
    taken = (it.icon or _icon_called(it.name) for it in others)
    return None if _icon_called(name) in taken else _icon_called(name)


def _icon_called(name: str) -> str | None:
    return next((form for form in _forms(name) if form in EMBLEMS), None)


def _forms(name: str) -> tuple[str, ...]:
    return name, name.casefold(), name.casefold().removesuffix("s")


def _number(name: str, names: list[str]) -> str | None:
    """The number that ends its name, after its initial if there are two series of numbers."""
    parts = {it: found.groups() for it in names if (found := re.fullmatch(r"(\D+)(\d+)", it))}
    series = len({stem for stem, _ in parts.values()})
    shown = {it: stem[0].upper() * (series > 1) + number for it, (stem, number) in parts.items()}
    return shown[name] if list(shown.values()).count(shown.get(name, "")) == 1 else None


def _initials(name: str, names: list[str]) -> str:
    """As few letters as tell it from the other symbols."""
    others = [other.casefold() for other in names if other != name]
    for length in range(1, 4):
        if not any(other.startswith(name[:length].casefold()) for other in others):
            return name[:length].capitalize()
    return f"{name[:1].upper()}·{names.index(name) + 1}"


@lru_cache(maxsize=256)
def _own_image(artwork: Artwork) -> Group:
    side = 1.7 * ICON_RADIUS
    return Group((artwork.within(Box.centred(side, side)),))


@lru_cache(maxsize=256)
def _badge(letters: str, colour: str) -> Group:
    return _medallion(colour, label(letters, (0, 0), 9, 10.5, ink_on(colour)))


@lru_cache(maxsize=256)
def _built_in(icon: str, colour: str | None) -> Group:
    return _medallion(PAPER, placed(built_in_emblem(icon, colour), scale=0.6))


def _medallion(face: str, emblem: Shape) -> Group:
    """Drawn with a radius of 8."""
    medallion = Group(
        (
            Path(circle((0.25, 0.35), 7.55), INK, opacity=0.35),
            Path(circle((0, 0), 7.3), GOLD, INK, 0.55),
            Path(circle((0, 0), 6.45), face),
            emblem,
        )
    )
    return placed(medallion, scale=ICON_RADIUS / 8)
