"""Blank books for a ruleset's games, and what the tally must know of it."""

from collections.abc import Container, Iterable

import numpy as np

from tilekit.balance.rules.sources import sources_of
from tilekit.balance.rules.traits import traits_of
from tilekit.balance.running.leftovers import free_cells, lays_to_fill
from tilekit.language import things
from tilekit.language.log import NONE
from tilekit.language.lowering import program_of
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.sim.tables.numbering import set_of
from tilekit.sim.tally_books import (
    CARD,
    CLAIM,
    FLOW,
    GAME,
    GROUPS,
    TILE,
    Books,
    Counts,
    Flags,
    TallyRoom,
    Terms,
)

NEVER = np.iinfo(np.int64).max


def new_books(rules: Ruleset, players: int, games: int) -> Books:
    traits, sources = traits_of(rules, players), sources_of(rules, players)
    tiles, cards = len(rules.tileset.tiles), len(rules.cards)
    return Books(
        games=np.zeros(games, GAME),
        turns=_zeros(games, players),
        points=_zeros(games, len(rules.row_names), players),
        actions=_zeros(games, len(traits.actions), players),
        places=_zeros(games, players * traits.has_own_order),
        tiles=np.zeros((GROUPS, tiles), TILE),
        draws=_zeros(GROUPS, tiles, players),
        takes=_zeros(GROUPS, tiles, players),
        claims=np.zeros((GROUPS, len(kinds_of_claim(rules))), CLAIM),
        cards=np.zeros((GROUPS, cards), CARD),
        holds=_zeros(GROUPS, cards, players),
        flows=np.zeros((GROUPS, len(sources.sources)), FLOW),
        left=_zeros(GROUPS, len(sources.counters)),
    )


def new_scratch(rules: Ruleset, players: int, events: int) -> TallyRoom:
    program, counters = program_of(rules, players), len(sources_of(rules, players).counters)
    pieces, tiles = program.pieces, rules.derived(_tiles_in_all, players)
    return TallyRoom(
        start_points=_counts(rules.starting_points(players)),
        totals=_zeros(players),
        wins=_zeros(players),
        at_home=_zeros(players),
        owners=_counts(piece.owner - 1 for piece in pieces),
        homes=_counts(piece.home for piece in pieces),
        is_home=np.ones(len(pieces), np.int64),
        claim_of=np.full(len(pieces), NONE, np.int64),
        is_move=np.zeros(events, np.bool_),
        is_short=np.zeros(program.rules.rounds, np.bool_),
        states=_zeros(program.first_tile + tiles),
        holders=np.full(program.first_tile, NONE, np.int64),
        kinds=_zeros(program.first_tile),
        was_dealt=np.zeros(len(rules.cards), np.bool_),
        was_paid=np.zeros(len(rules.cards), np.bool_),
        landmarks=_zeros(counters),
        amounts=_zeros(counters, players),
    )


def terms_of(rules: Ruleset, players: int) -> Terms:
    return rules.derived(_terms, players)


def full_after(rules: Ruleset, players: int) -> int | None:
    """The lays of a round after which no tile can have a place."""
    return rules.derived(_full_after, players)


def kinds_of_claim(rules: Ruleset) -> list[tuple[str, str]]:
    return [(piece, terrain) for piece in rules.pieces for terrain in rules.tileset.terrains]


def _terms(rules: Ruleset, players: int) -> Terms:
    traits, sources = traits_of(rules, players), sources_of(rules, players)
    program, rules = traits.program, traits.rules
    stacks = [stack.name for stack, _ in program.stacks]
    decks = {stack.name for stack, seat in program.stacks if stack.seen_by == "nobody" and not seat}
    decks.discard(things.BOX.name)
    return Terms(
        terrains=len(rules.tileset.terrains),
        room=_room(rules) if traits.lays_whole_pile else 0,
        end_score=rules.end_score.value_for(players) if rules.end_score else NEVER,
        is_team=rules.team_target is not None,
        first_card=len(program.pieces),
        first_tile=program.first_tile,
        pile=program.stack_number(things.PILE),
        box=program.stack_number(things.BOX),
        board=program.stack_number(things.LAID_TILES),
        claimers=set_of(program, "piece", program.claimers),
        claimers_each=sum(rules.pieces[kind].count for kind in program.claimers),
        own_turns=np.array([phase.turn is not None for phase in rules.phases], np.bool_),
        takes_misfits=_among(stacks, traits.misfit_stacks),
        puts_away=_among(rules.rules, traits.rules_that_put_away),
        stack_owners=_counts(seat - 1 for _, seat in program.stacks),
        is_deck=_among(stacks, decks),
        is_for_chosen=_among(stacks, traits.stacks_of_chosen_cards),
        card_box=program.stack_number(things.BOXED_CARDS),
        action_of=_places(rules.rules, traits.actions),
        counter_of=_places(program.counters, sources.counters),
        counter_starts=_counts(program.starts.get(name, 0) for name in sources.counters),
        sources=sources.table,
    )


def _full_after(rules: Ruleset, players: int) -> int | None:
    return lays_to_fill(traits_of(rules, players).rules, _tiles_in_all(rules, players))


def _tiles_in_all(rules: Ruleset, players: int) -> int:
    rules = rules.for_players(players)
    return len(rules.setup_lays) + pile_counts(rules).total()


def _room(rules: Ruleset) -> int:
    """How many tiles a round could lay: the pile, or the free cells of a smaller board."""
    pile = pile_counts(rules).total()
    free = free_cells(rules, pile)
    return pile if free is None else free


def _zeros(*shape: int) -> Counts:
    return np.zeros(shape, np.int64)


def _counts(numbers: Iterable[int]) -> Counts:
    return np.fromiter(numbers, np.int64)


def _among(names: Iterable[str], some: Container[str]) -> Flags:
    return np.fromiter((name in some for name in names), np.bool_)


def _places(names: Iterable[str], some: list[str]) -> Counts:
    return _counts(some.index(name) if name in some else NONE for name in names)
