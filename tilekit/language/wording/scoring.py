"""What scores and who gets it, in plain sentences and as a table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tilekit.language.formula_wording import RowPhrases, in_words, noun_of, quoted_unless_plain
from tilekit.language.wording.forms import word_of
from tilekit.language.wording.nouns import but_for
from tilekit.language.wording.phrases import Phrases
from tilekit.model.formula import Formula
from tilekit.model.rows import (
    SCORED_FEATURE,
    SCORED_PIECE,
    FeatureRow,
    GoodsRow,
    ListRow,
    PieceRow,
    RankRow,
    Row,
    TileRow,
)
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import ClaimStep, PlaceStep
from tilekit.model.terms import ME, NEW_TILE, Listed, Term
from tilekit.model.words import counted, listed, one, plural, spaced

_FINISHES = {
    "closed": "no part of it faces an empty cell",
    "surrounded": "every cell around it has a tile",
}


_TIES = {
    "full": "Players who tie for a majority each score in full.",
    "split": "Players who tie for a majority split its points, rounding down.",
    "none": "If players tie for a majority, nobody scores it.",
}


_TIED_RANKS = {
    "full": "Tied players each get the prize of the highest place that they share.",
    "split": "Tied players pool the prizes of their places and split them, rounding down.",
    "none": "Tied players get none, but use up their places.",
}
_PATTERNS = {
    "marks of groups": "A group is all that is connected, across the sides of cells.",
    "marks of lines": "A line is a straight run of two or more, at its full length.",
}
_PAID = {
    "majority": "the majority",
    "everyone": "everyone on it",
    "finisher": "whoever finished it",
}


class ScoringLine(NamedTuple):
    row: str
    subject: str
    when: str
    who: str
    points: str

    @property
    def title(self) -> str:
        """What is scored, with the row's name where that says more."""
        name = spaced(self.row)
        same = plural(name) in map(plural, [self.subject, *self.subject.split()])
        return self.subject if same else f"{name} ({self.subject})"


def scoring_lines(rules: Ruleset) -> list[ScoringLine]:
    """The scoring table. A row has a line for each moment at which it scores."""
    end = "at the round's end" if rules.rounds > 1 else "at the end"
    return [line for row in rules.scoring for line in _lines(rules, row, end)]


def features(rules: Ruleset) -> Iterator[str]:
    features = rules.features.values()
    ending = [feature for feature in features if feature.finished != "never"]
    rows = [row for row in rules.scoring if isinstance(row, FeatureRow)]
    if scored := list(dict.fromkeys(terrain for row in rows for terrain in row.terrains)):
        whole = listed(map(spaced, scored), "or")
        once = " A tile counts once for it, even if it is there twice." * _counts_tiles(rows)
        yield f"A feature is one whole {whole}, over all the tiles that it joins.{once}"
    for finish, test in _FINISHES.items():
        if names := [feature.terrain for feature in ending if feature.finished == finish]:
            yield f"Each {listed(names, 'or')} is finished when {test}."
    if ending and (endless := [name for name in scored if rules.finish_of(name) == "never"]):
        yield f"No {listed(endless, 'or')} is ever finished."
    if ending and rules.pieces:
        yield _when_finished(rules, rows)
    for feature in ending:
        if feature.goods:
            yield f"Whoever finishes the {feature.terrain} collects its {listed(feature.goods)}."
    if roles := [f"{feature.role} on {feature.terrain}" for feature in features if feature.role]:
        yield f"A piece is called {listed(roles)}."
    yield from _majorities(rules)


def scoring_terms(rules: Ruleset, told: Iterable[Formula]) -> Iterator[str]:
    """What the scoring table and the readings of these formulas take as known."""
    words = {word_of(term)[0] for formula in told for term in formula.terms()}
    yield from (meaning for word, meaning in _PATTERNS.items() if word in words)
    if any(isinstance(row, RankRow) for row in rules.scoring):
        yield "Prizes by rank go first to whoever has the most. A player with 0 gets none."
        if rules.max_players > 1:
            yield _TIED_RANKS[rules.majority_ties]


def _counts_tiles(rows: Iterable[FeatureRow]) -> bool:
    """Whether they count a feature's tiles, and never its segments."""
    formulas = [formula for row in rows for formula in (row.finished, row.at_end) if formula]
    nouns = {noun_of(measure, SCORED_FEATURE) for it in formulas for measure in it.measures}
    words = {word_of(term)[0] for formula in formulas for term in formula.terms()}
    return ("tile", "") in nouns and "feature.segments" not in words


def _when_finished(rules: Ruleset, rows: Iterable[FeatureRow]) -> str:
    staying = [name for name, piece in rules.pieces.items() if piece.stays]
    fate = "stay" if len(staying) == len(rules.pieces) else f"go home{but_for(staying)}"
    hooks = {hook.event for rule in rules.rules.values() for hook in rule.hooks}
    if "finish" not in hooks and not any(row.finished for row in rows):
        return f"When a feature is finished, its pieces {fate}."
    others = " Other pieces stay." * (not staying and not any(rules.steps()))
    return f"A finished feature scores at once, and its pieces {fate}.{others}"


