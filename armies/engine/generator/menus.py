"""Puts a worth on everything that could fill a place, rides and emplacements included."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .. import taste
from ..edits.mounting import Load, for_sale
from ..edits.rides import is_waiting
from ..muster import Fielded, FieldedPlatoon
from .builds import Build, builds
from .places import Brief, Place, Reach
from .seats import sample

# The rate at which a unit is pictured, to judge what it usually costs.
USUAL_RATE = 1.5
SECOND_CHOICE, DEARER_CHOICE = 0.8, 0.65
UNANSWERED, SEAT_WASTED = 200.0, 40.0
SOFT_SKIN = 6


class Pick(NamedTuple):
    build: Build | None = None
    ride: Build | None = None
    emplacement: str = ""


@dataclass(slots=True)
class Menu:
    """The best pick at each price. A unit that the force has costs only its growth."""

    place: Place | None
    worths: dict[int, float] = field(default_factory=dict)
    picks: dict[int, Pick] = field(default_factory=dict)

    def offer(
        self,
        price: int,
        worth: float,
        build: Build | None = None,
        ride: Build | None = None,
        emplacement: str = "",
    ) -> None:
        if price not in self.worths or worth > self.worths[price]:
            self.worths[price], self.picks[price] = worth, Pick(build, ride, emplacement)


def unit_menus(brief: Brief, platoon: FieldedPlatoon, places: list[Place]) -> Iterator[Menu]:
    vehicles = for_sale(brief.muster, platoon)
    for place in places:
        menu = Menu(place)
        if not place.compulsory:
            menu.offer(0, 0.0)
        for slug, worth in _bases(brief, place).items():
            _offer_entry(brief, platoon, place, menu, slug, worth, vehicles)
        if menu.worths:
            yield menu


def _bases(brief: Brief, place: Place) -> dict[str, float]:
    """One entry is drawn as the favourite. The others are there for when it doesn't fit."""
    rulebook, random = brief.muster.rulebook, brief.random
    if place.unit:
        return dict.fromkeys(place.builds, 0.0)
    usual = {
        slug: max(ways, key=lambda build: build.worth - USUAL_RATE * build.price)
        for slug, ways in place.builds.items()
    }
    answers = [s for s in usual if taste.answers_tanks(rulebook, rulebook.entries[s])]
    slugs = answers if place.answers_tanks and answers else list(usual)
    [favourite] = random.choices(slugs, [_odds(brief, usual[slug]) for slug in slugs])
    rate = taste.of_unit(rulebook.entries[favourite], place.rank, brief.style)
    rate = max(rate, taste.COMPULSORY if place.compulsory else 0) * random.uniform(0.7, 1.3)
    if place.answers_tanks:
        rate = taste.ANSWER_TO_TANKS
    liked, bases = usual[favourite].price, {}
    for slug, build in usual.items():
        worth = rate * min(build.price, liked) + DEARER_CHOICE * max(build.price - liked, 0)
        worth *= 1 if slug == favourite else SECOND_CHOICE
        # A unit that costs nothing is always worth having.
        bases[slug] = worth + 1 - build.worth - (0 if slug in slugs else UNANSWERED)
    return bases


def _odds(brief: Brief, build: Build) -> float:
    """Favours regulars, and what takes a fair share of the allowance."""
    entry = brief.muster.rulebook.entries[build.slug]
    share = build.price / max(brief.muster.allowance, 1)
    odds = 3.0 if build.quality == "regular" else 1.0
    if entry.kind == "officer":
        return odds / build.price**2 if build.price else odds
    if entry.is_vehicle:
        odds *= 3 if entry.kind == "tank" else 1
        return odds * (0.1 if share > 0.2 * taste.LEANINGS[brief.style][1] + 0.1 else 1)
    return odds * (0.2 if share > 0.2 else 1)


