"""What the seat to move may do, as the page offers it. The page sends a `move` back as it is.

A choice is one pick or two, such as a piece and then its place. One with `at` is made on the board.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tilekit.engine.decision import Decision, Offered
from tilekit.engine.game import Game
from tilekit.engine.notation import claims_of, lays_of, moves_of, spreads_of
from tilekit.engine.table import Table, Value
from tilekit.language import log
from tilekit.model.grid import on_board_of
from tilekit.model.move import Act, Claim, Lay, Move
from tilekit.model.steps import Rule
from tilekit.model.words import spaced
from tilekit.studio.requests import Json
from tilekit.studio.rooms.prices import price_of
from tilekit.studio.rooms.things import is_face_up, picked, place_of, segment_label
from tilekit.studio.rooms.wording import wanted_in_words

_UPHEAVALS = (log.DREW, log.MOVED, log.SHUFFLED, log.ROLLED)


class OfferedMove(NamedTuple):
    offered: Offered
    target: Value
    move: Move


def options(game: Game) -> Json:
    table, decision = game.table, _decision(game.table)
    choices = list(choices_of(table))
    lays, spreads = lays_of(decision), spreads_of(decision)
    claims = [_claim(table, c, str(choices[n].move), n) for c, n in claims_of(table).items()]
    return {
        "lays": _lays(table, [choice for choice in choices if choice.offered is lays]),
        "spreads": [
            {**place_of(table, choice.target[1], "segment"), "move": str(choice.move)}
            for choice in choices
            if choice.offered is spreads
        ],
        "may_draw": game.may_draw,
        "claims": claims if decision.follows_lay else None,
        "actions": _actions(table, choices),
        "may_pass": decision.rule.optional,
        "rule": _rule_view(rule_behind(table, lays if lays and lays.choices else None)),
    }


def options_after(game: Game, lay: Lay) -> Json:
    """What could go with a lay that isn't made yet. With nothing, the page makes it at once."""
    laid = game.mover.after_lay(game.table, lay)
    claims = [_claim(laid, c, str(lay.claiming(c)), n) for c, n in claims_of(laid).items()]
    follows = laid.decision and laid.decision.follows_lay
    actions = _actions(laid, list(choices_of(laid))) if follows else []
    if actions and any(entry.kind in _UPHEAVALS for entry in laid.log[len(game.table.log) :]):
        # The choices would be of a table that the page can't see yet, and might give a tile away.
        return {"claims": [], "actions": []}
    return {"claims": claims, "actions": actions}


def choices_of(table: Table) -> Iterator[OfferedMove]:
    """In the decision's order, without passing."""
    decision = _decision(table)
    moves = iter(moves_of(table, decision))
    for offered in decision.offers:
        for target, move in zip(offered.choices, moves, strict=False):
            yield OfferedMove(offered, target, move)


def things_of(choice: OfferedMove) -> list[tuple[Value, str]]:
    """What is picked to make it, each with its sort."""
    offer = choice.offered.offer
    things = choice.target if offer.target else [choice.target]
    pairs = zip(things, (offer.item, offer.target), strict=False)
    return [(thing, kind.type.sort) for thing, kind in pairs if kind]


def chooses_from_face_down(table: Table) -> bool:
    decision = _decision(table)
    return any(
        not is_face_up(table, thing, offered.offer.item.type.sort, decision.seat)
        for offered in decision.offers
        if offered.offer.kind == log.CHOOSE and offered.offer.item
        for thing in offered.choices
    )


def rule_behind(table: Table, offered: Offered | None = None) -> Rule | None:
    """The rule whose action an offer is, or else the one among whose steps the game waits."""
    own = offered and offered.offer.rule
    return table.rules.rules[own] if own else table.program.rule_at(table.at - 1)


def _decision(table: Table) -> Decision:
    assert table.decision
    return table.decision


def _lays(table: Table, choices: list[OfferedMove]) -> Json:
    lays: defaultdict[str, list[Json]] = defaultdict(list)
    board = table.board_of(_decision(table).seat)
    for choice in choices:
        tile, cell, rotation = choice.target
        place = {"cell": on_board_of(board, cell), "rotation": rotation}
        lays[tile].append({**place, "move": str(choice.move)})
    return lays


def _claim(table: Table, claim: Claim, move: str, number: int) -> Json:
    piece, segment = _decision(table).offers[0].choices[number]
    kind, (cell, index) = table.stock.kinds[piece], table.graph.nodes[segment]
    return {
        "move": move,
        "cell": cell,
        "segment": index,
        "piece": kind,
        "role": table.rules.role_of(kind, claim.terrain),
        "where": segment_label(table, segment),
    }


def _actions(table: Table, choices: list[OfferedMove]) -> list[Json]:
    """All but the plain lays, claims, spreads and draws, which have controls of their own."""
    decision, claims = _decision(table), set(claims_of(table).values())
    acts = [c for n, c in enumerate(choices) if isinstance(c.move, Act) and n not in claims]
    owns = ([choice for choice in acts if choice.offered is offered] for offered in decision.offers)
    return [_action(table, own) for own in owns if own]


def _action(table: Table, choices: list[OfferedMove]) -> Json:
    offered = choices[0].offered
    offer, is_alone = offered.offer, len(_decision(table).offers) == 1
    rule = rule_behind(table, offered) if offer.rule or is_alone else None
    of_phase = {"name": spaced(offer.name), "says": _phase_says(table), "is_the_phases": True}
    about = _rule_view(rule) or of_phase
    if offer.kind == log.LAY:
        return {**about, "lays": _lays(table, choices), "choices": []}
    if not all(is_face_up(table, *thing) for choice in choices for thing in things_of(choice)):
        # Whoever chooses from a face-down stack sees what it holds, but not in which order.
        choices = sorted(choices, key=lambda choice: str(choice.move))
    listed = [{"move": str(choice.move), "picks": _picks(table, choice)} for choice in choices]
    asks = wanted_in_words(offer.item) if offer.item and not offer.target else None
    return {**about, "asks": asks, "choices": listed}


def _picks(table: Table, choice: OfferedMove) -> list[Json]:
    offer, seat, things = choice.offered.offer, _decision(table).seat, things_of(choice)
    picks = [
        picked(table, thing, sort, face_up=place == 0 or is_face_up(table, thing, sort, seat))
        for place, (thing, sort) in enumerate(things)
    ]
    if offer.kind == log.CHOOSE and (price := price_of(table, choice.offered, choice.target)):
        picks[0]["price"] = price
    return picks


def _rule_view(rule: Rule | None) -> Json | None:
    return {"name": spaced(rule.name), "says": rule.says} if rule else None


def _phase_says(table: Table) -> str:
    return table.rules.phases[table.turns.phase].says
