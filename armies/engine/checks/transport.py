"""Checks on who rides in what, within one platoon."""

from collections.abc import Iterator

from .. import words
from ..resolve import ResolvedPlatoon, ResolvedUnit
from ..rulebook import Rulebook
from ..verdict import Problem
from ..vocabulary import TOWS, TRANSPORTS, Code, RuleKind, Topic
from .units import fault


def check(rulebook: Rulebook, platoon: ResolvedPlatoon) -> Iterator[Problem]:
    for unit in platoon.units:
        if unit.vehicle and (why := why_not_carried(unit, unit.vehicle)):
            verb = "be towed by" if unit.unit_type.kind == "gun" else "ride in"
            ride = "itself" if unit.vehicle is unit else f"{unit.vehicle.label}: {why}"
            message = f"{unit.label} can't {verb} {ride}."
            yield fault(Code.CANNOT_CARRY, unit, message, platoon.rules.selector.source)
        if unit.riders:
            yield from load(rulebook, platoon, unit)
        if unit.offer.mount_rules:
            yield from must_be_mounted(rulebook, unit)
    yield from half_mounted(platoon)
    yield from vehicle_counts(rulebook, platoon)


def why_not_carried(rider: ResolvedUnit, vehicle: ResolvedUnit) -> str:
    """A foot unit rides in a transport of its own platoon; a gun, behind a tow that can pull it."""
    if rider.unit_type.is_vehicle:
        return "a vehicle can't be carried"
    if rider.motorised:
        return "motorcyclists have their own transport"
    if vehicle.platoon != rider.platoon:
        return "that belongs to another platoon"
    if rider.unit_type.kind != "gun":
        return "" if vehicle.offer.carries else "that is not one of this platoon's transports"
    if not vehicle.offer.tows:
        return "that is not one of this platoon's tows"
    if rider.unit_type.gun_class not in vehicle.unit_type.tows:
        return f"it can't pull a {words.gun_class(rider.unit_type.gun_class)}"
    return ""


def carried(vehicle: ResolvedUnit) -> list[ResolvedUnit]:
    return [rider for rider in vehicle.riders if not why_not_carried(rider, vehicle)]


def seats_taken(riders: list[ResolvedUnit]) -> int:
    """A towed gun's crew takes no seat."""
    return sum(rider.men for rider in riders if rider.unit_type.kind != "gun")


def load(rulebook: Rulebook, platoon: ResolvedPlatoon, vehicle: ResolvedUnit) -> Iterator[Problem]:
    """A tow pulls one gun and carries no one else; a transport has a seat for every man."""
    riders = carried(vehicle)
    if len(riders) > 1 and "gun" in [rider.unit_type.kind for rider in riders]:
        yield Problem(
            Code.CANNOT_CARRY,
            f"{vehicle.label} has {len(riders)} units aboard, but a vehicle that tows pulls one "
            "gun and carries no one else.",
            platoon.rules.selector.source,
            platoon.index,
            tuple(unit.id for unit in (vehicle, *riders)),
            rulings=rulebook.rulings_on(Topic.TOWING),
        )
    if (men := seats_taken(riders)) > vehicle.unit_type.seats:
        yield Problem(
            Code.OVER_CAPACITY,
            f"{vehicle.label} has {words.counted(vehicle.unit_type.seats, 'seat')} and carries "
            f"{words.men(men)}.",
            vehicle.unit_type.citation,
            platoon.index,
            tuple(unit.id for unit in (vehicle, *riders)),
        )


def must_be_mounted(rulebook: Rulebook, unit: ResolvedUnit) -> Iterator[Problem]:
    """Troops ordered to start mounted do so, in the named vehicle if the order names one."""
    for rule in reversed(unit.offer.mount_rules):
        if rule.vehicles:
            obeyed = unit.vehicle is not None and unit.vehicle.unit_type.slug in rule.vehicles
        else:
            obeyed = unit.mounted
        if not obeyed:
            where = f"rides in {unit.vehicle.label}" if unit.vehicle else "has no transport"
            rulings = rule.rulings + _rulings_on_its_kit(rulebook, unit)
            message = f"{unit.label} {where}. {rule.text}"
            yield fault(Code.MUST_BE_MOUNTED, unit, message, rule.source, rulings)
            return


