"""What can be added to a force: units to each slot, platoons and emplacements."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine import words
from ..engine.catalogue import Emplacement
from ..engine.checks.army import why_not_free
from ..engine.document import limits
from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.rules import Selector, Slot
from ..engine.translation import Text, gettext_lazy as _
from ..engine.unit_order import by_slot, slot_of
from ..engine.vocabulary import TOWS, TRANSPORTS
from .choices import FREE, Choice, CountChoice, unit_choice

# An emplacement may have no limit, so only the counts this near to the present one are priced.
PRICED_STEPS = 10


@dataclass(frozen=True, slots=True)
class SlotChoices:
    """`why` says why it has no room."""

    slot: Slot
    count: int
    max: int | None
    why: Text | None
    choices: tuple[Choice, ...]

    @property
    def limit(self) -> Text:
        low, high = self.slot.min, self.max
        if self.slot.slug == TRANSPORTS:
            return _("one for each foot unit")
        if self.slot.slug == TOWS:
            return _("one for each gun")
        if high is None and not low:
            return _("any number")
        return _("exactly {low}", low=low) if low == high else words.limit(low, high)

    @property
    def with_reasons(self) -> list[Choice]:
        """Its choices, each barred by the slot's own limit too."""
        return [replace(choice, why=choice.why or self.why) for choice in self.choices]

    @property
    def to_hand(self) -> int:
        """How many of the units that it allows the player has the miniatures for."""
        return sum(choice.to_hand and not choice.why for choice in self.choices)

    @property
    def is_free(self) -> bool:
        return any(choice.price is FREE for choice in self.choices)

    @property
    def prices(self) -> list[int]:
        """Of the units that it has room for, from the lowest."""
        if self.why:
            return []
        return sorted({choice.points or 0 for choice in self.choices if not choice.why})


def slot_choices(resolved: ResolvedForce, platoon: ResolvedPlatoon) -> Iterator[SlotChoices]:
    units = by_slot(platoon)
    for slug, slot in platoon.rules.slots.items():
        counts = Counter(unit.unit_type.slug for unit in units[slug] if unit.offer.fills)
        choices = []
        for each in slot.units:
            cap = slot.caps.get(each)
            at_cap = cap is not None and counts[each] >= cap
            why = _("A platoon may have {cap}.", cap=cap) if at_cap else None
            choices.append(_unit_choice(resolved, platoon, each, why))
        choices.sort(key=lambda choice: bool(choice.why))
        count, limit = counts.total(), _slot_max(platoon.units, slot)
        yield SlotChoices(slot, count, limit, _why_full(slot, count, limit), tuple(choices))


def replacement_choices(resolved: ResolvedForce, unit: ResolvedUnit) -> Iterator[Choice]:
    platoon = resolved.platoons[unit.platoon]
    for slug in replacements_for(platoon, unit):
        # It keeps what it can of the old unit, so its own price is not the cost.
        yield replace(_unit_choice(resolved, platoon, slug), cost=None)


def replacements_for(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> list[str]:
    slot = platoon.rules.slots.get(slot_of(unit))
    return [slug for slug in (slot.units if slot else ()) if slug != unit.unit_type.slug]


def _unit_choice(
    resolved: ResolvedForce, platoon: ResolvedPlatoon, slug: str, why: Text | None = None
) -> Choice:
    offer = platoon.rules.offer(resolved.rulebook.unit_types[slug])
    if offer.free_rule:
        why = why_not_free(resolved, offer.free_rule, platoon.index) or why
    return unit_choice(resolved.rulebook, offer, why)


def _slot_max(units: list[ResolvedUnit], slot: Slot) -> int | None:
    """The limits on transports and tows follow from the troops."""
    if slot.slug == TRANSPORTS:
        return sum(unit.unit_type.is_foot for unit in units)
    if slot.slug == TOWS:
        return sum(unit.unit_type.is_gun for unit in units)
    return slot.max


def _why_full(slot: Slot, count: int, limit: int | None) -> Text | None:
    if limit is None or count < limit:
        return None
    if slot.slug == TRANSPORTS:
        return _("The platoon has no foot unit that needs another transport.")
    if slot.slug == TOWS:
        return _("The platoon has no gun that needs another tow.")
    return _("The platoon may have {limit}, and has {count}.", limit=limit, count=count)


def selector_choices(
    resolved: ResolvedForce, changing: ResolvedPlatoon | None = None
) -> list[Choice]:
    terms = resolved.terms
    counts = Counter(p.platoon.selector for p in resolved.platoons if p is not changing)
    choices = []
    for slug, selector in resolved.rulebook.selectors.items():
        allowed, why = terms.platoons.get(slug), None
        chosen = changing.platoon.selector == slug if changing else None
        if allowed is None and (selector.side != terms.side or (selector.army and not chosen)):
            continue
        if allowed is None:
            why = _("Not in {scenario}.", scenario=terms.name)
        elif allowed.max is not None and counts[slug] >= allowed.max:
            full = _("{scenario} allows {max}, and the force has {count}.")
            why = full.format(scenario=terms.name, max=allowed.max, count=counts[slug])
        details = (_compulsory(selector) if selector.army else selector.citation,)
        choices.append(Choice(slug, selector.name, "", details, why, chosen))
    return sorted(choices, key=lambda choice: bool(choice.why))


def _compulsory(selector: Selector) -> Text:
    units = [slot.counted(slot.min) for slot in selector.slots if slot.min]
    return _("Starts with {units}", units=words.listed_lazy(units)) if units else selector.citation


def emplacement_choices(resolved: ResolvedForce) -> Iterator[CountChoice]:
    """Those that the terms allow, and any others that the force has."""
    rulebook, allowed = resolved.rulebook, resolved.terms.emplacements
    for slug in dict.fromkeys([*allowed, *resolved.force.emplacements]):
        count, known = resolved.force.emplacements.get(slug, 0), rulebook.emplacements.get(slug)
        limit, points, why = allowed.get(slug, 0), known.cost if known else 0, None
        if slug not in allowed:
            why = _("Not in {scenario}.", scenario=resolved.terms.name)
        elif limit is not None and count >= limit:
            why = _("The force may have {limit}, and has {count}.", limit=limit, count=count)
        highest = min(count + PRICED_STEPS, limits.COUNT) if slug in allowed else count
        costs = {n: (n - count) * points for n in range(max(count - PRICED_STEPS, 0), highest + 1)}
        name, price = rulebook.emplacement_name(slug), _emplacement_price(known, limit)
        yield CountChoice(slug, name, price, points, count, limit, costs, why)


def _emplacement_price(known: Emplacement | None, limit: int | None) -> Text:
    if not known:
        return _("No longer in the catalogue")
    price = _("{cost} per {measure}, {max} at most") if limit else _("{cost} per {measure}")
    return price.format(cost=known.cost, measure=known.measure, max=limit)
