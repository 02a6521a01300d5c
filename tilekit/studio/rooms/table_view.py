"""A game as one browser may see it. Nothing else about a running game leaves the server."""

from collections import Counter
from collections.abc import Collection, Sequence

from tilekit.engine.events import Moved
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.language.log import LAID, PLACE, PLACED
from tilekit.language.things import ASIDE, MARKET, held_stack
from tilekit.model.phases import SpreadPieces
from tilekit.model.ruleset import NOBODY, Seat, Stack
from tilekit.model.words import spaced
from tilekit.studio.requests import Json
from tilekit.studio.rooms.belongings import belongings, display, marks, private_stacks
from tilekit.studio.rooms.things import place_of


def table_view(game: Game, own: Collection[Seat] = ()) -> Json:
    """What lies face up, and what only one of the `own` seats may see."""
    rules, table = game.rules, game.table
    phase = rules.phases[table.turns.phase]
    shown = game.seat if game.seat in own else min(own) if len(own) == 1 else NOBODY
    return {
        **_round_view(table, game.scores),
        **_tray_view(table, shown),
        "move": sum(isinstance(event, Moved) for event in game.events),
        "round": game.round,
        "phase": spaced(game.phase) if len(rules.phases) > 1 else None,
        "spreading": phase.piece if isinstance(phase, SpreadPieces) else None,
        "seat": None if game.over else game.seat,
        "turn": None if game.over else table.turns.mover,
        "tiles_left": game.tiles_left,
        "team_target": rules.team_target and rules.team_target.value_for(game.players),
        "end_score": rules.end_score and rules.end_score.value_for(game.players),
    }


def past_view(game: Game, own: Collection[Seat]) -> Json:
    """After a round's last move, this shows that round's board and not the next one's."""
    view = table_view(game, own)
    played = [table for table in game.rounds if any(isinstance(e, Moved) for e in table.events)]
    if played and played[-1] is not game.table:
        view |= {"drawn": None, "market": [], "set_aside": [], "hand": [], "private": []}
        view |= {"tiles_left": 0, "round": len(played), "seat": None, "turn": None, "phase": None}
        view |= _round_view(played[-1], game.scores)
    return view


def unseen_tiles(table: Table, seat: Seat) -> list[Json]:
    """All that are face down to a seat, counted together so as not to tell where each lies."""
    stock = table.stock
    tiles = range(stock.first_tile, len(stock.kinds))
    counts = Counter(stock.kinds[tile] for tile in tiles if stock.is_unseen(tile, seat))
    return [{"tile": name, "count": counts[name]} for name in table.rules.tileset.tiles]


def _round_view(table: Table, scores: Sequence[int]) -> Json:
    """All of this is public."""
    kinds, laid = table.stock.kinds, table.board.laid
    # The page follows a tile that shifts by when it was laid. Its own number is a secret.
    when = {entry.thing: n for n, entry in enumerate(table.log, 1) if entry.kind == LAID}
    return {
        "tiles": [
            {"cell": cell, "tile": kinds[tile], "rotation": laid[cell].rotation}
            | ({"laid": when.get(tile, -tile)} if table.rules.shifts_tiles else {})
            for tile, cell in table.cell_of.items()
        ],
        "pieces": [
            {"number": n, **place_of(table, n, "piece"), "seat": table.owner(n), "kind": kinds[n]}
            for n in table.spots
        ],
        "marks": list(marks(table)),
        "display": display(table),
        "last": _last_put_down(table),
        "seats": [_seat_view(table, seat, score) for seat, score in enumerate(scores, 1)],
        "common": belongings(table, NOBODY),
    }


def _last_put_down(table: Table) -> Json | None:
    for kind, seat, thing, *_, offer in reversed(table.log):
        if kind == LAID and thing in table.cell_of:
            return {"seat": seat + 1, "cell": table.cell_of[thing]}
        if (kind, offer) == (PLACED, PLACE) and thing in table.spots and table.owner(thing):
            return {"seat": seat + 1, "cell": table.spots[thing].cell}
    return None


def _tray_view(table: Table, shown: Seat) -> Json:
    laying = table.rules.laying
    held = held_stack(laying)
    drawn = [] if laying.draw else _built_in(table, held, table.turns.mover)
    return {
        "drawn": next(iter(drawn), None),
        "market": _built_in(table, MARKET),
        "set_aside": _built_in(table, ASIDE),
        "hand": _built_in(table, held, shown) if held.seen_by == "owner" else [],
        "private": private_stacks(table, shown),
    }


def _built_in(table: Table, stack: Stack, seat: Seat = NOBODY) -> list[str]:
    """A designer's own stack may have the same name, and be hidden."""
    return [] if stack.name in table.rules.stacks else table.stock.kinds_in(stack, seat)


def _seat_view(table: Table, seat: Seat, score: int) -> Json:
    held, rules = held_stack(table.rules.laying), table.rules
    goods = (name for name in rules.tileset.symbols if name not in rules.counters)
    return {
        **belongings(table, seat),
        "score": score,
        "is_out": table.turns.fate_of(seat) < 0,
        "goods": [{"symbol": it, "count": n} for it in goods if (n := table.counter(it, seat))],
        "tiles": len(_built_in(table, held, seat)) if held.seen_by == "owner" else 0,
    }
