"""How a figure is taken, and how it is shown."""

import gc
import statistics
import timeit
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


def median_ms(work: Callable[[], object], runs: int = 200, rounds: int = 50) -> float:
    """The median of the quietest round: other programs can only ever add to a time."""
    timer = timeit.Timer(work, setup=gc.enable)
    return 1000 * min(statistics.median(timer.repeat(runs, number=1)) for _ in range(rounds))
