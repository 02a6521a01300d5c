"""Random tiles that are valid but far harder to draw than a game's.

They have up to four bands a side, segments that cross, paths that fill a side or lie side by
side, several sites, written ends and borders, and sometimes no fill at all.
"""

from functools import cache
from random import Random

from tests.helpers import loaded
from tilekit.model.grid import GRIDS

AREAS, PATHS = ("wood", "town", "lake"), ("road", "river")
TERRAINS = {
    "heath": {"colour": "#a9c774"},
    "wood": {"colour": "#3f7d4e"},
    "town": {"colour": "#d9b079", "texture": "walls"},
    "lake": {"colour": "#4f8fc9"},
    "road": {"colour": "#efe4c8", "shape": "path"},
    "river": {"colour": "#6fb1e0", "shape": "path"},
    "shrine": {"colour": "#6f4fa3", "shape": "site"},
    "keep": {"colour": "#b5402f", "shape": "site"},
}
EDGES = [
    *(["heath"], ["heath"], ["wood"], ["town"], ["lake"], ["road"]),
    *(["heath", "road", "heath"], ["heath", "river", "heath"], ["wood", "road", "wood"]),
    *(["heath", "lake"], ["wood", "lake"], ["lake", "heath", "town"], ["town", "river", "heath"]),
    ["heath", "road", "river", "heath"],
]


@cache
def awkward_tileset(seed, grid, tiles=6):
    chance, sides = Random(f"awkward {seed} {grid}"), GRIDS[grid].sides
    has_fill = chance.random() < 0.8
    terrains = {**TERRAINS, "heath": {**TERRAINS["heath"], "fills": has_fill}}
    kinds = chance.sample(EDGES, chance.randint(2, 4))
    return loaded(
        tiles={
            "name": f"Awkward {seed}",
            "grid": grid,
            "terrains": terrains,
            "symbols": {"ore": {}},
            "edges": {"-".join(edge): list(edge) for edge in kinds},
            "tiles": {f"t{i}": _tile(chance, sides, kinds, has_fill) for i in range(tiles)},
        }
    )


def _tile(chance, sides, kinds, has_fill):
    edges = [chance.choice(kinds) for _ in sides]
    segments = []
    for side, edge in zip(sides, edges, strict=True):
        for position, terrain in enumerate(edge, 1):
            alike = [segment for segment in segments if segment["terrain"] == terrain]
            if alike and chance.random() < 0.6:
                chance.choice(alike[-2:])["reaches"].append(f"{side}{position}")
            elif terrain != "heath" or not has_fill:
                segments.append({"terrain": terrain, "reaches": [f"{side}{position}"]})
    areas = [f"{s['terrain']}@{s['reaches'][0]}" for s in segments if s["terrain"] in AREAS]
    dead_ends = [s for s in segments if s["terrain"] in PATHS and len(s["reaches"]) == 1]
    if areas and len(dead_ends) == 1:
        dead_ends[0]["ends_at"] = chance.choice(areas)
    for site in ("shrine", "keep"):
        if chance.random() < 0.2:
            hosts = {"borders": [chance.choice(areas)]} if areas and chance.random() < 0.4 else {}
            segments.append({"terrain": site, **hosts})
    for segment in segments:
        if chance.random() < 0.1:
            segment["symbols"] = ["ore"]
    return {"edges": ["-".join(edge) for edge in edges], "segments": segments}
