"""A ruleset: from its composed nodes to the model."""

from dataclasses import replace
from typing import Any

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.parsing.schema import conform, schema_of
from tilekit.files.resolver import Resolver
from tilekit.files.ruleset import things
from tilekit.files.ruleset.about import about
from tilekit.files.ruleset.board import (
    bounds,
    check_room_to_lay_anywhere,
    printed_lays,
    with_printed_counts,
)
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.files.ruleset.naming import Naming, game_formulas
from tilekit.files.ruleset.phases import PhaseReader, with_steps
from tilekit.files.ruleset.rules import rule
from tilekit.files.ruleset.scoring import RowReader
from tilekit.files.ruleset.settings import is_setting
from tilekit.files.ruleset.setup import SetupReader
from tilekit.files.ruleset.slips import without_slips
from tilekit.files.ruleset.steps import StepReader, lifts_tiles
from tilekit.files.ruleset.tiles import with_own_tiles
from tilekit.files.tileset.looks import icon_of
from tilekit.files.tileset.reading import Draft, TileSetReader, groups_of
from tilekit.language.lowering import program_of
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.formula import Formula
from tilekit.model.grid import Bounds
from tilekit.model.move import Lay
from tilekit.model.phases import LayTiles, SpreadPieces
from tilekit.model.rows import FeatureRow, Row
from tilekit.model.ruleset import FeatureRule, OwnWord, Param, Piece, Ruleset, Target, TieBreak
from tilekit.model.words import did_you_mean


