"""Where a tile may go, in plain sentences."""

from collections.abc import Iterator

from tilekit.language.wording.nouns import quoted, titled
from tilekit.model.phases import LayTiles
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Hook, LayStep, Steps, steps_within
from tilekit.model.words import capital, counted, listed


def where_tiles_go(rules: Ruleset, phase: LayTiles, tile: str = "A new tile") -> Iterator[str]:
    limits = _further_limits(rules)
    touching = _touching(rules, phase, tile, is_all=not limits)
    if parts := [*filter(None, (touching, _matching(phase, is_all=not limits)))]:
        sentences = [", and ".join(parts)] if phase.must_match is None else parts
        yield " ".join(f"{capital(sentence)}." for sentence in sentences)
    if phase.min_matches:
        yield f"At least {phase.min_matches} of its sides must match a neighbour's."
    if phase.wild:
        yield f"A side that is all {listed(phase.wild, 'or')} matches any other."
    yield from _turning(rules)
    if phase.keep_connected:
        yield f"All {listed(phase.keep_connected)} must stay connected as one whole."
    if phase.continuing:
        terrain = phase.continuing.terrain
        yield f"A tile that has {terrain} must join it to the {terrain} on the map."
        if phase.continuing.bends == "alternate":
            yield f"Each bend of the {terrain} must turn the other way from the last."
    if limits:
        yield f"There is more on where it may go in {listed(limits)}."


def _touching(rules: Ruleset, phase: LayTiles, tile: str, *, is_all: bool) -> str:
    """Only if this `is_all` that is asked of a tile does it say what is allowed."""
    covers = {bool(step.over) for step in rules.steps() if isinstance(step, LayStep)}
    if phase.turn is not None and covers == {True}:
        return ""
    if phase.min_neighbours:
        unless = ", unless it replaces one," * (True in covers)
        return f"{tile}{unless} must touch at least {counted(phase.min_neighbours, 'tile')}"
    return f"{tile} {'may go on any empty place of the board' if is_all else 'need touch no other'}"


def _matching(phase: LayTiles, *, is_all: bool) -> str:
    if phase.must_match is None:
        return "all touching sides must match"
    if phase.must_match:
        return f"{'only ' * is_all}{listed(phase.must_match)} must match where sides touch"
    return f"{'not every side need' if phase.min_matches else 'sides need not'} match" * is_all


def _further_limits(rules: Ruleset) -> list[str]:
    """The places in the rules that narrow down where a tile may go."""

    def narrows(steps: Steps | None) -> bool:
        lays = (step for step in steps_within(steps or ()) if isinstance(step, LayStep))
        return any(lay.where or lay.onto or lay.over or lay.avoid for lay in lays)

    return ["the steps of a turn"] * any(narrows(phase.turn) for phase in rules.phases) + [
        titled(name)
        for name, rule in rules.rules.items()
        if narrows(rule.steps) or Hook("forbids", "lay") in rule.hooks
    ]


def _turning(rules: Ruleset) -> Iterator[str]:
    loose = [rules.tileset.tiles[name] for name in +pile_counts(rules)]
    if upright := [tile.name for tile in loose if tile.upright]:
        names = listed(map(quoted, upright), "or")
        yield f"You may not turn {'tiles' if len(upright) == len(loose) else f'tile {names}'}."
    if rules.tileset.has_large_tiles:
        yield "Every cell of a tile needs an empty cell to lie on."
