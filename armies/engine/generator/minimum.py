"""The least that makes a force legal, found by asking the engine what is missing."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace

from ..document import limits
from ..edits.loadout import with_required_options
from ..edits.platoons import has_room
from ..evaluate import evaluate
from ..force import Force, Unit, with_added
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_unit
from ..rulebook import Rulebook
from ..transport import Load, carried, is_waiting, role
from ..transport.mounting import dismount, mount
from ..verdict import Problem, Verdict
from ..vocabulary import FOOT, TOWS, TRANSPORTS, TROOPS, Code
from .builds import cheapest_build

# Problems that more units of these kinds will fix.
FIXED_BY_MORE: dict[str, tuple[str, ...]] = {
    Code.TOO_MANY_TRANSPORTS: FOOT,
    Code.TOO_MANY_TOWS: ("gun",),
    Code.TOO_MANY_MOUNTED: TROOPS,
}
MAX_ROUNDS = 12
MAX_TARGETS = 4


@dataclass(slots=True)
class FilledForce:
    """`alternatives` maps each unit that was added to the slugs that would have done as well."""

    verdict: Verdict
    alternatives: dict[str, tuple[str, ...]] = field(default_factory=dict)


def with_units(
    rulebook: Rulebook, force: Force, target: int = 0, excluded: Container[str] = ()
) -> FilledForce:
    """Adds the compulsory units at their cheapest, but buys nothing for them to ride in.

    What the force as a whole lacks goes to the platoon `target`, if that has room.
    """
    filled = FilledForce(evaluate(rulebook, force))
    while _add_missing(filled, target, excluded):
        pass
    resolved = filled.verdict.resolved
    if (force := with_required_options(resolved, filled.alternatives)) is not resolved.force:
        filled.verdict = evaluate(rulebook, force)
    return filled


def with_emplacements(rulebook: Rulebook, force: Force) -> Force:
    """Adds the cheapest of any that are compulsory."""
    return _with_emplacements(rulebook, force, evaluate(rulebook, force).problems)


def _with_emplacements(rulebook: Rulebook, force: Force, problems: Iterable[Problem]) -> Force:
    for problem in problems:
        if problem.missing and (slugs := [s for s in problem.wanted if s in rulebook.emplacements]):
            slug = min(slugs, key=lambda slug: rulebook.emplacements[slug].cost)
            count = force.emplacements.get(slug, 0) + problem.missing
            force = replace(force, emplacements={**force.emplacements, slug: count})
    return force


def with_targets(rulebook: Rulebook, force: Force) -> tuple[Force, range]:
    """Adds its compulsory emplacements, and says which platoons to try for what else it lacks."""
    problems = evaluate(rulebook, force).problems
    missing = [problem for problem in problems if problem.platoon is None and problem.missing]
    targets = len(force.platoons) if missing and 1 < len(force.platoons) <= MAX_TARGETS else 1
    return _with_emplacements(rulebook, force, missing), range(targets)


def cheapest(rulebook: Rulebook, force: Force, excluded: Container[str] = ()) -> Verdict:
    """Any problem that is left, beyond the points, lies in the player's own choices."""
    force, targets = with_targets(rulebook, force)
    tries = [_mounted(rulebook, force, target, excluded) for target in targets]
    return min(tries, key=rank)


def legal_verdict(rulebook: Rulebook, force: Force | None) -> Verdict | None:
    if force is None or len(force.units) > limits.UNITS:
        return None
    verdict = evaluate(rulebook, force)
    return verdict if verdict.legal else None


def rank(verdict: Verdict) -> tuple[int, int]:
    """The fewest faults beyond the points, and then the lowest price."""
    return sum(p.code != Code.OVER_POINTS for p in verdict.problems), verdict.points


def _mounted(rulebook: Rulebook, force: Force, target: int, excluded: Container[str]) -> Verdict:
    """A vehicle that is bought may call for another unit, and then everyone is seated afresh."""
    on_foot = with_units(rulebook, force, target, excluded).verdict
    if Code.MUST_BE_MOUNTED in force.waived:
        return on_foot
    for _ in range(MAX_ROUNDS):
        resolved = on_foot.resolved
        waiting = [unit for unit in resolved.units.values() if is_waiting(unit)]
        seated, _ = mount(resolved, waiting, cheapest=True, excluded=excluded)
        more = FilledForce(verdict := evaluate(rulebook, seated))
        if not _add_missing(more, target, excluded):
            break
        force = resolved.force
        for id, fresh in zip(more.alternatives, force.fresh_ids(), strict=False):
            unit = more.verdict.resolved.units[id]
            force = with_added(force, unit.platoon, replace(unit.unit, id=fresh))
        on_foot = evaluate(rulebook, force)
    return verdict


