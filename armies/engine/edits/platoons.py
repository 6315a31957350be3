"""Copying, changing and removing platoons. `starting` adds them."""

from dataclasses import replace

from ..force import Force, Platoon, with_platoon, without
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedPlatoon
from ..translation import gettext_lazy as _, ngettext_lazy
from . import summaries
from .base import Edited, EditError, find_platoon
from .force_settings import without_lapsed_rules
from .units import as_copy


def has_room(platoon: ResolvedPlatoon, offer: Offer) -> bool:
    """Whether one more of this unit type would stay within its slot's limits."""
    if not offer.available or (slot := offer.fills) is None:
        return False
    taken = [unit.unit_type.slug for unit in platoon.units if unit.offer.fills is slot]
    cap = slot.caps.get(offer.unit_type.slug)
    return (slot.max is None or len(taken) < slot.max) and (
        cap is None or taken.count(offer.unit_type.slug) < cap
    )


def copy_platoon(before: ResolvedForce, index: int) -> Edited:
    source = find_platoon(before, index)
    summary = summaries.COPIED.format(name=source.label)
    return Edited(with_copy(before.force, source.platoon), summary)


def with_copy(force: Force, platoon: Platoon) -> Force:
    ids = dict(zip((unit.id for unit in platoon.units), force.fresh_ids(), strict=False))
    units = [
        replace(as_copy(unit), id=ids[unit.id], rides_in=ids.get(unit.rides_in or ""))
        for unit in platoon.units
    ]
    return replace(force, platoons=(*force.platoons, replace(platoon, units=tuple(units))))


def remove_platoon(before: ResolvedForce, index: int) -> Edited:
    platoon = find_platoon(before, index)
    force = without(before.force, (unit.id for unit in platoon.units))
    force = replace(force, platoons=force.platoons[:index] + force.platoons[index + 1 :])
    count = len(platoon.units)
    note = ngettext_lazy("{count} unit goes with it.", "{count} units go with it.", count)
    summary = summaries.REMOVED.format(name=platoon.label)
    return without_lapsed_rules(before, Edited(force, summary, (note,) if count else ()))


def set_selector(before: ResolvedForce, index: int, selector: str) -> Edited:
    platoon = find_platoon(before, index)
    if selector not in before.rulebook.selectors:
        raise EditError(_("That selector is not in the catalogue."))
    force = with_platoon(before.force, index, replace(platoon.platoon, selector=selector))
    new = before.rulebook.selectors[selector].name
    summary = summaries.CHANGED.format(name=platoon.label, new=new)
    return without_lapsed_rules(before, Edited(force, summary))


def name_platoon(before: ResolvedForce, index: int, name: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, name=name))
    return Edited(force, summaries.RENAMED.format(name=platoon.rules.selector.name))


def note_platoon(before: ResolvedForce, index: int, notes: str) -> Edited:
    platoon = find_platoon(before, index)
    force = with_platoon(before.force, index, replace(platoon.platoon, notes=notes))
    return Edited(force, summaries.NOTES.format(name=platoon.label))
