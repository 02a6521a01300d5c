"""A person who takes a seat in the terminal."""

from collections.abc import Sequence
from textwrap import fill

from tilekit.cli.board_text import WIDTH, Lettering
from tilekit.cli.output import say
from tilekit.engine.game import Game
from tilekit.model.move import Draw, Lay, Move, MoveError, parse_move
from tilekit.model.words import counted, listed

LINE = 96


class LeftTheTableError(Exception):
    """The person has stopped playing."""


def ask_move(game: Game) -> Move:
    """Show the table, and ask until a legal move is given."""
    moves: list[Move] = [*game.placements(), *[Draw()] * game.may_draw]
    _show_table(game)
    _show_numbered(moves)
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
    if not isinstance(move, Lay) or move.claim or not (claims := game.claims(move)):
        return move
    _show_numbered(claims)
    names = [str(claim) for claim in claims]
    while typed := _ask("A number to claim, or Enter for none: "):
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


def _show_numbered(choices: Sequence[object]) -> None:
    # No-break spaces keep each choice on one line.
    items = (f"[{n}] {choice}".replace(" ", "\xa0") for n, choice in enumerate(choices, 1))
    say(fill("   ".join(items), LINE, break_on_hyphens=False).replace("\xa0", " "))


def _show_table(game: Game) -> None:
    letters = Lettering(game.rules.tileset)
    open_cells = {move.cell for move in game.placements() if isinstance(move, Lay)}
    say(f"\n{letters.board(game.position, open_cells)}\n\n{letters.legend()}")
    pieces = listed(counted(count, piece) for piece, count in game.in_hand(game.seat).items())
    scores = " : ".join(map(str, game.scores))
    say(f"Scores {scores}, with {counted(game.tiles_left, 'tile')} left.")
    if pieces:
        say(f"You have {pieces}.")
    for name in dict.fromkeys(move.tile for move in game.placements() if isinstance(move, Lay)):
        tile = game.rules.tileset.tiles[name]
        turns = [[f" r{r}", *letters.tile(tile.turned(r))] for r in tile.rotations]
        say(f"Tile {name}", "bold")
        for parts in zip(*turns, strict=True):
            say("".join(part.ljust(WIDTH + 2) for part in parts).rstrip())
