"""Remedies that add, move or remove units and platoons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .. import words
from ..edits import Edited, platoons, units
from ..edits.base import without
from ..offers import Offer
from ..resolve import ResolvedUnit
from .case import Case, labelled, named


def change_selector(case: Case) -> Iterator[Edited]:
    [platoon] = case.platoons
    for slug in case.now.terms.platoons:
        rules = case.now.rulebook.platoon_rules(case.now.force, slug)
        if platoon.units and all(
            u.listed and rules.offer(u.unit_type).fills for u in platoon.units
        ):
            edited = platoons.set_selector(case.now, platoon.index, slug)
            yield labelled(edited, f"Make it {words.a(rules.selector.noun)}")


def remove_platoon(case: Case) -> Iterator[Edited]:
    [platoon] = case.platoons
    yield labelled(platoons.remove_platoon(case.now, platoon.index), f"Remove {platoon.label}")


def add_platoons(case: Case) -> Iterator[Edited]:
    for slug in case.problem.wanted:
        now, noun = case.now, case.now.rulebook.selectors[slug].noun
        missing = now.terms.platoons[slug].min - sum(p.selector == slug for p in now.force.platoons)
        for _ in range(missing - 1):
            now = case.after(platoons.add_platoon(now, slug).force)
        label = f"Add {words.spelt(missing, noun) if missing > 1 else words.a(noun)}"
        yield labelled(platoons.add_platoon(now, slug), label)


def remove_spare_platoons(case: Case) -> Iterator[Edited]:
    """The newest go; where one must go, any may."""
    same = [p for p in case.now.platoons if p.platoon.selector == case.problem.about]
    if case.problem.wanted or case.caused or not same:
        return
    spare = same[case.now.terms.platoons[case.problem.about].max :]
    for going in [[platoon] for platoon in reversed(same)] if len(spare) == 1 else [spare]:
        ids = [unit.id for platoon in going for unit in platoon.units]
        force = without(case.now.force, ids)
        left = tuple(force.platoons[p.index] for p in case.now.platoons if p not in going)
        notes = (f"Removes {words.counted(len(ids), 'unit')}.",) if ids else ()
        yield Edited(replace(force, platoons=left), f"Remove {named(going)}", notes)


def add(case: Case) -> Iterator[Edited]:
    """As many of one wanted unit as are missing, cheapest first."""
    for index, offer in _wanted(case)[:2]:
        now, count = case.now, 0
        while count < case.problem.missing and platoons.has_room(now.platoons[index], offer):
            now, count = (
                case.after(units.add_unit(now, index, offer.unit_type.slug).force),
                count + 1,
            )
        if count:
            yield Edited(now.force, f"Add {words.some(count, offer.unit_type.name)}")


def convert(case: Case) -> Iterator[Edited]:
    """Where the slot has no room, its last units become the wanted one."""
    for index, offer in _wanted(case)[:2]:
        mates = [u for u in case.now.platoons[index].units if u.offer.fills is offer.slot]
        others = [u for u in mates if u.unit_type.slug not in case.problem.wanted]
        most = offer.slot.max if offer.slot else None
        if most is not None and most - len(mates) < case.problem.missing <= len(others):
            yield _replaced(case, others[-case.problem.missing :], offer)


def move(case: Case) -> Iterator[Edited]:
    unit, unit_types = case.units[-1], case.now.rulebook.unit_types
    for platoon in case.allowed if unit.unit_type.slug in unit_types else ():
        offer = platoon.rules.offer(unit.unit_type)
        if platoon.index != unit.platoon and platoons.has_room(platoon, offer):
            moved = units.move_unit(case.now, unit.id, platoon.index)
            yield labelled(moved, f"Move {unit.label} to {platoon.label}")
            return


def exchange(case: Case) -> Iterator[Edited]:
    """For a unit that can't be had at all: its namesake, or the nearest of its kind in price."""
    [unit, *others], [platoon] = case.units, case.platoons
    if others or unit.offer.available:
        return
    unit_types = case.now.rulebook.unit_types
    slugs = dict.fromkeys(slug for slot in platoon.rules.slots.values() for slug in slot.units)
    offers = [
        platoon.rules.offer(unit_types[s])
        for s in slugs
        if unit_types[s].kind == unit.unit_type.kind
    ]
    name, price = unit.unit_type.name, unit.unit_type.cost[unit.quality]
    offers.sort(key=lambda offer: (offer.unit_type.name != name, abs(offer.starting_price - price)))
    for offer in offers:
        same_place = offer.available and offer.slot is unit.offer.fills
        if same_place or platoons.has_room(platoon, offer):
            yield _replaced(case, [unit], offer)
            return


def remove(case: Case) -> Iterator[Edited]:
    if len(case.units) == 1 and not case.units[0].offer.available:
        yield _removed(case, case.units)


def remove_excess(case: Case) -> Iterator[Edited]:
    """The newest go; where one must go, any may."""
    slot = case.platoons[0].rules.slots[case.problem.slot or ""]
    staying: list[ResolvedUnit] = []
    going: list[ResolvedUnit] = []
    alike: Counter[str] = Counter()
    for unit in case.units:
        slug = unit.unit_type.slug
        alike[slug] += 1
        full = len(staying) == slot.max or alike[slug] > slot.caps.get(slug, alike[slug])
        (going if full else staying).append(unit)
    yield _removed(case, going)
    for unit in reversed(staying) if len(going) == 1 else ():
        yield _removed(case, [unit])


def _wanted(case: Case) -> list[tuple[int, Offer]]:
    unit_types = case.now.rulebook.unit_types
    found: dict[str, tuple[int, Offer]] = {}
    for platoon in reversed(case.platoons):
        for slug in filter(unit_types.__contains__, case.problem.wanted):
            offer = platoon.rules.offer(unit_types[slug])
            if offer.available and (slug not in found or platoons.has_room(platoon, offer)):
                found[slug] = platoon.index, offer
    return sorted(found.values(), key=lambda choice: choice[1].starting_price)


def _replaced(case: Case, old: list[ResolvedUnit], offer: Offer) -> Edited:
    now = case.now
    notes: list[str] = []
    for unit in old:
        edited = units.replace_unit(now, unit.id, offer.unit_type.slug)
        now = case.after(edited.force)
        notes += edited.notes
    name = offer.unit_type.name
    new = f"this platoon's {name}" if name == old[0].unit_type.name else words.some(len(old), name)
    return Edited(now.force, f"Change {named(old)} to {new}", tuple(notes))


def _removed(case: Case, going: list[ResolvedUnit]) -> Edited:
    force = without(case.now.force, (unit.id for unit in going))
    notes = tuple(note for unit in going for note in units.removal_notes(unit))
    return Edited(force, f"Remove {named(going)}", notes)