def _offer_entry(
    brief: Brief,
    platoon: FieldedPlatoon,
    place: Place,
    menu: Menu,
    slug: str,
    base: float,
    vehicles: list[Fielded],
) -> None:
    rider = place.unit or sample(brief, platoon, slug)
    paid = place.unit.points if place.unit else 0
    seated = place.seat is not None and (
        place.unit is not None or Load(place.seat, []).takes(rider)
    )
    must = is_waiting(rider)
    may_buy = place.may_buy_ride and rider.entry.is_troops
    rides: dict[int, list[tuple[Build, float]]] = {}
    for build in place.builds[slug]:
        price, worth = build.price - paid, base + build.worth
        if (
            seated
            and not build.motorised
            and (build.men <= place.seats or rider.entry.kind == "gun")
        ):
            menu.offer(price, worth, build)
            continue
        if place.unit and place.unit.vehicle:
            continue
        worth -= SEAT_WASTED if place.seat else 0
        if build.motorised and any(rule.vehicles for rule in rider.offer.mount_rules):
            continue
        if build.motorised or not must:
            menu.offer(price, worth, build)
        if may_buy and not build.motorised:
            if build.men not in rides:
                sized = replace(rider, men=build.men)
                rides[build.men] = _rides(brief, platoon, sized, must, vehicles)
            for ride, more in rides[build.men]:
                menu.offer(price + ride.price, worth + more, build, ride)


def _rides(
    brief: Brief, platoon: FieldedPlatoon, rider: Fielded, must: bool, vehicles: list[Fielded]
) -> list[tuple[Build, float]]:
    """Usually the plainest vehicle that will do and the plainest armoured one, in three forms."""
    fit = [vehicle for vehicle in vehicles if Load(vehicle, []).takes(rider)]
    if not fit:
        return []
    armoured = [v for v in fit if (v.entry.damage or 0) > SOFT_SKIN][:1]
    plainest = fit[0].points
    squad = rider.entry.kind == "squad"
    # Who must ride gets the same worth in any vehicle that will do, so the cheapest wins.
    base = taste.COMPULSORY * plainest if must and not squad else 0.0
    rides = []
    shortlist = [fit[0], *armoured] if brief.reach is Reach.USUAL else fit
    for vehicle in dict.fromkeys(shortlist):
        ways = builds(brief.muster.rulebook, platoon.rules, vehicle.entry.slug)
        plain = next(b for b in ways if b.quality == vehicle.quality and not b.options)
        rate = taste.CARRIERS[brief.style] if squad and vehicle in armoured else taste.LUXURY
        worth = base + rate * (plain.price - (plainest if must else 0))
        by_price = sorted(ways, key=lambda build: build.price)
        for build in (plain, by_price[0], by_price[-1]):
            rides.append((build, worth + build.worth * (0.5 if build.worth > 0 else 1)))
    return rides


def shelter_menus(brief: Brief, places: list[Place]) -> Iterator[Menu]:
    """One emplacement at most for each unit that is sure to be there to use it."""
    now = brief.muster
    rulebook, allowed = now.rulebook, now.terms.emplacements
    if not now.force.scenario and (now.force.attacker or brief.reach is Reach.USUAL):
        return
    works = [rulebook.emplacements[slug] for slug in allowed]
    left = {s: n - now.force.emplacements.get(s, 0) for s, n in allowed.items() if n is not None}
    rate = taste.SHELTER if now.force.scenario else taste.SHELTER_IN_FREE_PLAY
    kinds = [rulebook.entries[next(iter(p.builds))].kind for p in places if p.compulsory]
    kinds = [kind for kind in kinds if any(kind in work.shelters for work in works)]
    had = sum(now.force.emplacements.values())
    dug_in = sum(now.force.emplacements.get(work.slug, 0) for work in works if work.shelters)
    for number, kind in enumerate(kinds[dug_in:]):
        menu = Menu(None)
        if had + number >= now.terms.min_emplacements:
            menu.offer(0, 0.0)
        worth = rate * brief.random.uniform(0.7, 1.3)
        for work in works:
            if kind in work.shelters and left.get(work.slug, 1) > 0:
                menu.offer(work.cost, worth * work.cost, emplacement=work.slug)
                if work.slug in left:
                    left[work.slug] -= 1
        if menu.worths:
            yield menu
