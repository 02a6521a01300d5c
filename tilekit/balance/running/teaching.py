"""Letting the bots of some matches learn, before any clock runs."""

from collections.abc import Sequence
from concurrent.futures import FIRST_EXCEPTION, CancelledError, ThreadPoolExecutor, wait
from functools import partial
from typing import NamedTuple

from tilekit.balance.running.match import Match
from tilekit.model.fingerprint import fingerprint
from tilekit.model.ruleset import Ruleset
from tilekit.sim.bots import STINT, Learning
from tilekit.sim.learning.valuations import Progress, learn, work_left

TICK_SECONDS = 0.1


class Lesson(NamedTuple):
    rules: Ruleset
    players: int
    learning: Learning


def lessons_for(matches: Sequence[Match], games: int) -> list[Lesson]:
    """All that the first so many games need."""
    return [
        Lesson(match.rules, match.players, learning)
        for match in matches
        for game in range(0, min(games, STINT * (1 + match.alternates)), STINT)
        for learning in match.of_game(game).learnings
    ]


def teach(lessons: Sequence[Lesson], jobs: int, progress: Progress = lambda _: None) -> None:
    """The lessons of one game and seed build on each other, so each such course has a thread."""
    by_course: dict[tuple[str, int], list[Lesson]] = {}
    for lesson in dict.fromkeys(lessons):
        if work_left(*lesson):
            key = fingerprint(lesson.rules), lesson.learning.seed
            by_course.setdefault(key, []).append(lesson)
    if not by_course:
        return
    courses = [_Course(own) for own in by_course.values()]
    with ThreadPoolExecutor(jobs) as pool:
        try:
            pending = {pool.submit(course.take) for course in courses}
            while pending:
                progress(sum(course.done for course in courses) / len(courses))
                ended, pending = wait(pending, TICK_SECONDS, FIRST_EXCEPTION)
                for future in ended:
                    future.result()
        finally:
            for course in courses:
                course.is_stopped = True


class _Course:
    """One bot's lessons. Another thread may read how much is done, and stop it."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons, self.done, self.is_stopped = lessons, 0.0, False

    def take(self) -> None:
        for i, lesson in enumerate(self.lessons):
            own, *later = (work_left(*each) for each in self.lessons[i:])
            # A lesson with more work left builds on this one, and counts this one's too.
            left = own + sum(work - own if work > own else work for work in later)
            note = partial(self._note, self.done, (1 - self.done) * own / (left or 1))
            note(0)
            learn(*lesson, note)
            note(1)

    def _note(self, start: float, share: float, fraction: float) -> None:
        if self.is_stopped:
            raise CancelledError
        self.done = start + share * fraction
