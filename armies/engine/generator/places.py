"""A platoon as a row of places, each with a menu of what could fill it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..checks.slots import meets
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from ..rules import Rule, Slot
from ..transport import Load, carried
from ..vocabulary import TOWS, TRANSPORTS, RuleKind
from . import weights
from .builds import Build, as_it_is, builds, builds_of_same_miniatures, is_unequipped, larger_builds
from .plan import Plan

# A slot with no maximum is filled this far.
OPEN_SLOT = 6
CHEAPEST, DEAREST = 1, 3


@dataclass(slots=True, eq=False)
class Place:
    """`unit` is in it already. A `seat` is kept for it in a vehicle that the force has."""

    builds: dict[str, list[Build]]
    rank: int = 0
    unit: ResolvedUnit | None = None
    compulsory: bool = True
    is_anti_tank: bool = False
    seat: ResolvedUnit | None = None
    seats: int = 0
    may_buy_ride: bool = True


def places_of(plan: Plan, platoon: ResolvedPlatoon) -> list[Place]:
    filled = platoon.units_by_slot()
    places: list[Place] = []
    for slot in platoon.rules.slots.values():
        places += _slot_places(plan, platoon, slot, filled.get(slot.slug, []))
    places = _with_officer(plan, places)
    _share_limited(plan.rulebook, platoon, places)
    _require_options(plan.rulebook, platoon, places)
    _mark_anti_tank(plan, places)
    _share_seats(plan, platoon, places)
    return places


def _slot_places(
    plan: Plan, platoon: ResolvedPlatoon, slot: Slot, units: list[ResolvedUnit]
) -> Iterator[Place]:
    rulebook, rules, equipment = plan.rulebook, platoon.rules, plan.wishes.equipment
    kept = [unit for unit in units if unit.id not in plan.alternatives]
    for rank, unit in enumerate(kept):
        yield Place({unit.unit_type.slug: _kept_builds(plan, platoon, unit)}, rank, unit)
    # A collection's miniatures have been chosen already.
    if slot.slug in (TRANSPORTS, TOWS) or plan.wishes.collection:
        return
    lists = [set(plan.alternatives[unit.id]) for unit in units if unit.id in plan.alternatives]
    compulsory = len(lists)
    offers = (rules.offer(rulebook.unit_types[slug]) for slug in slot.units)
    offered = [each.unit_type.slug for each in offers if each.available and not each.free_rule]
    offered = [slug for slug in offered if slug not in plan.wishes.unwanted]
    lists += [set(offered) for _ in range(len(units), OPEN_SLOT if slot.max is None else slot.max)]
    _share_capped(slot, kept, lists)
    for number, slugs in enumerate(lists):
        if slugs:
            choices = _few_of(plan, platoon, [slug for slug in offered if slug in slugs])
            yield Place(
                {slug: list(builds(rulebook, rules, slug, equipment)) for slug in choices},
                rank=len(kept) + number,
                compulsory=number < compulsory or plan.fill_all,
            )


def _few_of(plan: Plan, platoon: ResolvedPlatoon, slugs: list[str]) -> list[str]:
    """Without its shortlist an army book's slot is very long. Its ends spend much, or little."""
    if not platoon.rules.selector.army or len(slugs) <= CHEAPEST + DEAREST:
        return slugs

    def most(slug: str) -> int:
        offer = platoon.rules.offer(plan.rulebook.unit_types[slug])
        return max(offer.unit_type.price(q, offer.unit_type.max_men) for q in offer.qualities)

    by_price = sorted(slugs, key=most)
    kept = {*by_price[:CHEAPEST], *by_price[-DEAREST:], *plan.wishes.main}
    return [slug for slug in slugs if slug in kept]


def _kept_builds(plan: Plan, platoon: ResolvedPlatoon, unit: ResolvedUnit) -> list[Build]:
    """A unit whose men or options the player set is left alone, unless nothing else will do."""
    rulebook, wishes, added = plan.rulebook, plan.wishes, unit.id in plan.rebuildable
    in_range = unit.men == unit.unit_type.nearest_men(unit.men)
    may_grow = is_unequipped(unit) or (plan.grow and in_range and unit.unit.price is None)
    if not added and (unit.id in wishes.locked or not may_grow):
        return [as_it_is(unit)]
    if wishes.collection:
        return builds_of_same_miniatures(rulebook, unit, wishes.equipment, keep_all=not added)
    if added:
        return list(builds(rulebook, platoon.rules, unit.unit_type.slug, wishes.equipment))
    return larger_builds(rulebook, unit, wishes.equipment)


def _with_officer(plan: Plan, places: list[Place]) -> list[Place]:
    """Where the rules leave a platoon's officer optional, it has squads only if it has him."""

    def of_kind(kind: str) -> list[Place]:
        return [p for p in places if plan.rulebook.unit_types[next(iter(p.builds))].kind == kind]

    squads, officers = of_kind("squad"), of_kind("officer")
    if not squads or not officers:
        return places
    led = any(place.compulsory for place in officers)
    if plan.add_infantry and (squads[0].compulsory or plan.affords_infantry):
        squads[0].compulsory = True
        officers[0].compulsory |= not led
    elif not led:
        return [place for place in places if place.compulsory or place not in squads]
    return places


