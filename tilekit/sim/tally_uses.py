"""How a game's cards, actions and counters were used, and in what order its seats began."""

from typing import Any

from tilekit.language import log
from tilekit.language.log import NONE
from tilekit.sim.jit.compiling import compiled
from tilekit.sim.tally_books import Counts, Records, TallyRoom, Terms

IN_DECK, IN_PLAY, TAKEN = range(3)
ROUND_MARK, FINISH_MARK, FIRST_PHASE_MARK = range(3)
"""The landmarks by which a counter's change is traced. The phases' are followed by the rules'."""


@compiled
def count_cards(
    events: Records, cards: Records, holds: Counts, terms: Terms, scratch: TallyRoom
) -> None:
    """A card is in play from leaving its deck until it goes back, and is its last holder's."""
    for event in events:
        is_card = terms.first_card <= event.thing < terms.first_tile
        if is_card and (event.kind == log.DREW or event.kind == log.MOVED):
            if terms.is_deck[event.place]:
                _end_play(event.thing, cards, holds, scratch)
            else:
                _follow_card(event, cards, terms, scratch)
        elif event.kind == log.PAID and event.place != NONE:
            cards[event.place].scored += 1
            cards[event.place].points += event.amount
            scratch.was_dealt[event.place] = True
            scratch.was_paid[event.place] |= event.amount > 0
        elif event.kind == log.ROUND_ENDED:
            for card in range(terms.first_card, terms.first_tile):
                _end_play(card, cards, holds, scratch)
    for kind in range(len(cards)):
        cards[kind].games += scratch.was_dealt[kind]
        cards[kind].games_paid += scratch.was_paid[kind]
        scratch.was_dealt[kind] = scratch.was_paid[kind] = False


@compiled
def _follow_card(event: Any, cards: Records, terms: Terms, scratch: TallyRoom) -> None:
    card, states, holders = event.thing, scratch.states, scratch.holders
    is_chosen = event.kind == log.MOVED and terms.is_for_chosen[event.place]
    if states[card] == IN_DECK:
        if event.place == terms.card_box and not is_chosen:
            return
        states[card], scratch.kinds[card], scratch.was_dealt[event.name] = IN_PLAY, event.name, True
        cards[event.name].dealt += 1
    seat = terms.stack_owners[event.place]
    if holders[card] == NONE:
        seat = event.seat if is_chosen and seat == NONE else seat
        is_chosen = event.kind == log.MOVED
    if seat != NONE:
        holders[card] = seat
        if is_chosen and states[card] != TAKEN:
            states[card] = TAKEN
            cards[event.name].taken += 1


@compiled
def _end_play(card: int, cards: Records, holds: Counts, scratch: TallyRoom) -> None:
    kind, seat = scratch.kinds[card], scratch.holders[card]
    if seat != NONE:
        holds[kind, seat] += 1
        cards[kind].holders_wins += scratch.wins[seat]
    scratch.states[card], scratch.holders[card] = IN_DECK, NONE


@compiled
def count_actions(events: Records, actions: Counts, terms: Terms) -> None:
    for index in range(1, len(events)):
        event = events[index]
        if is_action(events, index) and terms.action_of[event.name] != NONE:
            actions[terms.action_of[event.name], event.seat] += 1


@compiled
def is_action(events: Records, index: int) -> bool:
    """A rule that a seat chooses fires straight after the choice."""
    if index == 0 or events[index].kind != log.FIRED:
        return False
    return bool(events[index - 1].kind == log.CHOSE and events[index - 1].name != log.PASS)


@compiled
def count_counters(
    events: Records, flows: Records, left: Counts, terms: Terms, scratch: TallyRoom
) -> None:
    amounts, phase = scratch.amounts, 0
    for event in events:
        if event.kind == log.COUNTED and terms.counter_of[event.name] != NONE:
            counter = terms.counter_of[event.name]
            gain = event.amount - amounts[counter, event.thing]
            amounts[counter, event.thing] = event.amount
            source = terms.sources[counter, scratch.landmarks[counter], int(gain < 0)]
            flows[source].earned += max(gain, 0)
            flows[source].spent += max(-gain, 0)
        elif event.kind == log.FIRED:
            _pass_landmark(FIRST_PHASE_MARK + len(terms.own_turns) + event.name, terms, scratch)
        elif event.kind == log.PHASE_BEGAN or event.kind == log.TURN_BEGAN:
            phase = event.name if event.kind == log.PHASE_BEGAN else phase
            _pass_landmark(FIRST_PHASE_MARK + phase, terms, scratch)
        elif event.kind == log.FINISHED:
            _pass_landmark(FINISH_MARK, terms, scratch)
        elif event.kind == log.ROUND_BEGAN:
            _pass_landmark(ROUND_MARK, terms, scratch)
            for counter in range(len(left)):
                for seat in range(len(scratch.wins)):
                    amounts[counter, seat] = terms.counter_starts[counter]
        elif event.kind == log.ROUND_ENDED:
            for counter in range(len(left)):
                for seat in range(len(scratch.wins)):
                    left[counter] += amounts[counter, seat]


@compiled
def _pass_landmark(landmark: int, terms: Terms, scratch: TallyRoom) -> None:
    """A counter heeds only the landmarks that lead to a change of it."""
    for counter in range(len(scratch.landmarks)):
        if terms.sources[counter, landmark, 0] != NONE:
            scratch.landmarks[counter] = landmark


@compiled
def note_places(events: Records, places: Counts) -> None:
    """Seats that never have a turn come last."""
    taken = 0
    for event in events:
        if event.kind == log.TURN_BEGAN and places[event.seat] == 0:
            places[event.seat] = taken = taken + 1
            if taken == len(places):
                return
    for seat in range(len(places)):
        if places[seat] == 0:
            places[seat] = taken = taken + 1
