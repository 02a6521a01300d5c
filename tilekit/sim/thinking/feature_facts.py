"""What a feature is worth to each seat that has a stake in it."""

from tilekit.sim.jit.bits import count, each
from tilekit.sim.jit.compiling import compiled, inlined, not_inlined
from tilekit.sim.jit.structs import Array, Bits, Flag, Long, Real, Struct, room, struct
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.machine import run
from tilekit.sim.kernel.rules import AS_IT_STANDS, FINISHER, HOPED, ME, SURROUNDED, Rules
from tilekit.sim.kernel.sizes import MOST_BANDS, MOST_NODES, MOST_PLAYERS, NONE, SYMBOLS_NOTED
from tilekit.sim.kernel.state import Game
from tilekit.sim.thinking.gaps import Gap, Gaps, bands_on, fillers_of, find_gaps, node_at
from tilekit.sim.thinking.outlook import OUTLOOK, Outlook, note_outlook, tiles_among
from tilekit.sim.thinking.valuation import Notes, Valuation, note, note_both, value_part

# Each of these is an input, and the next number is the same fact as an amount.
NOW, GAIN, FINISHERS, SIZE, GROWTH, TAKEOVER, RISK = range(OUTLOOK, OUTLOOK + 14, 2)
(
    LIKELY_GAIN, ALL_SYMBOLS,  # amounts
    PIECES, RIVALS, OPEN_ENDS, GAPS, FEWEST_FIT, NONE_FITS, ALL_FIT, ALL_CLOSE, EXTENDING,
    CAN_CLOSE, CAN_EXTEND, CROWDING, X, Y, FIRST_SYMBOL,
) = range(RISK + 2, RISK + 19)  # fmt: skip
FEATURE_FACTS = FIRST_SYMBOL + SYMBOLS_NOTED

SURE = 64
"""Chances are whole numbers, out of this."""
HOPE = 0.5
"""The share of what finishing would add that a bot counts on, until it learns better."""


@struct
class Stake(Struct):
    now: Long
    hoped: Long
    worth: Real


@struct
class Appraisal(Struct):
    """What a feature would pay, and what it is worth."""

    seats: Bits
    """Its holders. One that has none counts for its board's owner, or else for the mover."""
    finisher: Long
    waits: Flag
    """To be scored."""
    stakes: Array[Stake] = room(MOST_PLAYERS)


@struct
class Surroundings(Struct):
    """What a feature's gaps come to."""

    fewest_fit: Long
    extending: Long
    can_close: Long
    can_extend: Long
    crowding: Long
    x: Long
    y: Long
    growth: Long
    takeover: Long
    risk: Long
    """What joining an older feature could bring: in size, from a rival, and to a rival."""
    all_fit: Real
    all_close: Real


@struct
class Features(Struct):
    """The features that the last survey valued, and room to value one in."""

    surveys: Long
    around: Surroundings
    gaps: Gaps
    surveyed: Array[Long] = room(MOST_NODES)
    before: Array[Appraisal] = room(MOST_NODES)
    """As they were in the survey of that number."""


@inlined
def is_surveyed(features: Features, feature: int) -> bool:
    return features.surveyed[feature] == features.surveys


@inlined
def seats_with_a_stake(rules: Rules, game: Game, mover: int, feature: int) -> int:
    root = game.board.nodes[feature]
    if root.cell == NONE or not (root.holders or rules.terrains[root.terrain].counts_unheld):
        return 0
    if root.is_finished:
        return root.holders | _waits(game, feature) << mover
    if root.holders or not (root.open_ends or root.finish == SURROUNDED):
        return root.holders
    return 1 << (game.board.cells[root.cell].seat if rules.grid.each_seat else mover)


@compiled
def _waits(game: Game, feature: int) -> bool:
    waits = False
    for index in range(game.now.scored, len(game.finished)):
        waits |= game.finished[index] == feature
    return waits


