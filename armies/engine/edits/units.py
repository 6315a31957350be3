"""Adding, replacing, copying, moving, reordering, mounting and removing units."""

from dataclasses import replace

from .. import words
from ..force import Force, Unit, with_added, with_changed, with_platoon, with_rides, without
from ..offers import Offer
from ..resolve import UNLISTED_NAME, ResolvedForce, ResolvedUnit, resolve_force
from ..translation import Message, gettext_lazy as _, ngettext_lazy
from ..transport import messages, why_not_carried
from ..transport.mounting import obvious_load
from ..unit_order import by_slot, slot_of
from ..vocabulary import QUALITIES, TOWS, UNLISTED, Code
from . import loadout, summaries
from .base import Edited, EditError, find_platoon, find_unit


def new_unit(offer: Offer, id: str) -> Unit:
    """A unit as it arrives, at a quality that its platoon allows. Its men are yet to be chosen."""
    return Unit(id, offer.unit_type.slug, offer.starting_quality)


def with_new_unit(force: Force, platoon: int, offer: Offer) -> Edited:
    unit = new_unit(offer, next(force.fresh_ids()))
    summary = summaries.ADDED.format(name=offer.unit_type.name)
    return Edited(with_added(force, platoon, unit), summary, unit=unit.id)


def add_unit(before: ResolvedForce, platoon: int, slug: str, slot: str = "") -> Edited:
    added = with_new_unit(before.force, platoon, _offer(before, platoon, slug))
    return _seat_new_unit(before, added, to_tow=slot == TOWS)


def add_ride(before: ResolvedForce, id: str, slug: str) -> Edited:
    """Buys a vehicle and puts this unit in it."""
    unit = find_unit(before, id)
    offer = _offer(before, unit.platoon, slug)
    added = with_new_unit(before.force, unit.platoon, offer)
    summary = summaries.ADDED_RIDE.format(vehicle=offer.unit_type.name, unit=unit.label)
    return Edited(with_rides(added.force, {id: added.unit}), summary)


def set_ride(before: ResolvedForce, id: str, vehicle_id: str | None) -> Edited:
    unit = find_unit(before, id)
    force = with_rides(before.force, {id: vehicle_id})
    if vehicle_id is None:
        return Edited(force, summaries.DISMOUNTED.format(unit=unit.label))
    vehicle = find_unit(before, vehicle_id)
    names = {"unit": unit.label, "vehicle": vehicle.label}
    if reason := why_not_carried(unit, vehicle):
        raise EditError(messages.CANNOT_RIDE.format(**names, reason=messages.as_clause(reason)))
    return Edited(force, summaries.MOUNTED.format(**names))


def add_unlisted(
    before: ResolvedForce,
    platoon: int,
    name: str,
    price: int,
    quality: str | None = None,
    attrition: int | None = None,
    waive: bool = False,
) -> Edited:
    """With `waive`, this unit alone is allowed as a house rule."""
    find_platoon(before, platoon)
    if not name.strip():
        raise EditError(_("An unlisted unit needs a name."))
    if quality not in (None, *QUALITIES):
        raise EditError(_("There is no such quality."))
    unit = Unit(next(before.force.fresh_ids()), UNLISTED, quality, name=name, price=price)
    unit = replace(unit, attrition=attrition, waived=(Code.UNIT_NOT_ALLOWED.value,) * waive)
    summary = summaries.ADDED.format(name=name)
    return Edited(with_added(before.force, platoon, unit), summary, unit=unit.id)


def replace_unit(before: ResolvedForce, id: str, slug: str) -> Edited:
    """Another unit type in the same place, with all of the old one's choices that it can take."""
    old = find_unit(before, id)
    offer = _offer(before, old.platoon, slug)
    quality = old.quality if old.quality in offer.qualities else offer.starting_quality
    offer = offer.at(quality)
    unit_type = offer.unit_type
    men = unit_type.nearest_men(old.men)
    new = replace(
        old.unit,
        slug=slug,
        quality=quality,
        men=None if unit_type.is_vehicle else men,
        options=loadout.within_limits(offer.options, old.unit.options, men),
        rides_in=None if unit_type.is_vehicle else old.unit.rides_in,
        price=None,
        attrition=None,
        waived=(),
    )
    notes = loadout.lost_notes(old, new.options)
    if old.unit.price is not None:
        notes += (_("The price of {price} gives way to the catalogue's.", price=old.unit.price),)
    if old.unit.attrition is not None:
        note = _("The attrition value of {value} gives way to the usual one.")
        notes += (note.format(value=old.unit.attrition),)
    if old.unit.waived:
        notes += (_("What was waived for {unit} is enforced again.", unit=old.label),)
    summary = summaries.CHANGED.format(name=old.label, new=unit_type.name)
    return Edited(with_changed(before.force, new), summary, notes)


def copy_unit(before: ResolvedForce, id: str) -> Edited:
    unit = find_unit(before, id)
    copy = replace(as_copy(unit.unit), id=next(before.force.fresh_ids()), rides_in=None)
    force = with_added(before.force, unit.platoon, copy)
    summary = summaries.COPIED.format(name=unit.label)
    return _seat_new_unit(before, Edited(force, summary, unit=copy.id))


