"""The units that a side's preferences take before any other."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..edits.platoons import has_room
from ..force import Force, Platoon, Unit, with_added
from ..resolve import ResolvedForce, ResolvedPlatoon, resolve_force
from ..verdict import Verdict
from . import weights
from .builds import cheapest_build
from .plan import Plan


def with_first_units(plan: Plan, force: Force, least: Callable[[Force], Verdict | None]) -> Force:
    """Adds each that the force lacks, if that leaves enough points to equip the rest.

    `least` gives the smallest legal force that holds a force, or None if none will do.
    """
    unclaimed = [unit.slug for unit in force.units]
    for slugs in plan.wishes.preferences.first:
        if had := next((slug for slug in slugs if slug in unclaimed), None):
            unclaimed.remove(had)
            continue
        resolved = resolve_force(plan.rulebook, force)
        allowed = [slug for slug in slugs if slug not in plan.wishes.excluded]
        plan.random.shuffle(allowed)
        for larger in (
            each
            for slug in allowed
            for each in _with_unit(resolved, slug, bool(plan.more_selectors))
        ):
            if (verdict := least(larger)) and verdict.points <= weights.FIRST * verdict.allowance:
                force = larger
                break
    return force


def _with_unit(resolved: ResolvedForce, slug: str, may_add_platoons: bool) -> Iterator[Force]:
    """In each platoon that has room, or in a new one. A compulsory place is best."""
    rulebook, force = resolved.rulebook, resolved.force
    present = [platoon.selector for platoon in force.platoons]

    def rank(platoon: ResolvedPlatoon) -> tuple[bool, int]:
        slot = platoon.rules.offer(rulebook.unit_types[slug]).fills
        others = [unit.unit.slug for unit in platoon.units if unit.offer.fills is slot]
        return slot is None or len(others) >= slot.min, others.count(slug)

    platoons = sorted(resolved.platoons, key=rank)
    places = [(force, platoon) for platoon in platoons]
    for selector, terms in resolved.terms.usual_platoons.items():
        if may_add_platoons and selector not in present and terms.max != 0:
            larger = replace(force, platoons=(*force.platoons, Platoon(selector)))
            places.append((larger, resolve_force(rulebook, larger).platoons[-1]))
    for holder, platoon in places:
        if has_room(platoon, platoon.rules.offer(rulebook.unit_types[slug])):
            quality = cheapest_build(rulebook, platoon.rules, slug).quality
            yield with_added(holder, platoon.index, Unit(next(force.fresh_ids()), slug, quality))
