"""Slips of the pen in a rule test's move, which must not pass for a move that the rules refuse."""

import re
from collections.abc import Iterator

from tilekit.check.wording import fault
from tilekit.engine.notation import moves_of
from tilekit.engine.table import Table
from tilekit.files.rule_tests import WrittenMove
from tilekit.language.program import Decide, Program
from tilekit.model.move import Act, Lay, Spread
from tilekit.model.words import did_you_mean, listed

_PLAIN_WORDS = (
    *("on", "from", "in", "at", "the", "a", "hidden"),
    *("home", "box", "seat", "tile", "card", "slot", "board", "stack"),
)
_NUMBERS = r"-?\d+ ?, ?-?\d+|\d+'s|\(\d+\)|r?-?\d+|#\d+"


def actions_of(program: Program) -> Iterator[tuple[int, str]]:
    """Each name that may follow `do`, with the instruction that offers it."""
    for at, instruction in enumerate(program.instructions):
        if isinstance(instruction, Decide):
            yield from ((at, offer.name) for offer in instruction.offers if not offer.is_built_in)


def check_names(program: Program, written: WrittenMove) -> None:
    rules, tileset = program.rules, program.rules.tileset
    names: list[tuple[str, str | None]] = []
    match written.move:
        case Lay(tile, claim=claim):
            names = [("tile", tile)]
            names += [("terrain", claim.terrain), ("piece", claim.piece)] if claim else []
        case Spread(piece) if piece in tileset.tiles and piece not in rules.pieces:
            raise fault("this move has no rotation", f"Write {written.move} r0.", written.source)
        case Spread(piece) if piece not in rules.pieces and piece in _actions(program):
            raise fault("this move lacks its `do`", f"Write do {written.move}.", written.source)
        case Spread(piece):
            names = [("piece", piece)]
        case Act(action):
            names = [("action", action)]
    known = {"tile": [*tileset.tiles], "terrain": [*tileset.terrains], "piece": [*rules.pieces]}
    known["action"] = _actions(program)
    for kind, name in names:
        if name is not None and name not in known[kind]:
            raise fault(
                f'there is no {kind} "{name}"', did_you_mean(name, known[kind]), written.source
            )
    if isinstance(written.move, Act):
        _check_target(program, written.move.target, written)


def _actions(program: Program) -> list[str]:
    return list(dict.fromkeys(name for _, name in actions_of(program)))


def _check_target(program: Program, target: str, written: WrittenMove) -> None:
    rules, tileset = program.rules, program.rules.tileset
    stacks = (pile.stack.name for pile in program.stacks)
    known = [*rules.pieces, *tileset.terrains, *tileset.tiles, *rules.cards, *stacks, *_PLAIN_WORDS]
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    which = rf"@(?i:{'|'.join(rules.grid.sides)})\d*|#\d+"
    unknown = re.sub(rf"(?<!\S)(?:(?:{names})(?:{which})?|{_NUMBERS})(?!\S)", "", target).split()
    if unknown:
        message = f'nothing in the game is called "{unknown[0]}"'
        raise fault(message, did_you_mean(unknown[0], known), written.source)


def check_wording(table: Table, written: WrittenMove) -> None:
    """A target that is no choice as it stands may have just the words of one."""
    act = written.move
    if not (isinstance(act, Act) and table.decision):
        return
    words = set(act.target.split())
    meant = [
        f'"{move}"'
        for move in moves_of(table, table.decision)
        if isinstance(move, Act)
        and move.name == act.name
        and (not move.target or words <= {*move.target.split(), *re.split("[ @#]", move.target)})
    ]
    if meant:
        remedy = f"If you mean {listed(meant[:3], 'or')}, the rules allow it."
        raise fault(f'"{act}" is not how a choice is written', remedy, written.source)