def _add_missing(filled: FilledForce, target: int, excluded: Container[str]) -> bool:
    """One unit for each platoon that lacks any, so that a large force takes few rounds."""
    resolved = filled.verdict.resolved
    force, ids = resolved.force, resolved.force.fresh_ids()
    served: set[int] = set()
    for problem in filled.verdict.problems if len(resolved.units) <= limits.UNITS else ():
        remedies = _remedies(resolved, problem, served, excluded)
        if problem.platoon in served or not (choices := list(remedies)):
            continue
        _, platoon, unit = min(choices, key=lambda choice: (choice[1].index != target, choice[0]))
        unit = replace(unit, id=next(ids))
        force = with_added(force, platoon.index, unit)
        served.add(platoon.index)
        slot = platoon.rules.offer(resolved.rulebook.unit_types[unit.slug]).slot
        alike = (u.slug for _, p, u in choices if p is platoon and slot and u.slug in slot.units)
        filled.alternatives[unit.id] = tuple(alike)
    if served:
        filled.verdict = evaluate(resolved.rulebook, force)
    return bool(served)


def _remedies(
    resolved: ResolvedForce, problem: Problem, served: set[int], excluded: Container[str]
) -> Iterator[tuple[tuple[bool, int], ResolvedPlatoon, Unit]]:
    """Each unit that would help, with how dear it is."""
    unit_types, index = resolved.rulebook.unit_types, problem.platoon
    for platoon in resolved.platoons if index is None else [resolved.platoons[index]]:
        for slug in () if platoon.index in served else _wanted(resolved, platoon, problem):
            offer = platoon.rules.offer(unit_types[slug])
            if slug not in excluded and has_room(platoon, offer) and not offer.free_rule:
                build = cheapest_build(resolved.rulebook, platoon.rules, slug)
                unit = build.of(Unit("", slug))
                # A unit that needs a vehicle of its own does nothing to use up the spare ones.
                stranded = problem.code in FIXED_BY_MORE and _lacks_a_seat(resolved, platoon, unit)
                yield (stranded, build.price), platoon, unit


def _wanted(resolved: ResolvedForce, platoon: ResolvedPlatoon, problem: Problem) -> list[str]:
    unit_types = resolved.rulebook.unit_types
    if (kinds := FIXED_BY_MORE.get(problem.code)) is None:
        return [slug for slug in problem.wanted if slug in unit_types]
    if problem.code == Code.TOO_MANY_TRANSPORTS:
        tows = sum(role(u) != TRANSPORTS for u in platoon.units if u.offer.tows)
        kinds = TROOPS if tows > sum(u.unit_type.is_gun for u in platoon.units) else kinds
    slots = [slot for slot in platoon.rules.slots.values() if slot.slug not in (TRANSPORTS, TOWS)]
    return [slug for slot in slots for slug in slot.units if unit_types[slug].kind in kinds]


def _lacks_a_seat(resolved: ResolvedForce, platoon: ResolvedPlatoon, unit: Unit) -> bool:
    rider = resolve_unit(resolved.rulebook, platoon.rules, unit, platoon.index)
    vehicles = (vehicle for vehicle in platoon.units if vehicle.unit_type.is_vehicle)
    return is_waiting(rider) and not any(Load(v, carried(v)).takes(rider) for v in vehicles)


def within_mounting_limit(rulebook: Rulebook, force: Force) -> Force:
    """Buying more troops moves no one, so riders leave only for want of slots or of points."""
    verdict = evaluate(rulebook, force)
    while crowded := _too_many_mounted(verdict):
        least = cheapest(rulebook, verdict.resolved.force)
        if stuck := _too_many_mounted(least):
            excess = {problem.platoon: problem.excess for problem in stuck}
        elif {problem.code for problem in least.problems} == {Code.OVER_POINTS}:
            excess = {problem.platoon: 1 for problem in crowded}
        else:
            break
        riders = []
        for problem in crowded:
            riders += _dismount_order(verdict.resolved, problem)[: excess.get(problem.platoon, 0)]
        if not riders:
            break
        verdict = evaluate(rulebook, dismount(verdict.resolved.force, riders))
    return verdict.resolved.force


def _dismount_order(resolved: ResolvedForce, problem: Problem) -> list[ResolvedUnit]:
    """The smallest, but the largest in each vehicle last of all, so that none is left empty."""
    riders = sorted((resolved.units[id] for id in problem.units), key=lambda rider: rider.men)
    largest = {rider.vehicle: rider for rider in riders}
    return sorted(riders, key=lambda rider: largest[rider.vehicle] is rider)


def _too_many_mounted(verdict: Verdict) -> list[Problem]:
    return [problem for problem in verdict.problems if problem.code == Code.TOO_MANY_MOUNTED]
