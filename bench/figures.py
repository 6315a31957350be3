"""How a figure is taken, and how it is shown."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str = "ms"
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        return self.at_most is not None and self.value > self.at_most

    def __str__(self) -> str:
        line = f"{self.what:<50} {self.value:>9.3f} {self.unit}"
        if self.at_most is None:
            return line
        return f"{line}   target {self.at_most:g} {self.unit}: {'MISSED' if self.missed else 'met'}"


def median_ms(work: Callable[[], object], runs: int = 5000) -> float:
    """Each run is timed alone, so another program's turn on the core spoils few of them."""
    for _ in range(runs // 10):
        work()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000
