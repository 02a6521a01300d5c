"""The rows of a scoring table, which are told apart by their keys."""

from dataclasses import dataclass, replace
from typing import Any

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.ruleset.formulas import FormulaReader, sentence
from tilekit.files.tileset.segments import Vocabulary
from tilekit.language.scope import Scope
from tilekit.language.subjects import row_scope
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
from tilekit.model.ruleset import FeatureRule, Piece
from tilekit.model.terms import ME, NEW_TILE, Sort, Variable
from tilekit.model.words import did_you_mean, listed

_ANY = ("if", "says")
"""The keys that every kind of row may have."""


def refuse_other_keys(node: Node, keys: tuple[str, ...], what: str) -> None:
    for entry in node:
        if entry.key not in keys:
            remedy = f"It takes {listed(f'`{key}`' for key in keys)}."
            raise entry.name().fault(f"{what} can't have `{entry.key}`", remedy)


def _pays(node: Node, what: str, *ways: str) -> Any:
    """The first way is the default."""
    if (pays := node.get("pays", ways[0])) not in ways:
        remedy = f"Write {listed((f'`{way}`' for way in ways), 'or')}."
        remedy += " To pay a team, go through a list with `for`." * (pays == "team")
        raise node["pays"].fault(f"{what} can't have `pays: {pays}`", remedy)
    return pays


@dataclass(frozen=True)
class RowReader:
    words: Vocabulary
    pieces: Known[Piece]
    features: Known[FeatureRule]
    formulas: FormulaReader
    report: Report

    def row(self, node: Node) -> Row:
        row, scope = self.without_condition(node)
        condition = self.formulas.test(node["if"], scope) if "if" in node else None
        says = sentence(node, self.formulas.names.params)
        return replace(row, condition=condition, says=says, source=node.place)

    def without_condition(self, node: Node) -> tuple[Row, Scope]:
        names, number = self.formulas.names, self.formulas.number
        if "laid" in node:
            refuse_other_keys(node, ("laid", *_ANY), "a row that scores a tile as it is laid")
            scope = row_scope(names, NEW_TILE)
            return TileRow(node.key, number(node["laid"], scope)), scope
        if "goods" in node:
            scope = row_scope(names, ME)
            return self.goods_row(node, scope), scope
        if "rank" in node or "prizes" in node:
            refuse_other_keys(node, ("rank", "prizes", *_ANY), "a row that gives prizes by rank")
            scope = row_scope(names, ME)
            prizes = tuple(self.formulas.of_game(prize) for prize in node["prizes"])
            return RankRow(node.key, number(node["rank"], scope), prizes), scope
        if "for" in node:
            return self.list_row(node)
        if "piece" in node or "each" in node:
            refuse_other_keys(node, ("piece", "each", *_ANY), "a row that scores pieces")
            piece = self.report.attempt(lambda: self.pieces.name(node["piece"]))
            scope = row_scope(names, SCORED_PIECE)
            return PieceRow(node.key, piece or "", number(node["each"], scope)), scope
        scope = row_scope(names, SCORED_FEATURE)
        return self.feature_row(node, scope), scope

    def list_row(self, node: Node) -> tuple[ListRow, Scope]:
        refuse_other_keys(node, ("for", "at_end", "pays", *_ANY), "a row that has `for`")
        pays = _pays(node, "a row that has `for`", "everyone", "team")
        sorts: list[Sort] = ["seat", "tile", "cell", "space", "segment", "feature", "piece", "card"]
        items = self.formulas.things(node["for"], self.formulas.scope, *sorts)
        item = Variable(items.type.sort, items.type.one, f"row {node.key}")
        scope = row_scope(self.formulas.names, item)
        at_end = self.formulas.number(node["at_end"], scope)
        return ListRow(node.key, items, item, at_end, pays), scope

    def goods_row(self, node: Node, scope: Scope) -> GoodsRow:
        refuse_other_keys(node, ("goods", "at_end", "pays", *_ANY), "a row that scores goods")
        goods = self.report.attempt(self.goods, node["goods"])
        at_end = self.formulas.number(node["at_end"], scope)
        pays = _pays(node, "a row that scores goods", "majority", "everyone")
        return GoodsRow(node.key, goods or "", at_end, pays)

    def goods(self, node: Node) -> str:
        symbol, features = self.words.symbols.name(node), self.features
        is_collected = any(not rule or symbol in rule.goods for rule in features.things.values())
        if features.complete and not is_collected:
            remedy = f"Give a terrain `goods: [{symbol}]` under `features`."
            self.report.warn(f"nobody can collect {symbol}", remedy, node.source)
        return symbol

    def feature_row(self, node: Node, scope: Scope) -> FeatureRow:
        formulas: dict[str, Formula | None] = {
            key: self.report.attempt(self.formulas.number, node[key], scope)
            for key in ("finished", "at_end", "largest")
            if key in node
        }
        if not ("finished" in node or "at_end" in node):
            if node.doubtful:
                raise AlreadyReportedError
            remedy = "Give it `finished`, `at_end`, `each` or `laid`, with a formula."
            raise node.fault(f"the row {node.key} scores nothing", remedy, node.place)
        terrains = self.terrains(node)
        pays = _pays(node, "a row that scores a feature", "majority", "everyone", "finisher")
        if pays == "finisher" and "at_end" in node:
            message = "a row that pays the finisher can't have `at_end`"
            way = "Score it in a row of its own" if "finished" in node else _NO_FINISHER
            raise (
                node["at_end"]
                .name()
                .fault(message, f"An unfinished feature has no finisher. {way}.")
            )
        if "finished" in node and all(map(self.never_finishes, terrains)):
            terrain = listed(terrains, "or")
            message = f"a {terrain} is never finished, so this never pays"
            remedy = f"Use `at_end`, or say under `features` when a {terrain} is `finished`."
            self.report.warn(message, remedy, node["finished"].place)
        finished, at_end, largest = map(formulas.get, ("finished", "at_end", "largest"))
        return FeatureRow(node.key, terrains, finished, at_end, pays, largest)

    def terrains(self, node: Node) -> tuple[str, ...]:
        terrains, written = self.words.terrains, node.entries.get("feature")
        if written and isinstance(written.value, list):
            return terrains.names(written, self.report)
        if written and written.text == "any" and "any" not in terrains.things:
            return tuple(terrains.things)
        if written or node.doubtful:
            return (terrains.name(written or self.named_after(node)),)
        if terrains.complete and node.key not in terrains.things:
            remedy = f"{did_you_mean(node.key, terrains.things)} Or say which with `feature`."
            message = f'there is no terrain "{node.key}" for this row to score'
            raise node.name().fault(message, remedy)
        return (node.key,)

    def named_after(self, node: Node) -> Node:
        if node.key not in self.words.terrains.things:
            raise AlreadyReportedError
        return node.name()

    def never_finishes(self, terrain: str) -> bool:
        rule = self.features.things.get(terrain, FeatureRule(terrain))
        return self.features.complete and rule is not None and rule.finished == "never"


_NO_FINISHER = "Write `finished` in place of `at_end`, or take out `pays`"
