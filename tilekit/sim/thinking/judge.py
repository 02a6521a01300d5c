"""The worth of a whole position to each seat, kept by part so that a move costs what it changes."""

from tilekit.sim.jit.bits import each, has
from tilekit.sim.jit.chance import branch, mix
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Flag, Int, List, Long, Real, Short, Struct, room, struct
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.rules import NEW_TILE, Rules
from tilekit.sim.kernel.sizes import MOST_NODES, MOST_PLAYERS, MOST_STACKS, NONE
from tilekit.sim.kernel.state import Bookmark, Cell, Game
from tilekit.sim.kernel.stock import seat_bit, top_of
from tilekit.sim.thinking.feature_facts import (
    Appraisal,
    Features,
    ask_pay,
    is_surveyed,
    seats_with_a_stake,
    value_feature,
)
from tilekit.sim.thinking.gaps import bands_on, cell_on, is_confined, node_at
from tilekit.sim.thinking.glance import Glances
from tilekit.sim.thinking.outlook import Outlook
from tilekit.sim.thinking.piece_facts import CellPieces, add_pieces
from tilekit.sim.thinking.seat_facts import SharedFacts, ask_other_pay, note_seat, points_of
from tilekit.sim.thinking.territory import run_race
from tilekit.sim.thinking.valuation import Notes, Valuation, Worths, value_part

SEATS_TRIED = 64
FEATURE_WORK, SEAT_WORK = 60, 30
"""In the time of an operation."""


@struct
class Stamps(Struct):
    """The last trials in which things happened to one feature."""

    dropped: Long
    """Its worth in the survey was taken off."""
    listed: Long
    changed: Long
    changed_late: Long
    lay: Long
    """The lay that its appraisal in `after` is for."""


@struct
class SeatTried(Struct):
    key: Long
    worth: Real


@struct
class Judge(Struct):
    trial: Long
    lay: Long
    """How many of each there have ever been. Many trials may follow one lay."""
    late: Int
    """Where the journal's nodes begin that were changed after the lay."""
    has_less_room: Flag
    """Whether the lay has narrowed the span that is left."""
    worths: Worths
    of_features: Worths
    of_seats: Worths
    """These two are as the survey found them. The second is without the points scored."""
    seats_tried: Array[SeatTried] = room(SEATS_TRIED)
    outlook: Outlook
    surveyed: List[Short] = room(MOST_NODES)
    touched: List[Short] = room(MOST_NODES)
    stamps: Array[Stamps] = room(MOST_NODES)
    late_one: Appraisal
    """Of a feature that changed after the lay, and so holds for one trial only."""
    after: Array[Appraisal] = room(MOST_NODES)
    """Of those that only the lay changed, for all the trials that follow it."""
    features: Features
    shared: SharedFacts
    pieces: CellPieces
    glances: Glances
    notes: Notes


@not_inlined
def survey(rules: Rules, game: Game, valuation: Valuation, judge: Judge) -> None:
    """Value every part, once the outlook has been set."""
    features, mover = judge.features, judge.outlook.mover
    features.surveys, judge.lay = features.surveys + 1, judge.lay + 1
    judge.surveyed.clear()
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        if game.things[number].node != NONE:
            _survey_one(rules, game, judge, feature_of(game.board, game.things[number].node))
        number = game.things[number].next
    for node in range(len(game.board.nodes) * rules.judging.counts_unheld):
        if game.board.nodes[node].parent == node:
            _survey_one(rules, game, judge, node)
    _ask_of_the_table(rules, game, judge, mover)
    for seat in range(rules.players):
        points = points_of(valuation, game.seats[seat])
        judge.of_features.seats[seat] = 0.0
        judge.of_seats.seats[seat] = _value_seat(rules, game, valuation, judge, seat) - points
    for feature in judge.surveyed:
        _value_feature(rules, game, valuation, judge, feature, features.before[feature])
        _add(judge.of_features, features.before[feature], 1.0)
    _add_pieces(rules, game, valuation, judge, True)


@inlined
def _add_pieces(
    rules: Rules, game: Game, valuation: Valuation, judge: Judge, is_survey: bool
) -> None:
    if rules.judging.has_pieces_on_cells:
        outlook, notes, worths = judge.outlook, judge.notes, judge.worths.seats
        add_pieces(rules, game, valuation, outlook, notes, judge.pieces, worths, is_survey)


