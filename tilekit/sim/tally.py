"""Reduces the log of some games to their books, in one compiled pass."""

from typing import Any

from tilekit.language import log
from tilekit.language.log import NONE
from tilekit.sim.jit.bits import has
from tilekit.sim.jit.compiling import compiled, entry
from tilekit.sim.tally_books import GROUPS, WIN, Books, Counts, Flags, Records, TallyRoom, Terms
from tilekit.sim.tally_tiles import count_tiles
from tilekit.sim.tally_uses import (
    count_actions,
    count_cards,
    count_counters,
    is_action,
    note_places,
)


@entry
def tally(
    events: Records,
    starts: Counts,
    winners: Flags,
    first_game: int,
    first_line: int,
    books: Books,
    terms: Terms,
    scratch: TallyRoom,
) -> None:
    """Enter the games from number `first_game` on, from line `first_line` of the books."""
    for k in range(len(winners)):
        _share_win(winners[k], scratch.wins)
        own, group = events[starts[k] : starts[k + 1]], (first_game + k) % GROUPS
        line = first_line + k
        game, tiles = books.games[line], books.tiles[group]
        _mark_moves(own, scratch.is_move)
        _follow_moves(own, game, terms, scratch)
        _count_turns(own, books.turns[line], terms, scratch)
        count_tiles(own, game, tiles, books.draws[group], books.takes[group], terms, scratch)
        _follow_scores(own, game, terms, scratch)
        _count_claims(own, books.claims[group], game, books.points[line], terms, scratch)
        if books.cards.shape[1]:
            count_cards(own, books.cards[group], books.holds[group], terms, scratch)
        if books.actions.shape[1]:
            count_actions(own, books.actions[line], terms)
        if books.left.shape[1]:
            count_counters(own, books.flows[group], books.left[group], terms, scratch)
        if books.places.shape[1]:
            note_places(own, books.places[line])


@compiled
def _share_win(winners: Flags, wins: Counts) -> None:
    ways = 0
    for won in winners:
        ways += won
    for seat in range(len(wins)):
        wins[seat] = WIN // ways if winners[seat] else 0


@compiled
def _mark_moves(events: Records, is_move: Flags) -> None:
    """A turn's move is its first choice to lay a tile or to place a piece. The setup has none."""
    has_moved = False
    for index in range(len(events)):
        event = events[index]
        puts = (event.kind == log.CHOSE) & ((event.name == log.LAY) | (event.name == log.PLACE))
        is_move[index] = puts & (not has_moved)
        has_moved |= puts | (event.kind == log.ROUND_BEGAN)
        has_moved &= event.kind != log.TURN_BEGAN


@compiled
def _follow_moves(events: Records, game: Any, terms: Terms, scratch: TallyRoom) -> None:
    """A lay's claims are those of the next decision. A move is forced if its whole turn is."""
    awaits_claim = is_forced = had_choice = is_setup = is_own_turn = False
    for index in range(len(events)):
        event = events[index]
        if scratch.is_move[index]:
            game.moves += 1
            game.placements += event.amount * (event.name == log.PLACE)
            is_forced = event.amount == 1 and not had_choice
            game.forced += is_forced
        elif event.kind == log.CHOSE:
            game.claim_choices += (event.amount - 1) * awaits_claim
            awaits_claim = False
            if event.amount > 1:
                game.forced -= is_forced
                # In the usual turn, a draw that was chosen is followed by a move of its own.
                is_forced, had_choice = False, is_own_turn or event.name != log.ACT
        elif event.kind == log.LAID and not is_setup:
            game.lays, game.placements = game.lays + 1, game.placements + event.amount
            awaits_claim = True
        elif event.kind == log.TURN_BEGAN:
            awaits_claim = is_forced = had_choice = False
        elif event.kind == log.PHASE_BEGAN:
            is_setup, is_own_turn = False, terms.own_turns[event.name]
        elif event.kind == log.ROUND_BEGAN:
            is_setup, awaits_claim, is_forced = True, False, False


