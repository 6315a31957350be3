"""Shares out the seats that a platoon already has, and says who may buy a ride."""

from dataclasses import replace

from ..checks.transport import carried, seats_taken
from ..edits.mounting import Load
from ..force import Unit
from ..muster import Fielded, FieldedPlatoon, field_unit
from ..vocabulary import RuleKind
from .places import Brief, Place, must_ride


def share_seats(brief: Brief, platoon: FieldedPlatoon, places: list[Place]) -> None:
    """Each place gets seats of its own, so that no two choices can overfill a vehicle."""
    for place in places:
        if place.unit and place.unit.vehicle:
            place.seat, place.seats, place.may_buy_ride = place.unit.vehicle, place.unit.men, False
    for vehicle in platoon.units:
        if vehicle.offer.carries or vehicle.offer.tows:
            _share(brief, platoon, vehicle, places)
    _limit_buyers(brief, platoon, places)


def sample(brief: Brief, platoon: FieldedPlatoon, slug: str) -> Fielded:
    """A unit to ask the engine about."""
    return field_unit(brief.muster.rulebook, platoon.rules, Unit("", slug), platoon.index)


def _share(brief: Brief, platoon: FieldedPlatoon, vehicle: Fielded, places: list[Place]) -> None:
    load = Load(vehicle, carried(vehicle))
    aboard = [place for place in places if place.seat is vehicle]
    _make_room(load, aboard)
    for place in sorted(places, key=lambda place: (not place.compulsory, -_most_men(place))):
        if place.seat or place.unit or not must_ride(brief, platoon, place):
            continue
        riders = [sample(brief, platoon, slug) for slug in place.builds]
        if fitting := [rider for rider in riders if load.takes(rider)]:
            rider = max(fitting, key=lambda rider: rider.men)
            place.seat, place.seats = vehicle, rider.men
            load.riders.append(rider)
            _make_room(load, [place])


def _make_room(load: Load, places: list[Place]) -> None:
    """Deals the free seats, one at a time, to the squads that could fill them."""
    free = load.vehicle.entry.seats - seats_taken(load.riders)
    hungry = [place for place in places if _most_men(place) > place.seats]
    while free > 0 and hungry:
        place = min(hungry, key=lambda place: (-_most_men(place), place.seats))
        place.seats, free = place.seats + 1, free - 1
        load.riders.append(replace(load.riders[0], men=1))
        hungry = [place for place in hungry if _most_men(place) > place.seats]


def _most_men(place: Place) -> int:
    return max(ways[-1].men for ways in place.builds.values())


def _limit_buyers(brief: Brief, platoon: FieldedPlatoon, places: list[Place]) -> None:
    """Only as many may buy a ride as are sure to stay within the limits on vehicles."""
    entries = brief.muster.rulebook.entries

    def is_foot(place: Place) -> bool:
        return all(entries[slug].is_foot for slug in place.builds)

    sure = [place for place in places if place.compulsory]
    spare = sum(unit.offer.carries and not unit.riders for unit in platoon.units)
    for place in places:
        if spare and not must_ride(brief, platoon, place):
            place.may_buy_ride = False
    if platoon.rules.of_kind(RuleKind.MOUNT_HALF):
        troops = sum(all(entries[slug].is_troops for slug in place.builds) for place in sure)
        room = troops // 2 - sum(is_foot(place) for place in places if place.seat)
        buyers = [place for place in places if is_foot(place) and place.may_buy_ride]
        for place in sorted(buyers, key=lambda place: -_most_men(place))[max(room, 0) :]:
            place.may_buy_ride = False
