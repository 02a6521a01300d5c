"""Seeds and rolls: splitmix64, as model/pile.py defines it, in words that wrap round."""

from numpy import int64, uint64

from tilekit.sim.compiling import compiled

HALF = 32
LOW_HALF = (1 << HALF) - 1


@compiled
def mix(value: int) -> int:
    word = uint64(value)
    word = (word ^ word >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> uint64(27)) * uint64(0x94D049BB133111EB)
    return int(int64(word ^ word >> uint64(31)))


@compiled
def branch(seed: int, number: int) -> int:
    """The seed of a numbered part of whatever `seed` is for."""
    return mix(int(int64(uint64(seed) + (uint64(number) + uint64(1)) * uint64(0x9E3779B97F4A7C15))))


@compiled
def pick(roll: int, choices: int) -> int:
    """An even choice, from the high half of a roll."""
    return (roll >> HALF & LOW_HALF) * choices >> HALF


@compiled
def pick_again(roll: int, choices: int) -> int:
    """A second choice from the same roll, which owes nothing to the first."""
    return (roll & LOW_HALF) * choices >> HALF
