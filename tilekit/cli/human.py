"""A person who takes a seat in the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import fill

from tilekit.cli.board_text import WIDTH, Lettering
from tilekit.cli.output import say
from tilekit.engine.game import Game
from tilekit.engine.naming import public_text, stack_text, thing_text
from tilekit.engine.notation import moves_of
from tilekit.engine.table import Table
from tilekit.language.lower_steps import origin_of
from tilekit.model.move import Act, Lay, Move, MoveError, parse_move
from tilekit.model.words import capital, counted, listed

LINE = 96


class LeftTheTableError(Exception):
    """The person has stopped playing."""


def ask_move(game: Game) -> Move:
    """Show the table, and ask until a legal move is given."""
    assert game.table.decision
    moves = moves_of(game.table, game.table.decision)
    _show_table(game)
    _show_moves(game.table, moves)
    while True:
        typed = _ask(f"Seat {game.seat}, a number, a move, or quit: ")
        if (number := _number(typed, moves)) is not None:
            return _with_claim(game, moves[number])
        if typed.isdecimal() or not typed:
            say(f"Choose from 1 to {len(moves)}.")
            continue
        try:
            game.copy().play(typed)
        except MoveError as refusal:
            say(refusal)
        else:
            return _with_claim(game, parse_move(typed))


def _with_claim(game: Game, move: Move) -> Move:
    """Where an action could take the claim's place, the game asks for both by itself."""
    if not isinstance(move, Lay) or move.claim or not (claims := game.claims(move)):
        return move
    (laid := game.copy()).play(move)
    if laid.table.decision and laid.table.decision.follows_lay:
        return move
    _show_numbered(claims)
    names = [str(claim) for claim in claims]
    while (typed := _ask("A number to claim, or Enter for none: ")).lower() not in ("", "pass"):
        number = names.index(typed) if typed in names else _number(typed, claims)
        if number is not None:
            return move.claiming(claims[number])
        say(f"Choose from 1 to {len(claims)}.")
    return move


def _ask(prompt: str) -> str:
    try:
        typed = input(prompt).strip()
    except EOFError:
        say()
        raise LeftTheTableError from None
    if typed.lower() in ("q", "quit"):
        raise LeftTheTableError
    return typed


def _number(typed: str, choices: Sequence[object]) -> int | None:
    return next((i for i in range(len(choices)) if typed == str(i + 1)), None)


def _show_moves(table: Table, moves: Sequence[Move]) -> None:
    """Each action's choices come under the designer's own sentence."""
    rules, first = table.rules.rules, 1
    running = table.program.origins[table.at - 1]
    for rule in rules.values():
        if rule.says and origin_of(rule) == running:
            say(fill(rule.says, LINE), "bold")
    for name, run in groupby(moves, lambda move: move.name if isinstance(move, Act) else ""):
        if name in rules and rules[name].says and origin_of(rules[name]) != running:
            say(fill(rules[name].says, LINE), "bold")
        _show_numbered(alike := list(run), first)
        first += len(alike)


def _show_numbered(choices: Sequence[object], first: int = 1) -> None:
    # No-break spaces keep each choice on one line.
    items = (f"[{n}] {choice}".replace(" ", "\xa0") for n, choice in enumerate(choices, first))
    lines = fill("   ".join(items), LINE, break_on_hyphens=False, break_long_words=False)
    say(lines.replace("\xa0", " "))


def _show_table(game: Game) -> None:
    letters, position = Lettering(game.rules.tileset), game.position
    lays = [move for move in game.placements() if isinstance(move, Lay)]
    board = letters.board(position, {lay.cell for lay in lays}, axes=not lays)
    say("\n" + board.lstrip("\n") + f"\n\n{letters.legend(position)}")
    pieces = listed(counted(count, piece) for piece, count in game.in_hand(game.seat).items())
    scores = " : ".join(map(str, game.scores))
    say(f"Scores {scores}, with {counted(game.tiles_left, 'tile')} left.")
    if pieces:
        say(f"You have {pieces}.")
    for head, items in (*_pieces(game.table), *_counters(game.table), *_stacks(game)):
        if items:
            say(fill(f"{capital(head)}: {items}.", LINE, subsequent_indent="  "))
    for name in dict.fromkeys(lay.tile for lay in lays):
        tile = game.rules.tileset.tiles[name]
        turns = [[f" r{r}", *letters.tile(tile.turned(r))] for r in tile.rotations]
        symbols = listed(dict.fromkeys(tile.all_symbols))
        say(f"Tile {name}{symbols and f', with {symbols}'}", "bold")
        for parts in zip(*turns, strict=True):
            say("".join(part.ljust(WIDTH + 2) for part in parts).rstrip())


def _pieces(table: Table) -> Iterator[tuple[str, str]]:
    """Those that the board's letters don't tell in full."""
    usual, cells = table.program.claimers[:1], [spot.cell for spot in table.spots.values()]
    others = (
        thing_text(table, piece, "piece")
        for piece, spot in table.spots.items()
        if (table.stock.kinds[piece] not in usual and table.rules.rules)
        or cells.count(spot.cell) > 1
    )
    yield "pieces", "; ".join(others)


def _counters(table: Table) -> Iterator[tuple[str, str]]:
    goods = (symbol for feature in table.rules.features.values() for symbol in feature.goods)
    for name in dict.fromkeys([*table.rules.counters, *goods]):
        counter = table.program.counters[name]
        sort, each = counter.holds.sort, counter.each
        if each in (None, "seat"):
            values = (table.counter(name, seat) for seat in (table.seats if each else [None]))
            text = " : ".join(public_text(table, value, sort) for value in values)
        else:
            text = "; ".join(
                f"{public_text(table, value, sort)} on {public_text(table, owner, each)}"
                for (its, owner), value in table.counters.items()
                if its == name and value
            )
        yield name.replace("_", " "), text


def _stacks(game: Game) -> Iterator[tuple[str, str]]:
    """The designer's own. Of one that the seat can't see, only its size."""
    table, stock = game.table, game.table.stock
    for number, (stack, _) in enumerate(table.program.stacks):
        if stack.name in table.rules.stacks and (things := stock.stacks[number]):
            if stock.is_hidden(number, game.seat):
                text = counted(len(things), stack.holds)
            else:
                owners = (table.owner(t) if stack.holds == "piece" else 0 for t in things)
                text = listed(
                    f"seat {owner}'s " * bool(owner) + stock.kinds[thing]
                    for owner, thing in zip(owners, things, strict=True)
                )
            yield stack_text(table, number), text
