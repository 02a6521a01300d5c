"""Random tile sets and rulesets, on both grids, that between them use every rule primitive."""

from functools import cache
from random import Random

from tests.helpers import loaded
from tilekit.model.grid import GRIDS

AREAS, PATHS, SITE, FILL = ("wood", "town"), ("track", "brook"), "shrine", "heath"
TERRAINS = (FILL, *AREAS, *PATHS, SITE)
SYMBOLS = ("deer", "ore")
PIECES = ("scout", "chief", "hut")
EDGES = {
    **{area: [area] for area in (FILL, *AREAS)},
    **{path: [FILL, path, FILL] for path in PATHS},
    "verge": [FILL, "wood"],
    "hem": ["wood", FILL],
}


@cache
def generated_tileset(seed, grid=None):
    return loaded(tiles=tileset_data(seed, grid))


@cache
def generated_game(seed, grid=None):
    tiles = tileset_data(seed, grid)
    return loaded(ruleset_data(seed, tiles), tiles)


def tileset_data(seed, grid=None):
    """A tile set as it would be written in YAML. Odd seeds are hex, unless `grid` says."""
    chance = Random(f"tiles {seed}")
    grid = GRIDS[grid or ("square", "hex")[seed % 2]]
    by_corners = chance.random() < 0.25
    kinds = [FILL, *chance.sample([*AREAS, *PATHS], chance.randint(1, 3))]
    if chance.random() < 0.2:
        kinds += ["verge", "hem"]
    tiles = {}
    for number in range(chance.randint(6, 12)):
        tile = _corner_tile(chance, grid) if by_corners else _edge_tile(chance, grid, kinds)
        if chance.random() < 0.2:
            tile["group"] = chance.choice(["early", "later"])
        tiles[f"t{number}"] = {"count": chance.randint(1, 4), **tile}
    return {
        "name": f"Set {seed}",
        "grid": grid.name,
        "terrains": {
            FILL: {"colour": "#a9c774", "fills": True},
            "wood": {"colour": "#3f7d4e"},
            "town": {"colour": "#c9905a"},
            "track": {"colour": "#efe4c8", "shape": "path"},
            "brook": {"colour": "#5b9bd5", "shape": "path"},
            SITE: {"colour": "#6f4fa3", "shape": "site"},
        },
        "symbols": {"deer": {"icon": "star"}, "ore": {}},
        "edges": {name: list(bands) for name, bands in EDGES.items()},
        "tiles": tiles,
    }


def _corner_tile(chance, grid):
    corners = [chance.choice([FILL, FILL, *AREAS])]
    for _ in grid.corners[1:]:
        corners.append(corners[-1] if chance.random() < 0.6 else chance.choice([FILL, *AREAS]))
    return {"corners": corners}


def _edge_tile(chance, grid, kinds):
    edges = [chance.choice(kinds) for _ in grid.sides]
    reaching = [next((t for t in EDGES[edge] if t != FILL), FILL) for edge in edges]
    groups = []
    for side, terrain in enumerate(reaching):
        mates = [g for g in groups if g[0] == terrain and not _crosses(g, side, groups)]
        if mates and chance.random() < 0.7:
            chance.choice(mates)[1].append(side)
        elif terrain != FILL:
            groups.append((terrain, [side]))
    has_site = chance.random() < 0.2
    sizes = sorted(len(sides) for terrain, sides in groups if terrain in AREAS)
    dead_ends = sum(terrain in PATHS and len(sides) == 1 for terrain, sides in groups)
    # A lone dead end between two equal areas would need `ends_at`; a site settles it.
    has_site |= dead_ends == 1 and len(sizes) > 1 and sizes[-1] == sizes[-2]
    segments = [{terrain: [grid.sides[side] for side in sides]} for terrain, sides in groups]
    segments += [{SITE: []}] * has_site
    for segment in segments:
        if chance.random() < 0.3:
            segment["symbols"] = chance.choices(SYMBOLS, k=chance.randint(1, 2))
    return {"edges": edges, "segments": segments}


def _crosses(group, side, groups):
    """Whether reaching `side` would cross another segment. Only unlike paths have bridges."""
    terrain, sides = group
    for other, theirs in groups:
        bridged = terrain in PATHS and other in PATHS and terrain != other
        within = [sides[-1] < reached < side for reached in theirs]
        if theirs is not sides and not bridged and any(within) and not all(within):
            return True
    return False


