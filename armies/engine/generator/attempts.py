"""The ways to spend an allowance. Each gives legal forces, the most like a player's first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from math import inf

from ..collection import Collection, usage_of
from ..document import limits
from ..evaluate import evaluate
from ..force import Force, with_changed
from ..resolve import ResolvedForce, resolve_force
from ..transport.mounting import mount
from ..verdict import Verdict
from . import minimum, weights
from .borrowing import Search
from .first_units import with_first_units
from .minimum import FilledForce
from .plan import Plan
from .spending import spend
from .unpacking import grown

# A force that is further than this from its allowance lacks things to buy: growing is no help.
MAX_GAP_TO_GROW = 200


def from_catalogue(plan: Plan, starts: list[Force], least: Verdict) -> Iterator[Verdict]:
    """`least` is the cheapest legal force, and the last resort."""
    rulebook, wishes = plan.rulebook, plan.wishes

    def cheapest(force: Force) -> Verdict | None:
        verdict = minimum.cheapest(rulebook, force, wishes.excluded)
        return verdict if verdict.legal else None

    start = starts[0]
    if len(starts) > 1 and wishes.excluded:
        start = next(filter(cheapest, starts), start)
    first = with_first_units(plan, start, cheapest)
    yield from _spent(plan, first, (first is not start and cheapest(first)) or least)
    if wishes.relaxed != wishes:
        yield from _spent(replace(plan, wishes=wishes.relaxed), start, least)
    yield least


def _spent(plan: Plan, start: Force, least: Verdict) -> Iterator[Verdict]:
    """The player's own units are touched last."""
    own, plan = plan.resolved, _starting_from(plan, start)
    bare = minimum.with_units(own.rulebook, start, excluded=plan.wishes.unwanted)
    usual = replace(plan, resolved=bare.verdict.resolved, alternatives=bare.alternatives)
    shared = replace(usual, share_rides=True)
    # The cheapest force has its rides worked out, so it can be grown where the points are tight.
    added = least.resolved.units.keys() - own.units.keys()
    tight = replace(plan, resolved=least.resolved, rebuildable=added)
    for grow in (False, True) if own.units else (False,):
        left = 0
        for way in (shared, tight, replace(usual, fill_all=True)):
            if way is tight and left > MAX_GAP_TO_GROW:
                continue
            force = _spend(replace(way, grow=grow, add_infantry=True), own)
            force = force or _spend(replace(way, grow=grow), own)
            if verdict := _if_legal(own, force):
                left = verdict.points_left
                yield verdict


def _starting_from(plan: Plan, start: Force) -> Plan:
    """`start` may have units and platoons that the player's force lacks."""
    rulebook, own = plan.rulebook, plan.resolved
    unit_types = (rulebook.unit_types.get(unit.slug) for unit in start.units)
    armed = any(each and weights.is_anti_tank(rulebook, each) for each in unit_types)
    present = [platoon.selector for platoon in start.platoons]
    more = []
    for slug in plan.more_selectors:
        if present.count(slug) != own.terms.platoons[slug].max:
            more.append(slug)
            present.append(slug)
    return replace(
        plan,
        needs_anti_tank=plan.needs_anti_tank and not armed,
        more_selectors=more,
        rebuildable={unit.id for unit in start.units} - own.units.keys(),
    )


def _spend(plan: Plan, own: ResolvedForce) -> Force | None:
    """Seating the teams may have bought a vehicle, so fit the total to the allowance again."""
    if (force := spend(plan)) is None:
        return None
    resolved = resolve_force(own.rulebook, force)
    waiting = [u for u in resolved.units.values() if plan.must_ride(u) and not u.motorised]
    if not waiting:
        return force
    force = mount(resolved, waiting, excluded=plan.wishes.unwanted)[0]
    kept = [
        replace(own.units[u.id].unit, rides_in=u.rides_in) for u in force.units if u.id in own.units
    ]
    resolved = resolve_force(own.rulebook, with_changed(force, *kept))
    added = resolved.units.keys() - own.units.keys()
    plan = replace(plan, resolved=resolved, alternatives={}, rebuildable=added, more_selectors=())
    return spend(replace(plan, share_rides=False))


def _if_legal(own: ResolvedForce, force: Force | None) -> Verdict | None:
    if force is None or len(force.units) > limits.UNITS:
        return None
    verdict = evaluate(own.rulebook, force)
    return verdict if verdict.legal else None


def from_collection(
    plan: Plan, collection: Collection, starts: list[Force], least: Verdict
) -> Iterator[Verdict]:
    """All borrow as little as any legal force can. `least` stands in if the search finds none."""
    own, wishes = plan.resolved, plan.wishes
    search = Search(collection, wishes.excluded)

    def smallest(force: Force, at_most: float = inf) -> FilledForce | None:
        resolved = resolve_force(own.rulebook, force)
        return search.least_borrowing(resolved, wishes.locked, at_most=at_most)

    def borrowed(filled: FilledForce) -> int:
        return usage_of(collection, filled.verdict.resolved).borrowed

    found = [(start, filled) for start in starts if (filled := smallest(start))]
    found = found or [(least.resolved.force, FilledForce(least))]
    fewest = min(borrowed(filled) for _, filled in found)
    found = [(start, filled) for start, filled in found if borrowed(filled) == fewest]

    def borrows_no_more(force: Force) -> Verdict | None:
        return each.verdict if (each := smallest(force, fewest)) else None

    for start, filled in found:
        first = with_first_units(plan, start, borrows_no_more)
        filled = filled if first is start else smallest(first, fewest) or filled
        yield from _unpacked(_starting_from(plan, first), collection, filled)
    for grow in (False, True) if own.units else (False,):
        for start, filled in found:
            dearest = replace(plan, wishes=wishes.relaxed, fill_all=True, grow=grow)
            yield from _unpacked(_starting_from(dearest, start), collection, filled)
    yield found[0][1].verdict


def _unpacked(plan: Plan, collection: Collection, least: FilledForce) -> Iterator[Verdict]:
    """Chooses the miniatures, and then fits the total to the allowance with what needs none."""
    own, resolved = plan.resolved, least.verdict.resolved
    force = grown(
        replace(plan, resolved=resolved, alternatives=least.alternatives), collection, own
    )
    added = {unit.id for unit in force.units} - own.units.keys()
    plan = replace(plan, rebuildable=added, more_selectors=())
    # The cheapest emplacement is kept to meet a minimum only if there is no better.
    fitted = (
        spend(
            replace(plan, resolved=resolve_force(own.rulebook, replace(force, emplacements=each)))
        )
        for each in (own.force.emplacements, force.emplacements)
    )
    verdicts = (_if_legal(own, each) for each in chain(fitted, [force]))
    yield from islice(filter(None, verdicts), 1)
