"""Completing a force: finds the cheapest legal one, then tries several ways to spend the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from .. import words
from ..collection import Collection
from ..document import limits
from ..evaluate import evaluate
from ..force import Force, Platoon, with_changed
from ..resolve import ResolvedForce, ResolvedUnit, resolve_force
from ..rulebook import Rulebook
from ..translation import Text, Translated, gettext_lazy as _, ngettext_lazy
from ..transport.mounting import fill_empty_vehicles, mount, without_wrong_rides
from ..verdict import Verdict
from ..vocabulary import Code
from . import minimum, weights
from .plan import Plan
from .selectors import choose_selectors, enemy_has_tanks, with_platoons
from .spending import MAX_UNSPENT, spend

MAX_REASONS = 20
# A force that is further than this from its allowance lacks things to buy: growing is no help.
MAX_GAP_TO_GROW = 200


class NoLegalForceError(ValueError):
    """`reasons` are sentences for the player. `cheapest` is set if only the points are short."""

    def __init__(self, *reasons: Text, cheapest: int | None = None) -> None:
        self.reasons, self.cheapest = tuple(map(str, reasons)), cheapest
        super().__init__(" ".join(self.reasons))


@dataclass(frozen=True)
class Completed:
    force: Force
    verdict: Verdict
    notes: Translated[tuple[str, ...]] = Translated()
    # By item of the collection.
    to_borrow: Mapping[str, int] = field(default_factory=dict)


def complete(
    rulebook: Rulebook,
    force: Force,
    seed: int,
    style: str = "balanced",
    selectors: Sequence[str] = (),
    collection: Collection | None = None,
    exclude: Iterable[str] = (),
) -> Completed:
    """With `selectors`, the force gets those platoons, and no others but the compulsory."""
    style = "balanced" if style == "historical" else style
    random, given = Random(f"{seed} {style}"), resolve_force(rulebook, force)
    start = without_wrong_rides(resolve_force(rulebook, with_platoons(rulebook, force, selectors)))
    start = minimum.within_mounting_limit(rulebook, start)
    own = resolve_force(rulebook, with_changed(force, *start.units))
    more_selectors = [] if selectors else choose_selectors(rulebook, start, style, random)
    starts = [start]
    if more_selectors and not start.platoons:
        starts = [replace(start, platoons=(Platoon(s),)) for s in dict.fromkeys(more_selectors)]
        more_selectors.pop(0)
    best = least = _cheapest(own, starts)

    has_anti_tank = any(weights.is_anti_tank(rulebook, u.unit_type) for u in own.units.values())
    plan = Plan(own, style, random, enemy_has_tanks(own) and not has_anti_tank, bool(own.platoons))
    for verdict in _attempts(plan, starts[0], least.resolved, more_selectors):
        if verdict.points > best.points or verdict.points_left <= MAX_UNSPENT:
            best = verdict
        if best.points_left <= MAX_UNSPENT:
            break
    riding = {id for id, unit in own.units.items() if unit.vehicle}
    best = evaluate(rulebook, fill_empty_vehicles(best.resolved, riding))
    return Completed(best.resolved.force, best, tuple(_notes(given, best)))


def _cheapest(own: ResolvedForce, starts: list[Force]) -> Verdict:
    """The cheapest legal force that keeps the player's choices. Raises if there is none."""
    if len(starts[0].platoons) > limits.PLATOONS:
        too_large = _("A legal force would pass the limit of {limit} platoons.")
        raise NoLegalForceError(too_large.format(limit=limits.PLATOONS))
    least = min((minimum.cheapest(own.rulebook, s) for s in starts), key=lambda v: v.points)
    faults = [p.message_lazy for p in least.problems if p.code != Code.OVER_POINTS]
    if len(faults) > MAX_REASONS:
        more = ngettext_lazy("There is {count} more.", "There are {count} more.")
        faults[MAX_REASONS - 1 :] = [more.format(count=len(faults) - MAX_REASONS + 1)]
    if len(least.resolved.units) > limits.UNITS:
        too_large = _("A legal force would pass the limit of {limit} units.", limit=limits.UNITS)
        raise NoLegalForceError(too_large, *faults)
    if faults:
        raise NoLegalForceError(_("Adding units can't make these choices legal."), *faults)
    if not least.legal:
        raise NoLegalForceError(*_too_few_points(own, least), cheapest=least.points)
    return least


