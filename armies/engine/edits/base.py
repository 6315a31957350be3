"""What every edit shares."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..force import Force, Platoon, Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit


class EditError(ValueError):
    """The edit makes no sense for this force. The message is for the player."""


@dataclass(frozen=True, slots=True)
class Edited:
    """`summary` names the change; `notes` tell of what else it changes; `unit` is a new unit.

    Notes are in the present tense, since a fix shows them both before it is made and after.
    """

    force: Force
    summary: str
    notes: tuple[str, ...] = ()
    unit: str | None = None


def find_unit(resolved: ResolvedForce, id: str) -> ResolvedUnit:
    if id not in resolved.units:
        raise EditError("That unit is no longer in the force.")
    return resolved.units[id]


def find_platoon(resolved: ResolvedForce, index: int) -> ResolvedPlatoon:
    if not 0 <= index < len(resolved.platoons):
        raise EditError("That platoon is no longer in the force.")
    return resolved.platoons[index]


def with_platoon(force: Force, index: int, platoon: Platoon) -> Force:
    return replace(force, platoons=(*force.platoons[:index], platoon, *force.platoons[index + 1 :]))


def with_added(force: Force, index: int, unit: Unit) -> Force:
    platoon = force.platoons[index]
    return with_platoon(force, index, replace(platoon, units=(*platoon.units, unit)))


def with_changed(force: Force, *units: Unit) -> Force:
    """Puts each unit in the place of the one that has its id."""
    changed = {unit.id: unit for unit in units}
    platoons = [
        replace(platoon, units=tuple(changed.get(unit.id, unit) for unit in platoon.units))
        for platoon in force.platoons
    ]
    return replace(force, platoons=tuple(platoons))


def without(force: Force, ids: Iterable[str]) -> Force:
    """Whoever rode in a unit that goes is left on foot."""
    gone = set(ids)
    platoons = [
        replace(
            platoon,
            units=tuple(
                replace(unit, rides_in=None) if unit.rides_in in gone else unit
                for unit in platoon.units
                if unit.id not in gone
            ),
        )
        for platoon in force.platoons
    ]
    return replace(force, platoons=tuple(platoons))
