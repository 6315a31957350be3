"""Shares out the seats that a platoon already has, and says who may buy a ride."""

from dataclasses import replace

from ..checks import transport
from ..checks.transport import carried, seats_taken
from ..edits.base import with_changed
from ..edits.mounting import Load
from ..force import Force, Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force
from ..vocabulary import RuleKind
from .brief import Brief
from .places import Place


def share_seats(brief: Brief, platoon: ResolvedPlatoon, places: list[Place]) -> None:
    """Each place gets seats of its own, so that no two choices can overfill a vehicle."""
    for place in places:
        if place.unit and place.unit.vehicle:
            place.seat, place.seats, place.may_buy_ride = place.unit.vehicle, place.unit.men, False
    riders = {
        place: [place.unit] if place.unit else [brief.sample(platoon, s) for s in place.builds]
        for place in sorted(places, key=lambda place: (not place.compulsory, -_most_men(place)))
    }
    vehicles = sorted(filter(_is_ride, platoon.units), key=lambda vehicle: vehicle.offer.carries)
    for vehicle in vehicles:
        _share(brief, vehicle, riders)
    taken = {place.seat for place in places}
    empty = sum(vehicle.offer.carries and vehicle not in taken for vehicle in vehicles)
    # Squads have first call on a ride, unless the aim is to spend: they may have other ways to.
    _limit_buyers(platoon, dict(reversed(riders.items())) if brief.lavish else riders, empty)


def _is_ride(unit: ResolvedUnit) -> bool:
    return unit.offer.carries or unit.offer.tows


def _share(brief: Brief, vehicle: ResolvedUnit, riders: dict[Place, list[ResolvedUnit]]) -> None:
    """Seats go to those who must ride. A vehicle that can only tow gets a gun that it can pull."""
    load = Load(vehicle, carried(vehicle))
    _make_room(load, [place for place in riders if place.seat is vehicle])
    for place, units in riders.items():
        needy = [u for u in units if brief.must_ride(u) or not vehicle.offer.carries]
        if not place.seat and (fitting := list(filter(load.takes, needy))):
            rider = max(fitting, key=lambda rider: rider.men)
            place.seat, place.seats, place.may_buy_ride = vehicle, rider.men, bool(load.riders)
            if not vehicle.offer.carries:
                place.builds = {
                    gun.unit_type.slug: place.builds[gun.unit_type.slug] for gun in fitting
                }
            load.riders.append(rider)
            _make_room(load, [place])


def _make_room(load: Load, places: list[Place]) -> None:
    """Deals the free seats, one at a time, to the largest units that could fill them."""
    free = load.vehicle.unit_type.seats - seats_taken(load.riders)
    for _ in range(free if load.riders else 0):
        if hungry := [place for place in places if _most_men(place) > place.seats]:
            min(hungry, key=lambda place: (-_most_men(place), place.seats)).seats += 1
            load.riders.append(replace(load.riders[0], men=1))


def _most_men(place: Place) -> int:
    return max(ways[-1].men for ways in place.builds.values())


def _limit_buyers(
    platoon: ResolvedPlatoon, riders: dict[Place, list[ResolvedUnit]], empty: int
) -> None:
    """Only as many may buy a ride as are sure to stay within the limits on vehicles."""
    foot = [p for p, units in riders.items() if p.may_buy_ride and units[0].unit_type.is_foot]
    walkers = [place for place in foot if not riders[place][0].offer.mount_rules]
    for place in walkers[:empty]:
        place.may_buy_ride = False
    if platoon.rules.of_kind(RuleKind.MOUNT_HALF):
        troops = sum(p.compulsory and units[0].unit_type.is_troops for p, units in riders.items())
        riding = sum(bool(unit.vehicle and unit.unit_type.is_foot) for unit in platoon.units)
        buyers = [place for place in foot if place.may_buy_ride]
        for place in buyers[max(troops // 2 - riding - empty, 0) :]:
            place.may_buy_ride = False


def fill_empty_vehicles(now: ResolvedForce, own: ResolvedForce) -> Force:
    """Each empty transport takes on the largest unit that it lawfully can."""
    fixed = {id for id, unit in own.units.items() if unit.vehicle}
    moved: list[Unit] = []
    for platoon in now.platoons:
        for id in [unit.id for unit in platoon.units if _is_ride(unit) and not unit.riders]:
            platoon = _filled(now, platoon, id, fixed)
        moved += [unit.unit for unit in platoon.units]
    return with_changed(now.force, *moved)


def _filled(
    now: ResolvedForce, platoon: ResolvedPlatoon, id: str, fixed: set[str]
) -> ResolvedPlatoon:
    if any(unit.vehicle and unit.vehicle.platoon != unit.platoon for unit in platoon.units):
        return platoon
    [vehicle] = (unit for unit in platoon.units if unit.id == id)
    alone = replace(now.force, platoons=(platoon.platoon,))
    for unit in sorted(platoon.units, key=lambda unit: (unit.mounted, -unit.men)):
        free = unit.id not in fixed and (unit.vehicle is None or len(unit.vehicle.riders) > 1)
        if free and unit.unit_type.is_troops and Load(vehicle, []).takes(unit):
            force = with_changed(alone, replace(unit.unit, rides_in=id))
            [tried] = resolve_force(now.rulebook, force).platoons
            if not any(transport.check(now.rulebook, tried)):
                return tried
    return platoon
