"""A ruleset: from its nodes, with `extends` and settings applied, to the model."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.parsing.schema import conform, schema_of
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.files.ruleset.merging import merged
from tilekit.files.ruleset.phases import PhaseReader
from tilekit.files.ruleset.scoring import RowReader
from tilekit.files.ruleset.settings import is_setting
from tilekit.files.ruleset.setup import SetupReader
from tilekit.files.shelf import Shelf
from tilekit.files.tileset.reading import Draft, TileSetReader, check_tile_count, groups_of
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay
from tilekit.model.phases import LayTiles, Phase, SpreadPieces
from tilekit.model.rows import Row
from tilekit.model.ruleset import FeatureRule, Param, Piece, Ruleset, Target
from tilekit.model.words import did_you_mean


def with_extends(root: Node, chain: tuple[Path, ...], shelf: Shelf) -> Node:
    """A ruleset laid over all that it extends."""
    if "extends" not in root or root["extends"].is_null:
        return root
    with shelf.report.part():
        path = shelf.follow(root["extends"], "ruleset", chain)
        base = with_extends(shelf.document(path, "ruleset"), (*chain, path), shelf)
        return merged(base, root, schema_of("ruleset"), shelf.report)
    # What is missing can't be judged, but what is written can.
    conform(root, "ruleset", shelf.report)
    raise AlreadyReportedError


def build_ruleset(written: Node, name: str, shelf: Shelf) -> Ruleset:
    report = shelf.report
    root = conform(written, "ruleset", report)
    draft = _with_changes(_tilesets(root, shelf), root, report)
    words = draft.words
    players = report.attempt(_players, root)
    most_players = players[1] if players else None
    pieces = Known.read("piece", root.part("pieces"), _piece, report)
    params = Known.read("param", root.part("params"), lambda n: _param(n, draft), report)
    features = Known.read(
        "feature", root.part("features"), lambda n: _feature(n, draft, report), report
    )
    formulas = FormulaReader(draft, params, most_players or 1)
    row_reader = RowReader(words, pieces, features, formulas, report)
    rows = Known.read("row", root.part("scoring"), row_reader.row, report)
    sides = len(words.grid.sides) if words.grid else None
    phase_reader = PhaseReader(words.terrains, pieces, features, sides, report)
    phases = report.attempt(lambda: phase_reader.phases(root["phases"])) or Known("phase")
    board = report.attempt(_board, root.part("board")) or Bounds()
    parts: dict[str, Any] = {
        "setup": report.attempt(_setup, root, draft, board, phases, report),
        "pile": report.attempt(groups_of(draft.tiles).names, root.part("pile"), report),
        "start_points": report.attempt(_start_points, root.part("start_points"), most_players),
        "end_score": report.attempt(_game_formula, root.part("end"), "score", formulas),
        "team_target": report.attempt(_game_formula, root.part("winner"), "team", formulas),
        "targets": report.attempt(_targets, root.part("targets"), rows, report),
    }
    if report.failed:
        raise AlreadyReportedError
    tileset = draft.tileset()
    rules = Ruleset(
        replace(tileset, tiles={name: tile for name, tile in tileset.tiles.items() if tile.count}),
        *sound(players),
        phases=tuple(phases.sound.values()),
        board=board,
        pieces=pieces.sound,
        features=features.sound,
        scoring=tuple(rows.sound.values()),
        majority_ties=root.part("majority").get("ties", "full"),
        rounds=root.part("rounds").get("count", 1),
        next_starter=root.part("rounds").get("starts", "next"),
        winner_ties=tuple(root.part("winner").get("ties", ["shared"])),
        name=root.get("name") or name,
        params=params.sound,
        sources={node.key: node.place for node in root},
        source=root.source,
        **parts,
    )
    _refuse_idle_settings(rules, report)
    return rules


def _tilesets(root: Node, shelf: Shelf) -> Draft:
    with shelf.report.part():
        if "tileset" not in root:
            raise root.lacks("tileset", "Name the game's tiles with `tileset: NAME`.")
        node = root["tileset"]
        names = node.items if isinstance(node.value, list) else [node]
        return TileSetReader(shelf).combined(names)
    return Draft.empty(complete=False)


def _with_changes(draft: Draft, root: Node, report: Report) -> Draft:
    tiles = replace(draft.tiles, things=dict(draft.tiles.things))
    with report.part():
        for node in root.part("tiles"):
            with report.part():
                tile = tiles.thing(node.name())
                tiles.things[tile.name] = None
                count = node["count"].number if "count" in node else tile.count
                group = node.get("group", tile.group) or None
                tiles.things[tile.name] = replace(tile, count=count, group=group)
        check_tile_count(tiles, root.part("tiles" if "tiles" in root else "tileset").place)
    return replace(draft, tiles=tiles)


def _players(root: Node) -> tuple[int, int]:
    if "players" not in root:
        raise root.lacks("players", "Write `players: {min: 2, max: 4}`.")
    node = root["players"]
    fewest, most = node["min"].number, node["max"].number
    if fewest > most:
        blamed = node["min"] if is_setting(node["min"].source) else node["max"]
        message = f"`players` has a `max` of {most}, below its `min` of {fewest}"
        raise blamed.fault(message, "Raise `max` or lower `min`.")
    return fewest, most


def _piece(node: Node) -> Piece:
    return Piece(node.key, node["count"].number, node.get("strength", 1), node.place)


def _param(node: Node, draft: Draft) -> Param:
    if node.key in draft.words.symbols.things:
        message = f"{node.key} is both a param and a symbol, so a formula can't tell which is meant"
        raise node.name().fault(message, "Rename the param.")
    return Param(node.number, node.place)


def _feature(node: Node, draft: Draft, report: Report) -> FeatureRule:
    goods = report.attempt(draft.words.symbols.names, node.part("goods"), report)
    terrain = draft.words.terrains.name(node.name())
    if node.doubtful or node.part("finished").broken:
        raise AlreadyReportedError
    finished = node.get("finished", "never")
    if goods and finished == "never":
        message = f"a {terrain} is never finished, so nobody collects these goods"
        report.warn(message, "Say when it is `finished`.", node["goods"].place)
    return FeatureRule(terrain, finished, sound(goods), node.get("role") or None, node.place)


def _board(node: Node) -> Bounds:
    def span(key: str) -> tuple[int, int] | None:
        if key not in node:
            return None
        low, high = (end.number for end in node[key])
        if low > high:
            remedy = f"Write the lower first: [{high}, {low}]."
            raise node[key].fault(f"the board's `{key}` runs backwards", remedy)
        return low, high

    return Bounds(span("x"), span("y"), node.get("radius"))


def _setup(
    root: Node, draft: Draft, board: Bounds, phases: Known[Phase], report: Report
) -> tuple[Lay, ...]:
    laying = next((phase for phase in phases.sound.values() if isinstance(phase, LayTiles)), None)
    reader = SetupReader(draft, board, laying)
    lays = report.each(reader.lay, root.part("setup"))
    reader.check_connected()
    if not (lays or root.doubtful or board.hold(reader.grid, (0, 0))):
        message = "with no setup the first tile is laid at 0,0, which is off the board"
        raise root["board"].name().fault(message, "Widen `board`, or add a `setup`.")
    return lays


def _start_points(node: Node, most_players: int | None) -> tuple[int, ...]:
    if most_players is None:
        raise AlreadyReportedError
    points = dict.fromkeys(map(str, range(1, most_players + 1)), 0)
    for position, entry in enumerate(node, 1):
        seat = str(position) if isinstance(node.value, list) else entry.key
        if seat not in points:
            message = f'there is no seat "{shortened(seat)}" to start with points'
            raise entry.fault(message, f"Seats count from 1 to {most_players}.", entry.place)
        points[seat] = entry.number
    values = list(points.values())
    while values and not values[-1]:
        values.pop()
    return tuple(values)


def _game_formula(node: Node, key: str, formulas: FormulaReader) -> Formula | None:
    return formulas.of_game(node[key]) if key in node else None


def _targets(mapping: Node, rows: Known[Row], report: Report) -> dict[str, Target]:
    targets = {}
    for node in mapping:
        with report.part():
            for entry in node if node.key == "share" else [node]:
                with report.part():
                    name = node.key if entry is node else f"share.{rows.name(entry.name())}"
                    targets[name] = _target(entry)
    return targets


def _target(node: Node) -> Target:
    if not ("min" in node or "max" in node):
        raise node.lacks("max", "Give the target a `min`, a `max` or both.")
    low, high = node.get("min"), node.get("max")
    if low is not None and high is not None and low > high:
        message = f"this target's `max` of {high} is below its `min` of {low}"
        raise node["max"].fault(message, "Swap them.")
    return Target(low, high, node.place)


def _refuse_idle_settings(rules: Ruleset, report: Report) -> None:
    """A setting that adds a param or a piece which nothing uses has a misspelt name."""
    params = rules.params_used
    pieces = {phase.piece for phase in rules.phases if isinstance(phase, SpreadPieces)}
    pieces.update(rules.laying.claim.pieces if rules.laying.claim else ())
    for kind, things, used in (("param", rules.params, params), ("piece", rules.pieces, pieces)):
        for name, thing in things.items():
            if is_setting(thing.source) and name not in used:
                remedy = did_you_mean(name, (other for other in things if other != name))
                message = f'nothing in the game uses a {kind} "{name}"'
                report.add(TilekitError(Finding(message, remedy or "Drop it.", thing.source)))
