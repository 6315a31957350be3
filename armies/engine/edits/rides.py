"""Who rides in what."""

from dataclasses import replace

from .. import words
from ..checks.transport import carried, seats_taken, why_not_carried
from ..force import Force
from ..resolve import ResolvedForce, ResolvedUnit, resolve_force
from .base import Edited, EditError, find_unit, with_changed


def why_no_room(
    rider: ResolvedUnit, vehicle: ResolvedUnit, aboard: list[ResolvedUnit] | None = None
) -> str:
    """Why `rider` can't join those aboard `vehicle`, or nothing if it can."""
    if why := why_not_carried(rider, vehicle):
        return why
    others = [u for u in (carried(vehicle) if aboard is None else aboard) if u is not rider]
    if any(other.unit_type.kind == "gun" for other in others):
        return "it is towing a gun"
    if rider.unit_type.kind == "gun":
        return "it is carrying troops" if others else ""
    free = max(vehicle.unit_type.seats - seats_taken(others), 0)
    return f"it has {words.counted(free, 'seat')} free" if rider.men > free else ""


def obeys_orders(rider: ResolvedUnit, vehicle: ResolvedUnit) -> bool:
    """An order to start mounted may name the vehicle."""
    return all(
        not r.vehicles or vehicle.unit_type.slug in r.vehicles for r in rider.offer.mount_rules
    )


def is_waiting(unit: ResolvedUnit) -> bool:
    return bool(unit.offer.mount_rules) and not unit.mounted


def set_ride(before: ResolvedForce, id: str, vehicle_id: str | None) -> Edited:
    unit = find_unit(before, id)
    force = with_changed(before.force, replace(unit.unit, rides_in=vehicle_id))
    if vehicle_id is None:
        return Edited(force, f"Dismounted {unit.label}")
    vehicle = find_unit(before, vehicle_id)
    if why := why_not_carried(unit, vehicle):
        raise EditError(f"{unit.label} can't ride in {vehicle.label}: {why}.")
    return Edited(force, f"Mounted {unit.label} in {vehicle.label}")


def seat_newcomer(before: ResolvedForce, added: Edited, to_tow: bool = False) -> Edited:
    """Seats where it is obvious: a new vehicle takes on those who must ride, and the reverse."""
    now = resolve_force(before.rulebook, added.force)
    new = now.units[added.unit or ""]
    mates = now.platoons[new.platoon].units
    if new.unit_type.is_vehicle:
        guns = [u for u in mates if to_tow and u.unit_type.kind == "gun" and not u.mounted]
        waiting = sorted(filter(is_waiting, mates), key=lambda unit: -unit.men)
        vehicle, riders = new, _take_on(new, guns + waiting)
    else:
        free = [v for v in mates if not why_no_room(new, v) and obeys_orders(new, v)]
        if not (free and is_waiting(new)):
            return added
        vehicle, riders = min(free, key=lambda v: v.unit_type.seats - seats_taken(v.riders)), [new]
    if not riders:
        return added
    verb = "tows" if riders[0].unit_type.kind == "gun" else "carries"
    note = f"{vehicle.label} {verb} {words.listed(rider.label for rider in riders)}."
    return replace(added, force=_aboard(added.force, vehicle, riders), notes=(*added.notes, note))


def _take_on(vehicle: ResolvedUnit, waiting: list[ResolvedUnit]) -> list[ResolvedUnit]:
    riders: list[ResolvedUnit] = []
    for unit in dict.fromkeys(waiting):
        if not why_no_room(unit, vehicle, riders) and obeys_orders(unit, vehicle):
            riders.append(unit)
    return riders


def _aboard(force: Force, vehicle: ResolvedUnit, riders: list[ResolvedUnit]) -> Force:
    return with_changed(force, *(replace(rider.unit, rides_in=vehicle.id) for rider in riders))
