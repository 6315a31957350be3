"""Who can ride in what: a unit's transports, those that it could buy, and a vehicle's riders."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine import transport, words
from ..engine.force import Unit
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..engine.translation import Message, Text, gettext_lazy as _, ngettext_lazy
from ..engine.transport.checks import half_mounted
from ..engine.transport.loads import rule_against
from ..engine.vocabulary import TOWS, TRANSPORTS, RuleKind
from .choices import Choice, unit_choice


def load_label(vehicle: ResolvedUnit) -> Message | None:
    """What a vehicle tows, or how many of its seats are taken."""
    riders = transport.carried(vehicle)
    if guns := [rider.label for rider in riders if rider.unit_type.is_gun]:
        return _("Tows {guns}", guns=words.listed_lazy(guns))
    if not vehicle.offer.carries:
        return None
    seats, taken = vehicle.unit_type.seats, transport.seats_taken(riders)
    return ngettext_lazy("{taken} of {count} seat", "{taken} of {count} seats", seats, taken=taken)


def ride_label(unit: ResolvedUnit) -> Message | None:
    if not unit.vehicle:
        return None
    label = _("Towed by {vehicle}") if unit.unit_type.is_gun else _("In {vehicle}")
    return label.format(vehicle=unit.vehicle.label)


def vehicle_choices(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Choice]:
    """The first is no vehicle at all."""
    if not (unit.unit_type.is_troops or unit.vehicle):
        return
    on_foot = _("On its motorcycles") if unit.motorised else _("On foot")
    name = _("Not towed") if unit.unit_type.is_gun else on_foot
    must_ride = unit.offer.mount_rules if unit.vehicle and not unit.motorised else ()
    why = must_ride[-1].text if must_ride else None
    yield Choice("", name, why=why, chosen=not unit.vehicle, points=0, cost=0)
    vehicles = [other for other in platoon.units if other.offer.takes_riders]
    over_half = _over_half(platoon, unit)
    for vehicle in dict.fromkeys([*vehicles, *filter(None, [unit.vehicle])]):
        yield _mount_choice(unit, vehicle, vehicle, over_half, load_label(vehicle))


def rider_choices(platoon: ResolvedPlatoon, vehicle: ResolvedUnit) -> Iterator[Choice]:
    for rider in platoon.units if vehicle.offer.takes_riders else ():
        if rider.unit_type.is_troops:
            other = rider.vehicle if rider.vehicle is not vehicle else None
            where = _("in {vehicle}", vehicle=other.label) if other else None
            men = words.MEN.format(count=rider.men)
            yield _mount_choice(rider, vehicle, rider, _over_half(platoon, rider), men, where)


def new_vehicle_choices(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> Iterator[Choice]:
    slot = platoon.rules.slots.get(TOWS if unit.unit_type.is_gun else TRANSPORTS)
    if slot and unit.unit_type.is_troops and not unit.motorised:
        over_half = _over_half(platoon, unit)
        for slug in slot.units:
            vehicle = resolve_unit(unit.rulebook, platoon.rules, Unit("", slug), unit.platoon)
            yield unit_choice(unit.rulebook, vehicle.offer, _why_not(unit, vehicle) or over_half)


def _mount_choice(
    rider: ResolvedUnit,
    vehicle: ResolvedUnit,
    shown: ResolvedUnit,
    over_half: str | None,
    *details: Text | None,
) -> Choice:
    """`shown` is whichever of the two is not the open unit."""
    chosen = rider.vehicle is vehicle
    return Choice(
        value=shown.id,
        name=shown.label,
        details=tuple(filter(None, details)),
        why=None if chosen else _why_not(rider, vehicle) or over_half,
        chosen=chosen,
        barred=not chosen and bool(transport.why_not_carried(rider, vehicle)),
        points=0,
        cost=0,
    )


def _why_not(rider: ResolvedUnit, vehicle: ResolvedUnit) -> Text | None:
    rule = rule_against(rider, vehicle)
    return transport.why_no_room(rider, vehicle) or (rule.text if rule else None)


def _over_half(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> str | None:
    """The rule on how many may ride, if mounting this unit in anything would break it."""
    for rule in () if unit.vehicle else platoon.rules.of_kind(RuleKind.MOUNT_HALF):
        units = [replace(unit, vehicle=unit) if each is unit else each for each in platoon.units]
        if unit.unit_type.is_foot and any(half_mounted(replace(platoon, units=units), rule, 0)):
            return rule.text
    return None
