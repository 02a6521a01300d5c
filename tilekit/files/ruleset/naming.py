"""All that a ruleset names, gathered for its formulas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.ruleset import things
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.files.tileset.reading import Draft
from tilekit.language.bounds import Sizes
from tilekit.language.lowering import goods_limit
from tilekit.language.scope import Definition, Names, PieceName
from tilekit.language.things import built_in_stacks
from tilekit.model.phases import LayTiles
from tilekit.model.rows import OWN_PIECES
from tilekit.model.ruleset import Counter, FeatureRule, Param, Piece, Stack
from tilekit.model.tileset import parts_in


def game_formulas(
    params: Known[Param], words: Mapping[str, Definition], players: range | None
) -> FormulaReader:
    """For the formulas that know only `players` and the params, and so can give counts."""
    values = {name: param.value if param else 0 for name, param in params.things.items()}
    sizes = Sizes({"seat": players[-1] if players else 1})
    return FormulaReader(Names(values, words=words), sizes, params.complete)


@dataclass(frozen=True)
class Naming:
    counters: Known[Counter]
    stacks: Known[Stack]
    words: dict[str, Node]
    formulas: FormulaReader

    @classmethod
    def read(
        cls,
        root: Node,
        draft: Draft,
        pieces: Known[Piece],
        features: Known[FeatureRule],
        laying: LayTiles | None,
        counts: CountReader,
        report: Report,
    ) -> "Naming":
        counters = Known.read(
            "counter", root.part("counters"), lambda n: things.counter(n, counts), report
        )
        stacks = Known.read("stack", root.part("stacks"), things.stack, report)
        built_in = {stack.name: stack for stack in built_in_stacks(laying or LayTiles())}
        tiles, vocabulary, game = draft.tiles.sound.values(), draft.words, counts.formulas
        names = replace(
            game.names,
            symbols=vocabulary.symbols.things,
            goods=[symbol for rule in features.sound.values() for symbol in rule.goods],
            terrains=vocabulary.terrains.things,
            tiles=draft.tiles.things,
            groups=dict.fromkeys(tile.group for tile in tiles if tile.group),
            pieces={name: _piece_name(piece, counts) for name, piece in pieces.sound.items()},
            counters=counters.sound,
            stacks=built_in | stacks.sound,
        )
        words = {
            key: word.written for key, word in names.words.items() if isinstance(word.written, Node)
        }
        has_steps = _has_steps(root)
        knows_all = (
            game.knows_all_names
            and vocabulary.symbols.complete
            and vocabulary.terrains.complete
            and all(known.complete and all(known.things.values()) for known in (counters, stacks))
            and not (has_steps and (laying is None or not all(pieces.things.values())))
            and (root.part("words").broken or len(words) == len(root.part("words").entries))
        )
        sizes = _sizes(draft, names, pieces, game.sizes.things["seat"], has_steps)
        named = cls(counters, stacks, words, FormulaReader(names, sizes, knows_all))
        taken = {
            **dict.fromkeys(built_in, things.BUILT_IN),
            **{name: "piece" for name, piece in names.pieces.items() if not piece.is_neutral},
            **dict.fromkeys(names.symbols, "symbol"),
            **dict.fromkeys(names.params, "param"),
        }
        things.refuse_clashes(taken, named._new_names(root), report)
        for key, node in words.items():
            if not (names.words[key].takes or report.failed):
                report.attempt(things.try_word, key, node, named.formulas)
        return named

    def _new_names(self, root: Node) -> Iterator[tuple[str, str, Node]]:
        for name, piece in self.formulas.names.pieces.items():
            if piece.is_neutral:
                yield name, "piece", root["pieces"][name]
        yield from ((name, "counter", root["counters"][name]) for name in self.counters.sound)
        yield from ((name, "stack", root["stacks"][name]) for name in self.stacks.sound)
        yield from ((key, "word", node) for key, node in self.words.items())


def _piece_name(piece: Piece, counts: CountReader) -> PieceName:
    is_fixed = ("pieces", piece.name) not in counts.varying
    return PieceName(piece.is_neutral, is_single=is_fixed and piece.count == 1)


def _has_steps(root: Node) -> bool:
    data = root.data()
    setup, phases = data.get("setup"), data.get("phases")
    return bool(
        data.get("rules")
        or (isinstance(setup, list) and any(isinstance(item, dict) for item in setup))
        or (
            isinstance(phases, dict)
            and any(isinstance(p, dict) and "turn" in p for p in phases.values())
        )
    )


def _sizes(draft: Draft, names: Names, pieces: Known[Piece], seats: int, has_steps: bool) -> Sizes:
    tiles = draft.tiles.sound.values()
    copies = sum(tile.count for tile in tiles)
    segments = sum(tile.count * len(tile.segments) for tile in tiles)
    most = {
        "seat": seats,
        "tile": copies,
        "cell": copies,
        "segment": segments,
        "feature": segments,
        "piece": sum(p.count * (1 if p.is_neutral else seats) for p in pieces.sound.values()),
        "terrain": len(names.terrains),
        "kind of tile": len(names.tiles),
        "kind of piece": len(names.pieces),
    }
    # Only steps can put two pieces on one segment.
    most |= {} if has_steps else {OWN_PIECES: segments}
    parts = parts_in(tiles)
    limits = dict.fromkeys(names.symbols, goods_limit(parts, has_steps=has_steps))
    return Sizes(most, parts, limits | {name: c.limit for name, c in names.counters.items()})
