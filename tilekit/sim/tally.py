"""Reduces the log of some games to their books, in one compiled pass."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.kernel import log
from tilekit.sim.tally_books import GROUPS, WIN, Books, Counts, Records, Scratch, Terms

NOBODY = -1


@entry
def tally(
    events: Records,
    starts: Counts,
    winners: NDArray[np.bool_],
    first_game: int,
    first_line: int,
    books: Books,
    terms: Terms,
    scratch: Scratch,
) -> None:
    """Enter the games from number `first_game` on, from line `first_line` of the books."""
    for k in range(len(winners)):
        _share_win(winners[k], scratch.wins)
        own, group = events[starts[k] : starts[k + 1]], (first_game + k) % GROUPS
        _follow_moves(own, books.games[first_line + k], books.turns[first_line + k])
        _follow_scores(own, books.games[first_line + k], terms, scratch)
        _count_points(own, books.points[first_line + k])
        _count_tiles(own, books.tiles[group], books.draws[group], scratch.wins)
        _count_claims(own, books.claims[group], terms.terrains, scratch)


@compiled
def _share_win(winners: NDArray[np.bool_], wins: Counts) -> None:
    ways = 0
    for won in winners:
        ways += won
    for seat in range(len(wins)):
        wins[seat] = WIN // ways if winners[seat] else 0


@compiled
def _follow_moves(events: Records, game: Any, turns: Counts) -> None:
    for event in events:
        if event.kind == log.LAID or event.kind == log.SPREAD:
            turns[event.seat] += 1
            game.moves += 1
            game.placements += event.placements
        if event.kind == log.LAID:
            game.lays += 1
            game.claim_choices += event.claims
            game.empty_handed += event.in_hand == 0
            game.forced += event.placements + event.claims + event.may_draw == 1
        elif event.kind == log.SPREAD:
            game.forced += event.placements == 1
        elif event.kind == log.DISCARDED or event.kind == log.UNLAID:
            game.unlaid += 1
            game.discards += event.kind == log.DISCARDED
        elif event.kind == log.ROUND_BEGAN:
            game.rounds += 1


@compiled
def _follow_scores(events: Records, game: Any, terms: Terms, scratch: Scratch) -> None:
    """The lead is judged between moves, since one move may pay several seats."""
    totals, leader, paid, moves, lays = scratch.totals, NOBODY, True, 0, 0
    for seat in range(len(totals)):
        totals[seat] = scratch.start_points[seat]
    for event in events:
        if event.kind == log.PAID:
            totals[event.seat] += event.points
            paid = True
        elif event.kind == log.LAID or event.kind == log.SPREAD:
            if paid:
                leader, paid = _judge_lead(totals, leader, moves, game), False
            if moves == game.moves // 2:
                _judge_halfway(totals, scratch.wins, game)
            moves += 1
            lays += event.kind == log.LAID
        elif event.kind == log.PLAY_ENDED:
            game.stalled |= lays < terms.fewest_lays and not _at_end_score(totals, terms)
            lays = 0
    _judge_lead(totals, leader, moves, game)
    game.settled_at = min(game.settled_at, moves)


@compiled
def _judge_lead(totals: Counts, last_leader: int, moves: int, game: Any) -> int:
    """Returns the last seat to have led alone. While seats are level, nothing is settled."""
    leader, level = 0, False
    for seat in range(1, len(totals)):
        if totals[seat] >= totals[leader]:
            leader, level = seat, totals[seat] == totals[leader]
    if level:
        game.settled_at = game.moves
        return last_leader
    game.lead_changes += last_leader != NOBODY and last_leader != leader
    game.settled_at = min(game.settled_at, moves) if leader == last_leader else moves
    return leader


@compiled
def _judge_halfway(totals: Counts, wins: Counts, game: Any) -> None:
    best, winner_trails, winner_leads = _best(totals), False, False
    for seat in range(len(totals)):
        game.uneven_at_half |= totals[seat] < best
        winner_trails |= wins[seat] > 0 and totals[seat] < best
        winner_leads |= wins[seat] > 0 and totals[seat] == best
    game.comeback = winner_trails and not winner_leads


@compiled
def _best(totals: Counts) -> int:
    best: int = totals[0]
    for total in totals:
        best = max(best, total)
    return best


@compiled
def _at_end_score(totals: Counts, terms: Terms) -> bool:
    together = 0
    for total in totals:
        together += total
    return (together if terms.is_team else _best(totals)) >= terms.end_score


@compiled
def _count_points(events: Records, points: Counts) -> None:
    for event in events:
        if event.kind == log.PAID:
            points[event.row, event.seat] += event.points


@compiled
def _count_tiles(events: Records, tiles: Records, draws: Counts, wins: Counts) -> None:
    for event in events:
        if event.kind == log.DRAWN:
            tiles[event.tile].dealt += 1
            if event.seat != NOBODY:
                draws[event.tile, event.seat] += 1
                tiles[event.tile].drawers_wins += wins[event.seat]
        elif event.kind == log.LAID:
            tiles[event.tile].laid += 1
            tiles[event.tile].places += event.places
        elif event.kind == log.DISCARDED or event.kind == log.SET_ASIDE:
            tiles[event.tile].fitted_nowhere += 1
            tiles[event.tile].unlaid += event.kind == log.DISCARDED
        elif event.kind == log.UNLAID:
            tiles[event.tile].unlaid += 1


@compiled
def _count_claims(events: Records, claims: Records, terrains: int, scratch: Scratch) -> None:
    """A piece's time out is the move at which it left the board, less that at which it came."""
    standing, kind_at, moves = scratch.standing, scratch.kind_at, 0
    for event in events:
        moves += event.kind == log.LAID or event.kind == log.SPREAD
        if event.kind == log.CLAIMED or event.kind == log.SPREAD:
            kind = kind_at[event.node] = event.piece * terrains + event.terrain
            claims[kind].made += 1
            claims[kind].moves_out -= moves
            standing[kind] += 1
        elif event.kind == log.PAID and event.node != NOBODY:
            claims[kind_at[event.node]].points += event.points
        elif event.kind == log.CAME_HOME:
            kind = kind_at[event.node]
            claims[kind].finished += 1
            claims[kind].moves_out += moves
            standing[kind] -= 1
        elif event.kind == log.PLAY_ENDED:
            for kind in range(len(standing)):
                claims[kind].moves_out += standing[kind] * moves
                standing[kind] = 0
