"""One finding for each row, action and card, so that none is called both strong and weak."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tilekit.balance.figures.measures import Run
from tilekit.balance.findings.finding import BalanceFinding

TOO_STRONG = ("dominant_card", "dominant_strategy", "dominant_row")
TOO_WEAK = ("idle_action", "trap", "useless_action", "weak_card", "dead_card", "idle_row")
"""The more telling first. An action's points make a row of its name, so a name is one subject."""
TRIED = ("dominant_strategy", "trap")
"""These come from playing for it or against it, so they overrule what only goes with winning."""


def agreed(findings: Iterable[BalanceFinding], runs: Sequence[Run]) -> list[BalanceFinding]:
    return _without_symptoms(_one_for_each(findings), runs)


def _one_for_each(findings: Iterable[BalanceFinding]) -> list[BalanceFinding]:
    kept: list[BalanceFinding] = []
    by_subject: dict[str, list[BalanceFinding]] = {}
    for finding in findings:
        is_of_a_part = finding.kind in TOO_STRONG + TOO_WEAK
        (by_subject.setdefault(finding.subject, []) if is_of_a_part else kept).append(finding)
    for same in by_subject.values():
        surest = max(same, key=lambda finding: (finding.kind in TRIED, finding.weight))
        side = TOO_STRONG if surest.kind in TOO_STRONG else TOO_WEAK
        alike = [finding for finding in same if finding.kind in side]
        kind = min((finding.kind for finding in alike), key=side.index)
        told = [finding for finding in alike if finding.kind == kind]
        rise = max(finding.weight for finding in alike) - max(finding.weight for finding in told)
        kept += [replace(finding, weight=finding.weight + rise) for finding in told]
    return kept


def _without_symptoms(findings: list[BalanceFinding], runs: Sequence[Run]) -> list[BalanceFinding]:
    """A row isn't blamed for one card's points."""
    cards = [finding.subject for finding in findings if finding.kind == "dominant_card"]
    return [
        finding
        for finding in findings
        if not (
            finding.kind == "dominant_row" and any(_are_half(cards, finding, run) for run in runs)
        )
    ]


def _are_half(cards: Sequence[str], row: BalanceFinding, run: Run) -> bool:
    """Whether some cards pay as much as half of the row's points."""
    if not (cards and run.players in row.players):
        return False
    paid = dict(zip(run.rules.cards, run.sum("card_points")[0], strict=True))
    whole = run.sum("row_points")[0, run.rules.row_names.index(row.subject)]
    return bool(2 * sum(paid[card] for card in cards) > abs(whole))
