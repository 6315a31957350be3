"""Finding seats for several units at once, at the least cost."""

from collections import Counter
from dataclasses import dataclass, replace

from .. import words
from ..checks.transport import carried, seats_taken
from ..force import Unit
from ..muster import Fielded, FieldedPlatoon, Muster, field_unit
from ..vocabulary import TOWS, TRANSPORTS
from .base import Edited, with_added, with_changed
from .rides import obeys_orders, why_no_room
from .units import recruit


@dataclass(slots=True)
class Load:
    vehicle: Fielded
    riders: list[Fielded]

    def takes(self, rider: Fielded) -> bool:
        vehicle = self.vehicle
        return not why_no_room(rider, vehicle, self.riders) and obeys_orders(rider, vehicle)


def mount(before: Muster, units: list[Fielded], buy: bool = True, thrifty: bool = False) -> Edited:
    """Free seats first, then new vehicles: at their cheapest quality, if `thrifty`.

    The summary lists what was bought. A unit that nothing can carry stays as it is.
    """
    force, ids = before.force, before.force.fresh_ids()
    bought: Counter[str] = Counter()
    for index in dict.fromkeys(unit.platoon for unit in units):
        platoon = before.platoons[index]
        waiting = sorted((u for u in units if u.platoon == index), key=_hardest_first)
        loads = [
            Load(vehicle, [rider for rider in carried(vehicle) if rider not in waiting])
            for vehicle in platoon.units
            if vehicle.offer.fills and (vehicle.offer.carries or vehicle.offer.tows)
        ]
        left = [unit for unit in waiting if not _board(unit, loads)]
        for load in _cheapest_loads(left, for_sale(before, platoon, thrifty)) if buy else ():
            vehicle = replace(load.vehicle.unit, id=next(ids))
            force = with_added(force, index, vehicle)
            loads.append(Load(replace(load.vehicle, unit=vehicle), load.riders))
            bought[load.vehicle.entry.name] += 1
        seated = [replace(r.unit, rides_in=load.vehicle.id) for load in loads for r in load.riders]
        force = with_changed(force, *seated)
    names = [words.some(count, name) for name, count in bought.items()]
    return Edited(force, words.listed(names))


def for_sale(before: Muster, platoon: FieldedPlatoon, thrifty: bool = False) -> list[Fielded]:
    """The transports and tows that a platoon may buy any number of, cheapest first."""
    slots = [slot for slug, slot in platoon.rules.slots.items() if slug in (TRANSPORTS, TOWS)]
    slugs = dict.fromkeys(slug for slot in slots for slug in slot.units if slug not in slot.caps)
    vehicles: list[Unit] = []
    for offer in (platoon.rules.offer(before.rulebook.entries[slug]) for slug in slugs):
        if offer.available:
            cheapest = min(offer.qualities, key=offer.entry.cost.__getitem__)
            vehicle = recruit(offer, "")
            vehicles.append(replace(vehicle, quality=cheapest) if thrifty else vehicle)
    fielded = [field_unit(before.rulebook, platoon.rules, v, platoon.index) for v in vehicles]
    # Of two at one price, the one that can also tow is the army's ordinary truck.
    return sorted(fielded, key=lambda vehicle: (vehicle.points, not vehicle.offer.tows))


def _hardest_first(unit: Fielded) -> tuple[bool, int]:
    return not any(rule.vehicles for rule in unit.offer.mount_rules), -unit.men


def _board(unit: Fielded, loads: list[Load]) -> bool:
    """Takes the tightest fit, which leaves the most room for the rest."""
    fits = [load for load in loads if load.takes(unit)]
    if fits:
        min(fits, key=lambda f: f.vehicle.entry.seats - seats_taken(f.riders)).riders.append(unit)
    return bool(fits)


def _cheapest_loads(units: list[Fielded], vehicles: list[Fielded]) -> list[Load]:
    """Packs once for each size of vehicle, and keeps the cheapest packing."""
    sizes = {vehicle.entry.seats: vehicle for vehicle in reversed(vehicles)} if units else {}
    packings = [_pack(units, [first, *vehicles], vehicles) for first in sizes.values()]
    return min(packings, key=lambda loads: sum(load.vehicle.points for load in loads), default=[])


def _pack(units: list[Fielded], preferred: list[Fielded], cheapest: list[Fielded]) -> list[Load]:
    loads: list[Load] = []
    for unit in units:
        if not _board(unit, loads) and (vehicle := _first_for([unit], preferred)):
            loads.append(Load(vehicle, [unit]))
    return [Load(_first_for(load.riders, cheapest) or load.vehicle, load.riders) for load in loads]


def _first_for(riders: list[Fielded], vehicles: list[Fielded]) -> Fielded | None:
    return next((v for v in vehicles if all(Load(v, riders).takes(r) for r in riders)), None)
