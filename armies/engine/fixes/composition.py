"""Remedies that add, move or remove units and platoons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .. import words
from ..edits import Edited, platoons, units
from ..evaluate import evaluate
from ..force import Force, without
from ..generator.army import with_earners
from ..generator.weights import is_unusual
from ..grammar import in_english
from ..offers import Offer
from ..resolve import ResolvedForce, ResolvedUnit
from ..starting import add_platoon
from ..translation import Text, ngettext_lazy
from ..transport import Load, is_waiting
from ..transport.mounting import for_sale
from ..verdict import Verdict
from ..vocabulary import Code
from . import labels
from .case import Case

# Of the units that would do, only the likeliest are judged.
MAX_TRIED = 2


def change_selector(case: Case) -> Iterator[Edited]:
    [platoon] = case.platoons
    for slug in case.resolved.terms.usual_platoons:
        rules = case.rulebook.platoon_rules(case.force, slug)
        fit = [unit for unit in platoon.units if unit.listed and case.offer(rules, unit).fills]
        if fit and fit == platoon.units:
            edited = platoons.set_selector(case.resolved, platoon.index, slug)
            yield edited.called(labels.CHANGE_SELECTOR, platoon=rules.selector.a_noun)


def remove_platoon(case: Case) -> Iterator[Edited]:
    """Another army's book gives way to the side's own, if the force would have no platoon."""
    [platoon] = case.platoons
    edited = platoons.remove_platoon(case.resolved, platoon.index)
    edited = edited.called(labels.REMOVE, what=platoon.label)
    selectors = (case.rulebook.selectors[slug] for slug in case.resolved.terms.platoons)
    own = next((selector for selector in selectors if selector.army), None)
    if own and platoon.rules.selector.army and not edited.force.platoons:
        force = add_platoon(case.after(edited.force), own.slug).force
        label = labels.followed_by(edited.message, labels.ADD.format(what=own.a_noun))
        edited = Edited(force, label, edited.notes_lazy)
    yield edited


def add_platoons(case: Case) -> Iterator[Edited]:
    for slug in case.problem.wanted:
        resolved, selector = case.resolved, case.rulebook.selectors[slug]
        present = sum(platoon.selector == slug for platoon in case.force.platoons)
        missing = max(resolved.terms.platoons[slug].min, bool(selector.army)) - present
        for _ in range(missing):
            resolved = case.after(add_platoon(resolved, slug).force)
        what = selector.counted(missing) if missing > 1 else selector.a_noun
        yield Edited(_with_owned_units(case, resolved), labels.ADD.format(what=what))


def _with_owned_units(case: Case, resolved: ResolvedForce) -> Force:
    """The new platoons' usual units give way to others, if they are excluded or not to hand."""
    new = [unit for unit in resolved.units.values() if unit.id not in case.resolved.units]
    if not case.collection and case.excluded.isdisjoint(unit.unit.slug for unit in new):
        return resolved.force
    on_foot = evaluate(case.rulebook, without(resolved.force, (u.id for u in new if u.riders)))
    ids = [unit.id for unit in new if not unit.riders]
    for id in ids:
        on_foot = _with_owned_unit(case, on_foot, on_foot.resolved.units[id])
    waiting = filter(is_waiting, (on_foot.resolved.units[id] for id in ids))
    return case.mount(on_foot.resolved, list(waiting))[0]


def _with_owned_unit(case: Case, before: Verdict, unit: ResolvedUnit) -> Verdict:
    resolved = before.resolved
    offered = resolved.platoons[unit.platoon].rules.offers(case.rulebook.unit_types)
    others = [offer for offer in offered if offer.available and offer.slot is unit.offer.slot]
    others.sort(key=lambda offer: (offer is not unit.offer, offer.starting_price))
    for offer in case.owned_first(resolved, unit.platoon, others, instead_of=unit)[:MAX_TRIED]:
        if offer is unit.offer:
            break
        force = units.replace_unit(resolved, unit.id, offer.unit_type.slug).force
        # The scenario may demand the very unit that would go.
        if _faults(after := evaluate(case.rulebook, force)) <= _faults(before):
            return after
    return before


def _faults(verdict: Verdict) -> int:
    return sum(p.missing or 1 for p in verdict.problems if p.code != Code.OVER_POINTS)


def remove_spare_platoons(case: Case) -> Iterator[Edited]:
    """The newest go; where one must go, any may."""
    same = [p for p in case.resolved.platoons if p.platoon.selector == case.problem.about]
    if case.problem.wanted or case.caused or not same:
        return
    spare = same[case.resolved.terms.platoons[case.problem.about].max :]
    for going in [[platoon] for platoon in reversed(same)] if len(spare) == 1 else [spare]:
        ids = [unit.id for platoon in going for unit in platoon.units]
        force = without(case.force, ids)
        left = tuple(force.platoons[p.index] for p in case.resolved.platoons if p not in going)
        note = ngettext_lazy("Removes {count} unit.", "Removes {count} units.", len(ids))
        label = labels.REMOVE.format(what=labels.named(going))
        yield Edited(replace(force, platoons=left), label, (note,) if ids else ())


def add(case: Case) -> Iterator[Edited]:
    """As many of one wanted unit as are missing."""
    for index, offer in _wanted(case)[:MAX_TRIED]:
        resolved, count = case.resolved, 0
        while count < case.problem.missing and platoons.has_room(resolved.platoons[index], offer):
            resolved = case.after(units.add_unit(resolved, index, offer.unit_type.slug).force)
            count += 1
        if count:
            what = words.some_lazy(count, offer.unit_type.name)
            yield Edited(resolved.force, labels.ADD.format(what=what))


