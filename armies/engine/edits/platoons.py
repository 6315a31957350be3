"""Adding, copying and removing platoons. A new one comes with its compulsory units."""

from dataclasses import replace

from .. import words
from ..checks.force import demands
from ..checks.slots import check as check_slots
from ..force import Force, Platoon, Unit
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedPlatoon, resolve_force
from ..rulebook import Rulebook
from ..vocabulary import Code, RuleKind
from .base import Edited, EditError, find_platoon, with_platoon, without
from .units import enlist


def add_platoon(before: ResolvedForce, selector: str) -> Edited:
    rulebook = before.rulebook
    if selector not in rulebook.selectors:
        raise EditError("That selector is not in the catalogue.")
    force = replace(before.force, platoons=(*before.force.platoons, Platoon(selector)))
    index = len(force.platoons) - 1
    while offer := _next_compulsory(resolve_force(rulebook, force), index):
        force = enlist(force, index, offer).force
    return Edited(force, f"Added {rulebook.selectors[selector].name}")


def with_compulsory_platoons(rulebook: Rulebook, force: Force) -> Force:
    for slug, allowed in rulebook.terms_for(force).platoons.items():
        for _ in range(allowed.min - sum(p.selector == slug for p in force.platoons)):
            force = add_platoon(resolve_force(rulebook, force), slug).force
    return force


def without_untouched(rulebook: Rulebook, force: Force) -> Force:
    """Empties each platoon that is just as it arrived, since the player chose none of it."""
    fresh = with_compulsory_platoons(rulebook, replace(force, platoons=())).platoons
    bare = resolve_force(rulebook, replace(force, platoons=()))
    for selector in {platoon.selector for platoon in force.platoons} & rulebook.selectors.keys():
        fresh += add_platoon(bare, selector).force.platoons
    as_new = [_without_ids(platoon) for platoon in fresh]
    untouched = [platoon for platoon in force.platoons if _without_ids(platoon) in as_new]
    return without(force, (unit.id for platoon in untouched for unit in platoon.units))


def _without_ids(platoon: Platoon) -> tuple[str, list[Unit]]:
    return platoon.selector, [replace(unit, id="") for unit in platoon.units]


def has_room(platoon: ResolvedPlatoon, offer: Offer) -> bool:
    """Whether one more of this entry would stay within its slot's limits."""
    if not offer.available or (slot := offer.fills) is None:
        return False
    mates = [unit.unit_type.slug for unit in platoon.units if unit.offer.fills is slot]
    cap = slot.caps.get(offer.unit_type.slug)
    return (slot.max is None or len(mates) < slot.max) and (
        cap is None or mates.count(offer.unit_type.slug) < cap
    )


def _next_compulsory(now: ResolvedForce, index: int) -> Offer | None:
    """What the scenario demands comes first, since it may also fill a compulsory slot."""
    platoon = now.platoons[index]
    missing = [*demands(now, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES), *check_slots(platoon)]
    for problem in missing:
        for slug in problem.wanted if problem.platoon in (index, None) else ():
            if has_room(platoon, offer := platoon.rules.offer(now.rulebook.unit_types[slug])):
                return offer
    return None


def copy_platoon(before: ResolvedForce, index: int) -> Edited:
    source, force = find_platoon(before, index), before.force
    ids = dict(zip((unit.id for unit in source.units), force.fresh_ids(), strict=False))
    units = [
        replace(unit, id=ids[unit.id], rides_in=ids.get(unit.rides_in or ""))
        for unit in source.platoon.units
    ]
    copy = replace(source.platoon, units=tuple(units))
    return Edited(replace(force, platoons=(*force.platoons, copy)), f"Copied {source.label}")


def remove_platoon(before: ResolvedForce, index: int) -> Edited:
    platoon = find_platoon(before, index)
    force = without(before.force, (unit.id for unit in platoon.units))
    force = replace(force, platoons=force.platoons[:index] + force.platoons[index + 1 :])
    going = words.counted(len(platoon.units), "unit goes", "units go")
    notes = (f"{going} with it.",) if platoon.units else ()
    return Edited(force, f"Removed {platoon.label}", notes)


def set_selector(before: ResolvedForce, index: int, selector: str) -> Edited:
    platoon = find_platoon(before, index)
    if selector not in before.rulebook.selectors:
        raise EditError("That selector is not in the catalogue.")
    force = with_platoon(before.force, index, replace(platoon.platoon, selector=selector))
    return Edited(force, f"Changed {platoon.label} to {before.rulebook.selectors[selector].name}")


def name_platoon(before: ResolvedForce, index: int, name: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, name=name))
    return Edited(force, f"Renamed {platoon.rules.selector.name}")


def note_platoon(before: ResolvedForce, index: int, notes: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, notes=notes))
    return Edited(force, f"Changed the notes on {platoon.label}")
