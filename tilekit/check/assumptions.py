"""What the check's proofs may assume about a game. A designer's own steps can take that away."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from tilekit.model import steps
from tilekit.model.findings import Finding
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, listed


def has_own_decisions(rules: Ruleset) -> bool:
    """Whether a seat might have a move even where no tile can be laid."""
    return (
        any(isinstance(step, steps.DecisionStep) for step in rules.steps())
        or any(rule.optional for rule in rules.rules.values())
        or any(phase.turn is not None for phase in rules.phases)
    )


def moves_tiles(rules: Ruleset) -> bool:
    """Whether tiles might be laid in another order than the pile's, or be taken out of play."""
    hooks = {hook for rule in rules.rules.values() for hook in rule.hooks}
    return (
        rules.laying.turn is not None
        or steps.Hook("instead_of", "lay") in hooks
        or any(_moves(step, "tile") for step in rules.steps())
    )


def has_own_discards(rules: Ruleset) -> bool:
    """Whether the designer's steps might box a tile that fits nowhere, just as they box others."""
    lays = (step for step in rules.steps() if isinstance(step, steps.LayStep))
    return rules.laying.turn is not None or any(lay.otherwise for lay in lays)


def discards_by_design(rules: Ruleset) -> bool:
    """Whether a step boxes tiles that might have fitted, so that no game is meant to lay all."""
    lays = (step for step in rules.steps() if isinstance(step, steps.LayStep))
    unused = [*rules.setup_steps, *(step for lay in lays for step in lay.otherwise)]
    others = set(map(id, steps.steps_within(tuple(unused))))
    moves = (step for step in rules.steps() if isinstance(step, steps.MoveStep))
    return any(m.to == "box" and _moves(m, "tile") and id(m) not in others for m in moves)


def limits_lays(rules: Ruleset) -> bool:
    """Whether a tile might be refused where the phase's keys allow it."""
    hooks = {hook for rule in rules.rules.values() for hook in rule.hooks}
    return steps.Hook("forbids", "lay") in hooks or any(
        isinstance(step, steps.LayStep) and (step.where or step.avoid or step.onto)
        for step in rules.steps()
    )


def moves_pieces(rules: Ruleset) -> bool:
    """Whether a piece might stand where no phase's keys would put it."""
    return any(_moves(step, "piece") for step in rules.steps())


def _moves(step: steps.Step, sort: str) -> bool:
    match step:
        case steps.MoveStep(things) | steps.DrawStep(_, things) | steps.ShuffleStep(things):
            return things.type.sort == sort
        case steps.LayStep() | steps.RemoveStep() | steps.SlideStep() | steps.RotateStep():
            return sort == "tile"
        case steps.ClaimStep() | steps.PlaceStep():
            return sort == "piece"
    return False


def as_played_by(rules: Ruleset, players: int) -> Ruleset:
    """The game for just so many players, without the tiles of which they get none."""
    rules = rules.for_players(players)
    tiles = {name: tile for name, tile in rules.tileset.tiles.items() if tile.count}
    tileset = replace(rules.tileset, tiles=tiles)
    return replace(rules, tileset=tileset, min_players=players, max_players=players)


def tiles_vary(rules: Ruleset) -> bool:
    """Whether the number of players changes the set."""
    counts = (formula for (kind, _), formula in rules.varying.items() if kind == "tiles")
    return any(len(set(map(count.value_for, rules.player_counts))) > 1 for count in counts)


def at_each_count(
    rules: Ruleset, find: Callable[[Ruleset], Iterable[Finding]]
) -> Iterator[Finding]:
    """What is found of the tiles, saying for how many players unless it holds for all."""
    if not tiles_vary(rules):
        yield from find(rules)
        return
    counts: dict[Finding, list[int]] = {}
    for players in rules.player_counts:
        for finding in find(as_played_by(rules, players)):
            counts.setdefault(finding, []).append(players)
    for finding, (*fewer, most) in counts.items():
        if len(fewer) + 1 == len(rules.player_counts):
            yield finding
        else:
            some = listed([*fewer, counted(most, "player")], "or")
            yield replace(finding, message=f"with {some}, {finding.message}")
