"""`touching` and `reach` follow the borders on one tile, which are fewer than one may expect."""

from collections.abc import Iterator
from dataclasses import replace

from tilekit.check.formulas import mentions
from tilekit.check.tiles import faces_in
from tilekit.check.wording import warning
from tilekit.model.findings import Finding
from tilekit.model.formula import Formula
from tilekit.model.row_words import RowWord, row_word
from tilekit.model.rows import FeatureRow, PieceRow, RankRow, Row
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import formulas_in
from tilekit.model.terms import Call, Term
from tilekit.model.tile import Segment
from tilekit.model.words import capital, listed, one


def never_touching(rules: Ruleset) -> Iterator[Finding]:
    """No rule can change what borders what, so this holds in every game."""
    for row in rules.scoring:
        if words := list(_always_zero(rules, row).values()):
            written = listed(f"`{_written(word)}`" for word in words)
            effect = "never pays" if pays_only_for_touching(rules, row) else "misses something"
            yield warning(
                f"the scoring row {row.name} {effect}: {written} {'are' if words[1:] else 'is'} "
                f"always 0, as {_cause(rules, row, words)}",
                advice(rules, row, words[0]),
                row.source,
            )


def never_reaching(rules: Ruleset) -> Iterator[Finding]:
    """Each path is told once, at the first `reach` that names it and what it ends at."""
    found: dict[str, Finding] = {}
    for formula in rules.formulas:
        calls = (term for term in formula.terms() if isinstance(term, Call))
        for call in (c for c in calls if c.word == "reach" and c.type.sort == "segment"):
            named = mentions([replace(formula, term=call.args[1])]).terrains
            for path, end in _unbordered_ends(rules):
                is_apart = end.terrain not in _bordering(rules, [path.terrain])
                if is_apart and {path.terrain, end.terrain} <= named:
                    message = f"`reach` never passes from {one(path.terrain)} to {one(end.terrain)}"
                    cure = _cure(path, end)
                    found.setdefault(path.terrain, warning(message, cure, formula.source))
    yield from found.values()


def _unbordered_ends(rules: Ruleset) -> Iterator[tuple[Segment, Segment]]:
    """Each path that stops at a segment without bordering it, with that segment."""
    for tile in faces_in(rules.tileset):
        for index, path in enumerate(tile.segments):
            if path.ends_at is not None and path.ends_at not in tile.bordering(index):
                yield path, tile.segments[path.ends_at]


def _cure(path: Segment, end: Segment) -> str:
    return (
        f"{capital(one(path.terrain))} that ends at {one(end.terrain)} doesn't border it. If it "
        f"should, give the terrain {path.terrain} `borders_end: true`."
    )


def pays_only_for_touching(rules: Ruleset, row: Row) -> bool:
    """Whether all of a row's points come from what it can never touch."""
    zero = dict.fromkeys(_always_zero(rules, row), 0)

    def is_zero(formula: Formula) -> bool:
        return set(formula.measures) <= set(zero) and not formula.value(zero)

    if zero and row.condition and is_zero(row.condition):
        return True
    return bool(zero) and all(map(is_zero, points_of(row)))


def points_of(row: Row) -> list[Formula]:
    """The formulas that say what a row pays."""
    if isinstance(row, RankRow):
        return list(row.prizes)
    others = ("condition", "largest", "items")
    return [f for key, f in vars(row).items() if isinstance(f, Formula) and key not in others]


def touching_in(row: Row) -> dict[Term, RowWord]:
    if not isinstance(row, FeatureRow | PieceRow):
        return {}
    words = ((m, row_word(m)) for formula in formulas_in(row) for m in formula.measures)
    return {measure: word for measure, word in words if word and word.word.startswith("touching")}


def advice(rules: Ruleset, row: Row, word: RowWord) -> str:
    """What to write for things that are near, and don't border."""
    name, is_symbol, scored = word.name, word.word == "touching_symbols", _scored(rules, row)
    cells, tiles = ("cell", "tile") if isinstance(row, PieceRow) else ("cells", "tiles")
    own = [tile for tile in faces_in(rules.tileset) if tile.segments_of(scored)]

    def among(where: str) -> str:
        if word.only_finished:
            kept = f"(finished).{name}" if is_symbol else f"({name}, finished)"
            return f"`{where.replace('tiles', 'cells')}.features{kept}`"
        return f"`{where}.{name}`" if is_symbol else f"`{where}.features({name})`"

    lines = ["`touching` sees only what lies side by side on one tile, and not the next tile."]
    for path, end in _unbordered_ends(rules):
        for ours, theirs in ((path, end), (end, path)):
            bears = _symbols_of(rules, {theirs.terrain}) if is_symbol else {theirs.terrain}
            if ours.terrain in scored and name in bears and _cure(path, end) not in lines:
                lines.append(_cure(path, end))
    if is_symbol and any(name in s.symbols for t in own for s in t.segments if s.terrain in scored):
        lines.append(f"For those in the {listed(scored, 'or')} itself, write `{name}`.")
    elif any(name in tile.cell_symbols if is_symbol else tile.segments_of([name]) for tile in own):
        lines.append(f"For those anywhere on its own {tiles}, write {among(tiles)}.")
    else:  # A feature's own tiles are each other's neighbours, and here those have none.
        across = among(f"{cells}.neighbours")
        lines.append(f"For those on the tiles across its sides, write {across}.")
    lines.append(f"For those on the tiles around it, diagonals too, write {among('around')}.")
    return "\n".join(lines)


def _always_zero(rules: Ruleset, row: Row) -> dict[Term, RowWord]:
    if not (words := touching_in(row)):
        return {}
    beside = _bordering(rules, _scored(rules, row))
    met = {"touching": beside, "touching_symbols": _symbols_of(rules, beside)}
    return {measure: word for measure, word in words.items() if word.name not in met[word.word]}


def _symbols_of(rules: Ruleset, terrains: set[str]) -> set[str]:
    """A bordering feature brings the symbols of all its segments, on whichever tile."""
    segments = (segment for tile in faces_in(rules.tileset) for segment in tile.segments)
    return {name for s in segments if s.terrain in terrains for name in s.symbols}


def _scored(rules: Ruleset, row: Row) -> list[str]:
    """A rule might put a piece anywhere."""
    return list(row.terrains if isinstance(row, FeatureRow) else rules.tileset.terrains)


def _bordering(rules: Ruleset, terrains: list[str]) -> set[str]:
    return {
        tile.segments[other].terrain
        for tile in faces_in(rules.tileset)
        for segment in tile.segments_of(terrains)
        for other in tile.bordering(segment)
    }


def _written(word: RowWord) -> str:
    return f"{word.word}({word.name}{', finished' * word.only_finished})"


def _cause(rules: Ruleset, row: Row, words: list[RowWord]) -> str:
    scored = one(listed(row.terrains, "or")) if isinstance(row, FeatureRow) else "a segment"
    if not (beside := sorted(_bordering(rules, _scored(rules, row)))):
        return f"on no tile does anything border {scored}"
    cause = f"only {listed(beside)} ever border{'s' * (len(beside) == 1)} {scored} on a tile"
    symbols = listed((word.name for word in words if word.word == "touching_symbols"), "or")
    return f"{cause}, and no {listed(beside, 'or')} has any {symbols}" if symbols else cause
