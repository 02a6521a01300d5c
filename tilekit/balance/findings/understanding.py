"""How good a study's bots were, and whether they have understood the game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from tilekit.balance.duels import SLIGHT_SKILL, Duel
from tilekit.balance.figures import wording
from tilekit.balance.figures.estimates import RISK
from tilekit.balance.findings.duel_faults import result, told
from tilekit.balance.findings.finding import MODERATE, BalanceFinding, Found
from tilekit.balance.study import Study
from tilekit.model.words import counted

CRUSHING = 0.5
"""Of the way from an equal bot's wins to all or none, and of `greedy`'s lead over `random`."""
RESTS_ON_SKILL = frozenset({
    "luck", "team_win_rate", "missed_target", "idle_row", "idle_action", "idle_claim", "dead_card",
    "dominant_row", "dominant_claim", "useless_claim", "useless_action", "dominant_strategy",
    "trap",
})  # fmt: skip
"""The kinds of finding that weak play could bring about by itself."""
SHIFTS_WITH_SKILL = "seat_advantage", "order_advantage"
"""These are still told, since a rule may be behind them, but with a caveat."""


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
    if study.search and _wins_by_far(study.search) and _points_agree(study.search, study):
        return "a searching bot plays it far better than greedy"
    if study.half and _points_agree(study.half, study):
        if _wins_by_far(study.half):
            return "greedy was still learning fast when it stopped"
        if _loses_by_far(study.half):
            return "greedy got far worse as it went on learning"
    return None


def qualified(findings: Iterable[BalanceFinding], study: Study) -> Found:
    """Without what weak bots could have brought about, and with a caveat where they may have."""
    is_weak, doubt = bool(warning(study)), doubt_about(study)
    for finding in findings:
        if finding.kind in SHIFTS_WITH_SKILL and doubt:
            caveat = f" Better players may find otherwise: {doubt}."
            told = replace(finding, message=finding.message + caveat)
            title, weight = f"{finding.title} among these bots", min(finding.weight, MODERATE - 1)
            yield replace(told, title=title, weight=weight) if is_weak else told
        elif not (is_weak and finding.kind in RESTS_ON_SKILL):
            yield finding


def as_json(study: Study) -> dict[str, Any]:
    can_tell = study.search is not None and study.search.win_rate.is_enough
    return {
        "duels": [duel.as_json() for duel in study.duels],
        "search": study.search and study.search.as_json(),
        "half_learning": study.half and study.half.as_json(),
        "understood": False if misunderstanding(study) else can_tell or None,
    }


def warning(study: Study) -> str | None:
    if not (_greedy_played(study) and (reason := misunderstanding(study))):
        return None
    return (
        f"The bots haven't understood this game: {reason}. So the figures are those of weak play, "
        f"and nothing that needs skill is held against the game. Try {more_learning(study)}, or "
        f"--bots mcts."
    )


def on_players(study: Study) -> Iterator[str]:
    """Against `random`, against a search, and against less learning."""
    thinks = bool(study.runs[0].match.learnings)
    for duel in study.duels[:1]:
        yield f"{_on_skill(duel, is_searched=study.search is not None)} {told(duel)}"
    if search := study.search:
        who = f"A searching bot, {search.challenger},"
        yield f"{_verdict(search, 'searching')}. {result(search, who)}."
    if half := study.half:
        remedy = f", so it hasn't settled: try {more_learning(study)}"
        verdict = _verdict(half, "more learning") + remedy * half.win_rate.differs(half.par, RISK)
        yield f"{verdict}. {result(half, rivals='half-trained')}."
    if study.older_bots:
        yield "This run was saved with older bots, so today's can't show how good they were."
    elif thinks and not study.search and not study.interrupted:
        yield "The bots weren't measured against a searching bot, or against less learning."


def more_learning(study: Study) -> str:
    return wording.learn_flag(max(4 * study.runs[0].match.bots[0].learning.amount, 1))


def _greedy_played(study: Study) -> bool:
    return "greedy" in study.runs[0].match.names


def doubt_about(study: Study) -> str | None:
    """Why the bots' play may be far from the best, even if they have understood the game."""
    if not _greedy_played(study):
        return None
    if misunderstanding(study):
        return "the bots haven't understood the game"
    if (half := study.half) and (half.win_rate.below(half.par, RISK) or _wins_well(half)):
        return "the bots' learning hasn't settled"
    if study.search and _wins_well(study.search):
        return "a searching bot beats these bots"
    return None


def _wins_well(duel: Duel) -> bool:
    return duel.win_rate.interval()[0] > duel.par and duel.win_rate.value > duel.skill_bar


def _wins_by_far(duel: Duel) -> bool:
    return duel.shows_skill(RISK) and duel.win_rate.value > duel.par + CRUSHING * (1 - duel.par)


def _loses_by_far(duel: Duel) -> bool:
    is_clear = duel.win_rate.below((1 - SLIGHT_SKILL) * duel.par, RISK)
    return is_clear and duel.win_rate.value < (1 - CRUSHING) * duel.par


def _points_agree(duel: Duel, study: Study) -> bool:
    """With little luck, a slightly better bot nearly always wins, so points must show it too."""
    lead, own = study.duels[0].points, duel.points
    if not (lead and own and study.runs[0].traits.points_decide):
        return True
    return abs(own.value) > CRUSHING * lead.value


def _on_skill(duel: Duel, *, is_searched: bool) -> str:
    low, high = duel.win_rate.interval()
    if low > duel.skill_bar:
        return f"Skill counts{_if_few(duel)}."
    if high >= duel.skill_bar:
        return "Too few games to tell how much skill counts."
    doubt = ", which may be the game's fault or its own" * (not is_searched)
    return f"Greedy play gains little or nothing over random play{_if_few(duel)}{doubt}."


def _verdict(duel: Duel, what: str) -> str:
    """It goes by the interval that is printed beside it."""
    low, high = duel.win_rate.interval()
    if low <= duel.par and high >= duel.skill_bar:
        return f"Too few games to tell whether {what} helps"
    does = "helps" if low > duel.par else "does harm" if high < duel.par else "adds little"
    return f"{what.capitalize()} {does}{_if_few(duel)}"


def _if_few(duel: Duel) -> str:
    return "" if duel.win_rate.is_enough else f", to judge by only {counted(duel.piles, 'pile')}"