def _too_few_points(own: ResolvedForce, least: Verdict) -> Iterator[Text]:
    reason = _("The cheapest legal force costs {points}, and the allowance is {allowance:,}.")
    if own.points:
        reason = _(
            "The cheapest legal force that keeps your choices costs {points}, and the allowance "
            "is {allowance:,}."
        )
    yield reason.format(points=words.POINTS.format(count=least.points), allowance=least.allowance)
    if least.resolved.bonus:
        agreed = words.POINTS.format(count=least.resolved.agreed_for(least.points))
        yield _("With the attacker's bonus, that takes a game of {points}.", points=agreed)
    if dearest := sorted(own.units.values(), key=lambda unit: -unit.points)[:3]:
        names = words.listed_lazy(f"{unit.label} ({unit.points:,})" for unit in dearest)
        yield _("Your dearest: {units}.", units=names)


def _attempts(
    plan: Plan, start: Force, least: ResolvedForce, more_selectors: list[str]
) -> Iterator[Verdict]:
    """Legal forces, the most like a player's first. Their own units are touched last."""
    own = plan.resolved
    bare = minimum.with_units(own.rulebook, start)
    usual = replace(plan, resolved=bare.verdict.resolved, alternatives=bare.alternatives)
    # The cheapest force has its rides worked out, so it can be grown where the points are tight.
    tight = replace(plan, resolved=least, rebuildable=least.units.keys() - own.units.keys())
    for grow in (False, True) if own.units else (False,):
        left = 0
        for way in (replace(usual, share_rides=True), tight, replace(usual, fill_all=True)):
            if way is tight and left > MAX_GAP_TO_GROW:
                continue
            force = _spend(replace(way, grow=grow), own, more_selectors)
            if force is None or len(force.units) > limits.UNITS:
                continue
            if (verdict := evaluate(own.rulebook, force)).legal:
                left = verdict.points_left
                yield verdict


def _spend(plan: Plan, own: ResolvedForce, more_selectors: list[str]) -> Force | None:
    """Seating the teams may have bought a vehicle, so fit the total to the allowance again."""
    if (force := spend(plan, more_selectors)) is None:
        return None
    resolved = resolve_force(own.rulebook, force)
    waiting = [u for u in resolved.units.values() if plan.must_ride(u) and not u.motorised]
    if not waiting:
        return force
    force = mount(resolved, waiting)[0]
    kept = [
        replace(own.units[u.id].unit, rides_in=u.rides_in) for u in force.units if u.id in own.units
    ]
    resolved = resolve_force(own.rulebook, with_changed(force, *kept))
    added = resolved.units.keys() - own.units.keys()
    plan = replace(plan, resolved=resolved, alternatives={}, rebuildable=added, share_rides=False)
    return spend(plan, [])


def _notes(before: ResolvedForce, after: Verdict) -> Iterator[Text]:
    pairs = [(unit, after.resolved.units[id]) for id, unit in before.units.items()]
    if grown := [new.label for old, new in pairs if new.points != old.points]:
        yield _("Gave more men or equipment to {units}.", units=words.listed_lazy(grown))
    moved = [(old.vehicle, new) for old, new in pairs if new.unit.rides_in != old.unit.rides_in]
    if moves := [_move(new, after.resolved.units[left.id]) for left, new in moved if left]:
        yield _("To make the seating legal, {moves}.", moves=words.listed_lazy(moves))
    if seated := [new.label for old, new in pairs if new.vehicle and not old.vehicle]:
        yield _("Found transport for {units}.", units=words.listed_lazy(seated))
    if after.points_left > MAX_UNSPENT:
        # Room is kept for a ride for each unit, so the limit can bind before it is reached.
        note = _(
            "This force can spend {spent:,} of its {points}, within the limit of {limit} units."
        )
        if len(after.resolved.units) <= limits.UNITS // 2:
            note = _(
                "This force can spend {spent:,} of its {points}, short of buying empty vehicles "
                "or idle emplacements."
            )
        points = words.POINTS.format(count=after.allowance)
        yield note.format(spent=after.points, points=points, limit=limits.UNITS)


def _move(unit: ResolvedUnit, left: ResolvedUnit) -> Text:
    if not unit.vehicle:
        return _("took {unit} off {old}", unit=unit.label, old=left.label)
    move = _("moved {unit} from {old} to {new}")
    return move.format(unit=unit.label, old=left.label, new=unit.vehicle.label)
