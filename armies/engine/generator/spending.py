"""One attempt at spending the allowance: places, their menus, the knapsack, and the force."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..document import limits
from ..force import Force, Platoon, Unit, with_changed, without
from ..resolve import ResolvedForce, ResolvedPlatoon
from . import knapsack, weights
from .builds import Build
from .menus import Menu, Rides, emplacement_menus, unit_menus
from .minimum import with_units
from .plan import Plan

MAX_UNSPENT = 5
# Beyond this many, empty platoons of one selector share their menus.
DISTINCT_PLATOONS = 6


def spend(plan: Plan) -> Force | None:
    """None if even the cheapest items cost too much."""
    resolved = plan.resolved
    force = without(resolved.force, plan.alternatives)
    refund = sum(resolved.units[id].points for id in plan.alternatives)
    budget = resolved.allowance - resolved.points + refund
    rows = list(_rows(plan))
    emplacements = list(emplacement_menus(plan, [m.place for row in rows for m in row if m.place]))
    for selector, row in _more_platoons(plan, _worths(*rows, emplacements), budget):
        rows.append(row)
        force = replace(force, platoons=(*force.platoons, Platoon(selector)))
    rows = _within_the_limit(len(force.units), rows)
    prices = _choose([menu for row in (*rows, emplacements) for menu in row], budget)
    return None if prices is None else _assemble(force, rows, emplacements, prices)


def _choose(menus: list[Menu], budget: int) -> list[int] | None:
    """If the squads all come out alike, one of them must differ, unless that wastes points."""
    worths = _worths(menus)
    if (prices := knapsack.choose(worths, budget, MAX_UNSPENT)) is None:
        return None
    squads = {
        number: build
        for number, (menu, price) in enumerate(zip(menus, prices, strict=True))
        if menu.is_squad and (build := menu.items[price].build)
    }
    looks = [_looks(build) for build in squads.values()]
    if len(looks) < 2 or any(each != looks[0] for each in looks):
        return prices
    *kept, changed = sorted(squads, key=lambda number: len(worths[number]))
    worths[changed] = {
        price: worths[changed][price]
        for price, item in menus[changed].items.items()
        if item.build and _looks(item.build) != looks[0]
    }
    for number in kept:
        worths[number] = {prices[number]: 0.0}
    varied = knapsack.choose(worths, budget, MAX_UNSPENT) if worths[changed] else None
    return varied if varied and sum(varied) >= min(sum(prices), budget - MAX_UNSPENT) else prices


def _looks(build: Build) -> tuple[object, ...]:
    return build.slug, build.quality, build.men, build.options


def _rows(plan: Plan) -> Iterator[list[Menu]]:
    shared: dict[str, list[Menu]] = {}
    rides: Rides = {}
    for platoon in plan.resolved.platoons:
        selector = platoon.platoon.selector
        has_own_units = any(unit.id not in plan.alternatives for unit in platoon.units)
        if has_own_units or platoon.index < DISTINCT_PLATOONS:
            yield unit_menus(plan, platoon, rides)
        else:
            if selector not in shared:
                shared[selector] = unit_menus(plan, platoon, rides)
            yield shared[selector]


def _more_platoons(
    plan: Plan, menus: list[dict[int, float]], budget: int
) -> Iterator[tuple[str, list[Menu]]]:
    """Another platoon joins once the others would be buying things of little worth."""
    resolved = plan.resolved
    rate = weights.another_platoon(plan.style, resolved.force.scenario is None, plan.chose_platoons)
    stretch = 1 if resolved.force.scenario else weights.STRETCH

    def would_spend(menus: list[dict[int, float]]) -> float:
        return min(stretch * knapsack.spent_at(menus, rate), sum(map(max, menus)))

    wanted, least = would_spend(menus), sum(map(min, menus))
    platoons, units = len(resolved.platoons), len(resolved.units)
    wants_infantry = not plan.chose_platoons and resolved.allowance >= weights.COMBINED_ARMS
    wants_infantry &= not any(_offers_squads(resolved, platoon) for platoon in resolved.platoons)
    rows: dict[str, list[Menu]] = {}
    for selector in plan.more_selectors:
        if (wanted >= budget and not wants_infantry) or platoons == limits.PLATOONS:
            return
        row = rows.get(selector) or rows.setdefault(selector, _new_platoon(plan, selector))
        if not row:
            continue
        price = sum(map(min, _worths(row)))
        size = sum(_adds(menu) for menu in row if not _optional(menu))
        if least + price <= budget and units + size <= limits.UNITS:
            wanted, wants_infantry = wanted + would_spend(_worths(row)), False
            least, platoons, units = least + price, platoons + 1, units + size
            yield selector, row


def _offers_squads(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> bool:
    offers = platoon.rules.offers(resolved.rulebook.unit_types)
    return any(offer.unit_type.kind == "squad" for offer in offers)


def _new_platoon(plan: Plan, selector: str) -> list[Menu]:
    """In free play it is worked out alone, since no other platoon bears on it.

    Empty if its compulsory units are all excluded.
    """
    force = plan.resolved.force
    others = force.platoons if force.scenario else ()
    larger = replace(force, platoons=(*others, Platoon(selector)))
    filled = with_units(plan.rulebook, larger, excluded=plan.wishes.unwanted)
    own = filled.verdict.resolved
    if any(p.missing and p.platoon == len(others) for p in filled.verdict.problems):
        return []
    alone = replace(plan, resolved=own, alternatives=filled.alternatives, rebuildable=())
    return unit_menus(alone, own.platoons[-1], {})


def _worths(*rows: list[Menu]) -> list[dict[int, float]]:
    return [menu.worths for row in rows for menu in row]


def _optional(menu: Menu) -> bool:
    return menu.place is not None and not menu.place.compulsory


def _adds(menu: Menu) -> int:
    """How many units an item from this menu could add to the force."""
    new = menu.place is not None and menu.place.unit is None
    return new + (menu.shares_ride or any(item.ride for item in menu.items.values()))


def _within_the_limit(units: int, rows: list[list[Menu]]) -> list[list[Menu]]:
    """Where the document can't hold everything, spare rides go, and then the cheapest places."""
    if units + sum(_adds(menu) for row in rows for menu in row) <= limits.UNITS:
        return rows
    rows = [[menu.without_spare_rides() for menu in row] for row in rows]
    excess = units + sum(_adds(menu) for row in rows for menu in row) - limits.UNITS
    optional = [(row, menu) for row in reversed(rows) for menu in row if _optional(menu)]
    for row, menu in sorted(optional, key=lambda pair: max(pair[1].worths) / _adds(pair[1])):
        if excess > 0:
            excess -= _adds(menu)
            row.remove(menu)
    return rows


