"""Tries ever bolder ways to spend the allowance, and lets the engine judge each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from .. import taste, words
from ..document import limits
from ..edits.base import without
from ..edits.mounting import mount
from ..edits.rides import is_waiting
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..muster import Muster, muster
from ..rulebook import Rulebook
from ..verdict import Verdict
from ..vocabulary import ARMOUR, Code
from . import skeleton as skeletons
from .places import Brief, Reach
from .selectors import choose_selectors
from .skeleton import Skeleton
from .spending import SLACK, spend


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
    random = Random(f"{seed} {style}")
    start = skeletons.with_platoons(rulebook, _with_selectors(force, selectors))
    spares = [] if selectors else choose_selectors(rulebook, start, style, random)
    least = _least(rulebook, start, spares, had_units=bool(force.units))
    if not start.platoons:
        start = replace(start, platoons=(Platoon(spares.pop(0)),) if spares else ())

    best, own = least.verdict, {unit.id for unit in force.units}
    for brief in _briefs(rulebook, start, least, style, random):
        if (attempt := spend(brief, spares)) is None:
            continue
        verdict = _fill_empty_vehicles(evaluate(rulebook, attempt))
        if verdict.legal and (verdict.points > best.points or verdict.points_left <= SLACK):
            best = verdict
            if best.points_left <= SLACK:
                best = _carpooled(brief, best, own) or best
                break
    return Completed(best.muster.force, best, tuple(_notes(muster(rulebook, force), best)))


def _with_selectors(force: Force, selectors: Sequence[str]) -> Force:
    had, wanted = [platoon.selector for platoon in force.platoons], []
    for selector in selectors:
        if selector in had:
            had.remove(selector)
        else:
            wanted.append(Platoon(selector))
    return replace(force, platoons=(*force.platoons, *wanted))


def _least(rulebook: Rulebook, force: Force, spares: list[str], had_units: bool) -> Skeleton:
    """The cheapest legal force that keeps the player's choices. Raises if there is none."""
    starts = [force]
    if not force.platoons and spares:
        starts = [replace(force, platoons=(Platoon(s),)) for s in dict.fromkeys(spares)]
    least = min((skeletons.cheapest(rulebook, s) for s in starts), key=lambda s: s.verdict.points)
    verdict = least.verdict
    if faults := [p.message for p in verdict.problems if p.code != Code.OVER_POINTS]:
        raise NoLegalForceError("Adding units can't mend these choices.", *faults)
    if len(verdict.muster.units) > limits.UNITS or len(force.platoons) > limits.PLATOONS:
        limit = f"{limits.UNITS} units or {limits.PLATOONS} platoons"
        raise NoLegalForceError(f"A legal force would need more than the limit of {limit}.")
    if not verdict.legal:
        which = " that keeps your choices" if had_units else ""
        reasons = [
            f"The cheapest legal force{which} costs {verdict.points:,} points, and the allowance "
            f"is {verdict.allowance:,}."
        ]
        if bonus := verdict.muster.bonus:
            agreed = -(-verdict.points * 100 // (100 + bonus))
            reasons.append(f"With the attacker's bonus, that takes a game of {agreed:,} points.")
        own = sorted(muster(rulebook, force).units.values(), key=lambda unit: -unit.points)
        if dearest := [f"{unit.label} ({unit.points})" for unit in own[:3]]:
            reasons.append(f"Your dearest: {words.listed(dearest)}.")
        raise NoLegalForceError(*reasons, cheapest=verdict.points)
    return least


def _briefs(
    rulebook: Rulebook, force: Force, least: Skeleton, style: str, random: Random
) -> Iterator[Brief]:
    now = muster(rulebook, force)
    seated = mount(now, [u for u in now.units.values() if is_waiting(u)], buy=False).force
    usual = skeletons.with_units(rulebook, seated)
    wanted = _enemy_has_tanks(now) and not any(
        taste.answers_tanks(rulebook, unit.entry) for unit in now.units.values()
    )
    added = frozenset(least.verdict.muster.units) - frozenset(now.units)
    for reach in Reach:
        yield Brief(usual.verdict.muster, usual.stand_ins, style, random, reach, wanted)
        # The cheapest force shares its trucks, so growing it reaches totals that the other can't.
        if reach is not Reach.FILL_EVERY_SLOT:
            yield Brief(least.verdict.muster, {}, style, random, reach, wanted, added)


def _carpooled(brief: Brief, verdict: Verdict, own: set[str]) -> Verdict | None:
    """Teams that were each bought a car share instead, and the saving is spent afresh."""
    now, rulebook = verdict.muster, verdict.muster.rulebook
    small = [u for u in now.units.values() if u.entry.is_foot and u.entry.kind != "squad"]
    cars = {u.id: u.vehicle.id for u in small if u.vehicle and u.vehicle.riders == [u]}
    cars = {id: car for id, car in cars.items() if car not in own}
    afoot = muster(rulebook, without(now.force, cars.values()))
    pooled = muster(rulebook, mount(afoot, [afoot.units[id] for id in cars]).force)
    if pooled.points >= now.points:
        return None
    loose = frozenset(pooled.units) - own
    attempt = spend(replace(brief, muster=pooled, stand_ins={}, loose=loose), [])
    result = attempt and evaluate(rulebook, attempt)
    return result if result and result.legal and result.points_left <= SLACK else None


def _enemy_has_tanks(now: Muster) -> bool:
    rulebook, own = now.rulebook, now.terms
    for (scenario, side), terms in rulebook.terms.items():
        if scenario == own.scenario and side != own.side:
            enemy = Force(side, 0, scenario=scenario)
            for rules in (rulebook.platoon_rules(enemy, slug) for slug in terms.platoons):
                entries = (rulebook.entries[s] for slot in rules.slots.values() for s in slot.units)
                if any(e.kind in ARMOUR and rules.offer(e).available for e in entries):
                    return True
    return False


def _fill_empty_vehicles(verdict: Verdict) -> Verdict:
    """The player's own empty transports take on whoever they lawfully can."""
    for hint in verdict.hints[: limits.PLATOONS] if verdict.legal else ():
        now = verdict.muster
        mates = now.platoons[hint.platoon].units if hint.units and hint.platoon is not None else []
        afoot = [unit for unit in mates if unit.entry.is_troops and not unit.mounted]
        for unit in sorted(afoot, key=lambda unit: -unit.men):
            tried = evaluate(now.rulebook, mount(now, [unit], buy=False).force)
            if tried.legal and len(tried.hints) < len(verdict.hints):
                verdict = tried
                break
    return verdict


def _notes(before: Muster, after: Verdict) -> Iterator[str]:
    now = after.muster.units
    if grown := [now[id].label for id, u in before.units.items() if now[id].points != u.points]:
        yield f"Gave more men or equipment to {words.listed(grown)}."
    if after.points_left > SLACK:
        yield (
            f"These platoons can spend {after.points:,} of the {after.allowance:,} points, short "
            "of buying empty vehicles or wire."
        )
