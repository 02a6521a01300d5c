"""How good a study's bots were, and whether they have understood the game."""

from collections.abc import Iterator
from typing import Any

from tilekit.balance.duels import Duel
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK
from tilekit.balance.findings.skill_faults import result, told
from tilekit.balance.study import Study

CRUSHING = 0.5
"""Of the way from an equal bot's wins to all of them, and of `greedy`'s lead over `random`."""
RESTS_ON_SKILL = frozenset({
    "luck", "team_win_rate", "missed_target", "idle_row", "idle_action", "idle_claim", "dead_card",
    "dominant_row", "dominant_claim", "useless_claim", "useless_action", "dominant_strategy",
    "trap",
})  # fmt: skip
"""The kinds of finding that weak play could bring about by itself."""


def misunderstanding(study: Study) -> str | None:
    """What shows that `greedy` hasn't understood the game, if anything does."""
    if not study.duels:
        return None
    first, *ladder = study.duels
    if first.win_rate.below(first.par, RISK):
        return "greedy plays worse than random"
    searches = filter(None, [study.search, *ladder])
    if not first.shows_skill(RISK) and any(duel.shows_skill(RISK) for duel in searches):
        return "a searching bot finds skill in it that greedy doesn't"
    if study.search and _crushes(study.search, first):
        return "a searching bot plays it far better than greedy"
    if study.half and _crushes(study.half, first):
        return "greedy was still learning fast when it stopped"
    return None


def as_json(study: Study) -> dict[str, Any]:
    can_tell = study.search is not None and study.search.win_rate.is_enough
    return {
        "duels": [duel.as_json() for duel in study.duels],
        "search": study.search and study.search.as_json(),
        "half_learning": study.half and study.half.as_json(),
        "understood": False if misunderstanding(study) else can_tell or None,
    }


def warning(study: Study) -> str | None:
    if not ("greedy" in study.runs[0].match.names and (reason := misunderstanding(study))):
        return None
    return (
        f"The bots haven't understood this game: {reason}. So the figures are those of weak play, "
        f"and nothing that needs skill is held against the game. Try {_more_learning(study)}, or "
        f"--bots mcts."
    )


def on_players(study: Study) -> Iterator[str]:
    """Against `random`, against a search, and against less learning."""
    thinks = bool(study.runs[0].match.learnings)
    for duel in study.duels[:1]:
        yield f"{_on_skill(duel, is_searched=study.search is not None)} {told(duel, RISK)}"
    if search := study.search:
        verdict = _verdict(search, "Searching helps.", "Searching adds little.", "searching helps")
        yield f"{verdict} {result(search, RISK, f'A searching bot, {search.challenger},')}."
    if half := study.half:
        helps = f"More learning still helped, so try {_more_learning(study)}."
        verdict = _verdict(half, helps, "More learning added little.", "more learning helped")
        yield f"{verdict} {result(half, RISK, rivals='half-trained')}."
    if study.older_bots:
        yield "This run was saved with older bots, so today's can't show how good they were."
    elif thinks and not study.search and not study.interrupted:
        yield "The bots weren't measured against a searching bot, or against less learning."


def _crushes(duel: Duel, against_random: Duel) -> bool:
    """With little luck, a slightly better bot nearly always wins, so points must show it too."""
    if not duel.win_rate.above(duel.par + CRUSHING * (1 - duel.par), RISK):
        return False
    lead, own = against_random.points, duel.points
    return not (lead and own) or own.value > CRUSHING * lead.value


def _on_skill(duel: Duel, *, is_searched: bool) -> str:
    if duel.shows_skill(RISK):
        return "Skill counts."
    if not duel.win_rate.below(duel.skill_bar, RISK):
        return "Too few games to tell how much skill counts."
    doubt = ", which may be the game's fault or its own" * (not is_searched)
    return f"Greedy play gains little or nothing over random play{doubt}."


def _verdict(duel: Duel, helps: str, adds_little: str, whether: str) -> str:
    if duel.win_rate.above(duel.par, RISK):
        return helps
    if duel.win_rate.below(duel.skill_bar, RISK):
        return adds_little
    return f"Too few games to tell whether {whether}."


def _more_learning(study: Study) -> str:
    return wording.learn_flag(max(4 * study.runs[0].match.bots[0].learning.amount, 1))
