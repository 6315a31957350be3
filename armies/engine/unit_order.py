"""The order in which a platoon's units are shown: by slot, then as the player chose."""

from . import transport
from .resolve import ResolvedPlatoon, ResolvedUnit
from .vocabulary import TOWS, TRANSPORTS

# Stands for the slot of the units that the selector has none for. No real slug starts with "-".
NO_SLOT = "-no-slot"


def slot_of(unit: ResolvedUnit) -> str:
    """Where it is listed, even if a rule bars it."""
    if unit.offer.takes_riders:
        return TOWS if transport.role(unit) == TOWS else TRANSPORTS
    return unit.offer.slot.slug if unit.offer.slot else NO_SLOT


def by_slot(platoon: ResolvedPlatoon) -> dict[str, list[ResolvedUnit]]:
    """Every slot in the selector's order, empty ones too, and then NO_SLOT."""
    slots: dict[str, list[ResolvedUnit]] = {slug: [] for slug in (*platoon.rules.slots, NO_SLOT)}
    for unit in platoon.units:
        slots[slot_of(unit)].append(unit)
    return slots


def in_selector_order(platoon: ResolvedPlatoon) -> list[ResolvedUnit]:
    return [unit for units in by_slot(platoon).values() for unit in units]