def add_earners(case: Case) -> Iterator[Edited]:
    """The units that would earn a free one."""
    force = with_earners(case.resolved, case.units[0], case.excluded)
    if new := [unit for unit in force.units if unit.id not in case.resolved.units]:
        what = words.some_lazy(len(new), case.rulebook.unit_types[new[0].slug].name)
        yield Edited(force, labels.ADD.format(what=what))


def convert(case: Case) -> Iterator[Edited]:
    """Where the slot has no room, its last units become the wanted one."""
    for index, offer in _wanted(case)[:MAX_TRIED]:
        in_slot = [u for u in case.resolved.platoons[index].units if u.offer.fills is offer.slot]
        others = [u for u in in_slot if u.unit_type.slug not in case.problem.wanted]
        limit = offer.slot.max if offer.slot else None
        if limit is not None and limit - len(in_slot) < case.problem.missing <= len(others):
            yield _replaced(case, others[-case.problem.missing :], offer)


def move(case: Case) -> Iterator[Edited]:
    unit = case.units[-1]
    for platoon in case.allowed if unit.listed else ():
        offer = case.offer(platoon.rules, unit)
        if platoon.index != unit.platoon and platoons.has_room(platoon, offer):
            moved = units.move_unit(case.resolved, unit.id, platoon.index)
            yield moved.called(labels.MOVE, what=unit.label, platoon=platoon.label)
            return


def exchange(case: Case) -> Iterator[Edited]:
    """For a unit that can't be had at all: its namesake, or the nearest of its kind in price."""
    [unit, *others], [platoon] = case.units, case.platoons
    if others or unit.offer.available:
        return
    offered = platoon.rules.offers(case.rulebook.unit_types)
    offers = [offer for offer in offered if offer.unit_type.kind == unit.unit_type.kind]
    if platoon.rules.selector.army:
        offers = [
            offer for offer in offers if not (offer.free_rule or is_unusual(case.rulebook, offer))
        ]
    price = unit.unit_type.cost[unit.quality]
    offers.sort(
        key=lambda offer: (not _is_namesake(unit, offer), abs(offer.starting_price - price))
    )
    for offer in case.owned_first(case.resolved, platoon.index, offers, instead_of=unit):
        same_place = offer.available and offer.slot is unit.offer.fills
        if same_place or platoons.has_room(platoon, offer):
            yield _replaced(case, [unit], offer)
            return


def remove(case: Case) -> Iterator[Edited]:
    if len(case.units) == 1 and (
        case.units[0].offer.free_rule or not case.units[0].offer.available
    ):
        yield removal(case, case.units)


def remove_stranded(case: Case) -> Iterator[Edited]:
    """An army book's theatre may list a gun, and no vehicle that can tow it."""
    unit, [platoon] = case.units[0], case.platoons
    loads = (Load(vehicle, []) for vehicle in for_sale(case.resolved, platoon))
    if platoon.rules.selector.army and not any(load.takes(unit) for load in loads):
        yield removal(case, [unit])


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
    yield removal(case, going)
    for unit in reversed(staying) if len(going) == 1 else ():
        yield removal(case, [unit])


def _wanted(case: Case) -> list[tuple[int, Offer]]:
    """Each with the platoon to put it in: what is owned first, and then the cheapest."""
    unit_types = case.rulebook.unit_types
    found: dict[str, tuple[int, Offer]] = {}
    for platoon in reversed(case.platoons):
        for slug in filter(unit_types.__contains__, case.problem.wanted):
            offer = platoon.rules.offer(unit_types[slug])
            if offer.available and (slug not in found or platoons.has_room(platoon, offer)):
                found[slug] = platoon.index, offer
    if not found:
        return []
    offers = sorted((offer for _, offer in found.values()), key=lambda offer: offer.starting_price)
    if case.platoons[0].rules.selector.army:
        # An army book's cheapest squad is seldom one that anybody wants.
        offers.sort(
            key=lambda offer: (not _is_usual_squad(offer), is_unusual(case.rulebook, offer))
        )
    offers = case.owned_first(case.resolved, case.platoons[0].index, offers, case.problem.missing)
    return [found[offer.unit_type.slug] for offer in offers]


def _is_usual_squad(offer: Offer) -> bool:
    slot, unit_type = offer.slot, offer.unit_type
    return bool(slot and unit_type.kind == "squad" and slot.units[0] == unit_type.slug)


def _replaced(case: Case, old: list[ResolvedUnit], offer: Offer) -> Edited:
    resolved = case.resolved
    notes: list[Text] = []
    for unit in old:
        edited = units.replace_unit(resolved, unit.id, offer.unit_type.slug)
        resolved = case.after(edited.force)
        notes += edited.notes_lazy
    name = offer.unit_type.name
    namesake = _is_namesake(old[0], offer)
    new = labels.THIS_PLATOONS.format(name=name) if namesake else words.some_lazy(len(old), name)
    label = labels.CHANGE.format(old=labels.named(old), new=new)
    return Edited(resolved.force, label, tuple(notes))


def _is_namesake(unit: ResolvedUnit, offer: Offer) -> bool:
    return in_english(unit.unit_type.name) == in_english(offer.unit_type.name)


def removal(case: Case, going: list[ResolvedUnit]) -> Edited:
    force = without(case.force, (unit.id for unit in going))
    notes = tuple(note for unit in going for note in units.removal_notes(unit))
    return Edited(force, labels.REMOVE.format(what=labels.named(going)), notes)
