"""Which platoons a force gets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ..document import limits
from ..force import Force, Platoon
from ..resolve import ResolvedForce
from ..rulebook import Rulebook
from ..vocabulary import ARMOUR, Code


def with_platoons(rulebook: Rulebook, force: Force, selectors: Sequence[str]) -> Force:
    """Adds, empty, those of `selectors` and of the compulsory platoons that the force lacks."""
    wanted = Counter(selectors)
    if Code.PLATOON_COUNT not in force.waived or not force.platoons:
        wanted |= Counter({slug: p.min for slug, p in rulebook.terms_for(force).platoons.items()})
    wanted -= Counter(platoon.selector for platoon in force.platoons)
    return replace(force, platoons=(*force.platoons, *map(Platoon, wanted.elements())))


def choose_selectors(rulebook: Rulebook, force: Force, style: str, random: Random) -> list[str]:
    """Every platoon that the force may still add, in the order that its style would add them."""
    terms = rulebook.terms_for(force)
    # A force of theatre platoons gets more of the same, and none from another theatre.
    own = {
        p.selector: terms.platoons[p.selector]
        for p in force.platoons
        if p.selector in terms.platoons
    }
    allowed = terms.usual_platoons if all(each.listed for each in own.values()) else own
    present = [platoon.selector for platoon in force.platoons]
    order = sorted(allowed, key=lambda _: random.random())
    order.sort(key=lambda slug: _poor_fit(rulebook, force, slug, style))
    room = {
        slug: (limits.PLATOONS if each.max is None else each.max) - present.count(slug)
        for slug, each in allowed.items()
    }
    return [slug for turn in range(limits.PLATOONS) for slug in order if turn < room[slug]]


def _poor_fit(rulebook: Rulebook, force: Force, selector: str, style: str) -> tuple[bool, bool]:
    """Armoured platoons suit the armour style; after that, those with the most choice are best."""
    slots = rulebook.platoon_rules(force, selector).slots.values()
    kinds = {rulebook.unit_types[slug].kind for slot in slots for slug in slot.units}
    needs = {rulebook.unit_types[slug].kind for slot in slots if slot.min for slug in slot.units}
    return needs.isdisjoint(ARMOUR) == (style == "armour"), "team" not in kinds


def enemy_has_tanks(resolved: ResolvedForce) -> bool:
    rulebook, own = resolved.rulebook, resolved.terms
    for (scenario, side), terms in rulebook.terms.items():
        if scenario == own.scenario and side != own.side:
            enemy = Force(side, 0, scenario=scenario)
            for rules in (rulebook.platoon_rules(enemy, slug) for slug in terms.usual_platoons):
                offers = rules.offers(rulebook.unit_types)
                if any(offer.available and offer.unit_type.kind in ARMOUR for offer in offers):
                    return True
    return False
