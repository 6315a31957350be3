"""One attempt at spending the allowance: places, their menus, the knapsack, and the force."""

from collections.abc import Iterator
from dataclasses import replace

from ..document import limits
from ..edits.base import with_changed, without
from ..force import Force, Platoon, Unit
from ..resolve import ResolvedForce, ResolvedPlatoon
from . import knapsack, weights
from .brief import Brief
from .menus import Menu, unit_menus
from .places import places_of
from .seats import share_seats
from .shelters import shelter_menus
from .skeleton import with_units

SLACK = 5
# Beyond this many, empty platoons of one selector share their menus.
DISTINCT_PLATOONS = 6


def spend(brief: Brief, spare_selectors: list[str]) -> Force | None:
    """None if even the cheapest picks cost too much. `spare_selectors` may give more platoons."""
    now = brief.resolved
    force = without(now.force, brief.stand_ins)
    budget = now.allowance - now.points + sum(now.units[id].points for id in brief.stand_ins)
    rows = list(_rows(brief))
    shelters = list(shelter_menus(brief, [m.place for row in rows for m in row if m.place]))
    for selector, row in _more_platoons(brief, spare_selectors, _worths(*rows, shelters), budget):
        rows.append(row)
        force = replace(force, platoons=(*force.platoons, Platoon(selector)))
    rows = _within_the_limit(len(force.units), rows)
    prices = knapsack.choose(_worths(*rows, shelters), budget, SLACK)
    return None if prices is None else _assemble(force, rows, shelters, prices)


def _rows(brief: Brief) -> Iterator[list[Menu]]:
    shared: dict[str, list[Menu]] = {}
    for platoon in brief.resolved.platoons:
        selector = platoon.platoon.selector
        if platoon.index < DISTINCT_PLATOONS or any(
            u.id not in brief.stand_ins for u in platoon.units
        ):
            yield _menus(brief, platoon)
        else:
            yield shared.get(selector) or shared.setdefault(selector, _menus(brief, platoon))


def _more_platoons(
    brief: Brief, selectors: list[str], menus: list[dict[int, float]], budget: int
) -> Iterator[tuple[str, list[Menu]]]:
    """Another platoon joins once the others would be buying things of little worth."""
    now = brief.resolved
    rate = weights.another_platoon(brief.style, now.force.scenario is None, brief.chose_platoons)
    stretch = 1 if now.force.scenario else weights.STRETCH

    def appetite(menus: list[dict[int, float]]) -> float:
        return min(stretch * knapsack.spent_at(menus, rate), sum(map(max, menus)))

    wanted, least = appetite(menus), sum(map(min, menus))
    platoons, units = len(now.platoons), len(now.units)
    wants_infantry = not brief.chose_platoons and now.allowance >= weights.COMBINED_ARMS
    wants_infantry &= not any(_offers_squads(now, platoon) for platoon in now.platoons)
    rows: dict[str, list[Menu]] = {}
    for selector in selectors:
        if (wanted >= budget and not wants_infantry) or platoons == limits.PLATOONS:
            return
        row = rows.get(selector) or rows.setdefault(selector, _new_platoon(brief, selector))
        price = sum(map(min, _worths(row)))
        size = sum(_adds(menu) for menu in row if not _optional(menu))
        if least + price <= budget and units + size <= limits.UNITS:
            wanted, wants_infantry = wanted + appetite(_worths(row)), False
            least, platoons, units = least + price, platoons + 1, units + size
            yield selector, row


def _offers_squads(now: ResolvedForce, platoon: ResolvedPlatoon) -> bool:
    slugs = (slug for slot in platoon.rules.slots.values() for slug in slot.units)
    return any(now.rulebook.unit_types[slug].kind == "squad" for slug in slugs)


def _menus(brief: Brief, platoon: ResolvedPlatoon) -> list[Menu]:
    places = places_of(brief, platoon)
    share_seats(brief, platoon, places)
    return list(unit_menus(brief, platoon, places))


def _new_platoon(brief: Brief, selector: str) -> list[Menu]:
    """In free play it is worked out alone, since no other platoon bears on it."""
    now = brief.resolved
    others = now.force.platoons if now.force.scenario else ()
    skeleton = with_units(now.rulebook, replace(now.force, platoons=(*others, Platoon(selector))))
    own = skeleton.verdict.resolved
    alone = replace(brief, resolved=own, stand_ins=skeleton.stand_ins, loose=frozenset())
    return _menus(alone, own.platoons[-1])


def _worths(*rows: list[Menu]) -> list[dict[int, float]]:
    return [menu.worths for row in rows for menu in row]


def _optional(menu: Menu) -> bool:
    return menu.place is not None and not menu.place.compulsory


def _adds(menu: Menu) -> int:
    """How many units a pick from this menu could add to the force."""
    new = menu.place is not None and menu.place.unit is None
    return new + (menu.pays_fare or any(pick.ride for pick in menu.picks.values()))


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
    force: Force, rows: list[list[Menu]], shelters: list[Menu], prices: list[int]
) -> Force:
    ids, chosen = force.fresh_ids(), iter(prices)
    platoons = []
    grown: list[Unit] = []
    for platoon, row in zip(force.platoons, rows, strict=True):
        added: list[Unit] = []
        vehicles = []
        for menu in row:
            place, (build, ride, seated, _) = menu.place, menu.picks[next(chosen)]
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
    dug = dict(force.emplacements)
    for menu in shelters:
        if slug := menu.picks[next(chosen)].emplacement:
            dug[slug] = dug.get(slug, 0) + 1
    return with_changed(replace(force, platoons=tuple(platoons), emplacements=dug), *grown)
