"""The rows of a scoring table, which are told apart by their keys."""

from dataclasses import dataclass

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import AlreadyReportedError, Report
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.files.tileset.segments import Vocabulary
from tilekit.model.rows import FeatureRow, GoodsRow, PieceRow, Row, TileRow
from tilekit.model.ruleset import FeatureRule, Piece
from tilekit.model.words import did_you_mean, listed


def refuse_other_keys(node: Node, keys: tuple[str, ...], what: str) -> None:
    for entry in node:
        if entry.key not in keys:
            remedy = f"It takes {listed(f'`{key}`' for key in keys)}."
            raise entry.name().fault(f"{what} can't have `{entry.key}`", remedy)


@dataclass(frozen=True)
class RowReader:
    words: Vocabulary
    pieces: Known[Piece]
    features: Known[FeatureRule]
    formulas: FormulaReader
    report: Report

    def row(self, node: Node) -> Row:
        if "laid" in node:
            refuse_other_keys(node, ("laid",), "a row that scores a tile as it is laid")
            return TileRow(node.key, self.formulas.of_tile(node["laid"]), node.place)
        if "goods" in node:
            return self.goods_row(node)
        if "piece" in node or "each" in node:
            refuse_other_keys(node, ("piece", "each"), "a row that scores pieces")
            piece = self.report.attempt(lambda: self.pieces.name(node["piece"]))
            each = self.formulas.of_feature(node["each"])
            return PieceRow(node.key, piece or "", each, node.place)
        return self.feature_row(node)

    def goods_row(self, node: Node) -> GoodsRow:
        refuse_other_keys(node, ("goods", "at_end", "pays"), "a row that scores goods")
        goods = self.report.attempt(self.goods, node["goods"])
        at_end = self.formulas.of_goods(node["at_end"])
        pays = node.get("pays", "majority")
        if pays == "finisher":
            remedy = "Goods pay the `majority`, or `everyone` who has some."
            raise node["pays"].fault("goods have no finisher to pay", remedy)
        return GoodsRow(node.key, goods or "", at_end, pays, node.place)

    def goods(self, node: Node) -> str:
        symbol, features = self.words.symbols.name(node), self.features
        is_collected = any(not rule or symbol in rule.goods for rule in features.things.values())
        if features.complete and not is_collected:
            remedy = f"Give a terrain `goods: [{symbol}]` under `features`."
            self.report.warn(f"nobody can collect {symbol}", remedy, node.source)
        return symbol

    def feature_row(self, node: Node) -> FeatureRow:
        formulas = {
            key: self.report.attempt(self.formulas.of_feature, node[key])
            for key in ("finished", "at_end", "largest")
            if key in node
        }
        if not ("finished" in node or "at_end" in node):
            if node.doubtful:
                raise AlreadyReportedError
            remedy = "Give it `finished`, `at_end`, `each` or `laid`, with a formula."
            raise node.fault(f"the row {node.key} scores nothing", remedy, node.place)
        terrain = self.terrain(node)
        pays = node.get("pays", "majority")
        if pays == "finisher" and "at_end" in node:
            message = "a row that pays the finisher can't have `at_end`"
            remedy = "An unfinished feature has no finisher. Score it in a row of its own."
            raise node["at_end"].name().fault(message, remedy)
        if "finished" in node and self.never_finishes(terrain):
            message = f"a {terrain} is never finished, so this never pays"
            remedy = f"Use `at_end`, or say under `features` when a {terrain} is `finished`."
            self.report.warn(message, remedy, node["finished"].place)
        return FeatureRow(node.key, terrain, pays=pays, source=node.place, **formulas)

    def terrain(self, node: Node) -> str:
        terrains = self.words.terrains
        if "feature" in node or node.doubtful:
            return terrains.name(node.entries.get("feature") or self.named_after(node))
        if terrains.complete and node.key not in terrains.things:
            remedy = f"{did_you_mean(node.key, terrains.things)} Or say which with `feature`."
            message = f'there is no terrain "{node.key}" for this row to score'
            raise node.name().fault(message, remedy)
        return node.key

    def named_after(self, node: Node) -> Node:
        if node.key not in self.words.terrains.things:
            raise AlreadyReportedError
        return node.name()

    def never_finishes(self, terrain: str) -> bool:
        rule = self.features.things.get(terrain, FeatureRule(terrain))
        return self.features.complete and rule is not None and rule.finished == "never"
