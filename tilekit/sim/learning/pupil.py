"""All that a bot keeps while it learns."""

from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.jit.structs import Array, Flag, Int, List, Long, Real, Struct, room, struct
from tilekit.sim.kernel.sizes import MOST_NODES, MOST_PHASES
from tilekit.sim.thinking.judge import Judge
from tilekit.sim.thinking.shortlist import Rated
from tilekit.sim.thinking.valuation import (
    CLOCKS,
    MOST_FACTS,
    NOTED_FACTS,
    NOTED_PARTS,
    Notes,
    Row,
    WeightedSums,
    Worths,
    part_at,
)

KEPT_POSITIONS, KEPT_ROUNDS = 2**17, 256
WIDEST = 64
"""The longest shortlist of placements. A bot that needs more tries them all."""
_SPARE = 2**14
"""Facts that are noted and not kept lie just after the newest."""


@struct
class KeptPosition(Struct):
    first_part: Long
    parts: Int
    clock: Int
    mover: Int
    follows_random_move: Flag
    """Then it says nothing of the position before."""
    is_ranking: Flag
    """Whether its parts are glances at placements, each with the worth that trying it showed."""


@struct
class KeptRound(Struct):
    first_position: Long
    positions: Long
    outcome: Worths


@struct
class FactStudy(Struct):
    sightings: Int
    is_input: Flag
    start: Row
    """Its weights before this learning."""
    slope: Row
    momentum: Row
    square: Row


@struct
class Pupil(Struct):
    seed: Long
    work: Long
    halfway: Long
    """How much it is to do, and when its valuation is copied on the way."""
    study_work: Long
    rounds: Long
    earlier_rounds: Long
    """How many rounds it is credited with for a game that it learned before."""
    positions: Long
    steps: Long
    payments: Long
    has_moved_at_random: Flag
    zeros_left: Real
    """The share of the mean squares that is still the zeros that they began as."""
    turns: Array[Int] = room(MOST_PHASES)
    """In the round under way."""
    choosing_gain: Real
    losses: Array[Real] = room(WIDEST + 1)
    """Running totals: what choosing a placement gains, and what trying only so many would lose."""
    likeliest: List[Rated] = room(WIDEST)
    worths: Worths
    targets: Worths
    errors: Worths
    active: Row
    visits: Array[Int] = room(CLOCKS)
    kept_rounds: Array[KeptRound] = room(KEPT_ROUNDS)
    kept_positions: Array[KeptPosition] = room(KEPT_POSITIONS)
    weights: Array[Row] = room(MOST_FACTS)
    """The newest. The valuation has a moving mean of them."""
    facts: Array[FactStudy] = room(MOST_FACTS)
    sums: Array[WeightedSums] = room(MOST_NODES)


@inlined
def position_at(pupil: Pupil, index: int) -> KeptPosition:
    return pupil.kept_positions[index & KEPT_POSITIONS - 1]


@inlined
def round_at(pupil: Pupil, index: int) -> KeptRound:
    return pupil.kept_rounds[index & KEPT_ROUNDS - 1]


@compiled
def begin_keeping(judge: Judge, pupil: Pupil, is_ranking: bool) -> KeptPosition:
    """The parts that are valued from here on, as one position."""
    position, pupil.positions = position_at(pupil, pupil.positions), pupil.positions + 1
    position.first_part, position.is_ranking = judge.notes.kept, is_ranking
    judge.outlook.keeps_parts = True
    return position


@compiled
def end_keeping(judge: Judge, position: KeptPosition) -> None:
    position.parts, judge.outlook.keeps_parts = judge.notes.kept - position.first_part, False


@compiled
def is_still_kept(notes: Notes, pupil: Pupil, index: int) -> bool:
    """Whether nothing of a position has been written over."""
    first = position_at(pupil, index).first_part
    if pupil.positions - index >= KEPT_POSITIONS or notes.kept - first >= NOTED_PARTS:
        return False
    part, most = part_at(notes, first), NOTED_FACTS - _SPARE
    return max(notes.first_input - part.first_input, notes.first_amount - part.first_amount) < most
