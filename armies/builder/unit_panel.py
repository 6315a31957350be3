"""The open unit: every choice that it has, with its price."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from ..engine import labels, transport, words
from ..engine.edits.loadout import why_no_more
from ..engine.force import Unit
from ..engine.origins import SHIPPED
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _
from ..engine.vocabulary import MORALE, TOWS, TRANSPORTS, RuleKind
from ..roster.loadout import rules_of, weapons_of
from .choices import Choice, unit_choice
from .findings import Findings, rulings_of, unit_anchor
from .platoons import load_label, slot_of
from .regions import Region


@dataclass(frozen=True, slots=True)
class OptionChoice:
    slug: str
    name: str
    price: Text
    count: int
    max: int
    why: Text | None


def unit_panel(resolved: ResolvedForce, unit: ResolvedUnit, findings: Findings) -> Region:
    rulebook, anchor = resolved.rulebook, unit_anchor(unit.id)
    platoon = resolved.platoons[unit.platoon]
    shared = {
        "unit_id": unit.id,
        "anchor": anchor,
        "unit_type": unit.unit_type,
        "listed": unit.listed,
        "price_source": labels.price_source(unit.unit_type),
    }
    return Region(
        "panels/unit",
        "panel",
        _sections(rulebook, platoon, unit, partial(Region, **shared)),
        **shared,
        label=unit.label,
        name=unit.unit.name,
        notes=unit.unit.notes,
        platoon=platoon.label,
        findings=findings.by_anchor[anchor],
        replacements=list(_replacements(rulebook, platoon, unit)),
        other_platoons=[Choice(str(p.index), p.label) for p in resolved.platoons if p != platoon],
    )


def _sections(
    rulebook: Rulebook, platoon: ResolvedPlatoon, unit: ResolvedUnit, section: Callable[..., Region]
) -> Iterator[Region]:
    unit_type, options = unit.unit_type, list(_options(unit))
    yield section("unit/points", "panel-points", points=unit.points)
    yield section(
        "unit/price", "fold-price", price=unit.unit.price, catalogue_price=unit.catalogue_price
    )
    men_can_vary = unit.listed and not unit_type.min_men == unit.men == unit_type.max_men
    if men_can_vary or options:
        man_price = _man_price(unit) if men_can_vary else None
        yield section("unit/loadout", "kit", men=unit.men, man_price=man_price, options=options)
    if vehicles := list(_vehicles(platoon, unit)):
        new_vehicles = list(_new_vehicles(rulebook, platoon, unit))
        yield section("unit/transport", "rides", vehicles=vehicles, new_vehicles=new_vehicles)
    if riders := list(_riders(platoon, unit)):
        yield section("unit/riders", "riders", riders=riders)
    if unit.listed:
        yield section("unit/qualities", "qualities", qualities=list(_qualities(unit)))
        yield section(
            "unit/profile",
            "fold-profile",
            movement=labels.MOVEMENT_WORDS.get(unit_type.movement, ""),
            weapons=weapons_of(rulebook, unit),
            rules=rules_of(rulebook, unit),
            options=[option for option in unit.offer.options.values() if option.source],
            rulings=rulings_of(rulebook, _rulings(platoon, unit)),
        )


def _man_price(unit: ResolvedUnit) -> int:
    chosen = [option for slug, option in unit.offer.options.items() if slug in unit.unit.options]
    per_man = sum(option.cost for option in chosen if option.per_man)
    return unit.unit_type.extra_man.get(unit.quality, 0) + per_man


def _qualities(unit: ResolvedUnit) -> Iterator[Choice]:
    offer, unit_type = unit.offer, unit.unit_type
    for quality, morale in MORALE.items():
        name, chosen = labels.QUALITY_NAMES[quality], quality == (unit.unit.quality or unit.quality)
        if quality not in unit_type.cost:
            yield Choice(quality, name, _("Not in its entry"), chosen=chosen, barred=True)
            continue
        change = unit_type.price(quality, unit.men) - unit_type.price(unit.quality, unit.men)
        price = _("Morale {morale}", morale=morale) if chosen else words.signed(change)
        rule = offer.quality_rule if quality not in offer.qualities else None
        yield Choice(quality, name, price, why=rule.text if rule else None, chosen=chosen)


def _options(unit: ResolvedUnit) -> Iterator[OptionChoice]:
    chosen = unit.unit.options
    for slug, option in unit.offer.options.items():
        count = chosen.get(slug, 0)
        price: Text = words.signed(option.price(1, unit.men))
        if option.per_man:
            price = _("{price} ({cost} a man)", price=price, cost=option.cost)
        elif option.max > 1:
            price = _("{price} each", price=price)
        if option.origin != SHIPPED or option.name in unit.unit_type.repriced_options:
            price = _("{price}, site price", price=price)
        why = why_no_more(unit, option) if count < option.max else None
        yield OptionChoice(slug, option.name, price, count, option.max, why)
    for slug, count in chosen.items():
        if slug not in unit.offer.options:
            name = unit.option_name(slug)
            yield OptionChoice(slug, name, "", count, 0, _("Not on offer here."))


def _vehicles(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Choice]:
    if not (unit.unit_type.is_troops or unit.vehicle):
        return
    on_foot = _("On its motorcycles") if unit.motorised else _("On foot")
    no_vehicle = _("Not towed") if unit.unit_type.kind == "gun" else on_foot
    yield Choice("", no_vehicle, chosen=not unit.vehicle)
    vehicles = [other for other in platoon.units if other.offer.carries or other.offer.tows]
    for vehicle in dict.fromkeys([*vehicles, *filter(None, [unit.vehicle])]):
        yield _mount_choice(unit, vehicle, vehicle, load_label(vehicle))


def _riders(platoon: ResolvedPlatoon, vehicle: ResolvedUnit) -> Iterator[Choice]:
    if vehicle.offer.carries or vehicle.offer.tows:
        for rider in platoon.units:
            if rider.unit_type.is_troops:
                other = rider.vehicle if rider.vehicle is not vehicle else None
                where = _("in {vehicle}", vehicle=other.label) if other else None
                yield _mount_choice(rider, vehicle, rider, words.MEN.format(count=rider.men), where)


def _mount_choice(
    rider: ResolvedUnit, vehicle: ResolvedUnit, shown: ResolvedUnit, *details: Text | None
) -> Choice:
    """`shown` is whichever of the two is not the open unit."""
    chosen = rider.vehicle is vehicle
    return Choice(
        value=shown.id,
        name=shown.label,
        details=tuple(filter(None, details)),
        why=None if chosen else transport.why_no_room(rider, vehicle),
        chosen=chosen,
        barred=not chosen and bool(transport.why_not_carried(rider, vehicle)),
    )


def _new_vehicles(
    rulebook: Rulebook, platoon: ResolvedPlatoon, unit: ResolvedUnit
) -> Iterator[Choice]:
    slot = platoon.rules.slots.get(TOWS if unit.unit_type.kind == "gun" else TRANSPORTS)
    if slot and unit.unit_type.is_troops and not unit.motorised:
        for slug in slot.units:
            vehicle = resolve_unit(rulebook, platoon.rules, Unit("", slug), unit.platoon)
            yield unit_choice(rulebook, vehicle.offer, transport.why_no_room(unit, vehicle))


def _replacements(
    rulebook: Rulebook, platoon: ResolvedPlatoon, unit: ResolvedUnit
) -> Iterator[Choice]:
    slot = platoon.rules.slots.get(slot_of(unit))
    for slug in slot.units if slot else ():
        if slug != unit.unit_type.slug:
            yield unit_choice(rulebook, platoon.rules.offer(rulebook.unit_types[slug]))


def _rulings(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[str]:
    """Those that allow the unit something, as well as those that forbid."""
    yield unit.unit_type.ruling
    if unit.offer.quality_rule:
        yield from unit.offer.quality_rule.rulings
    for rule in platoon.rules.of_kind(RuleKind.GRANT):
        if rule.option and rule.option.slug in unit.unit.options:
            yield from rule.rulings
