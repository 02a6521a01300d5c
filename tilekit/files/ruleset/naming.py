"""All that a ruleset names, gathered for its formulas."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain

from tilekit.files.names import Known
from tilekit.files.parsing.node import Node
from tilekit.files.parsing.report import Report
from tilekit.files.ruleset import things
from tilekit.files.ruleset.cards import Decks
from tilekit.files.ruleset.counts import CountReader
from tilekit.files.ruleset.formulas import FormulaReader
from tilekit.files.tileset.reading import Draft
from tilekit.language.bounds import Sizes
from tilekit.language.lowering import goods_limit
from tilekit.language.scope import Definition, Names, PieceName
from tilekit.language.things import built_in_stacks
from tilekit.model.findings import Finding, TilekitError
from tilekit.model.grid import Bounds
from tilekit.model.phases import LayTiles
from tilekit.model.rows import OWN_PIECES
from tilekit.model.ruleset import Card, Counter, FeatureRule, Param, Piece, Stack
from tilekit.model.tile import Tile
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
    dice: Known[Counter]
    stacks: Known[Stack]
    decks: Decks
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
        board: Bounds,
        counts: CountReader,
        report: Report,
    ) -> "Naming":
        counters = Known.read(
            "counter", root.part("counters"), lambda n: things.counter(n, counts), report
        )
        dice = Known.read("die", root.part("dice"), things.die, report)
        stacks = Known.read("stack", root.part("stacks"), lambda n: things.stack(n, counts), report)
        decks = Decks.read(root.part("cards"), draft.words, counts, report)
        built_in = {stack.name: stack for stack in built_in_stacks(laying or LayTiles())}
        tiles, vocabulary, game = draft.tiles.sound.values(), draft.words, counts.formulas
        values = {
            "tile": _greatest_values(tiles),
            "piece": _greatest_values(pieces.sound.values()),
            "card": dict.fromkeys(decks.formulas, 0) | _greatest_values(decks.cards.sound.values()),
        }
        names = replace(
            game.names,
            symbols=vocabulary.symbols.things,
            goods=[symbol for rule in features.sound.values() for symbol in rule.goods],
            terrains=vocabulary.terrains.things,
            tiles=draft.tiles.things,
            groups=dict.fromkeys(tile.group for tile in tiles if tile.group),
            pieces={name: _piece_name(piece, counts) for name, piece in pieces.sound.items()},
            counters=counters.sound | dice.sound,
            stacks=built_in | stacks.sound | decks.stacks.sound,
            cards=decks.cards.things,
            decks=decks.stacks.things,
            values=values,
            card_formulas=decks.formulas,
            has_own_boards=board.each_seat,
            has_large_tiles=any(tile.other_cells for tile in tiles),
        )
        words = {
            key: word.written for key, word in names.words.items() if isinstance(word.written, Node)
        }
        has_steps, own = _has_steps(root), (counters, dice, stacks, decks.stacks, decks.cards)
        knows_all = (
            game.knows_all_names
            and vocabulary.symbols.complete
            and vocabulary.terrains.complete
            and all(known.complete and all(known.things.values()) for known in own)
            and not (has_steps and (laying is None or not all(pieces.things.values())))
            and not root.part("words").broken
            and len(words) == len(root.part("words").entries)
        )
        sizes = _sizes(draft, names, pieces, decks, game.sizes.things["seat"], has_steps)
        greatest = {
            name: max(of.get(name, 0) for of in values.values()) for name in chain(*values.values())
        }
        formulas = FormulaReader(names, replace(sizes, values=greatest), knows_all)
        named = cls(counters, dice, stacks, decks, words, formulas)
        for kind, clashing in (("symbol", names.symbols), ("param", names.params)):
            for name in greatest.keys() & clashing:
                report.add(named._value_clash(name, kind, (*tiles, *pieces.sound.values())))
        taken = {
            **dict.fromkeys(greatest, "value"),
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

    def _value_clash(self, name: str, kind: str, others: Iterable[Tile | Piece]) -> TilekitError:
        sources = [thing.source for thing in others if name in dict(thing.values)]
        sources += (n.place for n in self.decks.nodes.values() if name in n.part("values"))
        message = f"{name} is both a value and a {kind}, so a formula can't tell which is meant"
        return TilekitError(Finding(message, "Rename one.", sources[0]))

    def _new_names(self, root: Node) -> Iterator[tuple[str, str, Node]]:
        for name, piece in self.formulas.names.pieces.items():
            if piece.is_neutral:
                yield name, "piece", root["pieces"][name]
        yield from ((name, "counter", root["counters"][name]) for name in self.counters.sound)
        yield from ((name, "die", root["dice"][name]) for name in self.dice.sound)
        yield from ((name, "deck", root["cards"][name]) for name in self.decks.stacks.sound)
        yield from ((name, "stack", root["stacks"][name]) for name in self.stacks.sound)
        yield from ((key, "word", node) for key, node in self.words.items())


def _piece_name(piece: Piece, counts: CountReader) -> PieceName:
    is_fixed = ("pieces", piece.name) not in counts.varying
    return PieceName(piece.is_neutral, is_single=is_fixed and piece.count == 1)


def _greatest_values(bearers: Iterable[Tile | Piece | Card]) -> dict[str, int]:
    printed = [(name, abs(number)) for thing in bearers for name, number in thing.values]
    return dict(sorted(printed))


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


def _sizes(
    draft: Draft, names: Names, pieces: Known[Piece], decks: Decks, seats: int, has_steps: bool
) -> Sizes:
    tiles = draft.tiles.sound.values()
    copies = sum(tile.count for tile in tiles)
    segments = sum(tile.count * len(tile.all_segments) for tile in tiles)
    most = {
        "seat": seats,
        "tile": copies,
        "board": seats,
        "cell": sum(tile.count * len(tile.cells) for tile in tiles),
        "space": 6 * sum(tile.count * len(tile.cells) for tile in tiles),
        "tile.cells": max((len(tile.cells) for tile in tiles), default=1),
        "card": sum(card.count for card in decks.cards.sound.values()),
        "kind of card": len(names.cards),
        "segment": segments,
        "feature": segments,
        "piece": sum(p.count * (1 if p.is_neutral else seats) for p in pieces.sound.values()),
        "terrain": len(names.terrains),
        "kind of tile": len(names.tiles),
        "kind of piece": len(names.pieces),
    }
    # Only steps can put two pieces on one segment.
    most |= {} if has_steps else {OWN_PIECES: segments}
    parts = parts_in(tiles) + sum(c.count * len(c.symbols) for c in decks.cards.sound.values())
    limits = dict.fromkeys(names.symbols, goods_limit(parts, has_steps=has_steps))
    return Sizes(most, parts, limits | {name: c.limit for name, c in names.counters.items()})
