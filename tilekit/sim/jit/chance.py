"""Seeds and rolls: splitmix64, as model/pile.py defines it, in words that wrap round."""

from tilekit.sim.jit.compiling import compiled
from tilekit.sim.jit.words import signed, unsigned

HALF = 32
LOW_HALF = (1 << HALF) - 1


@compiled
def mix(value: int) -> int:
    word = unsigned(value)
    word = unsigned((word ^ word >> unsigned(30)) * unsigned(0xBF58476D1CE4E5B9))
    word = unsigned((word ^ word >> unsigned(27)) * unsigned(0x94D049BB133111EB))
    return signed(word ^ word >> unsigned(31))


@compiled
def branch(seed: int, number: int) -> int:
    """The seed of a numbered part of whatever `seed` is for."""
    step = (unsigned(number) + unsigned(1)) * unsigned(0x9E3779B97F4A7C15)
    return mix(signed(unsigned(seed) + step))


@compiled
def pick(roll: int, choices: int) -> int:
    """An even choice, from the high half of a roll."""
    return (roll >> HALF & LOW_HALF) * choices >> HALF


@compiled
def pick_again(roll: int, choices: int) -> int:
    """A second choice from the same roll, which owes nothing to the first."""
    return (roll & LOW_HALF) * choices >> HALF
