"""Cards that outweigh their deck or do nothing, and actions that nobody takes."""

from collections.abc import Iterator, Mapping
from statistics import median_low

from tilekit.balance.figures.estimates import Estimate, which_is_furthest
from tilekit.balance.figures.measures import Run
from tilekit.balance.figures.wording import number, stated
from tilekit.balance.findings.faults import Search
from tilekit.balance.findings.finding import BalanceFinding, Found
from tilekit.model.ruleset import Card

DECISIVE_CARD, DECISIVE_IF_TAKEN = 0.1, 0.2
"""A card that is hard to get goes to players who are ahead, so it takes more to stand out."""
RICH_CARD, RICH_SHARE = 3, 0.25
"""Times the points of its deck's typical card, and of a player's score."""
RARE_USE = 0.05
RARE_ACTION = 0.02


def dominant_cards(run: Run, risk: float) -> Found:
    """One for each deck at most, since a strong card makes all the others look weak."""
    risk /= len(run.cards) or 1
    for deck in run.rules.decks:
        effects, points = (_of_deck(run, deck, name) for name in ("hold_effect", "points"))
        yield from _decisive(run, effects, risk) if effects else _rich(run, points, risk)


def _of_deck(run: Run, deck: str, figure: str) -> dict[str, Estimate]:
    cards = (card.name for card in run.rules.decks[deck] if card.name in run.cards)
    return {c: found for c in cards if (found := run.cards[c].get(figure)) and found.known}


def _decisive(run: Run, effects: Mapping[str, Estimate], risk: float) -> Found:
    are_taken = any("taken_rate" in run.cards[name] for name in effects)
    limit = DECISIVE_IF_TAKEN if are_taken else DECISIVE_CARD
    clear = {n: e for n, e in effects.items() if e.above(limit, risk) or e.below(-limit, risk)}
    if not clear:
        return
    name = which_is_furthest(clear, 0)
    effect, is_strong = effects[name], effects[name].value > 0
    caveat = " Players choose it, so it may go with winning and not cause it."
    yield BalanceFinding(
        "dominant_card" if is_strong else "weak_card",
        name,
        min(20 + 160 * abs(effect.value), 97 if is_strong else 60),
        f"Card {name} {'outweighs the rest of its deck' if is_strong else 'is a burden'}",
        f"Holding card {name}, in place of another of its deck, goes with a change in the chance "
        f"of winning of {stated(effect, signed=True)}." + caveat * are_taken,
        effect,
        risk,
    )


def _rich(run: Run, points: Mapping[str, Estimate], risk: float) -> Found:
    """A card that no seat holds can still be all that a game is about."""
    if len(points) < 2:
        return
    name = max(points, key=lambda name: points[name].value)
    typical, score = median_low(p.value for p in points.values()), run.overall["mean_score"].value
    if points[name].above(max(RICH_CARD * abs(typical), RICH_SHARE * abs(score)), risk):
        yield BalanceFinding(
            "dominant_card",
            name,
            55,
            f"Card {name} outweighs the rest of its deck",
            f"Card {name} pays {stated(points[name])} points when it is scored, against "
            f"{number(typical, 'number')} for a typical card of its deck.",
            points[name],
            risk,
        )


def dead_cards(run: Run, risk: float) -> Found:
    risk /= 2 * len(run.cards) or 1
    for name in run.cards:
        for title, told, hint, rate in _uses(run, run.rules.cards[name]):
            if rate.below(RARE_USE, risk):
                yield BalanceFinding(
                    "dead_card",
                    name,
                    30,
                    f"Card {name} {title}",
                    f"Card {name} {told.format(stated(rate))}.",
                    rate,
                    risk,
                    hint,
                )
                break


def _uses(run: Run, card: Card) -> Iterator[tuple[str, str, str, Estimate]]:
    """A card that is a plain penalty, or that is never scored, isn't meant to pay."""
    figures = run.cards[card.name]
    if taken := figures.get("taken_rate"):
        told = "is taken {} of the times that it comes into play"
        yield "is hardly ever taken", told, "Make it cheaper or worth more.", taken
    if (paid := figures.get("paid_rate")) and (card.formulas or figures["points"].value == 0):
        told = "pays in {} of the games that it comes into"
        yield "hardly ever pays", told, "Make it easier to earn.", paid


def idle_actions(run: Run, risk: float) -> Found:
    risk /= len(run.actions) or 1
    for name, figures in run.actions.items():
        taken = figures["taken"]
        if run.rules.rules[name].may_be_idle:
            continue
        if name in run.traits.empty_actions and taken.is_enough:
            yield BalanceFinding(
                "useless_action",
                name,
                60,
                f"Nobody needs the action {name}",
                f"The action {name} changes only counters that no rule or row reads. A player "
                f"takes it {stated(taken)} times a game, to no effect.",
                taken,
                risk,
                "Let something depend on those counters, or take it out.",
            )
        elif taken.below(RARE_ACTION, risk):
            yield BalanceFinding(
                "idle_action",
                name,
                45 if taken.value else 60,
                f"The action {name} is {'hardly ever' if taken.value else 'never'} taken",
                f"A player takes the action {name} {stated(taken)} times a game.",
                taken,
                risk,
                "Either it is seldom on offer, or these bots see nothing in it. Loosen its "
                "condition, or make it cheaper or worth more.",
            )


def searches_for(run: Run) -> list[Search]:
    """Only those that have something to test, since each takes a share of the risk."""
    of_cards: list[Search] = [dominant_cards, dead_cards] if run.rules.cards else []
    return [*of_cards, *[idle_actions] * bool(run.traits.actions)]
