"""Who starts the next round, and who has won."""

from collections.abc import Sequence

from tilekit.engine.table import Table
from tilekit.language.program import WON
from tilekit.model.ruleset import Ruleset, Seat


def next_starter(table: Table, last_starter: Seat) -> Seat:
    seats = table.seats_from(table.turns.after(last_starter))
    if table.rules.next_starter == "loser":
        return min(seats, key=lambda seat: table.scores[seat])
    return seats[0]


def winners(rules: Ruleset, scores: Sequence[int], rounds: Sequence[Table]) -> tuple[Seat, ...]:
    """To win outright or to outlast the others counts before points. The last round decides it."""
    last = rounds[-1]
    fates = {seat: last.turns.fate_of(seat) for seat in last.seats}
    if rules.team_target:
        best, is_enough = (
            max(fates.values()),
            sum(scores) >= rules.team_target.value_for(len(fates)),
        )
        return tuple(fates) if best == WON or (best == 0 and is_enough) else ()
    tied = _best({seat: scores[seat - 1] for seat in _best(fates)})
    for counter in last.program.tie_breaks:
        tops = [_best(table.scores) for table in rounds]
        tied = _best({s: last.counter(counter, s) if counter else tops.count((s,)) for s in tied})
    return tied


def _best(by_seat: dict[Seat, int]) -> tuple[Seat, ...]:
    best = max(by_seat.values())
    return tuple(seat for seat, value in by_seat.items() if value == best)
