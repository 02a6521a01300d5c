"""The valuation that some learning leads to, kept in memory and on disk.

A game is learned at its smallest table with opponents. That bot adapts to each other number of
players, and from there to any variant.
"""

import io
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path

import numpy as np

from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import Learning
from tilekit.sim.calling import WAKE_SECONDS
from tilekit.sim.jit.cache import cache_folder, mark_used, prune, read_checked, write_checked
from tilekit.sim.jit.sources import sources_hash
from tilekit.sim.learning.self_play import Learned, play_itself
from tilekit.sim.tables.flatten import Tables, tables_of
from tilekit.sim.thinking.valuation import Valuation

Progress = Callable[[float], None]
"""Told what fraction is done, several times a second. It may raise to cancel."""

FOR_OTHER_TABLES = 0.3
"""The self-play that adapts a bot to more players, as a share of what taught it the game."""
WORTH_A_NOTICE = 0.1
MOST_FILES = 1000
"""Of all versions together. Each edit of a game adds a few, of some 40 kB."""


def learn(
    rules: Ruleset, players: int, learning: Learning, progress: Progress | None = None
) -> Learned:
    """With no `progress`, a long wait is announced on stderr."""
    lessons = _lessons(rules, players, learning)
    whole, done = _work_in(lessons), 0.0
    if progress is None and whole > WORTH_A_NOTICE:
        print("The bots are learning this game, the first time only.", file=sys.stderr, flush=True)

    def tell(done: float, work: float, fraction: float) -> None:
        if progress:
            progress(min((done + work * fraction) / whole, 1.0) if whole else 1.0)

    for lesson in lessons:
        work = _work_in([lesson])
        learned, done = lesson.learned(partial(tell, done, work)), done + work
    if progress:
        progress(1.0)
    return learned


def work_left(rules: Ruleset, players: int, learning: Learning) -> float:
    """The amount of self-play that `learn` would have to do, which is 0 if it has been kept."""
    return _work_in(_lessons(rules, players, learning))


@dataclass
class _Store:
    """Where one valuation is kept, and learned by one thread at a time."""

    file: Path | None
    learned: Learned | None = None
    fraction: float = 0.0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def recall(self) -> Learned | None:
        if not self.learned and self.file and (content := read_checked(self.file)):
            with np.load(io.BytesIO(content)) as arrays:
                self.learned = Learned(**{n: a if a.ndim else a.item() for n, a in arrays.items()})
            mark_used(self.file)
        return self.learned

    def keep(self, learned: Learned) -> None:
        self.learned = learned
        if self.file:
            np.savez_compressed(content := io.BytesIO(), **asdict(learned))
            write_checked(self.file, content.getvalue())
            prune(self.file.parents[1].glob("*/learned-*.npz"), MOST_FILES)


@lru_cache(512)
def _store(key: str) -> _Store:
    folder = cache_folder(sources_hash(Path(__file__).parents[1]))
    return _Store(folder and folder / f"learned-{sha256(key.encode()).hexdigest()[:20]}.npz")


@dataclass(frozen=True)
class _Lesson:
    """Some self-play, which may start from what another has led to."""

    rules: Ruleset
    players: int
    amount: float
    seed: int
    after: "_Lesson | None" = None

    @property
    def key(self) -> str:
        own = fingerprint(self.rules), self.players, float(self.amount), self.seed
        return f"{own} after {self.after and self.after.key}"

    @property
    def tables(self) -> Tables:
        return tables_of(self.rules, self.players)

    def learned(self, progress: Progress) -> Learned:
        store = _store(self.key)

        def tell(fraction: float) -> None:
            store.fraction = fraction
            progress(fraction)

        while not store.lock.acquire(timeout=WAKE_SECONDS):
            progress(store.fraction)
        try:
            return store.recall() or self._play(store, tell)
        finally:
            store.lock.release()

    def _play(self, store: _Store, progress: Progress) -> Learned:
        if self.after:
            earlier = self.after.learned(progress)
            start = earlier.carried_over(self.after.tables.facts, self.tables.facts)
        else:
            start = Learned.read(Valuation.blank(), len(self.tables.facts))
        if not self.amount:
            return start
        half, whole = play_itself(self.tables, start, self.amount, self.seed, progress)
        if not self.after:
            _store(replace(self, amount=self.amount / 2).key).keep(half)
        store.keep(whole)
        return whole


def _lessons(rules: Ruleset, players: int, learning: Learning) -> list[_Lesson]:
    """Each starts from the one before."""
    base, first = learning.base, min(max(rules.min_players, 2), players)
    if base:
        nearest = max(base.min_players, min(players, base.max_players))
        before, share = _lessons(base, nearest, replace(learning, base=None)), learning.adapting
    elif players != first:
        before, share = _lessons(rules, first, learning), FOR_OTHER_TABLES
    else:
        return [_Lesson(rules, players, learning.amount, learning.seed)]
    return [*before, _Lesson(rules, players, learning.amount * share, learning.seed, before[-1])]


def _work_in(lessons: list[_Lesson]) -> float:
    return sum(lesson.amount for lesson in lessons if not _store(lesson.key).recall())
