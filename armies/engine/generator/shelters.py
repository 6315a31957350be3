"""Puts a worth on emplacements."""

from collections.abc import Iterator

from . import weights
from .brief import Brief
from .menus import Menu
from .places import Place


def shelter_menus(brief: Brief, places: list[Place]) -> Iterator[Menu]:
    """One emplacement at most for each unit that is sure to be there to use it."""
    now = brief.resolved
    rulebook, allowed = now.rulebook, now.terms.emplacements
    if not now.force.scenario and (now.force.attacker or not brief.lavish):
        return
    works = [rulebook.emplacements[slug] for slug in allowed]
    left = {s: n - now.force.emplacements.get(s, 0) for s, n in allowed.items() if n is not None}
    rate = weights.SHELTER if now.force.scenario else weights.SHELTER_IN_FREE_PLAY
    kinds = [rulebook.unit_types[next(iter(p.builds))].kind for p in places if p.compulsory]
    kinds = [kind for kind in kinds if any(kind in work.shelters for work in works)]
    had = sum(now.force.emplacements.values())
    dug_in = sum(now.force.emplacements.get(work.slug, 0) for work in works if work.shelters)
    for number, kind in enumerate(kinds[dug_in:]):
        menu = Menu(None)
        if had + number >= now.terms.min_emplacements:
            menu.offer(0, 0.0)
        worth = rate * brief.random.uniform(0.7, 1.3)
        for work in works:
            if kind in work.shelters and left.get(work.slug, 1) > 0:
                menu.offer(work.cost, worth * work.cost, emplacement=work.slug)
                if work.slug in left:
                    left[work.slug] -= 1
        if menu.worths:
            yield menu
