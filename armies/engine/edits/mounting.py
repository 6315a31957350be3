"""Finding seats for several units at once, at the least cost."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import words
from ..checks.transport import carried, seats_taken
from ..force import Unit
from ..packing import Party, Room, pack
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..vocabulary import TOWS, TRANSPORTS
from .base import Edited
from .rides import obeys_orders, why_no_room
from .units import recruit

# Steps of the search for a cheaper packing, shared among the platoons.
QUICK, THOROUGH = 150, 20_000


@dataclass(slots=True)
class Load:
    vehicle: ResolvedUnit
    riders: list[ResolvedUnit]

    def takes(self, rider: ResolvedUnit) -> bool:
        vehicle = self.vehicle
        return not why_no_room(rider, vehicle, self.riders) and obeys_orders(rider, vehicle)

    @property
    def room(self) -> Room:
        towing = any(rider.unit_type.kind == "gun" for rider in self.riders)
        free = -1 if towing else self.vehicle.unit_type.seats - seats_taken(self.riders)
        return Room(free, not self.riders, self.vehicle.unit_type.slug)


def mount(before: ResolvedForce, units: list[ResolvedUnit], thrifty: bool = False) -> Edited:
    """Fills free seats and buys the vehicles that cost least: of the cheapest quality, if
    `thrifty`. The summary lists what was bought. A unit that nothing can carry stays as it is.
    """
    waiting: dict[int, list[ResolvedUnit]] = defaultdict(list)
    for unit in sorted(dict.fromkeys(units), key=_hardest_first):
        waiting[unit.platoon].append(unit)
    platoons, ids = list(before.force.platoons), before.force.fresh_ids()
    steps = (THOROUGH if thrifty else QUICK) // max(len(waiting), 1)
    bought: Counter[str] = Counter()
    for index, riders in waiting.items():
        platoon, moving = before.platoons[index], set(riders)
        loads = [
            Load(vehicle, [rider for rider in carried(vehicle) if rider not in moving])
            for vehicle in platoon.units
            if vehicle.offer.fills and (vehicle.offer.carries or vehicle.offer.tows)
        ]
        sale = {vehicle.unit_type.slug: vehicle for vehicle in for_sale(before, platoon, thrifty)}
        types = {load.vehicle.unit_type.slug: load.vehicle for load in loads} | sale
        places, slugs = pack(
            list(_parties(riders, loads, types)),
            [load.room for load in loads],
            {Load(vehicle, []).room: vehicle.points for vehicle in sale.values()},
            steps,
        )
        new = [replace(sale[slug].unit, id=next(ids)) for slug in slugs]
        fleet = [load.vehicle.unit for load in loads] + new
        rides = {r.id: fleet[n].id for r, n in zip(riders, places, strict=True) if n is not None}
        seated = [
            replace(unit, rides_in=rides[unit.id]) if unit.id in rides else unit
            for unit in platoon.platoon.units
        ]
        platoons[index] = replace(platoon.platoon, units=(*seated, *new))
        bought.update(sale[slug].unit_type.name for slug in slugs)
    names = [words.some(count, name) for name, count in bought.most_common()]
    return Edited(replace(before.force, platoons=tuple(platoons)), words.listed(names))


def for_sale(
    before: ResolvedForce, platoon: ResolvedPlatoon, thrifty: bool = False
) -> list[ResolvedUnit]:
    """The transports and tows that a platoon may buy any number of, cheapest first."""
    slots = [slot for slug, slot in platoon.rules.slots.items() if slug in (TRANSPORTS, TOWS)]
    slugs = dict.fromkeys(slug for slot in slots for slug in slot.units if slug not in slot.caps)
    vehicles: list[Unit] = []
    for offer in (platoon.rules.offer(before.rulebook.unit_types[slug]) for slug in slugs):
        if offer.available:
            cheapest = min(offer.qualities, key=offer.unit_type.cost.__getitem__)
            vehicle = recruit(offer, "")
            vehicles.append(replace(vehicle, quality=cheapest) if thrifty else vehicle)
    fielded = [resolve_unit(before.rulebook, platoon.rules, v, platoon.index) for v in vehicles]
    # Of two at one price, the one that can also tow is the army's ordinary truck.
    return sorted(fielded, key=lambda vehicle: (vehicle.points, not vehicle.offer.tows))


def _hardest_first(unit: ResolvedUnit) -> tuple[bool, bool, int]:
    any_vehicle = not any(rule.vehicles for rule in unit.offer.mount_rules)
    return unit.unit_type.kind != "gun", any_vehicle, -unit.men


def _parties(
    riders: list[ResolvedUnit], loads: list[Load], types: dict[str, ResolvedUnit]
) -> Iterator[Party]:
    """A gun goes behind an idle vehicle that can only tow, as that counts as its tow anyway."""
    idle = [load for load in loads if not load.vehicle.offer.carries]
    for rider in riders:
        fits = [slug for slug, vehicle in types.items() if Load(vehicle, []).takes(rider)]
        if tow := next((load for load in idle if load.takes(rider)), None):
            idle.remove(tow)
            fits = [tow.vehicle.unit_type.slug]
        towed = rider.unit_type.kind == "gun"
        yield Party(0 if towed else rider.men, towed, frozenset(fits))
