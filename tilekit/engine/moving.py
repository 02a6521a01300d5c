"""A move, as the choices that it stands for. A refused one changes only a copy."""

from dataclasses import dataclass

from tilekit.engine.decision import Place
from tilekit.engine.events import Moved
from tilekit.engine.interpreter import Interpreter
from tilekit.engine.judging import claim_number, number_of
from tilekit.engine.naming import is_secret
from tilekit.engine.notation import move_of, plain_claims
from tilekit.engine.table import Table
from tilekit.model.move import Lay, Move, Spread


@dataclass
class Mover:
    interpreter: Interpreter
    last_tried: tuple[Table, Place, Table] | None = None
    """A table, a lay and what came of it, since a player asks for its claims and then makes it."""

    def begin(self, table: Table) -> None:
        self.interpreter.begin(table)
        self._pass_if_forced(table)

    def after(self, table: Table, move: Move) -> Table:
        if isinstance(move, Lay):
            after, self.last_tried = self.after_lay(table, move), None
            self._claim(after, move, len(table.events))
        else:
            after = self._after_choice(table, move)
        self._pass_if_forced(after)
        return after

    def after_lay(self, table: Table, lay: Lay) -> Table:
        """The table once the tile lies there, before any claim. It holds until a move is made."""
        place, tried = (lay.tile, lay.cell, lay.rotation), self.last_tried
        if not (tried and tried[0] is table and tried[1] == place):
            bare = lay.claiming(None) if lay.claim else lay
            tried = self.last_tried = table, place, self._after_choice(table, bare)
        return tried[2]

    def _after_choice(self, table: Table, move: Move) -> Table:
        decision, after = table.decision, table.copy()
        assert decision
        number = number_of(after, self.interpreter.decider(table), move)
        after.events.append(
            Moved(decision.seat, move) if isinstance(move, Lay) else _told(table, number)
        )
        self.interpreter.choose(after, number)
        return after

    def _claim(self, table: Table, lay: Lay, moved_at: int) -> None:
        """A lay with no claim declines it, unless something else could be done in its place."""
        decision = table.decision
        if lay.claim:
            decider = self.interpreter.decider(table) if decision else None
            claim, number = claim_number(table, decider, lay, lay.claim)
            assert decision
            piece, segment = decision.offers[0].choices[number]
            role = table.rules.role_of(table.stock.kinds[piece], claim.terrain)
            node = table.graph.nodes[segment]
            written = lay if claim is lay.claim else lay.claiming(claim)
            table.events[moved_at] = Moved(decision.seat, written, role, node)
            self.interpreter.choose(table, number)
        elif decision and decision.follows_lay:
            declining = decision.size - 1
            if not declining or len(plain_claims(table)) == declining:
                self.interpreter.choose(table, declining)

    def _pass_if_forced(self, table: Table) -> None:
        while table.decision and table.decision.rule.optional and table.decision.size == 1:
            self.interpreter.choose(table, 0)


def _told(table: Table, number: int) -> Moved:
    decision = table.decision
    assert decision
    move, chosen = move_of(table, decision, number), decision.choice(number)
    if chosen and isinstance(move, Spread):
        return Moved(decision.seat, move, move.piece, table.graph.nodes[chosen[1][1]])
    offer = chosen[0].offer if chosen else None
    if chosen and offer and (named := offer.target or offer.item):
        thing = chosen[1][1] if offer.target else chosen[1]
        return Moved(
            decision.seat, move, secret=named.type.sort * is_secret(table, thing, named.type.sort)
        )
    declined = (each.offer.name for each in decision.offers if each.choices and not chosen)
    return Moved(decision.seat, move, declined=tuple(dict.fromkeys(declined)))
