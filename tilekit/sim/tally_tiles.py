"""What became of each tile of a game. One that the rules put away by design is no misfit."""

from typing import Any

from tilekit.language import log
from tilekit.language.log import NONE
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.tally_books import Counts, Records, TallyRoom, Terms

IN_PILE, DEALT, DISCARDED, DONE_WITH = range(4)
FULL_ROUND = 0.8
"""A round is short if it lays less than this share of the tiles that it has room for."""


@compiled
def count_tiles(
    events: Records,
    game: Any,
    tiles: Records,
    draws: Counts,
    takes: Counts,
    terms: Terms,
    scratch: TallyRoom,
) -> None:
    states, is_setup, by_design, was_put_away = scratch.states, True, False, False
    lays = unlaid = 0
    for event in events:
        is_tile = event.thing >= terms.first_tile
        if was_put_away and event.kind != log.MOVED:
            by_design = was_put_away = False
        if event.kind == log.DREW and is_tile:
            unlaid -= _leave_box(event, tiles, states)
            _draw(event, tiles, draws, terms, scratch)
        elif event.kind == log.LAID and is_setup:
            _set_apart(event, tiles, states)
        elif event.kind == log.LAID:
            unlaid -= _leave_box(event, tiles, states)
            lays, states[event.thing] = lays + 1, DONE_WITH
            tiles[event.name].laid += 1
            tiles[event.name].places += event.place
            _take(event, tiles, takes, scratch.wins)
        elif event.kind == log.MOVED and is_tile:
            unlaid -= _leave_box(event, tiles, states)
            was_put_away |= terms.takes_misfits[event.place]
            if is_setup or by_design or not _is_misfit(event, terms):
                _move_by_design(event, is_setup, tiles, terms, states)
                continue
            tiles[event.name].fitted_nowhere += 1
            if event.place == terms.box:
                _take(event, tiles, takes, scratch.wins)
                game.discards, unlaid = game.discards + 1, unlaid + 1
                tiles[event.name].unlaid += 1
                states[event.thing] = DISCARDED
        elif event.kind == log.TURN_BEGAN or event.kind == log.PHASE_BEGAN:
            is_setup = by_design = False
        elif event.kind == log.FIRED:
            by_design |= terms.puts_away[event.name]
        elif event.kind == log.UNLAID and terms.room and states[event.thing] != DONE_WITH:
            tiles[event.name].unlaid += 1
            unlaid += 1
        elif event.kind == log.ROUND_BEGAN:
            is_setup, lays, unlaid = True, 0, 0
            for tile in range(terms.first_tile, len(states)):
                states[tile] = IN_PILE
        elif event.kind == log.ROUND_ENDED:
            scratch.is_short[game.rounds] = lays < FULL_ROUND * min(terms.room, lays + unlaid)
            game.rounds, game.unlaid = game.rounds + 1, game.unlaid + unlaid


@compiled
def _is_misfit(event: Any, terms: Terms) -> bool:
    return bool(terms.takes_misfits[event.place] and event.amount != terms.board)


@compiled
def _draw(event: Any, tiles: Records, draws: Counts, terms: Terms, scratch: TallyRoom) -> None:
    if event.place == terms.box:
        _set_apart(event, tiles, scratch.states)
        return
    tiles[event.name].dealt += scratch.states[event.thing] != DEALT
    scratch.states[event.thing] = DEALT
    if event.seat != NONE:
        draws[event.name, event.seat] += 1
        tiles[event.name].drawers_wins += scratch.wins[event.seat]


@compiled
def _take(event: Any, tiles: Records, takes: Counts, wins: Counts) -> None:
    if event.seat != NONE:
        takes[event.name, event.seat] += 1
        tiles[event.name].takers_wins += wins[event.seat]


@compiled
def _move_by_design(
    event: Any, is_setup: bool, tiles: Records, terms: Terms, states: Counts
) -> None:
    if is_setup or event.place == terms.box or event.amount == terms.board:
        _set_apart(event, tiles, states)
    elif event.place == terms.pile:
        states[event.thing] = IN_PILE
    else:
        tiles[event.name].dealt += states[event.thing] != DEALT
        states[event.thing] = DEALT


@compiled
def _set_apart(event: Any, tiles: Records, states: Counts) -> None:
    """No seat was to find a place for it, so it wasn't dealt and isn't left over."""
    tiles[event.name].dealt -= states[event.thing] == DEALT
    states[event.thing] = DONE_WITH


@compiled
def _leave_box(event: Any, tiles: Records, states: Counts) -> int:
    """1 if a tile that was discarded has another chance."""
    if states[event.thing] != DISCARDED:
        return 0
    tiles[event.name].unlaid -= 1
    states[event.thing] = IN_PILE
    return 1
