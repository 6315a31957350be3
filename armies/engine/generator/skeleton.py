"""The least that makes a force legal, found by asking the engine what is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..document import limits
from ..edits.base import with_added
from ..edits.mounting import mount
from ..edits.platoons import has_room
from ..edits.rides import is_waiting
from ..evaluate import evaluate
from ..force import Force, Platoon, Unit
from ..muster import FieldedPlatoon, Muster
from ..rulebook import Rulebook
from ..verdict import Problem, Verdict
from ..vocabulary import FOOT, TOWS, TRANSPORTS, TROOPS, Code
from .builds import Build, builds

# Problems that more units of these kinds will mend.
WANTS_MORE = {
    Code.TOO_MANY_TRANSPORTS: FOOT,
    Code.TOO_MANY_TOWS: ("gun",),
    Code.TOO_MANY_MOUNTED: TROOPS,
}


@dataclass(slots=True)
class Skeleton:
    """`stand_ins` maps each unit that was added to the slugs that would have done as well."""

    verdict: Verdict
    stand_ins: dict[str, tuple[str, ...]] = field(default_factory=dict)


def with_platoons(rulebook: Rulebook, force: Force) -> Force:
    """Adds the compulsory platoons, empty."""
    for slug, allowed in rulebook.terms_for(force).platoons.items():
        missing = allowed.min - sum(platoon.selector == slug for platoon in force.platoons)
        force = replace(force, platoons=force.platoons + (Platoon(slug),) * missing)
    return force


def with_units(rulebook: Rulebook, force: Force) -> Skeleton:
    """Adds the compulsory units at their cheapest, but buys nothing for them to ride in."""
    skeleton = Skeleton(evaluate(rulebook, force))
    while _add_missing(skeleton):
        pass
    return skeleton


def cheapest(rulebook: Rulebook, force: Force) -> Skeleton:
    """Any problem that is left, beyond the points, lies in the player's own choices."""
    skeleton = with_units(rulebook, force)
    for _ in range(3):
        now = skeleton.verdict.muster
        waiting = [unit for unit in now.units.values() if is_waiting(unit)]
        if not waiting or Code.MUST_BE_MOUNTED in force.waived:
            break
        mounted = with_units(rulebook, mount(now, waiting, thrifty=True).force)
        skeleton = Skeleton(mounted.verdict, skeleton.stand_ins | mounted.stand_ins)
    now = skeleton.verdict.muster
    if (missing := now.terms.min_emplacements - sum(now.force.emplacements.values())) > 0:
        slug = min(now.terms.emplacements, key=lambda slug: rulebook.emplacements[slug].cost)
        dug = {**now.force.emplacements, slug: now.force.emplacements.get(slug, 0) + missing}
        skeleton.verdict = evaluate(rulebook, replace(now.force, emplacements=dug))
    return skeleton


def _add_missing(skeleton: Skeleton) -> bool:
    """One unit for each platoon that lacks any, so that a large force takes few rounds."""
    now = skeleton.verdict.muster
    force, ids = now.force, now.force.fresh_ids()
    served: set[int] = set()
    for problem in skeleton.verdict.problems:
        choices = [(p, b) for p, b in _remedies(now, problem) if p.index not in served]
        if choices and len(now.units) + len(served) < limits.UNITS:
            platoon, build = min(choices, key=lambda choice: choice[1].price)
            unit = build.of(Unit(next(ids), build.slug))
            force = with_added(force, platoon.index, unit)
            served.add(platoon.index)
            slot = platoon.rules.offer(now.rulebook.entries[build.slug]).slot
            alike = (b.slug for p, b in choices if p is platoon and slot and b.slug in slot.units)
            skeleton.stand_ins[unit.id] = tuple(alike)
    if served:
        skeleton.verdict = evaluate(now.rulebook, force)
    return bool(served)


def _remedies(now: Muster, problem: Problem) -> Iterator[tuple[FieldedPlatoon, Build]]:
    entries = now.rulebook.entries
    for platoon in now.platoons if problem.platoon is None else [now.platoons[problem.platoon]]:
        wanted = [slug for slug in problem.wanted if slug in entries]
        if problem.code in WANTS_MORE:
            kinds = WANTS_MORE[Code(problem.code)]
            slots = [s for s in platoon.rules.slots.values() if s.slug not in (TRANSPORTS, TOWS)]
            wanted = [slug for slot in slots for slug in slot.units if entries[slug].kind in kinds]
        for slug in wanted:
            if has_room(platoon, platoon.rules.offer(entries[slug])):
                yield platoon, min(builds(now.rulebook, platoon.rules, slug), key=lambda b: b.price)
