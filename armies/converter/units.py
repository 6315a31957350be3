"""A unit's readings in every theatre, as one entry of a fixture."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..engine.catalogue import Armament, Option, OptionAtQuality, UnitType
from ..engine.vocabulary import QUALITIES
from .lookup import table
from .platoons import COMPULSORY_UNITS, FREE, View
from .profiles import vehicle_figures
from .readings import Reading

HEADQUARTERS = ("Headquarters", "Platoon Commander", "High-Ranking Officer", "Medic", "Forward Obs")
USUAL_FIRST = ("regular", "veteran", "inexperienced")


@dataclass(eq=False)
class Unit:
    """`base` has each quality as the first platoon to offer it does. `known` is Rivoli's own."""

    name: str
    bsdata_name: str
    categories: list[str]
    base: View
    slug: str = ""
    # How many platoons may have it as their compulsory squads.
    theatres: int = 0
    known: UnitType | None = None
    entry: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    # By what a correction would change: why it looks like a slip.
    doubts: dict[str, str] = field(default_factory=dict)
    corrections: list[str] = field(default_factory=list)

    @property
    def usual(self) -> Reading:
        return usual_of(self.base)

    @property
    def is_free(self) -> bool:
        return self.categories == [FREE]


def usual_of(view: View) -> Reading:
    return next((view[q] for q in USUAL_FIRST if q in view), next(iter(view.values())))


def describe(unit: Unit) -> None:
    """Fills in its entry's figures, and what they leave out."""
    usual, base = unit.usual, {q: unit.base[q] for q in QUALITIES if q in unit.base}
    low, high = usual.men
    can_grow = any(reading.men[1] > reading.men[0] for reading in base.values())
    kind = _kind(unit)
    rules = [slug for slug in usual.rules if all(slug in each.rules for each in base.values())]
    entry: dict[str, Any] = {
        "kind": kind,
        "men": {"min": low, "max": high} if low else None,
        "cost": {q: price_of(reading, low) for q, reading in base.items()},
        "extra_man": {q: reading.extra_man for q, reading in base.items()} if can_grow else None,
        **{
            quality: {"men": {"min": reading.men[0], "max": reading.men[1]}}
            for quality, reading in base.items()
            if reading.men != usual.men
        },
        "gun_class": _gun_class(usual) if kind == "gun" else None,
        **vehicle_figures(usual.kit.vehicle),
        "weapons": [_armament(each) for each in usual.weapons],
        "may_carry": usual.may_carry,
        "command": _command(unit.name) if kind == "officer" else None,
        "special_rules": [*dict.fromkeys([*_rule_of_kind(unit.name, kind), *rules])],
        "options": {slug: option_entry(o) for slug, o in merged_options(base).items()},
    }
    unit.entry = {key: value for key, value in entry.items() if value}
    unit.left_out += _left_out(unit)
    for reading in base.values():
        unit.doubts |= {f"options/{slug}": why for slug, why in reading.options.doubts.items()}
        unit.corrections += [
            why for why in reading.options.corrections if why not in unit.corrections
        ]


def price_of(reading: Reading, men: int) -> int:
    return reading.cost + reading.extra_man * (men - reading.men[0])


def merged_options(view: View) -> dict[str, Option]:
    """Each as the usual quality has it, with the others' limits and prices where they differ."""
    readings = [view[quality] for quality in USUAL_FIRST if quality in view]
    found: dict[str, Option] = {}
    for reading in readings:
        found |= {s: option for s, option in reading.options.found.items() if s not in found}
    for slug, option in found.items():
        others = []
        for quality in (quality for quality in QUALITIES if quality in view):
            own = view[quality].options.found.get(slug)
            if own is None or own.per_man != option.per_man:
                others.append(OptionAtQuality(quality, 0, option.cost))
            elif (own.max, own.cost) != (option.max, option.cost):
                others.append(OptionAtQuality(quality, own.max, own.cost))
        found[slug] = replace(option, by_quality=tuple(others))
    # A man's weapon first, then the unit's equipment.
    return dict(sorted(found.items(), key=lambda pair: _order(pair[1])))


def option_entry(option: Option) -> dict[str, Any]:
    entry = {
        each.name: getattr(option, each.name)
        for each in fields(option)
        if each.name not in ("slug", "by_quality") and getattr(option, each.name) != each.default
    }
    for own in option.by_quality:
        figures = {"max": own.max, "cost": own.cost}
        entry[own.quality] = {k: v for k, v in figures.items() if v != getattr(option, k)}
    return entry


def fault_of(unit: Unit) -> str:
    """Why it can't be a unit, if it can't."""
    entry = unit.entry
    if "cost" not in entry:
        return "it has no quality"
    if min(entry["cost"].values()) < 0 or min(entry.get("extra_man", {0: 0}).values()) < 0:
        return "its price is below nothing"
    if not unit.is_free and not any(entry["cost"].values()):
        return "it has no price"
    if entry["kind"] in ("armoured-car", "tank", "self-propelled", "transport"):
        return "" if "damage" in entry and "movement" in entry else "its profile can't be read"
    return "" if "men" in entry else "it doesn't say how many men it has"


def _order(option: Option) -> tuple[bool, bool, bool]:
    return bool(option.requires), not option.replaces, not option.slug.startswith("nco-")


def _kind(unit: Unit) -> str:
    usual, categories, name = unit.usual, " ".join(unit.categories), unit.name.lower()
    if usual.kit.vehicle or re.search("Vehicles|Transports|Tows|ARV", categories):
        if "Armoured Cars" in categories:
            return "armoured-car"
        if "Vehicles" not in categories:
            return "transport"
        has_turret = any(weapon.mount == "turret" for weapon in usual.weapons)
        is_tank = has_turret and not {"open-topped", "flak"} & set(usual.rules)
        return "tank" if is_tank else "self-propelled"
    if any(each.startswith(HEADQUARTERS) for each in unit.categories) or "observer" in name:
        return next((kind for kind in ("medic", "observer") if kind in name), "officer")
    if _gun_class(usual) and ("Artillery" in categories or unit.is_free):
        return "gun"
    is_infantry = bool({"Infantry", COMPULSORY_UNITS, FREE} & set(unit.categories))
    return "squad" if is_infantry and usual.ranks.fewest else "team"


def _gun_class(reading: Reading) -> str:
    classes = table("words.yaml")["gun_classes"]
    return next((classes[each.weapon] for each in reading.weapons if each.weapon in classes), "")


def _command(name: str) -> dict[str, int] | None:
    ranks = table("words.yaml")["ranks"]
    return next((dict(ranks[rank]) for rank in ranks if rank.lower() in name.lower()), None)


def _rule_of_kind(name: str, kind: str) -> list[str]:
    """BSData leaves these to the unit's name."""
    if kind == "observer":
        return [f"{word}-observer" for word in ("air", "artillery") if word in name.lower()]
    return ["medic"] if kind == "medic" else []


def _armament(armament: Armament) -> str | dict[str, Any]:
    given = {each.name: getattr(armament, each.name) for each in fields(armament)}
    given = {key: value for key, value in given.items() if value}
    return given if len(given) > 1 else armament.weapon


def _left_out(unit: Unit) -> Iterator[str]:
    usual = unit.usual
    for quality, reading in unit.base.items():
        yield from reading.options.left_out
        if set(reading.weapons) != set(usual.weapons):
            yield f"that it is armed differently when {quality}"
    if len(usual.kit.men) > 1:
        yield usual.kit.men[1].name
