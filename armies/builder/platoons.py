"""A platoon as the book lays it out: its slots, empty ones too, and a line for each unit."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..engine import labels, transport, words
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.rules import Slot
from ..engine.translation import Message, gettext_lazy as _, ngettext_lazy
from ..engine.vocabulary import TOWS, TRANSPORTS
from ..roster.loadout import loadout_line
from .findings import Findings, slot_anchor, unit_anchor
from .regions import Region

# Stands for the slot of the units that the selector has none for. No real slug starts with "-".
NO_SLOT = "-strays"


def platoon_regions(
    rulebook: Rulebook, platoon: ResolvedPlatoon, findings: Findings
) -> Iterator[Region]:
    """Its banner, and then its slots."""
    id, selector = f"platoon-{platoon.index}", platoon.rules.selector
    yield Region(
        "platoon",
        id,
        index=platoon.index,
        label=platoon.label,
        selector=selector.name if platoon.platoon.name else "",
        community=selector.community,
        points=sum(unit.points for unit in platoon.units),
        findings=findings.by_anchor[id],
    )

    by_slot: dict[str, list[ResolvedUnit]] = defaultdict(list)
    for unit in platoon.units:
        by_slot[slot_of(unit)].append(unit)
    for slug in (*platoon.rules.slots, NO_SLOT):
        id, units = slot_anchor(platoon.index, slug), by_slot[slug]
        lines = [_unit_line(unit, findings) for unit in units]
        heading = _slot_heading(rulebook, platoon, slug, units)
        yield Region("slot", id, lines, findings=findings.by_anchor[id], **heading)


def slot_of(unit: ResolvedUnit) -> str:
    if unit.offer.carries or unit.offer.tows:
        return TOWS if transport.role(unit) == TOWS else TRANSPORTS
    return unit.offer.slot.slug if unit.offer.slot else NO_SLOT


def slot_max(platoon: ResolvedPlatoon, slot: Slot) -> int | None:
    """The limits on transports and tows follow from the troops."""
    if slot.slug == TRANSPORTS:
        return sum(unit.unit_type.is_foot for unit in platoon.units)
    if slot.slug == TOWS:
        return sum(unit.unit_type.kind == "gun" for unit in platoon.units)
    return slot.max


def load_label(vehicle: ResolvedUnit) -> Message | None:
    """What a vehicle tows, or how many of its seats are taken."""
    riders = transport.carried(vehicle)
    if guns := [rider.label for rider in riders if rider.unit_type.kind == "gun"]:
        return _("Tows {guns}", guns=words.listed_lazy(guns))
    if not vehicle.offer.carries:
        return None
    seats, taken = vehicle.unit_type.seats, transport.seats_taken(riders)
    return ngettext_lazy("{taken} of {count} seat", "{taken} of {count} seats", seats, taken=taken)


def _slot_heading(
    rulebook: Rulebook, platoon: ResolvedPlatoon, slug: str, units: list[ResolvedUnit]
) -> dict[str, Any]:
    if (slot := platoon.rules.slots.get(slug)) is None:
        return {"name": _("Not in this selector")}
    count, limit = sum(1 for unit in units if unit.offer.fills), slot_max(platoon, slot)
    offers = [platoon.rules.offer(rulebook.unit_types[each]) for each in slot.units]
    prices = {offer.starting_price for offer in offers if offer.available}
    full = limit is not None and count >= limit
    return {
        "platoon": platoon.index,
        "slug": slot.slug,
        "name": slot.name,
        "count": count,
        "limit": words.span_lazy(slot.min, limit),
        "compulsory": slot.min > 0,
        "full": full,
        # With one unit type to choose from, the button adds it and opens no panel.
        "only_choice": slot.units[0] if len(offers) == 1 and prices and not full else "",
        "price": min(prices, default=None),
        "prices_vary": len(prices) > 1,
    }


def _unit_line(unit: ResolvedUnit, findings: Findings) -> Region:
    anchor = unit_anchor(unit.id)
    details = [
        unit.unit.name and unit.unit_type.name,
        unit.listed and labels.QUALITY_NAMES[unit.unit.quality or unit.quality],
        unit.men and words.MEN.format(count=unit.men),
        load_label(unit),
        loadout_line(unit),
    ]
    return Region(
        "unit_line",
        anchor,
        unit_id=unit.id,
        kind=unit.unit_type.kind,
        label=unit.label,
        details=list(filter(None, details)),
        vehicle=unit.vehicle.label if unit.vehicle else "",
        points=unit.points,
        house_price=unit.unit.price is not None,
        findings=findings.by_anchor[anchor],
    )
