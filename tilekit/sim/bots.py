"""The bots, by name."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

from tilekit.model.findings import Finding, TilekitError
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, did_you_mean

if TYPE_CHECKING:
    from numpy import int64
    from numpy.typing import NDArray

T = TypeVar("T")
Games = TypeVar("Games", int, "NDArray[int64]")

BotKind = Literal["random", "greedy", "mcts"]
BOT_NAMES: tuple[BotKind, ...] = ("random", "greedy", "mcts")
USUAL_PLAYOUTS = 1000
MOST_PLAYOUTS = 10_000_000
LEARN_VARIABLE = "TILEKIT_LEARN"
MOST_LEARNING = 1000
USUAL_ADAPTING = 0.2
STINT = 16
"""In a run, two bots take turns to play so many games."""


def is_second_bots(game: Games) -> Games:
    """1 for a game of the bot that learned from the seed 1, and otherwise 0."""
    return game // STINT % 2


def parse_learning(text: str) -> float:
    if not (re.fullmatch(r"[0-9]*\.?[0-9]+", text.strip()) and float(text) <= MOST_LEARNING):
        message = f'"{text}" is not an amount of learning from 0 to {MOST_LEARNING:,}'
        remedy = f"Give --learn or {LEARN_VARIABLE} a multiple of the usual amount, such as 3."
        raise TilekitError(Finding(message, remedy))
    return float(text)


def usual_learning() -> float:
    return parse_learning(os.environ.get(LEARN_VARIABLE) or "1")


@dataclass(frozen=True)
class Learning:
    """How a bot comes by its valuation. The same learning always gives the same one."""

    amount: float = field(default_factory=usual_learning)
    """Of self-play. 1 takes about ten CPU-seconds, and with 0 the bot just plays for points."""
    seed: int = 0
    base: Ruleset | None = field(default=None, hash=False, repr=False)
    """A game whose bot it starts from, and then adapts."""
    adapting: float = USUAL_ADAPTING
    """The self-play that it adapts by, as a share of `amount`."""

    def identity(self) -> dict[str, object]:
        base = {"base": fingerprint(self.base), "adapting": self.adapting} if self.base else {}
        return {"amount": float(self.amount), "seed": self.seed, **base}


@dataclass(frozen=True)
class Leaning:
    """A part of the game that `greedy` makes more of than it should, or stays away from."""

    sort: Literal["row", "action", "card"]
    name: str
    chases: bool


@dataclass(frozen=True)
class Bot:
    kind: BotKind
    playouts: int = USUAL_PLAYOUTS
    """For each move of `mcts`."""
    barred: tuple[tuple[str, str], ...] = ()
    """Each piece and terrain of a claim that it never makes."""
    learning: Learning = field(default_factory=Learning)
    leaning: Leaning | None = None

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
