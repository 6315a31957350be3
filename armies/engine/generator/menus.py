"""Puts a worth on everything that could fill a place, and on emplacements."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..transport import Load
from ..transport.mounting import for_sale
from . import weights
from .builds import Build, builds
from .places import Place, places_of
from .plan import Plan

# The worth per point at which a unit's usual build, and so its usual price, is chosen.
USUAL_RATE = 1.5
SECOND_CHOICE = 0.8
NOT_WANTED, SEAT_WASTED = 200.0, 100.0
SOFT_SKIN = 6

Vehicles = list[ResolvedUnit]
Rides = dict[object, list[tuple[Build, float]]]


class MenuItem(NamedTuple):
    build: Build | None = None
    ride: Build | None = None
    seated: bool = False
    emplacement: str = ""


@dataclass(slots=True, eq=False)
class Menu:
    """The best item at each price. A unit that the force has costs only its growth."""

    place: Place | None
    worths: dict[int, float] = field(default_factory=dict)
    items: dict[int, MenuItem] = field(default_factory=dict)
    shares_ride: bool = False
    is_squad: bool = False

    def offer(
        self,
        price: int,
        worth: float,
        build: Build | None = None,
        ride: Build | None = None,
        seated: bool = False,
        emplacement: str = "",
    ) -> None:
        if price not in self.worths or worth > self.worths[price]:
            self.worths[price] = worth
            self.items[price] = MenuItem(build, ride, seated, emplacement)

    def without_spare_rides(self) -> "Menu":
        on_foot = {price: item for price, item in self.items.items() if not item.ride}
        items = on_foot if any(item.build for item in on_foot.values()) else self.items
        return replace(self, worths={price: self.worths[price] for price in items}, items=items)


def unit_menus(plan: Plan, platoon: ResolvedPlatoon, rides: Rides) -> list[Menu]:
    """`rides` keeps what is worked out here for the plan's other platoons."""
    menus, wishes = [], plan.wishes
    vehicles = [] if wishes.collection else for_sale(plan.resolved, platoon, False, wishes.unwanted)
    for place in places_of(plan, platoon):
        menu = Menu(place)
        if not place.compulsory:
            menu.offer(0, -SEAT_WASTED if place.seat and not place.may_buy_ride else 0.0)
        for slug, worth in _base_worths(plan, place).items():
            rider = place.unit or plan.sample(platoon, slug)
            _offer_unit_type(plan, place, menu, rider, worth, vehicles, rides)
        if menu.worths:
            menus.append(menu if place.compulsory else _dug_in(plan, menu))
    return menus


def _dug_in(plan: Plan, menu: Menu) -> Menu:
    """An optional unit that is to be dug in comes with its emplacement."""
    slugs = [item.build.slug for item in menu.items.values() if item.build]
    if not slugs or not (shelters := plan.shelters(plan.rulebook.unit_types[slugs[0]].kind)):
        return menu
    shelter, sheltered = plan.random.choice(shelters), replace(menu, worths={}, items={})
    for price, (build, ride, seated, _) in menu.items.items():
        more, slug = (shelter.cost, shelter.slug) if build else (0, "")
        sheltered.offer(price + more, menu.worths[price] + more, build, ride, seated, slug)
    return sheltered


def _base_worths(plan: Plan, place: Place) -> dict[str, float]:
    """One unit type is drawn as the favourite. The others are there for when it doesn't fit."""
    rulebook, random = plan.rulebook, plan.random
    if place.unit:
        return dict.fromkeys(place.builds, 0.0)
    usual = {
        slug: max(ways, key=lambda build: build.worth - USUAL_RATE * build.price)
        for slug, ways in place.builds.items()
    }
    anti_tank = [s for s in usual if weights.is_anti_tank(rulebook, rulebook.unit_types[s])]
    slugs = anti_tank if place.is_anti_tank and anti_tank else list(usual)
    preferred = [slug for slug in slugs if slug in plan.wishes.preferences.prefer]
    slugs = preferred or slugs
    [favourite] = random.choices(slugs, [plan.odds(s, usual[s].price) for s in slugs])
    rate = weights.of_unit(rulebook.unit_types[favourite], place.rank, plan.style)
    rate = max(rate, weights.COMPULSORY if place.compulsory or preferred else 0)
    rate *= random.uniform(0.7, 1.3)
    if place.is_anti_tank:
        rate = weights.ANTI_TANK
    liked, bases = usual[favourite].price, {}
    for slug, build in usual.items():
        worth = rate * min(build.price, liked) * (1 if slug == favourite else SECOND_CHOICE)
        dearer = max(build.price - liked, 0)
        worth += weights.of_dearer(rulebook.unit_types[slug], plan.style) * dearer
        # A unit that costs nothing is always worth having.
        bases[slug] = worth + 1 - build.worth - (0 if slug in slugs else NOT_WANTED)
    return bases


