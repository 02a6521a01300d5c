"""Random rulesets that mix own boards, large tiles, cards, dice and drafts with the rest."""

from copy import deepcopy
from functools import cache
from random import Random

from tests.generate import FILL, SYMBOLS, TERRAINS, ruleset_data, tileset_data
from tests.generate_formulas import OF_CARDS, Formulas, Part
from tests.generate_rules import HOLDERS, TOO_GREAT, Writer, first_that_loads, share
from tests.generate_steps import ALL, PLACING, Steps
from tilekit.model.terms import (
    CARD,
    CELL,
    KINDS,
    NUMBER,
    PIECE,
    SEAT,
    SEGMENT,
    SPACE,
    TILE,
)

MORE_VERBS = (
    "remove", "cover", "aim", "roll", "spend", "buy", "fate", "cards", "draft", "slide", "rotate",
)  # fmt: skip
# Those that are left out each take the networkx engine many seconds.
TABLE_SEEDS = [seed for seed in range(43) if seed not in (3, 10, 24)]
_SHAPES = (["1,0"], ["0,1"], ["1,0", "0,1"], ["1,0", "2,0"], ["1,0", "1,1", "0,1"], ["-1,0", "1,0"])
_BAD_SETUPS = ("in the setup", "larger than the board's `span`", "the setup breaks", "already has")


@cache
def table_game(seed):
    """Odd seeds are hex."""
    return first_that_loads(lambda attempt: table_data(seed, attempt), (*TOO_GREAT, *_BAD_SETUPS))


def table_data(seed, attempt=0):
    tiles = tileset_data(seed)
    chance = Random(f"table {seed} {attempt}")
    return _Writer(seed, chance, ruleset_data(seed, tiles), tiles).written(), tiles


class _Formulas(Formulas):
    things, sorts_of_kind = (*Formulas.things, CARD), KINDS

    def _of(self, kind, scope, depth):
        if depth > 0 and kind == NUMBER and self.chance.random() < 0.15:
            return self.pattern(scope)
        return super()._of(kind, scope, depth)

    def pattern(self, scope, form=None):
        kind, name = self.pick(CELL, PIECE), self.new_name()
        some = self.pick(
            f"board.{kind.sort}s", "board.cells(heath)", self.of(kind.several, scope, 0)
        )
        kind = CELL if some.endswith("(heath)") else kind
        told, function = self._telling(name, kind.several), self.pick("groups", "lines")
        segments = f"board.segments({self.pick('not heath', 'heath', 'not town')})"
        reached = f"reach({self.of(SEGMENT, scope, 0)}, {segments})"
        forms = (
            f"sum({told} for {name} in groups({some}))",
            f"sum({told} for {name} in lines({some}))",
            f"count({name} for {name} in {function}({some}) if {name} > 1)",
            f"best_split(board.{self.pick('pieces', 'cells(wood)')}, [1, {self.pick(1, 3)}, 7])",
            f"count(groups({segments}))",
            f"sum(1 + {name}.cell.x for {name} in {reached})",
            f"count(reach({self.of(kind, scope, 0)}, {some}))",
            "count(seating(out)) + count([c for c in [display, omens] if c is quests])"
            + "".join(f" + pile({group})" for group in self.groups),
            f"board.cells({self.of(CARD, scope, 0)}.kind) + display(first(tile.segments).kind)",
        )
        return self.pick(*forms) if form is None else forms[form % len(forms)]


