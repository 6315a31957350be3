"""The generator's time, over every side, every style and a spread of points."""

import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from armies.catalogue import current_rulebook
from armies.engine.document import limits
from armies.engine.force import Force, without
from armies.engine.generator import complete
from armies.engine.generator.weights import STYLES
from armies.engine.rulebook import Rulebook

from ..figures import Figure

POINTS = (750, 1000, 1250, 1500, 2000, 5000)


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    empty, halves = [], []
    for seed, ((scenario, side), style, points) in enumerate(
        product(rulebook.terms, STYLES, POINTS)
    ):
        taken, force = _cold(rulebook, Force(side, points, scenario=scenario), seed, style)
        half = without(force, (unit.id for unit in force.units[::2]))
        empty.append(taken)
        halves.append(_cold(rulebook, half, seed + 1, style)[0])
    for what, times in (("from nothing", empty), ("from half a force", halves)):
        yield Figure(f"Generator: {what}, median", statistics.median(times), at_most=300)
        yield Figure(f"Generator: {what}, worst", max(times), at_most=2000)

    largest = [
        _cold(rulebook, Force(side, limits.POINTS, attacker=True), 0, style, selectors)[0]
        for (scenario, side), terms in rulebook.terms.items()
        if scenario is None
        for selectors in ((), *([slug] * limits.PLATOONS for slug in terms.platoons))
        for style in STYLES
    ]
    yield Figure("Generator: 50 platoons and 100,000 points, worst", max(largest), at_most=2000)


def _cold(
    rulebook: Rulebook, force: Force, seed: int, style: str, selectors: Sequence[str] = ()
) -> tuple[float, Force]:
    """Every cache is keyed by the rulebook, so a copy of it starts with none."""
    fresh, start = replace(rulebook), time.perf_counter()
    completed = complete(fresh, force, seed, style, selectors)
    return 1000 * (time.perf_counter() - start), completed.force
