"""Which platoons to add, where the terms leave that open."""

from random import Random

from ..document import limits
from ..force import Force
from ..rulebook import Rulebook
from ..vocabulary import ARMOUR


def choose_selectors(rulebook: Rulebook, force: Force, style: str, random: Random) -> list[str]:
    """Every platoon that the force may still add, in the order that its style would add them."""
    allowed = rulebook.terms_for(force).platoons
    fielded = [platoon.selector for platoon in force.platoons]
    order = sorted(allowed, key=lambda _: random.random())
    order.sort(key=lambda slug: _misfit(rulebook, force, slug, style))
    room = {
        slug: (limits.PLATOONS if terms.max is None else terms.max) - fielded.count(slug)
        for slug, terms in allowed.items()
    }
    return [slug for turn in range(limits.PLATOONS) for slug in order if turn < room[slug]]


def _misfit(rulebook: Rulebook, force: Force, selector: str, style: str) -> tuple[bool, bool]:
    """Armoured platoons suit the armour style; after that, those with the most choice are best."""
    slots = rulebook.platoon_rules(force, selector).slots.values()
    kinds = {rulebook.entries[slug].kind for slot in slots for slug in slot.units}
    needs = {rulebook.entries[slug].kind for slot in slots if slot.min for slug in slot.units}
    return needs.isdisjoint(ARMOUR) == (style == "armour"), "team" not in kinds
