"""A platoon's listings as slots.

A generic platoon has the limits of the core rules. A theatre has BSData's, and the generic
platoon's where BSData sets none.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..engine.vocabulary import TOWS, TRANSPORTS
from .lookup import respelt
from .names import slug_of, tidy
from .platoons import ARMOURED, COMPULSORY_UNITS, FREE, RECOVERY, Listing, Platoon, UnitKey
from .units import Unit

# In the order that players see. A name after "|" is for more than one.
NAMES = {
    "armour": "Armoured vehicles",
    "lieutenant": "Lieutenant",
    "senior-officer": "Captain or major|Captains or majors",
    "medic": "Medic|Medics",
    "observer": "Forward observer|Forward observers",
    "squads": "Squads",
    "mmg": "Machine gun team|Machine gun teams",
    "mortar": "Mortar team|Mortar teams",
    "anti-tank": "Anti-tank team|Anti-tank teams",
    "sniper": "Sniper team|Sniper teams",
    "flamethrower": "Flamethrower team|Flamethrower teams",
    "gun": "Gun",
    "armoured-car": "Armoured car",
    "tank": "Tank or self-propelled gun",
    "recovery": "Recovery vehicle",
    TRANSPORTS: "Transports",
    TOWS: "Tows",
}
BY_CATEGORY = {
    "squads": f"{COMPULSORY_UNITS}|Infantry",
    "gun": "Artillery",
    "armoured-car": "Armoured Cars.*",
    "tank": "Tanks.*|Compulsory Vehicles",
    "recovery": RECOVERY,
    TRANSPORTS: "Transports",
    TOWS: "Tows",
}
BY_NAME = {
    "senior-officer": r"high.rank|senior",
    "lieutenant": r"^(partisan )?officers?$",
    "medic": "medic",
    "observer": "observer|liaison",
    "mmg": r"machine.?gun|mmg|hmg",
    "mortar": "mortar",
    "anti-tank": r"anti.?tank|\bat\b|bazooka|piat|panzerschreck|tank.?hunter",
    "sniper": "sniper|marksman",
    "flamethrower": "flame",
}
COUNTED_BY_BSDATA = tuple(slug for slug in BY_NAME if slug != "lieutenant")
# Fewest and most, where that is not 0 to 1.
GENERIC = {"lieutenant": (1, 1), "squads": (2, 5)}
THEATRE = {"lieutenant": (1, 1), "squads": (2, 6)}
TANK_WAR = {"armour": (3, 5), "squads": (0, 3)}
UNLIMITED = 1_000


def slots_of(
    platoon: Platoon, units: Mapping[UnitKey, Unit], usual_squads: list[str]
) -> dict[str, dict[str, Any]]:
    """`units` are those that converted. One that is listed in two slots stays in the first."""
    by_slot: dict[str, list[Listing]] = defaultdict(list)
    for listing in platoon.listings:
        by_slot[slot_of(listing, platoon, units)].append(listing)
    slots, placed = {}, set[str]()
    for slug in sorted(by_slot, key=lambda slug: _place(slug, by_slot[slug][0])):
        members = [units[key] for each in by_slot[slug] for key in each.units if key in units]
        members.sort(key=lambda unit: _rank(unit, slug))
        if slug == "squads" and members:
            usual = [unit for name in usual_squads for unit in members if unit.name == name]
            usual.append(max(members, key=lambda unit: ("regular" in unit.base, unit.theatres)))
            members = usual + members
        if slugs := [*dict.fromkeys(unit.slug for unit in members if unit.slug not in placed)]:
            placed.update(() if slug == TRANSPORTS else slugs)
            slots[slug] = _slot(slug, slugs, by_slot[slug], platoon, units)
    return slots


def slot_of(listing: Listing, platoon: Platoon, units: Mapping[UnitKey, Unit]) -> str:
    name = listing.entry.name
    if listing.category == FREE:
        return slug_of("free", name.removeprefix("Free"))
    slug = next(
        (s for s, words in BY_CATEGORY.items() if re.fullmatch(words, listing.category)), ""
    )
    if not listing.category and any(
        k in units and units[k].usual.kit.vehicle for k in listing.units
    ):
        seats = any(key in units and "seats" in units[key].entry for key in listing.units)
        slug = TRANSPORTS if seats else TOWS
    if platoon.kind == ARMOURED and slug in ("armoured-car", "tank"):
        return "armour"
    named = (slug for slug, words in BY_NAME.items() if re.search(words, name, re.I))
    return slug or next(named, "") or slug_of(respelt(name)) or "other"


def limits_of(platoon: Platoon) -> dict[str, tuple[int, int]]:
    return TANK_WAR if platoon.kind == ARMOURED else GENERIC if platoon.is_generic else THEATRE


def _place(slug: str, listing: Listing) -> tuple[float, str]:
    order = list(NAMES)
    if slug in NAMES:
        return order.index(slug), ""
    if listing.category == FREE:
        return order.index("recovery") + 0.5, slug
    return order.index("observer" if listing.category == "Headquarters" else "gun") + 0.5, slug


def _rank(unit: Unit, slot: str) -> tuple[object, ...]:
    """A new platoon starts with a slot's first unit, so that is the plainest."""
    is_vehicle = bool(unit.usual.kit.vehicle)
    if slot in BY_NAME:
        return is_vehicle, unit.usual.cost, unit.name.lower()
    return (unit.name.lower(),)