@compiled
def _count_turns(events: Records, turns: Counts, terms: Terms, scratch: TallyRoom) -> None:
    """A turn counts if it has a move or an action, or if the steps that were written did anything.

    So a drafted tile that fits nowhere still uses one up.
    """
    mover, is_own_turn = NONE, False
    for index in range(len(events)):
        event = events[index]
        if event.kind == log.TURN_BEGAN:
            mover = event.seat
        elif event.kind == log.PHASE_BEGAN:
            mover, is_own_turn = NONE, terms.own_turns[event.name]
        elif event.kind == log.PLAY_ENDED or event.kind == log.SKIPPED:
            mover = NONE
        elif mover != NONE:
            moves_tile = event.kind == log.MOVED and event.thing >= terms.first_tile
            is_step = is_own_turn and (event.kind == log.CHOSE or moves_tile)
            if scratch.is_move[index] or is_step or is_action(events, index):
                turns[mover] += 1
                mover = NONE


@compiled
def _follow_scores(events: Records, game: Any, terms: Terms, scratch: TallyRoom) -> None:
    """The lead is judged between moves, since one move may pay several seats."""
    totals, leader, paid, moves, rounds = scratch.totals, NONE, True, 0, 0
    for seat in range(len(totals)):
        totals[seat] = scratch.start_points[seat]
    for index in range(len(events)):
        event = events[index]
        if event.kind == log.PAID:
            totals[event.seat] += event.amount
            paid = True
        elif scratch.is_move[index]:
            if paid:
                leader, paid = _judge_lead(totals, leader, moves, game), False
            if moves == game.moves // 2:
                _judge_halfway(totals, scratch.wins, game)
            moves += 1
        elif event.kind == log.PLAY_ENDED:
            game.stalled |= scratch.is_short[rounds] and not _at_end_score(totals, terms)
            rounds += 1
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
    game.lead_changes += last_leader != NONE and last_leader != leader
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
def _count_claims(
    events: Records, claims: Records, game: Any, points: Counts, terms: Terms, scratch: TallyRoom
) -> None:
    """A piece's time out is the move at which it left the board, less that at which it came."""
    claim_of, moves, finishing = scratch.claim_of, 0, NONE
    for index in range(len(events)):
        event = events[index]
        moves += scratch.is_move[index]
        if event.kind == log.PAID:
            points[event.name, event.seat] += event.amount
            if event.thing != NONE and claim_of[event.thing] != NONE:
                claims[claim_of[event.thing]].points += event.amount
        elif event.kind == log.LAID:
            game.empty_handed += moves > 0 and scratch.at_home[event.seat] == 0
        elif event.kind == log.FINISHED:
            finishing = event.name
        elif event.kind == log.TURN_BEGAN or event.kind == log.DREW:
            finishing = NONE
        elif (
            event.kind == log.PLACED or event.kind == log.MOVED
        ) and event.thing < terms.first_card:
            _follow_piece(event, claims, moves, finishing, terms, scratch)
        elif event.kind == log.ROUND_BEGAN or event.kind == log.ROUND_ENDED:
            _clear_pieces(claims, moves, terms, scratch)


@compiled
def _follow_piece(
    event: Any, claims: Records, moves: int, finishing: int, terms: Terms, scratch: TallyRoom
) -> None:
    """A piece may also come home from a feature that is not the terrain now `finishing`."""
    piece, owner = event.thing, scratch.owners[event.thing]
    is_home = event.kind == log.MOVED and event.place == scratch.homes[piece]
    if owner != NONE and has(terms.claimers, event.name):
        scratch.at_home[owner] += is_home - scratch.is_home[piece]
    scratch.is_home[piece] = is_home
    old = scratch.claim_of[piece]
    if old != NONE:
        is_finished = is_home and old % terms.terrains == finishing
        claims[old].finished += is_finished
        claims[old].moves_out += moves
    scratch.claim_of[piece] = NONE
    if event.kind == log.PLACED and event.place != NONE and owner != NONE:
        claim = scratch.claim_of[piece] = event.name * terms.terrains + event.place
        claims[claim].made += 1
        claims[claim].moves_out -= moves


@compiled
def _clear_pieces(claims: Records, moves: int, terms: Terms, scratch: TallyRoom) -> None:
    for piece in range(terms.first_card):
        if scratch.claim_of[piece] != NONE:
            claims[scratch.claim_of[piece]].moves_out += moves
        scratch.claim_of[piece], scratch.is_home[piece] = NONE, 1
    for seat in range(len(scratch.at_home)):
        scratch.at_home[seat] = terms.claimers_each
