"""Takes one way at each of a row of decisions, so as to borrow the least and then to pay the least.

Two partial forces that leave the same miniatures and seats for the decisions to come are as good as
each other, so only the cheaper is kept. That makes the search small, and leaves it exact.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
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


@dataclass(frozen=True)
class Decision:
    """`spaces` are the platoon's own vehicles, on its first decision. `vehicles` may be bought."""

    ways: list[Way]
    unit: ResolvedUnit | None = None
    spaces: tuple[Space, ...] | None = None
    vehicles: Mapping[Space, Way] = field(default_factory=dict)

    @property
    def size(self) -> int:
        """About how many choices it has."""
        return sum(1 + len(self.vehicles) if way.rider else 1 for way in self.ways)

    @cached_property
    def least(self) -> tuple[frozenset[int], int, int]:
        """As for `_pools`. A figure's last place is its army's total, and motorcycles are extra."""
        on_foot = [way for way in self.ways if not (way.build and way.build.motorised)]
        needs = [way.need for way in on_foot or self.ways]
        places = (source[-1] for need in needs for sources, _ in need.owned for source in sources)
        size = min(need.unowned + sum(count for _, count in need.owned) for need in needs)
        return frozenset(places), size, min(need.unowned for need in needs)


class Partial(NamedTuple):
    """Each choice is a way, the place of its seat among `spaces`, and any vehicle bought for it."""

    borrowed: int
    price: int
    stock: Stock
    spaces: tuple[Space, ...] = ()
    choices: tuple[tuple[Way, int | None, Way | None], ...] = ()


def search(
    decisions: Sequence[Decision], stock: Stock, budget: float, at_most: float, width: int
) -> list[Partial]:
    """The whole forces within `budget` and `at_most`, those that borrow least first."""
    least_price = _totals_after([min(way.price for way in decision.ways) for decision in decisions])
    demands = [Counter[int]()]
    for decision in reversed(decisions[1:]):
        demands.append(demands[-1] + _most_taken(decision))
    partials = [Partial(0, 0, stock)]
    for number, decision in enumerate(decisions):
        demand = demands.pop()
        limits = [demand[place] for place in range(len(stock))]
        later = decisions[number + 1 :]
        pools = _pools(later)
        seats_matter = bool(later) and later[0].spaces is None
        kept: dict[tuple[object, ...], Partial] = {}
        for partial in partials:
            for new in _next(partial, decision):
                if new.price + least_price[number] > budget:
                    continue
                # Having more than the later decisions could use makes no difference.
                left = tuple(map(min, new.stock, limits))
                key = new.borrowed, left, tuple(sorted(new.spaces)) if seats_matter else ()
                if new.borrowed <= at_most and new.price < kept.setdefault(key, new).price:
                    kept[key] = new
        bounds = [(each.borrowed + _shortage(pools, each.stock), each) for each in kept.values()]
        bounds.sort(key=lambda pair: (pair[0], pair[1].price))
        partials = [partial for bound, partial in bounds[:width] if bound <= at_most]
    return partials


def _pools(decisions: Sequence[Decision]) -> dict[frozenset[int], tuple[int, int]]:
    """By the places that they draw on: the fewest miniatures needed, and the fewest not owned."""
    pools: dict[frozenset[int], tuple[int, int]] = {}
    for decision in decisions:
        places, size, unowned = decision.least
        had = pools.get(places, (0, 0))
        pools[places] = had[0] + size, had[1] + unowned
    return pools


def _shortage(pools: Mapping[frozenset[int], tuple[int, int]], stock: Stock) -> int:
    """The least that is still to be borrowed."""
    return sum(
        max(size - sum([stock[place] for place in places]), unowned)
        for places, (size, unowned) in pools.items()
    )


def _totals_after(values: list[int]) -> list[int]:
    return [*accumulate(reversed(values[1:]), initial=0)][::-1]


def _most_taken(decision: Decision) -> Counter[int]:
    def most(ways: Iterable[Way]) -> Counter[int]:
        taken: Counter[int] = Counter()
        for way in ways:
            uses: dict[int, int] = {}
            for sources, count in way.need.owned:
                for place in chain.from_iterable(sources):
                    uses[place] = uses.get(place, 0) + count
                    taken[place] = max(taken[place], uses[place])
        return taken

    rides = any(way.rider for way in decision.ways)
    return most(decision.ways) + most([*decision.vehicles.values()] if rides else [])


def _next(partial: Partial, decision: Decision) -> Iterator[Partial]:
    spaces = partial.spaces if decision.spaces is None else decision.spaces
    for way in decision.ways:
        for stock, borrowed in _take(partial.stock, way.need):
            borrowed, price = partial.borrowed + borrowed, partial.price + way.price
            if (rider := way.rider) is None:
                yield Partial(borrowed, price, stock, spaces, (*partial.choices, (way, None, None)))
                continue
            seats: list[tuple[int, Space, Way | None]] = [
                (n, s, None) for n, s in enumerate(spaces)
            ]
            seats += [(len(spaces), space, vehicle) for space, vehicle in decision.vehicles.items()]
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
