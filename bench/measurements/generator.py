"""The generator's time, over every side, every style and a spread of points."""

import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, product

from armies.catalogue import current_rulebook
from armies.engine.collection import Collection, needs_of
from armies.engine.document import limits
from armies.engine.force import Force, Platoon, without
from armies.engine.generator import Completed, complete, reach
from armies.engine.generator.weights import STYLES
from armies.engine.rulebook import Rulebook
from armies.engine.selector_groups import is_generic

from ..figures import Figure
from ..shelves import SHELVES

POINTS = (750, 1000, 1250, 1500, 2000, 5000)


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    empty, halves = [], []
    for seed, ((scenario, side), style, points) in enumerate(
        product(campaign_sides(rulebook), STYLES, POINTS)
    ):
        taken, made = time_generator(rulebook, Force(side, points, scenario=scenario), seed, style)
        half = without(made.force, (unit.id for unit in made.force.units[::2]))
        empty.append(taken)
        halves.append(time_generator(rulebook, half, seed + 1, style)[0])
    for what, times in (("from nothing", empty), ("from half a force", halves)):
        yield Figure(f"Generator: {what}, median", statistics.median(times), at_most=300)
        yield Figure(f"Generator: {what}, worst", max(times), at_most=2000)

    largest = [
        time_generator(rulebook, Force(side, limits.POINTS, attacker=True), 0, style, selectors)[0]
        for scenario, side in campaign_sides(rulebook)
        if scenario is None
        for usual in [rulebook.terms[None, side].usual_platoons]
        for selectors in ((), *([slug] * limits.PLATOONS for slug in usual))
        for style in STYLES
    ]
    yield Figure("Generator: 50 platoons and 100,000 points, worst", max(largest), at_most=2000)
    yield from _with_collections(rulebook)
    yield from _army_books(rulebook)


def campaign_sides(rulebook: Rulebook) -> list[tuple[str | None, str]]:
    return [
        (scenario, side) for scenario, side in rulebook.terms if side in rulebook.campaign_sides
    ]


def _army_books(rulebook: Rulebook) -> Iterator[Figure]:
    """Each generic platoon, which has the most choices, and each list from its own miniatures."""
    generic = [s for s in rulebook.selectors.values() if is_generic(s)]
    times, owned = [], []
    for seed, (selector, points) in enumerate(product(generic, (1000, 2000))):
        force = Force(selector.side, points, (Platoon(selector.slug),))
        taken, made = time_generator(rulebook, force, seed, STYLES[seed // 2 % len(STYLES)])
        shelf = Collection().plus(needs_of(made.verdict.resolved))
        times.append(taken)
        owned.append(time_generator(rulebook, force, seed, "balanced", collection=shelf)[0])
    for what, each in (("an army book", times), ("an army book and a collection", owned)):
        yield Figure(f"Generator: {what}, median", statistics.median(each), at_most=300)
        yield Figure(f"Generator: {what}, worst", max(each), at_most=2000)
    largest = [
        time_generator(
            rulebook, Force(s.side, limits.POINTS), 0, "armour", [s.slug] * limits.PLATOONS
        )[0]
        for s in generic[:2]
    ]
    yield Figure("Generator: 50 platoons of an army book, worst", max(largest), at_most=2000)


def _with_collections(rulebook: Rulebook) -> Iterator[Figure]:
    times: dict[str, list[float]] = {name: [] for name in SHELVES}
    borrowing = 0
    # One in five still has each collection with every side and style, at points that vary.
    cases = [*product(SHELVES, campaign_sides(rulebook), STYLES, POINTS)][::5]
    for seed, (name, (scenario, side), style, points) in enumerate(cases):
        force = Force(side, points, scenario=scenario)
        taken, made = time_generator(rulebook, force, seed, style, collection=SHELVES[name])
        times[name].append(taken)
        borrowing += bool(made.to_borrow)
    every, what = [*chain(*times.values())], "Generator: with a collection"
    medians = ", ".join(f"{name} {statistics.median(each):.0f}" for name, each in times.items())
    yield Figure(f"{what}, median", statistics.median(every), at_most=100, beside=medians)
    borrowed = f"{borrowing} of {len(every)} forces borrow"
    yield Figure(f"{what}, worst", max(every), at_most=2000, beside=borrowed)

    reaching = {name: _reach_cold(rulebook, shelf) for name, shelf in SHELVES.items()}
    beside = ", ".join(f"{name} {taken:.0f}" for name, taken in reaching.items())
    yield Figure("What can I field?, worst", max(reaching.values()), at_most=1000, beside=beside)


def time_generator(
    rulebook: Rulebook,
    force: Force,
    seed: int,
    style: str,
    selectors: Sequence[str] = (),
    collection: Collection | None = None,
) -> tuple[float, Completed]:
    """Every cache is keyed by the rulebook or the collection, so copies start with none."""
    fresh, shelf, start = replace(rulebook), collection and replace(collection), time.perf_counter()
    completed = complete(fresh, force, seed, style, selectors, shelf)
    return 1000 * (time.perf_counter() - start), completed


def _reach_cold(rulebook: Rulebook, collection: Collection) -> float:
    fresh, shelf, start = replace(rulebook), replace(collection), time.perf_counter()
    for scenario, side in rulebook.terms:
        if scenario:
            reach(fresh, shelf, scenario, side)
    return 1000 * (time.perf_counter() - start)
