"""Roads and railways."""

from tilekit.art.colours import INK, TIMBER, contrasting, darker, lighter, lightness, mix
from tilekit.art.geometry import as_line, headings, lines_of
from tilekit.art.shapes import Outline, Path, Shape
from tilekit.art.textures.marks import dots
from tilekit.art.textures.patch import Patch

_STEEL = "#3c3f48"


def verges(patch: Patch) -> list[Shape]:
    colour = patch.colour
    dust = mix(colour, TIMBER, 0.3) if lightness(colour) > 0.65 else lighter(colour, 0.3)
    ruts = _beside(patch, 0.17)
    return [
        patch.edge(INK, 2.6, opacity=0.1),
        patch.ground(),
        patch.inside(
            patch.edge(dust, 2.4),
            Path(ruts, stroke=mix(colour, dust, 0.9), width=0.4, dash=(9, 2.5, 4, 3.5)),
        ),
        Path(dots(patch.scatter(0.5, apart=9, margin=1.6), 0.42), contrasting(colour, 0.3)),
        patch.edge(darker(mix(colour, TIMBER, 0.3), 0.5), 0.55),
    ]


def rails(patch: Patch) -> list[Shape]:
    if not patch.track:
        return verges(patch)
    colour, width = patch.colour, patch.track.width
    sleepers = Path(patch.lines, stroke=darker(TIMBER, 0.25), width=width * 0.76, dash=(1.2, 2))
    steel = _beside(patch, 0.21)
    return [
        patch.ground(lighter(colour, 0.45)),
        patch.inside(
            patch.edge(colour, 2),
            sleepers,
            Path(steel, stroke=_STEEL, width=1.2),
            Path(steel, stroke=lighter(_STEEL, 0.8), width=0.45, opacity=0.95),
        ),
        patch.edge(darker(colour, 0.45), 0.5),
    ]


def _beside(patch: Patch, share: float) -> Outline:
    """A line on each side of a path's middle, that share of its width away."""
    if not patch.track:
        return ()
    aside = 1j * patch.track.width * share
    lines = [line + hand * aside * headings(line) for line in patch.track.lines for hand in (1, -1)]
    return lines_of(map(as_line, lines))
