"""Packs units into vehicles at the least cost, by branch and bound."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

# Of two packings at one price, the one with fewer vehicles wins.
PER_VEHICLE = 1 / 1024
# Borrowing a vehicle is worse than paying any price for one that is owned.
BORROWED = 10_000


class Space(NamedTuple):
    """The room left in a vehicle. `free` is -1 if it is towing."""

    free: int
    empty: bool
    type: str


class Rider(NamedTuple):
    """A unit that needs a ride. `fits` are the types of vehicle that may take it."""

    men: int
    towed: bool
    fits: frozenset[str]

    def fits_in(self, space: Space) -> bool:
        return space.type in self.fits and (space.empty if self.towed else self.men <= space.free)

    def seated_in(self, space: Space) -> Space:
        return Space(-1 if self.towed else space.free - self.men, False, space.type)


class _Packing(NamedTuple):
    cost: float
    spaces: tuple[Space, ...]
    places: tuple[int | None, ...]


def pack(
    riders: Sequence[Rider],
    spaces: Sequence[Space],
    prices: Mapping[Space, int],
    steps: int,
    owned: Mapping[str, int] | None = None,
) -> tuple[tuple[int | None, ...], list[str]]:
    """Each rider's place among `spaces` and then the vehicles bought, and those vehicles' types.

    It is the cheapest packing there is, unless proving that takes more than `steps`. With
    `owned`, which counts the models to hand by type, it borrows the fewest first.
    """
    prices = worth_buying(riders, prices, owned or {})
    seats = [rider.men if any(map(rider.fits_in, prices)) else 0 for rider in reversed(riders)]
    men_left = [*accumulate(seats, initial=0)][::-1]
    lower_bound = _lower_bounds(prices, men_left[0])
    best = _Packing(inf, (), ())
    seen: set[tuple[float, int, tuple[Space, ...]]] = set()
    stack = [_Packing(0, tuple(spaces), ())]
    while stack and (steps > 0 or best.cost == inf):
        packing, steps = stack.pop(), steps - 1
        done = len(packing.places)
        seats_short = men_left[done] - sum(space.free for space in packing.spaces if space.free > 0)
        state = packing.cost, done, tuple(sorted(packing.spaces))
        if packing.cost + lower_bound[max(seats_short, 0)] >= best.cost or state in seen:
            continue
        seen.add(state)
        if done == len(riders):
            best = packing
        else:
            asked = (
                prices if owned is None else _asked(prices, owned, packing.spaces[len(spaces) :])
            )
            stack += reversed([*_branches(packing, riders[done], asked, seats_short)])
    return best.places, [space.type for space in best.spaces[len(spaces) :]]


def _asked(
    prices: Mapping[Space, int], owned: Mapping[str, int], bought: Sequence[Space]
) -> dict[Space, int]:
    used = Counter(space.type for space in bought)
    return {s: price + BORROWED * (used[s.type] >= owned[s.type]) for s, price in prices.items()}


def _branches(
    packing: _Packing, rider: Rider, prices: Mapping[Space, int], seats_short: int
) -> Iterator[_Packing]:
    """The likeliest first: the tightest fit, then the vehicle whose useful seats are cheapest."""
    free = {space: n for n, space in reversed([*enumerate(packing.spaces)]) if rider.fits_in(space)}
    wanted = 1 if rider.towed else max(seats_short, rider.men, 1)
    new = sorted(filter(rider.fits_in, prices), key=lambda s: prices[s] / min(s.free or 1, wanted))
    choices = [(space, free[space], 0.0) for space in sorted(free)]
    choices += [(space, len(packing.spaces), prices[space] + PER_VEHICLE) for space in new]
    for space, place, price in choices:
        spaces = (*packing.spaces[:place], rider.seated_in(space), *packing.spaces[place + 1 :])
        yield _Packing(packing.cost + price, spaces, (*packing.places, place))
    if not choices:
        yield _Packing(packing.cost, packing.spaces, (*packing.places, None))


def worth_buying(
    riders: Sequence[Rider], prices: Mapping[Space, int], owned: Mapping[str, int]
) -> dict[Space, int]:
    """Leaves out a vehicle if one as cheap has as many seats and takes everyone that it would."""
    takes = {space: {rider for rider in riders if rider.fits_in(space)} for space in prices}
    kept: dict[Space, int] = {}
    for space in sorted(prices, key=prices.__getitem__):
        as_good = (other.free >= space.free and takes[other] >= takes[space] for other in kept)
        if takes[space] and (owned.get(space.type) or not any(as_good)):
            kept[space] = prices[space]
    return kept


def _lower_bounds(prices: Mapping[Space, int], max_seats: int) -> list[float]:
    """The least that each number of seats could cost, if units could be split."""
    lower_bound = [0.0]
    sizes = [(space.free, price + PER_VEHICLE) for space, price in prices.items() if space.free > 0]
    for seats in range(1, max_seats + 1):
        lower_bound.append(min(price + lower_bound[max(seats - size, 0)] for size, price in sizes))
    return lower_bound
