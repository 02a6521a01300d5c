"""Who starts the next round, and who has won."""

from collections.abc import Sequence

from tilekit.engine.table import Table
from tilekit.model.ruleset import Ruleset, Seat


def next_starter(table: Table, last_starter: Seat) -> Seat:
    seats = table.seats_from(table.turns.after(last_starter))
    if table.rules.next_starter == "loser":
        return min(seats, key=lambda seat: table.scores[seat])
    return seats[0]


def winners(rules: Ruleset, scores: Sequence[int], rounds: Sequence[Table]) -> tuple[Seat, ...]:
    seats = range(1, len(scores) + 1)
    if rules.team_target:
        return tuple(seats) if sum(scores) >= rules.team_target.value_for(len(seats)) else ()
    tied = _best(dict(zip(seats, scores, strict=True)))
    if rules.winner_ties[:1] == ("rounds_won",):
        tops = [_best(table.scores) for table in rounds]
        tied = _best({seat: tops.count((seat,)) for seat in tied})
    return tied


def _best(by_seat: dict[Seat, int]) -> tuple[Seat, ...]:
    best = max(by_seat.values())
    return tuple(seat for seat, value in by_seat.items() if value == best)
