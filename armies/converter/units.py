"""A unit's readings in every theatre, as one entry of a fixture."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ..engine.catalogue import Armament, Option, OptionAtQuality, UnitType
from ..engine.vocabulary import QUALITIES, VEHICLES
from .corrections import Correction
from .names import key_of
from .options import Options
from .platoons import COMPULSORY_UNITS, FREE
from .profiles import vehicle_figures
from .readings import Reading, View
from .tables import book_name, table

HEADQUARTERS = ("Headquarters", "Platoon Commander", "High-Ranking Officer", "Medic", "Forward Obs")
MAX_PRICE, MAX_MEN = 9_999, 99
USUAL_FIRST = ("regular", "veteran", "inexperienced")


@dataclass(eq=False)
class Unit:
    """`base` has each quality as the first platoon to offer it does. `known` is Rivoli's own."""

    name: str
    bsdata_name: str
    categories: list[str]
    base: View
    slug: str = ""
    aliases: list[str] = field(default_factory=list)
    # How many platoons may have it as their compulsory squads.
    theatres: int = 0
    known: UnitType | None = None
    entry: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    # By what a correction would change: why it looks like a slip.
    doubts: dict[str, str] = field(default_factory=dict)
    # The evidence for each.
    corrections: set[str] = field(default_factory=set)
    # The keys of its entry that they changed.
    corrected: set[str] = field(default_factory=set)

    @property
    def usual(self) -> Reading:
        qualities = (quality for quality in (*USUAL_FIRST, "") if quality in self.base)
        return self.base[next(qualities)]

    @property
    def is_free(self) -> bool:
        return self.categories == [FREE]

    @property
    def book(self) -> str:
        books = [entry.book for entry in self.usual.form.chosen if entry.book]
        return book_name(books[-1]) if books else ""

    @property
    def kind(self) -> str:
        return self.known.kind if self.known else str(self.entry["kind"])

    @property
    def special_rules(self) -> Sequence[str]:
        return self.known.special_rules if self.known else self.entry.get("special_rules", ())

    def option_name(self, slug: str) -> str:
        if self.known:
            return self.known.options[slug].name
        return str(self.entry.get("options", {}).get(slug, {}).get("name", slug))

    def note_options(self, options: Options) -> None:
        self.doubts |= {f"options/{slug}": why for slug, why in options.doubts.items()}
        self.corrections.update(options.corrections.values())

    def note_correction(self, correction: Correction) -> None:
        self.corrections.add(correction["evidence"])
        for key in correction["now"]:
            self.corrected.add(key)
            self.doubts.pop(key, None)


def describe(unit: Unit) -> None:
    """Fills in its entry's figures, and what they leave out."""
    usual = unit.usual
    base = {quality: unit.base[quality] for quality in QUALITIES if quality in unit.base}
    kind, fewest = _kind(unit), usual.men[0]
    can_grow = any(reading.ranks.can_grow for reading in base.values())
    extra_man = {quality: reading.extra_man for quality, reading in base.items()}
    own_men = {quality: each.men for quality, each in base.items() if each.men != usual.men}
    rules = [slug for slug in usual.rules if all(slug in each.rules for each in base.values())]
    entry: dict[str, Any] = {
        "kind": kind,
        "men": _span(usual.men) if fewest else None,
        "cost": {quality: reading.price(fewest) for quality, reading in base.items()},
        "extra_man": extra_man if can_grow else None,
        **{quality: {"men": _span(men)} for quality, men in own_men.items()},
        "gun_class": _gun_class(usual) if kind == "gun" else None,
        **vehicle_figures(usual.kit.vehicle),
        "weapons": [_armament(each) for each in usual.weapons],
        "may_carry": usual.may_carry,
        "command": _command(unit.name) if kind == "officer" else None,
        "special_rules": [*dict.fromkeys([*_rule_of_kind(unit.name, kind), *rules])],
        "options": {slug: option_entry(each) for slug, each in merged_options(base).items()},
    }
    unit.entry = {key: value for key, value in entry.items() if value}
    unit.left_out += _left_out(unit)


def merged_options(view: View) -> dict[str, Option]:
    """Each as the usual quality has it, with the others' limits and prices where they differ."""
    readings = [view[quality] for quality in USUAL_FIRST if quality in view]
    found: dict[str, Option] = {}
    for reading in readings:
        for slug, option in reading.options.found.items():
            found.setdefault(slug, option)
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
        entry[own.quality] = {key: n for key, n in figures.items() if n != getattr(option, key)}
    return entry


def fault_of(unit: Unit) -> str:
    """Why it can't be a unit, if it can't."""
    entry = unit.entry
    if not key_of(unit.name):
        return "it has no name in Latin letters or figures"
    if "cost" not in entry:
        return "it has no quality"
    prices = [*entry["cost"].values(), *entry.get("extra_man", {}).values()]
    if min(prices) < 0:
        return "its price is below nothing"
    if max(prices) > MAX_PRICE or any(each.men[1] > MAX_MEN for each in unit.base.values()):
        return "its price or its number of men is too large"
    if not unit.is_free and not any(entry["cost"].values()):
        return "it has no price"
    if unit.kind in VEHICLES:
        return "" if "damage" in entry and "movement" in entry else "its profile can't be read"
    return "" if "men" in entry else "it doesn't say how many men it has"


def _span(men: tuple[int, int]) -> dict[str, int]:
    return {"min": men[0], "max": men[1]}


def _order(option: Option) -> tuple[bool, bool, bool]:
    return bool(option.requires), not option.replaces, not option.slug.startswith("nco-")


def _kind(unit: Unit) -> str:
    usual, categories, name = unit.usual, " ".join(unit.categories), unit.name.lower()
    if usual.kit.vehicle or re.search("Vehicles|Transports|Tows|ARV", categories):
        return _vehicle_kind(usual, categories)
    if any(each.startswith(HEADQUARTERS) for each in unit.categories) or "observer" in name:
        return next((kind for kind in ("medic", "observer") if kind in name), "officer")
    if _gun_class(usual) and ("Artillery" in categories or unit.is_free):
        return "gun"
    is_infantry = bool({"Infantry", COMPULSORY_UNITS, FREE} & set(unit.categories))
    return "squad" if is_infantry and usual.ranks.fewest else "team"


def _vehicle_kind(reading: Reading, categories: str) -> str:
    if "Armoured Cars" in categories:
        return "armoured-car"
    is_carrier = "seats" in vehicle_figures(reading.kit.vehicle)
    if "Vehicles" not in categories or (is_carrier and re.search("Transports|Tows", categories)):
        return "transport"
    mounts = [weapon.mount for weapon in reading.weapons]
    # A gun with no mount given is in a turret if it has a co-axial machine gun.
    has_turret = "turret" in mounts or mounts[:2] == ["", "co-axial"]
    is_tank = has_turret and not {"open-topped", "flak"} & set(reading.rules)
    return "tank" if is_tank else "self-propelled"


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
