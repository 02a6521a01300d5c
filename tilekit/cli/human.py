"""A person who takes a seat in the terminal."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import fill

from tilekit.cli.output import LINE, say
from tilekit.cli.table_text import show_other_boards, show_table
from tilekit.engine.game import Game
from tilekit.engine.notation import moves_of
from tilekit.engine.table import Table
from tilekit.model.move import Act, Lay, Move, MoveError, parse_move


class LeftTheTableError(Exception):
    """The person has stopped playing."""


def ask_move(game: Game) -> Move:
    """Show the table, and ask until a legal move is given."""
    assert game.table.decision
    moves = moves_of(game.table, game.table.decision)
    show_table(game)
    _show_moves(game.table, moves)
    boards = "boards, " * (game.rules.board.each_seat and game.players > 1)
    while True:
        typed = _ask(f"Seat {game.seat}, a number, a move, {boards}or quit: ")
        if boards and typed.lower() == "boards":
            show_other_boards(game)
            continue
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
    """The choices come under the designer's own sentence, of their action or else of the phase."""
    rules, first = table.rules.rules, 1
    running = table.program.rule_at(table.at - 1)
    if says := (running or table.rules.phases[table.turns.phase]).says:
        say(fill(says, LINE), "bold")
    for name, run in groupby(moves, lambda move: move.name if isinstance(move, Act) else ""):
        if name in rules and rules[name].says and rules[name] is not running:
            say(fill(rules[name].says, LINE), "bold")
        _show_numbered(alike := list(run), first)
        first += len(alike)


def _show_numbered(choices: Sequence[object], first: int = 1) -> None:
    # No-break spaces keep each choice on one line.
    items = (f"[{n}] {choice}".replace(" ", "\xa0") for n, choice in enumerate(choices, first))
    lines = fill("   ".join(items), LINE, break_on_hyphens=False, break_long_words=False)
    say(lines.replace("\xa0", " "))