class _Steps(Steps):
    def where(self, scope):
        return super().where(scope) | self.maybe(0.3, avoid=lambda: self.formulas.test(scope))

    def where_laid(self, scope):
        ends = f"my.{self.pick('hut', 'scout')}"
        closing = f"first({ends}).feature.open_ends {self.pick('== 0', '> 2')}"
        test = self.pick("tile.matches > 1", closing, closing, self.formulas.test(scope))
        return super().where_laid(scope) | self.maybe(0.6, avoid=lambda: test)

    def remove(self, scope):
        tiles = self.pick(
            "tile", "first(tile.neighbours)", self.formulas.of(self.pick(TILE, CELL), scope)
        )
        to = self.maybe(0.6, to=lambda: self.stack(TILE, scope))
        return {"remove": tiles, **to, "if": "clock // 3 * 3 == clock"}

    def cover(self, scope):
        over = self.pick("board.cells", "seats.board.tiles", self.formulas.few(CELL, scope))
        keeps = self.maybe(0.5, keeps=lambda: self.formulas.chance.sample(TERRAINS, 2))
        return {**self.lay(scope), "over": over, **keeps}

    def aim(self, scope):
        spaces = self.pick(self.formulas.few(SPACE, scope), "board.segments(not heath).spaces")
        return {**self.lay(scope), "onto": spaces}

    def slide(self, scope):
        name, held = self.formulas.new_name(), "first(board.pieces).cell"
        tile = self.pick("tile", held, self.formulas.of(self.pick(TILE, CELL), scope))
        spaces = self.pick("tile.spaces", "seats.board.spaces", self.formulas.few(SPACE, scope))
        steps = [{"choose": name, "from": spaces}, {"slide": tile, "to": name}]
        return {"if": "clock % 2", "do": [*steps, {"score": f"{name}.neighbours"}]}

    def rotate(self, scope):
        return {"rotate": self.pick("tile", "tile.neighbours", self.formulas.of(TILE, scope))}

    def roll(self, scope):
        return {"roll": "luck"}

    def spend(self, scope):
        price = {"spend": self.pick(1, 2, "luck"), "from": "my.coins"}
        return {"do": [price, {"add": self.pick(1, 3), "to": "my.next.coins"}, self.score(scope)]}

    def buy(self, scope):
        name, (kind, stack) = self.formulas.new_name(), self.pick((CARD, "display"), (TILE, "shop"))
        return [
            {
                "choose": name,
                "from": stack,
                **self.where(scope | {name: kind}),
                **self.deciding(scope),
            },
            {"spend": f"{name}.slot - 1", "from": "my.coins"},
            {"score": f"{name}.{'worth' if kind == CARD else 'cost'}"},
            {"move": name, "to": "my.held" if kind == CARD else "my.sleeve"},
        ]

    def fate(self, scope):
        late = f"clock > {self.formulas.chance.randint(6, 14)}"
        return {
            self.pick("out", "out", "win"): self.pick("me", self.formulas.few(SEAT, scope)),
            "if": late,
        }

    def cards(self, scope):
        one, other = self.stack(CARD, scope), self.stack(CARD, scope)
        moved = self.pick(one, f"first({one})", self.formulas.of(CARD, scope))
        return self.pick(
            {"draw": self.pick(1, 2), "from": self.pick("quests", one), "to": other},
            {"move": moved, "to": self.pick(other, other, "quests", "box")},
            {"shuffle": one},
        )

    def draft(self, scope):
        return {
            "place": "my.pieces",
            "onto": self.pick("shop", "[shop, tile]"),
            **self.where(scope | PLACING),
        }