def _rulings_on_its_kit(rulebook: Rulebook, unit: ResolvedUnit) -> tuple[str, ...]:
    """The ruling on bicycles decides nothing for a unit that has none."""
    kit = [words.spaced(slug) for slug in unit.unit.options]
    return tuple(
        slug
        for slug in (rulebook.rulings_on(Topic.MOUNTING) if kit else ())
        if any(name in rulebook.rulings[slug].title.lower() for name in kit)
    )


def half_mounted(platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """The foot units in transports number at most half of the troops, rounded down."""
    for rule in platoon.rules.of_kind(RuleKind.MOUNT_HALF):
        troops = [unit for unit in platoon.units if unit.unit_type.is_troops]
        riding = [u.id for u in troops if u.vehicle and u.unit_type.is_foot and not u.motorised]
        if len(riding) > len(troops) // 2:
            yield Problem(
                Code.TOO_MANY_MOUNTED,
                f"{rule.text} {platoon.subject} may mount {len(troops) // 2} of its "
                f"{words.counted(len(troops), 'unit')} of troops, and mounts {len(riding)}.",
                rule.source,
                platoon.index,
                tuple(riding),
                rulings=rule.rulings,
                excess=len(riding) - len(troops) // 2,
            )


def vehicle_counts(rulebook: Rulebook, platoon: ResolvedPlatoon) -> Iterator[Problem]:
    """One transport for each foot unit and one tow for each gun; a spare takes either place."""
    foot = guns = 0
    roles: dict[str, list[str]] = {TRANSPORTS: [], TOWS: [], "either": []}
    for unit in platoon.units:
        if unit.unit_type.is_foot:
            foot += 1
        elif unit.unit_type.kind == "gun":
            guns += 1
        elif unit.offer.fills and (unit.offer.carries or unit.offer.tows):
            roles[role(unit)].append(unit.id)

    def too_many(
        code: Code, slug: str, ids: list[str], has: str, users: str, excess: int
    ) -> Problem:
        slot = platoon.rules.slots[slug]
        message = f"{platoon.subject} has {has} for {users}, and may have only one for each."
        rulings = slot.rulings + (rulebook.rulings_on(Topic.TRANSPORTS) if slug != TOWS else ())
        return Problem(
            code, message, slot.source, platoon.index, tuple(ids), slug, rulings, excess=excess
        )

    transports = roles[TRANSPORTS] + roles["either"]
    spare_tows = min(len(roles["either"]), max(guns - len(roles[TOWS]), 0))
    if (count := len(transports) - spare_tows) > foot:
        has = words.counted(count, "transport")
        if spare_tows:
            has += f" (besides {words.counted(spare_tows, 'tow')})"
        users = words.counted(foot, "foot unit")
        yield too_many(Code.TOO_MANY_TRANSPORTS, TRANSPORTS, transports, has, users, count - foot)
    if len(roles[TOWS]) > guns:
        has, users = words.counted(len(roles[TOWS]), "tow"), words.counted(guns, "gun")
        yield too_many(Code.TOO_MANY_TOWS, TOWS, roles[TOWS], has, users, len(roles[TOWS]) - guns)


def role(vehicle: ResolvedUnit) -> str:
    if not (vehicle.offer.carries and vehicle.offer.tows):
        return TRANSPORTS if vehicle.offer.carries else TOWS
    if any(rider.unit_type.kind == "gun" for rider in vehicle.riders):
        return TOWS
    return TRANSPORTS if vehicle.riders else "either"
