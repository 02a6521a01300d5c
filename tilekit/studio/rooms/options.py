"""What the seat to move may do, as the page offers it. The page sends a `move` back as it is.

A choice is one pick or two, such as a piece and then its place. One with `at` is made on the board.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tilekit.engine.decision import Decision, Offered
from tilekit.engine.game import Game
from tilekit.engine.judging import as_this_game_reads
from tilekit.engine.naming import stack_text
from tilekit.engine.notation import claims_of, lays_of, moves_of, spreads_of
from tilekit.engine.table import Table, Value
from tilekit.language import log
from tilekit.language.lower_steps import origin_of
from tilekit.model.grid import Cell
from tilekit.model.move import Act, Claim, Lay, Move, Pass, parse_move
from tilekit.model.steps import Rule
from tilekit.studio.requests import Json, RefusedError
from tilekit.studio.rooms.things import picked, place_of, segment_label, spoken

_UPHEAVALS = (log.DREW, log.MOVED, log.SHUFFLED)


class Choice(NamedTuple):
    offered: Offered
    target: Value
    move: Move
    text: str
    """The move as the page knows it. Those of one face-down stack share it."""


def options(game: Game) -> Json:
    table, decision = game.table, _decision(game.table)
    choices = list(choices_of(table))
    lays, spreads = lays_of(decision), spreads_of(decision)
    claims = [_claim(table, c, choices[n].text, n) for c, n in claims_of(table).items()]
    laying_rule = _rule_of(table, lays) if lays and lays.choices else None
    return {
        "lays": _lays([choice for choice in choices if choice.offered is lays]),
        "spreads": [
            {**place_of(table, choice.target[1], "segment"), "move": choice.text}
            for choice in choices
            if choice.offered is spreads
        ],
        "may_draw": game.may_draw,
        "claims": claims if decision.follows_lay else None,
        "actions": _actions(table, choices),
        "may_pass": decision.rule.optional,
        "rule": _rule_view(_running_rule(table) or laying_rule),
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


def choices_of(table: Table) -> Iterator[Choice]:
    """In the decision's order, without passing."""
    decision = _decision(table)
    moves = iter(moves_of(table, decision))
    for offered in decision.offers:
        for target, move in zip(offered.choices, moves, strict=False):
            text, item = str(move), offered.offer.item
            if item and item.type.sort == "tile":
                stack = table.stock.stack_of[target]
                if table.stock.is_hidden(stack, decision.seat):
                    text = str(Act(offered.offer.name, f"from {stack_text(table, stack)}"))
            yield Choice(offered, target, move, text)


def move_meant(game: Game, text: str) -> Move:
    """Among face-down tiles, a guess at a name, or the remedy for a wrong one, would show them."""
    table = game.table
    move = as_this_game_reads(table, parse_move(text))
    if not any(o.offer.kind == log.CHOOSE for o in _decision(table).offers):
        return move
    choices = list(choices_of(table))
    if all(choice.text == str(choice.move) for choice in choices):
        return move
    for choice in choices:
        if choice.text == text:
            return choice.move
        if isinstance(move, Lay) and choice.move == move.claiming(None):
            return move
    if move == Pass() and _decision(table).rule.optional:
        return move
    raise RefusedError("that is not on offer")


def text_of(game: Game, move: Move) -> str:
    return next((c.text for c in choices_of(game.table) if c.move == move), str(move))


def cell_chosen(table: Table, move: Act) -> Cell | None:
    """Where on the board a move's target is."""
    choice = next(choice for choice in choices_of(table) if choice.move == move)
    if choice.offered.offer.kind == log.LAY:
        return Lay(*choice.target).cell
    return next((pick["at"]["cell"] for pick in _picks(table, choice)[::-1] if "at" in pick), None)


def _decision(table: Table) -> Decision:
    assert table.decision
    return table.decision


def _lays(choices: list[Choice]) -> Json:
    lays: defaultdict[str, list[Json]] = defaultdict(list)
    for choice in choices:
        tile, cell, rotation = choice.target
        lays[tile].append({"cell": cell, "rotation": rotation, "move": choice.text})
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


def _actions(table: Table, choices: list[Choice]) -> list[Json]:
    """All but the plain lays, claims, spreads and draws, which have controls of their own."""
    decision, claims = _decision(table), set(claims_of(table).values())
    actions = []
    for offered in decision.offers:
        own: dict[str, Choice] = {}
        for number, choice in enumerate(choices):
            if choice.offered is offered and isinstance(choice.move, Act) and number not in claims:
                own.setdefault(choice.text, choice)
        if own:
            actions.append(_action(table, offered, list(own.values())))
    return actions


def _action(table: Table, offered: Offered, choices: list[Choice]) -> Json:
    offer, rule = offered.offer, _rule_of(table, offered)
    running = _running_rule(table) if len(_decision(table).offers) == 1 else None
    about = _rule_view(rule or running) or {"name": spoken(offer.name), "says": ""}
    if offer.kind == log.LAY:
        return {**about, "lays": _lays(choices), "choices": []}
    listed = [{"move": choice.text, "picks": _picks(table, choice)} for choice in choices]
    asks = spoken(offer.item.name) if offer.item and not offer.target else None
    return {**about, "asks": asks, "choices": listed}


def _picks(table: Table, choice: Choice) -> list[Json]:
    offer, seat = choice.offered.offer, _decision(table).seat
    things = choice.target if offer.target else [choice.target]
    pairs = zip(things, (offer.item, offer.target), strict=False)
    return [picked(table, thing, kind.type.sort, seat) for thing, kind in pairs if kind]


def _rule_of(table: Table, offered: Offered) -> Rule | None:
    return table.rules.rules[offered.offer.rule] if offered.offer.rule else None


def _running_rule(table: Table) -> Rule | None:
    """The rule among whose steps the game waits."""
    origin = table.program.origins[table.at - 1]
    return next((rule for rule in table.rules.rules.values() if origin_of(rule) == origin), None)


def _rule_view(rule: Rule | None) -> Json | None:
    return {"name": spoken(rule.name), "says": rule.says} if rule else None
