"""A game's phases and their turns, in plain sentences."""

from collections.abc import Iterable, Iterator

from tilekit.language.lower_decisions import claiming_of
from tilekit.language.wording.counts import how_many
from tilekit.language.wording.laying import where_tiles_go
from tilekit.language.wording.nouns import titled
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.steps import Line, StepWording
from tilekit.model.phases import Claiming, LayTiles, Phase, SpreadPieces
from tilekit.model.ruleset import Piece, Ruleset
from tilekit.model.steps import ClaimStep, EndStep, IfStep, LayStep, Steps, steps_within
from tilekit.model.words import capital, counted, listed, plural, spaced

CARRIED_OVER = "The turn carries over from the last phase."


def phases(rules: Ruleset) -> Iterator[tuple[str, Iterable[str | Line]]]:
    for number, phase in enumerate(rules.phases, 1):
        title = f"Phase {number}: {spaced(phase.name)}".rstrip(": ")
        told = _phase(rules, phase)
        carried = [CARRIED_OVER] * (number > 1 and not phase.order)
        yield title if len(rules.phases) > 1 else "A turn", [*carried, *told]


def _phase(rules: Ruleset, phase: Phase) -> Iterator[str | Line]:
    wording = StepWording(Phrases.of(rules))
    if phase.turn is not None:
        turn = Line("On your turn:", tuple(wording.steps(phase.turn)) or (Line("Do nothing."),))
        yield Line(phase.says, (turn,), is_designers=True) if phase.says else turn
    elif phase.says:
        yield phase.says
    if isinstance(phase, LayTiles):
        yield from _laying(rules, phase)
    elif isinstance(phase, SpreadPieces):
        yield from spreading(phase)
    if phase.order:
        yield wording.order(phase.order)
    yield from ending(rules, phase, wording)


def ending(rules: Ruleset, phase: Phase, wording: StepWording) -> Iterator[str]:
    ends = [wording.test(phase.until)] if phase.until else []
    if phase.laps and phase.order:
        ends.append(
            f"{counted(phase.laps, 'lap')} {'has' if phase.laps == 1 else 'have'} been played"
        )
    elif phase.laps:
        ends.append(f"everyone has had {counted(phase.laps, 'turn')}")
    elif phase.order:
        ends.append("nobody is left to take one")
    if isinstance(phase, LayTiles) and phase.turn is None:
        ends.append("nobody can lay a tile" if phase.draw else "the pile is empty")
    elif not ends and phase.turn is not None:
        ends.append("everyone has had a turn without making a move or drawing")
    if isinstance(phase, SpreadPieces) and ends:
        yield f"Stop sooner once {', or once '.join(ends)}."
    elif ends:
        go_on = "Take turns" if rules.max_players > 1 else "Go on"
        yield f"{go_on} until {', or until '.join(ends)}."


def ending_sooner(rules: Ruleset) -> Iterator[str]:
    """What the `end` steps add to the phases' own endings."""
    wording = StepWording(Phrases.of(rules))
    for phase in rules.phases:
        turn = f"a turn of {titled(phase.name)}" if rules.phases[1:] else "a turn"
        for step in phase.turn or ():
            match step:
                case LayStep(optional=False, otherwise=(EndStep() as end,)):
                    cause = f"after {turn} in which you can't lay a tile"
                case IfStep(test, (EndStep() as end,), ()):
                    cause = f"after {turn} in which, at that step, {wording.test(test)}"
                case _:
                    yield from _can_end(rules, f"The steps of {turn}", (step,))
                    continue
            yield f"{capital(_ended(rules, end))} also ends {cause}."
    for name, rule in rules.rules.items():
        yield from _can_end(rules, f"The rule {titled(name)}", rule.steps)


def _can_end(rules: Ruleset, subject: str, steps: Steps) -> Iterator[str]:
    ends = (_ended(rules, step) for step in steps_within(steps) if isinstance(step, EndStep))
    if ended := listed(dict.fromkeys(ends), "or"):
        yield f"{subject} can also end {ended}."


def _ended(rules: Ruleset, step: EndStep) -> str:
    if step.what == "phase" and rules.phases[1:]:
        return "the phase"
    return "the round" if step.what != "game" and rules.rounds > 1 else "the game"


def _laying(rules: Ruleset, phase: LayTiles) -> Iterator[str]:
    if phase.turn is None:
        yield drawing(rules, phase)
    yield from where_tiles_go(rules, phase, "It" if phase.turn is None else "A tile that you lay")
    yield from unplayable(rules, phase)
    yield from claiming(rules, phase, is_next_step=phase.turn is None)


def claiming(rules: Ruleset, phase: LayTiles, *, is_next_step: bool) -> Iterator[str]:
    claims_as_usual = phase.turn is None and phase.claim
    if claims_as_usual and is_next_step:
        yield from _claiming(rules, "Then you may put", "that tile's")
    elif claims_as_usual or any(isinstance(step, ClaimStep) for step in rules.steps()):
        yield from _claiming(rules, "To claim, put", "the")


def drawing(rules: Ruleset, phase: LayTiles) -> str:
    if phase.draw is None:
        return "Draw a tile and lay it."
    tiles = how_many(rules, lambda it: it.laying.draw.size if it.laying.draw else 0, "tile")
    if phase.draw.kind == "hand":
        return f"Hold a hidden hand of {tiles}. Lay one, and draw a new one."
    return f"A market of {tiles} lies face up. Lay one, and turn up a new one from the pile."


def unplayable(rules: Ruleset, phase: LayTiles) -> Iterator[str]:
    if phase.turn is not None:
        return
    set_aside = phase.unplayable == "set_aside"
    fate = "is set aside face up" if set_aside else "is discarded"
    if phase.draw:
        yield f"While no tile of the {phase.draw.kind} fits, the oldest {fate} and replaced."
        if rules.max_players > 1:
            yield "If none fits and the pile is empty, you miss your turn."
    else:
        yield f"A drawn tile that fits must be laid. One that fits nowhere {fate}; draw again."
    if set_aside:
        instead = f"a tile of the {phase.draw.kind}" if phase.draw else "drawing"
        yield f"You may lay a set-aside tile that fits instead of {instead}."


def _claiming(rules: Ruleset, opening: str, whose: str) -> Iterator[str]:
    """A sentence for each lot of pieces that claim alike."""
    claim, alike = claiming_of(rules), dict[tuple[str, str], list[str]]()
    for piece in (rules.pieces[name] for name in claim.pieces):
        if terrains := claim.features if piece.goes_on is None else piece.goes_on:
            where = listed(terrains, "or"), _claim_limit(rules, claim, piece)
            alike.setdefault(where, []).append(piece.name)
    for (terrain, limit), names in alike.items():
        yield f"{opening} one {listed(names, 'or')} on {whose} {terrain}, {limit}."
        opening = "Or put"


def _claim_limit(rules: Ruleset, claim: Claiming, piece: Piece) -> str:
    if piece.where:
        return f"if {StepWording(Phrases.of(rules)).test(piece.where)}"
    if not claim.only_unclaimed:
        return "whoever else is on that feature"
    owned = "player's " * any(other.is_neutral for other in rules.pieces.values())
    return f"if no {owned}piece stands anywhere on that feature"


def spreading(phase: SpreadPieces) -> Iterator[str]:
    own = listed(map(plural, phase.from_pieces), "or")
    yield (
        f"In turn, put one {phase.piece} on empty {phase.over} that joins, across a side, "
        f"the {phase.over} under one of your {own}."
    )
    yield "You must if you can, and miss your turn if you can't. Go on until nobody can."
