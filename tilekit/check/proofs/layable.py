"""Proofs that a game can't start, or that a tile can never be laid.

Each grants the tiles more freedom than they have, so what it rules out is sure to be impossible.
Every `lay` step obeys the laying phase's keys, so a designer's rules can only change the order,
unless they cover, remove, slide or rotate tiles.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from tilekit.check.assumptions import has_own_decisions, moves_tiles
from tilekit.check.fitting import FittingTiles, neighbours_in
from tilekit.check.tiles import exposed_by_setup, loose_tiles, outer_edges, without_event_tiles
from tilekit.engine.placing import check_placement, places
from tilekit.engine.table import Table
from tilekit.model.findings import Finding, Severity
from tilekit.model.grid import BOARD_GAP, Bounds
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.pile import pile_copies, pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.tile import Edge, Tile, joining_bands
from tilekit.model.words import counted, listed


def cannot_start(rules: Ruleset) -> Finding | None:
    """With decisions of its own, a game may need no pile, and may go on without laying."""
    if has_own_decisions(rules) and not pile_counts(rules):
        return None
    if why := _why_no_start(rules):
        source = rules.sources.get("setup") or rules.laying.source
        what = "the laying" if has_own_decisions(rules) else "the game"
        return Finding(f"{what} can't start: {why[0]}", why[1], source, _severity(rules))
    return None


def _severity(rules: Ruleset) -> Severity:
    """Rules that move tiles may have a use for one that is never laid."""
    return "warning" if moves_tiles(rules) and has_own_decisions(rules) else "error"


def _why_no_start(rules: Ruleset) -> tuple[str, str] | None:
    table, fewest = Table(rules, rules.min_players, ()), rules.laying.min_neighbours
    board, pile = table.board, pile_counts(rules)
    if not pile:
        return "the setup leaves no tile for the pile", "Add tiles, or raise their counts."
    if rules.removes_tiles:
        return None
    if not any(map(board.is_empty, board.frontier)):
        if rules.setup:
            return "the board has no empty cell beside the setup", "Widen `board`."
        return "the first tile goes at 0,0, which is off the board", "Add a `setup` on the board."
    most = max(map(neighbours_in, board.frontier.values())) or 1
    if most < fewest and (rules.setup or pile.total() > 1) and not rules.tileset.has_large_tiles:
        start = "the setup" if rules.setup else "the first tile"
        return (
            f"a tile must touch {fewest} others, and no cell beside {start} touches more than "
            f"{counted(most, 'tile')}",
            "Lay more tiles in `setup`, or lower `min_neighbours`.",
        )
    return None if any(places(table, name) for name in pile) else _why_none_fits(table)


def _why_none_fits(table: Table) -> tuple[str, str]:
    rules, frontier = table.rules, table.board.frontier
    fitting = FittingTiles(rules, rules.laying.must_match)
    fewest = rules.laying.min_neighbours if rules.setup else 0
    for cell, facing in frontier.items():
        if neighbours_in(facing) >= fewest and (turns := fitting.turns_for(facing)):
            name, rotation = min(turns)
            try:
                check_placement(table, Lay(name, cell, rotation))
            except IllegalMoveError as error:
                why = f"every tile that fits breaks a rule ({error.message})"
                return why, "Change the `setup`, or relax that rule."
    shown = {rules.tileset.edge_name(edge) for edge in exposed_by_setup(rules)}
    return (
        f"no tile of the pile fits beside the setup, whose free sides are {listed(sorted(shown))}",
        "Start from another tile, or add one that fits.",
    )


def never_laid(rules: Ruleset) -> Iterator[Finding]:
    rules = without_event_tiles(rules)
    if too_large := [tile for tile in loose_tiles(rules) if not _fits_the_board(rules, tile)]:
        for tile in too_large:
            message = f"tile {tile.name} can never be laid: it is too large for the board"
            remedy = "Give it fewer cells, or widen the board's bounds or its `span`."
            yield Finding(message, remedy, tile.source, _severity(rules))
        return
    # Where tiles needn't touch, one that fits no other can lie by itself.
    if rules.removes_tiles or rules.open_cells:
        return
    for tile, why in _after_setup(rules) if rules.setup else _without_setup(rules):
        remedy = "Change the tile, or add one that leads to it from the others."
        message = f"tile {tile.name} can never be laid{why}"
        yield Finding(message, remedy, tile.source, _severity(rules))


def _fits_the_board(rules: Ruleset, tile: Tile) -> bool:
    if not tile.other_cells:
        return True
    board = rules.board
    across = board.radius is not None and (-board.radius, board.radius)
    limits = (board.x or across, board.y or across)
    widths = [limit[1] - limit[0] + 1 if limit else BOARD_GAP for limit in limits]
    room = Bounds(span=(widths[0], widths[1]))
    shapes = (dict(tile.turned(rotation).cells) for rotation in tile.rotations)
    return any(board.fit_in_span(cells) and room.fit_in_span(cells) for cells in shapes)


def _after_setup(rules: Ruleset) -> Iterator[tuple[Tile, str]]:
    """Grow the edges that the board could ever show, from the setup's, until none is new."""
    exposed = exposed_by_setup(rules)
    stages = _stages(rules)
    for stage in stages:
        waiting = stage
        while True:
            reasons = {tile.name: _why_not(rules, tile, exposed) for tile in waiting}
            laid = (tile for tile in waiting if not reasons[tile.name])
            shown = {edge for tile in laid for edge in outer_edges(rules, tile)}
            waiting = [tile for tile in waiting if reasons[tile.name]]
            if shown <= exposed:
                break
            exposed |= shown
        early = "" if stage is stages[-1] else " so early in the pile"
        yield from ((tile, f"{early}: {reasons[tile.name]}") for tile in waiting)


