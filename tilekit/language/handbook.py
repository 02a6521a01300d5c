"""A game's rules as a rulebook tells them: in the designer's words, and in ours for the rest."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from tilekit.language.wording import turns
from tilekit.language.wording.bookkeeping import without_bookkeeping
from tilekit.language.wording.cards import cards
from tilekit.language.wording.glossary import glossary
from tilekit.language.wording.laying import where_tiles_go
from tilekit.language.wording.nouns import titled
from tilekit.language.wording.phrases import Phrases
from tilekit.language.wording.scoring import ScoringLine, features, scoring_lines, scoring_terms
from tilekit.language.wording.setting_up import setting_up
from tilekit.language.wording.steps import WHEN_CALLED, Line, StepWording, rule_line
from tilekit.language.wording.winning import rounds, winning
from tilekit.model.phases import LayTiles, Phase, SpreadPieces
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import Rule, ScoreStep, formulas_in, steps_within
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
    scoring: tuple[Score, ...]
    sources: tuple[str, ...]
    """All that points come from, by name."""
    end: Items
    cards: Items
    """A deck each, with its cards under it."""
    notes: Items
    features: Items = ()
    words: Items = ()
    """What the rest takes as known."""


def handbook_of(rules: Ruleset) -> Handbook:
    rules = without_bookkeeping(rules)
    about, phrases = rules.about, Phrases.of(rules)
    paying = {name: row for name, rule in rules.rules.items() if (row := _own_row(rules, rule))}
    others = [rule for name, rule in rules.rules.items() if name not in paying]
    in_play = (
        Score(capital(spaced(row)), "", (Item(rules.rules[name].says),), _things_called(row))
        for name, row in paying.items()
    )
    scores, elsewhere = (*in_play, *_scores(rules)), _scored_elsewhere(rules, others)
    by_steps = (capital(spaced(row)) for rows in elsewhere.values() for row in rows)
    book = Handbook(
        aim=_aim(rules),
        setup=_items(_setup(rules)),
        turns=tuple(_turn(rules, phase) for phase in rules.phases),
        rules=tuple(_titled(rule_line(rule, phrases), rule.name) for rule in others),
        scoring=(*scores, *_pointing_to(elsewhere)),
        sources=tuple(dict.fromkeys([*(score.title for score in scores), *by_steps])),
        end=_items(about.end or _end(rules)),
        cards=tuple(_decks(rules)),
        notes=_items(about.notes),
    )
    book = replace(book, features=_items(_features(rules, " ".join(texts_in(book)))))
    return replace(book, words=_items(glossary(rules, texts_in(book))))


def texts_in(part: object) -> Iterator[str]:
    """The sentences and titles of the items in any part of a handbook."""
    if isinstance(part, Item):
        yield from (part.title, part.text, *texts_in(part.under))
    elif isinstance(part, tuple | Handbook | Turn | Score):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from texts_in(inner)


def _items(lines: Iterable[str | Line]) -> Items:
    """Our reading of a designer's sentence is left out."""
    whole = (Line(line) if isinstance(line, str) else line for line in lines)
    return tuple(Item(it.text, under=() if it.is_designers else _items(it.under)) for it in whole)


def _titled(line: Line, name: str) -> Item:
    title, (item,) = capital(spaced(name)), _items([line])
    text = item.text.removeprefix(f"{title}: ")
    if text.startswith(capital(WHEN_CALLED)):
        text = capital(text[len(WHEN_CALLED) :].lstrip(",: "))
    return Item(text, title, item.under)


def _own_row(rules: Ruleset, rule: Rule) -> str | None:
    """A rule that fires by itself to pay in one row is looked for under the scoring."""
    rows = [step.row for step in steps_within(rule.steps) if isinstance(step, ScoreStep)]
    is_own = len(rows) == 1 and all(row.name != rows[0] for row in rules.scoring)
    return rows[0] if is_own and rule.says and rule.hooks else None


def _scored_elsewhere(rules: Ruleset, others: Iterable[Rule]) -> dict[str, list[str]]:
    """The rows that only steps pay in, by the part of the book that tells those steps."""
    in_turns = tuple(step for phase in rules.phases for step in phase.turn or ())
    parts = {"the steps of a turn": in_turns} | {titled(it.name): it.steps for it in others}
    table, found = {row.name for row in rules.scoring}, dict[str, list[str]]()
    for part, steps in parts.items():
        for step in steps_within(steps):
            if isinstance(step, ScoreStep) and step.row not in table:
                found.setdefault(part, []).append(step.row)
    return found


def _pointing_to(parts: Collection[str]) -> Iterator[Score]:
    if parts:
        yield Score("By the rules of play", "", (Item(f"See {listed(parts)}."),), ())


def _setup(rules: Ruleset) -> list[str | Line]:
    """The first player is chosen before they have anything to do."""
    lines = [*(rules.about.setup or setting_up(rules, is_pictured=True))]
    if rules.max_players > 1 and not _is_ordered_by_pieces(rules):
        has_steps = bool(rules.setup_steps and not rules.about.setup)
        lines.insert(len(lines) - has_steps, "Choose who goes first. Turns pass clockwise.")
    return lines


def _features(rules: Ruleset, rest_of_the_book: str) -> Iterator[str]:
    has_feature_rows = any(isinstance(row, FeatureRow) for row in rules.scoring)
    if has_feature_rows or rules.pieces or "finish" in rest_of_the_book.lower():
        yield from features(rules)
    if unsaid := [row for row in rules.scoring if not row.says]:
        yield from scoring_terms(rules, (it for row in unsaid for it in formulas_in(row)))


def _end(rules: Ruleset) -> Iterator[str]:
    *earlier, last = rules.phases
    ending = [*turns.ending(rules, last, StepWording(Phrases.of(rules)))]
    if earlier:
        whole = "A round" if rules.rounds > 1 else "The game"
        ending = [" ".join([f"{whole} ends with its last phase, {titled(last.name)}.", *ending])]
    yield from ending
    yield from dict.fromkeys(turns.ending_sooner(rules))
    if any("end" in line.when for line in scoring_lines(rules)):
        yield "When play is over, count all that scores at the end."
    yield from rounds(rules)
    yield from winning(rules)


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
            *(about.laying or where_tiles_go(rules, lays)),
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
    """The row's `if` comes first, where it can't be taken for a part of the last case."""
    who, _, only = line.who.partition(", if ")
    subject = re.sub("^every ", "for each ", line.subject)
    is_in_title = subject == line.title and who != "its owner"
    paid = f". It goes to {who}" if "otherwise" in line.points else f", to {who}"
    points = capital(line.points) + paid * (who != "you")
    when = line.when if is_in_title else f"{subject}, {line.when}"
    return Item(f"Only if {only}. " * bool(only) + f"{points}.", capital(when))


def _decks(rules: Ruleset) -> Iterator[Item]:
    for (deck, held), told in zip(rules.decks.items(), cards(rules), strict=True):
        items = (
            Item(card.says, card.title or capital(spaced(card.name))) if card.says else item
            for card, item in zip(held, _items(told.under), strict=True)
        )
        yield Item("", capital(spaced(deck)), tuple(items))
