"""A move, as the choices that it stands for. A refused one changes only a copy."""

from dataclasses import dataclass, replace

from tilekit.engine.events import Moved
from tilekit.engine.interpreter import Interpreter
from tilekit.engine.judging import claim_number, number_of
from tilekit.engine.naming import is_secret
from tilekit.engine.notation import claims_of, move_of
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move, Spread


@dataclass
class Mover:
    interpreter: Interpreter
    last_tried: tuple[Table, Lay, Table] | None = None
    """A table, a lay and what came of it, since a player asks for its claims and then makes it."""

    def begin(self, table: Table) -> None:
        self.interpreter.begin(table)
        self._pass_if_forced(table)

    def after(self, table: Table, move: Move) -> Table:
        if isinstance(move, Lay):
            after = self._after_claim(self.after_lay(table, move), move, len(table.events))
        else:
            after = self._after_choice(table, move)
        self._pass_if_forced(after)
        return after

    def after_lay(self, table: Table, lay: Lay) -> Table:
        """The table once the tile lies there, before any claim. It must not be changed."""
        bare, tried = lay.claiming(None) if lay.claim else lay, self.last_tried
        if not (tried and tried[0] is table and tried[1] == bare):
            tried = self.last_tried = table, bare, self._after_choice(table, bare)
        return tried[2]

    def _after_choice(self, table: Table, move: Move) -> Table:
        decision, after = table.decision, table.copy()
        assert decision
        number = number_of(after, self.interpreter.decider(table), move)
        moved = Moved(
            decision.seat, move if isinstance(move, Lay) else move_of(table, decision, number)
        )
        chosen = decision.choice(number)
        if chosen and isinstance(move, Spread):
            moved = Moved(decision.seat, moved.move, move.piece, table.graph.nodes[chosen[1][1]])
        elif chosen and (item := chosen[0].offer.item):
            moved = replace(moved, is_secret=is_secret(table, chosen[1], item.type.sort))
        after.events.append(moved)
        self.interpreter.choose(after, number)
        return after

    def _after_claim(self, laid: Table, lay: Lay, moved_at: int) -> Table:
        """A lay with no claim declines it, unless something else could be done in its place."""
        decision, after = laid.decision, laid.copy()
        if lay.claim:
            decider = self.interpreter.decider(after) if decision else None
            claim, number = claim_number(after, decider, lay, lay.claim)
            assert decision
            piece, segment = decision.offers[0].choices[number]
            role = after.rules.role_of(after.stock.kinds[piece], claim.terrain)
            node = after.graph.nodes[segment]
            after.events[moved_at] = Moved(decision.seat, lay.claiming(claim), role, node)
            self.interpreter.choose(after, number)
        elif decision and decision.follows_lay and len(claims_of(laid)) == decision.size - 1:
            self.interpreter.choose(after, decision.size - 1)
        return after

    def _pass_if_forced(self, table: Table) -> None:
        while table.decision and table.decision.rule.optional and table.decision.size == 1:
            self.interpreter.choose(table, 0)