def _without_setup(rules: Ruleset) -> Iterator[tuple[Tile, str]]:
    """Any tile might be the first, but one that fits no other would then be the last."""
    tiles = rules.tileset.tiles.values()
    edges = {tile.name: set(outer_edges(rules, tile)) for tile in tiles}
    showing = Counter(edge for own in edges.values() for edge in own)
    for tile in tiles if rules.tileset.tile_count > 1 else ():
        others = {e for e in showing if tile.count > 1 or showing[e] > (e in edges[tile.name])}
        if not _fitting_sides(rules, tile, others):
            yield tile, f" with another: {_no_side_fits(rules, tile)}"


def _stages(rules: Ruleset) -> list[list[Tile]]:
    """The pile's tiles, in lots such that each is laid or gone before the next is drawn."""
    can_wait = rules.laying.draw or rules.laying.unplayable == "set_aside" or moves_tiles(rules)
    ranks = {copy.kind: 0 if can_wait else copy.rank for copy in pile_copies(rules)}
    lots = groupby(sorted(ranks, key=ranks.__getitem__), ranks.__getitem__)
    return [[rules.tileset.tiles[name] for name in lot] for _, lot in lots]


def _why_not(rules: Ruleset, tile: Tile, exposed: set[Edge]) -> str | None:
    rule, fitting = rules.laying, _fitting_sides(rules, tile, exposed)
    if not fitting:
        return _no_side_fits(rules, tile)
    if len(fitting) < rule.min_neighbours:
        return (
            f"it must touch {rule.min_neighbours} tiles, and only "
            f"{len(fitting)} of its sides can ever fit"
        )
    edges = outer_edges(rules, tile)
    matching = sum(any(rule.match(edges[side], e) for e in fitting[side]) for side in fitting)
    if matching < rule.min_matches:
        sides = counted(rule.min_matches, "side")
        return f"{sides} of it must match a neighbour's, and {matching or 'none'} ever can"
    return None if tile.other_cells else _why_not_joined(rules, tile, fitting)


def _why_not_joined(rules: Ruleset, tile: Tile, fitting: dict[int, list[Edge]]) -> str | None:
    rule = rules.laying
    joinable = {
        segment
        for (side, position), segment in tile.segment_at.items()
        for theirs in fitting.get(side, ())
        if position in dict(joining_bands(tile.edges[side], theirs))
    }
    if rule.continuing:
        continued = tile.segments_of([rule.continuing.terrain])
        if continued and joinable.isdisjoint(continued):
            return f"it must continue the {rule.continuing.terrain}, and can never join one"
    wholes = tile.wholes(rule.keep_connected)
    has_begun = any(rules.tile_as_laid(lay).segments_of(rule.keep_connected) for lay in rules.setup)
    for whole in wholes if has_begun or len(wholes) > 1 else ():
        if joinable.isdisjoint(whole):
            return (
                f"all {listed(rule.keep_connected)} must stay connected, and its "
                f"{tile.segments[min(whole)].terrain} can never join the rest"
            )
    return None


def _fitting_sides(rules: Ruleset, tile: Tile, exposed: set[Edge]) -> dict[int, list[Edge]]:
    """The sides of a tile that fit any of these edges, each with those that it fits."""
    mates = (
        [theirs for theirs in exposed if rules.laying.may_touch(ours, theirs)]
        for ours in outer_edges(rules, tile)
    )
    return {side: edges for side, edges in enumerate(mates) if edges}


def _no_side_fits(rules: Ruleset, tile: Tile) -> str:
    names = dict.fromkeys(f'"{rules.tileset.edge_name(e)}"' for e in outer_edges(rules, tile))
    return f"no tile that can reach the board offers a side that fits {listed(names, 'or')}"