def ruleset_data(seed, tiles):
    chance = Random(f"rules {seed}")

    def maybe(odds, **keys):
        return keys if chance.random() < odds else {}

    def some(names):
        return chance.sample(names, chance.randint(1, len(names)))

    features = {
        terrain: {
            "finished": chance.choice(["closed", "closed", "closed", "surrounded", "never"]),
            **maybe(0.4, goods=some(SYMBOLS)),
        }
        for terrain in TERRAINS
    }
    features[SITE]["finished"] = chance.choice(["surrounded", "surrounded", "closed"])
    for feature in features.values():
        if feature["finished"] == "never":
            feature.pop("goods", None)
    lay = {
        "do": "lay_tiles",
        "unplayable": chance.choice(["discard", "set_aside"]),
        "claim": {
            "pieces": some(PIECES[:2]),
            "features": list(TERRAINS) if chance.random() < 0.7 else some(TERRAINS),
            "only_unclaimed": chance.random() < 0.7,
        },
        **maybe(0.35, draw={chance.choice(["hand", "market"]): chance.randint(1, 3)}),
        **maybe(0.35, must_match=chance.sample(TERRAINS[:-1], chance.randint(0, 2))),
        **maybe(0.2, keep_connected=[FILL, *chance.sample(TERRAINS[1:], chance.randint(0, 3))]),
    }
    first = next(iter(tiles["tiles"]))
    setup = [f"{first} 0,0 r{chance.randrange(4)}"]
    paths = [edge for edge in tiles["tiles"][first].get("edges", []) if edge in PATHS]
    if paths and chance.random() < 0.4:
        lay["continue"] = {"terrain": paths[0], **maybe(0.7, bends="alternate")}
    if "keep_connected" in lay or ("continue" not in lay and chance.random() < 0.1):
        setup = []  # The first tile might itself be in two parts.
    elif chance.random() < 0.25:
        setup.append(f"{first} 1,1 r0" if tiles["grid"] == "hex" else f"{first} 1,-1 r0")
        tiles["tiles"][first]["count"] += 1
        lay.update(maybe(0.7, min_neighbours=2))
    spread = {
        "do": "spread",
        "piece": "hut",
        "over": chance.choice([FILL, FILL, *AREAS]),
        "from": [*some(PIECES[:2]), *["hut"] * (chance.random() < 0.8)],
    }
    groups = sorted({tile["group"] for tile in tiles["tiles"].values() if "group" in tile})
    return {
        "name": f"Game {seed}",
        "tileset": "tiles",
        "players": {"min": chance.choice([1, 2, 2]), "max": chance.randint(2, 5)},
        "params": {"bonus": chance.randint(-2, 5)},
        "pieces": {
            "scout": {"count": chance.randint(1, 6)},
            "chief": {"count": chance.randint(1, 2), "strength": chance.randint(2, 3)},
            "hut": {"count": chance.randint(2, 8)},
        },
        "features": features,
        **({"setup": setup} if setup else {}),
        **(maybe(0.7, pile=some(groups)) if groups else {}),
        **maybe(0.3, board=chance.choice([{"radius": 2}, {"x": [-1, 3], "y": [-2, 1]}])),
        "phases": {"build": lay, **maybe(0.4, settle=spread)},
        "scoring": dict(_rows(chance, features)),
        "majority": {"ties": chance.choice(["full", "split", "none"])},
        **maybe(0.3, start_points=[0, chance.randint(-3, 6)]),
        **maybe(0.35, rounds={"count": chance.randint(2, 3), "starts": chance.choice(_STARTS)}),
        **maybe(0.2, end={"score": f"{chance.randint(5, 30)} + players"}),
        "winner": maybe(0.2, team="10 * players + bonus")
        or {"ties": chance.choice([["shared"], ["rounds_won", "shared"]])},
    }


_STARTS = ("next", "loser")
_FEATURE_NAMES = (
    *("tiles", "tiles", "around", "open_ends", "pieces", "players", "bonus", *SYMBOLS),
    *("touching(heath)", "touching(wood)", "touching(town, finished)", "touching(track, finished)"),
    *("touching_symbols(deer)", "touching_symbols(ore, finished)"),
)
_TILE_NAMES = ("matches", "matches", "neighbours", "around", "players", "bonus", *SYMBOLS)


def _rows(chance, features):
    for number, terrain in enumerate([*TERRAINS, *chance.sample(TERRAINS, 2)]):
        finishes = features[terrain]["finished"] != "never"
        pays = chance.choice(["majority", "majority", "everyone", *["finisher"] * finishes])
        row = {"feature": terrain, "pays": pays}
        if finishes:
            row["finished"] = _formula(chance, _FEATURE_NAMES)
        if pays != "finisher" and (not finishes or chance.random() < 0.8):
            row["at_end"] = _formula(chance, _FEATURE_NAMES)
        if chance.random() < 0.2:
            row["largest"] = chance.choice(["tiles", "tiles", "deer - open_ends"])
        yield f"row{number}", row
    yield "each", {"piece": chance.choice(PIECES), "each": _formula(chance, _FEATURE_NAMES)}
    if chance.random() < 0.4:
        yield "laid", {"laid": _formula(chance, _TILE_NAMES)}
    for symbol in sorted({s for feature in features.values() for s in feature.get("goods", [])}):
        formula = _formula(chance, (*SYMBOLS, "players", "bonus"))
        pays = chance.choice(["majority", "everyone"])
        yield f"most_{symbol}", {"goods": symbol, "at_end": formula, "pays": pays}


def _formula(chance, names, depth=2):
    if depth == 0 or chance.random() < 0.3:
        return chance.choice(names) if chance.random() < 0.7 else str(chance.randint(0, 5))
    a, b, c = (f"({_formula(chance, names, depth - 1)})" for _ in range(3))
    signs = ["+", "+", "+", "*", "-", "//", "<", "<=", ">", ">=", "==", "!=", "and", "or"]
    forms = [f"min({a}, {b})", f"max({a}, {b})", f"{a} if {c} else {b}", f"not {a}", f"-{a}"]
    return chance.choice([*(f"{a} {sign} {b}" for sign in signs), *forms])
