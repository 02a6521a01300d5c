"""Random rulesets that between them use every word, step and event of the rule language.

They are small, they end, and what their formulas give reaches a score or a counter. Each seed takes
its share of the words and hooks in turn, so a run of seeds has them all.
"""

from dataclasses import replace
from functools import cache
from itertools import count, cycle, islice
from random import Random

from tests.generate import PIECES, SYMBOLS, TERRAINS, ruleset_data, tileset_data
from tests.generate_formulas import BUILT_IN, EVERY, THINGS, Formulas, Part
from tests.generate_steps import ALL, DECISIONS, PLACING, PLAIN, RARE, Steps
from tests.helpers import loaded
from tilekit.language.hooks import EVENTS, given_by
from tilekit.model.findings import TilekitError
from tilekit.model.steps import Hook
from tilekit.model.terms import CELL, FEATURE, NUMBER, PIECE, SEAT, SEGMENT, TILE, Type

HOOKS = tuple(Hook(timing, name) for name, event in EVENTS.items() for timing in event.timings)
HOLDERS = (SEAT, TILE, CELL, SEGMENT, PIECE)
MOST_TILES = 22
LANGUAGE_SEEDS = range(61)
TOO_GREAT = ("could pass", "could look at", "too long")


@cache
def language_game(seed):
    """Odd seeds are hex."""
    return first_that_loads(lambda attempt: language_data(seed, attempt), TOO_GREAT)


def first_that_loads(write, excuses):
    """If a formula passes a limit of size, or the like, it is written again."""
    for attempt in count():
        try:
            return loaded(*write(attempt), version=2)
        except TilekitError as error:
            if not all(any(cause in f.message for cause in excuses) for f in error.findings):
                raise
    return None


def language_data(seed, attempt=0):
    """A ruleset and its tile set, as they would be written in YAML."""
    tiles = tileset_data(seed)
    game = Writer(seed, Random(f"language {seed} {attempt}"), ruleset_data(seed, tiles), tiles)
    return game.written(), tiles


def share(items, seed, size):
    return list(islice(cycle(items), start := seed * size % len(items), start + size))


