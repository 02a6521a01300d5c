"""Every tile and piece of a round, and the stack that each lies in."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random

from tilekit.engine.copying import shallow_copier
from tilekit.language import things
from tilekit.language.program import Program
from tilekit.model.ruleset import NOBODY, Seat, Stack


class Stock:
    __slots__ = (
        "first_dealt", "first_tile", "kinds", "known_in", "laid", "pile", "placed", "program",
        "stack_of", "stacks",
    )  # fmt: skip

    def __init__(self, program: Program, pile: Sequence[str]) -> None:
        self.program = program
        rules, pieces = program.rules, program.pieces
        self.kinds = [*(p.kind for p in pieces), *(lay.tile for lay in rules.setup), *pile]
        self.first_tile, self.first_dealt = len(pieces), len(pieces) + len(rules.setup)
        self.laid, self.placed = map(
            program.stack_number, (things.LAID_TILES, things.PLACED_PIECES)
        )
        self.pile = program.stack_number(things.PILE)
        self.stack_of = [*(p.home for p in pieces), *[self.pile] * (len(self.kinds) - len(pieces))]
        held: list[list[int]] = [[] for _ in program.stacks]
        for thing, stack in enumerate(self.stack_of):
            held[stack].append(thing)
        self.stacks = list(map(tuple, held))
        """Each from its top, or its oldest."""
        self.known_in: dict[int, int] = {}
        """For a tile that everyone saw go somewhere, that stack."""

    @property
    def dealt(self) -> tuple[str, ...]:
        """The pile as it was at first."""
        return tuple(self.kinds[self.first_dealt :])

    def kinds_in(self, stack: Stack, seat: Seat = NOBODY) -> list[str]:
        """None are in a stack that the game doesn't have."""
        number = self.program.stack_numbers.get((stack.name, seat))
        return [] if number is None else [self.kinds[thing] for thing in self.stacks[number]]

    @property
    def discarded(self) -> list[str]:
        return self.kinds_in(things.BOX)

    def left_over(self) -> list[int]:
        """Every tile that is neither laid nor in the box, with the pile's last."""
        apart = self.laid, self.pile, self.program.stack_number(things.BOX)
        held = (thing for n, stack in enumerate(self.stacks) if n not in apart for thing in stack)
        return [*(thing for thing in held if thing >= self.first_tile), *self.stacks[self.pile]]

    def move(self, thing: int, to: int) -> None:
        """It goes beneath all that is there."""
        source = self.stacks[self.stack_of[thing]]
        at = source.index(thing)
        self.stacks[self.stack_of[thing]] = source[:at] + source[at + 1 :]
        self.stacks[to] += (thing,)
        self.stack_of[thing] = to

    def note_seen(self, tiles: Sequence[int], stack: int) -> None:
        self.known_in = self.known_in | dict.fromkeys(tiles, stack)

    def note_shuffled(self, tiles: Sequence[int]) -> None:
        """Now nobody can tell their pools apart."""
        pools = {self.pool_of(tile) for tile in tiles if tile >= self.first_tile}
        if len(pools) > 1:
            everywhere = range(self.first_tile, len(self.kinds))
            self.note_seen([tile for tile in everywhere if self.pool_of(tile) in pools], min(pools))

    def is_hidden(self, stack: int, seat: Seat) -> bool:
        rule, owner = self.program.stacks[stack]
        return rule.seen_by == "nobody" or (rule.seen_by == "owner" and owner != seat)

    def redeal_unseen(self, seat: Seat, chance: Random, offered: Collection[int] = ()) -> None:
        """Swap about the tiles that a seat can't tell apart, owing nothing to their true order.

        It knows which kinds it is `offered` from each stack.
        """
        alike: defaultdict[object, list[int]] = defaultdict(list)
        for tile in range(self.first_tile, len(self.kinds)):
            if self.is_hidden(self.stack_of[tile], seat):
                pool = ("offered", self.stack_of[tile]) if tile in offered else self.pool_of(tile)
                alike[pool].append(tile)
        self.kinds = list(self.kinds)
        for tiles in alike.values():
            # A pool may follow from a tile's kind, which is about to change.
            self.known_in = self.known_in | {tile: self.pool_of(tile) for tile in tiles}
            kinds = sorted(self.kinds[tile] for tile in tiles)
            chance.shuffle(kinds)
            for tile, kind in zip(tiles, kinds, strict=True):
                self.kinds[tile] = kind

    def pool_of(self, tile: int) -> int:
        """Hidden tiles of one pool could be each other. Below 0 it is a group of the pile's."""
        rules = self.program.rules
        group = rules.tileset.tiles[self.kinds[tile]].group
        dealt = -1 - rules.pile.index(group) if group in rules.pile else self.pile
        return self.known_in.get(tile, dealt)

    def copy(self) -> "Stock":
        twin = _copy_stock(self)
        twin.stacks, twin.stack_of = self.stacks.copy(), self.stack_of.copy()
        return twin


_copy_stock = shallow_copier(Stock)
