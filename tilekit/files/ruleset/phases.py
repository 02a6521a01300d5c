"""A ruleset's phases."""

from dataclasses import dataclass, replace

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import AlreadyReportedError, Report, sound
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import sentence
from tilekit.files.ruleset.scoring import refuse_other_keys
from tilekit.files.ruleset.steps import StepReader
from tilekit.model.phases import (
    Claiming,
    Continuing,
    Drawing,
    LayTiles,
    OwnTurns,
    Phase,
    SpreadPieces,
)
from tilekit.model.ruleset import FeatureRule, Piece
from tilekit.model.tileset import Terrain

_SHARED_KEYS = ("until", "laps", "order", "says")
_LAYING_KEYS = (
    "do", "min_neighbours", "unplayable", "draw", "must_match", "keep_connected", "continue",
    "min_matches", "wild", "claim", "turn", *_SHARED_KEYS,
)  # fmt: skip
_SPREADING_KEYS = ("do", "piece", "over", "from", *_SHARED_KEYS)


@dataclass(frozen=True)
class PhaseReader:
    terrains: Known[Terrain]
    pieces: Known[Piece]
    features: Known[FeatureRule]
    sides: int | None
    counts: CountReader
    report: Report

    @property
    def owned(self) -> Known[Piece]:
        pieces = self.pieces.things.items()
        owned = {name: piece for name, piece in pieces if not (piece and piece.is_neutral)}
        return replace(
            self.pieces,
            kind="piece" + " of the players'" * (len(owned) < len(pieces)),
            things=owned,
        )

    def phases(self, mapping: Node) -> Known[Phase]:
        phases = Known.read("phase", mapping, self.phase, self.report)
        with self.report.part():
            laying = [node for node in mapping if _kind_of(node) == "lay_tiles"]
            if not laying:
                remedy = "Add a phase with `do: lay_tiles`."
                raise mapping.fault("no phase lays tiles", remedy, mapping.place)
            if len(laying) > 1:
                message = f"only one phase can lay tiles, and {laying[0].key} does already"
                remedy = "A round has one pile. To put some tiles first, use `pile`."
                raise laying[1].name().fault(message, remedy)
        return phases

    def phase(self, node: Node) -> Phase:
        """Without its steps and formulas, which need the names of its stacks."""
        if (kind := _kind_of(node)) is None:
            refuse_other_keys(node, ("turn", *_SHARED_KEYS), "a phase with no `do`")
            return OwnTurns(node.key, source=node.place)
        return self.laying(node) if kind == "lay_tiles" else self.spreading(node)

    def laying(self, node: Node) -> LayTiles:
        report = self.report
        report.attempt(refuse_other_keys, node, _LAYING_KEYS, "a phase that lays tiles")
        for key in ("draw", "unplayable") if "turn" in node else ():
            if key in node:
                message = f"`{key}` is for the usual turn, and this phase has its own `turn`"
                is_inherited = node[key].source.file != node["turn"].source.file
                way = f"add `{key}: null` here" if is_inherited else f"take `{key}` out"
                blamed = node["turn" if is_inherited else key].name()
                raise blamed.fault(message, f"Write that as steps, and {way}.")
        fewest = report.attempt(self.min_neighbours, node)
        phase = LayTiles(
            node.key,
            1 if fewest is None else fewest,
            node.get("unplayable", "discard"),
            report.attempt(_drawing, node, self.counts),
            report.attempt(self.terrains_under, node, "must_match"),
            report.attempt(self.terrains_under, node, "keep_connected") or (),
            report.attempt(self.continuing, node),
            report.attempt(self.claiming, node),
            node.get("min_matches", 0),
            report.attempt(self.terrains_under, node, "wild") or (),
            turn=() if "turn" in node else None,
            source=node.place,
        )
        # The setup can't be judged without knowing what must match.
        if node.doubtful or ("must_match" in node and phase.must_match is None):
            raise AlreadyReportedError
        return phase

    def min_neighbours(self, node: Node) -> int:
        fewest: int = node.get("min_neighbours", 1)
        if self.sides and fewest > self.sides:
            message = f"a tile can't touch {fewest} others, since it has {self.sides} sides"
            raise node["min_neighbours"].fault(message, "Lower `min_neighbours`.")
        return fewest

    def terrains_under(self, node: Node, key: str) -> tuple[str, ...] | None:
        return self.terrains.names(node[key], self.report) if key in node else None

    def continuing(self, phase: Node) -> Continuing | None:
        if "continue" not in phase:
            return None
        node = phase["continue"]
        return Continuing(self.terrains.name(node["terrain"]), node.get("bends", "any"))

    def claiming(self, phase: Node) -> Claiming | None:
        if "claim" not in phase:
            return None
        node = phase["claim"]
        pieces = self.report.attempt(self.claimable, node, "pieces", self.owned, self.owned)
        features = self.claimable(node, "features", self.terrains, self.features)
        return Claiming(sound(pieces), features, node.get("only_unclaimed", True))

    def claimable(
        self,
        claim: Node,
        key: str,
        known: Known[Piece] | Known[Terrain],
        default: Known[Piece] | Known[FeatureRule],
    ) -> tuple[str, ...]:
        if key in claim:
            return known.names(claim[key], self.report)
        if default.complete and not default.things:
            remedy = f"Define them under the ruleset's `{key}`."
            raise claim.fault(f"there are no {key} for this claim", remedy, claim.place)
        return tuple(default.things)

    def spreading(self, node: Node) -> SpreadPieces:
        report = self.report
        refuse_other_keys(node, _SPREADING_KEYS, "a phase that spreads pieces")
        piece = report.attempt(lambda: self.owned.name(node["piece"]))
        over = report.attempt(lambda: self.terrains.name(node["over"]))
        from_pieces = self.owned.names(node["from"], report)
        return SpreadPieces(sound(piece), sound(over), from_pieces, node.key, source=node.place)


def with_steps(phase: Phase, node: Node, reader: StepReader) -> Phase:
    formulas, report = reader.formulas, reader.report
    says = report.attempt(sentence, node, formulas.names.params) or ""
    until = (
        report.attempt(formulas.test, node["until"], formulas.scope) if "until" in node else None
    )
    turn = (
        replace(reader, row=node.key).steps(node["turn"], formulas.scope)
        if "turn" in node
        else None
    )
    order = None
    if "order" in node:
        order = report.attempt(formulas.things, node["order"], formulas.scope, "seat", "piece")
    return replace(phase, turn=turn, until=until, laps=node.get("laps"), order=order, says=says)


def _kind_of(phase: Node) -> str | None:
    if "do" not in phase and "turn" not in phase:
        raise phase.lacks("do", "Add `do: lay_tiles`, `do: spread` or a `turn` of your own.")
    return phase["do"].text if "do" in phase else None


def _drawing(phase: Node, counts: CountReader) -> Drawing | None:
    if "draw" not in phase:
        return None
    node = phase["draw"]
    if "hand" in node and "market" in node:
        remedy = "Keep one. To drop one that is inherited, set it to null."
        raise node["market"].name().fault("`draw` can't have both `hand` and `market`", remedy)
    if "market" in node:
        return Drawing("market", counts.greatest(node["market"], ("draw", "")))
    if "hand" not in node:
        raise node.lacks("hand", "Write `draw: {hand: 3}` or `draw: {market: 4}`.")
    return Drawing("hand", counts.greatest(node["hand"], ("draw", "")))
