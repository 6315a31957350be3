"""What comes with an entry once it is chosen: its price, weapons and rules, and further choices."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .entries import Entry, Selected
from .forms import QUALITY, is_men, needs_one
from .lookup import Lookup, characteristics
from .names import mount_in, number_in

UPGRADE = re.compile(r"upgrade|replace", re.I)


class Arm(NamedTuple):
    weapon: str
    mount: str


class Choice(NamedTuple):
    """An entry that may be added, perhaps `instead` of its group's usual one."""

    entry: Entry
    groups: tuple[Entry, ...] = ()
    instead: Entry | None = None


@dataclass
class Kit:
    cost: int = 0
    arms: list[Arm] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    rule_names: list[str] = field(default_factory=list)
    crew: int = 0
    vehicle: dict[str, str] = field(default_factory=dict)
    men: list[Entry] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    # The entries that it is made of, with how many of each.
    parts: list[tuple[Entry, int]] = field(default_factory=list)

    def add(self, other: "Kit", count: int) -> None:
        self.cost += other.cost * count
        self.arms += other.arms * count
        self.rules += other.rules
        self.rule_names += other.rule_names
        self.crew = other.crew or self.crew
        self.vehicle = other.vehicle or self.vehicle
        self.men += other.men
        self.choices += other.choices
        self.parts += [(entry, each * count) for entry, each in other.parts]


def kit_of(lookup: Lookup, entry: Entry, selected: Selected) -> Kit:
    return combined_kit(lookup, [entry], entry.children, selected)


def combined_kit(
    lookup: Lookup, chosen: Iterable[Entry], contents: Iterable[Entry], selected: Selected
) -> Kit:
    """Of the `chosen` entries themselves, and of all that is compulsory among `contents`."""
    kit, name = Kit(), ""
    for entry in chosen:
        kit.add(_own(lookup, entry, selected), 1)
        name = entry.name if not entry.is_group and lookup.weapon_named_in(entry.name) else name
    own = {arm.weapon for arm in kit.arms}
    inner = Kit()
    _add_contents(lookup, inner, contents, selected, ())
    # Some entries show a weapon's profile, and link the weapon as well.
    kit.arms = [arm for arm in kit.arms if arm.weapon not in {each.weapon for each in inner.arms}]
    kit.add(inner, 1)
    if name and not (own or kit.arms or kit.men or kit.vehicle or _is_removal(name)):
        kit.arms = [Arm(lookup.weapon_named_in(name), mount_in(name))] * number_in(name)
    kit.arms = [Arm(lookup.changed(weapon, kit.rule_names), mount) for weapon, mount in kit.arms]
    return kit


def _is_unarmed(entry: Entry) -> bool:
    """Some of these link a weapon's profile by mistake."""
    return entry.name == "None" or bool(QUALITY.fullmatch(entry.name))


def _is_removal(name: str) -> bool:
    return bool(re.match(r"remov|no\b|without", name, re.I))


def _own(lookup: Lookup, entry: Entry, selected: Selected) -> Kit:
    kit = Kit(cost=entry.cost(selected), parts=[] if entry.is_group else [(entry, 1)])
    for element, appended in entry.information(selected):
        name, kind = element.get("name", ""), element.get("typeName")
        if element.tag == "rule":
            kit.rule_names.append(name)
            kit.rules += filter(None, [lookup.rule(element)])
            if name == "Crew" and (crew := re.search(r"\d+", appended)):
                kit.crew = int(crew[0])
        elif kind == "Vehicle":
            kit.vehicle = characteristics(element)
        elif kind in ("Weapon", "Artillery") and not _is_unarmed(entry):
            kit.arms += [Arm(lookup.weapon(element), mount_in(entry.name))] * number_in(entry.name)
    return kit


def _add_contents(
    lookup: Lookup,
    kit: Kit,
    entries: Iterable[Entry],
    selected: Selected,
    groups: tuple[Entry, ...],
) -> None:
    for entry in entries:
        fewest = entry.fewest(selected)
        if not entry.is_shown(selected):
            continue
        if is_men(entry):
            kit.men.append(entry)
        elif needs_one(entry, selected):
            _add_usual(lookup, kit, entry, selected, (*groups, entry))
        elif entry.is_group:
            _add_contents(lookup, kit, entry.children, selected, (*groups, entry))
        elif fewest:
            own = kit_of(lookup, entry, selected)
            # An upgrade inside a weapon's entry takes that weapon's place.
            own.choices = [
                c._replace(instead=entry) if own.arms and UPGRADE.match(c.entry.name) else c
                for c in own.choices
            ]
            kit.add(own, fewest)
        else:
            kit.choices.append(Choice(entry, groups))


def _add_usual(
    lookup: Lookup, kit: Kit, group: Entry, selected: Selected, groups: tuple[Entry, ...]
) -> None:
    """A group that needs one of its entries has its default, or else its cheapest, a rifle first."""
    kits = {e: kit_of(lookup, e, selected) for e in group.children if e.is_shown(selected)}

    def rank(entry: Entry) -> tuple[bool, bool, int, bool]:
        cost = kits[entry].cost
        return group.default not in entry.ids, cost < 0, abs(cost), entry.name != "Rifle"

    if kits:
        usual = min(kits, key=rank)
        kit.add(kits[usual], 1)
        kit.choices += [Choice(entry, groups, usual) for entry in kits if entry is not usual]
