"""Checks on who rides in what, within one platoon."""

from collections.abc import Iterator

from .. import words
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from ..rules import Rule
from ..translation import Message
from ..verdict import Problem
from ..vocabulary import TOWS, TRANSPORTS, Code, RuleKind, Topic
from . import messages
from .loads import EITHER, carried, role, seats_taken, why_not_carried


def check(rulebook: Rulebook, platoon: ResolvedPlatoon) -> Iterator[Problem]:
    for unit in platoon.units:
        vehicle = unit.vehicle
        if vehicle and (reason := why_not_carried(unit, vehicle)):
            yield _not_carried(platoon, unit, vehicle, reason)
        if unit.riders:
            yield from _load(rulebook, platoon, unit)
        # An order to start mounted may name the vehicle. The last order is the one cited.
        for rule in unit.offer.mount_rules[::-1]:
            if rule.vehicles:
                obeyed = vehicle is not None and vehicle.unit_type.slug in rule.vehicles
            else:
                obeyed = vehicle is not None or unit.motorised
            if not obeyed:
                yield _not_mounted(rulebook, unit, rule)
                break
    for number, rule in enumerate(platoon.rules.of_kind(RuleKind.MOUNT_HALF), 1):
        yield from half_mounted(platoon, rule, number)
    yield from vehicle_counts(rulebook, platoon)


def _not_carried(
    platoon: ResolvedPlatoon, unit: ResolvedUnit, vehicle: ResolvedUnit, reason: Message
) -> Problem:
    if unit.unit_type.is_gun:
        message = messages.TOWS_ITSELF if vehicle is unit else messages.CANNOT_TOW
    else:
        message = messages.RIDES_ITSELF if vehicle is unit else messages.CANNOT_RIDE
    reason = messages.as_clause(reason)
    message = message.format(unit=unit.label, vehicle=vehicle.label, reason=reason)
    return Problem.of_unit(Code.CANNOT_CARRY, unit, message, platoon.rules.selector.citation_lazy)


def _load(rulebook: Rulebook, platoon: ResolvedPlatoon, vehicle: ResolvedUnit) -> Iterator[Problem]:
    """A tow pulls one gun and carries no one else; a transport has a seat for every man."""
    riders, seats = carried(vehicle), vehicle.unit_type.seats
    if len(riders) > 1 and any(rider.unit_type.is_gun for rider in riders):
        units = words.UNITS.format(count=len(riders))
        message = messages.SHARED_TOW.format(vehicle=vehicle.label, units=units)
        source, rulings = platoon.rules.selector.citation_lazy, rulebook.rulings_on(Topic.TOWING)
        ids = tuple(unit.id for unit in (vehicle, *riders))
        yield Problem(Code.CANNOT_CARRY, message, source, platoon.index, ids, rulings=rulings)
    if (taken := seats_taken(riders)) > seats:
        room, men = messages.SEATS.format(count=seats), words.MEN.format(count=taken)
        message = messages.OVER_CAPACITY.format(vehicle=vehicle.label, seats=room, men=men)
        ids = tuple(unit.id for unit in (vehicle, *riders))
        citation = vehicle.unit_type.citation_lazy
        yield Problem(Code.OVER_CAPACITY, message, citation, platoon.index, ids)


def _not_mounted(rulebook: Rulebook, unit: ResolvedUnit, rule: Rule) -> Problem:
    vehicle = unit.vehicle.label if unit.vehicle else ""
    message = messages.WRONG_VEHICLE if unit.vehicle else messages.ON_FOOT
    message = message.format(unit=unit.label, vehicle=vehicle, rule=rule.text)
    rulings = rule.rulings
    for slug in rulebook.rulings_on(Topic.MOUNTING) if unit.unit.options else ():
        if rulebook.rulings[slug].option in unit.unit.options:
            rulings += (slug,)
    return Problem.of_unit(Code.MUST_BE_MOUNTED, unit, message, rule.citation_lazy, rulings)


def half_mounted(platoon: ResolvedPlatoon, rule: Rule, number: int) -> Iterator[Problem]:
    """The foot units in transports number at most half of the troops, rounded down."""
    troops = [unit for unit in platoon.units if unit.unit_type.is_troops]
    riding = [u.id for u in troops if u.vehicle and u.unit_type.is_foot and not u.motorised]
    if len(riding) > (limit := len(troops) // 2):
        units = words.UNITS.format(count=len(troops))
        yield Problem(
            Code.TOO_MANY_MOUNTED,
            messages.OVER_HALF.format(
                rule=rule.text, platoon=platoon.subject, limit=limit, units=units, has=len(riding)
            ),
            rule.citation_lazy,
            platoon.index,
            tuple(riding),
            rulings=rule.rulings,
            excess=len(riding) - limit,
            rule=number,
        )


def vehicle_counts(rulebook: Rulebook, platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """One transport for each foot unit and one tow for each gun; an empty one may be either."""
    foot = guns = 0
    ids: dict[str, list[str]] = {TRANSPORTS: [], TOWS: [], EITHER: []}
    for unit in platoon.units:
        if unit.unit_type.is_foot:
            foot += 1
        elif unit.unit_type.is_gun:
            guns += 1
        elif unit.offer.fills and unit.offer.takes_riders:
            ids[role(unit)].append(unit.id)
    transports, tows = ids[TRANSPORTS] + ids[EITHER], ids[TOWS]
    spare_tows = min(len(ids[EITHER]), max(guns - len(tows), 0))
    if (count := len(transports) - spare_tows) > foot:
        has = messages.TRANSPORTS.format(count=count)
        if spare_tows:
            spare = messages.TOWS.format(count=spare_tows)
            has = messages.BESIDES.format(transports=has, tows=spare)
        users = messages.FOOT_UNITS.format(count=foot)
        yield _too_many(rulebook, platoon, TRANSPORTS, transports, has, users, count - foot)
    if len(tows) > guns:
        has, users = messages.TOWS.format(count=len(tows)), messages.GUNS.format(count=guns)
        yield _too_many(rulebook, platoon, TOWS, tows, has, users, len(tows) - guns)


def _too_many(
    rulebook: Rulebook,
    platoon: ResolvedPlatoon,
    slug: str,
    ids: list[str],
    vehicles: Message,
    users: Message,
    excess: int,
) -> Problem:
    slot = platoon.rules.slots[slug]
    return Problem(
        Code.TOO_MANY_TOWS if slug == TOWS else Code.TOO_MANY_TRANSPORTS,
        messages.TOO_MANY_VEHICLES.format(platoon=platoon.subject, vehicles=vehicles, users=users),
        slot.citation_lazy,
        platoon.index,
        tuple(ids),
        slug,
        slot.rulings + (() if slug == TOWS else rulebook.rulings_on(Topic.TRANSPORTS)),
        excess=excess,
    )
