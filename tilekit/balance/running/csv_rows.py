"""The CSV file with a row for each game. All its cells are numbers, but for the headings."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilekit.balance.rules.traits import traits_of
from tilekit.balance.running.match import Match
from tilekit.balance.running.tallies import PlayedGames, Tally, margins

_PER_GAME = ("moves", "lead_changes", "comeback", "discards", "unlaid", "stalled")
_SUMS_OF_CELLS = ("margin", *_PER_GAME, "seat_score", "winners", "seat_turns", "row_points")
_NUMBER = re.compile(rb"-?[0-9]+")


def headings(matches: Sequence[Match]) -> bytes:
    """A row's name never begins a cell, so no spreadsheet takes it for a formula."""
    seats = range(1, max(match.players for match in matches) + 1)
    rows = ("".join(c for c in row if c.isprintable()) for row in matches[0].rules.row_names)
    by_seat = ["score", "won", "turns", *(f"points_{row}" for row in rows)]
    by_seat += ["place"] * _has_places(matches[0])
    names = ["game", "players", "margin", *_PER_GAME]
    names += [f"{name}_{seat}" for name in by_seat for seat in seats]
    text = io.StringIO()
    # Nor may a part of a name, where a spreadsheet splits cells at semicolons.
    csv.writer(text, lineterminator="\n").writerow(name.replace(";", "_") for name in names)
    return text.getvalue().encode()


def lines_of(matches: Sequence[Match], played: Sequence[PlayedGames]) -> bytes:
    """In order of game and then of match, which is the same however games are batched."""
    seats = max(match.players for match in matches)
    by_match = [_lines(match, games, seats) for match, games in zip(matches, played, strict=True)]
    return "".join(chain.from_iterable(zip(*by_match, strict=True))).encode()


def adds_up(blocks: Iterator[bytes], matches: Sequence[Match], tallies: Sequence[Tally]) -> bool:
    """Whether a file with no checksum has its headings, and then cells that sum to the tallies."""
    first, games = next(blocks, b"").removeprefix(codecs.BOM_UTF8), tallies[0].games
    head, newline, rest = first.partition(b"\n")
    if head + newline != headings(matches):
        return False
    blank_row = b"," * (len(next(csv.reader([head.decode()]))) - 1)
    rows = total = 0
    for block in chain([rest], blocks):
        if _NUMBER.sub(b"", block) != (blank_row + b"\n") * block.count(b"\n"):
            return False
        rows += block.count(b"\n")
        total += sum(map(int, _NUMBER.findall(block)))
    tallied = sum(int(tally.sums[name].sum()) for tally in tallies for name in _SUMS_OF_CELLS)
    numbering = sum(games * (games - 1) // 2 + games * match.players for match in matches)
    return (rows, total) == (games * len(matches), tallied + numbering)


def _has_places(match: Match) -> bool:
    return traits_of(match.rules, match.rules.max_players).has_own_order


def _lines(match: Match, played: PlayedGames, seats: int) -> list[str]:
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
    if _has_places(match):
        by_seat.append(books.places if books.places.size else np.ones_like(books.turns))
    one_of_each = ",%d" * match.players + "," * (seats - match.players)
    form = ",".join(["%d"] * len(per_game)) + one_of_each * len(by_seat) + "\n"
    return [form % tuple(cells) for cells in np.column_stack([*per_game, *by_seat]).tolist()]
