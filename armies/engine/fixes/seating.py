"""Remedies for who rides in what."""

from collections.abc import Iterator
from dataclasses import replace

from .. import words
from ..checks.transport import carried, seats_taken
from ..edits import Edited, loadout, units
from ..edits.base import with_changed, without
from ..edits.mounting import Load, for_sale, mount
from ..resolve import ResolvedUnit
from ..vocabulary import Code
from .case import Case, barred, labelled, named


def mount_everyone(case: Case) -> Iterator[Edited]:
    going = barred(case.verdict)
    problems = case.caused or [p for p in case.verdict.problems if p.platoon not in going]
    waiting = [case.now.units[p.units[0]] for p in problems if p.code == Code.MUST_BE_MOUNTED]
    if case.caused:
        yield _mounted(case, waiting, "Mount it" if len(waiting) == 1 else "Mount them")
    elif len(waiting) > 1:
        edited = mount(case.now, waiting)
        rides = {unit.id: unit.rides_in for unit in edited.force.units}
        all_ride = all(rides[unit.id] != unit.unit.rides_in for unit in waiting)
        yield _with_purchases(edited, "Mount everyone" if all_ride else "Mount all who fit")


def mount_one(case: Case) -> Iterator[Edited]:
    yield _mounted(case, case.units, "Mount it")


def motorise(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    for slug, option in unit.offer.options.items():
        if option.mounts and slug not in unit.unit.options:
            yield labelled(loadout.toggle_option(case.now, unit.id, slug), f"Give it {option.name}")


def reseat(case: Case) -> Iterator[Edited]:
    wrong = [u for u in _misplaced(case) if u.unit_type.is_troops and not u.motorised]
    if (wrong and not case.caused) or any(unit.offer.mount_rules for unit in wrong):
        yield _mounted(case, wrong, f"Give {named(wrong)} another ride")


def change_vehicle(case: Case) -> Iterator[Edited]:
    """The cheapest transport that will take everyone aboard this one."""
    first = case.units[0]
    vehicle = first if first.unit_type.is_vehicle else first.vehicle
    if not vehicle or vehicle.unit_type.kind != "transport" or vehicle.platoon != first.platoon:
        return
    for other in for_sale(case.now, case.platoons[0]):
        if all(map(Load(other, vehicle.riders).takes, vehicle.riders)):
            edited = units.replace_unit(case.now, vehicle.id, other.unit_type.slug)
            yield labelled(edited, f"Change {vehicle.label} to {words.a(other.unit_type.name)}")
            return


def dismount_wrong(case: Case) -> Iterator[Edited]:
    if wrong := _misplaced(case):
        yield _dismounted(case, wrong)


def dismount_excess(case: Case) -> Iterator[Edited]:
    yield _dismounted(case, sorted(case.units, key=lambda unit: unit.men)[: case.problem.excess])


def shrink(case: Case) -> Iterator[Edited]:
    vehicle, *riders = case.units
    unit = max(riders, key=lambda rider: rider.men - rider.unit_type.min_men)
    men = unit.men - (seats_taken(riders) - vehicle.unit_type.seats)
    yield labelled(loadout.set_men(case.now, unit.id, men), f"Make {unit.label} {words.men(men)}")


def remove_spares(case: Case) -> Iterator[Edited]:
    newest_first = reversed(case.units)
    going = sorted(newest_first, key=lambda unit: len(carried(unit)))[: case.problem.excess]
    notes = tuple(note for unit in going for note in units.removal_notes(unit))
    force = without(case.now.force, (unit.id for unit in going))
    yield Edited(force, f"Remove {named(going)}", notes)


def _misplaced(case: Case) -> list[ResolvedUnit]:
    """The rider at fault; or, of an overloaded vehicle's riders, those who don't fit."""
    first, *riders = case.units
    if not riders:
        return [first]
    load = Load(first, [])
    wrong: list[ResolvedUnit] = []
    for rider in sorted(riders, key=lambda rider: (rider.unit_type.kind != "gun", -rider.men)):
        (load.riders if load.takes(rider) else wrong).append(rider)
    return wrong


def _dismounted(case: Case, riders: list[ResolvedUnit]) -> Edited:
    afoot = [replace(rider.unit, rides_in=None) for rider in riders]
    return Edited(with_changed(case.now.force, *afoot), f"Dismount {named(riders)}")


def _mounted(case: Case, riders: list[ResolvedUnit], label: str) -> Edited:
    return _with_purchases(mount(case.now, riders), label)


def _with_purchases(edited: Edited, label: str) -> Edited:
    return labelled(edited, f"{label}: {edited.summary or 'there is room'}")
