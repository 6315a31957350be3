"""The open unit: every choice that it has, with its price."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from ..engine import words
from ..engine.catalogue import PRICE_SOURCES, Ruling, SpecialRule, UnitType
from ..engine.checks.transport import why_not_carried
from ..engine.edits.loadout import why_no_more
from ..engine.edits.rides import why_no_room
from ..engine.force import Unit
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..engine.vocabulary import MORALE, TOWS, TRANSPORTS, RuleKind
from ..roster.loadout import WeaponLine, rules_of, weapons_of
from .choices import Choice, unit_choice
from .messages import Notes, Said, rulings_of, unit_anchor
from .platoons import seating, slot_of


@dataclass(frozen=True, slots=True)
class OptionChoice:
    slug: str
    name: str
    price: str
    count: int
    most: int
    why: str = ""
    source: str = ""


@dataclass(frozen=True, slots=True)
class Editor:
    template: ClassVar[str] = "builder/panels/unit.html"
    id: ClassVar[str] = "panel"
    unit: Unit
    anchor: str
    unit_type: UnitType
    listed: bool
    label: str
    platoon: str
    points: int
    catalogue_price: int
    said: tuple[Said, ...]
    qualities: tuple[Choice, ...]
    men: int
    man_price: int
    sized: bool
    options: tuple[OptionChoice, ...]
    rides: tuple[Choice, ...]
    new_rides: tuple[Choice, ...]
    riders: tuple[Choice, ...]
    swaps: tuple[Choice, ...]
    other_platoons: tuple[Choice, ...]
    weapons: tuple[WeaponLine, ...]
    rules: tuple[SpecialRule, ...]
    price_source: str
    rulings: tuple[Ruling, ...]


def editor(resolved: ResolvedForce, unit: ResolvedUnit, notes: Notes) -> Editor:
    rulebook, platoon, unit_type = (
        resolved.rulebook,
        resolved.platoons[unit.platoon],
        unit.unit_type,
    )
    slot = platoon.rules.slots.get(slot_of(unit))
    swaps = [slug for slug in (slot.units if slot else ()) if slug != unit_type.slug]
    return Editor(
        unit=unit.unit,
        anchor=unit_anchor(unit.id),
        unit_type=unit_type,
        listed=unit.listed,
        label=unit.label,
        platoon=platoon.label,
        points=unit.points,
        catalogue_price=unit.catalogue_price,
        said=notes.about(unit_anchor(unit.id)),
        qualities=tuple(_qualities(unit)) if unit.listed else (),
        men=unit.men,
        man_price=unit_type.extra_man.get(unit.quality, 0) + _per_man(unit),
        sized=unit.listed and not unit_type.min_men == unit.men == unit_type.max_men,
        options=tuple(_options(resolved, unit)),
        rides=tuple(_rides(platoon, unit)),
        new_rides=tuple(_new_rides(resolved, platoon, unit)),
        riders=tuple(_riders(platoon, unit)),
        swaps=tuple(
            unit_choice(rulebook, platoon.rules.offer(rulebook.unit_types[s])) for s in swaps
        ),
        other_platoons=tuple(
            Choice(str(other.index), other.label)
            for other in resolved.platoons
            if other is not platoon
        ),
        weapons=weapons_of(rulebook, unit),
        rules=rules_of(rulebook, unit),
        price_source=PRICE_SOURCES.get(unit_type.source, ""),
        rulings=rulings_of(rulebook, _rulings(platoon, unit)),
    )


def _per_man(unit: ResolvedUnit) -> int:
    offered = unit.offer.options
    return sum(offered[s].cost for s in unit.unit.options if s in offered and offered[s].per_man)


def _qualities(unit: ResolvedUnit) -> Iterator[Choice]:
    offer, chosen = unit.offer, unit.unit.quality or unit.quality
    for quality in MORALE:
        name, is_chosen = quality.capitalize(), quality == chosen
        if quality not in unit.unit_type.cost:
            yield Choice(quality, name, "Not in its entry", chosen=is_chosen, barred=True)
            continue
        change = unit.unit_type.price(quality, unit.men) - unit.unit_type.price(
            unit.quality, unit.men
        )
        price = f"Morale {MORALE[quality]}" if is_chosen else words.signed(change)
        rule = offer.quality_rule if quality not in offer.qualities else None
        yield Choice(quality, name, price, why=rule.text if rule else "", chosen=is_chosen)


def _options(resolved: ResolvedForce, unit: ResolvedUnit) -> Iterator[OptionChoice]:
    chosen = unit.unit.options
    for slug, option in unit.offer.options.items():
        count, price = chosen.get(slug, 0), words.signed(option.price(1, unit.men))
        if option.per_man:
            price += f" ({option.cost} a man)"
        elif option.max > 1:
            price += " each"
        why = why_no_more(unit, option) if count < option.max else ""
        yield OptionChoice(slug, option.name, price, count, option.max, why, option.source)
    for slug, count in chosen.items():
        if slug not in unit.offer.options:
            known = resolved.rulebook.options.get(slug)
            name = known.name if known else words.spaced(slug)
            yield OptionChoice(slug, name, "", count, 0, "Not on offer here.")


def _sentence(why: str) -> str:
    return f"{why[0].upper()}{why[1:]}." if why else ""


def _rides(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Choice]:
    if not (unit.unit_type.is_troops or unit.vehicle):
        return
    afoot = "On its motorcycles" if unit.motorised else "On foot"
    yield Choice(
        "", "Not towed" if unit.unit_type.kind == "gun" else afoot, chosen=not unit.vehicle
    )
    vehicles = [other for other in platoon.units if other.offer.carries or other.offer.tows]
    for vehicle in dict.fromkeys([*vehicles, *filter(None, [unit.vehicle])]):
        yield _seat(unit, vehicle, vehicle, seating(vehicle))


def _riders(platoon: ResolvedPlatoon, vehicle: ResolvedUnit) -> Iterator[Choice]:
    if vehicle.offer.carries or vehicle.offer.tows:
        for rider in platoon.units:
            if rider.unit_type.is_troops:
                elsewhere = rider.vehicle and rider.vehicle is not vehicle
                where = f" · in {rider.vehicle.label}" if rider.vehicle and elsewhere else ""
                yield _seat(rider, vehicle, rider, words.men(rider.men) + where)


def _seat(rider: ResolvedUnit, vehicle: ResolvedUnit, named: ResolvedUnit, detail: str) -> Choice:
    chosen = rider.vehicle is vehicle
    return Choice(
        value=named.id,
        name=named.label,
        detail=detail,
        why="" if chosen else _sentence(why_no_room(rider, vehicle)),
        chosen=chosen,
        barred=not chosen and bool(why_not_carried(rider, vehicle)),
    )


def _new_rides(
    resolved: ResolvedForce, platoon: ResolvedPlatoon, unit: ResolvedUnit
) -> Iterator[Choice]:
    slot = platoon.rules.slots.get(TOWS if unit.unit_type.kind == "gun" else TRANSPORTS)
    if slot and unit.unit_type.is_troops and not unit.motorised:
        for slug in slot.units:
            vehicle = resolve_unit(resolved.rulebook, platoon.rules, Unit("", slug), unit.platoon)
            yield unit_choice(
                resolved.rulebook, vehicle.offer, _sentence(why_no_room(unit, vehicle))
            )


def _rulings(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[str]:
    """Those that allow the unit something, as well as those that forbid."""
    yield unit.unit_type.ruling
    if unit.offer.quality_rule:
        yield from unit.offer.quality_rule.rulings
    for rule in platoon.rules.of_kind(RuleKind.GRANT):
        if rule.option and rule.option.slug in unit.unit.options:
            yield from rule.rulings
