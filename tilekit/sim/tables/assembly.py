"""Operations as they are being written, and the places of the values that they use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tilekit.language.program import Label, Program
from tilekit.sim.kernel import rules as tables
from tilekit.sim.kernel import sizes, sums
from tilekit.sim.kernel.machine import TABLES
from tilekit.sim.kernel.operations import LIST_WORD, WORD
from tilekit.sim.limits import check_room, most_laid

_CODES = {f: (table, code) for table, fs in enumerate(TABLES) for code, f in enumerate(fs)}
_FIELDS = "when", "out", "a", "b", "c", "d"


@dataclass
class Area:
    """A stretch of the values, whose start is known only once all is written."""

    start: int = 0
    used: int = 0
    size: int = 0

    def take(self, size: int = 1) -> "Slot":
        self.used += size
        self.size = max(self.size, self.used)
        return Slot(self, self.used - size)


@dataclass(frozen=True, eq=False)
class Slot:
    area: Area
    offset: int

    def __index__(self) -> int:
        return self.area.start + self.offset


@dataclass
class Assembly:
    program: Program
    lasting: Area = field(default_factory=Area)
    """The variables that outlast a decision."""
    counters: Area = field(default_factory=Area)
    fixed: Area = field(default_factory=Area)
    passing: Area = field(default_factory=Area)
    """What one instruction works with."""
    marks: Area = field(default_factory=lambda: Area(start=1))
    operations: list[tuple[Callable[..., Any], dict[str, Any], Label | None]] = field(
        default_factory=list
    )
    constants: dict[Any, Slot] = field(default_factory=dict)

    lists: dict[Slot, list[int]] = field(default_factory=dict)
    last_label: int = 0

    def __post_init__(self) -> None:
        rules = self.program.rules
        tiles = rules.tileset.tiles.values()
        cells, segments = most_laid(rules)
        cells = 7 * cells + len(rules.open_cells)
        self.most = {
            "seat": self.program.players,
            "board": self.program.players + 1,
            "piece": len(self.program.pieces),
            "card": self.program.first_tile,
            "tile": self.program.first_tile + rules.tileset.tile_count,
            "cell": min(cells + 2 * sizes.WORD * rules.boards, sizes.MOST_CELLS),
            "space": (sizes.MOST_SIDES + 1) * sizes.MOST_CELLS,
            "segment": segments,
            "feature": segments,
            "terrain": len(rules.tileset.terrains),
            "kind of tile": len(tiles),
            "kind of piece": len(rules.pieces),
            "kind of card": len(rules.cards),
        }
        """For each sort, a number that those of its things stay below."""

    def add(self, function: Callable[..., Any], to: Label | None = None, **fields: Any) -> None:
        """With no `to`, a jump leads to the next operation."""
        self.operations.append((function, fields, to))

    def here(self, label: Label | None = None) -> Label:
        label = label or Label()
        label.at = self.last_label = len(self.operations)
        return label

    def jump(self, to: Label) -> None:
        spare = self.passing.take()
        self.add(sums.copy, to, out=spare, a=spare)

    def jump_if(self, a: Slot, when: int, b: Slot, to: Label) -> None:
        """A word that has just given `a` makes the jump itself."""
        if self.last_label < len(self.operations):
            function, fields, other = self.operations[-1]
            is_word = fields.get("table", _CODES[function][0]) in (WORD, LIST_WORD)
            if is_word and fields["out"] is a and other is None:
                self.operations[-1] = function, fields | {"when": when, "d": b}, to
                return
        self.add(sums.jump_if, to, a=a, when=when, b=b)

    def constant(self, value: int | Slot) -> Slot:
        if value not in self.constants:
            self.constants[value] = self.fixed.take()
        return self.constants[value]

    def constant_list(self, items: list[int]) -> Slot:
        start = self.fixed.take(len(items) + 1)
        self.lists[start] = items
        return start

    def write(self, flat: tables.Rules) -> None:
        end = 0
        for area in (self.lasting, self.counters, self.fixed, self.passing):
            area.start, end = end, end + area.size
        name = self.program.rules.name
        check_room(name, "operations in its rules", len(self.operations), sizes.MOST_OPERATIONS)
        check_room(name, "values in its lists", max(end, self.marks.size + 1), sizes.MOST_VALUES)
        flat.variables, flat.lasting = self.counters.start, self.fixed.start
        numbers = {int(place): int(value) for value, place in self.constants.items()}
        for start, items in self.lists.items():
            numbers |= enumerate([len(items), *items], int(start))
        for place, value in numbers.items():
            constant = flat.constants.grow()
            constant.value, constant.place = value, place
        for address, (function, fields, to) in enumerate(self.operations):
            operation = flat.operations.grow()
            table, operation.code = _CODES[function]
            operation.table = fields.get("table", table)
            operation.to = to.at if to else address + 1
            for name in _FIELDS:
                setattr(operation, name, int(fields.get(name, 0)))