def build_ruleset(written: Node, name: str, resolver: Resolver) -> Ruleset:
    report = resolver.report
    root = conform(without_slips(written, schema_of("ruleset"), report), "ruleset", report)
    draft, players = _tilesets(root, resolver), report.attempt(_players, root)
    params = Known.read("param", root.part("params"), lambda n: _param(n, draft), report)
    words = report.attempt(things.words, root.part("words"), report) or {}
    counts = CountReader(game_formulas(params, words, players), players)
    draft = with_own_tiles(draft, root, counts, resolver)
    board = report.attempt(bounds, root.part("board")) or Bounds()
    boards = players[-1] if players and board.each_seat else 1
    printed = report.attempt(printed_lays, root.part("board"), board, draft, report) or []
    draft = with_printed_counts(draft, printed, boards)
    terrains = draft.words.terrains
    pieces = Known.read("piece", root.part("pieces"), lambda n: things.piece(n, counts), report)
    features = Known.read(
        "feature", root.part("features"), lambda n: _feature(n, draft, report), report
    )
    sides = len(draft.words.grid.sides) if draft.words.grid else None
    phase_reader = PhaseReader(terrains, pieces, features, sides, counts, report)
    phases = report.attempt(lambda: phase_reader.phases(root["phases"])) or Known("phase")
    laying = next((phase for phase in phases.sound.values() if isinstance(phase, LayTiles)), None)
    named = Naming.read(root, draft, pieces, features, laying, board, counts, report)
    formulas = named.formulas
    row_reader = RowReader(draft.words, pieces, features, formulas, report)
    rows = Known.read("row", root.part("scoring"), row_reader.row, report)
    rule_names = report.attempt(lambda: list(root.part("rules").entries)) or []
    steps = StepReader(formulas, rule_names, report, "setup", _greatest_pay(rows, formulas))
    if lifts_tiles(root.data()):
        steps = replace(steps, may_vanish=("space", "cell", "segment", "feature"))
    if laying:
        report.attempt(_refuse_large_tiles, root["phases"][laying.name], draft)
    if laying and not (laying.min_neighbours or root.part("board").broken):
        report.attempt(check_room_to_lay_anywhere, root["phases"][laying.name], board)
    setup = SetupReader(draft, board, counts, laying)

    def icon(node: Node) -> Any:
        return report.attempt(icon_of, node["icon"], resolver) if "icon" in node else None

    counters = {
        name: replace(counter, icon=icon(root["counters"][name]))
        for name, counter in named.counters.sound.items()
    }

    def whole_piece(piece: Piece) -> Piece:
        node = root["pieces"][piece.name]
        goes_on = terrains.names(node["goes_on"], report) if "goes_on" in node else None
        return things.with_formulas(
            replace(piece, goes_on=goes_on, icon=icon(node)), node, formulas
        )

    parts: dict[str, Any] = {
        "pieces": {name: report.attempt(whole_piece, p) for name, p in pieces.sound.items()},
        "phases": tuple(
            report.attempt(with_steps, phase, root["phases"][name], steps)
            for name, phase in phases.sound.items()
        ),
        "rules": Known.read("rule", root.part("rules"), lambda n: rule(n, steps), report).sound,
        "stacks": {
            name: report.attempt(things.with_sorting, stack, root["stacks"][name], formulas)
            for name, stack in named.stacks.sound.items()
        }
        | named.decks.stacks.sound,
        "cards": {
            name: report.attempt(named.decks.whole, card, formulas, resolver)
            for name, card in named.decks.cards.sound.items()
        },
        "about": report.attempt(about, root, formulas.names.params, report),
        "deck_looks": Known.read(
            "deck", root.part("decks"), lambda n: named.decks.look(n, resolver), report
        ).sound,
        "winner_ties": report.attempt(_tie_breaks, root.part("winner"), formulas, report),
        "setup": report.attempt(_setup, root, printed, setup, report),
        "setup_steps": report.attempt(lambda: steps.in_order(_setup_steps(root), formulas.scope)),
        "pile": report.attempt(groups_of(draft.tiles).names, root.part("pile"), report),
        "start_points": report.attempt(_start_points, root.part("start_points"), counts),
        "rounds": report.attempt(_rounds, root.part("rounds"), counts),
        "end_score": report.attempt(_game_formula, root.part("end"), "score", counts.formulas),
        "team_target": report.attempt(_game_formula, root.part("winner"), "team", counts.formulas),
    }
    step_rows = dict.fromkeys(steps.rows_scored)
    all_rows = replace(rows, things=step_rows | rows.things)
    targets = report.attempt(_targets, root.part("targets"), all_rows, report)
    if report.failed:
        raise AlreadyReportedError
    tileset = draft.tileset()
    rules = Ruleset(
        replace(tileset, tiles={name: tile for name, tile in tileset.tiles.items() if tile.count}),
        sound(players)[0],
        sound(players)[-1],
        board=board,
        features=features.sound,
        scoring=tuple(rows.sound.values()),
        majority_ties=root.part("majority").get("ties", "full"),
        next_starter=root.part("rounds").get("starts", "next"),
        counters=counters | named.dice.sound,
        printed=tuple(dict.fromkeys(lay.tile for _, lay in printed)),
        boards=boards,
        varying=counts.varying,
        words={key: OwnWord(key, node.text, node.place) for key, node in named.words.items()},
        name=root.get("name") or name,
        params=params.sound,
        targets=sound(targets),
        sources={node.key: node.place for node in root},
        source=root.source,
        **parts,
    )
    _refuse_idle_settings(rules, report)
    if rules.rules or any(rules.steps()):
        program_of(rules, rules.max_players)  # It refuses rules that run inside themselves.
    return rules


def _tilesets(root: Node, resolver: Resolver) -> Draft:
    with resolver.report.part():
        if "tileset" not in root:
            raise root.lacks("tileset", "Name the game's tiles with `tileset: NAME`.")
        node = root["tileset"]
        names = node.items if isinstance(node.value, list) else [node]
        return TileSetReader(resolver).combined(names)
    return Draft.empty(complete=False)


def _greatest_pay(rows: Known[Row], formulas: FormulaReader) -> int:
    pay = (row.at_end for row in rows.sound.values() if isinstance(row, FeatureRow))
    return max((formulas.sizes.greatest(points.term) for points in pay if points), default=0)


def _rounds(node: Node, counts: CountReader) -> int:
    return counts.greatest(node["count"], ("rounds", "")) if "count" in node else 1


