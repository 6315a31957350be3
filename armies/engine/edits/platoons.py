"""Adding, copying and removing platoons. A new one comes with its compulsory units."""

from dataclasses import replace

from ..checks.force import demands
from ..checks.slots import check as check_slots
from ..force import Force, Platoon, Unit, with_platoon, without
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedPlatoon, resolve_force
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _, ngettext_lazy
from ..vocabulary import Code, RuleKind
from . import summaries
from .base import Edited, EditError, find_platoon
from .units import as_copy, with_new_unit


def add_platoon(before: ResolvedForce, selector: str) -> Edited:
    rulebook = before.rulebook
    if selector not in rulebook.selectors:
        raise EditError(_("That selector is not in the catalogue."))
    force = replace(before.force, platoons=(*before.force.platoons, Platoon(selector)))
    index = len(force.platoons) - 1
    while offer := _next_compulsory(resolve_force(rulebook, force), index):
        force = with_new_unit(force, index, offer).force
    return Edited(force, summaries.ADDED.format(name=rulebook.selectors[selector].name))


def with_compulsory_platoons(rulebook: Rulebook, force: Force) -> Force:
    for slug, allowed in rulebook.terms_for(force).platoons.items():
        for _missing in range(allowed.min - sum(p.selector == slug for p in force.platoons)):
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
    """Whether one more of this unit type would stay within its slot's limits."""
    if not offer.available or (slot := offer.fills) is None:
        return False
    taken = [unit.unit_type.slug for unit in platoon.units if unit.offer.fills is slot]
    cap = slot.caps.get(offer.unit_type.slug)
    return (slot.max is None or len(taken) < slot.max) and (
        cap is None or taken.count(offer.unit_type.slug) < cap
    )


def _next_compulsory(resolved: ResolvedForce, index: int) -> Offer | None:
    """What the scenario demands comes first, since it may also fill a compulsory slot."""
    platoon = resolved.platoons[index]
    missing = [*demands(resolved, RuleKind.REQUIRE, Code.SCENARIO_REQUIRES), *check_slots(platoon)]
    for problem in missing:
        for slug in problem.wanted if problem.platoon in (index, None) else ():
            if has_room(platoon, offer := platoon.rules.offer(resolved.rulebook.unit_types[slug])):
                return offer
    return None


def copy_platoon(before: ResolvedForce, index: int) -> Edited:
    source, force = find_platoon(before, index), before.force
    ids = dict(zip((unit.id for unit in source.units), force.fresh_ids(), strict=False))
    units = [
        replace(as_copy(unit), id=ids[unit.id], rides_in=ids.get(unit.rides_in or ""))
        for unit in source.platoon.units
    ]
    copy = replace(source.platoon, units=tuple(units))
    summary = summaries.COPIED.format(name=source.label)
    return Edited(replace(force, platoons=(*force.platoons, copy)), summary)


def remove_platoon(before: ResolvedForce, index: int) -> Edited:
    platoon = find_platoon(before, index)
    force = without(before.force, (unit.id for unit in platoon.units))
    force = replace(force, platoons=force.platoons[:index] + force.platoons[index + 1 :])
    count = len(platoon.units)
    note = ngettext_lazy("{count} unit goes with it.", "{count} units go with it.", count)
    return Edited(force, summaries.REMOVED.format(name=platoon.label), (note,) if count else ())


def set_selector(before: ResolvedForce, index: int, selector: str) -> Edited:
    platoon = find_platoon(before, index)
    if selector not in before.rulebook.selectors:
        raise EditError(_("That selector is not in the catalogue."))
    force = with_platoon(before.force, index, replace(platoon.platoon, selector=selector))
    new = before.rulebook.selectors[selector].name
    return Edited(force, summaries.CHANGED.format(name=platoon.label, new=new))


def name_platoon(before: ResolvedForce, index: int, name: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, name=name))
    return Edited(force, summaries.RENAMED.format(name=platoon.rules.selector.name))


def note_platoon(before: ResolvedForce, index: int, notes: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, notes=notes))
    return Edited(force, summaries.NOTES.format(name=platoon.label))
