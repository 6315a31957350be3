"""Tells what Rivoli put into a force from what the player chose, by comparing with a new one."""

from collections.abc import Iterator, Set
from dataclasses import replace

from ..force import Force, Platoon, Unit, without
from ..generator.minimum import with_emplacements
from ..resolve import ResolvedForce
from ..rulebook import Rulebook
from .minimums import minimum_of, missing_selectors


def without_untouched(rulebook: Rulebook, force: Force, keep: Set[str] = frozenset()) -> Force:
    """Empties each platoon that is just as it arrived, unless it has a unit to `keep`."""
    others = [p for p in force.platoons if keep.isdisjoint(unit.id for unit in p.units)]
    untouched = [platoon for platoon in others if is_untouched(rulebook, force, platoon)]
    force = without_untouched_emplacements(rulebook, force)
    return without(force, (unit.id for platoon in untouched for unit in platoon.units))


def without_untouched_emplacements(rulebook: Rulebook, force: Force) -> Force:
    bare = replace(force, emplacements={})
    if force.emplacements and with_emplacements(rulebook, bare) == force:
        return bare
    return force


def is_named(platoon: Platoon) -> bool:
    """A platoon with a name or a note counts as chosen."""
    return bool(platoon.name or platoon.notes)


def is_untouched(rulebook: Rulebook, force: Force, platoon: Platoon) -> bool:
    """Whether it is just as a new platoon would be, at any points."""
    if is_named(platoon) or platoon.selector not in rulebook.selectors:
        return False
    own = contents(platoon)
    return any(
        len(new.units) == len(platoon.units) and contents(new) == own
        for resolved in _new_forces(rulebook, force, platoon.selector)
        for new in resolved.force.platoons
    )


def contents(platoon: Platoon) -> tuple[str, list[Unit]]:
    """Its selector and units, with each id changed for the unit's place."""
    places = {unit.id: str(place) for place, unit in enumerate(platoon.units)}
    return platoon.selector, [
        replace(unit, id="", rides_in=unit.rides_in and places.get(unit.rides_in, "elsewhere"))
        for unit in platoon.units
    ]


def _new_forces(rulebook: Rulebook, force: Force, selector: str) -> Iterator[ResolvedForce]:
    compulsory = missing_selectors(rulebook, replace(force, platoons=()))
    for selectors, demands_met in ((compulsory, False), ([selector], False), ([selector], True)):
        least = minimum_of(rulebook, force, selectors, demands_met)
        yield from (least.usual, least.on_foot, least.cheapest)
    if selector in rulebook.terms_for(force).platoons:
        return
    # Releases up to 1.2.0 left the platoons of one scenario behind in the next.
    for (scenario, side), terms in rulebook.terms.items():
        if selector in terms.platoons:
            other = Force(side, 0, scenario=scenario)
            selectors = missing_selectors(rulebook, other) or [selector]
            yield minimum_of(rulebook, other, selectors).on_foot
