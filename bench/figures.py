"""How a figure is taken, and how it is shown."""

import gc
import statistics
import timeit
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A ratio's `beside` gives the two figures that it compares."""

    what: str
    value: float
    unit: str = "ms"
    at_most: float | None = None
    at_least: float | None = None
    beside: str = ""

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        line = f"{self.what:<56} {self.value:>9.3f} {self.unit:<2}"
        for bound, target in (("at most", self.at_most), ("at least", self.at_least)):
            if target is not None:
                line += f"   {bound} {target:g} {self.unit}: {'MISSED' if self.missed else 'met'}"
        return f"{line}   ({self.beside})" if self.beside else line.rstrip()


def median_ms(work: Callable[[], object], runs: int = 200, rounds: int = 50) -> float:
    """The median of the quietest round: other programs can only ever add to a time."""
    timer = timeit.Timer(work, setup=gc.enable)
    return 1000 * min(statistics.median(timer.repeat(runs, number=1)) for _ in range(rounds))


def in_turns(takes: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """The quietest time of each. They take turns, so that a busy spell falls on all alike."""
    times = [[take() for take in takes] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def slowdown(what: str, time: float, baseline: float, at_most: float | None) -> Figure:
    beside = f"{time:.2f} ms beside {baseline:.2f} ms"
    return Figure(what, time / baseline, "×", at_most=at_most, beside=beside)
