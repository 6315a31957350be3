"""The roster's line for each unit, bought or given."""

from collections import defaultdict
from collections.abc import Iterable

from ..engine import words
from ..engine.catalogue import Entry
from ..engine.force import Unit
from ..engine.muster import Fielded, Muster, field_unit
from ..engine.rulebook import Rulebook
from ..engine.rules import Given
from ..engine.vocabulary import MORALE
from . import kit, sources
from .lines import GivenLine, OptionLine, Profile, UnitLine, Vehicle


def unit_line(rulebook: Rulebook, unit: Fielded, problems: Iterable[int]) -> UnitLine:
    house_price = unit.unit.price is not None
    return UnitLine(
        id=unit.id,
        name=unit.label,
        entry=unit.entry.name if unit.unit.name not in ("", unit.entry.name) else "",
        profile=_profile(rulebook, unit),
        options=_options(rulebook, unit),
        rules=tuple(rule.name for rule in kit.rules_of(rulebook, unit)),
        ride=_ride(unit),
        carries=_carries(unit),
        base_points=unit.entry.price(unit.quality, unit.men),
        points=unit.points,
        house_price=house_price,
        price_source=sources.of_unit(unit),
        unchecked=sources.unchecked(unit),
        attrition=unit.attrition,
        notes=unit.unit.notes,
        problems=tuple(problems),
    )


def given_line(muster: Muster, given: Given) -> GivenLine:
    rulebook, unit = muster.rulebook, field_given(muster, given)
    rules = [*kit.rules_of(rulebook, unit)] if unit else []
    rules += [rulebook.special_rules[slug] for slug in given.special_rules]
    return GivenLine(
        name=given.name,
        count=given.count,
        profile=_profile(rulebook, unit) if unit else None,
        rules=tuple(dict.fromkeys(rule.name for rule in rules)),
        order_dice=given.order_dice,
        attrition=given.attrition,
        note=given.note,
    )


def field_given(muster: Muster, given: Given) -> Fielded | None:
    """A given unit is in no platoon, so only its army's and its scenario's rules reach it."""
    if not given.unit:
        return None
    rules = muster.rulebook.platoon_rules(muster.force, selector="")
    return field_unit(muster.rulebook, rules, Unit("", given.unit, men=given.men), platoon=0)


def _profile(rulebook: Rulebook, unit: Fielded) -> Profile:
    entry, weapons = unit.entry, kit.weapons_of(rulebook, unit)
    if weapons:
        armed = ""
    elif not unit.listed:
        armed = "No profile: not in the catalogue"
    else:
        armed = "Armed as modelled" if entry.is_troops and not entry.weapons else "Unarmed"
    return Profile(
        kind=entry.kind,
        quality=unit.quality.capitalize(),
        morale=MORALE[unit.quality],
        men=unit.men,
        weapons=weapons,
        armed=armed,
        vehicle=_vehicle(entry) if entry.is_vehicle else None,
    )


def _vehicle(entry: Entry) -> Vehicle:
    damage = f"{entry.damage}+" if entry.damage else ""
    return Vehicle(damage, entry.movement, entry.seats, _gun_classes(entry.tows))


def _gun_classes(slugs: Iterable[str]) -> str:
    """'light or medium anti-tank gun; light howitzer'."""
    sizes: dict[str, list[str]] = defaultdict(list)
    for slug in slugs:
        size, _, role = words.gun_class(slug).partition(" ")
        sizes[role].append(size)
    return "; ".join(f"{words.listed(each, 'or')} {role}" for role, each in sizes.items())


def _options(rulebook: Rulebook, unit: Fielded) -> tuple[OptionLine, ...]:
    lines = [
        OptionLine(option.name, count, option.price(count, unit.men), offered=True)
        for option, count in kit.bought(unit)
    ]
    for slug, count in kit.strays(unit):
        known = rulebook.options.get(slug)
        lines.append(OptionLine(known.name if known else slug, count, 0, offered=False))
    return tuple(lines)


def _ride(unit: Fielded) -> str:
    if not unit.vehicle:
        return ""
    return f"{'Towed by' if unit.entry.kind == 'gun' else 'Rides in'} {unit.vehicle.label}"


def _carries(unit: Fielded) -> str:
    if not unit.riders:
        return ""
    verb = "Tows" if all(rider.entry.kind == "gun" for rider in unit.riders) else "Carries"
    return f"{verb} {words.listed(rider.label for rider in unit.riders)}"
