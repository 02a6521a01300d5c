"""All the tables of one game."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tilekit.language import things
from tilekit.language.lowering import program_of
from tilekit.language.program import Program, supply_name
from tilekit.model.findings import TilekitError
from tilekit.model.phases import SpreadPieces
from tilekit.model.pile import card_copies, pile_copies
from tilekit.model.ruleset import NOBODY, Ruleset
from tilekit.model.terms import NUMBER, Variable
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.sizes import GRID_ROW, MOST_SIDES, NONE
from tilekit.sim.kernel.turns import MAP_TOO_LARGE, TOO_MANY_CHOICES
from tilekit.sim.limits import LimitError, check_limits, check_room
from tilekit.sim.tables.assembly import Assembly
from tilekit.sim.tables.judging import FactName, JudgingWriter
from tilekit.sim.tables.numbering import bits_of, set_of
from tilekit.sim.tables.program import ProgramWriter
from tilekit.sim.tables.tiles import TileWriter


@dataclass(frozen=True)
class Tables:
    rules: Ruleset
    """As they were given, for any number of players."""
    program: Program
    flat: tables.Rules
    starts: Sequence[int]
    """Where each instruction begins among the operations."""
    variables: Mapping[Variable, int]
    """Their places among the values."""
    facts: Sequence[FactName]
    """Those that the bots go by, in the order of their numbers."""

    def error(self, fault: int, at: int) -> TilekitError:
        if fault == TOO_MANY_CHOICES:
            return LimitError(
                f"the simulator has room for {sizes.MOST_OPTIONS // 2:,} choices at once"
            )
        if fault == MAP_TOO_LARGE:
            room = f"maps that stay within {self.flat.grid.reach} cells of 0,0"
            return LimitError(f"the simulator has room for {room}, and {sizes.MOST_CELLS:,} cells")
        return self.program.error(fault, bisect_right(self.starts, at) - 1)


def tables_of(rules: Ruleset, players: int) -> Tables:
    """They never change, so all threads share them."""
    return rules.derived(_flatten, players)


def _flatten(rules: Ruleset, players: int) -> Tables:
    rules.check_players(players)
    check_limits(rules, players)
    flat, program = tables.Rules.blank(), program_of(rules, players)
    flat.players = program.players
    TileWriter(flat, program).write()
    _write_stacks(flat, program)
    _write_things(flat, program)
    _write_pieces(flat, program)
    _write_phases(flat, program)
    _write_ending(flat, program)
    return _with_operations(rules, flat, program)


def _write_stacks(flat: tables.Rules, program: Program) -> None:
    everyone = bits_of(
        range(program.players + 1)
    )  # One more, so that a lone player's hand is hidden.
    for rule, seat in program.stacks:
        stack = flat.stacks.grow()
        stack.owner, stack.is_bag, stack.tells_apart = (
            seat - 1,
            rule.is_bag,
            things.tells_apart(rule),
        )
        is_spent = rule == things.LAID_TILES or things.is_box(rule)
        stack.holds_tiles_to_come = rule.holds == "tile" and not is_spent
        hidden_from = {"all": 0, "nobody": everyone, "owner": everyone & ~(1 << seat >> 1)}
        stack.hidden_from = hidden_from[rule.seen_by]
    named = things.LAID_TILES, things.PLACED_PIECES, things.PILE, things.BOX
    flat.laid, flat.placed, flat.pile, flat.box = map(program.stack_number, named)
    flat.on_tiles = program.stack_number(things.PIECES_ON_TILES)


def _write_things(flat: tables.Rules, program: Program) -> None:
    rules, numbers, held = program.rules, program.numbers, [list[int]() for _ in program.stacks]

    def add(kind: int, stack: int, owner: int = NOBODY, pool: int = flat.pile) -> None:
        held[stack].append(len(flat.things))
        thing = flat.things.grow()
        thing.kind, thing.owner, thing.pool = kind, owner - 1, pool
        thing.stack = thing.home = stack
        thing.cell = thing.node = thing.carrier = NONE

    for kind, owner, home in program.pieces:
        add(numbers["piece"][kind], home, owner)
    flat.first_card = len(flat.things)
    for _, _, name in sorted(card_copies(rules)):
        deck = program.stack_numbers[rules.cards[name].deck, NOBODY]
        add(NONE, deck, pool=deck)
    flat.first_tile = len(flat.things)
    for lay in rules.setup_lays:
        add(numbers["tile"][lay.tile], flat.pile)
    flat.first_dealt = len(flat.things)
    for rank, _, _ in sorted(pile_copies(rules)):
        add(NONE, flat.pile, pool=-1 - rank if rank < len(rules.pile) else flat.pile)
    flat.first_stack = len(flat.things)
    for stack, members in enumerate(held):
        flat.stack_sizes.append(len(members))
        flat.things.grow().stack = stack
        for one, other in pairwise([flat.first_stack + stack, *members, flat.first_stack + stack]):
            flat.things[one].next, flat.things[other].previous = other, one


def _write_pieces(flat: tables.Rules, program: Program) -> None:
    first = 0
    for name, piece in program.rules.pieces.items():
        kind = flat.pieces.grow()
        kind.first, kind.count, kind.strength = first, piece.count, piece.strength
        first += piece.count * (1 if piece.is_neutral else program.players)
        kind.first_supply = program.stack_numbers[supply_name(name), int(not piece.is_neutral)]
        kind.claimable = (
            0 if piece.is_neutral else set_of(program, "terrain", program.claimable[name])
        )
        kind.needs_unclaimed = name in program.needs_unclaimed
    for name in program.claimers:
        flat.laying.claimers.append(program.numbers["piece"][name])


def _write_phases(flat: tables.Rules, program: Program) -> None:
    rules, laying, numbers = program.rules, flat.laying, program.numbers
    for rule in rules.phases:
        phase = flat.phases.grow()
        if isinstance(rule, SpreadPieces):
            phase.spreads = flat.spreads = True
            phase.piece, phase.over = numbers["piece"][rule.piece], numbers["terrain"][rule.over]
            phase.from_pieces = set_of(program, "piece", rule.from_pieces)
    laying.phase = [phase is rules.laying for phase in rules.phases].index(True)
    laying.is_simple, laying.min_matches = rules.lays_simply, rules.laying.min_matches
    laying.min_neighbours = min(rules.laying.min_neighbours, MOST_SIDES + 1)
    laying.fewest_neighbours = laying.min_neighbours if rules.lays_simply else 1
    laying.columns, laying.rows = rules.board.span or (GRID_ROW, GRID_ROW)
    laying.sides_may_differ = rules.sides_may_differ
    continuing = rules.laying.continuing
    laying.is_limited = bool(rules.laying.keep_connected or continuing)
    laying.binds = laying.is_limited or rules.laying.must_match != ()
    laying.bends_alternate = continuing is not None and continuing.bends == "alternate"


def _write_ending(flat: tables.Rules, program: Program) -> None:
    rules, ending = program.rules, flat.ending
    ending.rounds, ending.loser_starts = rules.rounds, rules.next_starter == "loser"
    ending.most_turns = program.most_turns
    ending.score = rules.end_score.value_for(flat.players) if rules.end_score else 0
    if rules.team_target:
        ending.is_team, ending.team_target = True, rules.team_target.value_for(flat.players)
    for seat, points in enumerate(rules.starting_points(flat.players)):
        flat.start_points[seat] = points


def _with_operations(rules: Ruleset, flat: tables.Rules, program: Program) -> Tables:
    writer = ProgramWriter(code := Assembly(program))
    writer.write_instructions()
    judging = JudgingWriter(writer)
    writer.reserve_variables()
    check_room(
        program.rules.name, "decisions in its rules", len(writer.decisions), sizes.MOST_DECISIONS
    )
    check_room(program.rules.name, "actions in its rules", len(writer.offers), sizes.MOST_OFFERS)
    code.write(flat)
    writer.write_decisions(flat)
    variables = {variable: int(place) for variable, place in writer.formulas.variables.items()}
    for name, rule in program.counters.items():
        counter, is_number = flat.counters.grow(), rule.holds == NUMBER
        counter.first = int(writer.formulas.counters[name])
        counter.size = code.most[rule.each] if rule.each else 1
        counter.start = program.starts.get(name, 0) if is_number else NONE
        counter.limit = max(rule.limit, 1) if is_number else 0
        counter.is_of_cells, counter.holds_cell = rule.each == "cell", rule.holds.sort == "cell"
    for tie_break in program.tie_breaks:
        place = writer.formulas.counters[tie_break] if tie_break else tables.ROUNDS_WON
        flat.ending.tie_breaks.append(int(place))
    starts = [writer.labels[number].at for number in range(len(program.instructions))]
    return Tables(rules, program, flat, starts, variables, judging.write(flat))
