"""Small games that are each broken, or awkward, in one way."""

import yaml

from tests.helpers import as_yaml, loaded
from tilekit.check.effort import Effort
from tilekit.check.report import check_loaded

QUICK = Effort(0.03)

WORDS = """
grid: square
terrains:
  grass: {fills: true}
  lane: {shape: path}
  town: {}
edges: {grass: [grass], lane: [grass, lane, grass], town: [town]}
"""
TILES = """
cap: {count: 4, edges: [town, grass, grass, grass], segments: [town: [N]]}
end: {count: 4, edges: [lane, grass, grass, grass], segments: [lane: [N]]}
lawn: {count: 2, edges: [grass, grass, grass, grass]}
"""
RULES = """
tileset: tiles
players: {min: 2, max: 3}
pieces: {scout: {count: 3}}
features: {lane: {finished: closed}, town: {finished: closed}}
setup: ["lawn 0,0 r0"]
phases: {build: {do: lay_tiles, claim: {}}}
scoring: {lane: {finished: tiles, at_end: 1}, town: {finished: tiles, at_end: 1}}
"""
ISLAND = """
terrains: {sea: {}}
edges: {sea: [sea]}
tiles: {isle: {count: 2, edges: [sea, sea, sea, sea], segments: [sea: [N, E, S, W]]}}
"""


def merged(base, changes):
    """As under `extends`: mappings merge, and null removes."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    both = base | {key: merged(base.get(key), value) for key, value in changes.items()}
    return {key: value for key, value in both.items() if value is not None}


def village_data(rules="{}", tiles="{}"):
    tileset = yaml.safe_load(WORDS) | {"tiles": yaml.safe_load(TILES)}
    ruleset = merged(yaml.safe_load(RULES), yaml.safe_load(rules))
    return ruleset, merged(tileset, yaml.safe_load(tiles))


def village(rules="{}", tiles="{}"):
    """A sound game of ten tiles, with changes to its ruleset and to its tile set."""
    return loaded(*village_data(rules, tiles), version=2)


def write_village(folder, rules="{}", tiles="{}", version=1):
    files = (("village", "ruleset"), ("tiles", "tileset"))
    for (name, kind), data in zip(files, village_data(rules, tiles), strict=True):
        text = as_yaml({"format": version, "kind": kind} | data)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder / "village.yaml"


def said(game, severity, effort=QUICK):
    return [f.message for f in check_loaded(game, effort).findings if f.severity == severity]