def as_copy(unit: Unit) -> Unit:
    """A waiver is for one unit. Only an unlisted one keeps it, as it is a house rule throughout."""
    return unit if unit.slug == UNLISTED else replace(unit, waived=())


def move_unit(before: ResolvedForce, id: str, platoon: int) -> Edited:
    unit, target = find_unit(before, id), find_platoon(before, platoon)
    if unit.platoon == platoon:
        raise EditError(_("{unit} is already in {name}.", unit=unit.label, name=target.label))
    force = with_added(without(before.force, [id]), platoon, replace(unit.unit, rides_in=None))
    summary = summaries.MOVED.format(unit=unit.label, platoon=target.label)
    return _seat_new_unit(before, Edited(force, summary, removal_notes(unit), unit=id))


def reorder_unit(before: ResolvedForce, id: str, step: int) -> Edited:
    """Swaps it with the unit before it (-1) or after it (1) in its slot, if there is one."""
    unit = find_unit(before, id)
    if step not in (-1, 1):
        raise EditError(_("A unit moves one place up or down."))
    platoon = before.platoons[unit.platoon]
    in_slot = by_slot(platoon)[slot_of(unit)]
    place = in_slot.index(unit) + step
    other = in_slot[place] if 0 <= place < len(in_slot) else unit
    units = tuple({unit: other, other: unit}.get(each, each).unit for each in platoon.units)
    force = with_platoon(before.force, unit.platoon, replace(platoon.platoon, units=units))
    summary = summaries.MOVED_UP if step < 0 else summaries.MOVED_DOWN
    return Edited(force, summary.format(unit=unit.label))


def remove_unit(before: ResolvedForce, id: str) -> Edited:
    unit = find_unit(before, id)
    summary = summaries.REMOVED.format(name=unit.label)
    return Edited(without(before.force, [id]), summary, removal_notes(unit))


def name_unit(before: ResolvedForce, id: str, name: str) -> Edited:
    unit = find_unit(before, id)
    if unit.unit.slug == UNLISTED and not name.strip():
        raise EditError(_("An unlisted unit needs a name."))
    force = with_changed(before.force, replace(unit.unit, name=name))
    type_name = UNLISTED_NAME if unit.unit.slug == UNLISTED else unit.unit_type.name
    return Edited(force, summaries.RENAMED.format(name=type_name))


def note_unit(before: ResolvedForce, id: str, notes: str) -> Edited:
    unit = find_unit(before, id)
    force = with_changed(before.force, replace(unit.unit, notes=notes))
    return Edited(force, summaries.NOTES.format(name=unit.label))


def price_unit(before: ResolvedForce, id: str, price: int | None) -> Edited:
    """A house rule. None goes back to the catalogue's price."""
    unit = find_unit(before, id)
    if price is None and unit.unit.slug == UNLISTED:
        raise EditError(_("An unlisted unit needs a price."))
    force = with_changed(before.force, replace(unit.unit, price=price))
    return Edited(force, summaries.PRICED.format(unit=unit.label))


def set_attrition(before: ResolvedForce, id: str, attrition: int | None) -> Edited:
    """A house rule. None goes back to the usual value, which for an unlisted unit is 0."""
    unit = find_unit(before, id)
    force = with_changed(before.force, replace(unit.unit, attrition=attrition))
    return Edited(force, summaries.SET_ATTRITION.format(unit=unit.label))


def _offer(before: ResolvedForce, platoon: int, slug: str) -> Offer:
    rules = find_platoon(before, platoon).rules
    if slug not in before.rulebook.unit_types:
        raise EditError(_("That unit is not in the catalogue."))
    return rules.offer(before.rulebook.unit_types[slug])


def removal_notes(unit: ResolvedUnit) -> tuple[Message, ...]:
    """What a unit leaves behind when it goes."""
    if unit.riders:
        names = words.listed_lazy(rider.label for rider in unit.riders)
        note = ngettext_lazy("{units} is left on foot.", "{units} are left on foot.")
        return (note.format(count=len(unit.riders), units=names),)
    if unit.vehicle and unit.vehicle.riders == [unit]:
        return (_("{vehicle} is left empty.", vehicle=unit.vehicle.label),)
    return ()


def _seat_new_unit(before: ResolvedForce, added: Edited, to_tow: bool = False) -> Edited:
    after = resolve_force(before.rulebook, added.force)
    new = after.units[added.unit or ""]
    if not (load := obvious_load(after.platoons[new.platoon], new, to_tow)):
        return added
    note = _("{vehicle} tows {units}.") if load.is_towing else _("{vehicle} carries {units}.")
    names = words.listed_lazy(rider.label for rider in load.riders)
    notes = (*added.notes_lazy, note.format(vehicle=load.vehicle.label, units=names))
    force = with_rides(added.force, {rider.id: load.vehicle.id for rider in load.riders})
    return Edited(force, added.message, notes, added.unit)
