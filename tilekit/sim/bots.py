"""The bots, by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.words import counted, did_you_mean

T = TypeVar("T")

BotKind = Literal["random", "greedy", "mcts"]
BOT_NAMES: tuple[BotKind, ...] = ("random", "greedy", "mcts")
USUAL_PLAYOUTS = 1000
MOST_PLAYOUTS = 10_000_000


@dataclass(frozen=True)
class Bot:
    kind: BotKind
    playouts: int = USUAL_PLAYOUTS
    """For each move of `mcts`."""
    barred: tuple[tuple[str, str], ...] = ()
    """Each piece and terrain of a claim that it never makes."""

    def __str__(self) -> str:
        return f"mcts:{self.playouts}" if self.kind == "mcts" else self.kind


def parse_bot(name: str) -> Bot:
    """The bot that `random`, `greedy`, `mcts` or `mcts:N` names."""
    typed, colon, playouts = (part.strip() for part in name.lower().partition(":"))
    kind = next((known for known in BOT_NAMES if known == typed), None)
    if kind is None:
        raise TilekitError(Finding(f'there is no bot "{name}"', did_you_mean(typed, BOT_NAMES)))
    if not colon:
        return Bot(kind)
    if kind != "mcts":
        raise TilekitError(Finding(f"the bot {kind} takes no number", f"Write just {kind}."))
    if not (re.fullmatch("[0-9]{1,9}", playouts) and 1 <= int(playouts) <= MOST_PLAYOUTS):
        message = f'"{name}" needs a number of playouts from 1 to {MOST_PLAYOUTS:,}'
        raise TilekitError(Finding(message, f"Write, for instance, mcts:{USUAL_PLAYOUTS}."))
    return Bot(kind, int(playouts))


def seat_bots(bots: Sequence[str | Bot], players: int) -> tuple[Bot, ...]:
    return seated([parse_bot(bot) if isinstance(bot, str) else bot for bot in bots], players)


def seated(bots: Sequence[T], players: int) -> tuple[T, ...]:
    """One for each seat, in order. A single one fills every seat."""
    if len(bots) not in (1, players):
        message = f"{counted(len(bots), 'bot')} can't fill {counted(players, 'seat')}"
        raise TilekitError(Finding(message, "Name one for each seat, or one for them all."))
    return tuple(bots) * (players // len(bots))