@not_inlined
def ask_pay(rules: Rules, game: Game, mover: int, feature: int, appraisal: Appraisal) -> None:
    """Have the rules say what a feature would pay the seats that the appraisal names."""
    root, estimates, me = game.board.nodes[feature], game.scratch.estimates, game.values[ME]
    finisher = game.board.cells[root.cell].seat if rules.grid.each_seat else mover
    terrain = rules.terrains[root.terrain]
    game.values[ME], game.values[rules.judging.appraised] = finisher, feature
    run(rules, game, terrain.appraisal if root.holders else terrain.finishers_pay)
    game.values[ME], appraisal.waits = me, root.is_finished and _waits(game, feature)
    appraisal.finisher, estimates[FINISHER][finisher] = estimates[FINISHER][finisher], 0
    for seat in each(appraisal.seats):
        stake = appraisal.stakes[seat]
        stake.now, stake.hoped = estimates[AS_IT_STANDS][seat], estimates[HOPED][seat]
        estimates[AS_IT_STANDS][seat] = estimates[HOPED][seat] = 0


@not_inlined
def value_feature(
    rules: Rules,
    game: Game,
    valuation: Valuation,
    outlook: Outlook,
    notes: Notes,
    features: Features,
    feature: int,
    appraisal: Appraisal,
) -> None:
    """Fill in each stake's worth, once its pay has been asked."""
    root = game.board.nodes[feature]
    if not root.is_finished:
        _look_around(rules, game, outlook, features, feature, appraisal)
    is_own_to_finish = rules.ending.is_team or rules.players == 1 or rules.grid.each_seat
    for seat in each(appraisal.seats):
        stake = appraisal.stakes[seat]
        base = float(stake.now)
        if appraisal.waits:
            base = float(stake.hoped + appraisal.finisher * (seat == outlook.mover))
        elif not root.is_finished:
            base += HOPE * (stake.hoped - stake.now + appraisal.finisher * is_own_to_finish)
            first = rules.terrains[root.terrain].first_fact + FEATURE_FACTS * (root.holders != 0)
            note_outlook(notes, outlook, first, seat)
            _note_feature(rules, game, notes, first, feature)
            _note_pay(notes, first, features.around, stake, appraisal.finisher)
            _note_surroundings(notes, first, features.around, len(features.gaps.faced))
        stake.worth = value_part(valuation, notes, seat, base, outlook.keeps_parts)


@inlined
def _note_feature(rules: Rules, game: Game, notes: Notes, first: int, feature: int) -> None:
    root, inputs, all_symbols = game.board.nodes[feature], notes.inputs, 0
    note_both(notes, first + SIZE, root.size)
    note(inputs, first + PIECES, max(root.pieces - 1, 0))
    note(inputs, first + RIVALS, max(count(root.holders) - 1, 0))
    note(inputs, first + OPEN_ENDS, root.open_ends)
    noted = rules.terrains[root.terrain].symbols
    for index in range(len(noted)):
        node, symbols = root, 0
        for _ in range(root.size):
            symbols += rules.symbols[noted[index]][node.segment]
            node = game.board.nodes[node.next]
        note(inputs, first + FIRST_SYMBOL + index, symbols)
        all_symbols += symbols
    note(notes.amounts, first + ALL_SYMBOLS, all_symbols)


@inlined
def _note_pay(notes: Notes, first: int, around: Surroundings, stake: Stake, finisher: int) -> None:
    gain = stake.hoped - stake.now
    note_both(notes, first + NOW, stake.now)
    note_both(notes, first + GAIN, gain)
    note_both(notes, first + FINISHERS, finisher)
    note(notes.amounts, first + LIKELY_GAIN, int((gain + finisher) * around.all_close))


