"""Tsuro's games, as Windpaths."""

from tests.outside.following import Follower


def played(rules, game):
    pile = [f"T{number}" for number in game["pile"]]
    return Follower(rules, game["players"], pile).follow(game["decisions"], take)


def take(ours, step):
    table = ours.table
    if step["type"] == "start":
        ours.choose("place", lambda pair: faced(table, pair[1]) == step["at"], step.get("legal"))
        return
    ours.check(hand=numbers(ours.kinds("hand", step["seat"])))
    shuffled = step.get("pile_after_return", ())
    ours.chance.next_order[:] = [table.stock.kinds.index(f"T{number}") for number in shuffled]
    place, before = (f"T{step['tile']}", tuple(step["cell"]), step["rotation"]), still_in(table)
    ours.choose("lay", place.__eq__, step.get("legal"))
    kites = (table.spots.get(table.program.piece_numbers["kite", seat][0]) for seat in table.seats)
    ours.check(
        eliminated=sorted(before - still_in(table)),
        markers_after=[spot and faced(table, spot.segment) for spot in kites],
        hands_after=[numbers(ours.kinds("hand", seat)) for seat in table.seats],
        pile_size_after=len(ours.stack("pile")),
        dragon_after=table.counter("vane"),
    )


def numbers(names):
    return [int(name[1:]) for name in names]


def still_in(table):
    return {seat for seat in table.seats if not table.turns.fate_of(seat)}


def faced(table, segment):
    """The empty cell that a segment runs into, and the point at which it does."""
    grid, cell = table.rules.grid, table.graph.nodes[segment][0]
    for side, position in table.graph.segment(segment).bands:
        if table.board.is_empty(there := grid.across(cell, side)):
            return [*there, 2 * grid.opposite(side) + 1 - position]
    return None
