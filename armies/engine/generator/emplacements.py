"""Puts a worth on emplacements."""

from collections.abc import Iterator

from . import weights
from .menus import Menu
from .places import Place
from .plan import Plan


def emplacement_menus(plan: Plan, places: list[Place]) -> Iterator[Menu]:
    """One emplacement at most for each unit that is sure to be there to use it."""
    rulebook, force, terms = plan.rulebook, plan.resolved.force, plan.resolved.terms
    allowed = terms.emplacements
    if not force.scenario and (force.attacker or not plan.fill_all):
        return
    on_offer = [rulebook.emplacements[slug] for slug in allowed]
    left = {s: n - force.emplacements.get(s, 0) for s, n in allowed.items() if n is not None}
    rate = weights.SHELTER if force.scenario else weights.SHELTER_IN_FREE_PLAY
    kinds = [rulebook.unit_types[next(iter(p.builds))].kind for p in places if p.compulsory]
    kinds = [kind for kind in kinds if any(kind in each.shelters for each in on_offer)]
    had = sum(force.emplacements.values())
    sheltered = sum(force.emplacements.get(each.slug, 0) for each in on_offer if each.shelters)
    for number, kind in enumerate(kinds[sheltered:]):
        menu = Menu(None)
        if had + number >= terms.min_emplacements:
            menu.offer(0, 0.0)
        worth = rate * plan.random.uniform(0.7, 1.3)
        for each in on_offer:
            if kind in each.shelters and left.get(each.slug, 1) > 0:
                menu.offer(each.cost, worth * each.cost, emplacement=each.slug)
                if each.slug in left:
                    left[each.slug] -= 1
        if menu.worths:
            yield menu
