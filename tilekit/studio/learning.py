"""How the studio's bots come by what they know of a game that is being edited."""

from collections.abc import Callable, Sequence

from tilekit.model.findings import TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning

LEARNING = "The bots are learning this game"


def learn_base(
    base: Ruleset | None,
    variants: Sequence[Ruleset],
    players: int,
    progress: Callable[[float], None],
) -> Learning:
    """Have the bots learn the base game, and say how they come from there to its variants.

    If any is edited they all adapt, or its bot would simply be the stronger.
    """
    from tilekit.sim.learning.valuations import learn

    if base is None:
        return Learning()
    try:
        learn(variants[0], players, Learning(base=base, adapting=0), progress)
    except TilekitError:
        return Learning()  # The edit may be the cure for that very fault.
    is_edited = any(fingerprint(rules) != fingerprint(base) for rules in variants)
    return Learning(base=base if is_edited else None)
