"""What can be bought for a unit that a draft has: quality, men, options and a ride.

Each is a generator, which yields the worth per point of its next purchase and makes that purchase
when it is resumed. With `Plan.fill_all`, what needs no miniature is left to the knapsack.
"""

from collections.abc import Iterator
from dataclasses import replace

from ...catalogue import Option
from ...checks.units import option_faults
from ...force import Unit
from ...offers import Offer
from .. import weights
from ..builds import changes_miniatures, is_unequipped
from .draft import Draft

Purchases = Iterator[float]


def upgrades_of(draft: Draft, id: str) -> Iterator[Purchases]:
    """Of the player's own units, only a squad that is yet to be equipped may grow."""
    plan, unit, own = draft.plan, draft.units[id], draft.own.units.get(id)
    if id in plan.wishes.locked:
        return
    if unit.unit_type.is_troops and not (own and own.vehicle):
        yield _ride(draft, id)
    if own is None:
        yield _quality(draft, id)
    elif not (is_unequipped(own) or (plan.grow and own.unit.price is None)):
        return
    is_squad = unit.unit_type.kind == "squad"
    variation = plan.random.uniform(*weights.SQUAD_VARIATION) if is_squad else 1
    yield _men(draft, id, variation)
    for option in unit.offer.options.values():
        if changes_miniatures(unit.unit_type, option) or not plan.fill_all:
            yield _options(draft, id, option, variation)


def _quality(draft: Draft, id: str) -> Purchases:
    offer = draft.units[id].offer
    cost = offer.unit_type.cost
    for quality in offer.qualities:
        better = cost[quality] > offer.starting_price
        if better and draft.plan.fill_all:
            return
        if cost[quality] > cost[draft.units[id].quality]:
            worth = weights.BETTER_QUALITY if better else weights.WORSE_QUALITY
            yield draft.plan.worth(worth, "quality")
            draft.change(replace(draft.units[id].unit, quality=quality))


def _men(draft: Draft, id: str, variation: float) -> Purchases:
    """A new man has the squad's usual weapon, or failing that any other that is to hand."""
    unit = draft.units[id]
    while unit.men < unit.unit_type.max_men:
        worth = weights.of_man(unit.unit_type, unit.men + 1, draft.plan.wishes.equipment.men)
        yield draft.plan.worth(worth * variation, "man")
        unit = draft.units[id]
        larger = replace(unit.unit, men=unit.men + 1)
        weapons = [option for option in unit.offer.options.values() if option.replaces]
        armed = (each for o in weapons for each in _with_option(unit.offer, larger, o))
        if not (draft.change(larger) or any(map(draft.change, armed))):
            return
        unit = draft.units[id]


def _options(draft: Draft, id: str, option: Option, variation: float) -> Purchases:
    unit = draft.units[id]
    wanted = draft.plan.wishes.equipment.count_of(unit.unit_type, option)
    while (number := unit.unit.options.get(option.slug, 0) + 1) <= option.max:
        if wanted is not None and number <= wanted:
            worth = weights.WANTED_OPTION
        elif option.cost <= 0 or wanted == 0:
            return
        else:
            worth = weights.of_option(draft.plan.rulebook, unit.unit_type, option, number)
        yield draft.plan.worth(worth * variation, "option")
        unit = draft.units[id]
        sized = replace(unit.unit, men=unit.men or None)
        if not any(map(draft.change, _with_option(unit.offer, sized, option))):
            return
        unit = draft.units[id]


def _ride(draft: Draft, id: str) -> Purchases:
    """A vehicle of its own: the kind that it should have at once, and any other at the end."""
    unit, platoon = draft.units[id], draft.platoon_of(id)
    wanted = draft.plan.wishes.rides_of(platoon, unit)

    def is_right() -> bool:
        vehicle = draft.units[id].vehicle
        return vehicle is not None and vehicle.unit.slug in wanted

    if wanted and not is_right():
        yield weights.BEFORE_ALL
        any(is_right() or draft.change(draft.units[id].unit, slug) for slug in wanted)
    is_squad = unit.unit_type.kind == "squad"
    worth = draft.plan.worth(weights.LUXURY if is_squad else weights.TEAM_CAR, "ride")
    yield worth
    # Those who fit in the fewest vehicles choose first.
    yield worth - (0 if unit.unit_type.is_gun else 1 / (100 + draft.units[id].men))
    if draft.is_full or is_right():
        return
    unit = draft.units[id]
    paid = unit.vehicle.points if unit.vehicle and unit.vehicle.riders == [unit] else 0
    vehicles = [v for v in draft.vehicles_for(draft.platoon_of(id), unit) if v.points > paid]
    vehicles.sort(key=lambda vehicle: -vehicle.points)
    any(draft.change(unit.unit, vehicle.unit.slug) for vehicle in vehicles)


def _with_option(offer: Offer, unit: Unit, option: Option) -> Iterator[Unit]:
    """With one more of it; and then with each option that builds on it, such as a loader's gun."""
    more = {**unit.options, option.slug: unit.options.get(option.slug, 0) + 1}
    further = [slug for slug, other in offer.options.items() if other.requires == option.slug]
    for options in (more, *({**more, slug: 1} for slug in further)):
        if not option_faults(offer.options, options, unit.men or 0):
            yield replace(unit, options=options)
