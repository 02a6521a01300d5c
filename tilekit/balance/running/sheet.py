"""The CSV file with a row for each game. All its cells are numbers, but for the headings."""

import csv
import io
from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import Played, margins

_PER_GAME = ("moves", "lead_changes", "comeback", "discards", "unlaid", "stalled")


def headings(matches: Sequence[Match]) -> bytes:
    """A row's name never begins a cell, so no spreadsheet takes it for a formula."""
    seats = range(1, max(match.players for match in matches) + 1)
    rows = ("".join(c for c in row.name if c.isprintable()) for row in matches[0].rules.scoring)
    by_seat = ["score", "won", "turns", *(f"points_{row}" for row in rows)]
    names = ["game", "players", "margin", *_PER_GAME]
    names += [f"{name}_{seat}" for name in by_seat for seat in seats]
    text = io.StringIO()
    # Nor may a part of a name, where a spreadsheet splits cells at semicolons.
    csv.writer(text, lineterminator="\n").writerow(name.replace(";", "_") for name in names)
    # Excel needs the mark to read accents, and other programs are better off without it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def lines_of(matches: Sequence[Match], played: Sequence[Played]) -> bytes:
    """In order of game and then of match, which is the same however games are batched."""
    seats = max(match.players for match in matches)
    by_match = [_lines(match, games, seats) for match, games in zip(matches, played, strict=True)]
    return "".join(chain.from_iterable(zip(*by_match, strict=True))).encode()


def _lines(match: Match, played: Played, seats: int) -> list[str]:
    books = played.books
    numbers = np.array(played.games)
    per_game = [numbers, np.full_like(numbers, match.players), margins(match, played.scores)]
    per_game += [books.games[name] for name in _PER_GAME]
    by_seat: list[NDArray[Any]] = [
        played.scores,
        played.winners,
        books.turns,
        *books.points.swapaxes(0, 1),
    ]
    one_of_each = ",%d" * match.players + "," * (seats - match.players)
    form = ",".join(["%d"] * len(per_game)) + one_of_each * len(by_seat) + "\n"
    return [form % tuple(cells) for cells in np.column_stack([*per_game, *by_seat]).tolist()]
