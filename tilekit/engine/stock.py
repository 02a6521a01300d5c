"""Every piece, card and tile of a round, and the stack that each lies in."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from random import Random

from tilekit.engine.copying import shallow_copier
from tilekit.language import things
from tilekit.language.program import Program
from tilekit.model.ruleset import NOBODY, Seat, Stack


class Stock:
    __slots__ = (
        "first_card", "first_dealt", "first_tile", "kinds", "known_in", "laid", "pile", "placed",
        "program", "slots", "stack_of", "stacks",
    )  # fmt: skip

    def __init__(self, program: Program, pile: Sequence[str], cards: Sequence[str]) -> None:
        self.program = program
        rules, pieces = program.rules, program.pieces
        tiles = [*(lay.tile for lay in rules.setup_lays), *pile]
        self.kinds = [*(p.kind for p in pieces), *cards, *tiles]
        self.first_card, self.first_tile = len(pieces), program.first_tile
        self.first_dealt = self.first_tile + len(rules.setup_lays)
        self.laid, self.placed = map(
            program.stack_number, (things.LAID_TILES, things.PLACED_PIECES)
        )
        self.pile = program.stack_number(things.PILE)
        self.stack_of = [
            *(p.home for p in pieces),
            *map(self._deck_of, cards),
            *[self.pile] * len(tiles),
        ]
        held: list[list[int]] = [[] for _ in program.stacks]
        for thing, stack in enumerate(self.stack_of):
            held[stack].append(thing)
        self.stacks = list(map(tuple, held))
        """Each from its top, or its oldest."""
        self.known_in: dict[int, int] = {}
        """For a tile or a card that everyone saw go somewhere, that stack."""
        self.slots: dict[int, int] = {}
        """For the things that keep their slots when others are taken."""

    def _deck_of(self, card: str) -> int:
        return self.program.stack_numbers[self.program.rules.cards[card].deck, NOBODY]

    @property
    def dealt(self) -> tuple[str, ...]:
        """The pile as it was at first."""
        return tuple(self.kinds[self.first_dealt :])

    @property
    def cards_dealt(self) -> tuple[str, ...]:
        return tuple(self.kinds[self.first_card : self.first_tile])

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
        if thing in self.slots:
            self.slots = {other: slot for other, slot in self.slots.items() if other != thing}

    def slot_of(self, thing: int) -> int:
        stack = self.stack_of[thing]
        if stack in (self.laid, self.placed):
            return 0
        return self.slots.get(thing) or self.stacks[stack].index(thing) + 1

    def rearrange(self, stack: int, order: Sequence[int]) -> None:
        """The things lose their slots."""
        self.stacks[stack] = tuple(order)
        self.slots = {thing: slot for thing, slot in self.slots.items() if thing not in order}

    def fill_slots(self, stack: int) -> None:
        """Each newcomer takes the first that is free."""
        taken = {thing: self.slots[thing] for thing in self.stacks[stack] if thing in self.slots}
        free = (slot for slot in count(1) if slot not in taken.values())
        slots = {thing: taken.get(thing) or next(free) for thing in self.stacks[stack]}
        self.stacks[stack] = tuple(sorted(slots, key=slots.__getitem__))
        self.slots = self.slots | slots

    def note_seen(self, tiles: Sequence[int], stack: int) -> None:
        self.known_in = self.known_in | dict.fromkeys(tiles, stack)

    def note_shuffled(self, tiles: Sequence[int]) -> None:
        """Now nobody can tell their pools apart."""
        pools = {self.pool_of(tile) for tile in tiles if tile >= self.first_card}
        if len(pools) > 1:
            everywhere = range(self.first_card, len(self.kinds))
            self.note_seen([tile for tile in everywhere if self.pool_of(tile) in pools], min(pools))

    def is_hidden(self, stack: int, seat: Seat) -> bool:
        rule, owner = self.program.stacks[stack]
        return rule.seen_by == "nobody" or (rule.seen_by == "owner" and owner != seat)

    def is_unseen(self, thing: int, seat: Seat) -> bool:
        """What everyone saw go into the box is no secret, even if the box is shut."""
        stack = self.stack_of[thing]
        was_seen = self.known_in.get(thing) == stack == self.program.stack_number(things.BOX)
        return self.is_hidden(stack, seat) and not was_seen

    def redeal_unseen(self, seat: Seat, chance: Random, offered: Collection[int] = ()) -> None:
        """Swap about the things that a seat can't tell apart, owing nothing to their true order.

        It knows which kinds it is `offered` from each stack.
        """
        alike: defaultdict[object, list[int]] = defaultdict(list)
        for stack, held in enumerate(self.stacks):
            for tile in (thing for thing in held if self.is_unseen(thing, seat)):
                alike[("offered", stack) if tile in offered else self.pool_of(tile)].append(tile)
        self.kinds = list(self.kinds)
        for tiles in alike.values():
            # A pool may follow from a tile's kind, which is about to change.
            self.known_in = self.known_in | {tile: self.pool_of(tile) for tile in tiles}
            kinds = sorted(self.kinds[tile] for tile in tiles)
            chance.shuffle(kinds)
            for tile, kind in zip(tiles, kinds, strict=True):
                self.kinds[tile] = kind

    def pool_of(self, tile: int) -> int:
        """Hidden things of one pool could be each other. Below 0 it is a group of the pile's."""
        rules = self.program.rules
        if tile < self.first_tile:
            return self.known_in.get(tile, self._deck_of(self.kinds[tile]))
        group = rules.tileset.tiles[self.kinds[tile]].group
        dealt = -1 - rules.pile.index(group) if group in rules.pile else self.pile
        return self.known_in.get(tile, dealt)

    def copy(self) -> "Stock":
        twin = _copy_stock(self)
        twin.stacks, twin.stack_of = self.stacks.copy(), self.stack_of.copy()
        return twin


_copy_stock = shallow_copier(Stock)
