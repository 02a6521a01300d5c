"""A ruleset's formulas: the names that each may use, and faults placed in the file."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from tilekit.files.names import Known, fits_in_formulas, spelt_for_formulas
from tilekit.files.parsing.node import Node, shortened
from tilekit.files.parsing.report import AlreadyReportedError
from tilekit.files.tileset.reading import Draft
from tilekit.model.findings import TilekitError
from tilekit.model.formula import FactName, Formula
from tilekit.model.formula_parser import LONGEST_FORMULA, FormulaError, Scope, parse_formula
from tilekit.model.rows import FEATURE_FACTS, GAME_FACTS, TILE_FACTS
from tilekit.model.ruleset import Param

_SLIPS = {
    r"(?<=[\w)]) +[xX] +(?!if |else |and |or )(?=[\w(])|(?<=\b\d)x(?= ?\w)|×": (
        "multiplies with *",
        "*",
    ),
    "÷": ("divides with //", "//"),
    "[−–—]": ("subtracts with -", "-"),
    r"(?<![<>=!])=(?!=)": ("compares with ==", "=="),
}


@dataclass(frozen=True)
class FormulaReader:
    draft: Draft
    params: Known[Param]
    most_players: int

    def of_game(self, node: Node) -> Formula:
        return self._read(node, GAME_FACTS)

    def of_goods(self, node: Node) -> Formula:
        return self._read(node, GAME_FACTS, symbols=True)

    def of_tile(self, node: Node) -> Formula:
        return self._read(node, TILE_FACTS, symbols=True)

    def of_feature(self, node: Node) -> Formula:
        return self._read(node, FEATURE_FACTS, symbols=True, terrains=True)

    @cached_property
    def _bare_scope(self) -> Scope:
        tiles = self.draft.tiles.sound.values()
        parts = sum(
            tile.count * sum(1 + len(s.bands) + len(s.symbols) for s in tile.segments)
            for tile in tiles
        )
        return Scope(
            (),
            {name: param.value if param else 0 for name, param in self.params.things.items()},
            most_tiles=sum(tile.count for tile in tiles),
            most_parts=max(parts, self.most_players),
        )

    def _read(
        self, node: Node, facts: Collection[FactName], symbols: bool = False, terrains: bool = False
    ) -> Formula:
        words = self.draft.words
        if not node.text.strip():
            raise node.fault(f"`{node.key}` has no formula", "Write one, such as 1.", node.place)
        scope = replace(
            self._bare_scope,
            facts=facts,
            symbols=words.symbols.things if symbols else (),
            terrains=words.terrains.things if terrains else (),
        )
        try:
            return parse_formula(node.text, scope, node.source)
        except FormulaError as error:
            if not (words.symbols.complete and words.terrains.complete and self.params.complete):
                raise AlreadyReportedError from None
            raise self._placed(node, error) from None

    def _placed(self, node: Node, error: FormulaError) -> TilekitError:
        (finding,) = error.findings
        if len(node.text) > LONGEST_FORMULA:
            return node.fault(finding.message, finding.remedy)
        return (
            self._unspellable(node)
            or _wrong_sign(node)
            or node.fault(finding.message, finding.remedy, node.at(error.offset))
        )

    def _unspellable(self, node: Node) -> TilekitError | None:
        words = self.draft.words
        if _first_unspellable([*words.symbols.things, *self.params.things], r"(?<!\w)", node):
            return AlreadyReportedError()
        if found := _first_unspellable(words.terrains.things, r"(?<=touching\()", node):
            remedy = f"Call it {spelt_for_formulas(found[0], 'terrain')}."
            message = f'a formula can\'t spell the terrain "{found[0]}"'
            return node.fault(message, remedy, node.at(found.start()))
        return None


def _first_unspellable(names: Iterable[str], before: str, node: Node) -> re.Match[str] | None:
    patterns = (rf"{before}{re.escape(n)}(?!\w)" for n in names if not fits_in_formulas(n))
    return next(filter(None, (re.search(pattern, node.text) for pattern in patterns)), None)


def _wrong_sign(node: Node) -> TilekitError | None:
    for pattern, (rule, sign) in _SLIPS.items():
        if found := re.search(pattern, node.text):
            mended = " ".join(re.sub(pattern, f" {sign} ", node.text).split())
            source = node.at(found.end() - len(found[0].lstrip()))
            message = f'a formula {rule}, not "{found[0].strip()}"'
            return node.fault(message, f"Write `{shortened(mended)}`.", source)
    return None