def _players(root: Node) -> range:
    if "players" not in root:
        raise root.lacks("players", "Write `players: {min: 2, max: 4}`.")
    node = root["players"]
    fewest, most = node["min"].number, node["max"].number
    if fewest > most:
        blamed = node["min"] if is_setting(node["min"].source) else node["max"]
        message = f"`players` has a `max` of {most}, below its `min` of {fewest}"
        raise blamed.fault(message, "Raise `max` or lower `min`.")
    return range(fewest, most + 1)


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


def _setup_steps(root: Node) -> list[Node]:
    return [item for item in root.part("setup") if _is_step(item, root)]


def _is_step(item: Node, root: Node) -> bool:
    rules = root.part("rules").value
    names_a_rule = isinstance(item.value, str) and isinstance(rules, dict) and item.value in rules
    return isinstance(item.value, dict) or names_a_rule


def _setup(
    root: Node, printed: list[tuple[Node, Lay]], reader: SetupReader, report: Report
) -> tuple[Lay, ...]:
    def laid(node: Node) -> Lay:
        lay = reader.lay(node)
        if any(lay.tile == other.tile for _, other in printed):
            message = f"tile {lay.tile} is printed on the board, so there is none to lay"
            raise node.fault(message, "Write this under the board's `printed` too.")
        return lay

    items = (item for item in root.part("setup") if not _is_step(item, root))
    lays = tuple(reader.put(*written) for written in printed) + report.each(laid, items)
    reader.check_connected()
    is_free = reader.laying and not reader.laying.min_neighbours
    if not (lays or is_free or root.doubtful or reader.board.hold(reader.grid, (0, 0))):
        message = "with no setup the first tile is laid at 0,0, which is off the board"
        raise root["board"].name().fault(message, "Widen `board`, or add a `setup`.")
    return lays


def _start_points(node: Node, counts: CountReader) -> tuple[int, ...]:
    most_players = sound(counts.players)[-1]
    points = dict.fromkeys(map(str, range(1, most_players + 1)), 0)
    for position, entry in enumerate(node, 1):
        seat = str(position) if isinstance(node.value, list) else entry.key
        if seat not in points:
            message = f'there is no seat "{shortened(seat)}" to start with points'
            raise entry.fault(message, f"Seats count from 1 to {most_players}.", entry.place)
        points[seat] = counts.greatest(entry, ("start_points", seat))
    values = list(points.values())
    while values and not values[-1]:
        values.pop()
    return tuple(values)


def _tie_breaks(winner: Node, formulas: FormulaReader, report: Report) -> tuple[TieBreak, ...]:
    def tie_break(node: Node) -> TieBreak:
        named: tuple[TieBreak, ...] = "rounds_won", "shared"
        if node.text in named:
            return named[named.index(node.text)]
        try:
            return formulas.number(node, formulas.scope)
        except TilekitError:
            guess = did_you_mean(node.text, map(str, named))
            if guess.endswith("?") and node.text.isidentifier():
                message = f'there is no tie-break "{shortened(node.text)}"'
                raise node.fault(message, guess) from None
            raise

    return report.each(tie_break, winner["ties"]) if "ties" in winner else ("shared",)


def _refuse_large_tiles(node: Node, draft: Draft) -> None:
    large = next((tile for tile in draft.tiles.sound.values() if tile.other_cells), None)
    for key in ("keep_connected", "continue"):
        if large and key in node:
            message = f"`{key}` is for tiles of one cell, and tile {large.name} has several"
            raise node[key].name().fault(message, "Write it as a rule that `forbids: lay`.")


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
    pieces.update(name for name, p in rules.pieces.items() if p.goes_on or any(rules.steps()))
    for kind, known, used in (("param", rules.params, params), ("piece", rules.pieces, pieces)):
        for name, thing in known.items():
            if is_setting(thing.source) and name not in used:
                remedy = did_you_mean(name, (other for other in known if other != name))
                message = f'nothing in the game uses a {kind} "{name}"'
                report.add(TilekitError(Finding(message, remedy or "Drop it.", thing.source)))
