"""Random steps, as they would be written in YAML. Every loop and run of extra turns ends."""

from dataclasses import dataclass, field, replace

from tests.generate_formulas import EVERY, Formulas
from tilekit.model.terms import CELL, FEATURE, NUMBER, PIECE, SEAT, SEGMENT, SPACE, TILE, Type

PLACING = {"piece": PIECE, "cell": CELL, "segment": SEGMENT, "feature": FEATURE}

PLAIN = ("score", "score", "add", "add", "set", "set", "move_pieces", "move_pieces", "cash_in")
"""These neither ask nor move tiles, so they can't keep a phase or a draw going."""
RARE = ("extra_turn", "end", "settle")
TILES = ("draw", "draw", "move_tiles", "shuffle")
DECISIONS = ("lay", "claim", "place", "choose", "choose", "one_of", "may")
ALL = (*PLAIN, *RARE, *TILES, *DECISIONS, "call")


@dataclass
class Steps:
    formulas: Formulas
    counters: list
    """Parts, as are the stacks."""
    stacks: list
    verbs: tuple = ALL
    callable: list = field(default_factory=list)
    """The rules that a step may name."""

    def only(self, verbs):
        return replace(self, verbs=verbs)

    def pick(self, *choices):
        return self.formulas.pick(*choices)

    def maybe(self, odds, **makers):
        is_in = self.formulas.chance.random() < odds
        return {key.rstrip("_"): make() for key, make in makers.items() if is_in}

    def some(self, scope, depth=1, most=2):
        steps = (self.step(scope, depth) for _ in range(self.formulas.chance.randint(1, most)))
        return [one for step in steps for one in (step if isinstance(step, list) else [step])]

    def step(self, scope, depth, verb=None):
        """A step, or a `choose` and the steps that use its name."""
        if depth > 0 and not verb and self.formulas.chance.random() < 0.45:
            modifiers = self.if_, self.if_, self.by, self.for_, self.repeat, self.while_
            return self.pick(*modifiers)(scope, depth - 1)
        return getattr(self, verb or self.pick(*self.verbs))(scope)

    def body(self, scope, depth):
        """The keys of one verb, or a `do` of several."""
        steps = self.some(scope, depth)
        keys = set(steps[0]) if isinstance(steps[0], dict) else {"if"}
        taken = {"choose", "by", "if", "else", "for", "repeat", "while", "where"}
        return steps[0] if len(steps) == 1 and not keys & taken else {"do": steps}

    def if_(self, scope, depth):
        otherwise = self.maybe(0.5, else_=lambda: self.some(scope, 0, 1))
        return {"if": self.formulas.test(scope), **self.body(scope, depth), **otherwise}

    def by(self, scope, depth):
        return {"by": self.formulas.few(SEAT, scope), **self.body(scope, depth)}

    def for_(self, scope, depth):
        name, kind = self.formulas.new_name(), self.pick(*self.formulas.things, NUMBER)
        inner, items = scope | {name: kind}, self.formulas.of(kind.several, scope)
        # Long lists would make long games of any decision.
        steps = self if kind == SEAT else self.only(PLAIN)
        body = {"do": [self.noting(name, kind), *steps.some(inner, 0, 1)]}
        where = self.maybe(0.4, where=lambda: self.formulas.likely(inner))
        return {"for": name, "in": items, **where, **body}

    def repeat(self, scope, depth):
        times = self.pick(2, 3, f"min({self.formulas.number(scope, 1)}, 3)")
        while_ = self.maybe(0.3, while_=lambda: self.formulas.likely(scope))
        in_turn = self.maybe(0.5, in_turn=lambda: True)
        return {"repeat": times, **while_, **in_turn, **self.body(scope, depth)}

    def while_(self, scope, depth):
        """Only these loops touch `fuel`, and an inner one leaves none."""
        body = [{"add": -1, "to": "fuel"}, *self.some(scope, 0, 1)]
        loop = {"while": "fuel > 0", **self.maybe(0.3, in_turn=lambda: True), "do": body}
        return [{"set": "fuel", "to": 2}, loop, {"set": "fuel", "to": 0}]

    def noting(self, name, kind):
        """A step that shows in the log just which thing a name stands for."""
        if kind == SPACE:
            name, kind = f"10 * {name}.x + {name}.y", NUMBER
        if kind == FEATURE:
            name, kind = f"first({name}.segments)", SEGMENT
        return {"set": f"last_{kind.sort}", "to": name}

    def score(self, scope):
        row = self.maybe(0.3, row=lambda: self.pick("extras", "row0"))
        return {"score": self.formulas.number(scope), **row}

    def counter(self, part, scope):
        if not part.subject:
            return part.name
        return f"{self.formulas.few(Type(part.subject), scope)}.{part.name}"

    def add(self, scope):
        part = self.pick(*(part for part in self.counters if part.gives == NUMBER))
        return {"add": self.formulas.number(scope, 1), "to": self.counter(part, scope)}

    def set(self, scope):
        part = self.pick(*self.counters)
        is_emptied = part.gives != NUMBER and self.formulas.chance.random() < 0.1
        value = "nothing" if is_emptied else self.formulas.of(part.gives, scope)
        return {"set": self.counter(part, scope), "to": value}

    def stack(self, holds, scope, *, but=()):
        stacks = [s for s in self.stacks if s.gives.one == holds and s.name not in but]
        part = self.pick(*stacks)
        owner = self.pick("my", "my", "my", self.formulas.of(SEAT, scope, 0))
        return f"{owner}.{part.name}" if part.subject else part.name

    def pieces(self, scope):
        some = "ghost", "first(my.pieces(home))", "first(stones(home))", "first(board.pieces)"
        return self.pick(*some, self.formulas.of(PIECE, scope), self.formulas.few(PIECE, scope))

    def move_pieces(self, scope):
        places = (self.formulas.of(kind, scope) for kind in (SEGMENT, CELL, PIECE, TILE))
        if (to := self.pick(*places, "home", "home", "box", "stack")) == "box":
            return {"move": self.formulas.of(PIECE, scope), "to": to}
        return {"move": self.pieces(scope), "to": self.stack(PIECE, scope) if to == "stack" else to}

    def move_tiles(self, scope):
        stack = self.stack(TILE, scope)
        kind = self.pick(*self.formulas.tile_kinds)
        tiles = self.pick(f"first({stack})", f"{stack}({kind})", *[stack] * (stack != "pile"))
        return {"move": tiles, "to": self.pick("pile", self.stack(TILE, scope))}

    def draw(self, scope):
        count = self.pick(1, 1, 2, f"min({self.formulas.number(scope, 1)}, 2)")
        if self.formulas.chance.random() < 0.2:
            return {"draw": count, "from": self.stack(PIECE, scope), "to": self.stack(PIECE, scope)}
        source = self.maybe(0.6, from_=lambda: self.stack(TILE, scope, but=["box"]))
        return {"draw": count, **source, "to": self.stack(TILE, scope, but=["box"])}

    def shuffle(self, scope):
        return {"shuffle": self.pick("pile", self.stack(self.pick(TILE, TILE, PIECE), scope))}

    def cash_in(self, scope):
        features = self.pick("first(my.pieces(placed)).feature", self.formulas.few(FEATURE, scope))
        pay = self.maybe(0.5, pay=lambda: f"was // 2 + {self.formulas.number(scope, 0)}")
        return {"cash_in": features, **pay}

    def extra_turn(self, scope):
        by = self.maybe(0.3, by=lambda: self.formulas.few(SEAT, scope))
        test = f"not in_extra_turn and {self.formulas.test(scope)}"
        return {**by, "if": test, "do": "extra_turn"}

    def end(self, scope):
        late = f"board.tiles > {self.formulas.chance.randint(7, 12)}"
        return {"end": self.pick("phase", "round", "game"), "if": late}

    def settle(self, scope):
        return "settle"

    def call(self, scope):
        return self.pick(*self.callable) if self.callable else self.score(scope)

    def deciding(self, scope):
        return {
            **self.maybe(0.4, optional=lambda: self.pick(True, True, False)),
            **self.maybe(0.25, else_=lambda: self.only(PLAIN).some(scope, 0, 1)),
        }

    def where(self, scope):
        return self.maybe(0.4, where=lambda: self.formulas.likely(scope))

    def where_laid(self, scope):
        return self.maybe(0.4, where=lambda: f"tile.cell.y >= 0 or {self.formulas.test(scope)}")

    def lay(self, scope):
        tiles = self.stack(TILE, scope, but=["pile", "deck"])
        return {"lay": tiles, **self.where_laid(scope), **self.deciding(scope)}

    def claim(self, scope):
        pieces = self.pick("any", "my.pieces(home)", "my.scout", self.formulas.few(PIECE, scope))
        onto = self.maybe(0.6, onto=lambda: self.formulas.few(SEGMENT, scope))
        return {"claim": pieces, **onto, **self.where(scope | PLACING), **self.deciding(scope)}

    def place(self, scope):
        kind = self.pick(SEGMENT, CELL, PIECE, TILE)
        onto = self.pick(self.formulas.few(kind, scope), self.pick(*EVERY[kind.sort]))
        pieces = self.pick(self.pieces(scope), "my.pieces(home)", "stones")
        return {
            "place": pieces,
            "onto": onto,
            **self.where(scope | PLACING),
            **self.deciding(scope),
        }

    def choose(self, scope):
        name, kind = self.formulas.new_name(), self.pick(*self.formulas.things, NUMBER)
        inner, items = scope | {name: kind}, self.formulas.of(kind.several, scope)
        choose = {"choose": name, "from": items, **self.where(inner), **self.deciding(scope)}
        return [choose, self.noting(name, kind), *self.only(PLAIN).some(inner, 0, 1)]

    def one_of(self, scope):
        if not self.callable:
            return self.may(scope)
        return {"one_of": list(self.callable), **self.deciding(scope)}

    def may(self, scope):
        step = self.step(scope, 0, self.pick("score", "move_pieces", "choose", "place", "call"))
        return {"do": step, **self.deciding(scope), "optional": True}