def _majorities(rules: Ruleset) -> Iterator[str]:
    """Where nobody chooses a piece's place, the designer's own sentence says who is paid."""
    steps = (step for step in rules.steps() if isinstance(step, ClaimStep | PlaceStep))
    is_contested = rules.laying.claim or any(steps)
    rows = [
        row
        for row in rules.scoring
        if isinstance(row, FeatureRow | GoodsRow) and row.pays == "majority"
        if is_contested or not row.says or isinstance(row, GoodsRow)
    ]
    if any(isinstance(row, FeatureRow) for row in rows):
        yield "Whoever has the most pieces on a feature, and at least one, has its majority."
        if all(row in rows for row in rules.scoring if isinstance(row, FeatureRow)):
            yield "A feature's points go only to its majority."
        for piece in rules.pieces.values():
            if piece.varying_strength:
                phrases = Phrases.of(rules).calling(SCORED_PIECE, "it")
                strength = in_words(piece.varying_strength, phrases)
                yield f"For a majority, {one(piece.name)} counts as so many pieces: {strength}."
            elif piece.strength == 0:
                yield f"For a majority, {one(piece.name)} counts for nothing."
            elif piece.strength != 1:
                worth = counted(piece.strength, "piece")
                yield f"For a majority, one {piece.name} counts as {worth}."
    if rows and rules.max_players > 1:
        yield _TIES[rules.majority_ties]


def _lines(rules: Ruleset, row: Row, end: str) -> Iterator[ScoringLine]:
    if isinstance(row, ListRow) and row.items.term in (ME, Listed((ME,), ME.type.several)):
        row = _about_me(row)
    phrases = RowPhrases.about(_scored_by(row), Phrases.of(rules))
    only = row.condition and quoted_unless_plain(row.condition, phrases, phrases.clause)

    def line(subject: str, when: str, who: str, points: str) -> ScoringLine:
        return ScoringLine(row.name, subject, when, f"{who}, if {only}" if only else who, points)

    match row:
        case FeatureRow():
            for when, points in _feature_points(rules, row, end, phrases):
                yield line(_terrains(rules, row), when, _PAID[row.pays], points)
        case PieceRow():
            yield line(f"each {row.piece}", end, "its owner", in_words(row.each, phrases))
        case TileRow():
            yield line("each tile", "when laid", "whoever laid it", in_words(row.laid, phrases))
        case GoodsRow():
            most = row.pays == "majority"
            who = "whoever has the most, and at least one" if most else "everyone who has any"
            yield line(f"{row.goods} collected", end, who, in_words(row.at_end, phrases))
        case ListRow() if row.item == ME:
            yield line(spaced(row.name), end, "you", in_words(row.at_end, phrases))
        case ListRow():
            plain = Phrases.of(rules)
            items = quoted_unless_plain(row.items, plain, plain.anything)
            yield line(
                items,
                end,
                "the team" if row.pays == "team" else "you",
                in_words(row.at_end, phrases),
            )
        case RankRow():
            measure = quoted_unless_plain(row.measure, phrases, phrases.number)
            subject = measure.removeprefix("the number of ")
            yield line(subject, end, "players by rank", _prizes(row, phrases))


def _about_me(row: ListRow) -> ListRow:
    """With `for: me`, the row's subject is “you”."""
    condition = row.condition and row.condition.with_values({row.item: ME})
    return replace(row, item=ME, at_end=row.at_end.with_values({row.item: ME}), condition=condition)


def _prizes(row: RankRow, phrases: Phrases) -> str:
    def in_turn(prizes: Iterable[object]) -> str:
        return ", then ".join(map(str, prizes))

    amounts = [phrases.by_players(prize.term) for prize in row.prizes]
    if not all(amounts):
        return in_turn(f"({in_words(prize, phrases)})" for prize in row.prizes)
    alike: dict[str, list[int]] = {}
    for players in phrases.player_counts:
        prizes = [amount[players] for amount in amounts[:players]]
        while len(prizes) > 1 and not prizes[-1]:
            prizes.pop()
        alike.setdefault(in_turn(prizes), []).append(players)
    if len(alike) == 1:
        return next(iter(alike))
    return "; ".join(f"with {listed(ns, 'or')} playing: {told}" for told, ns in alike.items())


def _scored_by(row: Row) -> Term:
    if isinstance(row, ListRow):
        return row.item
    subjects = {FeatureRow: SCORED_FEATURE, PieceRow: SCORED_PIECE, TileRow: NEW_TILE}
    return subjects.get(type(row), ME)


def _terrains(rules: Ruleset, row: FeatureRow) -> str:
    is_any = len(row.terrains) > 1 and set(row.terrains) == set(rules.tileset.terrains)
    return "any feature" if is_any else listed(row.terrains, "or")


def _feature_points(
    rules: Ruleset, row: FeatureRow, end: str, phrases: Phrases
) -> Iterator[tuple[str, str]]:
    ever_ends = any(rules.finish_of(terrain) != "never" for terrain in row.terrains)
    moments = (row.finished, "when finished"), (row.at_end, f"{'unfinished ' * ever_ends}{end}")
    for formula, when in moments:
        if formula is None:
            continue
        points = in_words(formula, phrases)
        if row.largest:
            most = quoted_unless_plain(row.largest, phrases, phrases.number)
            most = most.removeprefix("the number of ")
            only = f"only for the {_terrains(rules, row).removeprefix('any ')} with most {most}"
            points += f"; paid {end}, once a player, and {only}"
        yield when, points