def _share_capped(slot: Slot, kept: list[ResolvedUnit], lists: list[set[str]]) -> None:
    """A capped unit is left on only as many menus as its cap, so that no choice can pass it."""
    shares = [0] * len(lists)
    for slug, cap in slot.caps.items():
        room = max(cap - sum(unit.unit_type.slug == slug for unit in kept), 0)
        holders = [number for number, slugs in enumerate(lists) if slug in slugs]
        holders.sort(key=shares.__getitem__)
        for number in holders[:room]:
            shares[number] += 1
        for number in holders[room:]:
            lists[number].discard(slug)


def _share_limited(rulebook: Rulebook, platoon: ResolvedPlatoon, places: list[Place]) -> None:
    """The same for a quality or an option that only so many units may have."""
    for rule in platoon.rules.shared_limits:
        left, candidates = rule.count or 0, []
        for place in places:
            uses = [_uses(rulebook, rule, b) for ways in place.builds.values() for b in ways]
            if all(uses):
                left -= 1
            elif any(uses):
                candidates.append(place)
        for place in candidates[max(left, 0) :]:
            for slug, ways in place.builds.items():
                place.builds[slug] = [build for build in ways if not _uses(rulebook, rule, build)]
            place.builds = {slug: ways for slug, ways in place.builds.items() if ways}


def _require_options(rulebook: Rulebook, platoon: ResolvedPlatoon, places: list[Place]) -> None:
    """The first compulsory place that can meet such a rule is left no other choice."""
    for rule in platoon.rules.required_options:
        able = []
        for place in (place for place in places if place.compulsory):
            meeting = {
                slug: [b for b in ways if meets(rule, rulebook.unit_types[slug], b.options)]
                for slug, ways in place.builds.items()
            }
            if any(meeting.values()):
                able.append((place, meeting))
        able.sort(key=lambda pair: (pair[0].builds != pair[1], -sum(map(bool, pair[1].values()))))
        for place, meeting in able[: rule.min]:
            place.builds = {slug: ways for slug, ways in meeting.items() if ways}


def _uses(rulebook: Rulebook, rule: Rule, build: Build) -> bool:
    return rule.is_used_by(rulebook.unit_types[build.slug], build.quality, build.options)


def _mark_anti_tank(plan: Plan, places: list[Place]) -> None:
    """Marks the place that is to hold an anti-tank weapon: a compulsory one, if it can."""
    if not plan.needs_anti_tank:
        return
    rulebook = plan.rulebook
    able = [
        place
        for place in places
        if place.unit is None
        and any(weights.is_anti_tank(rulebook, rulebook.unit_types[slug]) for slug in place.builds)
    ]
    if able:
        min(able, key=lambda place: not place.compulsory).is_anti_tank = True
        plan.needs_anti_tank = False


def _share_seats(plan: Plan, platoon: ResolvedPlatoon, places: list[Place]) -> None:
    """Each place gets seats of its own, so that no two choices can overfill a vehicle."""
    for place in places:
        if place.unit and place.unit.vehicle:
            place.seat, place.seats, place.may_buy_ride = place.unit.vehicle, place.unit.men, False
    riders = {
        place: [place.unit] if place.unit else [plan.sample(platoon, s) for s in place.builds]
        for place in sorted(places, key=lambda place: (not place.compulsory, -_max_men(place)))
    }
    vehicles = [unit for unit in platoon.units if unit.offer.takes_riders]
    for vehicle in sorted(vehicles, key=lambda vehicle: vehicle.offer.carries):
        _share(plan, platoon, vehicle, riders)
    taken = {place.seat for place in places}
    empty = sum(vehicle.offer.carries and vehicle not in taken for vehicle in vehicles)
    # Squads get rides first, unless the aim is to spend: they may have other ways to.
    _limit_buyers(platoon, dict(reversed(riders.items())) if plan.fill_all else riders, empty)


def _share(
    plan: Plan,
    platoon: ResolvedPlatoon,
    vehicle: ResolvedUnit,
    riders: dict[Place, list[ResolvedUnit]],
) -> None:
    """Seats go to those who must ride. A vehicle that can only tow gets a gun that it can pull."""
    load = Load(vehicle, carried(vehicle))
    _make_room(load, [place for place in riders if place.seat is vehicle])
    for place, units in riders.items():
        wanting = [u for u in units if plan.must_ride(u) or not vehicle.offer.carries]
        wanted = plan.wishes.rides_of(platoon, units[0])
        if wanted and vehicle.id in plan.rebuildable and vehicle.unit.slug not in wanted:
            continue
        if not place.seat and (fitting := list(filter(load.takes, wanting))):
            rider = max(fitting, key=lambda rider: rider.men)
            place.seat, place.seats, place.may_buy_ride = vehicle, rider.men, bool(load.riders)
            if not vehicle.offer.carries:
                place.builds = {gun.unit.slug: place.builds[gun.unit.slug] for gun in fitting}
            load.riders.append(rider)
            _make_room(load, [place])


def _make_room(load: Load, places: list[Place]) -> None:
    """Deals the free seats, one at a time, to the largest units that could fill them."""
    for _ in range(load.free_seats if load.riders else 0):
        if growing := [place for place in places if _max_men(place) > place.seats]:
            min(growing, key=lambda place: (-_max_men(place), place.seats)).seats += 1
            load.riders.append(replace(load.riders[0], men=1))


def _max_men(place: Place) -> int:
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