@inlined
def _note_surroundings(notes: Notes, first: int, around: Surroundings, gaps: int) -> None:
    if not gaps:
        return
    inputs = notes.inputs
    note(inputs, first + GAPS, gaps)
    note(inputs, first + FEWEST_FIT, around.fewest_fit)
    note(inputs, first + NONE_FITS, int(around.fewest_fit == 0))
    note(inputs, first + ALL_FIT, int(around.all_fit))
    note(inputs, first + ALL_CLOSE, int(around.all_close))
    note(inputs, first + EXTENDING, around.extending)
    note(inputs, first + CAN_CLOSE, around.can_close)
    note(inputs, first + CAN_EXTEND, around.can_extend)
    note(inputs, first + CROWDING, around.crowding)
    note(inputs, first + X, around.x)
    note(inputs, first + Y, around.y)
    note_both(notes, first + GROWTH, around.growth)
    note_both(notes, first + TAKEOVER, around.takeover)
    note_both(notes, first + RISK, around.risk)


@inlined
def _look_around(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    features: Features,
    feature: int,
    appraisal: Appraisal,
) -> None:
    around, gaps = features.around, features.gaps
    find_gaps(rules, game.board, gaps, feature)
    around.growth = around.takeover = around.risk = around.can_close = around.can_extend = 0
    around.all_fit = around.all_close = SURE if len(gaps.faced) else 0
    fewest, extending, crowding, x, y = SURE, 0, 0, 0, 0
    for gap in gaps.faced:
        fillers = fillers_of(rules, game.board, gaps, gap, gap.open_bands)
        fitting = tiles_among(outlook, fillers.fitting)
        closing = tiles_among(outlook, fillers.stopping)
        around.all_fit *= fitting / (fitting + 1)
        around.all_close *= closing / (closing + 2)
        around.can_close += fillers.stopping & outlook.at_hand != 0
        around.can_extend += fillers.reaching & outlook.at_hand != 0
        fewest = min(fewest, fitting)
        extending += tiles_among(outlook, fillers.reaching)
        crowding, x, y = crowding + count(gap.touching) - 1, x + gap.x, y + gap.y
        if gap.bands and count(gap.touching) > 1:
            _look_across(rules, game, outlook, features, feature, appraisal, gap)
    around.fewest_fit, around.extending, around.crowding = fewest, extending, crowding
    share = rules.grid.is_bounded * 4 / max(len(gaps.faced), 1)
    around.x, around.y = int(x * share), int(y * share)


@not_inlined
def _look_across(
    rules: Rules,
    game: Game,
    outlook: Outlook,
    features: Features,
    feature: int,
    appraisal: Appraisal,
    gap: Gap,
) -> None:
    """Only the newer of two features counts their joining: it is the one that a move has made."""
    board, root, around = game.board, game.board.nodes[feature], features.around
    for side in each(gap.touching):
        cell, back = board.cells[gap.across[side]], rules.grid.opposite[side]
        width = bands_on(rules, cell, back)
        for position in range(width):
            node = node_at(rules, cell, back, position)
            other = (
                feature_of(board, node) if board.nodes[node].terrain == root.terrain else feature
            )
            if other >= feature:
                continue
            band = side * MOST_BANDS + width - 1 - position
            fillers = fillers_of(rules, board, features.gaps, gap, 1 << band)
            joining, theirs = tiles_among(outlook, fillers.reaching), board.nodes[other]
            chance = SURE * joining // (joining + 2)
            if not theirs.holders or not root.holders or theirs.holders & root.holders:
                around.growth = max(around.growth, chance * theirs.size)
            elif is_surveyed(features, other):
                takeover = _best_pay(features.before[other]) * (root.pieces >= theirs.pieces)
                risk = _best_pay(appraisal) * (root.pieces <= theirs.pieces)
                around.takeover = max(around.takeover, int(chance * takeover))
                around.risk = max(around.risk, int(chance * risk))


@compiled
def _best_pay(appraisal: Appraisal) -> float:
    best = 0
    for seat in each(appraisal.seats):
        best = max(best, appraisal.stakes[seat].hoped)
    return min(float(best), 2.0**40)
