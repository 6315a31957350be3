"""The ways to spend an allowance on any unit, the most like a player's first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..force import Force, with_changed
from ..resolve import ResolvedForce, resolve_force
from ..transport.mounting import mount
from ..verdict import Verdict
from . import minimum
from .first_units import with_first_units
from .minimum import legal_verdict
from .plan import Plan
from .shortlist import with_shortlist
from .spending import spend

# A force that is further than this from its allowance lacks things to buy: growing is no help.
MAX_GAP_TO_GROW = 200


def from_catalogue(plan: Plan, starts: list[Force], least: Verdict) -> Iterator[Verdict]:
    """`least` is the cheapest legal force, and the last resort."""
    rulebook, wishes = plan.rulebook, plan.wishes

    def cheapest(force: Force, left_out: frozenset[str] = wishes.excluded) -> Verdict | None:
        verdict = minimum.cheapest(rulebook, force, left_out)
        return verdict if verdict.legal else None

    start = starts[0]
    if len(starts) > 1 and wishes.excluded:
        start = next(filter(cheapest, starts), start)
    plan = replace(plan, wishes=(wishes := with_shortlist(plan, start)))
    force = with_first_units(plan, start, partial(cheapest, left_out=wishes.left_out))
    while True:
        is_other = force is not start or wishes.left_out != wishes.excluded
        smallest = (is_other and cheapest(force, wishes.left_out)) or least
        yield from _spent(replace(plan, wishes=wishes), force, smallest)
        if wishes.relaxed == wishes:
            break
        wishes = wishes.relaxed
        force = force if wishes.unusual else start
    yield least


def _spent(plan: Plan, start: Force, least: Verdict) -> Iterator[Verdict]:
    """The player's own units are touched last."""
    own, plan = plan.resolved, plan.starting_from(start)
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
            if verdict := legal_verdict(own.rulebook, force):
                left = verdict.points_left
                yield verdict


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
