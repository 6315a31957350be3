"""Changing who rides in what."""

from .. import transport, words
from ..force import with_rides
from ..resolve import ResolvedForce, resolve_force
from ..translation import gettext_lazy as _
from ..transport import messages
from ..transport.mounting import obvious_load
from . import summaries
from .base import Edited, EditError, find_unit


def set_ride(before: ResolvedForce, id: str, vehicle_id: str | None) -> Edited:
    unit = find_unit(before, id)
    force = with_rides(before.force, {id: vehicle_id})
    if vehicle_id is None:
        return Edited(force, summaries.DISMOUNTED.format(unit=unit.label))
    vehicle = find_unit(before, vehicle_id)
    names = {"unit": unit.label, "vehicle": vehicle.label}
    if reason := transport.why_not_carried(unit, vehicle):
        raise EditError(messages.CANNOT_RIDE.format(**names, reason=messages.as_clause(reason)))
    return Edited(force, summaries.MOUNTED.format(**names))


def seat_new_unit(before: ResolvedForce, added: Edited, to_tow: bool = False) -> Edited:
    after = resolve_force(before.rulebook, added.force)
    new = after.units[added.unit or ""]
    if not (load := obvious_load(after.platoons[new.platoon], new, to_tow)):
        return added
    note = _("{vehicle} tows {units}.") if load.is_towing else _("{vehicle} carries {units}.")
    names = words.listed_lazy(rider.label for rider in load.riders)
    notes = (*added.notes_lazy, note.format(vehicle=load.vehicle.label, units=names))
    force = with_rides(added.force, {rider.id: load.vehicle.id for rider in load.riders})
    return Edited(force, added.message, notes, added.unit)
