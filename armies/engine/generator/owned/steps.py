"""Takes one way at each of a row of steps, so as to borrow the least and then to pay the least.

Two partial forces that leave the same miniatures and seats for the steps to come are as good as
each other, so only the cheaper is kept. That makes the search small, and leaves it exact.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, permutations
from typing import NamedTuple

from ...resolve import ResolvedUnit
from ...transport.packing import Rider, Space
from ..builds import Build

# How many are left of each item, and of each army's figures in all.
Stock = tuple[int, ...]
# Each way to find one item: the places in a Stock that it takes from.
Sources = tuple[tuple[int, ...], ...]


class Need(NamedTuple):
    """`unowned` miniatures must be borrowed, whatever else the force holds."""

    owned: tuple[tuple[Sources, int], ...]
    unowned: int


class Way(NamedTuple):
    """One way to field a unit. With no `build` it stays as it is. A `rider` wants a seat."""

    build: Build | None
    price: int
    need: Need
    rider: Rider | None = None


class Step(NamedTuple):
    """`spaces` are the platoon's own vehicles, on its first step. `vehicles` may be bought."""

    ways: list[Way]
    unit: ResolvedUnit | None = None
    spaces: tuple[Space, ...] | None = None
    vehicles: Mapping[Space, Way] = {}


class Partial(NamedTuple):
    """Each choice is a way, the place of its seat among `spaces`, and any vehicle bought for it."""

    borrowed: int
    price: int
    stock: Stock
    spaces: tuple[Space, ...] = ()
    choices: tuple[tuple[Way, int | None, Way | None], ...] = ()


def search(
    steps: Sequence[Step], stock: Stock, budget: float, at_most: float, width: int
) -> list[Partial]:
    """The whole forces within `budget` and `at_most`, those that borrow least first."""
    least_price = _totals_after([min(way.price for way in step.ways) for step in steps])
    least_borrowed = _totals_after([min(way.need.unowned for way in step.ways) for step in steps])
    demands = [Counter[int]()]
    for step in reversed(steps[1:]):
        demands.append(demands[-1] + _most_taken(step))
    partials = [Partial(0, 0, stock)]
    for number, step in enumerate(steps):
        demand = demands.pop()
        limits = [demand[place] for place in range(len(stock))]
        kept: dict[tuple[object, ...], Partial] = {}
        for partial in partials:
            for new in _next(partial, step):
                if new.price + least_price[number] > budget:
                    continue
                if new.borrowed + least_borrowed[number] > at_most:
                    continue
                # Having more than the later steps could use makes no difference.
                key = new.borrowed, tuple(map(min, new.stock, limits)), tuple(sorted(new.spaces))
                if new.price < kept.setdefault(key, new).price:
                    kept[key] = new
        partials = sorted(kept.values(), key=lambda partial: partial[:2])[:width]
    return partials


def _totals_after(values: list[int]) -> list[int]:
    return [*accumulate(reversed(values[1:]), initial=0)][::-1]


def _most_taken(step: Step) -> Counter[int]:
    def most(ways: Iterable[Way]) -> Counter[int]:
        taken: Counter[int] = Counter()
        for way in ways:
            uses: dict[int, int] = {}
            for sources, count in way.need.owned:
                for place in chain.from_iterable(sources):
                    uses[place] = uses.get(place, 0) + count
                    taken[place] = max(taken[place], uses[place])
        return taken

    rides = any(way.rider for way in step.ways)
    return most(step.ways) + most([*step.vehicles.values()] if rides else [])


def _next(partial: Partial, step: Step) -> Iterator[Partial]:
    spaces = partial.spaces if step.spaces is None else step.spaces
    for way in step.ways:
        for stock, borrowed in _take(partial.stock, way.need):
            borrowed, price = partial.borrowed + borrowed, partial.price + way.price
            if (rider := way.rider) is None:
                yield Partial(borrowed, price, stock, spaces, (*partial.choices, (way, None, None)))
                continue
            seats: list[tuple[int, Space, Way | None]] = [
                (n, s, None) for n, s in enumerate(spaces)
            ]
            seats += [(len(spaces), space, vehicle) for space, vehicle in step.vehicles.items()]
            for place, space, vehicle in seats:
                if not rider.fits_in(space):
                    continue
                after = (*spaces[:place], rider.seated_in(space), *spaces[place + 1 :])
                choices = (*partial.choices, (way, place, vehicle))
                cost = price + (vehicle.price if vehicle else 0)
                for left, more in _take(stock, vehicle.need) if vehicle else [(stock, 0)]:
                    yield Partial(borrowed + more, cost, left, after, choices)


def _take(stock: Stock, need: Need) -> list[tuple[Stock, int]]:
    """What is left and how many are borrowed. A model may be its own or its stand-in, so both."""
    results = [(stock, need.unowned)]
    for sources, count in need.owned:
        before, results = results, []
        for left, borrowed in before:
            for order in permutations(sources):
                after, short = list(left), count
                for source in order:
                    taken = min(short, *(after[place] for place in source))
                    short -= taken
                    for place in source:
                        after[place] -= taken
                results.append((tuple(after), borrowed + short))
    return results
