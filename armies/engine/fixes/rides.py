"""Remedies for who rides in what."""

from collections import Counter
from collections.abc import Iterator

from .. import words
from ..edits import Edited, loadout, units
from ..force import Force
from ..resolve import ResolvedUnit
from ..translation import Message
from ..transport import Load, carried
from ..transport.loads import who_leaves
from ..transport.mounting import dismount, for_sale
from ..vocabulary import Code
from . import labels
from .case import Case, barred_platoons
from .composition import removal


def mount_everyone(case: Case) -> Iterator[Edited]:
    barred = barred_platoons(case.verdict)
    problems = case.caused or [p for p in case.verdict.problems if p.platoon not in barred]
    waiting = [case.resolved.units[p.units[0]] for p in problems if p.code == Code.MUST_BE_MOUNTED]
    if case.caused:
        label = labels.MOUNT_IT if len(waiting) == 1 else labels.MOUNT_THEM
        yield _mounted(case, label, *case.mount(case.resolved, waiting))
    elif len(waiting) > 1:
        force, bought = case.mount(case.resolved, waiting)
        rides = {unit.id: unit.rides_in for unit in force.units}
        all_ride = all(rides[unit.id] != unit.unit.rides_in for unit in waiting)
        yield _mounted(case, labels.MOUNT_ALL if all_ride else labels.MOUNT_SOME, force, bought)


def mount_one(case: Case) -> Iterator[Edited]:
    yield _mounted(case, labels.MOUNT_IT, *case.mount(case.resolved, case.units))


def motorise(case: Case) -> Iterator[Edited]:
    [unit] = case.units
    for slug, option in unit.offer.options.items():
        if option.mounts and slug not in unit.unit.options:
            edited = loadout.toggle_option(case.resolved, unit.id, slug)
            yield edited.called(labels.GIVE, option=option.name)


def find_another_ride(case: Case) -> Iterator[Edited]:
    riders = [u for u in _leaving(case) if u.unit_type.is_troops and not u.motorised]
    if (riders and not case.caused) or any(unit.offer.mount_rules for unit in riders):
        label = labels.ANOTHER_RIDE.format(units=labels.named(riders))
        yield _mounted(case, label, *case.mount(case.resolved, riders))


def change_vehicle(case: Case) -> Iterator[Edited]:
    """A transport that will take everyone aboard this one: one that is owned, or the cheapest."""
    first = case.units[0]
    vehicle = first if first.unit_type.is_vehicle else first.vehicle
    if not vehicle or vehicle.unit_type.kind != "transport" or vehicle.platoon != first.platoon:
        return
    sale = for_sale(case.resolved, case.platoons[0])
    roomy = [v.offer for v in sale if Load(v, []).board(vehicle.riders) == vehicle.riders]
    for other in case.owned_first(case.resolved, vehicle.platoon, roomy, instead_of=vehicle)[:1]:
        edited = units.replace_unit(case.resolved, vehicle.id, other.unit_type.slug)
        new = words.a_lazy(other.unit_type.name)
        yield edited.called(labels.CHANGE, old=vehicle.label, new=new)


def dismount_wrong(case: Case) -> Iterator[Edited]:
    yield _dismounted(case, _leaving(case))


def dismount_excess(case: Case) -> Iterator[Edited]:
    yield _dismounted(case, sorted(case.units, key=lambda unit: unit.men)[: case.problem.excess])


def shrink(case: Case) -> Iterator[Edited]:
    vehicle, *riders = case.units
    unit = max(riders, key=lambda rider: rider.men - rider.unit_type.min_men)
    men = unit.men + Load(vehicle, riders).free_seats
    edited = loadout.set_men(case.resolved, unit.id, men)
    yield edited.called(labels.MEN, unit=unit.label, men=words.MEN.format(count=men))


def remove_emptiest(case: Case) -> Iterator[Edited]:
    newest_first = case.units[::-1]
    vehicles = sorted(newest_first, key=lambda unit: len(carried(unit)))
    yield removal(case, vehicles[: case.problem.excess])


def _leaving(case: Case) -> list[ResolvedUnit]:
    """In the order that a label names them: guns, then the largest."""
    leaving = who_leaves(case.resolved, case.problem, newest_first=True)
    riders = [unit for unit in case.units if unit in leaving]
    return sorted(riders, key=lambda rider: (not rider.unit_type.is_gun, -rider.men))


def _dismounted(case: Case, riders: list[ResolvedUnit]) -> Edited:
    return Edited(dismount(case.force, riders), labels.DISMOUNT.format(units=labels.named(riders)))


def _mounted(case: Case, label: Message, force: Force, bought: Counter[str]) -> Edited:
    text = case.rulebook.dictionary.text
    names = words.listed_lazy(words.some_lazy(n, text(name)) for name, n in bought.most_common())
    return Edited(force, label.format(**label.values, bought=names or labels.NOTHING_BOUGHT))
