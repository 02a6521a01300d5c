"""Putting a decision to a seat, and taking the choice that it makes."""

from tilekit.engine.choices import Chooser
from tilekit.engine.decision import Decision, Offered
from tilekit.engine.events import Skipped
from tilekit.engine.formulas import ME_AT, Formulas
from tilekit.engine.laying import count_removals, lay
from tilekit.engine.table import Table, Value
from tilekit.engine.tracing import Tracer
from tilekit.language import log
from tilekit.language.log import NONE, Entry
from tilekit.language.program import Decide, Limit


class Decider:
    def __init__(self, decide: Decide, formulas: Formulas) -> None:
        self.decide = decide
        self.choosers = [Chooser(offer, formulas) for offer in decide.offers]
        self.tracers = [Tracer(offer.rule, offer.condition, formulas) for offer in decide.offers]

    def ask(self, table: Table) -> None:
        decide, turns = self.decide, table.turns
        decision = self.decision(table, traces=table.is_traced and not decide.only_looks)
        if decision.size == decide.optional and not decide.always_asks:
            table.at = decide.otherwise.at
        elif not decide.only_looks:
            table.decision, turns.was_asked = decision, True
            if turns.skipped:
                table.events.extend(map(Skipped, turns.skipped))
                turns.skipped = ()

    def decision(self, table: Table, *, traces: bool = False) -> Decision:
        decide, seat, size = self.decide, table.values[ME_AT], 0
        offers: list[Offered] = []
        for chooser in self.choosers:
            offered = self._traced(table, len(offers)) if traces else chooser.offered(table)
            offers.append(offered)
            size += len(offered.choices)
            if decide.needs_first and not size:
                break
        follows_lay = decide.always_asks and table.just_laid == seat
        return Decision(seat, decide, offers, size + decide.optional, follows_lay)

    def _traced(self, table: Table, number: int) -> Offered:
        broken: list[Limit] = []
        offered = self.choosers[number].offered(table, broken)
        self.tracers[number].tell_of_offer(table, len(offered.choices), broken)
        return offered

    def things_shown(self, table: Table) -> set[int]:
        """Those that the deciding seat chooses from, and so sees even if they lie face down."""
        assert table.decision
        shown: set[int] = set()
        for chooser, offered in zip(self.choosers, table.decision.offers, strict=False):
            items = offered.offer.items
            if items and items.type.sort in ("tile", "card") and (offered.choices or offered.tiles):
                shown.update(chooser.items(table))
        return shown

    def take(self, table: Table, number: int) -> None:
        decision = table.decision
        assert decision and 0 <= number < decision.size
        chosen, seat = decision.choice(number), decision.seat
        kind, had_first = chosen[0].offer.kind if chosen else log.PASS, decision.offers[0].choices
        table.log.append(
            Entry(log.CHOSE, seat - 1, int(bool(had_first)), kind, number, decision.size)
        )
        table.decision, table.just_laid = None, None
        table.moves_played += not decision.follows_lay
        if chosen is None:
            table.at = self.decide.otherwise.at
            return
        offered, choice = chosen
        offer = offered.offer
        table.turns.has_moved |= offer.is_move
        if offer.rule:
            table.log.append(
                Entry(log.FIRED, seat - 1, name=table.program.numbers["rule"][offer.rule])
            )
        if kind == log.LAY:
            _lay(table, seat, offered, choice)
        elif kind == log.CHOOSE:
            table.values[self.chooser_of(decision, offered).item_at] = choice
        elif offer.target:
            chooser = self.chooser_of(decision, offered)
            table.values[chooser.item_at], table.values[chooser.target_at] = choice
            _place(table, kind, choice[0], choice[1], offer.target.type.sort)
        table.at = offer.then.at

    def chooser_of(self, decision: Decision, offered: Offered) -> Chooser:
        return self.choosers[decision.offers.index(offered)]


def _lay(table: Table, seat: int, offered: Offered, place: Value) -> None:
    kind, tile = place[0], offered.tiles[place[0]]
    alike = in_all = len(offered.choices)
    if len(offered.tiles) > 1:
        alike = sum(other[0] == kind for other in offered.choices)
    table.log.append(
        Entry(log.LAID, seat - 1, tile, table.program.numbers["tile"][kind], alike, in_all)
    )
    lay(table, offered.offer, tile, place)
    # On a tile of several cells, a terrain's name wouldn't say where a claim goes.
    table.just_laid = None if table.rules.tileset.tiles[kind].other_cells else seat
    if offered.offer.covers:
        count_removals(table)


def _place(table: Table, offer: int, piece: int, target: Value, sort: str) -> None:
    numbers = table.program.numbers
    terrain = numbers["terrain"][table.graph.segment(target).terrain] if sort == "segment" else NONE
    kind = numbers["piece"][table.stock.kinds[piece]]
    table.log.append(Entry(log.PLACED, table.owner(piece) - 1, piece, kind, terrain, offer))
    table.put(piece, sort, target)
