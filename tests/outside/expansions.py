"""The games of the five expansions, as JCloisterZone played them."""

from tests.outside.following import points_in
from tilekit.engine import standings
from tilekit.engine.interpreter import interpreter_of
from tilekit.engine.table import Table
from tilekit.language import log
from tilekit.model.naming import segment_name

GAMES = {name: f"midgard-{name}" for name in ("builders", "abbot", "king", "dragon", "tower")}
THEIR_NAMES = {
    "call_fairy": "move_fairy",
    "princess": "remove",
    "prey": "move_dragon",
    "add_floor": "build",
    "victim": "capture",
}
NEVER_TAKEN = {"ransom"}
"""Their engine allows it, but doesn't count it or write it."""


def as_a_step(table, offer, choice):
    """A choice of ours, with the keys that their step for it would have."""
    if offer.kind == log.LAY:
        tile, (x, y), rotation = choice
        return {"do": "lay", "tile": tile, "x": x, "y": y, "r": rotation}
    do = THEIR_NAMES.get(offer.name, offer.name)
    if offer.kind == log.ACT:
        return {"do": do}
    if offer.kind == log.CHOOSE:
        return {"do": do, **whereabouts(table, offer.item.type.sort, choice)}
    piece, target = choice
    where = whereabouts(table, offer.target.type.sort, target)
    is_own = table.owner(piece)
    return (
        {"do": "place", "piece": table.stock.kinds[piece], **where}
        if is_own
        else {"do": do, **where}
    )


def whereabouts(table, sort, thing):
    if sort == "cell":
        return {"x": thing[0], "y": thing[1]}
    cell, index = table.graph.nodes[table.spots[thing].segment if sort == "piece" else thing]
    name = segment_name(table.rules.grid, table.board.tiles[cell], index)
    return {"x": cell[0], "y": cell[1], "segment": name}


def number_of(table, step):
    decision = table.decision
    if step["do"] == "pass":
        return decision.size - 1 if decision.rule.optional else None
    for number in range(decision.size - decision.rule.optional):
        offered, choice = decision.choice(number)
        ours = as_a_step(table, offered.offer, choice)
        if all(step.get(key, value) == value for key, value in ours.items()):
            return number
    return None


def on_the_engine(rules, game):
    """The table after the steps that could be made, and which choices were steps of theirs."""
    interpreter = interpreter_of(rules, game["players"])
    table, are_steps = Table(rules, game["players"], game["pile"]), []
    interpreter.begin(table)
    for step in [*game["steps"], None]:
        while table.decision and table.decision.rule.name in NEVER_TAKEN:
            interpreter.choose(table, table.decision.size - 1)
            are_steps.append(False)
        if not (step and table.decision) or (number := number_of(table, step)) is None:
            break
        interpreter.choose(table, number)
        are_steps.append(True)
    return table, are_steps


def steps_in(entries, are_steps, players):
    """Each step's seat and number of choices, and the scores before the next or the end."""
    steps, scores, marks = [], [0] * players, iter(are_steps)
    for entry in entries:
        if entry.kind == log.PLAY_ENDED:
            break
        if entry.kind == log.CHOSE and next(marks):
            steps.append({"seat": entry.seat + 1, "options": entry.amount})
        elif entry.kind == log.PAID:
            scores[entry.seat] += entry.amount
        if steps:
            steps[-1]["scores"] = list(scores)
    return steps


def disagreements(engine, theirs, ours):
    for number, (step, found) in enumerate(zip(theirs, ours, strict=False)):
        if wrong := {key: value for key, value in found.items() if step.get(key, value) != value}:
            expected = {key: step[key] for key in wrong}
            yield {"step": number, "engine": engine, "expected": expected, "found": wrong}
    if len(ours) < len(theirs):
        yield {
            "step": len(ours),
            "engine": engine,
            "expected": theirs[len(ours)],
            "found": "no such choice",
        }


def played(rules, game):
    from tilekit.sim.simulator import Simulator

    players = game["players"]
    table, are_steps = on_the_engine(rules, game)
    choices = [entry.place for entry in table.log if entry.kind == log.CHOSE]
    simulated = Simulator(rules, players, ["random"]).replay([game["pile"]], choices)
    errors = []
    for engine, entries in (("networkx", table.log), ("simulator", simulated)):
        errors += disagreements(engine, game["steps"], steps_in(entries, are_steps, players))
    last = {"step": sum(are_steps)}
    if table.decision and not errors:
        errors.append(last | {"engine": "networkx", "expected": "the end", "found": "a decision"})
    if simulated != table.log:
        errors.append(
            last | {"engine": "simulator", "expected": "the same events", "found": "others"}
        )
    scores = [table.total(seat) for seat in table.seats]
    winners = list(standings.winners(rules, scores, [table]))
    return {"scores": scores, "winners": winners, "points": points_in(table), "errors": errors}
