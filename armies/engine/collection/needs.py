"""Which miniatures it takes to field a unit, or a force."""

from collections import Counter
from collections.abc import Mapping

from ..catalogue import Option, UnitType
from ..offers import Offer, PlatoonRules
from ..profile import VEHICLE_MOVEMENT
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from .items import ANY, MOTORCYCLE, figure


def is_model(unit_type: UnitType) -> bool:
    """A weapon team, gun or vehicle is one model, crew and all. Other units are figures."""
    return unit_type.kind in ("team", "gun") or unit_type.is_vehicle


def has_own_model(unit_type: UnitType) -> bool:
    """A free gun has none: it is fielded with the model of the one that is paid for."""
    return is_model(unit_type) and not unit_type.model


def needs_of(resolved: ResolvedForce) -> Counter[str]:
    """Emplacements, given figures and units that the catalogue lacks need nothing."""
    total: Counter[str] = Counter()
    for platoon in resolved.platoons:
        for unit in platoon.units:
            total.update(unit_needs(platoon, unit))
    return total


def unit_needs(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> dict[str, int]:
    if not unit.listed:
        return {}
    return needs(unit.rulebook, platoon.rules, unit.unit.slug, unit.men, unit.unit.options)


def needs(
    rulebook: Rulebook, rules: PlatoonRules, slug: str, men: int, options: Mapping[str, int]
) -> dict[str, int]:
    """By item, for one unit in a platoon with these rules."""
    unit_type = rulebook.unit_types[slug]
    if is_model(unit_type):
        return {unit_type.model or slug: 1}
    army = _army(rulebook, rules, unit_type)
    held = weapons_in_hand(rules.offer(unit_type), men, options) or {ANY: men}
    items = {figure(army, weapon): count for weapon, count in held.items()}
    mounts = [rulebook.options[slug] for slug in options if slug in rulebook.mounting_options]
    if any(_has_wheels(rulebook, option) for option in mounts):
        items[MOTORCYCLE] = men
    return {item: count for item, count in items.items() if count}


def _has_wheels(rulebook: Rulebook, mount: Option) -> bool:
    """A mount that is slower than wheels is a horse, which is part of its rider's figure."""
    rule = rulebook.special_rules.get(mount.adds_rule)
    return not (rule and rule.advance and rule.advance < VEHICLE_MOVEMENT["wheeled"][0])


def weapons_in_hand(offer: Offer, men: int, options: Mapping[str, int]) -> dict[str, int]:
    """Each man once. Empty for a unit whose men are armed as modelled, or crew a weapon."""
    usual = next((arm.weapon for arm in offer.unit_type.weapons if arm.each_man), None)
    if usual is None:
        return {}
    held = {usual: men}
    for arm in offer.unit_type.weapons:
        if arm.instead:
            held[usual] -= 1
            held[arm.weapon] = held.get(arm.weapon, 0) + 1
    for slug, purchases in options.items():
        if option := offer.options.get(slug):
            count = men if option.per_man else purchases
            for old, new in ((option.replaces, option.weapon), (usual, option.loader_weapon)):
                if old and new:
                    held[old] = held.get(old, 0) - count
                    held[new] = held.get(new, 0) + count
    if held[usual] < 0 and (own := [arm.weapon for arm in offer.unit_type.weapons if arm.instead]):
        held[own[-1]] += held[usual]  # A man who came with another weapon gives that up.
    # An illegal unit can give up more weapons than it has.
    return {weapon: count for weapon, count in held.items() if count > 0}


def _army(rulebook: Rulebook, rules: PlatoonRules, unit_type: UnitType) -> str:
    """In an army book's platoon, or if any army may field it, it takes the platoon's figures."""
    if rules.selector.army:
        return rules.selector.army
    fielded = [army for side in rulebook.sides.values() for army in side.armies]
    if unit_type.army in fielded:
        return unit_type.army
    armies = (rulebook.unit_types[s].army for slot in rules.slots.values() for s in slot.units)
    return next((army for army in armies if army in fielded), unit_type.army)
