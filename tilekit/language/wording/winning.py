"""How many rounds are played and who wins, in plain sentences."""

from collections.abc import Iterator
from itertools import takewhile

from tilekit.language.formula_wording import quoted_unless_plain
from tilekit.language.wording.counts import by_players, how_many
from tilekit.language.wording.phrases import Phrases
from tilekit.model.formula import Formula
from tilekit.model.ruleset import Ruleset, TieBreak
from tilekit.model.steps import OutStep, WinStep
from tilekit.model.terms import Number, Operation, Term
from tilekit.model.words import listed


def rounds(rules: Ruleset) -> Iterator[str]:
    if rules.rounds == 1:
        return
    rounds = how_many(rules, lambda it: it.rounds, "round")
    goods = any(feature.goods for feature in rules.features.values())
    parts = listed(
        [
            "tiles",
            *["pieces"] * bool(rules.pieces),
            *["cards"] * bool(rules.cards),
            *["goods"] * goods,
        ]
    )
    yield f"Play {rounds}, each on a new map with all {parts} back. Points add up."
    if rules.counters or rules.stacks or rules.setup_steps:
        yield "Set up anew for each round."
    if rules.max_players > 1 and rules.next_starter == "loser":
        yield "A round's loser starts the next. If losers tie, the next of them in seat order."
    elif rules.max_players > 1:
        yield "The next seat starts each new round."


def winning(rules: Ruleset) -> Iterator[str]:
    if rules.end_score:
        whose = "the team's total" if rules.team_target else "anyone's total"
        yield (
            f"As soon as {whose} reaches {by_players(rules, rules.end_score)}, "
            "score the round's end, and the game is over."
        )
    steps = {type(step) for step in rules.steps()}
    if rules.team_target:
        yield from _team(rules, by_players(rules, rules.team_target), steps)
    elif rules.max_players == 1 and rules.row_names:
        yield "Score as many points as you can."
    elif rules.max_players > 1:
        yield from _rivals(rules, steps)


def _team(rules: Ruleset, target: str, steps: set[type]) -> Iterator[str]:
    if rules.max_players == 1:
        yield f"You win if your total reaches {target}."
    else:
        yield f"You are one team. All win if your totals together reach {target}."
    if WinStep in steps:
        yield "A win outright wins the game, whatever the points."
    if OutStep in steps:
        yield "If everyone is out, the game is lost, whatever the points."


def _rivals(rules: Ruleset, steps: set[type]) -> Iterator[str]:
    if WinStep in steps:
        yield "If any players win outright, only they can win."
    if OutStep in steps:
        yield "A player who is out takes no more turns, and can't win."
        yield "If everyone is out, those who went out last count as still in."
    has_points = rules.row_names or any(rules.start_points)
    lead = "The highest total wins." if has_points else "There are no points."
    breaks = list(takewhile(lambda tie: tie != "shared", rules.winner_ties))
    if not breaks:
        yield f"{lead} {'Tied players' if has_points else 'All who can win'} share the win."
    elif breaks == ["rounds_won"]:
        yield lead
        yield "On a tie, whoever won more rounds outright wins. If that ties too, share the win."
    else:
        yield lead
        compared = "; then ".join(_tie_break(tie, Phrases.of(rules)) for tie in breaks)
        yield f"On a tie, compare {compared}. The higher wins. If you still tie, share the win."


def _tie_break(tie: TieBreak, phrases: Phrases) -> str:
    def told(term: Term) -> str:
        match term:
            case Operation("-", Number(0), lower):
                return f"{phrases.number(lower)} (here the lower wins)"
        return phrases.number(term)

    if isinstance(tie, Formula):
        return quoted_unless_plain(tie, phrases, told)
    return "the rounds that you won outright"
