"""A game as one browser may see it. Nothing else about a running game leaves the server."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from tilekit.engine.events import Moved
from tilekit.engine.game import Game
from tilekit.engine.table import Table, Value
from tilekit.language.log import LAID, PLACE, PLACED
from tilekit.language.things import ASIDE, MARKET, held_stack
from tilekit.model.phases import SpreadPieces
from tilekit.model.ruleset import NOBODY, Seat, Stack
from tilekit.studio.requests import Json
from tilekit.studio.rooms.things import is_on_board, picked, place_of, spoken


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
        "phase": spoken(game.phase) if len(rules.phases) > 1 else None,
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
    counts = Counter(stock.kinds[t] for t in tiles if stock.is_hidden(stock.stack_of[t], seat))
    return [{"tile": name, "count": counts[name]} for name in table.rules.tileset.tiles]


def _round_view(table: Table, scores: Sequence[int]) -> Json:
    """All of this is public."""
    position = table.position
    standing = [*((*node, piece) for node, piece in position.pieces.items()), *position.extras]
    return {
        "tiles": [
            {"cell": cell, "tile": tile, "rotation": rotation}
            for cell, (tile, rotation) in position.tiles.items()
        ],
        "pieces": [
            {"cell": cell, "segment": segment, "seat": seat, "kind": kind}
            for cell, segment, (seat, kind) in standing
        ],
        "marks": list(_marks(table)),
        "last": _last_put_down(table),
        "seats": [_seat_view(table, seat, score) for seat, score in enumerate(scores, 1)],
        "common": _belongings(table, NOBODY),
    }


def _last_put_down(table: Table) -> Json | None:
    for kind, seat, thing, *_, offer in reversed(table.log):
        if kind == LAID:
            return {"seat": seat + 1, "cell": table.cell_of[thing]}
        if (kind, offer) == (PLACED, PLACE) and thing in table.spots and table.owner(thing):
            return {"seat": seat + 1, "cell": table.spots[thing].cell}
    return None


def _tray_view(table: Table, shown: Seat) -> Json:
    laying, stacks = table.rules.laying, table.rules.stacks.values()
    held = held_stack(laying)
    drawn = [] if laying.draw else _built_in(table, held, table.turns.mover)
    private = (stack for stack in stacks if stack.seen_by == "owner")
    return {
        "drawn": next(iter(drawn), None),
        "market": _built_in(table, MARKET),
        "set_aside": _built_in(table, ASIDE),
        "hand": _built_in(table, held, shown) if held.seen_by == "owner" else [],
        "private": [
            {"name": spoken(stack.name), "tiles": tiles}
            for stack in private
            if (tiles := table.stock.kinds_in(stack, shown))
        ],
    }


def _built_in(table: Table, stack: Stack, seat: Seat = NOBODY) -> list[str]:
    """A designer's own stack may have the same name, and be hidden."""
    return [] if stack.name in table.rules.stacks else table.stock.kinds_in(stack, seat)


def _seat_view(table: Table, seat: Seat, score: int) -> Json:
    held, rules = held_stack(table.rules.laying), table.rules
    goods = (name for name in rules.tileset.symbols if name not in rules.counters)
    return {
        **_belongings(table, seat),
        "score": score,
        "goods": [{"symbol": it, "count": n} for it in goods if (n := table.counter(it, seat))],
        "tiles": len(_built_in(table, held, seat)) if held.seen_by == "owner" else 0,
    }


def _belongings(table: Table, seat: Seat) -> Json:
    """Those of a seat, or with NOBODY the table's."""
    pieces, counters = table.program.pieces, table.rules.counters.values()
    neutral = (p.kind for n, p in enumerate(pieces) if table.stock.stack_of[n] == p.home)
    waiting = Counter(kind for kind in neutral if table.rules.pieces[kind].is_neutral)
    at_home = table.at_home(seat) if seat else waiting
    return {
        "pieces": [{"kind": kind, "count": count} for kind, count in at_home.items()],
        "counters": [
            _counter(table, counter.name, seat or None)
            for counter in counters
            if counter.each == ("seat" if seat else None)
        ],
        "stacks": [
            _stack(table, stack, seat)
            for stack in table.rules.stacks.values()
            if stack.each_seat == bool(seat)
        ],
    }


def _stack(table: Table, stack: Stack, seat: Seat) -> Json:
    """Things that look alike are counted together, and a tile with no name is face down."""
    number, stock = table.program.stack_number(stack, seat), table.stock
    things = stock.stacks[number]
    if stack.holds == "piece":
        pieces = Counter((table.owner(piece), stock.kinds[piece]) for piece in things)
        held: list[Json] = [
            {"piece": {"seat": owner, "kind": kind}, "count": count}
            for (owner, kind), count in pieces.items()
        ]
    else:
        tiles = Counter(None if stock.is_hidden(number, NOBODY) else stock.kinds[t] for t in things)
        held = [{"tile": tile, "count": count} for tile, count in tiles.items()]
    return {"name": spoken(stack.name), "held": held}


def _counter(table: Table, name: str, owner: Value) -> Json:
    value, sort = table.counter(name, owner), table.rules.counters[name].holds.sort
    label = None if value is None else picked(table, value, sort, NOBODY)["label"]
    return {"name": spoken(name), "value": label}


def _marks(table: Table) -> Iterator[Json]:
    """The counters of things on the board, where they have changed since the start."""
    for (name, owner), value in table.counters.items():
        each = table.rules.counters[name].each if name in table.rules.counters else None
        if each and is_on_board(table, owner, each) and value != table.counter(name):
            yield {**_counter(table, name, owner), "at": place_of(table, owner, each)}