def _assemble(
    force: Force, rows: list[list[Menu]], emplacements: list[Menu], prices: list[int]
) -> Force:
    ids, chosen = force.fresh_ids(), iter(prices)
    platoons = []
    grown: list[Unit] = []
    bought = Counter(force.emplacements)
    for platoon, row in zip(force.platoons, rows, strict=True):
        added: list[Unit] = []
        vehicles = []
        for menu in row:
            place, (build, ride, seated, shelter) = menu.place, menu.items[next(chosen)]
            bought[shelter] += 1
            if place is None or build is None:
                continue
            own = place.unit
            unit = own.unit if own else Unit(next(ids), build.slug)
            same = own and (own.quality, own.men, unit.options)
            if same != (build.quality, build.men, build.options):
                unit = build.of(unit)
            if ride:
                vehicles.append(ride.of(Unit(next(ids), ride.slug)))
                unit = replace(unit, rides_in=vehicles[-1].id)
            elif place.seat and seated:
                unit = replace(unit, rides_in=place.seat.id)
            (grown if own else added).append(unit)
        platoons.append(replace(platoon, units=(*platoon.units, *added, *vehicles)))
    bought.update(menu.items[next(chosen)].emplacement for menu in emplacements)
    del bought[""]
    force = replace(force, platoons=tuple(platoons), emplacements=dict(bought))
    return with_changed(force, *grown)