@compiled
def _survey_one(rules: Rules, game: Game, judge: Judge, feature: int) -> None:
    features, mover = judge.features, judge.outlook.mover
    seats = seats_with_a_stake(rules, game, mover, feature)
    if seats and not is_surveyed(features, feature):
        features.surveyed[feature], features.before[feature].seats = features.surveys, seats
        judge.surveyed.append(feature)
        ask_pay(rules, game, mover, feature, features.before[feature])


@inlined
def _ask_of_the_table(rules: Rules, game: Game, judge: Judge, mover: int) -> None:
    if len(rules.judging.other_rows) and not rules.grid.each_seat:
        ask_other_pay(rules, game, judge.shared, mover, judge.lay)
    if rules.spreads:
        run_race(rules, game, judge.shared.race)


@not_inlined
def _value_seat(rules: Rules, game: Game, valuation: Valuation, judge: Judge, seat: int) -> float:
    if rules.grid.each_seat:
        ask_other_pay(rules, game, judge.shared, seat, judge.lay)
    pay = note_seat(rules, game, valuation, judge.outlook, judge.notes, judge.shared, seat)
    base, game.work = points_of(valuation, game.seats[seat]) + pay, game.work + SEAT_WORK
    return value_part(valuation, judge.notes, seat, base, judge.outlook.keeps_parts)


@inlined
def _value_feature(
    rules: Rules, game: Game, valuation: Valuation, judge: Judge, feature: int, into: Appraisal
) -> None:
    value_feature(rules, game, valuation, judge.outlook, judge.notes, judge.features, feature, into)
    game.work += FEATURE_WORK


@inlined
def _add(worths: Worths, appraisal: Appraisal, sign: float) -> None:
    for seat in each(appraisal.seats):
        worths.seats[seat] += sign * appraisal.stakes[seat].worth


@compiled
def take_points(rules: Rules, game: Game, valuation: Valuation, worths: Worths) -> None:
    """Once a round is over, they are all that there is."""
    for seat in range(rules.players):
        worths.seats[seat] = points_of(valuation, game.seats[seat])


@not_inlined
def value_trial(
    rules: Rules, game: Game, valuation: Valuation, judge: Judge, surveyed_at: Bookmark
) -> None:
    """Leave each seat's worth with the judge, after the changes in the journal."""
    judge.trial += 1
    changed, has_table_changed = _seats_changed(rules, game, judge)
    _ask_of_the_table(rules, game, judge, judge.outlook.mover)
    for seat in range(rules.players):
        points, worth = points_of(valuation, game.seats[seat]), judge.of_seats.seats[seat]
        if has(changed, seat):
            key = _key_of_changes(rules, game, judge, seat)
            known = judge.seats_tried[key & SEATS_TRIED - 1]
            if known.key != key:
                known.key = key
                known.worth = _value_seat(rules, game, valuation, judge, seat) - points
            worth = known.worth
        judge.worths.seats[seat] = points + worth + judge.of_features.seats[seat]
    _add_pieces(rules, game, valuation, judge, False)
    _list_touched(rules, game, judge, surveyed_at, has_table_changed)
    for feature in judge.touched:
        seats = seats_with_a_stake(rules, game, judge.outlook.mover, feature)
        if seats:
            _add(judge.worths, _appraised(rules, game, valuation, judge, feature, seats), 1.0)


@inlined
def _key_of_changes(rules: Rules, game: Game, judge: Judge, seat: int) -> int:
    """Many trials move the same kinds of thing, and then a seat's facts are the same too."""
    now, judging = game.now, rules.judging
    reads_more = judging.reads_board or judging.minds_room or game.stack_sizes[rules.on_tiles] > 0
    is_usual = now.turn_ended_at != NONE and not (now.turns.extras or game.seats[seat].fate)
    if reads_more or len(game.journal.values) or not is_usual:
        return mix(~(judge.trial * MOST_PLAYERS + seat))
    key = mix(judge.features.surveys * MOST_PLAYERS + seat)
    for moved in game.journal.things:
        way = moved.before.stack * MOST_STACKS + moved.stack
        key = branch(key, moved.before.kind * MOST_STACKS**2 + way)
    return key