def _slot(
    slug: str,
    slugs: list[str],
    listings: list[Listing],
    platoon: Platoon,
    units: Mapping[UnitKey, Unit],
) -> dict[str, Any]:
    is_free, name = listings[0].category == FREE, respelt(tidy(listings[0].entry.name))
    low, high = limits_of(platoon).get(slug, (0, 1))
    if not (platoon.is_generic or is_free) and (slug in COUNTED_BY_BSDATA or slug not in NAMES):
        high = sum(map(_most, listings))
    names = NAMES.get(slug, f"Free: {name}" if is_free else name).split("|")
    slot: dict[str, Any] = {"name": names[-1] if high > 1 else names[0]}
    if slug not in (TRANSPORTS, TOWS):
        slot |= {"min": low, "max": high} if low else {"max": high}
    slot["units"] = slugs
    if platoon.is_generic:
        return slot
    compulsory = [each for each in listings if each.category.startswith("Compulsory")]
    core = {units[key].slug for each in compulsory for key in each.units if key in units}
    if low and core & set(slugs) and not core >= set(slugs):
        noun = "of its compulsory squads" if slug == "squads" else "of its compulsory vehicles"
        slot["units"] = sorted(slugs, key=lambda each: each not in core)
        slot["core"] = {"min": low, "name": noun, "units": [s for s in slugs if s in core]}
    caps = _caps(listings, units, low)
    if caps := {s: caps[s] for s in slugs if caps[s] < slot.get("max", UNLIMITED)}:
        slot["caps"] = caps
    return slot


def _most(listing: Listing) -> int:
    """A wrapper with no limit of its own has that of its most numerous unit."""
    own = (
        entry.most(listing.selected) or 1
        for view in listing.units.values()
        for reading in view.values()
        for entry in reading.form.chosen[2:3]
    )
    return listing.entry.most(listing.selected) or max(own, default=1)


def _caps(
    listings: list[Listing], units: Mapping[UnitKey, Unit], compulsory: int
) -> dict[str, int]:
    """A limit on a listing adds to those on the unit's other listings, unless it is the platoon's."""
    listed: dict[str, int] = defaultdict(int)
    whole: dict[str, int] = defaultdict(int)
    for listing in listings:
        own = listing.entry.most(listing.selected)
        usual = compulsory if listing.category.startswith("Compulsory") else UNLIMITED
        for key, view in listing.units.items():
            if key in units:
                chosen = [listing.entry, *next(iter(view.values())).form.chosen[1:]]
                limits = (entry.most_in_platoon(listing.selected) for entry in chosen)
                slug = units[key].slug
                listed[slug] += own or usual
                whole[slug] = max(whole[slug], min(filter(None, limits), default=UNLIMITED))
    return {slug: min(listed[slug], whole[slug]) for slug in listed}
