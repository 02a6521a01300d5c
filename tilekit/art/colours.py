"""Shades of a colour, and the few colours that belong to no terrain."""

import colorsys

BLACK = "#000000"
WHITE = "#ffffff"
INK = "#33261c"
PAPER = "#f7f0df"
GOLD = "#f2c14e"
EARTH = "#dccca6"
STONE = "#e2dccd"
MASONRY = "#cbc7c1"
CARDBOARD = "#8a7757"
TIMBER = "#9a6c42"
LEAF = "#4f8a45"
SLATE = "#54729c"
ROOFS = ("#d2603f", "#c14f39", "#df7f48", "#d2603f", "#c9694a", "#6d86a6")
NAMED = {
    "red": "#d6352b",
    "blue": "#1f63c6",
    "yellow": "#f7cb2d",
    "black": "#33333b",
    "pink": "#f291c1",
    "teal": "#0d8c80",
    "orange": "#f58a1f",
    "purple": "#7b3fb0",
    "violet": "#9a62d0",
    "green": "#35923f",
    "brown": "#85552e",
    "white": "#f4f2ec",
    "grey": "#85888e",
    "gray": "#85888e",
    "silver": "#b9bec6",
    "gold": "#dba521",
}

_WARM_LIGHT = "#fffbe8"
_COOL_SHADE = "#1c1626"


def mix(colour: str, other: str, share: float) -> str:
    """A colour with that share of another stirred in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return from_channels(*(ours + (theirs - ours) * share for ours, theirs in pairs))


def lighter(colour: str, share: float) -> str:
    return mix(colour, _WARM_LIGHT, share)


def darker(colour: str, share: float) -> str:
    """Shadows get richer as they get darker; black alone would muddy them."""
    hue, saturation, value = colorsys.rgb_to_hsv(*channels(colour))
    rich = colorsys.hsv_to_rgb(hue, min(1, saturation * (1 + share)), value * (1 - share * 0.75))
    return mix(from_channels(*rich), _COOL_SHADE, share * 0.35)


def lightness(colour: str) -> float:
    """How light it is in greyscale, from 0 to 1."""
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def contrasting(colour: str, share: float) -> str:
    """A shade that shows on the colour: darker, unless the colour is dark already."""
    return darker(colour, share) if lightness(colour) > 0.33 else lighter(colour, share)


def ink_on(colour: str) -> str:
    """A colour for text that can be read on this one."""
    return INK if lightness(colour) > 0.58 else WHITE


def channels(colour: str) -> tuple[float, float, float]:
    """Its red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def from_channels(*levels: float) -> str:
    return "#" + bytes(round(255 * level) for level in levels).hex()
