"""A small sound game to break, and ways to write it out."""

from pathlib import Path

from tilekit.files.load import inspect

TILES = """\
format: 1
kind: tileset
name: Meadows
grid: square
size: 45mm

terrains:
  grass: {colour: "#9cc56b", fills: true}
  lane:  {colour: "#f3ead3", shape: path}
  town:
    colour: "#cf9f62"
    texture: walls
  well:  {colour: "#6f4fa3", shape: site}

symbols:
  flag: {icon: pennant}

edges:
  grass: [grass]
  town:  [town]
  lane:  [grass, lane, grass]

tiles:
  gate: {count: 4, edges: [town, lane, grass, lane], segments: [town: [N], lane: [E, W]]}
  bend: {count: 9, edges: [grass, grass, lane, lane], segments: [lane: [S, W]]}
  keep:
    count: 2
    group: late
    edges: [town, town, grass, town]
    segments:
      - {town: [N, E, W], symbols: [flag]}
  pump: {edges: [grass, grass, grass, grass], segments: [well: []]}
"""

GAME = """\
format: 1
kind: ruleset
name: Meadows
tileset: tiles
players: {min: 2, max: 4}

pieces:
  walker: {count: 7}

features:
  lane: {finished: closed}
  town: {finished: closed, role: Mayor}

params: {bonus: 2}

setup:
  - gate 0,0 r0

phases:
  build:
    do: lay_tiles
    claim:
      pieces: [walker]
      features: [lane, town]

scoring:
  lane: {finished: tiles}
  town:
    finished: 2 * tiles + bonus * flag
    at_end: tiles
"""


def write(folder, **files):
    """Write each text to NAME.yaml, with the sound game for any not given; gives game.yaml."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, text in {"tiles": TILES, "game": GAME, **files}.items():
        Path(folder, f"{name}.yaml").write_text(text, encoding="utf-8")
    return Path(folder, "game.yaml")


def edited(text, old, new):
    assert text.count(old) == 1, f"{old!r} must be there once"
    return text.replace(old, new)


def ruleset(body):
    return f"format: 1\nkind: ruleset\n{body}\n"


def tileset(body):
    return f"format: 1\nkind: tileset\n{body}\n"


def only_finding(game, *settings):
    findings = inspect(game, settings).findings
    assert len(findings) == 1, "\n".join(map(str, findings))
    return findings[0]
