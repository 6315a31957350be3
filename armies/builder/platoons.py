"""A platoon as the book lays it out: its slots, empty ones too, and a line for each unit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from ..engine import words
from ..engine.checks.transport import carried, role, seats_taken
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit
from ..engine.rulebook import Rulebook
from ..engine.rules import Slot
from ..engine.vocabulary import TOWS, TRANSPORTS
from ..roster.loadout import loadout_line
from .messages import Notes, Said, slot_anchor, unit_anchor

STRAYS = "-strays"


@dataclass(frozen=True, slots=True)
class UnitLine:
    id: str
    anchor: str
    kind: str
    label: str
    details: str
    ride: str
    points: int
    house_price: bool
    said: tuple[Said, ...]
    open: bool


@dataclass(frozen=True, slots=True)
class SlotRegion:
    """With `only`, the slot has one choice, and its button adds that at `price`."""

    template: ClassVar[str] = "builder/slot.html"
    id: str
    platoon: int
    slug: str
    name: str
    units: tuple[UnitLine, ...]
    said: tuple[Said, ...] = ()
    count: int = 0
    limit: str = ""
    compulsory: bool = False
    full: bool = False
    only: str = ""
    price: int | None = None
    priced_from: bool = False
    open: bool = False


@dataclass(frozen=True, slots=True)
class PlatoonRegion:
    template: ClassVar[str] = "builder/platoon.html"
    id: str
    index: int
    label: str
    selector: str
    community: bool
    points: int
    said: tuple[Said, ...]


def platoon_region(platoon: ResolvedPlatoon, notes: Notes) -> PlatoonRegion:
    id, selector = f"platoon-{platoon.index}", platoon.rules.selector
    return PlatoonRegion(
        id=id,
        index=platoon.index,
        label=platoon.label,
        selector=selector.name if platoon.platoon.name else "",
        community=selector.community,
        points=sum(unit.points for unit in platoon.units),
        said=notes.about(id),
    )


def slot_regions(
    rulebook: Rulebook, platoon: ResolvedPlatoon, notes: Notes, panel: str
) -> Iterator[SlotRegion]:
    placed: dict[str, list[ResolvedUnit]] = defaultdict(list)
    for unit in platoon.units:
        placed[slot_of(unit)].append(unit)

    def lines(slug: str) -> tuple[UnitLine, ...]:
        return tuple(_line(unit, notes, panel) for unit in placed[slug])

    for slot in platoon.rules.slots.values():
        id, most = slot_anchor(platoon.index, slot.slug), most_in(platoon, slot)
        count = sum(1 for unit in placed[slot.slug] if unit.offer.fills)
        offers = [platoon.rules.offer(rulebook.unit_types[slug]) for slug in slot.units]
        prices = {offer.starting_price for offer in offers if offer.available}
        full = most is not None and count >= most
        yield SlotRegion(
            id=id,
            platoon=platoon.index,
            slug=slot.slug,
            name=slot.name,
            units=lines(slot.slug),
            said=notes.about(id),
            count=count,
            limit=words.span(slot.min, most),
            compulsory=slot.min > 0,
            full=full,
            only=slot.units[0] if len(offers) == 1 and prices and not full else "",
            price=min(prices, default=None),
            priced_from=len(prices) > 1,
            open=panel == f"add:{platoon.index}:{slot.slug}",
        )
    id = slot_anchor(platoon.index, STRAYS)
    yield SlotRegion(id, platoon.index, STRAYS, "Not in this selector", lines(STRAYS))


def slot_of(unit: ResolvedUnit) -> str:
    if unit.offer.carries or unit.offer.tows:
        return TOWS if role(unit) == TOWS else TRANSPORTS
    return unit.offer.slot.slug if unit.offer.slot else STRAYS


def most_in(platoon: ResolvedPlatoon, slot: Slot) -> int | None:
    """The limits on transports and tows follow from the troops."""
    if slot.slug == TRANSPORTS:
        return sum(unit.unit_type.is_foot for unit in platoon.units)
    if slot.slug == TOWS:
        return sum(unit.unit_type.kind == "gun" for unit in platoon.units)
    return slot.max


def _line(unit: ResolvedUnit, notes: Notes, panel: str) -> UnitLine:
    details = [
        unit.unit_type.name if unit.unit.name else "",
        (unit.unit.quality or unit.quality).capitalize() if unit.listed else "",
        words.men(unit.men) if unit.men else "",
        seating(unit),
        loadout_line(unit),
    ]
    verb = "Towed by" if unit.unit_type.kind == "gun" else "In"
    ride = f"{verb} {unit.vehicle.label}" if unit.vehicle else ""
    anchor = unit_anchor(unit.id)
    return UnitLine(
        id=unit.id,
        anchor=anchor,
        kind=unit.unit_type.kind,
        label=unit.label,
        details=" · ".join(filter(None, details)),
        ride=ride,
        points=unit.points,
        house_price=unit.unit.price is not None,
        said=notes.about(anchor),
        open=panel == f"unit:{unit.id}",
    )


def seating(vehicle: ResolvedUnit) -> str:
    riders = carried(vehicle)
    if guns := [rider.label for rider in riders if rider.unit_type.kind == "gun"]:
        return f"Tows {words.listed(guns)}"
    return (
        f"{seats_taken(riders)} of {vehicle.unit_type.seats} seats" if vehicle.offer.carries else ""
    )
