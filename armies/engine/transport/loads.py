"""Which vehicle can take which unit, and who leaves one that is overfull."""

from collections.abc import Iterable
from dataclasses import dataclass

from .. import words
from ..resolve import ResolvedForce, ResolvedUnit
from ..rules import Rule
from ..translation import Message, gettext_lazy as _, ngettext_lazy
from ..verdict import Problem
from ..vocabulary import TOWS, TRANSPORTS, Code
from . import messages

# The role of an empty vehicle that could be a transport or a tow.
EITHER = "either"


@dataclass(slots=True)
class Load:
    """A vehicle, and those who are or would be aboard."""

    vehicle: ResolvedUnit
    riders: list[ResolvedUnit]

    @property
    def is_towing(self) -> bool:
        return bool(self.riders) and any(rider.unit_type.is_gun for rider in self.riders)

    @property
    def free_seats(self) -> int:
        return self.vehicle.unit_type.seats - seats_taken(self.riders)

    def has_room_for(self, rider: ResolvedUnit) -> bool:
        """A gun has its tow to itself."""
        if rider.unit_type.is_gun:
            return not self.riders
        return rider.men <= max(self.free_seats, 0) and not self.is_towing

    def takes(self, rider: ResolvedUnit) -> bool:
        if why_not_carried(rider, self.vehicle) or not self.has_room_for(rider):
            return False
        return not rule_against(rider, self.vehicle)

    def board(self, waiting: Iterable[ResolvedUnit]) -> list[ResolvedUnit]:
        """Takes on each in turn if it can, and returns everyone aboard."""
        for rider in waiting:
            if self.takes(rider):
                self.riders.append(rider)
        return self.riders


def why_not_carried(rider: ResolvedUnit, vehicle: ResolvedUnit) -> Message | None:
    """A foot unit rides in a transport of its own platoon; a gun, behind a tow that can pull it."""
    if rider.unit_type.is_vehicle:
        return messages.IS_VEHICLE
    if rider.motorised:
        return messages.MOTORISED
    if vehicle.platoon != rider.platoon:
        return messages.OTHER_PLATOON
    if not rider.unit_type.is_gun:
        return None if vehicle.offer.carries else messages.NOT_A_TRANSPORT
    if not vehicle.offer.tows:
        return messages.NOT_A_TOW
    if rider.unit_type.gun_class not in vehicle.unit_type.tows:
        return messages.TOO_HEAVY.format(gun=words.gun_class_lazy(rider.unit_type.gun_class))
    return None


def rule_against(rider: ResolvedUnit, vehicle: ResolvedUnit) -> Rule | None:
    """An order to start mounted that names other vehicles than this one."""
    for rule in rider.offer.mount_rules:
        if rule.vehicles and vehicle.unit_type.slug not in rule.vehicles:
            return rule
    return None


def why_no_room(rider: ResolvedUnit, vehicle: ResolvedUnit) -> Message | None:
    """Why `rider` can't join those aboard `vehicle`, or None if it can."""
    load = Load(vehicle, [other for other in carried(vehicle) if other is not rider])
    if (reason := why_not_carried(rider, vehicle)) or load.has_room_for(rider):
        return reason
    if load.is_towing:
        return _("It is towing a gun.")
    if rider.unit_type.is_gun:
        return _("It is carrying troops.")
    free = max(load.free_seats, 0)
    return ngettext_lazy("It has {count} seat free.", "It has {count} seats free.", free)


def carried(vehicle: ResolvedUnit) -> list[ResolvedUnit]:
    return [rider for rider in vehicle.riders if not why_not_carried(rider, vehicle)]


def seats_taken(riders: list[ResolvedUnit]) -> int:
    """A towed gun's crew takes no seat."""
    return sum([rider.men for rider in riders if not rider.unit_type.is_gun])


def must_mount(unit: ResolvedUnit) -> bool:
    return bool(unit.offer.mount_rules) and Code.MUST_BE_MOUNTED not in unit.unit.waived


def is_waiting(unit: ResolvedUnit) -> bool:
    """Whether it must start mounted, and is not."""
    return must_mount(unit) and not unit.mounted


def role(vehicle: ResolvedUnit) -> str:
    """The slot that it counts against, or EITHER."""
    if not (vehicle.offer.carries and vehicle.offer.tows):
        return TRANSPORTS if vehicle.offer.carries else TOWS
    for rider in vehicle.riders:
        if rider.unit_type.is_gun:
            return TOWS
    return TRANSPORTS if vehicle.riders else EITHER


def who_leaves(
    resolved: ResolvedForce, problem: Problem, newest_first: bool = False
) -> list[ResolvedUnit]:
    """The fewest who must get down to end a problem with a ride.

    A vehicle that tows keeps one gun, or its passengers if more of them could stay. Of riders of
    one size, the oldest leaves first, unless `newest_first`.
    """
    vehicle, *riders = (resolved.units[id] for id in problem.units)
    if not riders:
        # The problem names only a rider, who is in the wrong vehicle.
        return [vehicle]
    guns = [rider for rider in riders if rider.unit_type.is_gun]
    foot = [rider for rider in riders if not rider.unit_type.is_gun]
    unseated = _overflow(vehicle, foot[::-1] if newest_first else foot)
    if problem.code == Code.OVER_CAPACITY:
        return unseated
    return guns if len(foot) - len(unseated) > 1 else guns[1:] + foot


def _overflow(vehicle: ResolvedUnit, riders: list[ResolvedUnit]) -> list[ResolvedUnit]:
    """The largest leave, until one more will do: then the smallest that frees enough seats."""
    aboard = sorted(riders, key=lambda rider: rider.men)
    leaving = []
    while (excess := seats_taken(aboard) - vehicle.unit_type.seats) > 0:
        leaving.append(next((rider for rider in aboard if rider.men >= excess), aboard[-1]))
        aboard.remove(leaving[-1])
    return leaving
