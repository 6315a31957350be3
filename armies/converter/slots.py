"""A platoon's listings as slots.

A generic platoon has the limits of the core rules. A theatre has BSData's, and the generic
platoon's where BSData sets none.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..engine.vocabulary import TOWS, TRANSPORTS
from ..engine.words import listed
from .army import Army
from .entries import WHOLE_PLATOON
from .names import slug_of, tidy
from .platoons import ARMOURED, COMPULSORY_UNITS, FREE, RECOVERY, Listing, Platoon, UnitKey
from .tables import respelt
from .units import Unit

# For what BSData lists as a transport or a tow, though it has no seats and tows nothing.
SUPPORT_VEHICLE = "support-vehicle"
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
    SUPPORT_VEHICLE: "Support vehicle",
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
    "anti-tank": r"anti.?tank|\bat\b|bazooka|piat|panzerschreck|tank.?hunter|bombard|weapon team",
    "sniper": "sniper|marksman",
    "flamethrower": "flame",
}
COUNTED_BY_BSDATA = tuple(slug for slug in BY_NAME if slug != "lieutenant")
# Fewest and most, where that is not 0 to 1.
GENERIC = {"lieutenant": (1, 1), "squads": (2, 5)}
THEATRE = {"lieutenant": (1, 1), "squads": (2, 6)}
TANK_WAR = {"armour": (3, 5), "squads": (0, 3)}
UNLIMITED = 1_000
MOST_NAMED, LONGEST_CORE_NAME = 3, 100

Units = Mapping[UnitKey, Unit]


def slots_of(platoon: Platoon, units: Units, army: Army) -> dict[str, dict[str, Any]]:
    """`units` are those that converted. One that is listed in two slots stays in the first."""
    by_slot: dict[str, list[Listing]] = defaultdict(list)
    for listing in platoon.listings:
        slug = _slot_of(listing, platoon, units)
        if slug in (TRANSPORTS, TOWS) and not any(map(_carries, _members([listing], units))):
            slug = SUPPORT_VEHICLE
        by_slot[slug].append(listing)
    slots = {}
    placed: set[str] = set()
    for slug in sorted(by_slot, key=lambda slug: _place(slug, by_slot[slug][0])):
        listings = by_slot[slug]
        members = sorted(_members(listings, units), key=lambda unit: _rank(unit, slug))
        if slug == "squads" and members:
            members = _usual_squads(members, army) + members
        elif slug == "armour":
            members = _usual_tanks(members, army)[:1] + members
        slugs = list(dict.fromkeys(unit.slug for unit in members if unit.slug not in placed))
        if not slugs:
            continue
        # A transport may be a tow as well.
        if slug != TRANSPORTS:
            placed.update(slugs)
        slots[slug] = _slot(slug, listings, platoon, army) | {"units": slugs}
        if not platoon.is_generic:
            slots[slug] |= _theatre_limits(slug, slots[slug], listings, units)
    return slots


def limits_of(platoon: Platoon) -> dict[str, tuple[int, int]]:
    return TANK_WAR if platoon.kind == ARMOURED else GENERIC if platoon.is_generic else THEATRE


def _members(listings: list[Listing], units: Units) -> list[Unit]:
    return [units[key] for listing in listings for key in listing.units if key in units]


def _carries(unit: Unit) -> bool:
    if unit.known:
        return bool(unit.known.seats or unit.known.tows)
    return "seats" in unit.entry or "tows" in unit.entry


def _usual_squads(squads: list[Unit], army: Army) -> list[Unit]:
    named = [unit for name in army.usual_squads for unit in squads if unit.name == name]
    commonest = max(squads, key=lambda unit: ("regular" in unit.base, unit.theatres))
    return [*named, commonest]


def _usual_tanks(vehicles: list[Unit], army: Army) -> list[Unit]:
    named = [unit for name in army.usual_tanks for unit in vehicles if unit.name == name]
    trusted = [unit for unit in vehicles if not unit.doubts]
    return named + sorted(trusted, key=lambda unit: unit.kind != "tank")


def _slot_of(listing: Listing, platoon: Platoon, units: Units) -> str:
    name = listing.entry.name
    if listing.category == FREE:
        return slug_of("free", name.removeprefix("Free"))
    for slug, words in BY_CATEGORY.items():
        if re.fullmatch(words, listing.category):
            is_armour = platoon.kind == ARMOURED and slug in ("armoured-car", "tank")
            return "armour" if is_armour else slug
    members = _members([listing], units)
    if not listing.category and any(unit.usual.kit.vehicle for unit in members):
        return TRANSPORTS if any("seats" in unit.entry for unit in members) else TOWS
    for slug, words in BY_NAME.items():
        if re.search(words, name, re.I):
            return slug
    return slug_of(respelt(name)) or "other"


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


def _slot(slug: str, listings: list[Listing], platoon: Platoon, army: Army) -> dict[str, Any]:
    """Its name and limits."""
    if slug in (TRANSPORTS, TOWS):
        return {"name": NAMES[slug]}
    entry = listings[0].entry
    name = respelt(tidy(entry.name)) or "Other"
    if listings[0].category == FREE:
        usual = f"Free {name.removeprefix('Free ').lower()}"
        return {"name": army.free.get(entry.name, {}).get("slot", usual), "max": 1}
    fewest, most = limits_of(platoon).get(slug, (0, 1))
    if not platoon.is_generic and (slug in COUNTED_BY_BSDATA or slug not in NAMES):
        most = sum(map(_most, listings))
    names = NAMES.get(slug, name).split("|")
    limits = {"min": fewest, "max": most} if fewest else {"max": most}
    return {"name": names[-1] if most > 1 else names[0], **limits}


def _theatre_limits(
    slug: str, slot: dict[str, Any], listings: list[Listing], units: Units
) -> dict[str, Any]:
    """Which of its units may be the compulsory ones, and how many there may be of each."""
    slugs, fewest = slot["units"], slot.get("min", 0)
    limits: dict[str, Any] = {}
    compulsory = _members([each for each in listings if each.is_compulsory], units)
    core = [each for each in slugs if any(unit.slug == each for unit in compulsory)]
    if fewest and 0 < len(core) < len(slugs):
        names = {unit.slug: (unit.known or unit).name for unit in compulsory}
        noun = _core_name("squads" if slug == "squads" else "vehicles", [names[s] for s in core])
        limits["units"] = sorted(slugs, key=lambda each: each not in core)
        limits["core"] = {"min": fewest, "name": noun, "units": core}
    most = _caps(listings, units, fewest)
    if caps := {each: most[each] for each in slugs if most[each] < slot.get("max", UNLIMITED)}:
        limits["caps"] = caps
    return limits


def _core_name(noun: str, names: list[str]) -> str:
    """As in "needs 2 … and has 1"."""
    plurals = [re.sub(r"\b(Squad|Section)\b", r"\1s", name, count=1) for name in names]
    name = listed(plurals, "or")
    if set(plurals) & set(names):
        name = f"{noun} of the type {listed(names, 'or')}"
    is_short = len(names) <= MOST_NAMED and len(name) <= LONGEST_CORE_NAME
    return name if is_short else f"{noun} from its compulsory list"


def _most(listing: Listing) -> int:
    """A wrapper with no limit of its own has that of its most numerous unit."""
    own = (
        entry.most(listing.selected) or 1
        for view in listing.units.values()
        for reading in view.values()
        for entry in reading.form.chosen[2:3]
    )
    return listing.most or max(own, default=1)


def _caps(listings: list[Listing], units: Units, compulsory: int) -> dict[str, int]:
    """The limits on a unit's listings add up, unless one is for the whole platoon."""
    summed: dict[str, int] = defaultdict(int)
    whole: dict[str, int] = defaultdict(int)
    for listing in listings:
        usual = compulsory if listing.is_compulsory else UNLIMITED
        for key, view in listing.units.items():
            if key in units:
                chosen = [listing.entry, *next(iter(view.values())).form.chosen[1:]]
                limits = (entry.most(listing.selected, WHOLE_PLATOON) for entry in chosen)
                slug = units[key].slug
                summed[slug] += listing.most or usual
                whole[slug] = max(whole[slug], min(filter(None, limits), default=UNLIMITED))
    return {slug: min(summed[slug], whole[slug]) for slug in summed}