class Writer:
    formulas_of, steps_of, verbs, holders = Formulas, Steps, ALL, HOLDERS

    def __init__(self, seed, chance, data, tiles):
        self.seed, self.chance, self.data, self.tiles = seed, chance, data, tiles["tiles"]
        groups = sorted({tile["group"] for tile in self.tiles.values() if "group" in tile})
        self.formulas = self.formulas_of(
            chance, list(self.tiles), groups, [*PIECES, "ghost", "stones"]
        )
        self.lay = data["phases"]["build"]
        self.has_own_turn = chance.random() < 0.35
        self.is_quiet = not self.has_own_turn and chance.random() < 0.3
        """Its phases end by themselves, so no rule may ask or draw on every turn."""

    def written(self):
        self.counts()
        stacks, counters = self.stacks(), self.counters()
        goods = {s for rule in self.data["features"].values() for s in rule.get("goods", ())}
        counters += [Part("seat", symbol, NUMBER) for symbol in sorted(goods)]
        self.formulas.own += [*stacks, *counters, *self.pieces()]
        bearers = ("segment", "feature", "tile", "cell")
        self.formulas.own += [Part(sort, name, NUMBER) for sort in bearers for name in SYMBOLS]
        self.words()
        self.steps = self.steps_of(self.formulas, counters, stacks, self.verbs)
        self.piece_formulas()
        self.rules()
        self.phases()
        self.setup()
        self.rows()
        return self.data

    def odds(self, odds):
        return self.chance.random() < odds

    def counts(self):
        data, pick = self.data, self.formulas.pick
        data["players"]["max"] = min(data["players"]["max"], 4)
        spare = [tile for tile in list(self.tiles.values())[1:] for _ in range(tile["count"] - 1)]
        self.chance.shuffle(spare)
        for tile in spare[: max(0, sum(t["count"] for t in self.tiles.values()) - MOST_TILES)]:
            tile["count"] -= 1
        if self.odds(0.4):
            data["tiles"] = {"t1": {"count": pick("was + players - 1", "players // 2")}}
        if self.odds(0.3):
            data["pieces"]["scout"]["count"] = pick("6 - players", "by_table(players, [5, 3, 2])")
        if self.odds(0.2):
            data["start_points"] = ["players", "bonus - players"]
        if "rounds" in data:
            data["rounds"]["count"] = pick(2, 2, "1 + (players == 2)")
        if "end" in data:
            data["end"]["score"] = f"{self.chance.randint(50, 400)} + players"
        if "draw" in self.lay and self.odds(0.4):
            self.lay["draw"] = dict.fromkeys(self.lay["draw"], "1 + players // 2")
        # So that more of the tiles get laid.
        for key in ("min_neighbours", "keep_connected", "continue") if self.odds(0.7) else ():
            self.lay.pop(key, None)
        if "must_match" not in self.lay and self.odds(0.4):
            self.lay["must_match"] = list(TERRAINS[3:5])

    def stacks(self):
        seen_by = self.formulas.pick("all", "owner", "owner", "nobody")
        self.data["stacks"] = {
            "shop": {"holds": "tiles"},
            "deck": {"seen_by": "nobody"},
            "sleeve": {"each": "seat", "seen_by": seen_by},
            "jail": {"each": "seat", "holds": "pieces"},
            "bag": {"holds": "pieces"},
        }
        stacks = [Part("", name, TILE.several) for name in ("pile", "box", "shop", "deck")]
        stacks += [Part("seat", "sleeve", TILE.several), Part("seat", "jail", PIECE.several)]
        stacks += [Part("", "bag", PIECE.several)]
        if self.has_own_turn:
            return stacks
        held = ("", "market") if "market" in self.lay.get("draw", ()) else ("seat", "hand")
        aside = [Part("", "aside", TILE.several)] * (self.lay["unplayable"] == "set_aside")
        return [*stacks, Part(*held, TILE.several), *aside]

    def counters(self):
        owners = ("", *(kind.sort for kind in self.holders))
        pairs = [(each, kind) for each in owners for kind in self.holders]
        pairs = [*share(pairs, self.seed, 2), *((e, NUMBER) for e in share(owners, self.seed, 3))]
        parts = [Part(each, f"c{n}", kind) for n, (each, kind) in enumerate(pairs)]
        parts += [Part("", f"last_{kind.sort}", kind) for kind in (*self.holders, NUMBER)]
        counters = self.data["counters"] = {
            name: {"start": 0} for name in ("clock", "fuel", "seen")
        }
        for part in parts:
            counters[part.name] = {"each": part.subject or "table", "holds": part.gives.sort}
            if part.gives == NUMBER and self.odds(0.6):
                counters[part.name]["start"] = self.formulas.pick(1, -2, "players + bonus")
        return parts

    def pieces(self):
        pieces = self.data["pieces"]
        pieces["ghost"] = {"each": "table", "count": 1}
        pieces["stones"] = {"each": "table", "count": self.formulas.pick(3, "1 + players")}
        return [
            Part("" if "each" in piece else "seat", name, Type("piece", piece["count"] != 1))
            for name, piece in pieces.items()
        ]

    def piece_formulas(self):
        formulas, pieces = self.formulas, self.data["pieces"]
        if self.odds(0.5):
            pieces["hut"] |= {"goes_on": self.chance.sample(TERRAINS, 3)}
            pieces["hut"] |= {"strength": 0} if self.odds(0.5) else {}
        if self.odds(0.4):
            pieces[formulas.pick(*PIECES)]["where"] = formulas.likely(PLACING)
        if self.odds(0.35):
            strength = formulas.number({"": PIECE, "piece": PIECE}, 1)
            pieces[formulas.pick("scout", "chief")]["strength"] = f"1 + {strength}"

    def words(self):
        formulas, words = self.formulas, self.data.setdefault("words", {})
        for number in range(3):
            subject = formulas.pick(None, None, *THINGS)
            gives = formulas.pick(NUMBER, NUMBER, *share([*THINGS], self.seed + number, 1))
            gives = gives.several if gives != NUMBER and self.odds(0.5) else gives
            takes = tuple(self.chance.sample([*THINGS, NUMBER, "terrain"], number))
            taken = dict(zip("ab", takes, strict=False))
            scope = {name: kind for name, kind in taken.items() if kind != "terrain"}
            scope |= {"": subject, subject.sort: subject} if subject else {}
            body = formulas.of(gives, scope)
            for name in taken.keys() - scope.keys():
                body = f"{body} if tile.features({name}) else {formulas.of(gives, scope, 0)}"
            part = Part(subject.sort if subject else "", f"w{number}", gives, takes)
            key = f"{part.subject}.{part.name}".lstrip(".") + f"({', '.join(taken)})" * bool(takes)
            words[key] = body
            formulas.own += [part] * 3

    def rules(self):
        formulas, steps = self.formulas, self.steps
        shown = [*share(BUILT_IN, self.seed, 6), *formulas.own[-9::3]]
        rules = self.data["rules"] = {
            "tick": {"before": "turn", "do": {"add": 1, "to": "clock"}},
            "look": {
                "after": "turn",
                "do": [{"set": "seen", "to": formulas.showing(part, {})} for part in shown],
            },
        }
        if self.seed % 12 == 1:  # Left to chance, one game in a hundred stacks its pieces.
            load = {"set": "seen", "to": "count(ghost.pieces) + count(ghost.carrier.pieces)"}
            ride = {"move": "ghost", "to": "first(p for p in board.pieces if p != ghost)"}
            rules["ride"] = {"after": "turn", "do": [load, ride]}
        for name in ("errand", "favour"):
            rules[name] = self.rule({}, steps.only((*PLAIN, *DECISIONS)), may_be_out_of_turn=True)
        steps.callable = ["errand", "favour"]
        for number, hook in enumerate([*share(HOOKS, self.seed, 3), *self.chance.sample(HOOKS, 2)]):
            rules[f"rule{number}"] = self.hooked(
                hook, share(self.verbs, self.seed * 5 + number, 1)[0]
            )

    def rule(self, scope, steps, *, may_be_out_of_turn, verb=None):
        formulas, maybe = self.formulas, steps.maybe
        first = steps.step(scope, 1, verb if verb in steps.verbs else None)
        return {
            **maybe(0.25 * may_be_out_of_turn, by=lambda: formulas.few(SEAT, scope)),
            **maybe(0.5, if_=lambda: formulas.likely(scope)),
            **maybe(0.2 * (may_be_out_of_turn and "may" in steps.verbs), optional=lambda: True),
            "do": [*(first if isinstance(first, list) else [first]), *steps.some(scope, 1, 1)],
        }

    def hooked(self, hook, verb):
        scope, steps = dict(given_by(hook)), self.steps
        if hook.timing == "forbids":
            side = f"{'tile.' * (hook.event == 'lay')}cell.x > 0"
            return {"forbids": hook.event, "if": f"{side} and ({self.formulas.likely(scope)})"}
        is_every_turn = hook.event in ("turn", "lap", "settle")
        if hook.event in ("draw", "score") or (self.is_quiet and is_every_turn):
            steps = steps.only((*PLAIN, *RARE[:2]))
        if hook.event not in ("turn", "lap", "end"):
            steps = replace(steps, callable=[])  # Or a rule could come to run inside itself.
        is_action = hook.timing == "instead_of"
        rule = self.rule(scope, steps, may_be_out_of_turn=not is_action, verb=verb)
        rule["do"][:0] = [steps.noting(*given) for given in list(scope.items())[:3]]
        if hook.event == "draw" and self.odds(0.6):
            kind = self.formulas.pick(*self.tiles)
            rule["do"].append({"move": "drawn", "to": "box", "if": f"drawn is {kind}"})
        if is_action and hook.event != "claim":
            rule["if"] = f"clock < 30 and ({rule.get('if', 1)})"
        events = [hook.event, *["end"] * (not scope and hook.timing == "after" and self.odds(0.2))]
        return {hook.timing: events if len(events) > 1 else hook.event, **rule}

    def phases(self):
        formulas, steps, phases = self.formulas, self.steps, self.data["phases"]
        if self.has_own_turn:
            self.own_turn()
        is_hooked = any("place" in rule.values() for rule in self.data["rules"].values())
        if is_hooked or self.odds(0.3):
            place = steps.step({}, 0, "place" if is_hooked else formulas.pick("place", "one_of"))
            # With only one place to go to, an action in its stead is often taken.
            narrow = [{"place": "ghost", "onto": "first(board.cells)"}] * is_hooked
            free = {"turn": [place, *narrow, *steps.some({})], "laps": formulas.pick(1, 2)}
            phases = {"free": free, **phases} if self.odds(0.3) else {**phases, "free": free}
        for name, phase in phases.items():
            if not self.is_quiet and name != "free":
                turns = self.chance.randint(20, 30) + 8 * (name == "settle")
                laps = 2 if name == "settle" else self.chance.randint(6, 10)
                phase |= {"laps": laps} if self.odds(0.3) else {"until": f"clock >= {turns}"}
        self.data["phases"] = phases

    def own_turn(self):
        steps, pick = self.steps, self.formulas.pick
        self.lay.pop("draw", None)
        self.lay.pop("unplayable")
        held = pick("shop", "my.sleeve")
        unplayable = {"move": f"first({held})", "to": pick("box", "deck")}
        turn = [
            {"draw": pick(1, f"2 - count({held})"), "to": held},
            {"lay": held, **steps.where_laid({}), "else": unplayable},
            pick("claim", "claim", steps.claim({})),
            *["settle"] * self.odds(0.5),
        ]
        turn.insert(self.chance.randint(0, len(turn)), {"do": steps.some({})})
        self.lay["turn"] = turn

    def setup(self):
        steps = self.steps
        stocking = [
            {"draw": 2, "to": "shop"},
            {"draw": 2, "to": "deck"},
            {"by": "seats", "draw": 1, "to": "my.sleeve"},
            {"move": "[first(stones), first(my.hut)]", "to": "bag"},
            {"move": "ghost", "to": "first(board.cells)"},
        ]
        written = [*self.chance.sample(stocking, 3), {"do": steps.some({}, 1, 1)}]
        self.data["setup"] = [*self.data.get("setup", ()), *written]

    def rows(self):
        formulas, rows = self.formulas, self.data["scoring"]
        of_feature = {"": FEATURE, "feature": FEATURE}
        for row in rows.values():
            scope = of_feature
            if "piece" in row:
                scope = {"": SEGMENT, "piece": PIECE, "segment": SEGMENT, "cell": CELL}
            elif "feature" not in row:
                scope = {"": TILE} if "laid" in row else {"seat": SEAT}
            for key in ("finished", "at_end", "each", "laid"):
                if key in row and self.odds(0.3):
                    row[key] = f"1 + {formulas.number(scope, 1)}"
            if self.odds(0.2):
                row["if"] = formulas.likely(scope)
        if self.odds(0.5):
            rows["anywhere"] = {
                "feature": formulas.pick("any", list(TERRAINS[:3])),
                "pays": formulas.pick("majority", "everyone"),
                **{key: formulas.number(of_feature) for key in ("finished", "at_end")},
            }
        (kind,) = share(formulas.things, self.seed, 1)
        scope = {"": kind, kind.sort: kind}
        rows["listed"] = {
            "for": formulas.pick(formulas.few(kind, {}), EVERY[kind.sort][0]),
            **self.steps.maybe(0.5, if_=lambda: formulas.likely(scope)),
            "at_end": formulas.number(scope),
        }
