"""A game's rules as a rulebook tells them: in the designer's words, and in ours for the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from tilekit.language.wording import turns
from tilekit.language.wording.cards import cards
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.scoring import ScoringLine, features, scoring_lines, scoring_terms
from tilekit.language.wording.setting_up import setting_up
from tilekit.language.wording.steps import Line, StepWording, rule_line
from tilekit.language.wording.winning import rounds, winning
from tilekit.model.phases import LayTiles, Phase, SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Rule, ScoreStep, steps_within
from tilekit.model.words import capital, listed, spaced


@dataclass(frozen=True)
class Item:
    text: str
    title: str = ""
    under: tuple["Item", ...] = ()


Items = tuple[Item, ...]


@dataclass(frozen=True)
class Turn:
    """One phase."""

    title: str
    steps: Items
    laying: Items
    """Where a tile may go."""
    remarks: Items


@dataclass(frozen=True)
class Score:
    title: str
    when: str
    items: Items
    about: tuple[str, ...]
    """The names of what might be pictured beside it, the best first."""


@dataclass(frozen=True)
class Handbook:
    aim: str
    setup: Items
    turns: tuple[Turn, ...]
    rules: Items
    features: Items
    scoring: tuple[Score, ...]
    end: Items
    cards: Items
    """A deck each, with its cards under it."""
    notes: Items


def handbook_of(rules: Ruleset) -> Handbook:
    about, phrases = rules.about, Phrases.of(rules)
    paying = {name: row for name, rule in rules.rules.items() if (row := _own_row(rules, rule))}
    others = (rule for name, rule in rules.rules.items() if name not in paying)
    special = (_titled(rule_line(rule, phrases), rule.name) for rule in others)
    in_play = (
        Score(capital(spaced(row)), "", (Item(rules.rules[name].says),), _things_called(row))
        for name, row in paying.items()
    )
    ending = turns.ending(rules, rules.phases[-1], StepWording(phrases))
    scores_last = any("end" in line.when for line in scoring_lines(rules))
    last = ["When play is over, count all that scores at the end."] * scores_last
    terms = () if all(row.says for row in rules.scoring) else scoring_terms(rules)
    return Handbook(
        aim=_aim(rules),
        setup=_items([*(about.setup or setting_up(rules, is_pictured=True)), *_seating(rules)]),
        turns=tuple(_turn(rules, phase) for phase in rules.phases),
        rules=tuple(special),
        features=_items([*features(rules), *terms]),
        scoring=(*in_play, *_scores(rules)),
        end=_items(about.end or [*ending, *last, *rounds(rules), *winning(rules)]),
        cards=tuple(_decks(rules)),
        notes=_items(about.notes),
    )


def _items(lines: Iterable[str | Line]) -> Items:
    """Our reading of a designer's sentence is left out."""
    whole = (Line(line) if isinstance(line, str) else line for line in lines)
    return tuple(Item(it.text, under=() if it.is_designers else _items(it.under)) for it in whole)


def _titled(line: Line, name: str) -> Item:
    title, (item,) = capital(spaced(name)), _items([line])
    return Item(item.text.removeprefix(f"{title}: "), title, item.under)


def _own_row(rules: Ruleset, rule: Rule) -> str | None:
    """A rule that fires by itself to pay in one row is looked for under the scoring."""
    rows = [step.row for step in steps_within(rule.steps) if isinstance(step, ScoreStep)]
    is_own = len(rows) == 1 and all(row.name != rows[0] for row in rules.scoring)
    return rows[0] if is_own and rule.says and rule.hooks else None


def _seating(rules: Ruleset) -> Iterator[str]:
    if rules.max_players > 1 and not _is_ordered_by_pieces(rules):
        yield "Choose who goes first. Turns pass clockwise."


def _is_ordered_by_pieces(rules: Ruleset) -> bool:
    order = rules.phases[0].order
    return order is not None and order.type.sort == "piece"


def _aim(rules: Ruleset) -> str:
    if rules.team_target or not rules.row_names:
        return "Lay tiles and work together." if rules.team_target and rules.max_players > 1 else ""
    return "Lay tiles to score the most points."


def _turn(rules: Ruleset, phase: Phase) -> Turn:
    about, wording = rules.about, StepWording(Phrases.of(rules))
    lays = phase if isinstance(phase, LayTiles) else None
    own = (lays and about.turn) or ((phase.says,) if phase.says else ())
    laying: Iterable[str] = ()
    remarks = [wording.order(phase.order)] if phase.order and not own else []
    if lays:
        laying = (
            *(about.laying or turns.where_tiles_go(rules, lays)),
            *turns.unplayable(rules, lays),
        )
        if not about.turn and (phase.says or phase.turn is not None):
            remarks += turns.claiming(rules, lays, is_next_step=False)
    if phase is not rules.phases[-1] and not (own and (about.turn or not lays)):
        remarks += turns.ending(rules, phase, wording)
    if phase is not rules.phases[0] and not (own or phase.order):
        remarks.insert(0, turns.CARRIED_OVER)
    title = capital(spaced(phase.name)) if len(rules.phases) > 1 else ""
    steps = own or _steps(rules, phase, wording)
    return Turn(title, _items(steps), _items(laying), _items(remarks))


def _steps(rules: Ruleset, phase: Phase, wording: StepWording) -> Iterable[str | Line]:
    if phase.turn is not None:
        return wording.steps(phase.turn)
    if isinstance(phase, SpreadPieces):
        return turns.spreading(phase)
    if not isinstance(phase, LayTiles):
        return ()
    steps = [turns.drawing(rules, phase), " ".join(turns.claiming(rules, phase, is_next_step=True))]
    if any(feature.finished != "never" for feature in rules.features.values()):
        steps.append("Score each feature that is now finished.")
    return filter(None, steps)


def _scores(rules: Ruleset) -> Iterator[Score]:
    """Rows that stand together and say the same are told once."""
    lines = scoring_lines(rules)
    for _, together in groupby(rules.scoring, lambda row: row.says or row):
        first, *others = rows = list(together)
        own = [line for line in lines if line.row == first.name]
        title = capital(listed(spaced(row.name) for row in rows))
        about = () if others else _subjects(first)
        if first.says:
            moments = "end" if "end" in own[0].when else "end|finished"
            is_told = len(own) > 1 or re.search(rf"\b({moments})\b", first.says)
            when = "" if is_told else own[0].when
            yield Score(title, when, (Item(first.says),), about)
        else:
            yield Score(title, "", tuple(map(_payment, own)), about)


def _subjects(row: Row) -> tuple[str, ...]:
    match row:
        case FeatureRow(terrains=(name,)) | PieceRow(piece=name) | GoodsRow(goods=name):
            return row.name, name
    return _things_called(row.name)


def _things_called(row: str) -> tuple[str, ...]:
    last = row.rpartition("_")[2]
    return last, last.removesuffix("s"), last.removesuffix("es")


def _payment(line: ScoringLine) -> Item:
    subject = "" if line.title == line.subject and line.who != "its owner" else f"{line.subject}, "
    who = line.who.removeprefix("you") if line.who.startswith("you") else f", to {line.who}"
    return Item(f"{capital(line.points)}{who}.", capital(f"{subject}{line.when}"))


def _decks(rules: Ruleset) -> Iterator[Item]:
    for (deck, held), told in zip(rules.decks.items(), cards(rules), strict=True):
        items = (
            Item(card.says, card.title or capital(spaced(card.name))) if card.says else item
            for card, item in zip(held, _items(told.under), strict=True)
        )
        yield Item("", capital(spaced(deck)), tuple(items))
