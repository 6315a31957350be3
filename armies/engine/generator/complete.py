"""Tries ever bolder ways to spend the allowance, and lets the engine judge each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from .. import words
from ..document import limits
from ..edits.base import with_changed
from ..edits.mounting import mount
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..resolve import ResolvedForce, resolve_force
from ..rulebook import Rulebook
from ..verdict import Verdict
from ..vocabulary import Code
from . import skeleton, weights
from .brief import Brief
from .reseating import reseating_note, without_wrong_rides
from .seats import fill_empty_vehicles
from .selectors import choose_selectors, enemy_has_tanks, with_platoons
from .spending import SLACK, spend

MOST_REASONS = 20
# A force that is further than this from its allowance lacks things to buy, not small change.
SMALL_CHANGE = 200


class NoLegalForceError(ValueError):
    """`reasons` are sentences for the player. `cheapest` is set if only the points are short."""

    def __init__(self, *reasons: str, cheapest: int | None = None) -> None:
        super().__init__(" ".join(reasons))
        self.reasons, self.cheapest = reasons, cheapest


@dataclass(frozen=True, slots=True)
class Completed:
    force: Force
    verdict: Verdict
    notes: tuple[str, ...]


def complete(
    rulebook: Rulebook,
    force: Force,
    seed: int,
    style: str = "balanced",
    selectors: Sequence[str] = (),
) -> Completed:
    """With `selectors`, the force gets those platoons, and no others but the compulsory."""
    random, given = Random(f"{seed} {style}"), resolve_force(rulebook, force)
    start = without_wrong_rides(rulebook, with_platoons(rulebook, force, selectors))
    own = resolve_force(rulebook, with_changed(force, *start.units))
    spares = [] if selectors else choose_selectors(rulebook, start, style, random)
    starts = [start]
    if spares and not start.platoons:
        starts = [replace(start, platoons=(Platoon(slug),)) for slug in dict.fromkeys(spares)]
        spares.pop(0)
    best = least = _cheapest(own, starts)

    answered = any(weights.answers_tanks(rulebook, unit.unit_type) for unit in own.units.values())
    brief = Brief(own, style, random, enemy_has_tanks(own) and not answered, bool(own.platoons))
    for verdict in _attempts(brief, starts[0], least.resolved, spares):
        if verdict.points > best.points or verdict.points_left <= SLACK:
            best = verdict
        if best.points_left <= SLACK:
            break
    best = evaluate(rulebook, fill_empty_vehicles(best.resolved, own))
    return Completed(best.resolved.force, best, tuple(_notes(given, best)))


def _cheapest(own: ResolvedForce, starts: list[Force]) -> Verdict:
    """The cheapest legal force that keeps the player's choices. Raises if there is none."""
    if len(starts[0].platoons) > limits.PLATOONS:
        raise NoLegalForceError(
            f"A legal force would pass the limit of {limits.PLATOONS} platoons."
        )
    least = min((skeleton.cheapest(own.rulebook, s) for s in starts), key=lambda v: v.points)
    faults = [problem.message for problem in least.problems if problem.code != Code.OVER_POINTS]
    if len(faults) > MOST_REASONS:
        faults[MOST_REASONS - 1 :] = [f"There are {len(faults) - MOST_REASONS + 1} more."]
    if len(least.resolved.units) > limits.UNITS:
        limit = f"A legal force would pass the limit of {limits.UNITS} units."
        raise NoLegalForceError(limit, *faults)
    if faults:
        raise NoLegalForceError("Adding units can't make these choices legal.", *faults)
    if not least.legal:
        raise NoLegalForceError(*_too_few_points(own, least), cheapest=least.points)
    return least


def _too_few_points(own: ResolvedForce, least: Verdict) -> Iterator[str]:
    which = " that keeps your choices" if own.points else ""
    yield (
        f"The cheapest legal force{which} costs {least.points:,} points, and the allowance is "
        f"{least.allowance:,}."
    )
    if least.resolved.bonus:
        agreed = least.resolved.agreed_for(least.points)
        yield f"With the attacker's bonus, that takes a game of {agreed:,} points."
    if dearest := sorted(own.units.values(), key=lambda unit: -unit.points)[:3]:
        yield f"Your dearest: {words.listed(f'{u.label} ({u.points:,})' for u in dearest)}."


def _attempts(
    brief: Brief, start: Force, least: ResolvedForce, spares: list[str]
) -> Iterator[Verdict]:
    """Legal forces, the most like a player's first. Their own units are touched last."""
    own = brief.resolved
    bare = skeleton.with_units(own.rulebook, start)
    usual = replace(brief, resolved=bare.verdict.resolved, stand_ins=bare.stand_ins)
    # The cheapest force has its rides worked out, so it can be grown where the points are tight.
    tight = replace(brief, resolved=least, loose=frozenset(least.units.keys() - own.units.keys()))
    for grow in (False, True) if own.units else (False,):
        left = 0
        for way in (replace(usual, pooled=True), tight, replace(usual, lavish=True)):
            if way is tight and left > SMALL_CHANGE:
                continue
            force = _spend(replace(way, grow=grow), own, spares)
            if force is None or len(force.units) > limits.UNITS:
                continue
            if (verdict := evaluate(own.rulebook, force)).legal:
                left = verdict.points_left
                yield verdict


def _spend(brief: Brief, own: ResolvedForce, spares: list[str]) -> Force | None:
    """Once those who paid a fare have their seats, the total has to be landed again."""
    if (force := spend(brief, spares)) is None:
        return None
    now = resolve_force(own.rulebook, force)
    if not (waiting := [u for u in now.units.values() if brief.must_ride(u) and not u.motorised]):
        return force
    force = mount(now, waiting).force
    kept = [
        replace(own.units[u.id].unit, rides_in=u.rides_in) for u in force.units if u.id in own.units
    ]
    now = resolve_force(own.rulebook, with_changed(force, *kept))
    loose = frozenset(now.units.keys() - own.units.keys())
    return spend(replace(brief, resolved=now, stand_ins={}, loose=loose, pooled=False), [])


def _notes(before: ResolvedForce, after: Verdict) -> Iterator[str]:
    pairs = [(unit, after.resolved.units[id]) for id, unit in before.units.items()]
    if grown := [new.label for old, new in pairs if new.points != old.points]:
        yield f"Gave more men or equipment to {words.listed(grown)}."
    yield from reseating_note(before, after.resolved)
    if seated := [new.label for old, new in pairs if new.vehicle and not old.vehicle]:
        yield f"Found a ride for {words.listed(seated)}."
    if after.points_left > SLACK:
        # Room is kept for a ride for each unit, so the limit can bind before it is reached.
        why = f"within the limit of {limits.UNITS} units"
        if len(after.resolved.units) <= limits.UNITS // 2:
            why = "short of buying empty vehicles or idle emplacements"
        yield f"This force can spend {after.points:,} of its {after.allowance:,} points, {why}."
