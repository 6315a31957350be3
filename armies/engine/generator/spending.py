"""One attempt at spending the allowance: places, their menus, the knapsack, and the force."""

from dataclasses import replace

from .. import knapsack
from ..document import limits
from ..edits.base import with_changed, without
from ..force import Force, Platoon, Unit
from ..muster import FieldedPlatoon, muster
from .menus import Menu, shelter_menus, unit_menus
from .places import Brief, Place, places_of
from .seats import share_seats
from .skeleton import with_units

SLACK = 5
# Another platoon joins once the others would be buying things worth less than this a point.
ANOTHER_PLATOON = {"balanced": 2.0, "infantry": 0.9, "armour": 2.6}
ANOTHER_IN_FREE_PLAY = 0.45
# Beyond this many, further platoons repeat the earlier ones' menus.
DISTINCT_PLATOONS = 3


def spend(brief: Brief, spare_selectors: list[str]) -> Force | None:
    """None if even the cheapest picks cost too much. `spare_selectors` may give more platoons."""
    now = brief.muster
    force = without(now.force, brief.stand_ins)
    budget = now.allowance - muster(now.rulebook, force).points
    rows = [_menus(brief, platoon) for platoon in now.platoons]
    places = [menu.place for row in rows for menu in row if menu.place]
    shelters = list(shelter_menus(brief, places))

    rate = ANOTHER_PLATOON[brief.style] if force.scenario else ANOTHER_IN_FREE_PLAY
    made: list[tuple[str, list[Menu]]] = []
    usual = knapsack.spent_at(_worths(*rows, shelters), rate)
    least = sum(map(min, _worths(*rows, shelters)))
    for number, selector in enumerate(spare_selectors[: limits.PLATOONS - len(rows)]):
        if usual >= budget:
            break
        if number < DISTINCT_PLATOONS:
            made.append((selector, _new_platoon(brief, selector)))
        selector, row = made[number % len(made) if number >= DISTINCT_PLATOONS else number]
        least += sum(map(min, _worths(row)))
        if least > budget or _most_units(force, *rows, row) > limits.UNITS:
            break
        usual += knapsack.spent_at(_worths(row), rate)
        rows.append(row)
        force = replace(force, platoons=(*force.platoons, Platoon(selector)))

    _keep_within_the_limit(force, rows)
    prices = knapsack.choose(_worths(*rows, shelters), budget, SLACK)
    return None if prices is None else _assemble(force, rows, shelters, prices)


def _menus(brief: Brief, platoon: FieldedPlatoon) -> list[Menu]:
    places = places_of(brief, platoon)
    share_seats(brief, platoon, places)
    return list(unit_menus(brief, platoon, places))


def _new_platoon(brief: Brief, selector: str) -> list[Menu]:
    """In free play it is worked out alone, since no other platoon bears on it."""
    now = brief.muster
    others = now.force.platoons if now.force.scenario else ()
    skeleton = with_units(now.rulebook, replace(now.force, platoons=(*others, Platoon(selector))))
    own = skeleton.verdict.muster
    alone = replace(brief, muster=own, stand_ins=skeleton.stand_ins, loose=frozenset())
    return _menus(alone, own.platoons[-1])


def _worths(*rows: list[Menu]) -> list[dict[int, float]]:
    return [menu.worths for row in rows for menu in row]


def _most_units(force: Force, *rows: list[Menu]) -> int:
    return len(force.units) + sum(_adds(menu.place) for row in rows for menu in row if menu.place)


def _adds(place: Place) -> int:
    return (place.unit is None) + place.may_buy_ride


def _keep_within_the_limit(force: Force, rows: list[list[Menu]]) -> None:
    excess = _most_units(force, *rows) - limits.UNITS
    for row in reversed(rows):
        for menu in [menu for menu in reversed(row) if 0 in menu.worths]:
            if excess > 0 and menu.place and not menu.place.unit and not menu.place.compulsory:
                excess -= _adds(menu.place)
                row.remove(menu)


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
            place, (build, ride, _) = menu.place, menu.picks[next(chosen)]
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
            elif place.seat and not build.motorised:
                unit = replace(unit, rides_in=place.seat.id)
            (grown if own else added).append(unit)
        platoons.append(replace(platoon, units=(*platoon.units, *added, *vehicles)))
    dug = dict(force.emplacements)
    for menu in shelters:
        if slug := menu.picks[next(chosen)].emplacement:
            dug[slug] = dug.get(slug, 0) + 1
    return with_changed(replace(force, platoons=tuple(platoons), emplacements=dug), *grown)
