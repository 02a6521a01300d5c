"""Counts, which may be formulas of the number of players."""

import re
from dataclasses import dataclass, field

from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import sound
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.model.formula import Formula
from tilekit.model.ruleset import CountKey
from tilekit.model.terms import PLAYERS, Named
from tilekit.model.words import counted, did_you_mean

LIMITS = {
    "pieces": (0, 1_000),
    "tiles": (0, 5_000),
    "cards": (0, 1_000),
    "slots": (1, 50),
    "draw": (1, 50),
    "rounds": (1, 100),
    "start_points": (-1_000_000, 1_000_000),
}
"""The schema holds plain numbers to the same."""


@dataclass(frozen=True)
class CountReader:
    formulas: FormulaReader
    players: range | None
    """None if `players` has a fault."""
    varying: dict[CountKey, Formula] = field(default_factory=dict)

    def greatest(self, node: Node, key: CountKey) -> int:
        if isinstance(node.value, int):
            return node.number
        self._refuse_lone_slip(node)
        formula = self.formulas.of_game(node)
        values = self.values(node, formula, *LIMITS[key[0]])
        named = (isinstance(t, Named) or getattr(t, "param", None) for t in formula.terms())
        if PLAYERS in formula.terms() or any(named):
            self.varying[key] = formula
        return max(values)

    def _refuse_lone_slip(self, node: Node) -> None:
        """`six` or `1.5` was meant as a number, and talk of formulas would be no help."""
        names = self.formulas.names
        known = ["players", *names.params, *names.words]
        is_lone = re.fullmatch(r"[-+]?[0-9][\w.,]*|\w+", node.text)
        if is_lone and node.text not in (*known, "was") and self.formulas.knows_all_names:
            guess = did_you_mean(node.text, known)
            remedy = "Write it in digits, or as a formula of `players` and the params."
            message = f'`{node.key}` must be a whole number, not "{shortened(node.text)}"'
            raise node.fault(message, guess if guess.endswith("?") else remedy)

    def values(self, node: Node, formula: Formula, lowest: int, highest: int) -> list[int]:
        values = {players: formula.value_for(players) for players in sound(self.players)}
        for players, value in values.items():
            if not lowest <= value <= highest:
                message = f"`{node.key}` comes to {value:,} for {counted(players, 'player')}"
                raise node.fault(message, f"It must be from {lowest:,} to {highest:,}.")
        return list(values.values())
