"""How the studio's bots come by what they know of a game that is being edited."""

from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning


def learning_for(rules: Ruleset, base: Ruleset | None) -> Learning:
    """Only the base game is learned from nothing. Every edit of it starts from that bot."""
    is_edited = base is not None and fingerprint(base) != fingerprint(rules)
    return Learning(base=base if is_edited else None)
