"""What a benchmark reports, and how it measures."""

import resource
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of some work, with that of the processes that it starts and waits for."""
    before = _cpu_so_far()
    work()
    return _cpu_so_far() - before


def _cpu_so_far() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def median_ratio(
    title: str, ratios: list[float], against: str = "the first release's", **target: float | None
) -> Figure:
    unit = f"times {against} ({min(ratios):.2f} to {max(ratios):.2f})"
    return Figure(title, median(ratios), unit, **target)