class _Writer(Writer):
    formulas_of, steps_of = _Formulas, _Steps
    verbs, holders = (*ALL, *MORE_VERBS), (*HOLDERS, CARD)

    def written(self):
        self.is_quiet = False
        self.formulas.own += [*OF_CARDS, Part("", "luck", NUMBER)]
        self.formulas.own += [Part(sort, "cost", NUMBER) for sort in ("tile", "cell", "piece")]
        self.formulas.own += [Part("card", name, NUMBER) for name in ("prize", "worth", *SYMBOLS)]
        super().written()
        self.more_tiles()
        self.board()
        self.order()
        return self.data

    def more_tiles(self):
        tiles, pick = self.tiles, self.formulas.pick
        faces = [
            {k: v for k, v in t.items() if k not in ("count", "group")} for t in tiles.values()
        ]
        is_large = self.seed % 3 == 0
        for key in ("keep_connected", "continue") if is_large else ():
            self.lay.pop(key, None)
        for name, tile in list(tiles.items())[1:]:
            if is_large and self.odds(0.6):
                cells = {
                    at: deepcopy(pick(*faces, {"all": FILL})) for at in ("0,0", *pick(*_SHAPES))
                }
                cells = {at: {"all": FILL} for at in cells} if self.odds(0.2) else cells
                tile = tiles[name] = {k: tile[k] for k in ("count", "group") if k in tile}
                tile["cells"] = deepcopy(cells)
            tile |= self.steps.maybe(0.15, upright=lambda: True)
            tile |= self.steps.maybe(0.7, values=lambda: {"cost": self.chance.randint(-1, 4)})
        tiles["t1"]["values"] = {"cost": 2}
        self.data["pieces"]["chief"] |= {"values": {"cost": 3}, "stays": self.seed % 2 == 0}
        if is_large or self.odds(0.4):
            self.lay["must_match"] = pick([], [], ["track"])
        self.lay |= self.steps.maybe(0.3, min_matches=lambda: pick(1, 1, 2))
        self.lay |= self.steps.maybe(0.3, wild=lambda: [pick(FILL, "wood", "town")])

    def board(self):
        data, pick = self.data, self.formulas.pick
        board = data["board"] = dict(data.get("board", {}))
        if self.seed % 5 == 0:
            board |= pick({"radius": 2}, {"x": [-2, 2], "y": [-2, 2]}) | {"rim": "edge"}
            self.tiles["edge"] = {"all": pick(FILL, "wood")}
        elif self.odds(0.2):
            board["printed"], self.tiles["edge"] = ["edge -1,-1 r0"], {"all": "town"}
        board |= self.steps.maybe(0.35, span=lambda: pick([3, 4], [5, 3]))
        if self.seed % 20 in (5, 7, 17):
            board |= {} if "rim" in board else {"x": [-2, 2], "y": [-3, 2]}
            self.lay["min_neighbours"] = 0
        if self.seed % 4 in (1, 2):
            board["each"] = "seat"
            data.setdefault("tiles", {})["t0"] = {"count": "was + 2 * players"}

    def stacks(self):
        parts, pick, stacks = super().stacks(), self.formulas.pick, self.data["stacks"]
        orders = {"slots": 3}, {"slots": "players + 1", "closes_up": True}, {"sorted_by": "-cost"}
        stacks["shop"] |= share(orders, self.seed, 1)[0]
        stacks["bag"] |= pick({"bag": True}, {"bag": True}, {"slots": 2})
        stacks["deck"] |= pick({"bag": True}, {})
        stacks["display"] = {"holds": "cards", **pick({"slots": 2}, {"sorted_by": "prize"}, {})}
        stacks["held"] = {"holds": "cards", "each": "seat", "seen_by": pick("owner", "all")}
        self.data["dice"] = {"luck": {"faces": [0, 1, 1, 3]}}
        # Their formulas are written before any word that could read a card.
        plain = Formulas(self.chance, list(self.tiles), [], ["scout", "chief", "hut"])
        self.data["cards"] = {
            "quests": {
                "feast": {"count": 3, "values": {"prize": 4, "worth": plain.number({}, 1)}},
                "wood": {"count": "players", "symbols": ["ore", "ore"], "values": {"worth": 2}},
                "deer": {"count": 2, "values": {"prize": -1, "worth": "prize + my.coins"}},
            },
            "omens": {"storm": {"count": 2}},
        }
        named = (("", "quests"), ("", "omens"), ("", "display"), ("seat", "held"))
        return [*parts, *(Part(*name, CARD.several) for name in named)]

    def counters(self):
        parts = super().counters()
        self.data["counters"]["coins"] = {"each": "seat", "start": 3, "max": 4 + self.seed % 9}
        return [*parts, Part("seat", "coins", NUMBER)]

    def rules(self):
        super().rules()
        formulas, rules = self.formulas, self.data["rules"]
        shown = [formulas.showing(part, {}) for part in share(OF_CARDS, self.seed, 1)]
        shown += [formulas.pattern({}, self.seed + n) for n in (0, 3)]
        rules["look"]["do"] += [{"set": "seen", "to": number} for number in shown]
        first, second = (
            self.steps.only([verb]).some({}, 0, 1) for verb in share(MORE_VERBS, self.seed, 2)
        )
        stocking = {"draw": "2 - shop", "to": "shop"}
        rules["upkeep"] = {"after": "turn", "do": [stocking, *first]}
        price = {"spend": 1, "from": "my.coins"}
        rules["bargain"] = {"after": "turn", "optional": True, "do": [price, *second]}

    def setup(self):
        super().setup()
        dealing = {"by": "seating", "draw": 1, "from": "quests", "to": "my.held"}
        self.data["setup"] += [{"draw": 2, "from": "quests", "to": "display"}, dealing]

    def order(self):
        formulas, pick = self.formulas, self.formulas.pick
        if self.odds(0.4):
            pieces = "[seats.scout(placed), seats.chief, ghost]"
            self.lay["order"] = pick(
                "[my.next.seats]", pieces, f"[{formulas.few(SEAT, {})}, seats]"
            )
        if "ties" in self.data["winner"]:
            self.data["winner"]["ties"][:0] = [formulas.number({}, 1), "-my.slot"][: pick(1, 2)]
        if self.odds(0.3):
            self.data["scoring"], self.data["start_points"] = {"row0": {"laid": 0}}, []

    def rows(self):
        super().rows()
        measure = self.formulas.pick("my.coins", self.formulas.number({"seat": SEAT}, 1))
        self.data["scoring"]["ranked"] = {"rank": measure, "prizes": [7, "players", 1]}
        self.data["scoring"]["quests"] = {"for": "my.held", "at_end": "worth"}
        self.data["scoring"]["coast"] = {"for": "board.spaces", "pays": "team", "at_end": "x % 2"}
