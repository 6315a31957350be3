"""Adding, replacing, copying, moving and removing units."""

from dataclasses import replace

from .. import words
from ..force import Force, Unit
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..vocabulary import TOWS, UNLISTED
from . import loadout, rides
from .base import Edited, EditError, find_platoon, find_unit, with_added, with_changed, without


def recruit(offer: Offer, id: str) -> Unit:
    """A unit as it arrives, at a quality that its platoon allows. Its men are yet to be chosen."""
    return Unit(id, offer.unit_type.slug, offer.starting_quality)


def enlist(force: Force, platoon: int, offer: Offer) -> Edited:
    unit = recruit(offer, next(force.fresh_ids()))
    return Edited(with_added(force, platoon, unit), f"Added {offer.unit_type.name}", unit=unit.id)


def add_unit(before: ResolvedForce, platoon: int, slug: str, slot: str = "") -> Edited:
    added = enlist(before.force, platoon, _offer(before, find_platoon(before, platoon), slug))
    return rides.seat_newcomer(before, added, to_tow=slot == TOWS)


def add_ride(before: ResolvedForce, id: str, slug: str) -> Edited:
    """Buys a vehicle and puts this unit in it."""
    unit = find_unit(before, id)
    added = enlist(before.force, unit.platoon, _offer(before, before.platoons[unit.platoon], slug))
    force = with_changed(added.force, replace(unit.unit, rides_in=added.unit))
    return Edited(force, f"{added.summary} for {unit.label}")


def add_unlisted(before: ResolvedForce, platoon: int, name: str, price: int) -> Edited:
    find_platoon(before, platoon)
    if not name.strip():
        raise EditError("An unlisted unit needs a name.")
    unit = Unit(next(before.force.fresh_ids()), UNLISTED, name=name, price=price)
    return Edited(with_added(before.force, platoon, unit), f"Added {name}", unit=unit.id)


def replace_unit(before: ResolvedForce, id: str, slug: str) -> Edited:
    """Another entry in the same place, with all of the old one's choices that it can take."""
    old = find_unit(before, id)
    offer = _offer(before, before.platoons[old.platoon], slug)
    unit_type = offer.unit_type
    men = min(max(old.men, unit_type.min_men), unit_type.max_men)
    new = replace(
        old.unit,
        slug=slug,
        quality=old.quality if old.quality in offer.qualities else offer.starting_quality,
        men=None if unit_type.is_vehicle else men,
        options=loadout.fitting(offer.options, old.unit.options, men),
        rides_in=None if unit_type.is_vehicle else old.unit.rides_in,
        price=None,
    )
    notes = loadout.lost(old, new.options)
    if old.unit.price is not None:
        notes += (f"The price of {old.unit.price} gives way to the catalogue's.",)
    return Edited(
        with_changed(before.force, new), f"Changed {old.label} to {unit_type.name}", notes
    )


def copy_unit(before: ResolvedForce, id: str) -> Edited:
    unit = find_unit(before, id)
    copy = replace(unit.unit, id=next(before.force.fresh_ids()), rides_in=None)
    force = with_added(before.force, unit.platoon, copy)
    return rides.seat_newcomer(before, Edited(force, f"Copied {unit.label}", unit=copy.id))


def move_unit(before: ResolvedForce, id: str, platoon: int) -> Edited:
    unit, target = find_unit(before, id), find_platoon(before, platoon)
    if unit.platoon == platoon:
        raise EditError(f"{unit.label} is already in {target.label}.")
    force = with_added(without(before.force, [id]), platoon, replace(unit.unit, rides_in=None))
    moved = Edited(force, f"Moved {unit.label} to {target.label}", removal_notes(unit), unit=id)
    return rides.seat_newcomer(before, moved)


def remove_unit(before: ResolvedForce, id: str) -> Edited:
    unit = find_unit(before, id)
    return Edited(without(before.force, [id]), f"Removed {unit.label}", removal_notes(unit))


def name_unit(before: ResolvedForce, id: str, name: str) -> Edited:
    unit = find_unit(before, id)
    if unit.unit.slug == UNLISTED and not name.strip():
        raise EditError("An unlisted unit needs a name.")
    force = with_changed(before.force, replace(unit.unit, name=name))
    return Edited(force, f"Renamed {unit.unit_type.name}")


def note_unit(before: ResolvedForce, id: str, notes: str) -> Edited:
    unit = find_unit(before, id)
    force = with_changed(before.force, replace(unit.unit, notes=notes))
    return Edited(force, f"Changed the notes on {unit.label}")


def price_unit(before: ResolvedForce, id: str, price: int | None) -> Edited:
    """A house rule. None goes back to the catalogue's price."""
    unit = find_unit(before, id)
    if price is None and unit.unit.slug == UNLISTED:
        raise EditError("An unlisted unit needs a price.")
    force = with_changed(before.force, replace(unit.unit, price=price))
    return Edited(force, f"Changed the price of {unit.label}")


def _offer(before: ResolvedForce, platoon: ResolvedPlatoon, slug: str) -> Offer:
    if slug not in before.rulebook.unit_types:
        raise EditError("That unit is not in the catalogue.")
    return platoon.rules.offer(before.rulebook.unit_types[slug])


def removal_notes(unit: ResolvedUnit) -> tuple[str, ...]:
    """What a unit leaves behind when it goes."""
    if unit.riders:
        names = words.listed(rider.label for rider in unit.riders)
        return (f"{names} {'is' if len(unit.riders) == 1 else 'are'} left on foot.",)
    if unit.vehicle and unit.vehicle.riders == [unit]:
        return (f"{unit.vehicle.label} is left empty.",)
    return ()
