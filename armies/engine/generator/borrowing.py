"""The legal force that borrows the least from beyond a collection.

`minimum` says which units are compulsory, and what else would do for each. This goes through them
in turn, trying every unit, every way to arm it and every seat. Two partial forces that leave the
same miniatures and seats for the units to come are as good as each other, so only the cheaper is
kept. That makes the search small, and leaves it exact.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, permutations
from math import inf
from typing import NamedTuple

from ..collection import Collection, needs
from ..collection.items import ANY, figure, split
from ..evaluate import evaluate
from ..force import Force, Unit, with_added, with_changed
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..transport import Load, carried, is_waiting, seats_taken
from ..transport.mounting import for_sale, space_of
from ..transport.packing import Rider, Space
from ..vocabulary import Code
from . import minimum
from .builds import is_unequipped, smallest_builds
from .minimum import FilledForce

# Partial forces kept, over all steps. Only a very large search is cut short by it.
MAX_PARTIALS = 6000
MAX_JUDGED = 20

# How many are left of each item, and of each army's figures in all.
Stock = tuple[int, ...]
# Each way to find one item: the places in a Stock that it takes from.
Sources = tuple[tuple[int, ...], ...]


class Need(NamedTuple):
    """`unowned` miniatures must be borrowed, whatever else the force holds."""

    owned: tuple[tuple[Sources, int], ...]
    unowned: int


class Way(NamedTuple):
    """One way to field a unit, with a `rider` if it wants a seat."""

    unit: Unit | None
    price: int
    need: Need
    rider: Rider | None = None


class Step(NamedTuple):
    """`spaces` are the platoon's own vehicles, on its first step. `vehicles` may be bought."""

    ways: list[Way]
    platoon: int = 0
    spaces: tuple[Space, ...] | None = None
    vehicles: Mapping[Space, Way] = {}


class Partial(NamedTuple):
    """Each choice is a way, the place of its seat among `spaces`, and any vehicle bought for it."""

    borrowed: int
    price: int
    stock: Stock
    spaces: tuple[Space, ...] = ()
    choices: tuple[tuple[Way, int | None, Way | None], ...] = ()


