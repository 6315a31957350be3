"""The roster's line for each unit, bought or given."""

from collections.abc import Iterable

from ..engine import words
from ..engine.catalogue import UnitType
from ..engine.force import Unit
from ..engine.labels import QUALITY_NAMES
from ..engine.resolve import ResolvedForce, ResolvedUnit, resolve_unit
from ..engine.rulebook import Rulebook
from ..engine.rules import Given
from ..engine.translation import gettext as _
from ..engine.vocabulary import MORALE
from . import loadout, sources
from .lines import GivenLine, OptionLine, Profile, UnitLine, Vehicle


def unit_line(rulebook: Rulebook, unit: ResolvedUnit, problems: Iterable[int]) -> UnitLine:
    house_price = unit.unit.price is not None
    return UnitLine(
        id=unit.id,
        name=unit.label,
        entry=unit.unit_type.name if unit.unit.name not in ("", unit.unit_type.name) else "",
        profile=_profile(rulebook, unit),
        options=option_lines(rulebook, unit),
        rules=tuple(rule.name for rule in loadout.rules_of(rulebook, unit)),
        ride=_ride(unit),
        carries=_carries(unit),
        base_points=unit.unit_type.price(unit.quality, unit.men),
        points=unit.points,
        house_price=house_price,
        price_source=sources.of_unit(unit),
        unchecked=sources.unchecked(unit),
        attrition=unit.attrition,
        notes=unit.unit.notes,
        problems=tuple(problems),
    )


def given_line(resolved: ResolvedForce, given: Given) -> GivenLine:
    rulebook, unit = resolved.rulebook, resolve_given(resolved, given)
    rules = [*loadout.rules_of(rulebook, unit)] if unit else []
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


def resolve_given(resolved: ResolvedForce, given: Given) -> ResolvedUnit | None:
    """A given unit is in no platoon, so only its army's and its scenario's rules reach it."""
    if not given.unit:
        return None
    rules = resolved.rulebook.platoon_rules(resolved.force, selector="")
    return resolve_unit(resolved.rulebook, rules, Unit("", given.unit, men=given.men), platoon=0)


def _profile(rulebook: Rulebook, unit: ResolvedUnit) -> Profile:
    unit_type, weapons = unit.unit_type, loadout.weapons_of(rulebook, unit)
    if weapons:
        armed = ""
    elif not unit.listed:
        armed = _("No profile: not in the catalogue")
    elif unit_type.is_troops and not unit_type.weapons:
        armed = _("Armed as modelled")
    else:
        armed = _("Unarmed")
    return Profile(
        kind=unit_type.kind,
        quality=str(QUALITY_NAMES[unit.quality]),
        morale=MORALE[unit.quality],
        men=unit.men,
        weapons=weapons,
        armed=armed,
        vehicle=_vehicle(unit_type) if unit_type.is_vehicle else None,
    )


def _vehicle(unit_type: UnitType) -> Vehicle:
    damage = f"{unit_type.damage}+" if unit_type.damage else ""
    return Vehicle(damage, unit_type.movement, unit_type.seats, words.gun_classes(unit_type.tows))


def option_lines(rulebook: Rulebook, unit: ResolvedUnit) -> tuple[OptionLine, ...]:
    lines = [
        OptionLine(option.name, count, option.price(count, unit.men), offered=True)
        for option, count in loadout.bought(unit)
    ]
    for slug, count in loadout.not_offered(unit):
        known = rulebook.options.get(slug)
        lines.append(OptionLine(known.name if known else slug, count, 0, offered=False))
    return tuple(lines)


def _ride(unit: ResolvedUnit) -> str:
    if not unit.vehicle:
        return ""
    if unit.unit_type.kind == "gun":
        return _("Towed by {vehicle}", vehicle=unit.vehicle.label)
    return _("Rides in {vehicle}", vehicle=unit.vehicle.label)


def _carries(unit: ResolvedUnit) -> str:
    if not unit.riders:
        return ""
    riders = words.listed(rider.label for rider in unit.riders)
    if all(rider.unit_type.kind == "gun" for rider in unit.riders):
        return _("Tows {units}", units=riders)
    return _("Carries {units}", units=riders)
