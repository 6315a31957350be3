"""The least that makes a force legal, found by asking the engine what is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..checks.transport import carried, role
from ..document import limits
from ..edits.base import with_added
from ..edits.mounting import Load, mount
from ..edits.platoons import has_room
from ..edits.rides import is_waiting
from ..evaluate import evaluate
from ..force import Force, Unit
from ..resolve import ResolvedForce, ResolvedPlatoon, resolve_unit
from ..rulebook import Rulebook
from ..verdict import Problem, Verdict
from ..vocabulary import FOOT, TOWS, TRANSPORTS, TROOPS, Code
from .builds import cheapest_build

# Problems that more units of these kinds will mend.
WANTS_MORE: dict[str, tuple[str, ...]] = {
    Code.TOO_MANY_TRANSPORTS: FOOT,
    Code.TOO_MANY_TOWS: ("gun",),
    Code.TOO_MANY_MOUNTED: TROOPS,
}
ROUNDS = 12
HOMES = 4


@dataclass(slots=True)
class Skeleton:
    """`stand_ins` maps each unit that was added to the slugs that would have done as well."""

    verdict: Verdict
    stand_ins: dict[str, tuple[str, ...]] = field(default_factory=dict)


def with_units(rulebook: Rulebook, force: Force, home: int = 0) -> Skeleton:
    """Adds the compulsory units at their cheapest, but buys nothing for them to ride in.

    What the force as a whole lacks goes to the platoon `home`, if that has room.
    """
    skeleton = Skeleton(evaluate(rulebook, force))
    while _add_missing(skeleton, home):
        pass
    return skeleton


def cheapest(rulebook: Rulebook, force: Force) -> Verdict:
    """Any problem that is left, beyond the points, lies in the player's own choices."""
    problems = evaluate(rulebook, force).problems
    lacks = [problem for problem in problems if problem.platoon is None and problem.missing]
    for lack in lacks:
        if works := [rulebook.emplacements[s] for s in lack.wanted if s in rulebook.emplacements]:
            slug = min(works, key=lambda work: work.cost).slug
            count = force.emplacements.get(slug, 0) + lack.missing
            force = replace(force, emplacements={**force.emplacements, slug: count})
    homes = range(len(force.platoons) if lacks and 1 < len(force.platoons) <= HOMES else 1)
    tries = [_mounted(rulebook, force, home) for home in homes]
    return min(tries, key=lambda v: (sum(p.code != Code.OVER_POINTS for p in v.problems), v.points))


def _mounted(rulebook: Rulebook, force: Force, home: int) -> Verdict:
    """A vehicle that is bought may call for another unit, and then everyone is seated afresh."""
    afoot = with_units(rulebook, force, home).verdict
    if Code.MUST_BE_MOUNTED in force.waived:
        return afoot
    for _ in range(ROUNDS):
        now = afoot.resolved
        seated = mount(now, list(filter(is_waiting, now.units.values())), thrifty=True).force
        more = Skeleton(verdict := evaluate(rulebook, seated))
        if not _add_missing(more, home):
            break
        force = now.force
        for id, fresh in zip(more.stand_ins, force.fresh_ids(), strict=False):
            unit = more.verdict.resolved.units[id]
            force = with_added(force, unit.platoon, replace(unit.unit, id=fresh))
        afoot = evaluate(rulebook, force)
    return verdict


def _add_missing(skeleton: Skeleton, home: int) -> bool:
    """One unit for each platoon that lacks any, so that a large force takes few rounds."""
    now = skeleton.verdict.resolved
    force, ids = now.force, now.force.fresh_ids()
    served: set[int] = set()
    for problem in skeleton.verdict.problems if len(now.units) <= limits.UNITS else ():
        if problem.platoon in served or not (choices := list(_remedies(now, problem, served))):
            continue
        _, platoon, unit = min(choices, key=lambda choice: (choice[1].index != home, choice[0]))
        unit = replace(unit, id=next(ids))
        force = with_added(force, platoon.index, unit)
        served.add(platoon.index)
        slot = platoon.rules.offer(now.rulebook.unit_types[unit.slug]).slot
        alike = (u.slug for _, p, u in choices if p is platoon and slot and u.slug in slot.units)
        skeleton.stand_ins[unit.id] = tuple(alike)
    if served:
        skeleton.verdict = evaluate(now.rulebook, force)
    return bool(served)


def _remedies(
    now: ResolvedForce, problem: Problem, served: set[int]
) -> Iterator[tuple[tuple[bool, int], ResolvedPlatoon, Unit]]:
    """Each unit that would help, with how dear it is."""
    unit_types = now.rulebook.unit_types
    for platoon in now.platoons if problem.platoon is None else [now.platoons[problem.platoon]]:
        for slug in () if platoon.index in served else _wanted(now, platoon, problem):
            if has_room(platoon, platoon.rules.offer(unit_types[slug])):
                build = cheapest_build(now.rulebook, platoon.rules, slug)
                unit = build.of(Unit("", slug))
                # A unit that needs a vehicle of its own does nothing to use up the spare ones.
                stranded = problem.code in WANTS_MORE and _lacks_a_seat(now, platoon, unit)
                yield (stranded, build.price), platoon, unit


def _wanted(now: ResolvedForce, platoon: ResolvedPlatoon, problem: Problem) -> list[str]:
    unit_types = now.rulebook.unit_types
    if (kinds := WANTS_MORE.get(problem.code)) is None:
        return [slug for slug in problem.wanted if slug in unit_types]
    if problem.code == Code.TOO_MANY_TRANSPORTS:
        tows = sum(role(u) != TRANSPORTS for u in platoon.units if u.offer.tows)
        kinds = TROOPS if tows > sum(u.unit_type.kind == "gun" for u in platoon.units) else kinds
    slots = [slot for slot in platoon.rules.slots.values() if slot.slug not in (TRANSPORTS, TOWS)]
    return [slug for slot in slots for slug in slot.units if unit_types[slug].kind in kinds]


def _lacks_a_seat(now: ResolvedForce, platoon: ResolvedPlatoon, unit: Unit) -> bool:
    rider = resolve_unit(now.rulebook, platoon.rules, unit, platoon.index)
    vehicles = (vehicle for vehicle in platoon.units if vehicle.unit_type.is_vehicle)
    return is_waiting(rider) and not any(Load(v, carried(v)).takes(rider) for v in vehicles)
