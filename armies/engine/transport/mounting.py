"""Putting units into vehicles and taking them out."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from ..collection import Usage
from ..force import Force, Unit, with_changed, with_rides
from ..grammar import in_english
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force, resolve_unit
from ..vocabulary import TOWS, TRANSPORTS, Code
from . import checks
from .loads import Load, carried, is_waiting, seats_taken, who_leaves
from .packing import Rider, Space, pack

# Steps of the search for a cheaper packing, shared among the platoons.
QUICK_STEPS, THOROUGH_STEPS = 150, 20_000


def mount(
    resolved: ResolvedForce,
    units: list[ResolvedUnit],
    cheapest: bool = False,
    excluded: Container[str] = (),
    usage: Usage | None = None,
) -> tuple[Force, Counter[str]]:
    """Fills free seats and buys the vehicles that cost least, whose English names it counts.

    `cheapest` searches longer, and buys the lowest quality. A unit that nothing can carry stays.
    With the force's `usage` of a collection, it borrows as few vehicles as it can.
    """
    waiting: dict[int, list[ResolvedUnit]] = defaultdict(list)
    for unit in sorted(dict.fromkeys(units), key=_hardest_first):
        waiting[unit.platoon].append(unit)
    platoons, ids = list(resolved.force.platoons), resolved.force.fresh_ids()
    steps = (THOROUGH_STEPS if cheapest else QUICK_STEPS) // max(len(waiting), 1)
    bought: Counter[str] = Counter()
    for index, riders in waiting.items():
        platoon, moving = resolved.platoons[index], set(riders)
        loads = [
            Load(vehicle, [rider for rider in carried(vehicle) if rider not in moving])
            for vehicle in carriers(platoon)
        ]
        sale = {v.unit_type.slug: v for v in for_sale(resolved, platoon, cheapest, excluded)}
        types = {load.vehicle.unit_type.slug: load.vehicle for load in loads} | sale
        places, slugs = pack(
            list(_riders(riders, loads, types)),
            [space_of(load) for load in loads],
            {space_of(Load(vehicle, [])): vehicle.points for vehicle in sale.values()},
            steps,
            {slug: usage.left(slug) for slug in sale} if usage else None,
        )
        usage = usage and usage.with_more(Counter(slugs))
        new = [replace(sale[slug].unit, id=next(ids)) for slug in slugs]
        vehicles = [load.vehicle.unit for load in loads] + new
        rides = {r.id: vehicles[n].id for r, n in zip(riders, places, strict=True) if n is not None}
        seated = [
            replace(unit, rides_in=rides[unit.id]) if unit.id in rides else unit
            for unit in platoon.platoon.units
        ]
        platoons[index] = replace(platoon.platoon, units=(*seated, *new))
        bought.update(in_english(sale[slug].unit_type.name) for slug in slugs)
    return replace(resolved.force, platoons=tuple(platoons)), bought


def carriers(platoon: ResolvedPlatoon) -> list[ResolvedUnit]:
    """The transports and tows that it has, and may have."""
    return [unit for unit in platoon.units if unit.offer.fills and unit.offer.takes_riders]


def for_sale(
    resolved: ResolvedForce,
    platoon: ResolvedPlatoon,
    cheapest: bool = False,
    excluded: Container[str] = (),
) -> list[ResolvedUnit]:
    """The transports and tows that a platoon may buy any number of, cheapest first."""
    rulebook, rules = resolved.rulebook, platoon.rules
    slots = [slot for slug, slot in rules.slots.items() if slug in (TRANSPORTS, TOWS)]
    vehicles = []
    for slug in dict.fromkeys(s for slot in slots for s in slot.units if s not in slot.caps):
        if slug not in excluded and (offer := rules.offer(rulebook.unit_types[slug])).available:
            lowest = min(offer.qualities, key=offer.unit_type.cost.__getitem__)
            vehicle = Unit("", slug, lowest if cheapest else offer.starting_quality)
            vehicles.append(resolve_unit(rulebook, rules, vehicle, platoon.index))
    # Of two at one price, the one that can also tow is the army's ordinary truck.
    return sorted(vehicles, key=lambda vehicle: (vehicle.points, not vehicle.offer.tows))


def _hardest_first(unit: ResolvedUnit) -> tuple[bool, bool, int]:
    any_vehicle = not any(rule.vehicles for rule in unit.offer.mount_rules)
    return not unit.unit_type.is_gun, any_vehicle, -unit.men


def space_of(load: Load) -> Space:
    free = -1 if load.is_towing else load.free_seats
    return Space(free, not load.riders, load.vehicle.unit_type.slug)


def _riders(
    riders: list[ResolvedUnit], loads: list[Load], types: dict[str, ResolvedUnit]
) -> Iterator[Rider]:
    """A gun goes behind an idle vehicle that can only tow, as that counts as its tow anyway."""
    idle = [load for load in loads if not load.vehicle.offer.carries]
    empty = {slug: Load(vehicle, []) for slug, vehicle in types.items()}
    for rider in riders:
        fits = [slug for slug, load in empty.items() if load.takes(rider)]
        if tow := next((load for load in idle if load.takes(rider)), None):
            idle.remove(tow)
            fits = [tow.vehicle.unit_type.slug]
        yield Rider(seats_taken([rider]), rider.unit_type.is_gun, frozenset(fits))


def obvious_load(platoon: ResolvedPlatoon, new: ResolvedUnit, to_tow: bool) -> Load | None:
    """Who boards: a new vehicle takes on those who must ride, and a new unit a free seat."""
    if new.unit_type.is_vehicle:
        guns = [u for u in platoon.units if to_tow and u.unit_type.is_gun and not u.mounted]
        waiting = sorted(filter(is_waiting, platoon.units), key=lambda unit: -unit.men)
        load = Load(new, [])
        return load if load.board(dict.fromkeys(guns + waiting)) else None
    free = [v for v in platoon.units if is_waiting(new) and Load(v, carried(v)).takes(new)]
    tightest = min(free, key=lambda v: Load(v, v.riders).free_seats, default=None)
    return Load(tightest, [new]) if tightest else None


def dismount(force: Force, riders: Iterable[ResolvedUnit]) -> Force:
    return with_rides(force, {rider.id: None for rider in riders})


def without_wrong_rides(resolved: ResolvedForce) -> Force:
    """Dismounts as few as it can from rides that the rules don't allow, and aren't waived."""
    # In this order, since each unit that leaves makes room for the rest.
    for codes, names_vehicle in (
        ((Code.CANNOT_CARRY, Code.MUST_BE_MOUNTED), False),
        ((Code.CANNOT_CARRY,), True),
        ((Code.OVER_CAPACITY,), True),
    ):
        leaving = [
            rider
            for platoon in resolved.platoons
            for problem in checks.check(resolved.rulebook, platoon)
            if problem.code in codes and not problem.is_waived_in(resolved)
            for rider in who_leaves(resolved, problem)
            if rider.vehicle and names_vehicle == (len(problem.units) > 1)
        ]
        if leaving:
            resolved = resolve_force(resolved.rulebook, dismount(resolved.force, leaving))
    return resolved.force


def fill_empty_vehicles(resolved: ResolvedForce, fixed: set[str]) -> Force:
    """Each empty vehicle takes on the largest unit that it legally can, but none of `fixed`."""
    units: list[Unit] = []
    for platoon in resolved.platoons:
        for id in [u.id for u in platoon.units if u.offer.takes_riders and not u.riders]:
            platoon = _filled(resolved, platoon, id, fixed)
        units += [unit.unit for unit in platoon.units]
    return with_changed(resolved.force, *units)


def _filled(
    resolved: ResolvedForce, platoon: ResolvedPlatoon, id: str, fixed: set[str]
) -> ResolvedPlatoon:
    if any(unit.vehicle and unit.vehicle.platoon != unit.platoon for unit in platoon.units):
        return platoon
    [vehicle] = (unit for unit in platoon.units if unit.id == id)
    alone = replace(resolved.force, platoons=(platoon.platoon,))
    for unit in sorted(platoon.units, key=lambda unit: (unit.mounted, -unit.men)):
        free = unit.id not in fixed and (unit.vehicle is None or len(unit.vehicle.riders) > 1)
        if free and unit.unit_type.is_troops and Load(vehicle, []).takes(unit):
            [tried] = resolve_force(resolved.rulebook, with_rides(alone, {unit.id: id})).platoons
            if not any(checks.check(resolved.rulebook, tried)):
                return tried
    return platoon