@inlined
def _seats_changed(rules: Rules, game: Game, judge: Judge) -> tuple[int, bool]:
    """The seats whose facts may differ, and whether a counter or a neutral piece does."""
    seats, has_table_changed = 1 << judge.outlook.mover, len(game.journal.values) > 0
    for moved in game.journal.things:
        seats |= seat_bit(rules.stacks[moved.stack].owner)
        seats |= seat_bit(rules.stacks[moved.before.stack].owner)
        has_table_changed |= (moved.before.owner == NONE) & (moved.thing < rules.first_tile)
    for seat in range(rules.players):
        seats |= (game.seats[seat].fate != 0) << seat
    is_shared = not rules.grid.each_seat and (has_table_changed or rules.judging.reads_board)
    return -1 if is_shared else seats, has_table_changed


@inlined
def _list_touched(
    rules: Rules, game: Game, judge: Judge, surveyed_at: Bookmark, has_table_changed: bool
) -> None:
    board, journal, trial = game.board, game.journal, judge.trial
    judge.touched.clear()
    for index in range(len(journal.nodes)):
        stamps = _touch(game, judge, journal.nodes[index].node)
        stamps.changed = trial
        stamps.changed_late = trial if index >= judge.late else stamps.changed_late
    for node in range(surveyed_at.laid_nodes, len(board.nodes) * rules.judging.counts_unheld):
        _touch(game, judge, node).changed = trial
    has_finished = len(game.finished) > surveyed_at.finished
    if has_finished or has_table_changed or judge.has_less_room:
        for feature in judge.surveyed:
            root = board.nodes[feature]
            terrain = rules.terrains[root.terrain]
            if has_table_changed and terrain.minds_table:
                stamps = _touch(game, judge, feature)
                stamps.changed = stamps.changed_late = trial
            elif has_finished and terrain.minds_neighbours:
                _touch(game, judge, feature).changed = trial
            elif judge.has_less_room and board.cells[max(root.cell, 0)].seat == judge.outlook.mover:
                _touch(game, judge, feature)
    tile = game.values[NEW_TILE] if len(board.nodes) > surveyed_at.laid_nodes else NONE
    cell = NONE if tile == NONE else game.things[tile].cell
    while cell != NONE:
        _touch_across_gaps(rules, game, judge, board.cells[cell])
        cell = board.cells[cell].mate


@inlined
def _touch_across_gaps(rules: Rules, game: Game, judge: Judge, laid: Cell) -> None:
    """The features that face an empty cell beside a new tile, which fewer tiles now fit."""
    board, grid, features = game.board, rules.grid, judge.features
    for way in each(~laid.touching & (1 << grid.sides) - 1):
        gap = cell_on(board, laid.place + grid.around[way].place)
        for side in each(gap.touching):
            cell, back = board.cells[gap.across[side]], grid.opposite[side]
            if cell.orientation == NONE:
                continue
            for position in range(bands_on(rules, cell, back)):
                feature = feature_of(board, node_at(rules, cell, back, position))
                if is_surveyed(features, feature) and is_confined(board.nodes[feature]):
                    _touch(game, judge, feature)


@inlined
def _touch(game: Game, judge: Judge, node: int) -> Stamps:
    """Take off what a node's feature was worth, and list the one that it now belongs to."""
    features, feature = judge.features, feature_of(game.board, node)
    if is_surveyed(features, node) and judge.stamps[node].dropped != judge.trial:
        judge.stamps[node].dropped = judge.trial
        _add(judge.worths, features.before[node], -1.0)
    if judge.stamps[feature].listed != judge.trial:
        judge.stamps[feature].listed = judge.trial
        judge.touched.append(feature)
    return judge.stamps[feature]


@inlined
def _appraised(
    rules: Rules, game: Game, valuation: Valuation, judge: Judge, feature: int, seats: int
) -> Appraisal:
    stamps, before, into = judge.stamps[feature], judge.features.before[feature], judge.late_one
    if stamps.changed_late != judge.trial:
        into = judge.after[feature]
        if stamps.lay == judge.lay:
            return into
        stamps.lay = judge.lay
    into.seats = seats
    if stamps.changed == judge.trial:
        ask_pay(rules, game, judge.outlook.mover, feature, into)
    else:
        into.finisher, into.waits = before.finisher, before.waits
        for seat in each(seats):
            into.stakes[seat] = before.stakes[seat]
    _value_feature(rules, game, valuation, judge, feature, into)
    return into
