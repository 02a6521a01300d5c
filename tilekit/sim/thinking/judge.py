"""The worth of a whole position, kept by feature so that a move costs only what it changes."""

from tilekit.language.program import FIRST_OUT, WON
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.structs import Array, Flag, Int, List, Long, Real, Short, Struct, room, struct
from tilekit.sim.kernel import sizes
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Bookmark, Game, Progress, Seat
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.kernel.words import mark_node
from tilekit.sim.thinking.outlook import Outlook, look_ahead, worth_in_hand
from tilekit.sim.thinking.territory import Race, territory_worth
from tilekit.sim.thinking.valuation import feature_worth, other_rows_worth

MOST_KEPT = 64
DEEPEST = 3
"""How many of a seat's decisions running are tried as one move."""


@struct
class Rated(Struct):
    gain: Real
    choice: Int
    claim: Int
    """NONE leaves the next decision open."""


@struct
class Appraisal(Struct):
    """What is known of one feature. The whole numbers say for which survey, choice or trial."""

    before: Real
    surveyed: Long
    dropped: Long
    """Its worth in the survey, which a trial that changes it takes off once."""
    after: Real
    after_for: Long
    """Its worth after a move's first choice."""
    changed_later: Long
    """By a choice after the first."""
    counted: Long


@struct
class Fork(Struct):
    """A decision whose choices are being tried, and the game as it then stood."""

    choice: Int
    claims: Int
    """How many of the choices are plain claims, or NONE unless it follows a lay."""
    options: Int
    mark: Bookmark
    now: Progress
    seats: List[Seat] = room(sizes.MOST_PLAYERS)
    variables: Array[Long] = room(sizes.MOST_VALUES)


@struct
class Judge(Struct):
    """Room to value positions and rate moves in."""

    surveys: Long
    first_choices: Long
    trial: Long
    """How many of each there have ever been."""
    is_all_new: Flag
    keep: Short
    apart: Real
    """The worth that comes from no feature, before the move."""
    best: List[Rated] = room(MOST_KEPT)
    """The best first."""
    outlook: Outlook
    held: List[Short] = room(sizes.MOST_NODES)
    features: Array[Appraisal] = room(sizes.MOST_NODES)
    race: Race
    forks: Array[Fork] = room(DEEPEST)


@compiled
def survey(rules: Rules, game: Game, judge: Judge, viewer: int) -> float:
    """Appraise each held feature, and return the worth of all but the pieces at home."""
    look_ahead(rules, game, judge.outlook, viewer)
    judge.held.clear()
    judge.surveys += 1
    game.scratch.mark += 1
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        node = game.things[number].node
        if node != NONE and mark_node(game.scratch, feature_of(game.board, node)):
            judge.held.append(feature_of(game.board, node))
        number = game.things[number].next
    worth = judge.apart = _worth_apart(rules, game, judge)
    for feature in judge.held:
        judge.features[feature].before = feature_worth(rules, game, judge.outlook, feature)
        judge.features[feature].surveyed = judge.surveys
        worth += judge.features[feature].before
    return worth


@compiled
def standing(rules: Rules, game: Game, judge: Judge, viewer: int) -> float:
    """The whole position's worth to a seat."""
    outlook = judge.outlook
    if game.now.round_is_over:
        look_ahead(rules, game, outlook, viewer)
        return _points(rules, game, outlook)
    worth = survey(rules, game, judge, viewer)
    for seat in range(rules.players):
        for kind in rules.laying.claimers:
            for number in range(game.stack_sizes[rules.pieces[kind].first_supply + seat]):
                worth += outlook.favour[seat] * worth_in_hand(rules, outlook, kind, number + 1)
    return worth


@compiled
def _points(rules: Rules, game: Game, outlook: Outlook) -> float:
    worth = 0.0
    for index in range(rules.players):
        seat = game.seats[index]
        fate = -FIRST_OUT if seat.fate == WON else seat.fate
        points = seat.round_score + outlook.turn_worth * seat.extra_turns + fate
        worth += outlook.favour[index] * points
    return worth


@compiled
def _worth_apart(rules: Rules, game: Game, judge: Judge) -> float:
    worth = _points(rules, game, judge.outlook) + other_rows_worth(rules, game, judge.outlook)
    return worth + (
        territory_worth(rules, game, judge.outlook, judge.race) if rules.spreads else 0.0
    )


@inlined
def gain_since_survey(rules: Rules, game: Game, judge: Judge, depth: int) -> float:
    """What the choices in the journal have added to the position's worth."""
    journal, outlook = game.journal, judge.outlook
    judge.trial += 1
    for index in range(judge.forks[1].mark.nodes if depth else 0, len(journal.nodes)):
        judge.features[journal.nodes[index].node].changed_later = judge.trial
    gain = _worth_apart(rules, game, judge) - judge.apart
    # A counter or a neutral piece could matter to any feature.
    judge.is_all_new = len(journal.values) > 0
    for moved in journal.things:
        piece = moved.before
        if piece.owner != NONE:
            came_home = (moved.stack == piece.home) - (piece.stack == piece.home)
            gain += (
                came_home
                * outlook.favour[piece.owner]
                * outlook.piece_worth[piece.owner][piece.kind]
            )
        else:
            judge.is_all_new |= moved.thing < rules.first_card
    for change in journal.nodes:
        gain += _gain_of(rules, game, judge, change.node)
    if judge.is_all_new or len(game.finished) > judge.forks[0].mark.finished:
        for old in judge.held:
            if judge.is_all_new or rules.terrains[game.board.nodes[old].terrain].minds_neighbours:
                gain += _gain_of(rules, game, judge, old)
    return gain


@inlined
def _gain_of(rules: Rules, game: Game, judge: Judge, node: int) -> float:
    """Of the feature that a node now belongs to. Nothing counts twice in one trial."""
    old, feature, gain = judge.features[node], feature_of(game.board, node), 0.0
    if old.surveyed == judge.surveys and old.dropped != judge.trial:
        old.dropped, gain = judge.trial, -old.before
    new = judge.features[feature]
    if not game.board.nodes[feature].holders or new.counted == judge.trial:
        return gain
    new.counted = judge.trial
    if judge.is_all_new or new.changed_later == judge.trial:
        return gain + feature_worth(rules, game, judge.outlook, feature)
    if new.after_for != judge.first_choices:
        new.after = feature_worth(rules, game, judge.outlook, feature)
        new.after_for = judge.first_choices
    return gain + new.after