def _offer_unit_type(
    plan: Plan,
    place: Place,
    menu: Menu,
    rider: ResolvedUnit,
    base: float,
    vehicles: Vehicles,
    rides: Rides,
) -> None:
    paid = place.unit.points if place.unit else 0
    seats = _seats_for(place, rider)
    must, squad = plan.must_ride(rider), rider.unit_type.kind == "squad"
    menu.is_squad = squad
    menu.shares_ride = must and plan.share_rides and rider.unit_type.is_foot and not squad
    may_buy = place.may_buy_ride and rider.unit_type.is_troops and not menu.shares_ride
    may_buy &= must or rider.id not in plan.wishes.locked
    may_motorise = not rider.vehicle and not any(r.vehicles for r in rider.offer.mount_rules)
    # Not every squad is built alike: one is lean and another well equipped, and a few are veterans.
    variation = plan.random.uniform(*weights.SQUAD_VARIATION) if squad else 1
    elite = squad and not place.unit and plan.random.random() < weights.ELITE_SQUADS
    rules = plan.resolved.platoons[rider.platoon].rules
    alike = rules, rider.unit_type.slug, must, rider.motorised
    for build in place.builds[rider.unit_type.slug]:
        price, worth = build.price - paid, base + variation * build.worth
        if elite and build.quality == "veteran":
            worth += weights.ELITE * rider.unit_type.price(build.quality, build.men)
        if build.men <= seats and not build.motorised:
            menu.offer(price, worth, build, seated=True)
        worth -= SEAT_WASTED if place.seat else 0
        if build.motorised:
            if may_motorise:
                menu.offer(price, worth, build)
            continue
        if menu.shares_ride:
            seat_price = weights.SEAT_PRICE * build.men
            menu.offer(price + seat_price, worth + seat_price, build)
        elif not must and not rider.vehicle:
            menu.offer(price, worth, build)
        if may_buy:
            if (key := (alike, build.men)) not in rides:
                rides[key] = _rides(plan, replace(rider, men=build.men), vehicles)
            for ride, more in rides[key]:
                menu.offer(price + ride.price, worth + more, build, ride)


def _seats_for(place: Place, rider: ResolvedUnit) -> float:
    """How many of this unit's men the place's vehicle would take."""
    if place.seat is None or not (rider.vehicle or Load(place.seat, []).takes(rider)):
        return -inf
    return inf if rider.unit_type.is_gun else place.seats


def _rides(plan: Plan, rider: ResolvedUnit, vehicles: Vehicles) -> list[tuple[Build, float]]:
    """Usually the plainest vehicle that will do and the plainest armoured one, in three forms."""
    fit = [vehicle for vehicle in vehicles if Load(vehicle, []).takes(rider)]
    if not fit:
        return []
    platoon = plan.resolved.platoons[rider.platoon]
    wanted = [v for v in fit if v.unit.slug in plan.wishes.rides_of(platoon, rider)]
    fit = wanted or fit
    armoured = [v for v in fit if (v.unit_type.damage or 0) > SOFT_SKIN][:1]
    plainest, rules = fit[0].points, platoon.rules
    must, squad = plan.must_ride(rider), rider.unit_type.kind == "squad"
    # Who must ride gets the same worth in any vehicle that will do, so the cheapest wins.
    base = weights.COMPULSORY * plainest if must and rider.unit_type.is_gun else 0.0
    base += weights.WANTED_RIDE * plainest if must and wanted else 0.0
    rides = []
    for vehicle in fit if plan.fill_all else dict.fromkeys([fit[0], *armoured]):
        ways = builds(plan.rulebook, rules, vehicle.unit_type.slug, plan.wishes.equipment)
        plain = next(b for b in ways if b.quality == vehicle.quality and not b.options)
        rate = weights.CARRIERS[plan.style] if vehicle in armoured else weights.LUXURY
        rate = rate if squad else weights.TEAM_CAR
        worth = base + rate * (plain.price - (plainest if must else 0))
        by_price = sorted(ways, key=lambda build: build.price)
        for build in (plain, by_price[0], by_price[-1]):
            rides.append((build, worth + build.worth * (0.5 if build.worth > 0 else 1)))
    return rides


def emplacement_menus(plan: Plan, places: list[Place]) -> Iterator[Menu]:
    """One emplacement at most for each unit that is sure to be there to use it."""
    rulebook, force, terms = plan.rulebook, plan.resolved.force, plan.resolved.terms
    allowed = terms.emplacements
    if not force.scenario and (force.attacker or not plan.fill_all):
        return
    on_offer = [rulebook.emplacements[slug] for slug in allowed]
    left = {s: n - force.emplacements.get(s, 0) for s, n in allowed.items() if n is not None}
    rate = weights.SHELTER if force.scenario else weights.SHELTER_IN_FREE_PLAY
    kinds = [rulebook.unit_types[next(iter(p.builds))].kind for p in places if p.compulsory]
    kinds = [kind for kind in kinds if any(kind in each.shelters for each in on_offer)]
    if dug_in := [kind for kind in kinds if plan.shelters(kind)]:
        kinds = dug_in
    had = sum(force.emplacements.values())
    sheltered = sum(force.emplacements.get(each.slug, 0) for each in on_offer if each.shelters)
    for number, kind in enumerate(kinds[sheltered:]):
        menu = Menu(None)
        if had + number >= terms.min_emplacements:
            menu.offer(0, 0.0)
        worth = rate * plan.random.uniform(0.7, 1.3)
        for each in on_offer:
            if kind in each.shelters and left.get(each.slug, 1) > 0:
                # Any emplacement digs a unit in, so the least of them has most of the worth.
                more = weights.DUG_IN * min(e.cost for e in plan.shelters(kind)) if dug_in else 0
                menu.offer(each.cost, worth * each.cost + more, emplacement=each.slug)
                if each.slug in left:
                    left[each.slug] -= 1
        if menu.worths:
            yield menu
