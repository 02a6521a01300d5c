"""A ruleset's formulas: the names that each may use, and faults placed in the file."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from tilekit.files.names import Known, fits_in_formulas, spelt_for_formulas
from tilekit.files.node import Node, shortened
from tilekit.files.report import AlreadyReportedError
from tilekit.files.tilesets import Draft
from tilekit.model.findings import TilekitError
from tilekit.model.formula import FactName, Formula
from tilekit.model.formula_parser import FormulaError, Scope, parse_formula
from tilekit.model.rows import FEATURE_FACTS, GAME_FACTS, TILE_FACTS
from tilekit.model.ruleset import Param

_SLIPS = {
    r"(?<=[\w)]) +[xX] +(?=[\w(])|(?<=\d)x(?= ?\w)|×": ("multiplies with *", "*"),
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

    def _read(
        self, node: Node, facts: Collection[FactName], symbols: bool = False, terrains: bool = False
    ) -> Formula:
        words, tiles = self.draft.words, self.draft.tiles.sound.values()
        if not node.text.strip():
            raise node.fault(f"`{node.key}` has no formula", "Write one, such as 1.", node.place)
        parts = sum(
            tile.count * sum(1 + len(s.bands) + len(s.symbols) for s in tile.segments)
            for tile in tiles
        )
        scope = Scope(
            facts,
            {name: param.value if param else 0 for name, param in self.params.things.items()},
            words.symbols.things if symbols else (),
            words.terrains.things if terrains else (),
            most_tiles=sum(tile.count for tile in tiles),
            most_parts=max(parts, self.most_players),
        )
        try:
            return parse_formula(node.text, scope, node.source)
        except FormulaError as error:
            if not (words.symbols.complete and words.terrains.complete and self.params.complete):
                raise AlreadyReportedError from None
            raise self._placed(node, error) from None

    def _placed(self, node: Node, error: FormulaError) -> TilekitError:
        text, words = node.text, self.draft.words
        for known in (words.symbols, self.params, words.terrains):
            for name in known.things:
                pattern = rf"(?<!\w){re.escape(name)}(?!\w)"
                if known is words.terrains:
                    pattern = rf"(?<=touching\(){pattern}"
                if not fits_in_formulas(name) and (found := re.search(pattern, text)):
                    if known is not words.terrains:
                        return AlreadyReportedError()
                    remedy = f"Call it {spelt_for_formulas(name, known.kind)}."
                    message = f'a formula can\'t spell the terrain "{name}"'
                    return node.fault(message, remedy, node.at(found.start()))
        (finding,) = error.findings
        for pattern, (rule, sign) in _SLIPS.items() if "not a formula" in finding.message else ():
            if found := re.search(pattern, text):
                mended = " ".join(re.sub(pattern, f" {sign} ", text).split())
                source = node.at(found.end() - len(found[0].lstrip()))
                message = f'a formula {rule}, not "{found[0].strip()}"'
                return node.fault(message, f"Write `{shortened(mended)}`.", source)
        return node.fault(finding.message, finding.remedy, node.at(error.offset))
