"""Remedies for who rides in what."""

from collections.abc import Iterator
from dataclasses import replace

from .. import words
from ..checks.transport import carried, seats_taken
from ..edits import Edited, kit, units
from ..edits.base import with_changed, without
from ..edits.mounting import Load, for_sale, mount
from ..force import Force
from ..muster import Fielded
from ..vocabulary import Code
from .case import Case, labelled


def mount_everyone(case: Case) -> Iterator[Edited]:
    waiting = [case.now.units[p.units[0]] for p in case.problems if p.code == Code.MUST_BE_MOUNTED]
    if case.follow_up:
        yield _mounted(case, waiting, "Mount it" if len(waiting) == 1 else "Mount them")
    elif len(waiting) > 1:
        yield _mounted(case, waiting, "Mount everyone")


def mount_one(case: Case) -> Iterator[Edited]:
    yield _mounted(case, case.units, "Mount it")


def reseat(case: Case) -> Iterator[Edited]:
    wrong = [u for u in _misplaced(case) if u.entry.is_troops and not u.motorised]
    if (wrong and not case.follow_up) or any(unit.offer.mount_rules for unit in wrong):
        names = words.listed(unit.label for unit in wrong)
        yield _mounted(case, wrong, f"Find {names} another ride")


def dismount_wrong(case: Case) -> Iterator[Edited]:
    if wrong := _misplaced(case):
        yield _dismounted(case, wrong)


def dismount_excess(case: Case) -> Iterator[Edited]:
    yield _dismounted(case, sorted(case.units, key=lambda unit: unit.men)[: case.problem.excess])


def larger(case: Case) -> Iterator[Edited]:
    vehicle, *riders = case.units
    for other in for_sale(case.now, case.platoons[0]):
        if all(Load(other, riders).takes(rider) for rider in riders):
            edited = units.replace_unit(case.now, vehicle.id, other.entry.slug)
            yield labelled(edited, f"Change {vehicle.label} to {other.entry.name}")
            return


def shrink(case: Case) -> Iterator[Edited]:
    vehicle, *riders = case.units
    unit = max(riders, key=lambda rider: rider.men - rider.entry.min_men)
    men = unit.men - (seats_taken(riders) - vehicle.entry.seats)
    yield labelled(kit.set_men(case.now, unit.id, men), f"Make {unit.label} {words.men(men)}")


def remove_spares(case: Case) -> Iterator[Edited]:
    newest_first = reversed(case.units)
    going = sorted(newest_first, key=lambda unit: len(carried(unit)))[: case.problem.excess]
    force = without(case.now.force, (unit.id for unit in going))
    yield Edited(force, f"Remove {words.listed(unit.label for unit in going)}")


def _misplaced(case: Case) -> list[Fielded]:
    """The rider at fault; or, of an overloaded vehicle's riders, those who don't fit."""
    first, *riders = case.units
    if not riders:
        return [first]
    load = Load(first, [])
    wrong: list[Fielded] = []
    for rider in sorted(riders, key=lambda rider: (rider.entry.kind != "gun", -rider.men)):
        (load.riders if load.takes(rider) else wrong).append(rider)
    return wrong


def _on_foot(case: Case, riders: list[Fielded]) -> Force:
    return with_changed(case.now.force, *(replace(rider.unit, rides_in=None) for rider in riders))


def _dismounted(case: Case, riders: list[Fielded]) -> Edited:
    names = words.listed(rider.label for rider in riders)
    return Edited(_on_foot(case, riders), f"Dismount {names}")


def _mounted(case: Case, riders: list[Fielded], label: str) -> Edited:
    edited = mount(case.now, riders)
    return labelled(edited, f"{label}: {edited.summary or 'there are seats free'}")
