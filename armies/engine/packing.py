"""Packs parties into vehicles at the least cost, by branch and bound."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

# Of two packings at one price, the one with fewer vehicles wins.
PER_VEHICLE = 1 / 1024


class Room(NamedTuple):
    """What is left of a vehicle. One that is towing has less than no seats."""

    free: int
    empty: bool
    type: str


class Party(NamedTuple):
    men: int
    towed: bool
    fits: frozenset[str]

    def enters(self, room: Room) -> bool:
        return room.type in self.fits and (room.empty if self.towed else self.men <= room.free)


class _Packing(NamedTuple):
    cost: float
    rooms: tuple[Room, ...]
    places: tuple[int | None, ...]


def pack(
    parties: Sequence[Party], rooms: Sequence[Room], prices: Mapping[Room, int], steps: int
) -> tuple[tuple[int | None, ...], list[str]]:
    """Each party's place among `rooms` and then the vehicles bought, and those vehicles' types.

    It is the cheapest packing there is, unless proving that takes more than `steps`.
    """
    prices = _worth_buying(parties, prices)
    sure = [party.men if any(map(party.enters, prices)) else 0 for party in reversed(parties)]
    men_left = [*accumulate(sure, initial=0)][::-1]
    least = _least_for_seats(prices, men_left[0])
    best = _Packing(inf, (), ())
    seen: set[tuple[float, int, tuple[Room, ...]]] = set()
    stack = [_Packing(0, tuple(rooms), ())]
    while stack and (steps > 0 or best.cost == inf):
        now, steps = stack.pop(), steps - 1
        done = len(now.places)
        short = men_left[done] - sum(room.free for room in now.rooms if room.free > 0)
        state = now.cost, done, tuple(sorted(now.rooms))
        if now.cost + least[max(short, 0)] >= best.cost or state in seen:
            continue
        seen.add(state)
        if done == len(parties):
            best = now
        else:
            stack += reversed([*_next(now, parties[done], prices, short)])
    return best.places, [room.type for room in best.rooms[len(rooms) :]]


def _next(
    now: _Packing, party: Party, prices: Mapping[Room, int], short: int
) -> Iterator[_Packing]:
    """The likeliest first: the tightest fit, then the vehicle whose useful seats are cheapest."""
    free = {room: n for n, room in reversed([*enumerate(now.rooms)]) if party.enters(room)}
    wanted = 1 if party.towed else max(short, party.men, 1)
    new = sorted(filter(party.enters, prices), key=lambda r: prices[r] / min(r.free or 1, wanted))
    choices = [(room, free[room], 0.0) for room in sorted(free)]
    choices += [(room, len(now.rooms), prices[room] + PER_VEHICLE) for room in new]
    for room, place, price in choices:
        entered = Room(-1 if party.towed else room.free - party.men, False, room.type)
        rooms = (*now.rooms[:place], entered, *now.rooms[place + 1 :])
        yield _Packing(now.cost + price, rooms, (*now.places, place))
    if not choices:
        yield _Packing(now.cost, now.rooms, (*now.places, None))


def _worth_buying(parties: Sequence[Party], prices: Mapping[Room, int]) -> dict[Room, int]:
    """Leaves out a vehicle if one as cheap has as many seats and takes everyone that it would."""
    takes = {room: {party for party in parties if party.enters(room)} for room in prices}
    kept: dict[Room, int] = {}
    for room in sorted(prices, key=prices.__getitem__):
        if takes[room] and not any(k.free >= room.free and takes[k] >= takes[room] for k in kept):
            kept[room] = prices[room]
    return kept


def _least_for_seats(prices: Mapping[Room, int], most: int) -> list[float]:
    """The least that each number of seats could cost, if parties could be split."""
    least = [0.0]
    sizes = [(room.free, price + PER_VEHICLE) for room, price in prices.items() if room.free > 0]
    for seats in range(1, most + 1):
        least.append(min(price + least[max(seats - size, 0)] for size, price in sizes))
    return least