class Search:
    def __init__(self, collection: Collection, excluded: frozenset[str]) -> None:
        self.collection, self.excluded = collection, excluded
        counts = Counter(collection.counts)
        for army, weapons in collection.figures.items():
            counts[figure(army, ANY)] = sum(weapons.values())
        self.places = {item: place for place, item in enumerate(+counts)}
        self.stock = tuple((+counts).values())

    def least_borrowing(
        self,
        resolved: ResolvedForce,
        locked: frozenset[str] = frozenset(),
        used: Mapping[str, int] = {},
        at_most: float = inf,
    ) -> FilledForce | None:
        """None if there is none that borrows `at_most`. Other platoons have `used` some items."""
        rulebook, best = resolved.rulebook, None
        force, targets = minimum.with_targets(rulebook, resolved.force)
        for target in targets:
            filled = minimum.with_units(rulebook, force, target, self.excluded)
            steps = [Step([Way(None, 0, self._need({item: n}))]) for item, n in used.items()]
            for platoon in filled.verdict.resolved.platoons:
                steps += self._steps(filled, platoon, locked)
            # Taking the best at each step is usually enough, and then the second search is brief.
            for width in (1, max(MAX_PARTIALS // max(len(steps), 1), 1)):
                found = _search(steps, self.stock, _budget(filled), at_most, width)
                for partial in found[:MAX_JUDGED]:
                    force_found = _assembled(filled.verdict.resolved, steps, partial)
                    if (verdict := evaluate(rulebook, force_found)).legal:
                        best = FilledForce(verdict, filled.alternatives)
                        at_most = partial.borrowed - 1
                        break
        return best

    def _steps(
        self, filled: FilledForce, platoon: ResolvedPlatoon, locked: frozenset[str]
    ) -> Iterator[Step]:
        resolved = filled.verdict.resolved
        sale = for_sale(resolved, platoon, True, self.excluded)
        vehicles = {
            space_of(Load(v, [])): Way(v.unit, v.points, self._need({v.unit.slug: 1})) for v in sale
        }
        loads = [Load(vehicle, carried(vehicle)) for vehicle in _carriers(platoon)]
        empty = [Load(vehicle, []) for vehicle in (*sale, *_carriers(platoon))]
        must_mount = Code.MUST_BE_MOUNTED not in resolved.force.waived
        spaces: tuple[Space, ...] | None = tuple(map(space_of, loads))
        for unit in platoon.units:
            ways: dict[tuple[Need, Rider | None], Way] = {}
            for new in _forms(filled, platoon, unit, locked):
                items = needs(new.rulebook, platoon.rules, new.unit.slug, new.men, new.unit.options)
                rider = None
                if must_mount and is_waiting(new):
                    fits = frozenset(each.vehicle.unit.slug for each in empty if each.takes(new))
                    rider = Rider(seats_taken([new]), new.unit_type.is_gun, fits)
                way = Way(new.unit, new.points, self._need(items), rider)
                if way.price < ways.setdefault((way.need, rider), way).price:
                    ways[way.need, rider] = way
            yield Step(
                [*ways.values()] or [Way(None, unit.points, Need((), 0))],
                platoon.index,
                spaces,
                vehicles,
            )
            spaces = None

    def _need(self, items: Mapping[str, int]) -> Need:
        owned, unowned = [], 0
        for item, count in sorted(items.items()):
            army, weapon = split(item)
            choices = [(item,), (self.collection.counts_as.get(item, ""),)]
            if weapon:
                choices = [tuple(dict.fromkeys((item, figure(army, ANY))))]  # type: ignore[list-item]
            sources = tuple(
                tuple(self.places[each] for each in choice)
                for choice in choices
                if all(each in self.places for each in choice)
            )
            if sources:
                owned.append((sources, count))
            else:
                unowned += count
        return Need(tuple(owned), unowned)


def _carriers(platoon: ResolvedPlatoon) -> list[ResolvedUnit]:
    return [unit for unit in platoon.units if unit.offer.fills and unit.offer.takes_riders]


def _forms(
    filled: FilledForce, platoon: ResolvedPlatoon, unit: ResolvedUnit, locked: frozenset[str]
) -> Iterator[ResolvedUnit]:
    """All that could stand in a unit's place. Nothing, if it is not in the catalogue."""
    rulebook, rules = unit.rulebook, platoon.rules
    if slugs := filled.alternatives.get(unit.id):
        units = [b.of(unit.unit) for s in slugs for b in smallest_builds(rulebook, rules, s)]
    elif is_unequipped(unit) and unit.id not in locked and unit.offer.available:
        builds = smallest_builds(rulebook, rules, unit.unit.slug)
        options = [b.options for b in builds if not (b.motorised and unit.vehicle)]
        units = [replace(unit.unit, options=each) for each in options]
    else:
        yield from [unit] if unit.listed else []
        return
    for each in units:
        new = resolve_unit(rulebook, rules, each, platoon.index)
        new.vehicle = unit.vehicle
        yield new


def _budget(filled: FilledForce) -> float:
    resolved = filled.verdict.resolved
    return resolved.allowance - resolved.emplacement_points


def _search(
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
    def most(ways: Sequence[Way]) -> Counter[int]:
        taken: Counter[int] = Counter()
        for way in ways:
            uses: Counter[int] = Counter()
            for sources, count in way.need.owned:
                uses.update({place: count for source in sources for place in source})
            taken |= uses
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


def _assembled(resolved: ResolvedForce, steps: Sequence[Step], partial: Partial) -> Force:
    force, ids = resolved.force, resolved.force.fresh_ids()
    units: list[Unit] = []
    vehicles: list[str] = []
    for step, (way, place, vehicle) in zip(steps, partial.choices, strict=True):
        if step.spaces is not None:
            vehicles = [unit.id for unit in _carriers(resolved.platoons[step.platoon])]
        if vehicle and vehicle.unit:
            vehicles.append(next(ids))
            force = with_added(force, step.platoon, replace(vehicle.unit, id=vehicles[-1]))
        if way.unit:
            units.append(way.unit if place is None else replace(way.unit, rides_in=vehicles[place]))
    return with_changed(force, *units)
