"""A legal force that is changed one unit at a time, within its points and a collection."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...collection import Collection, Usage, needs_of, unit_needs
from ...document import limits
from ...edits.units import new_unit
from ...evaluate import platoon_problems
from ...force import Force, Platoon, Unit
from ...resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force, resolve_unit
from ...transport import Load, carried
from ...vocabulary import TOWS, TRANSPORTS
from ..plan import Plan


class Draft:
    """Refuses a change that the engine faults, that costs too much, or that borrows more.

    Each platoon is judged alone, so a change costs the same however large the force is.
    """

    def __init__(self, plan: Plan, collection: Collection, own: ResolvedForce) -> None:
        self.plan, self.own = plan, own
        start = plan.resolved
        self._empty = replace(start.force, platoons=(), emplacements={})
        self.ids = start.force.fresh_ids()
        self.platoons = list(start.platoons)
        self.units = dict(start.units)
        self._homes = {id: unit.platoon for id, unit in start.units.items()}
        self.usage = Usage(collection, needs_of(start))
        self.points_left = start.allowance - start.points - sum(map(self._shelter, self.platoons))

    @property
    def force(self) -> Force:
        platoons = tuple(platoon.platoon for platoon in self.platoons)
        return replace(self.plan.resolved.force, platoons=platoons)

    @property
    def is_full(self) -> bool:
        return len(self.units) >= limits.UNITS

    def platoon_of(self, id: str) -> ResolvedPlatoon:
        return self.platoons[self._homes[id]]

    def change(self, unit: Unit, vehicle: str = "") -> bool:
        return self.put(self._homes[unit.id], unit, vehicle)

    def put(self, index: int, unit: Unit, vehicle: str = "") -> bool:
        """Adds the unit, or changes the one with its id. `vehicle` is a slug to buy for it."""
        platoon, old = self.platoons[index], self.units.get(unit.id)
        if self.is_full and (vehicle or old is None):
            return False
        new = resolve_unit(self.plan.rulebook, platoon.rules, unit, platoon.index)
        if new.points - (old.points if old else 0) > self.points_left:
            return False
        items = Counter(unit_needs(platoon, new))
        items.subtract(unit_needs(platoon, old) if old else {})
        if (usage := self._usage_with(items)) is None:
            return False
        # A borrowed rifleman is easier to come by than a borrowed machine gunner.
        if unit.options and usage is not self.usage and usage.to_borrow - self.usage.to_borrow:
            return False
        for seat in self._seats(platoon, new, vehicle):
            units = {each.id: each for each in platoon.platoon.units}
            vehicles: Counter[str] = Counter()
            if seat and not seat.id:
                seat = replace(seat, id=next(self.ids))
                vehicles[seat.slug] += 1
            units[unit.id] = replace(unit, rides_in=seat.id if seat else None)
            units |= {seat.id: seat} if seat else {}
            left = old and old.vehicle
            emptied = left and len(left.riders) == 1 and left.id != units[unit.id].rides_in
            if left and emptied and left.id not in self.own.units:
                vehicles[units.pop(left.id).slug] -= 1
            after = usage.with_more(vehicles) if vehicles else usage
            changed = replace(platoon.platoon, units=tuple(units.values()))
            if after.borrowed <= self.usage.borrowed and self._keep(index, changed, after):
                return True
        return False

    def add_platoon(self, alone: ResolvedForce) -> dict[str, str] | None:
        """Takes the platoon of another force, and gives the new id of each of its units."""
        [platoon] = alone.force.platoons
        ids = {unit.id: next(self.ids) for unit in platoon.units}
        units = [
            replace(u, id=ids[u.id], rides_in=ids.get(u.rides_in or "")) for u in platoon.units
        ]
        usage = self._usage_with(needs_of(alone))
        if usage and self._keep(len(self.platoons), replace(platoon, units=tuple(units)), usage):
            return ids
        return None

    def vehicles_for(self, platoon: ResolvedPlatoon, rider: ResolvedUnit) -> list[ResolvedUnit]:
        """Those that could be bought for it: what it should ride in first, then the cheapest."""
        wishes, rulebook = self.plan.wishes, self.plan.rulebook
        slugs = dict.fromkeys(
            slug
            for slot in platoon.rules.slots.values()
            if slot.slug in (TRANSPORTS, TOWS)
            for slug in slot.units
            if slug not in wishes.unwanted and (self.usage.borrowed or self.usage.left(slug))
        )
        offers = (platoon.rules.offer(rulebook.unit_types[slug]) for slug in slugs)
        vehicles = [
            resolve_unit(rulebook, platoon.rules, new_unit(offer, ""), rider.platoon)
            for offer in offers
            if offer.available
        ]
        wanted = wishes.rides_of(platoon, rider)
        fit = [vehicle for vehicle in vehicles if Load(vehicle, []).takes(rider)]
        return sorted(fit, key=lambda vehicle: (vehicle.unit.slug not in wanted, vehicle.points))

    def _seats(
        self, platoon: ResolvedPlatoon, rider: ResolvedUnit, slug: str
    ) -> Iterator[Unit | None]:
        """Where it might sit, the least change first. A vehicle with no id is yet to be bought."""
        if slug:
            yield from (v.unit for v in self.vehicles_for(platoon, rider) if v.unit.slug == slug)
            return
        must_ride = self.plan.must_ride(rider) and not rider.motorised
        if rider.motorised or not (must_ride or rider.unit.rides_in):
            if not self._keeps_ride(rider.id):
                yield None
            return
        loads = [
            Load(vehicle, [other for other in carried(vehicle) if other.id != rider.id])
            for vehicle in platoon.units
            if vehicle.offer.takes_riders
        ]
        free = [load.vehicle.unit for load in loads if load.takes(rider)]
        yield from (vehicle for vehicle in free if vehicle.id == rider.unit.rides_in)
        if must_ride and not self._keeps_ride(rider.id):
            others = [vehicle for vehicle in free if vehicle.id != rider.unit.rides_in]
            others += [vehicle.unit for vehicle in self.vehicles_for(platoon, rider)]
            wanted = self.plan.wishes.rides_of(platoon, rider)
            yield from sorted(others, key=lambda vehicle: vehicle.slug not in wanted)

    def _keeps_ride(self, id: str) -> bool:
        return id in self.own.units and self.own.units[id].vehicle is not None

    def _usage_with(self, items: Mapping[str, int]) -> Usage | None:
        if not any(items.values()):
            return self.usage
        usage = self.usage.with_more(items)
        return usage if usage.borrowed <= self.usage.borrowed else None

    def _keep(self, index: int, platoon: Platoon, usage: Usage) -> bool:
        rulebook, old = self.plan.rulebook, self.platoons[index : index + 1]
        alone = resolve_force(rulebook, replace(self._empty, platoons=(platoon,)))
        [new] = alone.platoons
        cost = self._cost(new) - sum(map(self._cost, old))
        size = len(self.units) + len(new.units) - sum(len(each.units) for each in old)
        if cost > max(self.points_left, 0) or size > limits.UNITS:
            return False
        if not all(problem.is_waived_in(alone) for problem in platoon_problems(rulebook, new)):
            return False
        for unit in (unit for each in old for unit in each.units):
            del self.units[unit.id]
        self.units |= alone.units
        self._homes |= dict.fromkeys(alone.units, index)
        self.platoons[index : index + 1] = [new]
        self.usage, self.points_left = usage, self.points_left - cost
        return True

    def _cost(self, platoon: ResolvedPlatoon) -> int:
        return sum([unit.points for unit in platoon.units]) + self._shelter(platoon)

    def _shelter(self, platoon: ResolvedPlatoon) -> int:
        """Points kept back for the emplacements that the preferences want."""
        if not self.plan.wishes.preferences.dug_in:
            return 0
        shelters = (self.plan.shelters(unit.unit_type.kind) for unit in platoon.units)
        return sum(min((each.cost for each in some), default=0) for some in shelters)
